"""Reads from a waiting procedure's code where its variables came from, and who has been told."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Literal

from toolchain.engine.link.card_sources import jumps_of
from toolchain.engine.link.program import Program
from toolchain.engine.link.simplify import slots_read
from toolchain.engine.run.code import Procedure
from toolchain.engine.run.machine import HALTED
from toolchain.engine.schema import Code

_How = Literal["let", "next", "chance", "choice"]
_Names = tuple[int | None, ...]
"""For each argument of a term, the frame's slot that it was given, if it was given one."""


@dataclass(frozen=True)
class Read:
    """A hidden attribute or zone that an expression reads. None is an owner or key that varies."""

    aspect: str
    place: str
    owner: Code | None
    key: Code | None


@dataclass(frozen=True)
class Origin:
    """How a variable got its value."""

    how: _How
    slot: int
    code: Code
    inputs: frozenset[int]
    reads: tuple[Read, ...] = ()
    by: Code = 0
    is_private: bool = False

    @cached_property
    def alias(self) -> tuple[int, ...]:
        """The slot of the variable that it is a plain copy of, if it is one."""
        return (*self.inputs,) if self.how == "let" and any(_plain([self.code])) else ()


@dataclass(frozen=True)
class Place:
    """What can be said of a procedure that waits at one instruction."""

    origins: tuple[Origin, ...]
    told: tuple[tuple[int, Code | None], ...]
    """Each variable that has been made known, and its audience. None is everyone."""
    waiting: Sequence[object]
    """The instruction that has yet to finish."""
    arguments: tuple[Origin, ...]
    """If that is a call, what it passes. Their slots are those of the verb that it calls."""
    asked: Code | None
    """If it is a question, who is asked."""
    prompted: tuple[int, ...]
    """The variables that the question's prompt names."""
    is_private: bool
    may_be_secret: bool
    """Whether a secret can start in this procedure, other than through a card or a choice."""
    has_chosen: bool
    """Whether a variable holds a player's choice of something other than a card."""


def _plain(codes: Sequence[object]) -> Iterator[tuple[int, int]]:
    """The index and slot of each expression that is just a variable."""
    for index, code in enumerate(codes):
        match code:
            case ["var", int(slot)]:
                yield index, slot


def _named(message: object) -> list[int]:
    arguments = message["args"] if isinstance(message, dict) else []
    return [slot for _, slot in _plain([code for *_, code in arguments])]


def _reads(
    program: Program, code: object, names: _Names | None, bound: set[int], seen: set[object]
) -> Iterator[Read]:
    """`names` is None outside a term. `bound` has the variables of enclosing loops."""

    def outside(operand: Code) -> Code | None:
        slots = slots_read(operand)
        if not slots or (names is None and bound.isdisjoint(slots)):
            return operand
        slot = given(operand)
        return None if slot is None else ["var", slot]

    def given(operand: object) -> int | None:
        slot = next((slot for _, slot in _plain([operand]) if slot not in bound), None)
        return slot if slot is None or names is None else dict(enumerate(names)).get(slot)

    layout = program.layout
    if not isinstance(code, list):
        return
    match code:
        case ["len", ["zone", name, owner]]:
            if layout.zones[name].spec["size_seen_by"]["is"] is not True:
                yield Read("size", name, outside(owner), 0)
            code = ["list", owner]
        case ["zone", name, owner] if layout.zones[name].spec["seen_by"]["is"] is not True:
            yield Read("content", name, outside(owner), 0)
        case ["get", name, owner, key] if layout.attributes[name].spec["seen_by"]["is"] is not True:
            yield Read("content", name, outside(owner), outside(key))
        case ["term", name, *arguments] if (call := (name, *map(given, arguments))) not in seen:
            seen.add(call)
            yield from _reads(program, layout.table["terms"][name]["is"], call[1:], set(), seen)
        case ["for", _, slot, *_]:
            bound = bound | {slot}
    for part in code[1:]:
        yield from _reads(program, part, names, bound, seen)


@lru_cache(maxsize=1024)
def place_of(program: Program, procedure: Procedure, resume: int) -> Place:
    code = procedure.spec["code"]
    end = HALTED - 1 - resume if resume < HALTED else max(resume, 0)
    waits = (i for i in range(min(end, len(code)) - 1, -1, -1) if _leads_to(code, i + 1, end))
    now = end if resume < HALTED else next((i for i in waits if code[i][0] != "jump"), 0)
    origins: list[Origin] = []
    told: list[tuple[int, Code | None]] = []
    private, skipped_to = 0, 0

    def origin(how: _How, slot: int, source: Code, by: Code = 0) -> Origin:
        reads = tuple(_reads(program, source, None, set(), set()))
        return Origin(how, slot, source, frozenset(slots_read(source)), reads, by, private > 0)

    def add(how: _How, slot: int, source: Code, by: Code = 0) -> None:
        origins.append(origin(how, slot, source, by))

    for each in procedure.rule.spec.get("with", ()) if procedure.rule else ():
        add("choice", each["slot"], each["from"], ["var", 0])
    for index, step in enumerate(code[:now]):
        is_certain = index >= skipped_to
        jumps = [target for target in jumps_of(step) if target <= now]
        is_open = len(jumps) < len(jumps_of(step))
        skipped_to = max([skipped_to, *jumps])
        match step:
            case ["secretly" | "together", int(change), *_] if is_certain:
                private += change
            case ["let", int(slot), list() | int() as value] if is_certain:
                add("let", slot, value)
            case ["next", int(remaining), int(slot), _] if is_certain and is_open:
                add("next", slot, ["var", remaining])
            case ["pick" | "choose", {"slot": int(slot), **spec}] if is_certain:
                if isinstance(source := spec["from"], list) and "several" not in spec:
                    by = spec.get("by", 0)
                    add(
                        "choice" if by else "chance",
                        slot,
                        source,
                        by if isinstance(by, list) else 0,
                    )
            case ["tell", message, list() | None as audience] if is_certain:
                told += [(slot, audience) for slot in _named(message)]
            case ["set", str(name), *operands] if program.layout.attributes[name].is_open:
                told += [(slot, None) for _, slot in _plain(operands) if not private]
            case ["call", _, *operands] if not private:
                # A roll that has gone to a verb in the open has had its effect for all to see.
                rolls = {each.slot for each in origins if each.how == "chance" and not each.reads}
                told += [(slot, None) for _, slot in _plain(operands) if slot in rolls]
    cards = procedure.spec["cards"]
    others = [each for each in origins if each.slot not in cards]
    passed: list[Origin] = []
    asked, prompted = None, []
    match code[now]:
        case ["call", _, *operands]:
            passed = [origin("let", n, c) for n, c in enumerate(operands) if isinstance(c, list)]
        case ["offer", _, by, prompt] | [_, {"by": by, "prompt": prompt}]:
            asked, prompted = by if isinstance(by, list | int) else 0, _named(prompt)
    return Place(
        tuple(origins),
        tuple(told),
        code[now],
        tuple(passed),
        asked,
        tuple(prompted),
        private > 0,
        any(o.reads or o.is_private or o.how == "chance" for o in others)
        or any(each.reads for each in passed),
        any(each.how == "choice" for each in others),
    )


@cache
def passed_on(count: int) -> tuple[Origin, ...]:
    """The arguments of a rule that a verb fires, which are the verb's own."""
    return tuple(Origin("let", slot, ["var", slot], frozenset([slot])) for slot in range(count))


def _leads_to(code: Sequence[Sequence[object]], index: int, end: int) -> bool:
    while index < end and code[index][0] == "jump" and jumps_of(code[index])[0] > index:
        index = jumps_of(code[index])[0]
    return index == end
