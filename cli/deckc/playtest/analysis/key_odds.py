"""Which of a card's options behaves most like its key.

A key is picked more often the stronger the player; the picks that miss it spread in any way over
the other options. Each option is tried in that role, and gets the likelihood of all the picks,
averaged over how easy and how telling a card may be. Popularity alone therefore counts for little.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from math import exp, fsum, lgamma, log
from operator import add

# The chance of picking the key is logistic in `ease + slope * strength`, above a floor for guesses.
_EASES = [step * 0.75 - 4 for step in range(13)]
_USUAL_EASE, _EASE_SPREAD = 0.5, 1.4
_SLOPE_WEIGHTS = {0.4: 1, 0.8: 2, 1.2: 2, 1.7: 1, 2.4: 0.3}
_GUESSING = 0.5
_CURVES = [(ease, slope) for ease in _EASES for slope in _SLOPE_WEIGHTS]
_LOG_WEIGHTS = [
    log(_SLOPE_WEIGHTS[slope]) - ((ease - _USUAL_EASE) / _EASE_SPREAD) ** 2 / 2
    for ease, slope in _CURVES
]
_STRENGTH_STEP = 0.2


def log_likelihoods(picks: Iterable[tuple[int | None, float]], options: int) -> list[float]:
    """For each option, that of the picks if it were the key, up to a shared constant.

    A pick is an option's index, or None for an answer that is no option, and its player's strength.
    """
    counts = Counter((pick, round(strength / _STRENGTH_STEP)) for pick, strength in picks)
    missed, hits = list(_LOG_WEIGHTS), [[0.0] * len(_CURVES) for _ in range(options)]
    totals = [0] * options
    for (pick, step), count in counts.items():
        misses, odds = _log_chances(step, options)
        missed = [total + count * each for total, each in zip(missed, misses, strict=True)]
        if pick is not None:
            hits[pick] = [total + count * o for total, o in zip(hits[pick], odds, strict=True)]
            totals[pick] += count
    return [
        log_sum(list(map(add, missed, hits[key]))) + _spread(totals[:key] + totals[key + 1 :])
        for key in range(options)
    ]


def log_sum(logs: Sequence[float]) -> float:
    top = max(logs)
    return top + log(fsum(exp(each - top) for each in logs))


@cache
def _log_chances(step: int, options: int) -> tuple[list[float], list[float]]:
    """On each curve, the log of the chance to miss the key, and the log-odds of picking it."""
    floor, strength = _GUESSING / options, max(min(step * _STRENGTH_STEP, 6), -6)
    misses = [(1 - floor) / (1 + exp(ease + slope * strength)) for ease, slope in _CURVES]
    return list(map(log, misses)), [log((1 - miss) / miss) for miss in misses]


def _spread(counts: Sequence[int]) -> float:
    """The log-likelihood of the wrong picks, when any shares among the options are as likely."""
    return fsum(lgamma(count + 1) for count in counts) - lgamma(sum(counts) + len(counts))
