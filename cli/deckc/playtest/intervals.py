"""Estimates with their 95% confidence intervals."""

from collections.abc import Sequence
from math import ceil, floor, fsum, sqrt
from typing import NamedTuple

Z_95 = 1.959963984540054
# Student's t for 1 to 4 degrees of freedom, where the series in `_t_95` is too coarse.
_FIRST_TS = (12.706, 4.303, 3.182, 2.776)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def to_json(self, name: str = "value") -> dict[str, float]:
        return {name: round(self.value, 4), "low": round(self.low, 4), "high": round(self.high, 4)}


def wilson(successes: float, trials: int, z: float = Z_95) -> Estimate:
    """A share. The interval holds up for few trials, and near 0 and 1."""
    if not trials:
        return Estimate(0.0, 0.0, 1.0)
    share, weight = successes / trials, z * z / trials
    centre = (share + weight / 2) / (1 + weight)
    reach = sqrt(weight * max(share * (1 - share), 0) + weight**2 / 4) / (1 + weight)
    low = 0.0 if successes <= 0 else centre - reach
    return Estimate(share, low, 1.0 if successes >= trials else centre + reach)


def mean(values: Sequence[float]) -> Estimate:
    """The mean of one value or more. A single value shows no spread."""
    return mean_of_sums(len(values), fsum(values), fsum(value * value for value in values))


def mean_of_sums(count: int, total: float, squares: float) -> Estimate:
    """As `mean`, from the sum of the values and the sum of their squares."""
    centre = total / count
    if count == 1:
        return Estimate(centre, centre, centre)
    variance = max(squares - total * centre, 0) / (count - 1)
    reach = _t_95(count - 1) * sqrt(variance / count)
    return Estimate(centre, centre - reach, centre + reach)


def quantile(ordered: Sequence[float], share: float) -> Estimate:
    """The least of the sorted values that covers `share` of them, bounded by its neighbours."""
    count = len(ordered)
    rank, reach = count * share, Z_95 * sqrt(count * share * (1 - share))
    ranks = (ceil(round(rank, 9)), floor(rank - reach), ceil(rank + reach) + 1)
    return Estimate(*(ordered[min(max(each, 1), count) - 1] for each in ranks))


def _t_95(freedom: int) -> float:
    if freedom <= len(_FIRST_TS):
        return _FIRST_TS[freedom - 1]
    return Z_95 + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3 + 1.6 / freedom**4
