"""The name that is suggested for a misspelt one."""

from difflib import SequenceMatcher
from unittest.mock import patch

from toolchain.diagnostics import closest

NAMES = [f"{word}_{n}_guard" for word in ("red", "iron", "night", "river") for n in range(500)]


def test_a_slip_at_either_end_is_found_among_many_names():
    slips = ["xnight_123_guard", "night_123_guad", "nigt_123_guard", "Night_123guard"]
    assert {closest(slip, NAMES) for slip in slips} == {"night_123_guard"}
    assert closest("zzz", NAMES) is None


def test_a_name_is_compared_with_few_of_many():
    class Counted(SequenceMatcher):
        comparisons = 0

        def quick_ratio(self):
            Counted.comparisons += 1
            return super().quick_ratio()

    with patch("toolchain.diagnostics.SequenceMatcher", Counted):
        closest("irn_7_guard", NAMES)
    assert 0 < Counted.comparisons < len(NAMES) / 10
