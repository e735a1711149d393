"""Writes a rulebook as one web page. It holds its pictures and fonts, and has no script."""

import base64
import io
from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby
from string import Template

from toolchain.publish.rulebook.markdown import is_wide
from toolchain.publish.rulebook.model import (
    Block,
    Book,
    Divider,
    Figure,
    Heading,
    Inline,
    Items,
    Panel,
    Picture,
    Prose,
    Run,
    Table,
    sections,
    words_of,
)
from toolchain.publish.rulebook.webfonts import font_rules
from toolchain.render.colors import INK, WHITE, Color
from toolchain.render.geometry import Box, Outline
from toolchain.render.raster import Frame, Pictures, frame_for, picture_pdf
from toolchain.render.renderer import Face, Renderer
from toolchain.resources import TEMPLATES

_PIXELS_A_MILLIMETRE = 11
_MOST_PIXELS = 2400
_MILLIMETRES_AN_EM = 3.6
_ICON = Box(0, 0, 4.4, 4.4)
_STACKED_FROM = 30
"""On a phone, a table with three columns and a cell this long shows each row as a paragraph."""


def write_html(renderer: Renderer, book: Book) -> bytes:
    writer, cover = _Writer(renderer, book), book.cover
    facts = (
        f"<div><dt>{escape(label)}</dt><dd>{writer.inline(value)}</dd></div>"
        for label, value in cover.facts
    )
    contents = (
        f'<li class="level-{heading.level}"><a href="#{escape(heading.anchor)}">'
        f"{writer.inline(heading.text)}</a></li>"
        for heading in book.contents
    )
    folder = TEMPLATES / "rulebook"
    parts = {
        "lang": escape(renderer.lang),
        "title": escape(book.title),
        "color": _css(book.color),
        "tint": _css(book.color.mixed(WHITE, 0.92)),
        "style": (folder / "style.css").read_text("utf-8"),
        "subtitle": escape(cover.subtitle),
        "name": writer.inline(cover.title),
        "tagline": writer.inline(cover.tagline),
        "picture": writer.image(cover.picture) if cover.picture else "",
        "facts": "".join(facts),
        "credits": writer.inline(cover.credits),
        "contents_title": escape(book.contents_title),
        "contents": "\n".join(contents),
        "body": writer.body(book.blocks),
    }
    fonts = font_rules(renderer.assets.fonts, renderer.lang, "".join(parts.values()) + "•")
    page = Template((folder / "page.html").read_text("utf-8")).substitute(parts, fonts=fonts)
    return writer.with_pictures(page).encode()


def _length(text: Inline) -> int:
    return sum(1 + is_wide(character) for character in words_of(text))


def _css(color: Color) -> str:
    return f"rgb({' '.join(str(round(part * 255)) for part in color)})"


class _Writer:
    def __init__(self, renderer: Renderer, book: Book) -> None:
        self._renderer, self._book = renderer, book
        self._pictures: dict[tuple[Face, Frame], int] = {}

    def body(self, blocks: Iterable[Block]) -> str:
        return "\n".join(
            f'<section class="{"page" if own_page else "pages"}">{self._blocks(section)}</section>'
            for own_page, section in sections(blocks)
        )

    def _blocks(self, blocks: Iterable[Block]) -> str:
        return "\n".join(map(self._block, blocks))

    def _block(self, block: Block) -> str:
        match block:
            case Heading():
                tag = f"h{min(block.level + 1, 6)}"
                return f'<{tag} id="{escape(block.anchor)}">{self.inline(block.text)}</{tag}>'
            case Prose():
                return f"<p>{self.inline(block.text)}</p>"
            case Items():
                items = "".join(f"<li>{self._blocks(item)}</li>" for item in block.items)
                if block.start is None:
                    return f"<ul>{items}</ul>"
                return f'<ol start="{block.start}">{items}</ol>'
            case Panel():
                title = f"<header>{self.inline(block.title)}</header>" if block.title else ""
                return f"<aside>{title}{self._blocks(block.blocks)}</aside>"
            case Table():
                return self._table(block)
            case Figure():
                return self._figure(block)
            case Divider():
                return "<hr>"

    def _table(self, table: Table) -> str:
        def cells(tag: str, row: Iterable[Inline], extra: Iterable[str]) -> str:
            return "".join(
                f'<{tag} class="{align}" {more}>{self.inline(cell)}</{tag}>'
                for cell, align, more in zip(row, table.aligns, extra, strict=True)
            )

        columns = list(zip(table.head, *table.rows, strict=True))
        long = [max(map(_length, each)) > _STACKED_FROM for each in columns]
        stacks = len(columns) > 2 and any(long)
        labels = [
            "data-long" if is_long else f'data-label="{escape(words_of(title))}"'
            for title, is_long in zip(table.head, long, strict=True)
        ]
        head = cells("th", table.head, ['scope="col"'] * len(columns))
        head = f"<thead><tr>{head}</tr></thead>" if any(table.head) else ""
        rows = "\n".join(f"<tr>{cells('td', row, labels)}</tr>" for row in table.rows)
        sort = "form" if table.is_form else "stacks" if stacks else "plain"
        return f'<div class="table {sort}"><table>{head}<tbody>{rows}</tbody></table></div>'

    def _figure(self, figure: Figure) -> str:
        pictures = "".join(
            f"<div>{self.image(picture)}<p>{self.inline(picture.caption)}</p></div>"
            for picture in figure.pictures
        )
        legend = "".join(f"<li>{self.inline(text)}</li>" for text in figure.legend)
        caption = f"<p>{self.inline(figure.caption)}</p>{f'<ol>{legend}</ol>' * bool(legend)}"
        return (
            f'<figure><div class="row">{pictures}</div><figcaption>{caption}</figcaption></figure>'
        )

    def inline(self, text: Inline) -> str:
        parts = []
        for link, runs in groupby(text, lambda run: run.link):
            inner = "".join(map(self._run, runs))
            linked = self._book.leads_somewhere(link)
            parts.append(f'<a href="{escape(link)}">{inner}</a>' if linked else inner)
        return "".join(parts)

    def _run(self, run: Run) -> str:
        if run.anchor:
            return f'<span id="{escape(run.anchor)}"></span>'
        if run.icon:
            icons = self._renderer.icons
            ops = icons.draw(run.text, _ICON, run.color or icons.own_color(run.text) or INK)
            source, _ = self._source(Face(Outline("rectangle", _ICON), ops), _ICON.width)
            return (
                f'<img class="icon" src="{source}" alt="{"" if run.color else escape(run.text)}">'
            )
        text = escape(run.text).replace("\n", "<br>")
        text = f"<em>{text}</em>" if run.italic else text
        return f"<strong>{text}</strong>" if run.bold else text

    def image(self, picture: Picture) -> str:
        source, (width, height) = self._source(picture.face, picture.width)
        return (
            f'<img src="{source}" width="{width}" height="{height}" '
            f'style="width:{picture.width / _MILLIMETRES_AN_EM:.1f}em" '
            f'alt="{escape(picture.description)}">'
        )

    def _source(self, face: Face, width: float) -> tuple[str, tuple[int, int]]:
        """A mark that no text can hold, until all the pictures are rasterised together."""
        box = face.outline.box
        scale = min(width * _PIXELS_A_MILLIMETRE / box.width, _MOST_PIXELS / max(box[2:]))
        frame = frame_for(face.outline, scale * 25.4)
        number = self._pictures.setdefault((face, frame), len(self._pictures))
        return f"<>{number}<>", frame.pixels

    def with_pictures(self, page: str) -> str:
        sources, parts = list(self._encoded()), page.split("<>")
        parts[1::2] = [sources[int(number)] for number in parts[1::2]]
        return "".join(parts)

    def _encoded(self) -> Iterator[str]:
        with Pictures(picture_pdf(self._renderer, self._pictures)) as pictures:
            for index, (_, frame) in enumerate(self._pictures):
                encoded = io.BytesIO()
                pictures.page(index, frame.pixels).save(encoded, "WEBP", quality=82, method=1)
                yield f"data:image/webp;base64,{base64.b64encode(encoded.getvalue()).decode()}"
