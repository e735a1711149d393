"""Makes the functions that list a menu's actions. Each option is the frame that would run it."""

import ast

from toolchain.engine.link.expressions import Scope
from toolchain.engine.link.loops import count_items
from toolchain.engine.link.procedures import Parts
from toolchain.engine.link.syntax import (
    Block,
    Generated,
    Names,
    expression,
    function,
    number,
    statements,
)
from toolchain.engine.run.code import Rule, Tail
from toolchain.engine.schema import CARD_TYPES, ParameterSpec

_MOST_INLINED = 50


def menu_function(parts: Parts, hook: int) -> Generated:
    """The game's own actions nearly always lead the menu, so their code is written into it."""

    def define(names: Names) -> Block:
        standing = [each for each in parts.standing if each[0].hook == hook and not each[0].of_card]
        own = sorted(standing, key=lambda binding: binding[0].priority)[:_MOST_INLINED]
        return statements(
            """
            def generated(m, chooser):
                options = []
                bound = m[HOOK + chooser]
                if bound[:COUNT] == OWN:
                    OFFERS
                    bound = bound[COUNT:]
                for rule, tail in bound: rule.offer(m, chooser, tail, options)
                return options
            """,
            HOOK=hook,
            COUNT=len(own),
            OWN=names.of(tuple(own)),
            OFFERS=[line for rule, tail in own for line in _offer(parts, names, rule, tail)],
        )

    return function(define)


def offer_function(parts: Parts, rule: Rule) -> Generated:
    """Makes `rule.offer`."""
    code = "def generated(m, chooser, tail, options): BODY"
    return function(lambda names: statements(code, BODY=_offer(parts, names, rule, None)))


def _offer(parts: Parts, names: Names, rule: Rule, known: Tail | None) -> Block:
    """Adds an action's options. Its frame is the chooser, then `tail`, which may be `known`."""
    parameters = rule.spec["with"]
    own = {each["slot"]: names.local() for each in parameters}

    def variable(slot: int) -> ast.expr:
        if slot in own or not slot:
            return own.get(slot) or expression("chooser")
        if known is None:
            return expression("tail[N]", N=slot - 1)
        return number(value) if isinstance(value := known[slot - 1], int) else names.of(value)

    scope = Scope(parts.expressions, names, variable)
    if known is None:
        start = statements("f = [chooser, *tail]")
        body = statements("options.append([*f])" if parameters else "options.append(f)")
    else:
        frame = expression("[*VALUES]", VALUES=[*map(variable, range(len(known) + 1))])
        # Only the comparison of copies reads `f` before an option is whole.
        compares = any(each["type"] in CARD_TYPES for each in parameters)
        start = statements("f = [chooser, *Z]", Z=[names.of(v) for v in known]) if compares else []
        body = statements("options.append(FRAME)", FRAME=frame)
    for depth, parameter in reversed(list(enumerate(parameters))):
        if start:
            slot = parameter["slot"]
            body = statements("f[SLOT] = X", SLOT=slot, X=variable(slot)) + body
        body = _each_value(parts, scope, parameter, body, is_inner=depth > 0)
    if rule.of_card:
        repeats = names.of(parts.copies.repeats_action)
        start += statements("if options and REPEATS(m, f, options): return", REPEATS=repeats)
    return statements("if TEST: BODY", TEST=scope.test(rule.spec["if"]), BODY=start + body)


def _each_value(
    parts: Parts, scope: Scope, parameter: ParameterSpec, body: Block, is_inner: bool
) -> Block:
    """Runs `body` with each legal value of one of an action's `with`."""
    names, slot = scope.names, parameter["slot"]
    value, test, items = scope.variable(slot), scope.test(parameter["if"]), names.local()
    start = statements("ITEMS = SOURCE", ITEMS=items, SOURCE=scope.value(parameter["from"]))
    start += count_items(names, items) if is_inner else []
    if parameter["type"] not in CARD_TYPES:
        code = "for X in ITEMS:\n if TEST: BODY"
        return start + statements(code, X=value, ITEMS=items, TEST=test, BODY=body)
    return start + statements(
        """
        FACE = None
        for X in sorted(ITEMS):
            if FACES[X] != FACE:
                FACE = FACES[X]
                TWINS = ()
            elif TWINS and REPEATS(m, f, SLOT, X, TWINS):
                continue
            if TEST:
                TWINS += (X,)
                BODY
        """,
        FACE=names.local(),
        TWINS=names.local(),
        FACES=names.of(parts.copies.faces),
        REPEATS=names.of(parts.copies.repeats_value),
        SLOT=slot,
        X=value,
        ITEMS=items,
        TEST=test,
        BODY=body,
    )
