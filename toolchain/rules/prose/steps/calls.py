"""Words the steps that fill one template: a call of a verb, `change` and `cancel`."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from types import MappingProxyType

from toolchain.engine.phrases import Phrase, fill, names_in
from toolchain.placeholders import mentions
from toolchain.rules import tree
from toolchain.rules.expressions.values import operands
from toolchain.rules.prose.omissions import with_amount
from toolchain.rules.prose.steps.clauses import SUBJECT, Clause, Clauses
from toolchain.rules.prose.steps.lookahead import spoken
from toolchain.rules.prose.values.mentions import Referent
from toolchain.rules.scope import read
from toolchain.rules.types import NUMBER, PLAYER

_COUNTED = re.compile(r"\{(\w+)\} \{(\w+)\}")


class Calls(Clauses, ABC):
    event: Mapping[str, tree.Expr] = MappingProxyType({})
    """The arguments of the rule that is being worded."""

    @abstractmethod
    def inline(self, steps: Sequence[tree.Step]) -> str: ...

    def _is_replaced(self, step: tree.Step, following: Sequence[tree.Step]) -> bool:
        """Whether it is a `cancel` with no words of its own, and then just one act of yours."""
        match step, following:
            case tree.Cancel(verb=verb), [tree.Call() as call]:
                is_yours = self.actor_of(call) == "you" and not self.is_silent_call(call)
                return is_yours and "says_cancel" not in verb.words
        return False

    def _echoes(self, before: tree.Step, step: tree.Step) -> bool:
        """Whether two steps differ only in who does them."""
        if not isinstance(before, tree.Call) or not isinstance(step, tree.Call):
            return False
        first, second = (
            (call.use.word, *map(self.identity, call.use.arguments.values()))
            for call in (before, step)
        )
        differences = [pair for pair in zip(first, second, strict=False) if pair[0] != pair[1]]
        return differences == [(self.actor_of(before), self.actor_of(step))]

    def is_joint(self, steps: Sequence[tree.Step]) -> bool:
        """Whether the first two steps read as one: "you and that player each draw a card"."""
        match steps:
            case [tree.Call() as first, tree.Call() as second, *_] if self._echoes(first, second):
                values = first.use.arguments.values()
                varying = [value for value in values if value.shape != "constant"]
                is_plain = not any(each.form for each in mentions(self._says(first)))
                is_act = not self.has_any("not_shared", self._says(first))
                has_you = "you" in map(self.actor_of, (first, second))
                return has_you and len(varying) == 1 and is_plain and is_act
        return False

    def _joint_call(self, calls: Sequence[tree.Step]) -> list[Clause]:
        return self.compound(self.joint_act(calls, "you_and"), is_open=False)

    def joint_act(self, calls: Sequence[tree.Step], key: str, other: str = "") -> str:
        """Two joint steps as one clause. The phrase `key` pairs you with the `other` player."""
        call = next(c for c in calls if isinstance(c, tree.Call) and self.actor_of(c) != "you")
        name = names_in(self._says(call))[0]
        if not other:
            phrase = self.phrase(call.use.arguments[name])
            is_known = isinstance(phrase, Referent) and phrase.mentions > 0
            other = phrase.mention("again" if is_known else "object")
        both = self.discourse.name(self.say(key, it=other), singular=False)
        return self._call(call, {name: both})[0].text

    def can_be_purpose(self, step: tree.Step) -> bool:
        """Whether it can follow "pay a coin to", as "draw a card" can and "+1 Action" cannot."""
        if isinstance(step, tree.Cancel):
            template = step.verb.words.get("says_cancel", {}).get(self.language, "")
        else:
            template = self._says(step) if isinstance(step, tree.Call) else ""
        verb = SUBJECT.sub("", template, count=1) if SUBJECT.match(template) else template
        return not self.has_any("not_purposes", verb.partition("{")[0])

    def opens_with(self, steps: Sequence[tree.Step], variable: tree.Variable) -> bool:
        """Whether the first clause names the variable, so that it needs no introduction."""
        first = next(iter(spoken(steps)), None)
        if isinstance(first, tree.May | tree.Either | tree.Choose):
            return first.asking is not None and self.identity(first.asking.by) is variable
        if not isinstance(first, tree.Call):
            return False
        for mention in mentions(self._says(first)):
            value = first.use.arguments.get(mention.name)
            if value and self.identity(value) is variable:
                # "If a card in your hand is a Treasure" would be read as any card there.
                before = self._says(first).partition(f"{{{mention.name}")[0]
                is_tested = self._condition_in(before) is not None
                return not is_tested and (mention.form != "possessive" or self._is_brief(variable))
        return False

    def opens_with_condition(self, call: tree.Call) -> bool:
        return self._condition_in(self._says(call)) == 0

    def _condition_in(self, template: str) -> int | None:
        """Where the template first has a word such as "if"."""
        words = "|".join(map(re.escape, filter(None, self.say("conditionals").split("|"))))
        found = re.search(f"(?<![a-z])(?:{words})", template.lower()) if words else None
        return found.start() if found else None

    def shows_choice(self, steps: Sequence[tree.Step], variable: tree.Variable) -> bool:
        """Whether the first clause shows that it is chosen, as "a player gains" does not."""
        if not self.opens_with(steps, variable):
            return False
        first = spoken(steps)[0]
        if not isinstance(first, tree.Call):
            return False
        if self.is_joint(steps):
            return self.governor is None and self.say("orders_chosen") == "true"
        if self.actor_of(first) is not variable or self.governor is not None:
            return True
        return self.say("orders_chosen") == "true" or (self.depth > 0 and self._is_brief(variable))

    def actor_of(self, call: tree.Call) -> object:
        match = SUBJECT.match(self._says(call))
        subject = call.use.arguments.get(match[1]) if match else None
        return self.identity(subject) if subject else "you"

    def is_silent_call(self, step: tree.Step) -> bool:
        return (
            isinstance(step, tree.Call) and "says" in step.use.word.words and not self._says(step)
        )

    def _is_brief(self, variable: tree.Variable) -> bool:
        """Only a short phrase can own something: not "a player who holds a city's hand"."""
        source = variable.source
        words = source.use.word.words.get("says") if source and source.use else None
        text = words[self.language] if words else ""
        return len(text.split()) <= 3 if " " in text else len(text) <= 8

    def _says(self, call: tree.Call) -> str:
        return self.with_possessive(call.use.word.words.get("says", {}).get(self.language, ""))

    def _call(self, step: tree.Call, subject: Mapping[str, Phrase] | None = None) -> list[Clause]:
        """`subject` has words that stand in for the call's own subject."""
        values = step.use.arguments
        template = self.template(step.use.word, "says", self.telling(step.use), step.span)
        template = _COUNTED.sub(partial(self._counted, values), template)
        if subject:
            return [Clause(fill(template, {**self.phrases(values), **subject}))]
        if given := {name: each.steps for name, each in values.items() if each.steps}:
            said = {name: self.discourse.name(self._given_steps(given[name])) for name in given}
            text = self.predicate(template, self.phrases(values) | said, values).text
            return self.compound(text, is_open=any(len(e.body.steps) > 1 for e in given.values()))
        clause = self.predicate(template, self.phrases(values) | self._any_copy(values), values)
        last = next(reversed(names_in(template)), "")
        if template.endswith(f"{{{last}}}") and last in values and values[last].shape == "constant":
            varying = (value for value in values.values() if value.shape != "constant")
            clause.shares = (step.use.word, tuple(map(self.identity, varying)))
        return [clause]

    def _given_steps(self, steps: tree.StepsArgument) -> str:
        text = self.inline(steps.body.steps)
        if isinstance(phrase := self.fixed.get(steps.it), Referent):
            phrase.is_over = True
        return text

    def _any_copy(self, values: Mapping[str, tree.Expr]) -> dict[str, Phrase]:
        """Makes "gain a Silver" of a design with several copies, unless the verb counts them."""
        if any(value.type == NUMBER for value in values.values()):
            return {}
        return {
            name: self.discourse.name(
                self.say("a_copy", it=self.one(self.phrase(value).mention("")))
            )
            for name, value in values.items()
            if value.shape == "constant" and operands(value.code)[:1] == ["design"]
        }

    def _counted(self, values: Mapping[str, tree.Expr], pair: re.Match[str]) -> str:
        """Makes "2 Poisoned", but "2 of that status" and "an Ant"."""
        count, thing = values.get(pair[1]), values.get(pair[2])
        if not count or not thing or count.type != NUMBER or not thing.type.is_entity:
            return pair[0]
        design = thing.entity.design if thing.entity else None
        if design and design.kind != "status" and count.number == 1:
            return self.one(self.phrase(thing).mention(""))
        if not isinstance(self.phrase(thing), Referent):
            return pair[0]
        return self.say("counted", count=f"{{{pair[1]}}}", it=f"{{{pair[2]}}}")

    def _change(self, step: tree.Change) -> list[Clause]:
        variable = step.variable
        how, amount = upright(step.adjustment, variable.words)
        values = {**self.event, "by": amount}
        if own := variable.words.get(f"says_{how}"):
            clause = self.predicate(own[self.language], self.phrases(values), values)
            text = with_amount(self, clause.text, own[self.language], how, amount)
            return [replace(clause, text=text)]
        if variable.type == PLAYER:
            values = {"by": amount, "it": read(variable, step.span)}
            template = self.discourse.word("change_player")
            return [self.predicate(template, self.phrases(values), values)]
        template = self.discourse.word(f"change_{how}")
        it = self.discourse.name(self.noun(variable.type, "says_again", step.span, variable.words))
        return [self.predicate(template, {**self.phrases(values), "it": it}, {})]

    def _cancel(self, step: tree.Cancel) -> list[Clause]:
        own = step.verb.words.get("says_cancel")
        template = own[self.language] if own else self.say("cancel")
        return [self.predicate(template, self.phrases(self.event), self.event)]


def upright(adjustment: tree.Adjustment, words: tree.Words) -> tuple[str, tree.Expr]:
    """Adding −2 is worded as subtracting 2, unless only adding has words of its own."""
    how, amount = adjustment.how, adjustment.amount
    opposite = "subtract" if how == "add" else "add"
    number = amount.number or 0
    is_negative = how != "set" and number < 0
    if is_negative and (f"says_{opposite}" in words or f"says_{how}" not in words):
        return opposite, replace(amount, code=-number)
    return how, amount
