"""A game between people who share one screen, and bots."""

from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Protocol

from toolchain.engine import SavedGame
from toolchain.playtest.bots import Bot
from toolchain.playtest.match import check_not_endless
from toolchain.playtest.tableau import Block, Tableau

_SPARE_ROUND = 1 / 3
_RECALLED = 30
"""How many lines of the log a resumed game opens with."""


class Screen(Protocol):
    def show(self, lines: Iterable[str]) -> None: ...

    def ask(self, prompt: str) -> str:
        """A line that is typed. Raises EOFError at the end of input."""

    def clear(self) -> None: ...


class HotSeat:
    """`saved` gains each choice as it is made, and `store` is called before each wait for input."""

    def __init__(
        self,
        saved: SavedGame,
        bots: Mapping[int, Bot],
        language: str,
        screen: Screen,
        store: Callable[[], None],
    ) -> None:
        self._saved, self._bots, self._language = saved, bots, language
        self._screen, self._store = screen, store
        self._tableau = Tableau(saved.rules.table, language)
        self._words = self._tableau.words
        self._state = saved.resume()
        self._people = [seat for seat in range(1, saved.players + 1) if seat not in bots]
        self._holder = self._people[0] if len(self._people) == 1 else 0
        """Whose secrets are on the screen, or 0."""
        self._shown: list[Block] = []
        """The table as the holder last saw it. Only what has changed is shown again."""
        self._round = 0
        """The last seat to have had the keyboard in this secret stretch, or 0."""
        self._last_chooser = 0
        self._told = {
            seat: max(len(self._state.log(seat)) - _RECALLED, 0) if saved.choices else 0
            for seat in (0, *self._people)
        }

    def play(self) -> None:
        """To the end of the game. Raises EOFError if a player quits."""
        state, screen = self._state, self._screen
        screen.show([self._words("help")] if self._people else [])
        while seat := state.chooser:
            check_not_endless(len(self._saved.choices))
            if self._round and not state.in_secret:
                self._leave_secret()
            index = self._bots[seat].choose(state) if seat in self._bots else self._ask(seat)
            self._last_chooser = seat
            self._saved.choices.append(state.keys()[index])
            state.apply(index)
        if len(self._people) > 1:
            self._put_away()
        screen.show([*self._news(self._holder), "", *self._tableau.ending(state.outcome)])

    def _ask(self, seat: int) -> int:
        if self._state.in_secret and len(self._people) > 1:
            if self._round == seat != self._last_chooser:  # Keeping the keyboard would show it.
                self._go_round(until=0)
            self._go_round(until=seat)
        labels = {choice.key: choice.label for choice in self._state.choices(self._language)}
        return self._choose(seat, self._state.prompt(self._language), labels)

    def _leave_secret(self) -> None:
        """Spare rounds come at random, so that one more round does not prove that anyone woke."""
        self._go_round(until=0)
        random = Random(f"{self._saved.seed}/{len(self._saved.choices)}")
        while random.random() < _SPARE_ROUND:
            self._wait(self._people[0])
            self._round = self._people[0]
            self._go_round(until=0)

    def _go_round(self, until: int) -> None:
        """While the rules run in secret, the keyboard goes to everyone in turn, asked or not.

        It stops at the seat `until`, or with 0 at the end of the round.
        """
        order = [0, *self._people]
        while self._round != until:
            self._round = order[(order.index(self._round) + 1) % len(order)]
            if self._round not in (0, until):
                self._wait(self._round)

    def _wait(self, seat: int) -> None:
        self._choose(seat, self._words("nothing_asked"), {"pass": self._words("pass_on")})

    def _hand_to(self, seat: int) -> None:
        self._put_away()
        self._screen.show(
            [*self._news(0), "", self._words("hand_over", who=self._words.seat(seat))]
        )
        if self._read().lower() == "q":
            raise EOFError
        self._screen.clear()
        self._holder, self._shown = seat, []

    def _put_away(self) -> None:
        """Clears the holder's screen, once they have read any secret that their choice earned."""
        if not self._holder:
            return
        news = self._state.log(self._holder, self._language, self._told[self._holder])
        if news and news != self._state.log(0, self._language)[-len(news) :]:
            self._screen.show([*self._news(self._holder), self._words("hide")])
            self._read()
        self._screen.clear()
        self._holder = 0

    def _news(self, seat: int) -> list[str]:
        lines = self._state.log(seat, self._language, self._told[seat])
        self._told[seat] += len(lines)
        return lines

    def _choose(self, seat: int, prompt: str, labels: Mapping[str, str]) -> int:
        screen, words = self._screen, self._words
        if seat != self._holder:
            self._hand_to(seat)
        blocks = self._tableau.table(self._state.view(seat, self._language))
        stale = self._shown[:-1] if self._state.at_rest else self._shown
        table = [line for block in blocks if block not in stale for line in block]
        self._shown = blocks
        menu = [f"{number:>3}. {label}" for number, label in enumerate(labels.values(), 1)]
        menu = ["", words("pair", name=words.seat(seat), value=prompt), *menu]
        screen.show([*self._news(seat), *(["", *table] if table else []), *menu])
        answers = {str(number + 1): number for number in range(len(labels))}
        answers = {key: number for number, key in enumerate(labels) if not key.isdigit()} | answers
        while (answer := self._read()) not in answers:
            if lines := self._look_up(seat, answer):
                screen.show([*lines, *menu])
            else:
                screen.show([words("not_a_choice", count=len(labels)), words("help")])
        return answers[answer]

    def _look_up(self, seat: int, typed: str) -> list[str]:
        command, _, name = typed.lower().partition(" ")
        tableau, view = self._tableau, self._state.view(seat, self._language)
        match command:
            case "q" | "quit":
                raise EOFError
            case "c":
                return tableau.cards_named(name.strip()) if name else tableau.cards_in_sight(view)
            case "t":
                return [line for block in tableau.table(view) for line in block]
            case "m":
                return tableau.sites()
            case "l":
                return self._state.log(seat, self._language) or [""]
            case "?" | "h" | "help":
                return [self._words("help")]
        return []

    def _read(self) -> str:
        self._store()
        return self._screen.ask("> ")
