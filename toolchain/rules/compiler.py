"""The compiler's entry point."""

from collections.abc import Callable
from dataclasses import field, replace
from typing import TYPE_CHECKING

from toolchain.diagnostics import ContentError, Report, Stage
from toolchain.records import record
from toolchain.rules.check.library import with_library_advice
from toolchain.rules.reworded import with_reworded
from toolchain.source.game.designs import RULE_KEYS, RULE_TYPES
from toolchain.source.loader import without_collector
from toolchain.source.model import Game

if TYPE_CHECKING:
    from toolchain.engine.schema import RulesTable
    from toolchain.rules.parse.scenarios import Scenario

SECTIONS = frozenset(
    "numbers options enums pieces zones state nouns terms selectors verbs menus endings rules "  # noqa: SIM905
    "flow guess score payoff measures invariants wording scenarios fixtures keywords".split()
)


@record
class Compiled:
    game: Game
    """The game with its generated text, and with `executable` set."""
    finish_table: "Callable[[], RulesTable] | None" = field(default=None, compare=False)
    scenarios: "tuple[Scenario, ...]" = ()
    own_wording: frozenset[str] = frozenset()
    """The designs with rules whose text is not wholly made from shared vocabulary."""
    with_examples: "Callable[[Report], Compiled] | None" = field(default=None, compare=False)
    """Goes on to compile the scenarios that have an id, if the table was made without any."""

    @property
    def table(self) -> "RulesTable | None":
        """None if the game has no `flow` or the rules have a fault.

        The last passes find no faults, so they wait until the table is first asked for.
        """
        return self.finish_table() if self.finish_table else None


def compile_game(
    game: Game,
    report: Report,
    with_scenarios: bool = False,
    text_only: bool = False,
    follow_flow: bool = True,
) -> Compiled:
    """With scenarios, the table also holds their procedures, so it is not the one to publish.

    `text_only` is for a quick preview: it reads and words the designs, and gives no table.
    Following the flow, the slowest check, only warns of rules that can never act.
    """
    if not _has_rules(game):
        return Compiled(with_reworded(game, game.base) if game.base else game)

    def attempt(game: Game) -> tuple[Compiled, Report]:
        own = Report()
        try:
            with without_collector():
                return _run_passes(game, own, with_scenarios, text_only, follow_flow), own
        except ContentError as error:
            own.add(*error.diagnostics)
            return Compiled(game), own

    compiled, own_report = attempt(game)
    faults = own_report.diagnostics
    if game.library:
        faults = [*with_library_advice(faults, game, lambda whole: attempt(whole)[1].diagnostics)]
    report.add_from(Stage.RULES, faults)
    if game.base and not own_report.errors:
        base = compile_game(game.base, Report(), text_only=True).game
        compiled = replace(compiled, game=with_reworded(compiled.game, base))
    return compiled


def _run_passes(
    game: Game, report: Report, with_scenarios: bool, text_only: bool, follow_flow: bool
) -> Compiled:
    # A deck that is only printed does not wait for the compiler to load.
    from toolchain.rules.passes import Passes

    passes = Passes(game, report, with_scenarios, text_only)
    if text_only:
        return Compiled(passes.game)
    passes.review(follow_flow)
    own_words = passes.designs_in_own_words()
    scenarios = passes.scenarios() if with_scenarios else ()
    table = passes.table()
    if with_scenarios or table is None:
        return Compiled(passes.game, table, scenarios, own_words)

    def with_examples(faults: Report) -> Compiled:
        table()  # The published table is finished before the examples add to the compilation.
        known = set(report.diagnostics)
        examples, whole = passes.examples(), passes.table()
        faults.add_from(Stage.RULES, [each for each in report.diagnostics if each not in known])
        return Compiled(passes.game, whole, examples, own_words)

    return Compiled(passes.game, table, scenarios, own_words, with_examples)


def _has_rules(game: Game) -> bool:
    fields = (each for kind in game.kinds.values() for each in kind.fields.values())
    keys = {*RULE_KEYS, *(each.id for each in fields if each.type in RULE_TYPES)}
    return any(not SECTIONS.isdisjoint(root) for root in game.files) or any(
        not keys.isdisjoint(layer) for design in game.designs.values() for layer in design.layers
    )
