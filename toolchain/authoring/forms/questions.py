"""One question of a form, and what an answer to it means."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypedDict, Unpack

from toolchain.diagnostics import closest
from toolchain.phrases import phrases
from toolchain.source.text.cells import tidied

QuestionType = Literal["text", "lines", "whole", "number", "choice", "color", "art"]
Answer = str | int | float | None
_WHOLE = re.compile(r"[+-]?\d{1,9}")
_DECIMAL = re.compile(r"[+-]?\d{0,9}\.\d{1,9}")
_HEX = re.compile(r"#?([0-9a-fA-F]{6})|#([0-9a-fA-F]{3})")


def phrase(key: str, language: str, *parts: str) -> str:
    """A phrase of the catalogue's `forms` section. A key that it lacks stands for itself."""
    known = phrases("forms", language)
    return known[key].format(*parts) if key in known else key.replace("_", " ")


class AnswerError(Exception):
    """An answer that does not fit its question. The message is in the form's language."""


@dataclass(frozen=True)
class Question:
    key: str
    """Such as `name`, `edges.wen` or `do.1.count`."""
    label: str
    language: str
    type: QuestionType = "text"
    options: Mapping[str, str] = field(default_factory=dict)
    """A label for each answer to a choice, or for each colour of the palette."""
    default: str = ""
    """What an empty answer stands for."""
    required: bool = False
    hint: str = ""
    """What happens without an answer, where there is no default."""
    extra: bool = False
    """No card like this one has it, so a short form may leave it out."""

    def read(self, answer: str) -> Answer:
        """The value of what was typed, or None for no answer. Raises `AnswerError`."""
        # A file's name must stay as the disk has it.
        typed = (answer.strip() if self.type == "art" else tidied(answer)) or self.default
        if not typed:
            if self.required:
                raise AnswerError(phrase("needed", self.language))
            return None
        narrow = unicodedata.normalize("NFKC", typed)  # A Chinese keyboard types ５ for 5.
        match self.type:
            case "whole" | "number" if _WHOLE.fullmatch(narrow):
                return int(narrow)
            case "number" if _DECIMAL.fullmatch(narrow):
                return float(narrow)
            case "choice":
                return self._option(typed)
            case "color" if narrow.lower() in self.options:
                return narrow.lower()
            case "color" if match := _HEX.fullmatch(narrow):
                return f"#{match[1] or match[2]}"
            case "art":  # A terminal quotes a file that is dragged onto it.
                return typed.strip("'\"")
            case "text" | "lines":
                return typed
        raise AnswerError(phrase(f"not_{self.type}", self.language, typed))

    def _option(self, typed: str) -> str:
        known = {label.casefold(): value for value, label in reversed(list(self.options.items()))}
        known |= {value.casefold(): value for value in self.options}
        if typed.casefold() in known:
            return known[typed.casefold()]
        near = closest(typed, known)
        listed = f"{near}?" if near else ", ".join(list(self.options)[:12])
        raise AnswerError(f"{phrase('not_option', self.language, typed)} ({listed})")


class Details(TypedDict, total=False):
    """The optional parts of a `Question`."""

    default: str
    required: bool
    hint: str
    extra: bool


Ask = Callable[[Question], Answer]
"""Gives what `Question.read` made of the answer."""


@dataclass(frozen=True)
class Asker:
    """Puts questions in one language."""

    ask: Ask
    language: str

    def say(self, key: str, *parts: str) -> str:
        return phrase(key, self.language, *parts)

    def __call__(
        self,
        key: str,
        label: str,
        type: QuestionType,
        options: Mapping[str, str] = {},
        **details: Unpack[Details],
    ) -> Answer:
        return self.ask(Question(key, label, self.language, type, options, **details))

    def text(
        self, key: str, label: str, type: QuestionType = "text", **details: Unpack[Details]
    ) -> str | None:
        answer = self(key, label, type, **details)
        return None if answer is None else str(answer)

    def pick(
        self, key: str, label: str, options: Mapping[str, str], **details: Unpack[Details]
    ) -> str | None:
        """The option that was picked. With no options, nothing is asked."""
        answer = self(key, label, "choice", options, **details) if options else None
        return None if answer is None else str(answer)
