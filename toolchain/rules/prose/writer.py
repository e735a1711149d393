"""Words rules. A `Writer` makes one piece of text in one language."""

import re
from functools import partial

from toolchain.engine.phrases import fill
from toolchain.messages import Message
from toolchain.placeholders import opening_mention
from toolchain.rules import tree
from toolchain.rules.prose.omissions import with_amount, with_keys
from toolchain.rules.prose.own_wording import own_clause
from toolchain.rules.prose.steps.calls import upright
from toolchain.rules.prose.steps.choices import Choices
from toolchain.rules.prose.steps.clauses import Clause
from toolchain.rules.prose.steps.lookahead import spoken
from toolchain.rules.prose.steps.quantities import word_chosen_number
from toolchain.rules.prose.unworded import unworded
from toolchain.rules.prose.values.conditions import phrase_for
from toolchain.rules.prose.values.mentions import Referent
from toolchain.rules.scope import read
from toolchain.rules.types import NUMBER, PLAYER

# The subject and verb of "{card} has +{by} power", or the subject of "{card}的力量+{by}".
_BEFORE_BONUS = re.compile(r"\{[\w.]+\}( \{\w+\|[^}]*\} |的)?(?=[^ ]*[+−]\{by\})")


class Writer(Choices):
    def rule(self, rule: tree.Rule) -> list[Clause]:
        if rule.wording:
            return [Clause(text, compound=True)] if (text := own_clause(self, rule.wording)) else []
        self.event = {name: read(variable, rule.span) for name, variable in rule.arguments.items()}
        leads, is_lent = self._limits(rule), False
        if rule.option is None:
            clauses = [self._standing(rule)]
        else:
            leads.append(occasion := self._occasion(rule))
            if rule.form == "action" and not rule.personal and rule.asking:
                # Under "on your turn", the reader must be the one who takes the action.
                is_lent = self.say("you") in occasion or self.say("you_possessive") in occasion
                if not is_lent and rule.asking.by.variable:
                    self._let_anyone_be(rule.asking.by.variable)
            clauses = self._effect(rule, rule.option)
        clauses = [clause for clause in clauses if clause.text]
        for lead in reversed(leads):
            if lead and clauses:
                clauses[0].text = self.say("lead_in", lead=lead, body=clauses[0].text)
        if is_lent and clauses:
            lead = self.say("anyone_uses")
            clauses[0].text = self.say("steps_follow", lead=lead, body=clauses[0].text)
        self.subject = None
        return clauses

    def _limits(self, rule: tree.Rule) -> list[str]:
        places = []
        for holder in rule.holders:
            holders = self.catalogue.holders(False) | self.catalogue.holders(True)
            if (where := self.catalogue.text(holders[holder], "says_while")) is None:
                raise unworded(
                    Message('"while: {holder}"', holder=holder),
                    rule.span,
                    Message('give {holder} "says_while"', holder=holder),
                )
            places.append(where[self.language])
        leads = [self.joined(places, "any_of")] if places else []
        if isinstance(rule.once_per, tree.Word):
            leads.append(self.template(rule.once_per, "says_once", (), rule.span))
        return [*leads, self.say("once_game")] if rule.once_per == "game" else leads

    def _event_use(self, rule: tree.Rule) -> tree.Use:
        narrowed = frozenset(name for name, variable in rule.arguments.items() if variable.source)
        return tree.Use(rule.word, self.event, narrowed)

    def _occasion(self, rule: tree.Rule) -> str:
        if rule.form == "action":
            return self.template(rule.word, "says", (), rule.span)
        use = self._event_use(rule)
        text = with_keys(self, self.use(use, f"says_{rule.form}", rule.span), use)
        players = [value for value in self.event.values() if value.type == PLAYER]
        for name, value in self.event.items():
            if isinstance(phrase := self.phrase(value), Referent):
                phrase.introduced = True
                is_unnamed = not phrase.mentions and "says_again" not in rule.arguments[name].words
                if is_unnamed and value.type == PLAYER and len(players) > 1:
                    phrase.again = partial(self._by_role, rule, name)
        return text

    def _by_role(self, rule: tree.Rule, name: str) -> str:
        """One of several players in an event, whom its wording does not name."""
        if name == "who":
            return self.say("doer")
        message = Message('the text has not said who "{name}" is', name=name)
        help = Message('give that argument of "{verb}" a "says_again"', verb=rule.word.name)
        self.catalogue.report.warn("unworded", message, rule.span, help)
        return self.say("role", name=name.replace("_", " "))

    def _effect(self, rule: tree.Rule, option: tree.Option) -> list[Clause]:
        steps = option.body.steps
        if rule.asking is None or rule.optional_by_type:
            lead, self.subject = self.under(rule.condition), None
            if len(steps) == 1 and isinstance(steps[0], tree.Until):
                clauses = self.until(steps[0], has_occasion=True)
                clauses[0].text = lead + clauses[0].text
            elif lead:
                clauses = [Clause(lead + body)] if (body := self.inline(steps)) else []
            else:
                clauses = self.merged(self.clauses(steps))
            is_tested_late = any(isinstance(step, tree.If) for step in spoken(steps)[:1])
            if clauses and rule.once_per and is_tested_late and len(spoken(steps)) == 1:
                clauses[-1].text = self.say("used_regardless", clause=clauses[-1].text)
            return clauses
        acts = (*option.cost.steps, *steps)
        unnamed = [each for each in rule.choices if not self._is_named(each, acts)]
        choices = {variable: self.introduce(variable, rule.span) for variable in unnamed}
        lead = self.under(rule.condition)
        return [Clause(lead + self.optional(option, rule.asking.by, choices=choices))]

    def _is_named(self, choice: tree.Variable, steps: tuple[tree.Step, ...]) -> bool:
        """Whether one of an action's steps brings in what is chosen with it."""
        if self.is_joint(steps):
            return False
        is_named = any(self.opens_with([s], choice) for s in steps if isinstance(s, tree.Call))
        if choice.type == NUMBER:
            return word_chosen_number(self, choice, steps, is_named)
        return is_named

    def _let_anyone_be(self, you: tree.Variable) -> None:
        first, again = partial(self.say, "anyone"), partial(self.say, "player_again")
        self.apart.add(you)
        self.fixed[you] = Referent(self.discourse, first, again, "player")

    def _standing(self, rule: tree.Rule) -> Clause:
        use = self._event_use(rule)
        # With a condition on it, an argument is one player or card. Without, it is all of them.
        conditional = _variables_in(rule.condition) if rule.condition else set()
        self.general |= set(rule.arguments.values()) - conditional
        # Only here may a time stand for the "if". Before a step it would read as "later, at dusk".
        time = phrase_for(self, rule.condition, "says_when") if rule.condition else ""
        lead = self.say("lead_in", lead=time, body="") if time else self.under(rule.condition)
        if rule.adjustment is None:
            template = rule.word.words.get("says_forbid", {}).get(self.language, "")
            subject = opening.name if (opening := opening_mention(template)) else ""
            self.banned |= {v for name, v in rule.arguments.items() if name != subject}
            text = self.use(use, "says_forbid", rule.span)
            return Clause(lead + self.explained(with_keys(self, text, use)))
        how, amount = upright(rule.adjustment, rule.word.words)
        shared = ""
        if f"says_{how}" in rule.word.words:
            template = self.template(rule.word, f"says_{how}", self.telling(use), rule.span)
            phrases = self.phrases({**use.arguments, "by": amount})
            head = match[0] if (match := _BEFORE_BONUS.match(template)) else ""
            shared = fill(head, phrases)
            text = shared + fill(template.removeprefix(head), phrases)
            text = with_amount(self, text, template, how, amount, usual=rule.word.entry["is"])
        else:
            self.singly |= self.general
            text = self.say(how, it=self.use(use, "says", rule.span), by=self.amount(amount))
        whole = lead + self.explained(with_keys(self, text, use))
        return Clause(whole, verb=shared if whole == text else "")


def _variables_in(expr: tree.Expr) -> set[tree.Variable]:
    if expr.variable:
        return {expr.variable}
    parts = expr.use.arguments.values() if expr.use else expr.parts
    return {variable for part in parts for variable in _variables_in(part)}
