"""Translates the call of a verb."""

import ast
from collections import defaultdict
from collections.abc import Callable, Sequence

from toolchain.engine.link.extras import Extra
from toolchain.engine.link.flow import Flow, Step, Straight
from toolchain.engine.link.procedures import Parts, Position
from toolchain.engine.link.steps.variables import is_set, read_unset
from toolchain.engine.link.syntax import Block, expression, number, statements
from toolchain.engine.link.values.properties import has_loop, is_atom, is_harmless, size
from toolchain.engine.link.values.scope import Scope
from toolchain.engine.run import machine
from toolchain.engine.run.code import Procedure

Translate = Callable[[Position, object], Step]
_INLINED_STEPS = ("let", "set", "put", "shuffle", "tell", "unless", "jump", "call", "end", "return")
_LARGEST_INLINED = 60
_SIZE_OF_MOVE = 30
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
        if (inlined := _inlined(at, callee, arguments, translate)) is not None:
            return Straight(inlined)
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


def _inlined(
    at: Position, callee: Procedure, arguments: Sequence[ast.expr], translate: Translate
) -> Block | None:
    parts, names = at.parts, at.scope.names
    is_lean = Extra.LOG not in parts.extras and Extra.WATCHING not in parts.extras
    if not is_lean or _cost_of_copy(parts, callee) > _LARGEST_INLINED:
        return None
    own: dict[int, ast.expr] = defaultdict(names.local)
    before: Block = []
    for slot, value in enumerate(arguments):
        if isinstance(value, ast.Name | ast.Constant) and not is_set(callee, slot):
            own[slot] = value
        else:
            before += statements("X = VALUE", X=own[slot], VALUE=value)
    for slot in read_unset(callee).difference(range(len(arguments))):
        before += statements("X = 0", X=own[slot])
    scope = Scope(parts.expressions, names, own.__getitem__)
    code = enumerate(callee.spec["code"])
    body = Flow([translate(Position(parts, scope, callee, i), each) for i, each in code]).inlined()
    return None if body is None else before + body


def _cost_of_copy(parts: Parts, verb: Procedure) -> int:
    """The size of a plain verb. One that could fault is never copied: the chain must name it."""
    if verb.name not in parts.sizes:
        total = _LARGEST_INLINED + 1 if parts.calls.survey(verb.name).has_loop else 0
        for step in verb.spec["code"]:
            if total > _LARGEST_INLINED or step[0] not in _INLINED_STEPS:
                total = _LARGEST_INLINED + 1
                break
            if step[0] == "call":
                total += _cost_of_copy(parts, parts.procedures[str(step[1])])
            operands = [] if step[0] == "tell" else [x for x in step if isinstance(x, list)]
            for operand in map(parts.expressions.folded, operands):
                can_fault = has_loop(operand) or not is_harmless(operand)
                total += _LARGEST_INLINED + 1 if can_fault else size(operand)
            total += _SIZE_OF_MOVE if step[0] == "put" else 1
        parts.sizes[verb.name] = total
    return parts.sizes[verb.name]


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
