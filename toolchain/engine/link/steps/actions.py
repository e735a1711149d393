"""Makes the code that lists a menu's actions. Each option is the frame that would run it."""

import ast
from itertools import takewhile

from toolchain.engine.link import meters
from toolchain.engine.link.extras import Extra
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
from toolchain.engine.link.values.folding import given
from toolchain.engine.link.values.known import KnownValues
from toolchain.engine.link.values.properties import has_loop, is_harmless
from toolchain.engine.link.values.scope import Scope
from toolchain.engine.link.values.subsets import MOST_IN_SUBSETS, bits, subsets
from toolchain.engine.run.code import Binding, Rule, Tail
from toolchain.engine.run.memory import Frame, Memory
from toolchain.engine.schema import CARD_TYPES, Code, ParameterSpec

_MOST_INLINED = 50
_CHOOSER = expression("chooser")


def listed(parts: Parts, hook: int, scope: Scope) -> Block:
    """Sets `options` to the legal actions of `chooser`."""
    own, is_all = _leading(parts, hook)
    if is_all and 0 < len(own) <= MOST_IN_SUBSETS and not any(r.spec["with"] for r, _ in own):
        options = _looked_up(parts, scope.names, own)
    else:
        if hook not in parts.menus:
            parts.menus[hook] = function(lambda names: _menu(parts, names, hook))
        options = scope.call(parts.menus[hook], _CHOOSER)
    if Extra.RIGGING not in parts.extras:
        return statements("options = OPTIONS", OPTIONS=options)
    return statements(
        "options = OPTIONS if m[SWITCHED_OFF] is None else ONE_BY_ONE",
        OPTIONS=options,
        ONE_BY_ONE=scope.call(_one_by_one, number(hook), _CHOOSER),
    )


def _one_by_one(memory: Memory, hook: int, chooser: int) -> list[Frame]:
    options: list[Frame] = []
    for rule, tail in memory[hook + chooser]:
        rule.offer(memory, chooser, tail, options)
    return options


def _leading(parts: Parts, hook: int) -> tuple[list[Binding], bool]:
    """The game's own actions that lead a menu for everyone, and whether it can have no others."""
    standing = sorted((b for b in parts.standing if b[0].hook == hook), key=lambda b: b[0].priority)
    rules = {rule for rule in parts.rules.values() if rule.hook == hook}
    others = [rule.priority for rule in rules.difference(rule for rule, _ in standing)]

    def leads(binding: Binding) -> bool:
        rule = binding[0]
        return not (rule.of_card or rule.personal or any(rule.priority > p for p in others))

    own = [*takewhile(leads, standing)][:_MOST_INLINED]
    return own, len(own) == len(rules)


def _looked_up(parts: Parts, names: Names, own: list[Binding]) -> ast.expr:
    """For a short menu whose actions take no values: each seat's options are made beforehand."""
    seats = range(parts.layout.seats + 1)
    possible = tuple(subsets([[seat, *tail] for _, tail in own]) for seat in seats)
    # The tail of one of the game's own rules holds no values but zeros.
    scope = Scope(parts.expressions, names, lambda slot: number(0) if slot else _CHOOSER)
    passing = scope.value(bits([rule.spec["if"] for rule, _ in own]))
    return expression("ALL[chooser][PASSING]", ALL=names.of(possible), PASSING=passing)


def _menu(parts: Parts, names: Names, hook: int) -> Block:
    """The code of the actions that lead the menu is written into its function."""
    own, is_all = _leading(parts, hook)
    others = "for rule, tail in m[HOOK + chooser][COUNT:]: rule.offer(m, chooser, tail, options)"
    return statements(
        """
        def generated(m, chooser):
            options = []
            OFFERS
            OTHERS
            return options
        """,
        OFFERS=[line for rule, tail in own for line in _offer(parts, names, rule, tail)],
        OTHERS=[] if is_all else statements(others, HOOK=hook, COUNT=len(own)),
    )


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
    start: Block = []

    def frame(settled: int) -> ast.expr:
        """The option's frame, with the first few of its values."""
        if known is None:
            return expression("f")
        later = [each["slot"] for each in parameters[settled:]]
        values = [number(0) if s in later else variable(s) for s in range(len(known) + 1)]
        return expression("[*VALUES]", VALUES=values)

    if known is None:
        start = statements("f = [chooser, *tail]")
        option = expression("f.copy()" if parameters else "f")
    elif parameters:
        option = frame(len(parameters))
    else:
        frames = tuple([seat, *known] for seat in range(parts.layout.seats + 1))
        option = expression("FRAMES[chooser]", FRAMES=names.of(frames))
    body = statements("options.append(OPTION)", OPTION=option)
    for depth, parameter in reversed(list(enumerate(parameters))):
        if known is None:
            slot = parameter["slot"]
            body = statements("f[SLOT] = X", SLOT=slot, X=variable(slot)) + body
        body = _each_value(parts, scope, parameter, frame(depth), body, depth, len(parameters))
    if rule.of_card:
        repeats = names.of(parts.copies.repeats_action)
        start += statements("if options and REPEATS(m, f, options): return", REPEATS=repeats)
    return statements("if TEST: BODY", TEST=scope.test(rule.spec["if"]), BODY=start + body)


def _each_value(
    parts: Parts,
    scope: Scope,
    parameter: ParameterSpec,
    frame: ast.expr,
    body: Block,
    depth: int,
    depths: int,
) -> Block:
    """Runs `body` with each legal value of an action's `with`, the `depth`-th of `depths`."""
    names, slot, expressions = scope.names, parameter["slot"], parts.expressions
    source, items = expressions.folded(parameter["from"]), names.local()
    passes = expressions.folded_test(parameter["if"])
    source, passes = expressions.known.narrowed(source, slot, passes)
    if parameter["type"] not in CARD_TYPES and (
        parted := _filter_of(expressions.known, source, slot)
    ):
        source, passes = parted[0], ["and", parted[1], passes]
    before, (test,) = scope.in_loop(slot, passes)
    start = statements("ITEMS = SOURCE", ITEMS=items, SOURCE=scope.translated(source))
    count = meters.count_items(names, items)
    if 0 < depth < depths - 1:
        start += count
    elif expressions.known.longest(source) > meters.FEW:
        start += meters.unless_few(items, count)
    if parameter["type"] not in CARD_TYPES:
        code = "for X in ITEMS:\n if TEST: BODY"
        loop = statements(code, X=scope.variable(slot), ITEMS=items, TEST=test, BODY=body)
    else:
        loop = statements(
            """
            FACE = None
            for X in sorted(ITEMS):
                if FACES[X] != FACE:
                    FACE = FACES[X]
                    TWINS = ()
                elif TWINS and REPEATS(m, FRAME, SLOT, X, TWINS):
                    continue
                if TEST:
                    TWINS += (X,)
                    BODY
            """,
            FACE=names.local(),
            TWINS=names.local(),
            FACES=names.of(parts.copies.faces),
            REPEATS=names.of(parts.copies.repeats_value),
            FRAME=frame,
            SLOT=slot,
            X=scope.variable(slot),
            ITEMS=items,
            TEST=test,
            BODY=body,
        )
    return start + statements("if ITEMS: LOOP", ITEMS=items, LOOP=before + loop)


def _filter_of(known: KnownValues, source: Code, slot: int) -> tuple[Code, Code] | None:
    """A filtered list as the whole list and a test of `slot`, so that one loop does for both."""
    match source:
        case ["if", test, then, otherwise] if known.items(otherwise) == ():
            if parted := _filter_of(known, then, slot):
                return ["if", test, parted[0], otherwise], parted[1]
        case ["for", "list", int(own), items, test, ["var", kept]] if kept == own:
            if is_harmless(test) and not has_loop(test):
                return items, given(test, own, ["var", slot])
    return None
