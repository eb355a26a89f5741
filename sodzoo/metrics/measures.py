"""The measures of one image, by the protocol in docs/scoring.md.

All follow from how often each map value meets background and foreground in each of the
S-measure's four quadrants, so the pixels are counted once and the rest is arithmetic on 256 bins.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from sodzoo.io.arrays import Bytes, Mask

Array = NDArray[np.float64]
Metric = Callable[[Bytes, Mask, Mask | None], float]  # of a map, its mask and the valid pixels
MetricChoice = str | Mapping[str, Any] | Sequence[str | Mapping[str, Any]]  # plugins, by name

BETA_SQUARED = 0.3
THRESHOLDS = np.arange(256) / 255


def measure(
    saliency: Bytes, mask: Mask, valid: Mask | None = None
) -> tuple[dict[str, float], Array]:
    """The single values by name, and precision, recall, F and E at each threshold."""
    return measure_counts(count_quadrants(saliency, mask, valid))


def measure_counts(quadrants: Array) -> tuple[dict[str, float], Array]:
    counts = quadrants.sum(0)
    levels, span = _stretched(counts.sum(0))
    values, totals = levels / span, counts.sum(1)
    # Whole numbers until the one division, so that a value on the threshold equals it exactly.
    adaptive = 2 * (counts @ levels).sum() / (span * totals.sum())
    # Pixels of each class with a map value of k or more, for k up to 256.
    tails = np.pad(counts[:, ::-1].cumsum(1)[:, ::-1], ((0, 0), (0, 1)))
    reaching = tails[:, np.searchsorted(values, np.r_[THRESHOLDS, min(adaptive, 1)], "left")]
    passing = tails[:, np.searchsorted(values, np.r_[THRESHOLDS, adaptive], "right")]
    f, e = _f_measure(reaching, totals), _e_measure(passing, totals)
    precision, recall = _ratio(reaching[1], reaching.sum(0)), _ratio(reaching[1], totals[1])
    false, true = tails[:, 128]  # of the map as it is: a faint one has found nothing
    singles = {
        "s_measure": _s_measure(quadrants, values),
        "mae": (counts[0] @ values + counts[1] @ (1 - values)) / totals.sum(),
        "f_adaptive": f[-1],
        "e_adaptive": e[-1],
        "iou": _ratio(true, totals[1] + false, otherwise=1),
        "area": totals[1] / totals.sum(),
        "peak": THRESHOLDS[np.flatnonzero(counts.sum(0))[-1]],  # before stretching
    }
    curves = np.stack([precision, recall, f, e])[:, :-1]
    return {name: float(value) for name, value in singles.items()}, curves


def count_pixels(quadrants: Array, threshold: float) -> dict[str, int]:
    """Of the map as it is, so that they add up over images."""
    background, foreground = quadrants.sum(0).astype(np.int64)
    above = int(threshold * 255) + 1
    return {
        "true_pixels": int(foreground[above:].sum()),
        "false_pixels": int(background[above:].sum()),
        "missed_pixels": int(foreground[:above].sum()),
    }


def count_quadrants(
    saliency: Bytes, mask: Mask, valid: Mask | None, split: tuple[int, int] | None = None
) -> Array:
    """Quadrant × (background, foreground) × map value. A scene's blocks are told where to split."""
    labelled = np.ascontiguousarray(mask if valid is None else mask & valid)
    row, column = split or map(split_point, profiles(labelled))
    labels = labelled.view(np.uint8)
    if valid is not None:
        labels = labels + 2 * (~valid).view(np.uint8)  # past the histogram's last bin
    counts = np.zeros((2, 2, 2, 256))
    for i, rows in enumerate([slice(row), slice(row, None)]):
        for j, columns in enumerate([slice(column), slice(column, None)]):
            planes = [labels[rows, columns], saliency[rows, columns]]
            if planes[0].size:
                counts[i, j] = cv2.calcHist(planes, [0, 1], None, [2, 256], [0, 2, 0, 256])
    return counts.reshape(4, 2, 256)


def profiles(mask: Mask) -> list[NDArray[Any]]:
    """The foreground of each row, and of each column."""
    labels = mask.view(np.uint8)
    return [cv2.reduce(labels, axis, cv2.REDUCE_SUM, dtype=cv2.CV_32S).ravel() for axis in (1, 0)]


def split_point(profile: NDArray[Any]) -> int:
    """Just after the one-based centroid, rounded half up."""
    return int(profile @ np.arange(len(profile)) / max(profile.sum(), 1) + 1.5)


def stretch(saliency: Bytes) -> Array:
    """A map as the measures see it."""
    levels, span = _stretched(np.bincount(saliency.ravel()))
    return (levels / span)[saliency]


def _stretched(histogram: NDArray[Any]) -> tuple[Array, int]:
    """What each byte is worth once the map spans [0, 1], as numerators and a denominator."""
    low, high = np.flatnonzero(histogram)[[0, -1]]
    if low == high:  # a constant map stays as it is
        low, high = 0, 255
    return np.arange(256.0) - low, high - low


def _ratio(top: Any, bottom: Any, otherwise: float = 0) -> Array:
    return np.divide(top, bottom, out=np.full(np.shape(top), float(otherwise)), where=bottom != 0)


def _f_measure(predicted: Array, totals: Array) -> Array:
    false, true = predicted
    return _ratio((1 + BETA_SQUARED) * true, BETA_SQUARED * totals[1] + true + false)


def _e_measure(predicted: Array, totals: Array) -> Array:
    pixels, marked = totals.sum(), predicted.sum(0)
    if not totals.all():
        agreement = marked if totals[1] else pixels - marked
    else:
        # A pixel's alignment depends only on its class and on whether it is predicted.
        cells = np.stack([totals[:, None] - predicted, predicted])
        ours = np.array([0, 1])[:, None, None] - marked / pixels
        theirs = np.array([0, 1])[:, None] - totals[1] / pixels
        alignment = 2 * ours * theirs / (ours**2 + theirs**2)
        agreement = (cells * (1 + alignment) ** 2 / 4).sum((0, 1))
    return agreement / max(pixels - 1, 1)


def _s_measure(quadrants: Array, values: Array) -> float:
    background, foreground = counts = quadrants.sum(0)
    pixels = counts.sum()
    if not (background.any() and foreground.any()):
        return float((foreground @ values + background @ (1 - values)) / pixels)
    objects = _object_score(foreground, values) + _object_score(background, 1 - values)
    regions = _region_scores(quadrants[quadrants.any((1, 2))], values).sum()
    return max(0.0, float((objects + regions) / (2 * pixels)))


def _object_score(histogram: Array, values: Array) -> float:
    """How high and even the values of one class are, times its pixels."""
    pixels = histogram.sum()
    mean = histogram @ values / pixels
    deviation = np.sqrt(histogram @ (values - mean) ** 2 / max(pixels - 1, 1))
    return float(pixels * 2 * mean / (mean**2 + 1 + deviation))


def _region_scores(quadrants: Array, values: Array) -> Array:
    """The structural similarity of each quadrant, times its pixels."""
    histograms, pixels = quadrants.sum(1), quadrants.sum((1, 2))
    background, foreground = quadrants.swapaxes(0, 1)
    # Weighing by shares keeps the mean of a constant quadrant exact, and so its variance 0.
    x, y = (histograms / pixels[:, None]) @ values, foreground.sum(1) / pixels
    deviations = values - x[:, None]
    variances = (histograms * deviations**2).sum(1) + pixels * y * (1 - y)
    covariances = (1 - y) * (foreground * deviations).sum(1) - y * (background * deviations).sum(1)
    top, bottom = 4 * x * y * covariances, (x**2 + y**2) * variances
    return pixels * _ratio(top, bottom, otherwise=1)
