"""board.pdf: the map on one page, a key to its sheets, and the sheets at playing size."""

from collections.abc import Mapping

from toolchain.phrases import phrases
from toolchain.publish.board.drawing import MapDrawing, draw_map
from toolchain.publish.kit import Files, Kit
from toolchain.publish.options import USUAL_MARGINS, Margins
from toolchain.publish.printing.advice import Printout
from toolchain.publish.printing.marks import label, ruler
from toolchain.publish.printing.packing import LABEL_ROOM, Page, SheetRules
from toolchain.publish.printing.tiling import Tiling, tile, tile_ops
from toolchain.render.art.paint import Paint
from toolchain.render.colors import INK, WHITE
from toolchain.render.geometry import Box, Matrix, Outline, centred, fitted
from toolchain.render.surface import Surface
from toolchain.render.typeset import Paragraph, TextFrame
from toolchain.source.text.markup import plain_text

LARGEST_SCALE = 1.4
"""A board grows by this much at most, to fill its sheets."""


def board_pdf(kit: Kit) -> Files:
    drawing = draw_map(kit.renderer)
    if drawing is None:
        return
    words = phrases("board", kit.lang)
    short, long = kit.options.page
    paper = (long, short) if drawing.width > drawing.height else (short, long)
    surface = Surface(kit.renderer, paper, f"{plain_text(kit.title)} · {words['board']}")
    surface.prefer_sides("none")
    surface.draw(drawing.within(_room(surface, kit, LABEL_ROOM)))
    _end_page(surface, kit, [words["board"], words["whole"]])
    tiling = tile(
        drawing.width, drawing.height, kit.options.page, kit.options.margins, LARGEST_SCALE
    )
    if len(tiling.tiles) > 1:
        _assembly_key(surface, _room(surface, kit, LABEL_ROOM + 10), drawing, tiling, words)
        _end_page(surface, kit, [words["board"], words["key"]])
        surface.resize(tiling.paper)
        for sheet in tiling.tiles:
            surface.draw(tile_ops(drawing.within(tiling.board), tiling, sheet))
            cut = [words["cut"]] if sheet.row or sheet.column else []
            _end_page(surface, kit, [words["board"], words["tile"].format(name=sheet.name), *cut])
    sheets = len(tiling.tiles) + 2 if len(tiling.tiles) > 1 else 1
    kit.printouts.append(Printout("board.pdf", sheets, kit.options.margins or USUAL_MARGINS))
    yield "board.pdf", surface.finish()


def _margins(surface: Surface, kit: Kit) -> Margins:
    """As the page is read: a landscape page has the paper's ends at its sides."""
    ends, sides = kit.options.margins or USUAL_MARGINS
    return Margins(ends, sides) if surface.size == kit.options.page else Margins(sides, ends)


def _room(surface: Surface, kit: Kit, inset: float) -> Box:
    ends, sides = _margins(surface, kit)
    return Box(0, 0, *surface.size).inset(*[ends + inset, sides + inset] * 2)


def _end_page(surface: Surface, kit: Kit, words: list[str]) -> None:
    page = Page(SheetRules(surface.size, margins=_margins(surface, kit)), surface.size, "ends", 0)
    surface.draw(label(kit.renderer, page, [plain_text(kit.title), *words]))
    surface.draw(ruler(kit.renderer, page))
    surface.end_page()


def _assembly_key(
    surface: Surface, page: Box, drawing: MapDrawing, tiling: Tiling, words: Mapping[str, str]
) -> None:
    board = tiling.board
    how = words["how"].format(
        count=len(tiling.tiles), width=round(board.width), height=round(board.height)
    )
    text = [Paragraph(f"**{words['key']}**", scale=1.6), Paragraph(how)]
    used = surface.text(text, TextFrame(page, 10.5)).height
    place = fitted(board.width, board.height, page.inset(used + 6, 0, 0, 0))
    surface.draw(surface.renderer.assets.faded(drawing.within(place), 0.4))
    scale = place.width / board.width
    for sheet in tiling.tiles:
        x, y = sheet.window.x, sheet.window.y
        right = board.right if sheet.column == tiling.columns - 1 else x + tiling.step[0]
        bottom = board.bottom if sheet.row == tiling.rows - 1 else y + tiling.step[1]
        on_page = Matrix(scale, 0, 0, scale, place.x, place.y)
        cell = Box.around(map(on_page.apply, [(x, y), (right, bottom)]))
        surface.path(Outline("rectangle", cell).path(), Paint(None, INK, 0.4))
        badge = centred(cell.centre, min(18, 0.8 * min(cell[2:])))
        surface.path(Outline("circle", badge).path(), Paint(WHITE, INK, 0.4))
        name = Paragraph(f"**{sheet.name}**", align="center")
        surface.text([name], TextFrame(badge, 1.15 * badge.width, 1, "middle", wrap=False))
