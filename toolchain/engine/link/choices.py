"""Translates the instructions that ask a player, or chance, and makes what lists their options."""

import ast
from collections.abc import Callable, Sequence
from functools import partial

from toolchain.engine.choice.questions import (
    ActionQuestion,
    Branch,
    BranchQuestion,
    ValueQuestion,
    rigged,
)
from toolchain.engine.link.expressions import FRAME, Scope, frame_variable
from toolchain.engine.link.flow import Straight
from toolchain.engine.link.loops import count_items
from toolchain.engine.link.procedures import Parts, Position, as_message
from toolchain.engine.link.syntax import (
    Block,
    Generated,
    Names,
    definition,
    expression,
    function,
    statements,
)
from toolchain.engine.run.chance import below
from toolchain.engine.run.code import Rule
from toolchain.engine.run.machine import WAIT
from toolchain.engine.schema import ParameterSpec

_CHOOSER = expression("chooser")
_Options = Callable[[Scope], Block]
"""Makes the code that sets `options` to those of `chooser`."""


def step(at: Position, instruction: object) -> Straight | None:
    parts = at.parts
    match instruction:
        case ["pick", {"from": source, "slot": int(slot), "type": str(kind), "else": int(empty)}]:
            return _pick(at, source, slot, kind, empty)
        case ["choose", {"slot": int(slot), "type": str(kind), "else": int(skip), **spec}]:
            options: _Options = partial(_values, parts, spec["from"], kind, bool(spec["optional"]))
            asked = parts.naming, parts.expressions, as_message(spec["prompt"])
            find, skip = _finder(parts, options), at.landing(skip)
            question = ValueQuestion(*asked, find, skip, at.following, slot, kind)
            return _ask(at, question, spec["by"], options, skip)
        case ["either", {"options": list(entries), "else": int(skip), **spec}]:
            branches = [Branch(e["key"], e["label"], at.landing(e["at"])) for e in entries]
            options = partial(_branches, branches, [entry["if"] for entry in entries])
            asked = parts.naming, parts.expressions, as_message(spec["prompt"])
            either = BranchQuestion(*asked, _finder(parts, options), at.landing(skip))
            return _ask(at, either, spec["by"], options, either.skipped, *(b.at for b in branches))
        case ["offer", str(menu), player, prompt]:
            if (hook := parts.layout.hooks.get(f"action {menu}")) is None:
                return Straight([])
            options = partial(_actions, hook)
            asked = parts.naming, parts.expressions, as_message(prompt)
            offer = ActionQuestion(*asked, _finder(parts, options), at.following, hook, menu)
            return _ask(at, offer, player, options)
    return None


def _ask(at: Position, question: object, by: object, find: _Options, *entries: int) -> Straight:
    body = statements(
        """
        f[-1] = NEXT
        chooser = BY
        FIND
        if len(options) > 1 and chooser in m[PLAYERS]:
            m[PENDING] = (chooser, QUESTION, options)
            return WAIT
        if signal := QUESTION.ask(m, f, chooser, options): return signal
        pc = f[-1]
        """,
        NEXT=at.following,
        BY=at.scope.value(by),
        FIND=find(at.scope),
        QUESTION=at.scope.names.of(question),
        WAIT=WAIT,
    )
    return Straight(body, (at.following, *entries), sets_pc=True)


def _finder(parts: Parts, find: _Options) -> Generated:
    """The same search as a function, for a resampled state to list its options anew."""

    def define(names: Names) -> Block:
        body = find(Scope(parts.expressions, names, frame_variable))
        return definition([FRAME, _CHOOSER], body + statements("return options"))

    return function(define)


def _values(parts: Parts, source: object, type_name: str, optional: bool, scope: Scope) -> Block:
    return statements(
        """
        options = SOURCE
        if len(options) > 1: options = DISTINCT(m, chooser, options)
        if OPTIONAL and options: options = (*options, None)
        """,
        SOURCE=scope.value(source),
        DISTINCT=scope.names.of(parts.copies.distinct if type_name == "card" else _distinct),
        OPTIONAL=optional,
    )


def _distinct(memory: object, chooser: int, values: Sequence[int]) -> Sequence[int]:
    return (*dict.fromkeys(values),)


def _branches(branches: Sequence[Branch], tests: Sequence[object], scope: Scope) -> Block:
    body = statements("options = []")
    for branch, test in zip(branches, tests, strict=True):
        code = "if TEST: options.append(BRANCH)"
        body += statements(code, TEST=scope.test(test), BRANCH=scope.names.of(branch))
    return body


def _actions(hook: int, scope: Scope) -> Block:
    code = (
        "options = []\nfor rule, tail in m[HOOK + chooser]: rule.offer(m, chooser, tail, options)"
    )
    return statements(code, HOOK=hook)


def _pick(at: Position, source: object, slot: int, type_name: str, empty: int) -> Straight:
    scope = at.scope
    body = statements(
        """
        if options := SOURCE:
            X = options[BELOW(m, len(options))]
            if m[ROLLS]: X = RIGGED(m, options, X)
        else:
            X = 0
            pc = EMPTY
        """,
        SOURCE=scope.value(source),
        X=scope.variable(slot),
        BELOW=scope.names.of(below),
        RIGGED=scope.names.of(partial(rigged, at.parts.naming, type_name)),
        EMPTY=empty,
    )
    return Straight(body, (empty,), sets_pc=True)


def offer_function(parts: Parts, rule: Rule) -> Generated:
    """Makes `rule.offer`. An action's frame is the chooser and then the rule's tail."""

    def define(names: Names) -> Block:
        parameters = rule.spec["with"]
        own = {each["slot"]: names.local() for each in parameters}

        def variable(slot: int) -> ast.expr:
            return own.get(slot) or (expression("tail[N]", N=slot - 1) if slot else _CHOOSER)

        scope = Scope(parts.expressions, names, variable)
        body = statements("options.append(f[:])" if parameters else "options.append(f)")
        for depth, parameter in reversed(list(enumerate(parameters))):
            body = _each_value(parts, scope, parameter, body, is_inner=depth > 0)
        body = statements(
            """
            if TEST:
                f = [chooser, *tail]
                if OF_CARD and options and REPEATS(m, f, options): return
                BODY
            """,
            TEST=scope.test(rule.spec["if"]),
            OF_CARD=rule.of_card,
            REPEATS=names.of(parts.copies.repeats_action),
            BODY=body,
        )
        return definition([_CHOOSER, expression("tail"), expression("options")], body)

    return function(define)


def _each_value(
    parts: Parts, scope: Scope, parameter: ParameterSpec, body: Block, is_inner: bool
) -> Block:
    """Runs `body` with each legal value of one of an action's `with` in the frame."""
    names, slot = scope.names, parameter["slot"]
    value, test, items = scope.variable(slot), scope.test(parameter["if"]), names.local()
    start = statements("ITEMS = SOURCE", ITEMS=items, SOURCE=scope.value(parameter["from"]))
    start += count_items(names, items) if is_inner else []
    body = statements("f[SLOT] = X", SLOT=slot, X=value) + body
    if parameter["type"] != "card":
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
