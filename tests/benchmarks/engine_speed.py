"""Random play of each shipped game against catanatron, in turn, in one process.

    pip install catanatron==3.2.1
    python -m tests.benchmarks.engine_speed [SECONDS]

Only choices with two or more options count. Each figure is the best of five rounds of CPU time.
"""

import itertools
import random
import sys
import time

import catanatron

from toolchain.diagnostics import Report
from toolchain.engine import Rules
from toolchain.resources import SHIPPED_GAMES
from toolchain.rules.compiler import compile_game
from toolchain.source.loader import load_game

ROUNDS = 5
COPIES = 2000


class Catanatron:
    name = "catanatron, 4 players"

    def _new(self, seed):
        return catanatron.Game([catanatron.RandomPlayer(c) for c in catanatron.Color], seed=seed)

    def play(self, seed):
        game, decisions = self._new(seed + 1), 0
        while game.winning_color() is None and game.state.num_turns < catanatron.game.TURNS_LIMIT:
            decisions += len(game.state.playable_actions) > 1
            game.play_tick()
        return decisions

    def middle(self):
        game = self._new(1)
        for _ in range(400):
            game.play_tick()
        return game


class Shipped:
    def __init__(self, name, rules, players):
        self.name, self._rules, self._players = f"{name}, {players} players", rules, players

    def _play(self, seed, limit=-1):
        state, pick = self._rules.start(self._players, seed, log=False), random.Random(seed).random
        decisions = 0
        while (count := state.choice_count) and decisions != limit:
            decisions += count > 1
            state.apply(int(pick() * count))
        return state, decisions

    def play(self, seed):
        return self._play(seed)[1]

    def middle(self):
        return self._play(1, self.play(1) // 2)[0]


def shipped():
    for folder in sorted(path.parent for path in SHIPPED_GAMES.glob("*/game.yaml")):
        report = Report()
        rules = Rules(compile_game(load_game(folder, report), report).table)
        fewest, most = rules.table["players"]
        for players in (fewest, (fewest + most) // 2, most):
            yield Shipped(folder.name, rules, players)


def measure(subject, seconds, seeds):
    games, decisions, start = 0, 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        games, decisions = games + 1, decisions + subject.play(next(seeds))
    state, start = subject.middle(), time.process_time()
    for _ in range(COPIES):
        state.copy()
    return decisions / spent, games / spent, (time.process_time() - start) / COPIES * 1e6


def main(seconds=1.0):
    subjects = {subject: itertools.count() for subject in (Catanatron(), *shipped())}
    rounds = [
        [measure(subject, seconds, seeds) for subject, seeds in subjects.items()]
        for _ in range(ROUNDS)
    ]
    print(
        "| Game | Decisions a second | Ratio | Games a second | Copy (µs) |\n|---|---|---|---|---|"
    )
    baseline = max(each[0][0] for each in rounds)
    for subject, results in zip(subjects, zip(*rounds, strict=True), strict=True):
        (rate, games, _), copy = max(results), min(result[2] for result in results)
        print(
            f"| {subject.name} | {rate:,.0f} | {rate / baseline:.1f} | {games:.1f} | {copy:.0f} |"
        )


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
