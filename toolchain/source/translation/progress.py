"""Says which of a game's texts are not yet translated."""

from toolchain.source.model import Game
from toolchain.source.translation.fallback import ANY, fallback_of
from toolchain.source.translation.texts import GameText
from toolchain.source.translation.words import has_words, original_language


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


def is_worded(text: GameText) -> bool:
    """False for a text that is all placeholders and punctuation, which may stay as it is."""
    versions = [text.value] if isinstance(text.value, str) else text.value.values()
    return any(map(has_words, versions))
