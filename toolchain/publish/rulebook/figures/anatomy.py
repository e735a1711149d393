"""A card with numbered parts. Each points at the element that shows it, whatever the layout."""

from collections.abc import Sequence
from typing import NamedTuple

from toolchain.diagnostics import Span
from toolchain.messages import Message
from toolchain.publish.rulebook.context import Context
from toolchain.publish.rulebook.figures.drawing import Drawing
from toolchain.publish.rulebook.figures.gallery import describe
from toolchain.publish.rulebook.figures.parts import Parts
from toolchain.publish.rulebook.model import Figure
from toolchain.publish.rulebook.tables import field_title
from toolchain.render.art.paint import Paint
from toolchain.render.colors import WHITE
from toolchain.render.faults import DrawError
from toolchain.render.geometry import Box, Matrix, Outline, centred
from toolchain.render.renderer import Face
from toolchain.source.model import Design
from toolchain.source.yaml.tree import YamlMap

_LARGEST = (68.0, 96.0)
_SCALE = 0.8
_BADGE_STEP = 5.6
_WORDED = ("text", "number", "condition", "effect")


class _Label(NamedTuple):
    text: str
    box: Box


def anatomy_figure(context: Context, id: str, span: Span) -> Figure:
    """Labels each part that the card prints with the name of its field."""
    design = context.references.design(id)
    face, card = context.renderer.front(design), context.references.card(design)
    fields = context.game.kinds[design.kind].fields.values()
    titles = {part: context.words[part] for part in ("name", "type", "text")}
    titles |= {
        f.id: field_title(context, f) for f in fields if f.type in _WORDED and f.id != "icon"
    }
    parts = Parts(context.renderer, design)
    found = ((title, parts.find(part, card.part(part))) for part, title in titles.items())
    labels = [_Label(title, box) for title, box in found if box]
    return _figure(context, design, face, sorted(labels, key=lambda label: label.box.y), span)


def labelled_figure(context: Context, entry: YamlMap, span: Span) -> Figure:
    design = context.references.design(entry["card"])
    face, card = context.renderer.front(design), context.references.card(design)
    parts, size = Parts(context.renderer, design), face.outline.box
    labels = []
    for label in entry["labels"]:
        with context.blaming(label.span):
            if "at" in label:
                across, down = label["at"]
                box = Box(size.width * across / 100, size.height * down / 100, 0, 0)
            elif found := parts.find(
                label["part"], context.references.evaluate(f"it.{label['part']}", {"it": card})
            ):
                box = found
            else:
                message = Message(
                    'the card "{id}" does not print "{part}"', id=design.id, part=label["part"]
                )
                raise DrawError("unprinted-part", message, Message("point at it with at: [50, 20]"))
            labels.append(_Label(context.text(label, "text"), box))
    return _figure(context, design, face, labels, span)


def _crossed(label: _Label, labels: Sequence[_Label], from_right: bool) -> int:
    """How many other labelled parts lie between this one and that side of the card."""
    own, y = label.box, label.box.centre[1]
    level = [other.box for other in labels if other.box.y < y < other.box.bottom]
    return sum(box.x > own.right if from_right else box.right < own.x for box in level)


def _figure(
    context: Context, design: Design, face: Face, labels: Sequence[_Label], span: Span
) -> Figure:
    size, color = face.outline.box, context.color
    scale = min(_SCALE, _LARGEST[0] / size.width, _LARGEST[1] / size.height)
    width = size.width * scale
    drawing = Drawing(context.renderer)
    drawing.card(face, Matrix(scale, 0, 0, scale))
    drawing.cover(Box(-7.5, 0, width + 15, 0))
    lowest = {False: -_BADGE_STEP, True: -_BADGE_STEP}
    for number, label in sorted(enumerate(labels, 1), key=lambda each: each[1].box.centre[1]):
        box = Box(*(side * scale for side in label.box))
        y, right = box.centre[1], box.x > width - box.right + 1
        if abs(box.x - (width - box.right)) < 2 and lowest[right] + _BADGE_STEP > y:
            right = not right
        if _crossed(label, labels, right) > _crossed(label, labels, not right):
            right = not right
        lowest[right] = max(y, lowest[right] + _BADGE_STEP)
        badge = (width + 5 if right else -5, lowest[right])
        gap = 0.9 if box.width else 0
        tip = (box.right + gap if right else box.x - gap, y)
        drawing.line([badge, tip], WHITE, 0.7)
        drawing.line([badge, tip], color, 0.3)
        dot = centred(tip, 1)
        drawing.paint(Outline("circle", dot).path(), Paint(color), dot)
        drawing.badge(number, badge, color)
    kind = context.game.kinds[design.kind].name[context.lang]
    legend = tuple(context.marked(label.text) for label in labels)
    return Figure(
        span, (drawing.picture(describe(context, design)),), context.marked(kind, True), legend
    )
