"""Decides where in a game's own files a layout's value is to be written."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from toolchain.render.faults import DrawError
from toolchain.render.layout.library import Home, Library, ResolvedLayout, Written
from toolchain.render.layout.parts import Part
from toolchain.render.renderer import DEFAULT_LAYOUT
from toolchain.source.model import Game


class Target(NamedTuple):
    way: Literal["edit", "extend", "copy"]
    """An element of a built-in or base game's layout is changed by extending that layout. One that
    has no id cannot be named from there, so its layout is copied into the game."""
    layout: str
    home: Home
    """The mapping to edit, or else the one that first has the element."""


class _Held(NamedTuple):
    """An element as one layout has it."""

    homes: tuple[Home, ...]
    lineage: frozenset[str]
    """The name of that layout, and of each that it extends."""


class Homes:
    """Knows which of the places where a layout is written are the game's own."""

    def __init__(self, game: Game, library: Library) -> None:
        self._game, self._library = game, library
        self._own = {root.span.file for root in game.own_files}
        self._held: dict[str, dict[Home, set[_Held]]] = {}

    def is_own(self, home: Home) -> bool:
        return home.file in self._own

    def own_layout(self, name: str) -> Home | None:
        entry = self._library.layouts[name][0]
        home = entry and Home(entry.span.file, ("layouts", name), frozenset(entry))
        return home if home and self.is_own(home) else None

    def target(self, part: Part, key: str) -> Target:
        """Where the key is written now if that is the game's own, else the place that overrides."""
        homes = part.written.homes
        last = max((index for index, home in enumerate(homes) if key in home.keys), default=0)
        if home := next(filter(self.is_own, homes[last:]), None):
            return Target("edit", home.layout, home)
        layout = self._library.layout(part.layout)
        ids = [each.values.get("id") for each in _all(layout.elements if layout else ())]
        id = part.written.values.get("id")
        if part.kind == "layout" or (id and ids.count(id) == 1):
            return Target("extend", part.layout, homes[0])
        return Target("copy", homes[last].layout, homes[0])

    def layouts_changed(self, part: Part, key: str) -> set[str]:
        """Of the layouts that designs have, those that would show a change to the part's key."""
        target, first = self.target(part, key), part.written.homes[0]
        return {
            name
            for name in self._designs
            if any(_takes(held, target, key) for held in self._holdings(name).get(first, ()))
        }

    def designs_with(self, layouts: Iterable[str]) -> set[str]:
        return {id for name in layouts for id in self._designs[name]}

    @cached_property
    def _designs(self) -> dict[str, set[str]]:
        """By the layouts of their fronts and backs."""
        designs: dict[str, set[str]] = {}
        for design in self._game.designs.values():
            for variant in design.variants:
                for name in filter(None, (variant.layout or DEFAULT_LAYOUT, variant.back)):
                    designs.setdefault(name, set()).add(design.id)
        return designs

    def _holdings(self, name: str) -> dict[Home, set[_Held]]:
        """The layout, its elements and those of the layouts that it uses, by their first homes."""
        if name in self._held:
            return self._held[name]
        held = self._held[name] = {}
        try:
            layout = self._library.layout(name)
        except DrawError:
            layout = None
        if layout is None:
            return held
        lineage = frozenset(home.layout for home in layout.own.homes)
        for element in (layout.own, *_all(layout.elements)):
            if element.values.get("when") is False:
                continue
            held.setdefault(element.homes[0], set()).add(_Held(element.homes, lineage))
            if "use" in element.values:
                for home, inner in list(self._holdings(element.values["use"]).items()):
                    held.setdefault(home, set()).update(inner)
        return held


def _takes(held: _Held, target: Target, key: str) -> bool:
    homes = held.homes
    if target.way != "edit":
        return target.layout in held.lineage
    if target.home not in homes:
        return False
    return not any(key in home.keys for home in homes[homes.index(target.home) + 1 :])


def written_out(layout: ResolvedLayout) -> dict[str, object]:
    """The layout as one entry that extends nothing."""
    inherited = ("extends", "vars", "elements")
    own = {key: value for key, value in layout.own.values.items() if key not in inherited}
    variables = {"vars": layout.variables.values} if layout.variables.values else {}
    return {**own, **variables, "elements": list(map(_element, layout.elements))}


def _element(element: Written) -> dict[str, object]:
    entry = {key: value for key, value in element.values.items() if key != "before"}
    if "group" in entry:
        entry["group"] = list(map(_element, element.children))
    return entry


def _all(elements: Iterable[Written]) -> Iterator[Written]:
    for element in elements:
        yield element
        yield from _all(element.children)
