"""What can be read from a game: views, the log, events and terms."""

from toolchain.engine.choice.naming import Shown
from toolchain.engine.errors import SetupError, reads_table
from toolchain.engine.events import Event, decode
from toolchain.engine.run.log import read_log
from toolchain.engine.run.memory import (
    PLAYERS,
    TRACE,
)
from toolchain.engine.schema import MessageSpec
from toolchain.engine.secrecy.view import (
    Attributes,
    ChoiceView,
    View,
    ZoneView,
    own_part_of,
    view_of,
)
from toolchain.engine.state.arguments import check_seat, term_arguments, whole_number
from toolchain.engine.state.choices import Choices
from toolchain.engine.state.invariants import broken_invariants
from toolchain.messages import Message


class Readings(Choices):
    """The part of `State` that reports on the game without changing it."""

    __slots__ = ()

    @reads_table
    def view(self, player: int, language: str | None = None) -> View:
        """What a player may know now. Player 0 is an onlooker."""
        view = view_of(self._program, self._memory, self._seat(player))
        language = self._language(language)
        if player == self.chooser:
            choices = {choice.key: choice.label for choice in self.choices(language)}
            view["choice"] = asked = ChoiceView(prompt=self.prompt(language), choices=choices)
            if several := self.several(language):
                asked["several"] = {
                    "least": several.least,
                    "most": several.most,
                    "optional": several.optional,
                    "items": [{"key": each.key, "label": each.label} for each in several.items],
                }
        return view

    @reads_table
    def own_part(self, player: int) -> tuple[Attributes, dict[str, ZoneView]]:
        """The player's own attributes and zones, as in their view but quicker."""
        return own_part_of(self._program, self._memory, check_seat(player, self.players, 1))

    @reads_table
    def log(self, player: int | None, language: str | None = None, start: int = 0) -> list[str]:
        """The lines that a player has been told, from the `start`-th on. None hears everything."""
        word, language = self._program.naming.message, self._language(language)
        seat = None if player is None else self._seat(player)
        heard = read_log(self._memory, whole_number(start, "start"), seat)
        return [word(message, values, language) for message, values, _ in heard]

    @reads_table
    def transcript(
        self, language: str | None = None, start: int = 0
    ) -> list[tuple[tuple[int, ...] | None, str]]:
        """Every log line, after the seats that heard it. None stands for all."""
        audiences = [
            audience for _, _, audience in read_log(self._memory, whole_number(start, "start"))
        ]
        return list(zip(audiences, self.log(None, language, start), strict=True))

    def log_messages(self, start: int = 0) -> list[MessageSpec]:
        """For each line of the transcript, the very message of the table that it was told with."""
        return [message for message, _, _ in read_log(self._memory, whole_number(start, "start"))]

    @reads_table
    def take_events(self) -> list[Event]:
        """What has happened in a traced game since the last call."""
        records = self._memory[TRACE] or []
        events = [decode(self._program, record) for record in records]
        records.clear()
        return events

    @reads_table
    def evaluate(self, term: str, *arguments: object) -> Shown:
        """A term of the game as plain data, with no regard for secrets.

        Its arguments are plain data too: a seat, a number, an id, None, or a list of those.
        """
        if not isinstance(term, str) or term not in self._program.table["terms"]:
            raise SetupError(Message('the game has no term "{term}"', term=term))
        values = term_arguments(self._program, self._memory, term, arguments)
        value = self._program.evaluate(term, self._memory, *values)
        return self._program.naming.key(self._program.table["terms"][term]["type"], value)

    def score(self, player: int) -> int:
        """How well the player stands by the game's `score`, or 0 if it has none."""
        if type(player) is not int or player not in self._memory[PLAYERS]:
            player = check_seat(player, self.players, 1)
        return self._number("score", player) if "score" in self._program.table["terms"] else 0

    @reads_table
    def broken_invariants(self) -> list[str]:
        """The game's own invariants, and the engine's: each card in one place, within capacity."""
        return broken_invariants(self._program, self._memory)
