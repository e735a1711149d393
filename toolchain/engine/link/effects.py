"""Instructions that change the state, but for those that move cards."""

from functools import cache

from toolchain.engine.errors import RuleFault
from toolchain.engine.link.operators import MAX_LIST
from toolchain.engine.link.procedures import Builder, Position
from toolchain.engine.link.shortcuts import direct
from toolchain.engine.link.simplify import is_constant, is_variable
from toolchain.engine.run.code import Lasting
from toolchain.engine.run.designs import AnyCopy
from toolchain.engine.run.memory import (
    HELD_LOG,
    LASTING,
    LOG,
    OUTCOME,
    PLAYERS,
    SECRET_DEPTH,
    SERIAL,
    SNAPSHOT,
    STACK,
    TOGETHER_DEPTH,
    TRACE,
    Code,
    Frame,
    Memory,
    Operation,
    Table,
)


def _let(at: Position, slot: int, value: Code) -> Operation:
    following, new = at.following, at.parts.expressions.link(value)

    def let(m: Memory, f: Frame) -> Operation:
        f[slot] = new(m, f)
        return following

    def let_constant(m: Memory, f: Frame) -> Operation:
        f[slot] = value
        return following

    def let_variable(m: Memory, f: Frame) -> Operation:
        f[slot] = f[value[1]]
        return following

    def let_read(m: Memory, f: Frame) -> Operation:
        f[slot] = m[base + f[owner]]
        return following

    if place := direct(at.parts.layout, value):
        base, owner = place
        return let_read
    return let_constant if is_constant(value) else let_variable if is_variable(value) else let


def _settle(at: Position, slot: int, *tests: Code) -> Operation:
    following = at.following
    link = cache(lambda: [at.parts.expressions.link(test) for test in tests])

    def settle(m: Memory, f: Frame) -> Operation:
        if type(design := f[slot]) is AnyCopy:
            for test in link():
                for f[slot] in design.copies:
                    if test(m, f):
                        return following
            f[slot] = +design
        return following

    return settle


def _set(at: Position, name: str, owner: Code, key: Code, value: Code) -> Operation:
    following, link, assign = at.following, at.parts.expressions.link, at.parts.holdings.assign
    attribute = at.parts.layout.attributes[name]
    whose, which, new, base = link(owner), link(key), link(value), attribute.base
    keyed = attribute.width > 1
    moves_piece = attribute.owner in at.parts.layout.pieces and attribute.spec["type"] == "site"

    def set_any(m: Memory, f: Frame) -> Operation:
        entity, index = whose(m, f), which(m, f)
        if entity and (index or not keyed):
            assign(m, attribute, entity, index, result := new(m, f))
            if moves_piece and result and m[TRACE] is not None:
                m[TRACE].append(("arrived", result))
        return following

    def set_fixed(m: Memory, f: Frame) -> Operation:
        m[base + owner] = new(m, f)
        return following

    def set_plain(m: Memory, f: Frame) -> Operation:
        if entity := f[owner[1]]:
            m[base + entity] = new(m, f)
        return following

    def set_constant(m: Memory, f: Frame) -> Operation:
        if entity := f[owner[1]]:
            m[base + entity] = value
        return following

    def set_keyed(m: Memory, f: Frame) -> Operation:
        if (entity := f[owner[1]]) and (index := f[key[1]]):
            assign(m, attribute, entity, index, new(m, f))
        return following

    if keyed and not moves_piece and is_variable(owner) and is_variable(key):
        return set_keyed
    if keyed or moves_piece or attribute.spec["carries"]:
        return set_any
    if is_variable(owner):
        return set_constant if is_constant(value) else set_plain
    return set_fixed if is_constant(owner) and owner else set_any


def _tell(at: Position, message: Table, audience: Code) -> Operation:
    following, expressions = at.following, at.parts.expressions
    listeners = None if audience is None else expressions.link(audience)

    def tell(m: Memory, f: Frame) -> Operation:
        if m[LOG] is not None:
            values = expressions.message_values(message)(m, f)
            entry = (message, values, listeners and listeners(m, f))
            if listeners is None and m[SECRET_DEPTH]:
                m[HELD_LOG] += (entry,)
            else:
                _write_log(m, entry)
        return following

    return tell


def _write_log(m: Memory, entry: object) -> None:
    m[LOG] = (entry, m[LOG], m[LOG][2] + 1 if m[LOG] else 1)


def _secretly(at: Position, step: int) -> Operation:
    following = at.following

    def secretly(m: Memory, f: Frame) -> Operation:
        if not m[SECRET_DEPTH]:
            m[SNAPSHOT] = m[:]
        m[SECRET_DEPTH] += step
        if not m[SECRET_DEPTH]:
            _end_secrecy(m)
        return following

    return secretly


def _end_secrecy(m: Memory) -> None:
    for entry in m[HELD_LOG]:
        _write_log(m, entry)
    m[SNAPSHOT], m[HELD_LOG], m[SECRET_DEPTH] = None, (), 0


def _end(at: Position, ending: str, winners: Code) -> Operation:
    who = at.parts.expressions.link(winners)

    def end(m: Memory, f: Frame) -> None:
        named = who(m, f)
        m[OUTCOME] = (ending, tuple(seat for seat in m[PLAYERS] if seat in named))
        _end_secrecy(m)
        del m[STACK][1:]

    return end


def _together(at: Position, step: int) -> Operation:
    following = at.following

    def together(m: Memory, f: Frame) -> Operation:
        m[TOGETHER_DEPTH] += step
        return following

    return together


def _enforce(at: Position, name: str, period: str, *kept: Code) -> Operation:
    following, rule, enforce = at.following, at.parts.rules[name], at.parts.holdings.enforce
    values = at.parts.expressions.gather(list(kept))
    sees_carrier = at.parts.sight.sees_carrier

    def install(m: Memory, f: Frame) -> Operation:
        if len(m[LASTING]) >= MAX_LIST:
            raise RuleFault(f"the until rules in force grew past the limit of {MAX_LIST:,}")
        tail = [*values(m, f), *rule.tail]
        if rule.serial is not None:
            tail[rule.serial] = m[SERIAL] = m[SERIAL] + 1
        binding = (rule, tuple(tail))
        owner, seats = binding[1][1], () if m[SECRET_DEPTH] else (0, *m[PLAYERS])
        witnesses = [seat for seat in seats if sees_carrier(m, seat, binding)]
        m[LASTING] += (Lasting(binding, period, (*witnesses, owner) if owner else (*witnesses,)),)
        enforce(m, binding)
        return following

    return install


def _use(
    at: Position, period: str, rule: str, card: Code, player: Code, serial: Code = 0
) -> Operation:
    following, slot = at.following, at.parts.layout.periods[period]
    values = at.parts.expressions.gather([card, player, serial])
    sees_card = at.parts.sight.sees_card

    def use(m: Memory, f: Frame) -> Operation:
        m[slot] += ((rule, *values(m, f)),)
        return following

    def use_in_sight(m: Memory, f: Frame) -> Operation:
        whose = values(m, f)
        m[slot] += ((rule, *whose),)
        if not m[SECRET_DEPTH] and not m[TOGETHER_DEPTH] and sees_card(m, 0, whose[0]):
            m[slot + 1] += ((rule, *whose),)
        return following

    return use_in_sight if rule in at.parts.layout.table["differences"]["limits"] else use


def _expire(at: Position, period: str) -> Operation:
    following, slot, lift = at.following, at.parts.layout.periods[period], at.parts.holdings.lift

    def expire(m: Memory, f: Frame) -> Operation:
        m[slot] = m[slot + 1] = ()
        if lasting := m[LASTING]:
            for binding, until, _ in lasting:
                if until == period:
                    lift(m, binding)
            m[LASTING] = tuple(entry for entry in lasting if entry.period != period)
        return following

    return expire


BUILDERS: dict[str, Builder] = {
    "let": _let,
    "settle": _settle,
    "set": _set,
    "tell": _tell,
    "secretly": _secretly,
    "end": _end,
    "together": _together,
    "enforce": _enforce,
    "use": _use,
    "expire": _expire,
}
