"""Stops a game that goes on asking for ever."""

from toolchain.engine import RuleFault
from toolchain.messages import Message

MAX_CHOICES = 20_000
"""A game that asks for more is taken never to end."""


def check_not_endless(choices: int) -> None:
    if choices >= MAX_CHOICES:
        raise RuleFault(
            Message("the game has not ended after {count:,} choices", count=MAX_CHOICES)
        )
