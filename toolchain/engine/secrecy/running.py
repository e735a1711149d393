"""Finds the variables of running rules that hold a secret, and works them out afresh.

A variable is secret if its value came from something that the viewer does not see, from chance or
from another player's hidden choice, and the viewer has not been shown it since. Cards are left to
the deal, which has stand-ins for them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Literal

from toolchain.engine.link.card_sources import jumps_of
from toolchain.engine.link.program import Program
from toolchain.engine.link.simplify import slots_read
from toolchain.engine.run.code import Procedure
from toolchain.engine.run.machine import HALTED
from toolchain.engine.run.memory import PENDING, STACK, WORK, Frame, Memory, Value
from toolchain.engine.schema import Code

_Names = tuple[int | None, ...]
"""For each argument of a term, the frame's slot that it was given, if it was given one."""


@dataclass(frozen=True)
class _Read:
    """A hidden attribute or zone that an expression reads. None is an owner or key that varies."""

    aspect: str
    place: str
    owner: Code | None
    key: Code | None


@dataclass(frozen=True)
class _Origin:
    """How a variable got its value."""

    how: Literal["let", "next", "chance", "choice"]
    slot: int
    code: Code
    inputs: frozenset[int]
    reads: tuple[_Read, ...] = ()
    by: Code = 0
    is_private: bool = False


@dataclass(frozen=True)
class _Place:
    """What can be said of a procedure that waits at one instruction."""

    origins: tuple[_Origin, ...]
    told: tuple[tuple[int, Code | None], ...]
    """Each variable that has been made known, and its audience. None is everyone."""
    waiting: Sequence[object]
    """The instruction that has yet to finish."""
    is_private: bool
    may_be_secret: bool
    """Whether a secret can start in this procedure, other than through a card or a choice."""
    has_chosen: bool
    """Whether a variable holds a player's choice of something other than a card."""


def _holds(value: Value, cards: frozenset[int]) -> bool:
    return not cards.isdisjoint(value) if isinstance(value, tuple) else value in cards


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
) -> Iterator[_Read]:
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
                yield _Read("size", name, outside(owner), 0)
            code = ["list", owner]
        case ["zone", name, owner] if layout.zones[name].spec["seen_by"]["is"] is not True:
            yield _Read("content", name, outside(owner), 0)
        case ["get", name, owner, key] if layout.attributes[name].spec["seen_by"]["is"] is not True:
            yield _Read("content", name, outside(owner), outside(key))
        case ["term", name, *arguments] if (call := (name, *map(given, arguments))) not in seen:
            seen.add(call)
            yield from _reads(program, layout.table["terms"][name]["is"], call[1:], set(), seen)
        case ["for", _, slot, *_]:
            bound = bound | {slot}
    for part in code[1:]:
        yield from _reads(program, part, names, bound, seen)


@lru_cache(maxsize=1024)
def _place(program: Program, procedure: Procedure, resume: int) -> _Place:
    code = procedure.spec["code"]
    end = HALTED - 1 - resume if resume < HALTED else max(resume, 0)
    waits = (i for i in range(min(end, len(code)) - 1, -1, -1) if _leads_to(code, i + 1, end))
    now = end if resume < HALTED else next((i for i in waits if code[i][0] != "jump"), 0)
    origins: list[_Origin] = []
    told: list[tuple[int, Code | None]] = []
    private, skipped_to = 0, 0

    def add(
        how: Literal["let", "next", "chance", "choice"], slot: int, source: Code, by: Code = 0
    ) -> None:
        reads = tuple(_reads(program, source, None, set(), set()))
        inputs = frozenset(slots_read(source))
        origins.append(_Origin(how, slot, source, inputs, reads, by, private > 0))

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
    others = [origin for origin in origins if origin.slot not in cards]
    may_be_secret = any(o.reads or o.is_private or o.how == "chance" for o in others) or (
        code[now][0] == "call" and any(_reads(program, [*code[now]], None, set(), set()))
    )
    has_chosen = any(origin.how == "choice" for origin in others)
    return _Place(tuple(origins), tuple(told), code[now], private > 0, may_be_secret, has_chosen)


def _may_hold_secret(places: Sequence[_Place]) -> bool:
    is_private = False
    for place in places:
        if place.may_be_secret or (is_private and place.has_chosen):
            return True
        is_private |= place.is_private
    return False


def _leads_to(code: Sequence[Sequence[object]], index: int, end: int) -> bool:
    while index < end and code[index][0] == "jump" and jumps_of(code[index])[0] > index:
        index = jumps_of(code[index])[0]
    return index == end


class RunningSecrets:
    def __init__(
        self, program: Program, real: Memory, viewer: int, nameless: frozenset[int]
    ) -> None:
        """`nameless` has the cards that get stand-ins."""
        self._program, self._real, self._viewer = program, real, viewer
        frames: list[Frame] = real[STACK][1:] if real[PENDING] else []
        self._places = [_place(program, frame[-2], frame[-1]) for frame in frames]
        held = [frame[slot] for frame in frames for slot in frame[-2].spec["cards"]]
        self.holds_nameless = any(_holds(each, nameless) for each in held if each)
        if not self.holds_nameless and not _may_hold_secret(self._places):
            frames, self._places = [], []
        self._shown = self._shown_slots(frames)
        self._passed: list[list[tuple[int, Code]]] = []
        """For each frame, the secret arguments, with the caller's expression for each."""
        self._redone: list[list[_Origin]] = []
        secret: set[int] = set()
        is_private = False
        for depth, (frame, place) in enumerate(zip(frames, self._places, strict=True)):
            cards, shown = frame[-2].spec["cards"], self._shown[depth]
            passed = [
                (slot, code)
                for slot, code in self._arguments(frames, depth)
                if slot not in shown and slot not in cards
                if secret.intersection(slots_read(code))
                or self._reads_secret(frames[depth - 1], code)
            ]
            secret = {slot for slot, _ in passed}
            if self.holds_nameless:
                secret.update(slot for slot in cards if _holds(frame[slot], nameless))
            redone = []
            for origin in place.origins:
                if origin.slot not in cards and self._is_secret(frame, origin, secret, is_private):
                    if origin.slot not in shown:
                        secret.add(origin.slot)
                    if origin.slot not in shown or origin.how == "next":
                        redone.append(origin)
            self._passed.append(passed)
            self._redone.append(redone)
            is_private |= place.is_private

    def rewrite(self, memory: Memory, random: Random) -> None:
        for depth, frame in enumerate(memory[STACK][1 : len(self._places) + 1]):
            for slot, code in self._passed[depth]:
                frame[slot] = self._value(code, memory, memory[STACK][depth])
            for origin in self._redone[depth]:
                value = self._value(origin.code, memory, frame)
                if origin.how == "let":
                    frame[origin.slot] = value
                    continue
                items = value if isinstance(value, tuple) else ()
                if origin.slot not in self._shown[depth]:
                    possible = items or self._unfiltered(origin.code, memory, frame, depth)
                    frame[origin.slot] = random.choice(possible) if possible else 0
                if origin.how == "next":
                    (remaining,), item = origin.inputs, frame[origin.slot]
                    frame[remaining] = items[items.index(item) + 1 :] if item in items else ()

    def _value(self, code: Code, memory: Memory, frame: Frame) -> Value:
        match code:
            case int():
                return code
            case ["var", int(slot)]:
                value: Value = frame[slot]
                return value
        memory[WORK][0] = 0
        return self._program.expressions.evaluate(code, memory, frame)

    def _unfiltered(self, code: Code, memory: Memory, frame: Frame, depth: int) -> Sequence[int]:
        """Where a made-up list is empty, though the real one was not: what it was drawn from."""
        origins = list(self._places[depth].origins)
        while True:
            match code:
                case ["var", slot] if not frame[int(str(slot))] and origins:
                    origin = origins.pop()
                    code = origin.code if (origin.slot, origin.how) == (slot, "let") else code
                case ["for", "list", slot, source, _, item] if item == ["var", slot]:
                    code = source
                case ["for", "joined", slot, _, _, ["for", _, own, source, _, item]] if item == [
                    "var",
                    own,
                ] and slot not in slots_read(source):
                    code = source
                case _:
                    items = self._value(code, memory, frame)
                    return items if isinstance(items, tuple) else ()

    def _arguments(self, frames: Sequence[Frame], depth: int) -> list[tuple[int, Code]]:
        """The slots that the frame below has filled, with its expression for each."""
        rule = frames[depth][-2].rule
        match self._places[depth - 1].waiting if depth else ():
            case ["call", name, *codes] if name == frames[depth][-2].name:
                return [(slot, c) for slot, c in enumerate(codes) if isinstance(c, list)]
            case ["fire", *_] if rule:
                return [(slot, ["var", slot]) for slot in range(rule.arguments)]
        return []

    def _shown_slots(self, frames: Sequence[Frame]) -> list[set[int]]:
        """For each frame, the variables that the viewer knows, or that say who is being asked."""
        shown: list[set[int]] = [set() for _ in frames]
        for depth in reversed(range(len(frames))):
            frame, place, own = frames[depth], self._places[depth], shown[depth]
            for slot, audience in place.told:
                heard = None if audience is None else self._value(audience, self._real, frame)
                if heard is None or (isinstance(heard, tuple) and self._viewer in heard):
                    own.add(slot)
            match place.waiting:
                case ["offer", _, by, prompt] | [_, {"by": by, "prompt": prompt}]:
                    own.update(slot for _, slot in _plain([by]))
                    if self._value_of(by, frame) == self._viewer:
                        own.update(_named(prompt))
            for origin in reversed(place.origins):
                if origin.how == "let" and origin.slot in own:
                    own.update(slot for _, slot in _plain([origin.code]))
            for slot, code in self._arguments(frames, depth):
                shown[depth - 1].update(outer for _, outer in _plain([code]) if slot in own)
        return shown

    def _value_of(self, code: object, frame: Frame) -> Value:
        return self._value(code, self._real, frame) if isinstance(code, list | int) else 0

    def _is_secret(self, frame: Frame, origin: _Origin, secret: set[int], private: bool) -> bool:
        if origin.how == "chance":
            return True
        if origin.how == "choice":
            is_hidden = private or origin.is_private
            return is_hidden and self._value_of(origin.by, frame) != self._viewer
        return bool(secret & origin.inputs) or not self._sees_all(frame, origin.reads)

    def _reads_secret(self, frame: Frame, code: Code) -> bool:
        return not self._sees_all(frame, [*_reads(self._program, code, None, set(), set())])

    def _sees_all(self, frame: Frame, reads: Sequence[_Read]) -> bool:
        for read in reads:
            owner, key = (self._value_of(code, frame) for code in (read.owner, read.key))
            if read.owner is None or isinstance(owner, tuple) or isinstance(key, tuple):
                return False
            sight, viewer = self._program.visibility, self._viewer
            if not sight.sees(self._real, viewer, read.aspect, read.place, owner, key):
                return False
        return True
