"""The words of a card, for the text beside its picture and for the search."""

from collections.abc import Iterator
from contextlib import suppress

from toolchain.phrases import phrases
from toolchain.render.faults import DrawError
from toolchain.render.layout.parts import Part, Words
from toolchain.render.renderer import Renderer
from toolchain.source.model import Design, Variant
from toolchain.source.text.languages import as_typed
from toolchain.source.text.markup import parse_markup, plain_text
from toolchain.studio.routes.describe import Json

_NAMED_FIELDS = ("number", "numbers", "choice", "reference")
"""A layout may show these as a bare number or a symbol, so they are listed with their labels."""


def describe_text(renderer: Renderer, design: Design, variant: Variant) -> Json:
    """Its labelled values, and then whatever else each side prints, from the top down."""
    fields = list(_fields(renderer, design, variant))
    named = (as_typed(renderer.value(design, variant, name)) for name in ("name", "type", "kind"))
    known = {_gist(text) for text in (*named, *(text for field in fields for text in field))}
    known.add(_gist(as_typed(renderer.value(design, variant, "game"))))

    def fresh(words: Words) -> bool:
        gist = _gist(words.text)
        is_fresh = gist not in known and (len(gist) > 1 or words.text == text)
        known.add(gist)
        return is_fresh and not gist.lstrip("×").isdigit()

    text = design.text[renderer.lang] if design.text else ""
    front, back = (
        list(filter(fresh, _printed(renderer, design, variant, side))) for side in (False, True)
    )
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
    lang = renderer.lang
    for field in renderer.game.kinds[design.kind].fields.values():
        if field.type not in _NAMED_FIELDS or (value := variant.fields.get(field.id)) is None:
            continue
        if field.type == "numbers":
            yield from (
                Words(name[lang], str(value.get(id, 0))) for id, name in field.choices.items()
            )
            continue
        label = field.name[lang] if field.name else _unnamed_label(field.id, lang)
        with suppress(DrawError):  # A reference to nothing, which the check reports.
            yield Words(label, as_typed(renderer.value(design, variant, field.id)))


def _unnamed_label(id: str, lang: str) -> str:
    return phrases("forms", lang)["cost"] if id == "cost" else id.replace("_", " ").capitalize()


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
