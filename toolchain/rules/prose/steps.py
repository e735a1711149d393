"""Words steps."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from types import MappingProxyType
from typing import TypeGuard, assert_never

from toolchain.diagnostics import ContentError, Span
from toolchain.engine.phrases import names_in
from toolchain.messages import Message
from toolchain.placeholders import mentions
from toolchain.rules import tree
from toolchain.rules.prose.clauses import SUBJECT, Clause, Clauses
from toolchain.rules.prose.conditions import condition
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

    def clauses(self, steps: Sequence[tree.Step]) -> list[Clause]:
        clauses: list[Clause] = []
        for place, step in enumerate(steps):
            clauses += self._step(step, steps[place + 1 :])
        return [clause for clause in clauses if clause.text]

    def inline(self, steps: Sequence[tree.Step], governor: object = None) -> str:
        """Steps as part of a longer sentence."""
        self.subject, self.governor = None, governor
        text = self.run_on(self.clauses(steps))
        self.subject = self.governor = None
        return text

    def under(self, test: tree.Expr | None, key: str = "if", negated: bool = False) -> str:
        """The start of a sentence that holds only on a condition."""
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

    def _is_brief(self, variable: tree.Variable) -> bool:
        """Only a short phrase can own something: not "a player who holds a city's hand"."""
        source = variable.source
        words = source.use.word.words.get("says") if source and source.use else None
        text = words[self.language] if words else ""
        return len(text.split()) <= 3 if " " in text else len(text) <= 7

    def _says(self, call: tree.Call) -> str:
        return call.use.word.words.get("says", {}).get(self.language, "")

    def introduce(self, variable: tree.Variable, span: Span) -> str:
        return self.phrase(read(variable, span)).mention("object")

    def offer(self, option: tree.Option, by: tree.Expr) -> str:
        """What the chooser would do, in the form that follows "you may"."""
        chooser, steps = self.identity(by), option.body.steps
        cost = self.inline(option.cost.steps, chooser)
        simple = len(steps) == 1 and isinstance(steps[0], tree.Call)
        body = self.inline(steps, chooser if simple or not cost else None)
        if not cost or not body:
            return cost or body
        return (
            self.say("to", cost=cost, body=body) if simple else self.say("if_done", a=cost, b=body)
        )

    def _or_else(self, text: str, otherwise: tree.Block, key: str) -> list[Clause]:
        rest = self.inline(otherwise.steps)
        return self.compound(self.say(key, a=text, b=rest) if rest else text)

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
                return self._choice(step, following)
            case tree.If():
                return self._if(step)
            case tree.Each():
                return self._each(step)
            case tree.While():
                return self._while(step)
            case tree.May():
                return self._may(step)
            case tree.Either():
                return self._either(step)
            case tree.Until():
                return self._until(step)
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
            return self.compound(self.note(variable, value))
        lead, letter = self.under(value), self.give_letter(variable)
        yes, no = (self.say("note", letter=letter, value=digit) for digit in "10")
        return self.compound(self.say("otherwise", a=lead + yes, b=no))

    def _call(self, step: tree.Call) -> list[Clause]:
        values = step.use.arguments
        template = self.template(step.use.word, "says", self.telling(step.use), step.span)
        template = _COUNTED.sub(partial(self._counted, values), template)
        clause = self.predicate(template, self.phrases(values), values)
        last = next(reversed(names_in(template)), "")
        if template.endswith(f"{{{last}}}") and last in values and values[last].shape == "constant":
            varying = (value for value in values.values() if value.shape != "constant")
            clause.shares = (step.use.word, tuple(map(self.identity, varying)))
        return [clause]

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
            return self.compound(self.under(step.condition, negated=True) + self.inline(otherwise))
        # An "otherwise" must not be taken for that of the wrong "if".
        nested = any(_branches(each) for each in then)
        has_own_else = any(_branches(each) and each.otherwise.steps for each in then)
        lead = self.under(step.condition, "if_nested" if has_own_else else "if")
        if not lead and not otherwise:
            return self.clauses(then)
        body = self.inline(then)
        if nested and otherwise:
            rest = self.under(step.condition, negated=True) + self.inline(otherwise)
            return self.compound(self.say("after_compound", a=lead + body, b=rest))
        return self._or_else(lead + body, step.otherwise, "otherwise") if body or otherwise else []

    def _each(self, step: tree.Each) -> list[Clause]:
        steps, variable = step.body.steps, step.variable
        if step.times:
            return self._repeat(step.times, spoken(steps))
        calls = [each for each in steps if isinstance(each, tree.Call)]
        if self.opens_with(steps, variable) and all(self.opens_with([c], variable) for c in calls):
            text = self.inline(steps, self.governor)
        else:
            text = self.say("for_each", it=self.introduce(variable, step.span), body="")
            text += self.inline(steps)
        # The variable is over, so "they" is free for another player.
        self.discourse.players = [
            p for p in self.discourse.players if p is not self.fixed.get(variable)
        ]
        return self.compound(self.say("together", body=text) if step.together else text)

    def _repeat(self, times: tree.Expr, steps: Sequence[tree.Step]) -> list[Clause]:
        key = "repeat_twice" if times.code == 2 else "repeat"
        if len(steps) != 1 or not isinstance(steps[0], tree.Call):
            # Said first, since a count at the end would seem to be the last step's alone.
            lead = self.explained(self.say("repeat_steps", count=self.amount(times)))
            return self.compound(self.say("steps_follow", lead=lead, body=self.inline(steps)))
        text = self.say(key, body=self.inline(steps, self.governor), count=self.amount(times))
        return self.compound(self.explained(text))

    def _while(self, step: tree.While) -> list[Clause]:
        return self.compound(self.under(step.condition, "while") + self.inline(step.body.steps))

    def _choice(self, step: tree.Choose, following: Sequence[tree.Step]) -> list[Clause]:
        body, lead = step.body.steps if step.body else (), ""
        if step.asking and step.optional:
            lead = self.say("may", who=self.phrase(step.asking.by), body="")
            self.governor = self.identity(step.asking.by)
        implied = self._goes_without_saying(step, body if step.body or lead else following)
        clauses = ([] if implied else [self._choosing(step)]) + self.clauses(body)
        if not lead and not step.otherwise.steps:
            return clauses
        return self._or_else(lead + self.run_on(clauses), step.otherwise, "if_not_done")

    def _goes_without_saying(self, step: tree.Choose, steps: Sequence[tree.Step]) -> bool:
        """The next clause names what is chosen, and leaves no doubt of who chooses."""
        call = steps[0] if steps else None
        if not isinstance(call, tree.Call) or not self.opens_with(steps, step.variable):
            return False
        match = SUBJECT.match(self._says(call))
        subject = call.use.arguments.get(match[1]) if match else None
        # The reader takes the one who acts to choose, unless it is they who are chosen.
        actor = self.identity(subject) if subject else "you"
        chooser = "you" if actor is step.variable else actor
        return step.asking is None or self.identity(step.asking.by) == chooser

    def _choosing(self, step: tree.Choose) -> Clause:
        chosen = self.phrase(read(step.variable, step.span))
        if step.asking is None:
            if isinstance(chosen, Referent):
                chosen.introduced = True
            return self.predicate(self.say("pick", it=self.some(step.source, "says")), {}, {})
        template, by = self.catalogue.book.template("choose", self.language), step.asking.by
        return self.predicate(template, {"who": self.phrase(by), "it": chosen}, {"who": by})

    def _may(self, step: tree.May) -> list[Clause]:
        lead = self.say("may", who=self.phrase(step.asking.by), body="")
        return self._or_else(
            lead + self.offer(step.option, step.asking.by), step.otherwise, "if_not_done"
        )

    def _either(self, step: tree.Either) -> list[Clause]:
        template, by = self.catalogue.book.template("either", self.language), step.asking.by
        phrases = {"who": self.phrase(by), "options": self.discourse.name("")}
        lead, texts = self.predicate(template, phrases, {"who": by}), []
        for option in step.options:
            text = self.offer(option, by) or self.say("nothing")
            test = self.explained(condition(self, option.condition)) if option.condition else ""
            texts.append(self.say("option_if", body=text, condition=test) if test else text)
        self.subject = None
        text = lead.text + self.joined(texts, "either_last", "either_between")
        return [Clause(text, lead.follows, compound=True)]

    def _until(self, step: tree.Until) -> list[Clause]:
        lead, event = self.say("until_game"), self.event
        if step.period:
            lead = self.template(step.period, "says_until", (), step.span)
        # One rule's occasion or condition must not seem to cover the next rule too.
        rules = [
            Clause(self.run_on(self.rule(rule)), compound=bool(rule.option or rule.condition))
            for rule in step.rules
        ]
        self.event = event
        return self.compound(self.say("lead_in", lead=lead, body=self.run_on(rules)))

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
