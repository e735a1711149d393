"""Reads types and designs, and gives each design what it inherits."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from toolchain.diagnostics import ContentError, Diagnostic, Report
from toolchain.messages import Message
from toolchain.source import limits
from toolchain.source.game.ids import IdMaker, id_stem
from toolchain.source.game.kinds import BUILT_IN_FIELDS, defaults_schema, design_schema, type_schema
from toolchain.source.game.nouns import label_of, noun
from toolchain.source.game.values import Values, is_in_words, tags_of
from toolchain.source.model import CardType, Design, Kind, Text, Variant
from toolchain.source.text.languages import as_typed, read_text
from toolchain.source.translation.numbers import warn_of_other_numbers
from toolchain.source.yaml.schema import Checker
from toolchain.source.yaml.tree import YamlMap

CUSTOM_FOLDER = "custom"
RULE_KEYS = ("target", "if", "do", "rules")
RULE_TYPES = ("condition", "effect")
"""The types of field that hold rules."""


class _Entry(NamedTuple):
    """The entry of a design, once its schema has accepted it."""

    kind: Kind
    entry: YamlMap
    custom: bool
    label: str
    blanks: Sequence[str]
    """Keys written with no value."""


def _own_back(kind: Kind, fields: Mapping[str, object]) -> str | None:
    """The layout for a design that says what is on its back and names no layout for it."""
    if "back_art" not in fields and "back_text" not in fields:
        return None
    # A game that declares a field of one of these names means something of its own by it.
    given = (key for key in ("back_art", "back_text") if key in fields)
    return "own_back" if all(kind.fields[key] is BUILT_IN_FIELDS[key] for key in given) else None


class DesignReader:
    def __init__(self, files: Sequence[YamlMap], kinds: Mapping[str, Kind], values: Values) -> None:
        self._files, self._kinds, self._values, self._report = files, kinds, values, values.report
        self.types: dict[str, CardType] = {}
        self.designs: dict[str, Design] = {}
        self.faulty_ids: set[str] = set()
        self._faulty_types: set[str] = set()
        fields = {id: kind.fields.values() for id, kind in kinds.items()}
        self._required = {id: [f for f in fields[id] if f.required] for id in kinds}
        self._rule_fields = {id: [f.id for f in fields[id] if f.type in RULE_TYPES] for id in kinds}
        self._shared: dict[int, dict[str, object]] = {}
        """The fields of each type, kind's defaults and variant of theirs, read once."""

    def read(self) -> None:
        for kind in self._kinds.values():
            if kind.defaults:
                label = Message("in the defaults of {kind}", kind=kind.id)
                checker = Checker(defaults_schema(kind), unquotes=True)
                checker.prune(kind.defaults, self._report, label)
                self._read_inherited(kind.defaults, kind, label)
        self._read_types()
        written = list(self._checked_entries())
        given = self._given_ids(written)
        maker = IdMaker(given)
        named: dict[str, YamlMap] = {}
        total = 0
        for item in written:
            name = self._values.text(item.entry, "name", item.label)
            if "id" in item.entry:
                design_id = as_typed(item.entry["id"])
            else:
                design_id = self._made_id(item, name, maker, named)
            design = self._design(design_id, name, item)
            if design is None:
                self.faulty_ids.add(design_id)
            elif given.get(design_id, item.entry) is item.entry:
                self.designs[design_id] = design
                total += max(design.copies, len(design.variants))
            if total > limits.CARDS:
                message = Message(
                    "the game has more than the limit of {limit:,} cards", limit=limits.CARDS
                )
                fix = Message("lower the copies, or split the game")
                raise ContentError(Diagnostic("limit", message, item.entry.span, fix, item.label))

    def _read_inherited(self, layer: YamlMap, kind: Kind, label: str) -> None:
        self._check_count(layer, label)
        self._values.text(layer, "text", label)
        for part in (layer, *layer.get("variants", ())):
            self._shared[id(part)] = self._values.fields(part, kind.fields, label)

    def _read_types(self) -> None:
        checker = cache(lambda kind: Checker(type_schema(self._kinds[kind]), unquotes=True))
        for root in self._files:
            for entry in self._values.entries(root, "types"):
                label, kind = label_of("type", entry), as_typed(entry.get("kind") or "card")
                name = as_typed(entry.get("id"))
                if kind not in self._kinds:
                    self._values.unknown("kind", kind, entry.span_of("kind"), self._kinds, label)
                if kind not in self._kinds or not checker(kind).prune(entry, self._report, label):
                    self._faulty_types.add(name)
                elif name in self.types:
                    first = self.types[name].entry.span_of("id")
                    self._values.repeated("type", name, entry.span_of("id"), first)
                else:
                    self._read_inherited(entry, self._kinds[kind], label)
                    title = self._values.name(entry, name, label)
                    reminder = self._values.text(entry, "reminder", label)
                    self.types[name] = CardType(name, kind, title, reminder, entry)

    def _checked_entries(self) -> Iterator[_Entry]:
        checker = cache(lambda kind: Checker(design_schema(self._kinds[kind]), unquotes=True))
        by_list = {kind.list_key: kind for kind in self._kinds.values()}
        for root in self._files:
            file = root.span.file
            custom = file.is_relative_to(self._values.folders.holding(file) / CUSTOM_FOLDER)
            for kind in (by_list[key] for key in root if key in by_list):
                shown = ("name", "text", *kind.fields)
                for entry in self._values.entries(root, kind.list_key):
                    label = label_of(kind.id, entry)
                    blanks = [key for key, value in entry.items() if value is None]
                    is_blank = (entry.keys() - blanks if blanks else entry.keys()).isdisjoint(shown)
                    is_valid = checker(kind.id).prune(entry, self._report, label)
                    if is_blank:
                        message = Message(
                            'a {what} needs a "name", a "text" or a field such as "art"',
                            what=noun(kind.id),
                        )
                        self._report.error(
                            "missing-field", message, entry.span, Message("add one"), label
                        )
                    if is_valid and not entry.keys().isdisjoint(shown):
                        yield _Entry(kind, entry, custom, label, blanks)
                    elif "id" in entry:
                        self.faulty_ids.add(as_typed(entry["id"]))

    def _given_ids(self, written: Sequence[_Entry]) -> dict[str, YamlMap]:
        given: dict[str, YamlMap] = {}
        for entry in (item.entry for item in written if "id" in item.entry):
            name = as_typed(entry["id"])
            if name in given:
                self._values.repeated("id", name, entry.span_of("id"), given[name].span_of("id"))
            given.setdefault(name, entry)
        return given

    def _made_id(
        self, item: _Entry, name: Text | None, maker: IdMaker, named: dict[str, YamlMap]
    ) -> str:
        text = None if name else self._values.text(item.entry, "text", item.label)
        made = maker.make(id_stem(name, text, item.kind.id))
        source = next(iter(name.values())) if name else ""
        if name and (first := named.setdefault(source, item.entry)) is not item.entry:
            self._report.warn(
                "repeated-name",
                Message(
                    '"{source}" is also the name of the design at {place}, so this one has '
                    'the id "{made}"',
                    source=source,
                    place=self._values.place(first.span),
                    made=made,
                ),
                item.entry.span_of("name"),
                Message('give it an "id", or use "copies" if the two are one card'),
            )
        return made

    def _design(self, design_id: str, name: Text | None, item: _Entry) -> Design | None:
        kind, entry, custom, label, _ = item
        own = self._values.fields(entry, kind.fields, label)
        self._check_count(entry, label)
        if self._rule_fields[kind.id]:
            self._take_out_words(item)
        layers: tuple[YamlMap, ...] = (entry, kind.defaults) if kind.defaults else (entry,)
        type_id = None
        if "type" in (typed := entry if "type" in entry else layers[-1]):
            type_id = as_typed(typed["type"])
            if not self._is_type_of(kind, typed, label if typed is entry else ""):
                return None
            layers = (entry, self.types[type_id].entry, *layers[1:])
        keys: Mapping[str, Any] = entry
        for layer in layers[1:]:
            keys, own = {**layer, **keys}, {**self._shared[id(layer)], **own}
        text = None
        if "text" in keys:
            source = entry if "text" in entry else next(each for each in layers if "text" in each)
            # An inherited text's faults were reported with the type that has it.
            report = self._report if source is entry else Report()
            text = read_text(source, "text", self._values.languages, report, label)
            if text and len(text) > 1:
                warn_of_other_numbers(text, self._values.languages, source, report, label)
        variants = self._variants(layers, keys, own, item)
        if self._required[kind.id] and not self._has_required(keys, variants, item):
            return None
        deck = as_typed(keys["deck"]) if "deck" in keys else kind.list_key
        tags = tags_of(layers) if "tags" in keys else ()
        return Design(
            design_id, kind.id, type_id, name, text, own, variants, deck, layers, tags,
            (entry if custom else keys).get("origin"), custom,
        )  # fmt: skip

    def _take_out_words(self, item: _Entry) -> None:
        """A rule field in plain words has been read as text, and is no rule to compile."""
        entry = item.entry
        fields = [key for key in self._rule_fields[item.kind.id] if key in entry]
        for key in [key for key in fields if is_in_words(entry[key])]:
            rules = [k for k in (*RULE_KEYS, *fields) if k in entry and not is_in_words(entry[k])]
            if rules or "text" not in entry:
                message = Message(
                    '"{key}" is in plain words, which only a print-only design may have', key=key
                )
                fix = Message('add "text", even if it is "", or write "{key}" as rules', key=key)
                if rules:
                    fix = Message(
                        'delete "{key_with_rules}", or write "{key}" as rules',
                        key_with_rules=rules[0],
                        key=key,
                    )
                span = entry.key_span(key)
                self._report.error("conflicting-fields", message, span, fix, item.label)
            del entry[key]

    def _is_type_of(self, kind: Kind, layer: YamlMap, label: str) -> bool:
        name = as_typed(layer["type"])
        if name not in self.types:
            if name not in self._faulty_types:
                known = [key for key, other in self.types.items() if other.kind == kind.id]
                self._values.unknown("type", name, layer.span_of("type"), known, label)
            return False
        if (other := self.types[name].kind) != kind.id:
            message = Message(
                'the type "{name}" is for the kind {other}, not {kind}',
                name=name,
                other=other,
                kind=kind.id,
            )
            fix = Message('give the type "kind: {kind}", or move this entry', kind=kind.id)
            self._report.error("wrong-kind", message, layer.span_of("type"), fix, label)
        return other == kind.id

    def _check_count(self, layer: YamlMap, label: str) -> None:
        if "variants" not in layer:
            return
        if "copies" in layer:
            message = Message('"copies" and "variants" cannot both be given')
            fix = Message('give each variant its own "copies"')
            self._report.error("conflicting-fields", message, layer.key_span("copies"), fix, label)
        if sum(variant.get("copies", 1) for variant in layer["variants"]) > limits.COPIES:
            message = Message(
                "the variants come to more than the limit of {limit:,} copies", limit=limits.COPIES
            )
            self._report.error(
                "limit", message, layer.key_span("variants"), Message("print fewer"), label
            )
            del layer["variants"]

    def _variants(
        self,
        layers: Sequence[YamlMap],
        keys: Mapping[str, Any],
        own: Mapping[str, object],
        item: _Entry,
    ) -> tuple[Variant, ...]:
        layout, back, component = keys.get("layout"), keys.get("back"), item.kind.component
        counted = keys
        if "variants" in keys:  # A stronger layer's `copies` overrides them.
            counted = next(each for each in layers if "copies" in each or "variants" in each)
        if "variants" not in counted:
            copies = int(counted.get("copies", 1))
            return (Variant(copies, own, layout, back or _own_back(item.kind, own), component),)
        variants = []
        for part in counted["variants"]:
            if counted is item.entry:
                fields = self._values.fields(part, item.kind.fields, item.label)
            else:
                fields = self._shared[id(part)]
            variants.append(
                Variant(
                    int(part.get("copies", 1)),
                    {**own, **fields},
                    part.get("layout", layout),
                    part.get("back", back) or _own_back(item.kind, {**own, **fields}),
                    part.get("component", component),
                    self._values.text(part, "name", item.label),
                )
            )
        return tuple(variants)

    def _has_required(
        self, keys: Mapping[str, object], variants: Sequence[Variant], item: _Entry
    ) -> bool:
        complete = True
        for field in self._required[item.kind.id]:
            key, played = field.id, [variant for variant in variants if not variant.component]
            if field.type in RULE_TYPES and keys.get(key) is not None:
                continue
            if all(key in variant.fields for variant in played or variants):
                continue
            complete = False
            if key not in keys and (key not in item.entry.marks or key in item.blanks):
                message = Message('a {what} needs "{key}"', what=noun(item.kind.id), key=key)
                fix = Message('add "{key}: …"', key=key)
                self._report.error("missing-field", message, item.entry.span, fix, item.label)
        return complete
