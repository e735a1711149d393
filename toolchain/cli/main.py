"""The `cards` command. It imports a subcommand only to run it."""

import errno
import gc
import os
from importlib import import_module
from typing import Any

import click

from toolchain.cli.locales import restart_if_names_cannot_be_chinese, set_up_streams

# A command's name: its `module:function` under toolchain.cli, and its line in `cards --help`.
COMMANDS = {
    "new": ("new:new", "Start a game that prints and plays, or copy one."),
    "add": ("add:add", "Add a card or another design to a game."),
    "schema": ("schema:schema", "Let an editor complete and check a game's YAML."),
    "serve": ("serve:serve", "Open the studio: see every card as you edit, and fill in new ones."),
    "diff": ("diff:diff", "Say which cards changed since the last print or a git revision."),
    "printed": ("printed:printed", "Record that the cards, as they are now, are on paper."),
    "fill": ("fill:fill", "Fill in a blank: make a custom card, and a page to print."),
    "build": ("build:build", "Build the cards, rules table and rulebook, or an export."),
    "check": ("check:check", "Report every fault in a game."),
    "import": ("importing:import_list", "Read a spreadsheet or another list of cards into a game."),
    "vocabulary": ("vocabulary:vocabulary", "Show the words that a game's cards can use."),
    "test": ("test:test", "Run a game's scenarios."),
    "play": ("play:play", "Play a game in the terminal, with people and bots."),
    "replay": ("replay:replay", "Print a saved game as a log."),
    "simulate": ("simulate:simulate", "Let bots play many games, and report on the balance."),
    "list": ("listing:list_designs", "List a game's decks and designs."),
}
_INTERRUPTED = 130
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""Python's 700 has it look for cycles a hundred times while a command is still importing."""
# The current folder may be a downloaded game. Without these, a worker process imports Python
# modules from it, and Windows looks there for git.
_NOT_FROM_HERE = {"PYTHONSAFEPATH": "1", "NoDefaultCurrentDirectoryInExePath": "1"}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            from toolchain.diagnostics import suggest

            ctx.fail(f'no command is called "{cmd_name}"; {suggest(cmd_name, COMMANDS)}')
        module, _, function = COMMANDS[cmd_name][0].partition(":")
        command: click.Command = getattr(import_module(f"toolchain.cli.{module}"), function)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> Any:
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        from toolchain.cli.display import printable, show
        from toolchain.diagnostics import ContentError

        try:
            return super().invoke(ctx)
        except ContentError as error:
            show(error.diagnostics)
        except OSError as error:
            if error.errno == errno.EPIPE:  # click ends quietly when a pipe's reader has left.
                raise
            file = error.filename2 or error.filename
            message = f"{file}: {error.strerror}" if file else str(error.strerror or error)
            click.echo(f"error: {printable(message)}", err=True)
        except UnicodeEncodeError as error:
            name = printable(error.object[max(error.start - 30, 0) : error.end + 30])
            fix = "rename the file or the id, or set PYTHONUTF8=1"
            click.echo(f'error: "{name}" cannot be written in {error.encoding}; {fix}', err=True)
        except KeyboardInterrupt:
            click.echo("\ninterrupted", err=True)
            raise click.exceptions.Exit(_INTERRUPTED) from None
        raise click.exceptions.Exit(1)


@click.group("cards", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cards")
def main() -> None:
    """Print, check and play card games that are written in YAML.

    GAME is a name under ./content, a shipped game's name, or the path of a game folder.
    """
    os.environ.update(_NOT_FROM_HERE)
    set_up_streams()


def run() -> None:
    """The installed command."""
    restart_if_names_cannot_be_chinese()
    main()
