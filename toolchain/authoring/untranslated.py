"""Counts what is not yet translated in a game."""

from toolchain.publish.rulebook.chapters import has_rulebook, untranslated_chapters
from toolchain.records import record
from toolchain.source.model import Game
from toolchain.source.translation.progress import count_left


@record
class Left:
    """What is not yet translated into one language."""

    language: str
    texts: int
    phrases: int
    """Of those that the toolchain adds."""
    chapters: int


def left_to_translate(game: Game) -> list[Left]:
    """The counts for each language that has anything left. `game` must have been compiled."""
    if len(game.languages) == 1:
        return []
    found = []
    for code, (texts, phrases) in count_left(game, has_rulebook(game)).items():
        found.append(Left(code, texts, phrases, len(untranslated_chapters(game, code))))
    return [left for left in found if left.texts or left.phrases or left.chapters]
