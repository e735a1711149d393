"""The compiler's passes, in order."""

from dataclasses import replace

from toolchain.diagnostics import Report, Stage
from toolchain.engine.errors import TableError
from toolchain.engine.run.memory import MemoryMap, Table
from toolchain.messages import Message
from toolchain.rules.catalogue import Catalogue
from toolchain.rules.check import endless, review
from toolchain.rules.compiler import Compiled
from toolchain.rules.faults import fault
from toolchain.rules.parse.designs import Behaviour, DesignReader
from toolchain.rules.parse.game import read_game_rules
from toolchain.rules.parse.places import Places
from toolchain.rules.parse.scenarios import read_scenarios
from toolchain.rules.parse.scope import Gathered
from toolchain.rules.prose.cardtext import worded
from toolchain.rules.prose.quoting import Quoter
from toolchain.rules.table.assemble import Assembler
from toolchain.source.model import Game


def run_passes(game: Game, report: Report, with_scenarios: bool, text_only: bool) -> Compiled:
    """`report` starts empty, so that its errors are this game's."""
    catalogue = Catalogue(game, report, with_scenarios)
    gathered = Gathered(catalogue)
    standing, invariants = ([], {}) if text_only else read_game_rules(gathered)
    behaviours = [DesignReader(gathered, design).read() for design in catalogue.entities.designs]
    with_rules = [b for b in behaviours if b.play or b.rules or b.fields or b.requirement]
    if text_only:
        return Compiled(_finished(catalogue, with_rules), None)
    places = Places(gathered, behaviours)
    _review(gathered, places, behaviours)
    own_words = review.designs_in_own_words(gathered, [each.design for each in with_rules])
    scenarios = read_scenarios(gathered) if with_scenarios else []
    places.add_attributes()
    assembler, game = Assembler(gathered), _finished(catalogue, with_rules)
    table = assembler.table(game, places, standing, invariants) if _can_play(catalogue) else None
    if table:
        _check_size(table, game)

    def with_examples(faults: Report) -> Compiled:
        """Goes on from the rules that are already read, so that none is read twice."""
        catalogue.fixtures = catalogue.read_fixtures()
        examples = tuple(read_scenarios(gathered, only_with_id=True))
        places.add_attributes()
        again = Assembler(gathered)
        whole = again.table(game, places, standing, invariants) if _can_play(catalogue) else None
        faults.add_from(Stage.RULES, report.diagnostics)
        return Compiled(game, whole, examples, own_words)

    later = with_examples if table and not with_scenarios else None
    return Compiled(game, table, tuple(scenarios), own_words, later)


def _check_size(table: Table, game: Game) -> None:
    try:
        MemoryMap(table)
    except TableError as error:
        help = Message('keep fewer attributes "per" card or site')
        raise fault("over-limit", str(error), game.settings.span_of("players"), help) from None


def _can_play(catalogue: Catalogue) -> bool:
    return bool(catalogue.game.sections("flow")) and not catalogue.report.errors


def _review(gathered: Gathered, places: Places, behaviours: list[Behaviour]) -> None:
    game = gathered.catalogue.game
    endless.check_terms(gathered, places)
    endless.check_triggers(gathered)
    if game.sections("flow") and game.players is None:
        message = Message('a game with a "flow" needs "players"')
        help = Message("add players: {{min: 2, max: 4}}")
        gathered.report.error("missing-field", message, game.settings.span, help)
    if _can_play(gathered.catalogue):
        review.warn_of_idle_designs(gathered, behaviours)


def _finished(catalogue: Catalogue, with_rules: list[Behaviour]) -> Game:
    """The game with its text, and with each design marked as executable or not."""
    generated = {each.design.id: worded(catalogue, each) for each in with_rules}
    game = replace(catalogue.game, designs={**catalogue.game.designs, **generated})
    game = Quoter(catalogue).game(game, set(generated))
    playable = catalogue.entities.designs if _can_play(catalogue) else []
    marked = {each.id: replace(game.designs[each.id], executable=True) for each in playable}
    return replace(game, designs={**game.designs, **marked})
