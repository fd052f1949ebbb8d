"""Figures and their intervals."""

from collections import Counter
from random import Random

import pytest

from blm.sim.sampling import mean, quantile, share


def test_wilson_s_interval():
    assert share(50, 100) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert share(0, 10) == pytest.approx((0, 0, 0.2775), abs=1e-4)
    assert share(10, 10) == pytest.approx((1, 0.7225, 1), abs=1e-4)


def test_quantiles_go_by_rank():
    sample = Counter(range(1, 101))
    assert quantile(sample, 0.5) == (50, 41, 60)
    assert quantile(sample, 0.9).value == 90


def test_a_small_sample_that_agrees_is_not_certain():
    assert mean(Counter({2: 3}), bounds=(0, 2)).low < 1.5


@pytest.mark.parametrize(
    ("estimate", "truth"),
    [(mean, 3.5), (lambda sample: share(sample[6], sample.total()), 1 / 6)],
    ids=["mean", "share"],
)
def test_an_interval_holds_the_truth_nineteen_times_in_twenty(estimate, truth):
    luck = Random(0)
    found = [estimate(Counter(luck.choices(range(1, 7), k=200))) for _ in range(1000)]
    assert 930 <= sum(it.low <= truth <= it.high for it in found) <= 970
