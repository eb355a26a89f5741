"""What a model records of its training images: their bands, ranges and scale."""

import math
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace

import numpy as np

from sodzoo.io.arrays import Values
from sodzoo.io.bands import BandOptions, Range, natural_bands
from sodzoo.io.inputs import open_image
from sodzoo.io.listing import File
from sodzoo.io.preprocessing import LARGEST_FRAME, SAME_SCALE, Preprocessing
from sodzoo.io.reader import SAMPLED_PIXELS, Bands
from sodzoo.io.value_ranges import estimate_range, measure_range
from sodzoo.utils import limits
from sodzoo.utils.errors import SodzooError, returning_errors
from sodzoo.utils.spelling import option
from sodzoo.utils.threads import map_ahead

SAMPLED_FILES = 64


@dataclass(frozen=True)
class BandSample:
    bands: Bands
    band_count: int  # of the file
    values: Values | None  # N×C; 8-bit files are not decoded, since their range is known
    zero: float
    rgb_bands: Bands | None


def sample_bands(files: Sequence[File], asked: BandOptions) -> list[BandSample]:
    chosen = files[:: math.ceil(len(files) / SAMPLED_FILES) or 1]

    def sample(file: File) -> BandSample:
        with closing(open_image(file)) as image:
            bands = asked.bands or natural_bands(image)
            if max(bands) > image.count:
                raise SodzooError(f"{file} has {image.count} band(s); check {option('bands')}")
            if len(bands) > limits.BANDS:
                raise SodzooError(f"{file} is over the limit of {limits.BANDS} bands")
            values = None
            if image.dtype != np.uint8:
                image.mask_undeclared_fill(bands)
                values = image.sample(bands, SAMPLED_PIXELS // len(chosen))
            return BandSample(bands, image.count, values, image.zero, image.rgb_bands)

    # A bad file is reported where it is read in earnest.
    return [each for each in map(returning_errors(sample), chosen) if isinstance(each, BandSample)]


def measure_preprocessing(
    files: Sequence[File], asked: BandOptions, size: int, channels: int = 3
) -> Preprocessing:
    """For a new model of these images. One band is seen as grey RGB, unless `channels` is 1."""
    if not (samples := sample_bands(files, asked)):
        return Preprocessing(size)
    ((bands, _),) = Counter(sample.bands for sample in samples).most_common(1)
    samples = [sample for sample in samples if len(sample.bands) == len(bands)]
    counts = {sample.band_count for sample in samples}
    channels = 3 if len(bands) == 1 and channels != 1 else len(bands)
    ranges = (asked.value_range,) * len(bands) if asked.value_range else _band_ranges(samples)
    is_picture = not asked.bands and len(bands) in (1, 3)
    return Preprocessing(
        size,
        channels,
        dtype="float32" if ranges else "uint8",
        bands=None if is_picture else bands,
        band_count=None if is_picture or len(counts) > 1 else counts.pop(),
        ignores_marks=any(sample.rgb_bands not in (None, bands) for sample in samples)
        and not is_picture,
        value_ranges=ranges and ranges * (channels // len(bands)),
    )


def _band_ranges(samples: Sequence[BandSample]) -> tuple[Range, ...] | None:
    if not (deep := [sample.values for sample in samples if sample.values is not None]):
        return None
    return tuple(measure_range(band, samples[0].zero) for band in np.concatenate(deep).T)


def shared_range(files: Sequence[File], asked: BandOptions) -> Range | None:
    """One range for all bands of all deep images, for a model that learnt from 8-bit ones."""
    samples = sample_bands(files, asked)
    if not (deep := [sample.values.ravel() for sample in samples if sample.values is not None]):
        return None
    return estimate_range(np.concatenate(deep), samples[0].zero)


def with_scale(model: Preprocessing, files: Sequence[File]) -> Preprocessing:
    """Images of one size are chips, cut at one scale. Others are frames, taken at any."""

    def sides(file: File) -> tuple[int, float | None]:
        with closing(open_image(file)) as image:
            place, side = image.georeference, image.longest_side
            return side, side * place.metres_per_pixel() if place and place.is_on_earth else None

    found = [each for each in map_ahead(returning_errors(sides), files) if isinstance(each, tuple)]
    pixels, metres = [side for side, _ in found], [side for _, side in found if side]
    largest = max(pixels, default=0)
    # Plain pictures past the size of any chip are one camera's photos.
    are_chips = _have_one_size(pixels) and (largest <= LARGEST_FRAME or bool(metres))
    return replace(
        model,
        chip_pixels=largest if are_chips else None,
        chip_metres=max(metres) if len(metres) == len(pixels) and _have_one_size(metres) else None,
        largest_frame=max(LARGEST_FRAME, largest),
    )


def _have_one_size(sides: Sequence[float]) -> bool:
    """Chips at the edge of a scene may be smaller."""
    return bool(sides) and bool(np.mean(np.divide(sides, max(sides)) > SAME_SCALE) >= 0.8)
