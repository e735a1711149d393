"""Where each value of a game lives.

A state is one flat list. All but the frame stack is immutable, so copying a state is one slice.
Entities count from 1 within their type, and 0 is `none`: every attribute keeps a spare slot for
`none`, which is read and never written, so no lookup needs a check.
"""

from dataclasses import dataclass, field
from functools import cache
from typing import Any, Final

from toolchain.engine.errors import TableError
from toolchain.engine.run.designs import designs_of, is_design
from toolchain.engine.schema import AttributeSpec, HookSpec, RulesTable, ZoneSpec
from toolchain.messages import Message
from toolchain.records import record

MAX_SLOTS = 2_000_000

Memory = list[Any]
Frame = list[Any]
"""A procedure's variables, then the procedure, then the index of the instruction to resume at."""
Value = int | tuple[int, ...]

STACK: Final = 0
PENDING: Final = 1
"""(player, question, options) while someone must choose."""
OUTCOME: Final = 2
RANDOM: Final = 3
PLAYERS: Final = 4
LOG: Final = 5
"""A linked list of (entry, earlier entries, count, how many each seat missed), or None."""
HELD_LOG: Final = 6
SNAPSHOT: Final = 7
"""The memory as it was when the outermost `secretly` began."""
SECRET_DEPTH: Final = 8
TOGETHER_DEPTH: Final = 9
LASTING: Final = 10
TRACE: Final = 11
SWITCHED_OFF: Final = 12
ROLLS: Final = 13
WORK: Final = 14
"""[list items read, steps taken] since the last call from outside. Copies share the list."""
SET_ASIDE: Final = 15
"""(card, the seats that saw which it was) for each card that `put` has taken out of the zones."""
SERIAL: Final = 16
"""The last number given to an `until` rule, by which its `once_per` is its own."""
TOGETHER: Final = 17
"""Of the latest outermost `together`: its number, the stack's depth, and its loop's two slots."""
ASK_FORCED: Final = 18
HISTORY: Final = 19
"""A linked list of [choice, earlier choices, its replay or None].

In place of a choice, the first link has a function that starts the game, and its arguments follow.
"""
KNOWN: Final = 20
"""What each seat knows of the hidden cards, or None unless the game is being replayed."""
FROM_SEAT: Final = 21
"""For `none` and each seat, the players in order from there."""
PLAYER_SET: Final = 22
DISCARDED: Final = 23
"""Takes whatever is written to an attribute of `none`. It is never read."""
SLOTS: Final = {
    "FROM_SEAT": FROM_SEAT,
    "SWITCHED_OFF": SWITCHED_OFF,
    "STACK": STACK,
    "PENDING": PENDING,
    "OUTCOME": OUTCOME,
    "PLAYERS": PLAYERS,
    "PLAYER_SET": PLAYER_SET,
    "LOG": LOG,
    "SNAPSHOT": SNAPSHOT,
    "TOGETHER_DEPTH": TOGETHER_DEPTH,
    "TOGETHER": TOGETHER,
    "LASTING": LASTING,
    "TRACE": TRACE,
    "ROLLS": ROLLS,
    "WORK": WORK,
    "KNOWN": KNOWN,
}
"""The slots that templates of generated code may name."""
_STARTS: Final = {
    **dict.fromkeys((RANDOM, SECRET_DEPTH, TOGETHER_DEPTH, SERIAL, ASK_FORCED), 0),
    **dict.fromkeys((PLAYERS, HELD_LOG, LASTING, ROLLS, SET_ASIDE), ()),
    TOGETHER: (0, 0, 0, 0),
}
_FIXED: Final = tuple(map(_STARTS.get, range(DISCARDED + 1)))


@record
class Attribute:
    name: str
    """Its owner and id, as in `player.coins`."""
    id: str
    owner: str
    base: int
    width: int
    """Slots for each owner: 1, or one for each key and one for `none`."""
    start: Value
    spec: AttributeSpec
    span: slice
    """All its slots."""
    is_open: bool
    """Everyone sees it. A card's attribute is not open, as the card may be hidden."""

    def slot(self, owner: int, key: int = 0) -> int:
        return self.base + owner * self.width + key


@record
class Zone:
    id: str
    base: int
    per_player: bool
    spec: ZoneSpec

    def shown(self, cards: tuple[int, ...]) -> tuple[int, ...]:
        """Its cards in the order in which a view lists them."""
        order = self.spec.get("order")
        return tuple(sorted(cards, key=order.__getitem__)) if order else cards


@dataclass
class MemoryMap:
    """Slots are laid out for the most players, so one linked program serves every count."""

    table: RulesTable
    blank: Memory = field(default_factory=lambda: list(_FIXED))

    def __post_init__(self) -> None:
        table = self.table
        self.blank[WORK] = [0, 0]
        self.seats: int = table["players"][1]
        self.sizes = {name: len(values) for name, values in table["types"].items()} | {"game": 1}
        self.designs = designs_of([card["design"] for card in table["types"]["card"]])
        self.has_copies = any(map(is_design, self.designs))
        """Whether any design has several copies."""
        self.options = {name: self._reserve(1, 0) for name in table["options"]}
        self.pieces = {name: self._reserve(1, ()) for name in table["pieces"]}
        self.periods = {name: self._reserve(2, ()) for name in table["periods"]}
        """The slot of the `once_per` limits used up in each. The next has those that all saw."""
        self.subjects = {name: _subject(name, hook) for name, hook in table["hooks"].items()}
        """Which argument's player has a hook's rules. None if all share one list of them."""
        sizes = {name: 1 if s is None else self.seats + 1 for name, s in self.subjects.items()}
        self.hooks = {name: self._reserve(size, ()) for name, size in sizes.items()}
        self.hook_slots = {
            base: range(base, base + sizes[name]) for name, base in self.hooks.items()
        }
        """By its first slot, all those of a hook."""
        fired = [b for name, b in self.hooks.items() if name.startswith(("before ", "after "))]
        self.triggers = [slot for base in fired for slot in self.hook_slots[base]]
        """The slots of the rules that fire on verbs."""
        self.locations = self._reserve(self.sizes["card"] + 1, 0)
        self.zones = {name: self._zone(name, spec) for name, spec in table["zones"].items()}
        self.attributes = {
            name: self._attribute(name, spec) for name, spec in table["attributes"].items()
        }
        self.secrets = [each for each in self.attributes.values() if not each.is_open]
        self.places: dict[int, tuple[Zone, int]] = {
            zone.base + owner: (zone, owner)
            for zone in self.zones.values()
            for owner in (range(1, self.seats + 1) if zone.per_player else (0,))
        }
        """The zone and owner of each slot that holds cards."""

    def _reserve(self, count: int, value: Value) -> int:
        base = len(self.blank)
        if base + count > MAX_SLOTS:
            raise TableError(
                Message("the game's state is over the limit of {limit:,} values", limit=MAX_SLOTS)
            )
        self.blank.extend([value] * count)
        return base

    def _zone(self, name: str, spec: ZoneSpec) -> Zone:
        base = self._reserve(self.seats + 1 if spec["per_player"] else 1, ())
        return Zone(name, base, spec["per_player"], spec)

    def _attribute(self, name: str, spec: AttributeSpec) -> Attribute:
        owner, attribute = name.split(".")
        width = self.sizes[spec["per"]] + 1 if spec["per"] else 1
        empty = () if spec["type"].endswith(" list") else 0
        base = self._reserve((self.sizes[owner] + 1) * width, empty)
        start: Value = empty
        if given := spec["start"]:
            if empty == () and isinstance(given, list):
                start = tuple(map(self.constant, given))
            else:
                start = self.constant(given)
        is_open = spec["seen_by"]["is"] is True and owner != "card"
        span = slice(base, len(self.blank))
        return Attribute(name, attribute, owner, base, width, start, spec, span, is_open)

    def constant(self, code: object) -> int:
        """The value of a number, a boolean or `[design, card]`."""
        match code:
            case int():
                return code
            case ["design", int(card)]:
                return self.designs[card]
        raise TypeError(f"{code!r} is not a constant")

    def from_each_seat(self, players: int) -> tuple[tuple[int, ...], ...]:
        seats = _numbered(players)
        return (seats, *(seats[first:] + seats[:first] for first in range(self.seats)))

    def entities(self, memory: Memory, type_name: str) -> tuple[int, ...]:
        """Every value of a type that is in this game."""
        slot = PLAYERS if type_name == "player" else self.pieces.get(type_name)
        return memory[slot] if slot else _numbered(self.sizes[type_name])


def _subject(name: str, hook: HookSpec) -> int | None:
    if name.startswith("action "):
        return 0
    if not any(rule["personal"] for rule in hook["rules"].values()):
        return None
    return int(hook["subject"] or 0)


@cache
def _numbered(count: int) -> tuple[int, ...]:
    return tuple(range(1, count + 1))
