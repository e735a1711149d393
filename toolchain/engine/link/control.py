"""Instructions that decide what runs next: jumps, loops, calls and the firing of rules."""

from collections.abc import Sequence
from functools import reduce
from typing import Any, cast

from toolchain.engine.errors import RuleFault
from toolchain.engine.link.operators import BINARY
from toolchain.engine.link.procedures import Builder, Position
from toolchain.engine.link.shortcuts import direct, fixed
from toolchain.engine.link.simplify import is_constant, is_variable
from toolchain.engine.run.code import Binding
from toolchain.engine.run.machine import LEAVE, MAX_DEPTH
from toolchain.engine.run.memory import (
    PLAYERS,
    STACK,
    SWITCHED_OFF,
    TRACE,
    Code,
    Frame,
    Memory,
    Operation,
)


def _jump(at: Position, target: int) -> Operation:
    name, *operands = at.code[target]
    if name != "next" or target > at.index:
        return at.jump_to(target)
    (remaining, slot, end), operations = operands, at.operations

    def turn(m: Memory, f: Frame) -> Any:
        # The loop's `next` as well, to save a call. The machine counts the turn.
        if not (items := f[remaining]):
            return operations[end]
        f[slot], f[remaining], f[-1] = items[0], items[1:], operations[target + 1]
        return None

    return turn if end > at.index else at.jump_to(target)


def _unless(at: Position, condition: Code, target: int) -> Operation:
    condition = at.parts.expressions.simplified(condition)
    return _branch(at, condition, at.following, at.jump_to(target))


def _branch(at: Position, condition: Code, then: Operation, otherwise: Operation) -> Operation:
    if is_constant(condition):
        return then if condition else otherwise
    name, *operands = condition
    if name == "not":
        return _branch(at, operands[0], otherwise, then)
    if name == "and":
        return reduce(lambda rest, test: _branch(at, test, rest, otherwise), operands[::-1], then)
    if name == "var":
        slot = operands[0]
        return lambda m, f: then if f[slot] else otherwise
    if name == "or":
        return reduce(lambda rest, test: _branch(at, test, then, rest), operands[::-1], otherwise)
    if shared := fixed(at.parts.layout, condition):
        return lambda m, f: then if m[shared] else otherwise
    if place := direct(at.parts.layout, condition):
        base, slot = place
        return lambda m, f: then if m[base + f[slot]] else otherwise
    if name in BINARY and is_variable(operands[0]):
        apply, left, right = BINARY[name], operands[0][1], operands[1]
        if is_constant(right):
            return lambda m, f: then if apply(f[left], right) else otherwise
        if is_variable(right):
            other = right[1]
            return lambda m, f: then if apply(f[left], f[other]) else otherwise
    test = at.parts.expressions.closure(condition)
    if name == "allowed" and (bans := _filed_under(at, f"forbid {operands[0]}", operands[1:])):
        base, slot = bans
        return lambda m, f: otherwise if m[base + f[slot]] and not test(m, f) else then
    return lambda m, f: then if test(m, f) else otherwise


def _filed_under(at: Position, hook: str, arguments: Sequence[Code]) -> tuple[int, int] | None:
    """`base` and `slot`, if the hook's rules for these arguments are at `m[base + f[slot]]`."""
    subject = at.parts.layout.table["hooks"][hook]["subject"]
    if subject is None or not is_variable(arguments[subject]):
        return None
    return at.parts.layout.hooks[hook], arguments[subject][1]


def _next(at: Position, remaining: int, slot: int, end: int) -> Operation:
    body, done = at.following, at.jump_to(end)

    def advance(m: Memory, f: Frame) -> Operation:
        if items := f[remaining]:
            f[slot] = items[0]
            f[remaining] = items[1:]
            return body
        return done

    return advance


def _call(at: Position, name: str, *arguments: Code) -> Operation:
    following, procedure = at.following, at.parts.procedures[name]
    if len(procedure.spec["code"]) == 1:
        return following
    tail = procedure.tail
    frame = at.parts.expressions.gather(list(arguments), tail)

    def call(m: Memory, f: Frame) -> None:
        f[-1] = following
        m[STACK].append(frame(m, f))

    def call_with_variable(m: Memory, f: Frame) -> None:
        f[-1] = following
        m[STACK].append([f[slot], *tail])

    def call_alone(m: Memory, f: Frame) -> None:
        f[-1] = following
        m[STACK].append(tail[:])

    operation: Operation = call if arguments else call_alone
    if len(arguments) == 1 and is_variable(arguments[0]):
        slot, operation = arguments[0][1], call_with_variable
    first, *rest = procedure.spec["code"]
    is_event = first[0] == "fire" and len(rest) == 1
    return _if_heard(at, first[1], arguments, operation) if is_event else operation


def _if_heard(at: Position, hook: str, arguments: tuple[Code, ...], call: Operation) -> Operation:
    """A verb without steps need not be called while no rule waits for it."""
    following, layout = at.following, at.parts.layout
    base, subject = layout.hooks[hook], layout.table["hooks"][hook]["subject"]
    if subject is None:
        return lambda m, f: call if m[base] else following
    if not (rules := _filed_under(at, hook, arguments)):
        return call
    _, slot = rules
    return lambda m, f: call if m[base + f[slot]] else following


def _return(at: Position) -> Operation:
    return cast(Operation, LEAVE)


def _resolve(at: Position, part: str, type_name: str, entity: Code, player: Code) -> Operation:
    following, parts = at.following, at.parts
    which, who = parts.expressions.link(entity), parts.expressions.link(player)
    values = parts.layout.table["types"][type_name]
    procedures = [None, *(parts.procedures.get(f"{value['design']}.{part}") for value in values)]

    def resolve(m: Memory, f: Frame) -> Operation | None:
        card = +which(m, f)
        procedure = procedures[card]
        if procedure is None or procedure.name == m[SWITCHED_OFF]:
            return following
        f[-1] = following
        m[STACK].append([card, you := who(m, f), *procedure.tail])
        if m[TRACE] is not None:
            m[TRACE].append(("used", procedure.name, you))
        return None

    return resolve


def _recall(at: Position, hook: str, queue: int) -> Operation:
    following, layout = at.following, at.parts.layout
    base, subject = layout.hooks[hook], layout.table["hooks"][hook]["subject"]

    def recall(m: Memory, f: Frame) -> Operation:
        f[queue] = m[base] if subject is None else m[base + f[subject]]
        return following

    return recall


def _is_about_self(m: Memory, event: Frame, binding: Binding) -> bool:
    rule, tail = binding
    return rule.about_self is not None and rule.about_self(m, [*event, *tail])


def _with_last_words(
    m: Memory, event: Frame, before: Sequence[Binding], now: Sequence[Binding]
) -> list[Binding]:
    """The rules in force `now`, and those from `before` the verb that are about their own card."""
    old, kept = set(before), set(now)
    made = [binding for binding in now if binding not in old]
    # A card that has only changed hands must not fire for both its owners.
    moved = {(rule, tail[0]) for rule, tail in made if rule.of_card}
    return [
        binding
        for binding in before
        if binding in kept
        or (_is_about_self(m, event, binding) and (binding[0], binding[1][0]) not in moved)
    ] + made


def _fire(at: Position, hook: str, queue: int) -> Operation:
    following, layout = at.following, at.parts.layout
    base, spec = layout.hooks[hook], layout.table["hooks"][hook]
    subject, count = spec["subject"], spec["arguments"]
    recalls = ["recall", hook, queue] in at.code
    active = layout.attributes["game.active"].slot(1)

    def collect(m: Memory, f: Frame) -> Any:
        bound = m[base] if subject is None else m[base + f[subject]]
        if recalls and f[queue] and f[queue] is not bound:
            bound = _with_last_words(m, f[:count], f[queue], bound)
        if not bound:
            return following
        event = f[:count]
        due = []
        for binding in bound:
            test = binding[0].test
            if test is None or test(m, [*event, *binding[1]]):
                due.append(binding)
        if not due:
            return following
        if len(due) > 1:
            start, seats = m[active] or 1, len(m[PLAYERS])
            due.sort(key=lambda b: (-b[0].priority, b[1][1] and 1 + (b[1][1] - start) % seats))
        f[queue] = tuple(due[1:])
        return enter(m, f, due[0][0], [*event, *due[0][1]])

    def fire_next(m: Memory, f: Frame) -> Any:
        while due := f[queue]:
            f[queue] = due[1:]
            rule, tail = due[0]
            frame = [*f[:count], *tail]
            # An earlier rule may have removed this one, or changed what it asks for.
            in_force = due[0] in m[base + (0 if subject is None else f[subject])]
            in_force = in_force or _is_about_self(m, f[:count], due[0])
            if in_force and (rule.test is None or rule.test(m, frame)):
                return enter(m, f, rule, frame)
        return following

    def enter(m: Memory, f: Frame, rule: Any, frame: Frame) -> Any:
        if len(m[STACK]) > MAX_DEPTH:
            raise RuleFault(f"rules set one another off past the depth limit of {MAX_DEPTH}")
        f[-1] = fire_next
        m[STACK].append(frame)
        if m[TRACE] is not None:
            m[TRACE].append(("used", rule.name, frame[count + 1]))

    return collect


def _cancel(at: Position) -> Operation:
    following = at.following

    def cancel(m: Memory, f: Frame) -> Operation:
        verb = m[STACK][-2]
        verb[-1] = verb[-2].exit
        return following

    return cancel


def _change(at: Position, slot: int, value: Code) -> Operation:
    following, new = at.following, at.parts.expressions.link(value)

    def change(m: Memory, f: Frame) -> Operation:
        f[slot] = m[STACK][-2][slot] = new(m, f)
        return following

    return change


BUILDERS: dict[str, Builder] = {
    "jump": _jump,
    "unless": _unless,
    "next": _next,
    "call": _call,
    "return": _return,
    "resolve": _resolve,
    "recall": _recall,
    "fire": _fire,
    "cancel": _cancel,
    "change": _change,
}
