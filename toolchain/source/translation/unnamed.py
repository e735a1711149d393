"""The names that stand in for those which the YAML leaves out of kinds, types and fields."""

from collections.abc import Iterator
from pathlib import Path

from toolchain.diagnostics import Report
from toolchain.source.game.values import name_from_id
from toolchain.source.model import Game
from toolchain.source.text.languages import as_typed
from toolchain.source.translation.fallback import complete_languages
from toolchain.source.translation.texts import GameText, Steps
from toolchain.source.yaml.parser import parse_file
from toolchain.source.yaml.tree import YamlMap


def unnamed_texts(game: Game) -> Iterator[GameText]:
    """The names that are made from ids, each under the key it will have once it is written."""
    if game.base is None:
        yield from _kinds(game)
    for file in (
        root.span.file for root in game.own_files if {"types", "fields", "kinds"} & {*root}
    ):
        root = parse_file(file, Report())
        for index, entry in enumerate(root.get("types") or ()):
            name = as_typed(entry.get("id")) if entry else ""
            if name in game.types and game.types[name].entry.get("name") is None:
                address = ("types", index, "name")
                yield GameText(f"types/{name}/name", name_from_id(name), file, [address])
        if game.base is None:
            yield from _fields(root.get("fields"), ("fields",), file)
            for kind, entry in (root.get("kinds") or {}).items():
                yield from _fields((entry or {}).get("fields"), ("kinds", kind, "fields"), file)


def _kinds(game: Game) -> Iterator[GameText]:
    """A built-in kind's name comes in English and Chinese."""
    holders = {kind: root for root in game.own_files for kind in root.get("kinds") or ()}
    for kind in dict.fromkeys(design.kind for design in game.designs.values()):
        root = holders.get(kind, game.settings)
        if kind not in holders or (root["kinds"][kind] or {}).get("name") is None:
            names = {code: game.kinds[kind].name[code] for code in complete_languages(game)}
            yield GameText(f"kinds/{kind}/name", names, root.span.file, [("kinds", kind, "name")])


def _fields(fields: YamlMap | None, at: Steps, file: Path) -> Iterator[GameText]:
    def text(address: Steps, name: str, long_form: tuple[Steps, object] | None) -> GameText:
        return GameText("/".join(map(str, address)), name_from_id(name), file, [address], long_form)

    for name, field in (fields or {}).items():
        if isinstance(field, str):
            yield text((*at, name, "name"), name, ((*at, name), {"type": field}))
        elif field and field.get("printed") is not False:
            if field.get("name") is None:
                yield text((*at, name, "name"), name, None)
            if isinstance(field.get("choices"), list):
                named = {choice: name_from_id(choice) for choice in map(as_typed, field["choices"])}
                address = (*at, name, "choices")
                yield from (text((*address, choice), choice, (address, named)) for choice in named)
