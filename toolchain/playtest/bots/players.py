"""The bots by name. A bot chooses from what its own seat may know."""

from random import Random
from typing import Protocol

from toolchain.engine import Rules, State
from toolchain.playtest.bots.search import DEFAULT_BUDGET, SearchBot

BOTS = ("random", "search")


class Bot(Protocol):
    def choose(self, state: State) -> int:
        """The index of its choice. It leaves the state as it is."""


class RandomBot:
    def __init__(self, random: Random) -> None:
        self._random = random

    def choose(self, state: State) -> int:
        return 0 if state.is_decoy else self._random.randrange(state.choice_count)


def make_bot(name: str, rules: Rules, seat: int, seed: int, budget: int = DEFAULT_BUDGET) -> Bot:
    random = Random(f"{seed}/{seat}")
    if name == "search":
        return SearchBot(seat, random, budget, "score" in rules.table["terms"])
    return RandomBot(random)
