"""Words the position of a worked example: what lies on the table, and the players' totals."""

from collections.abc import Collection, Iterator, Mapping
from typing import TypeVar

from toolchain.engine.schema import RulesTable
from toolchain.messages import Message
from toolchain.playtest.hotseat.table_text import LONGEST_PILE, TableText
from toolchain.publish.rulebook.examples import Stop
from toolchain.publish.rulebook.references import unknown

_Value = TypeVar("_Value")


Totals = dict[tuple[str, str], int]
"""By the player's name and the total's label."""


class Positions:
    """Each player's part is worded as that player sees it, and the rest as an onlooker does."""

    def __init__(
        self, table: RulesTable, lang: str, totals: Mapping[str, str], left_out: Collection[str]
    ) -> None:
        """`totals` has the label of each term or attribute to count. By default all are counted."""
        self._table, self._text = table, TableText(table, lang)
        self._words, self._totals, self._left_out = self._text.words, totals, left_out
        own = {
            key.removeprefix("player."): spec
            for key, spec in table["attributes"].items()
            if key.startswith("player.") and not spec["built_in"]
        }
        any_named = any(spec["name"] for spec in own.values())
        numbers = {key: spec for key, spec in own.items() if spec["type"] == "number"}
        self._labels = {
            key: self._words.text(spec["name"], key.replace("_", " ").capitalize())
            for key, spec in numbers.items()
            if spec["name"] or not any_named
        }
        self._unnamed = {} if any_named or totals else self._labels
        self._terms = [
            key
            for key, term in table["terms"].items()
            if key.isidentifier() and (term["type"], term["takes"]) == ("number", ["player"])
        ]
        countable = [*self._terms, *(key for key, spec in numbers.items() if not spec["per"])]
        parts = [*table["zones"], *(key.partition(".")[2] for key in table["attributes"])]
        for what, names, known in (
            (Message("number of a player"), totals, countable),
            (Message("attribute or zone"), left_out, parts),
        ):
            if wrong := [name for name in names if name not in known]:
                raise unknown(what, wrong[0], known)

    def totals(self, stop: Stop) -> Totals:
        return {
            (self._words.seat(seat), label): count
            for seat in range(1, stop.state.players + 1)
            for label, count in self._counts(stop, seat)
        }

    def facts(self, stop: Stop) -> dict[str, list[str]]:
        """By the name of the player, piece or site that they are about. The game's own is ""."""
        text, words, public = self._text, self._words, stop.public
        shared = {k: zone for k, zone in public["zones"]["shared"].items() if zone["cards"]}
        facts = {
            "": [
                *text.attributes("game", self._kept(public["game"])),
                *text.zones(self._kept(shared), LONGEST_PILE),
            ]
        }
        labels = (*self._totals.values(), *self._unnamed.values())
        for seat, (attributes, zones) in enumerate(stop.own_parts, 1):
            counts, own = dict(self._counts(stop, seat)), self._kept(attributes)
            facts[words.seat(seat)] = [
                *(words("pair", name=x, value=counts[x]) for x in labels if x in counts),
                *text.zones(self._kept(zones)),
                *text.attributes("player", {k: v for k, v in own.items() if k not in self._totals}),
            ]
        for owner_type, entities in public["state"].items():
            for key, values in entities.items() if owner_type != "player" else ():
                said = text.attributes(owner_type, self._kept(values))
                facts.setdefault(words.name(owner_type, key), []).extend(said)
        return facts

    def _kept(self, values: Mapping[str, _Value]) -> dict[str, _Value]:
        return {key: value for key, value in values.items() if key not in self._left_out}

    def _counts(self, stop: Stop, seat: int) -> Iterator[tuple[str, int]]:
        values, zones = stop.own_parts[seat - 1]
        for key, label in self._totals.items():
            value = stop.state.evaluate(key, seat) if key in self._terms else values.get(key)
            if isinstance(value, int):
                yield label, value
        if self._totals:
            return
        for key, label in self._kept(self._labels).items():
            value, per = values.get(key), self._table["attributes"][f"player.{key}"]["per"]
            if isinstance(value, int):
                yield label, value
            elif per and isinstance(value, dict):
                yield from ((self._words.name(per, each), count) for each, count in value.items())
        for key, zone in self._kept(zones).items():
            if zone["size"] is not None:
                yield self._words.text(self._table["zones"][key]["name"], key), zone["size"]
