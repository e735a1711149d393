"""The schemas of steps and rules, with one game's verbs, terms and ids in them."""

from collections.abc import Iterable, Mapping
from typing import Any

from toolchain.diagnostics import Report
from toolchain.rules.catalogue import Catalogue
from toolchain.rules.parse.forms import COMMON_KEYS, FORMS
from toolchain.rules.parse.steps import STEPS
from toolchain.rules.scope import YIELDING_STEPS
from toolchain.rules.tree import Parameter, Word
from toolchain.rules.types import PLAYER_OR_CARD
from toolchain.source.model import Game

Schema = dict[str, Any]
STALE = "The game has no such name. If you have just added it, run: cards schema"
_BLOCKS = ("do", "else", "cost", "may", "secretly")
_NOT_A_BARE_NAME = r"[^a-z0-9_]|^[0-9]+$"
_BUILT_IN_NAMES = ("you", "self", "it", "target", "chosen", "none", "players", "sites", "cards")


def ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _closed(properties: Mapping[str, Schema]) -> Schema:
    return {"properties": dict(properties), "additionalProperties": False}


def _names(names: Iterable[str]) -> Schema:
    return {"enum": sorted({*names}), "errorMessage": STALE}


def _list_or_one(name: str) -> Schema:
    one = {"if": {"not": {"type": "null"}}, "then": ref(name)}
    return {"if": {"type": "array"}, "then": {"items": ref(name)}, "else": one}


class StepSchemas:
    """An editor cannot see which variables are in reach, so it takes any that the game has."""

    def __init__(self, game: Game) -> None:
        game, self._language = game.with_whole_library, game.languages[0]
        self._catalogue = catalogue = Catalogue(game, Report(), with_fixtures=True)
        self._verbs = catalogue.verbs | catalogue.fixtures
        self._terms = catalogue.terms
        words = [*self._verbs.values(), *self._terms.values()]
        self._variables = {
            *(name for word in words for name in word.parameters),
            *(name for root in game.files for name in _bound_names(root)),
            *(*_BUILT_IN_NAMES, "statuses", "aside", "true", "false", "winners", "choosing"),
            *(*catalogue.numbers, *catalogue.options, *catalogue.zones, *self._terms),
        }

    def definitions(self) -> dict[str, Schema]:
        selectors = [name for name, word in self._terms.items() if word.sort == "selector"]
        terms = [word for word in self._terms.values() if word.sort == "term"]
        calls = [f"{w.name}({', '.join(w.parameters)})" if w.parameters else w.name for w in terms]
        values = self._catalogue.entities.numbers
        return {
            "steps": _list_or_one("step"),
            "step": self._step(),
            "rules": _list_or_one("a_rule"),
            "a_rule": self._rule(),
            "variable": _names(self._variables),
            "selection": self._value(selectors),
            "condition": self._value(calls),
            **{f"value_{type}": self._value(ids) for type, ids in values.items()},
        }

    def _value(self, offered: Iterable[str]) -> Schema:
        """An expression. If it is a name alone, it must be one that the game has."""
        offered = sorted(offered)
        bare = {"type": "string", "not": {"pattern": _NOT_A_BARE_NAME}}
        known = {"anyOf": [_names([*offered, "none"]), ref("variable")], "errorMessage": STALE}
        return {"examples": offered, "if": bare, "then": known}

    def _says(self, word: Word, key: str = "says") -> str:
        return word.words.get(key, {}).get(self._language, "")

    def _argument(self, parameter: Parameter) -> Schema:
        if parameter.type.is_steps:
            steps = {"if": {"type": "string"}, "else": ref("steps")}
            return {"description": f"{parameter.name}: {parameter.type}", "allOf": [steps]}
        if parameter.type.item == PLAYER_OR_CARD:
            return {"description": f"{parameter.name}: {parameter.type}"}
        is_named = parameter.type.base in self._catalogue.entities.numbers
        value = ref(f"value_{parameter.type.base}" if is_named else "condition")
        return {"description": f"{parameter.name}: {parameter.type}", "allOf": [value]}

    def _arguments(self, word: Word) -> dict[str, Schema]:
        return {name: self._argument(each) for name, each in word.parameters.items()}

    def _key(self, key: str) -> Schema:
        if key == "either":
            option = ("id", "label", "if", "cost", "do")
            return {"items": _closed({name: self._key(name) for name in option})}
        if key in ("until", "once_per"):
            begins = [f"next {name}" for name in self._verbs] if key == "until" else []
            return _names([*self._verbs, *begins, "game"])
        names = {"if": "condition", "rules": "rules", "target": "selection"}
        name = "steps" if key in _BLOCKS else names.get(key)
        return ref(name) if name else {}

    def _step(self) -> Schema:
        """A step's name is its first key, which a schema cannot see: any of its keys may be."""
        forms = {
            name: {key: self._key(key) for key in (name, *keys)}
            for name, (_, keys) in STEPS.items()
        }
        for name, verb in self._verbs.items():
            arguments = self._arguments(verb)
            first = next(iter(arguments.values()), {})
            if name not in forms or name in YIELDING_STEPS:
                forms[name] = {**arguments, name: {**first, "description": self._says(verb)}}
        forms["do"] = {key: self._key(key) for key in ("do", "else")}
        shared = {"if": self._key("if"), "says": {}}
        # A name that is also another step's key, as `add` is of `change`, may be only that.
        cases = []
        for name, keys in forms.items():
            others = [{"required": [n]} for n, each in forms.items() if n != name and name in each]
            test = {"required": [name], **({"not": {"anyOf": others}} if others else {})}
            cases.append({"if": test, "then": _closed(keys | shared)})
        offered = {
            name: {"description": keys[name].get("description", "")} for name, keys in forms.items()
        }
        every_key = sorted({*shared, *(key for keys in forms.values() for key in keys)})
        named = {
            "properties": offered,
            "propertyNames": _names(every_key),
            "allOf": cases,
        }
        alone = _names([*forms, "flow"])
        return {"if": {"type": "object"}, "then": named, "else": alone}

    def _rule(self) -> Schema:
        terms = {name: word for name, word in self._terms.items() if word.sort == "term"}
        hooks = {"modify": terms, "action": self._catalogue.menus}
        names, cases = {}, []
        for form, keys in FORMS.items():
            words = hooks.get(form, self._verbs)
            names[form] = _names(words)
            names |= {key: self._key(key) for key in (*keys, *COMMON_KEYS)}
            own: dict[str, Schema] = {key: {} for key in (form, *keys, *COMMON_KEYS)}
            for name, word in words.items():
                test = {"required": [form], "properties": {form: {"const": name}}}
                cases.append({"if": test, "then": _closed(own | self._arguments(word))})
        forms = [{"required": [form]} for form in FORMS]
        return {"properties": names, "anyOf": forms, "allOf": cases}


def _bound_names(value: Any) -> set[str]:
    """The variables that steps and actions make."""
    if isinstance(value, list):
        return {name for item in value for name in _bound_names(item)}
    if not isinstance(value, dict):
        return set()
    names = {value[key] for key in ("as", "let") if isinstance(value.get(key), str)}
    names.update(value["with"] if isinstance(value.get("with"), dict) else ())
    return names | _bound_names(list(value.values()))
