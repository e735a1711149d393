"""One question of a form, and what an answer to it means."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from toolchain.diagnostics import Report, closest
from toolchain.resources import TEMPLATES
from toolchain.source.text.cells import tidied
from toolchain.source.yaml.parser import parse_file

QuestionType = Literal["text", "lines", "whole", "number", "choice", "color", "art"]
Answer = str | int | float | None
_WHOLE = re.compile(r"[+-]?\d{1,9}")
_DECIMAL = re.compile(r"[+-]?\d{0,9}\.\d{1,9}")
_HEX = re.compile(r"#?([0-9a-fA-F]{6})|#([0-9a-fA-F]{3})")


@cache
def _phrases() -> Any:
    return parse_file(TEMPLATES / "forms.yaml", Report())


def phrase(key: str, language: str, *parts: str) -> str:
    """In English if the form lacks the language, and `key` itself if it lacks the phrase."""
    phrases = _phrases().get(language[:2]) or _phrases()["en"]
    return str(phrases[key]).format(*parts) if key in phrases else key.replace("_", " ")


class AnswerError(Exception):
    """Its message is in the form's language."""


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


Ask = Callable[[Question], Any]
"""Gives what `Question.read` made of the answer."""


@dataclass(frozen=True)
class Asker:
    """Puts questions in one language."""

    ask: Ask
    language: str

    def say(self, key: str, *parts: str) -> str:
        return phrase(key, self.language, *parts)

    def __call__(self, key: str, label: str, type: QuestionType = "text", **more: Any) -> Any:
        return self.ask(Question(key, label, self.language, type, **more))

    def pick(self, key: str, label: str, options: Mapping[str, str], **more: Any) -> str | None:
        """With nothing to pick from, nothing is asked."""
        return self(key, label, "choice", options=options, **more) if options else None
