"""Takes from a seat's knowledge what a `secretly` step could have changed, and no more.

The result depends on the step's routes and on what the seat sees, never on what really moved.
"""

from collections.abc import Iterable
from functools import lru_cache

from toolchain.engine.run.memory import SET_ASIDE, SNAPSHOT, Memory
from toolchain.engine.secrecy.knowledge import Knowledge, mask_of, zone_mask
from toolchain.engine.secrecy.routes import ASIDE, Routes
from toolchain.engine.secrecy.visibility import Visibility


class Doubt:
    def __init__(self, visibility: Visibility, locations: int) -> None:
        self._visibility, self._bits, self._locations = visibility, visibility.zone_bits, locations

    def during(self, memory: Memory, seat: int, knowledge: Knowledge, routes: Routes) -> Knowledge:
        """While the step runs, the seat sees nothing change but its own secret zones."""
        before, sight = memory[SNAPSHOT], self._visibility.sight(memory, seat)
        losing, _, regions = _flows(routes.moves, self._bits[ASIDE] | sight.present)
        loose = [(self._bits[ASIDE], self._unseen_aside(before, seat))]
        touched = (routes.stirred | sum(regions)) & sight.present & ~(sight.seen & sight.rewound)
        for slot in self._visibility.slots_in(touched):
            if before[slot]:
                bit, backs = self._bits[slot], zone_mask(before[slot])
                if bit & sight.seen:
                    loose.append((bit, backs & ~zone_mask(memory[slot])))
                elif bit & losing:
                    loose.append((bit, backs))
                else:
                    knowledge = knowledge.stirred(backs, bit, bool(bit & sight.counted))
        return _scattered(knowledge, loose, regions)

    def after(self, memory: Memory, seats: list[Knowledge], routes: Routes) -> list[Knowledge]:
        """As the step ends, the sizes that each seat then sees rule out some of the routes."""
        after = memory.copy()
        before, after[SNAPSHOT] = memory[SNAPSHOT], None
        same_size = sum(
            bit
            for slot, bit in self._bits.items()
            if slot != ASIDE and len(before[slot]) == len(after[slot])
        )
        return [self._after(before, after, *each, routes, same_size) for each in enumerate(seats)]

    def _after(
        self,
        before: Memory,
        after: Memory,
        seat: int,
        knowledge: Knowledge,
        routes: Routes,
        same_size: int,
    ) -> Knowledge:
        bits, visibility = self._bits, self._visibility
        then, now = visibility.sight(before, seat), visibility.sight(after, seat)
        present, counted = bits[ASIDE] | now.present, then.counted & now.counted
        losing, gaining, regions = _flows(routes.moves, present, same_size & counted)
        touched, filled = routes.stirred | losing | gaining, []
        loose = [(bits[ASIDE], self._unseen_aside(before, seat) if losing & bits[ASIDE] else 0)]
        for slot in visibility.slots_in(touched & now.present):
            if not before[slot] and not after[slot]:
                continue
            bit, backs, current = bits[slot], zone_mask(before[slot]), zone_mask(after[slot])
            loose.append((bit, backs & ~current))
            if current & ~backs:
                made = (card for card in after[slot] if not before[self._locations + card])
                loose.append((bit, mask_of(made)))
            if bit & then.seen & now.seen:
                continue
            if bit & losing and (bit & gaining or not bit & counted):
                loose.append((bit, backs))
            else:
                knowledge = knowledge.stirred(backs, bit, bool(bit & then.counted))
                filled += [(current, bit)] if bit & gaining & now.counted else []
        knowledge = _scattered(knowledge, loose, regions)
        for backs, bit in filled:  # Whether the new cards went on top or below is a secret too.
            knowledge = knowledge.mixed(backs, bit)
        return knowledge

    def _unseen_aside(self, memory: Memory, seat: int) -> int:
        unseen = (card for card, witnesses in memory[SET_ASIDE] if seat not in witnesses)
        return mask_of(card for card in unseen if not memory[self._locations + card])


def _scattered(
    knowledge: Knowledge, loose: Iterable[tuple[int, int]], regions: Iterable[int]
) -> Knowledge:
    """`loose` has zones, and backs that may have left each for any zone of its region."""
    for region in regions:
        backs = 0
        for zone, own in loose:
            backs |= own if zone & region else 0
        knowledge = knowledge.scattered(backs, region)
    return knowledge


@lru_cache(maxsize=256)
def _flows(
    moves: tuple[tuple[int, int], ...], usable: int, same_size: int = 0
) -> tuple[int, int, tuple[int, ...]]:
    """The zones that can have lost cards, those that can have gained some, and the regions that
    the routes join them into. A zone whose size is the same has done both or neither."""
    live = [(old & usable, new & usable) for old, new in moves if old & usable and new & usable]
    losing = gaining = 0
    regions: list[int] = []
    for old, new in live:
        losing, gaining = losing | old, gaining | new
        joined = [region for region in regions if region & (old | new)]
        regions = [*(region for region in regions if region not in joined), old | new | sum(joined)]
    if idle := same_size & (losing ^ gaining):
        return _flows(moves, usable & ~idle, same_size)
    return losing, gaining, tuple(regions)
