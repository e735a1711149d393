"""The compiler's passes, in order."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property, partial

from toolchain.diagnostics import Report
from toolchain.engine.errors import TableError
from toolchain.engine.run.memory import MemoryMap
from toolchain.engine.schema import RulesTable
from toolchain.engine.table import digest_of
from toolchain.messages import Message
from toolchain.rules.catalogue import Catalogue
from toolchain.rules.check import endless, misleading, review
from toolchain.rules.decoys.questions import add_decoys
from toolchain.rules.faults import fault
from toolchain.rules.meaning.during import read_during
from toolchain.rules.meaning.follow import follow
from toolchain.rules.meaning.idle import warn_of_idle_rules
from toolchain.rules.parse.designs import DesignReader
from toolchain.rules.parse.game import read_game_rules
from toolchain.rules.parse.places import Places
from toolchain.rules.parse.scenarios import Scenario, read_scenarios
from toolchain.rules.parse.steps import STEPS
from toolchain.rules.prose.cardtext import worded
from toolchain.rules.prose.keywords import with_keywords
from toolchain.rules.prose.quoting import Quoter
from toolchain.rules.scope import Gathered
from toolchain.rules.table.assemble import Assembler
from toolchain.rules.twins.differences import differences
from toolchain.source.model import Game


class Passes:
    """One compilation. Making it reads the rules; the methods are the later passes."""

    def __init__(self, game: Game, report: Report, with_fixtures: bool, text_only: bool) -> None:
        """`report` starts empty, so that its errors are this game's."""
        self._has_scenarios = with_fixtures
        self._catalogue = catalogue = Catalogue(game, report, with_fixtures)
        self._gathered = gathered = Gathered(catalogue, STEPS)
        self._standing, self._invariants = ([], {}) if text_only else read_game_rules(gathered)
        self._behaviours = [DesignReader(gathered, d).read() for d in catalogue.entities.designs]
        self._with_rules = [
            b for b in self._behaviours if b.play or b.rules or b.fields or b.requirement
        ]

    @cached_property
    def _places(self) -> Places:
        return Places(self._gathered, self._behaviours)

    def review(self, follow_flow: bool) -> None:
        """Checks the game as a whole."""
        game, gathered, behaviours = self._catalogue.game, self._gathered, self._behaviours
        endless.check_terms(gathered, self._places)
        endless.check_triggers(gathered)
        if game.sections("flow") and game.players is None:
            message = Message('a game with a "flow" needs "players"')
            help = Message("add players: {{min: 2, max: 4}}")
            self._catalogue.report.error("missing-field", message, game.settings.span, help)
        if _can_play(self._catalogue):
            idle = review.warn_of_idle_designs(gathered, behaviours)
            during = read_during(self._catalogue)
            if follow_flow and (reach := follow(gathered, behaviours, during)):
                warn_of_idle_rules(reach, idle)
            misleading.warn_of_misleading_text(gathered, behaviours)

    def designs_in_own_words(self) -> frozenset[str]:
        return review.designs_in_own_words(self._gathered, [b.design for b in self._with_rules])

    def scenarios(self) -> tuple[Scenario, ...]:
        return tuple(read_scenarios(self._gathered))

    def examples(self) -> tuple[Scenario, ...]:
        """The scenarios that have an id, for a compilation that began without fixtures."""
        self._catalogue.fixtures, self._has_scenarios = self._catalogue.read_fixtures(), True
        return tuple(read_scenarios(self._gathered, only_with_id=True))

    @cached_property
    def game(self) -> Game:
        """The game with its text, and with each design marked as executable or not."""
        catalogue = self._catalogue
        generated = {each.design.id: worded(catalogue, each) for each in self._with_rules}
        game = replace(catalogue.game, designs={**catalogue.game.designs, **generated})
        game = with_keywords(catalogue, Quoter(catalogue).game(game, set(generated)))
        playable = catalogue.entities.designs if _can_play(catalogue) else []
        marked = {each.id: replace(game.designs[each.id], executable=True) for each in playable}
        return replace(game, designs={**game.designs, **marked})

    def table(self) -> Callable[[], RulesTable] | None:
        """Assembles all that has been read, and gives a function that finishes the table once.

        None if the game has no flow or has a fault.
        """
        self._places.add_attributes()
        assembler, game = Assembler(self._gathered), self.game
        if not _can_play(self._catalogue):
            return None
        table = assembler.table(game, self._places, self._standing, self._invariants)
        _check_size(table, game)
        return cache(partial(self._finished, table, is_published=not self._has_scenarios))

    def _finished(self, table: RulesTable, is_published: bool) -> RulesTable:
        rules, catalogue = self._gathered.rules, self._catalogue
        table["differences"] = differences(table, rules, catalogue.book)
        add_decoys(table, rules, catalogue)
        if is_published:
            table["digest"] = digest_of(table)
        return table


def _check_size(table: RulesTable, game: Game) -> None:
    try:
        MemoryMap(table)
    except TableError as error:
        help = Message('keep fewer attributes "per" card or site')
        raise fault("over-limit", str(error), game.settings.span_of("players"), help) from None


def _can_play(catalogue: Catalogue) -> bool:
    return bool(catalogue.game.sections("flow")) and not catalogue.report.errors
