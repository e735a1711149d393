"""The log: a linked list, so that a copy of a state shares it."""

from collections.abc import Sequence

from toolchain.engine.run.memory import LOG, PLAYERS, Memory, Value
from toolchain.engine.schema import MessageSpec

LogEntry = tuple[MessageSpec, Sequence[Value], tuple[int, ...] | None]
"""A message, its values, and the seats that heard it. None stands for all."""


def write_log(memory: Memory, entry: LogEntry) -> None:
    earlier, listeners = memory[LOG], entry[2]
    count, missed = earlier[2:] if earlier else (0, (0,) * (len(memory[PLAYERS]) + 1))
    if listeners is not None:
        missed = tuple(n + (not seat or seat not in listeners) for seat, n in enumerate(missed))
    memory[LOG] = (entry, earlier, count + 1, missed)


def read_log(memory: Memory, start: int, seat: int | None = None) -> list[LogEntry]:
    """What a seat has heard, from its `start`-th entry on. It reads no further back than that."""
    entries: list[LogEntry] = []
    link = memory[LOG]
    heard = link[2] - (0 if seat is None else link[3][seat]) if link else 0
    wanted = len(range(heard)[start:])
    while len(entries) < wanted:
        entry, link, *_ = link
        if seat is None or entry[2] is None or (seat and seat in entry[2]):
            entries.append(entry)
    return entries[::-1]
