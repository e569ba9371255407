from random import Random

import pytest

from deckc.playtest.intervals import mean, quantile, wilson


@pytest.mark.parametrize(
    ("successes", "trials", "expected"),
    [(5, 10, (0.5, 0.2366, 0.7634)), (0, 20, (0, 0, 0.1611)), (20, 20, (1, 0.8389, 1))],
)
def test_wilson_interval(successes, trials, expected):
    assert wilson(successes, trials) == pytest.approx(expected, abs=1e-4)


def test_no_trials_tell_nothing():
    assert wilson(0, 0) == (0, 0, 1)


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (6, 2.571), (12, 2.201), (100, 1.984)])
def test_the_mean_uses_students_t(count, t):
    value, low, high = mean([0, 2] * (count // 2))
    assert value == 1
    assert (1 - low, high - 1) == pytest.approx([t / (count - 1) ** 0.5] * 2, rel=1e-3)


def test_a_quantile_is_the_least_value_that_covers_its_share():
    values = list(range(1, 101))
    assert [quantile(values, share).value for share in (0, 0.07, 0.95, 1)] == [1, 7, 95, 100]


def test_the_interval_of_a_quantile_holds_the_truth_as_often_as_it_claims():
    rng = Random(1)
    estimates = [quantile(sorted(rng.random() for _ in range(200)), 0.9) for _ in range(400)]
    assert 0.93 <= sum(low <= 0.9 <= high for _, low, high in estimates) / 400 < 1
