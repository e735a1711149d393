"""Decides at which moments of a game the whole table is told how it stands.

The engine stops whenever someone must choose, and that it stops can be a secret: a face-down card
could be used, or a seat is woken at night. Screens stand still through such stops.
"""

from collections.abc import Collection

from toolchain.engine import State
from toolchain.table.play.screens import Screen

Line = tuple[str, bool]
"""A line of the log, and whether it was told in private."""
_SECRETLY = -1


class News:
    def __init__(self, state: State, in_turn: Collection[str]) -> None:
        """`state` is the game itself, which changes. `in_turn` has menus that are never secret."""
        self._state, self._in_turn = state, in_turn
        self._open_block = 0
        self._stretch = 0
        self._worded: dict[str, list[tuple[tuple[int, ...] | None, str]]] = {}
        self.lines = 0
        """The length of the whole log."""
        self.public_lines = 0
        """How many of them everyone had heard at the last announcement."""
        self._unannounced = 0
        self.screen = Screen(state.copy(), 0)
        """The moment that was last announced."""
        self.has_announced = False
        """False if the game has so far stopped only where that is a secret."""
        self.report = (0, 0)
        """The part of the log that came out when the last `secretly` step ended."""

    @property
    def is_gathering(self) -> bool:
        """A `together` step is running, whose seats can all answer at once."""
        together = self._state.together
        return together is not None and together.block != self._open_block

    @property
    def names_chooser(self) -> bool:
        """Whether the table may know who was asked at the announced moment."""
        return not self._stretch

    def follow(self) -> bool:
        """Takes in the game's latest stop, and says whether it is announced."""
        state, fresh = self._state, self._state.transcript(start=self.lines)
        self.lines += len(fresh)
        self._unannounced += sum(audience is None for audience, _ in fresh)
        together = state.together
        if together and state.menu in self._in_turn:
            self._open_block = together.block
        stretch = together.block if together and self.is_gathering else 0
        stretch = _SECRETLY if state.in_secret else stretch
        if state.chooser and not state.in_secret and state.from_hidden_rule:
            return False
        if stretch and stretch == self._stretch and not self._unannounced:
            return False
        if self._stretch == _SECRETLY:
            self.report = (self.screen.lines, self.lines)
        self.public_lines += self._unannounced
        self._stretch, self._unannounced, self.has_announced = stretch, 0, True
        self.screen = Screen(state.copy(), self.lines)
        return True

    def log(self, screen: Screen, seat: int, language: str, start: int = 0) -> list[Line]:
        """What the seat had been told at that moment."""
        worded = self._worded.setdefault(language, [])
        worded += self._state.transcript(language, len(worded))
        early = screen.early.transcript(language, screen.lines) if screen.early else []
        return [
            (line, audience is not None)
            for audience, line in (*worded[start : screen.lines], *early)
            if audience is None or (seat and seat in audience)
        ]

    def reported(self, language: str) -> list[str]:
        start, end = self.report
        return [line for line, _ in self.log(Screen(self._state, end), 0, language, start)]
