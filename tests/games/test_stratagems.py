"""Games of 西夏志 that differ only in a face-down stratagem look alike until it is sprung."""

import re
import shutil
from contextlib import suppress
from random import Random

import pytest

from tests.toy import rules_of
from toolchain.engine import SavedGame
from toolchain.playtest.hotseat.session import HotSeat
from toolchain.playtest.notes import Notes
from toolchain.resources import SHIPPED_GAMES

# P2 starts with Caltrops and one more stratagem. The rest are put away, so the decks are alike,
# and so are the two cards that let a player look at stratagems.
SET_UP = """
options:
  laid: {default: 1}
rules:
  - before: set_up
    do:
      - {let: stratagems, be: "[c for c in cards if c.type == stratagem]"}
      - {let: owner, be: "last(take(players, 2))"}
      - {put: stratagems, in: aside}
      - {put: [spy, wu_hao], in: aside}
      - {put: last(copies(iron_caltrops)), in: owner.traps}
      - {put: "last(take(stratagems, laid))", in: owner.traps}
  # The first armies begin around Mount Helan, so that they soon meet.
  - after: set_up
    do:
      - {let: near, be: [shunzhou, xingqing, dingzhou]}
      - each: players
        do: [{relocate: first(it.armies), to: "last(take(near, it.seat))"}]
"""
# With this seed the random choices never discard the stratagem, which would show it to everyone.
PLAYERS, SEED = 3, 4


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    """A new game for each design of stratagem."""
    folder = shutil.copytree(SHIPPED_GAMES / "xixia", tmp_path_factory.mktemp("laid") / "xixia")
    (folder / "laid.yaml").write_text(SET_UP, encoding="utf-8")
    rules = rules_of(folder)
    designs = [card["design"] for card in rules.table["types"]["card"]]
    laid = [each for each in designs if rules.table["designs"][each]["type"] == "stratagem"]
    places = [laid.index(design) + 1 for design in dict.fromkeys(laid)]
    return lambda: [SavedGame(rules, PLAYERS, SEED, {"laid": place}) for place in places]


def test_the_same_players_are_asked_and_the_others_see_the_same(games):
    seen, usable = set(), set()
    for saved in games():
        state, random, stops, real = saved.resume(), Random(SEED), [], []
        while len(stops) < 400:
            watching = (0, 1, 3) if state.from_hidden_rule else ()
            others = [state.view(seat) | {"options": None} for seat in watching]
            stops.append((state.chooser, repr(others)))
            real.append(state.from_hidden_rule and not state.is_decoy)
            state.apply("no" if state.from_hidden_rule else random.choice(state.keys()))
        seen.add((*stops, *state.log(1), *state.log(3)))
        usable.add(tuple(real))
    assert len(seen) == 1
    assert len(usable) > 4


class Decliners:
    """People at one keyboard, who say no where they can and otherwise choose at random."""

    def __init__(self):
        self.random, self.screens, self.declined = Random(SEED), [[]], []

    def show(self, lines):
        self.screens[-1] += lines

    def clear(self):
        self.screens.append([])

    def ask(self, prompt):
        option = re.match(r" *(\d+)\. (.*)", self.screens[-1][-1])
        if not option:
            return "q" if len(self.screens) > 80 else ""
        if option[2] != "No":
            return str(self.random.randint(1, int(option[1])))
        self.declined.append(option[1])
        return option[1]


def test_the_screens_between_turns_are_the_same(games):
    seen, answers = set(), set()
    for saved in games():
        people = Decliners()
        with suppress(EOFError):
            HotSeat(saved, Notes(language="en"), {}, people, lambda: None).play()
        seen.add(repr(people.screens[::2]))
        answers.add(tuple(people.declined))
    assert len(seen) == 1
    assert len(answers) > 2
