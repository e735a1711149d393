"""Noun phrases, which read differently the first time and afterwards."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from toolchain.engine.phrases import Name, Phrase
from toolchain.records import record
from toolchain.rules.phrasebook import Phrasebook


@dataclass
class Discourse:
    """What one piece of text has mentioned so far."""

    book: Phrasebook
    language: str
    named: dict[str, list["Referent"]] = field(default_factory=dict)
    """What has been mentioned of each type, in order, other than "you"."""
    latest: dict[str, "Referent"] = field(default_factory=dict)
    """The last one mentioned of each type, which a reader takes "they" or "that army" to mean."""

    def pronoun(self, person: str, form: str) -> str:
        key = f"{person}_{form}" if form in ("object", "possessive") else person
        return self.word(key)

    def word(self, key: str) -> str:
        return self.book.template(key, self.language)

    def name(self, text: str, singular: bool = True) -> Name:
        return Name(text, self.book.template("possessive", self.language), singular)


@record
class You:
    discourse: Discourse

    def mention(self, form: str) -> str:
        return self.discourse.pronoun("you", form)

    def is_singular(self) -> bool:
        return False


@dataclass(eq=False)
class Referent:
    discourse: Discourse
    first: Callable[[], str]
    again: Callable[[], str]
    sort: str = ""
    """The type among whose values it must be told apart."""
    plural: bool = False
    chosen: bool = False
    mentions: int = 0
    introduced: bool = False
    """The reader knows of it, though it has not been named."""
    is_over: bool = False
    """It was the variable of a loop that has ended."""
    _singular: bool | None = None
    _was_pronoun: bool = False
    """A clause had the bare pronoun for it, so naming it again would suggest a second player."""
    _only_owns: bool = False
    """It was named as an owner, so "they" as a subject might be the things that it owns."""

    def mention(self, form: str) -> str:
        self.mentions += 1
        if self.mentions > 1 and self._takes_pronoun(form):
            self._singular = False
            self._was_pronoun = self._was_pronoun or form == ""
            return self.discourse.pronoun("they", form)
        known = self.mentions > 1 or self.introduced or form == "again"
        self._singular = known or not self.plural
        self._only_owns = form == "possessive" and self.mentions == 1
        text = self._apart_from_others(self.again()) if known else self.first()
        self._note()
        if form == "possessive" and not self._singular and text.endswith("s"):
            return Name(text, self.discourse.word("plural_possessive")).mention(form)
        return self.discourse.name(text).mention(form)

    def introduce(self) -> None:
        """For what the last clause brought in by words of its own."""
        self.introduced = True
        self._note()

    @property
    def _rivals(self) -> list["Referent"]:
        return self.discourse.named.setdefault(self.sort, [])

    def _note(self) -> None:
        self.discourse.latest[self.sort] = self
        if self not in self._rivals:
            self._rivals.append(self)

    def _takes_pronoun(self, form: str) -> bool:
        if self.sort != "player" or form == "again":
            return False
        is_named = self.discourse.word("names_subject") == "true" and not self._was_pronoun
        if form == "subject" and (is_named or self._only_owns):
            return False
        is_alone = [each for each in self._rivals if not each.is_over] == [self]
        return is_alone and self.discourse.latest[self.sort] is self

    def _apart_from_others(self, text: str) -> str:
        """A bare "that player" or "that army" would be taken for the one that was named last."""
        rivals, that = self._rivals, self.discourse.word("that")
        if self not in rivals:
            rivals.insert(0, self)  # The rule's occasion implied it, before all else.
        is_latest = self.discourse.latest.get(self.sort, self) is self
        if not self.sort or is_latest or not text.startswith(that):
            return text
        place, ordinals = rivals.index(self), self.discourse.word("ordinals").split()
        if self.chosen and sum(each.chosen for each in rivals) == 1:
            key = "the_chosen"
        elif len(rivals) > 2:
            key = "nth_named"
        elif self.sort == "player":
            key = ("former", "latter")[place]
        else:
            key = ("first_of_two", "second_of_two")[place]
        return self.discourse.book.say(
            key,
            self.discourse.language,
            noun=text.removeprefix(that),
            nth=ordinals[place] if place < len(ordinals) else str(place + 1),
        )

    def is_singular(self) -> bool:
        return not self.plural if self._singular is None else self._singular


class PluralAmount(Referent):
    """A number such as "your Coins", which takes a plural verb at every mention."""

    def is_singular(self) -> bool:
        return False


@dataclass
class Omitted:
    """A subject that is understood. Its verb still agrees, and a later mention is spoken."""

    phrase: Phrase
    singular: bool
    spoken: bool = False

    def mention(self, form: str) -> str:
        self.spoken = True
        return self.phrase.mention(form)

    def is_singular(self) -> bool:
        return self.phrase.is_singular() if self.spoken else self.singular


@dataclass
class Deferred:
    """Worded only if a template names it."""

    make: Callable[[], Phrase]

    @cached_property
    def _phrase(self) -> Phrase:
        return self.make()

    def mention(self, form: str) -> str:
        return self._phrase.mention(form)

    def is_singular(self) -> bool:
        return self._phrase.is_singular()


@record
class Reflexive:
    """The subject of a clause, where it is its object too."""

    phrase: Phrase
    words: Mapping[str, str]
    """By form, such as "themselves" for `object`. An empty one leaves the phrase as it is."""

    def mention(self, form: str) -> str:
        return self.words.get(form) or self.phrase.mention(form)

    def is_singular(self) -> bool:
        return self.phrase.is_singular()
