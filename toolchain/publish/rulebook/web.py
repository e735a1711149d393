"""Writes a rulebook as one web page. It holds its pictures and fonts, and has no script."""

import base64
import math
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from toolchain.pages import render_page
from toolchain.publish.rulebook.model import (
    Book,
    Heading,
    Inline,
    Picture,
    Run,
    Table,
    is_wide,
    sections,
    texts_in,
    words_of,
)
from toolchain.render.colors import INK
from toolchain.render.geometry import Box, Outline
from toolchain.render.raster import Frame, Pictures, frame_for, picture_pdf
from toolchain.render.renderer import Face, Renderer
from toolchain.render.text.direction import is_rtl_language
from toolchain.render.text.subset import font_rules

_PIXELS_A_MILLIMETRE = 2 * 16 / 3.6
"""Two for each of the page's own pixels, as a dense screen shows them. An em stands for 3.6 mm."""
_COLUMN = 46 * 3.6
"""The widest that the page shows a picture until it is enlarged."""
_ENLARGED = 5.4
"""The page's pixels for each millimetre of an enlarged picture. Type of 7 points is then 13."""
_MOST_PIXELS = 2400
_ICON = Box(0, 0, 4.4, 4.4)
_LONG_CELL = 30
"""On a phone, a table with three columns and a cell this long shows each row as a paragraph."""
_MARK = "<>"
"""Stands around a picture's number until the pictures are made. No escaped text can hold it."""


def write_html(renderer: Renderer, book: Book) -> bytes:
    images = _Images(renderer)

    def links(text: Inline) -> Iterator[tuple[str, Iterator[Run]]]:
        for link, runs in groupby(text, lambda run: run.link):
            yield link if book.leads_somewhere(link) else "", runs

    body = render_page(
        "rulebook/body.html",
        book=book,
        sections=sections(book.blocks),
        images=images,
        links=links,
        kind_of=lambda block: type(block).__name__,
        long_columns=_long_columns,
        words_of=words_of,
        enlarged_width=_enlarged_width,
        numbers=_section_numbers(book),
    )
    fonts = font_rules(renderer.assets.fonts, renderer.lang, f"{body}{book.title}•↑×")
    page = render_page(
        "rulebook/page.html",
        lang=renderer.lang,
        direction="rtl" if is_rtl_language(renderer.lang) else "ltr",
        title=book.title,
        color=book.color.hex,
        tint=book.color.washed().hex,
        fonts=Markup(fonts),
        body=Markup(body),
    )
    return images.put_into(page.encode())


def _enlarged_width(picture: Picture) -> int:
    """In the page's pixels. A map or a mat is drawn at its true size, and printed smaller."""
    width = max(picture.face.outline.box.width, 1.3 * picture.width) * _ENLARGED
    return round(min(width, _MOST_PIXELS / max(picture.aspect, 1)))


def _section_numbers(book: Book) -> dict[str, str]:
    """The section, such as "4.2", that each link leads to.

    Browsers cannot print the page that a link leads to, so a printed reference gives this.
    """
    numbers: dict[str, str] = {}
    chapter = part = 0
    top = min((heading.level for heading in book.contents), default=1)
    for block in book.blocks:
        anchors = [run.anchor for text in texts_in([block]) for run in text if run.anchor]
        if isinstance(block, Heading):
            anchors.append(block.anchor)
            if block.level <= 2:
                chapter, part = (chapter + 1, 0) if block.level == top else (chapter, part + 1)
        if chapter or part:
            number = f"{chapter}.{part}" if part else str(chapter)
            numbers |= {f"#{anchor}": number for anchor in anchors}
    return numbers


def _long_columns(table: Table) -> list[bool]:
    def is_long(cell: Inline) -> bool:
        words = words_of(cell)
        return len(words) > _LONG_CELL or len(words) + sum(map(is_wide, words)) > _LONG_CELL

    return [any(map(is_long, column)) for column in zip(table.head, *table.rows, strict=True)]


class _Image(NamedTuple):
    source: Markup
    width: int
    height: int


class _Images:
    """Collects the page's pictures, so that one PDF serves to rasterise them all."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._numbers: dict[tuple[Face, Frame], int] = {}
        self.icon = cache(self._icon)

    def picture(self, picture: Picture, enlarges: bool) -> _Image:
        enlarged = _enlarged_width(picture) * 1.25 / _PIXELS_A_MILLIMETRE
        return self._add(
            picture.face, max(min(picture.width, _COLUMN), enlarged if enlarges else 0)
        )

    def _icon(self, run: Run) -> _Image:
        icons = self._renderer.icons
        ops = icons.draw(run.text, _ICON, run.color or icons.own_color(run.text) or INK)
        return self._add(Face(Outline("rectangle", _ICON), ops), _ICON.width)

    def put_into(self, page: bytes) -> bytes:
        """The page with a data URL in place of each picture's number."""
        sources, parts = self._encoded(), page.split(_MARK.encode())
        parts[1::2] = [sources[int(number)] for number in parts[1::2]]
        return b"".join(parts)

    def _add(self, face: Face, width: float) -> _Image:
        box = face.outline.box
        scale = min(width * _PIXELS_A_MILLIMETRE / box.width, _MOST_PIXELS / max(box[2:]))
        frame = frame_for(face.outline, scale * 25.4)
        number = self._numbers.setdefault((face, frame), len(self._numbers))
        return _Image(Markup(f"{_MARK}{number}{_MARK}"), *frame.pixels)

    def _encoded(self) -> list[bytes]:
        """A picture without words, such as an icon, serves every language."""
        made = self._renderer.assets.once("web pictures", dict[tuple[Face, Frame], bytes])
        new = [shot for shot in self._numbers if shot not in made]
        new.sort(key=lambda shot: -math.prod(shot[1].pixels))  # The first's memory serves them all.
        with Pictures(picture_pdf(self._renderer, new)) as pictures:
            for index, (face, frame) in enumerate(new):
                jpeg = base64.b64encode(pictures.jpeg(index, frame))
                made[face, frame] = b"data:image/jpeg;base64," + jpeg
        return [made[shot] for shot in self._numbers]
