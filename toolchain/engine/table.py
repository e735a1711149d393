"""The rules table as a file."""

import hashlib
import json
from typing import Any

from toolchain.engine.errors import TableError
from toolchain.engine.run.memory import MAX_SLOTS, Table

FORMAT = 2
MAX_BYTES = 64 * 2**20


def check_format(data: object, what: str) -> None:
    if not isinstance(data, dict) or "format" not in data:
        raise TableError(f"this is not a {what}: it has no format")
    if data["format"] not in range(1, FORMAT + 1):
        message = f"the {what} has format {data['format']}, and this release reads 1 to {FORMAT}"
        raise TableError(message)


def check_sizes(table: Table) -> None:
    """Refuses, before anything is made of it, a count that would exhaust the memory."""
    places = [*table["zones"].values(), *table["attributes"].values()]
    sights = [place[key] for place in places for key in place if key.endswith("seen_by")]
    frames = [*table["procedures"].values(), *table["terms"].values(), *sights]
    rules = [rule for hook in table["hooks"].values() for rule in hook["rules"].values()]
    counts = [frame["variables"] - min(frame.get("arguments", 0), 0) for frame in frames]
    counts += [rule["spare"] for rule in rules]
    counts += [count * table["players"][1] for count in table["pieces"].values()]
    if sum(map(abs, [*counts, *table["players"]])) > MAX_SLOTS:
        raise TableError(f"the rules table is over the limit of {MAX_SLOTS:,} values")


def digest_of(data: Table) -> str:
    content = {key: value for key, value in data.items() if key != "digest"}
    return hashlib.sha256(json.dumps(content, separators=(",", ":")).encode()).hexdigest()


def sealed(data: Table) -> Table:
    return {**data, "digest": digest_of(data)}


def unsealed(raw: bytes, what: str) -> Table:
    """Reads a table or a saved game. The digest catches damage that would still parse."""
    if len(raw) > MAX_BYTES:
        raise TableError(f"the {what} is larger than the limit of {MAX_BYTES >> 20} MiB")
    try:
        data: Any = json.loads(raw)
        is_whole = isinstance(data, dict) and data.get("digest") == digest_of(data)
    except (ValueError, RecursionError) as error:
        raise TableError(f"this is not a {what}: {error}") from None
    check_format(data, what)
    if not is_whole:
        raise TableError(f"the {what} is damaged or was edited: it does not match its digest")
    return dict(data)
