"""Compiles a written layout into elements, for one language."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from toolchain.diagnostics import Report, Span, suggest
from toolchain.render.faults import DrawError
from toolchain.render.geometry import HEIGHT_OF_TRIANGLE, Box, Outline
from toolchain.render.layout.context import Context
from toolchain.render.layout.elements import (
    ArtElement,
    Element,
    GroupElement,
    IconElement,
    TextElement,
)
from toolchain.render.layout.expressions import Expression
from toolchain.render.layout.library import Layout, Library, Written, cycle_error
from toolchain.render.layout.placement import MAX_DRAWN
from toolchain.render.layout.settings import Settings, compile_value, condition
from toolchain.render.units import length, number, several
from toolchain.source.tree import YamlMap

SIZES = {
    "poker": (63.0, 88.0),
    "bridge": (57.0, 88.0),
    "mini": (44.0, 63.0),
    "tarot": (70.0, 120.0),
    "square": (63.0, 63.0),
}
PLACING = (
    *("id", "before", "when", "repeat", "edge", "depth", "box", "at", "size", "inset", "bleed"),
    *("rotate", "flip", "clip", "radius", "opacity", "keep_ink"),
)
_PAINT = ("fill", "stroke", "line_width", "dash", "cap", "join", "even_odd")
_TEXT = (
    *("font", "font_size", "min_font_size", "bold", "weight", "italic", "spacing", "color"),
    *("align", "valign", "line_height", "wrap", "vertical", "flow", "margin", "label_color"),
)
KEYS = {
    "shape": (*_PAINT, "points", "inner"),
    "polygon": (*_PAINT, "view"),
    "line": (*_PAINT, "view"),
    "path": (*_PAINT, "view"),
    "icon": ("color", "second"),
    "art": ("fit",),
    "text": (*_TEXT, "label"),
    "paragraphs": (*_TEXT, "gap"),
    "group": ("with",),
    "use": ("with",),
}
"""What each kind of element takes, besides `PLACING`."""
_NOT_VALUES = ("id", "before", "group", "use", "paragraphs")
_DEEPEST = 32


@dataclass(frozen=True)
class CompiledLayout:
    outline: Outline | None
    """None if it gives no size: as a back it then takes its front's."""
    background: Settings
    root: GroupElement
    span: Span


class LayoutCompiler:
    def __init__(
        self, library: Library, context: Context, names: Collection[str], report: Report
    ) -> None:
        self.library, self.context, self.names, self.report = library, context, names, report
        self._compiled: dict[str, CompiledLayout | None] = {}
        self._outlines: dict[str, Outline | None] = {}
        self._open: list[str] = []

    def layout(self, name: str) -> CompiledLayout | None:
        """None after reporting a fault in it. Raises `DrawError` if there is no such layout."""
        if name in self._open:
            raise cycle_error("uses", self._open[self._open.index(name) :])
        if len(self._open) > _DEEPEST:
            message = f'"{self._open[0]}" uses layouts past the limit of {_DEEPEST} levels'
            raise DrawError("limit", message, "use them side by side, and not within one another")
        if name not in self._compiled:
            self._open.append(name)
            try:
                written = self.library.layout(name)
                self._compiled[name] = self._layout(written) if written else None
            except DrawError as error:
                if error.span is None:
                    raise
                self.report.add(error.diagnostic())
                self._compiled[name] = None
            finally:
                self._open.pop()
        return self._compiled[name]

    def outline(self, name: str) -> Outline | None:
        """Its shape and size alone. None if it gives none, or has a fault that `layout` reports."""
        if name not in self._outlines:
            try:
                written = self.library.layout(name)
                self._outlines[name] = _outline(written.own) if written else None
            except DrawError:
                self._outlines[name] = None
        return self._outlines[name]

    def _layout(self, layout: Layout) -> CompiledLayout:
        span, variables = layout.own.span, self._settings(layout.variables, plain=True)
        children = self._elements(layout.elements)
        root = GroupElement("group", Settings({}, {}), span, self.context, children, variables)
        if root.weight > MAX_DRAWN:
            raise DrawError(
                "too-many-elements", f"a face may have {MAX_DRAWN:,} elements", span=span
            )
        background = self._settings(layout.own, only=("background", "keep_ink"))
        return CompiledLayout(_outline(layout.own), background, root, span)

    def _elements(self, written: tuple[Written, ...]) -> list[Element]:
        elements = []
        for entry in written:
            try:
                elements.append(self._element(entry))
            except DrawError as error:
                self.report.add(error.at(entry.span).diagnostic())
        return elements

    def _element(self, entry: Written) -> Element:
        kind = _kind(entry)
        arguments = (kind, self._settings(entry), entry.span, self.context)
        if kind == "text":
            return TextElement(*arguments, [self._settings(entry, only=("text", "label"))])
        if kind == "paragraphs":
            listed = entry.values[kind]
            parts = [
                Written.of(part)
                if isinstance(part, YamlMap)
                else Written(entry.span, {"text": part}, {"text": listed.span_of(index)})
                for index, part in enumerate(listed)
            ]
            return TextElement(*arguments, [self._settings(part) for part in parts])
        if kind == "group":
            return GroupElement(*arguments, self._elements(entry.children), Settings({}, {}))
        if kind == "use":
            try:
                used = self.layout(entry.values[kind])
            except DrawError as error:
                raise error.at(entry.spans[kind]) from None
            if used is None:
                return GroupElement(*arguments, [], Settings({}, {}))
            return GroupElement(*arguments, used.root.children, used.root.variables)
        return {"icon": IconElement, "art": ArtElement}.get(kind, Element)(*arguments)

    def _settings(
        self, entry: Written, only: Collection[str] = (), plain: bool = False
    ) -> Settings:
        values = {}
        for key, written in entry.values.items():
            if (key in only or not only) and (plain or key not in _NOT_VALUES):
                try:
                    values[key] = self._value("" if plain else key, written)
                except DrawError as error:
                    raise error.at(entry.spans[key]) from None
        return Settings(values, entry.spans)

    def _value(self, key: str, written: Any) -> Expression:
        lang = self.context.lang
        if key == "when":
            value = condition(written)
        else:
            value = compile_value(
                written, lang, key == "text", names_keys=key in ("with", "repeat")
            )
        for name in sorted(value.names):
            if name not in self.names:
                raise DrawError(
                    "unknown-name", f'nothing is called "{name}"', suggest(name, self.names)
                )
        return value


def _kind(entry: Written) -> str:
    kinds = [key for key in entry.values if key in KEYS]
    if len(kinds) != 1:
        found = (
            f"this has {' and '.join(kinds)}"
            if kinds
            else "to change an inherited one, give its id"
        )
        raise DrawError("bad-element", f"an element needs one of: {', '.join(KEYS)}", found)
    allowed = (kinds[0], *PLACING, *KEYS[kinds[0]])
    for key in entry.values:
        if key not in allowed:
            help = suggest(key, KEYS[kinds[0]])
            raise DrawError(
                "unknown-field", f'a {kinds[0]} element has no "{key}"', help, entry.spans[key]
            )
    return kinds[0]


def _outline(layout: Written) -> Outline | None:
    shape, size = layout.values.get("shape", "rectangle"), layout.values.get("size")
    if size is None and shape == "rectangle":
        return None
    try:
        if isinstance(size, str) and size[:1].isalpha() and size not in SIZES:
            raise DrawError("bad-value", f'no size is called "{size}"', suggest(size, SIZES))
        if shape != "rectangle" and (size is None or isinstance(size, list) or size in SIZES):
            raise DrawError(
                "bad-value", f"a {shape} needs one length as its size", "write size: 60"
            )
        sides = tuple(size) if isinstance(size, list) else SIZES.get(str(size), size)
        width, height = (number(length(side), 5, 2000) for side in several(sides, 2))
    except DrawError as error:
        raise error.at(layout.spans.get("size", layout.span)) from None
    if shape in ("triangle", "hexagon"):
        height *= HEIGHT_OF_TRIANGLE
    if layout.values.get("landscape"):
        width, height = (height, width) if shape == "rectangle" else (width, height)
    return Outline(shape, Box(0, 0, width, height))
