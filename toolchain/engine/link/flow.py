"""Turns a procedure's jumps into Python's `if`, `for` and `while`.

What is entered only at its top becomes an ordinary nested statement. The rest, such as a loop with
a question in it, is cut into parts at each place where it can be entered. A part runs under
`if pc <= its index`, so setting `pc` skips ahead, and a frame can resume at any part.
"""

import ast
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence

from toolchain.engine.link.syntax import Block, expression, statements
from toolchain.records import record

ITEMS = expression("items")
_DEEPEST = 8
"""Python allows 20 nested loops, which the two forms share."""
_GROUP = 4
"""Parts are grouped by so many, so that one test skips a group."""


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
        self._loop_ends: dict[int, int] = {}

    def body(self, start: Block, first: Mapping[int, Block]) -> Block:
        """`start` sets `pc`, if anything reads it. `first` has what runs before an entry's step."""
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
                self._entries.add(step.target)
                if step.target <= index:
                    self._loop_ends[step.target] = index
            index += 1
            if isinstance(step, Jump) or (isinstance(step, Straight) and step.sets_pc):
                self._entries.add(index)
        parts: list[tuple[int, Block]] = []
        rest: Block = []
        for index, step in reversed(outline):
            rest = self._before(index, step, rest)
            if index in self._entries:
                parts.append((index, first.get(index, []) + rest))
                rest = []
        if self._entries == {0} and not self._loop_ends:
            return parts[0][1] if parts else []
        return start + self._ladder(parts[::-1], 0)

    def _before(self, index: int, step: Step, rest: Block) -> Block:
        """A step, followed by the rest of its part."""
        match step:
            case Straight(body):
                return body + rest
            case Jump(target, count) if target <= index:
                return count + statements("pc = TO; continue", TO=target)
            case Jump(target):
                return statements("pc = TO", TO=target)
            case Unless(test, target):
                return _branch(test, rest, statements("pc = TO", TO=target))
            case Next(remaining, item, target):
                code = "ITEM = items[0]; LEFT = items[1:]"
                take = statements(code, ITEM=item, LEFT=remaining)
                any_left = expression("(items := LEFT)", LEFT=remaining)
                return _branch(any_left, take + rest, statements("pc = TO", TO=target))

    def _ladder(self, parts: list[tuple[int, Block]], depth: int, inside: bool = False) -> Block:
        """`inside` says that the loop which starts at the first part is already open."""
        rungs: list[tuple[int, Block]] = []
        starts, place = [index for index, _ in parts], 0
        while place < len(parts):
            index, body = parts[place]
            end = place + 1
            if index in self._loop_ends and depth < _DEEPEST and not (inside and place == 0):
                # The loop lasts until every jump back into it is past.
                member = place
                while member < end:
                    last = self._loop_ends.get(starts[member], 0)
                    end, member = max(end, bisect_left(starts, last + 1)), member + 1
                body = self._ladder(parts[place:end], depth + 1, inside=True)
                rung = statements("while pc <= LAST: BODY", LAST=starts[end - 1], BODY=body)
            else:
                rung = _up_to(index, body)
            rungs.append((starts[end - 1], rung))
            place = end
        while len(rungs) > _GROUP + 2:
            groups = [rungs[first : first + _GROUP] for first in range(0, len(rungs), _GROUP)]
            rungs = [(each[-1][0], _up_to(each[-1][0], _joined(each))) for each in groups]
        return _joined(rungs)

    def _nested(self, index: int, limit: int, depth: int) -> tuple[Block, int] | None:
        """The `if` or loop that starts here and the index after it, if it needs no `pc`."""
        step = self._steps[index]
        if not isinstance(step, Unless | Next) or step.target > limit or depth >= _DEEPEST:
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
            return (_branch(step.test, body, otherwise), end) if isinstance(step, Unless) else None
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


def _branch(test: ast.expr, then: Block, otherwise: Block) -> Block:
    return [ast.If(test, then or statements("pass"), otherwise, lineno=1, col_offset=0)]


def _up_to(index: int, body: Block) -> Block:
    return statements("if pc <= INDEX: BODY", INDEX=index, BODY=body) if body else []


def _joined(rungs: Sequence[tuple[int, Block]]) -> Block:
    return [statement for _, rung in rungs for statement in rung]
