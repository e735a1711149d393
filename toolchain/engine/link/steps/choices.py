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
from toolchain.engine.link.extras import Extra
from toolchain.engine.link.flow import Straight
from toolchain.engine.link.meters import count_step
from toolchain.engine.link.procedures import Parts, Position, as_message
from toolchain.engine.link.steps import actions, loops
from toolchain.engine.link.steps.variables import is_a_set
from toolchain.engine.link.syntax import (
    Block,
    Generated,
    Names,
    definition,
    expression,
    function,
    statements,
)
from toolchain.engine.link.values.scope import FRAME, Scope, frame_variable
from toolchain.engine.link.values.subsets import MOST_IN_SUBSETS, bits, subsets
from toolchain.engine.run.chance import below
from toolchain.engine.run.machine import WAIT
from toolchain.engine.schema import CARD_TYPES, Code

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
            options: _Options = partial(_values, at, spec["from"], kind, bool(spec["optional"]))
            asked = parts.naming, parts.expressions, as_message(spec["prompt"])
            find, skip = _finder(parts, options), at.landing(skip)
            question = ValueQuestion(*asked, find, skip, slot, kind)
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
            options = partial(actions.listed, parts, hook)
            asked = parts.naming, parts.expressions, as_message(prompt)
            offer = ActionQuestion(*asked, _finder(parts, options), at.following, hook, menu)
            return _ask(at, offer, player, options)
    return None


def _ask(at: Position, question: object, by: object, find: _Options, *entries: int) -> Straight:
    may_skip = any(entry != at.following for entry in entries)
    body = statements(
        """
        RESUME = NEXT
        chooser = BY
        FIND
        if (len(options) > 1 or options and m[TOGETHER_DEPTH]) and chooser in m[PLAYER_SET]:
            m[PENDING] = (chooser, QUESTION, options)
            return WAIT
        COUNT
        if signal := QUESTION.ask(m, f, chooser, options): return signal
        GO_ON
        """,
        RESUME=at.resume,
        NEXT=at.following,
        BY=at.scope.value(by),
        FIND=find(at.scope),
        COUNT=count_step(at.scope.names) if loops.counts_turn(at) else [],
        QUESTION=at.scope.names.of(question),
        WAIT=WAIT,
        GO_ON=statements("pc = RESUME", RESUME=at.resume) if may_skip else [],
    )
    return Straight(body, (at.following, *entries), sets_pc=may_skip)


def _several(
    at: Position, spec: Mapping[object, object], several: Mapping[str, object], slot: int, skip: int
) -> Straight:
    parts, kind = at.parts, str(spec["type"])
    of_frame, source = parts.expressions.of_frame, spec["from"]
    if kind in CARD_TYPES and not is_a_set(at, source, with_none=False):
        source = ["cards_once", source]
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
        of_frame(["list", source, several["least"], several["most"]]),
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

    return parts.extras.noted(function(define))


def _values(at: Position, source: object, type_name: str, optional: bool, scope: Scope) -> Block:
    copies = at.parts.copies
    if type_name not in CARD_TYPES:
        distinct = expression("[*ONCE(options)]", ONCE=scope.names.of(dict.fromkeys))
    elif copies.has_twins:
        distinct = scope.call(copies.distinct, _CHOOSER, expression("options"))
    else:
        is_set = is_a_set(at, source, with_none=True)
        distinct = expression("sorted(options)" if is_set else "sorted({*options})")
    body = statements(
        "if len(options := SOURCE) > 1: options = DISTINCT",
        SOURCE=scope.value(source),
        DISTINCT=distinct,
    )
    return body + statements("if options: options = (*options, None)" if optional else "")


def _branches(branches: Sequence[Branch], tests: Sequence[Code], scope: Scope) -> Block:
    if 0 < len(branches) <= MOST_IN_SUBSETS:
        passing = scope.value(bits(tests))
        possible = scope.names.of(subsets(branches))
        return statements("options = SUBSETS[PASSING]", SUBSETS=possible, PASSING=passing)
    body = statements("options = []")
    for branch, test in zip(branches, tests, strict=True):
        code = "if TEST: options.append(BRANCH)"
        body += statements(code, TEST=scope.test(test), BRANCH=scope.names.of(branch))
    return body


def _pick(at: Position, source: object, slot: int, type_name: str, empty: int) -> Straight:
    scope, items = at.scope, at.parts.expressions.folded(source)
    variable = scope.variable(slot)
    code = "X = options[BELOW(m, len(options))]"
    draw = statements(code, X=variable, BELOW=scope.names.of(below))
    if Extra.RIGGING in at.parts.extras:
        rig = scope.names.of(partial(rigged, at.parts.naming, type_name))
        draw += statements("if m[ROLLS]: X = RIGGED(m, options, X)", X=variable, RIGGED=rig)
    if at.parts.expressions.known.items(items):
        return Straight(statements("options = ALL", ALL=scope.translated(items)) + draw)
    body = statements(
        """
        if options := SOURCE:
            DRAW
        else:
            X = 0
            pc = EMPTY
        """,
        SOURCE=scope.translated(items),
        DRAW=draw,
        X=variable,
        EMPTY=empty,
    )
    return Straight(body, (empty,), sets_pc=True)
