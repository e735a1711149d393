"""A few faces that stand for all those of a long list, so that an import need not draw each."""

import re
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace

from toolchain.source.model import Design, Game
from toolchain.source.text.markup import parse_markup

ALL_DRAWN = 1_000
"""In a game of up to this many designs, each is drawn."""
_MARKUP = re.compile(r"[*:<&\\]")
_LINE = 40
"""The letters that a line break counts as."""


def sample_of(game: Game) -> Game | None:
    """A game of a few designs that has a fault if this one has. None if all must be drawn.

    A built-in card fails by a letter, an icon or a picture that it uses, or by having too much on
    it. So the sample has a design that uses each, and for each look a card fuller than any real
    one. Its faults are not for the designer: if it has any, draw the whole game.
    """
    if len(game.designs) <= ALL_DRAWN or game.base or game.sections("layouts"):
        return None
    looks: dict[Hashable, list[Design]] = {}
    chosen: list[Design] = []
    for design in game.designs.values():
        first, *others = design.variants
        if others or not first.copies or first.fields != design.fields:
            chosen.append(design)
        else:
            values = (design.name, design.text, *first.fields.values())
            parts = (*first.fields, *map(type, values))
            look = (design.kind, design.type, first.layout, first.back, first.component, parts)
            looks.setdefault(look, []).append(design)
    fullest: list[Design] = []
    for designs in looks.values():
        columns = _columns(designs)
        chosen += (design for key in columns for design in _users(designs, key, columns[key]))
        fullest += _fullest(designs[0], columns)
    sample = {design.id: design for design in chosen}
    return replace(game, designs=sample | {design.id: design for design in fullest})


def _columns(designs: Sequence[Design]) -> dict[str, list[object]]:
    """The values of designs with one look, by key."""
    columns: dict[str, list[object]] = {
        "name": [design.name for design in designs],
        "text": [design.text for design in designs],
    }
    return columns | {key: [d.fields[key] for d in designs] for key in designs[0].fields}


def _users(designs: Sequence[Design], key: str, values: Sequence[object]) -> Iterator[Design]:
    """A design to use each letter, icon, picture or colour under one key."""
    if not isinstance(first := values[0], dict) or key == "icon":
        yield from dict(zip(map(str, values), designs, strict=True)).values()
        return
    texts = [value for value in values if isinstance(value, dict)]
    for language in {*first}.union(*texts):
        seen: dict[Hashable, set[str]] = {}
        plain: set[str] = set()
        for design, text in zip(designs, texts, strict=True):
            if plain.issuperset(words := str(text.get(language, ""))):
                continue
            if not _MARKUP.search(words):
                plain.update(words)
                yield design
                continue
            for run in parse_markup(words):
                used = {run.text} if run.icon else {*run.text}
                if not used <= (known := seen.setdefault(run[1:], set())):
                    known |= used
                    yield design


def _fullest(design: Design, columns: Mapping[str, Sequence[object]]) -> Iterator[Design]:
    """`design` with the longest value under each key, and its name and text half as long again.

    Short fields are set in boxes and long ones in the text, so they are tried at both extremes.
    """
    worded = {key: _by_language(values) for key, values in columns.items() if key != "icon"}

    def words(key: str, pick: Callable[[set[str]], str]) -> dict[str, str]:
        return {language: pick(each) for language, each in worded.get(key, {}).items()}

    name, text = words("name", _overlong) or None, words("text", _overlong) or None
    for number, pick in enumerate((_overlong, _longest, _shortest)):
        fields = {key: words(key, pick) or value for key, value in design.fields.items()}
        variants = (replace(design.variants[0], fields=fields),)
        id = f"{design.id} ({number})"
        yield replace(design, id=id, name=name, text=text, fields=fields, variants=variants)


def _by_language(values: Sequence[object]) -> dict[str, set[str]]:
    """All the different words in each language. Empty unless the values are texts."""
    texts = [value for value in values if isinstance(value, dict)]
    languages = [key for key, words in texts[0].items() if isinstance(words, str)] if texts else []
    return {language: {text.get(language, "") for text in texts} for language in languages}


def _shortest(texts: set[str]) -> str:
    return min(texts, key=_bulk)


def _longest(texts: set[str]) -> str:
    return max(texts, key=_bulk)


def _overlong(texts: set[str]) -> str:
    words = _longest(texts)
    return words + words[: len(words) // 2]


def _bulk(words: str) -> tuple[float, str]:
    """Roughly the room that they take. Capitals, and letters beyond ASCII, are wider."""
    size = len(words.encode()) * (1.4 if words.isupper() else 1)
    return size + _LINE * (words.count("\n") + words.count("\\n") + words.count("<")), words
