"""Translates the instructions that change the state and go straight on."""

import ast
from collections.abc import Sequence

from toolchain.engine.link.expressions import values_in
from toolchain.engine.link.extras import Extra
from toolchain.engine.link.procedures import Position, as_message
from toolchain.engine.link.simplify import slots_read
from toolchain.engine.link.steps import moves
from toolchain.engine.link.syntax import Block, expression, number, statements
from toolchain.engine.link.values import places
from toolchain.engine.link.values.properties import is_harmless
from toolchain.engine.run.chance import shuffled
from toolchain.engine.run.designs import AnyCopy, settled
from toolchain.engine.schema import Code


def step(at: Position, instruction: object) -> Block:
    scope, effects, layout = at.scope, at.parts.effects, at.parts.layout
    value, of = scope.value, scope.names.of
    match instruction:
        case ["let", int(slot), new]:
            return statements("X = VALUE", X=scope.variable(slot), VALUE=value(new))
        case ["settle", int(slot), *tests]:
            return _settle(at, slot, tests) if layout.has_copies else []
        case ["set", str(name), owner, key, new]:
            return _set(at, name, value(owner), value(key), scope.expressions.folded(new))
        case ["put", cards, None, _, _]:
            return at.do(effects.put_aside, value(cards))
        case ["put", cards, str(zone), owner, bottom]:
            return moves.put(at, cards, zone, value(owner), bool(bottom))
        case ["shuffle", str(zone), owner]:
            first, again = scope.once(scope.of_seat(layout.zones[zone].base, value(owner)))
            code = "m[AGAIN] = SHUFFLED(m, m[FIRST])"
            return statements(code, FIRST=first, AGAIN=again, SHUFFLED=of(shuffled))
        case ["tell", _, _] if Extra.LOG not in at.parts.extras:
            return []
        case ["tell", message, audience]:
            values = scope.deferred(values_in(as_message(message)))
            listeners = expression("None") if audience is None else scope.deferred(audience)
            tell = at.do(effects.tell, of(message), values, listeners)
            return statements("if m[LOG] is not None: TELL", TELL=tell)
        case ["show", cards, audience, message]:
            seats = expression("None") if audience is None else value(audience)
            named = value(values_in(as_message(message)))
            return at.do(effects.show, value(cards), seats, of(message), named)
        case ["create", int(slot), design, str(zone), owner]:
            return _create(at, slot, value(design), zone, value(owner))
        case ["enforce", str(rule), ["of", str(period), player], *kept]:
            made = of(at.parts.rules[rule]), of(period), value(["list", *kept])
            enforce = at.do(effects.enforce, *made, expression("whose"))
            return statements("if whose := WHO: ENFORCE", WHO=value(player), ENFORCE=enforce)
        case ["expire", str(period), player]:
            expire = at.do(effects.expire, of(period), expression("whose"))
            return statements("if m[LASTING] and (whose := WHO): DO", WHO=value(player), DO=expire)
        case ["secretly", int(change)]:
            return at.do(effects.secretly, number(change))
        case ["together", 1, *of_players]:
            return _begin_together(at, all(of_players))
        case ["together", -1]:
            return statements("m[TOGETHER_DEPTH] -= 1")
        case ["enforce", str(rule), str(period), *kept]:
            operands = of(at.parts.rules[rule]), of(period), value(["list", *kept])
            return at.do(effects.enforce, *operands)
        case ["use", str(period), str(rule), *whose]:
            use = expression("(RULE, *WHOSE)", RULE=of(rule), WHOSE=[*map(value, [*whose, 0][:3])])
            return at.do(effects.use, number(layout.periods[period]), use)
        case ["expire", str(period)]:
            return statements(
                "m[USED] = m[USED + 1] = ()\nif m[LASTING]: EXPIRE",
                USED=layout.periods[period],
                EXPIRE=at.do(effects.expire, of(period)),
            )
    raise ValueError(f"{instruction!r} is not an instruction")


def _create(at: Position, slot: int, design: ast.expr, name: str, owner: ast.expr) -> Block:
    scope, zone = at.scope, at.parts.layout.zones[name]
    where = expression("BASE + owner", BASE=zone.base), scope.names.of(zone.spec["capacity"])
    return statements(
        "owner = WHO\nX = CREATE if owner or SHARED else 0",
        WHO=owner,
        X=scope.variable(slot),
        CREATE=scope.call(at.parts.effects.create, design, *where),
        SHARED=not zone.per_player,
    )


def _begin_together(at: Position, of_players: bool) -> Block:
    loop = next((each for each in at.procedure.spec["code"][at.index :] if each[0] == "next"), ())
    return statements(
        """
        if not m[TOGETHER_DEPTH]: m[TOGETHER] = (m[TOGETHER][0] + 1, len(m[STACK]), LEFT, ITEM)
        m[TOGETHER_DEPTH] += 1
        """,
        LEFT=number(loop[1]),
        ITEM=number(loop[2] if of_players else -1),
    )


def _settle(at: Position, slot: int, tests: Sequence[object]) -> Block:
    scope = at.scope
    slots = [slot, *sorted({each for test in tests for each in slots_read(test)} - {slot})]
    passes = [at.parts.expressions.of_arguments(test, slots) for test in tests]
    return statements(
        "if type(CARD) is DESIGN: CARD = SETTLED",
        CARD=scope.variable(slot),
        DESIGN=scope.names.of(AnyCopy),
        SETTLED=scope.call(settled, scope.names.of(passes), *map(scope.variable, slots)),
    )


def _set(at: Position, name: str, owner: ast.expr, key: ast.expr, folded: Code) -> Block:
    layout, scope = at.parts.layout, at.scope
    attribute = layout.attributes[name]
    new = scope.translated(folded)
    is_a_move = attribute.owner in layout.pieces and attribute.spec["type"] == "site"
    is_traced = is_a_move and Extra.TRACE in at.parts.extras
    is_simple = not attribute.spec["carries"] and not is_traced and places.can_discard(attribute)
    if is_simple and is_harmless(folded):
        place = places.of_attribute(scope.names, attribute, owner, key, discards=True)
        return statements("PLACE = VALUE", PLACE=place, VALUE=new)
    guards: list[tuple[ast.expr, ast.expr]] = []

    def named(operand: ast.expr) -> ast.expr:
        """Writing to an attribute of `none`, or under the key `none`, does nothing."""
        if isinstance(operand, ast.Constant) and operand.value:
            return operand
        guards.append((scope.names.local(), operand))
        return guards[-1][0]

    owner, key = named(owner), named(key) if attribute.width > 1 else number(0)
    place = places.of_attribute(scope.names, attribute, owner, key)
    if attribute.spec["carries"]:
        body = at.do(at.parts.placement.assign, scope.names.of(attribute), owner, key, new)
    else:
        body = statements("PLACE = VALUE", PLACE=place, VALUE=new)
    if is_traced:
        code = "if m[TRACE] is not None and PLACE: m[TRACE].append((SORT, PLACE))"
        body += statements(code, PLACE=place, SORT=scope.names.of("arrived"))
    for variable, operand in reversed(guards):
        body = statements("if X := OPERAND: BODY", X=variable, OPERAND=operand, BODY=body)
    return body
