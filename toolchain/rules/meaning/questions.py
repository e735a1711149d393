"""Answers, before a card is written, which words would have meaning on it."""

from typing import NamedTuple

from toolchain.diagnostics import Report
from toolchain.rules.catalogue import Catalogue
from toolchain.rules.expressions.compiler import possible
from toolchain.rules.meaning.during import read_during
from toolchain.rules.meaning.follow import follow
from toolchain.rules.meaning.possible import ANY, Possible, Running
from toolchain.rules.meaning.reach import Reach
from toolchain.rules.parse.designs import DesignReader
from toolchain.rules.parse.game import read_game_rules
from toolchain.rules.parse.places import Places
from toolchain.rules.parse.steps import STEPS
from toolchain.rules.scope import Gathered
from toolchain.rules.tree import Word
from toolchain.source.model import Game


class Moment(NamedTuple):
    """One of the situations in which a part of a card can run."""

    running: Running
    you: Possible

    @property
    def has_you(self) -> bool:
        return self.you.can_hold


class Meaning:
    """`like` is always the id of a design of the kind and type that the new card will have.

    A part of a card that has no moments cannot act. Neither can one that uses a word which has
    meaning at none of them, or `you` where none of them has one.
    """

    def __init__(self, reach: Reach) -> None:
        self._reach = reach

    def moments_of_steps(self, like: str, part: str = "do") -> list[Moment]:
        """When its `do`, or an effect field, runs. With `aim`: when it chooses its `target`."""
        return [Moment(*each) for each in self._reach.resolved.get(f"{like}.{part}", {}).items()]

    def moments_of_rule(
        self, like: str, form: str, word: str, holder: str | None = None
    ) -> list[Moment]:
        """When a rule such as `after: draw` would apply. `holder` is its `while`."""
        return [
            Moment(running, each.you)
            for running in self._reach.heard.get(f"{form} {word}", ())
            for each in self._reach.holders(like, holder)
            if self._reach.estimator.has_meaning(each.place, running)
        ]

    def moments_of_lasting_rule(
        self, form: str, word: str, period: str, start: list[Moment]
    ) -> list[Moment]:
        """When a rule would apply that an `until: period` step makes at one of these moments."""
        is_occasion = period in self._reach.estimator.occasions
        return [
            Moment(running, made.you)
            for made in start
            if period in made.running or not is_occasion
            for running in self._reach.heard.get(f"{form} {word}", ())
            if period in running or period not in made.running
        ]

    def has_meaning(self, name: str, moments: list[Moment]) -> bool:
        """Whether the verb can be done, the term can hold or the selector can find anything."""
        catalogue = self._reach.gathered.catalogue
        word = catalogue.verbs.get(name) or catalogue.terms[name]
        return any(self._can_act(word, moment) for moment in moments)

    def _can_act(self, word: Word, moment: Moment) -> bool:
        estimator = self._reach.estimator
        estimator.running = moment.running
        estimator.allow(len(self._reach.gathered.terms))
        types = [parameter.type for parameter in word.parameters.values()]
        listed = self._reach.gathered.catalogue.entities.values  # A union of types is not.
        given = [
            Possible(estimator.every(t.base), t.many)
            if t.item.is_entity and t.base in listed
            else ANY
            for t in types
        ]
        if word.sort == "term":
            return estimator.term(word.name, given).can_hold
        if word.sort == "selector":
            items = estimator.term(f"from {word.name}", [moment.you, *given])
            if not items.can_hold or "where" not in word.entry:
                return items.can_hold
            return estimator.term(f"where {word.name}", [moment.you, *given, items.item]).can_hold
        test = possible(word, [["var", slot] for slot in range(len(given))])
        is_timely = estimator.has_meaning(f"verb {word.name}", moment.running)
        return is_timely and estimator.value(test, dict(enumerate(given))).can_hold


def meaning_of(game: Game) -> Meaning | None:
    """For a game that compiles. None if it has no `flow`, or is too tangled to follow."""
    gathered = Gathered(Catalogue(game.with_whole_library, Report(), with_fixtures=False), STEPS)
    read_game_rules(gathered)
    designs = gathered.catalogue.entities.designs
    behaviours = [DesignReader(gathered, design).read() for design in designs]
    Places(gathered, behaviours)  # Reads each zone's `holds` and `seen_by`.
    # An unused word of the library may not fit the game, and then cannot be followed.
    can_follow = game.sections("flow") and not gathered.report.errors
    reach = follow(gathered, behaviours, read_during(gathered.catalogue)) if can_follow else None
    return Meaning(reach) if reach else None
