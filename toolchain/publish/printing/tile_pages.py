"""Prints a drawing at its true size, on as many sheets as it takes."""

from collections.abc import Sequence

from toolchain.publish.kit import Kit
from toolchain.publish.options import Options
from toolchain.publish.printing import marks
from toolchain.publish.printing.packing import Page, SheetRules
from toolchain.publish.printing.tiling import Tiling, tile, tile_ops
from toolchain.render.geometry import IDENTITY, Box, shift, turn
from toolchain.render.surface import Surface
from toolchain.source.text.markup import plain_text


def tiling_of(box: Box, options: Options) -> Tiling:
    return tile(box.width, box.height, options.page, options.margins)


def add_tiles(
    surface: Surface, kit: Kit, ops: str, box: Box, words: Sequence[str], duplex: bool = False
) -> None:
    """Adds a page for each tile of `box`, whose top left is the origin.

    In a `duplex` file an empty page follows each, so that the next is on a sheet of its own.
    """
    renderer, paper = kit.renderer, kit.options.page
    tiling, shared = tiling_of(box, kit.options), renderer.assets.shared(ops)
    onto_paper = IDENTITY if tiling.paper == paper else turn(-90).then(shift(0, paper[1]))
    page = Page(SheetRules.of(kit.options), paper, "ends", 0)
    for sheet in tiling.tiles:
        label = [plain_text(kit.title), *words]
        if len(tiling.tiles) > 1:
            where = marks.phrase("tile", kit.lang).format(
                row=sheet.row + 1, rows=tiling.rows, column=sheet.column + 1, columns=tiling.columns
            )
            label += [where, *[marks.phrase("glue", kit.lang)] * bool(sheet.row or sheet.column)]
        surface.draw(onto_paper.wrap(tile_ops(shared, tiling, sheet)))
        surface.draw(marks.label(renderer, page, label) + marks.ruler(renderer, page))
        surface.end_page()
        if duplex:
            surface.end_page()
