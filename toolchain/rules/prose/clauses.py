"""Makes clauses from templates and joins them, leaving out a subject that is understood."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from toolchain.engine.phrases import Phrase, capitalised, fill
from toolchain.placeholders import opening_mention
from toolchain.rules.prose.mentions import Omitted, Reflexive
from toolchain.rules.prose.nouns import Nouns
from toolchain.rules.tree import PLAYER, Expr, Word

SUBJECT = re.compile(r"\{(\w+)\}( ?)")


@dataclass
class Clause:
    text: str
    follows: bool = False
    """It goes on from the clause before, whose subject it shares."""
    compound: bool = False
    """It has a scope of its own, such as an "if", that the next clause is outside of."""
    verb: str = ""
    """The words between its subject and its first value."""
    shares: tuple[Word, tuple[object, ...]] | None = None
    """Equal for "gains 1 Poisoned" and "gains 2 Wounded", which can share their verb."""


class Clauses(Nouns):
    subject: tuple[object, bool] | None = None
    """The last clause's subject, and whether its verb was singular."""
    governor: object = None
    """The subject of a "may" or "choose one" that the next clause completes."""
    _others_acted = False

    def sentences(self, clauses: Sequence[Clause]) -> str:
        texts = [self.say("sentence", it=capitalised(each.text)) for each in self.merged(clauses)]
        return self.contracted(self.say("between_sentences").join(texts))

    def contracted(self, text: str) -> str:
        for pair in self.say("contractions").split():
            text = text.replace(*pair.partition("=")[::2])
        return text

    def run_on(self, clauses: Sequence[Clause]) -> str:
        """Clauses as one sentence."""
        text, joint = "", ""
        for clause in self.merged(clauses):
            text = self.say(joint, a=text, b=clause.text) if joint else clause.text
            joint = "after_compound" if clause.compound else "and"
        return text

    def merged(self, clauses: Sequence[Clause]) -> list[Clause]:
        """One clause for each run of clauses with the same subject."""
        runs: list[list[Clause]] = []
        for clause in clauses:
            if not (clause.follows and runs):
                runs.append([clause])
            elif clause.verb and clause.shares and clause.shares == runs[-1][-1].shares:
                rest = clause.text.removeprefix(clause.verb)
                runs[-1][-1] = Clause(self.say("list_and", a=runs[-1][-1].text, b=rest))
            else:
                runs[-1].append(clause)
        texts = [self.joined((each.text for each in run), "then", "clause_comma") for run in runs]
        return [Clause(t, compound=run[-1].compound) for t, run in zip(texts, runs, strict=True)]

    def compound(self, text: str) -> list[Clause]:
        self.subject = self.governor = None
        return [Clause(text, compound=True)]

    def predicate(
        self, template: str, phrases: Mapping[str, Phrase], values: Mapping[str, Expr]
    ) -> Clause:
        """Fills a template. Its subject is the placeholder that it starts with, or else "you"."""
        if not template:
            return Clause("")
        governor, self.governor = self.governor, None
        match = SUBJECT.match(template)
        if not match or match[1] not in values:
            is_order = opening_mention(template) is None
            actor = governor or "you"
            follows = is_order and self.subject is not None and self.subject[0] == actor
            self.subject = (actor, False) if is_order else None
            self._others_acted |= not is_order
            text = fill(template, self._reflexive(phrases, values, actor) if is_order else phrases)
            return Clause(self.explained(text), follows)
        name, rest = match[1], template[match.end() :]
        actor, phrase = self.identity(values[name]), phrases[name]
        first_word = fill(rest.split(" ")[0], {name: self.discourse.name("", False)})
        can_drop = actor != "you" or first_word not in self.say("not_orders").split()
        same = self.subject is not None and self.subject[0] == actor
        follows, spoken, singular = same and can_drop and governor is None, "", False
        if governor is not None:
            spoken = self.say("have", who=phrase, body="") if governor != actor else ""
        elif follows:
            singular = self.subject is not None and self.subject[1]
        elif (
            actor != "you" or not can_drop or self._others_acted or self.say("drops_you") != "true"
        ):
            spoken, singular = phrase.mention("") + match[2], phrase.is_singular()
        self.subject = (actor, singular)
        self._others_acted |= actor != "you"
        filled = {**self._reflexive(phrases, values, actor), name: Omitted(phrase, singular)}
        text, verb = fill(rest, filled), re.split(rf"\{{(?!{name}\|)", rest)[0]
        if governor is not None and first_word == self.say("are"):
            text = self.say("be") + text.removeprefix(first_word)
        agreeing = {name: self.discourse.name("", singular)}
        return Clause(self.explained(spoken + text), follows, verb=fill(verb, agreeing))

    def _reflexive(
        self, phrases: Mapping[str, Phrase], values: Mapping[str, Expr], actor: object
    ) -> dict[str, Phrase]:
        word = self.say("yourself" if actor == "you" else "themselves")
        own = [
            n
            for n, value in values.items()
            if value.type == PLAYER and self.identity(value) == actor
        ]
        return {**phrases, **{name: Reflexive(phrases[name], word) for name in own}}
