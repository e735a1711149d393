"""Finds every fault that printing would meet, and writes nothing."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from toolchain.diagnostics import Meant, Report, closest
from toolchain.messages import Message
from toolchain.publish.blanks import blank_cards
from toolchain.publish.kit import Kit, Progress, Use, make_kit, quietly
from toolchain.publish.options import Options
from toolchain.publish.players import check_needs
from toolchain.publish.rulebook.chapters import has_rulebook
from toolchain.render.faults import reporting
from toolchain.render.renderer import DEFAULT_LAYOUT
from toolchain.render.text.fonts import TITLE
from toolchain.render.typeset import Paragraph
from toolchain.rules.compiler import Compiled
from toolchain.source.model import Game
from toolchain.source.text.markup import escape_markup, plain_text


def check_print(compiled: Compiled, report: Report, progress: Progress = quietly) -> None:
    """Draws every face and blank, and proves the rulebook, in every language."""
    kits = checked_kits(compiled.game, report, compiled.game.languages, Options(), progress)
    if not report.errors:  # A faulty face may have stopped short of its picture.
        _check_art_is_shown(kits[-1])
    check_needs(compiled, checked_rulebooks(compiled, kits, "check")[0])
    check_fonts_are_used(kits[0])


def checked_kits(
    game: Game,
    report: Report,
    languages: Sequence[str],
    options: Options,
    progress: Progress = quietly,
) -> list[Kit]:
    """A kit for each language, sharing their fonts and pictures."""
    kits: list[Kit] = []
    for lang in languages:
        kit = make_kit(game, report, lang, options, None, progress, kits[0] if kits else None)
        kit.renderer.check_library()
        kit = replace(kit, blanks=blank_cards(kit.renderer))
        if game.prints_map:
            from toolchain.publish.board.drawing import draw_map

            kit.run_with_progress(Message("map"), partial(draw_map, kit.renderer))
        _check_labels(kit)
        kits.append(kit)
    return kits


def checked_rulebooks(compiled: Compiled, kits: list[Kit], use: Use) -> list[Kit]:
    """The kits with their rulebooks."""
    if not (kits and has_rulebook(compiled.game)):
        return kits
    from toolchain.publish.rulebook.outputs import with_rulebooks

    return kits[0].run_with_progress(
        Message("rulebooks"), partial(with_rulebooks, compiled, kits, use)
    )


def check_fonts_are_used(kit: Kit, has_tuck_boxes: bool = False) -> None:
    """Call it once every face and rulebook is drawn. All of a game's kits share their fonts."""
    fonts = kit.renderer.assets.fonts
    if kit.report.errors:  # A faulty face may have stopped short of its text.
        return
    for name in fonts.families:
        is_on_boxes = has_tuck_boxes and name == TITLE
        if is_on_boxes or fonts.is_used(name) or kit.renderer.library.names_font(name):
            continue
        if not kit.game.is_own(span := kit.game.settings["fonts"].key_span(name)):
            continue
        if meant := closest(name, {"body", TITLE} - {*fonts.families}):
            fix = Message(
                'did you mean "{name}"? A layout uses a font by its name', name=Meant(meant)
            )
        else:
            fix = Message(
                'give a text of a layout "font: {name}", or list its file under "body"', name=name
            )
        message = Message('no card is printed in the font "{name}"', name=name)
        kit.report.warn("unused-font", message, span, fix)


def _check_labels(kit: Kit) -> None:
    game = kit.game
    for key, name in [("name", game.name), *(("decks", name) for name in game.decks.values())]:
        with reporting(kit.report, game.settings.span_of(key), Message("printed on each sheet")):
            kit.renderer.typesetter.width(Paragraph(escape_markup(plain_text(name[kit.lang]))), 9)


def _check_art_is_shown(kit: Kit) -> None:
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
