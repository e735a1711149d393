"""Reads back where the typesetter's operators put each letter."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from toolchain.render.geometry import Box, Point, box_corners
from toolchain.render.pdf.assets import FORMS, Assets, Form
from toolchain.render.text.direction import has_rtl, levels_of, visual_order
from toolchain.render.text.typeface import Cluster, Typeface

_TOKEN = re.compile(
    r"(?P<size>\S+) 0 0 \S+ (?P<x>\S+) (?P<y>\S+) Tm|/(?P<font>T\w+) 1 Tf|\[(?P<shown>[^\]]*)\]TJ"
)
_PART = re.compile(r"<(?P<codes>[^>]*)>|(?P<kern>[-\d.]+)")
_CODE = re.compile(r"#[^;]*;|[0-9a-f]{4}")
_CAPITALS = 720


class Letter(NamedTuple):
    """A character or a ligature, with its pen's place and its type's size in millimetres."""

    typeface: Typeface
    cluster: Cluster
    size: float
    x: float
    y: float

    def glyphs(self) -> Iterator[tuple[int, float, float]]:
        """Each glyph, and where its origin is."""
        for id, across, up in self.cluster.glyphs:
            x = self.x + (across + up * self.typeface.slant) * self.size / 1000
            yield id, x, self.y - up * self.size / 1000

    def corners(self) -> list[Point]:
        """Of the box around each glyph's ink. A colour glyph counts as a capital."""
        inks = [(self.typeface.ink(id), x, y) for id, x, y in self.glyphs()]
        capital = Box(0, -_CAPITALS, self.cluster.width, _CAPITALS), self.x, self.y
        return [
            (x + across * self.size / 1000, y + down * self.size / 1000)
            for ink, x, y in inks or [capital]
            for across, down in box_corners(ink)
        ]


def letters_in(text: str, assets: Assets) -> Iterator[Letter]:
    """`text` is what a `Typesetter` drew. Each line is read from left to right."""
    size = x = y = 0.0
    for name in FORMS.findall(text):  # Text that is partly clear is in a form.
        if isinstance(form := assets.objects[name], Form) and form.ops.startswith("BT "):
            text += form.ops
    for token in _TOKEN.finditer(text):
        if token["size"]:
            size, x, y = map(float, token.group("size", "x", "y"))
        elif token["font"]:
            typeface = assets.fonts.by_name[token["font"]]
        for codes, kern in _PART.findall(token["shown"] or ""):
            x -= float(kern or 0) * size / 1000
            for code in _CODE.findall(codes):
                is_plain = code[0] != "#"
                cluster = typeface.cluster(chr(int(code, 16))) if is_plain else Cluster.read(code)
                yield Letter(typeface, cluster, size, x, y)
                x += cluster.width * size / 1000


def in_reading_order(letters: list[Letter]) -> list[Letter]:
    """With each run of a right-to-left script turned round, as a reader of PDFs does."""
    ordered = []
    for _, same in groupby(letters, lambda letter: letter.y):
        line = list(same)
        if has_rtl(text := "".join([letter.cluster.text[0] for letter in line])):
            line = [line[at] for at in visual_order(levels_of(text, True), 0, len(line))]
        ordered += line
    return ordered
