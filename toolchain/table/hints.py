"""Reads a game's optional `table` section, which says how to arrange it on a screen."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from toolchain.diagnostics import Diagnostic, Report, Span, suggest
from toolchain.engine.schema import RulesTable
from toolchain.messages import Message
from toolchain.render.colors import parse_color
from toolchain.render.faults import DrawError
from toolchain.source.model import Game
from toolchain.source.yaml.tree import YamlList, YamlMap

Names = tuple[str, ...]


@dataclass(frozen=True)
class FaceOff:
    """Two players' cards, shown edge to edge."""

    sides: Names
    card: Names
    edge: Names
    shows: Names


@dataclass(frozen=True)
class Hints:
    """docs/table.md describes each. A name is that of a zone, an attribute or a menu."""

    colors: Mapping[str, str] = field(default_factory=dict)
    seat_colors: Names = ()
    hand: Names = ()
    featured: Names = ()
    piles: Names = ()
    headline: Names = ()
    summary: Names = ()
    details: Names = ()
    playing: Names = ()
    in_turn: Names = ()
    report: Mapping[str, str] | None = None
    face_off: FaceOff | None = None
    component_unless: Mapping[str, str] = field(default_factory=dict)

    @property
    def attributes(self) -> list[str]:
        """Those that the screen needs even if they have no name."""
        duel = self.face_off or FaceOff((), (), (), ())
        return [
            *(f"game.{name}" for name in (*self.headline, *duel.sides)),
            *(f"player.{name}" for name in (*self.playing, *self.summary, *duel.card, *duel.edge)),
            *(f"player.{name}" for name in self.component_unless.values()),
        ]


def read_hints(game: Game, table: RulesTable, report: Report) -> Hints:
    """An expansion's keys replace its base game's. A name that the rules lack is a fault."""
    sections: list[YamlMap] = [root["table"] for root in game.sections("table")]
    holders = {key: section for section in sections for key in section}
    reader = _Reader(game, table, report)

    def names(key: str, known: Collection[str]) -> Names:
        return reader.names(holders.get(key), key, known)

    own_zones, shared = reader.zones(per_player=True), reader.zones(per_player=False)
    of_game, of_player = reader.attributes("game"), reader.attributes("player")
    menus = [hook.removeprefix("action ") for hook in table["hooks"] if hook.startswith("action ")]
    written = {key: section[key] for key, section in holders.items()}
    nowhere = game.settings.span
    colors: YamlMap = written.get("colors", YamlMap(nowhere))
    seats: YamlList = written.get("seat_colors", YamlList(nowhere))
    duel, title = written.get("face_off"), written.get("report", {}).get("name")
    return Hints(
        {key: reader.color(value, colors.span_of(key)) for key, value in colors.items()},
        tuple(reader.color(value, seats.span_of(place)) for place, value in enumerate(seats)),
        names("hand", own_zones),
        names("featured", shared),
        names("piles", shared + own_zones),
        names("headline", of_game),
        names("summary", of_player + own_zones),
        names("details", of_game + of_player + shared + own_zones),
        names("playing", reader.attributes("player", "bool")),
        names("in_turn", menus),
        title and (title if isinstance(title, dict) else {game.languages[0]: str(title)}),
        duel
        and FaceOff(
            reader.names(duel, "sides", reader.attributes("game", "player")),
            reader.names(duel, "card", reader.attributes("player", "card") + own_zones),
            reader.names(duel, "edge", of_player),
            reader.names(duel, "shows", of_player),
        ),
        reader.component_unless(written.get("component_unless", YamlMap(nowhere))),
    )


class _Reader:
    def __init__(self, game: Game, table: RulesTable, report: Report) -> None:
        self._game, self._table, self._report = game, table, report

    def zones(self, per_player: bool) -> list[str]:
        return [id for id, zone in self._table["zones"].items() if zone["per_player"] == per_player]

    def attributes(self, owner: str, type_name: str | None = None) -> list[str]:
        return [
            key.removeprefix(f"{owner}.")
            for key, spec in self._table["attributes"].items()
            if key.startswith(f"{owner}.") and type_name in (None, spec["type"])
        ]

    def names(self, section: YamlMap | None, key: str, known: Collection[str]) -> Names:
        if section is None or (written := section.get(key)) is None:
            return ()
        places = [(written, section.span_of(key))]
        if isinstance(written, YamlList):
            places = [(name, written.span_of(place)) for place, name in enumerate(written)]
        return tuple(name for name, span in places if self._is_known(key, name, span, known))

    def component_unless(self, pairs: YamlMap) -> dict[str, str]:
        cards, flags = self.attributes("player", "card"), self.attributes("player", "bool")
        return {
            card: flag
            for card, flag in pairs.items()
            if self._is_known("component_unless", card, pairs.span_of(card), cards)
            and self._is_known("component_unless", flag, pairs.span_of(card), flags)
        }

    def _is_known(self, key: str, name: str, span: Span, known: Collection[str]) -> bool:
        if name not in known:
            message = Message('"{key}" cannot show "{name}"', key=key, name=name)
            self._report.add(Diagnostic("unknown-name", message, span, suggest(name, known)))
        return name in known

    def color(self, written: object, span: Span) -> str:
        try:
            color = parse_color(written, self._game.palette)
        except DrawError as error:
            self._report.add(error.at(span).diagnostic(Message("in the table")))
            color = None
        return "#" + bytes(round(part * 255) for part in color or (0, 0, 0)).hex()
