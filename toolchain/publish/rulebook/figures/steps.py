"""A turn as a diagram. Its steps, and their order, are those of a verb of the rules."""

from toolchain.diagnostics import Span
from toolchain.messages import Message
from toolchain.publish.rulebook.context import Context
from toolchain.publish.rulebook.figures.drawing import BOLD, COLUMN, Drawing
from toolchain.publish.rulebook.model import Figure
from toolchain.publish.rulebook.references import unknown
from toolchain.render.faults import DrawError
from toolchain.render.geometry import Box, shift
from toolchain.render.typeset import Paragraph, TextFrame
from toolchain.source.text.markup import plain_text
from toolchain.source.yaml.tree import YamlMap

_GAP = 3.6
_PAD = 2.0
_TEXT_LEFT = 10.0


def steps_figure(context: Context, entry: YamlMap, span: Span) -> Figure:
    labels = entry["labels"]
    order = _order(context, entry) if entry["steps"] else list(labels)
    width = COLUMN - (6 if entry.get("repeats") else 1)
    drawing, top, said = Drawing(context.renderer), 0.0, []
    middles: list[float] = []
    for number, label in enumerate((labels[verb] for verb in order if labels[verb]), 1):
        name, text = context.text(label, "name"), context.text(label, "text")
        paragraphs = [
            Paragraph(name, BOLD, context.color, scale=1.1),
            *[Paragraph(text)] * bool(text),
        ]
        frame = TextFrame(Box(_TEXT_LEFT, _PAD, width - _TEXT_LEFT - _PAD, 200), 8.5, gap=0.45)
        typeset = context.renderer.typesetter.fit(paragraphs, frame)
        box = Box(0, top, width, typeset.height + 2 * _PAD)
        if middles:
            drawing.arrow([(5, top - _GAP), (5, top)])
        drawing.panel(box, context.color)
        drawing.badge(number, (5, box.centre[1]), context.color, 2.8)
        drawing.add(shift(0, top).wrap(typeset.ops), box)
        middles.append(box.centre[1])
        said.append(plain_text(f"{number}. {name}{context.words['colon'] * bool(text)}{text}"))
        top = box.bottom + _GAP
    if not middles:
        raise DrawError(
            "missing-field", Message("the diagram has no step to show"), Message('add "labels"')
        )
    if entry.get("repeats"):
        last, first, side = middles[-1], middles[0], width + 4.5
        drawing.arrow([(width, last), (side, last), (side, first), (width, first)])
    return Figure(span, (drawing.picture(" ".join(said)),))


def _order(context: Context, entry: YamlMap) -> list[str]:
    """The verbs that the verb calls. Each must have a label, so a new step cannot be missed."""
    verb, labels, procedures = entry["steps"], entry["labels"], context.examples.table["procedures"]
    if verb not in procedures:
        raise unknown(Message("verb"), verb, (name for name in procedures if name.isidentifier()))
    called = [str(step[1]) for step in procedures[verb]["code"] if step[0] == "call"]
    for name in labels:
        if name not in called:
            raise unknown(Message('step of "{verb}"', verb=verb), name, called).at(
                labels.key_span(name)
            )
    for name in called:
        if name not in labels:
            message = Message(
                '"{verb}" has a step "{name}" that the diagram lacks', verb=verb, name=name
            )
            raise DrawError(
                "unlabelled-step",
                message,
                Message('label it, or hide it with "{name}: false"', name=name),
            )
    return called
