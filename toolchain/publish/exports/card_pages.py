"""PDFs for a print shop, with one card on each page."""

from collections.abc import Sequence

from toolchain.messages import Message
from toolchain.publish.exports.file_names import pile_stems
from toolchain.publish.exports.preflight import checked_fit
from toolchain.publish.exports.shops import Fit
from toolchain.publish.kit import Card, Files, Kit
from toolchain.render.renderer import Face
from toolchain.render.surface import Surface
from toolchain.source.text.markup import plain_text


def card_pages(kit: Kit) -> Files:
    """A file for each deck and size, because a shop takes one size in a file."""
    piles = kit.piles()
    for pile, stem in kit.steps(pile_stems(piles).items(), len(piles), Message("pages")):
        yield f"shop/{kit.options.prefix}{stem}.pdf", _deck_pdf(kit, piles[pile])


def _is_mostly_landscape(cards: Sequence[Card]) -> bool:
    wide = [card for card in cards if card.front.outline.box.width > card.front.outline.box.height]
    return 2 * len(wide) > len(cards)


def _deck_pdf(kit: Kit, cards: Sequence[Card]) -> bytes:
    """Every copy's front and then its back, which is an empty page if only others have one."""
    surface = Surface(kit.renderer, (1, 1), plain_text(kit.title))
    has_backs = any(card.back for card in cards)
    is_wide = not kit.options.preset and _is_mostly_landscape(cards)
    fits: dict[tuple[Face, bool], Fit] = {}
    for card in cards:
        sides = []
        for is_back in (False, True)[: 1 + has_backs]:
            face = card.back if is_back else card.front
            if face and (face, is_back) not in fits:
                fits[face, is_back] = checked_fit(kit, card, is_back, is_wide)
            fit = fits[face, is_back] if face else fits[card.front, False]
            sides.append((fit, kit.renderer.assets.shared(face.ops) if face else ""))
        for fit, ops in sides * card.variant.copies:
            surface.resize(fit.page)
            surface.draw(fit.matrix.wrap(ops))
            surface.end_page(fit.trim.box)
    return surface.finish()
