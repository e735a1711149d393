"""Compiles a written layout into elements, for one language."""

from collections.abc import Collection

from toolchain.diagnostics import Report, Span, suggest
from toolchain.messages import Message
from toolchain.records import record
from toolchain.render.faults import DrawError, reporting
from toolchain.render.geometry import HEIGHT_OF_TRIANGLE, Box, Outline
from toolchain.render.layout.context import Context
from toolchain.render.layout.drawing.placement import MAX_DRAWN
from toolchain.render.layout.elements import (
    Common,
    Element,
    GroupElement,
    PlainElement,
    TextElement,
)
from toolchain.render.layout.expressions import Expression
from toolchain.render.layout.kinds import KINDS, PLACING
from toolchain.render.layout.library import Library, ResolvedLayout, Written, cycle_error
from toolchain.render.layout.settings import NO_KEYS, Settings, compile_value, condition
from toolchain.render.layout.variables import SharedVariables
from toolchain.render.units import length, number, several
from toolchain.source.yaml.tree import YamlMap

SIZES = {
    "poker": (63.0, 88.0),
    "bridge": (57.0, 88.0),
    "mini": (44.0, 63.0),
    "tarot": (70.0, 120.0),
    "square": (63.0, 63.0),
}
_NOT_VALUES = ("id", "before", "group", "use", "paragraphs")
_DEEPEST = 32


@record
class CompiledLayout:
    outline: Outline | None
    """None if it gives no size: as a back it then takes its front's."""
    background: Settings
    root: GroupElement
    shared: SharedVariables
    span: Span


class LayoutCompiler:
    def __init__(
        self, library: Library, context: Context, names: Collection[str], report: Report
    ) -> None:
        self.library, self.context, self.names, self.report = library, context, names, report
        self._compiled: dict[str, CompiledLayout | None] = {}
        self._outlines: dict[str, Outline | None] = {}
        self._open: list[str] = []
        self.used_names: set[str] = set()
        """The names that the layouts compiled so far read."""

    def layout(self, name: str) -> CompiledLayout | None:
        """The layout, or None once its fault is reported. Raises `DrawError` if there is none."""
        if name in self._open:
            raise cycle_error("use", self._open[self._open.index(name) :])
        if len(self._open) > _DEEPEST:
            message = Message(
                '"{name}" uses layouts past the limit of {most} levels',
                name=self._open[0],
                most=_DEEPEST,
            )
            raise DrawError(
                "limit", message, Message("use them side by side, and not within one another")
            )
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

    def _layout(self, layout: ResolvedLayout) -> CompiledLayout:
        span, variables = layout.own.span, self._settings(layout.variables, plain=True)
        children = self._elements(layout.elements)
        root = GroupElement(Common("group", NO_KEYS, layout.own, self.context), children, variables)
        if root.weight > MAX_DRAWN:
            raise DrawError(
                "too-many-elements",
                Message("a face may have {most:,} elements", most=MAX_DRAWN),
                span=span,
            )
        background = self._settings(layout.own, only=("background", "keep_ink"))
        return CompiledLayout(
            _outline(layout.own), background, root, SharedVariables(variables), span
        )

    def _elements(self, written: tuple[Written, ...]) -> list[Element]:
        elements = []
        for entry in written:
            with reporting(self.report, entry.span):
                elements.append(self._element(entry))
        return elements

    def _element(self, entry: Written) -> Element:
        kind = _kind(entry)
        common = Common(kind, self._settings(entry), entry, self.context)
        match KINDS[kind].draw:
            case "text":
                return TextElement(common, [self._settings(entry, only=("text", "label"))])
            case "paragraphs":
                return TextElement(common, list(map(self._settings, _paragraphs(entry))))
            case "group":
                return GroupElement(common, self._elements(entry.children))
            case "use":
                try:
                    used = self.layout(entry.values[kind])
                except DrawError as error:
                    raise error.at(entry.spans[kind]) from None
                if used is None:
                    return GroupElement(common, [])
                return GroupElement(common, used.root.children, used.root.variables)
            case draw:
                return PlainElement(common, draw)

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

    def _value(self, key: str, written: object) -> Expression:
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
                    "unknown-name",
                    Message('nothing is called "{name}"', name=name),
                    suggest(name, self.names),
                )
        self.used_names |= value.names
        return value


def _paragraphs(entry: Written) -> list[Written]:
    """A paragraph that is a bare text stands for `{text: …}`."""
    listed = entry.values["paragraphs"]
    return [
        Written.of(part)
        if isinstance(part, YamlMap)
        else Written(entry.span, {"text": part}, {"text": listed.span_of(index)})
        for index, part in enumerate(listed)
    ]


def _kind(entry: Written) -> str:
    """Which kind of element it is. Raises `DrawError` if it has a key that its kind does not."""
    kinds = [key for key in entry.values if key in KINDS]
    if len(kinds) != 1:
        message = Message("an element needs one of: {kinds}", kinds=", ".join(KINDS))
        if not kinds:
            raise DrawError(
                "bad-element", message, Message("to change an inherited one, give its id")
            )
        found = Message.joined(kinds, Message(" and "))
        raise DrawError("bad-element", message, Message("this has {kinds}", kinds=found))
    allowed = (kinds[0], *PLACING, *KINDS[kinds[0]].keys)
    for key in entry.values:
        if key not in allowed:
            help = suggest(key, KINDS[kinds[0]].keys)
            raise DrawError(
                "unknown-field",
                Message('a {kind} element has no "{key}"', kind=kinds[0], key=key),
                help,
                entry.spans[key],
            )
    return kinds[0]


def _outline(layout: Written) -> Outline | None:
    shape, size = layout.values.get("shape", "rectangle"), layout.values.get("size")
    if size is None and shape == "rectangle":
        return None
    try:
        if isinstance(size, str) and size[:1].isalpha() and size not in SIZES:
            raise DrawError(
                "bad-value", Message('no size is called "{size}"', size=size), suggest(size, SIZES)
            )
        if shape != "rectangle" and (size is None or isinstance(size, list) or size in SIZES):
            raise DrawError(
                "bad-value",
                Message("a {shape} needs one length as its size", shape=shape),
                Message("write size: 60"),
            )
        sides = tuple(size) if isinstance(size, list) else SIZES.get(str(size), size)
        width, height = (number(length(side), 5, 2000) for side in several(sides, 2))
    except DrawError as error:
        raise error.at(layout.spans.get("size", layout.span)) from None
    if shape in ("triangle", "hexagon"):
        height *= HEIGHT_OF_TRIANGLE
    outline = Outline(shape, Box(0, 0, width, height))
    return outline.turned() if layout.values.get("landscape") else outline
