"""Finds where a card shows one of its values.

The card is drawn with the value and without it. The elements that then differ are those that show
it, whatever `vars` lie between, and other text that happens to hold the same words is passed over.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from toolchain.publish.rulebook.model import marked, words_of
from toolchain.render.context import Drawn
from toolchain.render.geometry import Box, Matrix, box_corners
from toolchain.render.raster import Frame, Pictures, picture_pdf
from toolchain.render.renderer import Face, Renderer
from toolchain.source.model import Design

_TEXTS = ("text", "paragraphs")
_LARGEST_SYMBOL = 0.25
"""As a part of the card. A frame or a background is no place to point at."""


class _Text(NamedTuple):
    """The letters that an element prints, in lower case and without spaces, and their boxes."""

    letters: str
    boxes: Sequence[Box]


_NO_TEXT = _Text("", ())


class Parts:
    """The parts of one design's front."""

    def __init__(self, renderer: Renderer, design: Design) -> None:
        self.renderer, self.design = renderer, design
        self._drawn = _numbered(renderer.trace(design))
        self._texts: dict[Drawn, _Text] = {}

    def find(self, part: str, value: object) -> Box | None:
        """`part` is written as in a layout, such as `cost` or `edges.wen`, and has that value."""
        if value is None:
            return None
        sought = "".join(words_of(marked(str(value))).lower().split())
        other = _without(self.design, part)
        before = _numbered(self.renderer.trace(other)) if other else {}
        pairs = [
            (now, before.get(key)) for key, now in self._drawn.items() if now != before.get(key)
        ]
        texts = [(self._text(now), self._text(was)) for now, was in pairs if now.kind in _TEXTS]
        box = _largest([box for now, was in texts if (box := _new_words(sought, now, was))])
        if box is None and other:
            box = _symbols([(now, was) for now, was in pairs if now.kind not in _TEXTS])
            box = box or self._stand_in(texts, sought)
        return box

    def _stand_in(self, changed: Sequence[tuple[_Text, _Text]], sought: str) -> Box | None:
        """Text that stands for the value: words that the layout has for it, or its very words.

        A layout for each type may spell out the type's name. A number could be anything's.
        """
        spelt = [text for text in map(self._text, self._drawn.values()) if text.letters == sought]
        if sought and spelt and any(map(str.isalpha, sought)):
            return _first_line(spelt[0].boxes)
        new = [now for now, was in changed if now.letters and not was.letters]
        return _first_line(new[0].boxes) if len(new) == 1 and sought.isdecimal() else None

    def _text(self, drawn: Drawn | None) -> _Text:
        if drawn is None or drawn.kind not in _TEXTS:
            return _NO_TEXT
        if drawn not in self._texts:
            card = drawn.area.card
            face = Face(card, drawn.area.matrix.wrap(drawn.ops))
            frame = Frame((int(card.box.width) + 1, int(card.box.height) + 1), Matrix())
            with Pictures(picture_pdf(self.renderer, [(face, frame)])) as pictures:
                characters = pictures.characters(0)
            self._texts[drawn] = _Text(
                "".join(character.lower() for character, _ in characters),
                [box for character, box in characters for _ in character.lower()],
            )
        return self._texts[drawn]


def _numbered(trace: Sequence[Drawn]) -> dict[tuple[object, int], Drawn]:
    """By element, and by which of its repeats it is."""
    seen: Counter[object] = Counter()
    numbered = {}
    for drawn in trace:
        numbered[drawn.element, seen[drawn.element]] = drawn
        seen[drawn.element] += 1
    return numbered


def _without(design: Design, part: str) -> Design | None:
    """The design with that part gone or changed. None for one that every design must have."""
    name, entry, *_ = [*re.findall(r"\w+", part), "", ""]
    variant = design.variants[0]
    if name in variant.fields:
        value = variant.fields[name]
        fields = {key: each for key, each in variant.fields.items() if key != name}
        if isinstance(value, dict) and isinstance(value.get(entry), int):
            fields[name] = {**value, entry: value[entry] + 1}
        return replace(design, variants=(replace(variant, fields=fields),))
    return {
        "name": replace(design, name=None),
        "text": replace(design, text=None),
        "type": replace(design, type=None),
    }.get(name)


def _new_words(sought: str, now: _Text, was: _Text) -> Box | None:
    """The first place with `sought` that reaches into what the two texts do not share."""
    same = sum(takewhile(bool, map(str.__eq__, now.letters, was.letters)))
    start = now.letters.find(sought, max(0, same - len(sought) + 1)) if sought else -1
    if start < 0 or now.letters.count(sought) <= was.letters.count(sought):
        return None
    return _first_line(now.boxes[start : start + len(sought)])


def _first_line(boxes: Sequence[Box]) -> Box:
    first = boxes[0]
    line = [box for box in boxes if box.y < first.bottom and box.bottom > first.y]
    return Box.around(corner for box in line for corner in box_corners(box))


def _largest(boxes: Sequence[Box]) -> Box | None:
    """Of a value that is printed twice, the one in the larger type."""
    return max(boxes, key=lambda box: round(min(box.width, box.height)), default=None)


def _symbols(changed: Sequence[tuple[Drawn, Drawn | None]]) -> Box | None:
    """Around the icons or shapes of the element that changed most often, such as a row of stars."""
    rows: dict[object, list[Box]] = {}
    for now, was in changed:
        box, card = now.area.box, now.area.card.box
        only_moved = was and was.area != now.area and was.area.box[2:] == box[2:]
        if not only_moved and box.width * box.height < _LARGEST_SYMBOL * card.width * card.height:
            rows.setdefault(now.element, []).append(Box.around(_corners(now)))
    row = max(rows.values(), key=len, default=None)
    return Box.around(corner for box in row for corner in box_corners(box)) if row else None


def _corners(drawn: Drawn) -> Iterator[tuple[float, float]]:
    return map(drawn.area.matrix.apply, box_corners(drawn.area.box))
