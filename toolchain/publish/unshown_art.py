"""Finds pictures that a design has and that are printed nowhere."""

from pathlib import Path

from toolchain.messages import Message
from toolchain.publish.kit import Kit
from toolchain.render.renderer import DEFAULT_LAYOUT


def check_art_is_shown(kit: Kit) -> None:
    """A picture counts as shown if any face in the kit shows it, as another card's may."""
    names = {placed.name for placed in kit.renderer.assets.placed.values()}
    for card in kit.cards:
        design = card.design
        for key, value in card.variant.fields.items():
            if isinstance(value, Path) and value.name not in names:
                kit.report.warn(
                    "unshown-art",
                    Message('no face shows the "{key}" of {card}', key=key, card=design.title),
                    (design.layer_with(key) or design.entry).span_of(key),
                    Message(
                        "add {element} to the layout {layout}, or leave the picture out",
                        element=f'{{art: "{{{key}}}"}}',
                        layout=card.variant.layout or DEFAULT_LAYOUT,
                    ),
                )
