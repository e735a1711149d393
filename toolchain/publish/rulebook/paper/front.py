"""The first page: the cover, and under it the contents."""

from dataclasses import replace

from toolchain.publish.rulebook.model import Heading, Run
from toolchain.publish.rulebook.paper.blocks import picture_slice
from toolchain.publish.rulebook.paper.lines import Style
from toolchain.publish.rulebook.paper.page_style import GREY, RULE, Press
from toolchain.publish.rulebook.paper.slices import Slice, kept, overlaid, spaced, stacked, widened
from toolchain.render.colors import WHITE
from toolchain.render.geometry import Box

_PICTURE_HEIGHT = 70.0
_FACT_WIDTH = 36.0
_NUMBER = 9.0


def cover_slices(press: Press) -> list[Slice]:
    cover, lines, width = press.book.cover, press.lines, press.area.width
    ground, ink = (WHITE, press.book.color) if press.low_ink else (press.book.color, WHITE)
    plain = Style(11.5, 1.4, ink, align="center")
    band = stacked(
        [
            *lines.set((Run(cover.subtitle),), width - 20, plain._replace(size=10)),
            *spaced(lines.set(cover.title, width - 20, Style(34, 1.2, ink, True, "center")), 1),
            *spaced(lines.set(cover.tagline, width - 20, plain) if cover.tagline else [], 2),
        ]
    )
    band = band.moved(10).padded(7, 8)
    slices = [band.on(press.fill(Box(0, 0, width, band.height), ground, 3))]
    if picture := cover.picture:
        own = min(width, _PICTURE_HEIGHT / picture.aspect)
        slices += spaced([picture_slice(picture, own).moved((width - own) / 2)], 6)
    if cover.facts:
        slices += spaced([_facts(press)], 5)
    if cover.credits:
        slices += spaced(lines.set(cover.credits, width, Style(8.5, 1.4, GREY, align="center")), 4)
    return widened(slices)


def _facts(press: Press) -> Slice:
    facts, parts = press.book.cover.facts, []
    left = (press.area.width - len(facts) * _FACT_WIDTH) / 2
    for index, (label, value) in enumerate(facts):
        lines = press.lines.set(
            value, _FACT_WIDTH, Style(16, 1.2, press.book.color, True, "center")
        )
        lines += press.lines.set((Run(label),), _FACT_WIDTH, Style(8.5, 1.3, GREY, align="center"))
        divider = press.fill(Box(0, 1, 0.2, 9), RULE) if index else ""
        parts.append(stacked(lines).on(divider).moved(left + index * _FACT_WIDTH))
    return overlaid(parts)


def contents_slices(press: Press) -> list[Slice]:
    headings, book = press.book.contents, press.book
    if not headings:
        return []
    title = press.lines.set((Run(book.contents_title),), 100, Style(11.5, 1.3, book.color, True))
    title.append(Slice(1.5, press.fill(Box(0, 0.5, press.area.width, 0.4), book.color)))
    entries = [
        _entry(press, heading, any(later.level > heading.level for later in headings[at : at + 1]))
        for at, heading in enumerate(headings, 1)
    ]
    return [*widened(spaced(kept(title, with_next=True), 5)), *entries]


def _entry(press: Press, heading: Heading, has_parts: bool) -> Slice:
    chapter = heading.level == 1
    style, indent = Style(8.8 if chapter else 8.3, 1.3, bold=chapter), 0 if chapter else 4
    text = stacked(press.lines.set(heading.text, press.column - indent - _NUMBER, style))
    page = (Run(press.lines.page_of(heading.anchor)),)
    number = press.lines.set(page, press.column, style._replace(align="right"))[0]
    end = indent + press.lines.extent(heading.text, style)[1] + 1.5
    leader = Box(end, number.height - 1, max(0, press.column - 6 - end), 0.12)
    entry = overlaid([text.moved(indent), number]).on(press.fill(leader, RULE))
    link = (Box(0, 0, press.column, entry.height), f"#{heading.anchor}")
    return replace(entry, links=(link,), before=1.1 * chapter, keep=has_parts)
