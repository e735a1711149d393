"""The faults of a rule whose text cannot be generated."""

from toolchain.diagnostics import ContentError, Span
from toolchain.messages import Message
from toolchain.phrases import phrases
from toolchain.rules.faults import fault
from toolchain.rules.tree import Word
from toolchain.rules.types import PLAYER
from toolchain.source.game.nouns import noun
from toolchain.source.model import Game


def unworded(what: Message, span: Span, help: Message) -> ContentError:
    message = Message("{what} has no wording, so the card's text cannot be generated", what=what)
    return fault("unworded", message, span, help)


def unworded_value(span: Span) -> ContentError:
    return unworded(Message("this value"), span, Message('name it as a term with "says"'))


def how_to_word(game: Game, word: Word, key: str) -> Message:
    """Names the place where a missing template belongs, and shows what one looks like."""
    file, line = game.folders.name_of(word.span.file), word.span.line
    subject = next((n for n, each in word.parameters.items() if each.type == PLAYER), None)
    language = game.languages[0]
    example = phrases("wording-examples", language).get(key, "…")
    who = f"{{{subject}}}" if subject else "…"
    return Message(
        'give the {sort} "{key}" at {file}:{line}, such as {key}: "{example}"',
        sort=noun(word.sort),
        key=key,
        file=file,
        line=line,
        example=example.replace("{who}", who).replace("{word}", word.name.replace("_", " ")),
    )
