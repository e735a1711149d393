"""board.pdf: the map on one page, a key to its sheets, and the sheets at playing size."""

from collections.abc import Mapping

from toolchain.phrases import phrases
from toolchain.publish.board.drawing import MapDrawing, draw_map
from toolchain.publish.board.space import around
from toolchain.publish.board.tiling import MARGIN, OVERLAP, Tile, Tiling, tile
from toolchain.publish.kit import Files, Kit
from toolchain.publish.printing.marks import GREY, hairline, label, ruler
from toolchain.publish.printing.packing import Page, SheetRules
from toolchain.render.art.paint import Paint
from toolchain.render.colors import INK, WHITE
from toolchain.render.geometry import Box, Matrix, Outline, Point, fitted, line_path, shift
from toolchain.render.surface import Surface
from toolchain.render.typeset import Paragraph, TextFrame
from toolchain.source.text.markup import plain_text

_SHOWN = 2.0
"""Of the overlap, this much is left clear of hatching, so that a crooked cut shows only map."""


def board_pdf(kit: Kit) -> Files:
    drawing = draw_map(kit.renderer)
    if drawing is None:
        return
    words = phrases("board", kit.lang)
    short, long = kit.options.page
    paper = (long, short) if drawing.width > drawing.height else (short, long)
    surface = Surface(kit.renderer, paper, f"{plain_text(kit.title)} · {words['board']}")
    surface.draw(drawing.within(Box(0, 0, *paper).inset(*[MARGIN] * 4)))
    _end_page(surface, kit, [words["board"], words["whole"]])
    tiling = tile(drawing.width, drawing.height, kit.options.page)
    if len(tiling.tiles) > 1:
        _assembly_key(surface, drawing, tiling, words)
        _end_page(surface, kit, [words["board"], words["key"]])
        surface.resize(tiling.paper)
        for sheet in tiling.tiles:
            _sheet(surface, drawing, tiling, sheet)
            cut = [words["cut"]] if sheet.row or sheet.column else []
            _end_page(surface, kit, [words["board"], words["tile"].format(name=sheet.name), *cut])
    yield "board.pdf", surface.finish()


def _end_page(surface: Surface, kit: Kit, words: list[str]) -> None:
    page = Page(SheetRules(surface.size), surface.size, "ends", 0)
    surface.draw(label(kit.renderer, page, [plain_text(kit.title), *words]))
    surface.draw(ruler(kit.renderer, page))
    surface.end_page()


def _assembly_key(
    surface: Surface, drawing: MapDrawing, tiling: Tiling, words: Mapping[str, str]
) -> None:
    board, page = tiling.board, Box(0, 0, *surface.size).inset(*[2 * MARGIN] * 4)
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
        badge = around(cell.centre, min(18, 0.8 * min(cell[2:])))
        surface.path(Outline("circle", badge).path(), Paint(WHITE, INK, 0.4))
        name = Paragraph(f"**{sheet.name}**", align="center")
        surface.text([name], TextFrame(badge, 1.15 * badge.width, 1, "middle", wrap=False))


def _sheet(surface: Surface, drawing: MapDrawing, tiling: Tiling, sheet: Tile) -> None:
    """Draws one sheet, in the board's millimetres, so that the marks of two sheets meet."""
    window = sheet.window
    x, y, right, bottom = window.x, window.y, window.right - OVERLAP, window.bottom - OVERLAP
    strips, joins, cuts = [], [], ""
    down = [y + window.height * part for part in (0.15, 0.85)]
    across = [x + window.width * part for part in (0.15, 0.85)]
    if sheet.column:
        cuts += line_path([(x, y - 2.5), (x, window.bottom + 2.5)])
        joins += [(x, at) for at in down]
    if sheet.row:
        cuts += line_path([(x - 4, y), (window.right + 4, y)])
        joins += [(at, y) for at in across]
    if sheet.column < tiling.columns - 1:
        strips.append(window.inset(0, 0, 0, right - x + _SHOWN))
        joins += [(right, at) for at in down]
    if sheet.row < tiling.rows - 1:
        strips.append(window.inset(bottom - y + _SHOWN, 0, 0, 0))
        joins += [(at, bottom) for at in across]
    marks = "".join(map(_join_mark, joins)) + "".join(map(_hatching, strips))
    ops = f"q {Outline('rectangle', window).path()}W n\n{drawing.within(tiling.board)}{marks}Q\n"
    ops += Paint(None, INK, 0.2, (2, 1.2)).ops(cuts, window, surface.renderer.assets) * bool(cuts)
    page = around((surface.size[0] / 2, surface.size[1] / 2), window.width, window.height)
    surface.draw(shift(page.x - x, page.y - y).wrap(ops))


def _join_mark(at: Point) -> str:
    x, y = at
    cross = line_path([(x - 2, y), (x + 2, y)]) + line_path([(x, y - 2), (x, y + 2)])
    return hairline(cross + Outline("circle", around(at, 2.4)).path())


def _hatching(strip: Box) -> str:
    starts = range(-int(strip.height), int(strip.width), 3)
    lines = "".join(
        line_path([(strip.x + at, strip.y), (strip.x + at + strip.height, strip.bottom)])
        for at in starts
    )
    outline = Outline("rectangle", strip).path()
    return f"q {outline}W n {WHITE.ops} rg {outline}f {GREY.ops} RG 0.1 w {lines}S Q\n"
