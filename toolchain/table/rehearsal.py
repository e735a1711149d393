"""Learns where a game's cards go, from a few random games that have nothing to do with this one."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from toolchain.engine import EngineError, Moved, Rules

_GAMES = 3
_CHOICES = 300
_LONGEST_ROW = 10


@dataclass(frozen=True)
class Usual:
    designs: Mapping[str, Counter[str]]
    """For each zone, how often each design started in it or came to it."""
    piles: frozenset[str]
    """The face-up zones in which cards pile up."""


def rehearse(rules: Rules) -> Usual:
    seen, piles = defaultdict[str, Counter[str]](Counter), set()
    for card in rules.table["types"]["card"]:
        if zone := card.get("zone"):
            seen[zone][card["design"]] += 1
    for seed in range(_GAMES):
        gained = Counter[tuple[str | None, int]]()
        for move in _moves_of_a_game(rules, seed):
            gained[move.source, move.source_owner] -= 1
            gained[move.zone, move.owner] += 1
            if move.zone:
                seen[move.zone][move.design] += 1
                zone_spec = rules.table["zones"][move.zone]
                # Cards whose rules are in force must stay in sight.
                may_pile = zone_spec["seen_by"]["is"] is True and not zone_spec["carries"]
                if may_pile and gained[move.zone, move.owner] > _LONGEST_ROW:
                    piles.add(move.zone)
    return Usual(dict(seen), frozenset(piles))


def _moves_of_a_game(rules: Rules, seed: int) -> Iterator[Moved]:
    with suppress(EngineError):
        random = Random(seed)
        state = rules.start(rules.table["players"][0], seed, log=False, trace=True)
        for _ in range(_CHOICES):
            if state.chooser:
                state.apply(random.randrange(state.choice_count))
        yield from (event for event in state.take_events() if isinstance(event, Moved))
