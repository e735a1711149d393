"""How designs lead to one another, as their own rules say."""

from collections.abc import Iterator, Mapping

from toolchain.diagnostics import Span
from toolchain.messages import Message
from toolchain.publish.rulebook.context import Context
from toolchain.publish.rulebook.figures.drawing import BOLD, COLUMN, GREY, Drawing
from toolchain.publish.rulebook.model import Figure
from toolchain.publish.rulebook.references import unknown
from toolchain.render.colors import INK
from toolchain.render.faults import DrawError
from toolchain.render.geometry import Box
from toolchain.render.layout.design_values import section_entries
from toolchain.render.typeset import Paragraph
from toolchain.source.text.markup import plain_text
from toolchain.source.yaml.tree import YamlMap

_HEIGHT, _ROW = 7.5, 10.5
_MOST_LINKS = 200
Links = dict[tuple[str, str], str]
"""From a design to a design or an outcome: the name of the field that says so."""


def chains_figure(context: Context, entry: YamlMap, span: Span) -> Figure:
    verbs, outcomes = entry.get("verbs", []), entry.get("outcomes", {})
    known = section_entries(context.game, "verbs")
    for verb in (*verbs, *outcomes):
        if verb not in known:
            raise unknown(Message("verb"), verb, known)
    links = _links(context, entry)
    if not 0 < len(links) <= _MOST_LINKS:
        message = Message(
            "the rules give {links} links, and a diagram takes 1 to {limit}",
            links=len(links),
            limit=_MOST_LINKS,
        )
        raise DrawError("empty-figure", message, Message('check "verbs" and "outcomes"'))
    boxes, drawing = _arranged(links), Drawing(context.renderer)
    names = {}
    for node, box in boxes.items():
        design = context.game.designs.get(node)
        names[node] = (
            context.references.name_of(design) if design else context.text(outcomes, node[1:])
        )
        color = ((design and context.renderer.color(design.fields.get("color"))) or INK).legible()
        drawing.panel(box, color)
        drawing.text(
            [Paragraph(names[node], BOLD, color, "center")], box.inset(0.3, 1, 0.3, 1), 8.5
        )
    for (source, target), label in links.items():
        _link(drawing, boxes[source], boxes[target], label)
    said = (
        f"{names[a]} → {names[b]}{f' ({label})' * bool(label)}" for (a, b), label in links.items()
    )
    return Figure(span, (drawing.picture(plain_text("; ".join(said))),))


def _links(context: Context, entry: YamlMap) -> Links:
    designs = {design.id: design for design in context.references.designs([entry["chains"]])}
    links: Links = {}
    for design in designs.values():
        fields = context.game.kinds[design.kind].fields
        effects = {id: f.name for id, f in fields.items() if f.type == "effect"}
        for key, name in {**effects, "do": None, "rules": None}.items():
            layer = design.layer_with(key)
            for verb, value in _steps(layer[key] if layer else None):
                label = name[context.lang] if name else ""
                if verb in entry.get("outcomes", ()):
                    links.setdefault((design.id, f"={verb}"), label)
                elif verb in entry.get("verbs", ()) and isinstance(value, str) and value in designs:
                    links.setdefault((design.id, value), label)
    return links


def _steps(written: object) -> Iterator[tuple[str, object]]:
    """Each step's verb and first argument, at any depth."""
    for step in written if isinstance(written, list) else ():
        if isinstance(step, str):
            yield step, None
        elif isinstance(step, Mapping) and step:
            yield next(iter(step.items()))
            for key in ("do", "else", "may", "either", "rules"):
                yield from _steps(step.get(key))


def _arranged(links: Links) -> dict[str, Box]:
    """A box for each node. Chains end on the right, and a node is level with its sources."""
    sources: dict[str, list[str]] = {node: [] for link in links for node in link}
    for source, target in links:
        sources[target] += [source] * (source != target)
    leading = {source for each in sources.values() for source in each}
    places: dict[str, tuple[int, float]] = {}
    rows = iter(range(len(sources)))

    def place(node: str, depth: int) -> float:
        places[node] = (depth, 0)
        before = [place(source, depth + 1) for source in sources[node] if source not in places]
        places[node] = (depth, sum(before) / len(before) if before else next(rows))
        return places[node][1]

    for node in sorted(sources, key=lambda node: node in leading):
        if node not in places:
            place(node, 0)
    deepest = max(depth for depth, _ in places.values())
    step = max(24, (COLUMN - 1) / (deepest + 0.58))
    return {
        node: Box((deepest - depth) * step, row * _ROW, min(step * 0.58, 30), _HEIGHT)
        for node, (depth, row) in places.items()
    }


def _link(drawing: Drawing, source: Box, target: Box, label: str) -> None:
    (_, y), (_, to) = source.centre, target.centre
    if source is target:
        x = source.x
        drawing.arrow([(x, y + 2), (x - 4, y + 2), (x - 4, y - 2), (x, y - 2)])
    elif source.right < target.x:
        end = to + max(-2.4, min(2.4, (y - to) / 4))
        turn = target.x - 3.2
        drawing.arrow([(source.right, y), (turn, y), (turn, end), (target.x, end)])
        above = Box(source.right + 0.3, y - 3.4, turn - source.right - 0.3, 3.2)
        drawing.text([Paragraph(label, color=GREY, align="center")], above, 6.5)
    else:
        under = max(source.bottom, target.bottom) + 2.4
        (x, _), (to_x, _) = source.centre, target.centre
        drawing.arrow(
            [(x + 1, source.bottom), (x + 1, under), (to_x, under), (to_x, target.bottom)]
        )
