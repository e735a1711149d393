"""Turns a procedure's jumps into Python's `if`, `for` and `while`.

What is entered only at its top becomes an ordinary nested statement. The rest, such as a loop with
a question in it, is cut into parts at each place where it can be entered: see `steps/ladder.py`.
"""

import ast
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from toolchain.engine.link.syntax import Block, expression, statements
from toolchain.records import record

ITEMS = expression("items")
DEEPEST = 8
"""Python allows 20 nested loops, which the two forms share."""


@record
class Straight:
    """Code that goes on to the next instruction, unless it returns."""

    body: Block
    entries: tuple[int, ...] = ()
    """The later instructions at which its frame may resume, or to which it may set `pc`."""
    sets_pc: bool = False


@record
class Jump:
    target: int
    count: Block
    """For a jump back: what counts the turn of the loop."""


@record
class Unless:
    test: ast.expr
    target: int


@record
class Next:
    remaining: ast.expr
    item: ast.expr
    target: int
    source: ast.expr | None
    """The whole list, if the step before has left it to this one to set `remaining`."""
    count: Block
    """What counts all the turns at once, when the list is in `ITEMS`."""


Step = Straight | Jump | Unless | Next


class Part(NamedTuple):
    """Steps that are entered only at the first, each with its index."""

    start: int
    steps: list[tuple[int, Step]]


class Flow:
    def __init__(self, steps: Sequence[Step]) -> None:
        """The last step is the procedure's `return`."""
        self._steps, self._last = steps, len(steps) - 1
        self._sources: dict[int, list[int]] = defaultdict(list)
        self._entries = {0}
        for index, step in enumerate(steps):
            targets = step.entries if isinstance(step, Straight) else (step.target,)
            lowest = 0 if isinstance(step, Jump) else index + 1
            if not all(lowest <= target <= self._last for target in targets):
                raise ValueError(f"instruction {index} leads nowhere")
            if isinstance(step, Straight):
                self._entries.update(targets)
            else:
                self._sources[step.target].append(index)
        self.loop_ends: dict[int, int] = {}
        """For each loop that `parts` could not nest: its first and its last step."""

    def inlined(self) -> Block | None:
        """All the steps as statements for another function, if they need no `pc` or `return`."""
        stops = (isinstance(step, Jump) and step.target == self._last for step in self._steps[:-2])
        return None if any(stops) else self._run(0, self._last, 0)

    @property
    def has_one_entry(self) -> bool:
        return self._entries == {0} and not self.loop_ends

    def parts(self) -> list[Part]:
        outline: list[tuple[int, Step]] = []
        index = 0
        while index < self._last:
            if nested := self._nested(index, self._last, 0):
                outline.append((index, Straight(nested[0])))
                index = nested[1]
                continue
            if isinstance(step := self._steps[index], Next) and step.source:
                # The turns come back to this step, so the loop starts at the end of the one before.
                outline.append((-1, Straight(_loop_start(step, step.source))))
            outline.append((index, step))
            if not isinstance(step, Straight):
                self._entries.update({step.target} - {self._last})
                if step.target <= index:
                    self.loop_ends[step.target] = index
            index += 1
            ends_part = isinstance(step, Jump) or (isinstance(step, Straight) and step.sets_pc)
            if ends_part and index < self._last:
                self._entries.add(index)
        parts: list[Part] = []
        for index, step in outline:
            if index in self._entries:
                parts.append(Part(index, []))
            parts[-1].steps.append((index, step))
        return parts

    def _nested(self, index: int, limit: int, depth: int) -> tuple[Block, int] | None:
        """The `if` or loop that starts here and the index after it, if it needs no `pc`."""
        step = self._steps[index]
        if not isinstance(step, Unless | Next) or step.target > limit or depth >= DEEPEST:
            return None
        end = middle = stop = step.target
        closer = self._steps[end - 1]
        is_loop = isinstance(closer, Jump) and closer.target == index
        if is_loop:
            stop -= 1
        elif isinstance(closer, Jump) and end <= closer.target <= limit:
            stop, end = stop - 1, closer.target
        for inner in range(index + 1, end):
            outside = (not index <= source < end for source in self._sources.get(inner, ()))
            if inner in self._entries or any(outside):
                return None
        body = self._run(index + 1, stop, depth + is_loop)
        otherwise = self._run(middle, end, depth)
        if body is None or otherwise is None:
            return None
        if not is_loop:
            return (branch(step.test, body, otherwise), end) if isinstance(step, Unless) else None
        assert isinstance(closer, Jump)
        body = body + closer.count or statements("pass")
        if isinstance(step, Unless):
            return statements("while TEST: BODY", TEST=step.test, BODY=body), end
        if step.source is None:
            return None
        start = step.count and statements("items = ALL", ALL=step.source) + step.count
        items = ITEMS if start else step.source
        return start + statements("for X in ALL: BODY", X=step.item, ALL=items, BODY=body), end

    def _run(self, index: int, end: int, depth: int) -> Block | None:
        """The steps up to `end` as nested statements, if they can be."""
        body: Block = []
        while index < end:
            match self._steps[index]:
                case Straight(code, sets_pc=False):
                    body, index = body + code, index + 1
                case Jump(target) if target == self._last:
                    body, index = body + statements("return"), index + 1
                case _ if nested := self._nested(index, end, depth):
                    body, index = body + nested[0], nested[1]
                case _:
                    return None
        return body


def _loop_start(step: Next, source: ast.expr) -> Block:
    if step.count:
        return statements("LEFT = items = ALL", LEFT=step.remaining, ALL=source) + step.count
    return statements("LEFT = ALL", LEFT=step.remaining, ALL=source)


def branch(test: ast.expr, then: Block, otherwise: Block) -> Block:
    return [ast.If(test, then or statements("pass"), otherwise, lineno=1, col_offset=0)]
