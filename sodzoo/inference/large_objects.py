"""Coarse passes over a shrunken scene. They find the objects that are larger than a tile."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import TYPE_CHECKING

import cv2
import numpy as np

from sodzoo.engines.base import Engine
from sodzoo.inference.scale import SMALLEST_TILE, TILE
from sodzoo.inference.tiled_prediction import Part, predict_tiles
from sodzoo.inference.tiling import Grid
from sodzoo.io.arrays import (
    Bytes,
    Floats,
    Pixels,
    Window,
    per_band,
    ramp,
    shifted,
    sides_of,
    to_bytes,
    to_floats,
    whole,
)
from sodzoo.io.preprocessing import ScaledImage
from sodzoo.io.windows import relative_to
from sodzoo.utils.allocator import return_freed_memory
from sodzoo.utils.threads import map_ahead

if TYPE_CHECKING:
    from sodzoo.io.shapes import PixelShapes

# All chosen by benchmarks/scene_defaults.py. An object counts if both passes are sure of it.
FRAMES = 4 * TILE, 8 * TILE
AREAS = 0.5 * TILE**2, TILE**2
CONFIDENCES = 0.93, 0.97

# Of the overview. Shrunk by 8, its blur lets through more false objects.
SHRINK, MOST_PIXELS = 4, 32_000_000


def with_large_objects(
    engine: Engine,
    image: ScaledImage,
    parts: Iterable[Part],
    tile_weight: float,
    view: "View",
    *,
    tta: bool,
) -> Iterator[Part]:
    """The tiles' map with the large objects added, then mixed with that of one frame."""
    is_mixed = tile_weight < 1
    view = View(whole(image.size)) if is_mixed else view
    large, one_frame, shrink = _coarse_maps(engine, image, view, as_one_frame=is_mixed, tta=tta)
    large = _large_and_sure(large, shrink)  # only now, so that the overview's memory is free
    return_freed_memory()
    for part in parts:
        window = relative_to(part.window, view.window)
        saliency = np.maximum(part.saliency, _enlarged(large, window, shrink))
        if one_frame is not None:
            saliency += (1 - tile_weight) * (_enlarged(one_frame, window, shrink) - saliency)
        yield Part(
            part.window, saliency if part.valid is None else saliency * part.valid, part.valid
        )


@dataclass(frozen=True)
class View:
    """The part of a scene that the coarse passes read."""

    window: Window
    area: "PixelShapes | None" = None

    def includes(self, window: Window) -> bool:
        rows, columns = (slice(each.start - TILE, each.stop + TILE) for each in window)
        return self.area is None or self.area.touches((rows, columns))


@dataclass(frozen=True)
class Overview:
    """A scene at a whole fraction of its size, already scaled for the model."""

    pixels: Pixels
    shrink: int

    @staticmethod
    def of(image: ScaledImage, view: View) -> "Overview":
        width, height = sides_of(view.window)
        shrink = max(SHRINK, math.ceil(math.sqrt(width * height / MOST_PIXELS)))
        shape = math.ceil(height / shrink), math.ceil(width / shrink)
        values = np.zeros((*shape, image.model.channels), image.model.dtype)
        valid, side = np.ones(shape, bool), max(1, TILE // shrink)

        def fill(corner: tuple[int, ...]) -> None:
            top, left = corner
            rows = slice(shrink * top, min(height, shrink * (top + side)))
            columns = slice(shrink * left, min(width, shrink * (left + side)))
            window = shifted((rows, columns), view.window)
            small = np.s_[top : top + side, left : left + side]
            if not view.includes(window):
                valid[small] = False
                return
            pixels = image.read(window)
            average = partial(
                cv2.resize, dsize=valid[small].shape[::-1], interpolation=cv2.INTER_AREA
            )
            values[small] = per_band(average, pixels.values)
            if pixels.valid is not None:
                valid[small] = average(pixels.valid * np.uint8(255)) == 255

        deque(map_ahead(fill, product(*(range(0, length, side) for length in shape))), 0)
        return Overview(Pixels(values, valid), shrink)

    def read(self, window: Window) -> Pixels:
        assert self.pixels.valid is not None
        valid = self.pixels.valid[window]
        return Pixels(
            np.ascontiguousarray(self.pixels.values[window]), None if valid.all() else valid
        )


def _coarse_maps(
    engine: Engine, image: ScaledImage, view: View, *, as_one_frame: bool, tta: bool
) -> tuple[Bytes, Bytes | None, int]:
    """What both passes find, the scene as one frame if asked, and the factor that shrinks both."""
    overview = Overview.of(image, view)
    shape, shrink = overview.pixels.values.shape[:2], overview.shrink

    def predict(side: int) -> Bytes:
        saliency, grid = np.empty(shape, np.uint8), Grid(shape[::-1], side)
        for part in predict_tiles(engine, overview.read, grid, image.model.size, tta=tta):
            saliency[part.window] = to_bytes(part.saliency)
        return saliency

    agreed = np.minimum(*(predict(max(SMALLEST_TILE, frame // shrink)) for frame in FRAMES))
    return agreed, predict(max(shape)) if as_one_frame else None, shrink


def _large_and_sure(saliency: Bytes, shrink: int) -> Bytes:
    count, labels = cv2.connectedComponents((salient := saliency > 127).view(np.uint8))
    pixels = np.bincount(labels[salient], minlength=count)
    means = np.bincount(labels[salient], saliency[salient], count) / np.maximum(255 * pixels, 1)
    weights = ramp(pixels * shrink**2, *AREAS) * ramp(means, *CONFIDENCES)
    kept = np.zeros_like(saliency)
    kept[salient] = saliency[salient] * weights.astype(np.float32)[labels[salient]]
    return kept


def _enlarged(small: Bytes, window: Window, shrink: int) -> Floats | np.float32:
    """The part of a map of the overview that lies under a window of the scene."""
    rows, columns = window
    top, left = (max(0, each.start // shrink - 1) for each in window)
    under = small[top : rows.stop // shrink + 2, left : columns.stop // shrink + 2]
    if not under.any():
        return np.float32(0)
    large = np.asarray(cv2.resize(to_floats(under), None, fx=shrink, fy=shrink), np.float32)
    return large[
        rows.start - top * shrink : rows.stop - top * shrink,
        columns.start - left * shrink : columns.stop - left * shrink,
    ]
