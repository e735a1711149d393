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
    Attribute,
    Memory,
)
from toolchain.engine.program import Program
from toolchain.engine.view import known_lasting

Contents = dict[int, list[int]]
"""The cards of each zone, by its slot."""


class Resampler:
    def __init__(self, program: Program, real: Memory, viewer: int) -> None:
        self._program, self._real, self._viewer = program, real, viewer
        self._public = real[SNAPSHOT] or real
        sight = program.sight
        self._sight = {slot: sight.zone(real, viewer, slot) for slot in sight.zone_slots(real)}
        self._seen: set[int] = set()

    def rewrite(self, memory: Memory, seed: int) -> None:
        """`memory` is a copy of the real one."""
        seed_memory(memory, seed)
        memory[LOG], memory[HELD_LOG] = None, ()
        contents = self._place_seen_cards()
        self._deal_unseen_cards(memory, contents, Random(seed))
        self._program.holdings.refill(memory, {slot: (*held,) for slot, held in contents.items()})
        for attribute in self._program.layout.attributes.values():
            self._reset(memory, attribute)
        self._forget_rules(memory)
        if memory[SNAPSHOT] is not None:
            memory[SNAPSHOT] = None
            memory[SNAPSHOT] = memory[:]
        if "guess" in self._program.procedures:
            self._guess(memory)
        if memory[PENDING] and memory[PENDING][0] != self._viewer:
            memory[STACK][-1][-1] = memory[PENDING][1].operation
            run(memory)

    def _place_seen_cards(self) -> Contents:
        real, seen = self._real, self._seen
        contents: Contents = {slot: [] for slot in self._sight}
        for source in (real, real[SNAPSHOT]):
            for slot, (content, _) in self._sight.items():
                if content is not None and content is source and content[slot]:
                    contents[slot] = [card for card in content[slot] if card not in seen]
                    seen.update(content[slot])
        # A card that a running rule holds, or that the viewer is offered, stays where it is.
        in_use = {frame[slot] for frame in real[STACK][1:] for slot in frame[-2].spec["cards"]}
        if real[PENDING] and real[PENDING][0] == self._viewer:
            in_use.update(real[PENDING][1].cards_in(real[PENDING][2]))
        for card in sorted(in_use - seen):
            if slot := real[self._program.layout.locations + card]:
                contents[slot].append(card)
                seen.add(card)
        return contents

    def _deal_unseen_cards(self, memory: Memory, contents: Contents, random: Random) -> None:
        program, places = self._program, self._program.layout.places
        # Cards of one kind share a back, so only they can be mistaken for one another.
        kinds, unseen = program.card_kinds, defaultdict(list)
        in_play = {card for slot in self._sight for card in self._public[slot]}
        for card in sorted(sorted(in_play - self._seen), key=lambda _: random.random()):
            unseen[kinds[card]].append(card)
        hidden = [slot for slot, (content, _) in self._sight.items() if content is None]
        hidden.sort(key=lambda s: (self._sight[s][1] is None, not places[s][0].spec["holds"]))
        for slot in hidden:
            zone, size = places[slot][0], self._sight[slot][1]
            # With its size secret too, another player's zone is taken to be like the viewer's.
            like = contents.get(zone.base + self._viewer, ()) if zone.per_player else ()
            if not (model := size[slot] if size else like):
                continue
            wanted = Counter([kinds[card] for card in model])
            for card in contents[slot]:
                wanted[kinds[card]] -= 1
            for kind in sorted(wanted):
                contents[slot] += self._take(memory, unseen[kind], wanted[kind], zone.spec["holds"])
        for kind, pile in unseen.items():
            if kind in program.homes:
                contents[program.homes[kind]] += pile

    def _take(self, memory: Memory, pile: list[int], count: int, holds: str | None) -> list[int]:
        taken: list[int] = []
        for card in pile:
            if len(taken) >= count:
                break
            if holds is None or self._program.evaluate(holds, memory, card):
                taken.append(card)
        for card in taken:
            pile.remove(card)
        return taken

    def _reset(self, memory: Memory, attribute: Attribute) -> None:
        program, real, public = self._program, self._real, self._public
        of_cards, start = attribute.owner == "card", attribute.start
        first, end = attribute.base, attribute.slot(program.layout.sizes[attribute.owner] + 1)
        now, before = real[first:end], public[first:end]
        if attribute.spec["seen_by"]["is"] is True and not of_cards:
            differing = [] if now == before else [p for p, v in enumerate(now) if v != before[p]]
        else:
            differing = [p for p, v in enumerate(now) if v != start or before[p] != start]
        owners = program.layout.entities(real, attribute.owner) if differing else ()
        for place in differing:
            owner, key = divmod(place, attribute.width)
            if not 0 < owner <= len(owners) or (attribute.width > 1 and not key):
                continue
            source = None
            if not of_cards or owner in self._seen:
                source = program.sight.attribute_source(real, self._viewer, attribute, owner, key)
            value = start if source is None else source[first + place]
            program.holdings.assign(memory, attribute, owner, key, value)

    def _forget_rules(self, memory: Memory) -> None:
        program, real = self._program, self._real
        known = known_lasting(real, self._viewer)
        for entry in real[LASTING]:
            if entry not in known:
                program.holdings.lift(memory, entry[0])
        memory[LASTING] = tuple(entry for entry in real[LASTING] if entry in known)
        for slot in program.layout.periods.values():
            memory[slot] = tuple(
                (rule, card, player)
                for rule, card, player in real[slot]
                if player == self._viewer or program.rules[rule].spec["design"] is None
            )

    def _guess(self, memory: Memory) -> None:
        suspended = memory[STACK], memory[PENDING], memory[OUTCOME]
        memory[STACK] = new_stack([self._viewer, *self._program.procedures["guess"].tail])
        for _ in range(MAX_STEPS):
            run(memory)
            if memory[PENDING] is None:
                break
            _, question, options = memory[PENDING]
            question.take(memory, memory[STACK][-1], options[below(memory, len(options))])
        memory[STACK], memory[PENDING], memory[OUTCOME] = suspended
