"""Makes up what one player cannot see, from what they can."""

from collections.abc import Iterable, Iterator
from itertools import compress, count, repeat
from operator import ne

from toolchain.engine.link.program import Program
from toolchain.engine.run.chance import below, seed_memory
from toolchain.engine.run.designs import AnyCopy
from toolchain.engine.run.machine import MAX_STEPS, new_stack, run
from toolchain.engine.run.memory import (
    HELD_LOG,
    LASTING,
    LOG,
    OUTCOME,
    PENDING,
    ROLLS,
    SNAPSHOT,
    STACK,
    Attribute,
    Memory,
    Value,
)
from toolchain.engine.secrecy.dealing import Deal
from toolchain.engine.secrecy.visibility import known_lasting


def _unlike(values: Iterable[Value], others: Iterable[Value]) -> list[int]:
    """The places at which two series differ."""
    return list(compress(count(), map(ne, values, others)))


class Resampler:
    def __init__(self, program: Program, real: Memory, viewer: int, seed: int) -> None:
        self._program, self._real, self._viewer, self._seed = program, real, viewer, seed
        self._public = real[SNAPSHOT] or real
        self._deal = Deal(program, real, viewer, self._pinned_cards(), seed)
        self._stand_ins: dict[int, int] = {}

    def rewrite(self, memory: Memory) -> None:
        """`memory` is a copy of the real one."""
        seed_memory(memory, self._seed)
        memory[LOG], memory[HELD_LOG], memory[ROLLS] = None, (), ()
        self._deal.put_into(memory)
        layout = self._program.layout
        for attribute in layout.attributes.values() if self._real[SNAPSHOT] else layout.secrets:
            self._reset(memory, attribute)
        self._forget_rules(memory)
        self._rewrite_frames(memory)
        if memory[SNAPSHOT] is not None:
            memory[SNAPSHOT] = None
            memory[SNAPSHOT] = memory[:]
            self._deal.rewind(memory[SNAPSHOT])
        if "guess" in self._program.procedures:
            self._guess(memory)
        if memory[PENDING] and memory[PENDING][0] != self._viewer:
            # The game must not run on, even if one option is left, or only "skip".
            player, question, _ = memory[PENDING]
            question.forget_progress(memory[STACK][-1])
            options = question.options(memory, memory[STACK][-1], player)
            memory[PENDING] = (player, question, options or (None,))

    def _pinned_cards(self) -> Iterator[int]:
        """A card whose own rule is running, or that the viewer's question shows, cannot change."""
        real = self._real
        for frame in real[STACK][1:]:
            if (slot := frame[-2].own_card) is not None:
                yield frame[slot]
        if real[PENDING] and real[PENDING][0] == self._viewer:
            yield from real[PENDING][1].cards_shown(real, real[PENDING][2])

    def _rewrite_frames(self, memory: Memory) -> None:
        """Running rules get made-up cards for unseen ones. No hidden rule waits to fire."""
        knows_of = self._program.visibility.knows_of
        for frame in memory[STACK][1:]:
            for slot in frame[-2].spec["cards"]:
                if isinstance(held := frame[slot], tuple):
                    frame[slot] = tuple(filter(None, map(self._stand_in, held)))
                elif held:
                    frame[slot] = self._stand_in(held)
            if (queue := frame[-2].queue) is not None and frame[queue]:
                known = [due for due in frame[queue] if knows_of(self._real, self._viewer, due)]
                frame[queue] = tuple(known)

    def _stand_in(self, card: int) -> int:
        """The next made-up card of the same kind in the same zone, or none."""
        if isinstance(card, AnyCopy):
            return self._program.layout.designs[self._stand_in(+card)]
        if card not in self._deal.unseen:
            return card
        if card not in self._stand_ins:
            kinds, used = self._program.card_kinds, set(self._stand_ins.values())
            dealt = self._deal.dealt[self._real[self._program.layout.locations + card]]
            free = (other for other in dealt if kinds[other] == kinds[card] and other not in used)
            self._stand_ins[card] = next(free, 0)
        return self._stand_ins[card]

    def _reset(self, memory: Memory, attribute: Attribute) -> None:
        program, real, public = self._program, self._real, self._public
        of_cards, start = attribute.owner == "card", attribute.start
        first, span = attribute.base, attribute.span
        now = real[span]
        before = now if public is real else public[span]
        if attribute.is_open:
            differing = [] if now == before else _unlike(now, before)
        elif now == before:
            differing = [] if now.count(start) == len(now) else _unlike(now, repeat(start))
        else:
            differing = sorted({*_unlike(now, repeat(start)), *_unlike(before, repeat(start))})
        if not differing:
            return
        owners = program.layout.entities(real, attribute.owner)
        for place in differing:
            owner, key = divmod(place, attribute.width)
            if not 0 < owner <= len(owners) or (attribute.width > 1 and not key):
                continue
            source = None
            if not of_cards or owner not in self._deal.unseen:
                source = program.visibility.attribute_source(
                    real, self._viewer, attribute, owner, key
                )
            value = start if source is None else source[first + place]
            if value is not memory[first + place]:
                program.placement.assign(memory, attribute, owner, key, value)

    def _forget_rules(self, memory: Memory) -> None:
        program, real = self._program, self._real
        known = memory[LASTING] = known_lasting(real, self._viewer)
        if known != real[LASTING]:
            for entry in real[LASTING]:
                program.placement.lift(memory, entry.binding)
            for entry in known:
                program.placement.enforce(memory, entry.binding)
        for slot in program.layout.periods.values():
            own = [use for use in real[slot] if use[2] == self._viewer]
            seen = memory[slot + 1] = self._public[slot + 1]
            public = [use for use in self._public[slot] if use[1] == 0 or use in seen]
            memory[slot] = (*own, *(use for use in public if use not in own))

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
