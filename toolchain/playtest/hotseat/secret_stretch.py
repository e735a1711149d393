"""The choices of one `secretly` block, gathered in as few rounds of the keyboard as may be."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from toolchain.engine import RuleFault, State, TableError
from toolchain.messages import Message
from toolchain.playtest.bots.players import Bot
from toolchain.playtest.endless import check_not_endless

Answer = tuple[int, str]
"""A seat, and the key of its choice."""
_MAX_FUTURES = 200
"""How many states are tried to learn whether a question can be asked ahead of its turn."""


class SecretStretch:
    """Plays a secret block on a copy of the game, which the table does not see.

    The rules ask in an order of their own, and the keyboard goes round in seat order. So a seat may
    answer early, if its question will be the same whatever those before it answer. `answers` gains
    every answer as it is given, and a stretch that is made with them goes on from the same place.
    """

    def __init__(self, opening: State, bots: Mapping[int, Bot], answers: list[Answer]) -> None:
        self._state, self._bots, self._answers = opening.copy(), bots, answers
        self._early = tuple(answers)
        """The answers that the rules have not asked for yet."""
        self._lines_before = len(opening.transcript())
        self._public_lines = len(opening.log(0))
        self.keys: list[str] = []
        """The choices so far, in the order of the rules."""
        self.is_over = False
        self._advance()

    def question_for(self, seat: int, early: bool) -> State | None:
        """A state in which the seat must choose, or None if nothing can be asked of it yet."""
        if self.is_over:
            return None
        if self._state.chooser == seat:
            return self._state
        return self._certain_question(seat) if early else None

    def answer(self, seat: int, key: str) -> None:
        self._record(seat, key)
        self._advance()

    def log(self, seat: int, language: str) -> list[str]:
        """What the seat has been told, without the public news that ends the stretch."""
        lines = self._state.transcript(language)
        private = takewhile(lambda line: line[0] is not None, lines[self._lines_before :])
        heard = [*lines[: self._lines_before], *private]
        return [line for audience, line in heard if audience is None or seat in audience]

    def _record(self, seat: int, key: str) -> None:
        self._answers.append((seat, key))
        self._early += ((seat, key),)

    def _advance(self) -> None:
        """Runs on until a person who has not answered must choose."""
        while not self.is_over and (seat := self._state.chooser):
            key, self._early = _take(self._early, seat)
            if key is None and seat not in self._bots:
                return
            if key is None:
                self._record(seat, self._state.keys()[self._bots[seat].choose(self._state)])
                continue
            if not self._state.allows(key):
                raise TableError(
                    Message(
                        "the saved game holds a secret choice that p{seat} cannot make", seat=seat
                    )
                )
            check_not_endless(len(self.keys))
            self.keys.append(key)
            self.is_over = not self._goes_on(self._state, key)

    def _goes_on(self, state: State, key: str) -> bool:
        """Makes the choice, and says whether the same block still runs."""
        try:
            state.apply(key)
        except RuleFault:
            return False  # The game itself meets the fault when it is given these choices.
        return state.in_secret and not state.log(0, start=self._public_lines)

    def _certain_question(self, seat: int) -> State | None:
        """The seat's next question, if no answer still to come can change anything that it sees."""
        futures, found, seen = [(self._state, self._early)], None, None
        told = len(self._state.log(seat))
        for _ in range(_MAX_FUTURES):
            state, early = futures.pop()
            key, early = _take(early, state.chooser or 0)
            if key is None and state.chooser == seat:
                screen = state.view(seat), state.log(seat, start=told)
                if found and screen != seen:
                    return None
                found, seen = state, screen
            else:
                for each in state.keys() if key is None else [key]:
                    future = state.copy()
                    if not future.allows(each) or not self._goes_on(future, each):
                        return None
                    futures.append((future, early))
            if not futures:
                return found
        return None


def _take(answers: Sequence[Answer], seat: int) -> tuple[str | None, tuple[Answer, ...]]:
    """The seat's first answer, if it has one, and all the other answers."""
    for place, (who, key) in enumerate(answers):
        if who == seat:
            return key, (*answers[:place], *answers[place + 1 :])
    return None, tuple(answers)
