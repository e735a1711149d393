"""Playing a game: making a choice, and making other states from this one."""

from toolchain.engine.errors import MALFORMED, malformed, reads_table
from toolchain.engine.history import resampler_of
from toolchain.engine.link.extras import Extra
from toolchain.engine.run.machine import HALTED, run
from toolchain.engine.run.memory import (
    HISTORY,
    LOG,
    PENDING,
    SECRET_DEPTH,
    STACK,
    TRACE,
    Memory,
)
from toolchain.engine.run.progress import outermost_action
from toolchain.engine.state.arguments import whole_number
from toolchain.engine.state.readings import Readings


class State(Readings):
    """Players are seats, counted from 1. Get a state from `Rules.start`."""

    __slots__ = ()

    def apply(self, choice: int | str, player: int | None = None) -> None:
        """Makes a choice, by index or key, and runs to the next. `player` must be the chooser."""
        memory = self._memory
        try:  # Not `reads_table`, whose call would slow a simulation.
            try:
                _, question, options = memory[PENDING]
                if type(choice) is int and choice >= 0 and player is None:
                    option = options[choice]
                else:
                    option = self._option(choice, player)
            except (TypeError, IndexError):
                self._option(choice, player)  # It says why the choice is refused.
                raise
            memory[PENDING] = None
            memory[HISTORY] = [choice, memory[HISTORY], None]
            run(memory, question, option)
        except MALFORMED as error:
            raise malformed(error) from error

    def preview(self, choice: int | str) -> "State":
        """A copy after the choice, to be scored. It ends, with no ending, when the action does."""
        other = self.copy()
        try:
            other._apply_until_action_ends(choice)
        except MALFORMED as error:
            raise malformed(error) from error
        return other

    def _apply_until_action_ends(self, choice: int | str) -> None:
        option, memory = self._option(choice, None), self._memory
        memory[HISTORY] = [(choice,), memory[HISTORY], None]
        question, memory[PENDING] = memory[PENDING][1], None
        if not memory[SECRET_DEPTH]:
            if depth := outermost_action(memory):
                memory[STACK][depth - 1][-1] = HALTED
            elif question.step == "offer" and option is not None:
                memory[STACK][-1][-1] = HALTED
        run(memory, question, option)

    def _repeat(self, memory: Memory, choice: object) -> None:
        """Makes a choice of the history again, in another memory. A preview's is in a tuple."""
        match choice:
            case int() | str():
                State(self._program, memory).apply(choice)
            case (int() | str() as previewed,):
                State(self._program, memory)._apply_until_action_ends(previewed)

    def copy(self) -> "State":
        """An independent state. It keeps the log, and is not traced."""
        memory = self._memory.copy()
        memory[STACK] = [*map(list.copy, memory[STACK])]
        memory[TRACE] = None
        return State(self._program, memory)

    @reads_table
    def resample(self, player: int, seed: int, log: bool = False) -> "State":
        """A state that the player cannot tell from this one, with its secrets made up afresh.

        With `log`, it keeps a log of what happens from now on.
        """
        seat, seed = self._seat(player), whole_number(seed, "seed")
        memory = resampler_of(self._program, self._memory, seat, self._repeat).resample(seed)
        if log:
            self._program.extras.provide(Extra.LOG)
        memory[LOG] = () if log else None
        return State(self._program, memory)
