"""Deals afresh the cards that one player does not know."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import filterfalse, islice
from random import Random

from toolchain.engine.link.program import Program
from toolchain.engine.run.memory import SET_ASIDE, Memory
from toolchain.engine.secrecy.knowledge import Group, Knowledge, mask_of
from toolchain.engine.secrecy.unknown import Gap, Unknown
from toolchain.engine.secrecy.witness import ASIDE


class Deal:
    """One way to fill the gaps in what the viewer knows."""

    def __init__(self, program: Program, unknown: Unknown, random: Random) -> None:
        self._program, self._unknown, self._random = program, unknown, random
        draw = random.random
        self._pile = sorted(unknown.cards, key=lambda _: draw())
        self._filled: dict[Gap, list[int]] = {}
        self._uncounted: dict[int, list[int]] = defaultdict(list)
        self._fill_gaps()
        self._fill_uncounted()
        self.contents = self._arranged()
        """The cards of each hidden slot, known or made up."""

    def _fill_gaps(self) -> None:
        unknown = self._unknown
        for gap in unknown.gaps:
            self._filled[gap] = self._take(gap.cards.__contains__, gap.count)
        for gap, cards in self._filled.items():
            while len(cards) < gap.count and self._borrow(gap, {gap}):
                pass
            # A size that the viewer sees counts for more than `holds`.
            if len(cards) < gap.count:
                cards += self._take(unknown.of_kind[gap.kind].__contains__, gap.count - len(cards))
        for card in [*filter(unknown.counted_only.__contains__, self._pile)]:
            if self._squeeze_in(card, set()):
                self._pile.remove(card)

    def _take(self, test: Callable[[int], object], count: int) -> list[int]:
        taken = list(islice(filter(test, self._pile), count))
        if len(taken) > 4:
            self._pile = list(filterfalse(set(taken).__contains__, self._pile))
        else:
            for card in taken:
                self._pile.remove(card)
        return taken

    def _borrow(self, gap: Gap, tried: set[Gap]) -> bool:
        """Finds a gap one more card, if need be from a gap that can get another."""
        if taken := self._take(gap.cards.__contains__, 1):
            self._filled[gap] += taken
            return True
        for other, cards in self._filled.items():
            if other not in tried and (card := next(filter(gap.cards.__contains__, cards), 0)):
                tried.add(other)
                if self._borrow(other, tried):
                    cards.remove(card)
                    self._filled[gap].append(card)
                    return True
        return False

    def _squeeze_in(self, card: int, tried: set[Gap]) -> bool:
        """Puts a card into a gap, in place of one that can be somewhere else."""
        gaps = [gap for gap in self._filled if card in gap.cards and gap not in tried]
        tried.update(gaps)
        places = [(self._filled[gap], at) for gap in gaps for at in range(len(self._filled[gap]))]
        self._random.shuffle(places)
        for cards, at in places:
            if cards[at] not in self._unknown.counted_only:
                self._pile.append(cards[at])
            elif not self._squeeze_in(cards[at], tried):
                continue
            cards[at] = card
            return True
        return False

    def _fill_uncounted(self) -> None:
        """Deals what is left to the zones whose size the viewer does not see."""
        unknown, dealt = self._unknown, self._uncounted
        kinds = self._program.card_kinds
        for slot, (_, middle, bottom) in unknown.ends.items():
            # The viewer knows that some card lies between the known ones and the zone's ends.
            for kind in sorted(unknown.of_kind) if middle or bottom else ():
                missing = max((2 if middle else 1) - len(dealt[slot]), 0)
                dealt[slot] += self._take(unknown.admitted(slot, kind).__contains__, missing)
        self._spread([*filter(unknown.away_from_deck.__contains__, self._pile)], dealt)
        for slot, wanted in unknown.usual_sizes.items():
            short = wanted - Counter(kinds[card] for card in dealt[slot]) if dealt[slot] else wanted
            for kind, count in short.items():
                dealt[slot] += self._take(unknown.admitted(slot, kind).__contains__, count)
        for kind, slot in unknown.decks.items():
            room = max(unknown.room[slot] - len(dealt[slot]), 0)
            dealt[slot] += self._take(unknown.admitted(slot, kind).__contains__, room)
        self._spread(self._pile[:], dealt)

    def _spread(self, cards: Sequence[int], dealt: dict[int, list[int]]) -> None:
        unknown, kinds = self._unknown, self._program.card_kinds
        for card in cards:
            open_slots = [
                slot
                for slot, room in unknown.room.items()
                if len(dealt[slot]) < room and card in unknown.admitted(slot, kinds[card])
            ]
            if open_slots:
                dealt[self._random.choice(open_slots)].append(card)
                self._pile.remove(card)

    def _arranged(self) -> dict[int, list[int]]:
        unknown, shuffle = self._unknown, self._random.shuffle
        by_group: dict[tuple[int, int], list[int]] = {}
        for gap, cards in self._filled.items():
            if others := by_group.get((gap.slot, gap.group)):
                others += cards
                shuffle(others)
            else:
                by_group[gap.slot, gap.group] = cards[:]
        contents = {}
        for slot, pattern in unknown.patterns.items():
            made_up = [
                each if each > 0 else (by_group[slot, -each] or [0]).pop() for each in pattern
            ]
            contents[slot] = [*filter(None, made_up)]
        for slot, (top, middle, bottom) in unknown.ends.items():
            cards = self._uncounted[slot]
            if unknown.away_from_deck:
                shuffle(cards)
            places = sorted(self._random.randint(1, max(len(cards) - 1, 1)) for _ in middle)
            for place, card in zip(places[::-1], middle[::-1], strict=True):
                cards.insert(place, card)
            contents[slot] = [*top, *cards, *bottom]
        return contents

    def put_into(self, memory: Memory) -> None:
        unknown = self._unknown
        contents = {
            slot: (*kept, *self.contents.get(slot, ())) for slot, kept in unknown.kept.items()
        }
        self._program.placement.refill(memory, contents)
        known = [entry for entry in memory[SET_ASIDE] if entry[0] not in unknown.unseen]
        memory[SET_ASIDE] = (*known, *((card, ()) for card in self.contents.get(ASIDE, ())))

    def rewind(self, snapshot: Memory) -> None:
        """Gives a new snapshot the zones and sizes that the viewer still reads in the real one."""
        public, unseen = self._unknown.public, self._unknown.unseen
        for slot, (content, size) in self._unknown.sight.items():
            if content is public:
                snapshot[slot] = public[slot]
            elif size is public:
                seen = filterfalse(unseen.__contains__, public[slot])
                snapshot[slot] = (*seen, *self.contents.get(slot, ()))

    def like(self, card: int, slot: int) -> Iterable[int]:
        """The made-up cards of a slot that could stand in for one of its real ones."""
        kinds, group = self._program.card_kinds, self._unknown.group_of(card)
        gaps = (gap for gap in self._filled if (gap.slot, gap.group) == (slot, group))
        made_up = {each for gap in gaps for each in self._filled[gap]}
        made_up.update(self._uncounted.get(slot, ()))
        return (c for c in self.contents.get(slot, ()) if c in made_up and kinds[c] == kinds[card])

    def knowledge(self) -> Knowledge:
        """What the viewer knows in the made-up state: the same, of other backs."""
        groups, bits = self._unknown.groups, self._program.witness.zone_bits
        backs = [0] * len(groups)
        for gap, cards in self._filled.items():
            backs[gap.group] |= mask_of(cards)
        for slot, cards in (*self._uncounted.items(), (None, self._pile)):
            for card in filter(set(self._unknown.cards).__contains__, cards):
                fitting = (
                    place
                    for place, group in enumerate(groups)
                    if group.cards >> card & 1 and (slot is None or group.zones & bits[slot])
                )
                backs[next(fitting, 0)] |= 1 << card
        made = zip(backs, groups, strict=True)
        return Knowledge(tuple(Group(own, group.cards, group.zones) for own, group in made))
