"""Says which of a game's texts are not yet translated."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from toolchain.diagnostics import ContentError
from toolchain.placeholders import substitute
from toolchain.source.lists.columns.entry import Slot
from toolchain.source.lists.merge.record import Record, SeenList
from toolchain.source.lists.merge.slots import has_rules
from toolchain.source.model import Game
from toolchain.source.text.cells import fingerprint
from toolchain.source.translation.fallback import ANY, fallback_of
from toolchain.source.translation.phrases import GRAMMAR, WORDING, built_in_texts
from toolchain.source.translation.texts import GameText, game_texts
from toolchain.source.translation.unnamed import unnamed_texts
from toolchain.source.translation.words import has_words, original_language

WORDS, ORIGINAL, FROM = Slot("words"), Slot("original"), Slot("from")
"""In the record of imports: a translation, and the fingerprint and language of its original."""
_OF_EXPANSIONS = re.compile(r"rulebook/words/(?:expansion|added|changed|removed)(?:_text)?")


def record_name(language: str) -> str:
    return f"translation into {language}"


def count_left(game: Game, has_rulebook: bool) -> dict[str, tuple[int, int]]:
    """For each language, how many texts of the game and built-in phrases need translating.

    `game` has its generated text. Only the phrases that it prints are counted.
    """
    texts = game_texts(game, to_edit=False)
    return {code: _left_in(code, texts, game, has_rulebook) for code in game.languages}


def _left_in(
    language: str, texts: list[GameText], game: Game, has_rulebook: bool
) -> tuple[int, int]:
    phrases = []
    if language in fallback_of(game):
        texts = [*texts, *unnamed_texts(game)]
        phrases = list(_printed(built_in_texts(game, language, has_rulebook), language, game))
    outdated = outdated_keys(texts, language, game)

    def is_left(text: GameText) -> bool:
        return text.key in outdated or (is_untranslated(text, language, game) and _is_worded(text))

    return sum(map(is_left, texts)), sum(map(is_left, phrases))


def outdated_keys(texts: Iterable[GameText], language: str, game: Game) -> set[str]:
    """The texts whose original has changed since a sheet translated them, while they have not."""
    seen = SeenList()
    with suppress(ContentError):  # The next import reports a damaged record.
        seen = Record(game, game.languages[0]).lists.get(record_name(language), seen)
    found = set()
    for text in texts:
        cells = seen.rows[text.key].cells if text.key in seen.rows else {}
        original, words = text.words(str(cells.get(FROM))), text.words(language)
        is_as_imported = words and words.strip() == str(cells.get(WORDS)).strip()
        if original and is_as_imported and fingerprint(original) != cells.get(ORIGINAL):
            found.add(text.key)
    return found


def _printed(phrases: Iterable[GameText], language: str, game: Game) -> Iterator[GameText]:
    """The rulebook's labels, and the joining phrases whose words stand in a generated text."""
    generated = (d.text for d in game.designs.values() if d.text and has_rules(d, game))
    texts = {text[language].casefold() for text in generated}
    for phrase in phrases:
        section, _, name = phrase.key.partition("/")
        if section != WORDING:
            if not _OF_EXPANSIONS.fullmatch(phrase.key):
                yield phrase
        elif name not in GRAMMAR:
            pattern = _pattern(phrase.words(fallback_of(game)[language]) or "")
            if any(all(part.search(text) for part in pattern) for text in texts):
                yield phrase


def _pattern(template: str) -> list[re.Pattern[str]]:
    """A pattern for each run of a phrase's own words. `{x|one|other}` is either of its forms."""
    runs: list[list[str]] = []

    def forms(inner: str) -> str:
        runs.append(inner.replace("#", "").split("|")[1:])
        return "\0"

    literal = substitute(template.casefold(), forms)
    runs += ([run] for run in literal.split("\0"))
    choices = ("|".join(re.escape(form.strip()) for form in run if form.strip()) for run in runs)
    return [re.compile(f"(?:(?<![a-z])|(?![a-z]))(?:{c})(?![a-z])") for c in choices if c]


def is_untranslated(text: GameText, language: str, game: Game) -> bool:
    """Whether it has no words in `language`, or only a copy of another language's.

    Of languages with the same words, the original is the first written whose script they are in.
    A language with a fallback is given no copies, so there the same words are a translation.
    """
    words = text.words(language)
    if not isinstance(text.value, str) and language not in text.value and ANY in text.value:
        return False  # A layout says that it is the same on purpose.
    if language not in game.languages or language in fallback_of(game):
        return words is None or isinstance(text.value, str)
    if not words:
        # An empty template is silent on purpose, and an empty `text` may be generated.
        return text.key.endswith(("/name", "/flavor", "/subtitle"))
    order = game.languages if isinstance(text.value, str) else text.value
    sharing = [code for code in order if text.words(code) == words]
    if len(sharing) == 1 or not has_words(words):
        return False
    return language != original_language(words, sharing)


def _is_worded(text: GameText) -> bool:
    """False for a text that is all placeholders and punctuation, which may stay as it is."""
    versions = [text.value] if isinstance(text.value, str) else text.value.values()
    return any(map(has_words, versions))
