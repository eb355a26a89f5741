"""The objects in a saliency map as polygons, found a block at a time."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import cv2
import numpy as np
import shapely
from scipy import ndimage
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from sodzoo.inference.simplifying import simplified
from sodzoo.io.arrays import Bytes, Mask, Values, Window
from sodzoo.io.georeference import Georeference
from sodzoo.io.records import NO_TRAITS, MapTraits
from sodzoo.utils.console import console
from sodzoo.utils.threads import map_ahead

BLOCK = 1024
# A speck is under both: far less than any car or boat, and little for the network to see.
SPECK_M2, SPECK_GRAINS = 1, 64
SPECK_PIXELS = 4  # where the size of a pixel is unknown
CORE_GRAINS = 16
LARGEST_SPLIT = 36_000_000  # pixels in the bounding box of an object

Read = Callable[[Window], Bytes]


@dataclass(frozen=True)
class SalientObject:
    outline: Any  # a polygon along the sides of pixels
    mean_saliency: float


@dataclass(frozen=True)
class Band:
    """What a row of blocks finished."""

    objects: list[SalientObject]
    unfinished: list[Any]  # areas that hold all later objects


def find_objects(
    read: Read,
    size: tuple[int, int],
    threshold: float,
    traits: MapTraits = NO_TRAITS,
    place: Georeference | None = None,
    min_area: float | None = None,
) -> Iterator[SalientObject]:
    """Without specks and pinholes, and split if `traits` say so, but not simplified."""
    for band in find_bands(read, size, threshold, traits, place, min_area):
        yield from band.objects


def find_bands(
    read: Read,
    size: tuple[int, int],
    threshold: float,
    traits: MapTraits,
    place: Georeference | None,
    min_area: float | None,
) -> Iterator[Band]:
    """A `min_area` is the caller's to apply. Here it only spares smaller specks and holes."""
    speck, hole = _least_areas(traits, place, min_area)
    for band in _connected(read, size, threshold):
        objects: Iterable[SalientObject] = (x for x in band.objects if x.outline.area >= speck)
        if traits.separates_objects:
            core = max(CORE_GRAINS * traits.grain**2, speck, hole)
            objects = (part for each in objects for part in _split(each, read, threshold, core))
        yield Band([_without_holes(each, hole) for each in objects], band.unfinished)


def with_simple_outlines(
    bands: Iterable[Band], tolerance: float
) -> Iterator[tuple[SalientObject, Any]]:
    """An object waits until all those that it could come to touch are finished."""
    waiting: list[SalientObject] = []
    for band in bands:
        objects = [*waiting, *band.objects]
        outlines = np.array([each.outline for each in objects] + band.unfinished, object)
        groups = _groups(len(outlines), *_within(outlines, 2 * tolerance + 2))
        must_wait = np.isin(groups[: len(objects)], groups[len(objects) :])
        waiting = [objects[index] for index in np.flatnonzero(must_wait)]
        if ready := [objects[index] for index in np.flatnonzero(~must_wait)]:
            yield from zip(ready, simplified([x.outline for x in ready], tolerance), strict=True)


def _least_areas(
    traits: MapTraits, place: Georeference | None, min_area: float | None
) -> tuple[float, float]:
    """Of an object and of a hole, in pixels. A hole that is filled can hold only specks."""
    pixel_area, speck = 1.0, float(SPECK_PIXELS)
    if place and place.is_on_earth:
        pixel_area = place.metres_per_pixel() ** 2
        speck = min(SPECK_M2 / pixel_area, SPECK_GRAINS * traits.grain**2)
    elif place:
        pixel_area = abs(np.linalg.det(np.diff(place.locator()([0, 1, 1], [0, 0, 1]))))
    most = math.inf if min_area is None else min_area / pixel_area
    return min(speck, most), min(max(speck, SPECK_PIXELS), most)


def _without_holes(found: SalientObject, least: float) -> SalientObject:
    if not shapely.get_num_interior_rings(found.outline):
        return found
    shell, holes = found.outline.exterior, shapely.get_rings(found.outline)[1:]
    kept = holes[shapely.area(shapely.polygons(holes)) >= least]
    return replace(found, outline=shapely.Polygon(shell, list(kept)))


def _split(found: SalientObject, read: Read, threshold: float, core: float) -> list[SalientObject]:
    from sodzoo.inference.splitting import split_at_dips

    left, top, right, bottom = map(int, found.outline.bounds)
    if found.outline.area < 2 * core:
        return [found]
    if (right - left) * (bottom - top) > LARGEST_SPLIT:
        console.print(
            f"an object of {right - left:,} × {bottom - top:,} pixels is too large to split"
        )
        return [found]
    saliency, inside = read(np.s_[top:bottom, left:right]), found.outline.point_on_surface()
    own = _labelled(saliency, threshold)
    own = own == own[int(inside.y) - top, int(inside.x) - left]
    parts = split_at_dips(saliency * own, core)
    return [found] if parts is None else _traced(parts, saliency, left, top)


def _connected(read: Read, size: tuple[int, int], threshold: float) -> Iterator[Band]:
    """Pixels that share a side are one object. Only those at a row's lower border are held."""
    width, height = size
    tops, lefts = range(0, height, BLOCK), range(0, width, BLOCK)
    blocks = (
        (read(np.s_[top : min(top + BLOCK, height), left : min(left + BLOCK, width)]), left, top)
        for top, left in product(tops, lefts)
    )

    def trace(block: tuple[Bytes, int, int]) -> list[SalientObject]:
        is_empty = block[0].max() <= threshold * 255
        return [] if is_empty else _traced(_labelled(block[0], threshold), *block)

    traced = map_ahead(trace, blocks)
    unfinished: list[SalientObject] = []
    for top in tops:
        bottom, finished = min(top + BLOCK, height), list[SalientObject]()
        for left, pieces in zip(lefts, traced, strict=False):
            for found in pieces:
                x0, y0, x1, y1 = found.outline.bounds
                is_inside = left < x0 and top < y0 and x1 < left + BLOCK and y1 < bottom
                (finished if is_inside else unfinished).append(found)
        joined = _joined(unfinished)
        unfinished = [each for each in joined if each.outline.bounds[3] == bottom < height]
        finished += [each for each in joined if not each.outline.bounds[3] == bottom < height]
        below = [shapely.box(0, bottom, width, height)] if bottom < height else []
        yield Band(finished, [each.outline for each in unfinished] + below)


def _labelled(saliency: Bytes, threshold: float) -> Values:
    salient = saliency > int(threshold * 255)
    return cv2.connectedComponents(salient.view(np.uint8), connectivity=4)[1]


def _traced(labels: Values, saliency: Bytes, left: int, top: int) -> list[SalientObject]:
    objects = []
    for label, box in enumerate(ndimage.find_objects(labels), 1):
        own = labels[box] == label
        outline = _outline(own, left + box[1].start, top + box[0].start)
        objects.append(SalientObject(outline, float(saliency[box][own].mean()) / 255))
    return objects


def _outline(own: Mask, left: int, top: int) -> Any:
    """Contours join the centres of pixels. At twice the size, each centre is next to one corner."""
    doubled = cv2.resize(own.view(np.uint8), None, fx=2, fy=2, interpolation=cv2.INTER_NEAREST)
    contours, links = cv2.findContours(doubled, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    rings = [(contour[:, 0] + 1) // 2 + (left, top) for contour in contours]
    shell = rings.pop(int(links[0, :, 3].argmin()))  # the one with no parent
    return shapely.remove_repeated_points(shapely.Polygon(shell, rings))


def _joined(pieces: list[SalientObject]) -> list[SalientObject]:
    outlines = np.array([piece.outline for piece in pieces], object)
    a, b = _within(outlines, 0)
    by_a_side = shapely.length(shapely.intersection(outlines[a], outlines[b])) > 0
    groups: dict[int, list[SalientObject]] = {}
    for piece, group in zip(pieces, _groups(len(pieces), a[by_a_side], b[by_a_side]), strict=True):
        groups.setdefault(group, []).append(piece)
    return [
        SalientObject(
            outline := shapely.union_all([piece.outline for piece in group]),
            sum(piece.mean_saliency * piece.outline.area for piece in group) / outline.area,
        )
        for group in groups.values()
    ]


def _within(outlines: Values, distance: float) -> tuple[Values, Values]:
    """Each pair that is no further apart. The larger is indexed, for it may be a whole lake."""
    reach = shapely.bounds(outlines) + distance * np.array([-1, -1, 1, 1])
    a, b = shapely.STRtree(outlines).query(shapely.box(*reach.T))
    rank = shapely.get_num_coordinates(outlines).argsort().argsort()
    a, b = a[rank[a] > rank[b]], b[rank[a] > rank[b]]
    shapely.prepare(outlines[a])
    are_near = shapely.dwithin(outlines[a], outlines[b], distance)
    shapely.destroy_prepared(outlines[a])
    return a[are_near], b[are_near]


def _groups(count: int, a: Values, b: Values) -> Values:
    links = coo_array((np.ones(len(a), bool), (a, b)), (count, count))
    return connected_components(links, directed=False)[1]
