"""Rates and means with 95% intervals, and tests that tell a real difference from chance.

The game is the unit of chance. Seats of one game win and lose together, so a rate over seats is a
ratio of sums over games, and its interval comes from how those sums vary.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from math import erfc, log, sqrt
from typing import TypeVar

Z = 1.959964
ALPHA = 0.05
FEWEST_FOR_A_MEDIAN = 6
"""With fewer games, even the least and the greatest miss the median more than 5% of the time."""
K = TypeVar("K")
Count = tuple[int, int]
"""One game's hits and trials."""


@dataclass(slots=True)
class Products:
    """Sums over games of the products of two counts. Whole numbers add alike in any order."""

    hits_hits: int = 0
    hits_trials: int = 0
    trials_hits: int = 0
    trials_trials: int = 0

    def add(self, one: Count, other: Count) -> None:
        self.hits_hits += one[0] * other[0]
        self.hits_trials += one[0] * other[1]
        self.trials_hits += one[1] * other[0]
        self.trials_trials += one[1] * other[1]

    def of_residuals(self, one: float, other: float) -> float:
        """The same sum for each count's distance from its own overall ratio."""
        crossed = other * self.hits_trials + one * self.trials_hits
        return self.hits_hits - crossed + one * other * self.trials_trials


class Ratio:
    """Hits over trials, summed over games, with the sums that its interval needs."""

    __slots__ = ("games", "hits", "least", "squares", "trials")

    def __init__(self) -> None:
        self.games = self.hits = self.trials = self.least = 0
        self.squares = Products()

    def add(self, count: Count) -> None:
        self.games += 1
        self.hits += count[0]
        self.least = min(self.least, count[0])
        self.trials += count[1]
        self.squares.add(count, count)

    @property
    def value(self) -> float:
        return self.hits / self.trials

    @property
    def spread(self) -> float:
        return max(self.squares.of_residuals(self.value, self.value), 0)

    @property
    def effective_trials(self) -> float:
        """How many independent trials would tell as much. Never more than there were."""
        if self.spread < 1e-9:
            return self.games
        return min(self.trials, self.value * (1 - self.value) * self.trials**2 / self.spread)


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


def proportion(ratio: Ratio) -> Estimate:
    """Wilson's interval, which stays honest at 0% and 100%."""
    p, n = ratio.value, ratio.effective_trials
    middle, half = p + Z * Z / (2 * n), Z * sqrt(p * (1 - p) / n + Z * Z / (4 * n * n))
    scale = 1 + Z * Z / n
    return Estimate(p, max((middle - half) / scale, 0), min((middle + half) / scale, 1))


def mean(ratio: Ratio) -> Estimate:
    """Student's interval. Needs two games."""
    freedom = ratio.games - 1
    t = Z + 2.372 / freedom + 2.823 / freedom**2 + 5.55 / freedom**3  # Within 6% at any size.
    half = t * sqrt(ratio.spread * ratio.games / freedom) / ratio.trials
    # Games that all agree do not prove that every game would: the rule of three bounds the rest.
    half = half if ratio.spread > 1e-9 else 3 / ratio.games
    low = ratio.value - half
    return Estimate(ratio.value, max(low, 0) if ratio.least >= 0 else low, ratio.value + half)


def median(histogram: Mapping[int, int]) -> Estimate:
    """The interval is between two order statistics, so it assumes no shape."""
    count = sum(histogram.values())
    reach = int(Z * sqrt(count) / 2) + 1

    def at(rank: int) -> int:
        for value in sorted(histogram):
            if (rank := rank - histogram[value]) < 0:
                break
        return value

    lower, upper = (count - 1) // 2, count // 2
    return Estimate((at(lower) + at(upper)) / 2, at(lower - reach), at(upper + reach))


def difference(
    before: Estimate, after: Estimate, ratios: tuple[Ratio, Ratio], paired: Products
) -> Estimate:
    """Newcombe's interval for paired samples: what the same seeds make alike cancels out."""
    scale = sqrt(ratios[0].spread * ratios[1].spread)
    correlation = paired.of_residuals(before.value, after.value) / scale if scale > 1e-9 else 0
    # A few pairs often agree by luck, so the correlation is shrunk towards none.
    games = min(ratio.games for ratio in ratios)
    correlation = max(min(correlation, 1), -1) * (games / (games + 8) if correlation > 0 else 1)

    def combined(one: float, other: float) -> float:
        return sqrt(max(one * one + other * other - 2 * correlation * one * other, 0))

    change = after.value - before.value
    down = combined(after.value - after.low, before.high - before.value)
    up = combined(after.high - after.value, before.value - before.low)
    return Estimate(change, change - down, change + up)


def chance_of_change(change: Estimate) -> float:
    """How often chance alone would give a difference this far from none."""
    if not change.value:
        return 1
    half = change.value - change.low if change.value > 0 else change.high - change.value
    return erfc(Z * abs(change.value) / half / sqrt(2)) if half > 0 else 0


def chance_of_rate(ratio: Ratio, expected: float) -> float:
    """How often chance alone would put a rate this far from `expected`, by the likelihood ratio."""
    n, gap = ratio.effective_trials, ratio.value - expected
    if abs(gap) <= 0.5 / n:
        return 1
    p = ratio.value - (0.5 if gap > 0 else -0.5) / n  # Counts are whole: allow half of one.
    divergence = p * log(p / expected) + (1 - p) * log((1 - p) / (1 - expected))
    return erfc(sqrt(max(n * divergence, 0)))


def beyond_chance(chances: Mapping[K, float], alpha: float = ALPHA) -> set[K]:
    """Holm's method: with no real difference, any of them is picked at most `alpha` of the time."""
    picked: set[K] = set()
    for key in sorted(chances, key=chances.__getitem__):
        if chances[key] > alpha / (len(chances) - len(picked)):
            break
        picked.add(key)
    return picked
