"""Lists a face's elements with their places and words, for the studio to pick from and search.

Drawing skips whatever an element remembers, so this walks the layout again, and draws nothing.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from toolchain.render.faults import DrawError
from toolchain.render.geometry import IDENTITY, Box, Matrix
from toolchain.render.layout.compiler import CompiledLayout
from toolchain.render.layout.context import Area
from toolchain.render.layout.drawing.placement import box_in, own_turn, parent_of, place
from toolchain.render.layout.drawing.shapes import element_path
from toolchain.render.layout.elements import Element, GroupElement, TextElement
from toolchain.render.layout.library import Written
from toolchain.render.layout.settings import Scope, Settings

PATH_KINDS = ("polygon", "line", "path")
_POINT = re.compile(r"(-?[\d.]+) (-?[\d.]+) ")


class Words(NamedTuple):
    """One paragraph, in markup."""

    label: str
    text: str


class Part(NamedTuple):
    """One element on one face, or one repeat of it. The face itself is of the kind `layout`."""

    path: tuple[int, ...]
    """The element's index in the layout, then in each group on the way to it."""
    turn: tuple[int, ...]
    """Which repeat it is, of each of those elements."""
    kind: str
    layout: str
    """The innermost layout that it is in: the face's, or one that the face uses."""
    written: Written
    settings: Settings
    scope: Scope
    area: Area
    """What it is placed in, whose box is an edge's strip if it has an `edge`."""
    matrix: Matrix
    """From the space of `area` to the card's."""
    words: tuple[Words, ...] = ()
    paragraphs: Sequence[Settings] = ()
    """The keys of each paragraph of a text, whether or not this card shows it."""

    @property
    def box(self) -> Box:
        """Before it bleeds or is turned."""
        return box_in(self.settings, self.scope, self.area.box)

    @property
    def own_turn(self) -> Matrix:
        return own_turn(self.settings, self.scope)

    @property
    def extent(self) -> Box:
        """Its box, or that of its points if it is a path, since those need not fill its box."""
        if self.kind not in PATH_KINDS:
            return self.box
        ops = element_path(self.kind, self.settings, self.scope, self.area._replace(box=self.box))
        points = [(float(x), float(y)) for x, y in _POINT.findall(ops)]
        return Box.around(points) if points else self.box


def face_parts(
    layout: CompiledLayout, name: str, scope: Scope, area: Area, only_text: bool = False
) -> Iterator[Part]:
    """The face, and then each element that it shows. A group comes before what is in it."""
    root = layout.root
    face = Part((), (), "layout", name, root.written, layout.background, scope, area, IDENTITY)
    yield face
    yield from _inside(root, face, only_text)


def _inside(group: GroupElement, around: Part, only_text: bool) -> Iterator[Part]:
    """`around` has the layout, the names, the area and the transform of the group's inside."""
    for index, element in enumerate(group.children):
        if only_text and not _has_text(element):
            continue
        with suppress(DrawError):  # Drawing reports it.
            times = _repeats(element, around)
            area = around.area._replace(repeats=around.area.repeats * len(times))
            for turn, (scope, matrix) in enumerate(times):
                each = around._replace(
                    path=(*around.path, index),
                    turn=(*around.turn, turn),
                    scope=scope,
                    area=area,
                    matrix=matrix,
                )
                yield from _once(element, each, only_text)


def _has_text(element: Element) -> bool:
    if isinstance(element, GroupElement):
        return "lang" in element.names  # Every text depends on the language.
    return isinstance(element, TextElement)


def _repeats(element: Element, around: Part) -> list[tuple[Scope, Matrix]]:
    if "repeat" not in element.settings:
        return [(around.scope, around.matrix)]
    times = element.times(around.scope, around.area)
    return [(around.scope.child(names), matrix.then(around.matrix)) for names, matrix in times]


def _once(element: Element, at: Part, only_text: bool) -> Iterator[Part]:
    settings, scope = element.settings, at.scope
    if "when" in settings and not settings.flag("when", scope):
        return
    parent, to_parent = parent_of(settings, scope, at.area)
    part = at._replace(
        kind=element.kind,
        written=element.written,
        settings=settings,
        area=at.area._replace(box=parent),
        matrix=to_parent.then(at.matrix),
    )
    if isinstance(element, GroupElement):
        area, matrix = place(settings, scope, at.area)
        inside = at._replace(
            layout=element.written.values.get("use", at.layout),
            scope=element.inner_scope(scope),
            area=area,
            matrix=matrix.then(at.matrix),
        )
        if children := list(_inside(element, inside, only_text)):
            yield from (part, *children)
    elif isinstance(element, TextElement):
        if words := tuple(Words(label, text) for _, label, text in element.words(scope)):
            yield part._replace(words=words, paragraphs=element.parts)
    elif element.kind not in ("art", "icon") or settings.flag(element.kind, scope):
        yield part
