"""Words the steps in which a player decides, so that the reach of each decision is plain."""

from abc import ABC
from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType

from toolchain.engine.phrases import capitalised
from toolchain.rules import tree
from toolchain.rules.prose.steps.blocks import Steps
from toolchain.rules.prose.steps.clauses import Clause
from toolchain.rules.prose.steps.lookahead import (
    can_be_empty,
    is_optional,
    is_result,
    reads,
    spoken,
)
from toolchain.rules.prose.steps.quantities import word_chosen_number
from toolchain.rules.prose.values.conditions import condition
from toolchain.rules.prose.values.mentions import Referent
from toolchain.rules.prose.values.several import is_at_most_one, several_of
from toolchain.rules.scope import read
from toolchain.rules.types import NUMBER, PLAYER

_Steps = Sequence[tree.Step]
_NO_STEPS = tree.Block()


class Choices(Steps, ABC):
    def offer(self, option: tree.Option, by: tree.Expr) -> str:
        """What the chooser would do, as one clause without its subject."""
        chooser, steps = self.identity(by), option.body.steps
        cost = self.inline(option.cost.steps, chooser)
        if not cost:
            return self.inline(steps, chooser)
        if self._reads_with_to(option, chooser):
            body = self.inline(steps, chooser)
            return self.say("to", cost=cost, body=body) if body else cost
        lead = self.say("if_done_inline", who=self.phrase(by), a=cost, b="")
        return lead + body if (body := self.inline(steps)) else cost

    def optional(
        self,
        option: tree.Option,
        by: tree.Expr,
        otherwise: tree.Block = _NO_STEPS,
        choices: Mapping[tree.Variable, str] = MappingProxyType({}),
    ) -> str:
        """One act under "may", and the rest under "if you do". The `choices` are made first."""
        chosen = self.joined(choices.values() or [""], "list_and")
        text, chooser = self.say("may", who=self.phrase(by), body=""), self.identity(by)
        cost = option.cost.steps
        rest: _Steps = option.body.steps
        first, later = self._first_act(rest)
        # "On a 4 or more" shows by itself that it needs the roll, so it takes no "if you do".
        # Nor does "that player", once a cost has been paid to act on them.
        is_tied = is_result(self._printed(later)) or self._follows_up(option, chooser)
        result = later if is_tied and not otherwise.steps else ()
        if result:
            option, rest = replace(option, body=replace(option.body, steps=tuple(first))), first
        if self._printed(cost) and self._reads_with_to(option, chooser):
            act, rest = self.offer(option, by), ()
        elif not cost and self._is_pair(rest, chooser):
            both = [self.inline([step], chooser) for step in rest]
            act, rest = self.joined(both, "and_also"), ()
        elif not cost and chosen and self.is_joint(rest):
            act = ""
            actors = {self.actor_of(step) for step in rest[:2] if isinstance(step, tree.Call)}
            if actors == {chooser, *choices} and self.say("may_with", it=chosen):
                act, rest, chosen = self.joint_act(rest[:2], "may_with", chosen), rest[2:], ""
        else:
            head, rest = (cost, rest) if self._printed(cost) else self._first_act(rest)
            if self._completes_may(head):
                act = self.inline(head, chooser, rest)
            else:
                act = self.inline((*head, *rest))
                act, rest = self.say("steps_follow", lead=self.say("do_this"), body=act), ()
        if chosen:
            choice = self.say("choose_target", it=chosen)
            act = self.say("and_also", a=choice, b=act) if act else choice
        text = self._outcomes(text + act, by, rest, otherwise.steps, "if_not_done")
        if not result:
            return text
        if self.depth:
            return self.say("after_compound", a=text, b=self.inline(result))
        ended = self.say("sentence", it=text) + self.say("between_sentences")
        return ended + capitalised(self.inline(result))

    def _is_pair(self, steps: _Steps, chooser: object) -> bool:
        """Whether they are two short acts of the chooser's, as in "you may rest and draw"."""
        return len(steps) == 2 and all(
            isinstance(step, tree.Call)
            and self.actor_of(step) == chooser
            and self._completes_may([step])
            and self._says(step)[:1] not in "+−-"
            and not self.has_any("pauses", self._says(step))
            and not self.has_any("durations", self._says(step))
            for step in steps
        )

    def _follows_up(self, option: tree.Option, chooser: object) -> bool:
        """Whether it is a cost, an act on a chosen player, and then one act of that player's."""
        match option.body.steps:
            case [tree.Call() as first, tree.Call() as second] if self._printed(option.cost.steps):
                actor, alone = self.actor_of(second), replace(option.body, steps=(first,))
                return (
                    isinstance(actor, tree.Variable)
                    and self._is_yet_to_choose(actor)
                    and reads(first, actor)
                    and self._reads_with_to(replace(option, body=alone), chooser)
                )
        return False

    def _outcomes(
        self, text: str, by: tree.Expr | None, done: _Steps, otherwise: _Steps, refusal: str
    ) -> str:
        branches = [("if_done" if by else "if_any", done), (refusal, otherwise)]
        # An "if you don't" after a second "may" would be taken for that one's.
        for key, steps in reversed(branches) if any(map(is_optional, done)) else branches:
            if self._printed(steps):
                who = self.phrase(by) if by else ""
                lead = self.say(self.at_depth(key), who=who, a=text, b="")
                text = lead + body if (body := self.inline(steps)) else text
        return text

    def _printed(self, steps: _Steps) -> list[tree.Step]:
        return [step for step in spoken(steps) if not self.is_silent_call(step)]

    def _reads_with_to(self, option: tree.Option, chooser: object) -> bool:
        """Whether it is one act, which the chooser pays for in person, as in "pay to draw"."""
        head, rest = self._first_act(option.body.steps)
        calls = [step for step in option.cost.steps if isinstance(step, tree.Call)]
        # In "give them a card to draw", either player might be the one who draws.
        players = [v for c in calls for v in c.use.arguments.values() if v.type == PLAYER]
        pays = {*map(self.actor_of, calls), *map(self.identity, players)} <= {chooser}
        is_one_act = not self._printed(rest) and self._completes_may(head)
        return pays and is_one_act and all(map(self.can_be_purpose, self._printed(head)))

    def _first_act(self, steps: _Steps) -> tuple[_Steps, _Steps]:
        """The steps up to the first that does something, and the rest."""
        printed = self._printed(steps)
        for place, step in enumerate(steps):
            if not any(step is each for each in printed):
                continue
            before, after = steps[:place], steps[place + 1 :]
            if not isinstance(step, tree.Choose) or step.optional or step.otherwise.steps:
                return (*before, step), after
            if step.body and self._printed(after):
                return (*before, step), after
            head, rest = self._choice_and_use(step, (*(step.body or _NO_STEPS).steps, *after))
            return (*before, *head), rest
        return steps, ()

    def _choice_and_use(self, step: tree.Choose, steps: _Steps) -> tuple[_Steps, _Steps]:
        """The bare choice with the act that uses it at once, if one does, and the other steps."""
        bare = replace(step, body=None, optional=False, otherwise=_NO_STEPS)
        head, rest = self._first_act(steps)
        is_used = reads(head, step.variable) and isinstance(head[-1], tree.Call)
        return ((bare, *head), rest) if is_used else ((bare,), steps)

    def _completes_may(self, steps: _Steps) -> bool:
        """Whether they start with a verb, as "you may if…" does not."""
        first = next(iter(self._printed(steps)), None)
        if isinstance(first, tree.Each):
            return self.is_one_clause(first)
        if isinstance(first, tree.Choose):
            return not first.optional
        if isinstance(first, tree.Call):
            return not self.opens_with_condition(first)
        return not isinstance(first, tree.If | tree.While | tree.Until | tree.May)

    def may(self, step: tree.May) -> list[Clause]:
        return self.compound(self.optional(step.option, step.asking.by, step.otherwise))

    def choice(self, step: tree.Choose, following: _Steps) -> list[Clause]:
        body, by = (step.body or _NO_STEPS).steps, step.asking.by if step.asking else None
        if by and step.optional:
            head, rest = self._choice_and_use(step, body)
            text = self.say("may", who=self.phrase(by), body="")
            text += self.inline(head, self.identity(by), rest if step.body else following)
            return self.compound(
                self._outcomes(text, by, rest, step.otherwise.steps, "if_not_done")
            )
        if step.several:
            if self._is_taken_at_once(step, step.several, following):
                taken = several_of(self, step.source, step.several)
                self.fixed[step.variable] = self.discourse.name(taken, is_at_most_one(step.several))
                return self.clauses(body, following)
            if not (step.otherwise.steps or (step.several.where and body)):
                return [self._choosing(step), *self.clauses(body, following)]
            text = self.inline((replace(step, body=None, otherwise=_NO_STEPS),), self.governor)
            return self.compound(self._outcomes(text, by, body, step.otherwise.steps, "if_cannot"))
        # With nothing to choose, the steps under "do" are skipped, and those after it are not.
        has_own_effect = not all(reads(each, step.variable) for each in self._printed(body))
        if step.otherwise.steps or (has_own_effect and can_be_empty(step.source)):
            head, rest = self._choice_and_use(step, body)
            text = self.inline(head, self.governor, rest if step.body else following)
            return self.compound(self._outcomes(text, by, rest, step.otherwise.steps, "if_none"))
        steps = body if step.body else following
        implied = self._goes_without_saying(step, steps)
        if by and step.variable.type == NUMBER:
            implied = word_chosen_number(self, step.variable, steps, implied)
        return ([] if implied else [self._choosing(step)]) + self.clauses(body, following)

    def _is_taken_at_once(self, step: tree.Choose, several: tree.Several, later: _Steps) -> bool:
        """Whether one clause can say it all, as in "trash up to 2 cards in your hand"."""
        body = (step.body or _NO_STEPS).steps
        if several.least or several.where or step.otherwise.steps or reads(later, step.variable):
            return False
        if len(body) != 1 or not isinstance(call := body[0], tree.Call):
            return False
        uses = [each for each in call.use.arguments.values() if reads(each, step.variable)]
        is_object = len(uses) == 1 and self.actor_of(call) is not step.variable
        return is_object and self._goes_without_saying(step, body)

    def _goes_without_saying(self, step: tree.Choose, steps: _Steps) -> bool:
        """The next clause names what is chosen, and leaves no doubt of who chooses."""
        call = steps[0] if steps else None
        if not isinstance(call, tree.Call) or not self.opens_with(steps, step.variable):
            return False
        if step.asking is None:
            return True
        # The reader takes the one who acts to choose, unless it is they who are chosen.
        actor, chooser = self.actor_of(call), self.identity(step.asking.by)
        if actor is not step.variable:
            return chooser == actor
        return chooser == "you" and self.shows_choice(steps, step.variable)

    def _choosing(self, step: tree.Choose) -> Clause:
        chosen = self.phrase(read(step.variable, step.span))
        if step.asking is None:
            clause = self.predicate(self.say("pick", it=self.some(step.source, "says")), {}, {})
            if isinstance(chosen, Referent):
                chosen.introduce()
            return clause
        template, by = self.say("choose"), step.asking.by
        if step.several:
            chosen = self.discourse.name(several_of(self, step.source, step.several))
            if is_at_most_one(step.several):
                self.treat_as_one(step.variable, step.span)
        elif step.variable.type.design:
            template = self.say("name_card")
        clause = self.predicate(template, {"who": self.phrase(by), "it": chosen}, {"who": by})
        if not self.depth:
            self.subject = None  # A choice stands as a sentence of its own.
        return replace(clause, is_single=False)

    def either(self, step: tree.Either) -> list[Clause]:
        template, by = self.say("either"), step.asking.by
        phrases = {"who": self.phrase(by), "options": self.discourse.name("")}
        lead, texts = self.predicate(template, phrases, {"who": by}), []
        for option in step.options:
            text = self.offer(option, by) or self.say("do_nothing")
            test = self.explained(condition(self, option.condition)) if option.condition else ""
            texts.append(self.say("option_if", body=text, condition=test) if test else text)
        self.subject = None
        if any(self.say("either_between") in text for text in texts):
            texts = self.numbered(texts)
        text = lead.text + self.joined(texts, "either_last", "either_between")
        return [Clause(text, lead.follows, compound=True)]
