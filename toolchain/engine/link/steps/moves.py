"""Translates `put`. The two usual moves are written out: one card, and the top cards of a zone."""

import ast

from toolchain.engine.link.extras import Extra
from toolchain.engine.link.procedures import Position
from toolchain.engine.link.syntax import Block, expression, number, statements
from toolchain.engine.link.values import places
from toolchain.engine.link.values.properties import is_harmless
from toolchain.engine.schema import Code

_CARD, _CARDS, _SOURCE = expression("card"), expression("cards"), expression("source")


def put(at: Position, code: object, name: str, owner: ast.expr, bottom: bool) -> Block:
    scope, placement, zone = at.scope, at.parts.placement, at.parts.layout.zones[name]
    cards = scope.expressions.folded(code)
    if not zone.per_player:
        owner = number(0)
    owner, who = scope.once(owner)
    slot = scope.of_seat(zone.base, who)
    match cards:
        case _ if (capacity := zone.spec["capacity"]) is not None:
            operands = scope.translated(cards), slot, number(bottom), number(capacity)
            body = at.do(placement.put_up_to, *operands)
        case ["list", card]:
            body = _one_card(at, scope.translated(card), slot, bottom)
        case ["zone", str(source), whose] if is_harmless(whose):
            body = _top_cards(at, source, whose, None, slot, bottom)
        case ["take", ["zone", str(source), whose], count] if is_harmless(whose):
            body = _top_cards(at, source, whose, count, slot, bottom)
        case _:
            body = at.do(placement.put_all, scope.translated(cards), slot, number(bottom))
    return statements("if WHO: BODY", WHO=owner, BODY=body) if zone.per_player else body


def _one_card(at: Position, card: ast.expr, slot: ast.expr, bottom: bool) -> Block:
    layout, placement = at.parts.layout, at.parts.placement
    first, again = at.scope.once(slot)
    has_rules = expression("card in ALL", ALL=at.scope.names.of(placement.with_rules))
    return statements(
        """
        if card := CARD:
            PLAIN
            if source := LOCATION:
                cards = [*m[source]]
                cards.remove(card)
                m[source] = tuple(cards)
            LOCATION = FIRST
            ADD
            FOLLOW_UP
        """,
        CARD=card,
        PLAIN=statements("card = +card" if layout.has_copies else ""),
        LOCATION=_location(at),
        FIRST=first,
        ADD=_add(expression("(card,)"), again, bottom),
        FOLLOW_UP=_follow_up(at, has_rules, at.do(placement.moved, _CARD, _SOURCE, again)),
    )


def _top_cards(
    at: Position, name: str, owner: Code, count: Code | None, slot: ast.expr, bottom: bool
) -> Block:
    """Without a count, the whole zone moves."""
    scope, placement = at.scope, at.parts.placement
    first_source, source = scope.once(
        scope.of_seat(at.parts.layout.zones[name].base, scope.translated(owner))
    )
    taken, left = places.at(first_source), expression("()")
    if isinstance(count, int):
        taken = expression("ALL[:N]", ALL=taken, N=max(count, 0))
        left = expression("m[SOURCE][N:]", SOURCE=source, N=max(count, 0))
    elif count is not None:
        first_count, n = scope.once(scope.translated(count))
        taken = expression("ALL[: N if COUNT > 0 else 0]", ALL=taken, N=n, COUNT=first_count)
        left = expression("m[SOURCE][N:]", SOURCE=source, N=n)
    target = scope.names.local()
    has_rules = expression("not ALL.isdisjoint(cards)", ALL=scope.names.of(placement.with_rules))
    moved = at.do(placement.moved_together, _CARDS, source, target, number(bottom))
    return statements(
        """
        if cards := TAKEN:
            m[SOURCE] = LEFT
            TARGET = SLOT
            ADD
            for card in cards: LOCATION = TARGET
            FOLLOW_UP
        """,
        TAKEN=taken,
        SOURCE=source,
        LEFT=left,
        TARGET=target,
        SLOT=slot,
        ADD=_add(_CARDS, target, bottom),
        LOCATION=_location(at),
        FOLLOW_UP=_follow_up(at, has_rules, moved),
    )


def _location(at: Position) -> ast.expr:
    layout = at.parts.layout
    return places.at(places.slot(at.scope.names, layout.locations, layout.sizes["card"] + 1, _CARD))


def _add(cards: ast.expr, slot: ast.expr, bottom: bool) -> Block:
    if bottom:
        return statements("m[SLOT] = m[SLOT] + CARDS", SLOT=slot, CARDS=cards)
    return statements("m[SLOT] = CARDS + m[SLOT]", SLOT=slot, CARDS=cards)


def _follow_up(at: Position, has_rules: ast.expr, call: Block) -> Block:
    """Makes the call if the move may change the rules in force, or must be traced."""
    reasons = [has_rules] if at.parts.placement.with_rules else []
    if Extra.TRACE in at.parts.extras:
        reasons.append(expression("m[TRACE] is not None"))
    if not reasons:
        return []
    test = expression("A or B", A=reasons[0], B=reasons[1]) if reasons[1:] else reasons[0]
    return statements("if TEST: CALL", TEST=test, CALL=call)
