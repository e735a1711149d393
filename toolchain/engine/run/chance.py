"""A random generator whose whole state is one integer, so that a copy costs nothing."""

from collections.abc import Sequence
from hashlib import blake2b

from toolchain.engine.run.memory import RANDOM, Memory


def seed_memory(memory: Memory, seed: int) -> None:
    # Hashed, because neighbouring seeds of a linear generator give related first draws.
    memory[RANDOM] = int.from_bytes(blake2b(str(seed).encode(), digest_size=8).digest())


def below(memory: Memory, bound: int) -> int:
    # Knuth's 64-bit linear congruential generator. Only its high bits are good.
    state: int = (memory[RANDOM] * 6364136223846793005 + 1442695040888963407) & 0xFFFFFFFFFFFFFFFF
    memory[RANDOM] = state
    return (state * bound) >> 64


def shuffled(memory: Memory, items: Sequence[int]) -> tuple[int, ...]:
    order = list(items)
    for last in range(len(order) - 1, 0, -1):
        other = below(memory, last + 1)
        order[last], order[other] = order[other], order[last]
    return tuple(order)
