"""A game in progress."""

from dataclasses import dataclass

from toolchain.engine.arguments import check_seat, term_arguments, whole_number
from toolchain.engine.choice.labels import keys_of, labels_of
from toolchain.engine.choice.naming import Shown
from toolchain.engine.choice.options import Option, options_of
from toolchain.engine.choice.questions import matches
from toolchain.engine.choice.refusal import why_not
from toolchain.engine.choice.several import SeveralQuestion
from toolchain.engine.choice.whole_answer import WholeQuestion, is_several_key
from toolchain.engine.errors import MALFORMED, IllegalChoice, SetupError, malformed, reads_table
from toolchain.engine.events import Event, decode
from toolchain.engine.history import resampler_of
from toolchain.engine.invariants import broken_invariants
from toolchain.engine.link.program import Program
from toolchain.engine.run.log import read_log
from toolchain.engine.run.machine import HALTED, run
from toolchain.engine.run.memory import (
    ASK_FORCED,
    HISTORY,
    LOG,
    OUTCOME,
    PENDING,
    PLAYERS,
    SECRET_DEPTH,
    STACK,
    TOGETHER_DEPTH,
    TRACE,
    Memory,
)
from toolchain.engine.run.progress import Together, outermost_action, together_of
from toolchain.engine.schema import DECOY, PAYOFF
from toolchain.engine.secrecy.view import (
    Attributes,
    ChoiceView,
    View,
    ZoneView,
    own_part_of,
    view_of,
)
from toolchain.messages import Message


@dataclass(frozen=True)
class Choice:
    key: str
    """The same in every language, and unique among the current choices."""
    label: str


@dataclass(frozen=True)
class Several:
    """A choice of several items, as one question. Answer it with `several_key`."""

    least: int
    most: int
    items: tuple[Choice, ...]
    """One for every copy. Copies that are alike have the same key."""
    optional: bool
    """Whether `skip` is an answer too."""


@dataclass(frozen=True)
class Outcome:
    ending: str
    """Empty if the flow ran out without an `end` step."""
    winners: tuple[int, ...]
    timeout: bool
    payoffs: tuple[int, ...] = ()
    """A number for each seat, if the game has a `payoff`."""


_NO_ENDING = Outcome("", (), False)
"""Made once, as every preview has it."""


class State:
    """Players are seats, counted from 1. Get a state from `Rules.start`."""

    __slots__ = ("_memory", "_program")

    def __init__(self, program: Program, memory: Memory) -> None:
        self._program = program
        self._memory = memory

    @property
    def players(self) -> int:
        return len(self._memory[PLAYERS])

    @property
    def chooser(self) -> int | None:
        """Who must choose, or None once the game is over. This can be a secret."""
        pending = self._memory[PENDING]
        return pending[0] if pending else None

    @property
    def choice_count(self) -> int:
        pending = self._memory[PENDING]
        return len(pending[2]) if pending else 0

    @property
    def asking(self) -> str | None:
        """The step that asks: `choose`, `either` or `offer`."""
        pending = self._memory[PENDING]
        return pending[1].step if pending else None

    @property
    def in_secret(self) -> bool:
        """Inside `secretly`, where even who is asked is a secret."""
        return bool(self._memory[SECRET_DEPTH])

    @property
    def in_action(self) -> bool:
        """An action that was taken in the open is under way."""
        return not self._memory[SECRET_DEPTH] and outermost_action(self._memory) > 0

    @property
    def at_rest(self) -> bool:
        """A menu is on offer in the open, and no action is under way."""
        memory = self._memory
        return self.asking == "offer" and not memory[SECRET_DEPTH] and not outermost_action(memory)

    @property
    def menu(self) -> str | None:
        """The id of the menu that is on offer."""
        return self._memory[PENDING][1].menu if self.asking == "offer" else None

    @property
    def is_forced(self) -> bool:
        """The game would not have stopped here without `ask_forced`."""
        memory = self._memory
        if not memory[ASK_FORCED] or self.choice_count != 1:
            return False
        return not memory[TOGETHER_DEPTH] or memory[PENDING][2][0] is None

    @property
    def is_decoy(self) -> bool:
        """The chooser can only say "no", and is asked so that the others cannot tell."""
        pending, stack = self._memory[PENDING], self._memory[STACK]
        return bool(pending and len(pending[2]) == 1 and stack[-1][-2].name.endswith(DECOY))

    @property
    @reads_table
    def together(self) -> Together | None:
        return together_of(self._memory)

    @property
    @reads_table
    def from_hidden_rule(self) -> bool:
        """A rule is running that an onlooker does not know to be in force."""
        return self._program.visibility.runs_hidden_rule(self._memory)

    @property
    @reads_table
    def outcome(self) -> Outcome | None:
        if self._memory[OUTCOME] is None:
            return None
        ending, winners = self._memory[OUTCOME]
        if not ending and PAYOFF not in self._program.table["terms"]:
            return _NO_ENDING
        timeout = ending and self._program.table["endings"][ending]["timeout"]
        seats = self._memory[PLAYERS] if PAYOFF in self._program.table["terms"] else ()
        payoffs = tuple(self._number(PAYOFF, seat) for seat in seats)
        return Outcome(ending, winners, bool(timeout), payoffs)

    @reads_table
    def keys(self) -> list[str]:
        return keys_of(self._memory) if self._memory[PENDING] else []

    @reads_table
    def choices(self, language: str | None = None) -> list[Choice]:
        if not self._memory[PENDING]:
            return []
        labels = labels_of(self._program, self._memory, self._language(language))
        return list(map(Choice, self.keys(), labels))

    @reads_table
    def options(self) -> list[Option]:
        """What each choice concerns, in the order of `keys`."""
        return options_of(self._program, self._memory) if self._memory[PENDING] else []

    def _whole_question(self) -> WholeQuestion | None:
        pending = self._memory[PENDING]
        if not pending or not isinstance(pending[1], SeveralQuestion) or self.is_forced:
            return None
        return WholeQuestion(self._program, self._memory, pending[1])

    @reads_table
    def several(self, language: str | None = None) -> Several | None:
        """The whole question, when several items are to be chosen."""
        if (whole := self._whole_question()) is None:
            return None
        items = tuple(map(Choice, whole.keys, whole.labels(self._language(language))))
        return Several(whole.least, whole.most, items, whole.optional)

    @reads_table
    def several_options(self) -> list[Option]:
        """What each of the items of `several` is."""
        return whole.options() if (whole := self._whole_question()) else []

    @reads_table
    def label(self, key: str, language: str | None = None) -> str | None:
        """The label of a choice, which may be of several items. None if it is not legal."""
        if not self.allows(key):
            return None
        if (index := self.find(key)) is not None:
            return self.choices(language)[index].label
        whole, language = self._whole_question(), self._language(language)
        assert whole is not None
        labels, word = whole.labels(language), self._program.naming.word
        named = word("comma", language).join(labels[place] for place in whole.places(key))
        return named or word("nothing", language)

    @reads_table
    def allows(self, key: str) -> bool:
        """Whether `apply` would take this key."""
        if not is_several_key(key):
            return self.find(key) is not None
        try:
            self._option(key, None)
        except IllegalChoice:
            return False
        return True

    @reads_table
    def prompt(self, language: str | None = None) -> str:
        pending = self._memory[PENDING]
        return pending[1].prompt(self._memory, self._language(language)) if pending else ""

    @reads_table
    def usual_choice(self) -> int:
        """The index of the menu's or `either`'s option `pass`. Without one it is 0, the first."""
        pending = self._memory[PENDING]
        return pending[1].usual(pending[2]) if pending else 0

    @reads_table
    def card_choices(self) -> list[int]:
        """The indices of the choices that name a card."""
        if not self._memory[PENDING]:
            return []
        _, question, options = self._memory[PENDING]
        return [
            index
            for index, option in enumerate(options)
            if option is not None and any(question.cards_in(self._memory, option))
        ]

    def find(self, key: str) -> int | None:
        """The index of the choice with this key. A card's variant may be left out."""
        keys = self.keys()
        if key in keys:
            return keys.index(key)
        return next((index for index, known in enumerate(keys) if matches(known, key)), None)

    def apply(self, choice: int | str, player: int | None = None) -> None:
        """Makes a choice, by index or key, and runs to the next. `player` must be the chooser."""
        try:  # Not `reads_table`, whose call would slow a simulation.
            memory = self._memory
            pending = memory[PENDING]
            if player is None and pending and type(choice) is int and 0 <= choice < len(pending[2]):
                option = pending[2][choice]
            else:
                option = self._option(choice, player)
            memory[PENDING] = None
            memory[HISTORY] = [choice, memory[HISTORY], None]
            pending[1].take(memory, memory[STACK][-1], option)
            run(memory)
        except MALFORMED as error:
            raise malformed(error) from error

    @reads_table
    def preview(self, choice: int | str) -> "State":
        """A copy after the choice, to be scored. It ends, with no ending, when the action does."""
        other = self.copy()
        other._apply_until_action_ends(choice)
        return other

    def _apply_until_action_ends(self, choice: int | str) -> None:
        option, memory = self._option(choice, None), self._memory
        memory[HISTORY] = [(choice,), memory[HISTORY], None]
        question, memory[PENDING] = memory[PENDING][1], None
        question.take(memory, memory[STACK][-1], option)
        if not memory[SECRET_DEPTH] and (depth := outermost_action(memory)):
            memory[STACK][depth - 1][-1] = HALTED
        run(memory)

    def _repeat(self, memory: Memory, choice: object) -> None:
        """Makes a choice of the history again, in another memory. A preview's is in a tuple."""
        match choice:
            case int() | str():
                State(self._program, memory).apply(choice)
            case (int() | str() as previewed,):
                State(self._program, memory)._apply_until_action_ends(previewed)

    def _option(self, choice: int | str, player: int | None) -> object:
        """The pending question's option that a choice means, if it is legal."""
        memory = self._memory
        if not memory[PENDING]:
            raise IllegalChoice(Message("the game is over"))
        chooser, _, options = memory[PENDING]
        if player is not None and check_seat(player, self.players, 1) != chooser:
            raise IllegalChoice(Message("it is not p{seat}'s choice", seat=player))
        if is_several_key(choice) and (whole := self._whole_question()):
            return whole.answer(str(choice))
        index = self.find(choice) if isinstance(choice, str) else choice
        if index is None:
            raise IllegalChoice(why_not(self._program, memory, str(choice), self.keys()))
        if not isinstance(index, int) or not 0 <= index < len(options):
            given, last = repr(index), len(options) - 1
            raise IllegalChoice(
                Message("choice {given} is not among 0 to {last}", given=given, last=last)
            )
        return options[index]

    def copy(self) -> "State":
        """An independent state. It keeps the log, and is not traced."""
        memory = self._memory.copy()
        memory[STACK] = [*map(list.copy, memory[STACK])]
        memory[TRACE] = None
        return State(self._program, memory)

    @reads_table
    def view(self, player: int, language: str | None = None) -> View:
        """What a player may know now. Player 0 is an onlooker."""
        view = view_of(self._program, self._memory, self._seat(player))
        language = self._language(language)
        if player == self.chooser:
            choices = {choice.key: choice.label for choice in self.choices(language)}
            view["choice"] = asked = ChoiceView(prompt=self.prompt(language), choices=choices)
            if several := self.several(language):
                asked["several"] = {
                    "least": several.least,
                    "most": several.most,
                    "optional": several.optional,
                    "items": [{"key": each.key, "label": each.label} for each in several.items],
                }
        return view

    @reads_table
    def own_part(self, player: int) -> tuple[Attributes, dict[str, ZoneView]]:
        """The player's own attributes and zones, as in their view but quicker."""
        return own_part_of(self._program, self._memory, check_seat(player, self.players, 1))

    @reads_table
    def resample(self, player: int, seed: int, log: bool = False) -> "State":
        """A state that the player cannot tell from this one, with its secrets made up afresh.

        With `log`, it keeps a log of what happens from now on.
        """
        seat, seed = self._seat(player), whole_number(seed, "seed")
        memory = resampler_of(self._program, self._memory, seat, self._repeat).resample(seed)
        memory[LOG] = () if log else None
        return State(self._program, memory)

    @reads_table
    def log(self, player: int | None, language: str | None = None, start: int = 0) -> list[str]:
        """The lines that a player has been told, from the `start`-th on. None hears everything."""
        word, language = self._program.naming.message, self._language(language)
        seat = None if player is None else self._seat(player)
        heard = read_log(self._memory, whole_number(start, "start"), seat)
        return [word(message, values, language) for message, values, _ in heard]

    @reads_table
    def transcript(
        self, language: str | None = None, start: int = 0
    ) -> list[tuple[tuple[int, ...] | None, str]]:
        """Every log line, after the seats that heard it. None stands for all."""
        audiences = [
            audience for _, _, audience in read_log(self._memory, whole_number(start, "start"))
        ]
        return list(zip(audiences, self.log(None, language, start), strict=True))

    @reads_table
    def take_events(self) -> list[Event]:
        """What has happened in a traced game since the last call."""
        records = self._memory[TRACE] or []
        events = [decode(self._program, record) for record in records]
        records.clear()
        return events

    @reads_table
    def evaluate(self, term: str, *arguments: object) -> Shown:
        """A term of the game as plain data, with no regard for secrets.

        Its arguments are plain data too: a seat, a number, an id, None, or a list of those.
        """
        if not isinstance(term, str) or term not in self._program.table["terms"]:
            raise SetupError(Message('the game has no term "{term}"', term=term))
        values = term_arguments(self._program, self._memory, term, arguments)
        value = self._program.evaluate(term, self._memory, *values)
        return self._program.naming.key(self._program.table["terms"][term]["type"], value)

    @reads_table
    def score(self, player: int) -> int:
        """How well the player stands by the game's `score`, or 0 if it has none."""
        check_seat(player, self.players, 1)
        return self._number("score", player) if "score" in self._program.table["terms"] else 0

    def _number(self, term: str, player: int) -> int:
        value = self._program.evaluate(term, self._memory, player)
        return int(value) if isinstance(value, int) else 0

    @reads_table
    def broken_invariants(self) -> list[str]:
        """The game's own invariants, and the engine's: each card in one place, within capacity."""
        return broken_invariants(self._program, self._memory)

    def _seat(self, player: int) -> int:
        return check_seat(player, self.players, 0)

    def _language(self, language: str | None) -> str:
        languages: list[str] = self._program.table["languages"]
        if language is not None and language not in languages:
            known = Message.joined(languages, Message(" or "))
            raise SetupError(
                Message(
                    'the game has no "{language}" text; use {known}', language=language, known=known
                )
            )
        return language or languages[0]
