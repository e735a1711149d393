"""Sorts a card's own fields for the default layout: short ones into boxes, long ones into text."""

import math
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from toolchain.render.layout.expressions import NamedValue
from toolchain.source.text.markup import may_be_marked, parse_markup

# Widths are counted in letters. An ideograph or an icon counts as two.
_LONGEST_VALUE = 16
_LONGEST_LABEL = 24
_LABEL_SCALE = 0.65
_PADDING = 2.5
_ROW = 32
_ROWS = 2
_COIN = 4
_COST_LINE = 32
_TEXT_LINE = 38
_LONGEST_STAT = 5
_MOST_STATS = 4
_KEYWORDS = ("keyword", "keywords", "关键词", "关键字")


class SortedFields(NamedTuple):
    boxes: tuple[NamedValue, ...]
    """Each has a `label`, a `value`, a `row` from 0, and a `left` and `width` in per cent."""
    text: str
    """The fields that have no box, a line each."""


def labelled(label: str, value: str) -> str:
    return f"**{label}** {value}" if label and value else f"**{label}**" if label else value


@lru_cache(maxsize=1024)
def place_fields(fields: tuple[tuple[str, str], ...]) -> SortedFields:
    """Takes labels and values. Boxes fill their row, each as wide as its words need."""
    rows: list[list[tuple[str, str, float]]] = [[]]
    lines, used = [], 0.0
    for label, value in fields:
        # A field that is simply true shows its name alone.
        caption, shown = (label, value) if value else ("", label)
        across, above = width_in_letters(shown), width_in_letters(caption)
        need = max(across, above * _LABEL_SCALE, 2) + _PADDING
        is_short = across <= _LONGEST_VALUE and above <= _LONGEST_LABEL
        if is_short and used + need <= _ROW:
            rows[-1].append((caption, shown, need))
            used += need
        elif is_short and len(rows) < _ROWS:
            rows.append([(caption, shown, need)])
            used = need
        else:
            lines.append(labelled(label, value))
    boxes = [box for index, row in enumerate(rows) for box in _spread(row, index)]
    return SortedFields(tuple(boxes), "\n".join(lines))


@lru_cache(maxsize=1024)
def split_stats(fields: tuple[tuple[str, str], ...]) -> SortedFields:
    """Only numbers and the like, such as `+2` or `X`, get a box, and those fill one row."""
    stats: list[tuple[str, str, float]] = []
    lines: list[str] = []
    for label, value in fields:
        if label.casefold() in _KEYWORDS and value:
            lines.insert(0, labelled(value, ""))  # As in most games, they stand first, and bare.
            continue
        is_number = len(value) == 1 or any(letter.isdigit() for letter in value)
        if is_number and width_in_letters(value) <= _LONGEST_STAT and len(stats) < _MOST_STATS:
            stats.append((label, value, 1))
        else:
            lines.append(labelled(label, value))
    return SortedFields(tuple(_spread(stats, 0)), "\n".join(lines))


def _spread(row: list[tuple[str, str, float]], index: int) -> list[NamedValue]:
    """The boxes are of one width where that leaves each enough."""
    needs = [need for *_, need in row]
    if max(needs, default=0) * len(row) <= _ROW:
        needs = [1] * len(row)
    boxes, left = [], 0.0
    for (label, value, _), need in zip(row, needs, strict=True):
        width = round(100 * need / sum(needs), 2)
        parts = {"label": label, "value": value, "row": index, "left": left, "width": width}
        boxes.append(NamedValue(True, value, tuple(parts.items())))
        left = round(left + width, 2)
    return boxes


@lru_cache(maxsize=1024)
def cost_lines(cost: str) -> int:
    """About how many lines across a card the cost needs, or 0 if a coin can hold it."""
    runs = parse_markup(cost)
    if sum(1 if run.icon else len(run.text) for run in runs) <= _COIN:
        return 0
    return lines_across(cost, _COST_LINE)


def lines_across(markup: str, letters: int = _TEXT_LINE) -> int:
    """About how many lines of that many letters the text needs."""
    lines = _printed(markup).splitlines()
    return sum(math.ceil(_letters(line) / letters) for line in lines)


@lru_cache(maxsize=4096)
def width_in_letters(markup: str) -> float:
    text = _printed(markup)
    return math.inf if "\n" in text else _letters(text)


def _printed(markup: str) -> str:
    if not may_be_marked(markup):
        return markup
    return "".join("一" if run.icon else run.text for run in parse_markup(markup))


def _letters(text: str) -> float:
    if text.isascii() and text == text.lower():
        return len(text)
    return sum(
        2 if unicodedata.east_asian_width(letter) in "WF" else 1.3 if letter.isupper() else 1
        for letter in text
    )
