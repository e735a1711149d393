"""Choosing several as one question: every item on offer, and an answer that names a whole set."""

from collections.abc import Iterable
from dataclasses import replace

from toolchain.engine.choice.labels import keys_of, labels_of
from toolchain.engine.choice.options import Option, options_of
from toolchain.engine.choice.questions import matches
from toolchain.engine.choice.several import SeveralQuestion
from toolchain.engine.errors import IllegalChoice
from toolchain.engine.link.program import Program
from toolchain.engine.run.memory import PENDING, STACK, WORK, Memory
from toolchain.messages import Message


def several_key(keys: Iterable[str]) -> str:
    """The key of the answer that chooses all these items, such as `[fox, fox, owl]`."""
    return f"[{', '.join(keys)}]"


def is_several_key(key: object) -> bool:
    return isinstance(key, str) and key.startswith("[") and key.endswith("]")


class WholeQuestion:
    """The pending question as it stood before any item was chosen. Alike copies share a key."""

    def __init__(self, program: Program, memory: Memory, question: SeveralQuestion) -> None:
        self._program, self._question, self._chooser = program, question, memory[PENDING][0]
        self._memory, self._frame = memory.copy(), memory[STACK][-1].copy()
        self._memory[STACK], self._memory[WORK] = [*memory[STACK][:-1], self._frame], [0, 0]
        question.forget_progress(self._frame)
        items, self.least, self.most = question.sets.range(self._memory, self._frame)
        self.optional = question.sets.optional and None in memory[PENDING][2]
        groups = question.sets.groups(self._memory, self._frame, self._chooser, items)
        self._firsts = [group[0] for group in groups]
        pairs = [(item, number) for number, group in enumerate(groups) for item in group]
        pairs.sort(key=lambda pair: self._rank(pair[0]))
        self._items, self._groups = [item for item, _ in pairs], [number for _, number in pairs]
        self.keys = self._for_each_item(keys_of(self._offering(self._firsts)))

    def _rank(self, item: int) -> int:
        """Cards are listed as their zone shows them, if the chooser sees that they are in it."""
        program, memory = self._program, self._memory
        for card in program.naming.cards_among(self._question.type_name, item):
            place = program.layout.places.get(memory[program.layout.locations + card])
            order = place[0].spec.get("order") if place else None
            if order and program.visibility.sees_card(memory, self._chooser, card):
                return order[card]
        return 0

    def _offering(self, items: list[int]) -> Memory:
        self._memory[PENDING] = (self._chooser, self._question, items)
        return self._memory

    def _for_each_item(self, by_group: list[str]) -> list[str]:
        return [by_group[number] for number in self._groups]

    def labels(self, language: str) -> list[str]:
        return self._for_each_item(labels_of(self._program, self._offering(self._firsts), language))

    def options(self) -> list[Option]:
        options = options_of(self._program, self._offering(self._items))
        return [replace(each, key=key) for each, key in zip(options, self.keys, strict=True)]

    def answer(self, key: str) -> tuple[int, ...]:
        """The items that a key names. Raises `IllegalChoice` unless they are a legal set."""
        items = tuple(self._items[place] for place in self.places(key))
        sets = self._question.sets
        if not self.least <= len(items) <= self.most:
            reason = Message("choose {least} to {most}", least=self.least, most=self.most)
            if self.least == self.most:
                reason = Message("choose exactly {count}", count=self.least)
            raise self._refusal(key, reason)
        if not sets.passes(sets.where, self._memory, self._frame, items):
            raise self._refusal(key, Message("these do not go together"))
        return items

    def places(self, key: str) -> list[int]:
        """The index in `keys` of each item that a key names. A card's variant may be left out."""
        words = [word.strip() for word in key[1:-1].split(",") if word.strip()]
        free, found = dict(enumerate(self.keys)), dict[int, int]()
        for fits in (str.__eq__, matches):
            for number, word in enumerate(words):
                fitting = (place for place, known in free.items() if fits(known, word))
                if number not in found and (place := next(fitting, None)) is not None:
                    found[number] = place
                    del free[place]
        for number, word in enumerate(words):
            if number not in found:
                raise self._refusal(key, Message('"{word}" is not left to choose', word=word))
        return [found[number] for number in range(len(words))]

    def _refusal(self, key: str, reason: str) -> IllegalChoice:
        return IllegalChoice(
            Message(
                '"{choice}" is refused: {reason}. The choices are: {choices}',
                choice=key,
                reason=reason,
                choices=", ".join(self.keys),
            )
        )
