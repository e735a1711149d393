"""One JSON Schema for every YAML file of a game, with its own fields and vocabulary in it."""

from collections.abc import Iterable, Mapping
from typing import Any

from toolchain.authoring.editor_support.step_schema import STALE, Schema, StepSchemas, ref
from toolchain.diagnostics import Report
from toolchain.render.layout.library import Library
from toolchain.source.game.kinds import design_schema
from toolchain.source.model import Field, Game, Kind
from toolchain.source.yaml.schema import load_schema
from toolchain.source.yaml.tree import plain_value

_SUFFIX = ".schema.json"


def editor_schema(game: Game) -> Schema:
    """It refers to no other file. Draft 7 is what editors read best."""
    words = StepSchemas(game)
    designs = _Designs(game)
    sections = {**load_schema("file")["properties"], **load_schema("game")["properties"]}
    top = _local(sections, "file", used := set[str]())
    definitions = words.definitions() | _local(designs.definitions(), "design", used)
    for kind in game.kinds.values():
        about = f"The designs of the kind {kind.id}."
        items = ref(f"design_{kind.id}")
        top[kind.list_key] = {"description": about, "type": ["array", "null"], "items": items}
    top["types"] = {**top["types"], "items": ref("type")}
    top["kinds"] = {**top["kinds"], "properties": designs.defaults()}
    for key, name in (("rules", "rules"), ("flow", "steps"), ("guess", "steps")):
        top[key] = {**top[key], "allOf": [ref(name)]}
    while missing := sorted(used - definitions.keys()):
        definitions |= {name: _local(load_schema(name), name, used) for name in missing}
    definitions["rule"]["$defs"]["steps"] = ref("steps")
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "$comment": "Made by `cards schema` from the game's own files. Do not edit it.",
        "title": game.name[game.languages[0]],
        "type": ["object", "null"],
        "properties": top,
        "additionalProperties": False,
        "definitions": definitions,
    }


def _local(part: Any, file: str, used: set[str]) -> Any:
    """A copy whose references lead into the bundle. It notes the files that they name."""
    if isinstance(part, list):
        return [_local(item, file, used) for item in part]
    if not isinstance(part, dict):
        return part
    copy = {key: _local(value, file, used) for key, value in part.items() if key != "$schema"}
    target = part.get("$ref")
    if isinstance(target, str) and not target.startswith("#/definitions/"):
        name, _, pointer = target.partition("#")
        used.add(name := name.removesuffix(_SUFFIX) or file)
        del copy["$ref"]  # Draft 7 would ignore whatever stood beside it.
        copy["allOf"] = [*copy.get("allOf", ()), ref(f"{name}{pointer}")]
    return copy


def _one_of(names: Mapping[str, str] | Iterable[str], old: Mapping[str, Any]) -> Schema:
    labels = names if isinstance(names, Mapping) else dict.fromkeys(names, "")
    labels = {typed: text for id, text in labels.items() for typed in (id, plain_value(id))}
    return {
        "description": old.get("description", ""),
        "enum": list(labels),
        "enumDescriptions": list(labels.values()),
        "errorMessage": STALE,
    }


class _Designs:
    def __init__(self, game: Game) -> None:
        self._game, self._language = game, game.languages[0]
        self._library = Library(game, Report())

    def definitions(self) -> dict[str, Schema]:
        kinds = self._game.kinds
        own = load_schema("design")["$defs"]["type"]["properties"]
        own = {**own, "kind": _one_of(list(kinds), own["kind"])}
        found = {f"design_{id}": self._design(kind) for id, kind in kinds.items()}
        by_kind = []
        for id in kinds:
            design = found[f"design_{id}"]
            test = {"properties": {"kind": {"const": id}}, "required": ["kind"] * (id != "card")}
            then = {**design, "properties": design["properties"] | own}
            by_kind.append({"if": test, "then": then})
        return {**found, "type": {"required": ["id"], "properties": own, "allOf": by_kind}}

    def defaults(self) -> dict[str, Schema]:
        kind = ref("file/$defs/kind")
        return {
            id: {"allOf": [kind, {"properties": {"defaults": ref(f"design_{id}")}}]}
            for id in self._game.kinds
        }

    def _design(self, kind: Kind) -> Schema:
        game, language = self._game, self._language
        schema = design_schema(kind)
        keys = dict(schema["properties"])
        types = {id: t.name[language] for id, t in game.types.items() if t.kind == kind.id}
        keys["type"] = _one_of(types, keys["type"])
        keys["icon"] = _one_of(sorted(self._library.icons), keys["icon"])
        keys["color"] = {**keys["color"], "examples": list(game.palette)}
        keys["deck"] = {**keys["deck"], "examples": list(game.decks)}
        for key in ("layout", "back"):
            keys[key] = _one_of(sorted(self._library.layouts), keys[key])
        for key, name in (
            *(("do", "steps"), ("on_fire", "steps"), ("after_fire", "steps"), ("rules", "rules")),
            *(("target", "selection"), ("if", "condition"), ("active_if", "condition")),
        ):
            keys[key] = {**keys[key], "allOf": [ref(name)]}
        keys |= {id: self._field(field, keys[id]) for id, field in kind.fields.items()}
        variants = keys["variants"]
        shared = {key: keys.get(key, own) for key, own in variants["items"]["properties"].items()}
        keys["variants"] = {**variants, "items": {**variants["items"], "properties": shared}}
        return {**schema, "properties": keys}

    def _field(self, field: Field, schema: Schema) -> Schema:
        language = self._language
        if field.name:
            schema = {**schema, "description": field.name[language]}
        if field.type == "reference":
            designs = self._game.designs.values()
            return _one_of({d.id: d.title for d in designs if d.kind == field.kind}, schema)
        if field.type == "choice":
            return _one_of({id: name[language] for id, name in field.choices.items()}, schema)
        if field.type in ("condition", "effect"):
            in_words = {"type": "object", "required": ["text"], "maxProperties": 1}
            rules = ref("steps" if field.type == "effect" else "condition")
            return {**schema, "if": in_words, "else": rules}
        return schema
