"""The three ways in which the rules ask a player: for a value, a branch, or an action."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from toolchain.engine.choice.naming import Naming
from toolchain.engine.errors import RuleFault
from toolchain.engine.link.expressions import Expressions
from toolchain.engine.run.chance import below
from toolchain.engine.run.code import Procedure
from toolchain.engine.run.machine import WAIT, Signal
from toolchain.engine.run.memory import (
    ASK_FORCED,
    PENDING,
    PLAYERS,
    ROLLS,
    STACK,
    TOGETHER_DEPTH,
    TRACE,
    Frame,
    Memory,
)
from toolchain.engine.schema import MessageSpec
from toolchain.messages import Message
from toolchain.records import record

_Option = TypeVar("_Option")


class Branch(NamedTuple):
    key: str
    label: MessageSpec
    at: int
    """Its first instruction."""


@record
class Question(ABC, Generic[_Option]):
    """In every kind of question, the option None is "skip"."""

    step: ClassVar[str]
    naming: Naming
    expressions: Expressions
    message: MessageSpec
    options: Callable[[Memory, Frame, int], Sequence[_Option | None]]
    """Lists the legal options of a chooser."""
    skipped: int
    """The instruction that follows if there is no option, or if the chooser skips."""

    def ask(
        self, memory: Memory, frame: Frame, player: int, options: Sequence[_Option | None]
    ) -> Signal:
        """Waits for the player, or makes a choice that needs none."""
        if memory[ASK_FORCED] and player in memory[PLAYERS]:
            memory[PENDING] = (player, self, options or (None,))
            return WAIT
        if not options:
            return self.take(memory, frame, None)
        if not player:
            return self.take(memory, frame, options[below(memory, len(options))])
        if len(options) == 1 and not memory[TOGETHER_DEPTH]:
            return self.take(memory, frame, options[0])
        if player not in memory[PLAYERS]:
            raise RuleFault(
                Message("the rules ask seat {seat}, which is not in this game", seat=player)
            )
        memory[PENDING] = (player, self, options)
        return WAIT

    def prompt(self, memory: Memory, language: str) -> str:
        return self._worded(self.message, memory, memory[STACK][-1], language)

    def key(self, option: _Option | None) -> str:
        return "skip" if option is None else self._key(option)

    def usual(self, options: Sequence[_Option | None]) -> int:
        """The index of the option called `pass`, or else of the first."""
        return 0

    def forget_progress(self, frame: Frame) -> None:
        """Takes back the part of an answer that the chooser has given so far."""

    def label(self, memory: Memory, option: _Option | None, language: str) -> str:
        if option is None:
            return self.naming.word("skip", language)
        return self._label(memory, option, language)

    def cards_shown(self, memory: Memory, options: Sequence[_Option | None]) -> list[int]:
        """The cards that the prompt and the options name."""
        cards = self._cards_named(self.message, memory, memory[STACK][-1])
        for option in options:
            if option is not None:
                cards += self.cards_in(memory, option)
        return cards

    def _worded(self, message: MessageSpec, memory: Memory, frame: Frame, language: str) -> str:
        values = self.expressions.message_values(message, memory, frame)
        return self.naming.message(message, values, language)

    def _cards_named(self, message: MessageSpec, memory: Memory, frame: Frame) -> list[int]:
        cards: list[int] = []
        if arguments := message["args"]:
            values = self.expressions.message_values(message, memory, frame)
            for (_, type_name, _), value in zip(arguments, values, strict=True):
                cards += self.naming.cards_among(str(type_name), value)
        return cards

    @abstractmethod
    def take(self, memory: Memory, frame: Frame, option: _Option | None) -> Signal:
        """Acts on an answer. Unless that changes it, the frame resumes after the question."""

    @abstractmethod
    def _key(self, option: _Option) -> str: ...

    @abstractmethod
    def _label(self, memory: Memory, option: _Option, language: str) -> str: ...

    @abstractmethod
    def cards_in(self, memory: Memory, option: _Option) -> list[int]: ...


@record
class ValueQuestion(Question[int]):
    """Its options are values."""

    step = "choose"
    slot: int
    type_name: str

    def take(self, memory: Memory, frame: Frame, option: int | None) -> None:
        if option is None:
            frame[self.slot], frame[-1] = 0, self.skipped
        else:
            frame[self.slot] = option

    def _key(self, option: int) -> str:
        return self.naming.key_text(self.type_name, option)

    def _label(self, memory: Memory, option: int, language: str) -> str:
        return self.naming.name(self.type_name, option, language)

    def cards_in(self, memory: Memory, option: int) -> list[int]:
        return self.naming.cards_among(self.type_name, option)


@record
class BranchQuestion(Question[Branch]):
    """Its options are the branches of an `either` or a `may`."""

    step = "either"

    def take(self, memory: Memory, frame: Frame, option: Branch | None) -> None:
        frame[-1] = self.skipped if option is None else option.at

    def usual(self, options: Sequence[Branch | None]) -> int:
        for option in options:
            if option and option.key == "pass":
                return options.index(option)
        return 0

    def _key(self, option: Branch) -> str:
        return str(option.key)

    def _label(self, memory: Memory, option: Branch, language: str) -> str:
        return self._worded(option.label, memory, memory[STACK][-1], language)

    def cards_in(self, memory: Memory, option: Branch) -> list[int]:
        return self._cards_named(option.label, memory, memory[STACK][-1])


@record
class ActionQuestion(Question[Frame]):
    """Its options are the frames that would run each action."""

    step = "offer"
    hook: int
    menu: str

    def take(self, memory: Memory, frame: Frame, option: Frame | None) -> Signal:
        if option is None:
            return None
        action: Procedure = option[-2]
        if memory[TRACE] is not None:
            memory[TRACE].append(("used", action.name, option[0]))
        return action.begin(memory, option)

    def usual(self, options: Sequence[Frame | None]) -> int:
        for place, option in enumerate(options):
            if option and option[-2].key == "pass":
                return place
        return 0

    def _key(self, option: Frame) -> str:
        spec = option[-2].rule.spec
        key: str = spec["key"]
        for each in spec["with"]:
            key += " " + self.naming.key_text(each["type"], option[each["slot"]])
        return key

    def _label(self, memory: Memory, option: Frame, language: str) -> str:
        return self._worded(option[-2].rule.spec["label"], memory, option, language)

    def cards_in(self, memory: Memory, option: Frame) -> list[int]:
        cards = []
        for slot in option[-2].spec["cards"]:
            if isinstance(card := option[slot], int) and card <= self.naming.cards:
                cards.append(card)
        return cards


def rigged(
    naming: Naming, type_name: str, memory: Memory, options: Sequence[int], drawn: int
) -> int:
    """The option that a scenario's next roll names, or else the one that was drawn."""
    for option in options:
        if matches(naming.key_text(type_name, option), memory[ROLLS][0]):
            memory[ROLLS] = memory[ROLLS][1:]
            return option
    return drawn


def matches(key: str, wanted: str) -> bool:
    """Whether `wanted` is the key, but for cards' variants that it leaves out."""
    words, wanted_words = key.split(), wanted.split()
    return len(words) == len(wanted_words) and all(
        f"{word}.".startswith(f"{start}.") for word, start in zip(words, wanted_words, strict=True)
    )
