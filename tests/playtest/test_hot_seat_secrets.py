"""What the whole table sees of a night at one keyboard must not depend on the night's secrets."""

import re
from collections import defaultdict
from dataclasses import replace
from random import Random

import pytest

from tests import toy
from toolchain.engine import SavedGame
from toolchain.playtest.bots.players import make_bot
from toolchain.playtest.hotseat.replay import replay_lines
from toolchain.playtest.hotseat.session import HotSeat
from toolchain.playtest.notes import Notes
from toolchain.resources import SHIPPED_GAMES

DAWN = "The host reports on the night."


def is_dawn(screen):
    """A game that is resumed at midnight opens with old news, and the last dawn may be in it."""
    return DAWN in screen and not screen[-3].endswith("midnight —")


class Table:
    """People who choose at random. They quit at the given hand-over, or at dawn."""

    def __init__(self, seed, quit_at=None):
        self.random, self.quit_at = Random(seed), quit_at
        self.screens = [[]]

    def show(self, lines):
        self.screens[-1] += lines

    def clear(self):
        self.screens.append([])

    def ask(self, prompt):
        screen = self.screens[-1]
        if screen[-1].startswith("Give the keyboard"):
            return "q" if is_dawn(screen) or len(self.public) == self.quit_at else ""
        options = re.match(r" *(\d+)\. ", screen[-1])
        return str(self.random.randint(1, int(options[1]))) if options else ""

    @property
    def public(self):
        """Each screen between two turns."""
        return [tuple(screen) for screen in self.screens[::2]]

    @property
    def private(self):
        return self.screens[1::2]


def sit(saved, table, bots=()):
    """Plays on from a save, and gives the file as it was last stored."""
    saved = SavedGame.from_bytes(saved) if isinstance(saved, bytes) else saved
    saved = replace(saved, choices=saved.choices[:], notes=dict(saved.notes))
    notes = replace(Notes.of(saved), language="en")
    seed = table.random.getrandbits(32)
    machines = {seat: make_bot("random", saved.rules, seat, seed) for seat in bots}
    try:
        HotSeat(saved, notes, machines, table, lambda: None).play()
    except EOFError:
        assert saved.resume().outcome is None
    notes.write_to(saved)
    return saved


def at_midnight(rules, players, seed, night):
    saved, random = SavedGame(rules, players, seed), Random(seed)
    state = saved.resume()
    while not (state.in_secret and state.view(0)["game"]["round"] == night):
        saved.choices.append("no" if state.is_decoy else random.choice(state.keys()))
        state.apply(saved.choices[-1])
    return saved


@pytest.fixture(scope="module")
def mira():
    return toy.rules_of(SHIPPED_GAMES / "mira")


def until_dawn(table):
    return tuple(screen for screen in table.public if not is_dawn(screen))


@pytest.mark.parametrize("bots", [(), (1, 4)])
@pytest.mark.parametrize("night", [1, 2, 4])
def test_nights_that_differ_only_in_secrets_look_the_same(mira, night, bots):
    woken = set()
    for seed in (0, 2):
        dusk, nights, mornings = at_midnight(mira, 6, seed, night), set(), defaultdict(set)
        for secrets in range(5):
            table = Table(secrets)
            state = sit(dusk, table, bots).resume()
            assert is_dawn(table.public[-1])
            nights.add(until_dawn(table))
            mornings[table.public[-1]].add(repr(state.view(0)))
            woken.add(sum("You are invited" in line for s in table.private for line in s))
        assert len(nights) == 1
        assert all(len(views) == 1 for views in mornings.values())
    assert len(woken) > 1 or night == 1


def test_no_guest_hears_an_invitation_before_everyone_has_played(mira):
    invited = 0
    for seed in range(10):
        table = Table(seed)
        sit(at_midnight(mira, 6, seed, 1), table)
        screens = [str(screen) for screen in table.private]
        last_play = max(n for n, screen in enumerate(screens) if "Midnight: you may" in screen)
        assert not any("You are invited" in screen for screen in screens[:last_play])
        invited += any("You are invited" in screen for screen in screens)
    assert invited


def test_quitting_in_the_night_and_going_on_shows_nothing_and_loses_nothing(mira):
    dusk = at_midnight(mira, 6, 1, 2)
    whole = Table(0)
    sit(dusk, whole)
    for quit_at in (2, 7, 10, 13, 18):
        seen = set()
        for secrets in range(3):
            before, after = Table(secrets, quit_at), Table(secrets)
            saved = sit(dusk, before)
            answers = saved.notes["secret"]["answers"]
            morning = sit(saved.to_bytes(), after)
            assert {key for _, key in answers} <= set(morning.choices[len(dusk.choices) :])
            assert len(before.private) + len(after.private) == len(whole.private)
            seen.add((*before.public, *replay_lines(saved, 0, "en"), *until_dawn(after)))
        assert len(seen) == 1


def seat(number):
    return f"first([p for p in players if p.seat == {number}])"


def waking(write_game, seats, then):
    """Everyone chooses in secret, and then these seats are woken, each to be told a code."""
    asks = [f'{{choose: "between(1, 2)", by: "{seat(each)}", prompt: Wake}}' for each in seats]
    flow = f"""
  - secretly:
      - {{together: players, as: who, do: [{{choose: "between(1, 2)"}}]}}
      - {{repeat: 1, do: [{", ".join([*asks, "{note: 1}"])}]}}
      - {{tell: The code is 7001., to: "{seat(1)}"}}
      - {then}
  - {{tell: {DAWN}}}
  - {{choose: "between(1, 2)", by: first(players)}}
"""
    return SavedGame(toy.rules_of(write_game(toy.files("", flow))), 4, 1)


@pytest.mark.parametrize("then", ["{note: 2}", "{end: riches}"])
def test_who_is_woken_and_in_what_order_does_not_show(write_game, then):
    seen = set()
    for seats in ([], [1], [4], [4, 3, 2, 1], [2, 1, 2, 1, 3]):
        table = Table(1)
        saved = sit(waking(write_game, seats, then), table)
        assert len(saved.choices) == 4 + len(seats)
        told = [number for number, screen in enumerate(table.private) if "7001" in str(screen)]
        seen.add((*table.public, *told))
        assert len(told) == 1
    assert len(seen) == 1


def test_a_question_that_depends_on_an_answer_waits_for_it(write_game):
    chain = ", ".join(
        f'{{choose: "between(n{n} * 2, n{n} * 2 + 1)", as: n{n + 1}, by: "{seat(2 - n % 2)}"}}'
        for n in range(8)
    )
    flow = f"[{{secretly: [{{let: n0, be: 1}}, {chain}]}}, {{end: riches}}]"
    saved = sit(SavedGame(toy.rules_of(write_game(toy.files("", flow))), 2, 1), Table(1))
    numbers = [1, *map(int, saved.choices)]
    assert [number // 2 for number in numbers[1:]] == numbers[:-1]
    assert saved.resume().outcome.ending == "riches"


def test_the_public_view_at_dawn_keeps_no_order_of_the_nights_plays(mira):
    order = [status["id"] for status in mira.table["types"]["status"]]
    longest = 0
    for seed in range(4):
        state = at_midnight(mira, 8, seed, 5).resume()
        for player in state.view(0)["state"]["player"].values():
            for name in ("afflictions", "blessings", "timed"):
                assert player[name] == sorted(player[name], key=order.index)
                longest = max(longest, len(player[name]))
    assert longest > 2


REPLY = """
    format: 1
    name: Reply
    languages: [en]
    players: {min: 2, max: 2}
    zones:
      deck: {seen_by: none}
      hand: {per_player: true, seen_by: owner}
    cards: [{name: Ace, deck: deck, rules: []}, {name: Dud, deck: deck, rules: []}]
    menus: {reply: {prompt: Reply}}
    endings: {over: {name: Over}}
    rules:
      - {action: reply, id: trump, label: Trump, if: ace in you.hand, do: []}
      - {action: reply, id: pass, label: Pass, do: []}
    flow:
      - {put: %s, in: last(players).hand}
      - {may: [], by: first(players), label: Lead}
      - {offer: reply, by: last(players)}
      - {may: [], by: first(players), label: Lead}
      - {end: over}
"""


def test_the_keyboard_comes_to_a_player_who_holds_nothing_playable(write_game):
    tables, saves = [Table(1), Table(1)], []
    for card, table in zip(("ace", "dud"), tables, strict=True):
        rules = toy.rules_of(write_game({"game.yaml": REPLY % card}, card))
        saves.append(sit(SavedGame(rules, players=2, seed=1), table))
    assert tables[0].public == tables[1].public
    assert [len(saved.choices) for saved in saves] == [3, 2]
    assert all(saved.resume().outcome for saved in saves)


@pytest.mark.parametrize(
    "step",
    [
        '{choose: "[c for c in last(players).hand if c == ace]", optional: true',
        '{choose: "[p for p in players if p == last(players) or ace in last(players).hand]"',
    ],
    ids=["nothing to pick", "one player to pick"],
)
def test_the_keyboard_comes_to_a_player_whose_hand_leaves_no_choice(write_game, step):
    game = REPLY.replace("{offer: reply", step)
    tables = [Table(1), Table(1)]
    for card, table in zip(("ace", "dud"), tables, strict=True):
        rules = toy.rules_of(write_game({"game.yaml": game % card}, card))
        sit(SavedGame(rules, players=2, seed=1), table)
    assert tables[0].public == tables[1].public
