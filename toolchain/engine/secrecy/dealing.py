"""Deals afresh the cards that one player cannot see."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from random import Random

from toolchain.engine.link.program import Program
from toolchain.engine.run.memory import SET_ASIDE, SNAPSHOT, Memory

ASIDE = 0
"""Stands for a slot, where a card is in no zone."""


class Deal:
    """Only what the viewer sees goes into it, with the cards that are `pinned` where they are."""

    def __init__(
        self, program: Program, real: Memory, viewer: int, pinned: Iterable[int], seed: int
    ) -> None:
        self._program, self._real, self._viewer = program, real, viewer
        self._public: Memory = real[SNAPSHOT] or real
        self._random = Random(seed)
        sight = program.visibility
        self._sight = {slot: sight.zone(real, viewer, slot) for slot in sight.zone_slots(real)}
        self._kept: dict[int, Sequence[int]] = dict.fromkeys(self._sight, ())
        self._placed: set[int] = set()
        self._keep_seen_cards(pinned)
        self._unseen_aside = [
            card
            for card, witnesses in self._public[SET_ASIDE]
            if viewer not in witnesses and not self._public[program.layout.locations + card]
        ]
        in_play = map(self._public.__getitem__, self._sight)
        self.unseen = set(self._unseen_aside).union(*in_play) - self._placed
        self.dealt: dict[int, list[int]] = defaultdict(list)
        """The made-up cards of each slot."""
        # Cards of one kind share a back, so only they can be mistaken for one another.
        self._piles: dict[str, list[int]] = defaultdict(list)
        cards, draw, kinds = sorted(self.unseen), self._random.random, program.card_kinds
        for card in sorted(cards, key={card: draw() for card in cards}.__getitem__):
            self._piles[kinds[card]].append(card)
        self._deal()

    def _keep_seen_cards(self, pinned: Iterable[int]) -> None:
        real, placed = self._real, self._placed
        for source in (real,) if self._public is real else (real, self._public):
            for slot, (content, _) in self._sight.items():
                if content is not None and content is source and content[slot]:
                    self._kept[slot] = [card for card in content[slot] if card not in placed]
                    placed.update(content[slot])
        for card in sorted(set(pinned) - placed):
            placed.add(card)
            if slot := real[self._program.layout.locations + card]:
                self._kept[slot] = [*self._kept[slot], card]

    def _deal(self) -> None:
        places = self._program.layout.places
        hidden = [slot for slot, (content, _) in self._sight.items() if content is None]
        hidden.sort(key=lambda slot: not places[slot][0].spec["holds"])
        unsized = []
        for slot in hidden:
            if (size := self._sight[slot][1]) is None:
                unsized.append(slot)
            elif size[slot]:
                self._fill(slot, [*filter(self.unseen.__contains__, size[slot])], exact=True)
        self._fill(ASIDE, [card for card in self._unseen_aside if card in self.unseen], exact=True)
        for slot in unsized:
            # With its size secret too, another player's zone is taken to be like the viewer's.
            zone = places[slot][0]
            if zone.per_player and self._viewer and (like := self._kept[zone.base + self._viewer]):
                self._fill(slot, like[len(self._kept[slot]) :], exact=False)
        for kind, pile in self._piles.items():
            if (home := self._program.decks.get(kind)) in unsized:
                self.dealt[home] += self._take(home, pile, self._room(home))
            self._spread(pile, unsized)

    def _fill(self, slot: int, model: Sequence[int], exact: bool) -> None:
        """Deals as many of each kind as `model` has. An exact size counts for more than `holds`."""
        kinds = self._program.card_kinds
        wanted = [kinds[card] for card in model]
        for kind in sorted(set(wanted)):
            pile, count = self._piles[kind], wanted.count(kind)
            taken = self._take(slot, pile, count)
            if exact and len(taken) < count:
                taken += self._take(ASIDE, pile, count - len(taken))
            self.dealt[slot] += taken

    def _spread(self, pile: list[int], slots: list[int]) -> None:
        """What is left can only be where the viewer cannot count."""
        tests = [(slot, self._admits(slot)) for slot in slots] if pile else []
        for card in pile:
            open_slots = [s for s, test in tests if self._room(s) and (not test or test(card))]
            if open_slots:
                self.dealt[self._random.choice(open_slots)].append(card)

    def _take(self, slot: int, pile: list[int], count: int) -> list[int]:
        admits = self._admits(slot)
        if admits is None:
            taken, pile[:count] = pile[:count], []
            return taken
        taken = list(islice(filter(admits, pile), count))
        for card in taken:
            pile.remove(card)
        return taken

    def _admits(self, slot: int) -> Callable[[int], object] | None:
        """The test of a zone that `holds` only some cards."""
        term = slot and self._program.layout.places[slot][0].spec["holds"]
        return self._program.admission(term, self._real) if term else None

    def _room(self, slot: int) -> int:
        capacity: int | None = self._program.layout.places[slot][0].spec["capacity"]
        if capacity is None:
            return len(self.unseen)
        return max(capacity - len(self._kept[slot]) - len(self.dealt[slot]), 0)

    def put_into(self, memory: Memory) -> None:
        contents = {
            slot: (*kept, *self.dealt.get(slot, ()))
            for slot, kept in self._kept.items()
            if kept or memory[slot] or slot in self.dealt
        }
        self._program.placement.refill(memory, contents)
        known = [entry for entry in self._real[SET_ASIDE] if entry[0] not in self.unseen]
        memory[SET_ASIDE] = (*known, *((card, ()) for card in self.dealt[ASIDE]))

    def rewind(self, snapshot: Memory) -> None:
        """Gives a new snapshot the zones and sizes that the viewer still reads in the real one."""
        public = self._public
        for slot, (content, size) in self._sight.items():
            if size is public:
                seen = [card for card in public[slot] if card not in self.unseen]
                snapshot[slot] = public[slot] if content is public else (*seen, *self.dealt[slot])
