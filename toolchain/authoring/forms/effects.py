"""Builds a card's rules from sentences that its designer picks out of the game's vocabulary."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count
from typing import NamedTuple, TypeVar

from toolchain.authoring.forms.lexicon import Blank, Lexicon, Sentence
from toolchain.authoring.forms.questions import Answer, Asker, Details
from toolchain.source.model import Design

T = TypeVar("T")
Entry = dict[str, object]
"""A step or a rule, as it will stand in the YAML."""
Step = str | Entry
_TRIGGERS = ("after", "before", "action")
_STANDING = ("modify", "forbid")


class Variable(NamedTuple):
    type: str
    label: str


Known = Mapping[str, Variable]
"""The variables that a step can name."""


class EffectPicker:
    """Asks for a card's rules. `alike`, the designs of its kind and type, set the defaults."""

    def __init__(self, ask: Asker, lexicon: Lexicon, alike: Sequence[Design]) -> None:
        self._ask, self._lexicon, self._alike = ask, lexicon, alike
        self._you: Known = {"you": Variable("player", ask.say("you"))}

    def play(self) -> Entry:
        """Asks what playing the card does, and gives its `target` and `do`."""
        known, keys = dict(self._you), {}
        selectors = {each.name: each for each in self._selectors()}
        if any(design.layer_with("target") for design in self._alike):
            labels = {name: each.label for name, each in selectors.items()}
            if name := self._ask.pick("target.1", self._ask.say("target"), labels, **self._none):
                known["target"] = Variable(selectors[name].type, self._ask.say("the_target"))
                keys["target"] = name
        steps = self.steps("do", self._ask.say("do"), known, required=bool(keys))
        return {**keys, "do": steps} if steps else {}

    def rules(self) -> list[Entry]:
        def rule(key: str, is_first: bool) -> Entry | None:
            label = self._ask.say("rules" if is_first else "more")
            return self._rule(key, label, self._you, is_lasting=False)

        return _several("rules", rule)

    def steps(
        self,
        key: str,
        label: str,
        known: Known | None = None,
        required: bool = False,
        can_cancel: bool = False,
    ) -> list[Step]:
        def step(key: str, is_first: bool) -> Step | None:
            asked = label if is_first else self._ask.say("then")
            return self._step(key, asked, known or self._you, required and is_first, can_cancel)

        return _several(key, step)

    def conditions(self, key: str, label: str) -> str:
        def condition(key: str, is_first: bool) -> str | None:
            return self._condition(key, label if is_first else self._ask.say("and"), self._you)

        return " and ".join(_several(key, condition))

    @property
    def _none(self) -> Details:
        return {"hint": self._ask.say("nothing")}

    def _selectors(self, type: str = "") -> list[Sentence]:
        selectors = self._lexicon.sentences("selector")
        return [each for each in selectors if not each.blanks and type in ("", each.type)]

    def _values(self, type: str, known: Known) -> dict[str, str]:
        """What can stand in a blank as it is. The latest variable comes first."""
        terms = self._lexicon.sentences("term")
        return {
            **{name: v.label for name, v in reversed(list(known.items())) if v.type == type},
            **{term.name: term.label for term in terms if term.type == type and not term.blanks},
            **self._lexicon.constants(type),
        }

    def _choices(self, type: str, known: Known) -> dict[str, str]:
        """The values, and then those that a player will choose or that are taken in turn."""
        options = self._values(type, known)
        if type == "card":  # In a step, a design's id would mean one copy, wherever that is.
            designs = self._lexicon.constants(type)
            options = {name: label for name, label in options.items() if name not in designs}
        for selector in self._selectors(type):
            options[f"choose {selector.name}"] = self._ask.say("choose", selector.label)
            if selector.each:
                options[f"each {selector.name}"] = selector.each
        return options

    def _fillable(
        self, use: str, known: Known, options: Callable[[str, Known], Mapping[str, str]]
    ) -> dict[str, Sentence]:
        return {
            sentence.name: sentence
            for sentence in self._lexicon.sentences(use)
            if all(
                blank.type == "number" or options(blank.type, known) for blank in sentence.blanks
            )
        }

    def _fill(self, key: str, blank: Blank, options: Mapping[str, str], lean: str = "") -> Answer:
        """`lean` is the answer to suggest, if it is among the options."""
        key = f"{key}.{blank.name}"
        if blank.type == "number":
            usual = blank.default if blank.default and blank.default.isdecimal() else "1"
            return self._ask(key, blank.label, "whole", default=usual)
        default = next(name for name in (lean, blank.default or "", *options) if name in options)
        return self._ask.pick(key, blank.label, options, default=default)

    def _step(
        self, key: str, label: str, known: Known, required: bool, can_cancel: bool
    ) -> Step | None:
        verbs = self._fillable("step", known, self._choices)
        options = {"cancel": self._ask.say("cancel")} if can_cancel else {}
        options |= {name: verb.label for name, verb in verbs.items()}
        if self._hooks(_STANDING):
            periods = self._periods("until").items()
            options |= {f"until {name}": self._ask.say("until", text) for name, text in periods}
        name = self._ask.pick(key, label, options, required=required, hint=self._ask.say("nothing"))
        if name is None or name == "cancel":
            return name
        if name not in verbs:
            rule = self._rule(f"{key}.rule", self._ask.say("lasting"), known, is_lasting=True)
            return {"until": name.removeprefix("until "), "rules": [rule]}
        step, wrappers = self._call(key, verbs[name], known)
        if condition := self._condition(f"{key}.if", self._ask.say("if"), known):
            step = {"if": condition, "do": [step]}
        for wrapper in reversed(wrappers):
            step = {**wrapper, "do": [step]}
        return step

    def _call(self, key: str, verb: Sentence, known: Known) -> tuple[Step, list[dict[str, str]]]:
        """The step, and the `choose` and `each` steps that it goes in."""
        arguments: Entry = {}
        wrappers = []
        # A player who must be named is the one that it is done to.
        others = [
            blank for blank in verb.blanks if blank.default is None and blank.type == "player"
        ]
        for blank in verb.blanks:
            options = self._choices(blank.type, known)
            lean = "" if others and blank.type == "player" else "target"
            if blank in others:
                lean = next((name for name in options if name != "you"), "")
            value = self._fill(key, blank, options, lean)
            how, _, selector = str(value).partition(" ")
            if selector:
                value = f"{'chosen' if how == 'choose' else 'every'}_{blank.name}"
                wrappers.append({how: selector, "as": value})
            if str(value) != blank.default or blank.name == verb.first:
                arguments[blank.name] = value
        if all(str(arguments.get(b.name, b.default)) == b.default for b in verb.blanks):
            return verb.name, wrappers
        return {verb.name: arguments.pop(verb.first, None), **arguments}, wrappers

    def _condition(self, key: str, label: str, known: Known) -> str | None:
        terms = self._fillable("term", known, self._values)
        options = {name: term.label for name, term in terms.items() if term.type == "bool"}
        name = self._ask.pick(key, label, options, **self._none)
        if name is None:
            return None
        values = [self._fill(key, b, self._values(b.type, known)) for b in terms[name].blanks]
        return f"{name}({', '.join(map(str, values))})" if values else name

    def _periods(self, key: str) -> dict[str, str]:
        periods = self._lexicon.sentences("period")
        return {period.name: period.label for period in periods if period.type == key}

    def _hooks(self, forms: Iterable[str]) -> dict[str, Sentence]:
        return {
            f"{form} {each.name} {each.adjustment}".strip(): each
            for form in forms
            for each in self._lexicon.sentences(form)
        }

    def _rule(self, key: str, label: str, known: Known, is_lasting: bool) -> Entry | None:
        hooks = self._hooks(_STANDING if is_lasting else (*_TRIGGERS, *_STANDING))
        options = {name: hook.label for name, hook in hooks.items()}
        more: Details = {"default": next(iter(options))} if is_lasting else self._none
        picked = self._ask.pick(key, label, options, **more)
        if picked is None:
            return None
        form, hook = picked.split()[0], hooks[picked]
        rule: Entry = {form: hook.name}
        known = {**known, **self._narrow(key, hook, rule, known)}
        if condition := self._condition(f"{key}.if", self._ask.say("if"), known):
            rule["if"] = condition
        if not is_lasting and (holder := self._holder(key, form, hook.name)):
            rule["while"] = holder
        if form in _TRIGGERS:
            # An action with no limit and no cost could be taken for ever.
            limits = self._periods("once_per")
            more = {"default": list(limits)[-1]} if limits and form == "action" else self._none
            if limit := self._ask.pick(
                f"{key}.once_per", self._ask.say("once_per"), limits, **more
            ):
                rule["once_per"] = limit
            label = self._ask.say("effect")
            rule["do"] = self.steps(f"{key}.do", label, known, True, can_cancel=form == "before")
        return rule

    def _narrow(self, key: str, hook: Sentence, rule: Entry, known: Known) -> Known:
        """Asks whom and what the rule is about. Gives the arguments that its steps can name."""
        named = {}
        for blank in hook.blanks:
            if blank.name == "by" or blank.type == "number":
                continue
            options = self._values(blank.type, known)
            options |= {each.name: each.label for each in self._selectors(blank.type)}
            is_yours = blank.type == "player" and "you" not in rule.values()
            if options and blank.has_any:
                options["any"] = self._ask.say("any")
            value = (
                self._fill(key, blank, options, "you" if is_yours else "any") if options else None
            )
            if value not in (None, "any"):
                rule[blank.name] = value
            if value not in known:
                named[blank.name] = Variable(blank.type, self._ask.say("that", blank.label))
        if hook.adjustment:
            amount = next((blank for blank in hook.blanks if blank.name == "by"), None)
            values = self._values(hook.type, {})
            rule[hook.adjustment] = self._fill(key, amount, values) if amount else True
        return named

    def _holder(self, key: str, form: str, hook: str) -> str | None:
        """Offers the places where such cards' rules hold, and leans to that of the same hook."""
        written = [design.entry.get("rules") or () for design in self._alike]
        rules = [rule for rules in written for rule in rules if isinstance(rule, dict)]
        is_status = any(design.kind == "status" for design in self._alike)
        holders = {rule["while"] for rule in rules if "while" in rule}
        options = {name: self._lexicon.holder(name, is_status) for name in sorted(holders)}
        usual = Counter(rule.get("while", "usual") for rule in rules if rule.get(form) == hook)
        picked = self._ask.pick(
            f"{key}.while",
            self._ask.say("while"),
            options and {"usual": self._ask.say("usual"), **options},
            default=max(usual, key=usual.__getitem__, default="usual"),
        )
        return picked if picked in options else None


def _several(key: str, one: Callable[[str, bool], T | None]) -> list[T]:
    """Asks for `key.1`, `key.2` and so on, until one is left out."""
    items = []
    for number in count(1):
        if not (item := one(f"{key}.{number}", number == 1)):
            break
        items.append(item)
    return items
