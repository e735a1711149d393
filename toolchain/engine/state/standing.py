"""Where a game stands: who is asked, what is under way, and how it ended."""

from toolchain.engine.errors import MALFORMED, SetupError, malformed, reads_table
from toolchain.engine.link.program import Program
from toolchain.engine.run.memory import (
    ASK_FORCED,
    OUTCOME,
    PENDING,
    PLAYERS,
    SECRET_DEPTH,
    STACK,
    TOGETHER_DEPTH,
    Memory,
)
from toolchain.engine.run.progress import Together, outermost_action, together_of
from toolchain.engine.schema import DECOY, PAYOFF
from toolchain.engine.state.arguments import check_seat
from toolchain.messages import Message
from toolchain.records import record


@record
class Outcome:
    ending: str
    """Empty if the flow ran out without an `end` step."""
    winners: tuple[int, ...]
    timeout: bool
    payoffs: tuple[int, ...] = ()
    """A number for each seat, if the game has a `payoff`."""


_NO_ENDING = Outcome("", (), False)
"""Made once, as every preview has it."""


class Standing:
    """The part of `State` that says where the game stands."""

    __slots__ = ("_memory", "_program")

    def __init__(self, program: Program, memory: Memory) -> None:
        self._program = program
        self._memory = memory

    @property
    def players(self) -> int:
        return len(self._memory[PLAYERS])

    @property
    def chooser(self) -> int | None:
        """Who must choose, or None once the game is over. This can be a secret."""
        pending = self._memory[PENDING]
        return pending[0] if pending else None

    @property
    def choice_count(self) -> int:
        pending = self._memory[PENDING]
        return len(pending[2]) if pending else 0

    @property
    def asking(self) -> str | None:
        """The step that asks: `choose`, `either` or `offer`."""
        pending = self._memory[PENDING]
        return pending[1].step if pending else None

    @property
    def in_secret(self) -> bool:
        """Inside `secretly`, where even who is asked is a secret."""
        return bool(self._memory[SECRET_DEPTH])

    @property
    def in_action(self) -> bool:
        """An action that was taken in the open is under way."""
        return not self._memory[SECRET_DEPTH] and outermost_action(self._memory) > 0

    @property
    def at_rest(self) -> bool:
        """A menu is on offer in the open, and no action is under way."""
        memory = self._memory
        if not (pending := memory[PENDING]) or pending[1].step != "offer":
            return False
        return not memory[SECRET_DEPTH] and not outermost_action(memory)

    @property
    def menu(self) -> str | None:
        """The id of the menu that is on offer."""
        return self._memory[PENDING][1].menu if self.asking == "offer" else None

    @property
    def is_forced(self) -> bool:
        """The game would not have stopped here without `ask_forced`."""
        memory = self._memory
        if not memory[ASK_FORCED] or self.choice_count != 1:
            return False
        return not memory[TOGETHER_DEPTH] or memory[PENDING][2][0] is None

    @property
    def is_decoy(self) -> bool:
        """The chooser can only say "no", and is asked so that the others cannot tell."""
        if not (pending := self._memory[PENDING]) or len(pending[2]) != 1:
            return False
        name: str = self._memory[STACK][-1][-2].name
        return name.endswith(DECOY)

    @property
    @reads_table
    def together(self) -> Together | None:
        return together_of(self._memory)

    @property
    @reads_table
    def from_hidden_rule(self) -> bool:
        """A rule is running that an onlooker does not know to be in force."""
        return self._program.visibility.runs_hidden_rule(self._memory)

    @property
    def outcome(self) -> Outcome | None:
        if (outcome := self._memory[OUTCOME]) is None:
            return None
        if not outcome[0] and PAYOFF not in self._program.table["terms"]:
            return _NO_ENDING
        return self._outcome(*outcome)

    @reads_table
    def _outcome(self, ending: str, winners: tuple[int, ...]) -> Outcome:
        timeout = ending and self._program.table["endings"][ending]["timeout"]
        seats = self._memory[PLAYERS] if PAYOFF in self._program.table["terms"] else ()
        payoffs = tuple(self._number(PAYOFF, seat) for seat in seats)
        return Outcome(ending, winners, bool(timeout), payoffs)

    def _number(self, term: str, player: int) -> int:
        try:  # Not `reads_table`, whose call would slow a bot's search.
            value = self._program.evaluate(term, self._memory, player)
        except MALFORMED as error:
            raise malformed(error) from error
        return int(value) if isinstance(value, int) else 0

    def _seat(self, player: int) -> int:
        return check_seat(player, self.players, 0)

    def _language(self, language: str | None) -> str:
        languages: list[str] = self._program.table["languages"]
        if language is not None and language not in languages:
            known = Message.joined(languages, Message(" or "))
            raise SetupError(
                Message(
                    'the game has no "{language}" text; use {known}', language=language, known=known
                )
            )
        return language or languages[0]
