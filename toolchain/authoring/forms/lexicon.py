"""A game's vocabulary as a form offers it: each word's sentence, and the blanks in it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from toolchain.authoring.forms.questions import phrase
from toolchain.diagnostics import Report
from toolchain.records import record
from toolchain.rules.catalogue import Catalogue
from toolchain.rules.expressions.compiler import term_type
from toolchain.rules.scope import Gathered, Scope
from toolchain.rules.tree import Word
from toolchain.rules.vocabulary import Entry, vocabulary
from toolchain.source.model import Game

_BLANK = re.compile(r"‹(\w+)›")
_BRACKETS = re.compile(r"[\[\]]")
_ADJUSTMENTS = ("add", "subtract", "set")


@record
class Blank:
    """An argument that a sentence shows."""

    name: str
    type: str
    default: str | None
    label: str
    has_any: bool = True
    """Whether a standing rule can be worded for all its values."""


@record
class Sentence:
    name: str
    label: str
    blanks: tuple[Blank, ...]
    first: str = ""
    """The argument that a step gives as its own value."""
    type: str = ""
    """Of a term's value, or of what a selector selects."""
    adjustment: str = ""
    """Of `modify`: add, subtract or set."""
    each: str = ""
    """Of a selector: its words for all that it selects."""


class Lexicon:
    """For a game that compiles."""

    def __init__(self, game: Game, language: str) -> None:
        game = game.with_whole_library
        self._game, self._language = game, language
        self.catalogue = Catalogue(game, Report(), with_fixtures=False)
        self._scope = Scope(Gathered(self.catalogue), "form", "")
        self._sentences: dict[str, list[Sentence]] = {}
        for entry in vocabulary(game, language):
            self._sentences.setdefault(entry.use, []).extend(self._read(entry))

    def sentences(self, use: str) -> list[Sentence]:
        """`use` is one of the vocabulary's, such as `step` or `after`."""
        return self._sentences.get(use, [])

    def constants(self, type: str) -> dict[str, str]:
        """The ids that a card can write for a value of `type`, with their names."""
        if type == "bool":
            return {value: phrase(value, self._language) for value in ("true", "false")}
        entities = self.catalogue.entities
        if type in self._game.kinds:
            return {each.id: self._title(each.id) for each in entities.designs if each.kind == type}
        if type == "player" or type in entities.pieces:
            return {}
        return {value.id: value.name[self._language] for value in entities.values.get(type, ())}

    def holder(self, name: str, of_statuses: bool) -> str:
        """How a rule that has `while: name` opens."""
        entry = self.catalogue.holders(of_statuses)[name]
        text = self.catalogue.text(entry, "says_while") or self.catalogue.text(entry, "name")
        return text[self._language] if text else name

    def noun(self, type: str) -> str:
        if len(members := type.split(" or ")) > 1:
            return "/".join(map(self.noun, members))
        if type in self.catalogue.entities.pieces:
            return self.catalogue.book.piece_name(type)[self._language]
        fields = (field for kind in self._game.kinds.values() for field in kind.fields.values())
        named = next((field.name for field in fields if field.enum == type), None)
        is_english = self._language.startswith("en")  # As ids are.
        return named[self._language] if named and not is_english else phrase(type, self._language)

    def _title(self, id: str) -> str:
        name = self._game.designs[id].name
        return name[self._language] if name else id

    def _read(self, entry: Entry) -> Iterator[Sentence]:
        types = {argument.name: argument.type for argument in entry.arguments}
        word = self.catalogue.terms.get(entry.name)
        if word is None or entry.use not in ("term", "selector", "modify"):
            if entry.use == "period":
                yield from self._periods(self.catalogue.verbs[entry.name])
            else:
                yield from self._sentence(entry, entry.wording, types)
            return
        result = term_type(self._scope, word, word.entry.span)
        if entry.use == "modify":
            keys = [key for key in _ADJUSTMENTS if f"says_{key}" in word.words]
            types["by"] = str(result)
            for key, wording in zip(keys, entry.wording.split(" / "), strict=False):
                yield from self._sentence(entry, wording, types, type=str(result), adjustment=key)
        elif entry.use == "term":
            yield from self._sentence(entry, entry.wording, types, type=str(result))
        elif "says" in word.words:
            each = word.words.get("says_each", {}).get(self._language, "")
            yield from self._sentence(entry, entry.wording, types, type=result.base, each=each)

    def _has_any(self, entry: Entry, name: str) -> bool:
        words = self.catalogue.terms if entry.use == "modify" else self.catalogue.verbs
        if entry.use not in ("modify", "forbid") or name not in words[entry.name].parameters:
            return True
        parameter, book = words[entry.name].parameters[name], self.catalogue.book
        nouns = {**book.nouns.get(parameter.type.base, {}), **parameter.words}
        is_optional = re.search(rf"\[[^\]]*‹{name}›", entry.wording) is not None
        return is_optional or "says_all" in nouns or book.has(f"{parameter.type.base}_all")

    def _periods(self, verb: Word) -> Iterator[Sentence]:
        """Their `type` is the key that takes them."""
        for key, says in (("until", "says_until"), ("once_per", "says_once")):
            if says in verb.words:
                yield Sentence(verb.name, verb.words[says][self._language], (), type=key)

    def _sentence(
        self, entry: Entry, wording: str, types: Mapping[str, str], **more: str
    ) -> Iterator[Sentence]:
        """Nothing, for a word that needs an argument which its sentence would hide."""
        shown = [name for name in dict.fromkeys(_BLANK.findall(wording)) if name in types]
        defaults = {argument.name: argument.default for argument in entry.arguments}
        is_called = entry.use in ("step", "term", "selector")
        if is_called and any(defaults[name] is None for name in defaults.keys() - shown):
            return
        seen: Counter[str] = Counter()
        blanks = {}
        for name in shown:
            noun = self.noun(types[name])
            seen[noun] += 1
            label = f"‹{noun}{f' {seen[noun]}' if seen[noun] > 1 else ''}›"
            blanks[name] = Blank(
                name, types[name], defaults.get(name), label, self._has_any(entry, name)
            )
        label = _BLANK.sub(
            lambda m: blanks[m[1]].label if m[1] in blanks else phrase(m[1], self._language),
            _BRACKETS.sub("", wording),
        )
        # In the order of the arguments, which is that of a call.
        ordered = tuple(blanks[name] for name in types if name in blanks)
        yield Sentence(entry.name, label, ordered, next(iter(defaults), ""), **more)
