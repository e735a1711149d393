"""Translates the operators that read the game's terms, rules, cards, map or progress."""

import ast
from collections.abc import Sequence
from typing import TYPE_CHECKING

from toolchain.engine.link.syntax import expression
from toolchain.engine.link.values import places
from toolchain.engine.run import hooks
from toolchain.engine.run.memory import Memory, MemoryMap
from toolchain.engine.run.trial import is_payable
from toolchain.engine.schema import Code

if TYPE_CHECKING:
    from toolchain.engine.link.values.scope import Scope


def operator(scope: "Scope", code: Code) -> ast.expr:
    shared, of, value = scope.expressions, scope.names.of, scope.translated
    layout, spare = shared.layout, scope.names.local()
    cards = layout.sizes["card"]
    match code:
        case ["call", str(name), *arguments]:
            return scope.call(shared.term(name, len(arguments)), *map(value, arguments))
        case ["allowed", str(verb), *arguments]:
            event = [*map(value, arguments)]
            return expression(
                "not (X := RULES) or ALLOWED(m, X, (*EVENT,))",
                X=spare,
                RULES=scope.rules_on(f"forbid {verb}", event),
                ALLOWED=of(hooks.is_allowed),
                EVENT=event,
            )
        case ["modified", str(term), plain, *arguments]:
            event = [*map(value, arguments)]
            return expression(
                "MODIFIED(m, X, (*EVENT,), PLAIN) if (X := RULES) else PLAIN",
                X=spare,
                RULES=scope.rules_on(f"modify {term}", event),
                MODIFIED=of(hooks.modified),
                EVENT=event,
                PLAIN=value(plain),
            )
        case ["meets", str(part), str(type_name), entity, player, absent]:
            first, again = scope.once(value(entity))
            return expression(
                "TEST(m, +X, WHO) if (TEST := ALL[ENTITY]) else ABSENT",
                TEST=spare,
                ALL=of(shared.conditions(part, type_name)),
                ENTITY=first,
                X=again,
                WHO=value(player),
                ABSENT=expression("A and X > 0", A=value(absent), X=again),
            )
        case ["unused", str(period), str(rule), *whose]:
            return expression(
                "not m[USED] or (RULE, *WHOSE) not in m[USED]",
                USED=layout.periods[period],
                RULE=of(rule),
                WHOSE=[*map(value, [*whose, 0][:3])],
            )
        case ["designs", items]:
            return expression("F(LAYOUT, A)", F=of(_designs), LAYOUT=of(layout), A=value(items))
        case ["aside"]:
            return scope.call(_aside, of(layout))
        case ["as_target", player]:
            return expression("X + N if (X := A) else 0", X=spare, N=cards, A=value(player))
        case ["as_targets", players]:
            return expression("F(N, A)", F=of(_as_targets), N=cards, A=value(players))
        case ["target_player", target]:
            return expression("X - N if (X := A) > N else 0", X=spare, N=cards, A=value(target))
        case ["target_card", target]:
            return expression("X if (X := A) <= N else 0", X=spare, N=cards, A=value(target))
        case ["was_selected", str(rule), card]:
            return scope.call(hooks.was_selected, of(rule), value(card))
        case ["steps", str(name), *_]:
            return expression("(NAME, len(m[STACK]) - 1)", NAME=of(name))
        case ["payable", str(name), *values]:
            cost, triggers = of(shared.procedures[name]), of(layout.triggers)
            return scope.call(is_payable, cost, triggers, *map(value, values))
        case ["holder", card]:
            place = places.at(places.slot(scope.names, layout.locations, cards + 1, value(card)))
            return expression("HOLDERS[PLACE]", HOLDERS=of(shared.holders), PLACE=place)
        case ["option", str(name)]:
            return expression("m[SLOT]", SLOT=layout.options[name])
        case ["every", "player"]:
            return expression("m[PLAYERS]")
        case ["every", str(name)]:
            return expression("m[SLOT]", SLOT=layout.pieces[name])
        case ["from_seat", player]:
            return expression("m[FROM_SEAT][WHO]", WHO=value(player))
        case ["distance", start, end]:
            return expression("F(A)[B]", F=of(shared.distances), A=value(start), B=value(end))
        case ["sees", "card", _, viewer, card, _]:
            return scope.call(shared.sight.sees_card, value(viewer), value(card))
        case ["in_secrecy"]:
            return expression("m[SNAPSHOT] is not None")
        case ["sees_in_secrecy", str(place), *operands]:
            return operator(scope, ["sees", "content", place, *operands])
        case ["sees", str(aspect), str(place), viewer, owner, key]:
            seen = of(aspect), of(place), value(owner), value(key)
            return scope.call(shared.sight.sees, value(viewer), *seen)
        case ["ended", str(ending)]:
            return expression("m[OUTCOME] is not None and m[OUTCOME][0] == ID", ID=of(ending))
        case ["winners"]:
            return expression("m[OUTCOME][1] if m[OUTCOME] else ()")
        case ["choosing"]:
            return expression("m[PENDING][0] if m[PENDING] else 0")
    raise ValueError(f"{code!r} is not an expression")


def _designs(layout: MemoryMap, cards: Sequence[int]) -> tuple[int, ...]:
    return tuple(sorted({*map(layout.designs.__getitem__, cards)} - {0}))


def _aside(memory: Memory, layout: MemoryMap) -> tuple[int, ...]:
    cards = layout.entities(memory, "card")
    return tuple(card for card in cards if not memory[layout.locations + card])


def _as_targets(cards: int, players: Sequence[int]) -> tuple[int, ...]:
    return tuple(player and player + cards for player in players)
