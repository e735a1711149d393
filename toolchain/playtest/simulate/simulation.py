"""Plays many games on several cores. The result depends on the seed alone."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from toolchain.engine import Rules
from toolchain.engine.errors import reads_table
from toolchain.engine.schema import RulesTable
from toolchain.playtest.simulate.match import Setup, keys_of, play_match
from toolchain.playtest.simulate.statistics import Products
from toolchain.playtest.simulate.tally import GameCounts, Key, Tally, counts_of
from toolchain.playtest.simulate.workers import results

MAX_GAMES = 1_000_000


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

        It also stops if a worker is killed.
        """
        seeds = range(self.seed * MAX_GAMES, self.seed * MAX_GAMES + self.games)
        tables = [(version.rules.table, version.setup) for version in self.versions]
        for games in results(partial(_seed_player, tables), seeds, workers, stopped):
            self._add(games)
            yield self.played

    def _add(self, games: Sequence[GameCounts]) -> None:
        self.played += 1
        for version, game in zip(self.versions, games, strict=True):
            version.tally.add(game)
        if len(games) == 2:
            for key, count in games[0].counts.items():
                if key in games[1].counts:
                    self.paired[key].add(count, games[1].counts[key])


def _seed_player(tables: Sequence[tuple[RulesTable, Setup]]) -> Callable[[int], list[GameCounts]]:
    """Makes the function that plays a seed. Each worker must, as `Rules` cannot be pickled."""
    return partial(_play_seed, [(Rules(table), setup) for table, setup in tables])


@reads_table
def _play_seed(versions: Sequence[tuple[Rules, Setup]], seed: int) -> list[GameCounts]:
    games = []
    for rules, setup in versions:
        match = play_match(rules, setup, seed)
        keys = tuple(keys_of(rules, setup, match)) if match.fault else ()
        games.append(GameCounts(seed, counts_of(rules.table, setup, match), match.fault, keys))
    return games
