"""Changes one value as a layout writes it, and keeps its form: `100% - 5` becomes `100% - 4`."""

import re
from collections.abc import Callable, Mapping, Sequence

from toolchain.diagnostics import ContentError, Diagnostic
from toolchain.messages import Message
from toolchain.placeholders import Placeholder, split
from toolchain.render.geometry import Box
from toolchain.render.layout.settings import language_key
from toolchain.render.units import length

SLACK = 0.004
"""Lengths are written to a hundredth of a millimetre, so a smaller change is none."""
_LAST_MILLIMETRES = re.compile(r"(.*[^\s+-])\s*([+-])\s*(\d+\.?\d*|\.\d+)\s*(?:mm)?\s*")


class ExpressionError(ContentError):
    """The value is worked out for each card, so no one number or colour can stand in for it."""

    def __init__(self) -> None:
        message = Message("this value is an expression, so it is left alone")
        super().__init__(Diagnostic("cannot-edit", message, help=Message("change it in its file")))


def in_language(value: object, lang: str) -> object:
    """The value, or its entry for `lang` if it is written by language."""
    key = language_key(value, lang) if isinstance(value, Mapping) else None
    return in_language(value[key], lang) if isinstance(value, Mapping) and key else value


def is_expression(value: object) -> bool:
    if isinstance(value, str):
        return any(isinstance(piece, Placeholder) for piece in split(value))
    return isinstance(value, Mapping | list)


def replaced(value: object, lang: str, new: object) -> object:
    """`new`, in place of the value or of its entry for `lang`."""
    return _changed(value, lang, lambda _: new)


def on_card(value: object, id: str) -> object:
    """The value, or its entry for one card if it is such as `{by: id, fox: 9, else: 8}`."""
    cases = _by_card(value)
    return cases.get(id, cases.get("else"))


def has_own_entry(value: object, id: str) -> bool:
    return id in _by_card(value)


def rewritten(value: object, id: str, new: object, alone: bool) -> object:
    """The value with `new` for all cards, or for this one if it is `alone` or has its own entry."""
    if alone and id in ("by", "else"):  # They cannot be the key of an entry.
        raise ExpressionError
    cases = _by_card(value)
    common = cases.pop("else", None)
    if not (alone or id in cases):
        common = new
    elif new == common:
        cases.pop(id, None)
    else:
        cases[id] = new
    if not cases:
        return common
    return {"by": "id", **cases, **({} if common is None else {"else": common})}


def _by_card(value: object) -> dict[str, object]:
    if isinstance(value, Mapping) and value.get("by") == "id":
        return {key: each for key, each in value.items() if key != "by"}
    return {"else": value}


def reboxed(
    written: Mapping[str, object], lang: str, parent: Box, old: Box, new: Box
) -> dict[str, object]:
    """The keys that change, with their values, when an element's box goes from `old` to `new`."""
    left, top, wider, taller = (now - was for was, now in zip(old, new, strict=True))
    across, down = left + wider / 2, top + taller / 2
    steps: dict[str, Sequence[float]]
    if "at" in written and "size" not in written and "box" in written:
        steps = {"at": (across, down), "box": (0, 0, wider, taller)}
    elif "size" in written and "at" not in written and "box" in written:
        steps = {"box": (across, down, 0, 0), "size": (wider, taller)}
    elif "at" in written or "size" in written:
        steps = {"at": (across, down), "size": (wider, taller)}
    elif "inset" in written and "box" not in written:
        steps = {"inset": (top, -left - wider, -top - taller, left)}
    else:
        steps = {"box": (left, top, wider, taller)}
    unwritten = {"at": ["50%", "50%"], "size": ["100%", "100%"], "box": [0, 0, "100%", "100%"]}
    return {
        key: _nudged(key, written.get(key, unwritten.get(key)), by, lang, parent)
        for key, by in steps.items()
        if max(map(abs, by)) > SLACK
    }


def _nudged(key: str, value: object, by: Sequence[float], lang: str, parent: Box) -> object:
    """One length or a pair stands for all of `by`, and is written out only if they now differ."""

    def nudge(old: object) -> object:
        items = old if isinstance(old, list) else [old]
        count = next(
            count
            for count in (len(items), len(by))
            if all(abs(step - by[index % count]) <= SLACK for index, step in enumerate(by))
        )
        if key == "size" and count > len(items) and isinstance(old, str) and "%" in old:
            # Alone it is a part of the parent's shorter side, and in a pair of each side.
            items = [tidy(length(_plain(old), min(parent[2:])))]
        new = [_moved(items[index % len(items)], by[index], lang) for index in range(count)]
        return new if isinstance(old, list) or count > 1 else new[0]

    return _changed(value, lang, nudge)


def _moved(value: object, by: float, lang: str) -> object:
    def move(old: object) -> object:
        written = str(_plain(old))
        if match := _LAST_MILLIMETRES.fullmatch(written):
            start, rest = match[1], float(match[2] + match[3]) + by
        elif re.search("%|cm|in|pt", written):
            start, rest = written, by
        else:
            return tidy(length(written) + by)
        sign, size = "+" if rest > 0 else "-", tidy(abs(rest))
        return f"{start} {sign} {size}" if size else start

    return _changed(value, lang, move) if abs(by) > SLACK else value


def _changed(value: object, lang: str, change: Callable[[object], object]) -> object:
    if isinstance(value, Mapping) and (key := language_key(value, lang)):
        return {**value, key: _changed(value[key], lang, change)}
    return change(value)


def _plain(value: object) -> object:
    if is_expression(value):
        raise ExpressionError
    return value


def tidy(value: float) -> float:
    """As a designer would write it: `3` and `2.25`."""
    rounded = round(float(value), 2)
    return int(rounded) if rounded.is_integer() else rounded
