"""Help and usage errors in the designer's language."""

import gettext
import inspect
import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import TypeVar

import click

from toolchain.cli.terminal.locales import localised, printable, user_language, width
from toolchain.messages import Message
from toolchain.phrases import ENGLISH, phrases

F = TypeVar("F", bound=Callable[..., object])
"""The function of a command, which a decorator gives an option."""
_WIDEST_TERM, _GAP = 30, 2
_CHINESE = "\u2e80-\u9fff\uff00-\uffef"
_UNBREAKABLE = (
    r"\[[^\]]{1,20}\]\s*|"
    rf"[（“《]*(?:[{_CHINESE}]|[^\s“{_CHINESE}]+)[，。、；：？！）”》…]*\s*|\S\s*"
)
"""A short note in brackets, or a Chinese character or a word with its punctuation."""


class UsageError(click.UsageError):
    """Wrong usage of a command, which ends it with status 2."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))


class BadParameter(click.BadParameter):
    """A wrong value for one option or argument. A callback need not name which."""

    def __init__(self, message: str, param_hint: str | None = None) -> None:
        super().__init__(printable(message), param_hint=param_hint)


class Command(click.Command):
    """Looks up each paragraph of its docstring, and each option's help, in the catalogue."""

    def paragraphs(self) -> list[str]:
        return [" ".join(each.split()) for each in inspect.cleandoc(self.help or "").split("\n\n")]

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.indentation():
            for paragraph in self.paragraphs():
                formatter.write_paragraph()
                room = formatter.width - formatter.current_indent
                formatter.write_text(_wrapped(localised(Message.of(paragraph)), room))

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        rows = []
        for option in self.get_params(ctx):
            if isinstance(option, click.Option) and (record := option.get_help_record(ctx)):
                help = option.help or ""
                default_and_range = record[1].removeprefix(help)
                rows.append((record[0], localised(Message.of(help)) + default_and_range))
        write_section(formatter, Message("Options"), rows)


def write_section(
    formatter: click.HelpFormatter, title: Message, rows: Sequence[tuple[str, str]]
) -> None:
    """Writes a list of options or commands, each beside its help."""
    first_column = min(max(len(term) for term, _ in rows), _WIDEST_TERM) + _GAP
    with formatter.section(localised(title)):
        room = formatter.width - formatter.current_indent - first_column
        wrapped = [(term, _wrapped(localised(help), room)) for term, help in rows]
        formatter.write_dl(wrapped, _WIDEST_TERM, _GAP)


def _wrapped(text: str, columns: int) -> str:
    """Breaks Chinese into lines. click breaks only at spaces, and miscounts wide characters."""
    if width(text) == len(text):
        return text
    lines = [""]
    for piece in re.findall(_UNBREAKABLE, text):  # English help does not wait for it to compile.
        if lines[-1] and width(lines[-1] + piece.rstrip()) > columns:
            lines.append("")
        lines[-1] += piece
    return "\n".join(["\b", *map(str.rstrip, lines)])  # \b tells click to keep these lines.


@contextmanager
def click_translated() -> Iterator[None]:
    """Has click word its own errors in the designer's language.

    click asks gettext for its words, and gettext reads only compiled files. So the catalogue's
    `click` section is compiled into a temporary folder, which lasts as long as the command.
    """
    with ExitStack() as stack:
        if (language := user_language()) != ENGLISH:
            with suppress(OSError):  # On a full disk, the command should still run.
                _install_catalogue(language, stack)
        yield


def _install_catalogue(language: str, stack: ExitStack) -> None:
    from pathlib import Path
    from tempfile import TemporaryDirectory

    import polib

    catalogue = polib.MOFile()
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    for english, text in phrases("click", language).items():
        one, _, many = english.partition(" | ")
        forms = {"msgid_plural": many, "msgstr_plural": dict(enumerate(text.split(" | ")))}
        catalogue.append(polib.MOEntry(msgid=one, **(forms if many else {"msgstr": text})))
    root = stack.enter_context(TemporaryDirectory(prefix="cards-"))
    folder = Path(root, language, "LC_MESSAGES")
    folder.mkdir(parents=True)
    catalogue.save(str(folder / "cards.mo"))
    gettext.bindtextdomain("cards", root)
    stack.callback(gettext.textdomain, gettext.textdomain())
    gettext.textdomain("cards")
    if "LANGUAGE" in os.environ:
        stack.callback(os.environ.update, LANGUAGE=os.environ["LANGUAGE"])
    else:
        stack.callback(os.environ.pop, "LANGUAGE")
    os.environ["LANGUAGE"] = language
