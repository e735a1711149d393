"""Gathers the layouts and icons of templates/ and of a game, and resolves `extends`."""

from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import field, replace
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path
from typing import Any, Literal, NamedTuple

from toolchain.diagnostics import Report, Span, suggest
from toolchain.messages import Message
from toolchain.records import record
from toolchain.render.art.icons import IconEntry
from toolchain.render.faults import DrawError
from toolchain.resources import TEMPLATES
from toolchain.source.files.icons import icon_files
from toolchain.source.model import Game
from toolchain.source.text.file_icons import FileIcons
from toolchain.source.yaml.parser import parse_file
from toolchain.source.yaml.schema import validate
from toolchain.source.yaml.tree import YamlMap

SECTIONS = ("layouts", "icons")
_MOST_EXTENDED = 100
Entry = tuple[YamlMap | None, Span]
"""A layout or an icon as written, or None if it fails its schema, and the place of its name."""


class Home(NamedTuple):
    """Where in a file some keys of a layout or an element are written, for editing them."""

    file: Path
    address: tuple[str | int, ...]
    """The keys and indexes that lead to it from the file's root."""
    keys: frozenset[str]

    @property
    def layout(self) -> str:
        return str(self.address[1])


@record
class Written:
    """A layout or an element as it was written, after `extends`. Each key keeps its own place."""

    span: Span
    values: Mapping[str, Any] = field(default_factory=dict)
    spans: Mapping[str, Span] = field(default_factory=dict)
    children: tuple["Written", ...] = ()
    homes: tuple[Home, ...] = ()
    """Where it is first written, and then each place that changes it."""

    @staticmethod
    def of(
        entry: YamlMap, address: tuple[str | int, ...] = (), children_key: str = "group"
    ) -> "Written":
        children = tuple(
            Written.of(child, (*address, children_key, index))
            for index, child in enumerate(entry.get(children_key) or ())
        )
        home = Home(entry.span.file, address, frozenset(entry))
        return Written(entry.span, dict(entry), entry.value_spans, children, (home,))

    def under(self, other: "Written") -> "Written":
        """With the keys of `other` on top."""
        return Written(
            other.span,
            {**self.values, **other.values},
            {**self.spans, **other.spans},
            other.children if "group" in other.values else self.children,
            (*self.homes, *other.homes),
        )


@record
class ResolvedLayout:
    """A layout with everything that it `extends` merged in."""

    own: Written
    variables: Written
    elements: tuple[Written, ...]


@cache
def _templates() -> tuple[YamlMap, ...]:
    report = Report()
    files = sorted(file for section in SECTIONS for file in (TEMPLATES / section).glob("*.yaml"))
    roots = tuple(parse_file(file, report) for file in files)
    report.raise_errors()
    return roots


def _entries(roots: Iterable[YamlMap], section: str) -> dict[str, Entry]:
    return {
        name: (entry, root[section].key_span(name))
        for root in roots
        for name, entry in root.get(section, {}).items()
    }


def _layers(game: Game, section: str, report: Report) -> ChainMap[str, Entry]:
    """A game's entries, over those of each game that it extends."""
    roots = groupby(game.sections(section), lambda root: game.folders.holding(root.span.file))
    return ChainMap(*reversed([_own_entries(each, section, report) for _, each in roots]))


def _own_entries(roots: Iterable[YamlMap], section: str, report: Report) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for root in roots:
        sound = validate(_only(root, section), "layout", report)
        if not isinstance(root[section], dict):
            continue
        for name, (entry, span) in _entries([root], section).items():
            if name in entries:
                first = entries[name][1]
                where = Message(
                    "the other is in {file}, line {line}", file=first.file.name, line=first.line
                )
                message = (
                    Message('two icons are called "{name}"', name=name)
                    if section == "icons"
                    else Message('two layouts are called "{name}"', name=name)
                )
                report.error("repeated-id", message, span, where)
            alone = _only(root[section], name)
            fits = sound or validate(alone, "layout", Report(), section)
            entries[name] = (entry if fits else None, span)
    return entries


def _only(parent: YamlMap, key: str) -> YamlMap:
    alone = YamlMap(parent.span)
    alone.take_key(key, parent)
    return alone


class Library:
    """The layouts and icons that a game can use.

    The game's own replace those of the same name in its base game and in templates/. A layout may
    extend the one that it replaces. An icon that is written out replaces a file of its name.
    """

    def __init__(self, game: Game, report: Report) -> None:
        self.own_layouts = _layers(game, "layouts", report)
        self.own_icons = _layers(game, "icons", report)
        self.icons: dict[str, tuple[IconEntry, Span]] = {**_entries(_templates(), "icons")}
        of_files: set[str] = set()
        for folder in reversed(game.folders.paths):
            of_files.update(files := icon_files(folder))
            self.icons |= {name: (file, Span(file)) for name, file in files.items()}
            for name, (entry, span) in self.own_icons.items():
                if game.folders.holding(span.file) == folder:
                    self.icons[name] = entry, span
        self.file_icons = FileIcons(frozenset(of_files))
        self.layouts = ChainMap(*self.own_layouts.maps, _entries(_templates(), "layouts"))
        self._resolved: dict[str, ResolvedLayout | None] = {}

    def layout(self, name: str) -> ResolvedLayout | None:
        """The named layout, or None if it has a fault that is already reported."""
        if name not in self._resolved:
            self._resolved[name] = self._resolve(name, self.layouts, ())
        return self._resolved[name]

    @cached_property
    def declared_names(self) -> set[str]:
        """Every name that some `vars`, `with` or `as` brings in."""
        names: set[str] = set()
        for entry in self._layouts_and_elements():
            names.update(entry.get("vars", ()), entry.get("with", ()))
            names.add(entry.get("repeat", {}).get("as", ""))
        return names - {""}

    def names_font(self, family: str) -> bool:
        """Whether some text is written to be in that font, even if no card has the text."""
        for entry in self._layouts_and_elements():
            for text in (entry, *entry.get("paragraphs", ())):
                font = text.get("font") if isinstance(text, dict) else None
                if family in (font.values() if isinstance(font, dict) else [font]):
                    return True
        return False

    def _layouts_and_elements(self) -> Iterator[YamlMap]:
        waiting = [entry for layer in self.layouts.maps for entry, _ in layer.values() if entry]
        while waiting:
            yield (entry := waiting.pop())
            waiting += [*entry.get("elements", ()), *entry.get("group", ())]

    def _resolve(
        self, name: str, among: ChainMap[str, Entry], chain: tuple[tuple[str, Span], ...]
    ) -> ResolvedLayout | None:
        """`chain` has the name and place of each layout that extends this one, in turn."""
        if name not in among:
            raise DrawError(
                "unknown-layout",
                Message('no layout is called "{name}"', name=name),
                suggest(name, among),
            )
        entry, span = among[name]
        if entry is None:
            return None
        if (name, span) in chain:
            circle = [each for each, _ in chain[chain.index((name, span)) :]]
            raise cycle_error("extends", circle)
        if len(chain) > _MOST_EXTENDED:
            message = Message(
                '"{name}" extends layouts past the limit of {most} levels',
                name=chain[0][0],
                most=_MOST_EXTENDED,
            )
            raise DrawError(
                "limit", message, Message("extend a layout nearer the start of the chain")
            )
        own = Written.of(entry, ("layouts", name), "elements")
        variables = Written.of(entry["vars"], (), "") if "vars" in entry else Written(own.span)
        base: ResolvedLayout | None = ResolvedLayout(Written(own.span), Written(own.span), ())
        if (parent := entry.get("extends")) is not None:
            try:
                below = _below(name, among)
                shadowed = parent == name and name in below
                base = self._resolve(parent, below if shadowed else among, (*chain, (name, span)))
            except DrawError as error:
                raise error.at(entry.span_of("extends")) from None
        if base is None:
            return None
        elements = base.elements
        for element in own.children:
            elements = _added(elements, element)
        return ResolvedLayout(base.own.under(own), base.variables.under(variables), elements)


def cycle_error(key: Literal["extends", "use"], circle: Sequence[str]) -> DrawError:
    """For layouts of which each names the next under `key`, and the last the first."""
    path = f": {' → '.join([*circle, circle[0]])}" if len(circle) > 1 else ""
    message = (
        Message('the layout "{name}" uses itself{path}', name=circle[0], path=path)
        if key == "use"
        else Message('the layout "{name}" extends itself{path}', name=circle[0], path=path)
    )
    return DrawError("layout-cycle", message)


def _below(name: str, layers: ChainMap[str, Entry]) -> ChainMap[str, Entry]:
    """The layers under the topmost one that has `name`."""
    while name not in layers.maps[0]:
        layers = layers.parents
    return layers.parents


def _added(elements: tuple[Written, ...], new: Written) -> tuple[Written, ...]:
    """`new` changes the element with its id, or goes before the one it names, or goes last."""
    wanted = new.values.get("before", new.values.get("id"))
    known = []

    def visit(among: tuple[Written, ...]) -> tuple[Written, ...]:
        result: list[Written] = []
        for element in among:
            known.append(element.values.get("id"))
            if known[-1] != wanted:
                result.append(replace(element, children=visit(element.children)))
            else:
                result += [new, element] if "before" in new.values else [element.under(new)]
        return tuple(result)

    changed = visit(elements) if wanted else elements
    if wanted in known:
        return changed
    if "before" in new.values:
        help = suggest(str(wanted), filter(None, known))
        raise DrawError(
            "unknown-element",
            Message('no element has the id "{wanted}"', wanted=wanted),
            help,
            new.spans["before"],
        )
    return (*elements, new)
