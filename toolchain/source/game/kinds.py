"""The kinds of design, built in and declared, and the schemas that their fields extend."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from toolchain.messages import Message
from toolchain.source.game.nouns import inside
from toolchain.source.game.values import Values
from toolchain.source.model import Field, Kind, Text
from toolchain.source.text.languages import as_typed
from toolchain.source.yaml.schema import load_schema, reference
from toolchain.source.yaml.tree import YamlMap, plain_value

BUILT_IN_KINDS = ("card", "status", "event", "profession", "sect", "hero")
BUILT_IN_FIELDS = {
    field.id: field
    for field in (
        Field("cost", "number", or_text=True),
        Field("color", "color"),
        Field("art", "art"),
        Field("icon", "text"),
        Field("subtitle", "text"),
        Field("flavor", "text"),
        Field("back_art", "art"),
        Field("back_text", "text"),
    )
}
_YIELDING_SETTINGS = ("extends", "fallback", "library", "sources", "version")
_YIELDING_SECTIONS = ("keywords", "payoff", "table", *_YIELDING_SETTINGS)
"""A kind's list may have one of these names, and then takes the place of that section."""
_UNDECLARED = Message('to keep it, declare it under "fields" in game.yaml')


def reserved_keys() -> set[str]:
    """Keys that mean something on a design, a variant or a type, and so can name no field."""
    design = load_schema("design")
    parts = (design, design["$defs"]["variant"], design["$defs"]["type"])
    return {key for part in parts for key in part["properties"]} - set(BUILT_IN_FIELDS)


def built_in_text(kind: str, key: str, languages: Sequence[str]) -> Text:
    names = load_schema(kind)[key]
    return {language: names.get(language[:2], names["en"]) for language in languages}


def deck_name(kind: Kind) -> Text:
    """What the deck of a kind's list is called if the game gives it no name."""
    if kind.id not in BUILT_IN_KINDS:
        return kind.name
    usual, decks = (built_in_text(kind.id, key, tuple(kind.name)) for key in ("x-name", "x-deck"))
    return {code: decks[code] if name == usual[code] else name for code, name in kind.name.items()}


def lists_out_of_settings(settings: YamlMap, files: Iterable[YamlMap]) -> tuple[YamlMap, ...]:
    """Moves the lists of designs that would be read as settings into a root of their own."""
    sections = (root["kinds"] for root in files if isinstance(root.get("kinds"), YamlMap))
    declared = {
        _list_of(name, entry)
        for section in sections
        for name, entry in section.items()
        if isinstance(entry, YamlMap)
    }
    lists = YamlMap(settings.span)
    for key in (key for key in _YIELDING_SETTINGS if key in declared and key in settings):
        lists.take_key(key, settings)
        del settings[key]
    return (lists,) if lists else ()


def _list_of(kind: str, written: Mapping[str, object]) -> str:
    usual = load_schema(kind)["x-list"] if kind in BUILT_IN_KINDS else f"{kind}s"
    return as_typed(written.get("list", usual))


def read_kinds(files: Sequence[YamlMap], values: Values) -> dict[str, Kind]:
    sections = values.merged(files, "kinds", "kind")
    kinds: dict[str, Kind] = {}
    taken = {*load_schema("file")["properties"], *load_schema("game")["properties"]}
    taken.difference_update(_YIELDING_SECTIONS)
    for name in dict.fromkeys([*BUILT_IN_KINDS, *sections]):
        entry: YamlMap | None = sections[name][name] if name in sections else None
        written: Mapping[str, Any] = entry or {}
        is_built_in = name in BUILT_IN_KINDS
        usual_list, list_key = _list_of(name, {}), _list_of(name, written)
        if entry is not None and list_key in taken and not (is_built_in and list_key == usual_list):
            message = Message(
                'the kind "{name}" cannot use the list "{list_key}", which has another use',
                name=name,
                list_key=list_key,
            )
            span = sections[name].key_span(name)
            values.report.error("reserved-name", message, span, Message('give it another "list"'))
            if not is_built_in:
                continue
            list_key = usual_list
        taken.add(list_key)
        parents = [*(files if name == "card" else ()), *([entry] if entry else ())]
        fields = dict(BUILT_IN_FIELDS)
        for key, section in values.merged(parents, "fields", "field").items():
            if field := _read_field(section, key, [*BUILT_IN_KINDS, *sections], values):
                fields[key] = field
        title = values.name(entry, name)
        if is_built_in and "name" not in written:
            title = built_in_text(name, "x-name", values.languages)
        component = written.get("component", False)
        kinds[name] = Kind(name, list_key, title, fields, component, written.get("defaults"))
    return kinds


def _read_field(section: YamlMap, key: str, kinds: Sequence[str], values: Values) -> Field | None:
    span, label = section.key_span(key), inside("field", key)
    if key in reserved_keys():
        message = Message('"{key}" is a built-in key, and cannot be declared as a field', key=key)
        values.report.error("reserved-name", message, span, Message("give the field another id"))
        return None
    entry = section[key]
    if not isinstance(entry, YamlMap):
        entry = YamlMap(span)
        entry["type"] = section[key]
    needed = {"choice": "choices", "numbers": "choices", "reference": "kind"}.get(entry["type"])
    if needed and needed not in entry:
        message = Message(
            'a field of the type {type} needs "{needed}"', type=entry["type"], needed=needed
        )
        values.report.error(
            "missing-field", message, span, Message('add "{needed}: …"', needed=needed), label
        )
        return None
    kind = as_typed(entry.get("kind"))
    if needed == "kind" and kind not in kinds:
        values.unknown("kind", kind, entry.span_of("kind"), kinds, label)
        return None
    written = entry.get("choices", ())
    choices = {
        choice: (isinstance(written, YamlMap) and values.text(written, choice, label))
        or values.name(None, choice)
        for choice in map(as_typed, written)
    }
    enum = as_typed(entry.get("enum", key)) if choices else ""
    name = values.text(entry, "name", label)
    required, printed = entry.get("required", False), entry.get("printed", True)
    return Field(key, entry["type"], name, required, choices, enum, kind, span, printed=printed)


def design_schema(kind: Kind) -> dict[str, Any]:
    """The schema of one design of `kind`: the built-in keys and the game's own fields."""
    return _closed(_design_keys(kind))


def _design_keys(kind: Kind) -> dict[str, object]:
    design = load_schema("design")
    fields = {
        key: design["properties"][key]
        if field is BUILT_IN_FIELDS.get(key)
        else _field_schema(field)
        for key, field in kind.fields.items()
    }
    variant = _closed({**design["$defs"]["variant"]["properties"], **fields})
    variants = {**design["properties"]["variants"], "items": variant}
    return {**design["properties"], **fields, "variants": variants}


def defaults_schema(kind: Kind) -> dict[str, object]:
    keys = _design_keys(kind)
    return _closed({key: value for key, value in keys.items() if key not in ("id", "name")})


def type_schema(kind: Kind) -> dict[str, object]:
    keys = {key: value for key, value in _design_keys(kind).items() if key != "type"}
    own = load_schema("design")["$defs"]["type"]
    return {**_closed({**keys, **own["properties"]}), "required": own["required"]}


def _closed(properties: Mapping[str, object]) -> dict[str, object]:
    return {
        "type": "object",
        "properties": properties,
        "additionalProperties": False,
        "x-help": _UNDECLARED.template,
    }


def _field_schema(field: Field) -> Mapping[str, object]:
    match field.type:
        case "choice":
            return {"enum": list(dict.fromkeys([*field.choices, *map(plain_value, field.choices)]))}
        case "numbers":
            numbers = {choice: {"type": "integer"} for choice in field.choices}
            return {"type": "object", "properties": numbers, "additionalProperties": False}
        case "condition" | "effect":
            return {}
        case "reference":
            return reference("common", "id")
    return reference("common", field.type)
