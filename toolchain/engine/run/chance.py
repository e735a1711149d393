"""A random generator whose whole state is one integer, so that a copy costs nothing."""

from collections.abc import Sequence
from hashlib import blake2b

from toolchain.engine.run.memory import RANDOM, Memory

# Knuth's 64-bit linear congruential generator. Only its high bits are good.
_MULTIPLIER, _INCREMENT, _MASK = 6364136223846793005, 1442695040888963407, 2**64 - 1
_HASH = blake2b(digest_size=8)
"""Copying it is quicker than making another."""
_from_bytes = int.from_bytes


def seed_memory(memory: Memory, seed: int) -> None:
    # Hashed, because neighbouring seeds of a linear generator give related first draws.
    digest = _HASH.copy()
    digest.update(b"%d" % seed)
    memory[RANDOM] = _from_bytes(digest.digest())


def below(memory: Memory, bound: int) -> int:
    state: int = (memory[RANDOM] * _MULTIPLIER + _INCREMENT) & _MASK
    memory[RANDOM] = state
    return (state * bound) >> 64


def shuffled(memory: Memory, items: Sequence[int]) -> tuple[int, ...]:
    order, state = [*items], memory[RANDOM]
    for last in range(len(order) - 1, 0, -1):
        state = (state * _MULTIPLIER + _INCREMENT) & _MASK
        other = (state * (last + 1)) >> 64
        order[last], order[other] = order[other], order[last]
    memory[RANDOM] = state
    return tuple(order)
