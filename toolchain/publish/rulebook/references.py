"""What `{…}` means in a rulebook. It takes the expressions of layouts."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from toolchain.diagnostics import closest, suggest
from toolchain.messages import Message
from toolchain.placeholders import substitute
from toolchain.publish.rulebook.model import Inline, Run, marked
from toolchain.records import record
from toolchain.render.faults import DrawError
from toolchain.render.layout.design_values import DesignValues, Reference, section_entries
from toolchain.render.layout.expressions import NamedValue, parse_expression
from toolchain.source.model import Design, Game, Text
from toolchain.source.text.file_icons import FileIcons
from toolchain.source.text.languages import as_typed
from toolchain.source.yaml.tree import YamlMap

_FAMILIES = {
    "deck": Message("deck"),
    "kind": Message("kind"),
    "type": Message("type"),
    "tag": Message("tag"),
    "site": Message("site"),
    "site_kind": Message("site kind"),
    "ending": Message("ending"),
    "option": Message("option"),
    "zone": Message("zone"),
    "piece": Message("piece"),
}
"""The names that have members after a dot, as in `deck.heroes`, and what a fault calls one."""


class AlreadyReportedError(Exception):
    """Raised for something that is missing because of a fault that is reported elsewhere."""


@record
class DesignGroup(NamedValue):
    """A deck, type, kind or tag."""

    designs: tuple[Design, ...] = ()


def anchor_of(design: Design) -> str:
    return f"card.{design.id}"


def unknown(what: Message, name: str, known: Iterable[str]) -> DrawError:
    message = Message('no {what} is called "{name}"', what=what, name=name)
    return DrawError("unknown-reference", message, suggest(name, known))


def _family(what: Message, members: Mapping[str, object]) -> Reference:
    def look_up(name: str) -> object:
        if name not in members:
            raise unknown(what, name, members)
        return members[name]

    return Reference(None, "", look_up=look_up)


class References:
    def __init__(self, game: Game, lang: str, words: Mapping[str, str], icons: FileIcons) -> None:
        self.game, self.lang, self._words, self._icons = game, lang, words, icons
        self._values = DesignValues(game, lang, False)
        self._names = self._numbers() | self._families()

    def evaluate(self, source: str, local: Mapping[str, object] = {}) -> object:
        expression = parse_expression(source)
        scope = {n: local[n] if n in local else self._named(n) for n in sorted(expression.names)}
        value = expression.evaluate(scope)
        if value is None or (isinstance(value, NamedValue) and value.value is None):
            has_parts = value is not None
            fix = (
                Message("name one of its parts after a dot")
                if has_parts
                else Message("give it one")
            )
            raise DrawError(
                "unknown-reference", Message('"{source}" has no value', source=source), fix
            )
        return value

    def runs(self, source: str, local: Mapping[str, object] = {}) -> Inline:
        value = self.evaluate(source, local)
        if design := self.design_of(value):
            return self.mention(design)
        return self.marked(self._shown(value))

    def marked(self, markup: str, bold: bool = False) -> Inline:
        """Card text as runs, with the game's icon files."""
        return marked(self._icons.flagged(markup), bold)

    def mention(self, design: Design) -> Inline:
        frame = self._words["status" if design.kind == "status" else "design"]
        name = frame.replace("{}", self.name_of(design))
        return tuple(run._replace(link=f"#{anchor_of(design)}") for run in self.marked(name))

    def fill(self, markup: str, local: Mapping[str, object] = {}) -> str:
        """Card text with its references replaced."""
        return substitute(
            markup, lambda source: self._shown(self.evaluate(source, local)) if source else None
        )

    def name_of(self, design: Design) -> str:
        return design.name[self.lang] if design.name else design.id

    def design_of(self, value: object) -> Design | None:
        id = value.value if isinstance(value, Reference) else None
        return self.game.designs.get(id) if isinstance(id, str) else None

    def design(self, id: str) -> Design:
        if id in self.game.faulty_ids:
            raise AlreadyReportedError
        if id not in self.game.designs:
            raise unknown(Message("design"), id, self.game.designs)
        return self.game.designs[id]

    def designs(self, names: Sequence[str]) -> list[Design]:
        """The designs with these ids, and those in the named decks, types, kinds and tags."""
        chosen: dict[str, Design] = {}
        for name in names:
            value = self.evaluate(name) if "." in name else None
            if isinstance(value, DesignGroup):
                chosen |= {design.id: design for design in value.designs}
            else:
                design = self.design_of(value) or self.design(name)
                chosen[design.id] = design
        return list(chosen.values())

    def card(self, design: Design) -> Reference:
        """The design with the parts that its layout can name. `copies` counts every variant."""
        printed = self._values.design(design.id)
        return Reference(
            design.id,
            printed.shown,
            look_up=lambda name: design.copies if name == "copies" else printed.part(name),
        )

    def _named(self, name: str) -> object:
        if name in self._names:
            return self._names[name]
        if name in self.game.designs or name in self.game.faulty_ids:
            return self.card(self.design(name))
        known = {*self._names, *self.game.designs}
        error = unknown(Message("number or design"), name, known)
        if closest(name, sorted(known)):
            raise error
        fix = Message("{hint} (write {{{{ for a brace)", hint=error.help)
        raise DrawError(error.code, error.message, fix)

    def _shown(self, value: object) -> str:
        if isinstance(value, bool):
            return self._words["yes" if value else "no"]
        if isinstance(value, tuple):
            return self._words["comma"].join(map(self._shown, value))
        return as_typed(value)

    def _numbers(self) -> dict[str, object]:
        numbers = section_entries(self.game, "numbers")
        for key, part in (("terms", "is"), ("options", "default")):
            for name, entry in section_entries(self.game, key).items():
                if isinstance(entry, dict) and isinstance(entry.get(part), int):
                    numbers[name] = entry[part]
        return numbers

    def _families(self) -> dict[str, NamedValue]:
        game = self.game
        sites = game.map.sites if game.map else {}
        site_kinds = {
            id: self._entity(
                id, kind.name, text=kind.text, count=sum(s.kind == id for s in sites.values())
            )
            for id, kind in (game.map.kinds if game.map else {}).items()
        }
        tags = {tag: None for design in game.designs.values() for tag in design.tags}
        reminders = {
            id: {"reminder": self._in_language(type.reminder)} for id, type in game.types.items()
        }
        families: dict[str, Mapping[str, object]] = {
            "deck": self._selections(game.decks, lambda d: [d.deck]),
            "kind": self._selections(
                {i: k.name for i, k in game.kinds.items()}, lambda d: [d.kind]
            ),
            "type": self._selections(
                {i: t.name for i, t in game.types.items()}, lambda d: [d.type], reminders
            ),
            "tag": self._selections(tags, lambda design: design.tags),
            "site": {
                id: self._entity(id, site.name, kind=site_kinds.get(site.kind))
                for id, site in sites.items()
            },
            "site_kind": site_kinds,
            **{key: self._entries(f"{key}s") for key in ("ending", "option", "zone", "piece")},
        }
        named = {name: _family(_FAMILIES[name], each) for name, each in families.items()}
        own = partial(self._entity, game.id, game.name)
        fewest, most = game.players or (None, None)
        cover = {key: game.settings.get(key) for key in ("minutes", "age", "tagline", "credits")}
        return named | {
            "game": own(min_players=fewest, max_players=most, **cover),
            "designs": Reference(None, "", look_up=lambda id: self.card(self.design(id))),
        }

    def _entries(self, key: str) -> dict[str, NamedValue]:
        return {
            id: self._entity(
                id, entry.get("name"), **{k: v for k, v in entry.items() if type(v) is int}
            )
            for id, entry in section_entries(self.game, key).items()
            if isinstance(entry, YamlMap)
        }

    def _selections(
        self,
        names: Mapping[str, Text | None],
        keys: Callable[[Design], Sequence[str | None]],
        parts: Mapping[str, Mapping[str, object]] = {},
    ) -> dict[str, DesignGroup]:
        members: dict[str | None, list[Design]] = {}
        for design in self.game.designs.values():
            for key in keys(design):
                members.setdefault(key, []).append(design)
        selections = {}
        for id, name in names.items():
            designs = tuple(members.get(id, ()))
            counts = {"copies": sum(d.copies for d in designs), "designs": len(designs)}
            entity = self._entity(id, name, **counts, **parts.get(id, {}))
            selections[id] = DesignGroup(entity.value, entity.shown, entity.parts, designs)
        return selections

    def _entity(self, id: str, name: object, /, **parts: object) -> NamedValue:
        """A value that prints as its name, and has these parts too."""
        shown = as_typed(self._in_language(name)) or id
        said = {key: self._in_language(value) for key, value in parts.items()}
        return NamedValue(id, shown, tuple({"name": shown, **said}.items()))

    def _in_language(self, text: object) -> object:
        return text.get(self.lang) if isinstance(text, dict) else text


def styled(runs: Inline, like: Run) -> Inline:
    """Generated runs, in the style of the text around them."""
    return tuple(
        run._replace(
            bold=run.bold or like.bold, italic=run.italic != like.italic, link=like.link or run.link
        )
        for run in runs
    )
