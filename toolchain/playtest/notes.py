"""What `cards play` and `cards simulate` keep in the `notes` of a saved game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from toolchain.engine import SavedGame, TableError
from toolchain.messages import Message
from toolchain.playtest.bots.players import BOTS
from toolchain.playtest.hotseat.secret_stretch import Answer


@dataclass
class SecretRounds:
    """How far the keyboard has gone in a secret block, whose choices the game does not have yet."""

    start: int
    """The number of choices that were made before the block."""
    done: int = 0
    """Whole rounds of the table."""
    seat: int = 0
    """The last seat to have passed the keyboard on in this round, or 0."""
    answers: list[Answer] = field(default_factory=list)


@dataclass
class Notes:
    bots: Mapping[int, str] = field(default_factory=dict)
    """The name of the bot in each seat that has one."""
    language: str | None = None
    fault: str | None = None
    """Why a simulated game stopped."""
    secret: SecretRounds | None = None

    @classmethod
    def of(cls, saved: SavedGame) -> "Notes":
        """Raises TableError for a note that these commands cannot have written."""
        notes = cls()
        for name, value in saved.notes.items():
            match name, value:
                case "bots", list():
                    notes.bots = dict(_bot(entry, saved.players) for entry in value)
                case "language", str() if value in saved.rules.table["languages"]:
                    notes.language = value
                case "fault", str():
                    notes.fault = value
                case "secret", {
                    "start": int(start),
                    "done": int(done),
                    "seat": int(seat),
                    "answers": list(answers),
                } if done >= 0 and 0 <= seat <= saved.players:
                    notes.secret = SecretRounds(start, done, seat, list(map(_answer, answers)))
                case "bots" | "language" | "fault" | "secret", _:
                    raise _damaged(name)
        return notes

    def write_to(self, saved: SavedGame) -> None:
        """Notes of other names are another program's, and stay."""
        saved.notes["bots"] = [f"{seat}={bot}" for seat, bot in self.bots.items()]
        secret = self.secret and vars(self.secret) | {"answers": self.secret.answers[:]}
        for name, value in (("language", self.language), ("fault", self.fault), ("secret", secret)):
            if value is None:
                saved.notes.pop(name, None)
            else:
                saved.notes[name] = value


def _bot(entry: object, players: int) -> tuple[int, str]:
    for seat in range(1, players + 1):
        for bot in BOTS:
            if entry == f"{seat}={bot}":
                return seat, bot
    raise _damaged("bots")


def _answer(entry: object) -> Answer:
    match entry:
        case [int(seat), str(key)]:
            return seat, key
    raise _damaged("secret")


def _damaged(name: str) -> TableError:
    return TableError(
        Message('the saved game was edited: its note "{name}" cannot be read', name=name)
    )
