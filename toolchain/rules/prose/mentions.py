"""Noun phrases, which read differently the first time and afterwards."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from toolchain.engine.phrases import Name, Phrase
from toolchain.rules.phrasebook import Phrasebook


@dataclass
class Discourse:
    """What one piece of text has mentioned so far."""

    book: Phrasebook
    language: str
    players: list["Referent"] = field(default_factory=list)
    """The players mentioned, other than "you"."""
    latest: "Referent | None" = None

    def pronoun(self, person: str, form: str) -> str:
        key = f"{person}_{form}" if form in ("object", "possessive") else person
        return self.word(key)

    def word(self, key: str) -> str:
        return self.book.template(key, self.language)

    def name(self, text: str, singular: bool = True) -> Name:
        return Name(text, self.book.template("possessive", self.language), singular)


@dataclass(frozen=True)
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
    is_player: bool
    plural: bool = False
    mentions: int = 0
    introduced: bool = False
    """The reader knows of it, though it has not been named."""
    _singular: bool | None = None

    def mention(self, form: str) -> str:
        players = self.discourse.players
        self.mentions += 1
        if self.mentions > 1 and form != "again" and players == [self]:
            self._singular = False
            return self.discourse.pronoun("they", form)
        known = self.mentions > 1 or self.introduced or form == "again"
        self._singular = known or not self.plural
        text = self.again() if known else self.first()
        if self.is_player:
            text = self._apart_from_the_other(text) if self.mentions > 1 else text
            self.discourse.latest = self
            if self not in players:
                players.append(self)
        return self.discourse.name(text).mention(form)

    def _apart_from_the_other(self, text: str) -> str:
        """A bare "that player" would be taken for the one who was named last."""
        discourse = self.discourse
        if len(discourse.players) != 2 or self not in discourse.players or discourse.latest is self:
            return text
        if text != discourse.word("player_again"):
            return text
        return discourse.word("former" if discourse.players[0] is self else "latter")

    def is_singular(self) -> bool:
        return not self.plural if self._singular is None else self._singular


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


@dataclass(frozen=True)
class Reflexive:
    """The subject of a clause, where it is its object too."""

    phrase: Phrase
    word: str

    def mention(self, form: str) -> str:
        return self.word if form == "object" else self.phrase.mention(form)

    def is_singular(self) -> bool:
        return self.phrase.is_singular()
