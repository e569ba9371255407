"""Significance tests: binomial tails, and a correlation with its interval."""

from collections.abc import Sequence
from math import atanh, exp, fsum, lgamma, log, sqrt, tanh
from statistics import correlation

from deckc.playtest.intervals import Z_95, Estimate


def at_least(count: int, trials: int, chance: float) -> float:
    """The exact binomial tail: `count` successes or more."""

    def exactly(k: int) -> float:
        ways = lgamma(trials + 1) - lgamma(k + 1) - lgamma(trials - k + 1)
        return exp(ways + k * log(chance) + (trials - k) * log(1 - chance))

    return min(fsum(map(exactly, range(count, trials + 1))), 1.0)


def at_most(count: int, trials: int, chance: float) -> float:
    return at_least(trials - count, trials, 1 - chance)


def beats(count: int, other: int) -> float:
    """The chance of so large a lead, if the two were equally likely."""
    return at_least(count, count + other, 0.5)


def correlated(first: Sequence[float], second: Sequence[float]) -> Estimate | None:
    """Pearson's r with Fisher's 95% interval; None if either series doesn't vary."""
    if len(first) < 4 or min(max(each) - min(each) for each in (first, second)) < 1e-9:
        return None
    value = correlation(first, second)
    centre, reach = atanh(max(min(value, 0.9999), -0.9999)), Z_95 / sqrt(len(first) - 3)
    return Estimate(value, min(tanh(centre - reach), value), max(tanh(centre + reach), value))
