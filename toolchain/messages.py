"""Text for the designer to read, which can be translated after it has been made.

Any stage words its faults, help and prompts as a `Message`. The terminal or the studio then shows
each in its reader's language, with `toolchain.phrases.translated`.
"""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Self

_KEPT = (str, int, float)
"""The types of value that a message keeps as they are, for a translation to format."""


class Message(str):
    """A string in English that remembers its template and values.

    The template is also the key in the catalogue, so write it as one literal, with a whole
    sentence in it. A value may be another `Message`. Adding to a message, or putting it in an
    f-string, gives a plain string that stays English.
    """

    __slots__ = ("template", "values")
    template: str
    values: Mapping[str, str | float]

    def __new__(cls, template: str, /, **values: object) -> Self:
        kept: dict[str, str | float] = {}
        for name, value in values.items():
            kept[name] = value if isinstance(value, _KEPT) else str(value)
        message = str.__new__(cls, template.format_map(kept))
        message.template, message.values = template, kept
        return message

    def __str__(self) -> str:
        """Itself, so that `str(error)` still gives the message that an exception was made with."""
        return self

    def __reduce__(self) -> tuple["partial[Message]", tuple[str]]:
        return partial(Message, **self.values), (self.template,)

    @classmethod
    def of(cls, text: str) -> Self:
        """A message with no values, whose text is not a literal: a schema's hint, say."""
        return cls(text.replace("{", "{{").replace("}", "}}"))

    @classmethod
    def counted(cls, count: int, one: str, many: str, /, **values: object) -> Self:
        """The template for one thing or that for several. Either may have `{count}` in it."""
        return cls(one if count == 1 else many, count=count, **values)

    @classmethod
    def joined(cls, parts: Iterable[str], separator: str) -> Self:
        """Like `separator.join(parts)`. Those of them that are messages are translated."""
        values = {f"part{index}": part for index, part in enumerate(parts)}
        template = "{separator}".join(f"{{{name}}}" for name in values)
        return cls(template, separator=separator, **values)


class Name(str):
    """A name of the game's own, as a message's value. Each reader sees it in their language."""

    texts: Mapping[str, str]

    @classmethod
    def of(cls, texts: Mapping[str, str]) -> Self:
        name = cls(texts.get("en") or next(iter(texts.values())))
        name.texts = texts
        return name


def reason_of(error: OSError) -> Message:
    """The operating system's reason, such as "Permission denied"."""
    reason = error.strerror or str(error)
    return reason if isinstance(reason, Message) else Message.of(reason)
