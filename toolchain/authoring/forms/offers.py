"""The sentences and answers that have meaning at each place on a card."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from toolchain.authoring.forms.lexicon import Sentence
from toolchain.authoring.forms.questions import phrase
from toolchain.authoring.forms.survey import Survey
from toolchain.records import record
from toolchain.rules.meaning.questions import Moment
from toolchain.source.model import Design

USUAL = "usual"
"""Stands for no `while` in a rule."""
_YOU = re.compile(r"\byou\b")


class Variable(NamedTuple):
    type: str
    label: str


@record
class Context:
    """A place on a card where steps or conditions stand."""

    known: Mapping[str, Variable]
    """The variables that they can name."""
    moments: list[Moment] | None
    """When they run. None if that cannot be told, and everything is then offered."""
    can_cancel: bool = False

    @property
    def can_run(self) -> bool:
        return self.moments != []

    def knowing(self, more: Mapping[str, Variable]) -> "Context":
        return replace(self, known={**self.known, **more})


class Offers:
    """For a card that will be like the designs `alike`, and have these `tags`."""

    def __init__(self, survey: Survey, alike: Sequence[Design], tags: set[str]) -> None:
        self.alike, self.lexicon, self.survey = alike, survey.lexicon, survey
        # A tag can change when a card is played.
        played = [design for design in alike if design.executable]
        like = min(played, key=lambda d: len(tags ^ {*d.entry.get("tags", ())}), default=None)
        self._like, self._meaning = (like.id, survey.meaning) if like else ("", None)

    def _context(self, moments: list[Moment] | None) -> Context:
        has_you = moments is None or any(moment.has_you for moment in moments)
        you = Variable("player", phrase("you", self.survey.language))
        return Context({"you": you} if has_you else {}, moments)

    def anywhere(self) -> Context:
        return self._context(None)

    def in_steps(self, part: str) -> Context:
        """`part` is `do`, `aim` or an effect field."""
        meaning = self._meaning
        return self._context(meaning.moments_of_steps(self._like, part) if meaning else None)

    def in_rule(self, form: str, hook: str) -> dict[str, Context]:
        """By each `while` with which the rule can act, among those that such cards have."""
        meaning, contexts = self._meaning, {}
        for holder in (USUAL, *sorted({rule["while"] for rule in self._rules if "while" in rule})):
            named = None if holder == USUAL else holder
            moments = meaning.moments_of_rule(self._like, form, hook, named) if meaning else None
            contexts[holder] = self._context(moments)
        return {holder: context for holder, context in contexts.items() if context.can_run}

    def in_lasting_rule(self, form: str, hook: str, period: str, start: Context) -> Context:
        if self._meaning is None or start.moments is None:
            return start
        moments = self._meaning.moments_of_lasting_rule(form, hook, period, start.moments)
        return replace(start, moments=moments)

    @property
    def _rules(self) -> list[dict[str, str]]:
        written = (design.entry.get("rules") or () for design in self.alike)
        return [rule for rules in written for rule in rules if isinstance(rule, dict)]

    def usual_holder(self, form: str, hook: str, among: Mapping[str, Context]) -> str:
        """That of such cards' rules on the same hook, or else the one that holds most often."""
        usual = Counter(rule.get("while", USUAL) for rule in self._rules if rule.get(form) == hook)
        return max(among, key=lambda name: (usual[name], len(among[name].moments or ())))

    def usual_key(self, form: str, hook: str, key: str) -> str | None:
        """What the game's cards give this key of such rules, if there are some and none has `you`.

        There is then probably a reason: a card cannot act after its owner has died, say.
        """
        rules = (r for d in self.survey.game.designs.values() for r in d.entry.get("rules") or ())
        given = Counter(
            str(r.get(key, "")) for r in rules if isinstance(r, dict) and r.get(form) == hook
        )
        return None if "you" in given else max(given, key=given.__getitem__, default=None)

    def _meant(self, use: str, context: Context) -> list[Sentence]:
        sentences = self.survey.sentences(use, context.moments)
        if "you" not in context.known:
            sentences = [each for each in sentences if not self._needs_you(each)]
        return sentences

    def _needs_you(self, sentence: Sentence) -> bool:
        """Whether the word reads `you`, with no blank in which to name somebody else."""
        catalogue = self.lexicon.catalogue
        word = catalogue.verbs.get(sentence.name) or catalogue.terms[sentence.name]
        shown = {blank.name for blank in sentence.blanks}
        hidden = (p.entry for name, p in word.parameters.items() if p.entry and name not in shown)
        written = [
            *(entry.get("default") for entry in hidden),
            *map(word.entry.get, ("from", "where")),
        ]
        return any(_YOU.search(str(each)) for each in written)

    def selectors(self, context: Context, type: str = "") -> list[Sentence]:
        """Those that the game's cards are most often aimed with come first."""
        found = [
            s
            for s in self._meant("selector", context)
            if not s.blanks and (not type or _fits(s.type, type))
        ]
        return sorted(found, key=lambda each: -self.survey.targets[each.name])

    def values(self, type: str, context: Context) -> dict[str, str]:
        """What can stand in a blank as it is. The latest variable comes first."""
        known, terms = reversed(list(context.known.items())), self._meant("term", context)
        return {
            **{name: variable.label for name, variable in known if _fits(variable.type, type)},
            **{
                term.name: term.label
                for term in terms
                if _fits(term.type, type) and not term.blanks
            },
            **self.lexicon.constants(type),
        }

    def choices(self, type: str, context: Context) -> dict[str, str]:
        """The values, and then those that a player will choose or that are taken in turn."""
        options = self.values(type, context)
        if type == "card":  # In a step, a design's id would mean one copy, wherever that is.
            designs = self.lexicon.constants(type)
            options = {name: label for name, label in options.items() if name not in designs}
        for selector in self.selectors(context, type):
            if "you" in context.known:
                label = phrase("choose", self.survey.language, selector.label)
                options[f"choose {selector.name}"] = label
            if selector.each:
                options[f"each {selector.name}"] = selector.each
        return options

    def usual_choice(self, verb: str, type: str, context: Context) -> str:
        """What a verb is done to by default: what is at hand, else what the game's cards choose."""
        options = [name for name in self.choices(type, context) if name != "you"]
        at_hand = [name for name in options if name not in self.lexicon.constants(type)]
        if not at_hand or type in self.survey.game.kinds:
            return next(iter(options), "")
        if " " not in at_hand[0]:
            return at_hand[0]
        return max(at_hand, key=lambda name: self.survey.cards_with(verb, name.split()[-1]))

    def verbs(self, context: Context, as_cost: bool = False) -> dict[str, Sentence]:
        """Of two verbs that read alike, one is offered as a cost and the other as an effect."""
        costs, verbs = self.survey.costs, self._meant("step", context)
        types = {blank.type for verb in verbs for blank in verb.blanks}
        fillable = {type for type in types if type == "number" or self.choices(type, context)}
        verbs = [verb for verb in verbs if all(blank.type in fillable for blank in verb.blanks)]
        if as_cost:
            words = self.lexicon.catalogue.verbs
            verbs = [
                v for v in verbs if (costs[v.name] if costs else "requires" in words[v.name].entry)
            ]
        best = max if as_cost else min
        return {
            verb.name: verb
            for verb in verbs
            if costs[verb.name] == best(costs[v.name] for v in verbs if v.label == verb.label)
        }

    def conditions(self, context: Context) -> dict[str, Sentence]:
        terms = [term for term in self._meant("term", context) if term.type == "bool"]
        types = {blank.type for term in terms for blank in term.blanks}
        fillable = {type for type in types if type == "number" or self.values(type, context)}
        return {term.name: term for term in terms if all(b.type in fillable for b in term.blanks)}

    def without_twins(self, options: Mapping[str, str], kept: str) -> dict[str, str]:
        """Of selectors that read alike, only `kept` stays, or else the one that asks the least."""
        terms, tests = self.lexicon.catalogue.terms, {}
        for name in options:
            word = terms.get(name.rpartition(" ")[2])
            if word and word.sort == "selector":
                tests[name] = str(word.entry.get("where", ""))
        best: dict[str, str] = {}
        for name in sorted(tests, key=lambda name: (name != kept, len(tests[name]))):
            best.setdefault(options[name], name)
        return {n: label for n, label in options.items() if n not in tests or best[label] == n}

    def periods(self, key: str) -> dict[str, str]:
        """`key` is `until` or `once_per`."""
        periods = self.lexicon.sentences("period")
        return {period.name: period.label for period in periods if period.type == key}

    @property
    def is_by_choice(self) -> bool:
        """Whether the type of card lets its owner decline each of its rules."""
        return any(
            layer.get("optional") is True for design in self.alike for layer in design.layers[1:]
        )

    @property
    def is_used_up(self) -> bool:
        """Whether such a card is put away when it fires, which a standing rule never does."""
        layers = (layer for design in self.alike for layer in design.layers[1:])
        return self.is_by_choice and any({"on_fire", "after_fire"} & {*each} for each in layers)

    def hooks(self, forms: Iterable[str]) -> dict[str, Sentence]:
        """By names such as `after draw` and `modify strength add`."""
        return {
            f"{form} {each.name} {each.adjustment}".strip(): each
            for form in forms
            for each in self.lexicon.sentences(form)
        }


def _fits(given: str, wanted: str) -> bool:
    """Either type may be a union, such as `player or card`."""
    return {*given.split(" or ")} <= {*wanted.split(" or ")}
