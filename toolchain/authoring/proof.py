"""A draft on screen and on paper."""

from dataclasses import replace

from toolchain.authoring.draft import Draft
from toolchain.publish.options import Options
from toolchain.publish.sheets import sheets_pdf
from toolchain.render.raster import face_png


def preview(draft: Draft, language: str, back: bool = False, dpi: float = 150) -> bytes | None:
    """A PNG of the first design. A face with a fault is drawn as far as it can be."""
    if language not in draft.kits:
        return None
    kit = draft.kits[language]
    card = next(card for card in kit.cards if card.design.id == draft.ids[0])
    face = card.back if back else card.front
    return face_png(kit.renderer, face, dpi) if face else None


def design_pdf(draft: Draft, id: str, language: str, paper: str = "a4") -> bytes:
    """Every copy of every variant, each front with its back beside it, to be folded over.

    A design with 0 copies gets one of each variant. The draft has no error.
    """
    kit = replace(draft.kits[language], options=Options(paper, backs="fold"))
    cards = [card for card in kit.cards if card.design.id == id]
    if not any(card.variant.copies for card in cards):
        cards = [card._replace(variant=replace(card.variant, copies=1)) for card in cards]
    return sheets_pdf(kit, cards)
