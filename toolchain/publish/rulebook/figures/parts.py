"""Finds where a card shows one of its values.

The card is drawn again with the value altered, or gone. The elements that then differ are those
that show it, whatever `vars` lie between, and text that only happens to hold it is passed over.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from toolchain.publish.rulebook.model import marked, words_of
from toolchain.render.geometry import IDENTITY, Box, Matrix, box_corners
from toolchain.render.layout.context import Drawn
from toolchain.render.renderer import Renderer
from toolchain.render.text.letters import Letter, in_reading_order, letters_in
from toolchain.source.model import Design

_LARGEST_SYMBOL = 0.25
"""As a part of the card. A frame or a background is no place to point at."""


class _Text(NamedTuple):
    """The characters that an element prints, in lower case and without spaces."""

    letters: str = ""
    shown: Sequence[Letter] = ()
    """What draws each of them."""
    matrix: Matrix = IDENTITY

    def first_line(self, start: int = 0, end: int | None = None) -> Box:
        """Around those of these letters that are on the line of the first."""
        line = [letter for letter in self.shown[start:end] if letter.y == self.shown[start].y]
        return self.matrix.around(Box.around(at for letter in line for at in letter.corners()))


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
        sought = "".join(
            words_of(marked(self.renderer.icons.of_files.flagged(str(value)))).lower().split()
        )
        if (altered := _altered(self.design, part)) and (
            box := _changed_words(sought, self._texts_of(self._changes(altered)))
        ):
            return box
        without = _without(self.design, part)
        changes = self._changes(without)
        texts = self._texts_of(changes)
        box = _changed_words(sought, texts)
        if box is None and without:
            box = _symbols([(now, was) for now, was in changes if not now.is_text])
            box = box or self._stand_in(texts, sought)
        return box

    def _changes(self, other: Design | None) -> list[tuple[Drawn, Drawn | None]]:
        """What the card draws differently from `other`, each with its counterpart there."""
        theirs = _numbered(self.renderer.trace(other)) if other else {}
        return [
            (own, theirs.get(key)) for key, own in self._drawn.items() if own != theirs.get(key)
        ]

    def _texts_of(self, changes: Sequence[tuple[Drawn, Drawn | None]]) -> list[tuple[_Text, _Text]]:
        return [(self._text(now), self._text(was)) for now, was in changes if now.is_text]

    def _stand_in(self, changed: Sequence[tuple[_Text, _Text]], sought: str) -> Box | None:
        """Text that stands for the value: words that the layout has for it, or its very words.

        A layout for each type may spell out the type's name. A number could be anything's.
        """
        if any(map(str.isalpha, sought)):
            for text in map(self._text, self._drawn.values()):
                if text.letters == sought:
                    return text.first_line()
        new = [now for now, was in changed if now.letters and not was.letters]
        return new[0].first_line() if len(new) == 1 and sought.isdecimal() else None

    def _text(self, drawn: Drawn | None) -> _Text:
        if not (drawn and drawn.is_text):
            return _Text()
        if drawn not in self._texts:
            shown = in_reading_order(list(letters_in(drawn.ops, self.renderer.assets)))
            own = [(c, each) for each in shown for c in "".join(each.cluster.text.lower().split())]
            self._texts[drawn] = _Text(
                "".join([c for c, _ in own]), [each for _, each in own], drawn.matrix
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


def _altered(design: Design, part: str) -> Design | None:
    """The design with another number or other words in a field, which moves nothing else."""
    name, entry, *_ = [*re.findall(r"\w+", part), "", ""]
    variant = design.variants[0]
    match variant.fields.get(name):
        case bool():
            return None
        case int() | float() as number:
            value: object = number + 1
        case dict() as numbers if isinstance(numbers.get(entry), int):
            value = {**numbers, entry: numbers[entry] + 1}
        case dict() as text if all(isinstance(words, str) for words in text.values()):
            value = {lang: re.sub(r"\w", "?", words, count=1) for lang, words in text.items()}
        case _:
            return None
    return replace(design, variants=(replace(variant, fields={**variant.fields, name: value}),))


def _without(design: Design, part: str) -> Design | None:
    """The design less that part. None for one that every design has, such as its deck."""
    name, variant = re.split(r"\W", part)[0], design.variants[0]
    if name in variant.fields:
        fields = {key: value for key, value in variant.fields.items() if key != name}
        return replace(design, variants=(replace(variant, fields=fields),))
    return {
        "name": replace(design, name=None),
        "text": replace(design, text=None),
        "type": replace(design, type=None),
    }.get(name)


def _changed_words(sought: str, texts: Sequence[tuple[_Text, _Text]]) -> Box | None:
    """Of a value that is printed twice, the one in the larger type."""
    boxes = [box for now, was in texts if (box := _new_words(sought, now, was))]
    return max(boxes, key=lambda box: round(min(box.width, box.height)), default=None)


def _new_words(sought: str, now: _Text, was: _Text) -> Box | None:
    """The first place with `sought` that reaches into what the two texts do not share."""
    same = sum(takewhile(bool, map(str.__eq__, now.letters, was.letters)))
    start = now.letters.find(sought, max(0, same - len(sought) + 1)) if sought else -1
    if start < 0 or now.letters.count(sought) <= was.letters.count(sought):
        return None
    return now.first_line(start, start + len(sought))


def _symbols(changed: Sequence[tuple[Drawn, Drawn | None]]) -> Box | None:
    """Around the icons or shapes of the element that changed most often, such as a row of stars."""
    rows: dict[object, list[Box]] = {}
    for now, was in changed:
        box, card = now.area.box, now.area.card.box
        only_moved = was and _place(was) != _place(now) and was.area.box[2:] == box[2:]
        if not only_moved and box.width * box.height < _LARGEST_SYMBOL * card.width * card.height:
            rows.setdefault(now.element, []).append(now.matrix.around(box))
    row = max(rows.values(), key=len, default=None)
    return Box.around(corner for box in row for corner in box_corners(box)) if row else None


def _place(drawn: Drawn) -> tuple[Box, Matrix]:
    return drawn.area.box, drawn.matrix
