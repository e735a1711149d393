"""The rules table as a file."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any, Literal

from toolchain.engine.errors import TableError
from toolchain.engine.run.memory import MAX_SLOTS
from toolchain.engine.schema import RulesTable
from toolchain.messages import Message

FORMAT = 2
MAX_BYTES = 64 * 2**20
Sort = Literal["rules table", "saved game", "rules table or saved game"]
_NAMES = {
    "rules table": Message("rules table"),
    "saved game": Message("saved game"),
    "rules table or saved game": Message("rules table or saved game"),
}


def check_format(data: object, what: Sort) -> None:
    if not isinstance(data, dict) or "format" not in data:
        raise TableError(Message("this is not a {what}: it has no format", what=_NAMES[what]))
    if data["format"] not in range(1, FORMAT + 1):
        raise TableError(
            Message(
                "the {what} has format {format}, and this release reads 1 to {latest}",
                what=_NAMES[what],
                format=data["format"],
                latest=FORMAT,
            )
        )


def check_sizes(table: RulesTable) -> None:
    """Refuses, before anything is made of it, a count that would exhaust the memory."""
    hooks = table["hooks"].values()
    counts = [each["variables"] for each in table["procedures"].values()]
    counts += [each["arguments"] for each in table["procedures"].values()]
    counts += [each["variables"] for each in table["terms"].values()]
    counts += [hook["arguments"] for hook in hooks]
    counts += [rule["spare"] for hook in hooks for rule in hook["rules"].values()]
    counts += [count * table["players"][1] for count in table["pieces"].values()]
    counts.append(table["players"][1] ** 2)  # The order of play from each seat.
    if sum(map(abs, [*counts, *table["players"]])) > MAX_SLOTS:
        raise TableError(
            Message("the rules table is over the limit of {limit:,} values", limit=MAX_SLOTS)
        )


def digest_of(data: Mapping[str, object]) -> str:
    content = {key: value for key, value in data.items() if key != "digest"}
    text = json.dumps(content, separators=(",", ":"), check_circular=False)
    return hashlib.sha256(text.encode()).hexdigest()


def sealed(data: Mapping[str, object]) -> dict[str, object]:
    return {**data, "digest": digest_of(data)}


def unsealed(raw: bytes, what: Sort) -> Any:
    """The JSON of a table or a saved game. The digest catches damage that would still parse."""
    name = _NAMES[what]
    if len(raw) > MAX_BYTES:
        size = MAX_BYTES >> 20
        raise TableError(
            Message("the {what} is larger than the limit of {size} MiB", what=name, size=size)
        )
    try:
        data = json.loads(raw)
        is_whole = isinstance(data, dict) and data.get("digest") == digest_of(data)
    except (ValueError, RecursionError) as error:
        reason = Message("this is not a {what}: {reason}", what=name, reason=error)
        raise TableError(reason) from None
    check_format(data, what)
    if not is_whole:
        raise TableError(
            Message("the {what} is damaged or was edited: it does not match its digest", what=name)
        )
    return data
