"""What `{…}` means in a rulebook. It takes the expressions of layouts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from toolchain.diagnostics import suggest
from toolchain.placeholders import substitute
from toolchain.publish.rulebook.model import Inline, Run, marked
from toolchain.render.faults import DrawError
from toolchain.render.layout.design_values import Facts, Reference
from toolchain.render.layout.expressions import NamedValue, parse_expression
from toolchain.source.model import Design, Game, Text
from toolchain.source.text import as_typed
from toolchain.source.tree import YamlMap


class AlreadyReportedError(Exception):
    """Names something that is missing because of a fault elsewhere."""


@dataclass(frozen=True)
class Selection(NamedValue):
    """A deck, type, kind or tag."""

    designs: tuple[Design, ...] = ()


def anchor_of(design: Design) -> str:
    return f"card.{design.id}"


def unknown(what: str, name: str, known: Any) -> DrawError:
    return DrawError("unknown-reference", f'no {what} is called "{name}"', suggest(name, known))


def _family(what: str, members: Mapping[str, Any]) -> Reference:
    def look_up(name: str) -> Any:
        if name not in members:
            raise unknown(what, name, members)
        return members[name]

    return Reference(None, "", look_up=look_up)


def section_entries(game: Game, key: str) -> dict[str, Any]:
    """Read from the YAML, so that a game needs no `flow` for its numbers to be quoted."""
    sections = (root[key] for root in game.sections(key) if isinstance(root[key], dict))
    return {name: entry for section in sections for name, entry in section.items()}


class References:
    def __init__(self, game: Game, lang: str, words: Mapping[str, str]) -> None:
        self.game, self.lang, self._words = game, lang, words
        self._facts = Facts(game, lang, False)
        self._names = self._numbers() | self._families()

    def evaluate(self, source: str, local: Mapping[str, Any] = {}) -> Any:
        expression = parse_expression(source)
        scope = {n: local[n] if n in local else self._named(n) for n in sorted(expression.names)}
        value = expression.evaluate(scope)
        if value is None or (isinstance(value, NamedValue) and value.value is None):
            fix = "name one of its parts after a dot" if value is not None else "give it one"
            raise DrawError("unknown-reference", f'"{source}" has no value', fix)
        return value

    def runs(self, source: str, local: Mapping[str, Any] = {}) -> Inline:
        value = self.evaluate(source, local)
        if design := self.design_of(value):
            return self.mention(design)
        return marked(self._shown(value))

    def mention(self, design: Design) -> Inline:
        frame = self._words["status" if design.kind == "status" else "design"]
        name = frame.replace("{}", self.name_of(design))
        return tuple(run._replace(link=f"#{anchor_of(design)}") for run in marked(name))

    def fill(self, markup: str, local: Mapping[str, Any] = {}) -> str:
        """Card text with its references replaced."""
        return substitute(
            markup, lambda source: self._shown(self.evaluate(source, local)) if source else None
        )

    def name_of(self, design: Design) -> str:
        return design.name[self.lang] if design.name else design.id

    def design_of(self, value: Any) -> Design | None:
        return self.game.designs.get(value.value) if isinstance(value, Reference) else None

    def design(self, id: str) -> Design:
        if id in self.game.faulty_ids:
            raise AlreadyReportedError
        if id not in self.game.designs:
            raise unknown("design", id, self.game.designs)
        return self.game.designs[id]

    def designs(self, names: Sequence[str]) -> list[Design]:
        """Those that are named, or that are in a deck, type, kind or tag that is."""
        chosen: dict[str, Design] = {}
        for name in names:
            value = self.evaluate(name) if "." in name else None
            if isinstance(value, Selection):
                chosen |= {design.id: design for design in value.designs}
            else:
                design = self.design_of(value) or self.design(name)
                chosen[design.id] = design
        return list(chosen.values())

    def card(self, design: Design) -> Reference:
        """It has the names that the design's layout has, and `copies` counts every variant."""
        printed = self._facts.look_up(design, design.variants[0], False, "designs").part(design.id)
        return Reference(
            design.id,
            printed.shown,
            look_up=lambda name: design.copies if name == "copies" else printed.part(name),
        )

    def _named(self, name: str) -> Any:
        if name in self._names:
            return self._names[name]
        if name in self.game.designs or name in self.game.faulty_ids:
            return self.card(self.design(name))
        error = unknown("number or design", name, {*self._names, *self.game.designs})
        if error.help.startswith("did"):
            raise error
        raise DrawError(error.code, error.message, f"{error.help} (write {{{{ for a brace)")

    def _shown(self, value: Any) -> str:
        if isinstance(value, bool):
            return self._words["yes" if value else "no"]
        if isinstance(value, tuple):
            return self._words["comma"].join(map(self._shown, value))
        return as_typed(value)

    def _numbers(self) -> dict[str, Any]:
        numbers = section_entries(self.game, "numbers")
        for key, part in (("terms", "is"), ("options", "default")):
            for name, entry in section_entries(self.game, key).items():
                if isinstance(entry, dict) and isinstance(entry.get(part), int):
                    numbers[name] = entry[part]
        return numbers

    def _families(self) -> dict[str, Reference]:
        game = self.game
        sites = game.map.sites if game.map else {}
        site_kinds = {
            id: self._thing(
                id, kind.name, text=kind.text, count=sum(s.kind == id for s in sites.values())
            )
            for id, kind in (game.map.kinds if game.map else {}).items()
        }
        tags = {tag: None for design in game.designs.values() for tag in design.tags}
        reminders = {id: {"reminder": self._say(type.reminder)} for id, type in game.types.items()}
        families: dict[str, Mapping[str, Any]] = {
            "deck": self._selections(game.decks, lambda d: [d.deck]),
            "kind": self._selections(
                {i: k.name for i, k in game.kinds.items()}, lambda d: [d.kind]
            ),
            "type": self._selections(
                {i: t.name for i, t in game.types.items()}, lambda d: [d.type], reminders
            ),
            "tag": self._selections(tags, lambda design: design.tags),
            "site": {
                id: self._thing(id, site.name, kind=site_kinds.get(site.kind))
                for id, site in sites.items()
            },
            "site_kind": site_kinds,
            **{key: self._entries(f"{key}s") for key in ("ending", "option", "zone", "piece")},
        }
        named = {name: _family(name.replace("_", " "), each) for name, each in families.items()}
        own = partial(self._thing, game.id, game.name)
        fewest, most = game.players or (None, None)
        cover = {key: game.settings.get(key) for key in ("minutes", "age", "tagline", "credits")}
        return named | {
            "game": own(min_players=fewest, max_players=most, **cover),
            "designs": Reference(None, "", look_up=lambda id: self.card(self.design(id))),
        }

    def _entries(self, key: str) -> dict[str, NamedValue]:
        return {
            id: self._thing(
                id, entry.get("name"), **{k: v for k, v in entry.items() if type(v) is int}
            )
            for id, entry in section_entries(self.game, key).items()
            if isinstance(entry, YamlMap)
        }

    def _selections(
        self,
        names: Mapping[str, Text | None],
        keys: Callable[[Design], Sequence[str | None]],
        parts: Mapping[str, Mapping[str, Any]] = {},
    ) -> dict[str, Selection]:
        members: dict[str | None, list[Design]] = {}
        for design in self.game.designs.values():
            for key in keys(design):
                members.setdefault(key, []).append(design)
        selections = {}
        for id, name in names.items():
            designs = tuple(members.get(id, ()))
            counts = {"copies": sum(d.copies for d in designs), "designs": len(designs)}
            thing = self._thing(id, name, **counts, **parts.get(id, {}))
            selections[id] = Selection(thing.value, thing.shown, thing.parts, designs)
        return selections

    def _thing(self, id: str, name: Any, /, **parts: Any) -> Any:
        shown = as_typed(self._say(name)) or id
        said = {key: self._say(value) for key, value in parts.items()}
        return NamedValue(id, shown, tuple({"name": shown, **said}.items()))

    def _say(self, text: Any) -> Any:
        return text.get(self.lang) if isinstance(text, dict) else text


def styled(runs: Inline, like: Run) -> Inline:
    """Generated runs, in the style of the text around them."""
    return tuple(
        run._replace(
            bold=run.bold or like.bold, italic=run.italic != like.italic, link=like.link or run.link
        )
        for run in runs
    )
