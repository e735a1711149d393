"""Finds the faults that laying a rulebook out would, without setting most of its pages.

Past the cover, only two things can go wrong: a character or an icon cannot be drawn, or a section
that is meant for one page takes more. If either may be so, the whole book is set, to say where.
"""

from dataclasses import replace

from toolchain.publish.options import Margins
from toolchain.publish.rulebook.model import Book, Run, sections, texts_in
from toolchain.publish.rulebook.paper.blocks import BlockSetter
from toolchain.publish.rulebook.paper.lines import Lines
from toolchain.publish.rulebook.paper.pages import paginate
from toolchain.publish.rulebook.paper.pdf import first_page, lay_out
from toolchain.publish.rulebook.paper.style import Paper
from toolchain.render.faults import DrawError
from toolchain.render.geometry import Box
from toolchain.render.renderer import Renderer
from toolchain.render.text.fonts import BOLD, REGULAR
from toolchain.render.text.shaping import graphemes_in
from toolchain.render.text.words import Font

_ADDED = "•.0123456789\u2007"
"""What lists and page numbers are made of."""
_HIGH_PAGE = 999


def prove(renderer: Renderer, book: Book, page: tuple[float, float], margins: Margins) -> None:
    """Reports what `lay_out` would."""
    single = [blocks for own_page, blocks in sections(book.blocks) if own_page]
    part = replace(book, blocks=tuple(block for blocks in single for block in blocks))
    paper = Paper(renderer, part, Lines(renderer, part), page, margins)
    runs = {run for text in texts_in(book.blocks, with_labels=True) for run in text}
    runs |= {Run(_ADDED), Run(book.words["page"])}
    if _can_draw(renderer, runs) and _fits(paper, max(len(single), 1)):
        first_page(paper)
    else:
        lay_out(renderer, book, page, margins)


def _fits(paper: Paper, pages: int) -> bool:
    """Whether it does both with the narrowest and with the widest page numbers in its text."""
    setter = BlockSetter(paper)
    while len(paginate(setter.body(), paper.area)) <= pages:
        if not paper.lines.learn_pages(dict.fromkeys(paper.book.anchors, _HIGH_PAGE)):
            return True
    return False


def _can_draw(renderer: Renderer, runs: set[Run]) -> bool:
    """False also for a colour glyph, whose picture may have a fault."""
    try:
        for name in {run.text for run in runs if run.icon}:
            renderer.icons.own_color(name)
            renderer.icons.draw(name, Box(0, 0, 1, 1))
        for italic in (False, True):
            text = "\n".join([run.text for run in runs if run.italic == italic and not run.icon])
            pieces = graphemes_in(text) - {"\n"}
            for font in (Font(weight=weight, italic=italic) for weight in (REGULAR, BOLD)):
                if any(renderer.typesetter.words.word(piece, font).inlines for piece in pieces):
                    return False
    except DrawError:
        return False
    return True
