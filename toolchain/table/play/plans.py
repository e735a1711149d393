"""Choices that a person has made before the game has asked for them."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass

from toolchain.engine import State, several_key
from toolchain.table.play.moves import Move, after, imagined, question_of
from toolchain.table.play.sight import Sights


@dataclass(frozen=True)
class Planned:
    key: str
    expects: str
    """The digest of the question that it answers."""
    minds_table: bool = False
    """The digest covers the seat's whole sight, so any surprise cancels the choice."""

    @classmethod
    def at(cls, state: State, key: str, sights: Sights | None = None) -> "Planned":
        sight = sights and sights.of(state, state.chooser or 0)
        text = json.dumps([question_of(state), sight])
        return cls(key, hashlib.sha256(text.encode()).hexdigest()[:16], sights is not None)

    def fits(self, state: State, sights: Sights) -> bool:
        return self == Planned.at(state, self.key, sights if self.minds_table else None)


def choices_for(
    state: State, picked: Sequence[int], offered: Sequence[Move]
) -> list[tuple[State, str]]:
    """The choices that the picked moves make, each after its state. Empty if they are no answer."""
    moves = [offered[index] for index in picked]
    is_one_kind = all(move.repeats and move.action == moves[0].action for move in moves)
    if state.several() and is_one_kind:
        key = several_key(move.keys[0] for move in moves)
        return [(state, key)] if state.allows(key) else []
    return _foresee(state, moves) if len(moves) == 1 or (moves and is_one_kind) else []


def _foresee(state: State, moves: Sequence[Move]) -> list[tuple[State, str]]:
    """The moves' choices, as far as the chooser can tell that each will be legal.

    Each comes with the state in which it is expected. All but the first state are imagined.
    """
    steps = [(place == 0, key) for move in moves for place, key in enumerate(move.keys)]
    foreseen = [(state, steps[0][1])]
    world = imagined(state) if steps[1:] else None
    for starts_move, key in steps[1:]:
        world = world and after(world, foreseen[-1][1])
        if not world or world.chooser != state.chooser or world.find(key) is None:
            break
        if starts_move and world.prompt() != state.prompt():
            break
        foreseen.append((world, key))
    return foreseen
