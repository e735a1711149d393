"""The form for a new design: its questions, which follow from the game and the answers so far."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Unpack

from toolchain.authoring.forms.effects import EffectPicker
from toolchain.authoring.forms.lexicon import Lexicon
from toolchain.authoring.forms.questions import (
    Answer,
    AnswerError,
    Ask,
    Asker,
    Details,
    Question,
    QuestionType,
)
from toolchain.diagnostics import ContentError, Report
from toolchain.render.layout.library import Library
from toolchain.source.game.designs import RULE_KEYS, RULE_TYPES
from toolchain.source.game.kinds import BUILT_IN_FIELDS
from toolchain.source.model import Design, Field, Game, Kind
from toolchain.source.translation.fallback import complete_languages
from toolchain.source.translation.words import original_language
from toolchain.source.yaml.parser import parse_text
from toolchain.source.yaml.tree import YamlMap, plain_value

_TYPES: dict[str, QuestionType] = {"number": "number", "color": "color", "art": "art"}


@dataclass(frozen=True)
class NewDesign:
    kind: str
    entry: Mapping[str, Any]
    """As it will stand in the YAML."""


@dataclass(frozen=True)
class Filled:
    questions: tuple[Question, ...]
    """In order, as far as the answers lead."""
    design: NewDesign
    """Without the faulty answers."""
    faults: Mapping[str, str]
    """By the question's key."""
    unasked: tuple[str, ...]
    """The keys of answers to no question."""


def kinds_in_use(game: Game) -> list[Kind]:
    """The kinds to offer: those that the game has designs or types of, else `card`."""
    used = {each.kind for each in game.designs.values()} | {t.kind for t in game.types.values()}
    kinds = [kind for kind in game.kinds.values() if kind.id in (used or {"card"})]
    return sorted(kinds, key=lambda kind: kind.component)


class Form:
    """For one kind of a game that has no errors. Keep it for as long as the game is unchanged."""

    def __init__(self, game: Game, kind: str, language: str) -> None:
        self.game, self.kind, self.language = game, game.kinds[kind], language

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.game, self.language)

    @cached_property
    def icons(self) -> dict[str, str]:
        return {name: name for name in sorted(Library(self.game, Report()).icons)}

    def interview(self, ask: Ask, written: Mapping[str, object] = {}) -> NewDesign:
        """Puts each question in turn. `written` are rules that take the place of picked ones."""
        return NewDesign(self.kind.id, _Interview(self, Asker(ask, self.language), written).entry)

    def fill(self, answers: Mapping[str, str]) -> Filled:
        """`do`, `rules`, `target`, `if` and a rule field's own id take the rules language."""
        questions: dict[str, Question] = {}
        faults: dict[str, str] = {}
        fields = [field.id for field in self.kind.fields.values() if field.type in RULE_TYPES]
        written = {}
        for key in (key for key in (*RULE_KEYS, *fields) if answers.get(key, "").strip()):
            try:
                written[key] = parse_text(answers[key], Path(key), report := Report())
                report.raise_errors()
            except ContentError as error:
                faults[key] = error.diagnostics[0].message

        def ask(question: Question) -> Answer:
            questions[question.key] = question
            try:
                return question.read(answers.get(question.key, ""))
            except AnswerError as error:
                faults[question.key] = str(error)
                return question.read("") if question.default else None

        design = self.interview(ask, {k: v for k, v in written.items() if k not in faults})
        unasked = [key for key in answers if key not in questions and key not in written]
        unasked = [key for key in unasked if answers[key].strip()]
        return Filled(tuple(questions.values()), design, faults, tuple(unasked))


class _Interview:
    def __init__(self, form: Form, ask: Asker, written: Mapping[str, object]) -> None:
        self._form, self._game, self._kind, self._ask = form, form.game, form.kind, ask
        self._language = form.language
        self._alike = [each for each in self._game.designs.values() if each.kind == self._kind.id]
        self._alike = [each for each in self._alike if not each.custom] or self._alike
        self._layers: list[YamlMap] = [self._kind.defaults] if self._kind.defaults else []
        self.entry: dict[str, object] = {}
        self._set("id", ask.text("id", ask.say("id"), extra=True))
        self._set("name", self._text("name", ask.say("name")))
        self._type()
        self._look()
        fields = self._kind.fields.values()
        for field in sorted(fields, key=lambda field: field.id in BUILT_IN_FIELDS):
            if field.type not in RULE_TYPES:
                self._set(field.id, self._field(field))
        self._copies()
        tags = ask.text("tags", ask.say("tags"), extra=True)
        self._set("tags", tags and tags.replace(",", " ").split())
        self._rules(written)

    def _set(self, key: str, value: object) -> None:
        if value is not None:
            self.entry[key] = value

    def _inherited(self, key: str) -> Any:
        return next((layer[key] for layer in self._layers if key in layer), None)

    def _text(
        self, key: str, label: str, type: QuestionType = "text", **more: Unpack[Details]
    ) -> str | dict[str, str] | None:
        """Asks for a text in each language. The first answer stands for any that is left out."""
        first = self._ask.text(key, label, type, **more)
        if first is None:
            return None
        texts = {
            language: self._ask.text(
                f"{key}.{language}",
                self._ask.say("translation", self._ask.say(language)),
                type,
                hint=first,
                extra=more.get("extra", False),
            )
            for language in self._game.languages
            if language != self._language
        }
        given = {self._language: first} | {code: text for code, text in texts.items() if text}
        complete = complete_languages(self._game)
        if len(given) == 1 and self._language in complete and self._is_evident(first):
            return first
        order = self._game.languages
        # Copies come last, which is how `check` tells them from their original.
        copies = {code: first for code in complete if code not in given}
        return {code: given[code] for code in order if code in given} | copies

    def _is_evident(self, words: str) -> bool:
        """Whether one string for all languages will be taken for this language's."""
        return original_language(words, self._game.languages) == self._language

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
                continue
            picked = self._ask.pick(
                key, self._ask.say(key), options, default=default or "", extra=not is_asked
            )
            self._set(key, picked if picked != inherited else None)
            self._alike = [d for d in self._alike if _look_of(d, key) == picked] or self._alike

    def _field(self, field: Field) -> object:
        key, ask = field.id, self._ask
        label = self._label(field)
        is_used = any(key in part for d in self._alike for part in _parts(d.entry))
        is_given = any(key in part for layer in self._layers for part in _parts(layer))
        if key in BUILT_IN_FIELDS:
            is_rare = bool(self._alike) or key not in ("cost", "art")
        else:  # A field of other types' cards, and not one that has just been declared.
            variants = (v for design in self._game.designs.values() for v in design.variants)
            is_rare = bool(self._alike) and not is_given and any(key in v.fields for v in variants)
        more: Details = {
            "required": field.required and not is_given,
            "extra": not is_used and is_rare and not field.required,
            "hint": ask.say("usual") if is_given else "",
        }
        if key == "icon":
            return ask.pick(key, label, self._form.icons, **more)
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

    def _label(self, field: Field) -> str:
        return field.name[self._language] if field.name else self._ask.say(field.id).capitalize()

    def _numbers(self, field: Field, label: str, required: bool) -> dict[str, Answer] | None:
        numbers = {
            choice: self._ask(
                f"{field.id}.{choice}", f"{label}: {name[self._language]}", "whole", hint="0"
            )
            for choice, name in field.choices.items()
        }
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

    def _rules(self, written: Mapping[str, object]) -> None:
        """A card is either played by its rules, or print-only in its designer's own words."""
        game, ask = self._game, self._ask
        fields = [field for field in self._kind.fields.values() if field.type in RULE_TYPES]
        rules = dict(written)
        if not written and game.sections("verbs") and not self._kind.component:
            rules = self._picked(fields)
        self.entry |= rules
        if rules and not written:
            return
        for field in (field for field in fields if not written):
            label = ask.say("in_words", self._label(field))
            if words := self._text(f"{field.id}.text", label, "lines", required=field.required):
                self.entry[field.id] = {"text": words}
        is_nameless = "name" not in self.entry and not rules
        label = ask.say("text" if game.sections("flow") else "effect")
        self._set("text", self._text("text", label, "lines", required=is_nameless))
        if not written and any(field.id in self.entry for field in fields):
            self.entry.setdefault("text", "")

    def _picked(self, fields: list[Field]) -> dict[str, object]:
        picker = EffectPicker(self._ask, self._form.lexicon, self._alike)
        rules: dict[str, object] = {}
        for field in fields:
            pick = picker.conditions if field.type == "condition" else picker.steps
            if value := pick(field.id, self._label(field)):
                rules[field.id] = value
            elif field.required and not rules:
                return {}
        # The game's own verbs decide whether `do` or `rules` count, and its cards show which.
        used = {key for key in ("do", "rules") for d in self._alike if d.layer_with(key)}
        if "do" in used or not used:
            rules |= picker.play()
        if ("rules" in used or not used) and (standing := picker.rules()):
            rules["rules"] = standing
        return rules


def _look_of(design: Design, key: str) -> str | None:
    first = design.variants[0]
    return {"deck": design.deck, "layout": first.layout, "back": first.back}[key]


def _parts(layer: YamlMap) -> list[YamlMap]:
    return [layer, *layer.get("variants", ())]
