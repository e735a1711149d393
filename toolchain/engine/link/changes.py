"""Translates the instructions that change the state and go straight on."""

import ast
from collections.abc import Sequence

from toolchain.engine.link.expressions import values_in
from toolchain.engine.link.procedures import Position, as_message
from toolchain.engine.link.simplify import slots_read
from toolchain.engine.link.syntax import Block, expression, number, statements
from toolchain.engine.run.chance import shuffled
from toolchain.engine.run.designs import AnyCopy, settled


def step(at: Position, instruction: object) -> Block:
    scope, effects, layout = at.scope, at.parts.effects, at.parts.layout
    value, of = scope.value, scope.names.of
    match instruction:
        case ["let", int(slot), new]:
            return statements("X = VALUE", X=scope.variable(slot), VALUE=value(new))
        case ["settle", int(slot), *tests]:
            return _settle(at, slot, tests)
        case ["set", str(name), owner, key, new]:
            return _set(at, name, value(owner), value(key), value(new))
        case ["put", cards, None, _, _]:
            return at.do(effects.put_aside, value(cards))
        case ["put", cards, str(zone), owner, bottom]:
            return _put(at, cards, zone, value(owner), bool(bottom))
        case ["shuffle", str(zone), owner]:
            code = "slot = BASE + OWNER; m[slot] = SHUFFLED(m, m[slot])"
            base = layout.zones[zone].base
            return statements(code, BASE=base, OWNER=value(owner), SHUFFLED=of(shuffled))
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


def _set(at: Position, name: str, owner: ast.expr, key: ast.expr, new: ast.expr) -> Block:
    layout, scope = at.parts.layout, at.scope
    attribute = layout.attributes[name]
    guards: list[tuple[ast.expr, ast.expr]] = []

    def named(operand: ast.expr) -> ast.expr:
        """Writing to an attribute of `none`, or under the key `none`, does nothing."""
        if isinstance(operand, ast.Constant) and operand.value:
            return operand
        guards.append((scope.names.local(), operand))
        return guards[-1][0]

    owner, key = named(owner), named(key) if attribute.width > 1 else number(0)
    place = scope.attribute(name, owner, key)
    if attribute.spec["carries"]:
        body = at.do(at.parts.placement.assign, scope.names.of(attribute), owner, key, new)
    else:
        body = statements("PLACE = VALUE", PLACE=place, VALUE=new)
    if attribute.owner in layout.pieces and attribute.spec["type"] == "site":
        code = "if m[TRACE] is not None and PLACE: m[TRACE].append((SORT, PLACE))"
        body += statements(code, PLACE=place, SORT=scope.names.of("arrived"))
    for variable, operand in reversed(guards):
        body = statements("if X := OPERAND: BODY", X=variable, OPERAND=operand, BODY=body)
    return body


def _put(at: Position, cards: object, name: str, owner: ast.expr, bottom: bool) -> Block:
    scope, placement, zone = at.scope, at.parts.placement, at.parts.layout.zones[name]
    slot = expression("BASE + owner", BASE=zone.base) if zone.per_player else number(zone.base)
    where, capacity = (slot, number(bottom)), zone.spec["capacity"]
    match cards:
        case _ if capacity is not None:
            body = at.do(placement.put_up_to, scope.value(cards), *where, number(capacity))
        case ["list", card]:
            put = at.do(placement.put, expression("+card"), *where)
            body = statements("if card := CARD: PUT", CARD=scope.value(card), PUT=put)
        case ["zone", *_] | ["take", ["zone", *_], _]:
            body = at.do(placement.put_top, scope.value(cards), *where)
        case _:
            body = at.do(placement.put_all, scope.value(cards), *where)
    return statements("if owner := WHO: BODY", WHO=owner, BODY=body) if zone.per_player else body
