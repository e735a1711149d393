from collections import Counter
from random import Random

import pytest

from toolchain.playtest.simulate import statistics as stats


def ratio_of(counts):
    ratio = stats.Ratio()
    for count in counts:
        ratio.add(count)
    return ratio


def change_between(first, second):
    paired = stats.Products()
    for one, other in zip(first, second, strict=True):
        paired.add(one, other)
    ratios = ratio_of(first), ratio_of(second)
    return stats.difference(*map(stats.proportion, ratios), ratios, paired)


def flips(random, count, rate):
    return [(random.random() < rate, 1) for _ in range(count)]


@pytest.mark.parametrize(
    ("hits", "trials", "low", "high"), [(5, 10, 0.2366, 0.7634), (0, 20, 0, 0.1611)]
)
def test_a_rate_has_wilsons_interval(hits, trials, low, high):
    estimate = stats.proportion(ratio_of((n < hits, 1) for n in range(trials)))
    assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=1e-4)


def test_seats_that_win_together_count_as_one_trial():
    alone = stats.proportion(ratio_of((n % 2, 1) for n in range(40)))
    together = stats.proportion(ratio_of((3 * (n % 2), 3) for n in range(40)))
    assert together.low == pytest.approx(alone.low)


def test_a_mean_has_students_interval():
    estimate = stats.mean(ratio_of((n, 1) for n in range(1, 11)))
    assert (estimate.value, estimate.high) == pytest.approx((5.5, 7.666), abs=0.01)


def test_a_few_games_that_agree_still_leave_doubt():
    assert stats.mean(ratio_of([(0, 1)] * 6)) == stats.Estimate(0, 0, 0.5)


def test_the_medians_interval_is_between_order_statistics():
    assert stats.median(Counter(range(1, 101))) == stats.Estimate(50.5, 40, 61)
    assert stats.median({7: 1}) == stats.Estimate(7, 7, 7)


def test_fair_groups_are_seldom_flagged_and_a_loaded_one_usually_is():
    random = Random(1)

    def flagged(rates):
        ratios = [ratio_of(flips(random, 60, rate)) for rate in rates]
        average = sum(ratio.hits for ratio in ratios) / (60 * len(rates))
        return stats.beyond_chance(
            dict(enumerate(stats.chance_of_rate(r, average) for r in ratios))
        )

    assert sum(bool(flagged([0.1] * 20)) for _ in range(200)) <= 10
    assert sum(0 in flagged([0.35] + [0.1] * 19) for _ in range(50)) >= 40


def test_a_changes_interval_covers_the_truth():
    random = Random(2)
    changes = [change_between(flips(random, 80, 0.3), flips(random, 80, 0.4)) for _ in range(400)]
    assert 370 <= sum(change.low <= 0.1 <= change.high for change in changes) <= 392


def test_the_same_seeds_make_a_small_change_visible():
    first = [(n < 100, 1) for n in range(200)]
    second = [(n < 115, 1) for n in range(200)]
    assert change_between(first, second).low > 0
    Random(3).shuffle(second)
    assert change_between(first, second).low < 0
