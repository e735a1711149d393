"""Reads one procedure's flat code: what follows what, and how long each variable matters."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from toolchain.engine.run.memory import Code

_SETS = {"let": 1, "change": 1, "next": 2}


def parts_of(code: Code) -> Iterator[list[Code]]:
    """Every instruction and expression in some code, but for those that only fill in a message."""
    waiting = [code]
    while waiting:
        part = waiting.pop()
        if isinstance(part, dict):
            waiting += () if "args" in part else part.values()
        elif isinstance(part, list) and part:
            if isinstance(part[0], str):
                yield part
            waiting += part


def slots_compared(code: Code) -> set[int]:
    """The variables that are read for more than a printed value, which all copies share."""
    reads: dict[int, int] = defaultdict(int)
    for part in parts_of(code):
        match part:
            case ["var", slot]:
                reads[slot] += 1
            case ["constant", name, ["var", slot], *_] if name.startswith("card."):
                reads[slot] -= 1
    return {slot for slot, count in reads.items() if count}


def successors(code: list[Code], index: int) -> list[int]:
    match code[index]:
        case ["jump", target]:
            return [target]
        case ["unless" | "next", *_, target]:
            return [index + 1, target]
        case ["choose" | "pick", spec]:
            return [index + 1, spec["else"]]
        case ["either", spec]:
            return [*(option["at"] for option in spec["options"]), spec["else"]]
        case ["return" | "end" | "cancel", *_]:
            return []
    return [index + 1]


def slot_set(instruction: Code) -> int | None:
    name = instruction[0]
    if name in ("choose", "pick"):
        return int(instruction[1]["slot"])
    return instruction[_SETS[name]] if name in _SETS else None


def within(code: list[Code], mode: str) -> set[int]:
    """The instructions inside a `secretly` or a `together` of this procedure."""
    if [mode, 1] not in code:
        return set()
    depths, waiting = {0: 0}, [0]
    for index in waiting:
        depth = depths[index] + (code[index][1] if code[index][0] == mode else 0)
        for following in successors(code, index):
            if following not in depths:
                depths[following] = depth
                waiting.append(following)
    return {index for index, depth in depths.items() if depth}


@dataclass(frozen=True)
class Lifetime:
    """The first and last instruction at which a variable's value is still to be read."""

    first: int
    last: int


def lifetimes(code: list[Code], arguments: int, slots: list[int]) -> dict[int, Lifetime]:
    earlier, readers = defaultdict(list), defaultdict(list)
    for index, instruction in enumerate(code):
        for following in successors(code, index):
            earlier[following].append(index)
        read = slots_compared(instruction)
        if instruction[0] == "fire":
            read.update(range(arguments))
        elif instruction[0] == "next":
            read.add(instruction[1])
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
