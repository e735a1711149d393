"""Decides where in a game's own files a layout's value is to be written."""

from collections.abc import Collection, Iterable, Iterator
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


class Homes:
    def __init__(self, game: Game, library: Library) -> None:
        self._game, self._library = game, library
        self._own = {root.span.file for root in game.own_files}
        self._reached: dict[str, set[str]] = {}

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

    def designs_with(self, layouts: Collection[str]) -> set[str]:
        """The ids of the designs with a face that is, extends or uses one of the layouts."""
        return {
            design.id
            for design in self._game.designs.values()
            for variant in design.variants
            for name in (variant.layout or DEFAULT_LAYOUT, variant.back)
            if name and not self._reach(name).isdisjoint(layouts)
        }

    def _reach(self, name: str) -> set[str]:
        if name not in self._reached:
            reached = self._reached[name] = {name}
            try:
                layout = self._library.layout(name)
            except DrawError:
                layout = None
            if layout:
                reached.update(home.layout for home in layout.own.homes)
                for element in _all(layout.elements):
                    if "use" in element.values:
                        reached |= self._reach(element.values["use"])
        return self._reached[name]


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
