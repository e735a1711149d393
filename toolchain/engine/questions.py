"""The three ways in which the rules ask a player: for a value, a branch, or an action."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from toolchain.engine.chance import below
from toolchain.engine.expressions import Expressions
from toolchain.engine.memory import (
    PENDING,
    STACK,
    TOGETHER_DEPTH,
    TRACE,
    Frame,
    Memory,
    Operation,
    Table,
)
from toolchain.engine.naming import Naming


class Question(ABC):
    step: str

    def __init__(self, naming: Naming, expressions: Expressions, prompt: Table) -> None:
        self._naming = naming
        self._expressions = expressions
        self._prompt = prompt
        self.operation: Operation
        """The operation that asks it, so that it can be asked again."""

    def ask(self, memory: Memory, frame: Frame, player: int, options: Sequence[Any]) -> Any:
        """Returns as an operation does."""
        if not player:
            self.take(memory, frame, options[below(memory, len(options))])
        elif len(options) == 1 and not memory[TOGETHER_DEPTH]:
            self.take(memory, frame, options[0])
        else:
            memory[PENDING] = (player, self, options)
            return False
        return None

    def prompt(self, memory: Memory, language: str) -> str:
        return self._worded(self._prompt, memory, memory[STACK][-1], language)

    def _worded(self, message: Table, memory: Memory, frame: Frame, language: str) -> str:
        values = self._expressions.message_values(message)(memory, frame[:])
        return self._naming.message(message, values, language)

    def cards_in(self, options: Sequence[Any]) -> list[int]:
        """The cards that the options show to the chooser."""
        return []

    @abstractmethod
    def take(self, memory: Memory, frame: Frame, option: Any) -> None: ...

    @abstractmethod
    def key(self, option: Any) -> str: ...

    @abstractmethod
    def label(self, memory: Memory, option: Any, language: str) -> str: ...


class ValueQuestion(Question):
    """Its options are values, and None for "skip"."""

    step = "choose"
    slot: int
    type_name: str
    chosen: Operation
    skipped: Operation

    def take(self, memory: Memory, frame: Frame, option: Any) -> None:
        frame[self.slot] = option or 0
        frame[-1] = self.skipped if option is None else self.chosen

    def key(self, option: Any) -> str:
        return "skip" if option is None else key_text(self._naming, self.type_name, option)

    def label(self, memory: Memory, option: Any, language: str) -> str:
        if option is None:
            return self._naming.word("skip", language)
        return self._naming.name(self.type_name, option, language)

    def cards_in(self, options: Sequence[Any]) -> list[int]:
        return [card for card in options if card] if self.type_name == "card" else []


class BranchQuestion(Question):
    """Its options are (description, first operation)."""

    step = "either"

    def take(self, memory: Memory, frame: Frame, option: Any) -> None:
        frame[-1] = option[1]

    def key(self, option: Any) -> str:
        return str(option[0]["key"])

    def label(self, memory: Memory, option: Any, language: str) -> str:
        return self._worded(option[0]["label"], memory, memory[STACK][-1], language)


class ActionQuestion(Question):
    """Its options are the frames that would run each action."""

    step = "offer"
    following: Operation

    def take(self, memory: Memory, frame: Frame, option: Any) -> None:
        frame[-1] = self.following
        memory[STACK].append(option[:])
        if memory[TRACE] is not None:
            memory[TRACE].append(("fired", option[-2].name, option[0]))

    def key(self, option: Any) -> str:
        spec = option[-2].rule.spec
        values = [
            key_text(self._naming, each["type"], option[each["slot"]]) for each in spec["with"]
        ]
        return " ".join([spec["key"], *values])

    def label(self, memory: Memory, option: Any, language: str) -> str:
        return self._worded(option[-2].rule.spec["label"], memory, option, language)

    def cards_in(self, options: Sequence[Any]) -> list[int]:
        return [option[slot] for option in options for slot in option[-2].spec["cards"]]


def key_text(naming: Naming, type_name: str, value: int) -> str:
    return str(naming.key(type_name, value)).lower()


Likeness = Callable[[Memory, int], Any]
"""Equal for two cards that are the same choice: alike, and in the same zone."""


def distinct_cards(memory: Memory, cards: Sequence[int], likeness: Likeness) -> Sequence[int]:
    if len(cards) < 2:
        return cards
    # Sorted, so that choosing from a deck does not show its order.
    return tuple({likeness(memory, card): card for card in sorted(cards)}.values())
