"""Tells a text's words from its placeholders, icons and numbers, which a translation must keep."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from toolchain.messages import Message
from toolchain.placeholders import sources, substitute

_FORM = re.compile(r"\.(?:object|possessive|again)$")
_ICON = re.compile(r"(?<![A-Za-z\\]):[a-z][a-z0-9_]*:")
_WORD = re.compile(r"[^\W\d_]{2}|[^\W\d_A-Za-z]")
_EAST_ASIAN = "[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]"
"""Slow to compile, and seldom needed."""
_NUMBER = re.compile(r"\d+(?:[.,\xa0\u202f]\d+)*")


def has_words(value: object) -> bool:
    """Whether there is anything to translate, as there is not in `3/3`, `X` or `{name}`."""
    return isinstance(value, str) and bool(_WORD.search(_prose(value)))


def is_east_asian(text: str) -> bool:
    return bool(re.search(_EAST_ASIAN, text))


def original_language(words: str, languages: Sequence[str]) -> str:
    """Of languages that share the same words, the first whose script they are written in."""
    is_asian = is_east_asian(words)
    fitting = (code for code in languages if (code[:2] in ("zh", "ja", "ko")) == is_asian)
    return next(fitting, languages[0])


def placeholders(text: str) -> set[str]:
    """The placeholders that print a value: `{n|a card|# cards}`, but not `{n|is|are}`."""
    found = set()
    for inner in sources(text):
        name, _, forms = inner.partition("|")
        if not forms or "#" in forms:
            found.add(f"{{{_FORM.sub('', name.strip())}}}")
    return found


def flaw(translation: str, versions: Sequence[str]) -> str:
    """What is broken in a translation, or nothing. `versions` has the text in other languages.

    It needs what all of them have, and may use what any of them has.
    """
    if (fault := _form_fault(translation)) and not any(map(_form_fault, versions)):
        return fault
    parts: tuple[Callable[[str], set[str]], ...] = (placeholders, _icons, _numbers)
    for part in parts:
        known = [part(version) for version in versions]
        allowed = set().union(*known)
        if part is placeholders:
            allowed |= {name for version in versions for name in _subjects(version)}
        used = part(translation) | (_subjects(translation) if part is placeholders else set())
        # "Two" may well become "2", so new digits are wrong only in place of others.
        if (extra := used - allowed) and (allowed or part is not _numbers):
            return Message("has {parts}, which the original does not", parts=_listed(extra))
        if missing := set.intersection(*known) - part(translation) - _numerals(translation):
            return Message("lacks {parts}", parts=_listed(missing))
    return ""


def other_numbers(original: str, translation: str) -> tuple[str, str] | None:
    """If each has a number that the other lacks, those numbers. Spelling one out is no fault."""
    old, new = _numbers(original), _numbers(translation)
    lacking, extra = old - new - _numerals(translation), new - old - _numerals(original)
    return (_listed(lacking), _listed(extra)) if lacking and extra else None


def _form_fault(text: str) -> str:
    text = text.replace("{{", "").replace("}}", "")
    if re.search("[{}]", substitute(text, lambda _: "")):
        return Message("has a {{ or a }} without its pair")
    if text.count("[[") != text.count("]]"):
        return Message("has a [[ or a ]] without its pair")
    wrong = (inner for inner in sources(text) if inner.count("|") not in (0, 2))
    return next(
        (Message("has {{{inner}}}, which needs two forms", inner=inner) for inner in wrong), ""
    )


def _prose(text: str) -> str:
    """Without icons, and with only the words of each placeholder."""
    return _ICON.sub(" ", substitute(text, lambda inner: inner.partition("|")[2], doubling=False))


def _subjects(text: str) -> set[str]:
    inners = sources(text)
    return {f"{{{inner.partition('|')[0].strip()}}}" for inner in inners if "|" in inner}


def _icons(text: str) -> set[str]:
    return set(_ICON.findall(text))


def _numbers(text: str) -> set[str]:
    """However their digits and separators are written."""
    found = _NUMBER.findall(_ICON.sub(" ", substitute(text, lambda _: " ", doubling=False)))
    return {"".join(str(unicodedata.digit(c)) for c in each if c.isdigit()) for each in found}


def _numerals(text: str) -> set[str]:
    """The numbers that it has as single characters, such as 三 for 3."""
    return {f"{unicodedata.numeric(c):g}" for c in text if c.isnumeric() and not c.isdigit()}


def _listed(parts: set[str]) -> str:
    return Message.joined(sorted(parts), Message(" and "))
