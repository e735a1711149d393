"""Runs slow work where it does not hold up the server."""

import asyncio
import signal
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from anyio import to_process

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class Lane:
    """A thread that does one job at a time."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)

    async def run(self, job: Callable[[*Ts], T], *arguments: *Ts) -> T:
        return await asyncio.wrap_future(self._thread.submit(job, *arguments))


async def in_background(job: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """Runs a job in another process, which is ended if the job is cancelled."""
    return await to_process.run_sync(_uninterrupted, job, *arguments, cancellable=True)


def _uninterrupted(job: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """Runs a job with Ctrl-C ignored. The server handles that, and then ends this process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return job(*arguments)
