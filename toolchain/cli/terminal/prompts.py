"""Puts a form's questions at the terminal."""

import shutil
import unicodedata
from collections.abc import Mapping

import click

from toolchain.authoring.forms.questions import Answer, AnswerError, Question, phrase
from toolchain.cli.terminal.display import padded
from toolchain.cli.terminal.locales import printable, width

_CLEAR = "-"
_LONG_LIST = 40
"""An optional list that is longer is shown only when it is asked for."""


class Prompter:
    """Remembers the answers, and offers them again if the form is gone through twice."""

    def __init__(self) -> None:
        self._answers: dict[str, str] = {}
        self._listed: list[Mapping[str, str]] = []

    def __call__(self, question: Question) -> Answer:
        if question.extra:
            return question.read("")
        options = question.options if question.type == "choice" else {}
        is_needed = question.required or bool(question.default)
        # A list that is mostly passed over is not worth the screen twice.
        is_aside = question.key.endswith(".if") or len(options) > _LONG_LIST
        is_folded = not is_needed and bool(options) and (is_aside or options in self._listed)
        if options and not is_folded:
            self._show(options)
        earlier = self._answers.get(question.key, "")
        while True:
            typed = _line(question, earlier, is_folded)
            if options and typed in ("?", "？"):
                self._show(options)
                continue
            typed = "" if typed == _CLEAR else _numbered(typed, options) or earlier
            try:
                value = question.read(typed)
            except AnswerError as error:
                click.secho(f"  {printable(str(error))}", fg="red", err=True)
                earlier = ""
                continue
            self._answers[question.key] = typed
            return value

    def _show(self, options: Mapping[str, str]) -> None:
        self._listed.append(options)
        cells = [f"{n:>4}  {printable(text)}" for n, text in enumerate(options.values(), 1)]
        widest = max(map(width, cells)) + 1
        across = max(1, shutil.get_terminal_size().columns // widest)
        click.echo(err=True)
        for start in range(0, len(cells), across):
            row = (padded(cell, widest) for cell in cells[start : start + across])
            click.echo("".join(row).rstrip(), err=True)


def _numbered(typed: str, options: Mapping[str, str]) -> str:
    """The answer that a number in the list stands for."""
    numbered = {str(number): value for number, value in enumerate(options, 1)}
    return numbered.get(unicodedata.normalize("NFKC", typed), typed)


def _line(question: Question, earlier: str, is_folded: bool) -> str:
    usual = earlier or question.default
    shown = question.options.get(usual, usual) if question.type == "choice" else usual
    shown = shown or ("" if question.required else question.hint)
    notes = [f"({phrase('list', question.language)})"] * is_folded + [f"[{shown}]"] * bool(shown)
    text = printable(" ".join([question.label, *notes]))
    return str(click.prompt(text, default="", show_default=False, err=True)).strip()
