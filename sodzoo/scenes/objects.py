"""The objects in a saliency map as polygons, found a block at a time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
import shapely
from rasterio import Affine
from rasterio.features import shapes
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from sodzoo.data.images import Bytes
from sodzoo.data.scene import Window

BLOCK = 1024


@dataclass(frozen=True)
class Found:
    outline: Any  # a polygon, in pixels
    saliency: float  # summed over its pixels

    @property
    def mean_saliency(self) -> float:
        return self.saliency / self.outline.area


def find_objects(
    read: Callable[[Window], Bytes], size: tuple[int, int], threshold: float
) -> Iterator[Found]:
    """Pixels that share a side are one object. Only those at a block's border are held."""
    width, height = size
    unfinished: list[Found] = []
    for top in range(0, height, BLOCK):
        bottom = min(top + BLOCK, height)
        for left in range(0, width, BLOCK):
            right = min(left + BLOCK, width)
            for found in _in_block(
                read((slice(top, bottom), slice(left, right))), left, top, threshold
            ):
                x0, y0, x1, y1 = found.outline.bounds
                if left < x0 and top < y0 and x1 < right and y1 < bottom:
                    yield found
                else:
                    unfinished.append(found)
        joined = _joined(unfinished)
        unfinished = [each for each in joined if each.outline.bounds[3] == bottom < height]
        yield from (each for each in joined if not each.outline.bounds[3] == bottom < height)


def _in_block(saliency: Bytes, left: int, top: int, threshold: float) -> Iterator[Found]:
    salient = saliency > int(threshold * 255)
    if not salient.any():
        return
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(salient.view(np.uint8), connectivity=4)
    for label, (x, y, width, height, _) in enumerate(boxes.tolist()[1:], 1):
        # Tracing costs by the pixel, and objects cover few of a block's.
        own = labels[box := np.s_[y : y + height, x : x + width]] == label
        ((outline, _),) = shapes(
            own.view(np.uint8), own, transform=Affine.translation(left + x, top + y)
        )
        yield Found(shapely.geometry.shape(outline), int(saliency[box][own].sum()) / 255)


def _joined(pieces: list[Found]) -> list[Found]:
    if not pieces:
        return []
    outlines = np.array([piece.outline for piece in pieces])
    a, b = shapely.STRtree(outlines).query(outlines, "touches")
    by_a_side = shapely.length(shapely.intersection(outlines[a], outlines[b])) > 0
    links = coo_array((by_a_side[by_a_side], (a[by_a_side], b[by_a_side])), (len(pieces),) * 2)
    groups: dict[int, list[Found]] = {}
    for piece, group in zip(pieces, connected_components(links, directed=False)[1], strict=True):
        groups.setdefault(group, []).append(piece)
    return [
        Found(shapely.union_all([p.outline for p in group]), sum(p.saliency for p in group))
        for group in groups.values()
    ]
