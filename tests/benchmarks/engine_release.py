"""The engine and the `search` bot against those of another checkout, such as the last release.

    python -m tests.benchmarks.engine_release CHECKOUT [GAMES]

Both play the tables that the other checkout builds, so that they have the same work. Each is timed
in a process of its own, in turn. A figure is the best of three rounds of CPU time. The two bots
play different games, whose lengths vary widely, so the time of one choice is the steadier figure.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

HERE = Path(__file__).parents[2]
PLAYERS = {"mira": 6, "xixia": 4}
TARGETS = {
    "`search` game (s)": 0.4,
    "`search` choice (ms)": 0.4,
    "copy (µs)": 1,
    "load and start (s)": None,
}
CARDS = "from toolchain.cli.main import run; run()"
COPIES = 20_000


def measure(table, players, games):
    """Runs inside the checkout that is being timed."""
    from toolchain.engine import Rules

    try:
        from toolchain.playtest.bots.players import make_bot
    except ImportError:
        from toolchain.playtest.bots import make_bot

    start = time.process_time()
    rules = Rules.load(table)
    rules.start(players, 1).choices()
    loaded, choices = time.process_time(), 0
    for seed in range(games):
        state = rules.start(players, seed, log=False)
        bots = {seat: make_bot("search", rules, seat, seed) for seat in range(1, players + 1)}
        while state.chooser:
            state.apply(bots[state.chooser].choose(state))
            choices += 1
    searched = time.process_time()
    state, chance = rules.start(players, 1, log=False), Random(1)
    for _ in range(100):
        state.apply(chance.randrange(state.choice_count))
    before = time.process_time()
    for _ in range(COPIES):
        state.copy()
    copy = (time.process_time() - before) / COPIES * 1e6
    spent = searched - loaded
    print(json.dumps([spent / games, spent / choices * 1e3, copy, loaded - start]))


def python_in(checkout, *arguments):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=checkout,
        env=os.environ | {"PYTHONPATH": str(checkout)},
        stdout=subprocess.PIPE,
        check=True,
    ).stdout


def main(other, games=8):
    other = Path(other).resolve()
    print("| Game | Measure | Now | Release | Ratio | At most | |\n|---|---|---|---|---|---|---|")
    for game, players in PLAYERS.items():
        rounds = {HERE: [], other: []}
        with tempfile.TemporaryDirectory() as out:
            python_in(other, "-c", CARDS, "build", f"content/{game}", "--rules", "--out", out)
            table = Path(out, game, "rules.json")
            for _ in range(3):
                for checkout, results in rounds.items():
                    figures = python_in(checkout, __file__, "--measure", table, players, games)
                    results.append(json.loads(figures))
        best = [map(min, zip(*results, strict=True)) for results in rounds.values()]
        for (name, target), now, then in zip(TARGETS.items(), *best, strict=True):
            verdict = f"{target} | {'met' if now / then <= target else 'missed'}" if target else "|"
            figures = f"{now:.3g} | {then:.3g} | {now / then:.2f} | {verdict}"
            print(f"| {game}, {players} players | {name} | {figures} |")


if __name__ == "__main__":
    if sys.argv[1] == "--measure":
        measure(sys.argv[2], *map(int, sys.argv[3:]))
    else:
        main(sys.argv[1], *map(int, sys.argv[2:]))
