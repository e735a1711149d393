"""The three ways in which the rules ask a player: for a value, a branch, or an action."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from toolchain.engine.choice.naming import Naming
from toolchain.engine.errors import RuleFault
from toolchain.engine.link.expressions import Expressions
from toolchain.engine.run.chance import below
from toolchain.engine.run.memory import (
    PENDING,
    PLAYERS,
    STACK,
    TOGETHER_DEPTH,
    TRACE,
    Frame,
    Memory,
    Operation,
    Table,
)

FindOptions = Callable[[Memory, Frame, int], Sequence[Any]]
"""The legal options of a chooser. In every kind of question, the option None is "skip"."""


@dataclass(frozen=True)
class Question(ABC):
    step: ClassVar[str]
    naming: Naming
    expressions: Expressions
    message: Table
    options: FindOptions
    skipped: Operation

    def ask(self, memory: Memory, frame: Frame, player: int, options: Sequence[Any]) -> Any:
        """Returns as an operation does."""
        if not player:
            self.take(memory, frame, options[below(memory, len(options))])
        elif len(options) == 1 and not memory[TOGETHER_DEPTH]:
            self.take(memory, frame, options[0])
        elif player not in memory[PLAYERS]:
            raise RuleFault(f"the rules ask seat {player}, which is not in this game")
        else:
            memory[PENDING] = (player, self, options)
            return False
        return None

    def prompt(self, memory: Memory, language: str) -> str:
        return self._worded(self.message, memory, memory[STACK][-1], language)

    def key(self, option: Any) -> str:
        return "skip" if option is None else self._key(option)

    def usual(self, options: Sequence[Any]) -> int:
        """The index of the option called `pass`, or else of the first."""
        return 0

    def label(self, memory: Memory, option: Any, language: str) -> str:
        if option is None:
            return self.naming.word("skip", language)
        return self._label(memory, option, language)

    def cards_shown(self, memory: Memory, options: Sequence[Any]) -> Iterator[int]:
        """The cards that the prompt and the options name."""
        yield from self._cards_named(self.message, memory, memory[STACK][-1])
        for option in options:
            if option is not None:
                yield from self.cards_in(memory, option)

    def _worded(self, message: Table, memory: Memory, frame: Frame, language: str) -> str:
        values = self.expressions.message_values(message)(memory, frame[:])
        return self.naming.message(message, values, language)

    def _cards_named(self, message: Table, memory: Memory, frame: Frame) -> Iterator[int]:
        values = self.expressions.message_values(message)(memory, frame[:])
        for (_, type_name, _), value in zip(message["args"], values, strict=True):
            if type_name == "card list":
                yield from value
            elif type_name == "card" and value > 0:
                yield value

    @abstractmethod
    def take(self, memory: Memory, frame: Frame, option: Any) -> None: ...

    @abstractmethod
    def _key(self, option: Any) -> str: ...

    @abstractmethod
    def _label(self, memory: Memory, option: Any, language: str) -> str: ...

    @abstractmethod
    def cards_in(self, memory: Memory, option: Any) -> Iterator[int]: ...


@dataclass(frozen=True)
class ValueQuestion(Question):
    """Its options are values."""

    step = "choose"
    chosen: Operation
    slot: int
    type_name: str

    def take(self, memory: Memory, frame: Frame, option: Any) -> None:
        frame[self.slot] = option or 0
        frame[-1] = self.skipped if option is None else self.chosen

    def _key(self, option: Any) -> str:
        return key_text(self.naming, self.type_name, option)

    def _label(self, memory: Memory, option: Any, language: str) -> str:
        return self.naming.name(self.type_name, option, language)

    def cards_in(self, memory: Memory, option: Any) -> Iterator[int]:
        if self.type_name == "card":
            yield option


@dataclass(frozen=True)
class BranchQuestion(Question):
    """Its options are (description, first operation)."""

    step = "either"

    def take(self, memory: Memory, frame: Frame, option: Any) -> None:
        frame[-1] = self.skipped if option is None else option[1]

    def usual(self, options: Sequence[Any]) -> int:
        return _place_of_pass([option and option[0]["key"] for option in options])

    def _key(self, option: Any) -> str:
        return str(option[0]["key"])

    def _label(self, memory: Memory, option: Any, language: str) -> str:
        return self._worded(option[0]["label"], memory, memory[STACK][-1], language)

    def cards_in(self, memory: Memory, option: Any) -> Iterator[int]:
        return self._cards_named(option[0]["label"], memory, memory[STACK][-1])


@dataclass(frozen=True)
class ActionQuestion(Question):
    """Its options are the frames that would run each action."""

    step = "offer"
    hook: int

    def take(self, memory: Memory, frame: Frame, option: Any) -> None:
        frame[-1] = self.skipped
        if option is not None:
            memory[STACK].append(option[:])
            if memory[TRACE] is not None:
                memory[TRACE].append(("used", option[-2].name, option[0]))

    def usual(self, options: Sequence[Any]) -> int:
        return _place_of_pass([option and option[-2].rule.spec["key"] for option in options])

    def _key(self, option: Any) -> str:
        spec = option[-2].rule.spec
        values = [
            key_text(self.naming, each["type"], option[each["slot"]]) for each in spec["with"]
        ]
        return " ".join([spec["key"], *values])

    def _label(self, memory: Memory, option: Any, language: str) -> str:
        return self._worded(option[-2].rule.spec["label"], memory, option, language)

    def cards_in(self, memory: Memory, option: Any) -> Iterator[int]:
        held = (option[slot] for slot in option[-2].spec["cards"])
        return (card for card in held if isinstance(card, int))


def _place_of_pass(keys: list[str | None]) -> int:
    return keys.index("pass") if "pass" in keys else 0


def key_text(naming: Naming, type_name: str, value: int) -> str:
    return str(naming.key(type_name, value)).lower()


def matches(key: str, wanted: str) -> bool:
    """Whether `wanted` is the key, but for cards' variants that it leaves out."""
    words, wanted_words = key.split(), wanted.split()
    return len(words) == len(wanted_words) and all(
        f"{word}.".startswith(f"{start}.") for word, start in zip(words, wanted_words, strict=True)
    )
