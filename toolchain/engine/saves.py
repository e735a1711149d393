"""A saved game: its own copy of the rules table, the seed and the choices."""

import base64
import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field

from toolchain.engine.errors import MALFORMED, IllegalChoice, SetupError, TableError, reads_table
from toolchain.engine.rules import Rules
from toolchain.engine.state.arguments import whole_number
from toolchain.engine.state.game import State
from toolchain.engine.table import FORMAT, MAX_BYTES, sealed, unsealed
from toolchain.messages import Message


@dataclass
class SavedGame:
    rules: Rules
    players: int
    seed: int
    options: dict[str, int] = field(default_factory=dict)
    choices: list[str] = field(default_factory=list)
    """The key of each choice made."""
    notes: dict[str, object] = field(default_factory=dict)
    """The saving program's own, such as which seats are bots."""

    def replay(self) -> Iterator[State]:
        """Yields one state, changed in place: at the start, and after each choice."""
        state = self.rules.start(self.players, self.seed, self.options)
        yield state
        for number, key in enumerate(self.choices, 1):
            try:
                state.apply(key)
            except IllegalChoice as error:
                raise TableError(
                    Message(
                        "the saved game stops at choice {number}: {reason}",
                        number=number,
                        reason=error,
                    )
                ) from None
            yield state

    def resume(self) -> State:
        *_, state = self.replay()
        return state

    @reads_table
    def to_bytes(self) -> bytes:
        table = json.dumps(self.rules.table, separators=(",", ":")).encode()
        data = {
            "format": FORMAT,
            "game": self.rules.table["game"],
            "players": self.players,
            "seed": self.seed,
            "options": self.options,
            "notes": self.notes,
            "choices": self.choices,
            "table": base64.b64encode(zlib.compress(table)).decode(),
        }
        return json.dumps(sealed(data), indent=1).encode() + b"\n"

    @classmethod
    def from_bytes(cls, raw: bytes) -> "SavedGame":
        data = unsealed(raw, "saved game")
        try:
            packed = base64.b64decode(data["table"])
            table = unsealed(zlib.decompressobj().decompress(packed, MAX_BYTES + 1), "rules table")
            saved = cls(
                Rules(table),
                data["players"],
                whole_number(data["seed"], Message("its seed")),
                dict(data["options"]),
                [str(key) for key in data["choices"]],
                dict(data["notes"]),
            )
            saved.rules.check_players(saved.players)
            saved.rules.settle_options(saved.options)
        except (*MALFORMED, zlib.error) as error:
            raise TableError(
                Message("this is not a saved game: {reason}", reason=repr(error))
            ) from None
        except SetupError as error:
            raise TableError(
                Message("the saved game cannot start: {reason}", reason=error)
            ) from None
        return saved
