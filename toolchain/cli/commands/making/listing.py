"""`cards list`."""

import csv
import io
import json

import click

from toolchain.cli.games import pick_language, sound_game, totals
from toolchain.cli.terminal.display import padded
from toolchain.cli.terminal.locales import printable, width
from toolchain.cli.terminal.usage import BadParameter, Command, UsageError
from toolchain.messages import Message
from toolchain.source.lists.export import list_rows
from toolchain.source.model import Design, Game, Text
from toolchain.source.text.markup import parse_markup


@click.command("list", cls=Command)
@click.argument("name", metavar="[GAME]", required=False)
@click.option("--json", "as_json", is_flag=True, help="An array with an object for each design.")
@click.option("--csv", "as_csv", is_flag=True, help="A table for a spreadsheet or `cards import`.")
@click.option("--lang", metavar="CODE", help="The language. Default: the game's first.")
@click.option(
    "--translate",
    "target",
    metavar="CODE",
    help="With --csv: every text of the game, beside a column for this language, old or new.",
)
def list_designs(
    name: str | None, as_json: bool, as_csv: bool, lang: str | None, target: str | None
) -> None:
    """List the decks of GAME with their designs and totals."""
    if as_json and as_csv:
        raise UsageError(Message("give --json or --csv, not both"))
    if target is not None and not as_csv:
        raise UsageError(Message("--translate writes a sheet, so give --csv with it"))
    game = sound_game(name, follow_flow=False).game
    language = pick_language(game, lang)
    if as_json:
        designs = [_summary(design, language) for design in game.own_designs]
        click.echo(json.dumps(designs, ensure_ascii=False, indent=2))
    elif as_csv:
        if target is None:
            rows = list_rows(game, language)
        else:
            rows = _translation_rows(game, lang, target)
        table = io.StringIO()
        csv.writer(table).writerows(rows)
        click.echo(table.getvalue().encode("utf-8-sig"), nl=False)  # Excel needs the mark.
    else:
        click.echo("\n".join(_decks(game, language)))


def _translation_rows(game: Game, source: str | None, target: str) -> list[list[str]]:
    from toolchain.publish.rulebook.chapters import has_rulebook
    from toolchain.source.translation.sheet import LANGUAGE, sheet_rows

    if not LANGUAGE.fullmatch(target):
        message = Message("write a code such as fr, zh or pt-BR")
        raise BadParameter(message, param_hint="--translate")
    source = source or next((code for code in game.languages if code != target), target)
    if source == target:
        message = Message("give a language other than the one that it is translated from")
        raise BadParameter(message, param_hint="--translate")
    return sheet_rows(game, source, target, has_rulebook(game))


def _summary(design: Design, language: str) -> dict[str, object]:
    return {
        "id": design.id,
        "kind": design.kind,
        "name": _printed(design.name, language),
        "text": _printed(design.text, language),
        "copies": design.copies,
        "executable": design.executable,
    }


def _printed(text: Text | None, language: str) -> str:
    """Without the marks of bold and italic. An icon stays `:name:`."""
    runs = parse_markup(text[language].strip()) if text else []
    return "".join(f":{run.text}:" if run.icon else run.text for run in runs)


def _decks(game: Game, language: str) -> list[str]:
    decks: dict[str, list[Design]] = {deck: [] for deck in game.decks}
    for design in game.own_designs:
        decks[design.deck].append(design)
    is_playable = any(design.executable for design in game.designs.values())
    lines = []
    for deck, designs in ((deck, designs) for deck, designs in decks.items() if designs):
        lines.append(
            printable(
                Message(
                    "{deck} ({id}): {totals}",
                    deck=game.decks[deck][language],
                    id=deck,
                    totals=totals(designs),
                )
            )
        )
        titles = [_title(design, language) for design in designs]
        widest = max(map(width, titles))
        for design, title in zip(designs, titles, strict=True):
            is_played = design.executable or all(variant.component for variant in design.variants)
            notes = [Message("custom")] * design.custom + [Message("print-only")] * (
                is_playable and not is_played
            )
            note = f"  ({', '.join(map(printable, notes))})" if notes else ""
            lines.append(f"{design.copies:>6}  {padded(title, widest)}  {design.id}{note}")
        lines.append("")
    return [
        *lines,
        printable(
            Message(
                "{subject}: {detail}", subject=game.name[language], detail=totals(game.own_designs)
            )
        ),
    ]


def _title(design: Design, language: str) -> str:
    title = printable(_printed(design.name or design.text, language))
    return title if len(title) <= 40 else f"{title[:39]}…"
