"""Looks a column's header up among the usual ones, which templates/headers.yaml lists."""

import re
from collections.abc import Collection
from functools import cache, lru_cache
from typing import NamedTuple

from toolchain.diagnostics import Report
from toolchain.resources import TEMPLATES
from toolchain.source.game.ids import slug
from toolchain.source.yaml.parser import parse_file

_REMARK = re.compile(r"[(（\[].*")
_LONGEST = 60


class Meaning(NamedTuple):
    role: str
    language: str
    """That of the header's own word."""
    rank: int
    """Of two headers with one role, the lower is the likelier."""


@cache
def _vocabulary() -> tuple[dict[str, list[Meaning]], dict[str, str]]:
    """The meanings of each header, and the code for each way of naming a language."""
    data = parse_file(TEMPLATES / "headers.yaml", Report())
    meanings: dict[str, list[Meaning]] = {}
    for language, roles in data["headers"].items():
        for role, headers in roles.items():
            for header in headers:
                meaning = Meaning(role, language, len(meanings))
                meanings.setdefault(_bare(header), []).append(meaning)
    codes = {slug(n): code for code, names in data["languages"].items() for n in (code, *names)}
    return meanings, codes


def _bare(header: str) -> str:
    return slug(header).replace("_", "") or header


@lru_cache(maxsize=4096)
def meanings(header: str) -> tuple[Meaning, ...]:
    """Everything that the header can mean: "Nombre" is a name in Spanish and a count in French."""
    if len(header) > _LONGEST:
        return ()
    known = _vocabulary()[0]
    found = known.get(_bare(header)) or known.get(_bare(_REMARK.sub("", header)), [])
    return tuple(sorted(found, key=lambda meaning: meaning.role != "name"))


def roles(header: str) -> set[str]:
    return {meaning.role for meaning in meanings(header)}


def split_language(header: str, own: Collection[str] = ()) -> tuple[str, str]:
    """`Name (zh)` and `name_zh` give ("Name", "zh"). `own` are the game's language codes."""
    codes = _vocabulary()[1] | {slug(code): code for code in own}
    for gap in re.finditer(r"[\W_]+", header[:_LONGEST]):
        if gap.start() and (code := codes.get(slug(header[gap.end() :]))):
            return header[: gap.start()], code
    return header, ""


def role_of(header: str) -> tuple[str, str]:
    """The key that a column with this header usually fills, and the language that it names."""
    stem, language = split_language(header) if len(header) <= _LONGEST else (header, "")
    keys = (each.role for each in meanings(stem) if each.role not in ("note", "number", "total"))
    key = next(keys, "")
    return key, language if key else ""
