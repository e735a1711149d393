"""A game between people who share one screen, and bots."""

from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Protocol

from toolchain.engine import SavedGame, Several, State, several_key
from toolchain.playtest.bots.players import Bot
from toolchain.playtest.endless import check_not_endless
from toolchain.playtest.forced import skipping_would_show
from toolchain.playtest.hotseat.secret_stretch import SecretStretch
from toolchain.playtest.hotseat.table_text import Block, TableText
from toolchain.playtest.notes import Notes, SecretRounds

_ANSWER_ROUNDS = 2
"""Rounds after all have acted in secret: one to answer the others, and one for what follows."""
_SPARE_ROUND = 1 / 10
"""The chance of a spare round, so that a block which really needs more does not stand out."""
_RECALLED = 30
"""How many lines of the log a resumed game opens with."""


class Screen(Protocol):
    def show(self, lines: Iterable[str]) -> None: ...

    def ask(self, prompt: str) -> str:
        """Reads a typed line. Raises EOFError at the end of input."""

    def clear(self) -> None: ...


def _apply_real_choice(state: State, key: str) -> None:
    while state.is_forced:
        state.apply(0)
    state.apply(key)


class HotSeat:
    """Runs a game, and passes the keyboard so that nobody sees another's secrets.

    It keeps `saved` and `notes` up to date, and calls `store` before each wait for input.
    """

    def __init__(
        self,
        saved: SavedGame,
        notes: Notes,
        bots: Mapping[int, Bot],
        screen: Screen,
        store: Callable[[], None],
    ) -> None:
        self._saved, self._notes, self._bots = saved, notes, bots
        self._screen, self._store = screen, store
        self._language: str = notes.language or saved.rules.table["languages"][0]
        self._table_text = TableText(saved.rules.table, self._language)
        self._words = self._table_text.words
        self._had_secrets = False
        """Whether a secret block has been played."""
        for made, state in enumerate(saved.replay()):
            self._had_secrets |= state.in_secret and made < len(saved.choices)
        self._real = self._state = state
        """The game with its real choices alone, and the one on screen, which may stop oftener."""
        self._people = [seat for seat in range(1, saved.players + 1) if seat not in bots]
        if len(self._people) > 1:
            self._state = saved.rules.start(
                saved.players, saved.seed, saved.options, ask_forced=True
            )
            for key in saved.choices:
                _apply_real_choice(self._state, key)
        self._holder = self._people[0] if len(self._people) == 1 else 0
        """Whose secrets are on the screen, or 0."""
        self._shown: list[Block] = []
        """The table as the holder last saw it. Only what has changed is shown again."""
        self._told = {
            seat: max(len(self._state.log(seat)) - _RECALLED, 0) if saved.choices else 0
            for seat in (0, *self._people)
        }
        if notes.secret and notes.secret.start != len(saved.choices):
            notes.secret = None  # The game has moved on since it was written.

    def play(self) -> None:
        """Plays to the end of the game. Raises EOFError if a player quits."""
        state, screen = self._state, self._screen
        screen.show([self._words("help")] if self._people else [])
        while seat := state.chooser:
            check_not_endless(len(self._saved.choices))
            if state.is_forced:
                if seat in self._people and seat != self._holder and skipping_would_show(state):
                    self._ask(state, seat)
                state.apply(0)
                continue
            if state.in_secret and (len(self._people) > 1 or self._notes.secret):
                keys = self._gather_in_secret()
            elif seat in self._bots:
                keys = [state.keys()[self._bots[seat].choose(self._real)]]
            elif state.is_decoy and len(self._people) == 1:
                keys = state.keys()
            else:
                keys = [self._ask(state, seat)]
            self._saved.choices += keys
            self._notes.secret = None
            for key in keys:
                _apply_real_choice(state, key)
                if self._real is not state:
                    self._real.apply(key)
        if len(self._people) > 1:
            self._put_away()
        screen.show([*self._news(self._holder), "", *self._table_text.ending(state.outcome)])

    def _gather_in_secret(self) -> list[str]:
        """Sends the keyboard round everyone, asked or not, and gives a secret block's choices.

        The number of rounds is settled before anyone chooses, and the game itself stands still
        meanwhile, so nothing that the table sees depends on what happens in the block.
        """
        rounds = self._notes.secret = self._notes.secret or SecretRounds(len(self._saved.choices))
        stretch = SecretStretch(self._real, self._bots, rounds.answers)
        # A game's first block also hands out roles, which takes a round of its own.
        acting = 1 if self._had_secrets else 2
        planned = acting + _ANSWER_ROUNDS
        random = Random(f"{self._saved.seed}/{rounds.start}")
        while random.random() < _SPARE_ROUND:
            planned += 1
        while rounds.done < planned or rounds.seat or not stretch.is_over:
            for seat in self._people:
                if seat > rounds.seat:
                    # A question asked before all have acted would tell that none of the rest
                    # is its cause, or holds a card that could stop it.
                    early = (rounds.done + 1, seat) >= (acting, self._people[-1])
                    self._visit(seat, stretch, early, is_last=rounds.done + 1 >= planned)
                    rounds.seat = seat
            rounds.done, rounds.seat = rounds.done + 1, 0
        self._had_secrets = True
        return stretch.keys

    def _visit(self, seat: int, stretch: SecretStretch, early: bool, is_last: bool) -> None:
        """One seat's turn in a secret round.

        Its news waits for its next question or for the last round, since the round in which news
        came would tell how far the others had got.
        """
        self._hand_to(seat)
        asked = False
        while state := stretch.question_for(seat, early):
            stretch.answer(seat, self._ask(state, seat))
            asked = True
        log = (stretch if is_last else self._state).log(seat, self._language)
        news = log[self._told[seat] :]
        self._told[seat] += len(news)
        if not asked:
            labels = {"pass": self._words("pass_on")}
            self._choose(self._state, seat, self._words("nothing_asked"), labels, news)
        elif news:
            self._screen.show([*news, self._words("hide")])
            self._read()

    def _ask(self, state: State, seat: int) -> str:
        if seat != self._holder:
            self._hand_to(seat)
        if several := state.several(self._language):
            return self._choose_several(state, seat, several)
        labels = {choice.key: choice.label for choice in state.choices(self._language)}
        prompt = state.prompt(self._language)
        return self._choose(state, seat, prompt, labels, self._news(seat, state))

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

    def _news(self, seat: int, state: State | None = None) -> list[str]:
        lines = (state or self._state).log(seat, self._language, self._told[seat])
        self._told[seat] += len(lines)
        return lines

    def _choose(
        self, state: State, seat: int, prompt: str, labels: Mapping[str, str], news: list[str]
    ) -> str:
        """Shows the holder their view of `state` and a menu, and gives the key that they choose."""
        menu = self._show_question(state, seat, prompt, labels.values(), news)
        answers = {key: key for key in labels if not key.isdigit()}
        answers |= {str(number): key for number, key in enumerate(labels, 1)}
        while (answer := self._read()) not in answers:
            self._explain(state, seat, answer, menu, self._words("not_a_choice", count=len(labels)))
        return answers[answer]

    def _choose_several(self, state: State, seat: int, several: Several) -> str:
        """Reads the numbers of all the items on one line, and gives the key of that set."""
        words, items = self._words, several.items
        labels, prompt = [item.label for item in items], state.prompt(self._language)
        menu = self._show_question(state, seat, prompt, labels, self._news(seat, state))
        amount = "several_exactly" if several.least == several.most else "several_between"
        hint = words(amount, least=several.least, most=several.most)
        hint += words("several_none") if several.optional or not several.least else ""
        self._screen.show([hint])
        keys = {str(number): item.key for number, item in enumerate(items, 1)}
        while True:
            answer = self._read()
            typed = answer.replace(",", " ").replace("，", " ").split()
            if typed == ["0"] and several.optional:
                return "skip"
            chosen = [] if typed == ["0"] else typed
            is_set = bool(typed) and len(set(chosen) & keys.keys()) == len(chosen)
            if is_set and state.allows(key := several_key(keys[each] for each in chosen)):
                return key
            is_refused = is_set and several.least <= len(chosen) <= several.most
            problem = words("several_refused") if is_refused else hint
            self._explain(state, seat, answer, [*menu, hint], problem)

    def _explain(self, state: State, seat: int, typed: str, menu: list[str], problem: str) -> None:
        """Answers a line that is no choice: it is a command, or else a slip."""
        lines = self._look_up(state, seat, typed)
        self._screen.show([*lines, *menu] if lines else [problem, self._words("help")])

    def _show_question(
        self, state: State, seat: int, prompt: str, labels: Iterable[str], news: list[str]
    ) -> list[str]:
        """Gives the lines of the menu, to be shown again."""
        screen, words = self._screen, self._words
        blocks = self._table_text.table(state.view(seat, self._language))
        stale = self._shown[:-1] if state.at_rest else self._shown
        table = [line for block in blocks if block not in stale for line in block]
        self._shown = blocks
        menu = [f"{number:>3}. {label}" for number, label in enumerate(labels, 1)]
        menu = ["", words("pair", name=words.seat(seat), value=prompt), *menu]
        screen.show([*news, *(["", *table] if table else []), *menu])
        return menu

    def _look_up(self, state: State, seat: int, typed: str) -> list[str]:
        command, _, name = typed.lower().partition(" ")
        table_text, view = self._table_text, state.view(seat, self._language)
        match command:
            case "q" | "quit":
                raise EOFError
            case "c":
                return (
                    table_text.cards_named(name.strip())
                    if name
                    else table_text.cards_in_sight(view)
                )
            case "t":
                return [line for block in table_text.table(view) for line in block]
            case "m":
                return table_text.sites()
            case "l":
                return state.log(seat, self._language) or [""]
            case "?" | "h" | "help":
                return [self._words("help")]
        return []

    def _read(self) -> str:
        self._store()
        return self._screen.ask("> ")
