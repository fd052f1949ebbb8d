"""Figures from a sample, each with its 95% confidence interval."""

from collections import Counter
from math import ceil, sqrt
from typing import NamedTuple

_Z = 1.96


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def scaled(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.low * factor, self.high * factor)


def share(count: int, total: int) -> Estimate:
    """By Wilson's interval, which holds for small samples and rare events too."""
    centre = (count + _Z**2 / 2) / (total + _Z**2)
    reach = _Z * sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    value = count / total
    return Estimate(value, max(0.0, min(value, centre - reach)), min(1.0, max(value, centre + reach)))


def mean(sample: Counter[int], bounds: tuple[int, int] | None = None) -> Estimate:
    """One more value at each of the `bounds` keeps a small sample that agrees from looking certain."""
    value = _average(sample)
    padded = sample + Counter(bounds or ())
    size, centre = padded.total(), _average(padded)
    variance = sum(count * (it - centre) ** 2 for it, count in sorted(padded.items())) / max(1, size - 1)
    reach = _Z * sqrt(variance / sample.total())
    return Estimate(value, max(value - reach, min(padded)), min(value + reach, max(padded)))


def quantile(sample: Counter[int], fraction: float) -> Estimate:
    """The value that this fraction of the sample does not pass. The interval comes from ranks alone."""
    size = sample.total()
    rank, reach = size * fraction, _Z * sqrt(size * fraction * (1 - fraction))
    return Estimate(*(_at_rank(sample, ceil(it)) for it in (rank, rank - reach, rank + reach)))


def _average(sample: Counter[int]) -> float:
    return sum(value * count for value, count in sample.items()) / sample.total()


def _at_rank(sample: Counter[int], rank: int) -> int:
    for value in sorted(sample):
        rank -= sample[value]
        if rank <= 0:
            return value
    return max(sample)
