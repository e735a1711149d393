"""Reads one procedure's flat code: what follows what, and how long each variable matters."""

from collections import defaultdict
from collections.abc import Reversible, Sequence

from toolchain.engine.schema import Instruction
from toolchain.records import record


def parts_of(code: object) -> list[Instruction]:
    """Every instruction and expression in some code, but for those that only fill in a message."""
    found: list[Instruction] = []
    _gather([code], found)
    return found


def _gather(items: Reversible[object], found: list[Instruction]) -> None:
    for part in reversed(items):
        if type(part) is list:
            if part and type(part[0]) is str:
                found.append(part)
                if part[0] == "var":
                    continue
            _gather(part, found)
        elif type(part) is dict and "args" not in part:
            _gather(part.values(), found)


def slots_compared(code: object) -> set[int]:
    """The variables that are read for more than a printed value, which all copies share."""
    reads: dict[int, int] = defaultdict(int)
    for part in parts_of(code):
        match part:
            case ["var", int(slot)]:
                reads[slot] += 1
            case ["constant", str(name), ["var", int(slot)], *_] if name.startswith("card."):
                reads[slot] -= 1
    return {slot for slot, count in reads.items() if count}


def successors(code: Sequence[Instruction], index: int) -> list[int]:
    match code[index]:
        case ["jump", int(target)]:
            return [target]
        case ["unless" | "next", *_, int(target)]:
            return [index + 1, target]
        case ["choose", {"else": int(target), "several": {"done": {"at": int(done)}}}]:
            return [index + 1, done, target]
        case ["choose" | "pick", {"else": int(target)}]:
            return [index + 1, target]
        case ["either", {"options": list(options), "else": int(target)}]:
            return [*(option["at"] for option in options), target]
        case ["return" | "end" | "cancel", *_]:
            return []
    return [index + 1]


def slot_set(instruction: Instruction) -> int | None:
    match instruction:
        case ["let" | "change", int(slot), _] | ["next", _, int(slot), _]:
            return slot
        case ["create", int(slot), *_]:
            return slot
        case ["choose" | "pick", {"slot": int(slot)}]:
            return slot
    return None


def within(code: Sequence[Instruction], mode: str) -> set[int]:
    """The instructions inside a `secretly` or a `together` of this procedure."""
    if mode not in [step[0] for step in code]:
        return set()
    depths, waiting = {0: 0}, [0]
    for index in waiting:
        depth = depths[index] + (code[index][:2] == [mode, 1]) - (code[index] == [mode, -1])
        for following in successors(code, index):
            if following not in depths:
                depths[following] = depth
                waiting.append(following)
    return {index for index, depth in depths.items() if depth}


@record
class Lifetime:
    """The first and last instruction at which a variable's value is still to be read."""

    first: int
    last: int


def lifetimes(code: Sequence[Instruction], arguments: int, slots: list[int]) -> dict[int, Lifetime]:
    if not slots:
        return {}
    earlier, readers = defaultdict(list), defaultdict(list)
    for index, instruction in enumerate(code):
        for following in successors(code, index):
            earlier[following].append(index)
        read = slots_compared(instruction)
        match instruction:
            case ["fire", *_]:
                read.update(range(arguments))
            case ["next", int(remaining), *_]:
                read.add(remaining)
        for slot in read:
            readers[slot].append(index)
    found = {}
    for slot in slots:
        live, waiting = set(readers[slot]), readers[slot]
        for index in waiting:
            for before in earlier[index]:
                if before not in live and slot_set(code[before]) != slot:
                    live.add(before)
                    waiting.append(before)
        if live:
            found[slot] = Lifetime(min(live), max(live))
    return found
