"""The lines that start with `:::`. Each stands for a block that is made from the game's data."""

from collections.abc import Callable, Sequence

from toolchain.diagnostics import Span, suggest
from toolchain.messages import Message
from toolchain.publish.rulebook import tables
from toolchain.publish.rulebook.context import Context
from toolchain.publish.rulebook.figures import anatomy, chains, face_off, gallery, steps
from toolchain.publish.rulebook.model import Block, Figure
from toolchain.publish.rulebook.references import AlreadyReportedError, unknown
from toolchain.publish.rulebook.worked.telling import worked_example
from toolchain.render.faults import DrawError
from toolchain.source.model import Design

Directive = Callable[[Context, Sequence[str], Span], Block]
_FIGURES = {
    "card": anatomy.labelled_figure,
    "steps": steps.steps_figure,
    "chains": chains.chains_figure,
    "face_off": face_off.face_off_figure,
}


def _of_designs(make: Callable[[Context, Sequence[Design], Span], Block]) -> Directive:
    def directive(context: Context, names: Sequence[str], span: Span) -> Block:
        designs = context.references.designs(names) if names else context.game.printed_designs
        if not designs:
            raise DrawError(
                "empty-table",
                Message("this chooses no design"),
                Message("add one, or remove the line"),
            )
        return make(context, designs, span)

    return directive


def _of_one(make: Callable[[Context, str, Span], Block]) -> Directive:
    def directive(context: Context, names: Sequence[str], span: Span) -> Block:
        if len(names) != 1:
            raise DrawError(
                "bad-directive", Message("this takes one id"), Message("write one line for each")
            )
        return make(context, names[0], span)

    return directive


def _of_nothing(make: Callable[[Context, Span], Block]) -> Directive:
    def directive(context: Context, names: Sequence[str], span: Span) -> Block:
        if names:
            raise DrawError(
                "bad-directive",
                Message("this takes no names"),
                Message('remove "{names}"', names=" ".join(names)),
            )
        return make(context, span)

    return directive


def _figure(context: Context, name: str, span: Span) -> Block:
    if name not in context.settings.figures:
        raise unknown(Message("figure"), name, context.settings.figures)
    if (entry := context.settings.figures[name]) is None:
        raise AlreadyReportedError
    kind = next(kind for kind in _FIGURES if kind in entry)
    try:
        figure = _FIGURES[kind](context, entry, span)
    except DrawError as error:
        raise error.at(entry.span_of(kind)) from None
    caption = context.marked(context.text(entry, "caption"))
    return Figure(span, figure.pictures, caption or figure.caption, figure.legend)


DIRECTIVES: dict[str, Directive] = {
    "components": _of_designs(tables.components),
    "types": _of_designs(tables.types),
    "keywords": _of_nothing(tables.keywords),
    "reference": _of_designs(tables.reference),
    "cards": _of_designs(gallery.cards_figure),
    "anatomy": _of_one(anatomy.anatomy_figure),
    "figure": _of_one(_figure),
    "example": _of_one(worked_example),
    "map": _of_nothing(gallery.map_figure),
    "site_kinds": _of_nothing(tables.site_kinds),
    "sites": _of_nothing(tables.sites),
}


def run_directive(context: Context, line: str, span: Span) -> Block:
    name, *names = line.replace(",", " ").replace("，", " ").split() or [""]
    if name not in DIRECTIVES:
        fix = (
            suggest(name, DIRECTIVES)
            if name
            else Message("a directive is one line, and needs no closing")
        )
        raise DrawError(
            "unknown-directive", Message('no directive is called "{name}"', name=name), fix
        )
    return DIRECTIVES[name](context, names, span)
