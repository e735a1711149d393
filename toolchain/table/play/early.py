"""Lets every seat of a `together` step answer at once, though the engine asks them in turn.

A seat whose turn has not come is asked in copies of the game, in which stand-ins have answered for
the seats before it. Its answers wait, and count only if the game comes to ask the same questions.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from toolchain.engine import EngineError, State
from toolchain.table.play.moves import after, imagined, question_of
from toolchain.table.play.sight import Sights

_MOST_STAND_IN_CHOICES = 2000
_IMAGINED_WORLDS = 3


class EarlyTurn:
    """One seat's part of a `together` step, played ahead in several worlds at once.

    It lasts only while all the worlds show the seat the same. So nothing that the seat is shown
    depends on a stand-in's answer, on a hidden card or on chance.
    """

    def __init__(self, worlds: Sequence[State], sights: Sights, lines: int) -> None:
        self._worlds, self._sights = list(worlds), sights
        self.lines = lines
        """How many lines of its log are the real game's."""
        self._together, self._seat = worlds[0].together, worlds[0].chooser or 0
        self._starts = [lines] * len(worlds)
        """Where the news begins in each world's log."""
        self._is_begun = False

    @property
    def state(self) -> State:
        return self._worlds[0]

    def answer(self, key: str) -> bool:
        """Makes the choice, and says whether the seat can be asked its next question."""
        if not self._is_begun:
            self._is_begun = True
            try:
                self._worlds += [imagined(self.state, n) for n in range(_IMAGINED_WORLDS)]
                self._starts += [0] * _IMAGINED_WORLDS
            except EngineError:
                return False
        futures = [future for world in self._worlds if (future := after(world, key))]
        if len(futures) < len(self._worlds):
            return False
        self._worlds = futures
        return self.is_certain()

    def is_certain(self) -> bool:
        if any(w.together != self._together or w.chooser != self._seat for w in self._worlds):
            return False
        first, *others = map(self._screen, self._worlds, self._starts)
        is_quiet = all(
            audience is not None for audience, _ in self.state.transcript(start=self.lines)
        )
        return is_quiet and all(other == first for other in others)

    def is_as_at(self, opening: State) -> bool:
        """Whether the seat has learnt and gained nothing since then."""
        return self._screen(self.state, self.lines)[1:] == self._screen(opening, self.lines)[1:]

    def _screen(self, world: State, start: int) -> tuple[object, ...]:
        heard = [
            line for seats, line in world.transcript(start=start) if self._seat in (seats or ())
        ]
        return question_of(world), heard, self._sights.own(world, self._seat)


def early_turns(opening: State, lines: int, sights: Sights) -> dict[int, EarlyTurn]:
    """The turn of each seat that can be asked ahead. `lines` is the length of the game's log."""
    first, last = (dict(_first_questions(opening, place)) for place in (0, -1))
    turns = {s: EarlyTurn([first[s], last[s]], sights, lines) for s in first if s in last}
    return {
        seat: turn for seat, turn in turns.items() if turn.is_certain() and turn.is_as_at(opening)
    }


def _first_questions(opening: State, place: int) -> Iterator[tuple[int, State]]:
    """The state in which each later seat is first asked, if those before it choose by `place`.

    A stand-in passes if it can, so that what it holds makes no difference.
    """
    state, together = opening.copy(), opening.together
    waiting = set(together.waiting if together else ())
    with suppress(EngineError):
        for _ in range(_MOST_STAND_IN_CHOICES):
            now = state.together
            if not (waiting and now and together and now.block == together.block):
                return
            if now.seat in waiting and state.chooser == now.seat and not state.is_forced:
                waiting.remove(now.seat)
                yield now.seat, state.copy()
            keys = state.keys()
            state.apply(
                next((key for key in ("pass", "skip", "no", "done") if key in keys), keys[place])
            )
