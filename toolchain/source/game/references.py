"""Checks the designs and decks that a game's designs name."""

from collections.abc import Mapping, Sequence
from functools import cache

from toolchain.diagnostics import suggest
from toolchain.messages import Message
from toolchain.source.game.kinds import deck_name
from toolchain.source.game.nouns import label_of, noun
from toolchain.source.game.values import Values
from toolchain.source.model import Design, Kind, Text
from toolchain.source.text.languages import as_typed
from toolchain.source.yaml.tree import YamlMap


def check_references(
    designs: Mapping[str, Design], kinds: Mapping[str, Kind], faulty: set[str], values: Values
) -> None:
    references = {
        kind.id: [field for field in kind.fields.values() if field.type == "reference"]
        for kind in kinds.values()
    }
    ids_of = cache(lambda kind: frozenset(key for key in designs if designs[key].kind == kind))
    for design in designs.values():
        for field in references[design.kind]:
            parts = [
                part for layer in design.layers for part in (layer, *layer.get("variants", ()))
            ]
            for part in (part for part in parts if field.id in part):
                name = as_typed(part[field.id])
                if name in faulty or (name in designs and designs[name].kind == field.kind):
                    continue
                values.report.error(
                    "unknown-reference",
                    Message('no {what} is called "{name}"', what=noun(field.kind), name=name),
                    part.span_of(field.id),
                    suggest(name, ids_of(field.kind)),
                    label_of(design.kind, design.entry) if part is design.entry else "",
                )


def read_decks(
    files: Sequence[YamlMap],
    designs: Mapping[str, Design],
    kinds: Mapping[str, Kind],
    values: Values,
) -> dict[str, Text]:
    """The name of each deck that a design is in: the declared ones first, in their order."""
    declared = {
        name: values.text(section, name) or values.name(None, name)
        for name, section in values.merged(files, "decks", "deck").items()
    }
    lists = {kind.list_key: kind for kind in kinds.values()}
    zones = [root["zones"] for root in files if isinstance(root.get("zones"), dict)]
    known = {*declared, *lists, *(name for section in zones for name in section)}
    used: dict[str, Text] = {}
    for design in designs.values():
        if declared and design.deck not in known and (layer := design.layer_with("deck")):
            values.unknown("deck", design.deck, layer.span_of("deck"), declared)
        if design.deck not in used:
            kind = lists.get(design.deck)
            used[design.deck] = deck_name(kind) if kind else values.name(None, design.deck)
    named = {name: title for name, title in declared.items() if name in used}
    return named | {name: title for name, title in used.items() if name not in named}
