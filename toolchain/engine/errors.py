"""What the engine raises."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from toolchain.messages import Message

_P = ParamSpec("_P")
_R = TypeVar("_R")


class EngineError(Exception):
    """The base of every error below."""


class TableError(EngineError):
    """A rules table or a saved game is damaged, or is of a format that this release cannot read."""


class SetupError(EngineError):
    """The game cannot start with these players or options."""


class IllegalChoice(EngineError):
    """The choice was refused, and the state is unchanged."""


class RuleFault(EngineError):
    """The rules ran past a limit, usually in a loop. The state cannot go on."""

    def __init__(self, message: str, chain: tuple[tuple[str, str, int], ...] = ()) -> None:
        super().__init__(message, chain)
        self.message = message
        self.chain = chain
        """The name, file and line of each procedure that was running, outermost first."""

    def __str__(self) -> str:
        links = [f"{name} ({file}:{line})" for name, file, line in self.chain]
        if not links:
            return self.message
        return Message("{fault}: {chain}", fault=self.message, chain=" → ".join(links))


def reads_table(function: Callable[_P, _R]) -> Callable[_P, _R]:
    """The compiler has checked a table's types, so a slip in using one means that it was edited."""

    @wraps(function)
    def guarded(*args: _P.args, **kwargs: _P.kwargs) -> _R:
        try:
            return function(*args, **kwargs)
        except MALFORMED as error:
            raise malformed(error) from error

    return guarded


MALFORMED = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError)


def malformed(error: Exception) -> TableError:
    return TableError(
        Message("the rules table is not well formed; build it again ({error})", error=repr(error))
    )
