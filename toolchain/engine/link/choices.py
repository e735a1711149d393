"""Translates the instructions that ask a player, or chance, and makes what lists their options."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from toolchain.engine.choice.questions import (
    ActionQuestion,
    Branch,
    BranchQuestion,
    ValueQuestion,
    rigged,
)
from toolchain.engine.choice.several import Sets, SeveralQuestion
from toolchain.engine.link.actions import menu_function
from toolchain.engine.link.expressions import FRAME, Scope, frame_variable
from toolchain.engine.link.flow import Straight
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
from toolchain.engine.run.machine import WAIT
from toolchain.engine.schema import CARD_TYPES

_CHOOSER = expression("chooser")
_Options = Callable[[Scope], Block]
"""Makes the code that sets `options` to those of `chooser`."""


def step(at: Position, instruction: object) -> Straight | None:
    parts = at.parts
    match instruction:
        case ["pick", {"from": source, "slot": int(slot), "type": str(kind), "else": int(empty)}]:
            return _pick(at, source, slot, kind, empty)
        case ["choose", {"several": dict(several), "slot": int(slot), "else": int(skip), **spec}]:
            return _several(at, spec, several, slot, at.landing(skip))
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
            options = partial(_actions, parts, hook)
            asked = parts.naming, parts.expressions, as_message(prompt)
            offer = ActionQuestion(*asked, _finder(parts, options), at.following, hook, menu)
            return _ask(at, offer, player, options)
    return None


def _ask(at: Position, question: object, by: object, find: _Options, *entries: int) -> Straight:
    body = statements(
        """
        RESUME = NEXT
        chooser = BY
        FIND
        if len(options) > 1 and chooser in m[PLAYERS]:
            m[PENDING] = (chooser, QUESTION, options)
            return WAIT
        if signal := QUESTION.ask(m, f, chooser, options): return signal
        pc = RESUME
        """,
        RESUME=at.resume,
        NEXT=at.following,
        BY=at.scope.value(by),
        FIND=find(at.scope),
        QUESTION=at.scope.names.of(question),
        WAIT=WAIT,
    )
    return Straight(body, (at.following, *entries), sets_pc=True)


def _several(
    at: Position, spec: Mapping[object, object], several: Mapping[str, object], slot: int, skip: int
) -> Straight:
    parts, kind = at.parts, str(spec["type"])

    def of_frame(code: object) -> Generated:
        def define(names: Names) -> Block:
            value = Scope(parts.expressions, names, frame_variable).value(code)
            return definition([FRAME], statements("return VALUE", VALUE=value))

        return function(define)

    match several["done"]:
        case {"key": str(key), "label": label, "at": int(target)}:
            done = Branch(key, as_message(label), at.landing(target))
        case other:
            raise TypeError(f"{other!r} is not a branch")
    where, within = (
        None if several[k] is True else of_frame(several[k]) for k in ("where", "within")
    )
    sets = Sets(
        slot,
        of_frame(["list", spec["from"], several["least"], several["most"]]),
        where,
        within,
        strict=bool(several["strict"]),
        optional=bool(spec["optional"]),
        done=done,
        copies=parts.copies if kind in CARD_TYPES else None,
    )
    asked = parts.naming, parts.expressions, as_message(spec["prompt"])
    question = SeveralQuestion(*asked, sets.options, skip, at.following, kind, sets)

    def find(scope: Scope) -> Block:
        return statements("options = LISTED", LISTED=scope.call(sets.options, FRAME, _CHOOSER))

    return _ask(at, question, spec["by"], find, done.at, skip)


def _finder(parts: Parts, find: _Options) -> Generated:
    """The same search as a function, for a resampled state to list its options anew."""

    def define(names: Names) -> Block:
        body = find(Scope(parts.expressions, names, frame_variable))
        return definition([FRAME, _CHOOSER], body + statements("return options"))

    return function(define)


def _values(parts: Parts, source: object, type_name: str, optional: bool, scope: Scope) -> Block:
    if type_name not in CARD_TYPES:
        distinct = expression("[*ONCE(options)]", ONCE=scope.names.of(dict.fromkeys))
    elif parts.copies.has_twins:
        distinct = scope.call(parts.copies.distinct, _CHOOSER, expression("options"))
    else:
        distinct = expression("sorted({*options})")
    return statements(
        """
        options = SOURCE
        if len(options) > 1: options = DISTINCT
        if OPTIONAL and options: options = (*options, None)
        """,
        SOURCE=scope.value(source),
        DISTINCT=distinct,
        OPTIONAL=optional,
    )


def _branches(branches: Sequence[Branch], tests: Sequence[object], scope: Scope) -> Block:
    body = statements("options = []")
    for branch, test in zip(branches, tests, strict=True):
        code = "if TEST: options.append(BRANCH)"
        body += statements(code, TEST=scope.test(test), BRANCH=scope.names.of(branch))
    return body


def _actions(parts: Parts, hook: int, scope: Scope) -> Block:
    if hook not in parts.menus:
        parts.menus[hook] = menu_function(parts, hook)
    return statements("options = LISTED", LISTED=scope.call(parts.menus[hook], _CHOOSER))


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
