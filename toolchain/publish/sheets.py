"""Lays cards out on sheets, at true size, with each back behind its front."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import count
from typing import NamedTuple

from toolchain.diagnostics import Report
from toolchain.messages import Message
from toolchain.publish.kit import Card, Files, Kit, make_kit
from toolchain.publish.options import USUAL_MARGINS, Margins, Options, Selection
from toolchain.publish.printing import marks
from toolchain.publish.printing.advice import Printout
from toolchain.publish.printing.packing import MARK_ROOM, Block, Page, SheetRules, pack, per_page
from toolchain.publish.printing.tile_pages import add_tiles, tiling_of
from toolchain.render.geometry import Matrix, Outline, Point, shift
from toolchain.render.renderer import Face
from toolchain.render.surface import Surface
from toolchain.source.model import Game
from toolchain.source.text.markup import plain_text

_DRIFT = 2.0
"""A back's ground spreads this far into the margin, so that a printer's drift marks no card."""
_DECKS_NAMED = 4


class Piece(NamedTuple):
    card: Card
    front: Face
    back: Face | None


OnFront = Callable[[Surface, Card, Matrix], None]
"""Called for each front as it is placed, with the transform from the face to the page."""


def cards_pdf(kit: Kit) -> Files:
    if any(card.variant.copies for card in kit.cards):
        options = kit.options
        name = "selection.pdf" if options.selection.is_named else f"{options.prefix}cards.pdf"
        yield name, sheets_pdf(kit, kit.cards, file=name)


def designs_pdf(
    game: Game, ids: Iterable[str], lang: str | None = None, options: Options | None = None
) -> bytes:
    """Sheets of the named designs alone. Raises `ContentError` if one has a fault."""
    report = Report()
    chosen = replace(options or Options(), selection=Selection(ids=frozenset(ids)))
    kit = make_kit(game, report, lang, chosen)
    report.raise_errors()
    return sheets_pdf(kit, kit.cards)


def sheets_pdf(
    kit: Kit,
    cards: Sequence[Card],
    heading: str = "",
    on_front: OnFront | None = None,
    file: str = "",
) -> bytes:
    """Every copy of `cards`. With `on_front` they all stand upright, as form fields must.

    With `file`, the name that it will have, the build says how to print it.
    """
    options = kit.options
    rules = SheetRules.of(options, upright=on_front is not None)
    large = {each for each in {card.front.outline for card in cards} if not per_page(each, rules)}
    pieces = _pieces(kit, cards, rules)
    tiled = [piece for piece in pieces if piece.card.front.outline in large] if large else []
    pieces = (
        [piece for piece in pieces if piece.card.front.outline not in large] if large else pieces
    )
    if options.fill_blanks and not on_front:
        pieces += _spare_blanks(kit, pieces, rules)
    pages = _packed(pieces, rules, options)
    backs = options.backs if any(piece.back for piece in pieces) else "none"
    duplex = backs in ("long", "short")
    tiles = sum(len(tiling_of(piece.front.outline.box, options).tiles) for piece in tiled)
    sheets = _Sheets(kit, len(pages) + tiles, heading, on_front, duplex)
    sheets.surface.prefer_sides(backs)
    on_pages = [[pieces[index] for index in page.pieces] for page in pages]
    labels = list(map(sheets.labels, count(1), pages, on_pages))  # Quicker together than in turn.
    for page, own, label in kit.steps(
        zip(pages, on_pages, labels, strict=True), len(pages), Message("sheets")
    ):
        sheets.add(page, own, label)
    for piece in tiled:
        sheets.add_tiled(piece)
    if file:
        margins = [
            _margins(page, options, duplex and any(piece.back for piece in own))
            for page, own in zip(pages, on_pages, strict=True)
        ]
        margins += [options.margins or USUAL_MARGINS] * bool(tiled)
        least = Margins(*map(min, zip(*margins, strict=True)))
        total = len(pieces) + len(tiled)
        kit.printouts.append(Printout(file, sheets.count, least, backs, total, len(tiled)))
    return sheets.surface.finish()


def _packed(pieces: Sequence[Piece], rules: SheetRules, options: Options) -> list[Page]:
    folds = options.backs == "fold"
    return pack([(piece.front.outline, folds and bool(piece.back)) for piece in pieces], rules)


def _margins(page: Page, options: Options, duplex: bool) -> Margins:
    """How near the paper's edges a sheet prints, on either side."""
    is_bare = page.labels == "none"
    ends, sides = page.clear_of_edges(options.bleed if is_bare else MARK_ROOM)
    if duplex:
        spread = max(_DRIFT, options.bleed) - (0 if is_bare else options.bleed)
        behind, (right, down) = page.clear_of_edges(spread), options.offset
        ends, sides = min(ends, behind.ends - abs(down)), min(sides, behind.sides - abs(right))
    limit = options.margins or USUAL_MARGINS
    if page.labels == "ends":
        ends, sides = min(ends, limit.ends), min(sides, max(limit.sides, marks.LABEL_START))
    elif page.labels == "sides":
        ends, sides = min(ends, max(limit.ends, marks.LABEL_START)), min(sides, limit.sides)
    if page.rules.fold:
        ends = min(ends, max(limit.ends, marks.FOLD_START))
    return Margins(max(0, ends), max(0, sides))


def _spare_blanks(kit: Kit, pieces: list[Piece], rules: SheetRules) -> list[Piece]:
    """As many blanks as fit without another sheet, each like the last card of its size."""
    from toolchain.publish.blanks import blank_card  # It prints through this module.

    cards = (piece.card for piece in pieces if not piece.card.variant.component)
    last: dict[Outline, Card] = {card.front.outline: card for card in cards}
    sheets, spare = len(_packed(pieces, rules, kit.options)), list[Piece]()
    for card in last.values():
        blank = _pieces(kit, [blank_card(kit.renderer, card.design, card.variant)], rules)
        while len(_packed([*pieces, *spare, *blank], rules, kit.options)) == sheets:
            spare += blank
    return spare


def _pieces(kit: Kit, cards: Sequence[Card], rules: SheetRules) -> list[Piece]:
    """A back that cannot go behind its front is a piece of its own, to be glued or sleeved.

    That is so for a card too wide to fold, and for one in tiles, since tiles overlap.
    """
    pieces, backs = [], kit.options.backs
    fits = cache(partial(per_page, rules=rules._replace(fold=backs == "fold")))
    for card in cards:
        front, back = card.front, card.back
        if backs == "none" and not _has_second_face(kit, card):
            back = None
        if back and (backs == "none" or not fits(front.outline)):
            pieces += [Piece(card, front, None), Piece(card, back, None)] * card.variant.copies
        else:
            pieces += [Piece(card, front, back)] * card.variant.copies
    return pieces


def _has_second_face(kit: Kit, card: Card) -> bool:
    return card.back != card.front and kit.renderer.has_own_back(card.design, card.variant)


def turned_over(options: Options) -> Matrix:
    """From a place on the front of a sheet to the place behind it."""
    width, height = options.page
    if options.backs == "fold":
        return Matrix(a=-1, x=width)
    mirror = Matrix(d=-1, y=height) if options.backs == "short" else Matrix(a=-1, x=width)
    return mirror.then(shift(*options.offset))


@lru_cache(maxsize=8)
def _placed(
    blocks: tuple[Block, ...], origins: tuple[Point, ...]
) -> tuple[list[tuple[Block, Matrix]], list[Matrix]]:
    """From each block to the page, and from each of their places. Most pages are alike."""
    placed = [(block, shift(*origin)) for block, origin in zip(blocks, origins, strict=True)]
    return placed, [place.then(origin) for block, origin in placed for place in block.places]


class _Sheets:
    def __init__(
        self, kit: Kit, count: int, heading: str, on_front: OnFront | None, duplex: bool
    ) -> None:
        self.duplex = duplex
        self.kit, self.count, self.heading, self.on_front = kit, count, heading, on_front
        self.renderer, self.bleed = kit.renderer, kit.options.bleed
        self.surface = Surface(kit.renderer, kit.options.page, plain_text(kit.title))

    def labels(self, number: int, page: Page, pieces: list[Piece]) -> list[str]:
        """The label of a sheet's front, and then that of its back if it has one."""
        lang, backs = self.kit.lang, self.kit.options.backs
        words = [
            *self._heading(pieces),
            marks.phrase("sheet", lang).format(number=number, count=self.count),
        ]
        words += [marks.phrase("fold", lang)] if page.rules.fold else []
        sides = [words, [*words, marks.phrase(backs, lang)]] if self.duplex else [words]
        return [marks.label(self.renderer, page, side) for side in sides]

    def add(self, page: Page, pieces: list[Piece], labels: list[str]) -> None:
        renderer = self.renderer
        blocks, places = _placed(tuple(page.blocks), tuple(page.origins()))
        ops = []
        for piece, place in zip(pieces, places, strict=True):
            ops.append(place.wrap(self._face(piece.front, piece.card.variant.copies > 1)))
            if self.on_front and piece.front is piece.card.front:
                self.on_front(self.surface, piece.card, place)
        for block, origin in blocks:
            ops.append(origin.wrap(renderer.assets.shared(marks.cut_marks(block, self.bleed))))
        if page.rules.fold:
            ops += [self._backs(pieces, places), marks.fold_line(page)]
        self._page([*ops, labels[0], marks.ruler(renderer, page)])
        if self.duplex:
            self._page([self._backs(pieces, places), labels[1]])

    def add_tiled(self, piece: Piece) -> None:
        face, design = piece.front, piece.card.design
        ops = face.clipped() + marks.hairline(face.outline.path())
        name = plain_text(design.name[self.kit.lang]) if design.name else design.id
        add_tiles(self.surface, self.kit, ops, face.outline.box, [name], self.duplex)

    def _page(self, ops: list[str]) -> None:
        self.surface.draw("".join(ops))
        self.surface.end_page()

    def _heading(self, pieces: list[Piece]) -> list[str]:
        decks, lang = self.kit.game.decks, self.kit.lang
        here = dict.fromkeys([piece.card.design.deck for piece in pieces])
        names = [decks[deck][lang] for deck in here if deck in decks][:_DECKS_NAMED]
        return [
            plain_text(name)
            for name in (self.kit.title, *([self.heading] if self.heading else names))
        ]

    def _face(self, face: Face, repeats: bool) -> str:
        ops = face.clipped(self.bleed)
        return self.renderer.assets.shared(ops) if repeats else ops

    def _backs(self, pieces: list[Piece], places: list[Matrix]) -> str:
        """Mirrored once about the face and once about the page, so a back reads the right way."""
        behind = turned_over(self.kit.options)
        grounds, backs = [], []
        for piece, place in zip(pieces, places, strict=True):
            if back := piece.back:
                mirrored = Matrix(a=-1, x=back.outline.box.width)
                matrix = mirrored.then(back.outline.onto(piece.front.outline))
                matrix = matrix.then(place).then(behind)
                grounds.append(
                    matrix.wrap(back.ground_within(_DRIFT) if self.bleed < _DRIFT else "")
                )
                backs.append(matrix.wrap(self._face(back, repeats=True)))
        return "".join(grounds + backs)
