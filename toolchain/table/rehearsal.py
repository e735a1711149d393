"""Learns where a game's cards go, from a few random games that have nothing to do with this one."""

from collections import Counter, defaultdict
from contextlib import suppress
from random import Random

from toolchain.engine import EngineError, Moved, Rules

_GAMES = 3
_CHOICES = 300


def usual_designs(rules: Rules) -> dict[str, Counter[str]]:
    """For each zone, how often each design started in it or came to it."""
    seen = defaultdict[str, Counter[str]](Counter)
    for card in rules.table["types"]["card"]:
        if zone := card.get("zone"):
            seen[zone][card["design"]] += 1
    for seed in range(_GAMES):
        with suppress(EngineError):
            random = Random(seed)
            state = rules.start(rules.table["players"][0], seed, log=False, trace=True)
            for _ in range(_CHOICES):
                if state.chooser:
                    state.apply(random.randrange(state.choice_count))
            for event in state.take_events():
                if isinstance(event, Moved) and event.zone:
                    seen[event.zone][event.design] += 1
    return dict(seen)
