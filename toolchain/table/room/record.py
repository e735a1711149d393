"""What the table adds to a saved game, so that it can put everyone back in their seat."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, field, replace

from toolchain.engine import SavedGame, TableError
from toolchain.messages import Message
from toolchain.playtest.notes import Notes
from toolchain.table.play.plans import Planned
from toolchain.table.room.seating import Person, Seating


@dataclass(frozen=True)
class Lobby:
    """Marks a saved game that has not been started."""

    is_seeded: bool
    """Its seed is the host's choice, and is kept."""


@dataclass(frozen=True)
class Record:
    seating: Seating
    plans: Mapping[int, Sequence[Planned]] = field(default_factory=dict)
    port: int | None = None
    """A browser keeps its key for one address, so the table comes back on the same port."""
    game: str | None = None
    """The game's folder, which has the pictures."""
    lobby: Lobby | None = None

    @classmethod
    def of(cls, saved: SavedGame) -> "Record":
        """A game that was saved by `cards play` has its people's seats open."""
        seating = Seating(saved.players, bots=dict(Notes.of(saved).bots))
        seating.is_shared = saved.players - len(seating.bots) > 1
        match saved.notes.get("table"):
            case None:
                return cls(seating)
            case {
                "people": list(people),
                "hosts": list(hosts),
                "shared": bool(is_shared),
                "plans": list(planned),
                "after": int(after),
                "port": int(port),
                "game": str() | None as game,
                **others,
            } if 0 < port < 2**16:
                seated = dict(_person(each, saved.players) for each in people)
                seating.people = {s: each for s, each in seated.items() if s not in seating.bots}
                seating.hosts = list(map(str, hosts))
                seating.is_shared |= is_shared
                plans: dict[int, list[Planned]] = {}
                # `cards play` may have gone on with the game since.
                for seat, step in map(_planned, planned if after == len(saved.choices) else ()):
                    plans.setdefault(seat, []).append(step)
                if others.get("lobby") and not saved.choices:
                    seating.is_shared = False
                    return cls(seating, {}, port, game, Lobby(others.get("seeded") is True))
                return cls(seating, plans, port, game)
        raise _damaged()

    def written_to(self, saved: SavedGame) -> SavedGame:
        """A copy of the game with this record, which later choices leave as it is."""
        copy = replace(saved, choices=saved.choices[:], notes=dict(saved.notes))
        replace(Notes.of(saved), bots=self.seating.bots).write_to(copy)
        copy.notes["table"] = {
            "people": [[s, each.name, each.key_digest] for s, each in self.seating.people.items()],
            "hosts": self.seating.hosts[:],
            "shared": self.seating.is_shared,
            "plans": [[s, *astuple(step)] for s, steps in self.plans.items() for step in steps],
            "after": len(saved.choices),
            "port": self.port,
            "game": self.game,
            **({"lobby": True, "seeded": self.lobby.is_seeded} if self.lobby else {}),
        }
        return copy


def _person(entry: object, players: int) -> tuple[int, Person]:
    match entry:
        case [int(seat), str(name), str(key_digest)] if 1 <= seat <= players:
            return seat, Person(name, key_digest)
    raise _damaged()


def _planned(entry: object) -> tuple[int, Planned]:
    match entry:
        case [int(seat), str(key), str(expects), bool(minds_table)]:
            return seat, Planned(key, expects, minds_table)
    raise _damaged()


def _damaged() -> TableError:
    return TableError(
        Message('the saved game was edited: its note "{name}" cannot be read', name="table")
    )
