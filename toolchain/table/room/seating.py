"""Who has each seat, and the keys that prove it."""

import hashlib
import secrets
import time
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field

LONGEST_NAME = 16
_AWAY_SECONDS = 30.0
"""A page says that it is there every ten seconds."""
_RELOAD_SECONDS = 5.0
_UNPRINTABLE = ("Cc", "Cs", "Co", "Cn", "Zl", "Zp")
_REORDERING = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


class Refusal(Exception):
    """A request that changes nothing. Its argument is the key of a phrase that says why."""


def new_key() -> str:
    return secrets.token_urlsafe(24)


def digest(key: str) -> str:
    """What is kept of a key, so that a saved game can be passed on without its seats."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


@dataclass
class Person:
    name: str
    key_digest: str
    away_at: float = 0.0


@dataclass
class Seating:
    count: int
    people: dict[int, Person] = field(default_factory=dict)
    bots: dict[int, str] = field(default_factory=dict)
    """The name of each seat's bot. A seat with neither a person nor a bot is open."""
    hosts: list[str] = field(default_factory=list)
    """The digests of the host's keys."""
    is_shared: bool = False
    """A second person has, or has had, a seat in this game."""
    clock: Callable[[], float] = time.monotonic

    def seat_of(self, key: str) -> int:
        """0 for a key that has no seat."""
        known = digest(key)
        return next((seat for seat, each in self.people.items() if each.key_digest == known), 0)

    def is_host(self, key: str) -> bool:
        return digest(key) in self.hosts

    def is_open(self, seat: int) -> bool:
        return 1 <= seat <= self.count and seat not in self.people and seat not in self.bots

    def sit(self, seat: int, typed_name: str) -> str:
        """Gives the seat's new key."""
        name = _tidy(typed_name)
        if not self.is_open(seat):
            raise Refusal("seat_taken")
        if not name or len(name) > LONGEST_NAME:
            raise Refusal("bad_name")
        if any(name.casefold() == other.name.casefold() for other in self.people.values()):
            raise Refusal("name_taken")
        self.people[seat] = Person(name, digest(key := new_key()))
        self.hear_from(seat)
        return key

    def hand_over(self, seat: int, bot: str | None) -> None:
        """Gives a seat to a bot, or opens it. A person who is there keeps theirs."""
        if not 1 <= seat <= self.count or self.is_here(seat):
            raise Refusal("seat_taken")
        self.people.pop(seat, None)
        self.bots.pop(seat, None)
        if bot:
            self.bots[seat] = bot

    def resize(self, count: int) -> None:
        if any(seat > count for seat in self.people):
            raise Refusal("seat_taken")
        self.count = count
        self.bots = {seat: bot for seat, bot in self.bots.items() if seat <= count}

    def hear_from(self, seat: int, is_leaving: bool = False) -> None:
        if person := self.people.get(seat):
            person.away_at = self.clock() + (_RELOAD_SECONDS if is_leaving else _AWAY_SECONDS)

    def is_here(self, seat: int) -> bool:
        return seat in self.people and self.clock() < self.people[seat].away_at


def _tidy(name: str) -> str:
    """Without the characters that could hide or reorder the text around a name."""
    kept = (
        letter
        for letter in unicodedata.normalize("NFC", " ".join(name.split()))
        if unicodedata.category(letter) not in _UNPRINTABLE
        and unicodedata.bidirectional(letter) not in _REORDERING
    )
    tidy = "".join(kept).strip()
    return tidy if any(unicodedata.category(letter)[0] in "LNPS" for letter in tidy) else ""
