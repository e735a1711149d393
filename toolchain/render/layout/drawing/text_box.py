"""Reads the keys of the elements that are text: `text` and `paragraphs`."""

from toolchain.render.geometry import Outline
from toolchain.render.layout.context import Area, Context
from toolchain.render.layout.drawing.shapes import OUTLINES
from toolchain.render.layout.settings import Scope, Settings
from toolchain.render.text.effects import Effects
from toolchain.render.text.fonts import BOLD, REGULAR
from toolchain.render.text.words import Font
from toolchain.render.typeset import ALIGN, FLOOR, VALIGN, Paragraph, TextFrame
from toolchain.render.units import length, number, pair, points

FONT_SIZE = 9.0
STYLE_KEYS = (
    "font",
    "bold",
    "weight",
    "italic",
    "spacing",
    "color",
    "label_color",
    "align",
    "scale",
)
"""The keys that `read_style` reads."""


def read_frame(settings: Settings, scope: Scope, area: Area, context: Context) -> TextFrame:
    flow = settings.word("flow", scope, "rect", "card", *OUTLINES)
    within = None
    if flow != "rect":
        outline = area.card if flow == "card" else Outline(OUTLINES[flow], area.box)
        within = outline.grown(-settings.get("margin", scope, length, 3.0 * (flow == "card")))
    vertical = settings.flag("vertical", scope)
    return TextFrame(
        area.box,
        settings.get("font_size", scope, points, FONT_SIZE),
        settings.get("min_font_size", scope, points, FLOOR),
        settings.word("valign", scope, *VALIGN),
        settings.get("line_height", scope, lambda v: number(v, 0.5, 5), 1.08 if vertical else 1.3),
        settings.get("gap", scope, lambda value: number(value, 0, 20), 0.35),
        settings.flag("wrap", scope, True),
        within,
        settings.flag("quotes", scope),
        _effects(settings, scope, area, context),
    )


def _effects(settings: Settings, scope: Scope, area: Area, context: Context) -> Effects | None:
    """Low ink leaves them out, because its text is dark and all under it is pale."""
    effects = Effects(
        settings.get("outline", scope, context.color, None),
        settings.get("outline_width", scope, lambda value: number(length(value), 0, 20), None),
        settings.get("shadow", scope, context.color, None),
        settings.get("shadow_offset", scope, lambda value: pair(value, 0, 0), None),
    )
    return effects if (effects.outline or effects.shadow) and not context.saves_ink(area) else None


def read_style(
    settings: Settings, scope: Scope, area: Area, context: Context, base: Paragraph
) -> Paragraph:
    """A paragraph without its words: `base`, with the keys of `settings` on top."""
    bold = settings.get("bold", scope, lambda value: BOLD if value else REGULAR, base.font.weight)
    font = Font(
        settings.get("font", scope, str, base.font.family),
        settings.get("weight", scope, lambda value: int(number(value, 100, 900)), bold),
        settings.flag("italic", scope, base.font.italic),
        settings.get("spacing", scope, lambda value: number(value, -0.2, 5), base.font.spacing),
    )
    label_color = settings.get("label_color", scope, context.color, base.label_color)
    return Paragraph(
        "",
        font,
        context.ink(settings.get("color", scope, context.color, base.color), area),
        settings.word("align", scope, base.align, *ALIGN),
        settings.get("scale", scope, lambda value: number(value, 0.2, 10), 1.0),
        label_color=label_color and context.ink(label_color, area),
    )
