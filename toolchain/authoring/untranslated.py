"""Counts what is not yet translated in a game."""

from dataclasses import dataclass

from toolchain.publish.rulebook.chapters import has_rulebook, untranslated_chapters
from toolchain.source.model import Game
from toolchain.source.translation.fallback import fallback_of
from toolchain.source.translation.phrases import GRAMMAR, built_in_texts
from toolchain.source.translation.progress import is_untranslated, is_worded
from toolchain.source.translation.texts import game_texts
from toolchain.source.translation.unnamed import unnamed_texts


@dataclass(frozen=True)
class Left:
    """What is not yet translated into one language."""

    language: str
    texts: int
    phrases: int
    """Of those that the toolchain adds."""
    chapters: int


def left_to_translate(game: Game) -> list[Left]:
    """For each language that has anything left."""
    if len(game.languages) == 1:
        return []
    written, found = game_texts(game, to_edit=False), []
    for code in game.languages:
        texts, phrases = written, []
        if code in fallback_of(game):
            texts = [*written, *unnamed_texts(game)]
            added = built_in_texts(game, code, has_rulebook(game))
            phrases = [text for text in added if text.key.rpartition("/")[2] not in GRAMMAR]
        counts = [
            sum(is_untranslated(text, code, game) and is_worded(text) for text in each)
            for each in (texts, phrases)
        ]
        left = Left(code, counts[0], counts[1], len(untranslated_chapters(game, code)))
        if left.texts or left.phrases or left.chapters:
            found.append(left)
    return found
