"""Coarse passes over a shrunken scene. They find the objects that are larger than a tile."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product

import cv2
import numpy as np

from sodzoo.engines.base import Engine
from sodzoo.inference.scale import SMALLEST_TILE, TILE
from sodzoo.inference.tiled_prediction import Part, assemble, predict_tiles
from sodzoo.inference.tiling import Grid
from sodzoo.io.arrays import Floats, Pixels, Window, per_band, ramp
from sodzoo.io.preprocessing import ScaledImage
from sodzoo.utils.threads import map_ahead

# All chosen by benchmarks/scene_defaults.py. An object counts if both passes are sure of it.
FRAMES = 4 * TILE, 8 * TILE
AREAS = 0.5 * TILE**2, TILE**2
CONFIDENCES = 0.93, 0.97

SHRINK, LEAST_SIDE, MOST_PIXELS = 8, 1024, 8_000_000  # of the overview


def with_large_objects(
    engine: Engine, image: ScaledImage, parts: Iterable[Part], tile_weight: float, *, tta: bool
) -> Iterator[Part]:
    """The tiles' map with the large objects added, then mixed with that of one frame."""
    overview = Overview.of(image)
    size, shrink = overview.pixels.values.shape[1::-1], overview.shrink

    def coarse_map(side: int) -> Floats:
        tiles = predict_tiles(engine, overview.read, Grid(size, side), image.model.size, tta=tta)
        return assemble(size, tiles).saliency

    sides = (max(SMALLEST_TILE, frame // shrink) for frame in FRAMES)
    large = _large_and_sure(np.minimum(*map(coarse_map, sides)), shrink)
    one_frame = coarse_map(max(size)) if tile_weight < 1 else None
    for part in parts:
        saliency = np.maximum(part.saliency, _enlarged(large, part.window, shrink))
        if one_frame is not None:
            saliency += (1 - tile_weight) * (_enlarged(one_frame, part.window, shrink) - saliency)
        yield Part(
            part.window, saliency if part.valid is None else saliency * part.valid, part.valid
        )


@dataclass(frozen=True)
class Overview:
    """A scene at a whole fraction of its size, already scaled for the model."""

    pixels: Pixels
    shrink: int

    @staticmethod
    def of(image: ScaledImage) -> "Overview":
        width, height = image.size
        least = math.ceil(math.sqrt(width * height / MOST_PIXELS))
        shrink = max(least, min(SHRINK, max(image.size) // LEAST_SIDE))
        shape = math.ceil(height / shrink), math.ceil(width / shrink)
        values = np.empty((*shape, image.model.channels), image.model.dtype)
        valid, side = np.ones(shape, bool), max(1, TILE // shrink)

        def fill(corner: tuple[int, ...]) -> None:
            top, left = corner
            rows = slice(shrink * top, min(height, shrink * (top + side)))
            pixels = image.read((rows, slice(shrink * left, min(width, shrink * (left + side)))))
            small = np.s_[top : top + side, left : left + side]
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


def _large_and_sure(saliency: Floats, shrink: int) -> Floats:
    count, labels = cv2.connectedComponents((salient := saliency > 0.5).view(np.uint8))
    pixels = np.bincount(labels[salient], minlength=count)
    means = np.bincount(labels[salient], saliency[salient], count) / np.maximum(pixels, 1)
    weights = ramp(pixels * shrink**2, *AREAS) * ramp(means, *CONFIDENCES)
    saliency *= weights.astype(np.float32)[labels]
    return saliency


def _enlarged(small: Floats, window: Window, shrink: int) -> Floats | np.float32:
    """The part of a map of the overview that lies under a window of the scene."""
    rows, columns = window
    top, left = (max(0, each.start // shrink - 1) for each in window)
    under = small[top : rows.stop // shrink + 2, left : columns.stop // shrink + 2]
    if not under.any():
        return np.float32(0)
    large = np.asarray(cv2.resize(under, None, fx=shrink, fy=shrink), np.float32)
    return large[
        rows.start - top * shrink : rows.stop - top * shrink,
        columns.start - left * shrink : columns.stop - left * shrink,
    ]
