"""Players that need no person. A bot chooses from what its own seat may know."""

from random import Random
from typing import Protocol

from toolchain.engine import State


class Bot(Protocol):
    def choose(self, state: State) -> int:
        """The index of its choice. It leaves the state as it is."""


class RandomBot:
    def __init__(self, random: Random) -> None:
        self._random = random

    def choose(self, state: State) -> int:
        return self._random.randrange(state.choice_count)


BOTS = ("random",)


def make_bot(name: str, seed: int, seat: int) -> Bot:
    return RandomBot(Random(f"{seed}/{seat}"))
