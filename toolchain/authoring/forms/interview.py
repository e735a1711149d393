"""Asks for a design's name, look, fields and rules, and builds its entry from the answers."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, Unpack

from toolchain.authoring.forms.effects import EffectPicker
from toolchain.authoring.forms.offers import Offers
from toolchain.authoring.forms.questions import AS_YAML, Answer, Asker, Details, QuestionType
from toolchain.authoring.forms.survey import Survey
from toolchain.source.game.designs import RULE_KEYS, RULE_TYPES
from toolchain.source.game.kinds import BUILT_IN_FIELDS
from toolchain.source.model import Design, Field, Kind
from toolchain.source.translation.fallback import complete_languages
from toolchain.source.translation.words import original_language
from toolchain.source.yaml.tree import YamlMap, plain_value

_TYPES: dict[str, QuestionType] = {"number": "number", "color": "color", "art": "art"}


class Interview:
    """Making one puts every question. `entry` is then the design, as it will stand in the YAML.

    `written` are rules in the rules language, which take the place of picked ones.
    """

    def __init__(
        self, survey: Survey, kind: Kind, ask: Asker, written: Mapping[str, object]
    ) -> None:
        self._survey, self._game, self._kind, self._ask = survey, survey.game, kind, ask
        self._language = ask.language
        self._fellows = [each for each in self._game.designs.values() if each.kind == kind.id]
        self._alike = [each for each in self._fellows if not each.custom] or self._fellows
        self._layers: list[YamlMap] = [kind.defaults] if kind.defaults else []
        self._layouts: set[str | None] = set()
        prefix = f"{AS_YAML}."
        self._kept = [key.removeprefix(prefix) for key in ask.answered if key.startswith(prefix)]
        """The keys that are written as YAML, and so have no question of their own."""
        self.entry: dict[str, object] = {}
        self._set("id", ask.text("id", ask.say("id"), extra=True))
        needs_name = kind.component and bool(self._alike) and all(d.name for d in self._alike)
        self._set("name", self._text("name", ask.say("name"), required=needs_name))
        self._type()
        self._look()
        for field in sorted(kind.fields.values(), key=lambda field: field.id in BUILT_IN_FIELDS):
            if field.type not in RULE_TYPES and field.id not in self._kept:
                self._set(field.id, self._field(field))
        if not {"copies", "variants"} & {*self._kept}:
            self._copies()
        usual = ", ".join(dict.fromkeys(tag for each in self._alike for tag in each.tags))
        tags = (ask.text("tags", ask.say("tags"), extra=True, hint=usual) or "").replace(",", " ")
        self._set("tags", tags.split() or None)
        self._rules(written, tags.split(), needs_name)
        for key in self._kept:
            self._set(key, ask.yaml(prefix + key, ask.say("as_yaml", key)))

    def _set(self, key: str, value: object) -> None:
        if value is not None:
            self.entry[key] = value

    def _inherited(self, key: str) -> Any:
        return next((layer[key] for layer in self._layers if key in layer), None)

    def _text(
        self, key: str, label: str, type: QuestionType = "text", **more: Unpack[Details]
    ) -> str | dict[str, str] | None:
        """Asks for a text in each language. The first answer stands for any that is left out."""
        ask, own = self._ask, self._language
        others = [language for language in self._game.languages if language != own]
        is_translated = any(ask.has(f"{key}.{language}") for language in others)
        more["required"] = more.get("required", False) and not is_translated
        more["slot"] = f"{key}.{own}"
        first = ask.text(key, label, type, **more)
        if first is None and not is_translated:
            return None
        texts = {own: first} | {
            language: ask.text(
                f"{key}.{language}",
                ask.say("translation", ask.say(language)),
                type,
                hint=first or "",
                extra=more.get("extra", False),
                refusal=more.get("refusal", ""),
            )
            for language in others
        }
        given = {code: text for code, text in texts.items() if text}
        if not given:
            return None
        (language, first), complete = next(iter(given.items())), complete_languages(self._game)
        # One string for all languages will do, if it will be taken for this language's.
        is_evident = original_language(first, self._game.languages) == language
        if len(given) == 1 and language in complete and is_evident:
            return first
        order = self._game.languages
        # Copies come last, which is how `check` tells them from their original.
        copies = {code: first for code in complete if code not in given}
        return {code: given[code] for code in order if code in given} | copies

    def _type(self) -> None:
        types = {id: each for id, each in self._game.types.items() if each.kind == self._kind.id}
        usual = self._inherited("type")
        names = {id: each.name[self._language] for id, each in types.items()}
        is_needed = bool(self._alike) and all(design.type for design in self._alike)
        only = next(iter(types)) if len(types) == 1 and is_needed else ""
        picked = self._ask.pick(
            "type",
            self._ask.say("type"),
            names,
            default=usual or only,
            required=is_needed,
            extra=len(types) == 1 and is_needed,
        )
        if picked:
            self._layers.insert(0, types[picked].entry)
        self._set("type", picked if picked != usual else None)
        self._alike = [design for design in self._alike if design.type == picked] or self._alike

    def _look(self) -> None:
        """Asks for the deck, layout and back. Each defaults to the commonest of like designs."""
        for key in ("deck", "layout", "back"):
            usual = Counter(_look_of(design, key) for design in self._alike)
            inherited = self._inherited(key) or (self._kind.list_key if key == "deck" else None)
            default = self._inherited(key) or max(usual, key=usual.__getitem__, default=None)
            decks = {id: name[self._language] for id, name in self._game.decks.items()}
            known = [_look_of(design, key) for design in self._game.designs.values()]
            is_asked = len(usual) > 1 and not self._inherited(key)
            names = filter(None, [default, *(usual if is_asked else known)])
            options = {name: decks.get(name, name) if key == "deck" else name for name in names}
            if self._inherited("variants") and any(key in v for v in self._inherited("variants")):
                parts = (part for layer in self._layers for part in _parts(layer))
                self._layouts |= {part[key] for part in parts if key in part and key != "deck"}
                continue
            picked = self._ask.pick(
                key, self._ask.say(key), options, default=default or "", extra=not is_asked
            )
            self._set(key, picked if picked != inherited else None)
            if key == "layout" or (key == "back" and picked):
                self._layouts.add(picked)
            self._alike = [d for d in self._alike if _look_of(d, key) == picked] or self._alike

    def _field(self, field: Field) -> object:
        key, ask = field.id, self._ask
        label = self._label(field)
        is_used = any(key in part for d in self._alike for part in _parts(d.entry))
        is_given = any(key in part for layer in self._layers for part in _parts(layer))
        refusal = ""
        if key in BUILT_IN_FIELDS:
            is_rare = key != "art" and (bool(self._alike) or key != "cost")
            if not self._is_printed(key) and not self._is_in_use(key):
                if not ask.has(key):
                    return None
                refusal = ask.say("not_printed")
        else:  # A field of other types' cards, and not one that has just been declared.
            variants = (v for design in self._game.designs.values() for v in design.variants)
            is_rare = bool(self._alike) and not is_given and any(key in v.fields for v in variants)
        more: Details = {
            "required": field.required and not is_given,
            "extra": not is_used and is_rare and not field.required,
            "hint": ask.say("usual") if is_given else "",
            "refusal": refusal,
        }
        if key == "icon":
            return ask.pick(key, label, {name: name for name in self._survey.icons}, **more)
        if field.or_text:
            typed = ask.text(key, label, **more)
            return typed and plain_value(typed)
        match field.type:
            case "text":
                return self._text(key, label, **more)
            case "numbers":
                return self._numbers(field, label, more["required"])
            case "choice" | "reference" | "boolean":
                picked = ask.pick(key, label, self._options(field), **more)
                return picked == "true" if picked and field.type == "boolean" else picked
        palette = self._game.palette if field.type == "color" else {}
        return ask(key, label, _TYPES[field.type], options=palette, **more)

    def _is_printed(self, key: str) -> bool:
        has_back = "back" in self.entry or self._inherited("back")
        if key in ("back_art", "back_text") and not has_back:
            return True  # Either gives the card a back of its own.
        return any(key in self._survey.names_read_by(layout) for layout in self._layouts)

    def _is_in_use(self, key: str) -> bool:
        """Whether a card of its kind has the field, which rules or other cards may then read."""
        return any(key in variant.fields for each in self._fellows for variant in each.variants)

    def _label(self, field: Field) -> str:
        return field.name[self._language] if field.name else self._ask.say(field.id).capitalize()

    def _numbers(self, field: Field, label: str, required: bool) -> dict[str, Answer] | None:
        """One of the numbers is enough, and the rest are then 0."""
        known = (n for each in self._fellows for n in each.fields.get(field.id, {}).values())
        least = 0 if min(known, default=-1) >= 0 else None
        numbers: dict[str, Answer] = {}
        for choice, name in field.choices.items():
            is_begun = self._ask.has(field.id) or any(n is not None for n in numbers.values())
            numbers[choice] = self._ask(
                f"{field.id}.{choice}",
                f"{label}: {name[self._language]}",
                "whole",
                required=required and not is_begun,
                hint="" if required and not is_begun else "0",
                least=least,
            )
        if not required and all(number is None for number in numbers.values()):
            return None
        return {choice: number or 0 for choice, number in numbers.items()}

    def _options(self, field: Field) -> dict[str, str]:
        if field.type == "boolean":
            return {value: self._ask.say(value) for value in ("true", "false")}
        if field.type == "choice":
            return {choice: name[self._language] for choice, name in field.choices.items()}
        designs = self._game.designs
        types = {designs[d.fields[field.id]].type for d in self._alike if field.id in d.fields}
        return {
            design.id: design.name[self._language] if design.name else design.id
            for design in designs.values()
            if design.kind == field.kind and (design.type in types or not types)
        }

    def _copies(self) -> None:
        """Asks for the copies: of each inherited variant, unless the answers replace those."""
        layer = next((each for each in self._layers if {"copies", "variants"} & {*each}), None)
        variants = (layer.get("variants") if layer else None) or []
        varied = {key for variant in variants for key in variant if key in self._kind.fields}
        if variants and not (varied and varied <= self.entry.keys()):
            label, usual = self._ask.say("copies_each"), self._ask.say("usual")
            if (each := self._ask("copies", label, "whole", hint=usual)) is not None:
                self.entry["variants"] = [
                    dict(v) if v.get("component") else {**v, "copies": each} for v in variants
                ]
            return
        inherited = layer.get("copies", 1) if layer else 1
        copies = self._ask("copies", self._ask.say("copies"), "whole", default=str(inherited))
        self._set("copies", copies if variants or copies != inherited else None)

    def _rules(self, written: Mapping[str, object], tags: list[str], needs_name: bool) -> None:
        """A card is either played by its rules, or print-only in its designer's own words."""
        game, ask = self._game, self._ask
        fields = [f for f in self._kind.fields.values() if f.type in RULE_TYPES]
        fields = [field for field in fields if field.id not in self._kept]
        rules = dict(written)
        is_asked = ask.is_shown or any(map(ask.has, (*RULE_KEYS, *(f.id for f in fields))))
        if is_asked and not written and game.sections("verbs") and not self._kind.component:
            rules = self._picked(fields, tags)
        self.entry |= rules
        is_picked = bool(rules) and not written
        for field in (field for field in fields if not written):
            key, label = f"{field.id}.text", ask.say("in_words", self._label(field))
            if is_picked:
                if ask.has(key):
                    self._text(key, label, "lines", refusal=ask.say("words_or_rules"))
            elif words := self._text(key, label, "lines", required=field.required):
                self.entry[field.id] = {"text": words}
        if is_picked:
            if ask.has("text") and (words := self._text("text", ask.say("own_words"), "lines")):
                self._place(words)
            return
        is_named = needs_name or ask.has("name") or "name" in self.entry
        is_nameless = not (rules or is_named or self._has_field())
        is_played = game.sections("flow") and not self._kind.component
        label = ask.say("text" if is_played else "effect")
        if is_nameless or self._takes_text():
            self._set("text", self._text("text", label, "lines", required=is_nameless))
        elif ask.has("text"):
            self._text("text", label, "lines", refusal=ask.say("not_printed"))
        if not written and any(field.id in self.entry for field in fields):
            self.entry.setdefault("text", "")

    def _takes_text(self) -> bool:
        """A marker or a token may have no room for a text, and no rulebook entry that gives it."""
        is_in_use = any(design.text for design in self._alike)
        return not self._kind.component or is_in_use or self._is_printed("text")

    def _has_field(self) -> bool:
        return not self.entry.keys().isdisjoint(self._kind.fields)

    def _place(self, words: object) -> None:
        """Asks where a player's own words go on a card that also has picked effects."""
        ask = self._ask
        has_room = self._is_printed("flavor") and "flavor" not in self.entry
        keys = ["flavor", "text"] if has_room else ["text"]
        options = {key: ask.say(f"words_as_{key}") for key in keys}
        if key := ask.pick("words_as", ask.say("words_as"), options, required=True):
            self.entry[key] = words

    def _picked(self, fields: list[Field], tags: list[str]) -> dict[str, object]:
        ask = self._ask
        picker = EffectPicker(ask, Offers(self._survey, self._alike, {*tags}))
        rules: dict[str, object] = {}
        for field in fields:
            pick = picker.condition_field if field.type == "condition" else picker.effect_field
            needs_one = field.required and (bool(rules) or ask.has("do") or ask.has("rules"))
            if value := pick(field.id, self._label(field), needs_one):
                rules[field.id] = value
            elif field.required and not rules and ask.in_turn:
                return {}  # Any other rule would need this one, which has been passed over.
        # The game's own verbs decide whether `do` or `rules` count, and its cards show which.
        used = {key for key in ("do", "rules") for d in self._alike if d.layer_with(key)}
        if "do" in used or not used or ask.has("do") or ask.has("target"):
            rules |= picker.play()
        if ("rules" in used or not used or ask.has("rules")) and (standing := picker.rules()):
            rules["rules"] = standing
        return rules


def _look_of(design: Design, key: str) -> str | None:
    first = design.variants[0]
    return {"deck": design.deck, "layout": first.layout, "back": first.back}[key]


def _parts(layer: YamlMap) -> list[YamlMap]:
    return [layer, *layer.get("variants", ())]
