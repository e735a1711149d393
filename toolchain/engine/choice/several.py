"""Choosing several. The engine takes them one at a time, or all at once from a person."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import filterfalse, groupby

from toolchain.engine.choice.alike_copies import AlikeCopies
from toolchain.engine.choice.questions import Branch, Question
from toolchain.engine.errors import RuleFault
from toolchain.engine.run.memory import STACK, Frame, Memory
from toolchain.messages import Message
from toolchain.records import record

MAX_SETS = 200_000
"""How many sets may be tried against a `where`, to find the items that can still be chosen."""
Items = tuple[int, ...]
Test = Callable[[Memory, Frame], object]


@record
class Sets:
    """The legal sets of one `choose`. The items chosen so far are in the frame's `slot`."""

    slot: int
    read: Callable[[Memory, Frame], tuple[Items, int, int]]
    where: Test | None
    within: Test | None
    """What every part of a legal set passes."""
    strict: bool
    optional: bool
    done: Branch
    copies: AlikeCopies | None
    """None unless the items can be cards."""

    def range(self, memory: Memory, frame: Frame) -> tuple[Items, int, int]:
        """The items, and the fewest and the most of them that make a set."""
        items, least, most = self.read(memory, frame)
        if 0 <= least <= most <= len(items):
            return items, least, most
        most = max(min(most, len(items)), 0)
        return items, max(least, 0) if self.strict else max(min(least, most), 0), most

    def groups(self, memory: Memory, frame: Frame, chooser: int, items: Items) -> list[Items]:
        """The items, with those together that are one and the same choice."""
        if (copies := self.copies) is None:
            return [(item,) * count for item, count in Counter(items).items()]
        if not copies.has_twins:
            return [*zip(sorted(items))]
        # What is chosen so far must not regroup the copies.
        chosen, frame[self.slot] = frame[self.slot], ()
        groups: list[list[int]] = []
        for _, (leader, *cards) in groupby(sorted(items), copies.faces.__getitem__):
            first = len(groups)
            groups.append([leader])
            for card in cards:
                alike = (g for g in groups[first:] if copies.alike(memory, chooser, card, g[0]))
                if group := next(alike, None):
                    group.append(card)
                else:
                    groups.append([card])
        frame[self.slot] = chosen
        return [*map(tuple, groups)]

    def passes(self, test: Test | None, memory: Memory, frame: Frame, items: Items) -> bool:
        """A test sees the items sorted, so the order of choosing cannot matter."""
        if test is None:
            return True
        trial = frame.copy()
        trial[self.slot] = tuple(sorted(items))
        return bool(test(memory, trial))

    def options(self, memory: Memory, frame: Frame, chooser: int) -> list[int | Branch | None]:
        """The items that can still lead to a legal set, and `done` if this is one."""
        items, least, most = self.range(memory, frame)
        chosen: Items = frame[self.slot]
        options: list[int | Branch | None] = []
        if least <= most > len(chosen):
            options += self._addable(memory, frame, chooser, items, least, most)
        if least == len(items) and not (self.optional and not chosen):
            del options[1:]  # All must be chosen, so there is nothing to ask.
        if least <= len(chosen) <= most and self.passes(self.where, memory, frame, chosen):
            options.append(self.done)
        return [*options, None] if options and self.optional and not chosen else options

    def _addable(
        self, memory: Memory, frame: Frame, chooser: int, items: Items, least: int, most: int
    ) -> list[int]:
        chosen: Items = frame[self.slot]
        if self.copies and not self.copies.has_twins and not self.where:
            return sorted(filterfalse(chosen.__contains__, items) if chosen else items)
        left = self.groups(memory, frame, chooser, items)
        if chosen:
            untouched = set(chosen).isdisjoint
            left = [*filter(None, [g if untouched(g) else _without(g, chosen) for g in left])]
        if self.where:
            left = _Search(self, memory, frame, least, most).leading_on(left)
        return [group[0] for group in left]


def _without(group: Items, chosen: Items) -> Items:
    rest = list(group)
    for item in chosen:
        if item in rest:
            rest.remove(item)
    return tuple(rest)


class _Search:
    """Looks for one legal set with each item, smallest first. A set serves for all its items."""

    def __init__(self, sets: Sets, memory: Memory, frame: Frame, least: int, most: int) -> None:
        self._sets, self._memory, self._frame = sets, memory, frame
        self._least, self._most, self._tried = least, most, 0

    def leading_on(self, groups: list[Items]) -> list[Items]:
        possible, proven = list(groups), set[int]()
        for group in groups:
            if group[0] not in proven:
                others = [each[1:] if each is group else each for each in possible]
                if found := self._legal_set((*self._frame[self._sets.slot], group[0]), others):
                    proven.update(found[len(self._frame[self._sets.slot]) :])
                else:
                    possible.remove(group)
        return possible

    def _legal_set(self, start: Items, groups: Sequence[Items]) -> Items:
        pool = [(number, item) for number, group in enumerate(groups) for item in group]
        for size in range(max(self._least, len(start)), self._most + 1):
            items: Items = ()
            for items in self._extended(start, pool, size):
                if self._sets.passes(self._sets.where, self._memory, self._frame, items):
                    return items
            if not items:
                break  # No set of this size is within the limits, so no larger one is.
        return ()

    def _extended(
        self, start: Items, pool: Sequence[tuple[int, int]], size: int
    ) -> Iterator[Items]:
        """Each way to make up the size, taking the items of a group in their order."""
        waiting = [(start, 0)]
        while waiting:
            items, first = waiting.pop()
            self._count()
            if not self._sets.passes(self._sets.within, self._memory, self._frame, items):
                continue
            if len(items) == size:
                yield items
                continue
            for place in reversed(range(first, len(pool) - (size - len(items)) + 1)):
                if place == first or pool[place][0] != pool[place - 1][0]:
                    waiting.append(((*items, pool[place][1]), place + 1))

    def _count(self) -> None:
        self._tried += 1
        if self._tried > MAX_SETS:
            raise RuleFault(
                Message(
                    'a "choose" tried more than {limit:,} sets against its "where"; '
                    'give it "up_to", or a shorter list',
                    limit=MAX_SETS,
                )
            )


@record
class SeveralQuestion(Question[int | Branch]):
    """Its options are the items to add, and `done`."""

    step = "choose"
    again: int
    """The instruction that leads back to this question."""
    type_name: str
    sets: Sets

    def take(self, memory: Memory, frame: Frame, option: int | Branch | Items | None) -> None:
        """A tuple is a whole answer, which replaces any items that were chosen before."""
        sets = self.sets
        match option:
            case int():
                frame[sets.slot] += (option,)
                is_full = len(frame[sets.slot]) >= sets.range(memory, frame)[2]
                frame[-1] = sets.done.at if is_full else self.again
            case None:
                frame[sets.slot], frame[-1] = (), self.skipped
            case Branch():
                frame[-1] = option.at
            case tuple():
                frame[sets.slot], frame[-1] = option, sets.done.at

    def forget_progress(self, frame: Frame) -> None:
        frame[self.sets.slot] = ()

    def cards_shown(self, memory: Memory, options: Sequence[int | Branch | None]) -> list[int]:
        return super().cards_shown(memory, self.sets.range(memory, memory[STACK][-1])[0])

    def _key(self, option: int | Branch) -> str:
        if isinstance(option, Branch):
            return option.key
        return self.naming.key_text(self.type_name, option)

    def _label(self, memory: Memory, option: int | Branch, language: str) -> str:
        if isinstance(option, Branch):
            return self._worded(option.label, memory, memory[STACK][-1], language)
        return self.naming.name(self.type_name, option, language)

    def cards_in(self, memory: Memory, option: int | Branch) -> list[int]:
        return [] if isinstance(option, Branch) else self.naming.cards_among(self.type_name, option)
