"""The log: a linked list, so that a copy of a state shares it."""

from collections.abc import Sequence

from toolchain.engine.run.memory import LOG, Memory, Value
from toolchain.engine.schema import MessageSpec

LogEntry = tuple[MessageSpec, Sequence[Value], tuple[int, ...] | None]
"""A message, its values, and the seats that heard it. None stands for all."""


def write_log(memory: Memory, entry: LogEntry) -> None:
    earlier = memory[LOG]
    memory[LOG] = (entry, earlier, earlier[2] + 1 if earlier else 1)


def read_log(memory: Memory, start: int) -> list[LogEntry]:
    entries, link = [], memory[LOG]
    for _ in range(link[2] if link else 0)[start:]:
        entry, link, _ = link
        entries.append(entry)
    return entries[::-1]
