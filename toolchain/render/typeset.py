"""Breaks paragraphs into lines inside a box or an outline, at the largest size that fits."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from toolchain.messages import Message
from toolchain.records import record
from toolchain.render.colors import INK, Color
from toolchain.render.faults import DrawError
from toolchain.render.geometry import Box, Matrix, Outline
from toolchain.render.pdf.assets import Assets
from toolchain.render.text.direction import has_rtl, is_rtl
from toolchain.render.text.effects import Effects, color_change, under_text, with_opacities
from toolchain.render.text.fonts import BOLD
from toolchain.render.text.quotes import with_quotes
from toolchain.render.text.shaping import ColorGlyph
from toolchain.render.text.stretches import RunStretch, Stretch, Stretches, WordStretch
from toolchain.render.text.words import ICON_WIDTH, Font, Words, text_of
from toolchain.render.units import MAX_TEXT, POINT
from toolchain.source.text.file_icons import FileIcons
from toolchain.source.text.markup import markup_lines, parse_markup

FLOOR = 7.0
"""Text shrinks no further, in points, unless its layout says so."""
ALIGN = {"start": 0.0, "left": 0.0, "center": 0.5, "right": 1.0, "end": 1.0, "justify": 0.0}
"""How much of a line's spare room is on its left, in left-to-right text."""
_RTL_ALIGN = {"start": "right", "end": "left", "justify": "justify-right"}
_PLACINGS = {name: (part, name == "justify") for name, part in ALIGN.items()}
_PLACINGS["justify-right"] = 1.0, True
VALIGN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
_STEP = 0.25
_BASELINE = 0.87  # Below the top of the em square: centres capitals and ideographs alike.
SLACK = 1e-6
"""Lets text that fits exactly still fit after rounding."""


class Paragraph(NamedTuple):
    markup: str
    font: Font = Font()
    color: Color = INK
    align: str = "start"
    scale: float = 1
    """Its size as a part of the whole text's."""
    label: str = ""
    """Runs in before the text, in bold."""
    label_color: Color | None = None


@record
class TextFrame:
    box: Box
    size: float = 9
    floor: float = FLOOR
    valign: str = "top"
    line_height: float = 1.3
    gap: float = 0.35
    """Between paragraphs, in ems."""
    wrap: bool = True
    within: Outline | None = None
    quotes: bool = False
    """Whether straight quotes become those of the language."""
    effects: Effects | None = None


class Typeset(NamedTuple):
    ops: str
    size: float
    height: float


_Measured = tuple[Paragraph, Stretch, float]
"""A part of a paragraph that ends in a line break, and the gap above it in ems."""
_Line = tuple[Paragraph, Stretch, int, int, float, float, float]
"""Its text, its first unit and the one after its last, and its left, width and top."""
DrawIcon = Callable[[str, Box, Color], str]
NamedColor = Callable[[str], Color]


class Typesetter:
    def __init__(
        self,
        assets: Assets,
        lang: str,
        draw_icon: DrawIcon,
        named_color: NamedColor,
        icons: FileIcons,
    ) -> None:
        self.words, self._assets = Words(assets.fonts, lang), assets
        self._draw_icon, self._named_color = draw_icon, named_color
        self._icons = icons
        self._stretches = Stretches(self.words)

    def fit(self, paragraphs: Sequence[Paragraph], frame: TextFrame) -> Typeset:
        """Raises `text-overflow` if the text does not fit even at the frame's floor."""
        size, floor = frame.size, min(frame.floor, frame.size)
        measured: list[_Measured] = []
        for paragraph in paragraphs:
            if "\n" in paragraph.markup and _has_too_many_lines(paragraph, frame, floor * POINT):
                raise _overflow(frame.box, floor)
            if frame.quotes:
                paragraph = paragraph._replace(
                    markup=with_quotes(paragraph.markup, self.words.lang),
                    label=with_quotes(paragraph.label, self.words.lang),
                )
            measured += self._measure(paragraph, frame.gap)
        while (found := _break_lines(measured, frame, size * POINT, frame.box.y)) is None:
            if size <= floor:
                raise _overflow(frame.box, floor)
            size = max(floor, size - max(_STEP, size // 12 * _STEP))
        (lines, height), part = found, VALIGN[frame.valign]
        down = 0 if frame.within else (frame.box.height - height) * part
        if frame.within and part:
            lines, height = _lowered(measured, frame, size * POINT, part) or found
        if len(lines) > len(measured) and "center" in [each.align for each in paragraphs]:
            lines = _balanced(lines, size * POINT)
        return Typeset(self._draw(lines, size * POINT, down, frame.effects), size, height)

    def width(self, paragraph: Paragraph, size: float) -> float:
        """Millimetres across its longest line, unwrapped, at `size` points."""
        parts = self._measure(paragraph, 0)
        ems = max((stretch.ends[-1] for _, stretch, _ in parts if stretch.ends), default=0)
        return ems * paragraph.scale * size * POINT

    def _measure(self, paragraph: Paragraph, gap: float) -> list[_Measured]:
        if len(paragraph.markup) > MAX_TEXT:
            raise DrawError(
                "text-too-long",
                Message("the text is over {limit:,} characters long", limit=MAX_TEXT),
            )
        is_simple = not paragraph.label and paragraph.align != "justify"
        if is_simple and (quick := self._stretches.plain_chinese(paragraph.markup, paragraph.font)):
            return [(paragraph, quick, gap)]
        markup, label = paragraph.markup, paragraph.label
        if self._icons.names:
            markup, label = self._icons.flagged(markup), self._icons.flagged(label)
        lines = markup_lines(markup) or [""]
        if label:
            label = " ".join(markup_lines(label))
            label += "" if label[-1:] in " ：】" else " "
        whole, rtl = f"{label}{markup}", False
        if "&" in whole:  # An entity may stand for any letter.
            whole += text_of(parse_markup(whole))
        if is_mixed := has_rtl(whole):
            words = text_of([*parse_markup(label), *parse_markup(markup)])
            if rtl := is_rtl(words, self.words.lang):
                paragraph = paragraph._replace(
                    align=_RTL_ALIGN.get(paragraph.align, paragraph.align)
                )
        parts: list[_Measured] = []
        for line in lines:
            if is_mixed or "<" in line or "<" in label:
                stretch: Stretch = self._of_runs(label, line, paragraph, rtl)
            elif label or paragraph.align == "justify":
                stretch = self._of_words(label, line, paragraph)
            else:
                stretch = self._stretches.measure(line, paragraph.font)
            parts.append((paragraph, stretch, 0 if parts else gap))
            label = ""
        return parts

    def _of_words(self, label: str, line: str, paragraph: Paragraph) -> WordStretch:
        color, font = paragraph.label_color or paragraph.color, paragraph.font
        labels = self.words.split(label, font._replace(weight=BOLD))
        words = [word.colored(color, paragraph.color) for word in labels]
        return WordStretch(words + self.words.split(line, font))

    def _of_runs(self, label: str, line: str, paragraph: Paragraph, rtl: bool) -> RunStretch:
        """For a line that may change its colour or its direction."""
        labels = parse_markup(label, bold=True) if label else []
        runs = [*labels, *parse_markup(line)]
        breaks = self.words.breaks(text_of(runs))
        stretch = RunStretch(self.words, runs, paragraph.font, breaks, rtl)
        for number, run in enumerate(runs):
            if run.color:
                stretch.color(number, self._named_color(run.color), paragraph.color, True)
            elif number < len(labels):
                stretch.color(number, paragraph.label_color or paragraph.color, paragraph.color)
        return stretch

    def _draw(self, lines: list[_Line], em: float, down: float, effects: Effects | None) -> str:
        ops, pictures, current, alpha = [], [], None, 1.0
        for paragraph, stretch, first, last, left, room, top in lines:
            if paragraph is not current:
                current, size = paragraph, em * paragraph.scale
                align, justifies = _PLACINGS[paragraph.align]
                ops.append(color_change(alpha, paragraph.color))
                alpha = paragraph.color.alpha
            x, y = left, top + down
            is_full = justifies and last < len(stretch.ends)
            if is_full and (wide := stretch.justified(first, last, room / size)):
                stretch, first, last = wide, 0, len(wide.ends)
            elif align:
                x += (room - stretch.width(first, last) * size) * align
            ops += line_start(size, x, y), stretch.ops(first, last)
            for offset, picture, own in stretch.inlines(first, last) if stretch.has_inlines else ():
                at, color = x + offset * size, own or paragraph.color
                if isinstance(picture, str):
                    pictures.append(self._draw_icon(picture, icon_box(size, at, y), color))
                else:
                    pictures.append(self.color_glyph(picture, color, size, at, y))
        text = f"BT {self.words.merged(''.join(ops))}ET\n" if ops else ""
        under = under_text(text, effects, em, self._assets) if effects else ""
        text = with_opacities(text, self._assets) if " gs " in text else text
        return f"{under}{text}{''.join(pictures)}"

    def color_glyph(
        self, picture: ColorGlyph, color: Color, size: float, left: float, top: float
    ) -> str:
        """Draws it in a line of type `size` millimetres high."""
        from toolchain.render.text.color_glyphs import color_glyph_ops

        place = Matrix(size, 0, 0, -size, left, top + _BASELINE * size)
        return place.wrap(color_glyph_ops(picture, color, self._assets))


def icon_box(size: float, left: float, top: float) -> Box:
    """Where an icon goes in a line of type `size` millimetres high."""
    return Box(left, top - 0.025 * size, ICON_WIDTH * size, 1.05 * size)


@lru_cache(maxsize=4096)
def line_start(size: float, left: float, top: float) -> str:
    """The operator that starts a line of type `size` millimetres high."""
    return f"{size:.3f} 0 0 {-size:.3f} {left:.2f} {top + _BASELINE * size:.2f} Tm "


def _overflow(box: Box, floor: float) -> DrawError:
    message = Message(
        "the text does not fit its {width:.3g} × {height:.3g} mm box, even at {floor:g} pt",
        width=box.width,
        height=box.height,
        floor=floor,
    )
    fix = Message(
        "shorten it, give it a larger card (layout: tarot), or change the layout's box or "
        "min_font_size"
    )
    return DrawError("text-overflow", message, fix)


def _has_too_many_lines(paragraph: Paragraph, frame: TextFrame, em: float) -> bool:
    """Whether it would overflow even if no line wrapped, which can be told without shaping it."""
    markup = paragraph.markup
    if "<" in markup or len(markup) > MAX_TEXT:  # Tags can join lines, or leave them empty.
        return False
    below_first = sum(map(bool, markup.split("\n"))) - 1
    return below_first * frame.line_height * paragraph.scale * em > frame.box.height


def _lowered(
    measured: list[_Measured], frame: TextFrame, em: float, part: float
) -> tuple[list[_Line], float] | None:
    """The lines and their height, with `part` of the spare room above them.

    Inside an outline a line's width depends on its place, so this tries ever taller blocks.
    """
    box, guess = frame.box, em
    while guess < box.height:
        found = _break_lines(measured, frame, em, box.y + (box.height - guess) * part)
        if found and found[1] <= guess + SLACK:
            return found
        guess += max(em / 4, box.height / 100)
    return None


def _break_lines(
    measured: list[_Measured], frame: TextFrame, em: float, top: float
) -> tuple[list[_Line], float] | None:
    """The lines from `top` down, and their height. None if they do not fit."""
    box, within = frame.box, frame.within
    left, room, limit = box.x, box.width, box.y + box.height + SLACK
    lines, y, bottom = [], top, top
    for paragraph, stretch, gap in measured:
        size, count = em * paragraph.scale, len(stretch.ends)
        y += gap * em if y > top else 0
        y += 0 if count else size * frame.line_height / 2
        first, reach = 0, room / size + SLACK
        while first < count:
            bottom = y + size
            if bottom > limit:
                return None
            if within:
                left, right = within.span(y, bottom)
                left = max(left, box.x)
                room = min(right, box.right) - left
                reach = room / size + SLACK
            last = stretch.fill(first, reach)
            if last == first or (last < count and not frame.wrap):
                if not within:
                    return None
                y += size / 4
                continue
            lines.append((paragraph, stretch, first, last, left, room, y))
            first = last
            y += size * frame.line_height
    return lines, bottom - top


def _balanced(lines: list[_Line], em: float) -> list[_Line]:
    """Narrows each centred paragraph as far as its lines can still hold it, to leave no stub."""
    result = []
    for stretch, same in groupby(lines, itemgetter(1)):
        best = own = list(same)
        paragraph, low, high = own[0][0], 0.5, 1.0
        while paragraph.align == "center" and len(own) > 1 and high - low > 0.01:
            part, first, tried = (low + high) / 2, 0, []
            for *_, left, room, top in own:
                last = stretch.fill(first, room * part / (em * paragraph.scale))
                tried.append((paragraph, stretch, first, last, left, room, top))
                first = last
            if first < len(stretch.ends):
                low = part
            else:
                high = part
                best = tried if all(line[2] < line[3] for line in tried) else best
        result += best
    return result
