"""The rulebook's part in `cards check` and `cards build`."""

import math
from collections.abc import Sequence
from dataclasses import replace

from toolchain.publish.kit import Files, Kit, Use
from toolchain.publish.options import USUAL_MARGINS
from toolchain.publish.printing.advice import Printout
from toolchain.publish.rulebook.book import make_book
from toolchain.publish.rulebook.examples import Examples
from toolchain.publish.rulebook.model import Book
from toolchain.publish.rulebook.paper.pdf import PagedBook, lay_out, write_pdf
from toolchain.publish.rulebook.paper.proof import prove
from toolchain.publish.rulebook.settings import read_settings
from toolchain.records import record
from toolchain.rules.compiler import Compiled


@record
class Rulebook:
    book: Book
    paged: PagedBook | None
    """None unless it is to be printed."""
    examples: Examples


def with_rulebooks(compiled: Compiled, kits: Sequence[Kit], use: Use) -> list[Kit]:
    """Each kit with its rulebook. The faults go to the kits' report."""
    settings = read_settings(compiled.game, kits[0].report)
    examples = Examples(compiled, kits[0].report)

    def rulebook(kit: Kit) -> Rulebook:
        book = make_book(kit.renderer, settings, examples)
        page, margins = kit.options.page, kit.options.margins or USUAL_MARGINS
        if use == "check":
            prove(kit.renderer, book, page, margins)
        paged = lay_out(kit.renderer, book, page, margins) if use == "paper" else None
        return Rulebook(book, paged, examples)

    return [replace(kit, rulebook=rulebook(kit)) for kit in kits]


def rulebook_pdf(kit: Kit) -> Files:
    paged = kit.rulebook.paged if kit.rulebook else None
    if paged:
        sheets = math.ceil(len(paged.pages) / 2)
        kit.printouts.append(Printout("rulebook.pdf", sheets, paged.paper.clear_of_edges, "long"))
        yield "rulebook.pdf", write_pdf(paged)


def rulebook_html(kit: Kit) -> Files:
    from toolchain.publish.rulebook.web import write_html  # `cards check` needs no Jinja.

    return [("rulebook.html", write_html(kit.renderer, kit.rulebook.book))] if kit.rulebook else []
