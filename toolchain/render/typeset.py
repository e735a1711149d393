"""Breaks paragraphs into lines inside a box or an outline, at the largest size that fits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from toolchain.messages import Message
from toolchain.render.colors import INK, Color
from toolchain.render.faults import DrawError
from toolchain.render.geometry import Box, Outline
from toolchain.render.layout.settings import MAX_TEXT
from toolchain.render.text.stretches import Stretch, Stretches, WordStretch
from toolchain.render.text.words import ICON_WIDTH, Font, Word, Words
from toolchain.render.units import POINT
from toolchain.source.text.markup import markup_lines

FLOOR = 7.0
"""Text shrinks no further, in points, unless its layout says so."""
ALIGN = {"left": 0.0, "center": 0.5, "right": 1.0}
VALIGN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
_STEP = 0.25
_BASELINE = 0.87  # Below the top of the em square: centres capitals and ideographs alike.
SLACK = 1e-6
"""Lets text that fits exactly still fit after rounding."""


class Paragraph(NamedTuple):
    markup: str
    font: Font = Font()
    color: Color = INK
    align: str = "left"
    scale: float = 1
    """Its size as a part of the whole text's."""
    label: str = ""
    """Runs in before the text, in bold."""
    label_color: Color | None = None


@dataclass(frozen=True)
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


class Typeset(NamedTuple):
    ops: str
    size: float
    height: float


_Measured = tuple[Paragraph, Stretch, float]
"""A part of a paragraph that ends in a line break, and the gap above it in ems."""
_Line = tuple[Paragraph, Stretch, int, int, float, float, float]
"""Its text, its first unit and the one after its last, and its left, width and top."""
DrawIcon = Callable[[str, Box, Color], str]


class Typesetter:
    def __init__(self, words: Words, draw_icon: DrawIcon) -> None:
        self.words, self.draw_icon = words, draw_icon
        self._stretches = Stretches(words)

    def fit(self, paragraphs: Sequence[Paragraph], frame: TextFrame) -> Typeset:
        """Raises `text-overflow` if the text does not fit even at the frame's floor."""
        measured: list[_Measured] = []
        for paragraph in paragraphs:
            measured += self._measure(paragraph, frame.gap)
        size, floor = frame.size, min(frame.floor, frame.size)
        while (found := _arrange(measured, frame, size * POINT)) is None:
            if size <= floor:
                raise DrawError(
                    "text-overflow",
                    Message(
                        "the text does not fit its {width:.3g} × {height:.3g} mm box, even at "
                        "{floor:g} pt",
                        width=frame.box.width,
                        height=frame.box.height,
                        floor=floor,
                    ),
                    Message(
                        "shorten it, give it a larger card (layout: tarot), or change the layout's "
                        "box or min_font_size"
                    ),
                )
            size = max(floor, size - max(_STEP, size // 12 * _STEP))
        lines, height, down = found
        if len(lines) > len(measured) and "center" in [each.align for each in paragraphs]:
            lines = _balanced(lines, size * POINT)
        return Typeset(self._draw(lines, size * POINT, down), size, height)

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
        parts: list[_Measured] = []
        for line in markup_lines(paragraph.markup) or [""]:
            if paragraph.label and not parts:
                words = self._label(paragraph) + self.words.split(line, paragraph.font)
                stretch: Stretch = WordStretch(words)
            else:
                stretch = self._stretches.measure(line, paragraph.font)
            parts.append((paragraph, stretch, 0 if parts else gap))
        return parts

    def _label(self, paragraph: Paragraph) -> list[Word]:
        label = " ".join(markup_lines(paragraph.label))
        label += "" if label[-1:] in " ：】" else " "
        color = paragraph.label_color or paragraph.color
        return [
            replace(word, ops=f"{color.ops} rg {word.ops}{paragraph.color.ops} rg ")
            for word in self.words.split(label, paragraph.font._replace(weight=700))
        ]

    def _draw(self, lines: list[_Line], em: float, down: float) -> str:
        ops, icons, current = [], [], None
        for paragraph, stretch, first, last, left, room, top in lines:
            if paragraph is not current:
                current, size = paragraph, em * paragraph.scale
                align = ALIGN[paragraph.align]
                has_icons = ":" in paragraph.markup or ":" in paragraph.label
                ops.append(f"{paragraph.color.ops} rg ")
            x, y = left, top + down
            if align:
                x += (room - stretch.width(first, last) * size) * align
            ops += line_start(size, x, y), stretch.ops(first, last)
            if has_icons:
                for offset, name in stretch.icons(first, last):
                    box = icon_box(size, x + offset * size, y)
                    icons.append(self.draw_icon(name, box, paragraph.color))
        return f"BT {self.words.merged(''.join(ops))}ET\n{''.join(icons)}" if ops else ""


def icon_box(size: float, left: float, top: float) -> Box:
    """Where an icon goes in a line of type `size` millimetres high."""
    return Box(left, top - 0.025 * size, ICON_WIDTH * size, 1.05 * size)


@lru_cache(maxsize=4096)
def line_start(size: float, left: float, top: float) -> str:
    """The operator that starts a line of type `size` millimetres high."""
    return f"{size:.3f} 0 0 {-size:.3f} {left:.2f} {top + _BASELINE * size:.2f} Tm "


def _arrange(
    measured: list[_Measured], frame: TextFrame, em: float
) -> tuple[list[_Line], float, float] | None:
    """The lines, their height, and how far down to move them; None if they do not fit."""
    box, part = frame.box, VALIGN[frame.valign]
    from_top = _break_lines(measured, frame, em, box.y)
    if from_top is None:
        return None
    lines, height = from_top
    if frame.within is None:
        return lines, height, (box.height - height) * part
    # Inside an outline a line's width depends on its place, so try ever taller blocks.
    guess = em
    while part and guess < box.height:
        found = _break_lines(measured, frame, em, box.y + (box.height - guess) * part)
        if found and found[1] <= guess + SLACK:
            return *found, 0
        guess += max(em / 4, box.height / 100)
    return lines, height, 0


def _break_lines(
    measured: list[_Measured], frame: TextFrame, em: float, top: float
) -> tuple[list[_Line], float] | None:
    box, within = frame.box, frame.within
    left, room, limit = box.x, box.width, box.bottom + SLACK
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
