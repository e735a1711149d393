"""A rulebook in one language, with every reference resolved. Both outputs are made from it."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from toolchain.diagnostics import Span
from toolchain.records import record
from toolchain.render.colors import Color
from toolchain.render.renderer import Face
from toolchain.source.text.markup import parse_markup


class Run(NamedTuple):
    text: str
    """Plain text, in which a newline breaks the line; or an icon's name."""
    bold: bool = False
    italic: bool = False
    icon: bool = False
    link: str = ""
    """`#anchor`, or an address."""
    anchor: str = ""
    paged: bool = False
    """In print, the page of `link` follows the text."""
    color: Color | None = None


Inline = tuple[Run, ...]


def marked(markup: str, bold: bool = False) -> Inline:
    """Card text as runs."""
    return tuple(
        Run(run.text, run.bold, run.italic, run.icon) for run in parse_markup(markup, bold)
    )


def words_of(text: Inline) -> str:
    return "".join(run.text for run in text if not run.icon)


def is_wide(character: str) -> bool:
    """Whether it is of a script that puts no spaces between its words."""
    return (
        bool(character)
        and unicodedata.east_asian_width(character) in "WF"
        and not "\uac00" <= character <= "\ud7a3"
    )


def joined(parts: Iterable[Inline], separator: str) -> Inline:
    return tuple(run for part in parts if part for run in (Run(separator), *part))[1:]


@record
class Heading:
    span: Span
    level: int
    text: Inline
    anchor: str
    own_page: bool = False


@record
class Prose:
    span: Span
    text: Inline


@record
class Items:
    span: Span
    items: "tuple[tuple[Block, ...], ...]"
    start: int | None = None
    """The first number, if it is numbered."""


@record
class Panel:
    """A note or a worked example."""

    span: Span
    blocks: "tuple[Block, ...]"
    title: Inline = ()


@record
class Table:
    span: Span
    head: tuple[Inline, ...]
    rows: tuple[tuple[Inline, ...], ...]
    aligns: tuple[str, ...]
    wide: bool = False
    """In print it spans the page, however little it holds."""

    @property
    def is_form(self) -> bool:
        """Only its first column is filled in, so it is there to be written on."""
        return len(self.head) > 1 and not any(any(row[1:]) for row in self.rows)


class Picture(NamedTuple):
    face: Face
    width: float
    """As printed, in millimetres, where there is room."""
    description: str
    caption: Inline = ()

    @property
    def aspect(self) -> float:
        box = self.face.outline.box
        return box.height / box.width


@record
class Figure:
    span: Span
    pictures: tuple[Picture, ...]
    caption: Inline = ()
    legend: tuple[Inline, ...] = ()
    """What the picture's numbered marks point at."""


@record
class Divider:
    span: Span


Block = Heading | Prose | Items | Panel | Table | Figure | Divider


def texts_in(blocks: Iterable[Block], with_labels: bool = False) -> Iterator[Inline]:
    """Every line, cell and caption, at any depth. Labels are those of panels and of pictures."""
    for block in blocks:
        match block:
            case Heading() | Prose():
                yield block.text
            case Items():
                yield from texts_in((inner for item in block.items for inner in item), with_labels)
            case Panel():
                yield from [block.title] if with_labels else ()
                yield from texts_in(block.blocks, with_labels)
            case Table():
                yield from (cell for row in (block.head, *block.rows) for cell in row)
            case Figure():
                yield from (block.caption, *block.legend)
                yield from (each.caption for each in block.pictures if with_labels)


def sections(blocks: Iterable[Block]) -> Iterator[tuple[bool, list[Block]]]:
    """The runs of blocks that each start a page, with whether each is marked `.page`."""
    level, section = 0, list[Block]()
    for block in blocks:
        if isinstance(block, Heading) and (block.own_page or block.level <= level):
            if section:
                yield level > 0, section
            level, section = block.level * block.own_page, []
        section.append(block)
    yield level > 0, section


@record
class Cover:
    span: Span
    title: Inline
    subtitle: str
    tagline: Inline
    facts: tuple[tuple[str, Inline], ...]
    credits: Inline
    picture: Picture | None


@record
class Book:
    cover: Cover
    blocks: tuple[Block, ...]
    anchors: frozenset[str]
    """A link to a design that the book does not list leads nowhere, and prints as plain text."""
    color: Color
    words: Mapping[str, str]
    """Those that the generator adds, such as "Contents"."""
    is_sheet: bool = False
    """An expansion's short rules, which have no contents list and start under the cover."""

    @property
    def title(self) -> str:
        return f"{words_of(self.cover.title)} · {self.cover.subtitle}"

    @property
    def contents(self) -> list[Heading]:
        blocks = () if self.is_sheet else self.blocks
        return [block for block in blocks if isinstance(block, Heading) and block.level <= 2]

    def leads_somewhere(self, link: str) -> bool:
        return link[1:] in self.anchors if link.startswith("#") else bool(link)
