"""Turns a saved design back into answers to its form. What the form cannot show stays as YAML."""

import re
from collections.abc import Callable, Mapping
from textwrap import indent

from toolchain.authoring.forms.effects import ANY, STANDING, TRIGGERS
from toolchain.authoring.forms.form import Filled, Form
from toolchain.authoring.forms.lexicon import Sentence
from toolchain.authoring.forms.offers import USUAL
from toolchain.authoring.forms.questions import AS_YAML
from toolchain.source.model import Design
from toolchain.source.text.languages import as_typed
from toolchain.source.translation.words import original_language
from toolchain.source.yaml.emit import inline

_CALL = re.compile(r"(\w+)(?:\(([\w\s,]*)\))?")
_IS_BLOCK = re.compile(r"\n|^- |^\w+: ")
_LONGEST_LINE = 60
_UNASKED = ("id", "origin")
"""An edit leaves these alone, and a copy must not have them."""


class _UnshowableError(Exception):
    """No answers would build this part of a design."""


def answers_for(design: Design, form: Form) -> dict[str, str]:
    """Each part is tried as answers, and is written as YAML if the form then does not take them."""
    written: set[str] = set()
    while True:
        reader = _Reader(design, form, written)
        filled = form.fill(reader.implied | reader.answers)
        if not (refused := reader.refused_parts(filled) - written):
            spare = {*filled.unasked, *filled.faults}
            return {k: v for k, v in reader.implied.items() if k not in spare} | reader.answers
        written |= refused


def _yaml(value: object) -> str:
    """On one line if it is short, and otherwise a line for each key or item."""
    line = inline(value)
    if len(line) <= _LONGEST_LINE or not isinstance(value, dict | list):
        return line
    if isinstance(value, list):
        return "\n".join(f"- {indent(_yaml(item), '  ').lstrip()}" for item in value)
    parts = ((inline(key), _yaml(item)) for key, item in value.items())
    return "\n".join(
        f"{key}:\n{indent(text, '  ')}" if _IS_BLOCK.search(text) else f"{key}: {text}"
        for key, text in parts
    )


def _listed(value: object) -> list[object]:
    if value is None or value == []:
        raise _UnshowableError
    return value if isinstance(value, list) else [value]


def _mapping(value: object, *keys: str) -> dict[str, object]:
    """A copy of a mapping that has no other keys than these, if any are named."""
    if not isinstance(value, dict) or (keys and not value.keys() <= {*keys}):
        raise _UnshowableError
    return dict(value)


def _word(value: object) -> str:
    if value is None or isinstance(value, dict | list):
        raise _UnshowableError
    return str(value).lower() if isinstance(value, bool) else as_typed(value)


def _only(value: object) -> object:
    if len(items := _listed(value)) != 1:
        raise _UnshowableError
    return items[0]


class _Reader:
    """`written` are the keys of the parts that are to stay as YAML."""

    def __init__(self, design: Design, form: Form, written: set[str]) -> None:
        self._design, self._form, self._written = design, form, written
        self._parts: list[str] = []
        self.answers: dict[str, str] = {}
        first = design.variants[0]
        look = {"deck": design.deck, "layout": first.layout, "back": first.back}
        self.implied = {key: value for key, value in look.items() if value}
        """What the design means by leaving a key out, in case the form asks."""
        for key, value in design.entry.items():
            if key not in _UNASKED and (key, value) != ("text", ""):
                self._part(key, value, self._key, {f"{AS_YAML}.{key}": _yaml(value)})
        if design.entry.get("text"):
            self.implied["words_as"] = "text"

    def refused_parts(self, filled: Filled) -> set[str]:
        """The innermost parts whose answers are wrong, are not asked for, or would be guessed."""
        given = self.answers | self.implied
        guessed = (q.key for q in filled.questions if q.default and q.key not in given)
        unasked = (key for key in filled.unasked if key in self.answers)
        keys = {*filled.faults, *guessed, *unasked}
        if filled.design.entry.get("variants") != self._design.entry.get("variants"):
            keys |= {"copies", "variants"}
        parts = {
            max((p for p in self._parts if _is_under(k, p)), key=len, default="") for k in keys
        }
        return parts - {""}

    def _part(
        self, key: str, value: object, read: Callable[[str, object], None], else_: Mapping[str, str]
    ) -> None:
        answers, implied, parts = dict(self.answers), dict(self.implied), list(self._parts)
        try:
            if key in self._written:
                raise _UnshowableError
            self._parts.append(key)
            read(key, value)
        except _UnshowableError:
            self.answers, self.implied, self._parts = answers | dict(else_), implied, parts

    def _each(self, key: str, value: object, read: Callable[[str, object], None]) -> None:
        for number, item in enumerate(_listed(value), 1):
            own = f"{key}.{number}"
            self._part(own, item, read, {own: AS_YAML, f"{own}.{AS_YAML}": _yaml(item)})

    def _key(self, key: str, value: object) -> None:
        field = self._form.kind.fields.get(key)
        type = field.type if field else ""
        if key in ("name", "text") or (type == "text" and key != "icon"):
            self._text(key, value)
        elif type in ("condition", "effect") and isinstance(value, dict) and "text" in value:
            self._text(f"{key}.text", value["text"])
        elif type == "condition":
            parts = _word(value).split(" and ")
            is_plain = all(_CALL.fullmatch(part) for part in parts)
            for number, part in enumerate(parts if is_plain else [_word(value)], 1):
                self._condition(f"{key}.{number}", part)
        elif type == "effect" or key == "do":
            self._each(key, value, self._step)
        elif type == "numbers":
            self.answers |= {f"{key}.{name}": _word(n) for name, n in _mapping(value).items()}
        elif key == "rules":
            self._each(key, value, self._rule)
        elif key == "target":
            self.answers["target.1"] = _word(value)
        elif key == "tags":
            self.answers[key] = " ".join(map(_word, _listed(value)))
        elif key == "variants":
            self.answers["copies"] = _word(_mapping(_listed(value)[0]).get("copies"))
        elif field or key in ("type", "deck", "layout", "back", "copies"):
            self.answers[key] = _word(value)
        else:
            raise _UnshowableError

    def _text(self, key: str, value: object) -> None:
        """A copy of the original is no translation, and must follow it when it changes."""
        if not isinstance(value, dict):
            language = original_language(_word(value), self._form.game.languages)
            value = {language or self._form.language: value}
        texts: dict[str, str] = {}
        for language, text in value.items():
            texts.setdefault(_word(text), language)
        self.answers |= {f"{key}.{language}": text for text, language in texts.items()}

    def _sentence(self, use: str, name: object) -> Sentence:
        for sentence in self._form.survey.lexicon.sentences(use):
            if sentence.name == name:
                return sentence
        raise _UnshowableError

    def _arguments(self, key: str, sentence: Sentence, given: Mapping[str, object]) -> None:
        if not given.keys() <= {blank.name for blank in sentence.blanks}:
            raise _UnshowableError
        self.answers[key] = sentence.name
        for blank in sentence.blanks:
            self.answers[f"{key}.{blank.name}"] = _word(given.get(blank.name, blank.default))

    def _condition(self, key: str, value: object) -> None:
        def read(key: str, value: object) -> None:
            if not (match := _CALL.fullmatch(_word(value))):
                raise _UnshowableError
            term, values = self._sentence("term", match[1]), re.findall(r"\w+", match[2] or "")
            names = self._form.survey.lexicon.catalogue.terms[term.name].parameters
            self._arguments(key, term, dict(zip(names, values, strict=False)))

        self._part(key, value, read, {key: AS_YAML, f"{key}.{AS_YAML}": _word(value)})

    def _cost(self, key: str, node: dict[str, object]) -> None:
        if "cost" in node:
            self._each(f"{key}.cost", node.pop("cost"), self._call)

    def _step(self, key: str, value: object) -> None:
        match value:
            case "cancel":
                self.answers[key] = "cancel"
            case {"may": steps}:
                self.answers[key] = "may"
                self._cost(key, _mapping(value, "may", "cost"))
                self._each(f"{key}.may", steps, self._step)
            case {"either": _}:
                self.answers[key] = "either"
                for number, item in enumerate(_listed(_mapping(value, "either")["either"]), 1):
                    option = _mapping(item, "cost", "do")
                    self._cost(f"{key}.either.{number}", option)
                    self._each(f"{key}.either.{number}", option.get("do"), self._step)
            case {"until": period}:
                self.answers[key] = f"until {period}"
                self._rule(f"{key}.rule", _only(_mapping(value, "until", "rules").get("rules")))
            case _:
                self._call(key, value)

    def _call(self, key: str, value: object) -> None:
        """A verb's step, perhaps inside `choose` and `each` steps, and then inside an `if`."""
        chosen: dict[object, str] = {}
        while isinstance(value, dict) and (how := next(iter(value), "")) in ("choose", "each"):
            node = _mapping(value, how, "as", "do")
            variable = node.get("as", "it" if how == "each" else "chosen")
            chosen[variable], value = f"{how} {_word(node[how])}", _only(node.get("do"))
        if isinstance(value, dict) and "if" in value:
            node = dict(value)
            self._condition(f"{key}.if", node.pop("if"))
            if any(re.search(rf"\b{variable}\b", str(value["if"])) for variable in chosen):
                raise _UnshowableError
            value = _only(node["do"]) if node.keys() == {"do"} else node
        node = {value: None} if isinstance(value, str) else _mapping(value)
        verb = self._sentence("step", next(iter(node), None))
        if (first := node.pop(verb.name)) is not None:
            node[verb.first] = first
        words = {name: _word(argument) for name, argument in node.items()}
        if any([*words.values()].count(str(variable)) != 1 for variable in chosen):
            raise _UnshowableError
        self._arguments(key, verb, {name: chosen.get(word, word) for name, word in words.items()})

    def _rule(self, key: str, value: object) -> None:
        node = _mapping(value)
        form = next((each for each in (*TRIGGERS, *STANDING) if each in node), "")
        hook = self._sentence(form, node.pop(form, None))
        self.answers[key] = f"{form} {hook.name}"
        for name, meant in self._form.survey.unsaid_keys(form, hook).items():
            if node.pop(name, None) != meant:  # The form writes these without asking.
                raise _UnshowableError
        self.implied[f"{key}.while"] = USUAL
        for blank in hook.blanks:
            if blank.name != "by" and blank.type != "number":
                self.implied[f"{key}.{blank.name}"] = ANY
        for adjustment in ("add", "subtract", "set"):
            if adjustment in node:
                self.answers[key] += f" {adjustment}"
                amount = node.pop(adjustment)
                (self.implied if amount is True else self.answers)[f"{key}.by"] = _word(amount)
        if "cost" in node:  # It is optional in any case.
            node.pop("optional", None)
        self._cost(key, node)
        if "if" in node:
            self._condition(f"{key}.if", node.pop("if"))
        if form in TRIGGERS:
            self._each(f"{key}.do", node.pop("do", None), self._step)
        if "by" in node:  # Here it says who may act, and in the form it is an amount.
            raise _UnshowableError
        self.answers |= {f"{key}.{name}": _word(argument) for name, argument in node.items()}


def _is_under(key: str, part: str) -> bool:
    return key == part or key.startswith(f"{part}.")
