"""Checks the top-level sections of a game's files, and what they declare."""

from collections.abc import Mapping, Sequence

from toolchain.diagnostics import Report, closest, suggest
from toolchain.messages import Message
from toolchain.source.model import Kind
from toolchain.source.yaml.schema import Checker, load_schema
from toolchain.source.yaml.tree import YamlMap

_DECLARATIONS = ("palette", "decks", "fields", "kinds")


def check_declarations(files: Sequence[YamlMap], report: Report) -> None:
    """Drops each faulty colour, deck, field and kind, and keeps those beside it."""
    declared = [(root, key) for root in files for key in _DECLARATIONS if key in root]
    if not declared:
        return
    schema = load_schema("file")
    definitions = schema["$defs"]
    shapes = Checker({"properties": {key: {"type": "object"} for key in _DECLARATIONS}})
    fields = Checker({**definitions["fields"], "$defs": definitions})
    kind = Checker({**definitions["kind"], "$defs": definitions})
    for root, key in declared:
        shapes.prune(root, report)
        if key == "kinds" and key in root:
            for entry in (entry for entry in root[key].values() if isinstance(entry, YamlMap)):
                if isinstance(entry.get("fields"), YamlMap):
                    fields.prune(entry["fields"], report)
                kind.prune(entry, report)
        if key in root:
            section = Checker({**schema["properties"][key], "$defs": definitions})
            if not section.prune(root[key], report):
                del root[key]


def check_sections(
    files: Sequence[YamlMap], settings: YamlMap, kinds: Mapping[str, Kind], report: Report
) -> None:
    anywhere = {*load_schema("file")["properties"], *(kind.list_key for kind in kinds.values())}
    main_only = set(load_schema("game")["properties"])
    for root in files:
        known = anywhere | main_only if root is settings else anywhere
        for key in (key for key in root if key not in known):
            fix = suggest(key, known)
            if key in main_only:
                fix = Message('move it to game.yaml, or put designs in a list under "cards:"')
            elif not closest(key, known):
                fix = Message(
                    'put cards under "cards:", or declare a kind with this list under "kinds"'
                )
            message = Message('unknown section "{key}"', key=key)
            report.error("unknown-section", message, root.key_span(key), fix)
