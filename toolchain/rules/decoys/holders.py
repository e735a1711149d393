"""The zones and attributes that put cards' rules in force, and which cards each may hold."""

from collections import defaultdict
from collections.abc import Iterator

from toolchain.engine.link.expressions import Expressions
from toolchain.engine.link.simplify import reads_no_state
from toolchain.engine.run.memory import WORK, MemoryMap
from toolchain.engine.schema import Carries, Code, RulesTable
from toolchain.records import record
from toolchain.rules.catalogue import Catalogue

Copies = dict[str, list[int]]
"""The cards of each design."""


@record
class Holder:
    """A player's zone or card attribute that not everyone sees."""

    name: str
    is_zone: bool
    carries: Carries
    """The table's own record of the rules that each design brings into force here."""
    admitted: Copies
    has_slots: bool
    """It has room for a set number of cards, and everyone sees how many are there."""

    def is_hidden(self, owner: Code) -> Code:
        return ["not", ["sees", "content", self.name, 0, owner, 0]]


def hidden_holders(table: RulesTable, catalogue: Catalogue) -> Iterator[Holder]:
    cards = table["types"]["card"]
    for name, zone in table["zones"].items():
        if zone["carries"] and zone["per_player"] and zone["seen_by"]["is"] is not True:
            has_slots = zone["capacity"] is not None and zone["size_seen_by"]["is"] is True
            admitted = _by_design(table, _admitted(table, zone["holds"]))
            yield Holder(name, True, zone["carries"], admitted, has_slots)
    for name, attribute in table["attributes"].items():
        names_a_card = name.startswith("player.") and not attribute["per"]
        if attribute["carries"] and names_a_card and attribute["seen_by"]["is"] is not True:
            kind = catalogue.attributes[name].type.kind
            fitting = [n for n, card in enumerate(cards, 1) if kind in ("", card["kind"])]
            yield Holder(name, False, attribute["carries"], _by_design(table, fitting), True)


def _admitted(table: RulesTable, holds: str | None) -> list[int]:
    """The cards that pass a zone's `holds`. All may, if it depends on how the game stands."""
    cards = list(range(1, len(table["types"]["card"]) + 1))
    if holds is None:
        return cards
    expressions = Expressions(MemoryMap(table))
    if not reads_no_state(expressions.simplifier.simplified(["term", holds, 0])):
        return cards
    test = expressions.term(holds, 1)
    return [card for card in cards if test({WORK: [0, 0]}, card)]


def _by_design(table: RulesTable, cards: list[int]) -> Copies:
    copies: Copies = defaultdict(list)
    for card in cards:
        copies[table["types"]["card"][card - 1]["design"]].append(card)
    return dict(copies)
