"""The objects in a saliency map as polygons, found a block at a time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

import cv2
import numpy as np
import shapely
from scipy import ndimage
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from sodzoo.io.arrays import Bytes, Mask, Window
from sodzoo.utils.threads import map_ahead

BLOCK = 1024


@dataclass(frozen=True)
class SalientObject:
    outline: Any  # a polygon, in pixels
    saliency: float  # summed over its pixels

    @property
    def mean_saliency(self) -> float:
        return round(self.saliency / self.outline.area, 4)


def find_objects(
    read: Callable[[Window], Bytes], size: tuple[int, int], threshold: float
) -> Iterator[SalientObject]:
    """Pixels that share a side are one object. Only those at a block's border are held."""
    width, height = size
    tops, lefts = range(0, height, BLOCK), range(0, width, BLOCK)
    blocks = (
        (read(np.s_[top : min(top + BLOCK, height), left : min(left + BLOCK, width)]), left, top)
        for top, left in product(tops, lefts)
    )
    traced = map_ahead(lambda block: list(_in_block(*block, threshold)), blocks)
    unfinished: list[SalientObject] = []
    for top in tops:
        bottom = min(top + BLOCK, height)
        for left, pieces in zip(lefts, traced, strict=False):
            for found in pieces:
                x0, y0, x1, y1 = found.outline.bounds
                if left < x0 and top < y0 and x1 < left + BLOCK and y1 < bottom:
                    yield found
                else:
                    unfinished.append(found)
        joined = _joined(unfinished)
        unfinished = [each for each in joined if each.outline.bounds[3] == bottom < height]
        yield from (each for each in joined if not each.outline.bounds[3] == bottom < height)


def _in_block(saliency: Bytes, left: int, top: int, threshold: float) -> Iterator[SalientObject]:
    salient = saliency > int(threshold * 255)
    if not salient.any():
        return
    _, labels = cv2.connectedComponents(salient.view(np.uint8), connectivity=4)
    for label, box in enumerate(ndimage.find_objects(labels), 1):
        own = labels[box] == label
        outline = _outline(own, left + box[1].start, top + box[0].start)
        yield SalientObject(outline, int(saliency[box][own].sum()) / 255)


def _outline(own: Mask, left: int, top: int) -> Any:
    """Contours join the centres of pixels. At twice the size, each centre is next to one corner."""
    doubled = cv2.resize(own.view(np.uint8), None, fx=2, fy=2, interpolation=cv2.INTER_NEAREST)
    contours, links = cv2.findContours(doubled, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    rings = [(contour[:, 0] + 1) // 2 + (left, top) for contour in contours]
    shell = rings.pop(int(links[0, :, 3].argmin()))  # the one with no parent
    return shapely.remove_repeated_points(shapely.Polygon(shell, rings))


def _joined(pieces: list[SalientObject]) -> list[SalientObject]:
    if not pieces:
        return []
    outlines = np.array([piece.outline for piece in pieces])
    a, b = shapely.STRtree(outlines).query(outlines, "touches")
    by_a_side = shapely.length(shapely.intersection(outlines[a], outlines[b])) > 0
    links = coo_array((by_a_side[by_a_side], (a[by_a_side], b[by_a_side])), (len(pieces),) * 2)
    groups: dict[int, list[SalientObject]] = {}
    for piece, group in zip(pieces, connected_components(links, directed=False)[1], strict=True):
        groups.setdefault(group, []).append(piece)
    return [
        SalientObject(shapely.union_all([p.outline for p in group]), sum(p.saliency for p in group))
        for group in groups.values()
    ]
