"""Words a block of steps, with its conditions, loops and durations."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeGuard, assert_never

from toolchain.diagnostics import ContentError, Span
from toolchain.engine.phrases import fill
from toolchain.messages import Message
from toolchain.rules import tree
from toolchain.rules.prose.own_wording import own_clause
from toolchain.rules.prose.steps.calls import Calls
from toolchain.rules.prose.steps.card_steps import card_step
from toolchain.rules.prose.steps.clauses import Clause
from toolchain.rules.prose.steps.lookahead import is_one_act, is_read_first, passes, spoken
from toolchain.rules.prose.unworded import unworded
from toolchain.rules.prose.values.conditions import condition, phrase_for
from toolchain.rules.prose.values.mentions import Referent
from toolchain.rules.scope import read
from toolchain.rules.types import BOOL, NUMBER, PLAYER


class Steps(Calls, ABC):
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
            if self.governor is None and self.is_joint(steps[place:]):
                clauses += self._joint_call(steps[place : place + 2])
                clauses += self.clauses(steps[place + 2 :], after)
                break
            if not after and self._is_replaced(step, spoken(following)):
                body = self.inline(following, "you")
                clauses += self.compound(self.say("instead", body=body))
                break
            self.is_echo = place > 0 and self._echoes(steps[place - 1], step)
            clauses += self._step(step, following)
            self.is_echo = False
        return [clause for clause in clauses if clause.text]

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
        if value.type != NUMBER and is_read_first(following, variable):
            return []
        try:
            return self._note_value(variable, value)
        except ContentError:
            return []  # If a later clause names the variable, that clause has the fault.

    def _note_value(self, variable: tree.Variable, value: tree.Expr) -> list[Clause]:
        if value.type != BOOL:
            return self.compound(self.note(variable, value), is_open=False)
        lead, letter = self.under(value), self.give_letter(variable)
        yes, no = (self.say("note", letter=letter, value=digit) for digit in "10")
        return self.compound(self.say(self.at_depth("otherwise"), a=lead + yes, b=no))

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
            if clauses and clauses[0].follows and not lead.endswith(then_word := self.say("so")):
                lead += then_word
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
            who = next(n for n, each in step.period.parameters.items() if each.type == PLAYER)
            template = self.template(step.period, key, (who,), step.span)
            lead = fill(template, self.phrases({who: step.whose}))
        elif step.period:
            key = "says_until_next" if step.is_next else "says_until"
            lead = self.template(step.period, key, (), step.span)
        lasting = step.rules
        # "Once this turn", and not "this turn, once a turn".
        if (
            len(lasting) == 1
            and step.period
            and step.ends_with_verb
            and lasting[0].once_per is step.period
        ):
            lead = self.say("once_within", period=lead)
            lasting = (replace(lasting[0], once_per=None),)
        self.depth += 1
        # One rule's occasion or condition must not seem to cover the next rule too.
        rules = [
            Clause(text, compound=True, joint="all_of_groups")
            if rule.option or rule.condition
            else Clause(text, joint="all_of")
            for rule in lasting
            if (text := self.run_on(self.rule(rule)))
        ]
        self.depth -= 1
        self.event = event
        is_short = has_occasion and not any(rule.compound for rule in rules)
        if is_short and len(rules) == 2:
            first, second = (rule.text for rule in rules)
            return self.compound(self.say("lasting_two", lead=lead, a=first, b=second))
        key = "lasting_one" if is_short and len(rules) == 1 else "lead_in"
        you = f"{self.say('you')} "
        if all(rule.text.startswith(you) and not rule.compound for rule in rules):
            rules[1:] = [replace(rule, text=rule.text.removeprefix(you)) for rule in rules[1:]]
        return self.compound(self.say(key, lead=lead, body=self.run_on(rules)))


def _branches(step: tree.Step) -> TypeGuard[tree.If | tree.May]:
    return isinstance(step, tree.If | tree.May)


def _is_plain_if(step: tree.Step) -> TypeGuard[tree.If]:
    return isinstance(step, tree.If) and not spoken(step.otherwise.steps)
