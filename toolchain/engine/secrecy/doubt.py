"""Takes from a seat's knowledge what a `secretly` step could have changed, and no more.

The result depends on the step's routes and on what the seat sees, never on what really moved.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from toolchain.engine.run.memory import SET_ASIDE, SNAPSHOT, Memory
from toolchain.engine.secrecy.knowledge import Knowledge, mask_of, zone_mask
from toolchain.engine.secrecy.routes import ASIDE, Routes
from toolchain.engine.secrecy.visibility import Visibility


class Doubt:
    def __init__(
        self, visibility: Visibility, zone_bits: Mapping[int, int], locations: int
    ) -> None:
        self._visibility, self._bits, self._locations = visibility, zone_bits, locations

    def during(self, memory: Memory, seat: int, knowledge: Knowledge, routes: Routes) -> Knowledge:
        """While the step runs, the seat sees nothing change but its own secret zones."""
        before, sight = memory[SNAPSHOT], self._visibility.zones(memory, seat)
        losing, _, regions = _flows(routes.moves, sum(self._bits[slot] for slot in (ASIDE, *sight)))
        loose = [(self._bits[ASIDE], self._unseen_aside(before, seat))]
        touched = routes.stirred | sum(regions)
        for slot, (content, size) in sight.items():
            if (bit := self._bits[slot]) & touched and before[slot]:
                backs = zone_mask(before[slot])
                if content:
                    loose.append((bit, backs & ~zone_mask(content[slot])))
                elif bit & losing:
                    loose.append((bit, backs))
                else:
                    knowledge = knowledge.stirred(backs, bit, size is not None)
        return _scattered(knowledge, loose, regions)

    def after(self, memory: Memory, seats: list[Knowledge], routes: Routes) -> list[Knowledge]:
        """As the step ends, the sizes that each seat then sees rule out some of the routes."""
        after = memory.copy()
        before, after[SNAPSHOT] = memory[SNAPSHOT], None
        return [self._after(before, after, *each, routes) for each in enumerate(seats)]

    def _after(
        self, before: Memory, after: Memory, seat: int, knowledge: Knowledge, routes: Routes
    ) -> Knowledge:
        bits, then = self._bits, self._visibility.zones(before, seat)
        now, present, counted, same_size = self._visibility.zones(after, seat), bits[ASIDE], 0, 0
        for slot, (_, size) in now.items():
            present |= bits[slot]
            if size and then[slot][1]:
                counted |= bits[slot]
                same_size |= bits[slot] if len(before[slot]) == len(after[slot]) else 0
        losing, gaining, regions = _flows(routes.moves, present, same_size)
        touched, filled = routes.stirred | losing | gaining, []
        loose = [(bits[ASIDE], self._unseen_aside(before, seat) if losing & bits[ASIDE] else 0)]
        for slot, (content, size) in now.items():
            if not (bit := bits[slot]) & touched:
                continue
            backs, current = zone_mask(before[slot]), zone_mask(after[slot])
            loose.append((bit, backs & ~current))
            if current & ~backs:
                made = (card for card in after[slot] if not before[self._locations + card])
                loose.append((bit, mask_of(made)))
            if content and then[slot][0]:
                continue
            if bit & losing and (bit & gaining or not bit & counted):
                loose.append((bit, backs))
            else:
                knowledge = knowledge.stirred(backs, bit, then[slot][1] is not None)
                filled += [(current, bit)] if bit & gaining and size else []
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
