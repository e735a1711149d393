"""One game at the table: who is asked what, and which moment of it each screen shows."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from toolchain.engine import Rules, SavedGame, State
from toolchain.engine.schema import RulesTable
from toolchain.playtest.endless import check_not_endless
from toolchain.playtest.forced import skipping_would_show
from toolchain.table.play.early import EarlyTurn, early_turns
from toolchain.table.play.marks import marked_rules
from toolchain.table.play.moves import after, find_moves, question_of
from toolchain.table.play.news import News
from toolchain.table.play.plans import Planned, choices_for
from toolchain.table.play.screens import Ask, Screen
from toolchain.table.play.sight import Sights


@dataclass(frozen=True)
class Staging:
    """How one game's rules are shown."""

    marked: Rules
    """The rules, with marks around their names."""
    sights: Sights
    in_turn: frozenset[str]
    """Menus that are answered seat by seat even inside `together`."""

    def for_table(self, table: RulesTable) -> "Staging":
        return replace(self, marked=marked_rules(table))


class Match:
    """Adds each choice to `saved`, and calls `changed` whenever a screen may have changed."""

    def __init__(
        self,
        saved: SavedGame,
        staging: Staging,
        people: Collection[int],
        name_ask: Callable[[int], str],
        changed: Callable[[], None],
    ) -> None:
        self.saved, self._staging, self._sights = saved, staging, staging.sights
        self._people, self._name_ask, self._changed = frozenset(people), name_ask, changed
        self._pieces = frozenset(saved.rules.table["pieces"])
        self.plain = saved.rules.start(saved.players, saved.seed, saved.options, log=False)
        """The game as bots and the saved file know it, without stops at forced choices."""
        self.state = staging.marked.start(saved.players, saved.seed, saved.options, ask_forced=True)
        self.news = News(self.state, staging.in_turn)
        self.screens: dict[int, Screen] = {}
        """By seat. Seat 0 is an onlooker."""
        self.asks: dict[int, Ask] = {}
        self.plans: dict[int, list[Planned]] = {}
        self.turns: list[tuple[int, int]] = []
        """For each answer of a person: the seat, and how many choices came before it."""
        self._early: dict[int, EarlyTurn] = {}
        self._block = 0
        self._gathered: tuple[int, ...] = ()
        """The seats of the `together` step that is running."""
        self._answered: set[int] = set()
        self._must_gather = False
        self._last_answer = (0, 0)
        """Its seat, and how many lines the whole table had heard by then."""
        self._is_confirmed = False
        """The forced choice at which the game stands has been answered."""
        self.news.follow()
        self._replay()

    def open(self, plans: Mapping[int, Sequence[Planned]]) -> None:
        """Fills the screens. `plans` are those that were saved with the game."""
        self.plans = {seat: list(planned) for seat, planned in plans.items()}
        self._changed()
        self._show(self.news.has_announced)
        self.ask()

    def seat_people(self, people: Collection[int]) -> None:
        """The other seats are bots'."""
        self._people = frozenset(people)
        self.plans = {seat: each for seat, each in self.plans.items() if seat in people}
        self.asks = {seat: each for seat, each in self.asks.items() if seat in people}
        self._must_gather = True
        self.ask()

    @property
    def waiting_for(self) -> list[int]:
        """The seats that the whole table may know to be choosing."""
        state = self.news.screen.state
        if state.in_secret or not state.chooser or not self.news.has_announced:
            return []
        if self.news.names_chooser:
            return [state.chooser]
        is_shared = state.together is not None and state.together.block == self._block
        slow = self._people - self._answered
        return [seat for seat in self._gathered if seat in slow and is_shared]

    def ready_choice(self) -> str | None:
        """The key of the choice that is to be made without asking anyone, if there is one."""
        state, seat = self.state, self.state.chooser
        if state.is_forced:
            return None if self._needs_confirming() else state.keys()[0]
        if seat and self.plans.get(seat):
            return self.plans[seat][0].key
        is_only = state.choice_count == 1 and seat in self._people and seat not in self.asks
        return state.keys()[0] if is_only else None

    def choose(self, key: str) -> None:
        """Makes the game's next choice: a bot's, or the `ready_choice`. Call `ask` next."""
        seat = self.state.chooser or 0
        check_not_endless(len(self.saved.choices))
        if not self.state.is_forced:
            del self.plans.get(seat, [])[:1]
            self.saved.choices.append(key)
            self.plain.apply(key)
        elif (ask := self.asks.get(seat)) and ask.state.is_forced:
            del self.asks[seat]
        self._is_confirmed = False
        self.state.apply(key)
        self._show(self.news.follow())

    def ask(self) -> None:
        """Puts the questions that the last choice has led to. They take longer than its news."""
        if self._must_gather:
            self._must_gather = False
            self._gather()
        self._ask_all()

    def answer(self, seat: int, picked: Sequence[int]) -> bool:
        """Takes a person's moves, by their indices. False, with nothing changed, if they cannot."""
        ask = self.asks[seat]
        if not all(0 <= i < len(ask.moves) for i in picked):
            return False
        if not (foreseen := choices_for(ask.state, picked, ask.moves)):
            return False
        (_, first), *later = foreseen
        del self.asks[seat]
        self.turns.append((seat, len(self.saved.choices)))
        self._answered.add(seat)
        self._last_answer = (seat, self.news.public_lines)
        self._changed()
        if seat in self._early:
            self._answer_early(seat, [first, *(key for _, key in later)])
            return True
        plan = self.plans.setdefault(seat, [])
        if ask.state.is_forced:
            self._is_confirmed = True
        else:
            plan.append(Planned.at(ask.state, first))
        plan += [Planned.at(world, key, self._sights) for world, key in later]
        return True

    def _needs_confirming(self) -> bool:
        """Of a forced choice: whether going on at once would show the others that it was forced.

        They cannot tell while their screens stand still, or if it only finishes the seat's answer.
        """
        state, seat = self.state, self.state.chooser or 0
        if seat not in self._people or len(self._people) == 1 or self._is_confirmed:
            return False
        is_finishing = self.plans.get(seat) or self._last_answer == (seat, self.news.public_lines)
        return not is_finishing and not self.news.is_gathering and skipping_would_show(state)

    def _replay(self) -> None:
        for made, key in enumerate(self.saved.choices):
            while self.state.is_forced:
                self.state.apply(0)
                self.news.follow()
            if self.state.choice_count > 1 or self.state.is_decoy:
                self.turns.append((self.state.chooser or 0, made))
            self.plain.apply(key)
            self.state.apply(key)
            self.news.follow()

    def _show(self, is_announced: bool) -> None:
        together = self.state.together if self.news.is_gathering else None
        # A hidden rule's question must not decide when the others are asked.
        is_hushed = self.state.from_hidden_rule and not self.state.in_secret
        if together and together.block != self._block and not is_hushed:
            self._block, self._answered = together.block, set(filter(self.plans.get, self.plans))
            self._gathered = (together.seat, *together.waiting) if together.waiting else ()
            self._must_gather = True
        self._must_gather |= is_announced or (not together and bool(self._early))
        if is_announced:
            self.screens = dict.fromkeys(range(self.saved.players + 1), self.news.screen)
            self._changed()

    def _gather(self) -> None:
        """Puts its question to every person who is still to come in a `together` step."""
        chooser, early = self.state.chooser, {}
        if self.news.is_gathering and self._people - {chooser}:
            early = early_turns(self.state, self.news.lines, self._sights)
        self._early = {seat: turn for seat, turn in early.items() if seat in self._people}
        for seat, turn in list(self._early.items()):
            planned = self.plans.get(seat, [])
            if not all(p.fits(turn.state, self._sights) and turn.answer(p.key) for p in planned):
                del self._early[seat]
        self.asks = {s: ask for s, ask in self.asks.items() if s in self._early or s == chooser}

    def _ask_all(self) -> None:
        state, seat = self.state, self.state.chooser or 0
        for each in list(self._early):
            if each != seat or state.is_forced:
                self._ask_early(each)
        if seat in self._people and not state.is_forced:
            if (together := state.together) and together.seat == seat:
                self._early.pop(seat, None)
            if (planned := self.plans.get(seat)) and not planned[0].fits(state, self._sights):
                del self.plans[seat]
            if not self.plans.get(seat):
                self._early.pop(seat, None)
                self._ask(seat, state.copy(), Screen(state.copy(), self.news.lines))
        elif state.is_forced and self._needs_confirming():
            self._ask(seat, state.copy(), Screen(state.copy(), self.news.lines))
        self._changed()

    def _ask_early(self, seat: int) -> None:
        while (turn := self._early.get(seat)) and not self._ask(
            seat, turn.state, Screen(self.news.screen.state, turn.lines, turn.state)
        ):
            self._plan_early(seat, turn.state.keys()[0])

    def _ask(self, seat: int, state: State, screen: Screen) -> bool:
        """Puts a question to a person, unless it needs no answer."""
        if (old := self.asks.get(seat)) and question_of(old.state) == question_of(state):
            if screen.early:
                self.screens[seat] = self.screens[seat] if self.screens[seat].early else screen
            return True
        self.asks.pop(seat, None)
        if state.choice_count == 1 and not self._is_worth_asking(seat, state):
            return False
        self.screens[seat] = screen
        self.asks[seat] = Ask(self._name_ask(seat), state, find_moves(state, self._pieces))
        return True

    def _is_worth_asking(self, seat: int, state: State) -> bool:
        """Of a question with one answer: a forced choice, a decoy, or one inside `together`.

        At night it may be news to the seat. By day, a seat that never touched its screen would
        show the room that it had no choice.
        """
        if state.in_secret or len(self._people) == 1:
            return state.in_secret
        if state.is_decoy or state.is_forced:
            return True
        future = after(state, state.keys()[0])
        goes_on = future and future.chooser == seat and future.together == state.together
        return not goes_on and not (self.news.is_gathering and seat in self._answered)

    def _answer_early(self, seat: int, keys: Sequence[str]) -> None:
        for key in keys:
            if (turn := self._early.get(seat)) and turn.state.allows(key):
                self._plan_early(seat, key)
            else:
                break
        self._ask_early(seat)
        self._changed()

    def _plan_early(self, seat: int, key: str) -> None:
        turn = self._early[seat]
        self.plans.setdefault(seat, []).append(Planned.at(turn.state, key))
        if not turn.answer(key):
            del self._early[seat]
