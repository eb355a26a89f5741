"""How much a score owes to which images happen to be in the test set."""

from collections.abc import Sequence

import numpy as np

from sodzoo.metrics.aggregate import ImageScores, measures_of
from sodzoo.metrics.measures import Array

RESAMPLES = 2000
AT_ONCE = 100


def resample(results: Sequence[ImageScores]) -> dict[str, Array]:
    """Each measure on many redraws of the images.

    The draws depend only on the number of images, so two methods' results can be subtracted draw
    by draw, which cancels the difficulty that they share.
    """
    count, keys = len(results), list(results[0].values)
    values = np.array([[result.values[key] for key in keys] for result in results])
    curves = np.stack([result.curves for result in results])
    random, batches = np.random.default_rng(0), []
    for _ in range(RESAMPLES // AT_ONCE):
        shares = random.multinomial(count, np.full(count, 1 / count), AT_ONCE) / count
        means = dict(zip(keys, (shares @ values).T, strict=True))
        batches.append(measures_of(means, np.tensordot(shares, curves, 1).astype(float)))
    return {key: np.concatenate([batch[key] for batch in batches]) for key in batches[0]}


def interval(draws: Array) -> tuple[float, float]:
    low, high = np.percentile(draws, [2.5, 97.5]).tolist()
    return low, high
