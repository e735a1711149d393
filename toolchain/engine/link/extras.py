"""The parts of the generated code that only some games need."""

from enum import Enum, auto
from threading import Lock

from toolchain.engine.link.syntax import Generated, forget_code


class Extra(Enum):
    LOG = auto()
    TRACE = auto()
    WATCHING = auto()
    """Seats notice what happens to cards, while a game is replayed for a resample."""
    RIGGING = auto()
    """A scenario names the rolls, or switches a rule off."""


class Extras:
    """An extra is left out of the code until a game needs it. From then on, all games test for it.

    Extras change no instruction at which a frame can resume, so games under way go on as before.
    """

    def __init__(self) -> None:
        self._provided: tuple[Extra, ...] = ()
        self._compiled_in: tuple[Extra, ...] = ()
        self._functions: list[Generated] = []
        self._lock = Lock()

    def __contains__(self, extra: Extra) -> bool:
        return extra in self._compiled_in

    def noted(self, made: Generated) -> Generated:
        """Notes a function whose code depends on the extras."""
        self._functions.append(made)
        return made

    def provide(self, extra: Extra) -> None:
        if extra not in self._provided:
            with self._lock:
                self._compiled_in += (extra,)
                for made in self._functions:
                    forget_code(made)
                self._provided += (extra,)
