"""A table from its lobby to the end of its game, and everything that people can ask of it."""

import secrets
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from toolchain.engine import Rules, SavedGame, SetupError
from toolchain.table.hints import Hints
from toolchain.table.play.marks import marked_rules
from toolchain.table.play.match import Match, Staging
from toolchain.table.play.plans import Planned
from toolchain.table.play.sight import Sights
from toolchain.table.rehearsal import Usual, rehearse
from toolchain.table.room.seating import Refusal, Seating
from toolchain.table.trial import can_be_tried, with_card

USUAL_BOT = "search"


@dataclass(frozen=True)
class Setting:
    """What stays the same from game to game."""

    rules: Rules
    staging: Staging
    usual: Usual
    seed: int | None = None
    """By default each game gets a new one."""
    run: str = field(default_factory=lambda: secrets.token_hex(4))
    """Tells this server's questions from those of one that was stopped."""

    @classmethod
    def of(cls, rules: Rules, hints: Hints, seed: int | None = None) -> "Setting":
        sights = Sights(rules.table, hints.attributes)
        staging = Staging(marked_rules(rules.table), sights, frozenset(hints.in_turn))
        return cls(rules, staging, rehearse(rules), seed)


class Room:
    """A method raises `Refusal` and changes nothing, or else calls `changed`."""

    def __init__(self, setting: Setting, seating: Seating, options: Mapping[str, int]) -> None:
        self.setting, self.seating = setting, seating
        self.options = setting.rules.settle_options(options)
        self.match: Match | None = None
        self.games = 0
        """How many have been started. Each is saved in a file of its own."""
        self.trial: str | None = None
        """The design that a lone player starts with."""
        self.open_hands = False
        self.fault: str | None = None
        """Why the rules cannot go on."""
        self.is_unsaved = False
        self.changed: Callable[[], None] = lambda: None
        self._asked = Counter[int]()

    def is_alone(self, seat: int) -> bool:
        """Whether the seat plays against bots alone, and so may undo and see every hand."""
        seating = self.seating
        is_full = not self.match or len(seating.bots) == seating.count - 1
        return [*seating.people] == [seat] and is_full and not seating.is_shared

    def sit(self, seat: int, name: str) -> str:
        key = self.seating.sit(seat, name)
        if len(self.seating.people) > 1:
            self.trial, self.open_hands = None, False
        self._reseat()
        return key

    def stand(self, seat: int) -> None:
        self._in_lobby()
        self.seating.people.pop(seat, None)
        self.changed()

    def hand_over(self, seat: int, bot: str | None) -> None:
        self.seating.hand_over(seat, bot)
        self._reseat()

    def set_up(self, players: int, options: Mapping[str, int]) -> None:
        self._in_lobby()
        try:
            self.setting.rules.check_players(players)
            settled = self.setting.rules.settle_options({**self.options, **options})
        except SetupError:
            raise Refusal("bad_request") from None
        self.seating.resize(players)
        self.options = settled
        self.changed()

    def choose_trial(self, design: str | None) -> None:
        self._in_lobby()
        if len(self.seating.people) > 1:
            raise Refusal("not_alone")
        if design and not can_be_tried(
            self.setting.rules.table, self.setting.usual.designs, design
        ):
            raise Refusal("bad_request")
        self.trial = design
        self.changed()

    def next_game(self) -> SavedGame:
        """The game that the lobby is set up for, with no choices made."""
        setting = self.setting
        seed = secrets.randbits(48) if setting.seed is None else setting.seed
        return SavedGame(setting.rules, self.seating.count, seed, dict(self.options))

    def start(self) -> None:
        """Bots take the seats that are still open."""
        self._in_lobby()
        setting, seating, saved = self.setting, self.seating, self.next_game()
        if self.trial and len(seating.people) == 1:
            saved = with_card(saved, setting.usual.designs, self.trial, *seating.people)
        for seat in filter(seating.is_open, range(1, seating.count + 1)):
            seating.bots[seat] = USUAL_BOT
        seating.is_shared = len(seating.people) > 1
        self.games += 1
        self.play(saved)

    def play(self, saved: SavedGame, plans: Mapping[int, Sequence[Planned]] | None = None) -> None:
        """Goes on with a game from its last choice."""
        staging = self.setting.staging
        if saved.rules is not self.setting.rules:
            staging = staging.for_table(saved.rules.table)
        self.fault = None
        self.match = Match(saved, staging, self._people(), self._name_ask, lambda: self.changed())
        self.match.open(plans or {})

    def answer(self, seat: int, ask: str, moves: Sequence[int]) -> None:
        asked = self.match.asks.get(seat) if self.match and not self.fault else None
        if not self.match or not asked or asked.id != ask:
            raise Refusal("stale")
        if not self.match.answer(seat, moves):
            raise Refusal("no_answer")

    def undo(self, seat: int, turns: int) -> None:
        """Takes back the seat's last answer. `turns` is how many it has seen itself give."""
        if not self.match or not self.is_alone(seat):
            raise Refusal("not_alone")
        if not turns or turns != len(made := self.turns_of(seat)):
            raise Refusal("stale")
        saved, earlier = self.match.saved, self.match.turns
        self.play(replace(saved, choices=saved.choices[: made[-1]]))
        self.match.turns = [turn for turn in earlier if turn[1] < made[-1]]
        self.changed()

    def turns_of(self, seat: int) -> list[int]:
        return [made for who, made in self.match.turns if who == seat] if self.match else []

    def show_hands(self, seat: int, is_open: bool) -> None:
        if not self.is_alone(seat):
            raise Refusal("not_alone")
        self.open_hands = is_open
        self.changed()

    def back_to_lobby(self, seat: int) -> None:
        """Nobody can end a game that others are still playing."""
        if not self.match or not (self.fault or self.match.state.outcome or self.is_alone(seat)):
            raise Refusal("stale")
        self.match, self.fault, self.open_hands, self.seating.is_shared = None, None, False, False
        self.changed()

    def _in_lobby(self) -> None:
        if self.match:
            raise Refusal("begun")

    def _people(self) -> list[int]:
        """An open seat waits for a person."""
        return [seat for seat in range(1, self.seating.count + 1) if seat not in self.seating.bots]

    def _reseat(self) -> None:
        if self.match:
            self.seating.is_shared |= len(self._people()) > 1 or not self.seating.people
            self.open_hands &= not self.seating.is_shared
            self.match.seat_people(self._people())
        self.changed()

    def _name_ask(self, seat: int) -> str:
        self._asked[seat] += 1
        return f"{self.setting.run}-{self._asked[seat]}"
