"""The words of a card, for the text beside its picture and for the search."""

from collections.abc import Iterator
from contextlib import suppress

from toolchain.authoring.forms.questions import phrase
from toolchain.render.faults import DrawError
from toolchain.render.layout.parts import Part, Words
from toolchain.render.renderer import Renderer
from toolchain.source.model import Design, Field, Variant
from toolchain.source.text.languages import as_typed
from toolchain.source.text.markup import parse_markup, plain_text
from toolchain.studio.routes.describe import Json

_NAMED_FIELDS = ("number", "numbers", "choice", "reference")
"""A layout may show these as a bare number or a symbol, so they are listed with their labels."""
_SHORT_TEXT = 16


def describe_text(renderer: Renderer, design: Design, variant: Variant) -> Json:
    """Its labelled values, and then whatever else each side prints, from the top down."""
    fields = list(_fields(renderer, design, variant))
    named = (as_typed(renderer.value(design, variant, name)) for name in ("name", "type", "kind"))
    known = {_gist(text) for text in (*named, *(text for field in fields for text in field))}
    kind = renderer.game.kinds[design.kind]
    choices = (n for f in kind.fields.values() if f.type == "numbers" for n in f.choices.values())
    known.update(_gist(name[renderer.lang]) for name in choices)
    text = design.text[renderer.lang] if design.text else ""

    def is_fresh(words: Words) -> bool:
        """False for a repeat, and for a lone sign or number, which means nothing out of place."""
        gist = _gist(words.text)
        is_new = gist not in known and len(gist) > 1 and not gist.lstrip("×").isdigit()
        known.add(gist)
        return is_new

    front, back = (
        list(filter(is_fresh, _printed(renderer, design, variant, side))) for side in (False, True)
    )
    if text and not any(_gist(text) in _gist(words.text) for words in (*front, *back)):
        front.insert(0, Words("", text))  # However short it is, and even if no layout prints it.
    return {
        "fields": list(map(_runs, fields)),
        "front": list(map(_runs, front)),
        "back": list(map(_runs, back)) if back and renderer.has_own_back(design, variant) else [],
    }


def searchable_words(renderer: Renderer, design: Design) -> Iterator[str]:
    for variant in design.variants:
        sides = (_printed(renderer, design, variant, back) for back in (False, True))
        for each in (_fields(renderer, design, variant), *sides):
            yield from (plain_text(text) for words in each for text in words)


def _fields(renderer: Renderer, design: Design, variant: Variant) -> Iterator[Words]:
    for field in renderer.game.kinds[design.kind].fields.values():
        if field.id not in variant.fields or not field.printed:
            continue
        with suppress(DrawError):  # A reference to nothing, which the check reports.
            value = as_typed(renderer.value(design, variant, field.id))
            is_short_text = field.type == "text" and field.span and len(value) <= _SHORT_TEXT
            if value and (is_short_text or field.type in _NAMED_FIELDS):
                yield Words(_label(field, renderer.lang), value)


def _label(field: Field, lang: str) -> str:
    return field.name[lang] if field.name else phrase(field.id, lang).capitalize()


def _printed(renderer: Renderer, design: Design, variant: Variant, back: bool) -> Iterator[Words]:
    texts = (part for part in renderer.parts(design, variant, back, only_text=True) if part.words)
    return (words for part in sorted(texts, key=_height) for words in part.words)


def _height(part: Part) -> float:
    try:
        return part.matrix.apply(part.box.centre)[1]
    except DrawError:
        return 0


def _gist(markup: str) -> str:
    return plain_text(markup).strip().casefold()


def _runs(words: Words) -> list[list[Json]]:
    return [[run._asdict() for run in parse_markup(markup)] for markup in words]
