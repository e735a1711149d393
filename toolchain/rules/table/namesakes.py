"""Words what differs between cards that have one name, for the labels of options."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from toolchain.rules.phrasebook import Phrasebook, plain_text
from toolchain.source.model import Design, Field, Game, Text, Variant

Face = tuple[str, Text, Design, Variant]
"""A card's id and name in the table, and what it is printed from."""


def details_of(game: Game, book: Phrasebook, faces: Sequence[Face]) -> dict[str, list[Text]]:
    """By id, each printed value in which a card differs from a namesake, such as "Attack 2"."""
    by_name: dict[tuple[str, str], dict[str, Face]] = defaultdict(dict)
    for face in faces:
        for language, name in face[1].items():
            by_name[language, name][face[0]] = face
    details: dict[str, list[Text]] = defaultdict(list)
    for namesakes in (group for group in by_name.values() if len(group) > 1):
        printed = {key: list(_printed(game, book, *face[2:])) for key, face in namesakes.items()}
        first = next(iter(printed.values()))
        shared = [text for text in first if all(text in other for other in printed.values())]
        for key, texts in printed.items():
            details[key] += [text for text in texts if text not in shared + details[key]]
    return details


def _printed(game: Game, book: Phrasebook, design: Design, variant: Variant) -> Iterator[Text]:
    if design.type and design.type in game.types:
        yield game.types[design.type].name
    for field in game.kinds[design.kind].fields.values():
        if (value := _value(game, book, field, variant)) is not None:
            name = field.name or field.id.replace("_", " ")
            yield plain_text(book.text("valued", name=name, value=value)) or {}
    if text := plain_text(game.designs[design.id].text):
        yield text


def _value(game: Game, book: Phrasebook, field: Field, variant: Variant) -> Text | str | None:
    if (value := variant.fields.get(field.id)) is None:
        return None
    match field.type:
        case "number":
            return str(value)
        case "boolean":
            return book.text("yes" if value else "no")
        case "choice":
            return field.choices[value]
        case "numbers":
            return "/".join(str(value.get(key, 0)) for key in field.choices)
        case "reference" if value in game.designs:
            return game.designs[value].name
        case "text":
            return dict(value)
    return None
