"""The `cards` command. It imports a subcommand only to run it."""

import atexit
import errno
import gc
import os
import sys
from contextlib import suppress
from typing import Any, Literal, assert_never

import click

from toolchain.cli.terminal.locales import (
    printable,
    restart_if_names_cannot_be_chinese,
    set_up_streams,
)
from toolchain.cli.terminal.usage import Command, click_translated, write_section
from toolchain.messages import Message, reason_of

CommandName = Literal[
    "new",
    "add",
    "schema",
    "serve",
    "diff",
    "printed",
    "fill",
    "build",
    "check",
    "import",
    "vocabulary",
    "test",
    "play",
    "table",
    "replay",
    "simulate",
    "list",
]
COMMANDS: dict[CommandName, Message] = {
    "new": Message("Start a game that prints and plays, or copy one."),
    "add": Message("Add a card or another design to a game."),
    "schema": Message("Let an editor complete and check a game's YAML."),
    "serve": Message("Open the studio: see every card as you edit, and fill in new ones."),
    "diff": Message("Say which cards changed since the last print or a git revision."),
    "printed": Message("Record that the cards, as they are now, are on paper."),
    "fill": Message("Fill in a blank: make a custom card, and a PDF to print."),
    "build": Message("Build the cards, rules table and rulebook, or an export."),
    "check": Message("Report every fault in a game."),
    "import": Message("Read a spreadsheet or another list of cards into a game."),
    "vocabulary": Message("Show the words that a game's cards can use."),
    "test": Message("Run a game's scenarios."),
    "play": Message("Play a game in the terminal, with people and bots."),
    "table": Message("Play a game in browsers, each person on their own phone."),
    "replay": Message("Print a saved game as a log."),
    "simulate": Message("Let bots play many games, and report on the balance."),
    "list": Message("List a game's decks and designs."),
}
"""Each command's line in `cards --help`."""
_INTERRUPTED = 130
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""Python's 700 has it look for cycles a hundred times while a command is still importing."""
# The current folder may be a downloaded game. Without these, a worker process imports Python
# modules from it, and Windows looks there for git.
_NOT_FROM_HERE = {"PYTHONSAFEPATH": "1", "NoDefaultCurrentDirectoryInExePath": "1"}


def _import_command(name: CommandName) -> click.Command:
    command: click.Command
    match name:
        case "new":
            from toolchain.cli.commands.making.new import new as command
        case "add":
            from toolchain.cli.commands.making.add import add as command
        case "schema":
            from toolchain.cli.commands.making.schema import schema as command
        case "serve":
            from toolchain.cli.commands.making.serve import serve as command
        case "diff":
            from toolchain.cli.commands.printing.diff import diff as command
        case "printed":
            from toolchain.cli.commands.printing.printed import printed as command
        case "fill":
            from toolchain.cli.commands.making.fill import fill as command
        case "build":
            from toolchain.cli.commands.printing.build import build as command
        case "check":
            from toolchain.cli.commands.printing.check import check as command
        case "import":
            from toolchain.cli.commands.making.importing import import_list as command
        case "vocabulary":
            from toolchain.cli.commands.making.vocabulary import vocabulary as command
        case "test":
            from toolchain.cli.commands.playing.test import test as command
        case "play":
            from toolchain.cli.commands.playing.play import play as command
        case "table":
            from toolchain.cli.commands.playing.table import table as command
        case "replay":
            from toolchain.cli.commands.playing.replay import replay as command
        case "simulate":
            from toolchain.cli.commands.playing.simulate import simulate as command
        case "list":
            from toolchain.cli.commands.making.listing import list_designs as command
        case _:
            assert_never(name)
    return command


class _Commands(Command, click.Group):
    def main(self, *arguments: Any, **options: Any) -> Any:
        set_up_streams()
        with click_translated():
            return super().main(*arguments, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for name in COMMANDS:
            if name == cmd_name:
                return _import_command(name)
        if not ctx.resilient_parsing:
            from toolchain.diagnostics import suggest

            fix = suggest(cmd_name, COMMANDS)
            ctx.fail(
                printable(Message('no command is called "{name}"; {fix}', name=cmd_name, fix=fix))
            )
        return None

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        super().format_options(ctx, formatter)
        write_section(formatter, Message("Commands"), list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> object:
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        from toolchain.cli.terminal.display import say, show
        from toolchain.diagnostics import ContentError

        try:
            return super().invoke(ctx)
        except ContentError as error:
            show(error.diagnostics)
        except OSError as error:
            if error.errno == errno.EPIPE:  # click ends quietly when a pipe's reader has left.
                raise
            file = error.filename2 or error.filename
            reason = reason_of(error)
            if file:
                reason = Message("{subject}: {detail}", subject=file, detail=reason)
            say(Message("error: {reason}", reason=reason), err=True)
        except UnicodeEncodeError as error:
            message = Message(
                'error: "{name}" cannot be written in {encoding}; '
                "rename the file or the id, or set PYTHONUTF8=1",
                name=error.object[max(error.start - 30, 0) : error.end + 30],
                encoding=error.encoding,
            )
            say(message, err=True)
        except KeyboardInterrupt:
            click.echo(err=True)
            say(Message("interrupted"), err=True)
            raise click.exceptions.Exit(_INTERRUPTED) from None
        raise click.exceptions.Exit(1)


@click.group("cards", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cards")
def main() -> None:
    """Print, check and play card games that are written in YAML.

    GAME is a folder under ./content, a game's name in any of its languages, a shipped game, or
    the path of a game folder.

    Messages are in the system's language. Set CARDS_LANG to en or zh to choose another.
    """
    os.environ.update(_NOT_FROM_HERE)


def run() -> None:
    """The installed command."""
    restart_if_names_cannot_be_chinese()
    status: list[int] = []
    atexit.register(_leave, status)  # Registered first, it runs after every library's clean-up.
    try:
        main()
    except SystemExit as end:
        status += [end.code] if isinstance(end.code, int) else []
        raise


def _leave(status: list[int]) -> None:
    """Ends the process before Python frees its objects one by one, which is slow."""
    with suppress(OSError):  # Python reports a stream that cannot be written.
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        for code in status:
            os._exit(code)
