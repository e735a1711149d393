"""Translates a procedure's instructions, and makes its function. `f` is its frame."""

import ast
from collections import defaultdict
from collections.abc import Sequence

from toolchain.engine.link import changes, choices
from toolchain.engine.link.expressions import FRAME, Scope, frame_variable
from toolchain.engine.link.flow import Flow, Jump, Next, Step, Straight, Unless
from toolchain.engine.link.loops import count_step
from toolchain.engine.link.procedures import Parts, Position, resume_slot
from toolchain.engine.link.syntax import (
    Block,
    Generated,
    Names,
    definition,
    expression,
    function,
    number,
    statements,
)
from toolchain.engine.link.watching import on_entry, watched
from toolchain.engine.run import hooks, machine
from toolchain.engine.run.code import Procedure


def framed_function(parts: Parts, procedure: Procedure) -> Generated:
    """A function of the memory and a frame, which goes on from where the frame has come to."""

    def variable(slot: int) -> ast.expr:
        if not 0 <= slot < procedure.spec["variables"]:
            raise IndexError(f"{procedure.name} has no variable {slot}")
        return frame_variable(slot)

    def define(names: Names) -> Block:
        scope = Scope(parts.expressions, names, variable)
        start = statements("pc = RESUME", RESUME=resume_slot(procedure))
        return definition([FRAME], _body(parts, procedure, scope, start))

    return function(define)


def plain_function(parts: Parts, procedure: Procedure) -> Generated:
    """A function of the memory and the procedure's arguments, whose variables are Python's."""

    def define(names: Names) -> Block:
        own: dict[int, ast.expr] = defaultdict(names.local)
        arguments = [own[slot] for slot in range(procedure.spec["arguments"])]
        scope = Scope(parts.expressions, names, own.__getitem__)
        body = _body(parts, procedure, scope, statements("pc = 0"))
        others = [*own.values()][len(arguments) :]
        cleared = [line for each in others for line in statements("X = 0", X=each)]
        return definition(arguments, cleared + body)

    return function(define, owner=procedure)


def _body(parts: Parts, procedure: Procedure, scope: Scope, start: Block) -> Block:
    code = procedure.spec["code"]
    if code[-1] != ["return"]:
        raise ValueError(f"{procedure.name} does not return")
    places = [(Position(parts, scope, procedure, i), each) for i, each in enumerate(code)]
    steps = [watched(at, each, _step(at, each)) for at, each in places]
    # Calls can multiply only through a procedure that makes several, so others need not count.
    counts = sum(each[0] == "call" for each in code) > 1
    first = on_entry(places[0][0]) + (count_step(scope.names) if counts else [])
    return Flow(steps, scope.names).body(start, first)


def _step(at: Position, instruction: object) -> Step:
    scope = at.scope
    match instruction:
        case ["jump", int(target)]:
            return Straight([]) if target == at.index + 1 else Jump(target)
        case ["unless", test, int(target)]:
            return Unless(scope.test(test), target)
        case ["next", int(remaining), int(item), int(target)]:
            return Next(scope.variable(remaining), scope.variable(item), target)
        case ["return"]:
            return Straight(statements("return"))
        case ["call", str(name), *arguments]:
            return _call(at, at.parts.procedures[name], [scope.value(each) for each in arguments])
        case ["resolve", str(part), str(type_name), entity, player]:
            values = at.parts.layout.table["types"][type_name]
            effects = [None, *(at.parts.procedures.get(f"{v['design']}.{part}") for v in values)]
            operands = scope.names.of(effects), scope.value(entity), scope.value(player)
            return at.interruptible(scope.call(hooks.resolve, *operands))
        case ["recall", str(hook), int(queue)]:
            rules = scope.rules_on(hook, _event(at, hook))
            return Straight(statements("QUEUE = RULES", QUEUE=scope.variable(queue), RULES=rules))
        case ["select", str(hook), int(slot)]:
            event = _event(at, hook)
            given = expression("bound"), expression("(*EVENT,)", EVENT=event)
            noted = scope.call(hooks.selected, *given)
            code, bound = "X = (bound := RULES) and NOTED", scope.rules_on(hook, event)
            return Straight(statements(code, X=scope.variable(slot), RULES=bound, NOTED=noted))
        case ["run", *codes]:
            procedures = scope.names.of(at.parts.procedures)
            return at.interruptible(
                scope.call(hooks.run_steps, procedures, *map(scope.value, codes))
            )
        case ["fire", str(hook), int(queue)]:
            return _fire(at, hook, queue)
        case ["cancel"]:
            return Straight(statements("verb = m[STACK][-2]; verb[-1] = verb[-2].exit"))
        case ["change", int(slot), value]:
            code = "OWN = m[STACK][-2][SLOT] = VALUE"
            own = scope.variable(slot)
            return Straight(statements(code, OWN=own, SLOT=slot, VALUE=scope.value(value)))
        case ["end", str(ending), winners]:
            end = scope.call(at.parts.effects.end, scope.names.of(ending), scope.value(winners))
            return Straight(statements("return END", END=end))
    return choices.step(at, instruction) or Straight(changes.step(at, instruction))


def _call(at: Position, callee: Procedure, arguments: Sequence[ast.expr]) -> Straight:
    parts, scope, code = at.parts, at.scope, callee.spec["code"]
    if len(arguments) != callee.spec["arguments"]:
        raise ValueError(f"{callee.name} is called with {len(arguments)} arguments")
    if len(code) == 1:
        return Straight([])
    if parts.calls.is_plain(callee.name):
        return Straight(at.do(parts.plain[callee.name], *arguments))
    spare = [number(0)] * (len(callee.tail) - 2)
    frame = expression("[*VALUES, OF, 0]", VALUES=[*arguments, *spare], OF=scope.names.of(callee))
    if parts.calls.is_deep(callee.name):
        return at.interruptible(scope.call(machine.enter, frame))
    body = statements(
        """
        RESUME = NEXT
        m[STACK].append(frame := FRAME)
        if signal := RUN(m, frame): return signal
        m[STACK].pop()
        """,
        RESUME=at.resume,
        NEXT=at.following,
        FRAME=frame,
        RUN=scope.names.of(callee.run),
    )
    match code:
        case [["fire", str(hook), _], _]:
            # A verb without steps need not be called while no rule waits for it.
            body = statements("if RULES: BODY", RULES=scope.rules_on(hook, arguments), BODY=body)
    return Straight(body, (at.following,))


def _event(at: Position, hook: str) -> list[ast.expr]:
    count = at.parts.layout.table["hooks"][hook]["arguments"]
    return [at.scope.variable(slot) for slot in range(count)]


def _fire(at: Position, hook: str, queue: int) -> Straight:
    layout, scope = at.parts.layout, at.scope
    spec = layout.table["hooks"][hook]
    noted = [step[2] for step in at.procedure.spec["code"] if step[:2] == ["select", hook]]
    firing = hooks.Firing(
        hook=layout.hooks[hook],
        subject=spec["subject"],
        arguments=spec["arguments"],
        queue=queue,
        active=layout.attributes["game.active"].slot(1),
        mark=machine.HALTED - 1 - at.index,
        following=at.following,
        selected=next((slot for slot in noted if isinstance(slot, int)), None),
    )
    at.procedure.firings[firing.mark] = firing.go_on
    recalls = ["recall", hook, queue] in at.procedure.spec["code"]
    body = statements(
        "if ((bound := RULES) or RECALLED) and (signal := BEGIN(m, f, bound)): return signal",
        RULES=scope.rules_on(hook, _event(at, hook)),
        RECALLED=scope.variable(queue) if recalls else False,
        BEGIN=scope.names.of(firing.begin_recalling if recalls else firing.begin),
    )
    return Straight(body, (at.following,))
