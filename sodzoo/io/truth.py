"""What is true of an image's pixels, whether masks or polygons say so."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import cv2
import numpy as np

from sodzoo.io.arrays import Mask, Values, Window, blocks, both, resized_mask, whole
from sodzoo.utils.errors import SodzooError

if TYPE_CHECKING:
    from sodzoo.io.georeference import Georeference
    from sodzoo.io.shapes import PixelShapes

ASPECT_TOLERANCE = 0.02


@dataclass(frozen=True)
class Truth:
    mask: Mask
    valid: Mask | None  # where it is labelled; None means everywhere
    georeference: "Georeference | None" = None

    def within(self, valid: Mask | None) -> "Truth":
        """Less the pixels for which the image, of any size, has no data."""
        if valid is None:
            return self
        return replace(self, valid=both(self.valid, resized_mask(valid, self.mask.shape)))


@dataclass(frozen=True)
class Objects:
    boxes: Values  # N×4: left, top, right and bottom
    areas: Values

    def __len__(self) -> int:
        return len(self.areas)

    def shares_in(self, window: Window) -> Values:
        """How much of each one's box lies in a window."""
        rows, columns = window
        inside = self.boxes.clip([columns.start, rows.start] * 2, [columns.stop, rows.stop] * 2)
        return _box_areas(inside) / _box_areas(self.boxes)

    def inside(self, window: Window) -> "Objects":
        kept = self.shares_in(window) > 0
        return Objects(self.boxes[kept], self.areas[kept])


def _box_areas(boxes: Values) -> Values:
    return (boxes[:, 2:] - boxes[:, :2]).prod(1)


class TruthReader(ABC):
    """One image's labels, read a window at a time in that image's pixels."""

    polygons: "PixelShapes | None" = None  # if they were drawn so, which tells objects apart

    def __init__(self, size: tuple[int, int], aoi: "PixelShapes | None") -> None:
        self.size, self.aoi = size, aoi

    @abstractmethod
    def _read(self, window: Window) -> Truth: ...

    @property
    def extent(self) -> Window:
        """Nothing outside this is labelled."""
        return whole(self.size) if self.aoi is None else self.aoi.extent

    def touches(self, window: Window) -> bool:
        return self.aoi is None or self.aoi.touches(window)

    def read(self, window: Window) -> Truth:
        return self._read(window).within(None if self.aoi is None else self.aoi.mask(window))

    def objects(self) -> Objects:
        """Good enough to sample and to choose a scale by: one that spans blocks is in pieces."""
        found = [np.empty((0, 5))]
        for window in filter(self.touches, blocks(self.extent)):
            truth = self.read(window)
            labelled = truth.mask if truth.valid is None else truth.mask & truth.valid
            stats = cv2.connectedComponentsWithStats(labelled.view(np.uint8))[2][1:].astype(float)
            stats[:, :2] += window[1].start, window[0].start
            stats[:, 2:4] += stats[:, :2]
            found.append(stats)
        table = np.concatenate(found)
        return Objects(table[:, :4], table[:, 4])


def require_same_aspect(
    image: object, image_size: tuple[int, ...], labels: object, labels_size: tuple[int, ...]
) -> None:
    (image_width, image_height), (width, height) = image_size, labels_size
    if not math.isclose(image_width / image_height, width / height, rel_tol=ASPECT_TOLERANCE):
        raise SodzooError(
            f"{image} is {image_width}×{image_height}, but {labels} is {width}×{height}; they "
            "cannot line up"
        )


def require_same_ground(
    first: "Georeference | None", second: "Georeference | None", names: str
) -> None:
    if not (first and second):
        return
    if first.crs != second.crs:
        codes = {place.crs.to_epsg() for place in (first, second) if place.crs}
        if len(codes - {None}) > 1:
            raise SodzooError(f"{names} have different coordinate systems; reproject one")
    if not first.covers_the_same(second):
        raise SodzooError(f"{names} lie in different places, or different ways up")
