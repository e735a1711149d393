"""A compiled layout is a tree of elements, each of which remembers what it drew.

An element knows the names that it depends on, so it is worked out once for each set of their
values. A frame is drawn once for the whole deck, a coloured band once for each colour.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from toolchain.messages import Message
from toolchain.render.faults import DrawError
from toolchain.render.geometry import IDENTITY, Matrix
from toolchain.render.layout.context import Area, Context, Drawn, Memories, Memory, Trace
from toolchain.render.layout.drawing.blank_box import draw_blank
from toolchain.render.layout.drawing.placement import PLACE_KEYS, Time, place, repeats
from toolchain.render.layout.drawing.shapes import SHAPES, shape_path
from toolchain.render.layout.drawing.text_box import STYLE_KEYS, read_frame, read_style
from toolchain.render.layout.expressions import SLOT
from toolchain.render.layout.kinds import Draw
from toolchain.render.layout.library import Written
from toolchain.render.layout.settings import NO_KEYS, Record, Scope, Settings, as_record, names_in
from toolchain.render.layout.variables import PER_CARD, REMEMBERED, key_of
from toolchain.render.text.shaping import graphemes
from toolchain.render.typeset import Paragraph, TextFrame
from toolchain.render.units import fraction
from toolchain.source.text.languages import as_typed

_WORDS = ("text", "label")


def _names(settings: Sequence[Settings], without: Sequence[str] = ()) -> frozenset[str]:
    return names_in([v for own in settings for key, v in own.values.items() if key not in without])


def _names_of(settings: Sequence[Settings], keys: Sequence[str]) -> frozenset[str]:
    return names_in([v for own in settings for key, v in own.values.items() if key in keys])


class Common(NamedTuple):
    """What every kind of element is made from."""

    kind: str
    settings: Settings
    written: Written
    context: Context


class Element:
    """Places, repeats, clips and fades what a subclass draws in `content`."""

    def __init__(self, common: Common) -> None:
        self.kind, self.settings, self.written, self.context = kind, settings, _, context = common
        self.span = self.written.span
        self.names = _names([settings]) | self.inner_names()
        self.weight = 1
        """How many elements it is, with those inside it."""
        self.is_per_card = not PER_CARD.isdisjoint(self.names)
        self._key = key_of(self.names)
        self._place_key = key_of(_names_of([settings], PLACE_KEYS))
        self._blamed: frozenset[str] = frozenset()
        """The card's values that are to blame for a fault with no place in the layout."""
        self._draw = self._repeated if "repeat" in settings else self._once
        self._has_effects = "clip" in settings or "opacity" in settings
        language = context.lang if "lang" in self.names else None
        source = (language, *settings.spans.values(), *self.inner_sources())
        self.memories = context.memories.setdefault((kind, source), Memories())
        self._places: dict[object, tuple[Area, Matrix]] = {}
        self._times: dict[object, Sequence[Time]] = {}
        self._area: Area | None = None

    def inner_names(self) -> frozenset[str]:
        """The names that its paragraphs, its children or its variables depend on."""
        return frozenset()

    def inner_sources(self) -> Iterable[Hashable]:
        """What tells it from another element whose own keys are written in the same places."""
        return ()

    def draw(self, scope: Scope, area: Area) -> str:
        if area is not self._area:  # It nearly always is, and hashing an area takes time.
            self._area, self._drawn = area, self.memories.whole.setdefault(area, {})
        try:
            if self.is_per_card and len(self._drawn) >= REMEMBERED:
                return self._draw(scope, area)  # Its cards have proved to be all different.
            return self._remembered(self._drawn, self._draw, scope, area)
        except DrawError as error:
            blamed = frozenset() if error.span else self._blamed
            self.context.faults.append((error.at(self.span), blamed))
            return ""

    def _remembered(
        self, memory: Memory, draw: Callable[[Scope, Area], str], scope: Scope, area: Area
    ) -> str:
        """Calls `draw`, or recalls its result. One with a fault or a blank's field is not kept."""
        context, key = self.context, self._key(scope)
        if (known := memory.get(key)) is not None:
            context.trace.append(known[1])
            return known[0]
        if len(memory) >= REMEMBERED:
            return draw(scope, area)
        traced, notes = len(context.trace), len(context.faults) + len(context.blanks)
        ops = draw(scope, area)
        if notes == len(context.faults) + len(context.blanks):
            memory[key] = ops, Trace(IDENTITY, context.trace[traced:])
        return ops

    def times(self, scope: Scope, area: Area) -> Sequence[Time]:
        """Each time that its `repeat` draws it."""

        def read(plan: object) -> Sequence[Time]:
            if (area, plan) not in self._times:
                self._times[area, plan] = repeats(as_record(plan), area, self.weight)
            return self._times[area, plan]

        return self.settings.get("repeat", scope, read, ())

    def _repeated(self, scope: Scope, area: Area) -> str:
        times = self.times(scope, area)
        area = area._replace(repeats=area.repeats * len(times))
        context, memory, ops = self.context, self.memories.repeats.setdefault(area, {}), []
        for names, matrix in times:
            traced, blanks = len(context.trace), len(context.blanks)
            ops.append(matrix.wrap(self._remembered(memory, self._once, scope.child(names), area)))
            if len(context.trace) > traced or len(context.blanks) > blanks:
                context.move(matrix, traced, blanks)
        return "".join(ops)

    def _once(self, scope: Scope, area: Area) -> str:
        settings = self.settings
        if "when" in settings.values and not settings.flag("when", scope):
            return ""
        area, matrix = self.placed(scope, area)
        if area.box.width <= 0 or area.box.height <= 0:
            if self.kind in ("text", "paragraphs"):
                raise DrawError(
                    "bad-value", Message("this text's box has no room in it"), span=self.span
                )
            if self.kind not in ("line", "group", "use"):
                return ""
        context = self.context
        traced, blanks = len(context.trace), len(context.blanks)
        if (ops := self.content(scope, area)) and not isinstance(self, GroupElement):
            context.trace.append(Drawn(self.memories, self.kind, ops, area))
        if self._has_effects:
            ops = self._with_effects(ops, scope, area)
        if matrix is IDENTITY:
            return ops
        context.move(matrix, traced, blanks)
        return matrix.wrap(ops)

    def _with_effects(self, ops: str, scope: Scope, area: Area) -> str:
        settings = self.settings
        if ops and "clip" in settings:
            shape = settings.word("clip", scope, *SHAPES)
            ops = f"q {shape_path(shape, settings, scope, area)}W n\n{ops}Q\n"
        if "opacity" in settings:
            opacity = settings.get("opacity", scope, fraction, 1.0)
            ops = self.context.assets.faded(ops, opacity)
        return ops

    def placed(self, scope: Scope, area: Area) -> tuple[Area, Matrix]:
        """Its own area, and the transform that leads to it from `area`."""
        key = (area, self._place_key(scope))
        if (known := self._places.get(key)) is None:
            known = self._places[key] = place(self.settings, scope, area)
        return known

    def content(self, scope: Scope, area: Area) -> str:
        """The operators that draw it once, in `area.box`."""
        raise NotImplementedError


class PlainElement(Element):
    """A kind that one function draws, such as a shape or an icon."""

    def __init__(self, common: Common, draw: Draw) -> None:
        super().__init__(common)
        self._content, self._blamed = draw, self.settings.values[self.kind].names

    def content(self, scope: Scope, area: Area) -> str:
        return self._content(self.settings, scope, area, self.context)


class TextElement(Element):
    def __init__(self, common: Common, parts: list[Settings]) -> None:
        self.parts = parts
        super().__init__(common)
        self._blamed = _names_of(parts, _WORDS)
        # Every card has its own words, and nearly all share the rest.
        self._setting_key = key_of(_names([self.settings, *parts], without=(*_WORDS, "when")))
        self._settings: dict[object, tuple[Area, Matrix, TextFrame, list[Paragraph], bool]] = {}
        self._style_key = key_of(_names_of([self.settings, *parts], STYLE_KEYS))
        self._styles: dict[object, list[Paragraph]] = {}
        self._fitted: dict[object, str] = {}

    def inner_names(self) -> frozenset[str]:
        return _names(self.parts) | {"lang"}  # The language chooses fonts and line breaks.

    def placed(self, scope: Scope, area: Area) -> tuple[Area, Matrix]:
        key = (area, self._setting_key(scope))
        if (known := self._settings.get(key)) is None:
            own, matrix = super().placed(scope, area)
            styles = self._read_styles(scope, own)
            vertical = self.settings.flag("vertical", scope)
            frame = read_frame(self.settings, scope, own, self.context)
            known = self._settings[key] = own, matrix, frame, styles, vertical
        own, matrix, self._frame, self._paragraphs, self._vertical = known
        return own, matrix

    def _read_styles(self, scope: Scope, area: Area) -> list[Paragraph]:
        key, context = (area.keep_ink, self._style_key(scope)), self.context
        if key not in self._styles:
            base = read_style(self.settings, scope, area, context, Paragraph(""))
            self._styles[key] = [
                read_style(each, scope, area, context, base) for each in self.parts
            ]
        return self._styles[key]

    def words(self, scope: Scope) -> list[tuple[int, str, str]]:
        """The index, the label and the text of each paragraph that this card shows."""
        shown = []
        for index, part in enumerate(self.parts):
            keys, key = part.values, "when"
            try:  # `Settings.get` would do, but this runs for every paragraph of every card.
                if key in keys and not keys[key].evaluate(scope):
                    continue
                value = keys[key].evaluate(scope) if (key := "text") in keys else None
            except DrawError as error:
                raise error.at(part.spans[key]) from None
            if value is not None and (text := value if type(value) is str else as_typed(value)):
                label = part.get("label", scope, as_typed, "") if "label" in keys else ""
                shown.append((index, label, text))
        return shown

    def content(self, scope: Scope, area: Area) -> str:
        if not (shown := self.words(scope)):
            return ""
        paragraphs, blank = [], False
        for index, label, markup in shown:
            blank = blank or SLOT in markup or SLOT in label
            if self._vertical and not blank:
                markup = "\n".join(graphemes(markup))
            _, font, color, align, scale, _, label_color = self._paragraphs[index]
            paragraphs.append(Paragraph(markup, font, color, align, scale, label, label_color))
        if blank:
            return draw_blank(paragraphs, self._frame, self.context)
        try:
            return self._fit(paragraphs)
        except DrawError as error:
            needed = [
                paragraph
                for paragraph, (index, *_) in zip(paragraphs, shown, strict=True)
                if not self.parts[index].flag("optional", scope)
            ]
            if len(needed) == len(paragraphs):
                raise
            ops = self._fit(needed)  # Raises again, unless an optional paragraph was to blame.
            message = Message("an optional paragraph is left out: {reason}", reason=error.message)
            self.context.faults.append(
                (DrawError("left-out", message, error.help, self.span), self._blamed)
            )
            return ops

    def _fit(self, paragraphs: list[Paragraph]) -> str:
        if self.is_per_card:
            return self.context.typesetter.fit(paragraphs, self._frame).ops
        key = (self._frame, *paragraphs)  # `{item.label}` is the same for many values of `item`.
        if (ops := self._fitted.get(key)) is None:
            ops = self._fitted[key] = self.context.typesetter.fit(paragraphs, self._frame).ops
        return ops


class GroupElement(Element):
    """A `group`, or another layout's elements brought in by `use`, with that layout's `vars`."""

    def __init__(
        self, common: Common, children: list[Element], variables: Settings = NO_KEYS
    ) -> None:
        self.children, self.variables = children, variables
        super().__init__(common)
        self.weight = 1 + sum(child.weight for child in children)

    def inner_names(self) -> frozenset[str]:
        return _names([self.variables]).union(*(child.names for child in self.children))

    def inner_sources(self) -> Iterable[Hashable]:
        return (*self.variables.spans.values(), *(child.memories for child in self.children))

    def inner_scope(self, scope: Scope) -> Scope:
        if not (self.variables.values or "with" in self.settings):
            return scope
        return scope.child(self.settings.get("with", scope, as_record, Record()), self.variables)

    def content(self, scope: Scope, area: Area) -> str:
        scope = self.inner_scope(scope)
        if self.is_per_card:
            return self.draw_sharing(scope, area)
        return "".join([child.draw(scope, area) for child in self.children])

    def draw_sharing(self, scope: Scope, area: Area) -> str:
        """Each run of elements that many cards draw alike is one form in the PDF."""
        return "".join([part.draw(scope, area) for part in self._runs])

    @cached_property
    def _runs(self) -> list[Element]:
        runs, plain = list[Element](), Common("group", NO_KEYS, self.written, self.context)
        for is_per_card, run in groupby(self.children, lambda child: child.is_per_card):
            children = list(run)
            runs += children if is_per_card else [_SharedRun(plain, children)]
        return runs


class _SharedRun(GroupElement):
    def content(self, scope: Scope, area: Area) -> str:
        return self.context.assets.shared(super().content(scope, area))
