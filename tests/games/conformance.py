"""What must hold in any game at any choice. Each check is a function that asserts."""

import json
import re
from collections import Counter
from random import Random

import pytest

from toolchain.engine import IllegalChoice, Moved, SavedGame
from toolchain.playtest.bots.players import make_bot
from toolchain.playtest.simulate.match import check_not_endless

PROBE_EVERY = 100
"""The slow checks run at one choice in so many, on average."""
UNFILLED = re.compile(r"[{}*]|\[\[|\]\]|\bNone\b|\w_\w")


class Ledger:
    """Where each design's copies are, kept from the events alone as a check on the views."""

    def __init__(self, table):
        self.cards = table["types"]["card"]
        self.design_of = {card["id"]: card["design"] for card in self.cards}
        self.places = Counter((card["design"], card["zone"], 0) for card in self.cards)

    def follow(self, events):
        for event in events:
            if isinstance(event, Moved):
                source = (event.design, event.source, event.source_owner)
                assert self.places[source] > 0, f"a card came from nowhere: {event}"
                self.places[source] -= 1
                self.places[event.design, event.zone, event.owner] += 1

    def held(self, zone, owner):
        return +Counter({at[0]: n for at, n in self.places.items() if at[1:] == (zone, owner)})


def conform(rules, players, seed, bot="random", probe_every=PROBE_EVERY):
    """Plays one game under every check."""
    random, ledger = Random(seed), Ledger(rules.table)
    state, saved = rules.start(players, seed, trace=True), SavedGame(rules, players, seed)
    bots = [make_bot(bot, rules, seat, seed, budget=60) for seat in range(1, players + 1)]
    while state.chooser:
        check_not_endless(len(saved.choices))
        ledger.follow(state.take_events())
        broken = state.broken_invariants()
        assert not broken, f"these do not hold: {broken}"
        if random.randrange(probe_every) == 0:
            probe(rules, state, ledger, random)
        index = bots[state.chooser - 1].choose(state)
        saved.choices.append(state.keys()[index])
        state.apply(index)
    assert state.outcome.ending in rules.table["endings"]
    assert set(state.outcome.winners) <= set(range(1, players + 1))
    language = random.choice(rules.table["languages"])
    check_wording(rules.table, set(state.log(None, language)), language)
    assert everything(saved.resume()) == everything(state), "the saved game replays differently"
    return saved


def sweep(rules, players, seed):
    """Plays one random game under the cheap checks alone, so that thousands can be played."""
    random, ledger = Random(seed), Ledger(rules.table)
    state, made = rules.start(players, seed, log=False, trace=True), 0
    while state.chooser:
        check_not_endless(made := made + 1)
        if random.random() < 0.1:
            broken = state.broken_invariants()
            assert not broken, f"these do not hold: {broken}"
        if random.random() < 0.01:
            ledger.follow(state.take_events())
            check_view(rules.table, state, random.randint(0, players), ledger)
        state.apply(random.randrange(state.choice_count))
    ledger.follow(state.take_events())
    assert state.outcome.ending in rules.table["endings"]


def probe(rules, state, ledger, random):
    check_labels(rules.table, state)
    check_nothing_changes(state, random)
    check_secret_choices(state, random)
    for seat in sorted({state.chooser, random.randint(0, state.players)}):
        check_view(rules.table, state, seat, ledger)
        if seat:
            check_resampling(state, seat, random)
    check_bot_is_blind(rules, state, random)


def everything(state):
    views = [state.view(seat) for seat in range(state.players + 1)]
    return views, state.transcript(), state.outcome


def check_wording(table, texts, language):
    ids = set()
    if language.startswith("zh"):  # Only where the script differs can a one-word id be told.
        ids = {value["id"] for values in table["types"].values() for value in values}
    for text in texts:
        assert text.strip(), "a label, prompt or log line is empty"
        assert not UNFILLED.search(text), f"an id or a placeholder shows in: {text}"
        assert not ids.intersection(re.findall("[a-z]{2,}", text)), f"an id shows in: {text}"


def check_labels(table, state):
    assert len(set(state.keys())) == state.choice_count > 0
    for language in table["languages"]:
        labels = [choice.label for choice in state.choices(language)]
        assert len(set(labels)) == len(labels), f"two choices read alike: {labels}"
        check_wording(table, [state.prompt(language), *labels], language)


def check_nothing_changes(state, random):
    """Neither playing on in a copy nor an illegal choice touches the state, or its future.

    A change that no view shows is caught at the end, when the game no longer matches its replay.
    """
    before, witness = state.view(state.chooser), state.copy()
    copy = state.copy()
    for _ in range(10):
        if copy.chooser:
            copy.apply(random.randrange(copy.choice_count))
    state.preview(0)
    state.resample(state.chooser, 1).apply(0)
    stranger = state.chooser % state.players + 1
    refused = [("no such choice", None), (state.choice_count, None), (-1, None)]
    for choice, player in refused + [(0, stranger)] * (stranger != state.chooser):
        with pytest.raises(IllegalChoice):
            state.apply(choice, player)
    assert state.view(state.chooser) == before
    copy = state.copy()
    for each in (copy, witness):
        each.apply(0)
    assert copy.view(copy.chooser or 0) == witness.view(witness.chooser or 0)


def check_view(table, state, seat, ledger):
    view, shown = state.view(seat), set()
    assert (view["choice"] is not None) == (seat == state.chooser)
    for owner, zones in view["zones"].items():
        for name, zone in zones.items():
            truth = ledger.held(name, 0 if owner == "shared" else int(owner[1:]))
            if table["zones"][name]["seen_by"]["is"] is False:
                assert zone["cards"] is None, f"p{seat} sees into {name}"
            cards = Counter(ledger.design_of[card["card"]] for card in zone["cards"] or ())
            shown.update(cards)
            if not state.in_secret:  # In secret, others see things as they were.
                assert zone["cards"] is None or cards == truth
                assert zone["size"] in (None, truth.total())
    shown.update(ledger.held(None, 0))
    for name, owners in (("game", {"game": view["game"]}), *view["state"].items()):
        for values in owners.values():
            for key, value in values.items():
                spec = table["attributes"][f"{name}.{key}"]
                if "card" in (spec["type"].removesuffix(" list"), spec["per"]):
                    words = re.findall(r'"([^"]+)"', json.dumps(value, ensure_ascii=False))
                    hidden = {ledger.design_of.get(word) for word in words} - shown - {None}
                    assert not hidden, f"{name}.{key} shows p{seat} the hidden card {hidden}"


def check_resampling(state, seat, random):
    """The made-up states differ from the real one only in what the seat may not know."""
    view = state.view(seat)
    for _ in range(2):
        other = state.resample(seat, random.getrandbits(32))
        assert other.view(seat) == view, f"resampling changes what p{seat} sees"


def check_secret_choices(state, random):
    """Whatever is chosen in secret, an onlooker sees and hears the same until it is over."""
    if state.in_secret:
        other = state.copy()
        other.apply(random.randrange(state.choice_count))
        if other.in_secret and other.chooser:
            assert (other.view(0), other.log(0)) == (state.view(0), state.log(0))


def check_bot_is_blind(rules, state, random):
    seat, seed = state.chooser, random.getrandbits(32)
    worlds = (state, state.resample(seat, seed))
    choices = {make_bot("search", rules, seat, seed, budget=20).choose(world) for world in worlds}
    assert len(choices) == 1, f"what p{seat} cannot see sways the search bot: {state.prompt()}"
