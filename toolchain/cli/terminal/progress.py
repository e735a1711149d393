"""A progress bar on standard error, for work that turns out to take long."""

import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import repeat
from typing import TypeVar

import click

from toolchain.cli.terminal.locales import printable

T = TypeVar("T")
_PATIENCE, _TICK = 0.5, 0.1
"""Seconds before a bar appears, and between its moves."""


def progress(steps: Iterable[T], count: int, label: str) -> Iterator[T]:
    """Gives back `steps`, and shows how many have been taken. A count of 1 stands for unknown."""
    done = 0
    with working(label, count if count > 1 else None, lambda: done):
        for step in steps:
            yield step
            done += 1


@contextmanager
def working(label: str, count: int | None = None, done: Callable[[], int] = int) -> Iterator[None]:
    """For work that prints nothing. Without a count, the bar shows only that it goes on."""
    if not sys.stderr.isatty():
        yield
        return
    finished = threading.Event()

    def show() -> None:
        if finished.wait(_PATIENCE):
            return
        with click.progressbar(repeat(None), count, printable(label), file=sys.stderr) as bar:
            while not finished.wait(_TICK):
                bar.update(done() - bar.pos if count else 1)
            bar.update(done() - bar.pos if count else 0)

    shower = threading.Thread(target=show, daemon=True)
    shower.start()
    try:
        yield
    finally:
        finished.set()
        shower.join()
