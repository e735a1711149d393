"""`cards check`."""

from collections.abc import Iterable, Iterator

import click

from toolchain.authoring.overflow import with_overflow_hint
from toolchain.authoring.untranslated import Left, left_to_translate
from toolchain.cli.games import compile_games, lasting_objects, settle, totals
from toolchain.cli.terminal.display import say
from toolchain.cli.terminal.progress import progress
from toolchain.cli.terminal.usage import Command
from toolchain.diagnostics import Report
from toolchain.messages import Message
from toolchain.publish.check import check_print
from toolchain.source.model import Game
from toolchain.table.hints import read_hints


@click.command(cls=Command)
@click.argument("games", nargs=-1, metavar="[GAME]...")
def check(games: tuple[str, ...]) -> None:
    """Report every fault in the games' YAML, rules, faces and rulebooks, and write nothing.

    It also counts the texts that are not yet translated.

    With no GAME: the game in this folder, else all under ./content, else the shipped games.
    """
    report = Report()
    with lasting_objects():
        found = compile_games(games, report, with_scenarios=True)
        for compiled in found:
            check_print(compiled, report, progress)
            if compiled.table:
                read_hints(compiled.game, compiled.table, report)
    settle(with_overflow_hint(report))
    for game in (compiled.game for compiled in found):
        say(_verdict(game, _warnings_of(game, report, len(found))))
        for line in progress_lines(left_to_translate(game)):
            say(Message("{subject}: {detail}", subject=game.id, detail=line))


def _warnings_of(game: Game, report: Report, games: int) -> int:
    """Of several games, each has the warnings in its own folders."""
    if games == 1:
        return len(report.diagnostics)
    files = [each.span.file for each in report.diagnostics if each.span]
    return sum(any(map(file.is_relative_to, game.folders.paths)) for file in files)


def _verdict(game: Game, warnings: int) -> Message:
    counted = totals(game.own_designs)
    if not warnings:
        return Message("{game}: no faults in {totals}", game=game.id, totals=counted)
    return Message(
        "{game}: {warnings} and no errors in {totals}",
        game=game.id,
        warnings=Message.counted(warnings, "{count:,} warning", "{count:,} warnings"),
        totals=counted,
    )


def progress_lines(languages: Iterable[Left]) -> Iterator[str]:
    for left in languages:
        counts = {
            Message.counted(left.texts, "{count:,} text", "{count:,} texts"): left.texts,
            Message.counted(
                left.phrases, "{count:,} built-in phrase", "{count:,} built-in phrases"
            ): left.phrases,
            Message.counted(
                left.chapters, "{count:,} chapter", "{count:,} chapters"
            ): left.chapters,
        }
        parts = Message.joined((text for text, count in counts.items() if count), Message(", "))
        ways = [f"cards list --csv --translate {left.language}"] * bool(left.texts or left.phrases)
        ways += [Message("chapters go in rulebook/{language}/", language=left.language)] * bool(
            left.chapters
        )
        how = Message.joined(ways, Message("; "))
        yield Message(
            "{parts} not yet translated into {language} ({how})",
            parts=parts,
            language=left.language,
            how=how,
        )
