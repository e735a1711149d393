"""What the larger instructions do to the state: the log, secrecy, lasting rules and the end."""

from collections.abc import Sequence

from toolchain.engine.errors import RuleFault
from toolchain.engine.run.code import Lasting, Rule
from toolchain.engine.run.designs import copies_meant
from toolchain.engine.run.log import write_log
from toolchain.engine.run.machine import WAIT
from toolchain.engine.run.memory import (
    HELD_LOG,
    LASTING,
    LOG,
    OUTCOME,
    PLAYERS,
    SECRET_DEPTH,
    SERIAL,
    SET_ASIDE,
    SNAPSHOT,
    STACK,
    TOGETHER_DEPTH,
    Memory,
    MemoryMap,
    Value,
)
from toolchain.engine.run.placement import Placement
from toolchain.engine.schema import MessageSpec
from toolchain.engine.secrecy.visibility import Visibility
from toolchain.engine.secrecy.witness import Witness
from toolchain.messages import Message

MAX_LASTING = 10_000


class Effects:
    def __init__(
        self, layout: MemoryMap, placement: Placement, visibility: Visibility, witness: Witness
    ) -> None:
        self.witness = witness
        self._layout, self._placement, self._visibility = layout, placement, visibility
        self._of_cards = [each for each in layout.attributes.values() if each.owner == "card"]
        self._telling_limits = set(layout.table["differences"]["limits"])

    def tell(
        self,
        memory: Memory,
        message: MessageSpec,
        values: Sequence[Value],
        listeners: tuple[int, ...] | None,
    ) -> None:
        if listeners is None and memory[SECRET_DEPTH]:
            memory[HELD_LOG] += ((message, values, listeners),)
        else:
            write_log(memory, (message, values, listeners))

    def show(
        self,
        memory: Memory,
        cards: Sequence[int],
        seats: tuple[int, ...] | None,
        message: MessageSpec,
        values: Sequence[Value],
    ) -> None:
        """Every `look` and `reveal` comes here, even without a log. None stands for all seats."""
        if memory[LOG] is not None:
            self.tell(memory, message, values, seats)

    def create(self, memory: Memory, design: int, slot: int, capacity: int | None) -> int:
        """Brings a copy that is in no zone into one, as new. Gives 0 if it cannot."""
        layout = self._layout
        copies = copies_meant(layout.designs[design]) if design else ()
        spare = [card for card in copies if not memory[layout.locations + card]]
        if not spare or (capacity is not None and len(memory[slot]) >= capacity):
            return 0
        # The copy that has been away longest is the least likely to be named by a lasting rule.
        left = {card: order for order, (card, _) in enumerate(memory[SET_ASIDE], 1)}
        card = min(spare, key=lambda each: left.get(each, 0))
        for attribute in self._of_cards:
            for key in range(1, attribute.width) or (0,):
                memory[attribute.slot(card, key)] = attribute.start
        self._placement.put(memory, card, slot)
        return card

    def secretly(self, memory: Memory, change: int) -> None:
        if not memory[SECRET_DEPTH]:
            memory[SNAPSHOT] = memory[:]
        memory[SECRET_DEPTH] += change
        if not memory[SECRET_DEPTH]:
            _end_secrecy(memory)

    def end(self, memory: Memory, ending: str, winners: tuple[int, ...]) -> int:
        if len(winners) != 1 or winners[0] not in memory[PLAYERS]:
            winners = tuple(seat for seat in memory[PLAYERS] if seat in winners)
        memory[OUTCOME] = (ending, winners)
        if memory[SECRET_DEPTH]:
            _end_secrecy(memory)
        del memory[STACK][1:]
        return WAIT

    def put_aside(self, memory: Memory, cards: Sequence[int]) -> None:
        sees_card = self._visibility.sees_card
        for card in [+card for card in cards if card]:
            witnesses = [seat for seat in (0, *memory[PLAYERS]) if sees_card(memory, seat, card)]
            others = [entry for entry in memory[SET_ASIDE] if entry[0] != card]
            memory[SET_ASIDE] = (*others, (card, tuple(witnesses)))
            self._placement.put(memory, card, 0)

    def enforce(
        self, memory: Memory, rule: Rule, period: str, kept: Sequence[Value], whose: int = 0
    ) -> None:
        """Puts an `until` rule in force."""
        if len(memory[LASTING]) >= MAX_LASTING:
            raise RuleFault(
                Message(
                    "the until rules in force grew past the limit of {limit:,}", limit=MAX_LASTING
                )
            )
        tail = [*kept, *rule.tail]
        if rule.serial is not None:
            tail[rule.serial] = memory[SERIAL] = memory[SERIAL] + 1
        binding = (rule, tuple(tail))
        owner, seats = binding[1][1], () if memory[SECRET_DEPTH] else (0, *memory[PLAYERS])
        witnesses = [seat for seat in seats if self._visibility.sees_carrier(memory, seat, binding)]
        witnesses += [owner] if owner else []
        memory[LASTING] += (Lasting(binding, period, tuple(witnesses), whose),)
        self._placement.enforce(memory, (binding,))

    def use(self, memory: Memory, slot: int, use: tuple[str, int, int, int]) -> None:
        """Uses up a `once_per` limit, which is a rule, its card, its player and its serial."""
        memory[slot] += (use,)
        if (
            use[0] in self._telling_limits
            and not (memory[SECRET_DEPTH] or memory[TOGETHER_DEPTH])
            and self._visibility.sees_card(memory, 0, use[1])
        ):
            memory[slot + 1] += (use,)

    def expire(self, memory: Memory, period: str, whose: int = 0) -> None:
        """Ends the `until` rules of a period."""
        staying = []
        for entry in memory[LASTING]:
            if entry.period == period and entry.whose == whose:
                self._placement.lift(memory, (entry.binding,))
            else:
                staying.append(entry)
        memory[LASTING] = tuple(staying)


def _end_secrecy(memory: Memory) -> None:
    for entry in memory[HELD_LOG]:
        write_log(memory, entry)
    memory[SNAPSHOT], memory[HELD_LOG], memory[SECRET_DEPTH] = None, (), 0
