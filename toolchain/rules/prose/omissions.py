"""Adds to a clause the parts of its rule that the game's template has no place for."""

from toolchain.diagnostics import ContentError
from toolchain.engine.phrases import names_in
from toolchain.messages import Message
from toolchain.rules.prose.values.conditions import condition
from toolchain.rules.prose.values.nouns import Nouns
from toolchain.rules.tree import Expr, Use
from toolchain.rules.types import BOOL


def with_keys(nouns: Nouns, clause: str, event: Use) -> str:
    """Says a rule's `who: you` where the verb has another player that it could be about."""
    types = [value.type for value in event.arguments.values()]
    for name in sorted(event.given - nouns.telling(event)) if clause else ():
        if types.count((value := event.arguments[name]).type) > 1:
            key = "only_for" if name == "who" else "only_where"
            it = nouns.phrase(value)
            clause = nouns.say(key, clause=clause, name=name.replace("_", " "), it=it)
    return clause


def with_amount(
    nouns: Nouns, clause: str, template: str, how: str, amount: Expr, usual: object = None
) -> str:
    """A template without `{by}` tells only of a change by 1, or from the `usual` value."""
    if not clause or "by" in names_in(template):
        return clause
    if amount.shape == "constant" and how == "set":
        return nouns.say("as_usual", clause=clause) if amount.code == usual else clause
    if amount.shape == "constant" and amount.code == 1:
        return clause
    try:
        if amount.type == BOOL:
            test = condition(nouns, amount, negated=usual is True)
            return nouns.say("set_when", clause=clause, condition=test) if test else clause
        key = "set_to" if how == "set" else "not_one"
        return nouns.say(key, clause=clause, by=nouns.phrase(amount))
    except ContentError:
        message = Message("this amount has no wording, so the card says only that it varies")
        help = Message('name it as a term with "says"')
        nouns.catalogue.report.warn("unworded", message, amount.span, help)
        return nouns.say("varies", clause=clause)
