"""Random play against other engines, in turn, in one process.

    pip install rlcard==1.2.0 open_spiel catanatron==3.2.1
    python -m tests.benchmarks.engine_speed [SECONDS]

First it checks that the poker and tricks starters follow their peers' rules. Only choices with two
or more options count. Each figure is the best of several rounds of CPU time.
"""

import itertools
import random
import sys
import time

import catanatron
import pyspiel
from rlcard.games.leducholdem import Game as RLCardLeduc

from tests.benchmarks.peer_rules import check_hearts, check_leduc
from tests.toy import rules_of
from toolchain.authoring.starter import STARTERS
from toolchain.engine import Rules
from toolchain.resources import SHIPPED_GAMES

ROUNDS = 7


def catan(seed):
    game = catanatron.Game([catanatron.RandomPlayer(c) for c in catanatron.Color], seed=seed + 1)
    decisions = 0
    while game.winning_color() is None and game.state.num_turns < catanatron.game.TURNS_LIMIT:
        decisions += len(game.state.playable_actions) > 1
        game.play_tick()
    return decisions


def rlcard_leduc():
    game, pick = RLCardLeduc(), random.Random(0).random

    def play(seed):
        state, decisions = game.init_game()[0], 0
        while not game.is_over():
            count = len(actions := state["legal_actions"])
            decisions += count > 1
            state = game.step(actions[int(pick() * count)])[0]
        return decisions

    return play


def open_spiel(name):
    game, pick = pyspiel.load_game(name), random.Random(0).random

    def play(seed):
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            # In this game, all the outcomes of a chance node are equally likely.
            count = len(actions := state.legal_actions())
            decisions += count > 1 and not state.is_chance_node()
            state.apply_action(actions[int(pick() * count)])
        return decisions

    return play


def ours(table, players):
    """The table is loaded anew, as the checks have had code made for a log and a trace."""
    rules, pick = Rules(table), random.Random(0).random

    def play(seed):
        state, decisions = rules.start(players, seed, log=False), 0
        while count := state.choice_count:
            decisions += count > 1
            state.apply(int(pick() * count))
        return decisions

    return play


def contests():
    """Each game's name, how we play it, its peer's name, how that plays, and the target."""
    leduc, hearts = rules_of(STARTERS["poker"]), rules_of(STARTERS["tricks"])
    check_leduc(leduc, RLCardLeduc(), games=500)
    check_hearts(hearts, pyspiel.load_game("hearts"), games=100)
    yield "Leduc", ours(leduc.table, 2), "RLCard", rlcard_leduc(), 2
    yield "Hearts", ours(hearts.table, 4), "OpenSpiel", open_spiel("hearts"), 0.45
    for folder in sorted(path.parent for path in SHIPPED_GAMES.glob("*/game.yaml")):
        table = rules_of(folder).table
        fewest, most = table["players"]
        for players in (fewest, (fewest + most) // 2, most):
            yield f"{folder.name}, {players} players", ours(table, players), "catanatron", catan, 7


def rate(play, seconds, seeds):
    """Reading the clock costs as much as a short game, so games are played in batches."""
    decisions, batch, start = 0, 1, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        decisions += sum(map(play, itertools.islice(seeds, batch)))
        batch *= 2 if spent < seconds / 20 else 1
    return decisions / spent


def main(seconds=0.5):
    rows, seeds = list(contests()), itertools.count()
    best = {play: 0 for _, own, _, peer, _ in rows for play in (own, peer)}
    for _ in range(ROUNDS):
        for play in best:
            best[play] = max(best[play], rate(play, seconds, seeds))
    print("| Game | Decisions a second | Peer | Its decisions | Ratio | Target | |")
    print("|---|---|---|---|---|---|---|")
    for name, own, peer_name, peer, target in rows:
        ratio = best[own] / best[peer]
        figures = f"{best[own]:,.0f} | {peer_name} | {best[peer]:,.0f} | {ratio:.2f} | {target}"
        print(f"| {name} | {figures} | {'met' if ratio >= target else 'missed'} |")


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
