"""The choices that are on offer, with their keys and labels."""

from toolchain.engine.choice.labels import keys_of, labels_of
from toolchain.engine.choice.options import Option, options_of
from toolchain.engine.choice.questions import matches
from toolchain.engine.choice.refusal import why_not
from toolchain.engine.choice.several import SeveralQuestion
from toolchain.engine.choice.whole_answer import WholeQuestion, is_several_key
from toolchain.engine.errors import IllegalChoice, reads_table
from toolchain.engine.run.memory import (
    PENDING,
)
from toolchain.engine.state.arguments import check_seat
from toolchain.engine.state.standing import Standing
from toolchain.messages import Message
from toolchain.records import record


@record
class Choice:
    key: str
    """The same in every language, and unique among the current choices."""
    label: str


@record
class Several:
    """A choice of several items, as one question. Answer it with `several_key`."""

    least: int
    most: int
    items: tuple[Choice, ...]
    """One for every copy. Copies that are alike have the same key."""
    optional: bool
    """Whether `skip` is an answer too."""


class Choices(Standing):
    """The part of `State` that describes the pending question."""

    __slots__ = ()

    @reads_table
    def keys(self) -> list[str]:
        return keys_of(self._memory) if self._memory[PENDING] else []

    @reads_table
    def choices(self, language: str | None = None) -> list[Choice]:
        if not self._memory[PENDING]:
            return []
        labels = labels_of(self._program, self._memory, self._language(language))
        return list(map(Choice, self.keys(), labels))

    @reads_table
    def options(self) -> list[Option]:
        """What each choice concerns, in the order of `keys`."""
        return options_of(self._program, self._memory) if self._memory[PENDING] else []

    def _whole_question(self) -> WholeQuestion | None:
        pending = self._memory[PENDING]
        if not pending or not isinstance(pending[1], SeveralQuestion) or self.is_forced:
            return None
        return WholeQuestion(self._program, self._memory, pending[1])

    @reads_table
    def several(self, language: str | None = None) -> Several | None:
        """The whole question, when several items are to be chosen."""
        if (whole := self._whole_question()) is None:
            return None
        items = tuple(map(Choice, whole.keys, whole.labels(self._language(language))))
        return Several(whole.least, whole.most, items, whole.optional)

    @reads_table
    def several_options(self) -> list[Option]:
        """What each of the items of `several` is."""
        return whole.options() if (whole := self._whole_question()) else []

    @reads_table
    def label(self, key: str, language: str | None = None) -> str | None:
        """The label of a choice, which may be of several items. None if it is not legal."""
        if not self.allows(key):
            return None
        if (index := self.find(key)) is not None:
            return self.choices(language)[index].label
        whole, language = self._whole_question(), self._language(language)
        assert whole is not None
        labels, word = whole.labels(language), self._program.naming.word
        named = word("comma", language).join(labels[place] for place in whole.places(key))
        return named or word("nothing", language)

    @reads_table
    def allows(self, key: str) -> bool:
        """Whether `apply` would take this key."""
        if not is_several_key(key):
            return self.find(key) is not None
        try:
            self._option(key, None)
        except IllegalChoice:
            return False
        return True

    @reads_table
    def prompt(self, language: str | None = None) -> str:
        pending = self._memory[PENDING]
        return pending[1].prompt(self._memory, self._language(language)) if pending else ""

    def usual_choice(self) -> int:
        """The index of the menu's or `either`'s option `pass`. Without one it is 0, the first."""
        pending = self._memory[PENDING]
        return pending[1].usual(pending[2]) if pending else 0

    @reads_table
    def card_choices(self) -> list[int]:
        """The indices of the choices that name a card."""
        if not self._memory[PENDING]:
            return []
        _, question, options = self._memory[PENDING]
        return [
            index
            for index, option in enumerate(options)
            if option is not None and any(question.cards_in(self._memory, option))
        ]

    def find(self, key: str) -> int | None:
        """The index of the choice with this key. A card's variant may be left out."""
        keys = self.keys()
        if key in keys:
            return keys.index(key)
        return next((index for index, known in enumerate(keys) if matches(known, key)), None)

    def _option(self, choice: int | str, player: int | None) -> object:
        """The pending question's option that a choice means, if it is legal."""
        memory = self._memory
        if not memory[PENDING]:
            raise IllegalChoice(Message("the game is over"))
        chooser, _, options = memory[PENDING]
        if type(choice) is int and player is None and 0 <= choice < len(options):
            return options[choice]
        if player is not None and check_seat(player, self.players, 1) != chooser:
            raise IllegalChoice(Message("it is not p{seat}'s choice", seat=player))
        if is_several_key(choice) and (whole := self._whole_question()):
            return whole.answer(str(choice))
        index = self.find(choice) if isinstance(choice, str) else choice
        if index is None:
            raise IllegalChoice(why_not(self._program, memory, str(choice), self.keys()))
        if not isinstance(index, int) or not 0 <= index < len(options):
            given, last = repr(index), len(options) - 1
            raise IllegalChoice(
                Message("choice {given} is not among 0 to {last}", given=given, last=last)
            )
        return options[index]
