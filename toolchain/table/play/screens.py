"""What one seat is being shown, and the same as data for its page."""

from collections import Counter
from dataclasses import asdict, dataclass, replace
from typing import TypedDict

from toolchain.engine import State, Subject
from toolchain.table.play.moves import Move


@dataclass(frozen=True)
class Screen:
    """A moment of the game. It lags behind while the present moment would tell a secret."""

    state: State
    lines: int
    """The length of the whole log at that moment."""
    early: State | None = None
    """Where the seat is answering ahead of its turn. Its own zones and news come from here."""


@dataclass(frozen=True)
class Ask:
    """A question that is put to a seat."""

    id: str
    """An answer must quote it, so that a stale or doubled one is refused."""
    state: State
    moves: list[Move]


class MoveData(TypedDict):
    label: str
    action: str | None
    things: list[dict[str, object]]
    steps: int
    """The number of choices that it makes."""
    asks_card: bool
    repeats: bool


class AskData(TypedDict):
    id: str
    prompt: str
    moves: list[MoveData]
    several: list[int] | None
    """The fewest and the most moves to pick, if the answer is a set of them."""


def ask_data(ask: Ask, language: str) -> AskData:
    labels = {
        state: {choice.key: choice.label for choice in state.choices(language)}
        for state in {move.worded_in for move in ask.moves}
    }
    if several := ask.state.several(language):
        labels[ask.state] |= {item.key: item.label for item in several.items}
    things = {thing for move in ask.moves for thing in move.things}
    copies = Counter(replace(thing, place=None) for thing in things)

    def shown(thing: Subject) -> Subject:
        # Which copy stands for all that are alike depends on the shuffle.
        anywhere = replace(thing, place=None)
        return anywhere if copies[anywhere] == 1 and not several else thing

    moves: list[MoveData] = [
        {
            "label": labels[move.worded_in][move.worded_key],
            "action": move.action,
            "things": [asdict(shown(thing)) for thing in move.things],
            "steps": len(move.keys),
            "asks_card": move.asks_card,
            "repeats": move.repeats,
        }
        for move in ask.moves
    ]
    amounts = [several.least, several.most] if several else None
    return {"id": ask.id, "prompt": ask.state.prompt(language), "moves": moves, "several": amounts}
