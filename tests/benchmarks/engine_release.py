"""The engine and the `search` bot against those of another checkout, such as the last release.

    python -m tests.benchmarks.engine_release CHECKOUT [GAMES [DEALS]]

Both play the tables that the other checkout builds, so that they have the same work. Each is timed
in a process of its own, in turn, over GAMES games. The two bots play different games, whose lengths
vary widely, so the time of one choice is the steadier figure.

Then the bots meet in alternate seats, and play DEALS deals both ways round. Each runs in its own
checkout, on its own engine, and the two processes tell one another their choices.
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
DUELS = {"mira": (6, 2), "xixia": (2, 1)}
"""The players of a match, and how many times DEALS it plays. Games of mira are the cheaper."""
TARGETS = {
    "`search` game (s)": 0.4,
    "`search` choice (ms)": 0.4,
    "copy (µs)": 1,
    "load and start (s)": None,
}
CARDS = "from toolchain.cli.main import run; run()"
COPIES = 20_000


def search_bots(rules, seats, seed):
    try:
        from toolchain.playtest.bots.players import make_bot
    except ImportError:
        from toolchain.playtest.bots import make_bot
    return {seat: make_bot("search", rules, seat, seed) for seat in seats}


def measure(table, players, games):
    """Runs inside the checkout that is being timed."""
    from toolchain.engine import Rules

    start = time.process_time()
    rules = Rules.load(table)
    rules.start(players, 1).choices()
    loaded, choices = time.process_time(), 0
    for seed in range(games):
        state = rules.start(players, seed, log=False)
        bots = search_bots(rules, range(1, players + 1), seed)
        while state.chooser:
            state.apply(bots[state.chooser].choose(state))
            choices += 1
    spent = time.process_time() - loaded
    state, chance = rules.start(players, 1, log=False), Random(1)
    for _ in range(100):
        state.apply(chance.randrange(state.choice_count))
    before = time.process_time()
    for _ in range(COPIES):
        state.copy()
    copy = (time.process_time() - before) / COPIES * 1e6
    print(json.dumps([spent / games, spent / choices * 1e3, copy, loaded - start]))


def play_side(table, players, deals, side, hear, say):
    """Plays side 0 or 1 of a match. For each game, gives how many of each side's seats won."""
    from toolchain.engine import Rules

    rules = Rules.load(table)
    for game in range(2 * deals):
        seed, first_seat = game // 2, 1 + (game + side) % 2
        state = rules.start(players, seed, log=False)
        bots = search_bots(rules, range(first_seat, players + 1, 2), seed)
        while state.chooser:
            if state.chooser in bots:
                key = state.keys()[bots[state.chooser].choose(state)]
                print(key, file=say, flush=True)
            else:
                key = hear.readline().rstrip("\n")
            state.apply(key)
        own = sum(seat in bots for seat in state.outcome.winners)
        yield own, len(state.outcome.winners) - own


def python_in(checkout, *arguments):
    return subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        cwd=checkout,
        env=os.environ | {"PYTHONPATH": str(checkout)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def output_of(checkout, *arguments):
    with python_in(checkout, *arguments) as process:
        output, _ = process.communicate()
    if process.returncode:
        sys.exit(process.returncode)
    return output


def print_speed(other, tables, games):
    print("| Game | Measure | Now | Release | Ratio | At most | |\n|---|---|---|---|---|---|---|")
    for game, players in PLAYERS.items():
        command = __file__, "--measure", tables[game], players, games
        results = [json.loads(output_of(checkout, *command)) for checkout in (HERE, other)]
        for (name, target), now, then in zip(TARGETS.items(), *results, strict=True):
            verdict = f"{target} | {'met' if now / then <= target else 'missed'}" if target else "|"
            figures = f"{now:.3g} | {then:.3g} | {now / then:.2f} | {verdict}"
            print(f"| {game}, {players} players | {name} | {figures} |", flush=True)


def print_strength(other, tables, deals):
    """The share is of all winning seats. A deal's two games are one trial."""
    from toolchain.playtest.simulate.statistics import Ratio, mean

    print("\n| Game | Games | Today's seats won | The release's | Today's share (95% interval) |")
    print("|---|---|---|---|---|")
    for game, (players, times) in DUELS.items():
        match = tables[game], players, deals * times
        with python_in(other, __file__, "--play", *match) as rival:
            wins = list(play_side(*match, 0, rival.stdout, rival.stdin))
        ratio = Ratio()
        for one, other_way in zip(wins[::2], wins[1::2], strict=True):
            ratio.add((one[0] + other_way[0], sum(one + other_way)))
        share = mean(ratio)
        own, theirs = map(sum, zip(*wins, strict=True))
        figure = f"{share.value:.1%} ({share.low:.1%} to {share.high:.1%})"
        print(f"| {game}, {players} players | {len(wins)} | {own} | {theirs} | {figure} |")


def main(other, games=24, deals=100):
    other = Path(other).resolve()
    with tempfile.TemporaryDirectory() as out:
        for game in PLAYERS:
            output_of(other, "-c", CARDS, "build", f"content/{game}", "--rules", "--out", out)
        tables = {game: Path(out, game, "rules.json") for game in PLAYERS}
        if games:
            print_speed(other, tables, games)
        if deals:
            print_strength(other, tables, deals)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--measure", table, *numbers]:
            measure(table, *map(int, numbers))
        case ["--play", table, *numbers]:
            list(play_side(table, *map(int, numbers), 1, sys.stdin, sys.stdout))
        case [checkout, *numbers]:
            main(checkout, *map(int, numbers))
        case _:
            sys.exit(__doc__)
