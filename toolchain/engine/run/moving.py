"""Instructions that move cards."""

from toolchain.engine.link.procedures import Builder, Position
from toolchain.engine.link.simplify import is_constant, is_variable
from toolchain.engine.run.chance import shuffled
from toolchain.engine.run.memory import PLAYERS, SET_ASIDE, Code, Frame, Memory, Operation


def _put(at: Position, cards: Code, name: str | None, owner: Code, bottom: bool) -> Operation:
    if name is None:
        return _put_aside(at, cards)
    following, link, move = at.following, at.parts.expressions.link, at.parts.holdings.put
    which, whose, zone = link(cards), link(owner), at.parts.layout.zones[name]
    base, capacity, per_player = zone.base, zone.spec["capacity"], zone.per_player

    def put(m: Memory, f: Frame) -> Operation:
        player = whose(m, f)
        if player or not per_player:
            slot, moving = base + player, which(m, f)
            if capacity is not None:
                moving = _admitted([+card for card in moving], m[slot], capacity)
            # A list keeps its order, whichever end of the zone it goes to.
            for card in moving if bottom else moving[::-1]:
                if card:
                    move(m, +card, slot, bottom)
        return following

    def put_variable(m: Memory, f: Frame) -> Operation:
        if (card := f[cards[1][1]]) and ((player := whose(m, f)) or not per_player):
            move(m, +card, base + player, bottom)
        return following

    is_one = not is_constant(cards) and len(cards) == 2 and cards[0] == "list"
    return put_variable if is_one and is_variable(cards[1]) and capacity is None else put


def _admitted(cards: list[int], held: tuple[int, ...], capacity: int) -> list[int]:
    """The first cards that fit. One that is in the zone already needs no room."""
    newcomers = [card for card in dict.fromkeys(cards) if card and card not in held]
    refused = newcomers[max(capacity - len(held), 0) :]
    return [card for card in cards if card not in refused]


def _put_aside(at: Position, cards: Code) -> Operation:
    following, which, move = at.following, at.parts.expressions.link(cards), at.parts.holdings.put
    sees_card = at.parts.sight.sees_card

    def put_aside(m: Memory, f: Frame) -> Operation:
        for card in [+card for card in which(m, f) if card]:
            witnesses = tuple(seat for seat in (0, *m[PLAYERS]) if sees_card(m, seat, card))
            others = (entry for entry in m[SET_ASIDE] if entry[0] != card)
            m[SET_ASIDE] = (*others, (card, witnesses))
            move(m, card, 0)
        return following

    return put_aside


def _shuffle(at: Position, name: str, owner: Code) -> Operation:
    following, base = at.following, at.parts.layout.zones[name].base
    whose = at.parts.expressions.link(owner)

    def shuffle(m: Memory, f: Frame) -> Operation:
        slot = base + whose(m, f)
        m[slot] = shuffled(m, m[slot])
        return following

    return shuffle


BUILDERS: dict[str, Builder] = {"put": _put, "shuffle": _shuffle}
