"""How much a score owes to which images happen to be in the test set."""

from collections.abc import Sequence

import numpy as np

from sodzoo.metrics.aggregate import ImageScores, measures_of
from sodzoo.metrics.measures import Array

RESAMPLES = 2000
AT_ONCE = 100
Sample = tuple[float, Array]  # one run's score, and that score on each redraw of the images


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


def difference_interval(ours: Sequence[Sample], theirs: Sequence[Sample]) -> tuple[float, float]:
    """A 95% interval for the difference of two means over training seeds, on the same images.

    Redrawing two or three seeds would give far too narrow an interval. So the variance between
    seeds is added to that between redraws of the images, and the reach is that of Welch's t.
    """
    from scipy.special import stdtrit

    scores = [np.array([score for score, _ in side]) for side in (ours, theirs)]
    our_draws, their_draws = (np.mean([draws for _, draws in side], 0) for side in (ours, theirs))
    if min(map(len, scores)) == 1:
        return interval(our_draws - their_draws)
    seed_variances = np.array([each.var(ddof=1) / len(each) for each in scores])
    variance = seed_variances.sum() + (our_draws - their_draws).var(ddof=1)
    doubt = (seed_variances**2 / [len(each) - 1 for each in scores]).sum()
    reach = stdtrit(variance**2 / doubt if doubt else RESAMPLES, 0.975) * np.sqrt(variance)
    gap = scores[0].mean() - scores[1].mean()
    return float(gap - reach), float(gap + reach)
