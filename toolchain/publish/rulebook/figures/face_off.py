"""Two cards edge to edge, once for each pair of edges that a scenario's players choose."""

import math
from typing import NamedTuple

from toolchain.diagnostics import Span
from toolchain.messages import Message
from toolchain.publish.rulebook.context import Context
from toolchain.publish.rulebook.figures.drawing import Drawing
from toolchain.publish.rulebook.model import Figure, Picture, joined, words_of
from toolchain.render.faults import DrawError
from toolchain.render.geometry import shift, turn
from toolchain.rules.parse.scenarios import Move, Scenario
from toolchain.source.model import Design, Field
from toolchain.source.yaml.tree import YamlMap

_WIDTH = 54.0


class _Shown(NamedTuple):
    design: Design
    field: Field
    edge: str


def face_off_figure(context: Context, entry: YamlMap, span: Span) -> Figure:
    sides = _choices(context, context.examples.play(entry["face_off"]).scenario)
    if len(sides) != 2:
        message = Message(
            "in this scenario, two players do not each choose a card and then its edges"
        )
        raise DrawError(
            "empty-figure", message, Message("an edge is one choice of a card's numbers field")
        )
    return Figure(
        span,
        tuple(
            _picture(context, pair, context.text(entry, "label", {"n": number}))
            for number, pair in enumerate(zip(*sides.values(), strict=False), 1)
        ),
    )


def _choices(context: Context, scenario: Scenario) -> dict[int, list[_Shown]]:
    cards: dict[int, tuple[Design, Field]] = {}
    shown: dict[int, list[_Shown]] = {}
    for move in (each for each in scenario.script if isinstance(each, Move) and not each.refused):
        if design := context.game.designs.get(move.key):
            fields = context.game.kinds[design.kind].fields.values()
            if field := next((field for field in fields if field.type == "numbers"), None):
                cards[move.player] = design, field
        elif move.player in cards and move.key in cards[move.player][1].choices:
            shown.setdefault(move.player, []).append(_Shown(*cards[move.player], move.key))
    return shown


def _picture(context: Context, pair: tuple[_Shown, ...], label: str) -> Picture:
    """The first player's card is above the seam, where its edge reads upright."""
    drawing, said, half = Drawing(context.renderer), [], 0.0
    for (design, field, edge), angle in zip(pair, (0, 180), strict=True):
        face = context.renderer.front(design)
        edges = face.outline.edges
        (x1, y1), (x2, y2) = edges[list(field.choices).index(edge) % len(edges)]
        level = 180 - math.degrees(math.atan2(y2 - y1, x2 - x1))
        to_seam = shift(-(x1 + x2) / 2, -(y1 + y2) / 2).then(turn(level)).then(shift(0, -0.6))
        drawing.card(face, to_seam.then(turn(angle)))
        half = max(half, face.outline.box.width / 2)
        value = design.fields.get(field.id, {}).get(edge, 0)
        said.append(context.marked(f"{field.choices[edge][context.lang]}\u00a0{value}"))
    caption = joined(
        [context.marked(label, bold=True), joined(said, context.words["versus"])], "\n"
    )
    return drawing.picture(words_of(caption), _WIDTH / (2 * half), caption)
