"""The first page: the cover, and under it the contents."""

from toolchain.publish.rulebook.model import Heading, Run
from toolchain.publish.rulebook.paper.blocks import picture_slice
from toolchain.publish.rulebook.paper.lines import Style
from toolchain.publish.rulebook.paper.slices import Slice, kept, overlaid, spaced, stacked, widened
from toolchain.publish.rulebook.paper.style import GREY, RULE, Paper
from toolchain.render.colors import WHITE
from toolchain.render.geometry import Box

_PICTURE_HEIGHT = 70.0
_FACT_WIDTH = 36.0
_NUMBER = 9.0


def cover_slices(paper: Paper) -> list[Slice]:
    cover, lines, width = paper.book.cover, paper.lines, paper.area.width
    ground, ink = (WHITE, paper.book.color) if paper.low_ink else (paper.book.color, WHITE)
    plain = Style(11.5, 1.4, ink, align="center")
    band = stacked(
        [
            *lines.set((Run(cover.subtitle),), width - 20, plain._replace(size=10)),
            *spaced(lines.set(cover.title, width - 20, Style(34, 1.2, ink, True, "center")), 1),
            *spaced(lines.set(cover.tagline, width - 20, plain) if cover.tagline else [], 2),
        ]
    )
    band = band.moved(10, 7, 8)
    slices = [band.on(paper.fill(Box(0, 0, width, band.height), ground, 3))]
    if picture := cover.picture:
        own = min(width, _PICTURE_HEIGHT / picture.aspect)
        slices += spaced([picture_slice(paper, picture, own).moved((width - own) / 2)], 6)
    if cover.facts:
        slices += spaced([_facts(paper)], 5)
    if cover.credits:
        slices += spaced(lines.set(cover.credits, width, Style(8.5, 1.4, GREY, align="center")), 4)
    return widened(slices)


def _facts(paper: Paper) -> Slice:
    facts, parts = paper.book.cover.facts, []
    left = (paper.area.width - len(facts) * _FACT_WIDTH) / 2
    for index, (label, value) in enumerate(facts):
        lines = paper.lines.set(
            value, _FACT_WIDTH, Style(16, 1.2, paper.book.color, True, "center")
        )
        lines += paper.lines.set((Run(label),), _FACT_WIDTH, Style(8.5, 1.3, GREY, align="center"))
        divider = paper.fill(Box(0, 1, 0.2, 9), RULE) if index else ""
        parts.append(stacked(lines).on(divider).moved(left + index * _FACT_WIDTH))
    return overlaid(parts)


def contents_slices(paper: Paper) -> list[Slice]:
    headings, book = paper.book.contents, paper.book
    if not headings:
        return []
    title = paper.lines.set((Run(book.words["contents"]),), 100, Style(11.5, 1.3, book.color, True))
    title.append(Slice.of(1.5, paper.fill(Box(0, 0.5, paper.area.width, 0.4), book.color)))
    entries = [
        _entry(paper, heading, any(later.level > heading.level for later in headings[at : at + 1]))
        for at, heading in enumerate(headings, 1)
    ]
    return [*widened(spaced(kept(title, with_next=True), 5)), *entries]


def _entry(paper: Paper, heading: Heading, has_parts: bool) -> Slice:
    chapter = heading.level == 1
    style, indent = Style(8.8 if chapter else 8.3, 1.3, bold=chapter), 0 if chapter else 4
    text = stacked(paper.lines.set(heading.text, paper.column - indent - _NUMBER, style))
    page = (Run(paper.lines.page_of(heading.anchor)),)
    number = paper.lines.set(page, paper.column, style._replace(align="right"))[0]
    end = indent + paper.lines.extent(heading.text, style)[1] + 1.5
    leader = Box(end, number.height - 1, max(0, paper.column - 6 - end), 0.12)
    entry = overlaid([text.moved(indent), number]).on(paper.fill(leader, RULE))
    link = (Box(0, 0, paper.column, entry.height), f"#{heading.anchor}")
    return entry.on(lambda: ("", [link]))._replace(before=1.1 * chapter, keep=has_parts)
