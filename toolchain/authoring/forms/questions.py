"""One question of a form, and what an answer to it means."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import field
from pathlib import Path
from typing import Literal, TypedDict, Unpack

from toolchain.diagnostics import ContentError, Report, closest
from toolchain.phrases import phrases, translated
from toolchain.records import record
from toolchain.source.text.cells import tidied
from toolchain.source.yaml.parser import parse_text

QuestionType = Literal["text", "lines", "whole", "number", "choice", "color", "art", "yaml"]
Answer = str | int | float | None
LONGEST_ANSWER = 10_000
AS_YAML = "yaml"
"""The choice, and the part of a key, for what is written out instead of picked."""
_WHOLE = re.compile(r"[+-]?\d{1,9}")
_DECIMAL = re.compile(r"[+-]?\d{0,9}\.\d{1,9}")
_HEX = re.compile(r"#?([0-9a-fA-F]{6})|#([0-9a-fA-F]{3})")


def phrase(key: str, language: str, *parts: str) -> str:
    """A phrase of the catalogue's `forms` section. A key that it lacks stands for itself."""
    known = phrases("forms", language)
    return known[key].format(*parts) if key in known else key.replace("_", " ")


class AnswerError(Exception):
    """An answer that does not fit its question. The message is in the form's language."""


def yaml_value(typed: str, language: str) -> object:
    """What a piece of YAML says. Raises `AnswerError`."""
    try:
        value = parse_text(typed, Path("answer"), report := Report())
        report.raise_errors()
    except ContentError as error:
        raise AnswerError(translated(error.diagnostics[0].message, language)) from None
    return value


@record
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
    least: int | None = None
    """The smallest number that makes sense."""
    refusal: str = ""
    """Why it can have no answer. It is put only to show one that was given earlier."""
    slot: str = ""
    """For a text, its key with its language, such as `name.zh`. A form in any language reads it."""

    def read(self, answer: str) -> Answer:
        """The value of what was typed, or None for no answer. Raises `AnswerError`."""
        if len(answer) > LONGEST_ANSWER:
            raise AnswerError(phrase("too_long", self.language, f"{LONGEST_ANSWER:,}"))
        # A file's name must stay as the disk has it, and YAML must keep its indents.
        is_exact = self.type in ("art", "yaml")
        typed = (answer.strip() if is_exact else tidied(answer)) or self.default
        if typed and self.refusal:
            raise AnswerError(self.refusal)
        if not typed:
            if self.required:
                raise AnswerError(phrase("needed", self.language))
            return None
        narrow = unicodedata.normalize("NFKC", typed)  # A Chinese keyboard types ５ for 5.
        match self.type:
            case "whole" | "number" if _WHOLE.fullmatch(narrow):
                if self.least is not None and int(narrow) < self.least:
                    raise AnswerError(phrase("too_small", self.language, str(self.least)))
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
            case "yaml":
                yaml_value(answer, self.language)
                return answer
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
    least: int | None
    refusal: str
    slot: str


Ask = Callable[[Question], Answer]
"""Gives what `Question.read` made of the answer."""


@record
class Asker:
    """Puts questions in one language."""

    ask: Ask
    language: str
    answered: Mapping[str, str] = field(default_factory=dict)
    """The answers that are there before their questions are put, as in the studio."""
    is_shown: bool = True
    """False if nobody sees the questions, so that one without an answer need not be worked out."""
    in_turn: bool = False
    """Whether each question is put once, as in a terminal, and cannot be gone back to."""

    def has(self, key: str) -> bool:
        """Whether this key, or one under it, has an answer. The form never hides such a one."""
        return any(each == key or each.startswith(f"{key}.") for each in self.answered)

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

    def yaml(self, key: str, label: str, **details: Unpack[Details]) -> object:
        typed = self.text(key, label, "yaml", **details)
        return None if typed is None else yaml_value(typed, self.language)

    def pick(
        self, key: str, label: str, options: Mapping[str, str], **details: Unpack[Details]
    ) -> str | None:
        """The option that was picked. With no options and no answer, nothing is asked."""
        answer = (
            self(key, label, "choice", options, **details)
            if options or key in self.answered
            else None
        )
        return None if answer is None else str(answer)
