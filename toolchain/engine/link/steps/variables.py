"""Follows the variables of a procedure through its instructions."""

from collections import Counter
from collections.abc import Iterator

from toolchain.engine.link.card_sources import jumps_of
from toolchain.engine.link.procedures import Parts, Position
from toolchain.engine.link.simplify import substituted
from toolchain.engine.link.values.properties import operations
from toolchain.engine.run.code import Procedure
from toolchain.engine.schema import Code

_OFTEN = 4
_MOST_FOLLOWED = 3
"""How far a list is traced through terms and variables."""


def read_unset(procedure: Procedure) -> set[int]:
    """The slots that a plain procedure may read before it has set them, and its arguments."""
    code = procedure.spec["code"]
    offered = procedure.rule.spec.get("with", []) if procedure.rule else []
    found = {*range(procedure.spec["arguments"]), *(each["slot"] for each in offered)}
    certain: dict[int, frozenset[int]] = {0: frozenset()}
    waiting = [0]
    while waiting:
        index = waiting.pop()
        found.update(set(_read(code[index])) - certain[index])
        ways = [(target, certain[index]) for target in jumps_of(code[index])]
        if code[index][0] not in ("jump", "return"):
            ways.append((index + 1, certain[index].union(_set(code[index]))))
        for target, slots in ways:
            if target not in certain or not certain[target] <= slots:
                certain[target] = certain.get(target, slots) & slots
                waiting.append(target)
    return found


def worth_keeping(parts: Parts, procedure: Procedure) -> list[int]:
    """The arguments in a frame that never change, and are read often enough to copy to locals."""
    code, hooks = procedure.spec["code"], parts.layout.table["hooks"]
    reads = Counter(slot for step in code if step[0] != "tell" for slot in _read(step))
    often = [slot for slot in range(procedure.spec["arguments"]) if reads[slot] >= _OFTEN]
    if not often:
        return []
    fired = [name for step in code if step[0] == "fire" for name in hooks[str(step[1])]["rules"]]
    theirs = [step for name in fired for step in parts.procedures[name].spec["code"]]
    changed = [step[1] for step in theirs if step[0] == "change"]
    return [slot for slot in often if slot not in changed and not is_set(procedure, slot)]


def is_set(procedure: Procedure, slot: int) -> bool:
    return any(slot in _set(step) for step in procedure.spec["code"])


def _read(instruction: object) -> Iterator[int]:
    for operation in operations(instruction):
        match operation:
            case ["var" | "next" | "settle", int(slot), *_]:
                yield slot


def _set(instruction: object) -> list[int]:
    match instruction:
        case ["let" | "create" | "settle" | "change", int(slot), *_] | ["next", _, int(slot), _]:
            return [slot]
        case ["pick" | "choose", {"slot": int(slot)}]:
            return [slot]
    return []


def is_a_set(at: Position, cards: object, with_none: bool) -> bool:
    """Whether a list is sure to hold no card twice, nor `none` unless that is allowed."""
    spec, simplifier = at.procedure.spec, at.parts.expressions.simplifier

    def check(code: Code, depth: int) -> bool:
        match code:
            case 0 | ["zone", *_] | ["list"]:
                return True
            case ["list", _]:
                return with_none
            case ["for", "list", slot, source, _, ["var", item]] if item == slot:
                return check(source, depth)
            case ["if", _, *parts] | ["or", *parts]:
                return all(check(part, depth) for part in parts)
            case ["take" | "without" | "reversed", whole, *_]:
                return check(whole, depth)
            case ["call", str(name), *arguments] if depth:
                body = simplifier.body_of(simplifier.body(name, len(arguments)))
                return check(substituted(body, arguments), depth - 1)
            case ["var", int(slot)] if depth and slot >= spec["arguments"]:
                setters = [step for step in spec["code"] if slot in _set(step)]
                return bool(setters) and all(
                    step[0] == "let" and check(simplifier.simplified(step[2]), depth - 1)
                    for step in setters
                )
        return False

    return check(simplifier.simplified(cards), _MOST_FOLLOWED)
