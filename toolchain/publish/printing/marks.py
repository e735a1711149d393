"""What a sheet has besides its cards: cut marks, the fold line, a label and a ruler."""

import math
from functools import lru_cache

from toolchain.phrases import phrases
from toolchain.publish.options import USUAL_MARGINS
from toolchain.publish.printing.packing import Block, Page, extent
from toolchain.render.colors import Color
from toolchain.render.geometry import IDENTITY, Box, Matrix, Point, line_path, shift, turn
from toolchain.render.renderer import Renderer
from toolchain.render.typeset import Paragraph, TextFrame
from toolchain.source.text.markup import escape_markup

GREY = Color(0.3, 0.3, 0.3)
RULER = 50
LABEL_START = 12
FOLD_START = 8
"""From the paper's edge, along the label and along the fold line."""
_CLEARANCE = 0.6
_MARK = 2.6
_STRIP = 2.6
_INSET = 0.5
"""From the printer's margin to the strip that holds the label or the ruler."""


def phrase(key: str, lang: str) -> str:
    return phrases("sheets", lang)[key]


def hairline(path: str, dash: str = "") -> str:
    return f"q {GREY.ops} RG 0.12 w [{dash}] 0 d {path}S Q\n"


def small_text(renderer: Renderer, text: str, box: Box, align: str = "left") -> str:
    paragraph = Paragraph(text, color=GREY, align=align)
    return renderer.typesetter.fit([paragraph], TextFrame(box, 6.5, 1, "middle", wrap=False)).ops


@lru_cache(maxsize=64)
def cut_marks(block: Block, bleed: float) -> str:
    """Each straight cut is marked where it leaves the block. A curve is drawn just outside."""
    outline = block.outline
    if outline.shape in ("circle", "hexagon"):
        path = hairline(outline.grown(0.1).path())
        return "".join(f"q {place.ops} {path}Q\n" for place in block.places)
    around = extent(outline.grown(bleed), block.places).grown(_CLEARANCE)
    marks = {}
    for place in block.places:
        for start, end in outline.edges:
            for mark in _ends(place.apply(start), place.apply(end), around):
                marks[round(mark[0][0], 2), round(mark[0][1], 2), round(mark[1][0], 2)] = mark
    return hairline("".join(map(line_path, marks.values())))


def _ends(start: Point, end: Point, box: Box) -> list[tuple[Point, Point]]:
    """The two stretches of the line through `start` and `end` that lie just outside `box`."""
    length = math.dist(start, end)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    spans = [
        sorted(((low - at) / step, (high - at) / step))
        for at, step, low, high in (
            (start[0], dx, box.x, box.right),
            (start[1], dy, box.y, box.bottom),
        )
        if abs(step) > 1e-6
    ]
    enter, leave = max(span[0] for span in spans), min(span[1] for span in spans)

    def point(distance: float) -> Point:
        return start[0] + dx * distance, start[1] + dy * distance

    return [(point(enter), point(enter - _MARK)), (point(leave), point(leave + _MARK))]


def fold_line(page: Page) -> str:
    width, height = page.rules.paper
    end = max(FOLD_START, (page.rules.margins or USUAL_MARGINS).ends)
    return hairline(line_path([(width / 2, end), (width / 2, height - end)]), "2 1.5")


def _margins(page: Page) -> tuple[Matrix, Box, Box]:
    """A turn that makes the two wide margins the top and bottom, and a strip in each."""
    width, height = page.rules.paper
    matrix = IDENTITY
    across, along = page.rules.margins or USUAL_MARGINS
    if page.labels == "sides":
        matrix, width, height = turn(-90).then(shift(0, height)), height, width
        across, along = along, across
    start = max(LABEL_START, along + _INSET)
    top = Box(start, across + _INSET, width - 2 * start, _STRIP)
    return matrix, top, top._replace(y=height - top.bottom)


def label(renderer: Renderer, page: Page, words: list[str]) -> str:
    if page.labels == "none":
        return ""
    matrix, top, _ = _margins(page)
    text = " · ".join(" ".join(word.split())[:80] for word in words)
    return matrix.wrap(small_text(renderer, escape_markup(text), top))


def ruler(renderer: Renderer, page: Page) -> str:
    if page.labels == "none":
        return ""
    matrix, _, strip = _margins(page)

    def draw() -> str:
        x, y = strip.x, strip.bottom
        path = line_path([(x, y), (x + RULER, y)])
        for tick in range(RULER + 1):
            height = 0.8 if tick % 5 else 1.4 if tick % 10 else 2.2
            path += line_path([(x + tick, y), (x + tick, y - height)])
        words = small_text(
            renderer, phrase("ruler", renderer.lang), strip.inset(0, 0, 0, RULER + 3)
        )
        return renderer.assets.form(matrix.wrap(hairline(path) + words))

    return renderer.assets.once(("ruler", renderer.lang, matrix, strip), draw)
