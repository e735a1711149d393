"""Makes up what one player cannot see, from what they can."""

from collections.abc import Iterator
from functools import partial
from random import Random

from toolchain.engine.link.program import Program
from toolchain.engine.run.chance import below, seed_memory
from toolchain.engine.run.designs import AnyCopy
from toolchain.engine.run.machine import MAX_STEPS, copy_of, new_stack, run
from toolchain.engine.run.memory import (
    HELD_LOG,
    HISTORY,
    KNOWN,
    LASTING,
    OUTCOME,
    PENDING,
    ROLLS,
    SNAPSHOT,
    STACK,
    Memory,
)
from toolchain.engine.secrecy.attributes import reset_attributes
from toolchain.engine.secrecy.dealing import Deal
from toolchain.engine.secrecy.knowledge import Group, Knowledge, mask_of
from toolchain.engine.secrecy.running import RunningSecrets, holds_any
from toolchain.engine.secrecy.unknown import Hidden
from toolchain.engine.secrecy.visibility import known_lasting
from toolchain.engine.secrecy.witness import Known


class Resampler:
    """Makes resamples of one state for one viewer. `real` must keep what the seats know."""

    def __init__(self, program: Program, real: Memory, viewer: int) -> None:
        self._program, self._real, self._viewer = program, real, viewer
        self._public = real[SNAPSHOT] or real
        self._hidden = Hidden(program, real, viewer, mask_of(self._pinned_cards()))
        self._nameless = self._hidden.unknown.nameless
        self._running = RunningSecrets(program, real, viewer, self._nameless)
        self._blank = memory = copy_of(real)
        """The real state without the secrets that no seed changes."""
        memory[KNOWN], memory[HELD_LOG], memory[ROLLS] = None, (), ()
        reset_attributes(program, real, viewer, self._hidden.unknown.unseen, memory)
        self._forget_rules(memory)
        self._forget_waiting_rules(memory)

    def resample(self, seed: int, watched: bool = False) -> Memory:
        """With `watched`, the result keeps what the viewer knows, for a resample of its own."""
        memory, random = copy_of(self._blank), Random(seed)
        memory[HISTORY] = None if watched else [partial(self.resample, seed, True), None, None]
        seed_memory(memory, seed)
        deal = Deal(self._program, self._hidden, random)
        deal.put_into(memory)
        if self._running.holds_nameless:
            self._replace_cards(memory, deal)
        if memory[SNAPSHOT] is not None:
            memory[SNAPSHOT] = None
            memory[SNAPSHOT] = memory[:]
            deal.rewind(memory[SNAPSHOT])
        if "guess" in self._program.procedures:
            self._guess(memory)
        self._running.rewrite(memory, random)
        if memory[PENDING] and memory[PENDING][0] != self._viewer:
            # The game must not run on, even if one option is left, or only "skip".
            player, question, _ = memory[PENDING]
            question.forget_progress(memory[STACK][-1])
            options = question.options(memory, memory[STACK][-1], player)
            memory[PENDING] = (player, question, options or (None,))
        if watched:
            memory[KNOWN] = self._known_in(memory, deal)
        return memory

    def _pinned_cards(self) -> Iterator[int]:
        """A card whose own rule is running, or that the viewer's question shows, cannot change."""
        real = self._real
        for frame in real[STACK][1:]:
            if (slot := frame[-2].own_card) is not None:
                yield frame[slot]
        # In the open, the viewer has learnt these cards as it has any others.
        if real[SNAPSHOT] and real[PENDING] and real[PENDING][0] == self._viewer:
            yield from real[PENDING][1].cards_shown(real, real[PENDING][2])

    def _known_in(self, memory: Memory, deal: Deal) -> Known:
        """What the others really know is a secret, so they are taken to know only what they see."""
        cards = mask_of(self._program.layout.entities(memory, "card"))
        nothing = Knowledge((Group(cards, cards, -1),))
        seats = [nothing] * len(self._real[KNOWN].seats)
        seats[self._viewer] = deal.knowledge()
        return Known(seats, self._real[KNOWN].routes)

    def _forget_waiting_rules(self, memory: Memory) -> None:
        knows_of = self._program.visibility.knows_of
        for frame in memory[STACK][1:]:
            if (queue := frame[-2].queue) is not None and frame[queue]:
                known = [due for due in frame[queue] if knows_of(self._real, self._viewer, due)]
                frame[queue] = tuple(known)

    def _replace_cards(self, memory: Memory, deal: Deal) -> None:
        """Gives running rules a made-up card of the same kind and zone for each unknown one."""
        layout, nameless, stand_ins = self._program.layout, self._nameless, dict[int, int]()

        def stand_in(card: int) -> int:
            if isinstance(card, AnyCopy):
                return layout.designs[stand_in(+card)]
            if not holds_any(card, nameless):
                return card
            if card not in stand_ins:
                alike = deal.like(card, self._real[layout.locations + card])
                used = {*stand_ins.values()}
                free = (other for other in alike if other not in used and nameless >> other & 1)
                stand_ins[card] = next(free, 0)
            return stand_ins[card]

        for frame in memory[STACK][1:]:
            for slot in frame[-2].spec["cards"]:
                if isinstance(held := frame[slot], tuple):
                    frame[slot] = tuple(filter(None, map(stand_in, held)))
                elif held:
                    frame[slot] = stand_in(held)

    def _forget_rules(self, memory: Memory) -> None:
        program, real = self._program, self._real
        known = memory[LASTING] = known_lasting(real, self._viewer)
        if known != real[LASTING]:
            program.placement.lift(memory, [entry.binding for entry in real[LASTING]])
            program.placement.enforce(memory, [entry.binding for entry in known])
        for slot in program.layout.periods.values():
            if not real[slot] and not self._public[slot]:
                continue
            own = [use for use in real[slot] if use[2] == self._viewer]
            seen = memory[slot + 1] = self._public[slot + 1]
            public = [use for use in self._public[slot] if use[1] == 0 or use in seen]
            memory[slot] = (*own, *(use for use in public if use not in own))

    def _guess(self, memory: Memory) -> None:
        suspended = memory[STACK], memory[PENDING], memory[OUTCOME]
        memory[STACK] = new_stack([self._viewer, *self._program.procedures["guess"].tail])
        run(memory)
        for _ in range(MAX_STEPS):
            if memory[PENDING] is None:
                break
            _, question, options = memory[PENDING]
            run(memory, question, options[below(memory, len(options))])
        memory[STACK], memory[PENDING], memory[OUTCOME] = suspended
