"""Translates the operators on designs, on the cards that are aside, and on a `player or card`."""

import ast
from collections.abc import Sequence
from typing import LiteralString

from toolchain.engine.link.syntax import Names, expression
from toolchain.engine.run.memory import Memory, MemoryMap

OPERATORS: dict[str, LiteralString] = {
    "designs": "DESIGNS(LAYOUT, A)",
    "aside": "ASIDE(LAYOUT, m)",
    "as_target": "X + CARDS if (X := A) else 0",
    "as_targets": "AS_TARGETS(CARDS, A)",
    "target_player": "X - CARDS if (X := A) > CARDS else 0",
    "target_card": "X if (X := A) <= CARDS else 0",
}


def operator(layout: MemoryMap, names: Names, name: str, operands: Sequence[ast.expr]) -> ast.expr:
    return expression(
        OPERATORS[name],
        A=operands[0] if operands else 0,
        X=names.local(),
        CARDS=layout.sizes["card"],
        LAYOUT=names.of(layout),
        DESIGNS=names.of(_designs),
        ASIDE=names.of(_aside),
        AS_TARGETS=names.of(_as_targets),
    )


def _designs(layout: MemoryMap, cards: Sequence[int]) -> tuple[int, ...]:
    return tuple(sorted({*map(layout.designs.__getitem__, cards)} - {0}))


def _aside(layout: MemoryMap, memory: Memory) -> tuple[int, ...]:
    cards = layout.entities(memory, "card")
    return tuple(card for card in cards if not memory[layout.locations + card])


def _as_targets(cards: int, players: Sequence[int]) -> tuple[int, ...]:
    return tuple(player and player + cards for player in players)
