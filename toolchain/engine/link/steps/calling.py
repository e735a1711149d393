"""Translates the call of a verb."""

import ast
from collections.abc import Sequence

from toolchain.engine.link.flow import Straight
from toolchain.engine.link.procedures import Position
from toolchain.engine.link.steps.inlining import Translate, inlined
from toolchain.engine.link.syntax import Block, expression, number, statements
from toolchain.engine.link.values.properties import is_atom, size
from toolchain.engine.link.values.scope import Scope
from toolchain.engine.run import machine
from toolchain.engine.run.code import Procedure

_LARGEST_COPIED_GUARD = 40
_MOST_ZEROS = 8
"""A frame with more spare slots than this is filled quicker by joining two lists."""


def call(
    at: Position, callee: Procedure, codes: Sequence[object], translate: Translate
) -> Straight:
    """`translate` is for the callee's instructions, in case they are written into the caller."""
    parts, scope, code = at.parts, at.scope, callee.spec["code"]
    if len(codes) != callee.spec["arguments"]:
        raise ValueError(f"{callee.name} is called with {len(codes)} arguments")
    if len(code) == 1:
        return Straight([])
    folded = [*map(scope.expressions.folded, codes)]
    arguments = [*map(scope.translated, folded)]
    if parts.calls.is_plain(callee.name):
        if (copied := inlined(at, callee, arguments, translate)) is not None:
            return Straight(copied)
        plain = scope.call(parts.plain[callee.name], *arguments)
        if parts.calls.survey(callee.name).may_end:
            return Straight(statements("if CALL: return WAIT", CALL=plain, WAIT=machine.WAIT))
        return Straight(at.do(parts.plain[callee.name], *arguments))
    before: Block = []
    guard = parts.calls.guard(callee.name)
    for place, each in enumerate(folded) if guard else ():
        if not is_atom(each):
            value, arguments[place] = arguments[place], scope.names.local()
            before += statements("X = VALUE", X=arguments[place], VALUE=value)
    body = _with_frame(at, callee, arguments)
    match code[guard.length if guard else 0 :]:
        case [["fire", str(hook), _], _]:
            # A verb without steps need not be called while no rule waits for it.
            body = statements("if RULES: BODY", RULES=scope.rules_on(hook, arguments), BODY=body)
    if guard:
        inner = Scope(scope.expressions, scope.names, arguments.__getitem__)
        test = scope.expressions.folded_test(guard.test)
        is_small = size(test) <= _LARGEST_COPIED_GUARD
        passes = inner.translated(test) if is_small else inner.deferred(guard.test)
        body = before + statements("if TEST: BODY", TEST=passes, BODY=body)
    return Straight(body, (at.following,))


def _with_frame(at: Position, callee: Procedure, arguments: list[ast.expr]) -> Block:
    scope, spare = at.scope, len(callee.tail) - 2
    if spare > _MOST_ZEROS:
        rest = scope.names.of(callee.tail)
        frame = expression("[*VALUES] + REST", VALUES=arguments, REST=rest)
    else:
        values = [*arguments, *[number(0)] * spare, scope.names.of(callee), number(0)]
        frame = expression("[*VALUES]", VALUES=values)
    if at.parts.calls.survey(callee.name).is_deep:
        return at.interruptible(scope.call(machine.enter, frame)).body
    push = statements("m[STACK].append(frame := FRAME)", FRAME=frame)
    run = at.interruptible(scope.call(callee.run, expression("frame"))).body
    return push + run + statements("m[STACK].pop()")
