"""`cards replay`."""

from pathlib import Path

import click

from toolchain.cli.tables import engine_errors
from toolchain.engine import SavedGame


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--lang", "language")
def replay(file: Path, language: str | None) -> None:
    """Print a saved game as a log."""
    with engine_errors(file):
        saved, told = SavedGame.from_bytes(file.read_bytes()), 0
        for number, state in enumerate(saved.replay()):
            for line in state.log(None, language, told):
                click.echo(line)
                told += 1
            if number < len(saved.choices):
                click.echo(f"  > p{state.chooser} {saved.choices[number]}")
