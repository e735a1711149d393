"""Pictures of things as they are printed: cards, the map and a designer's art."""

from collections.abc import Sequence

from toolchain.diagnostics import Span
from toolchain.messages import Message
from toolchain.publish.board.drawing import draw_map
from toolchain.publish.rulebook.context import Context
from toolchain.publish.rulebook.figures.drawing import COLUMN, Drawing
from toolchain.publish.rulebook.model import Figure, Picture
from toolchain.publish.rulebook.references import AlreadyReportedError
from toolchain.publish.rulebook.tables import game_map
from toolchain.render.art.pictures import load_art
from toolchain.render.faults import DrawError
from toolchain.render.geometry import Box, Matrix, shift, turn
from toolchain.render.units import length, number
from toolchain.source.model import Design
from toolchain.source.text.markup import plain_text

_CARD_WIDTH = 40.0
_PAGE_WIDTH = 190.0
_MOST_CARDS = 500


def describe(context: Context, design: Design) -> str:
    parts = (text[context.lang] for text in (design.name, design.text) if text)
    return plain_text(context.words["colon"].join(parts))


def cards_figure(context: Context, designs: Sequence[Design], span: Span) -> Figure:
    if len(designs) > _MOST_CARDS:
        raise DrawError(
            "limit",
            Message("this shows over {limit} cards", limit=_MOST_CARDS),
            Message("name fewer designs"),
        )
    pictures = []
    for design in designs:
        drawing, face = Drawing(context.renderer), context.renderer.front(design)
        drawing.card(face)
        width = face.outline.box.width
        scale = min(1, (_CARD_WIDTH if width <= COLUMN else COLUMN - 1) / width)
        pictures.append(drawing.picture(describe(context, design), scale))
    return Figure(span, tuple(pictures))


def fan_picture(context: Context, designs: Sequence[Design]) -> Picture | None:
    if not designs:
        return None
    drawing = Drawing(context.renderer)
    for index, design in enumerate(designs):
        face, place = context.renderer.front(design), index - (len(designs) - 1) / 2
        box = face.outline.box
        scale = 88 / max(box.width, box.height)
        centred = shift(-box.width / 2, -box.height / 2).then(Matrix(scale, 0, 0, scale))
        drawing.card(face, centred.then(turn(place * 7)).then(shift(place * 56, place**2 * 3.5)))
    names = (plain_text(context.references.name_of(design)) for design in designs)
    return drawing.picture(context.words["comma"].join(names))


def art_picture(
    context: Context, path: str, description: str, span: Span, width: str = ""
) -> Picture:
    """`width` is a length as it is written, of which 100% is a column."""
    if "://" in path:
        message = Message("a rulebook loads nothing from the network")
        raise DrawError("outside-game", message, Message("copy the picture into the game's folder"))
    art = load_art(context.game.folders, path, span, context.renderer.assets)
    usual = _PAGE_WIDTH if art.width > 2 * art.height else COLUMN - 1
    across = min(number(length(width, COLUMN - 1), 1), _PAGE_WIDTH) if width else usual
    box = Box(0, 0, across, across * art.height / art.width)
    drawing = Drawing(context.renderer)
    drawing.add(Matrix(box.width, 0, 0, -box.height, 0, box.height).wrap(art.ops), box)
    return drawing.picture(description)


def map_figure(context: Context, span: Span) -> Figure:
    game_map(context)
    if (board := draw_map(context.renderer)) is None:
        raise AlreadyReportedError
    return Figure(span, (Picture(board.face, _PAGE_WIDTH, context.words["map"]),))
