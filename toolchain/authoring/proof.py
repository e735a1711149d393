"""A draft on screen and on paper."""

from dataclasses import replace
from itertools import zip_longest

from toolchain.authoring.draft import Draft
from toolchain.publish.kit import Card
from toolchain.publish.options import Options
from toolchain.publish.printing.packing import SheetRules, per_page
from toolchain.publish.sheets import sheets_pdf
from toolchain.records import record
from toolchain.render.raster import face_png


@record
class Sheet:
    pdf: bytes
    copies: int
    """How many of the design's copies the page has room for."""


def preview(draft: Draft, language: str, back: bool = False, dpi: float = 150) -> bytes | None:
    """A PNG of the first design. A face with a fault is drawn as far as it can be."""
    if language not in draft.kits:
        return None
    kit = draft.kits[language]
    card = next(card for card in kit.cards if card.design.id == draft.ids[0])
    face = card.back if back else card.front
    return face_png(kit.renderer, face, dpi) if face else None


def one_page(draft: Draft, id: str, language: str, paper: str = "a4") -> Sheet:
    """Each front has its back beside it, to be folded over. The draft has no error."""
    options = Options(paper, backs="fold")
    kit = replace(draft.kits[language], options=options)
    cards = [card for card in kit.cards if card.design.id == id]
    rules = SheetRules(options.page, fold=any(card.back for card in cards))
    room = max(1, per_page(cards[0].front.outline, rules))
    # A copy of each variant in turn, so that each is shown if all do not fit.
    copies = [[_single(card)] * min(max(card.variant.copies, 1), room) for card in cards]
    dealt = [card for row in zip_longest(*copies) for card in row if card]
    chosen = [card for card in dealt if card.front.outline == cards[0].front.outline][:room]
    return Sheet(sheets_pdf(kit, chosen), len(chosen))


def _single(card: Card) -> Card:
    return card._replace(variant=replace(card.variant, copies=1))
