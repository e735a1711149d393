"""Fills in a designer's own wording from the rule, and checks that its numbers are the rule's."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from toolchain.diagnostics import suggest
from toolchain.engine.phrases import Phrase, fill, names_in
from toolchain.messages import Message
from toolchain.placeholders import substitute_mentions
from toolchain.rules.agreement import conjugated
from toolchain.rules.faults import fault
from toolchain.rules.phrasebook import plain
from toolchain.rules.prose.values.nouns import Nouns
from toolchain.rules.scope import read
from toolchain.rules.tree import Expr, OwnWording
from toolchain.rules.types import NUMBER, Type

_DIGITS = re.compile(r"(?<![A-Za-z_\d])\d+")
_WORDING_KEYS = ("says", "label", "prompt", "tell")


def _scalars(value: object, key: str = "") -> Iterator[tuple[str, object]]:
    if isinstance(value, dict):
        for inner_key, inner in value.items():
            if inner_key not in _WORDING_KEYS:
                yield from _scalars(inner, inner_key)
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from _scalars(inner, key)
    else:
        yield key, value


def own_clause(nouns: Nouns, wording: OwnWording) -> str:
    return own_text(nouns, wording).rstrip(".。")


def own_text(nouns: Nouns, wording: OwnWording) -> str:
    types = {name: each.type for name, each in wording.variables.items()}
    catalogue, template = nouns.catalogue, conjugated(wording.text, types)[nouns.language]
    values: dict[str, object] = dict(catalogue.numbers)
    seen = Counter[str]()
    for key, value in _scalars(wording.rule):
        seen[key] += 1
        values[key if seen[key] == 1 else f"{key}{seen[key]}"] = value
    check_numbers(nouns, wording)
    phrases = {}
    for name in names_in(template):
        phrase = _phrase(nouns, wording, values.get(name, name))
        if phrase is None:
            known = [key for key, value in values.items() if _phrase(nouns, wording, value)]
            message = Message('"{{{name}}}" is not a number or a name in this rule', name=name)
            help = suggest(name, [*known, *wording.variables])
            raise fault("unknown-placeholder", message, wording.span, help)
        phrases[name] = phrase
    return fill(template, phrases)


def _phrase(nouns: Nouns, wording: OwnWording, value: object) -> Phrase | None:
    entities, span = nouns.catalogue.entities, wording.span
    value = nouns.catalogue.numbers.get(value, value) if isinstance(value, str) else value
    if type(value) is int:
        return nouns.phrase(Expr(value, NUMBER, span, "constant"))
    if not isinstance(value, str):
        return None
    if value in wording.variables:
        return nouns.phrase(read(wording.variables[value], span))
    for type_name in sorted(entities.numbers, key=lambda name: name in ("type", "kind", "tag")):
        if number := entities.numbers[type_name].get(value):
            entity = entities.values[type_name][number - 1]
            return nouns.phrase(Expr(number, Type(type_name), span, "constant", entity=entity))
    word = nouns.catalogue.terms.get(value)
    if word and "says" in word.words and not names_in(word.words["says"][nouns.language]):
        return nouns.discourse.name(word.words["says"][nouns.language])
    return None


def check_numbers(nouns: Nouns, wording: OwnWording) -> None:
    """A typed digit must be the rule's. A number in words, or out of order, gets a warning."""
    numbers, in_rule = nouns.catalogue.numbers, []
    for _, value in _scalars(wording.rule):
        in_rule += _DIGITS.findall(str(value))
        in_rule += [str(numbers[n]) for n in re.findall(r"\w+", str(value)) if n in numbers]
    typed = plain(substitute_mentions(wording.text[nouns.language], lambda _: ""))
    help = Message("take the number from the rule with a placeholder, such as {{draw}}")

    def stale(number: str) -> Message:
        return Message(
            "the {language} text says {digits}, and the rule has no such number",
            language=nouns.language,
            digits=number,
        )

    digits = list(dict.fromkeys(_DIGITS.findall(typed)))
    if missing := [each for each in digits if each not in in_rule]:
        raise fault("stale-number", stale(missing[0]), wording.span, help)
    doubts = [
        stale(word) for word, value in _spelt(nouns, typed) if in_rule and value not in in_rule
    ]
    doubts += [
        Message(
            "the {language} text has {first} before {second}, "
            "and the rule has them the other way round",
            language=nouns.language,
            first=first,
            second=second,
        )
        for first, second in pairwise(digits)
        if second not in in_rule[in_rule.index(first) :]
    ]
    for message in doubts[:1]:
        nouns.catalogue.report.warn("stale-number", message, wording.span, help)


def _spelt(nouns: Nouns, text: str) -> Iterator[tuple[str, str]]:
    """The numbers from two up that the text has in words, each with its digits."""
    for pair in nouns.say("number_words").split():
        word, _, digits = pair.partition("=")
        edge = r"\b" if word.isascii() else ""
        if re.search(f"{edge}{re.escape(word)}{edge}", text, re.IGNORECASE):
            yield word, digits
