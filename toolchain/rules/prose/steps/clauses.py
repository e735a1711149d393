"""Makes clauses from templates and joins them, leaving out a subject that is understood."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from itertools import count, cycle
from string import ascii_lowercase, ascii_uppercase

from toolchain.engine.phrases import Phrase, capitalised, fill
from toolchain.placeholders import opening_mention
from toolchain.records import record
from toolchain.rules.prose.values.mentions import Omitted, Referent, Reflexive
from toolchain.rules.prose.values.nouns import Nouns
from toolchain.rules.tree import Expr, Variable, Word
from toolchain.rules.types import PLAYER

SUBJECT = re.compile(r"\{(\w+)\}( ?)")


@dataclass
class Clause:
    text: str
    follows: bool = False
    """It goes on from the clause before, whose subject it shares."""
    compound: bool = False
    """It has a scope of its own, such as an "if", that the next clause is outside of."""
    joint: str = ""
    """The phrase that joins it to the clause before, if that is not "then" or "and"."""
    verb: str = ""
    """The words between its subject and its first value."""
    is_single: bool = False
    """It is one short act with a spoken subject, so the next may share its sentence."""
    shares: tuple[Word, tuple[object, ...]] | None = None
    """Equal for "gains 1 Poisoned" and "gains 2 Wounded", which can share their verb."""


@record
class _Caused:
    """The player in a clause such as "you have a player draw", whom the next may name again."""

    actor: object


@lru_cache(maxsize=4096)
def _has_any(words: str, template: str) -> bool:
    return any(each and each in template for each in words.split("|"))


class Clauses(Nouns):
    subject: tuple[object, bool] | None = None
    """The last clause's subject, and whether its verb was singular."""
    governor: object = None
    """The subject of a "may" or "choose one" that the next clause completes."""
    depth = 0
    """How many conditions, loops and choices the next clause is inside."""
    is_echo = False
    """The next clause has another player do just what the last one did."""
    _others_acted = False
    _joint = ""
    """What joins a clause that goes on from the last one, if "then" would mislead."""

    def at_depth(self, key: str) -> str:
        """A phrase that starts a new sentence has a twin for use inside one."""
        return f"{key}_inline" if self.depth else key

    def has_any(self, key: str, template: str) -> bool:
        return _has_any(self.say(key), template)

    def sentences(self, clauses: Sequence[Clause]) -> str:
        said: list[Clause] = []
        for clause in self.merged(clauses):
            if said and said[-1].is_single and clause.is_single:
                said[-1] = Clause(self.say("and", a=said[-1].text, b=clause.text))
            else:
                said.append(clause)
        texts = [self.say("sentence", it=capitalised(each.text)) for each in said]
        return self.contracted(self.say("between_sentences").join(texts))

    def contracted(self, text: str) -> str:
        for pair in self.say("contractions").split():
            text = text.replace(*pair.partition("=")[::2])
        return text

    def run_on(self, clauses: Sequence[Clause]) -> str:
        """Clauses as one sentence. They are numbered if one's scope would hide the next's start."""
        clauses = self.merged(clauses)
        if any(clause.compound for clause in clauses[:-1]):
            items = self.numbered([clause.text for clause in clauses])
            return reduce(lambda a, b: self.say("after_compound", a=a, b=b), items)
        if clauses and not any(clause.joint for clause in clauses):
            return self.joined((clause.text for clause in clauses), "and", "clause_comma")
        text = ""
        for clause in clauses:
            text = self.say(clause.joint or "and", a=text, b=clause.text) if text else clause.text
        return text

    def numbered(self, texts: Sequence[str]) -> list[str]:
        """A list that holds another has marks of a different sort."""
        for marks in (map(str, count(1)), cycle(ascii_uppercase), cycle(ascii_lowercase)):
            labels = [self.say("item", mark=next(marks), body="") for _ in texts]
            if not any(labels[0] in text for text in texts):
                break
        return [label + text for label, text in zip(labels, texts, strict=True)]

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
        return [
            Clause(self._run(run), compound=run[-1].compound, joint=run[0].joint)
            if run[1:]
            else replace(run[0], follows=False)
            for run in runs
        ]

    def _run(self, run: Sequence[Clause]) -> str:
        texts = [run[0].text]
        for clause in run[1:]:
            if clause.joint:
                before = self.joined(texts, "then", "clause_comma")
                texts = [self.say(clause.joint, a=before, b=clause.text)]
            else:
                texts.append(clause.text)
        return self.joined(texts, "then", "clause_comma")

    def compound(self, text: str, is_open: bool = True) -> list[Clause]:
        """A whole step's words. They are open if what came next could be read as part of them."""
        self.subject, self.governor, self._joint = None, None, ""
        return [Clause(text, compound=is_open)]

    def predicate(
        self, template: str, phrases: Mapping[str, Phrase], values: Mapping[str, Expr]
    ) -> Clause:
        """Fills a template. Its subject is the placeholder that it starts with, or else "you"."""
        if not template:
            return Clause("")
        if template[0] in "+−-":  # Such as "+1 Action", which is listed and has no subject.
            self.subject = self.governor = None
            return Clause(self.explained(fill(template, phrases)), joint="listed")
        time, comma, rest = template.partition(self.say("clause_comma"))
        is_timed = "{" not in time and SUBJECT.match(rest) and self.has_any("durations", time)
        if is_timed and self.governor is None:  # "Next turn, …" must cover this clause alone.
            self.subject = None
            return self.compound(time + comma + self.predicate(rest, phrases, values).text)[0]
        clause = self._predicate(self.with_possessive(template), phrases, values)
        self.viewpoint, text = "you", self.explained(clause.text)
        joint = "all_of" if self.has_any("states", template) else self._joint
        # A "then" would seem to wait for "for one round" to end, or to be part of "where X is".
        lasts = self.has_any("durations", template)
        is_ruling = self.has_any("permissions", template) or not SUBJECT.match(template)
        if text != clause.text or (lasts and is_ruling):
            self.subject = None
        if not clause.follows:
            joint = "and_meanwhile" if self._joint else ""
        is_single = clause.is_single and not (lasts or joint or self.has_any("pauses", text))
        self._joint = "and_too" if lasts else ""
        return replace(clause, text=text, joint=joint, is_single=is_single)

    def with_possessive(self, template: str) -> str:
        """An opening "{who}’s" is no subject, and must not be left out as one."""
        ending, match = self.say("possessive").removeprefix("{it}"), SUBJECT.match(template)
        if not match or not ending or not template.startswith(ending, match.end()):
            return template
        return f"{{{match[1]}.possessive}}{template[match.end() + len(ending) :]}"

    def _predicate(
        self, template: str, phrases: Mapping[str, Phrase], values: Mapping[str, Expr]
    ) -> Clause:
        governor, self.governor = self.governor, None
        is_echo, self.is_echo = self.is_echo, False
        match = SUBJECT.match(template)
        if not match or match[1] not in values:
            is_order = opening_mention(template) is None
            actor = governor or "you"
            follows = is_order and self.subject is not None and self.subject[0] == actor
            self.subject = (actor, False) if is_order else None
            self._others_acted |= not is_order
            text = fill(template, self._reflexive(phrases, values, actor) if is_order else phrases)
            return Clause(text, follows)
        name, rest = match[1], template[match.end() :]
        actor, phrase = self.identity(values[name]), phrases[name]
        first_word = fill(rest.split(" ")[0], {name: self.discourse.name("", False)})
        can_drop = actor != "you" or first_word not in self.say("not_orders").split()
        same = self.subject is not None and self.subject[0] == actor
        follows, spoken, singular = same and can_drop and governor is None, "", False
        is_caused = governor is not None and governor != actor
        subject = None if is_caused else actor
        if governor is not None:
            spoken = self.say("have", who=phrase, body="") if is_caused else ""
        elif self.subject is not None and self.subject[0] == _Caused(actor):
            subject, follows = _Caused(actor), True
            spoken = self.say("have", who=phrase, body="")
        elif follows:
            singular = self.subject is not None and self.subject[1]
        elif self._is_yet_to_choose(actor):
            subject = _Caused(actor) if self.say("orders_chosen") == "true" else actor
            spoken, singular = self.say("chosen_subject", it=phrase) + match[2], True
        elif (
            actor != "you" or not can_drop or self._others_acted or self.say("drops_you") != "true"
        ):
            spoken, singular = phrase.mention("subject") + match[2], phrase.is_singular()
            if is_echo and can_drop:
                spoken = self.say("also", who=spoken)
            elif self._is_ordered(actor, spoken) and not self.has_any("states", template):
                spoken = self.say("have", who=spoken, body="")
        # In "have them discard, then draw", either player might be the one who draws.
        self.subject, self.viewpoint = None if subject is None else (subject, singular), actor
        self._others_acted |= actor != "you"
        filled = {**self._reflexive(phrases, values, actor), name: Omitted(phrase, singular)}
        text, verb = fill(rest, filled), re.split(rf"\{{(?!{name}\|)", rest)[0]
        if governor is not None and first_word == self.say("are"):
            text = self.say("be") + text.removeprefix(first_word)
        agreeing = {name: self.discourse.name("", singular)}
        verb = spoken * follows + fill(verb, agreeing)
        return Clause(spoken + text, follows, verb=verb, is_single=bool(spoken) and not is_echo)

    def _is_ordered(self, actor: object, subject: str) -> bool:
        """Whether a chosen player is made to act, in a language that avoids a bare "they"."""
        is_chosen = isinstance(actor, Variable) and actor.role == "chosen"
        return is_chosen and self.say("orders_chosen") == "true" and subject == self.say("they")

    def _is_yet_to_choose(self, actor: object) -> bool:
        if not isinstance(actor, Variable) or actor.role != "chosen":
            return False
        phrase = self.fixed.get(actor)
        return phrase is None or (isinstance(phrase, Referent) and not phrase.mentions)

    def _reflexive(
        self, phrases: Mapping[str, Phrase], values: Mapping[str, Expr], actor: object
    ) -> dict[str, Phrase]:
        words = {
            "object": self.say("yourself" if actor == "you" else "themselves"),
            "possessive": self.say("own_possessive"),
        }
        own = [
            n
            for n, value in values.items()
            if value.type == PLAYER and self.identity(value) == actor
        ]
        return {**phrases, **{name: Reflexive(phrases[name], words) for name in own}}
