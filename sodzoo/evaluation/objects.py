"""Counts the objects that a map finds, misses and makes up."""

from collections.abc import Callable, Iterable

import numpy as np
import shapely

from sodzoo.inference.polygons import SalientObject, find_objects
from sodzoo.io.arrays import Bytes, Values, Window, both, shifted, sides_of
from sodzoo.io.georeference import Georeference
from sodzoo.io.maps import SavedMap
from sodzoo.io.records import MapTraits
from sodzoo.io.truth import TruthReader

MATCHING_IOU = 0.5


def count_objects(
    read_map: Callable[[Window], SavedMap],
    truth: TruthReader,
    area: Window,
    threshold: float,
    traits: MapTraits,
    place: Georeference | None,
) -> dict[str, int]:
    """Both sides are cut to what is labelled and has data."""

    def predicted(window: Window) -> Bytes:
        saved = read_map(window := shifted(window, area))
        valid = both(saved.valid, truth.read(window).valid)
        return saved.saliency if valid is None else saved.saliency * valid

    def labelled(window: Window) -> Bytes:
        part = truth.read(window).within(read_map(window).valid)
        return (part.mask if part.valid is None else part.mask & part.valid) * np.uint8(255)

    ours = _outlines(find_objects(predicted, sides_of(area), threshold, traits, place), area)
    if truth.polygons is None:
        theirs = _outlines(
            find_objects(
                lambda each: labelled(shifted(each, area)), sides_of(area), 0.5, min_area=0
            ),
            area,
        )
    else:
        drawn = truth.polygons.cut_to_window(area).polygons
        theirs = drawn[[labelled(_pixel_in(polygon)).any() for polygon in drawn]]
    found = _matches(ours, theirs)
    return {"found": found, "missed": len(theirs) - found, "false": len(ours) - found}


def _outlines(objects: Iterable[SalientObject], area: Window) -> Values:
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
