"""The compiler's passes, in order."""

from dataclasses import replace

from toolchain.diagnostics import Report
from toolchain.rules import endless, review
from toolchain.rules.assemble import Assembler
from toolchain.rules.catalogue import Catalogue
from toolchain.rules.compiler import Compiled
from toolchain.rules.parse.designs import DesignReader
from toolchain.rules.parse.game import read_game_rules
from toolchain.rules.parse.places import Places
from toolchain.rules.parse.scenarios import read_scenarios
from toolchain.rules.parse.scope import Gathered
from toolchain.rules.prose.cardtext import worded
from toolchain.rules.prose.quoting import Quoter
from toolchain.source.model import Game


def run_passes(game: Game, report: Report, with_scenarios: bool) -> Compiled:
    """`report` starts empty, so that its errors are this game's."""
    catalogue = Catalogue(game, report, with_scenarios)
    gathered = Gathered(catalogue)
    standing, invariants = read_game_rules(gathered)
    behaviours = [DesignReader(gathered, design).read() for design in catalogue.entities.designs]
    places = Places(gathered, behaviours)
    endless.check_terms(gathered)
    endless.check_triggers(gathered)
    playable = bool(game.sections("flow"))
    if playable and game.players is None:
        report.error(
            "missing-field",
            'a game with a "flow" needs "players"',
            game.settings.span,
            "add players: {min: 2, max: 4}",
        )
    if playable and not report.errors:
        review.warn_of_idle_designs(gathered, behaviours)
    with_rules = [
        each for each in behaviours if each.play or each.rules or each.fields or each.requirement
    ]
    own_words = review.designs_in_own_words(gathered, [each.design for each in with_rules])
    generated = {each.design.id: worded(catalogue, each) for each in with_rules}
    game = Quoter(catalogue).game(
        replace(game, designs={**game.designs, **generated}), set(generated)
    )
    designs = dict(game.designs)
    scenarios = read_scenarios(gathered) if with_scenarios else []
    places.add_attributes()
    assembler = Assembler(gathered)
    table = None
    if playable and not report.errors:
        for each in behaviours:
            designs[each.design.id] = replace(designs[each.design.id], executable=True)
        table = assembler.table(replace(game, designs=designs), places, standing, invariants)
    return Compiled(replace(game, designs=designs), table, tuple(scenarios), own_words)
