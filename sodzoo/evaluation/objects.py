"""Counts the objects that a map finds, misses and makes up."""

from collections.abc import Callable

import numpy as np
import shapely

from sodzoo.inference.polygons import find_objects
from sodzoo.io.arrays import Bytes, Values, Window, both, shifted, sides_of
from sodzoo.io.maps import SavedMap
from sodzoo.io.truth import TruthReader

MATCHING_IOU = 0.5


def count_objects(
    read_map: Callable[[Window], SavedMap],
    truth: TruthReader,
    area: Window,
    threshold: float,
    *,
    split: bool,
) -> dict[str, int]:
    """Both sides are cut to what is labelled and has data."""

    def predicted(window: Window) -> Bytes:
        saved = read_map(window)
        valid = both(saved.valid, truth.read(window).valid)
        return saved.saliency if valid is None else saved.saliency * valid

    def labelled(window: Window) -> Bytes:
        part = truth.read(window).within(read_map(window).valid)
        return (part.mask if part.valid is None else part.mask & part.valid) * np.uint8(255)

    ours = _outlines(predicted, area, threshold, split=split)
    if truth.polygons is None:
        theirs = _outlines(labelled, area, 0.5, split=False)
    else:
        drawn = truth.polygons.cut_to_window(area).polygons
        theirs = drawn[[labelled(_pixel_in(polygon)).any() for polygon in drawn]]
    found = _matches(ours, theirs)
    return {"found": found, "missed": len(theirs) - found, "false": len(ours) - found}


def _outlines(
    read: Callable[[Window], Bytes], area: Window, threshold: float, *, split: bool
) -> Values:
    objects = find_objects(
        lambda each: read(shifted(each, area)), sides_of(area), threshold, split=split
    )
    outlines = np.array([found.outline for found in objects], object)
    return shapely.transform(outlines, lambda xy: xy + np.array([area[1].start, area[0].start]))


def _pixel_in(polygon: shapely.Geometry) -> Window:
    column, row = shapely.get_coordinates(shapely.point_on_surface(polygon))[0].astype(int).tolist()
    return np.s_[row : row + 1, column : column + 1]


def _matches(ours: Values, theirs: Values) -> int:
    mine, yours = shapely.STRtree(theirs).query(ours, "intersects")
    shared = shapely.area(shapely.intersection(ours[mine], theirs[yours]))
    together = shapely.area(ours[mine]) + shapely.area(theirs[yours]) - shared
    matched = shared >= MATCHING_IOU * together
    # Labels may overlap, and then one prediction still finds only one.
    return min(len(set(mine[matched])), len(set(yours[matched])))
