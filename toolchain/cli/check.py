"""`cards check`."""

from collections.abc import Iterable, Iterator

import click

from toolchain.authoring.overflow import with_overflow_hint
from toolchain.authoring.untranslated import Left, left_to_translate
from toolchain.cli.display import counted, printable
from toolchain.cli.games import compile_games, settle, totals
from toolchain.cli.progress import progress
from toolchain.diagnostics import Report
from toolchain.publish.check import check_print


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
def check(games: tuple[str, ...]) -> None:
    """Report every fault in the games' YAML, rules, faces and rulebooks, and write nothing.

    It also counts the texts that are not yet translated.

    With no GAME: the game in this folder, else all under ./content, else the shipped games.
    """
    report = Report()
    found = compile_games(games, report, with_scenarios=True)
    for compiled in found:
        check_print(compiled, report, progress)
    settle(with_overflow_hint(report))
    for game in (compiled.game for compiled in found):
        click.echo(f"{printable(game.id)}: no faults in {totals(game.own_designs)}")
        for line in progress_lines(left_to_translate(game)):
            click.echo(printable(f"{game.id}: {line}"))


def progress_lines(languages: Iterable[Left]) -> Iterator[str]:
    for left in languages:
        counts = {"text": left.texts, "built-in phrase": left.phrases, "chapter": left.chapters}
        parts = ", ".join(counted(count, noun) for noun, count in counts.items() if count)
        ways = [f"cards list --csv --translate {left.language}"] * bool(left.texts or left.phrases)
        ways += [f"chapters go in rulebook/{left.language}/"] * bool(left.chapters)
        yield f"{parts} not yet translated into {left.language} ({'; '.join(ways)})"
