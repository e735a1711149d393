"""Words conditions."""

from collections.abc import Sequence
from functools import reduce

from toolchain.engine.phrases import names_in
from toolchain.messages import Message
from toolchain.rules.expressions.values import operands
from toolchain.rules.prose.unworded import unworded
from toolchain.rules.prose.values.nouns import Nouns
from toolchain.rules.prose.values.speaker import is_zone
from toolchain.rules.tree import Expr
from toolchain.rules.types import BOOL, NUMBER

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
        return _comparison(nouns, expr, negated)
    if expr.shape == "in":
        return _membership(nouns, *expr.parts, negated=negated)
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
    if is_zone(expr) and expr.name:
        return nouns.say("empty" if negated else "empty_not", it=nouns.some(expr, "says_all"))
    if _field_of(expr) and expr.type == BOOL and (name := nouns.name_of(expr)):
        return nouns.say("has_not" if negated else "has", a=nouns.phrase(expr.parts[0]), b=name)
    if expr.type == NUMBER and expr.shape in ("attribute", "use", "count"):
        return nouns.say("equal" if negated else "unequal", a=nouns.phrase(expr), b="0")
    raise unworded(Message("this condition"), expr.span, Message('name it as a term with "says"'))


def statement(nouns: Nouns, expr: Expr) -> str:
    """A condition that is a sentence by itself, where a comma parts its clauses."""
    if expr.shape in ("and", "or"):
        return _joined(nouns, expr, negated=False, alone=True)
    return condition(nouns, expr)


def phrase_for(nouns: Nouns, expr: Expr, key: str) -> str:
    """What a term has in place of "if" and its clause, as `key` is `says_when` or `says_result`."""
    is_worded = expr.use is not None and key in expr.use.word.words
    return nouns.explained(nouns.use(expr.use, key, expr.span)) if expr.use and is_worded else ""


def _field_of(expr: Expr) -> str:
    """The id of the unchanging attribute that it reads, such as `type`, if it reads one."""
    code = operands(expr.code)
    code = operands(code[1]) if code[:1] == ["design"] else code
    is_field = expr.shape == "attribute" and code[:1] == ["constant"] and len(expr.parts) == 1
    return str(code[1]).rpartition(".")[2] if is_field else ""


def _comparison(nouns: Nouns, expr: Expr, negated: bool) -> str:
    (a, b), operator = expr.parts, expr.operator
    if a.shape == "constant":
        a, b, operator = b, a, operator.translate(str.maketrans("<>", "><"))
    key = _COMPARISONS[operator][negated]
    if b.entity and _field_of(a) in ("type", "kind", "design"):
        return _sorts(nouns, a, [b], negated=key == "unequal")
    if b.number is not None and key in ("at_least", "at_most"):
        key += "_number"
    counted = a.parts[0] if a.shape == "count" else a
    if b.number is not None and counted is not a and is_zone(counted) and counted.name:
        cards = nouns.say(f"cards_{key}", count=nouns.phrase(b))
        return nouns.say("zone_holds", zone=nouns.some(counted, "says_all"), cards=cards)
    return _holding(nouns, key, a, b) or nouns.say(key, a=nouns.phrase(a), b=nouns.phrase(b))


def _holding(nouns: Nouns, key: str, a: Expr, b: Expr) -> str:
    """Compares what someone has, as in "they have more Coins than you". Empty if it is not that."""
    if not nouns.has_plural_name(a) or len(a.parts) != 1 or a.parts[0].type.base == "game":
        return ""
    if b.shape == "attribute" and len(b.parts) == 1 and nouns.name_of(b) == nouns.name_of(a):
        if b.parts[0].type.base == "game":
            return ""
        key, other = f"has_{key}_than", b.parts[0]
    elif b.number is not None and (b.number != 1 or key.endswith("_number")):
        key, other = "has_none" if (key, b.number) == ("equal", 0) else f"has_{key}", b
    else:
        return ""
    return nouns.say(key, a=nouns.phrase(a.parts[0]), b=nouns.phrase(other), name=nouns.name_of(a))


def _sorts(nouns: Nouns, field: Expr, values: Sequence[Expr], negated: bool) -> str:
    """`card.type == treasure` reads "that card is a Treasure"."""
    names = [nouns.phrase(value).mention("") for value in values]
    if _field_of(field) != "design":
        names = [nouns.one(name) for name in names]
    key = "is_sort_not" if negated else "is_sort"
    return nouns.say(key, a=nouns.phrase(field.parts[0]), b=nouns.joined(names, "list_or"))


def _membership(nouns: Nouns, item: Expr, items: Expr, *, negated: bool) -> str:
    if _field_of(items) == "tags" and item.entity:
        key = "has_not" if negated else "has"
        return nouns.say(key, a=nouns.phrase(items.parts[0]), b=nouns.phrase(item))
    if _field_of(item) in ("type", "kind", "design") and items.shape == "list" and items.parts:
        return _sorts(nouns, item, items.parts, negated)
    phrase = nouns.phrase(item)
    subject = nouns.discourse.name(phrase.mention(""), phrase.is_singular())
    if is_zone(items) and items.name:
        key = "in_zone_not" if negated else "in_zone"
        return nouns.say(key, a=subject, zone=nouns.some(items, "says_all"))
    return nouns.say("unequal" if negated else "equal", a=subject, b=nouns.some(items, "says"))


def _shared_ending(nouns: Nouns, before: Expr, part: Expr) -> Expr | None:
    """In "you are Wounded and Favoured", the value by which the second term differs."""
    if not before.use or not part.use or before.use.word is not part.use.word:
        return None
    template = part.use.word.words.get("says", {}).get(nouns.language, "")
    last = next(reversed(names_in(template)), "")
    ending = part.use.arguments.get(last)
    if ending is None or not ending.entity or not template.endswith(f"{{{last}}}"):
        return None
    is_alike = all(
        name == last or nouns.identity(value) == nouns.identity(before.use.arguments[name])
        for name, value in part.use.arguments.items()
    )
    has_count = any(value.type == NUMBER for value in part.use.arguments.values())
    return ending if is_alike and not has_count else None


def _named_condition(nouns: Nouns, expr: Expr) -> Expr | None:
    """What a `let` variable was set to, if the variable is worded as that condition."""
    if expr.variable is None or expr.variable.role != "let":
        return None
    is_noted = expr.type == BOOL and nouns.identity(expr) in nouns.apart
    return None if is_noted else expr.variable.source


def _joined(
    nouns: Nouns, expr: Expr, negated: bool, inner: bool = False, alone: bool = False
) -> str:
    key, texts, grouped = _joiner(expr, negated), [], False
    before = None
    for part in expr.parts:
        part_negated = negated
        while within := part.parts[0] if part.shape == "not" else _named_condition(nouns, part):
            part_negated ^= part.shape == "not"
            part = within
        if part.shape in ("and", "or") and _joiner(part, part_negated) != key:
            texts.append(_joined(nouns, part, part_negated, inner=True))
            grouped = True
        elif before and not part_negated and (ending := _shared_ending(nouns, before, part)):
            joint = "list_and" if key == "all_of" else "list_or"
            texts[-1] = nouns.say(joint, a=texts[-1], b=nouns.phrase(ending))
        else:
            texts.append(condition(nouns, part, part_negated))
            # The "or" of a list must not be taken for one between conditions.
            grouped |= part.shape == "in" and len(part.parts[1].parts) > 1
        before = None if part_negated else part
    texts = [text for text in texts if text]
    if len(texts) < 2:
        return "".join(texts)
    if grouped:
        text = nouns.joined(texts, f"{key}_groups", "clause_comma")
        return nouns.say("bracketed", it=text) if inner else text
    if alone:
        # Each part keeps its subject, as one may be about the past and the next about now.
        if key == "all_of" and texts[2:]:
            return nouns.say(
                "all_of_many",
                a=nouns.joined(texts[:-1], "all_of_first", "clause_comma"),
                b=texts[-1],
            )
        return nouns.joined(texts, f"{key}_groups", "clause_comma")
    you = f"{nouns.say('you')} "
    if all(text.startswith(you) and not text.startswith(f"{you}and ") for text in texts):
        texts[1:] = [text.removeprefix(you) for text in texts[1:]]
    if inner:
        return reduce(lambda a, b: nouns.say(f"{key}_inner", a=a, b=b), texts)
    return nouns.joined(texts, key, "clause_comma")


def _joiner(expr: Expr, negated: bool) -> str:
    return "all_of" if (expr.shape == "and") != negated else "any_of"
