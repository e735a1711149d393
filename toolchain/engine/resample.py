"""Makes up what one player cannot see, from what they can."""

from collections import Counter, defaultdict
from random import Random

from toolchain.engine.chance import below, seed_memory
from toolchain.engine.machine import MAX_STEPS, new_stack, run
from toolchain.engine.memory import (
    HELD_LOG,
    LASTING,
    LOG,
    OUTCOME,
    PENDING,
    SNAPSHOT,
    STACK,
    Memory,
)
from toolchain.engine.program import Program
from toolchain.engine.view import known_lasting


def resample(program: Program, real: Memory, memory: Memory, viewer: int, seed: int) -> None:
    """Rewrites `memory`, a copy of `real`."""
    seed_memory(memory, seed)
    memory[LOG], memory[HELD_LOG] = None, ()
    seen = _deal_cards(program, real, memory, viewer, Random(seed))
    _reset_attributes(program, real, memory, viewer, seen)
    _forget_rules(program, real, memory, viewer)
    if memory[SNAPSHOT] is not None:
        memory[SNAPSHOT] = None
        memory[SNAPSHOT] = memory[:]
    if "guess" in program.procedures:
        _guess(program, memory, viewer)
    if memory[PENDING] and memory[PENDING][0] != viewer:
        memory[STACK][-1][-1] = memory[PENDING][1].operation
        run(memory)


def _cards_in_use(real: Memory, viewer: int) -> set[int]:
    """Cards that a running rule holds or the viewer is offered. They stay where they are."""
    cards = {frame[slot] for frame in real[STACK][1:] for slot in frame[-2].spec["cards"]}
    if real[PENDING] and real[PENDING][0] == viewer:
        cards.update(real[PENDING][1].cards_in(real[PENDING][2]))
    return cards - {0}


def _deal_cards(
    program: Program, real: Memory, memory: Memory, viewer: int, random: Random
) -> set[int]:
    """Deals the unseen cards anew, and returns the others."""
    layout, cards = program.layout, program.table["types"]["card"]
    sight = {
        slot: program.sight.zone(real, viewer, slot) for slot in program.sight.zone_slots(real)
    }
    contents: dict[int, list[int]] = {slot: [] for slot in sight}
    seen: set[int] = set()

    def place(slot: int, placed: tuple[int, ...]) -> None:
        contents[slot] += [card for card in placed if card not in seen]
        seen.update(placed)

    for source in (real, real[SNAPSHOT]):
        for slot, (content, _) in sight.items():
            if content is not None and content is source:
                place(slot, content[slot])
    for card in sorted(_cards_in_use(real, viewer) - seen):
        if slot := real[layout.locations + card]:
            place(slot, (card,))
    # Cards of one kind share a back, so only they can be mistaken for one another.
    unseen: dict[str, list[int]] = defaultdict(list)
    public = real[SNAPSHOT] or real
    for card, spec in enumerate(cards, 1):
        if card not in seen and public[layout.locations + card]:
            unseen[spec["kind"]].append(card)
    for pile in unseen.values():
        random.shuffle(pile)

    hidden = [slot for slot, (content, _) in sight.items() if content is None]
    hidden.sort(key=lambda slot: (sight[slot][1] is None, not layout.places[slot][0].spec["holds"]))
    for slot in hidden:
        zone, size = layout.places[slot][0], sight[slot][1]
        # With its size secret too, another player's zone is taken to be like the viewer's own.
        model = (
            size[slot] if size else contents.get(zone.base + viewer, []) if zone.per_player else []
        )
        wanted = Counter(cards[card - 1]["kind"] for card in model)
        wanted.subtract(cards[card - 1]["kind"] for card in contents[slot])
        for kind, count in sorted(wanted.items()):
            pile = unseen[kind]
            if zone.spec["holds"]:
                pile.sort(key=lambda card: not program.evaluate(zone.spec["holds"], memory, card))
            contents[slot] += pile[: max(count, 0)]
            del pile[: max(count, 0)]
            if zone.spec["holds"]:
                random.shuffle(pile)
    for kind, pile in unseen.items():
        if home := _home_of(program, kind):
            contents[home] += pile
    program.holdings.refill(memory, {slot: tuple(held) for slot, held in contents.items()})
    return seen


def _home_of(program: Program, kind: str) -> int | None:
    """The zone in which most cards of a kind start."""
    cards = program.table["types"]["card"]
    starts = Counter(card["zone"] for card in cards if card["kind"] == kind and card["zone"])
    return program.layout.zones[starts.most_common(1)[0][0]].base if starts else None


def _reset_attributes(
    program: Program, real: Memory, memory: Memory, viewer: int, seen: set[int]
) -> None:
    sight, blank = program.sight, program.layout.blank
    for attribute in program.layout.attributes.values():
        spec, of_cards = attribute.spec, attribute.owner == "card"
        if spec["seen_by"]["is"] is True and real[SNAPSHOT] is None and not of_cards:
            continue
        start = blank[attribute.base] if spec["start"] is None else spec["start"]
        start = tuple(start) if isinstance(start, list) else start
        keys = sight.keys_of(real, attribute)
        for owner in program.layout.entities(real, attribute.owner):
            for key in keys:
                slot, value = attribute.slot(owner, key), start
                if real[slot] == start == (real[SNAPSHOT] or real)[slot]:
                    continue
                if not of_cards or owner in seen:
                    source = sight.attribute_source(real, viewer, attribute, owner, key)
                    value = start if source is None else source[slot]
                program.holdings.assign(memory, attribute, owner, key, value)


def _forget_rules(program: Program, real: Memory, memory: Memory, viewer: int) -> None:
    known = known_lasting(real, viewer)
    for entry in real[LASTING]:
        if entry not in known:
            program.holdings.lift(memory, entry[0])
    memory[LASTING] = tuple(entry for entry in real[LASTING] if entry in known)
    for slot in program.layout.periods.values():
        memory[slot] = tuple(
            (rule, card, player)
            for rule, card, player in real[slot]
            if player == viewer or program.rules[rule].spec["design"] is None
        )


def _guess(program: Program, memory: Memory, viewer: int) -> None:
    suspended = memory[STACK], memory[PENDING], memory[OUTCOME]
    memory[STACK] = new_stack([viewer, *program.procedures["guess"].tail])
    for _ in range(MAX_STEPS):
        run(memory)
        if memory[PENDING] is None:
            break
        _, question, options = memory[PENDING]
        question.take(memory, memory[STACK][-1], options[below(memory, len(options))])
    memory[STACK], memory[PENDING], memory[OUTCOME] = suspended
