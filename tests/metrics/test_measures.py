import numpy as np
import plain_protocol
import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from support import shape

import sodzoo
from sodzoo.metrics.aggregate import measures_of
from sodzoo.metrics.measures import measure
from sodzoo.metrics.weighted_f import weighted_f

PUBLISHED = {
    "EORSSD": [0.9289, 0.0083, 0.8778, 0.8620, 0.8311, 0.9696, 0.9646, 0.9593],
    "ORSSD": [0.9380, 0.0098, 0.9129, 0.9002, 0.8875, 0.9790, 0.9746, 0.9721],
}
SIDES = st.tuples(st.integers(1, 9), st.integers(1, 9))
CASES = SIDES.flatmap(lambda sides: st.tuples(arrays(np.uint8, sides), arrays(bool, sides)))
NOISE = np.random.default_rng(0).integers(0, 256, (40, 56), dtype=np.uint8)
DOT = np.arange(NOISE.size).reshape(NOISE.shape) == 300


def corner_cases(test):
    for saliency in (NOISE, NOISE & 0, NOISE | 255, NOISE * 0 + 77, shape() * np.uint8(255)):
        for mask in (shape(), shape() & False, shape() | True, DOT):
            test = example((saliency, mask))(test)
    return test


@pytest.mark.parametrize("dataset", PUBLISHED)
def test_corrnets_maps_give_its_published_row(assets, dataset):
    data = assets / "data"
    scores = sodzoo.evaluate_maps(data / "maps/CorrNet" / dataset, data / dataset / "test-labels")
    assert [round(value, 4) for value in scores.values()][:8] == PUBLISHED[dataset]


@settings(max_examples=400)
@given(CASES)
@corner_cases
def test_histograms_give_what_pixels_give(case):
    assert measures_of(*measure(*case)) == pytest.approx(plain_protocol.score(*case), abs=1e-9)


@pytest.mark.filterwarnings("ignore::UserWarning", "ignore::RuntimeWarning")
@given(CASES)
@corner_cases
def test_pysodmetrics_agrees_where_the_protocols_coincide(case):
    peer = pytest.importorskip("py_sod_metrics")
    saliency, mask = case
    assume(mask.size > 1)  # it divides E by zero

    def theirs(metric, values=saliency):
        metric.step(pred=values, gt=mask * np.uint8(255))
        return next(iter(metric.get_results().values()))

    ours, _ = measure(saliency, mask)
    assert ours["mae"] == pytest.approx(theirs(peer.MAE()))
    assert weighted_f(saliency, mask) == pytest.approx(theirs(peer.WeightedFmeasure()), abs=1e-9)

    # It bins the stretched map in floating point, which is exact only for 0 and 255.
    binary = (saliency > 128) * np.uint8(255)
    singles, (_, _, f, e) = measure(binary, mask)
    their_f = theirs(peer.Fmeasure(), binary)
    assert f == pytest.approx(their_f["curve"][::-1])
    assert singles["f_adaptive"] == pytest.approx(their_f["adp"])
    # Its E counts >=, so its threshold k + 1 is our k.
    assert e[:-1] == pytest.approx(theirs(peer.Emeasure(), binary)["curve"][::-1][1:])

    # It rounds the centroid to even, and has no answer for a quadrant of no pixels.
    centroid = np.argwhere(mask).mean(0) if mask.any() else np.zeros(2)
    if (centroid % 1 != 0.5).all() and (centroid + 1.5 < mask.shape).all():
        noisy = measure(saliency := (saliency // 2 + NOISE[: len(mask), : len(mask.T)] // 2), mask)
        assert noisy[0]["s_measure"] == pytest.approx(theirs(peer.Smeasure(), saliency), abs=1e-6)
