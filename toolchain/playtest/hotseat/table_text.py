"""Words a player's view, and the cards and map of a rules table, as lines of text."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from toolchain.engine import Outcome
from toolchain.engine.schema import RulesTable
from toolchain.engine.secrecy.view import Attributes, View, ZoneView
from toolchain.playtest.words import Words

Block = tuple[str, ...]
"""Lines that only make sense together."""
LONGEST_PILE = 6
"""Of a shared zone, only the top cards are named."""


class TableText:
    """Words what a seat sees. It is given views and no state, so it cannot show a secret."""

    def __init__(self, table: RulesTable, language: str) -> None:
        self.words = Words("play", table, language)
        self._table = table
        cards = [*table["types"]["card"], *table["types"]["status"]]
        self._design_of = {card["id"]: card["design"] for card in cards}

    def table(self, view: View) -> list[Block]:
        """The viewer's own block comes last, nearest to their choices."""
        words = self.words
        lines = _joined(self.attributes("game", view["game"]))
        lines += _joined(self.zones(view["zones"]["shared"], LONGEST_PILE))
        if lasting := [words.design(rule["design"]) for rule in view["lasting"] if rule["design"]]:
            lines.append(words("pair", name=words("lasting"), value=words.listed(lasting)))
        lines += [
            f"{words.name(owner_type, key)} · {line}"
            for owner_type, entities in view["state"].items()
            if owner_type != "player"
            for key, values in entities.items()
            for line in _joined(self.attributes(owner_type, values))
        ]
        players = sorted(view["state"]["player"], key=lambda key: key == view["you"])
        return [*((line,) for line in lines), *(self._player(view, key) for key in players)]

    def _player(self, view: View, key: str) -> Block:
        words, name = self.words, self.words.name("player", key)
        name = words("aside", it=name, note=words("you")) if key == view["you"] else name
        lines = _joined(self.zones(view["zones"][key]))
        lines += _joined(self.attributes("player", view["state"]["player"][key]))
        return (f"■ {name}  {''.join(lines[:1])}".rstrip(), *(f"    {line}" for line in lines[1:]))

    def attributes(self, owner_type: str, values: Attributes) -> Iterator[str]:
        """Words the attributes that have a name, except empty ones and flags at their start."""
        words = self.words
        for key, value in values.items():
            spec = self._table["attributes"].get(f"{owner_type}.{key}")
            if not spec or not spec["name"]:
                continue
            name, type_name = words.text(spec["name"]), spec["type"]
            if spec["per"] and value and isinstance(value, dict):
                pairs = [
                    f"{words.name(spec['per'], each)} {words.name(type_name, amount)}"
                    for each, amount in value.items()
                ]
                yield words("pair", name=name, value=words.listed(pairs))
            elif type_name == "bool" and not spec["per"]:
                if value != bool(spec["start"]):
                    yield name if value else words("pair", name=name, value=words.name("bool", 0))
            elif value:
                yield words("pair", name=name, value=words.name(type_name, value))

    def zones(self, zones: Mapping[str, ZoneView], most: int | None = None) -> Iterator[str]:
        words = self.words
        for key, zone in zones.items():
            if not zone["size"]:
                continue
            value = words("hidden_cards", count=zone["size"])
            if zone["cards"] is not None:
                counts = Counter(self._card(card) for card in zone["cards"][:most])
                names = [name if n == 1 else f"{name} ×{n}" for name, n in counts.items()]
                if rest := zone["size"] - counts.total():
                    names.append(words("more", count=rest))
                value = words.listed(names)
            yield words(
                "pair", name=words.text(self._table["zones"][key]["name"], key), value=value
            )

    def _card(self, card: Attributes) -> str:
        name = self.words.name("card", card["card"])
        marks = self.words.listed(list(self.attributes("card", card)))
        return self.words("aside", it=name, note=marks) if marks else name

    def cards_in_sight(self, view: View) -> list[str]:
        """The texts of the designs that are on offer, with a player, or alone in a shared zone."""
        offered = view["choice"]["choices"] if view["choice"] else {}
        keys = [word for key in offered for word in key.split()]
        for owner, zones in view["zones"].items():
            for zone in zones.values():
                if zone["cards"] and (owner != "shared" or zone["size"] == 1):
                    keys += [str(card["card"]) for card in zone["cards"]]
        for values in view["state"]["player"].values():
            for name, value in values.items():
                spec = self._table["attributes"][f"player.{name}"]
                if spec["per"] == "status" or (spec["type"] == "card" and not spec["per"]):
                    keys += list(value) if isinstance(value, dict) else [str(value)]
        designs = dict.fromkeys(self._design_of[key] for key in keys if key in self._design_of)
        return self._texts(designs) or [self.words("no_cards")]

    def cards_named(self, name: str) -> list[str]:
        """By any part of the name, in any language, or of the id."""
        designs = [
            key
            for key, design in self._table["designs"].items()
            if any(name.lower() in each.lower() for each in [key, *(design["name"] or {}).values()])
        ]
        return self._texts(designs) or [self.words("no_such_card", name=name)]

    def _texts(self, designs: Iterable[str]) -> list[str]:
        words, lines = self.words, []
        for key in designs:
            lines.append(words("aside", it=words.design(key), note=words.family(key)))
            lines += [f"    {text}" for text in words.design_text(key)]
        return lines

    def sites(self) -> list[str]:
        words, types = self.words, self._table["types"]
        lines = [
            words("pair", name=words.text(kind["name"]), value=words.text(kind["text"]))
            for kind in types["site_kind"]
            if kind["text"]
        ]
        for site in types["site"]:
            name = words(
                "aside", it=words.text(site["name"]), note=words.name("site_kind", site["kind"])
            )
            lines.append(f"{name} → {words.name('site list', site['links'])}")
        return lines or [words("no_map")]

    def ending(self, outcome: Outcome | None) -> list[str]:
        words = self.words
        if outcome is None:
            return [words("unfinished")]
        winners = words.listed([words.seat(seat) for seat in outcome.winners])
        result = words("winners", winners=winners) if winners else words("no_winner")
        lines = [words("over", ending=words.ending(outcome.ending))]
        lines += [result] if winners or not outcome.payoffs else []
        paid = [f"{words.seat(seat)} {each:+}" for seat, each in enumerate(outcome.payoffs, 1)]
        return lines + ([words("payoffs", payoffs=words.listed(paid))] if paid else [])


def _joined(parts: Iterable[str]) -> list[str]:
    line = " · ".join(parts)
    return [line] if line else []
