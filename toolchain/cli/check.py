"""`cards check`."""

import click

from toolchain.cli.display import counted, printable
from toolchain.cli.games import compile_games, settle
from toolchain.diagnostics import Report


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
def check(games: tuple[str, ...]) -> None:
    """Report every fault in the games' YAML, rules and printed faces, and write nothing.

    With no GAME: the game in this folder, else all under ./content, else the shipped games.
    """
    report = Report()
    found = [compiled.game for compiled in compile_games(games, report)]
    settle(report)
    for game in found:
        cards = sum(design.copies for design in game.designs.values())
        totals = f"{counted(len(game.designs), 'design')}, {counted(cards, 'card')}"
        click.echo(f"{printable(game.id)}: no faults in {totals}")
