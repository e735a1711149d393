"""Words steps and rules as the sentences of a card."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import singledispatchmethod
from os.path import commonprefix

from toolchain.diagnostics import Span
from toolchain.engine.phrases import Phrase, capitalised, fill, keep_optional, names_in
from toolchain.rules import tree
from toolchain.rules.parse.scope import read
from toolchain.rules.prose.conditions import condition
from toolchain.rules.prose.mentions import Omitted, Referent
from toolchain.rules.prose.nouns import Nouns, unworded
from toolchain.rules.prose.own import own_text

_SUBJECT = re.compile(r"\{(\w+)\} ?")
_FULL_STOPS = ".。"


@dataclass
class Clause:
    text: str
    follows: bool = False
    """It goes on from the clause before, whose subject it shares."""
    compound: bool = False
    """It has a scope of its own, such as an "if", that the next clause is outside of."""
    call: tree.Call | None = field(default=None, repr=False)


class Writer(Nouns):
    """One piece of text in one language. It tracks whose action the last clause was."""

    _subject: tuple[object, bool] | None = None
    """The last clause's subject, and whether its verb was singular."""
    _governor: object = None
    """The subject of a "may" or "choose one" that the next clause completes."""

    def sentences(self, clauses: Sequence[Clause]) -> str:
        texts = [self.say("sentence", it=capitalised(each.text)) for each in self._merged(clauses)]
        return self.say("between_sentences").join(texts)

    def clauses(self, steps: Sequence[tree.Step]) -> list[Clause]:
        clauses = []
        for place, step in enumerate(steps):
            if isinstance(step, tree.Choose):
                clauses += self._choice(step, steps[place + 1 :])
            else:
                clauses += self._step(step)
        return [clause for clause in clauses if clause.text]

    def inline(self, steps: Sequence[tree.Step], governor: object = None) -> str:
        """Steps as part of a longer sentence."""
        self._subject, self._governor = None, governor
        text = self._run_on(self.clauses(steps))
        self._subject = self._governor = None
        return text

    def _run_on(self, clauses: Sequence[Clause]) -> str:
        text, closed = "", False
        for clause in self._merged(clauses):
            text = (
                self.say("after_compound" if closed else "and", a=text, b=clause.text)
                if text
                else clause.text
            )
            closed = clause.compound
        return text

    def _merged(self, clauses: Sequence[Clause]) -> list[Clause]:
        groups: list[list[Clause]] = []
        for clause in clauses:
            if not (clause.follows and groups):
                groups.append([clause])
            elif shortened := self._without_repeated_verb(groups[-1][-1], clause):
                groups[-1][-1] = Clause(self.say("list_and", a=groups[-1][-1].text, b=shortened))
            else:
                groups[-1].append(clause)
        return [
            Clause(
                self.joined((each.text for each in group), "then", "clause_comma"),
                compound=group[-1].compound,
            )
            for group in groups
        ]

    def _without_repeated_verb(self, first: Clause, second: Clause) -> str:
        """ "gains 1 Poisoned", then "gains 1 Wounded", is "gains 1 Poisoned and 1 Wounded"."""
        if not first.call or not second.call or first.call.use.word is not second.call.use.word:
            return ""
        a, b = first.call.use.arguments, second.call.use.arguments
        template = keep_optional(
            first.call.use.word.words["says"][self.language],
            first.call.use.given | second.call.use.given,
        )
        differing = [name for name in a if self.identity(a[name]) != self.identity(b[name])]
        if not any(template.endswith(f"{{{name}}}") for name in differing) or any(
            b[n].shape != "constant" for n in differing
        ):
            return ""
        subject = _SUBJECT.match(template)
        value = re.search(
            rf"\{{(?!{subject[1] if subject else ''}\|)",
            template[subject.end() if subject else 0 :],
        )
        verb = template[subject.end() if subject else 0 :][: value.start() if value else 0]
        forms = [
            fill(verb, {subject[1]: self.discourse.name("", s)} if subject else {})
            for s in (True, False)
        ]
        spoken = max(
            (commonprefix([form, second.text]) for form in forms if second.text.startswith(form)),
            key=len,
            default="",
        )
        return second.text.removeprefix(spoken) if spoken else ""

    def predicate(
        self, template: str, phrases: Mapping[str, Phrase], subjects: Mapping[str, tree.Expr]
    ) -> Clause:
        """Fills a clause, leaving out a subject that the reader already has."""
        if not template:
            return Clause("")
        match = _SUBJECT.match(template)
        governor, self._governor = self._governor, None
        if not match or match[1] not in subjects or subjects[match[1]].type != tree.PLAYER:
            is_order = not match and self.say("drops_you") == "true"
            follows = is_order and self._subject is not None and self._subject[0] == "you"
            self._subject = ("you", False) if is_order else None
            return Clause(self.explained(fill(template, phrases)), follows)
        name, rest = match[1], template[match.end() :]
        identity, phrase = self.identity(subjects[name]), phrases[name]
        verb = fill(rest.split(" ")[0], {name: self.discourse.name("", False)})
        can_drop = identity != "you" or verb not in self.say("not_orders").split()
        follows = (
            governor is None
            and can_drop
            and self._subject is not None
            and self._subject[0] == identity
        )
        spoken, singular = "", follows and self._subject is not None and self._subject[1]
        if governor is not None and governor != identity:
            spoken = self.say("have", who=phrase, body="")
        elif (
            governor is None
            and not follows
            and not (identity == "you" and can_drop and self.say("drops_you") == "true")
        ):
            spoken = phrase.mention("") + match[0][len(name) + 2 :]
            singular = phrase.is_singular()
        self._subject = (identity, singular)
        return Clause(
            self.explained(spoken + fill(rest, {**phrases, name: Omitted(phrase, singular)})),
            follows,
        )

    def _compound(self, text: str) -> list[Clause]:
        self._subject = self._governor = None
        return [Clause(text, compound=True)]

    def under(self, test: tree.Expr | None, key: str = "if") -> str:
        """The start of a sentence that holds only on a condition."""
        text = self.explained(condition(self, test)) if test else ""
        return self.say(key, condition=text, body="") if text else ""

    def opens_with(self, steps: Sequence[tree.Step], variable: tree.Variable) -> bool:
        """Whether the first clause names the variable, so that it needs no introduction."""
        first = next(
            (step for step in steps if not (isinstance(step, tree.Plain) and step.silent)), None
        )
        if isinstance(first, tree.May):
            return self.identity(first.asking.by) is variable
        if isinstance(first, tree.Either):
            return self.identity(first.asking.by) is variable
        if isinstance(first, tree.Choose) and first.asking:
            return self.identity(first.asking.by) is variable
        if not isinstance(first, tree.Call):
            return False
        named = names_in(first.use.word.words.get("says", {}).get(self.language, ""))
        return any(
            self.identity(first.use.arguments[n]) is variable
            for n in named
            if n in first.use.arguments
        )

    def introduce(self, variable: tree.Variable, span: Span) -> str:
        return self.phrase(read(variable, span)).mention("object")

    @singledispatchmethod
    def _step(self, step: tree.Step) -> list[Clause]:
        raise unworded(f'the step "{type(step).__name__.lower()}"', step.span)

    @_step.register
    def _plain(self, step: tree.Plain) -> list[Clause]:
        if not step.silent:
            raise unworded(
                f'the step "{step.name}"',
                step.span,
                'put it in a verb with "says", or give it its own "says"',
            )
        return []

    @_step.register
    def _reworded(self, step: tree.Reworded) -> list[Clause]:
        text = own_text(self, step.wording).rstrip(_FULL_STOPS)
        return self._compound(text) if text else []

    @_step.register
    def _call(self, step: tree.Call) -> list[Clause]:
        template = self.template(step.use.word, "says", self.telling(step.use), step.span)
        clause = self.predicate(template, self.phrases(step.use.arguments), step.use.arguments)
        clause.call = step
        return [clause]

    @_step.register
    def _if(self, step: tree.If) -> list[Clause]:
        lead = self.under(step.condition)
        if not lead and not step.otherwise.steps:
            return self.clauses(step.then.steps)
        text = lead + (body := self.inline(step.then.steps))
        if otherwise := self.inline(step.otherwise.steps):
            text = self.say("otherwise", a=text, b=otherwise)
        return self._compound(text) if body or otherwise else []

    @_step.register
    def _each(self, step: tree.Each) -> list[Clause]:
        if step.times:
            body, key = (
                self.inline(step.body.steps, self._governor),
                "repeat_twice" if step.times.code == 2 else "repeat",
            )
            return self._compound(
                self.explained(self.say(key, body=body, count=self.amount(step.times)))
            )
        calls = [each for each in step.body.steps if isinstance(each, tree.Call)]
        if self.opens_with(step.body.steps, step.variable) and all(
            self.opens_with([c], step.variable) for c in calls
        ):
            text = self.inline(step.body.steps, self._governor)
        else:
            text = self.say("for_each", it=self.introduce(step.variable, step.span), body="")
            text += self.inline(step.body.steps)
        # The variable is over, so "they" is free for another player.
        self.discourse.players = [
            p for p in self.discourse.players if p is not self.fixed.get(step.variable)
        ]
        return self._compound(self.say("together", body=text) if step.together else text)

    @_step.register
    def _while(self, step: tree.While) -> list[Clause]:
        return self._compound(self.under(step.condition, "while") + self.inline(step.body.steps))

    def _choice(self, step: tree.Choose, following: Sequence[tree.Step]) -> list[Clause]:
        body, by = step.body.steps if step.body else (), step.asking and step.asking.by
        steps = body if step.body else following
        first = steps[0] if steps else None
        acts = (
            by is None
            or self.identity(by) == "you"
            or (isinstance(first, tree.Call) and self._acts(by, first))
        )
        implied = acts and isinstance(first, tree.Call) and self.opens_with(steps, step.variable)
        if by and step.optional:
            lead = self.say("may", who=self.phrase(by), body="")
            self._governor = self.identity(by)
            text = lead + self._run_on(
                ([] if implied and body else [self._choosing(step)]) + self.clauses(body)
            )
        elif step.otherwise.steps:
            text = self._run_on(([] if implied else [self._choosing(step)]) + self.clauses(body))
        else:
            return ([] if implied else [self._choosing(step)]) + self.clauses(body)
        if otherwise := self.inline(step.otherwise.steps):
            text = self.say("if_not_done", a=text, b=otherwise)
        return self._compound(text)

    def _acts(self, player: tree.Expr, call: tree.Call) -> bool:
        match = _SUBJECT.match(call.use.word.words.get("says", {}).get(self.language, ""))
        subject = call.use.arguments.get(match[1]) if match else None
        return subject is not None and self.identity(subject) == self.identity(player)

    def _choosing(self, step: tree.Choose) -> Clause:
        chosen = self.phrase(read(step.variable, step.span))
        if step.asking is None:
            text = self.say("pick", it=self.some(step.variable.source or step.source, "says"))
            if isinstance(chosen, Referent):
                chosen.introduced = True
            return self.predicate(text, {}, {})
        template, by = self.catalogue.book.template("choose", self.language), step.asking.by
        return self.predicate(template, {"who": self.phrase(by), "it": chosen}, {"who": by})

    def offer(self, option: tree.Option, by: tree.Expr) -> str:
        """What the chooser would do, in the form that follows "you may"."""
        cost = self.inline(option.cost.steps, self.identity(by))
        simple = len(option.body.steps) == 1 and isinstance(option.body.steps[0], tree.Call)
        if not cost:
            return self.inline(option.body.steps, self.identity(by))
        body = self.inline(option.body.steps, self.identity(by) if simple else None)
        return (
            (
                self.say("to", cost=cost, body=body)
                if simple
                else self.say("if_done", a=cost, b=body)
            )
            if body
            else cost
        )

    @_step.register
    def _may(self, step: tree.May) -> list[Clause]:
        text = self.say("may", who=self.phrase(step.asking.by), body="") + self.offer(
            step.option, step.asking.by
        )
        if otherwise := self.inline(step.otherwise.steps):
            text = self.say("if_not_done", a=text, b=otherwise)
        return self._compound(text)

    @_step.register
    def _either(self, step: tree.Either) -> list[Clause]:
        template, by = self.catalogue.book.template("either", self.language), step.asking.by
        lead = self.predicate(
            template, {"who": self.phrase(by), "options": self.discourse.name("")}, {"who": by}
        )
        texts = []
        for option in step.options:
            text = self.offer(option, by)
            test = condition(self, option.condition) if option.condition else ""
            texts.append(self.say("option_if", body=text, condition=test) if test else text)
        self._subject = None
        return [
            Clause(
                lead.text + self.joined(texts, "either_last", "either_between"), lead.follows, True
            )
        ]

    @_step.register
    def _secretly(self, step: tree.Secretly) -> list[Clause]:
        return self._compound(self.say("secretly", body=self.inline(step.body.steps)))

    @_step.register
    def _until(self, step: tree.Until) -> list[Clause]:
        lead = (
            self.template(step.period, "says_until", (), step.span)
            if step.period
            else self.say("until_game")
        )
        rules = [Clause(self._run_on(self.rule(rule))) for rule in step.rules]
        return self._compound(self.say("lead_in", lead=lead, body=self._run_on(rules)))

    @_step.register
    def _change(self, step: tree.Change) -> list[Clause]:
        key, variable = f"says_{step.adjustment.how}", step.variable
        values = {
            "by": step.adjustment.amount,
            **{v.name: read(v, step.span) for v in self._event.values()},
        }
        if key in variable.words:
            return [
                self.predicate(variable.words[key][self.language], self.phrases(values), values)
            ]
        template = self.catalogue.book.template(f"change_{step.adjustment.how}", self.language)
        it = self.discourse.name(self.noun(variable.type, "says_again", step.span, variable.words))
        return [self.predicate(template, {**self.phrases(values), "it": it}, {})]

    @_step.register
    def _cancel(self, step: tree.Cancel) -> list[Clause]:
        own = step.verb.words.get("says_cancel")
        values = {variable.name: read(variable, step.span) for variable in self._event.values()}
        return [
            self.predicate(
                own[self.language] if own else self.say("cancel"), self.phrases(values), values
            )
        ]

    _event: Mapping[str, tree.Variable] = {}

    def enter(self, rule: tree.Rule) -> None:
        self._event = rule.arguments

    def rule(self, rule: tree.Rule) -> list[Clause]:
        if rule.wording:
            return [Clause(own_text(self, rule.wording).rstrip(_FULL_STOPS), compound=True)]
        self.enter(rule)
        leads = self._limits(rule)
        if rule.form in ("modify", "forbid"):
            clauses = [Clause(self._standing(rule))]
        else:
            leads.append(self._occasion(rule))
            clauses = self._effect(rule)
        for lead in reversed(leads):
            if lead and clauses and clauses[0].text:
                clauses[0].text = self.say("lead_in", lead=lead, body=clauses[0].text)
        self._subject = None
        return [clause for clause in clauses if clause.text]

    def _limits(self, rule: tree.Rule) -> list[str]:
        holders = self.catalogue.holders(False) | self.catalogue.holders(True)
        where = self.catalogue.text(holders[rule.holder], "says_while") if rule.holder else None
        if rule.holder and where is None:
            raise unworded(f'"while: {rule.holder}"', rule.span, f'give {rule.holder} "says_while"')
        leads = [where[self.language]] if where else []
        if isinstance(rule.once_per, tree.Word):
            leads.append(self.template(rule.once_per, "says_once", (), rule.span))
        return [*leads, self.say("once_game")] if rule.once_per == "game" else leads

    def _event_use(self, rule: tree.Rule) -> tree.Use:
        arguments = {name: read(variable, rule.span) for name, variable in rule.arguments.items()}
        return tree.Use(
            rule.word, arguments, frozenset(n for n, v in rule.arguments.items() if v.source)
        )

    def _occasion(self, rule: tree.Rule) -> str:
        if rule.form == "action":
            return self.template(rule.word, "says", (), rule.span)
        text = self.use(self._event_use(rule), f"says_{rule.form}", rule.span)
        self.take_as_known(rule)
        return text

    def take_as_known(self, rule: tree.Rule) -> None:
        for variable in rule.arguments.values():
            if isinstance(phrase := self.phrase(read(variable, rule.span)), Referent):
                phrase.introduced = True

    def _effect(self, rule: tree.Rule) -> list[Clause]:
        assert rule.option is not None
        if rule.asking is None:
            lead = self.under(rule.condition)
            self._subject = None
            clauses = self._merged(self.clauses(rule.option.body.steps))
            return [Clause(lead + self._run_on(clauses))] if lead and clauses else clauses
        steps = [*rule.option.cost.steps, *rule.option.body.steps]
        unnamed = [
            v
            for v in rule.choices
            if not any(self.opens_with([step], v) for step in steps if isinstance(step, tree.Call))
        ]
        chosen = [self.introduce(variable, rule.span) for variable in unnamed]
        lead = self.under(rule.condition)
        may = self.say("may", who=self.phrase(rule.asking.by), body="")
        if rule.form == "action" and not rule.personal:
            may = self.say("may", who=self.say("anyone"), body="")
        offer = self.offer(rule.option, rule.asking.by)
        if chosen:
            offer = self.say(
                "then", a=self.say("choose_target", it=self.joined(chosen, "list_and")), b=offer
            )
        return [Clause(lead + may + offer)]

    def _standing(self, rule: tree.Rule) -> str:
        use = self._event_use(rule)
        # With a condition on it, an argument is one player or card. Without, it is all of them.
        conditional = _variables_in(rule.condition) if rule.condition else set()
        self.general |= set(rule.arguments.values()) - conditional
        lead = self.under(rule.condition)
        if rule.adjustment is None:
            return lead + self.explained(self.use(use, "says_forbid", rule.span))
        how, amount = rule.adjustment.how, rule.adjustment.amount
        if f"says_{how}" in rule.word.words:
            template = self.template(rule.word, f"says_{how}", self.telling(use), rule.span)
            return lead + self.explained(
                fill(template, self.phrases({**use.arguments, "by": amount}))
            )
        return lead + self.explained(
            self.say(how, it=self.use(use, "says", rule.span), by=self.amount(amount))
        )


def _variables_in(expr: tree.Expr) -> set[tree.Variable]:
    parts = expr.about.arguments.values() if expr.shape == "use" else expr.parts
    return (
        {expr.about}
        if expr.shape == "variable"
        else {v for part in parts for v in _variables_in(part)}
    )
