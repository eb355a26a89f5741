"""The arrays that images travel as, and the one way in which they are resized."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

Values = NDArray[Any]
Bytes = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Floats = NDArray[np.float32]
Window = tuple[slice, slice]  # rows and columns

SLIGHT_SHRINK = 1.15
BLOCK_SIDE = 2048


@dataclass(frozen=True)
class Pixels:
    values: Values  # H×W×C
    valid: Mask | None = None  # where there is data; None means everywhere


def whole(size: tuple[int, int]) -> Window:
    width, height = size
    return slice(0, height), slice(0, width)


def sides_of(window: Window) -> tuple[int, int]:
    """Width and height."""
    rows, columns = window
    return columns.stop - columns.start, rows.stop - rows.start


def shifted(window: Window, area: Window) -> Window:
    """A window of an area, as one of the whole image."""
    (rows, columns), top, left = window, area[0].start, area[1].start
    return slice(rows.start + top, rows.stop + top), slice(
        columns.start + left, columns.stop + left
    )


def blocks(window: Window, side: int = BLOCK_SIDE) -> list[Window]:
    """Squares that cover a window once, row by row."""
    rows, columns = (
        [slice(start, min(start + side, span.stop)) for start in range(span.start, span.stop, side)]
        for span in window
    )
    return [(row, column) for row in rows for column in columns]


def per_band(function: Callable[[Values], Any], image: Values) -> Values:
    """Apply OpenCV or Pillow to any number of bands. They take only grey or colour at once."""
    if image.shape[2] in (3, 4) and image.dtype == np.uint8:
        return np.asarray(function(image))
    return np.dstack([function(np.ascontiguousarray(band)) for band in np.moveaxis(image, 2, 0)])


def to_square(image: Values, size: int) -> Values:
    return resized(image, (size, size))


def resized(image: Values, sides: tuple[int, int]) -> Values:
    """H×W×C bytes or floats, resized bilinearly, and antialiased if they shrink much."""
    shrink = max(image.shape[1] / sides[0], image.shape[0] / sides[1])
    if shrink <= SLIGHT_SHRINK:  # as a tile is; OpenCV is 8 times faster
        return per_band(lambda bands: cv2.resize(bands, sides), image)
    return per_band(
        lambda bands: Image.fromarray(bands).resize(sides, Image.Resampling.BILINEAR), image
    )


def to_bytes(values: Values) -> Bytes:
    """Floats in [0, 1] as bytes."""
    if values.dtype == np.uint8:
        return values
    rows = cv2.convertScaleAbs(values.reshape(len(values), -1), alpha=255)
    return np.asarray(rows, np.uint8).reshape(values.shape)


def to_floats(values: Values) -> Floats:
    """Bytes as floats in [0, 1]."""
    return np.divide(values, 255, dtype=np.float32) if values.dtype == np.uint8 else values


def ramp(value: Any, start: float, end: float) -> Any:
    """From 0 at `start` to 1 at `end`, for choices that must have no cliff."""
    return np.clip((value - start) / (end - start), 0, 1)


def both(first: Mask | None, second: Mask | None) -> Mask | None:
    """Where two masks both say that pixels are valid."""
    if first is None or second is None:
        return second if first is None else first
    return first & second


def resized_mask(mask: Mask, shape: tuple[int, ...]) -> Mask:
    if mask.shape == shape:
        return mask
    return np.asarray(
        cv2.resize(mask.view(np.uint8), shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT) > 0
    )
