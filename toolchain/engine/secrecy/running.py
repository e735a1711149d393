"""Finds the variables of running rules that hold a secret, and works them out afresh.

A variable is secret if its value came from something that the viewer does not see, from chance or
from another player's hidden choice, and the viewer has not been shown it since. Cards are left to
the deal, which has stand-ins for them.
"""

from collections.abc import Sequence
from random import Random

from toolchain.engine.link.program import Program
from toolchain.engine.link.simplify import slots_read
from toolchain.engine.run.memory import PENDING, STACK, WORK, Frame, Memory, Value
from toolchain.engine.schema import Code
from toolchain.engine.secrecy.origins import Origin, Place, Read, passed_on, place_of


def holds_any(value: Value, cards: int) -> bool:
    """Whether a card, or any of a list, is in a mask of cards."""
    for card in value if isinstance(value, tuple) else (value,):
        if card > 0 and cards >> card & 1:
            return True
    return False


def _may_hold_secret(places: Sequence[Place]) -> bool:
    is_private = False
    for place in places:
        if place.may_be_secret or (is_private and place.has_chosen):
            return True
        is_private |= place.is_private
    return False


class RunningSecrets:
    def __init__(self, program: Program, real: Memory, viewer: int, nameless: int) -> None:
        """`nameless` is a mask of the cards that get stand-ins."""
        self._program, self._real, self._viewer = program, real, viewer
        frames: list[Frame] = real[STACK][1:] if real[PENDING] else []
        self._places = [place_of(program, frame[-2], frame[-1]) for frame in frames]
        self.holds_nameless = False
        for frame in frames:
            for slot in frame[-2].spec["cards"]:
                if frame[slot] and holds_any(frame[slot], nameless):
                    self.holds_nameless = True
        if not self.holds_nameless and not _may_hold_secret(self._places):
            self._places = []
            return
        self._arguments = [self._arguments_of(frames, depth) for depth in range(len(frames))]
        self._shown = self._shown_slots(frames)
        self._passed: list[list[Origin]] = []
        """For each frame, the secret arguments."""
        self._redone: list[list[Origin]] = []
        secret: set[int] = set()
        is_private = False
        for depth, (frame, place) in enumerate(zip(frames, self._places, strict=True)):
            cards, shown = frame[-2].spec["cards"], self._shown[depth]
            passed = [
                each
                for each in self._arguments[depth]
                if each.slot not in shown and each.slot not in cards
                if self._is_secret(frames[depth - 1], each, secret, is_private)
            ]
            secret = {each.slot for each in passed}
            if self.holds_nameless:
                secret.update(slot for slot in cards if holds_any(frame[slot], nameless))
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
            for each in self._passed[depth]:
                frame[each.slot] = self._value(each.code, memory, memory[STACK][depth])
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

    def _arguments_of(self, frames: Sequence[Frame], depth: int) -> Sequence[Origin]:
        """What the frame below has given this one."""
        if not depth:
            return ()
        procedure, caller = frames[depth][-2], self._places[depth - 1]
        if caller.waiting[0] == "fire" and procedure.rule:
            return passed_on(procedure.rule.arguments)
        return caller.arguments if caller.arguments and caller.waiting[1] == procedure.name else ()

    def _shown_slots(self, frames: Sequence[Frame]) -> list[set[int]]:
        """For each frame, the variables that the viewer knows, or that say who is being asked."""
        shown: list[set[int]] = [set() for _ in frames]
        for depth in reversed(range(len(frames))):
            frame, place, own = frames[depth], self._places[depth], shown[depth]
            for slot, audience in place.told:
                heard = None if audience is None else self._value(audience, self._real, frame)
                if heard is None or (isinstance(heard, tuple) and self._viewer in heard):
                    own.add(slot)
            if place.asked is not None:
                match place.asked:
                    case ["var", int(slot)]:
                        own.add(slot)
                if self._value(place.asked, self._real, frame) == self._viewer:
                    own.update(place.prompted)
            for origin in reversed(place.origins) if own else ():
                if origin.slot in own:
                    own.update(origin.alias)
            for each in self._arguments[depth] if own else ():
                if each.slot in own:
                    shown[depth - 1].update(each.alias)
        return shown

    def _is_secret(self, frame: Frame, origin: Origin, secret: set[int], private: bool) -> bool:
        if origin.how == "chance":
            return True
        if origin.how == "choice":
            is_hidden = private or origin.is_private
            return is_hidden and self._value(origin.by, self._real, frame) != self._viewer
        return bool(secret & origin.inputs) or not self._sees_all(frame, origin.reads)

    def _sees_all(self, frame: Frame, reads: Sequence[Read]) -> bool:
        for read in reads:
            owner, key = (self._value(c or 0, self._real, frame) for c in (read.owner, read.key))
            if read.owner is None or isinstance(owner, tuple) or isinstance(key, tuple):
                return False
            sight, viewer = self._program.visibility, self._viewer
            if not sight.sees(self._real, viewer, read.aspect, read.place, owner, key):
                return False
        return True
