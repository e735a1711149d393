"""Finds what a shop would print badly: coarse art, an unfilled bleed, and text near the cut."""

from collections.abc import Iterator
from itertools import groupby

from toolchain.messages import Message
from toolchain.publish.exports.shops import Fit, fit_of, product_for
from toolchain.publish.kit import Card, Kit
from toolchain.render.geometry import Matrix, Outline
from toolchain.render.text.letters import in_reading_order, letters_in

_SLACK = 0.1
_SHARP = 300
_QUOTED = 3


def checked_fit(kit: Kit, card: Card, is_back: bool = False, is_wide: bool = False) -> Fit:
    """How a side of the card goes to the shop, upright unless `is_wide`. Reports its faults."""
    options = kit.options
    outline = (card.back if is_back and card.back else card.front).outline
    product = product_for(options.preset, outline) if options.preset else None
    if options.preset and not product:
        message = Message(
            "the shop has no card of {width:.4g} × {height:.4g} mm in this shape, so these keep "
            "their own size, with 1/8 inch of bleed, and their safe zone is not checked",
            width=min(outline.box[2:]),
            height=max(outline.box[2:]),
        )
        fix = Message("the manual's page on exports lists the shop's sizes")
        kit.report.warn("no-shop-size", message, None, fix)
    cut = (max if is_wide else min)(outline, outline.turned())
    fit = fit_of(outline, cut, product, options.shop_bleed, is_back)
    _check_art(kit, card, is_back, fit)
    _check_text(kit, card, is_back, fit)
    return fit


def _side(kit: Kit, card: Card, is_back: bool) -> Message:
    title = kit.renderer.title_of(card.design)
    if is_back:
        return Message('the back of "{title}"', title=title)
    return Message('the front of "{title}"', title=title)


def _check_art(kit: Kit, card: Card, is_back: bool, fit: Fit) -> None:
    side, span, least = _side(kit, card, is_back), card.design.entry.span, kit.options.min_dpi
    for name, own_dpi, reach, is_inner in kit.renderer.pictures(card.design, card.variant, is_back):
        if own_dpi and (dpi := own_dpi / fit.scale) < least:
            message = Message(
                "{side} prints {file} at {dpi:.0f} dpi, and a shop needs at least {least}",
                side=side,
                file=Message("a picture inside {name}", name=name) if is_inner else name,
                dpi=dpi,
                least=least,
            )
            fix = Message(
                "use a picture {times:.2f} times as wide, or accept it with --min-dpi {dpi}",
                times=max(least, _SHARP) / dpi + 0.005,
                dpi=max(1, int(dpi)),
            )
            kit.report.error("coarse-art", message, span, fix)
        if reach is not None and reach * fit.scale < fit.bleed - _SLACK:
            message = Message(
                "on {side}, {file} reaches {reach:.1f} mm past the cut, and the shop's bleed is "
                "{bleed:.1f} mm",
                side=side,
                file=name,
                reach=reach * fit.scale,
                bleed=fit.bleed,
            )
            fix = Message('give its element "bleed: true", or move it in from the edge')
            kit.report.error("unfilled-bleed", message, span, fix)


def _check_text(kit: Kit, card: Card, is_back: bool, fit: Fit) -> None:
    if not (safe := fit.safe_zone):
        return
    outside = dict.fromkeys(
        line
        for drawn in kit.renderer.trace(card.design, card.variant, is_back)
        if drawn.is_text
        for line in _lines_outside(safe, drawn.matrix.then(fit.matrix), drawn.ops, kit)
    )
    if outside:
        message = Message(
            '{side} has text that the shop may cut off: "{text}"',
            side=_side(kit, card, is_back),
            text=Message.joined(list(outside)[:_QUOTED], Message('", "')),
        )
        fix = Message(
            "keep text {inset:.1f} mm inside the card's edges", inset=safe.box.y - fit.trim.box.y
        )
        kit.report.error("outside-safe-zone", message, card.design.entry.span, fix)


def _lines_outside(zone: Outline, matrix: Matrix, text: str, kit: Kit) -> Iterator[str]:
    """The words of each line that has a letter outside the zone."""
    letters = in_reading_order(list(letters_in(text, kit.renderer.assets)))
    for _, same in groupby(letters, lambda letter: letter.y):
        line = list(same)
        corners = (at for each in line if each.cluster.text.strip() for at in each.corners())
        if not all(map(zone.contains, map(matrix.apply, corners))):
            yield " ".join("".join(each.cluster.text for each in line).split())
