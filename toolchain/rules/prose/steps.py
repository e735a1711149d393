"""Words steps."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from types import MappingProxyType
from typing import TypeGuard, assert_never

from toolchain.diagnostics import ContentError, Span
from toolchain.engine.phrases import Phrase, fill, names_in
from toolchain.messages import Message
from toolchain.placeholders import mentions
from toolchain.rules import tree
from toolchain.rules.expressions.values import operands
from toolchain.rules.prose.card_steps import card_step
from toolchain.rules.prose.clauses import SUBJECT, Clause, Clauses
from toolchain.rules.prose.conditions import condition, phrase_for
from toolchain.rules.prose.lookahead import is_one_act, is_read_first, passes, spoken
from toolchain.rules.prose.mentions import Referent
from toolchain.rules.prose.omissions import with_amount
from toolchain.rules.prose.own_wording import own_clause
from toolchain.rules.prose.unworded import unworded
from toolchain.rules.scope import read

_COUNTED = re.compile(r"\{(\w+)\} \{(\w+)\}")


class Steps(Clauses, ABC):
    event: Mapping[str, tree.Expr] = MappingProxyType({})
    """The arguments of the rule that is being worded."""

    @abstractmethod
    def rule(self, rule: tree.Rule) -> list[Clause]: ...

    @abstractmethod
    def choice(self, step: tree.Choose, following: Sequence[tree.Step]) -> list[Clause]: ...

    @abstractmethod
    def may(self, step: tree.May) -> list[Clause]: ...

    @abstractmethod
    def either(self, step: tree.Either) -> list[Clause]: ...

    def clauses(self, steps: Sequence[tree.Step], after: Sequence[tree.Step] = ()) -> list[Clause]:
        """`after` are later steps of the same block, which are worded elsewhere."""
        clauses: list[Clause] = []
        for place, step in enumerate(steps):
            following = (*steps[place + 1 :], *after)
            if not after and self._is_replaced(step, spoken(following)):
                body = self.inline(following, "you")
                clauses += self.compound(self.say("instead", body=body))
                break
            self.is_echo = place > 0 and self._echoes(steps[place - 1], step)
            clauses += self._step(step, following)
            self.is_echo = False
        return [clause for clause in clauses if clause.text]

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

    def inline(
        self, steps: Sequence[tree.Step], governor: object = None, after: Sequence[tree.Step] = ()
    ) -> str:
        """Steps as part of a longer sentence."""
        self.subject, self.governor = None, governor
        self.depth += 1
        text = self.run_on(self.clauses(steps, after))
        self.depth -= 1
        self.subject = self.governor = None
        return text

    def under(self, test: tree.Expr | None, key: str = "if", negated: bool = False) -> str:
        """The start of a sentence that holds only on a condition."""
        if test and key == "if" and not negated and (lead := phrase_for(self, test, "says_result")):
            return self.say("lead_in", lead=lead, body="")
        text = self.explained(condition(self, test, negated)) if test else ""
        return self.say(key, condition=text, body="") if text else ""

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
                return mention.form != "possessive" or self._is_brief(variable)
        return False

    def shows_choice(self, steps: Sequence[tree.Step], variable: tree.Variable) -> bool:
        """Whether the first clause shows that it is chosen, as "a player gains" does not."""
        if not self.opens_with(steps, variable):
            return False
        first = spoken(steps)[0]
        if not isinstance(first, tree.Call):
            return False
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

    def introduce(self, variable: tree.Variable, span: Span) -> str:
        return self.phrase(read(variable, span)).mention("object")

    def _step(self, step: tree.Step, following: Sequence[tree.Step]) -> list[Clause]:
        match step:
            case tree.Call():
                return self._call(step)
            case tree.Plain():
                return (
                    self._let(step.variable, spoken(following))
                    if step.variable
                    else self._plain(step)
                )
            case tree.Choose():
                return self.choice(step, following)
            case tree.If():
                return self._if(step)
            case tree.Each():
                return self._each(step)
            case tree.While():
                return self._while(step)
            case tree.May():
                return self.may(step)
            case tree.Either():
                return self.either(step)
            case tree.Until():
                return self.until(step)
            case tree.Change():
                return self._change(step)
            case tree.Cancel():
                return self._cancel(step)
            case tree.Secretly():
                return self.compound(self.say("secretly", body=self.inline(step.body.steps)))
            case tree.Reworded():
                return self.compound(text) if (text := own_clause(self, step.wording)) else []
            case tree.Stop():
                help = Message("put the steps after it under an if")
                raise unworded(Message('the step "stop"'), step.span, help)
        assert_never(step)

    def _plain(self, step: tree.Plain) -> list[Clause]:
        if step.values:
            return [card_step(self, step)]
        if not step.silent:
            help = Message('put it in a verb with "says", or give it its own "says"')
            raise unworded(Message('the step "{name}"', name=step.name), step.span, help)
        return []

    def _let(self, variable: tree.Variable, following: Sequence[tree.Step]) -> list[Clause]:
        """Silent, unless it keeps a value from before a step that does not use it."""
        value = variable.source
        if value is None or value.type.many or value.shape in ("constant", "variable"):
            return []
        is_read_at_once = len(following) == 1 and is_one_act(following[0])
        if not following or is_read_at_once or passes(following[0], variable):
            return []
        if any(isinstance(step, tree.Reworded) for step in following):
            return []
        if value.type != tree.NUMBER and is_read_first(following, variable):
            return []
        try:
            return self._note_value(variable, value)
        except ContentError:
            return []  # If a later clause names the variable, that clause has the fault.

    def _note_value(self, variable: tree.Variable, value: tree.Expr) -> list[Clause]:
        if value.type != tree.BOOL:
            return self.compound(self.note(variable, value), is_open=False)
        lead, letter = self.under(value), self.give_letter(variable)
        yes, no = (self.say("note", letter=letter, value=digit) for digit in "10")
        return self.compound(self.say(self.at_depth("otherwise"), a=lead + yes, b=no))

    def _call(self, step: tree.Call) -> list[Clause]:
        values = step.use.arguments
        template = self.template(step.use.word, "says", self.telling(step.use), step.span)
        template = _COUNTED.sub(partial(self._counted, values), template)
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
        if any(value.type == tree.NUMBER for value in values.values()):
            return {}
        return {
            name: self.discourse.name(
                self.say("a_copy", it=self.one(self.phrase(value).mention("")))
            )
            for name, value in values.items()
            if value.shape == "constant" and operands(value.code)[:1] == ["design"]
        }

    def _counted(self, values: Mapping[str, tree.Expr], pair: re.Match[str]) -> str:
        """Makes "2 Poisoned", but "2 of that status"."""
        count, thing = values.get(pair[1]), values.get(pair[2])
        if not count or not thing or count.type != tree.NUMBER or not thing.type.is_entity:
            return pair[0]
        if not isinstance(self.phrase(thing), Referent):
            return pair[0]
        return self.say("counted", count=f"{{{pair[1]}}}", it=f"{{{pair[2]}}}")

    def _if(self, step: tree.If) -> list[Clause]:
        then, otherwise = spoken(step.then.steps), spoken(step.otherwise.steps)
        if not then and otherwise:
            lead = self.under(step.condition, negated=True)
            return self.compound(lead + self.inline(step.otherwise.steps))
        if not otherwise and len(then) == 1 and _is_plain_if(inner := then[0]):
            both = replace(step.condition, shape="and", parts=(step.condition, inner.condition))
            return self._if(replace(inner, condition=replace(both, use=None, variable=None)))
        # An "otherwise" must not be taken for that of the wrong "if".
        nested = any(_branches(each) for each in then)
        has_own_else = any(_branches(each) and each.otherwise.steps for each in then)
        is_doubled = bool(then) and isinstance(then[0], tree.If)
        lead = self.under(step.condition, "if_nested" if has_own_else or is_doubled else "if")
        if not lead and not otherwise:
            return self.clauses(step.then.steps)
        if self.depth and not otherwise and len(then) == 1 and isinstance(then[0], tree.Call):
            # The subject goes on: "each player rolls and, if it shows 6, draws a card".
            clauses = self.clauses(then)
            self.subject = None
            return [
                Clause(lead + each.text, each.follows, True, "and_if" if each.follows else "")
                for each in clauses
            ]
        body = self.inline(step.then.steps)
        if nested and otherwise:
            rest = self.under(step.condition, negated=True) + self.inline(step.otherwise.steps)
            return self.compound(self.say("after_compound", a=lead + body, b=rest))
        if rest := self.inline(step.otherwise.steps):
            return self.compound(self.say(self.at_depth("otherwise"), a=lead + body, b=rest))
        return self.compound(lead + body) if body else []

    def is_one_clause(self, step: tree.Each) -> bool:
        """Whether the loop needs no "for each" or "do this twice" before it."""
        steps = spoken(step.body.steps)
        if step.times:
            return len(steps) == 1 and isinstance(steps[0], tree.Call)
        # "Deal 1 damage to each opponent, and they pay" would not show where the loop ends.
        calls = [each for each in steps if isinstance(each, tree.Call)]
        is_subject = all(self.actor_of(call) is step.variable for call in calls)
        return self.opens_with(steps, step.variable) and (is_subject or len(steps) == 1)

    def _each(self, step: tree.Each) -> list[Clause]:
        steps, variable, is_bare = step.body.steps, step.variable, self.is_one_clause(step)
        if step.times:
            return self._repeat(step.times, steps, is_bare)
        if is_bare:
            text = self.inline(steps, self.governor)
        else:
            text = self.say("for_each", it=self.introduce(variable, step.span), body="")
            text += self.inline(steps)
        if isinstance(phrase := self.fixed.get(variable), Referent):
            phrase.is_over = True
        text = self.say("together", body=text) if step.together else text
        is_closed = is_bare and all(isinstance(each, tree.Call) for each in spoken(steps))
        return self.compound(text, is_open=not is_closed)

    def _repeat(self, times: tree.Expr, steps: Sequence[tree.Step], is_bare: bool) -> list[Clause]:
        twice = "_twice" if times.code == 2 else ""
        if not is_bare:
            # Said first, since a count at the end would seem to be the last step's alone.
            lead = self.explained(self.say(f"repeat_steps{twice}", count=self.amount(times)))
            return self.compound(self.say("steps_follow", lead=lead, body=self.inline(steps)))
        body = self.inline(steps, self.governor)
        text = self.say(f"repeat{twice}", body=body, count=self.amount(times))
        return self.compound(self.explained(text), is_open=False)

    def _while(self, step: tree.While) -> list[Clause]:
        return self.compound(self.under(step.condition, "while") + self.inline(step.body.steps))

    def until(self, step: tree.Until, has_occasion: bool = False) -> list[Clause]:
        """Right after an occasion, a short one does not open with a second time."""
        lead, event = self.say("until_game"), self.event
        if step.period and step.whose:
            key = "says_until_next" if step.is_next else "says_until_of"
            who = next(n for n, each in step.period.parameters.items() if each.type == tree.PLAYER)
            template = self.template(step.period, key, (who,), step.span)
            lead = fill(template, self.phrases({who: step.whose}))
        elif step.period:
            lead = self.template(step.period, "says_until", (), step.span)
        lasting = step.rules
        # "Once this turn", and not "this turn, once a turn".
        if (
            len(lasting) == 1
            and step.period
            and not step.whose
            and lasting[0].once_per is step.period
        ):
            lead = self.say("once_within", period=lead)
            lasting = (replace(lasting[0], once_per=None),)
        self.depth += 1
        # One rule's occasion or condition must not seem to cover the next rule too.
        rules = [
            Clause(text, compound=bool(rule.option or rule.condition), joint="all_of")
            for rule in lasting
            if (text := self.run_on(self.rule(rule)))
        ]
        self.depth -= 1
        self.event = event
        key = "lead_in"
        if has_occasion and not any(rule.compound for rule in rules):
            key = {1: "lasting_one", 2: "lasting_two"}.get(len(rules), key)
        you = f"{self.say('you')} "
        if all(rule.text.startswith(you) and not rule.compound for rule in rules):
            rules[1:] = [replace(rule, text=rule.text.removeprefix(you)) for rule in rules[1:]]
        return self.compound(self.say(key, lead=lead, body=self.run_on(rules)))

    def _change(self, step: tree.Change) -> list[Clause]:
        variable = step.variable
        how, amount = upright(step.adjustment, variable.words)
        values = {**self.event, "by": amount}
        if own := variable.words.get(f"says_{how}"):
            clause = self.predicate(own[self.language], self.phrases(values), values)
            text = with_amount(self, clause.text, own[self.language], how, amount)
            return [replace(clause, text=text)]
        if variable.type == tree.PLAYER:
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


def _branches(step: tree.Step) -> TypeGuard[tree.If | tree.May]:
    return isinstance(step, tree.If | tree.May)


def _is_plain_if(step: tree.Step) -> TypeGuard[tree.If]:
    return isinstance(step, tree.If) and not spoken(step.otherwise.steps)
