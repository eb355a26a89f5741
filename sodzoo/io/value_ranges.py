"""Finding the values that stand for black and white, and scaling by them."""

from collections.abc import Sequence

import numpy as np

from sodzoo.io.arrays import Floats, Values
from sodzoo.io.bands import Range

TAIL = 0.01  # percent; wider tails burn out small bright objects
REFLECTANCE = 2  # no brighter value is found in data that runs from 0 to 1


def measure_range(values: Values, zero: float = 0) -> Range:
    """From no light to nearly the brightest value."""
    if not values.size:
        return 0, 1
    low, high = np.percentile(values.astype(np.float64), [TAIL, 100 - TAIL]).tolist()
    low = min(low, zero) + 0.0  # never −0
    return low, high if high > low else low + 1


def estimate_range(values: Values, zero: float = 0) -> Range:
    """As `measure_range`, unless these are a picture's values and so have a white of their own."""
    if values.size and not zero and (white := _white_of_picture(values)):
        return 0, white
    return measure_range(values, zero)


def _white_of_picture(values: Values) -> int | None:
    if values.min() < 0:
        return None
    peak, is_float = float(values.max()), values.dtype.kind == "f"
    some = values.ravel()[:: 1 + values.size // 100_000].astype(np.float64)
    for white in (1, 255, 65535)[0 if is_float else 1 :]:
        levels = some * (255 / white)
        # An 8-bit picture in another type. The margin lets float16 pass.
        if white / 255 <= 1.01 * peak <= 1.01 * white and (
            np.abs(levels - levels.round()).max() < 0.07
        ):
            return white
    white = 1 if is_float else np.iinfo(values.dtype).max
    return white if white / 2 < peak <= white else None


def are_comparable(first: Range, second: Range) -> bool:
    """A range for counts does not suit reflectances, nor the reverse."""
    return (max(map(abs, first)) > REFLECTANCE) == (max(map(abs, second)) > REFLECTANCE)


def scale(values: Values, ranges: Sequence[Range]) -> Floats:
    """H×W×C values in [0, 1], with one range for each band."""
    # Whole rows at a time, since NumPy is slow along an axis of three.
    low, high = np.tile(np.array(ranges, np.float32).T, values.shape[1])
    with np.errstate(over="ignore"):  # of nodata in float64
        scaled = np.fmax(values.reshape(len(values), -1), low, dtype=np.float32)  # replaces NaN
    np.minimum(scaled, high, out=scaled)
    scaled -= low
    scaled /= high - low
    return scaled.reshape(values.shape)


def hull(ranges: Sequence[Range]) -> Range:
    return min(low for low, _ in ranges), max(high for _, high in ranges)


def describe_ranges(ranges: Sequence[Range]) -> str:
    shown = ranges[:1] if len(set(ranges)) == 1 else ranges
    return "values from " + ", ".join(f"{low:g} to {high:g}" for low, high in shown)
