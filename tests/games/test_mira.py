"""What 米拉圣途's own scenarios cannot say."""

import re
from random import Random

from toolchain.diagnostics import Report
from toolchain.resources import SHIPPED_GAMES
from toolchain.source.loader import load_game

MIRA = SHIPPED_GAMES / "mira"


def dawn_reports(rules, seed):
    random, state = Random(seed), rules.start(12, seed, {"round_limit": 6})
    while state.chooser:
        state.apply(random.randrange(state.choice_count))
    log = "\n".join(state.log(0, "en"))
    return re.findall(r"midnight —\n(.*?)(?:— Round|\Z)", log, re.DOTALL)


def test_the_night_is_reported_by_the_seat_affected(rules_in):
    reports = [report for seed in range(8) for report in dawn_reports(rules_in(MIRA), seed)]
    changes = r"^P(\d+) (?:gains|loses|builds|dies|opens)"
    seats = [[int(seat) for seat in re.findall(changes, each, re.MULTILINE)] for each in reports]
    assert sum(len(set(night)) > 1 for night in seats) > 10
    assert seats == [sorted(night) for night in seats]
    assert all(report.startswith("The host reports on the night.") for report in reports)


def test_the_cards_that_an_event_bans_carry_its_tag(rules_in):
    rules = rules_in(MIRA)
    tags = {key: design.tags for key, design in load_game(MIRA, Report()).designs.items()}
    for key, design in rules.table["designs"].items():
        if design["kind"] == "card" and design["text"]:
            effect = re.sub(r"\(.*?\)", "", design["text"]["en"]).lower()
            assert ("draw" in effect) == ("draws" in tags[key]), key
            assert ("guilty" in effect) == ("accuses" in tags[key]), key
