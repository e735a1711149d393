"""Builds a card's rules from sentences that its designer picks out of the game's vocabulary."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import count
from typing import TypeVar, Unpack

from toolchain.authoring.forms.lexicon import Blank, Sentence
from toolchain.authoring.forms.offers import USUAL, Context, Offers, Variable
from toolchain.authoring.forms.questions import AS_YAML, Answer, Asker, Details

T = TypeVar("T")
Entry = dict[str, object]
"""A step or a rule, as it will stand in the YAML."""
TRIGGERS = ("after", "before", "action")
STANDING = ("modify", "forbid")
ANY = "any"
_DEEPEST = 2
"""How far `may` and `either` nest."""


class EffectPicker:
    """Asks for a card's rules. Any step, rule or condition can be written as YAML instead."""

    def __init__(self, ask: Asker, offers: Offers) -> None:
        self._ask, self._offers = ask, offers

    def play(self) -> Entry:
        """Asks what playing the card does, and gives its `target` and `do`."""
        ask, offers, keys = self._ask, self._offers, {}
        context = offers.in_steps("do")
        if ask.has("target") or any(design.layer_with("target") for design in offers.alike):
            selectors = {each.name: each for each in offers.selectors(offers.in_steps("aim"))}
            labels = {name: each.label for name, each in selectors.items()}
            if name := self._pick("target.1", ask.say("target"), labels):
                target = Variable(selectors[name].type, ask.say("the_target"))
                context, keys["target"] = context.knowing({"target": target}), name
        steps = self._steps("do", ask.say("do"), context, required=bool(keys))
        return {**keys, "do": steps} if steps else {}

    def rules(self) -> list[object]:
        first = "rule_used_once" if self._offers.is_used_up else "rules"

        def rule(key: str, is_first: bool) -> object:
            return self._rule(key, self._ask.say(first if is_first else "more"))

        return self._several("rules", rule)

    def effect_field(self, key: str, label: str, required: bool) -> object:
        return self._steps(key, label, self._offers.in_steps(key), required)

    def condition_field(self, key: str, label: str, required: bool) -> object:
        def condition(key: str, is_first: bool) -> str | None:
            asked = label if is_first else self._ask.say("and")
            return self._condition(key, asked, self._offers.anywhere(), required and is_first)

        parts = self._several(key, condition)
        is_compound = len(parts) > 1
        return " and ".join(f"({p})" if is_compound and " or " in p else p for p in parts)

    def _several(self, key: str, one: Callable[[str, bool], T | None]) -> list[T]:
        """Asks for `key.1`, `key.2` and so on, until one is left out and no later one is given."""
        rests = (k.removeprefix(f"{key}.") for k in self._ask.answered if k.startswith(f"{key}."))
        given = {head for rest in rests if (head := rest.partition(".")[0]).isdecimal()}
        items: list[T] = []
        for number in count(1):
            given.discard(str(number))
            if item := one(f"{key}.{number}", not items):
                items.append(item)
            elif not given or number > len(self._ask.answered):
                break
        return items

    def _pick(
        self, key: str, label: str, options: Mapping[str, str], **details: Unpack[Details]
    ) -> str | None:
        """Where the game has the same words for different rules, their names tell them apart."""
        kept = self._ask.answered.get(key) or details.get("default", "")
        options = self._offers.without_twins(options, kept)
        uses = Counter(options.values())
        labels = {name: f"{t} ({name})" if uses[t] > 1 else t for name, t in options.items()}
        if not details.get("required"):
            details["hint"] = self._ask.say("nothing")
        return self._ask.pick(key, label, labels, **details)

    def _pick_or_write(
        self, key: str, label: str, options: Mapping[str, str], **details: Unpack[Details]
    ) -> str | None:
        if options or self._ask.has(key):
            options = {**options, AS_YAML: self._ask.say("write_yaml")}
        return self._pick(key, label, options, **details)

    def _written(self, key: str) -> object:
        return self._ask.yaml(f"{key}.{AS_YAML}", "YAML", required=True)

    def _fill(
        self, key: str, blank: Blank, options: Mapping[str, str], lean: str = "", least: int = 1
    ) -> Answer:
        """`lean` is the answer to suggest, if it is among the options."""
        key = f"{key}.{blank.name}"
        if blank.type == "number":
            usual = blank.default if blank.default and blank.default.isdecimal() else "1"
            return self._ask(key, blank.label, "whole", default=usual, least=min(least, int(usual)))
        default = next(name for name in (lean, blank.default or "", *options) if name in options)
        return self._pick(key, blank.label, options, default=default)

    def _steps(self, key: str, label: str, context: Context, required: bool) -> list[object]:
        def step(key: str, is_first: bool) -> object:
            asked = label if is_first else self._ask.say("then")
            is_last_chance = is_first and not self._ask.has(_next(key))
            return self._step(key, asked, context, required and is_last_chance)

        steps = self._several(key, step)
        return [each for step in steps for each in (step if isinstance(step, list) else [step])]

    def _step(self, key: str, label: str, context: Context, required: bool) -> object:
        ask, offers = self._ask, self._offers
        verbs = offers.verbs(context)
        options = {"cancel": ask.say("cancel")} if context.can_cancel else {}
        options |= {name: verb.label for name, verb in verbs.items()}
        for period, text in offers.periods("until").items():
            if self._lasting_hooks(period, context):
                options[f"until {period}"] = ask.say("until", text)
        depth = sum(part in ("may", "either") for part in key.split("."))
        if options and "you" in context.known and depth < _DEEPEST:
            options |= {name: ask.say(name) for name in ("may", "either")}
        match name := self._pick_or_write(key, label, options, required=required):
            case None | "cancel":
                return name
            case "may":
                cost = self._cost(key, context)
                return {"may": self._steps(f"{key}.may", ask.say("effect"), context, True), **cost}
            case "either":
                return {"either": self._alternatives(f"{key}.either", context)}
        if name in verbs:
            return self._call(key, verbs[name], context, may_depend=True)
        if name == AS_YAML:
            return self._written(key)
        return self._until(key, name.removeprefix("until "), context)

    def _alternatives(self, key: str, context: Context) -> list[Entry]:
        def alternative(key: str, _: bool) -> Entry | None:
            number = key.rpartition(".")[2]
            label = self._ask.say("alternative", number)
            steps = self._steps(key, label, context, required=int(number) <= 2)
            # The second is asked for even while the first is still to be picked.
            return {**self._cost(key, context), "do": steps} if steps or number == "1" else None

        return self._several(key, alternative)

    def _cost(self, key: str, context: Context) -> Entry:
        verbs = self._offers.verbs(context, as_cost=True) if "you" in context.known else {}
        labels = {name: verb.label for name, verb in verbs.items()}

        def step(key: str, is_first: bool) -> object:
            name = self._pick_or_write(key, self._ask.say("pay" if is_first else "and"), labels)
            if name == AS_YAML:
                return self._written(key)
            return name and self._call(key, verbs[name], context, may_depend=False)

        steps = self._several(f"{key}.cost", step)
        return {"cost": steps} if steps else {}

    def _call(self, key: str, verb: Sentence, context: Context, may_depend: bool) -> object:
        """The step, inside the `choose`, `each` and `if` steps that it needs."""
        arguments: Entry = {}
        wrappers: list[Entry] = []
        # A player who must be named is the one that it is done to.
        others = [b for b in verb.blanks if b.default is None and b.type == "player"]
        for blank in verb.blanks:
            options = self._offers.choices(blank.type, context)
            lean = "" if (others or not may_depend) and blank.type == "player" else "target"
            if blank.default is None and blank.type != "number":
                lean = self._offers.usual_choice(verb.name, blank.type, context)
            value = self._fill(key, blank, options, lean)
            how, _, selector = str(value).partition(" ")
            if selector:
                value = f"{'chosen' if how == 'choose' else 'every'}_{blank.name}"
                wrappers.append({how: selector, "as": value})
            # A number that was given stays, since the card's own wording may rely on it.
            is_given = blank.type == "number" and self._ask.has(f"{key}.{blank.name}")
            if is_given or str(value) != blank.default or blank.name == verb.first:
                arguments[blank.name] = value
        step: object = verb.name
        if any(str(arguments.get(b.name, b.default)) != b.default for b in verb.blanks):
            step = {verb.name: arguments.pop(verb.first, None), **arguments}
        if may_depend and (test := self._condition(f"{key}.if", self._ask.say("if"), context)):
            wrappers.append({"if": test})
        for wrapper in reversed(wrappers):
            step = {**wrapper, "do": [step]}
        return step

    def _condition(
        self, key: str, label: str, context: Context, required: bool = False
    ) -> str | None:
        terms = self._offers.conditions(context)
        labels = {name: term.label for name, term in terms.items()}
        name = self._pick_or_write(key, label, labels, required=required)
        if name is None:
            return None
        if name == AS_YAML:
            return self._ask.text(f"{key}.{AS_YAML}", self._ask.say("if"), required=True)
        values = [
            self._fill(key, blank, self._offers.values(blank.type, context), least=0)
            for blank in terms[name].blanks
        ]
        return f"{name}({', '.join(map(str, values))})" if values else name

    def _lasting_hooks(self, period: str, start: Context) -> dict[str, tuple[Sentence, Context]]:
        hooks = {
            name: (hook, self._offers.in_lasting_rule(name.split()[0], hook.name, period, start))
            for name, hook in self._offers.hooks(STANDING).items()
        }
        return {name: pair for name, pair in hooks.items() if pair[1].can_run}

    def _until(self, key: str, period: str, start: Context) -> Entry:
        key, hooks = f"{key}.rule", self._lasting_hooks(period, start)
        labels = {name: hook.label for name, (hook, _) in hooks.items()}
        first = next(iter(labels))
        name = self._pick(key, self._ask.say("lasting"), labels, default=first) or first
        rule, _ = self._hook(key, name.split()[0], *hooks[name])
        return {"until": period, "rules": [rule]}

    def _rule(self, key: str, label: str) -> object:
        ask, offers = self._ask, self._offers
        hooks = offers.hooks(TRIGGERS if offers.is_used_up else (*TRIGGERS, *STANDING))
        holders = {name: offers.in_rule(name.split()[0], hook.name) for name, hook in hooks.items()}

        def needs_owner(name: str) -> bool:
            form = name.split()[0]
            return form == "action" or bool(offers.survey.unsaid_keys(form, hooks[name]))

        labels = {
            name: self._moment_label(name.split()[0], hook)
            for name, hook in hooks.items()
            if any("you" in c.known or not needs_owner(name) for c in holders[name].values())
        }
        name = self._pick_or_write(key, label, labels)
        if name is None or name == AS_YAML:
            return name and self._written(key)
        form, hook = name.split()[0], hooks[name]
        holder = self._holder(key, form, hook.name, holders[name])
        rule, context = self._hook(key, form, hook, holders[name][holder])
        if holder != USUAL:
            rule["while"] = holder
        if form not in TRIGGERS:
            return rule
        rule |= self._cost(key, context)
        can_decline = form != "action" and "you" in context.known and "cost" not in rule
        options = (
            {"true": ask.say("may_decline")} if can_decline and not offers.is_by_choice else {}
        )
        if ask.pick(f"{key}.optional", ask.say("optional"), options, hint=ask.say("always")):
            rule["optional"] = True
        # An action with no limit and no cost could be taken for ever.
        limits = {} if offers.is_used_up else offers.periods("once_per")
        usual = list(limits)[-1] if limits and form == "action" and "cost" not in rule else ""
        if limit := self._pick(f"{key}.once_per", ask.say("once_per"), limits, default=usual):
            rule["once_per"] = limit
        context = replace(context, can_cancel=form == "before")
        return rule | {"do": self._steps(f"{key}.do", ask.say("effect"), context, True)}

    def _moment_label(self, form: str, hook: Sentence) -> str:
        """Says how a bare moment comes about, since "at dawn" and "each dawn" read alike."""
        if form == "action":
            return self._ask.say("as_action", hook.label)
        if form not in TRIGGERS or hook.blanks:
            return hook.label
        if self._offers.survey.unsaid_keys(form, hook):
            return self._ask.say("for_each_player", hook.label)
        has_arguments = self._offers.lexicon.catalogue.verbs[hook.name].parameters
        return hook.label if has_arguments else self._ask.say("for_the_table", hook.label)

    def _hook(self, key: str, form: str, hook: Sentence, context: Context) -> tuple[Entry, Context]:
        """Asks whom and what a rule is about. Gives it with the context of its steps."""
        rule: Entry = {form: hook.name, **self._offers.survey.unsaid_keys(form, hook)}
        named = {}
        for blank in hook.blanks:
            if blank.name == "by" or blank.type == "number":
                continue
            options = self._offers.values(blank.type, context)
            options |= {s.name: s.label for s in self._offers.selectors(context, blank.type)}
            if options and blank.has_any:
                options[ANY] = self._ask.say(ANY)
            leans = ["target", "you"] if blank.type == "player" else []
            usual = self._offers.usual_key(form, hook.name, blank.name) if form == "after" else None
            if leans and usual is not None:
                leans = [usual]
            lean = next((n for n in leans if n in options and n not in rule.values()), ANY)
            value = self._fill(key, blank, options, lean) if options else None
            if value not in (None, ANY):
                rule[blank.name] = value
            if value not in context.known:
                named[blank.name] = Variable(blank.type, self._ask.say("that", blank.label))
        if hook.adjustment:
            amount = next((blank for blank in hook.blanks if blank.name == "by"), None)
            values = self._offers.values(hook.type, replace(context, known={}))
            least = 0 if hook.adjustment == "set" else 1
            rule[hook.adjustment] = self._fill(key, amount, values, "", least) if amount else True
        context = context.knowing(named)
        if condition := self._condition(f"{key}.if", self._ask.say("if"), context):
            rule["if"] = condition
        return rule, context

    def _holder(self, key: str, form: str, hook: str, holders: Mapping[str, Context]) -> str:
        """Asks where the card must be for the rule to hold, unless that is only the usual place."""
        ask, offers = self._ask, self._offers
        is_status = any(design.kind == "status" for design in offers.alike)
        labels = {
            name: ask.say(USUAL) if name == USUAL else offers.lexicon.holder(name, is_status)
            for name in holders
        }
        if [*holders] == [USUAL] and not ask.has(f"{key}.while"):
            return USUAL
        usual = offers.usual_holder(form, hook, holders)
        return ask.pick(f"{key}.while", ask.say("while"), labels, default=usual) or usual


def _next(key: str) -> str:
    """`do.2`, for `do.1`."""
    stem, _, number = key.rpartition(".")
    return f"{stem}.{int(number) + 1}"
