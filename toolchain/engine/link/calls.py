"""Sorts procedures by what they and their callees do, which decides how each is called."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from toolchain.engine.link.meters import FEW
from toolchain.engine.link.simplify import slots_read
from toolchain.engine.link.values.properties import operations
from toolchain.engine.run.code import Procedure
from toolchain.engine.schema import Instruction, RulesTable

NEEDS_FRAME = frozenset(
    ("choose", "either", "offer", "fire", "recall", "resolve", "cancel", "change", "run")
)
"""The instructions that can interrupt their procedure, or that read the frame stack."""
_READS_STACK = frozenset(("steps", "was_selected", "payable"))
_TALLEST = 30


class Survey(NamedTuple):
    """What a call of a procedure can lead to."""

    height: int = 0
    """The longest chain of Python calls."""
    uncounted: int = 0
    """The calls that no meter counts."""
    counts: bool = False
    """It would make too many uncounted calls, so it counts a step as it starts."""
    needs_frame: bool = False
    may_end: bool = False
    has_loop: bool = False
    is_deep: bool = False
    """Calls of it must watch Python's stack. Every circle or long chain has such a link."""


class Guard(NamedTuple):
    """The test that starts a verb, where the verb does nothing if it fails.

    The verb's callers make the test in its place, which saves them a frame for nothing.
    """

    test: object
    length: int
    """How many instructions it stands for."""


_DEEP = Survey(needs_frame=True, may_end=True, has_loop=True, is_deep=True)


class Calls:
    def __init__(self, table: RulesTable, procedures: Mapping[str, Procedure]) -> None:
        self._table, self._procedures = table, procedures
        self._known: dict[str, Survey] = {}
        self.effects = cache(self._effects)
        self.guard = cache(self._guard)

    def survey(self, name: str, callers: tuple[str, ...] = ()) -> Survey:
        if name in self._known:
            return self._known[name]
        found = _DEEP
        if name not in callers and len(callers) < _TALLEST:
            code, callers = self._procedures[name].spec["code"], (*callers, name)
            below = [self.survey(str(step[1]), callers) for step in code if step[0] == "call"]
            height = max((each.height + 1 for each in below), default=0)
            calls = sum(1 + each.uncounted for each in below)
            if height < _TALLEST:
                found = Survey(
                    height,
                    uncounted=0 if calls > FEW else calls,
                    counts=calls > FEW,
                    needs_frame=any(each.needs_frame for each in below)
                    or any(map(self._needs_frame, code)),
                    may_end=any(each.may_end for each in below)
                    or any(step[0] == "end" for step in code),
                    has_loop=any(each.has_loop for each in below) or bool(jumps_back(code)),
                )
        return self._known.setdefault(name, found)

    def is_plain(self, name: str) -> bool:
        """It never waits, so it is a Python function with local variables, and has no frame."""
        return not self.survey(name).needs_frame

    def begins_plainly(self, name: str) -> bool:
        """Like `is_plain`, for a rule or an effect, whose code may look for its own frame."""
        return self.is_plain(name) and not _reads_stack(self._procedures[name].spec["code"])

    def _needs_frame(self, step: Instruction) -> bool:
        match step:
            case ["resolve", str(part), str(type_name), *_]:
                return any(self.effects(part, type_name))
        return step[0] in NEEDS_FRAME

    def _effects(self, part: str, type_name: str) -> list[Procedure | None]:
        """The procedure that `resolve` runs for `none` and for each card or status."""
        names = (f"{value['design']}.{part}" for value in self._table["types"][type_name])
        return [None, *map(self._procedures.get, names)]

    @cached_property
    def _called(self) -> set[str]:
        """The verbs that some step calls."""
        steps = (step for each in self._procedures.values() for step in each.spec["code"])
        return {str(step[1]) for step in steps if step[0] == "call"}

    def _guard(self, name: str) -> Guard | None:
        procedure = self._procedures[name]
        code, last = procedure.spec["code"], procedure.exit
        is_only_called = name in self._called and procedure.spec["arguments"] > 0
        if not is_only_called or self.is_plain(name) or 0 in jumps_back(code).values():
            return None
        match code[:2]:
            case [["unless", test, int(target)], _] if landing(code, target) == last:
                guard = Guard(test, 1)
            case [["unless", test, 2], ["jump", int(target)]] if landing(code, target) == last:
                guard = Guard(["not", test], 2)
            case _:
                return None
        reads_arguments = all(slot < procedure.spec["arguments"] for slot in slots_read(test))
        return guard if reads_arguments and not _reads_stack(test) else None


def _reads_stack(code: object) -> bool:
    return any(each[0] in _READS_STACK for each in operations(code))


def jumps_back(code: Sequence[Instruction]) -> dict[int, int]:
    """The last and the first instruction of each loop."""
    return {
        index: step[1]
        for index, step in enumerate(code)
        if step[0] == "jump" and isinstance(step[1], int) and step[1] <= index
    }


def landing(code: Sequence[Instruction], target: int) -> int:
    """The instruction at which a jump to `target` ends up, past any more jumps ahead."""
    while True:
        match code[target]:
            case ["jump", int(further)] if further > target:
                target = further
            case _:
                return target
