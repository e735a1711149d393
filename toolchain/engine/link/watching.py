"""Adds to an instruction the calls by which seats notice what it does to cards.

They run, and are compiled, only while a game is replayed for a resample. Other play pays one test.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from toolchain.engine.link.card_sources import is_by_place, parts_of, searched
from toolchain.engine.link.flow import Step, Straight
from toolchain.engine.link.procedures import Position
from toolchain.engine.link.simplify import slots_read
from toolchain.engine.link.syntax import Block, expression, number, statements
from toolchain.engine.run.memory import Memory
from toolchain.engine.schema import CARD_TYPES
from toolchain.engine.secrecy.routes import RouteFinder
from toolchain.engine.secrecy.witness import Selection


def watched(at: Position, instruction: object, step: Step) -> Step:
    if not isinstance(step, Straight):
        return step
    before, after = _calls(at, instruction)
    return replace(step, body=_if_replayed(before) + step.body + _if_replayed(after))


def on_entry(at: Position) -> Block:
    """Nobody else can tell from which place in a hidden zone an action or a rule has its cards."""
    procedure, rule = at.procedure, at.procedure.rule
    if rule is None:
        return []
    chooser = ["var", 0] if procedure.is_action else 0
    body: Block = []
    for each in rule.spec.get("with", ()):
        if each["type"] in CARD_TYPES:
            body += _select(at, ["var", each["slot"]], Selection.BLIND, True, chooser)
    if procedure.own_card is not None:
        body += _select(at, ["var", procedure.own_card], Selection.BLIND, True, chooser)
    return _if_replayed(body)


def _if_replayed(body: Block) -> Block:
    return statements("if m[KNOWN]: BODY", BODY=body) if body else []


def _calls(at: Position, instruction: object) -> tuple[Block, Block]:
    """What runs before an instruction, and what runs after it."""
    witness, layout, scope = at.parts.effects.witness, at.parts.layout, at.scope
    match instruction:
        case ["let", slot, code] if slot in at.procedure.spec["cards"]:
            return _taken(at, code), []
        case ["call", str(name), *arguments]:
            cards = at.parts.procedures[name].spec["cards"]
            given = (code for slot, code in enumerate(arguments) if slot in cards)
            return [line for code in given for line in _taken(at, code)], []
        case ["choose" | "pick", {"from": code, "type": kind, **spec}] if kind in CARD_TYPES:
            source = searched(at.parts.expressions.simplifier.simplified(code))
            among, chooser = source or code, spec.get("by", 0)
            return _select(at, among, Selection.BLIND, source is None, chooser), []
        case ["put", cards, str() | None as zone, owner, _]:
            return _moved(at, cards, zone, owner)
        case ["shuffle", str(zone), owner]:
            return at.do(witness.shuffle, scope.deferred(["+", layout.zones[zone].base, owner])), []
        case ["set", str(name), owner, key, code] if _is_cards(
            layout.attributes[name].spec["type"]
        ):
            where = scope.names.of(layout.attributes[name]), *map(scope.deferred, (owner, key))
            return _taken(at, code), at.do(witness.noted, *where)
        case ["show", cards, audience, _]:
            return _told(at, cards, audience), []
        case ["tell", {"args": list(arguments)}, audience]:
            return [line for code in _named(arguments) for line in _told(at, code, audience)], []
        case ["secretly", 1]:
            return at.do(_secrecy_beginner(at)), []
        case ["secretly", -1]:
            return at.do(witness.end_secrecy), at.do(witness.after_secrecy)
    return [], []


def _moved(at: Position, cards: object, name: str | None, owner: object) -> tuple[Block, Block]:
    witness, layout, scope = at.parts.effects.witness, at.parts.layout, at.scope
    moves, zone = scope.names.local(), layout.zones[name] if name else None
    leaving = scope.call(witness.leaving, scope.deferred(cards))
    before = _taken(at, cards) + statements("MOVES = CALL", MOVES=moves, CALL=leaving)
    is_named = not any(p[0] in ("zone", "get") for p in parts_of(layout.table, cards)) and not (
        set(slots_read(cards)) & set(at.procedure.spec["cards"])
    )
    if zone and zone.per_player and is_named:
        # A player knows the cards that the rules name as theirs, such as a starting deck.
        before += at.do(witness.tell, *map(scope.deferred, (cards, ["list", owner])), number(0))
    is_refusable = zone is not None and zone.spec["capacity"] is not None
    after = at.do(witness.arrived, moves, number(is_refusable))
    match cards:
        case ["zone", str(source), whose]:
            after += at.do(witness.emptied, scope.deferred(["+", layout.zones[source].base, whose]))
    return before, after


def _is_cards(type_name: object) -> bool:
    return str(type_name).removesuffix(" list") in CARD_TYPES


def _named(arguments: Sequence[object]) -> Iterator[object]:
    """A message's cards. One that an attribute recalls may have moved since, unseen."""
    for argument in arguments:
        match argument:
            case [_, type_name, [operator, *_] as code] if operator != "get":
                yield from [code] * _is_cards(type_name)


def _taken(at: Position, code: object) -> Block:
    """For an expression that gives cards without asking anyone."""
    layout = at.parts.layout
    simple = at.parts.expressions.simplifier.simplified(code)
    parts = list(parts_of(layout.table, simple))
    if is_by_place(simple):
        reads_zone = any(part[0] == "zone" for part in parts)
        return _select(at, code, Selection.BY_PLACE, False) if reads_zone else []
    read = [layout.attributes[str(part[1])].spec for part in parts if part[0] == "get"]
    is_open = all(spec["seen_by"]["is"] is True for spec in read)
    how, source = Selection.BY_FACE if is_open else Selection.BLIND, searched(simple)
    return _select(at, source or code, how, source is None)


def _select(at: Position, among: object, how: Selection, whole: bool, chooser: object = 0) -> Block:
    scope = at.scope
    operands = scope.deferred(among), scope.names.of(how), number(whole)
    return at.do(at.parts.effects.witness.select, *operands, scope.deferred(chooser))


def _told(at: Position, cards: object, audience: object) -> Block:
    scope, slot = at.scope, number(0)
    match cards:
        case ["zone", str(zone), owner]:
            slot = scope.deferred(["+", at.parts.layout.zones[zone].base, owner])
    listeners = expression("None") if audience is None else scope.deferred(audience)
    return _taken(at, cards) + at.do(
        at.parts.effects.witness.tell, scope.deferred(cards), listeners, slot
    )


def _secrecy_beginner(at: Position) -> Callable[[Memory], None]:
    parts = at.parts
    witness, simplifier = parts.effects.witness, parts.expressions.simplifier
    finder = partial(RouteFinder, parts.layout, simplifier, parts.procedures, witness.zone_bits)
    routes = cache(lambda: finder().routes(at.procedure, at.index))
    return lambda memory: witness.begin_secrecy(memory, routes())
