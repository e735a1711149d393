"""Judges each step, condition and key at every moment at which it can be reached."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from toolchain.diagnostics import Span
from toolchain.engine.phrases import names_in
from toolchain.messages import Message
from toolchain.records import record
from toolchain.rules import tree
from toolchain.rules.catalogue import Catalogue
from toolchain.rules.meaning.estimate import Estimator
from toolchain.rules.meaning.possible import ANY, NOTHING, Possible, Variables
from toolchain.rules.types import PLAYER

Finding = Literal["condition", "list", "choice", "step", "keys", "match"]
_FINDINGS: dict[Finding, Message] = {
    "condition": Message("this condition can never hold"),
    "list": Message("this list is always empty"),
    "choice": Message("this choice is nobody's"),
    "step": Message("this step cannot do what it says"),
    "keys": Message("this rule cannot do what it says"),
    "match": Message("this rule can never apply"),
}


def explained(finding: str, cause: str) -> Message:
    return Message("{finding}: {cause}", finding=finding, cause=cause)


class Idle(NamedTuple):
    """Why a part of a rule does nothing, and the fix."""

    message: str
    help: str


class Verdicts:
    """Remembers why each part does nothing, until a moment is found at which it acts."""

    def __init__(self, estimator: Estimator, catalogue: Catalogue) -> None:
        self.estimator, self.catalogue = estimator, catalogue
        self.idle: dict[tuple[str | None, Span, Finding], Idle | None] = {}
        """By design, place and finding. None for a part that can act at some moment."""
        self._printed: dict[tree.Word, set[str]] = {}
        self.unrecorded = Judge(self, None, is_recorded=False)
        """For the game's own verbs, which serve many callers and may well do nothing for one."""

    def printed(self, verb: tree.Word) -> set[str]:
        """The arguments that its text names."""
        if verb not in self._printed:
            texts = verb.words.get("says", {}).values()
            self._printed[verb] = {name for text in texts for name in names_in(text)}
        return self._printed[verb]

    def judge(self, design: str | None) -> "Judge":
        return Judge(self, design, is_recorded=True)


@record
class Judge:
    """Judges the parts of one design. A method's bool says whether the part can act now."""

    verdicts: Verdicts
    design: str | None
    is_recorded: bool

    def _record(self, span: Span, what: Finding, cause: Idle | None) -> None:
        if self._is_open(span, what):
            verdict = cause and Idle(explained(_FINDINGS[what], cause.message), cause.help)
            self.verdicts.idle[self.design, span, what] = verdict

    def _is_open(self, span: Span, what: Finding) -> bool:
        """A part that can act at one moment need not be judged at another."""
        return (
            self.is_recorded and self.verdicts.idle.get((self.design, span, what), True) is not None
        )

    def _is_empty(self, expr: tree.Expr, variables: Variables, what: Finding) -> bool:
        if not self._is_open(expr.span, what):
            return False
        is_empty = not self.verdicts.estimator.value(expr.code, variables).can_hold
        self._record(expr.span, what, self._cause([expr], variables) if is_empty else None)
        return is_empty

    def condition(self, test: tree.Expr, variables: Variables) -> bool:
        return not self._is_empty(test, variables, "condition")

    def items(self, source: tree.Expr, variables: Variables) -> None:
        self._is_empty(source, variables, "list")

    def chooser(self, by: tree.Expr, variables: Variables) -> None:
        self._is_empty(by, variables, "choice")

    def call(self, step: tree.Call, variables: Variables) -> None:
        what: Finding = "step"
        if not self._is_open(step.span, what):
            return
        estimator, use = self.verdicts.estimator, step.use
        printed = self.verdicts.printed(use.word)
        named = [
            value
            for name, value in use.arguments.items()
            if value.type.is_entity and (name in use.given or name in printed)
        ]
        missing = [each for each in named if self._is_missing(each, variables)]
        cause = self._timing(use.word.name, [f"verb {use.word.name}"])
        cause = cause or self._cause(missing, variables)
        if not cause and not estimator.value(step.possible, variables).can_hold:
            cause = self._cause([*use.arguments.values()], variables)
            cause = cause or self._timing(
                use.word.name, sorted(estimator.readings.of(step.possible))
            )
        self._record(step.span, what, cause)

    def period(self, step: tree.Until) -> None:
        """Judges `until: battle`. If some word has `during: battle`, a battle must be under way."""
        estimator, cause = self.verdicts.estimator, None
        name = step.period.name if step.period and step.ends_with_verb else ""
        if name in estimator.occasions and name not in estimator.running:
            cause = Idle(
                Message(
                    'it lasts to the end of this "{name}", and never runs during one', name=name
                ),
                Message(
                    'have this happen during "{name}", or name another verb after "until"',
                    name=name,
                ),
            )
        self._record(step.span, "step", cause)

    def keys(self, rule: tree.Rule, variables: Variables, owner: Possible) -> bool:
        """Judges keys such as `who: you`, which mean nothing when `you` is nobody."""
        keys = [each.source for each in rule.arguments.values() if each.source]
        missing = [k for k in keys if k.type.item.is_entity and self._is_missing(k, variables)]
        cause = self._cause(missing, variables)
        if cause and cause == self._nobody():
            cause = cause._replace(
                help=Message("leave that key out, and the rule is about every player")
            )
        elif rule.form == "action" and rule.personal and owner == NOTHING:
            cause = Idle(
                Message("its card has no owner to take the action"), Message('add "by: anyone"')
            )
        self._record(rule.span, "keys", cause)
        return cause is None

    def matches(self, rule: tree.Rule, can_match: bool) -> None:
        if can_match:
            return self._record(rule.span, "match", None)
        message = Message(
            '"{name}" never comes up in a way that passes its keys and conditions',
            name=rule.word.name,
        )
        cause = Idle(message, Message("name other values, or leave out a key or a condition"))
        return self._record(rule.span, "match", cause)

    def _is_missing(self, expr: tree.Expr, variables: Variables) -> bool:
        """Whether it is nobody, or is defined by a player who is, as in "the player after you"."""
        if not self.verdicts.estimator.value(expr.code, variables).can_hold:
            return True
        given = [expr.use.arguments[n] for n in expr.use.given] if expr.use else []
        return any(e.type == PLAYER and self._is_missing(e, variables) for e in given)

    def _cause(self, exprs: Sequence[tree.Expr], variables: Variables) -> Idle | None:
        """Explains the first word in these expressions that has no meaning at this moment."""
        estimator = self.verdicts.estimator
        for expr in (part for each in exprs for part in _parts(each)):
            if expr.variable and expr.variable.role == "you":
                if variables.get(expr.variable.slot, ANY) == NOTHING:
                    return self._nobody()
            elif expr.variable is None:
                name = use.word.name if (use := expr.use or expr.asked) else ""
                if cause := self._timing(name, sorted(estimator.readings.of(expr.code))):
                    return cause
        return None

    def _timing(self, word: str, mentioned: Sequence[str]) -> Idle | None:
        estimator = self.verdicts.estimator
        for name in mentioned:
            if not estimator.has_meaning(name, estimator.running):
                word, when = word or name.split()[-1], estimator.during[name].described()
                return Idle(
                    Message(
                        '"{word}" has meaning only {when}, and this never runs then',
                        word=word,
                        when=when,
                    ),
                    Message(
                        'use another word than "{word}", or have this happen {when}',
                        word=word,
                        when=when,
                    ),
                )
        return None

    def _nobody(self) -> Idle:
        selectors = self.verdicts.catalogue.terms.values()
        everyone = (
            each.name
            for each in selectors
            if "says_each" in each.words and not each.parameters and "where" not in each.entry
        )
        return Idle(
            Message('"you" is nobody here, since no player owns or plays it'),
            Message(
                "say who is meant: put it in {{each: {players}, do: […]}}, "
                'and name "it" as the player',
                players=next(everyone, "players"),
            ),
        )


def _parts(expr: tree.Expr) -> Iterator[tree.Expr]:
    """What it is made from, innermost first, and then itself."""
    inner = list(expr.parts)
    if use := expr.use or expr.asked:
        inner = list(use.arguments.values())
        inner += [use.you] if use.word.sort == "selector" and use.you else []
    elif (variable := expr.variable) and variable.role == "let" and not variable.kept_from:
        source = variable.source
        inner = [source] if source and source.shape in ("use", "attribute") else []
    for part in inner:
        yield from _parts(part)
    yield expr
