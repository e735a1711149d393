"""The rulebook's part in `cards check` and `cards build`."""

from collections.abc import Sequence
from dataclasses import replace

from toolchain.publish.kit import Files, Kit
from toolchain.publish.rulebook.book import make_book
from toolchain.publish.rulebook.examples import Examples
from toolchain.publish.rulebook.paper.pdf import lay_out, write_pdf
from toolchain.publish.rulebook.settings import read_settings
from toolchain.publish.rulebook.web import write_html
from toolchain.rules.compiler import Compiled


def with_rulebooks(compiled: Compiled, kits: Sequence[Kit]) -> list[Kit]:
    """Each kit with its rulebook laid out. The faults go to the kits' report."""
    settings = read_settings(compiled.game, kits[0].report)
    examples = Examples(compiled, kits[0].report)
    books = [make_book(kit.renderer, settings, examples) for kit in kits]
    return [
        replace(kit, rulebook=lay_out(kit.renderer, book, kit.options.page))
        for kit, book in zip(kits, books, strict=True)
    ]


def rulebook_pdf(kit: Kit) -> Files:
    return [("rulebook.pdf", write_pdf(kit.rulebook))] if kit.rulebook else []


def rulebook_html(kit: Kit) -> Files:
    if kit.rulebook is None:
        return []
    return [("rulebook.html", write_html(kit.renderer, kit.rulebook.press.book))]
