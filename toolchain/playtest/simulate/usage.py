"""Counts, from a game's events, the cards that each seat drew and played and the map's traffic."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from toolchain.engine import Arrived, Event, Moved
from toolchain.engine.schema import RulesTable
from toolchain.playtest.design_rules import GENERATED_PARTS, rules_of_designs


@dataclass(frozen=True)
class Usage:
    drawn: Counter[tuple[str, int]]
    """By design and seat."""
    played: frozenset[tuple[str, int]]
    """Each design and the seat that played it, which is 0 for the game itself or a condition."""
    arrivals: Counter[str]


def designs_with_rules(table: RulesTable) -> set[str]:
    return {design for _, design, _ in rules_of_designs(table)}


def names_designs(table: RulesTable, measure: str) -> bool:
    """Whether the measure's values are cards, such as each seat's hero."""
    term = table["measures"][measure]["term"]
    return table["terms"][term]["type"] == "card"


def playable_designs(table: RulesTable) -> list[str]:
    """Every design except the statuses with no rules, which leave no event to count."""
    ruled = designs_with_rules(table)
    return [id for id, spec in table["designs"].items() if id in ruled or spec["kind"] != "status"]


class UsageCounter:
    """A design is played when one of its rules takes effect.

    One that has no rules is played when it leaves the zone of a player's that it was drawn into.
    """

    def __init__(self, table: RulesTable) -> None:
        self._ruled = designs_with_rules(table)
        self._conditions = table["terms"]
        self._drawn = Counter[tuple[str, int]]()
        self._played: set[tuple[str, int]] = set()
        self._arrivals = Counter[str]()

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, Arrived):
                self._arrivals[event.site] += 1
            elif isinstance(event, Moved):
                if event.owner and not event.source_owner:
                    self._drawn[event.design, event.owner] += 1
                elif event.source_owner and event.design not in self._ruled:
                    self._played.add((event.design, event.source_owner))
            elif event.design and not event.name.endswith(GENERATED_PARTS):
                # Meeting a task is a step of winning, so it would make any design look strong.
                seat = 0 if event.name in self._conditions else event.player
                self._played.add((event.design, seat))

    def usage(self) -> Usage:
        return Usage(self._drawn, frozenset(self._played), self._arrivals)
