"""Sorts the cards of one state into what a viewer sees, what it knows, and what is to be dealt."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from toolchain.engine.link.program import Program
from toolchain.engine.run.memory import KNOWN, SET_ASIDE, SNAPSHOT, Memory
from toolchain.engine.secrecy.knowledge import Knowledge, mask_of, numbers_in
from toolchain.engine.secrecy.witness import ASIDE


@dataclass(frozen=True, eq=False)
class Gap:
    """The unknown cards of one group and kind, in a zone that the viewer can count."""

    slot: int
    group: int
    kind: str
    count: int
    cards: frozenset[int]
    """What they could be."""


class Unknown:
    """What a deal needs, which is the same for every seed. `pinned` cards stay in their zones."""

    def __init__(self, program: Program, real: Memory, viewer: int, pinned: Iterable[int]) -> None:
        self._program, self._real, self._viewer = program, real, viewer
        self.public: Memory = real[SNAPSHOT] or real
        sight = program.visibility
        self.sight = {slot: sight.zone(real, viewer, slot) for slot in sight.zone_slots(real)}
        self.kept: dict[int, Sequence[int]] = dict.fromkeys(self.sight, ())
        """The cards of each slot that the viewer sees."""
        pinned = set(pinned)
        placed = self._keep_seen_cards(pinned if real[SNAPSHOT] else set())
        aside = [
            card
            for card, witnesses in self.public[SET_ASIDE]
            if viewer not in witnesses and not self.public[program.layout.locations + card]
        ]
        hidden = set(aside).union(*map(self.public.__getitem__, self.sight)) - placed
        self.unseen = hidden - pinned
        knowledge = self._knowledge(mask_of(self.unseen))
        self.nameless = knowledge.unknown
        """The backs that the viewer could not name, if a rule pointed at them."""
        for slot in self.sight if knowledge.unordered else ():
            if self.sight[slot][0] is None and self.public[slot]:
                backs = mask_of(filter(hidden.__contains__, self.public[slot]))
                knowledge = knowledge.settled(backs, program.witness.zone_bits[slot])
        self.groups = knowledge.groups
        self._group_of = {
            card: place
            for place, group in enumerate(self.groups)
            for card in numbers_in(group.backs)
        }
        self.cards = self._in_neutral_order(knowledge)
        self.of_kind: dict[str, set[int]] = defaultdict(set)
        for card in self.cards:
            self.of_kind[program.card_kinds[card]].add(card)
        self.gaps: list[Gap] = []
        self.patterns: dict[int, list[int]] = {}
        """For a counted slot, each card if it is known, and else minus the index of its group."""
        self.ends: dict[int, tuple[list[int], list[int], list[int]]] = {}
        """For an uncounted slot, the known cards at its top, in between, and at its bottom."""
        self.room: dict[int, int] = {}
        self._admitted: dict[tuple[int, str], frozenset[int]] = {}
        self._lay_out(aside, hidden)
        self.decks = {
            kind: slot
            for kind, slot in program.decks.items()
            if slot in self.room and self.of_kind[kind]
        }
        """The uncounted zone that takes what is left of each kind."""
        self.usual_sizes = self._usual_sizes()
        self.counted_only = set(self.cards).difference(
            *(self.admitted(slot, kind) for slot in self.room for kind in self.of_kind)
        )
        """The cards that can only be in a gap."""
        at_home = (self.admitted(slot, kind) for kind, slot in self.decks.items())
        self.away_from_deck = set(self.cards).difference(self.counted_only, *at_home)
        for kind in self.of_kind.keys() - self.decks.keys():
            self.away_from_deck -= self.of_kind[kind] if len(self.groups) == 1 else set()

    def group_of(self, card: int) -> int | None:
        return self._group_of.get(card)

    def admitted(self, slot: int, kind: str) -> frozenset[int]:
        """The cards of a kind that can be dealt to an uncounted slot."""
        if (slot, kind) not in self._admitted:
            zone, cards = self._program.witness.zone_bits[slot], 0
            for group in self.groups:
                cards |= group.cards if group.zones & zone else 0
            self._admitted[slot, kind] = self._fitting(slot, kind, cards)
        return self._admitted[slot, kind]

    def _fitting(self, slot: int, kind: str, cards: int) -> frozenset[int]:
        key = (slot and self._program.layout.places[slot][0].spec["holds"], kind, cards)
        if key not in self._fits:
            possible = self.of_kind[kind].intersection(numbers_in(cards))
            holds = self._program.admission(key[0], self._real) if key[0] else None
            self._fits[key] = frozenset(filter(holds, possible))
        return self._fits[key]

    def _keep_seen_cards(self, pinned: set[int]) -> set[int]:
        real, placed = self._real, set[int]()
        for source in (real,) if self.public is real else (real, self.public):
            for slot, (content, _) in self.sight.items():
                if content is not None and content is source and content[slot]:
                    self.kept[slot] = [card for card in content[slot] if card not in placed]
                    placed.update(content[slot])
        for card in sorted(pinned - placed):
            placed.add(card)
            if slot := real[self._program.layout.locations + card]:
                self.kept[slot] = [*self.kept[slot], card]
        return placed

    def _knowledge(self, unseen: int) -> Knowledge:
        real, witness = self._real, self._program.witness
        known: Knowledge = real[KNOWN].seats[self._viewer]
        if real[SNAPSHOT]:
            known = witness.doubting(real, self._viewer)
        return known.shown(~unseen, witness.twins)

    def _in_neutral_order(self, knowledge: Knowledge) -> list[int]:
        """The unknown cards, in an order that does not depend on which copy is which."""
        parts = [knowledge.unknown]
        for group in self.groups:
            halves = ((part & group.cards, part & ~group.cards) for part in parts)
            parts = [half for pair in halves for half in pair if half]
        return [card for part in parts for card in numbers_in(part)]

    def _lay_out(self, aside: list[int], hidden: set[int]) -> None:
        self._fits: dict[tuple[str | int | None, str, int], frozenset[int]] = {}
        self._count(ASIDE, [*filter(hidden.__contains__, aside)])
        for slot, (content, size) in self.sight.items():
            if content is None and size is not None:
                self._count(slot, [*filter(hidden.__contains__, size[slot])])
            elif content is None:
                self._leave_uncounted(slot, [*filter(hidden.__contains__, self.public[slot])])
        self.gaps.sort(key=lambda gap: len(gap.cards))

    def _count(self, slot: int, cards: list[int]) -> None:
        if not cards:
            return
        group_of, kinds = self._group_of, self._program.card_kinds
        self.patterns[slot] = [-group_of[card] if card in group_of else card for card in cards]
        counts = Counter((group_of[card], kinds[card]) for card in cards if card in group_of)
        for (group, kind), count in sorted(counts.items()):
            possible = self._fitting(slot, kind, self.groups[group].cards)
            self.gaps.append(Gap(slot, group, kind, count, possible))

    def _leave_uncounted(self, slot: int, cards: list[int]) -> None:
        """The distance between two cards would give the size away, so only the ends keep order."""
        known = [card for card in cards if card not in self._group_of]
        is_known = set(known).__contains__
        top = [*takewhile(is_known, cards)]
        bottom = [*takewhile(is_known, reversed(cards[len(top) :]))][::-1]
        self.ends[slot] = (top, known[len(top) : len(known) - len(bottom)], bottom)
        capacity = self._program.layout.places[slot][0].spec["capacity"]
        taken = len(known) + len(self.kept[slot])
        self.room[slot] = len(self.cards) if capacity is None else max(capacity - taken, 0)

    def _usual_sizes(self) -> dict[int, Counter[str]]:
        """Another player's uncounted zone is taken to be as large as the viewer's own."""
        kinds, sizes = self._program.card_kinds, {}
        for slot, ends in self.ends.items() if self._viewer else ():
            zone = self._program.layout.places[slot][0]
            if zone.per_player and (own := self.kept[zone.base + self._viewer]):
                known = len(self.kept[slot]) + sum(map(len, ends))
                sizes[slot] = Counter(sorted(kinds[card] for card in own[known:]))
        return sizes
