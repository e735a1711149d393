"""The panel with the map's title and what its symbols mean, and the frame around the board.

Both are drawn in millimetres of the one-page map, and enlarged with the board.
"""

from toolchain.messages import Message
from toolchain.publish.board.style import Style
from toolchain.publish.board.terrain import border_ops
from toolchain.render.colors import WHITE
from toolchain.render.faults import DrawError, reporting
from toolchain.render.geometry import Box, Matrix, Outline, box_corners, line_path, polygon_path
from toolchain.render.layout.design_values import ORIGIN_MARKS
from toolchain.render.text.words import Font
from toolchain.render.typeset import Paragraph, TextFrame
from toolchain.source.model import GameMap, SiteKind
from toolchain.source.yaml.tree import YamlMap

WIDTH = 64.0
FRAME = 4.5
_PAD = 3.5
_SYMBOL = 6.0
_TALLEST = 200
_FRET = ((0, 1), (0, 0), (0.75, 0), (0.75, 0.66), (0.48, 0.66), (0.48, 0.33), (0.25, 0.33))


def symbol_ops(kind: SiteKind, box: Box, style: Style, site: YamlMap | None = None) -> str:
    icons = style.renderer.icons
    with reporting(style.renderer.report, kind.entry.span_of("symbol"), Message("in the map")):
        own = None if kind.color else icons.own_color(kind.symbol)
        color = own or style.color(kind.color or "map_ink")
        color = style.color("map_ink", site) if site and site.get("color") else color
        return icons.draw(kind.symbol, box, color)
    return ""


def legend(game_map: GameMap, style: Style) -> tuple[str, float]:
    """The panel, `WIDTH` wide from the origin, and its height."""
    renderer, ink, entry = style.renderer, style.color("map_ink"), game_map.entry
    lang, accent = renderer.lang, style.color("map_frame")

    def write(paragraphs: list[Paragraph], frame: TextFrame, of: YamlMap) -> tuple[str, float]:
        with reporting(renderer.report, of.span, Message("in the map's legend")):
            typeset = renderer.typesetter.fit(paragraphs, frame)
            return typeset.ops, typeset.height
        return "", 0

    title = style.name(entry) or renderer.game.name[lang]
    heading = Paragraph(title, font=Font(weight=800, spacing=0.04), color=accent, align="center")
    room = WIDTH - 2 * _PAD
    size = max(9.0, min(17.0, 17 * (room - 2) / _width(heading, style)))
    titled = entry if "name" in entry else renderer.game.settings
    ops, height = write([heading], TextFrame(Box(_PAD, _PAD, room, _TALLEST), size), titled)
    y = _PAD + height + 1.8
    ops += style.line(line_path([(_PAD, y), (WIDTH - _PAD, y)]), accent, 0.2)
    y += 1.6
    left = _PAD + _SYMBOL + 2

    def row(paragraphs: list[Paragraph], of: YamlMap) -> tuple[str, float]:
        box = Box(left, y, WIDTH - _PAD - left, _TALLEST)
        return write(paragraphs, TextFrame(box, 7, line_height=1.18), of)

    for kind in game_map.kinds.values():
        text = kind.text[lang] if kind.text else ""
        words = Paragraph(text, color=ink, label=f"{kind.name[lang]}\u2002", label_color=accent)
        written, height = row([words], kind.entry)
        drop = max(0, _SYMBOL - height) / 2
        ops += Matrix(y=drop).wrap(written)
        ops += symbol_ops(kind, Box(_PAD, y, _SYMBOL, _SYMBOL), style)
        y += max(height, _SYMBOL) + 1.4
    if (border := entry.get("border")) and (name := style.name(border)):
        written, height = row([Paragraph(name, font=Font(weight=700), color=accent)], border)
        sample = border_ops([(0, 0), (12, 0)], style.color("map_border", border), style)
        ops += written + Matrix(0.5, 0, 0, 0.5, _PAD, y + 1.3).wrap(sample)
        y += height + 1.4
    if mark := ORIGIN_MARKS.get(entry.get("origin", "")):
        corner = TextFrame(Box(WIDTH - 5, y - 2, 3, 3), 6)
        ops += write([Paragraph(mark, color=accent)], corner, entry)[0]
    panel = Outline("rectangle", Box(0, 0, WIDTH, y + _PAD - 1.2))
    ground = style.fill(panel.path([1.5]), style.color("map_land").mixed(WHITE, 0.4))
    ground += style.line(panel.path([1.5]), accent, 0.45)
    return ground + style.line(panel.grown(-0.9).path([0.9]), accent, 0.15) + ops, panel.box.height


def _width(heading: Paragraph, style: Style) -> float:
    try:
        return style.renderer.typesetter.width(heading, 17) or 1
    except DrawError:  # Reported when it is written.
        return 1


def frame_ops(width: float, height: float, style: Style) -> str:
    """A key-fret band, `FRAME` wide, just inside a box of that size."""
    whole, color = Box(0, 0, width, height), style.color("map_frame")
    inner = whole.grown(-FRAME)
    band = polygon_path(box_corners(whole)) + polygon_path(box_corners(inner)[::-1])
    ops = style.fill(band, color) + style.line(band, color, 0.25)
    if style.low_ink:
        return ops
    path, margin = "", 1.0
    deep = FRAME - 2 * margin
    turns = ((1, 0, 0, 1), (0, 1, -1, 0), (-1, 0, 0, -1), (0, -1, 1, 0))
    for corner, turn, side in zip(box_corners(whole), turns, (width, height) * 2, strict=True):
        place, run = Matrix(*turn, *corner), side - 2 * FRAME
        count = max(1, round(run / deep / 1.4))
        for index in range(count):
            key = Matrix(run / count, 0, 0, deep, FRAME + run * index / count, margin).then(place)
            path += line_path([key.apply(point) for point in ((1, 1), *_FRET)])
        path += polygon_path([place.apply(at) for at in box_corners(Box(1.3, 1.3, 1.9, 1.9))])
    return ops + style.line(path, style.color("map_sand").mixed(WHITE, 0.3), 0.28)
