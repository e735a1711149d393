"""A box for each deck, to cut out and fold, sized from its cards and printed with their back."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from toolchain.publish.exports.file_names import pile_stems
from toolchain.publish.kit import Card, Files, Kit
from toolchain.publish.options import USUAL_MARGINS
from toolchain.publish.printing.advice import Printout
from toolchain.publish.printing.marks import hairline, phrase
from toolchain.publish.printing.tile_pages import add_tiles, tiling_of
from toolchain.render.colors import INK, WHITE
from toolchain.render.geometry import (
    Box,
    Matrix,
    Outline,
    Point,
    box_corners,
    centred,
    fitted,
    line_path,
    polygon_path,
    shift,
    turn,
)
from toolchain.render.renderer import Face
from toolchain.render.surface import Surface
from toolchain.render.text.fonts import BOLD, TITLE
from toolchain.render.text.words import Font
from toolchain.render.typeset import Paragraph, TextFrame
from toolchain.source.text.markup import escape_markup, plain_text

PLAY = 1.5
"""The inside is this much larger than the deck, each way."""
_THINNEST = 7.0
_GLUE = 10.0
_TUCK = 15.0
_FLAP = 12.0
_TAPER = 1.5
_NOTCH = 8.0
_MARKS = 3.0
"""The room on each side of the net for the marks of its folds."""


class Net(NamedTuple):
    """A box laid flat: side, back, side and front in a row, then the tab that glues them.

    The lid and the base hinge on the back, and each ends in a tongue that tucks behind the front.
    """

    width: float
    height: float
    depth: float

    @property
    def glue(self) -> float:
        return min(_GLUE, self.depth - 1)

    @property
    def box(self) -> Box:
        across = 2 * (self.width + self.depth) + self.glue
        return Box(0, 0, across, self.height + 2 * (self.depth + _TUCK))

    @property
    def walls(self) -> list[Box]:
        walls, x = [], 0.0
        for width in (self.depth, self.width) * 2:
            walls.append(Box(x, self.depth + _TUCK, width, self.height))
            x += width
        return walls

    @property
    def lid(self) -> Box:
        return Box(self.depth, _TUCK, self.width, self.depth)

    def outline(self) -> str:
        """Where it is cut. The base is the lid's mirror image, without the notch for a thumb."""
        _, back, side, front = self.walls
        top, flap = back.y, back.y - min(_FLAP, self.depth + _TUCK / 2, self.width / 2)
        half: list[tuple[Point, float]] = [
            *(((0, top), 0), ((_TAPER, flap), 0), ((back.x - _TAPER, flap), 0)),
            *(((back.x, top), 0), ((back.x, _TUCK), 0), ((back.x + 0.5, 0), 9)),
            *(((back.right - 0.5, 0), 9), ((back.right, _TUCK), 0), ((back.right, top), 0)),
            *(((side.x + _TAPER, flap), 0), ((side.right - _TAPER, flap), 0), ((front.x, top), 0)),
        ]
        tab: list[tuple[Point, float]] = [
            ((front.right, top), 0),
            ((self.box.right, top + 2 * _TAPER), 0),
        ]
        left, right = front.centre[0] - _NOTCH, front.centre[0] + _NOTCH
        notch: list[tuple[Point, float]] = [
            *(((left, top), 0), ((left, top + _NOTCH), _NOTCH)),
            *(((right, top + _NOTCH), _NOTCH), ((right, top), 0)),
        ]
        below = [((x, self.box.bottom - y), radius) for (x, y), radius in reversed(half + tab)]
        corners, radii = zip(*half, *notch, *tab, *below, strict=True)
        return polygon_path(corners, radii)

    def fold_marks(self) -> str:
        """A mark beyond each end of each fold, so that none shows on the finished box."""
        near, far, back = self.box.grown(0.5), self.box.grown(_MARKS), self.walls[1]
        lines: list[list[Point]] = []
        for x in (wall.right for wall in self.walls):
            lines += [(x, far.y), (x, near.y)], [(x, near.bottom), (x, far.bottom)]
        for y in (_TUCK, back.y, back.bottom, self.box.bottom - _TUCK):
            lines += [(far.x, y), (near.x, y)], [(near.right, y), (far.right, y)]
        return "".join(map(line_path, lines))


def net_for(card: Box, count: int, thickness: float) -> Net:
    return Net(card.width + PLAY, card.height + PLAY, max(_THINNEST, count * thickness + PLAY))


def tuck_boxes(kit: Kit) -> Files:
    """A box for each deck and size of rectangular cards. A deck of components gets none."""
    piles = kit.piles()
    for (deck, outline), stem in pile_stems(piles).items():
        cards = piles[deck, outline]
        if outline.shape == "rectangle" and not all(card.variant.component for card in cards):
            file = f"{kit.options.prefix}box-{stem}.pdf"
            yield file, _box_pdf(kit, deck, outline, cards, file)


def _box_pdf(kit: Kit, deck: str, outline: Outline, cards: Sequence[Card], file: str) -> bytes:
    options, count = kit.options, sum(card.variant.copies for card in cards)
    net = net_for(outline.box, count, options.card_thickness)
    names = [kit.title]
    if deck in kit.game.decks and len(kit.game.decks) > 1:
        names.append(kit.game.decks[deck][kit.lang])
    back = _shared_back(kit, cards)
    art = _art(net, back.turned_to(outline)) if back else ""
    cut, whole = net.outline(), net.box.grown(_MARKS)._replace(x=0, y=0)
    ops = f"q {cut}W n\n{art}Q\n{_titles(kit, net, names, back is None)}"
    ops = shift(_MARKS, _MARKS).wrap(ops + hairline(net.fold_marks() + cut))
    surface = Surface(kit.renderer, options.page, plain_text(kit.title))
    surface.prefer_sides("none")
    add_tiles(surface, kit, ops, whole, [phrase("box", kit.lang).format(count=count)])
    sheets = len(tiling_of(whole, options).tiles)
    margins = options.margins or USUAL_MARGINS
    kit.printouts.append(Printout(file, sheets, margins, pieces=1, tiled=int(sheets > 1)))
    return surface.finish()


def _shared_back(kit: Kit, cards: Sequence[Card]) -> Face | None:
    """The back that most of the cards have. One card's own, such as a quiz's answer, is none."""
    backs = Counter(card.back for card in cards if card.back)
    if not backs:
        return None
    card = next(card for card in cards if card.back == backs.most_common(1)[0][0])
    return None if kit.renderer.has_own_back(card.design, card.variant) else card.back


def _art(net: Net, back: Face) -> str:
    """The back's background over all but the glue tab, and the whole back on each large wall."""

    def onto(box: Box) -> Matrix:
        width, height = back.outline.box[2:]
        return Matrix(box.width / width, 0, 0, box.height / height, box.x, box.y)

    ops = onto(net.box.inset(0, net.glue, 0, 0)).wrap(back.ground_within(0))
    for wall in net.walls[1::2]:
        place = onto(fitted(*back.outline.box[2:], wall, "cover"))
        ops += f"q {polygon_path(box_corners(wall))}W n\n{place.wrap(back.clipped())}Q\n"
    return ops


def _titles(kit: Kit, net: Net, names: Sequence[str], on_front: bool) -> str:
    """The names on white plates: on both sides, on the lid, and on a front that has no picture."""
    words = " · ".join(escape_markup(" ".join(plain_text(name).split())[:40]) for name in names)
    font = Font(TITLE) if TITLE in kit.renderer.assets.fonts.families else Font(weight=BOLD)

    def plate(centre: Point, length: float, room: float, angle: float) -> str:
        height = min(9, room - 2.5)
        box = centred(centre, length, height)
        frame = TextFrame(box.inset(0.3, 2, 0.3, 2), 1.5 * height, 1, "middle", wrap=False)
        text = Paragraph(words, font, INK, align="center")
        ops = f"q {WHITE.ops} rg {polygon_path(box_corners(box), [1.5])}f Q\n"
        return turn(angle).about(centre).wrap(ops + kit.renderer.typesetter.fit([text], frame).ops)

    left, _, right, front = net.walls
    return (
        plate(left.centre, net.height - 10, net.depth, 90)
        + plate(right.centre, net.height - 10, net.depth, 90)
        + plate(net.lid.centre, net.width - 8, net.depth, 180)
        + plate(front.centre, net.width - 8, 12, 0) * on_front
    )
