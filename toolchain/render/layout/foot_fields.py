"""Picks the fields that a published card has in its small print, such as its rarity and artist."""

from collections.abc import Iterable
from typing import NamedTuple

from toolchain.phrases import phrases
from toolchain.render.layout.field_boxes import width_in_letters
from toolchain.source.model import Field

_NAMES = {
    "number": "number,no,#,card number,card no,collector number,编号,卡号",
    "set": "set,set code,edition,系列",
    "rarity": "rarity,稀有度,罕贵度",
    "artist": "artist,illustrator,art by,art credit,画师,插画师,绘者",
    "year": "year,copyright,年份,版权",
}
"""What such a field may be called, by its role, in the order in which they print."""
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split(",")}
_ROOM = 52
"""In letters, beside the collector's number and the version."""


class FootField(NamedTuple):
    id: str
    role: str
    value: str


def foot_roles(fields: Iterable[Field]) -> dict[str, str]:
    """By the id of the first field of each role. A name in any language counts for all."""
    ids: dict[str, str] = {}
    for field in fields:
        if field.type in ("text", "number", "choice"):
            for name in field.name.values() if field.name else [field.id.replace("_", " ")]:
                if role := _ROLES.get(name.casefold().rstrip(".")):
                    ids.setdefault(role, field.id)
    return {id: role for role, id in ids.items()}


def fitting_foot(fields: Iterable[FootField]) -> list[FootField]:
    """Those that one line has room for, in order. The others print as any field does."""
    kept, room = [], float(_ROOM)
    for field in sorted(fields, key=lambda field: list(_NAMES).index(field.role)):
        if (need := width_in_letters(field.value) + 3) <= room:
            kept.append(field)
            room -= need
    return kept


def foot_text(fields: Iterable[FootField], lang: str) -> str:
    """All but the number, which a layout prints in place of the collector's number."""
    credit = phrases("sheets", lang)["artist"]
    return " · ".join(
        credit.format(name=value) if role == "artist" else value
        for _, role, value in fields
        if role != "number"
    )
