"""Plays many games on several cores. The result depends on the seed alone."""

import signal
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from multiprocessing import Pool, TimeoutError, active_children

from toolchain.engine import Rules
from toolchain.engine.memory import Table
from toolchain.playtest.match import Setup, keys_of, play_match
from toolchain.playtest.statistics import Products
from toolchain.playtest.tally import Key, Observed, Tally, counts_of

MAX_GAMES = 1_000_000
_POLL_SECONDS = 0.1


@dataclass
class Version:
    """A game, how it is played, and its results so far."""

    rules: Rules
    setup: Setup
    tally: Tally = field(default_factory=Tally)


@dataclass
class Simulation:
    """One version, or two that are played on the same seeds."""

    versions: Sequence[Version]
    games: int
    seed: int
    played: int = 0
    paired: defaultdict[Key, Products] = field(default_factory=lambda: defaultdict(Products))

    def run(self, workers: int, stopped: Callable[[], bool] = lambda: False) -> Iterator[int]:
        """Yields the number of seeds played after each, until all are or `stopped` says so.

        It also stops if a worker is killed: the pool would wait for that one's game for ever.
        """
        seeds = range(self.seed * MAX_GAMES, self.seed * MAX_GAMES + self.games)
        tables = [(version.rules.table, version.setup) for version in self.versions]
        others = set(active_children())
        with Pool(min(workers, self.games), _start_worker, (tables,)) as pool:
            processes = set(active_children()) - others
            results = pool.imap_unordered(_play_seed, seeds)
            while self.played < self.games and not stopped():
                try:
                    self._add(results.next(_POLL_SECONDS))
                except TimeoutError:
                    if not all(process.is_alive() for process in processes):
                        return
                else:
                    yield self.played

    def _add(self, games: Sequence[Observed]) -> None:
        self.played += 1
        for version, game in zip(self.versions, games, strict=True):
            version.tally.add(game)
        if len(games) == 2:
            for key, count in games[0].counts.items():
                if key in games[1].counts:
                    self.paired[key].add(count, games[1].counts[key])


_worker_versions: list[tuple[Rules, Setup]] = []


def _start_worker(tables: Sequence[tuple[Table, Setup]]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to act on.
    _worker_versions[:] = [(Rules(table), setup) for table, setup in tables]


def _play_seed(seed: int) -> list[Observed]:
    games = []
    for rules, setup in _worker_versions:
        match = play_match(rules, setup, seed)
        keys = tuple(keys_of(rules, setup, match)) if match.fault else ()
        games.append(Observed(seed, counts_of(rules.table, setup, match), match.fault, keys))
    return games
