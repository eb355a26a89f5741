"""Which of an image's bands a model gets."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Integral

from sodzoo.io.reader import Bands, ImageReader
from sodzoo.utils import limits
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import option

Range = tuple[float, float]  # the values that become 0 and 1


@dataclass(frozen=True)
class BandOptions:
    """What the user asked for. It comes before anything that a file or a model says."""

    bands: Bands | None = None
    value_range: Range | None = None

    @staticmethod
    def of(bands: Iterable[int] | None, value_range: Iterable[float] | None) -> "BandOptions":
        numbers = () if bands is None else tuple(bands)
        ends = () if value_range is None else tuple(value_range)
        if len(numbers) > limits.BANDS or not all(
            isinstance(band, Integral) and band >= 1 for band in numbers
        ):
            raise SodzooError(
                f"give up to {limits.BANDS} bands, counted from 1, "
                f"as in {option('bands', (3, 2, 1))}"
            )
        if ends and not (len(ends) == 2 and -math.inf < ends[0] < ends[1] < math.inf):
            raise SodzooError(
                f"give the values of black and white, as in {option('value_range', (0, 4000))}"
            )
        return BandOptions(
            tuple(map(int, numbers)) or None, (float(ends[0]), float(ends[1])) if ends else None
        )


AS_STORED = BandOptions()


def natural_bands(image: ImageReader) -> Bands:
    """Those marked red, green and blue, or else all of them."""
    return image.rgb_bands or image.data_bands


def choose_bands(
    image: ImageReader,
    asked: Bands | None,
    channels: int,
    trained: Bands | None = None,
    trained_count: int | None = None,
    ignores_marks: bool = False,
) -> Bands:
    """The bands for a model of so many channels, which learnt from `trained` of `trained_count`."""
    if asked:
        require_fit(asked, channels)
        if max(asked) > image.count:
            raise SodzooError(f"{image.name} has {image.count} band(s); check {option('bands')}")
        return asked
    if trained and _has_bands_of(image, trained, trained_count):
        # A model that learnt RGB from files stored blue first still wants RGB from other files.
        is_reordered = image.rgb_bands and sorted(trained) == sorted(image.rgb_bands)
        return natural_bands(image) if is_reordered and not ignores_marks else trained
    if channels == 3 and len(natural_bands(image)) in (1, 3):
        return natural_bands(image)
    in_order = tuple(range(1, channels + 1))
    if image.count == channels and trained in (None, in_order):
        return in_order
    if trained:
        raise SodzooError(
            f"{image.name} has {image.count} band(s), but the model learnt from bands "
            f"{listed(trained)} of {trained_count or 'other files'}; name the {len(trained)} that "
            f"match with {option('bands')}"
        )
    if channels == 3:
        raise SodzooError(
            f"{image.name} has {image.count} bands, not marked as red, green and blue; name "
            f"those, as in {option('bands', (3, 2, 1))} where blue comes first"
        )
    raise SodzooError(
        f"{image.name} has {image.count} band(s), but the model takes {channels}; name them with "
        f"{option('bands')}"
    )


def _has_bands_of(image: ImageReader, trained: Bands, trained_count: int | None) -> bool:
    """Band numbers mean the same only in files of the same kind, which their count tells."""
    is_not_colour = len(trained) != 2 and len(set(trained)) < 3 and image.count <= 3
    if trained_count is None or is_not_colour:
        return len(image.data_bands) >= max(trained) or image.count == trained_count
    return image.count == trained_count


def require_fit(bands: Bands | None, channels: int) -> None:
    """One band will do for an RGB model, which sees it as grey."""
    if bands and len(bands) != channels and (len(bands), channels) != (1, 3):
        raise SodzooError(
            f"{option('bands', bands)} names {len(bands)} band(s), but the model takes {channels}"
        )


def listed(bands: Bands) -> str:
    return ",".join(map(str, bands))
