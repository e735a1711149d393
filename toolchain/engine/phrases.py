"""Fills wording templates: for card text when compiling, and for logs and labels in play."""

import re
from collections.abc import Container, Mapping
from functools import lru_cache
from typing import Protocol

from toolchain.records import record

PLACEHOLDER = re.compile(r"\{(\w+)(?:\.(\w+)|\|([^|{}]*)\|([^|{}]*))?\}")
OPTIONAL = re.compile(r"\[\[(.*?)\]\]", re.DOTALL)


class Phrase(Protocol):
    def mention(self, form: str) -> str:
        """The words for it. `form` is empty, `object`, `possessive` or `again`."""

    def is_singular(self) -> bool:
        """Whether what agrees with its latest mention is singular."""


@record
class Name:
    """A phrase that reads the same every time."""

    text: str
    possessive: str = "{it}"
    singular: bool = True

    def mention(self, form: str) -> str:
        return self.possessive.replace("{it}", self.text) if form == "possessive" else self.text

    def is_singular(self) -> bool:
        return self.singular


@lru_cache(maxsize=4096)
def names_in(template: str) -> tuple[str, ...]:
    return tuple(match[1] for match in PLACEHOLDER.finditer(template))


def keep_optional(template: str, given: Container[str]) -> str:
    """Resolves `[[…]]`: a part stays only if everything that it names was given."""
    return OPTIONAL.sub(
        lambda part: part[1] if all(name in given for name in names_in(part[1])) else "", template
    )


def fill(template: str, phrases: Mapping[str, Phrase]) -> str:
    def replace(match: re.Match[str]) -> str:
        name, form, singular, plural = match.groups()
        phrase = phrases.get(name)
        if phrase is None:
            return match[0]
        if singular is None:
            return phrase.mention(form or "")
        chosen: str = singular if phrase.is_singular() else plural
        return chosen.replace("#", phrase.mention("")) if "#" in chosen else chosen

    return PLACEHOLDER.sub(replace, template) if "{" in template else template


def capitalised(text: str) -> str:
    start = len(text) - len(text.lstrip("*"))
    return text[:start] + text[start : start + 1].upper() + text[start + 1 :]
