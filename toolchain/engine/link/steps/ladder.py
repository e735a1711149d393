"""Lays out the parts of a procedure that can be entered in the middle.

A part runs under `if pc <= its index`, so setting `pc` skips ahead, and a frame can resume at any
part. The test is left out where `pc` cannot be greater.
"""

import ast
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from toolchain.engine.link.flow import DEEPEST, Jump, Next, Part, Straight, Unless, branch
from toolchain.engine.link.syntax import Block, expression, statements

_PASS = statements("pass")
_GROUP = 4
"""Parts are grouped by so many, so that one test skips a group."""


class _Rung(NamedTuple):
    """A part, a loop or a group of them, still without its test."""

    last: int
    """The index of its last part."""
    body: Block
    onward: int = 0
    """The greatest `pc` with which it goes on to the next rung."""
    outward: int = 0
    """The greatest `pc` with which it breaks out of the loop that it is in."""


class Ladder:
    def __init__(self, parts: Sequence[Part], loop_ends: Mapping[int, int], end: int) -> None:
        """`loop_ends` has the jump back to each loop's start. `end` is the `return`."""
        self._parts, self._loop_ends, self._end = parts, loop_ends, end
        self._starts = [part.start for part in parts]

    def body(self, resume: ast.expr) -> Block:
        rungs = self._rungs(0, len(self._parts), self._end, 0)
        if len(rungs) == 1 and not self._loop_ends and not rungs[0].onward:
            return statements("if not AT: BODY", AT=resume, BODY=rungs[0].body or _PASS)
        return statements("pc = AT", AT=resume) + _tested(rungs, self._end)

    def straight(self) -> Block:
        """For one part that nothing enters but at its top."""
        return self._rung(0, self._end).body if self._parts else []

    def _rungs(self, first: int, stop: int, bound: int, depth: int) -> list[_Rung]:
        """Of the parts from `first` up to `stop`. `bound` is the last part of the open loop."""
        rungs: list[_Rung] = []
        place = first
        while place < stop:
            is_open = depth > 0 and place == first
            if self._starts[place] not in self._loop_ends or depth >= DEEPEST or is_open:
                rungs.append(self._rung(place, bound))
                place += 1
                continue
            # The loop lasts until every jump back into it is past.
            member, end = place, place + 1
            while member < end:
                back = self._loop_ends.get(self._starts[member], 0)
                end, member = max(end, bisect_left(self._starts, back + 1)), member + 1
            last = self._starts[end - 1]
            inner = self._rungs(place, end, last, depth + 1)
            body = statements("while True:\n BODY\n break", BODY=_tested(inner, last))
            rungs.append(_Rung(last, body, max(max(r.onward, r.outward) for r in inner)))
            place = end
        return rungs

    def _rung(self, place: int, bound: int) -> _Rung:
        onward, outward = [0], [0]

        def go_to(target: int) -> Block:
            if target == self._end:
                return statements("return")
            if target > bound:
                outward.append(target)
                return statements("pc = TO; break", TO=target)
            if target in self._starts[place + 1 : place + 2]:
                return []
            onward.append(target)
            return statements("pc = TO", TO=target)

        rest: Block = []
        for index, step in reversed(self._parts[place].steps):
            match step:
                case Straight(body, entries, sets_pc):
                    onward += entries if sets_pc else ()
                    rest = body + rest
                case Jump(target, count) if target <= index:
                    rest = count + statements("pc = TO; continue", TO=target)
                case Jump(target):
                    rest = go_to(target)
                case Unless(test, target):
                    rest = branch(test, rest, go_to(target))
                case Next(remaining, item, target):
                    take = statements("X = items[0]; LEFT = items[1:]", X=item, LEFT=remaining)
                    any_left = expression("(items := LEFT)", LEFT=remaining)
                    rest = branch(any_left, take + rest, go_to(target))
        return _Rung(self._starts[place], rest, max(onward), max(outward))


def _tested(rungs: Sequence[_Rung], greatest: int) -> Block:
    """The rungs, one after another, when `pc` is at most `greatest` before the first."""
    while len(rungs) > _GROUP + 2:
        groups = [rungs[first : first + _GROUP] for first in range(0, len(rungs), _GROUP)]
        rungs = [
            _Rung(each[-1].last, _tested(each, each[-1].last), max(r.onward for r in each))
            for each in groups
        ]
    block: Block = []
    for last, body, onward, _ in rungs:
        if greatest <= last or not body:
            block += body
        elif last:
            block += statements("if pc <= LAST: BODY", LAST=last, BODY=body)
        else:
            block += statements("if not pc: BODY", BODY=body)
        greatest = max(greatest, onward)
    return block
