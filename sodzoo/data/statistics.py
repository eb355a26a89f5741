"""A dataset's bands and their ranges, measured on an even sample of its images."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from sodzoo.io.arrays import Values
from sodzoo.io.bands import BandOptions, Range, natural_bands
from sodzoo.io.inputs import open_image
from sodzoo.io.listing import File
from sodzoo.io.preprocessing import Preprocessing
from sodzoo.io.reader import SAMPLED_PIXELS, Bands
from sodzoo.io.value_ranges import estimate_range, measure_range
from sodzoo.utils import limits
from sodzoo.utils.errors import SodzooError, returning_errors
from sodzoo.utils.spelling import option

SAMPLED_FILES = 64


@dataclass(frozen=True)
class BandSample:
    bands: Bands
    band_count: int  # of the file
    values: Values | None  # N×C; 8-bit files are not decoded, since their range is known
    zero: float


def sample_bands(files: Sequence[File], asked: BandOptions) -> list[BandSample]:
    chosen = files[:: max(1, len(files) // SAMPLED_FILES)]

    def sample(file: File) -> BandSample:
        with closing(open_image(file)) as image:
            bands = asked.bands or natural_bands(image)
            if max(bands) > image.count:
                raise SodzooError(f"{file} has {image.count} band(s); check {option('bands')}")
            if len(bands) > limits.BANDS:
                raise SodzooError(f"{file} is over the limit of {limits.BANDS} bands")
            is_deep = image.dtype != np.uint8
            pixels = SAMPLED_PIXELS // len(chosen)
            values = image.sample(bands, pixels) if is_deep else None
            return BandSample(bands, image.count, values, image.zero)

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
