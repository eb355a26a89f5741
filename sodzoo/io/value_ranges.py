"""Finding the values that stand for black and white, and scaling by them."""

from collections.abc import Sequence

import numpy as np

from sodzoo.io.arrays import Floats, Values, ramp
from sodzoo.io.bands import Range

TAIL = 0.01  # percent; wider tails burn out small bright objects
GLINT_TAIL, GLINT_RATIO = 0.5, 2.5  # a glint covers under this percent, and outshines the rest so
# The darkest value as a share of the brightest. No validation picture passes the first.
OFFSET_RATIOS = 0.65, 0.9
COUNTS = 100  # a sensor's counts reach at least this
DECIBELS = -10  # and radar in decibels goes below this
REFLECTANCE = 2  # no brighter value is found in data that runs from 0 to 1


def measure_range(values: Values, zero: float = 0) -> Range:
    """From no light to nearly the brightest value.

    Values far from zero, such as temperatures or heights, start at their lowest instead.
    """
    if not values.size:
        return 0, 1
    low, high = np.percentile(values.astype(np.float64), [TAIL, 100 - TAIL]).tolist()
    if low > zero:
        low = zero + (low - zero) * float(ramp((low - zero) / (high - zero), *OFFSET_RATIOS))
    return low + 0.0, high if high > low else low + 1  # never −0


def estimate_range(values: Values, zero: float = 0) -> Range:
    """The range that makes a picture of these values, for a model that learnt from pictures."""
    if not values.size:
        return 0, 1
    if not zero and (white := _white_of_bytes(values)):
        return 0, white
    low, high = _without_glints(values, *measure_range(values, zero))
    white = 1 if values.dtype.kind == "f" else np.iinfo(values.dtype).max
    is_exposed = low == 0 and white / 2 < high <= white  # a picture that was saved deep
    return low, white if is_exposed else high


def _without_glints(values: Values, low: float, high: float) -> Range:
    darkest, bulk = np.percentile(values, [TAIL, 100 - GLINT_TAIL]).astype(float) - low
    if not 0 < GLINT_RATIO * bulk < high - low:
        return low, high
    rest = float(np.percentile(values[values <= low + GLINT_RATIO * bulk], 100 - TAIL)) - low
    # On flat ground such as sea, the bright spots are the objects, and need room above it.
    return low, min(high, low + 1.1 * rest + 2 * darkest)


def _white_of_bytes(values: Values) -> int | None:
    """Where 255 went, if these are an 8-bit picture in another type."""
    lowest, peak = float(values.min()), float(values.max())
    some = values.ravel()[:: 1 + values.size // 100_000].astype(np.float64)
    for white in (1, 255, 65535)[0 if values.dtype.kind == "f" else 1 :]:
        levels = some * (255 / white)
        fits = lowest >= 0 and white / 256 <= peak <= white
        if fits and np.abs(levels - levels.round()).max() < 0.07:  # which lets float16 pass
            return white
    return None


def differ_in_magnitude(trained: Range, seen: Range) -> bool:
    """As counts do from reflectances. One dark or flat chip is not that far from its dataset."""
    smaller, larger = sorted(max(map(abs, each)) for each in (trained, seen))
    return smaller <= REFLECTANCE and larger >= COUNTS


def differ_in_sign(trained: Range, values: Values) -> bool:
    """As decibels do from linear power."""
    (low, high), negative = trained, np.mean(values < 0)
    if low < min(DECIBELS, -high / 2):
        return bool(negative == 0 and np.median(values) < REFLECTANCE)
    return bool(low >= 0 and negative > 0.9 and np.median(values) < DECIBELS / 2)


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
