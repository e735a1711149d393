"""The tables that come from the game's data."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from toolchain.diagnostics import Span
from toolchain.engine.phrases import capitalised
from toolchain.messages import Message
from toolchain.publish.rulebook.context import Context
from toolchain.publish.rulebook.model import Inline, Run, Table, joined, marked
from toolchain.publish.rulebook.references import References, anchor_of, styled
from toolchain.render.faults import DrawError
from toolchain.render.layout.design_values import ORIGIN_MARKS
from toolchain.source.model import Design, Field, GameMap

_DECORATION = ("icon", "flavor")
_IN_COLUMNS = ("number", "choice", "numbers", "boolean")
_IN_TEXT = ("text", "condition", "effect", "reference")
_MOST_NAMED = 20
_QUOTED = re.compile(r"(【[^【】]+】|「[^「」]+」|[^\W\d_][\w-]*)")
_Column = tuple[str, str, Sequence[Inline]]
"""A title, an alignment and the cells."""


def _table(span: Span, columns: Iterable[_Column]) -> Table:
    """An empty column is left out."""
    titles, aligns, cells = zip(*(column for column in columns if any(column[2])), strict=True)
    return Table(span, tuple(map(marked, titles)), tuple(zip(*cells, strict=True)), aligns)


def _grouped(designs: Iterable[Design], key: Callable[[Design], str]) -> dict[str, list[Design]]:
    groups: dict[str, list[Design]] = {}
    for design in designs:
        groups.setdefault(key(design), []).append(design)
    return groups


def _count(designs: Iterable[Design]) -> Inline:
    return (Run(str(sum(design.copies for design in designs))),)


def _icon(context: Context, name: str | None, color: str | None) -> Inline:
    if name not in context.renderer.icons.written:
        return ()
    ink = context.renderer.color(color)
    return Run(str(name), icon=True, color=ink and ink.legible()), Run("\u00a0")


def components(context: Context, designs: Sequence[Design], span: Span) -> Table:
    game, words = context.game, context.words
    found = _grouped(designs, lambda design: design.deck)
    decks = {deck: found[deck] for deck in game.decks if deck in found}
    names = [context.marked(game.decks[deck][context.lang], bold=True) for deck in decks]
    contents = [_contents(context, members) for members in decks.values()]
    return _table(
        span,
        [
            (words["component"], "left", [*names, context.marked(words["total"], bold=True)]),
            (words["contents_of"], "left", [*contents, ()]),
            (words["count"], "right", [*map(_count, decks.values()), _count(designs)]),
        ],
    )


def _contents(context: Context, designs: Sequence[Design]) -> Inline:
    references, types = context.references, context.game.types
    sorts = _grouped(
        designs, lambda d: types[d.type].name[context.lang] if d.type else references.name_of(d)
    )
    if len(designs) == 1:
        return ()
    one_of_each = len(sorts) == sum(design.copies for design in designs)
    if not 1 < len(sorts) <= _MOST_NAMED // (2 if one_of_each else 1):
        return context.marked(context.words["designs"].replace("{}", str(len(designs))))
    parts = (
        (*context.marked(name), Run("\u00a0×"), *_count(members)) for name, members in sorts.items()
    )
    return joined(parts, context.words["comma"])


def types(context: Context, designs: Sequence[Design], span: Span) -> Table:
    groups = _grouped((design for design in designs if design.type), lambda d: d.type or "")
    found = [type for type in context.game.types.values() if type.id in groups]
    if not found:
        raise DrawError(
            "empty-table",
            Message("none of these designs has a type"),
            Message('give them a "type"'),
        )
    words, lang = context.words, context.lang
    return _table(
        span,
        [
            (words["type"], "left", [context.marked(type.name[lang], bold=True) for type in found]),
            (
                words["text"],
                "left",
                [context.marked(t.reminder[lang]) if t.reminder else () for t in found],
            ),
            (words["count"], "right", [_count(groups[type.id]) for type in found]),
        ],
    )


def keywords(context: Context, span: Span) -> Table:
    """The glossary, in the order of the names."""
    game = context.game
    if not game.sections("keywords"):
        raise DrawError(
            "empty-table",
            Message("the game has no keywords"),
            Message('add a "keywords" section, or remove this'),
        )
    rows = sorted(
        (context.text(entry, "name"), context.text(entry, "reminder"))
        for root in game.sections("keywords")
        for entry in root["keywords"].values()
        if entry
    )
    return _table(
        span,
        [
            (
                context.words["keyword"],
                "left",
                [context.marked(name, bold=True) for name, _ in rows],
            ),
            (context.words["text"], "left", [context.marked(reminder) for _, reminder in rows]),
        ],
    )


def reference(context: Context, designs: Sequence[Design], span: Span) -> Table:
    words = context.words
    kinds = dict.fromkeys(design.kind for design in designs)
    fields = {id: f for kind in kinds for id, f in context.game.kinds[kind].fields.items()}
    varying = [f for f in fields.values() if any(_varies(design, f.id) for design in designs)]
    short = [
        column
        for field in fields.values()
        if field.printed and field.type in _IN_COLUMNS and field not in varying
        for column in _columns(context, designs, field)
    ]
    table = _table(
        span,
        [
            (words["name"], "left", [_name(context, design) for design in designs]),
            *short,
            (words["text"], "left", [_text(context, design) for design in designs]),
            (words["count"], "right", [_copies(context, design, varying) for design in designs]),
        ],
    )
    return replace(table, wide=True)


def _columns(context: Context, designs: Sequence[Design], field: Field) -> list[_Column]:
    if field.type != "numbers":
        cells = [_value(context, design, field.id) for design in designs]
        return [(field_title(context, field), "center", cells)]
    values = [design.variants[0].fields.get(field.id) for design in designs]
    return [
        (
            capitalised(name[context.lang]),
            "center",
            [() if each is None else (Run(str(each.get(id, 0))),) for each in values],
        )
        for id, name in field.choices.items()
    ]


def field_title(context: Context, field: Field) -> str:
    if field.name:
        return field.name[context.lang]
    return context.words.get(field.id, field.id.replace("_", " ").capitalize())


def _varies(design: Design, field: str) -> bool:
    return any(v.fields.get(field) != design.variants[0].fields.get(field) for v in design.variants)


def _value(context: Context, design: Design, field: str) -> Inline:
    if design.variants[0].fields.get(field) is None:
        return ()
    card = context.references.card(design)
    if card.part(field) == "":
        return ()
    return context.references.runs(f"it[{field!r}]", {"it": card})


def _name(context: Context, design: Design) -> Inline:
    fields, mark = design.variants[0].fields, ORIGIN_MARKS.get(design.origin or "")
    icon = fields.get("icon")
    return (
        Run("", anchor=context.first_anchor(anchor_of(design))),
        *_icon(context, icon and icon[context.lang], fields.get("color")),
        *(context.marked(design.name[context.lang], bold=True) if design.name else ()),
        *((Run(f"\u00a0{mark}"),) if mark else ()),
    )


def _text(context: Context, design: Design) -> Inline:
    type = context.game.types.get(design.type or "")
    lines = [
        styled(_value(context, design, "subtitle"), Run("", italic=True)),
        context.marked(design.text[context.lang] if design.text else ""),
    ]
    for id, field in context.game.kinds[design.kind].fields.items():
        listed = field.printed and field.type in _IN_TEXT and id not in (*_DECORATION, "subtitle")
        if listed and (value := _value(context, design, id)):
            lines.append(
                (
                    *context.marked(field_title(context, field) + context.words["colon"], True),
                    *value,
                )
            )
    if not any(lines) and type and type.reminder:
        return context.marked(type.reminder[context.lang])
    return _linked(context.references, joined(lines, "\n"), design)


@lru_cache(maxsize=4)
def _mentions(references: References) -> dict[tuple[str, bool], Design]:
    """Designs by how card text writes them, and whether that is in italics."""
    found = {}
    for design in references.game.designs.values():
        mention = "".join(run.text for run in references.mention(design))
        plain = design.kind == "status" or mention != references.name_of(design)
        found[mention, not plain] = design
    return found


def _linked(references: References, text: Inline, own: Design) -> Inline:
    """The text with each mention of another design as a link."""
    mentions, runs = _mentions(references), []
    for run in text:
        pieces = [run.text] if run.italic or run.icon or run.link else _QUOTED.split(run.text)
        for piece in filter(None, pieces):
            named = None if run.icon else mentions.get((piece, run.italic))
            link = f"#{anchor_of(named)}" if named and named is not own else run.link
            runs.append(Run(piece, run.bold, run.italic, run.icon, link, *run[5:]))
    return tuple(runs)


def _copies(context: Context, design: Design, varying: Sequence[Field]) -> Inline:
    varying = [field for field in varying if field.type == "choice"]
    counts = Counter[str]()
    for variant in design.variants:
        chosen = (f.choices[variant.fields[f.id]] for f in varying if f.id in variant.fields)
        counts["".join(f"\u00a0{name[context.lang]}" for name in chosen)] += variant.copies
    return context.marked(" + ".join(f"{count}{sort}" for sort, count in counts.items()))


def game_map(context: Context) -> GameMap:
    if context.game.map is None:
        raise DrawError(
            "unknown-reference",
            Message("the game has no map"),
            Message('add a "map", or remove this'),
        )
    return context.game.map


def site_kinds(context: Context, span: Span) -> Table:
    board, words, lang = game_map(context), context.words, context.lang
    counts, kinds = Counter(site.kind for site in board.sites.values()), board.kinds.values()
    names = [
        (*_icon(context, k.symbol, k.color), *context.marked(k.name[lang], True)) for k in kinds
    ]
    table = _table(
        span,
        [
            (words["site"], "left", names),
            (
                words["text"],
                "left",
                [context.marked(k.text[lang]) if k.text else () for k in kinds],
            ),
            (words["count"], "right", [(Run(str(counts[kind.id])),) for kind in kinds]),
        ],
    )
    return replace(table, wide=True)


def sites(context: Context, span: Span) -> Table:
    board, words, lang = game_map(context), context.words, context.lang
    order = {kind: index for index, kind in enumerate(board.kinds)}
    listed = sorted(board.sites.values(), key=lambda site: order[site.kind])
    links = [
        joined(
            (context.marked(board.sites[other].name[lang]) for other in site.links), words["comma"]
        )
        for site in listed
    ]
    return _table(
        span,
        [
            (
                words["site"],
                "left",
                [context.marked(site.name[lang], bold=True) for site in listed],
            ),
            (
                words["type"],
                "left",
                [context.marked(board.kinds[site.kind].name[lang]) for site in listed],
            ),
            (words["neighbours"], "left", links),
        ],
    )
