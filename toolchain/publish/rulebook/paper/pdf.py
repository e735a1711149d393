"""Lays a rulebook out, and writes its pages with their links and bookmarks."""

from contextlib import suppress

from toolchain.messages import Message
from toolchain.publish.options import USUAL_MARGINS, Margins
from toolchain.publish.rulebook.model import Book, Heading, Run, sections, words_of
from toolchain.publish.rulebook.paper.blocks import BlockSetter
from toolchain.publish.rulebook.paper.front import contents_slices, cover_slices
from toolchain.publish.rulebook.paper.lines import Lines, Style
from toolchain.publish.rulebook.paper.pages import Page, Placed, paginate
from toolchain.publish.rulebook.paper.slices import Link, Slice
from toolchain.publish.rulebook.paper.style import GREY, Paper
from toolchain.records import record
from toolchain.render.faults import DrawError, reporting
from toolchain.render.geometry import IDENTITY, Matrix, shift
from toolchain.render.renderer import Renderer
from toolchain.render.surface import Surface


@record
class PagedBook:
    paper: Paper
    pages: list[Page]


def lay_out(
    renderer: Renderer, book: Book, page: tuple[float, float], margins: Margins = USUAL_MARGINS
) -> PagedBook:
    """Sets the book on pages of that size. Faults go to the renderer's report."""
    paper = Paper(renderer, book, Lines(renderer, book), page, margins)
    setter = BlockSetter(paper)
    while True:  # A page number in the text can move what it points at.
        pages = paginate([*first_page(paper), *setter.body()], paper.area)
        numbers = _page_numbers(pages)
        if not paper.lines.learn_pages(numbers):
            _check_single_pages(paper, numbers, len(pages))
            return PagedBook(paper, pages)


def first_page(paper: Paper) -> list[Slice]:
    """The cover and the contents."""
    slices: list[Slice] = []
    with reporting(paper.renderer.report, paper.book.cover.span, Message("on the cover")):
        slices += cover_slices(paper)
        with suppress(DrawError):  # The heading itself reports it.
            slices += contents_slices(paper)
    return slices


def _page_numbers(pages: list[Page]) -> dict[str, int]:
    return {
        anchor: number
        for number, page in enumerate(pages, 1)
        for placed in page
        for anchor in placed.slice.anchors
    }


def _check_single_pages(paper: Paper, numbers: dict[str, int], count: int) -> None:
    openings = [block for _, section in sections(paper.book.blocks) for block in section[:1]]
    starts = [numbers.get(each.anchor, 0) if isinstance(each, Heading) else 0 for each in openings]
    for opening, start, end in zip(openings, starts, [*starts[1:], count + 1], strict=False):
        if isinstance(opening, Heading) and opening.own_page and start and end - start > 1:
            message = Message(
                '"{title}" is meant for one page, and takes {pages}',
                title=words_of(opening.text),
                pages=end - start,
            )
            fix = Message("shorten it, or remove its .page")
            paper.renderer.report.warn("page-overflow", message, opening.span, fix)


def write_pdf(layout: PagedBook) -> bytes:
    paper = layout.paper
    surface = Surface(paper.renderer, paper.page, paper.book.title)
    surface.prefer_sides("long")
    canvas, to_points = surface.canvas, surface.to_points.apply
    placed_anchors = _page_numbers(layout.pages)
    for number, page in enumerate(layout.pages, 1):
        ops, links = _drawn(paper, [*page, *_footer(paper, number)])
        surface.draw(ops)
        for x, y, part in page:
            for anchor in part.anchors:
                left, top = to_points((0 if paper.lines.mirrors else x, y - 3))
                canvas.bookmarkPage(anchor, fit="XYZ", left=left, top=top)
        for box, link in links:
            if not link.startswith("#") or link[1:] in placed_anchors:
                surface.link(box, link)
        surface.end_page()
    levels: list[int] = []
    for heading in (block for block in paper.book.blocks if isinstance(block, Heading)):
        levels = [level for level in levels if level < heading.level]
        canvas.addOutlineEntry(words_of(heading.text) or "…", heading.anchor, len(levels))
        levels.append(heading.level)
    canvas.showOutline()
    return surface.finish()


def _drawn(paper: Paper, page: Page) -> tuple[str, list[Link]]:
    mirror = Matrix(a=-1, x=paper.page[0]) if paper.lines.mirrors else IDENTITY
    ops, links = [], []
    for left, top, part in page:
        for x, y, mark in part.marks:
            drawing, own = (mark, ()) if isinstance(mark, str) else mark()
            ops.append(f"q 1 0 0 1 {left + x:.5f} {top + y:.5f} cm\n{drawing}Q\n")
            for box, link in own:
                links.append((shift(left + x, top + y).then(mirror).around(box), link))
    return mirror.wrap("".join(ops)), links


def _footer(paper: Paper, number: int) -> Page:
    if number == 1:
        return []
    area, lines = paper.area, paper.lines
    title = lines.set((Run(paper.book.title),), area.width - 20, Style(7.5, color=GREY))
    page = lines.set((Run(str(number)),), area.width, Style(8.5, 1.25, bold=True, align="right"))
    return [Placed(area.x, area.bottom + 5, line) for line in (title[0], *page)]
