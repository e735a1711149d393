"""Runs numbered jobs in other processes, any of which may be killed at any moment.

The standard pools share their queues and locks among the workers, so one that dies at the wrong
moment leaves the others, or the parent, waiting for ever. Here each worker has pipes of its own.
"""

import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from itertools import islice
from multiprocessing import Pipe, Process, parent_process
from multiprocessing.connection import Connection, wait
from typing import TypeVar, cast

from toolchain.engine.errors import EngineError

_Result = TypeVar("_Result")
_Prepare = Callable[[], Callable[[int], _Result]]
_POLL_SECONDS = 0.1
_MOST_ON_WINDOWS = 60
"""Windows cannot wait on many more pipes at once."""


def results(
    prepare: _Prepare[_Result],
    jobs: Iterable[int],
    workers: int,
    stopped: Callable[[], bool],
) -> Iterator[_Result]:
    """Yields each job's result as it comes. It ends early if `stopped` says so or a worker dies.

    Each worker calls `prepare` once, for the function that does a job. An `EngineError` in a
    worker is raised here.
    """
    waiting = iter(jobs)
    workers = min(workers, _MOST_ON_WINDOWS) if sys.platform == "win32" else workers
    with ExitStack() as cleanup, suppress(EOFError, ConnectionError):
        busy: dict[Connection, Connection] = {}  # From each worker's results to its jobs.
        for job in islice(waiting, workers):
            inbox, outbox = _start(prepare, cleanup)
            busy[inbox] = outbox
            outbox.send(job)
        while busy and not stopped():
            for inbox in cast(list[Connection], wait(list(busy), _POLL_SECONDS)):
                result = _receive(inbox)
                if isinstance(result, EngineError):
                    raise result
                if (following := next(waiting, None)) is None:
                    del busy[inbox]
                else:
                    with suppress(ConnectionError):  # Its death shows when it is next read.
                        busy[inbox].send(following)
                yield cast(_Result, result)


def _start(prepare: _Prepare[object], cleanup: ExitStack) -> tuple[Connection, Connection]:
    """Starts a worker, and gives the pipes for its results and its jobs."""
    (inbox, their_outbox), (their_inbox, outbox) = Pipe(duplex=False), Pipe(duplex=False)
    cleanup.callback(inbox.close)
    cleanup.callback(outbox.close)
    # With the worker as their only holder, its death shows as the end of the pipe.
    with their_inbox, their_outbox:
        process = Process(target=_work, args=(prepare, their_inbox, their_outbox), daemon=True)
        process.start()
    cleanup.callback(process.close)
    cleanup.callback(process.join)
    cleanup.callback(process.kill)
    return inbox, outbox


def _receive(pipe: Connection) -> object:
    try:
        return pipe.recv()
    except OSError as error:  # The pipe ended in the middle of a result.
        raise EOFError from error


def _work(prepare: _Prepare[object], inbox: Connection, outbox: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to act on.
    parent = parent_process()
    assert parent is not None
    do = prepare()
    with suppress(EOFError, ConnectionError):
        while parent.sentinel not in wait([inbox, parent.sentinel]):
            try:
                result = do(inbox.recv())
            except EngineError as error:
                result = error
            outbox.send(result)
