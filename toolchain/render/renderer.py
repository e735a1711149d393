"""Draws the faces of a game's designs, in one language."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import NamedTuple

from toolchain.diagnostics import Diagnostic, Report, Span
from toolchain.messages import Message
from toolchain.render.art.coverage import FacePicture, face_pictures
from toolchain.render.art.icons import Icons
from toolchain.render.art.paint import Gradient, Paint
from toolchain.render.backs import Backs
from toolchain.render.colors import Color
from toolchain.render.faults import DrawError, reporting
from toolchain.render.geometry import IDENTITY, MAX_BLEED, Box, Outline
from toolchain.render.layout.compiler import SIZES, CompiledLayout, LayoutCompiler
from toolchain.render.layout.context import Area, BlankField, Context, Drawn, Trace
from toolchain.render.layout.design_values import DesignValues
from toolchain.render.layout.drawing.placement import REPEAT_NAMES
from toolchain.render.layout.drawing.shapes import read_fill
from toolchain.render.layout.expressions import is_open
from toolchain.render.layout.library import Library
from toolchain.render.layout.parts import Part, face_parts
from toolchain.render.layout.settings import Record, Scope
from toolchain.render.layout.variables import names_behind
from toolchain.render.pdf.assets import Assets
from toolchain.render.text.fonts import Fonts, read_families
from toolchain.source.model import Design, Game, Variant

DEFAULT_LAYOUT = "card"
_BY_LANGUAGE = ("text-overflow", "missing-glyph", "left-out")
"""The faults that a card may have in one language and not in another."""
POKER = Outline("rectangle", Box(0, 0, *SIZES["poker"]))


class Face(NamedTuple):
    """One side of a card. Millimetres from the top left of its outline's box, y running down."""

    outline: Outline
    ops: str
    """PDF operators. They reach past the outline, so draw `clipped`."""
    blanks: tuple[BlankField, ...] = ()
    ground: str = ""
    """The part of `ops` that paints the background."""

    def clipped(self, bleed: float = 0) -> str:
        return f"q {_clip(self.outline, bleed)}{self.ops}Q\n"

    def turned_to(self, outline: Outline) -> "Face":
        """The same face on an outline of its size, which may stand the other way."""
        turn = self.outline.onto(outline)
        return Face(outline, turn.wrap(self.ops), ground=turn.wrap(self.ground))

    def ground_within(self, bleed: float) -> str:
        return f"q {_clip(self.outline, bleed)}{self.ground}Q\n" if self.ground else ""


@lru_cache(maxsize=256)
def _clip(outline: Outline, bleed: float) -> str:
    return f"{outline.grown(bleed).path()}W n\n"


@lru_cache(maxsize=256)
def _whole(outline: Outline) -> Area:
    return Area(outline.box, outline)


class Renderer:
    """Draws a game's faces in one language.

    Faults go to `report`, and a faulty face is drawn as far as it can be. Keep one renderer for
    as long as the game is unchanged, because it remembers what it has drawn.
    """

    def __init__(
        self,
        game: Game,
        report: Report,
        lang: str | None = None,
        low_ink: bool = False,
        assets: Assets | None = None,
        beside: "Renderer | None" = None,
        stamps: bool = True,
    ) -> None:
        """`beside` draws the same game in another language, and shares what has no words.

        Without `stamps`, cards have no version and no collector's number.
        """
        assets = beside.assets if beside else assets
        memories = beside.context.memories if beside and beside.context.low_ink == low_ink else {}
        self.game, self.report, self.lang = game, report, lang or game.languages[0]
        self.assets: Assets = assets or Assets(Fonts(read_families(game, report)))
        self.library: Library = beside.library if beside else Library(game, report)
        self.icons: Icons = (
            beside.icons
            if beside
            else Icons(
                self.library.icons, game.palette, self.assets, game.folders, self.library.file_icons
            )
        )
        self.context: Context = Context(
            game.folders, game.palette, self.lang, low_ink, self.assets, self.icons, memories
        )
        self.typesetter = self.context.typesetter
        self._values = DesignValues(game, self.lang, low_ink, stamps, self.library.file_icons)
        names = {
            *self._values.names,
            *self._values.words,
            *self.library.declared_names,
            *REPEAT_NAMES,
        }
        self._layouts = LayoutCompiler(self.library, self.context, names, report)
        self.backs = Backs(game, self._front_outline)
        self._backgrounds: dict[tuple[Outline, object], str] = {}

    def front(self, design: Design, variant: Variant | None = None, blank: bool = False) -> Face:
        """The front. With `blank`, every value that `variant` lacks is left to be filled in."""
        variant = variant or design.variants[0]
        layout = self._layout(design, "layout", variant.layout or DEFAULT_LAYOUT)
        return self._face(layout, (layout and layout.outline) or POKER, design, variant, blank)

    def back(
        self, design: Design, variant: Variant | None = None, blank: bool = False
    ) -> Face | None:
        """The back, if it has one. A shared back may stand the other way from this card's front."""
        variant = variant or design.variants[0]
        if variant.back is None:
            return None
        return self._face(*self._back(design, variant, variant.back), design, variant, blank)

    def _back(
        self, design: Design, variant: Variant, name: str
    ) -> tuple[CompiledLayout | None, Outline]:
        front = self._layout(design, "layout", variant.layout or DEFAULT_LAYOUT)
        layout = self._layout(design, "back", name)
        outline = (front and front.outline) or POKER
        if layout and layout.outline == outline.turned():
            outline = layout.outline
        elif layout and layout.outline is None:
            usual = self.backs.usual_outline(name, outline)
            if usual != outline and not self.has_own_back(design, variant):
                outline = usual
        elif front and layout and layout.outline != outline:
            self.report.error(
                "back-mismatch",
                Message(
                    'the back "{back}" is not the shape and size of the front "{front}"',
                    back=name,
                    front=variant.layout or DEFAULT_LAYOUT,
                ),
                layout.span,
                Message("leave out the back's shape and size, and it takes its front's"),
            )
        return layout, outline

    def has_own_back(self, design: Design, variant: Variant) -> bool:
        """Whether the card's back is a second face, with content that is this card's alone."""
        if variant.back is None or not (layout := self._layout(design, "back", variant.back)):
            return False
        if variant.back in self.library.own_layouts and self.backs.is_odd_one(design, variant):
            return True
        outline = self._front_outline(variant)
        with self.quiet():
            bare = self._face(layout, outline, *self.backs.without_own(design, variant), False)
            return bare != self._face(layout, outline, design, variant, False)

    def trace(
        self, design: Design, variant: Variant | None = None, back: bool = False
    ) -> list[Drawn]:
        """What each element draws on the card's front or back, in order. Faults go unreported."""
        with self.quiet():
            face = (self.back if back else self.front)(design, variant)
        return Trace(IDENTITY, self.context.trace).flattened() if face else []

    def parts(
        self, design: Design, variant: Variant, back: bool = False, only_text: bool = False
    ) -> list[Part]:
        """The face itself, and then its elements in drawing order. Faults go unreported."""
        if (name := variant.back if back else variant.layout or DEFAULT_LAYOUT) is None:
            return []
        with self.quiet():
            if back:
                layout, outline = self._back(design, variant, name)
            else:
                layout, outline = self._layout(design, "layout", name), self._front_outline(variant)
        if layout is None:
            return []
        scope = self._values.scope(design, variant, False, layout.root.variables)
        return list(face_parts(layout, name, scope, _whole(outline), only_text))

    def value(self, design: Design, variant: Variant, name: str) -> object:
        """What `{name}` means in a layout, for this card."""
        return self._values.look_up(design, variant, False, name)

    def title_of(self, design: Design) -> str:
        """What a fault calls it. With no name and no id of its own, it is known by its values."""
        if design.name or design.layer_with("id"):
            return design.title
        with suppress(DrawError):
            return " ".join(self._values.printed_values(design)[:2]) or design.title
        return design.title

    def pictures(self, design: Design, variant: Variant, back: bool = False) -> list[FacePicture]:
        """The art on the card's front or back, with its resolution and its bleed."""
        art = [each for each in self.trace(design, variant, back) if each.kind == "art"]
        placed = [(self.assets.placed[each.ops], each.matrix) for each in art]
        return face_pictures(placed, art[0].area.card.box) if art else []

    @property
    def has_stamps(self) -> bool:
        """Whether a face that it has drawn may show the version or a collector's number."""
        return not self._layouts.used_names.isdisjoint(self._values.stamps)

    def names_read_by(self, layout: str) -> frozenset[str]:
        """The names, such as `cost`, in a layout and in the parts that it uses."""
        compiler = LayoutCompiler(self.library, self.context, self._layouts.names, Report())
        compiler.layout(layout)
        return frozenset(compiler.used_names)

    @contextmanager
    def quiet(self) -> Iterator[None]:
        """For faces that are only compared, and not printed: their faults go unreported."""
        report, self.report = self.report, Report()
        try:
            yield
        finally:
            self.report = report

    def color(self, written: str | None) -> Color | None:
        """A colour as a layout would write it."""
        return self.context.color(written)

    def check_library(self) -> None:
        """Reports the faults of the game's own layouts and icons, whether or not they are used."""
        for name in self.library.own_layouts:
            self._layouts.layout(name)
        for name in self.library.own_icons:
            with reporting(self.report, None, Message("in icon {name}", name=name)):
                self.icons.own_color(name)
                self.icons.draw(name, Box(0, 0, 1, 1))

    def _front_outline(self, variant: Variant) -> Outline:
        return self._layouts.outline(variant.layout or DEFAULT_LAYOUT) or POKER

    def _layout(self, design: Design, key: str, name: str) -> CompiledLayout | None:
        try:
            return self._layouts.layout(name)
        except DrawError as error:
            self.report.add(error.at(_span(design, [key, "variants"])).diagnostic())
            return None

    def _face(
        self,
        layout: CompiledLayout | None,
        outline: Outline,
        design: Design,
        variant: Variant,
        blank: bool,
    ) -> Face:
        context = self.context
        context.trace.clear()
        if layout is None:
            return Face(outline, "")
        scope = self._values.scope(design, variant, blank, layout.root.variables)
        if not layout.shared.fill(scope):  # The element that needs it will report the fault.
            scope = self._values.scope(design, variant, blank, layout.root.variables)
        area = _whole(outline)
        ground = self._background(layout, scope, outline) if layout.background.values else ""
        ops = ground + layout.root.draw_sharing(scope, area)
        face = Face(outline, ops, tuple(context.blanks), ground)
        for error, blamed in context.faults:
            # An element that needs a value which a blank leaves open is left off the blank.
            if not (blank and is_open(error.message)):
                behind = names_behind(blamed, layout.root.variables)
                blamed |= {name for name in behind if design.layer_with(name)}
                self.report.add(self._diagnostic(error, blamed, design))
        context.faults.clear()
        context.blanks.clear()
        return face

    def _background(self, layout: CompiledLayout, scope: Scope, outline: Outline) -> str:
        context = self.context

        def read(value: object) -> Color | Gradient | None:
            """A blank that leaves a gradient one colour stays white, to be written on."""
            fill = read_fill(value, context)
            is_flattened = isinstance(value, Record) and isinstance(fill, Color)
            return None if is_flattened and scope["blank"] else fill

        try:
            fill = layout.background.get("background", scope, read, None)
            if fill is None or (context.low_ink and not layout.background.flag("keep_ink", scope)):
                return ""
        except DrawError as error:
            context.faults.append((error, frozenset()))
            return ""
        if (outline, fill) not in self._backgrounds:
            path = outline.grown(MAX_BLEED).path()
            self._backgrounds[outline, fill] = Paint(fill).ops(path, outline.box, self.assets)
        return self._backgrounds[outline, fill]

    def _diagnostic(self, error: DrawError, blamed: frozenset[str], design: Design) -> Diagnostic:
        """A card's own text or art is blamed on the card, and all else on the layout."""
        keys = sorted(blamed & self._values.names - {"lang"}, key=lambda key: (key != "text", key))
        if not keys or error.span is None:
            return error.diagnostic()
        title = design.name[self.lang] if design.name else self.title_of(design)
        language = f" ({self.lang})" * (len(self.game.languages) > 1)
        if error.code not in _BY_LANGUAGE:
            title, language = self.title_of(design), ""
        where = Message(
            "drawn by {file}, line {line}", file=error.span.file.name, line=error.span.line
        )
        return Diagnostic(
            error.code,
            Message(
                '{kind} "{title}"{language}: {fault}',
                kind=design.kind,
                title=title,
                language=language,
                fault=error.message,
            ),
            _span(design, keys),
            error.help,
            where,
            "warning" if error.code == "left-out" else "error",
            gist=error.message,
        )


def _span(design: Design, keys: list[str]) -> Span:
    for key in keys:
        if layer := design.layer_with(key):
            return layer.span_of(key)
    return design.entry.span
