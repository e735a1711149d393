"""Where a command may write."""

import os
from collections.abc import Callable
from itertools import chain
from pathlib import Path

import click

from toolchain.authoring.own_copy import is_installed
from toolchain.cli.terminal.usage import F, UsageError
from toolchain.diagnostics import ContentError, Diagnostic, Span
from toolchain.messages import Message
from toolchain.publish.folder import output_folder
from toolchain.source.files.locate import absolute
from toolchain.source.files.paths import game_id, is_inside


def out_option(help: str) -> Callable[[F], F]:
    folder = click.Path(file_okay=False, path_type=Path)
    return click.option("--out", type=folder, default="build", help=help)


def refuse_installed(folder: Path) -> None:
    if is_installed(absolute(folder)):
        message = Message(
            "{folder} is inside the installed package; choose a folder of your own", folder=folder
        )
        raise UsageError(message)


def check_output(game: Path, out: Path) -> None:
    """Refuses an output folder inside the game that has a pipe, or a link to somewhere else."""
    refuse_installed(out)
    if not any(absolute(out).is_relative_to(folder) for folder in (game, game.resolve())):
        return
    own = output_folder(out, game_id(game))
    within = (Path(at, n) for at, folders, files in os.walk(own) for n in (*folders, *files))
    for path in chain([out, own], within):
        if not is_inside(game, path) or path.is_fifo():
            message = Message(
                "the output folder has a pipe, or a link that leaves the game's folder"
            )
            fix = Message("remove it, or give another folder with --out")
            raise ContentError(Diagnostic("outside-game", message, Span(absolute(path)), fix))
