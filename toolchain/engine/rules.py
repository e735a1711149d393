"""A loaded rules table, from which games start."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from toolchain.engine.errors import MALFORMED, SetupError, malformed, reads_table
from toolchain.engine.history import Opening
from toolchain.engine.link.extras import Extra
from toolchain.engine.link.program import Program
from toolchain.engine.migration import migrated
from toolchain.engine.run.chance import seed_memory
from toolchain.engine.run.machine import HALTED, run
from toolchain.engine.run.memory import (
    ASK_FORCED,
    FROM_SEAT,
    HISTORY,
    LOG,
    PLAYER_SET,
    PLAYERS,
    RANDOM,
    ROLLS,
    STACK,
    SWITCHED_OFF,
    TRACE,
    Memory,
)
from toolchain.engine.schema import RulesTable
from toolchain.engine.state.arguments import whole_number
from toolchain.engine.state.game import State
from toolchain.engine.table import MAX_BYTES, check_format, check_sizes, unsealed
from toolchain.messages import Message


class Rules:
    @reads_table
    def __init__(self, table: RulesTable) -> None:
        check_format(table, "rules table")
        table = migrated(table)
        check_sizes(table)
        self.table = table
        self._program = Program(table)
        if self._program.procedures["flow"].spec["arguments"]:
            raise ValueError("the flow takes arguments")
        self._laid_out = cache(self._lay_out)
        self._usual_openings: dict[int, Opening] = {}

    @classmethod
    def load(cls, path: str | Path) -> "Rules":
        with Path(path).open("rb") as file:
            return cls(unsealed(file.read(MAX_BYTES + 1), "rules table"))

    def start(
        self,
        players: int,
        seed: int,
        options: Mapping[str, int] | None = None,
        *,
        log: bool = True,
        trace: bool = False,
        ask_forced: bool = False,
        procedure: str = "flow",
        rolls: Sequence[str] = (),
        switched_off: str | None = None,
    ) -> State:
        """Starts a game and runs it to the first choice.

        `log` keeps the lines for `State.log`, and `trace` the records for `State.take_events`.
        With `ask_forced`, the game also stops where a player has one option or none.
        Scenarios use the rest: another procedure, rigged `pick` steps, and one rule left out.
        """
        if options or rolls or ask_forced or switched_off or procedure != "flow":
            opening = self._opening(players, options, procedure, rolls, ask_forced, switched_off)
        elif type(players) is int and players in self._usual_openings:
            opening = self._usual_openings[players]
        else:
            opening = self._usual_openings[players] = self._opening(players)
        memory = opening.memory.copy()
        seed_memory(memory, seed if type(seed) is int else whole_number(seed, "seed"))
        if log:
            self._program.extras.provide(Extra.LOG)
            memory[LOG] = ()
        if trace:
            self._program.extras.provide(Extra.TRACE)
            memory[TRACE] = []
        memory[HISTORY] = [Opening.replayed, None, None, opening, memory[RANDOM]]
        memory[STACK] = [[None, HALTED], opening.frame.copy()]
        try:  # Not `reads_table`, whose call would slow a simulation of short games.
            run(memory)
        except MALFORMED as error:
            raise malformed(error) from error
        return State(self._program, memory)

    @reads_table
    def check_players(self, players: int) -> None:
        fewest, most = self.table["players"]
        if not fewest <= whole_number(players, "players") <= most:
            raise SetupError(
                Message(
                    "the game is for {fewest} to {most} players, not {players}",
                    fewest=fewest,
                    most=most,
                    players=players,
                )
            )

    @reads_table
    def settle_options(self, options: Mapping[str, int]) -> dict[str, int]:
        """Every option's value: the given one, checked, or its default."""
        if not isinstance(options, Mapping):
            raise SetupError(
                Message("the options must map ids to values, and are {value}", value=repr(options))
            )
        defaults = {name: spec["default"] for name, spec in self.table["options"].items()}
        for name, value in options.items():
            if name not in defaults:
                known = ", ".join(defaults) or Message("none")
                raise SetupError(
                    Message(
                        'the game has no option "{name}" (its options: {known})',
                        name=name,
                        known=known,
                    )
                )
            if type(value) is not type(defaults[name]):
                if isinstance(defaults[name], bool):
                    raise SetupError(Message('the option "{name}" takes true or false', name=name))
                raise SetupError(Message('the option "{name}" takes a whole number', name=name))
        return defaults | dict(options)

    @reads_table
    def _opening(
        self,
        players: int,
        options: Mapping[str, int] | None = None,
        procedure: str = "flow",
        rolls: Sequence[str] = (),
        ask_forced: bool = False,
        switched_off: str | None = None,
    ) -> Opening:
        self.check_players(players)
        program = self._program
        if procedure not in program.procedures:
            raise SetupError(Message('the game has no procedure "{name}"', name=procedure))
        if rolls or switched_off is not None or procedure != "flow":
            # Some of a game's scenarios need it, so it is quicker to compile it in for the first.
            program.extras.provide(Extra.RIGGING)
        memory = self._laid_out(players, switched_off).copy()
        for name, value in self.settle_options(options or {}).items():
            memory[program.layout.options[name]] = value
        memory[ROLLS], memory[ASK_FORCED] = tuple(rolls), ask_forced
        return Opening(program, memory, program.procedures[procedure].tail)

    def _lay_out(self, players: int, switched_off: str | None) -> Memory:
        """The memory with the cards in their decks, and each attribute at its start."""
        program, layout = self._program, self._program.layout
        memory = layout.blank[:]
        memory[PLAYERS] = tuple(range(1, players + 1))
        memory[PLAYER_SET] = frozenset(memory[PLAYERS])
        memory[FROM_SEAT] = layout.from_each_seat(players)
        memory[SWITCHED_OFF] = switched_off
        for name, slot in layout.pieces.items():
            memory[slot] = tuple(range(1, players * self.table["pieces"][name] + 1))
        program.placement.enforce(memory, program.standing)
        for attribute in layout.attributes.values():
            if attribute.start:
                for owner in layout.entities(memory, attribute.owner):
                    for key in program.visibility.keys_of(memory, attribute):
                        program.placement.assign(memory, attribute, owner, key, attribute.start)
        decks = defaultdict(list)
        for card, spec in enumerate(self.table["types"]["card"], 1):
            if spec["zone"]:
                decks[layout.zones[spec["zone"]].base].append(card)
        program.placement.refill(memory, {slot: tuple(cards) for slot, cards in decks.items()})
        return memory
