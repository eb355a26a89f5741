"""From an image's own bands and depth to what one model takes."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from sodzoo.io.arrays import (
    Bytes,
    Pixels,
    Values,
    Window,
    resized,
    to_bytes,
    to_floats,
    whole,
)
from sodzoo.io.bands import BandOptions, Range, choose_bands, listed
from sodzoo.io.inputs import ImageLike, open_image
from sodzoo.io.nodata import fill_nodata
from sodzoo.io.reader import Bands, ImageReader, require_decodable
from sodzoo.io.value_ranges import (
    REFLECTANCE,
    describe_ranges,
    differ_in_magnitude,
    differ_in_sign,
    estimate_range,
    hull,
    measure_range,
    scale,
)
from sodzoo.utils.console import console
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import option

Sides = tuple[int, int]  # width and height

SAME_SCALE = 0.9  # sides within this ratio count as one size
CHECKED_PIXELS = 65_536
LARGEST_FRAME = 2500  # pixels a side; the pictures of the public datasets are no larger


@dataclass(frozen=True)
class Preprocessing:
    """What a model takes, as its folder records it. The network normalises [0, 1] itself."""

    size: int
    channels: int = 3
    dtype: Literal["uint8", "float32"] = "uint8"  # of scaled pixels
    bands: Bands | None = None  # that it learnt from, unless they were plain RGB or grey
    band_count: int | None = None  # of the files that they were taken from
    value_ranges: tuple[Range, ...] | None = None  # one for each channel
    ignores_marks: bool = False  # whether its files marked other bands as red, green and blue
    # The longer side of its training chips, if they had one size. That is then its scale.
    chip_pixels: int | None = None
    chip_metres: float | None = None
    largest_frame: int = LARGEST_FRAME  # otherwise, the longest side that it learnt to see whole
    # Whether its chips were square windows of scenes. It then never sees an image stretched.
    tiled: bool = False
    separates_objects: bool = False  # whether it learnt to dip between objects that touch
    resize: Literal["bilinear-antialiased"] = "bilinear-antialiased"

    def __post_init__(self) -> None:
        ranges = self.value_ranges or [(0, 1)] * self.channels
        if len(ranges) != self.channels or not all(low < high for low, high in ranges):
            raise ValueError("value_ranges needs a low and a higher value for each channel")

    def open(self, source: ImageLike) -> ImageReader:
        return open_image(source, [self.channels, self.band_count])

    def chip_side(self, image: ImageReader) -> int | None:
        """How many of this image's pixels make one of its training chips."""
        place = image.georeference if self.chip_metres else None
        return self.chip_side_at(place.metres_per_pixel() if place and place.is_on_earth else None)

    def chip_side_at(self, metres_per_pixel: float | None) -> int | None:
        if self.chip_metres and metres_per_pixel:
            return math.ceil(round(self.chip_metres / metres_per_pixel, 1))
        return self.chip_pixels

    def inner_size(self, image: ImageReader) -> int:
        """How much of the square an image fills. One smaller than a chip keeps its scale."""
        share = image.longest_side / (self.chip_side(image) or 1)
        return self.size if share > SAME_SCALE else max(1, round(self.size * share))

    def inner_sides(self, sides: Sides, frame: int) -> Sides:
        """What an image fills of the square, if `frame` of its pixels span that."""
        width, height = (max(1, round(self.size * min(1, side / frame))) for side in sides)
        return width, height

    def noise(self, count: int, low: int = 0, high: int = 256) -> Values:
        """A batch of random pixels between two byte values, as an engine takes them."""
        shape = count, self.size, self.size, self.channels
        return self.cast(np.random.default_rng(0).integers(low, high, shape, np.uint8))

    def cast(self, scaled: Values) -> Values:
        return to_bytes(scaled) if self.dtype == "uint8" else to_floats(scaled)


class ScaledImage:
    """An open image as one model sees it: its choice of bands, scaled to [0, 1] or to bytes."""

    def __init__(self, reader: ImageReader, model: Preprocessing, asked: BandOptions) -> None:
        self.reader, self.model, self.size = reader, model, reader.size
        self.bands = choose_bands(
            reader, asked.bands, model.channels, model.bands, model.band_count, model.ignores_marks
        )
        reader.mask_undeclared_fill(self.bands)
        self.ranges, self.reason = self._choose_ranges(asked.value_range)

    @staticmethod
    def open(source: ImageLike, model: Preprocessing, asked: BandOptions) -> "ScaledImage":
        return ScaledImage(model.open(source), model, asked)

    def _choose_ranges(self, asked: Range | None) -> tuple[tuple[Range, ...] | None, str]:
        """One scale serves the whole image, never one for each tile."""
        reader, count, trained = self.reader, len(self.bands), self.model.value_ranges
        if asked:
            return (asked,) * count, "as given"
        if trained and self._is_in_units_of(hull(trained)):
            return trained[:count], "as in training"
        if reader.dtype == np.uint8:
            return None, "8-bit"
        estimate = estimate_range(reader.sample(self.bands), reader.zero)
        return (estimate,) * count, f"estimated; set it with {option('value_range')}"

    def _is_in_units_of(self, trained: Range) -> bool:
        """If not, a colour model can still be given a picture of it. Any other needs its units."""
        reader, (low, high) = self.reader, trained
        if not (values := reader.sample(self.bands, CHECKED_PIXELS)).any():
            return True
        seen = measure_range(values)
        if reader.dtype == np.uint8:
            fits = low >= 0 and REFLECTANCE < high <= 255
        else:
            fits = not differ_in_magnitude(trained, seen)
        if differ_in_sign(trained, values) or not (fits or self.model.channels == 3):
            raise SodzooError(
                f"{reader.name} holds {reader.dtype} {describe_ranges([seen])}, but the model "
                f"learnt from {describe_ranges([trained])}; convert it to those units"
            )
        return fits

    def read(self, window: Window | None = None) -> Pixels:
        """A window, or the whole image, with the model's channels and type."""
        if window is None:
            require_decodable(self.reader)
        pixels = self.reader.read(window or whole(self.size), self.bands)
        values = self.model.cast(
            scale(pixels.values, self.ranges) if self.ranges else pixels.values
        )
        if len(self.bands) < self.model.channels:
            values = np.dstack([values] * self.model.channels)
        return Pixels(values, pixels.valid)

    def read_rgb(self, window: Window | None = None) -> Bytes:
        """For people to look at: the model's first three bands, or its first as grey."""
        values = self.read(window).values
        if values.shape[2] == 3:
            return to_bytes(values)
        return to_bytes(values.take([0, 1, 2] if values.shape[2] > 3 else [0, 0, 0], axis=2))

    def announce(self) -> None:
        """Say what had to be chosen, for the user to check."""
        if self.ranges or len(self.reader.data_bands) > 3:
            scaling = f"{describe_ranges(self.ranges or [(0, 255)])} ({self.reason})"
            console.print(f"{self.reader.name}: bands {listed(self.bands)}, {scaling}")

    def close(self) -> None:
        self.reader.close()


def network_input(pixels: Pixels, size: int, inner_size: int | Sides | None = None) -> Values:
    return framed(fill_nodata(pixels), size, inner_size or size)


def framed(image: Values, size: int, inner_size: int | Sides) -> Values:
    """Resized into the top left of a square, and mirrored across the rest."""
    width, height = inner_size if isinstance(inner_size, tuple) else (inner_size, inner_size)
    inner, margins = (
        resized(image, (width, height)),
        ((0, size - height), (0, size - width), (0, 0)),
    )
    return inner if width == height == size else np.pad(inner, margins, "symmetric")
