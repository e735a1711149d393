"""Words conditions."""

from functools import reduce

from toolchain.messages import Message
from toolchain.rules.prose.nouns import Nouns
from toolchain.rules.prose.unworded import unworded
from toolchain.rules.tree import BOOL, Expr

_COMPARISONS = {
    "==": ("equal", "unequal"),
    "!=": ("unequal", "equal"),
    ">=": ("at_least", "less"),
    "<=": ("at_most", "more"),
    ">": ("more", "at_most"),
    "<": ("less", "at_least"),
}


def condition(nouns: Nouns, expr: Expr, negated: bool = False) -> str:
    """Empty if all of its terms are silent."""
    if expr.shape == "not":
        return condition(nouns, expr.parts[0], not negated)
    if expr.shape in ("and", "or"):
        return _joined(nouns, expr, negated)
    if expr.shape == "compare":
        a, b = map(nouns.phrase, expr.parts)
        return nouns.say(_COMPARISONS[expr.operator][negated], a=a, b=b)
    if expr.shape == "in":
        item = nouns.phrase(expr.parts[0])
        subject = nouns.discourse.name(item.mention(""), item.is_singular())
        return nouns.say(
            "unequal" if negated else "equal", a=subject, b=nouns.some(expr.parts[1], "says")
        )
    if expr.use and (expr.type == BOOL or (negated and "says_not" in expr.use.word.words)):
        says = expr.use.word.words.get("says")
        silent = says is not None and not any(says.values())
        return "" if silent else nouns.use(expr.use, "says_not" if negated else "says", expr.span)
    if expr.use and expr.type.many:
        return nouns.say("exists_not" if negated else "exists", it=nouns.some(expr, "says"))
    if expr.variable and expr.type == BOOL and nouns.identity(expr) in nouns.apart:
        return nouns.say("equal", a=nouns.phrase(expr), b="0" if negated else "1")
    if named := _named_condition(nouns, expr):
        return condition(nouns, named, negated)
    raise unworded(Message("this condition"), expr.span, Message('name it as a term with "says"'))


def _named_condition(nouns: Nouns, expr: Expr) -> Expr | None:
    """What a `let` variable was set to, if the variable is worded as that condition."""
    if expr.variable is None or expr.variable.role != "let":
        return None
    is_noted = expr.type == BOOL and nouns.identity(expr) in nouns.apart
    return None if is_noted else expr.variable.source


def _joined(nouns: Nouns, expr: Expr, negated: bool, inner: bool = False) -> str:
    key, texts, grouped = _joiner(expr, negated), [], False
    for part in expr.parts:
        part_negated = negated
        while within := part.parts[0] if part.shape == "not" else _named_condition(nouns, part):
            part_negated ^= part.shape == "not"
            part = within
        if part.shape in ("and", "or") and _joiner(part, part_negated) != key:
            texts.append(_joined(nouns, part, part_negated, inner=True))
            grouped = True
        else:
            texts.append(condition(nouns, part, part_negated))
            # The "or" of a list must not be taken for one between conditions.
            grouped |= part.shape == "in" and len(part.parts[1].parts) > 1
    texts = [text for text in texts if text]
    if len(texts) < 2:
        return "".join(texts)
    if grouped:
        text = nouns.joined(texts, f"{key}_groups", "clause_comma")
        return nouns.say("bracketed", it=text) if inner else text
    you = f"{nouns.say('you')} "
    if all(text.startswith(you) and not text.startswith(f"{you}and ") for text in texts):
        texts[1:] = [text.removeprefix(you) for text in texts[1:]]
    if inner:
        return reduce(lambda a, b: nouns.say(f"{key}_inner", a=a, b=b), texts)
    return nouns.joined(texts, key, "clause_comma")


def _joiner(expr: Expr, negated: bool) -> str:
    return "all_of" if (expr.shape == "and") != negated else "any_of"
