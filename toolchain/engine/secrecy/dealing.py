"""Deals afresh the cards that one player does not know."""

from collections.abc import Iterator
from functools import partial
from itertools import filterfalse, islice, repeat, starmap
from random import Random

from toolchain.engine.link.program import Program
from toolchain.engine.run.memory import SET_ASIDE, Memory
from toolchain.engine.secrecy.knowledge import Group, Knowledge, mask_of, set_of
from toolchain.engine.secrecy.routes import ASIDE
from toolchain.engine.secrecy.unknown import Gap, Hidden, without_cards


class Deal:
    """One way to fill the gaps in what the viewer knows."""

    def __init__(self, program: Program, hidden: Hidden, random: Random) -> None:
        self._program, self._hidden, self._random = program, hidden, random
        self._unknown = unknown = hidden.unknown
        # Sorting by random keys is several times as quick as `random.shuffle`.
        self._draw = draw = partial(next, starmap(random.random, repeat(())))
        # Cards of one kind share a back, so only they can be mistaken for one another.
        self._piles = {kind: sorted(cards, key=draw) for kind, cards in unknown.piles.items()}
        self._filled = {gap: self._take(gap.kind, gap.cards, gap.count) for gap in unknown.gaps}
        self._uncounted: dict[int, list[int]] = {slot: [] for slot in unknown.uncounted}
        self._mend_gaps()
        if unknown.uncounted:
            self._fill_uncounted()
        self.contents = self._arranged()
        """The cards of each hidden slot, known or made up."""

    def _take(self, kind: str, allowed: int, count: int) -> list[int]:
        pile, cards = self._piles[kind], self._unknown.kinds[kind]
        if not count or not pile or not (allowed := allowed & cards):
            return []
        if allowed == cards:
            taken = pile[:count]
            del pile[:count]
            return taken
        taken = list(islice(filter(set_of(allowed).__contains__, pile), count))
        if taken == pile[: len(taken)]:
            del pile[: len(taken)]
        elif len(taken) > 8:
            pile[:] = filterfalse(set(taken).__contains__, pile)
        else:
            for card in taken:
                pile.remove(card)
        return taken

    def _mend_gaps(self) -> None:
        """Where one gap has taken what another needed, passes cards along until all fit."""
        unknown = self._unknown
        for gap, cards in self._filled.items():
            while len(cards) < gap.count and self._borrow(gap, {gap}):
                pass
            # A size that the viewer sees counts for more than `holds`.
            if len(cards) < gap.count:
                cards += self._take(gap.kind, -1, gap.count - len(cards))
        for kind, pile in self._piles.items():
            if pile and (bound := unknown.counted_only & unknown.kinds[kind]):
                for card in [*filter(set_of(bound).__contains__, pile)]:
                    if self._squeeze_in(card, set()):
                        pile.remove(card)

    def _borrow(self, gap: Gap, tried: set[Gap]) -> bool:
        """Finds a gap one more card, if need be from a gap that can get another."""
        if taken := self._take(gap.kind, gap.cards, 1):
            self._filled[gap] += taken
            return True
        fits = set_of(gap.cards).__contains__
        for other, cards in self._filled.items():
            if other not in tried and (card := next(filter(fits, cards), 0)):
                tried.add(other)
                if self._borrow(other, tried):
                    cards.remove(card)
                    self._filled[gap].append(card)
                    return True
        return False

    def _squeeze_in(self, card: int, tried: set[Gap]) -> bool:
        """Puts a card into a gap, in place of one that can be somewhere else."""
        gaps = [gap for gap in self._filled if gap.cards >> card & 1 and gap not in tried]
        tried.update(gaps)
        places = [(self._filled[gap], at) for gap in gaps for at in range(len(self._filled[gap]))]
        self._random.shuffle(places)
        for cards, at in places:
            if not self._unknown.counted_only >> cards[at] & 1:
                self._piles[self._program.card_kinds[card]].append(cards[at])
            elif not self._squeeze_in(cards[at], tried):
                continue
            cards[at] = card
            return True
        return False

    def _fill_uncounted(self) -> None:
        """Deals what is left to the zones whose size the viewer does not see."""
        unknown, dealt, kinds = self._unknown, self._uncounted, self._program.card_kinds
        for slot, zone in unknown.uncounted.items():
            # The viewer knows that some card lies between the known ones and the zone's ends.
            for kind in unknown.kinds if zone.middle or zone.bottom else ():
                missing = (2 if zone.middle else 1) - len(dealt[slot])
                dealt[slot] += self._take(kind, zone.cards, missing)
        for kind, cards in unknown.kinds.items():
            if away := cards & (unknown.away_from_deck if kind in unknown.decks else 0):
                self._spread(kind, away)
        for slot, zone in unknown.uncounted.items():
            for kind, count in zone.usual:
                has = [*map(kinds.__getitem__, dealt[slot])].count(kind) if dealt[slot] else 0
                dealt[slot] += self._take(kind, zone.cards, max(count - has, 0))
        for kind, slot in unknown.decks.items():
            zone = unknown.uncounted[slot]
            dealt[slot] += self._take(kind, zone.cards, max(zone.room - len(dealt[slot]), 0))
        for kind, pile in self._piles.items():
            if pile:
                self._spread(kind, -1)

    def _spread(self, kind: str, allowed: int) -> None:
        """Gives each of these cards to any uncounted zone that can have it."""
        zones, dealt = self._unknown.uncounted.items(), self._uncounted
        for card in self._take(kind, allowed, len(self._piles[kind])):
            slots = [s for s, zone in zones if zone.cards >> card & 1 and len(dealt[s]) < zone.room]
            (dealt[self._random.choice(slots)] if slots else self._piles[kind]).append(card)

    def _arranged(self) -> dict[int, list[int]]:
        unknown, random = self._unknown, self._random
        by_group: dict[tuple[int, int], list[int]] = {}
        for gap, cards in self._filled.items():
            if others := by_group.get((gap.slot, gap.group)):
                others += cards
                random.shuffle(others)
            else:
                by_group[gap.slot, gap.group] = cards[:]
        contents = {slot: cards for (slot, _), cards in by_group.items()}
        for slot, pattern in unknown.patterns.items():
            made_up = [c if c > 0 else (by_group[slot, -c] or [0]).pop() for c in pattern]
            contents[slot] = [*filter(None, made_up)]
        for slot, zone in unknown.uncounted.items():
            cards = self._uncounted[slot]
            if unknown.away_from_deck and len(cards) > 1:
                cards.sort(key=self._draw)
            if zone.middle:
                cards = cards[:]
                places = sorted(random.randint(1, max(len(cards) - 1, 1)) for _ in zone.middle)
                for place, card in zip(places[::-1], zone.middle[::-1], strict=True):
                    cards.insert(place, card)
            contents[slot] = [*zone.top, *cards, *zone.bottom]
        return contents

    def put_into(self, memory: Memory) -> None:
        unknown, dealt = self._unknown, self.contents
        contents = self._hidden.kept.copy()
        for slot, cards in dealt.items():
            if cards and slot != ASIDE:
                contents[slot] += tuple(cards)
        self._program.placement.refill(memory, contents)
        if memory[SET_ASIDE]:
            known = [entry for entry in memory[SET_ASIDE] if not unknown.unseen >> entry[0] & 1]
            memory[SET_ASIDE] = (*known, *((card, ()) for card in dealt.get(ASIDE, ())))

    def rewind(self, snapshot: Memory) -> None:
        """Gives a new snapshot the zones and sizes that the viewer still reads in the real one."""
        public, sight = self._hidden.public, self._hidden.sight
        slots_in = self._program.visibility.slots_in
        for slot in slots_in(sight.rewound & sight.seen):
            snapshot[slot] = public[slot]
        for slot in slots_in(sight.rewound & ~sight.seen):
            seen = without_cards(public[slot], self._unknown.unseen)
            snapshot[slot] = (*seen, *self.contents.get(slot, ()))

    def like(self, card: int, slot: int) -> Iterator[int]:
        """The made-up cards of a slot that could stand in for one of its real ones."""
        kinds, group = self._program.card_kinds, self._unknown.group_of(card)
        gaps = (gap for gap in self._filled if (gap.slot, gap.group) == (slot, group))
        made_up = set(self._uncounted.get(slot, ())).union(*map(self._filled.__getitem__, gaps))
        return (c for c in self.contents.get(slot, ()) if c in made_up and kinds[c] == kinds[card])

    def knowledge(self) -> Knowledge:
        """What the viewer knows in the made-up state: the same, of other backs."""
        groups, bits = self._unknown.groups, self._program.witness.zone_bits
        backs = [0] * len(groups)
        for gap, cards in self._filled.items():
            backs[gap.group] |= mask_of(cards)
        loose = [(bits[slot], cards) for slot, cards in self._uncounted.items()]
        for zone, cards in (*loose, *((-1, pile) for pile in self._piles.values())):
            for card in cards:
                fitting = (
                    n for n, g in enumerate(groups) if g.cards >> card & 1 and g.zones & zone
                )
                backs[next(fitting, 0)] |= 1 << card
        made = zip(backs, groups, strict=True)
        return Knowledge(tuple(Group(own, group.cards, group.zones) for own, group in made))
