"""`cards import`."""

import codecs
from pathlib import Path

import click

from toolchain.authoring.editors import SCHEMA_FILE, refresh_schema
from toolchain.cli.display import counted, printable, shown_path
from toolchain.cli.games import refuse_installed, settle
from toolchain.cli.progress import working
from toolchain.diagnostics import ContentError, Report
from toolchain.rules.compiler import compile_game
from toolchain.source.ids import slug
from toolchain.source.importing import importer
from toolchain.source.importing.columns import Options
from toolchain.source.loader import load_game
from toolchain.source.paths import settings_file

_COLUMN = "a header, a letter or a number; or none"


def _encoding(ctx: click.Context, param: click.Parameter, name: str | None) -> str | None:
    try:
        return codecs.lookup(name).name if name and "a".encode(name) else None
    except (LookupError, ValueError):
        raise click.BadParameter(
            f'no encoding is called "{name}"; try utf-8, gbk or cp1252'
        ) from None


def _separator(ctx: click.Context, param: click.Parameter, given: str | None) -> str | None:
    separator = "\t" if given in ("tab", "\\t") else given
    if separator is not None and (len(separator) != 1 or separator in ' "\r\n'):
        raise click.BadParameter('give one character, or "tab"')
    return separator


def _fields(ctx: click.Context, param: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    split = [pair.partition("=") for pair in pairs]
    if not all(key and key == slug(key) and column for key, _, column in split):
        raise click.BadParameter("write KEY=COLUMN with a lower-case key, such as cost=A")
    return {key: column for key, _, column in split}


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--into",
    required=True,
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="The game's folder, or a name under ./content. A missing folder is made.",
)
@click.option("--name", metavar="COLUMN", help=f"The names: {_COLUMN}.")
@click.option("--text", metavar="COLUMN", help="The card texts.")
@click.option("--copies", "--quantity", metavar="COLUMN", help="The quantities.")
@click.option(
    "--field",
    "fields",
    metavar="KEY=COLUMN",
    multiple=True,
    callback=_fields,
    help="Any other key's column, such as cost=A.",
)
@click.option(
    "--header", type=click.IntRange(0), metavar="ROW", help="The header's row; 0 for none."
)
@click.option(
    "--sheet", "sheets", multiple=True, metavar="NAME", help="A sheet to read. Repeatable."
)
@click.option("--encoding", metavar="NAME", callback=_encoding, help="Such as gbk, big5 or cp850.")
@click.option("--separator", metavar="CHAR", callback=_separator, help="Such as ; or tab.")
@click.option(
    "--kind", default="card", metavar="KIND", help="The kind of the designs. Default: card."
)
@click.option("--lang", metavar="CODE", help="The list's language. Default: the game's first.")
def import_list(
    file: Path,
    into: Path,
    name: str | None,
    text: str | None,
    copies: str | None,
    fields: dict[str, str],
    header: int | None,
    sheets: tuple[str, ...],
    encoding: str | None,
    separator: str | None,
    kind: str,
    lang: str | None,
) -> None:
    """Read FILE (CSV, TSV, Unicode text, XLSX, XLS, ODS, YAML or JSON) into a game.

    Importing again updates the cards, and keeps the rules and layouts added since.
    """
    given = {"name": name, "text": text, "copies": copies}
    roles = fields | {role: column for role, column in given.items() if column is not None}
    options = Options(roles, header, sheets, encoding, separator, kind, lang)
    if not into.exists() and settings_file(Path("content") / into):
        into = Path("content") / into  # A new game of that name would be hidden by this one.
    refuse_installed(into)
    report = Report()
    try:
        with working("importing"):
            imported = importer.import_list(
                file, into, options, report, lambda game: compile_game(game, Report()).game
            )
    except ContentError as error:
        raise ContentError(*report.diagnostics, *error.diagnostics) from None
    settle(report)
    if (into / SCHEMA_FILE).is_file() and (game := load_game(into, Report())):
        refresh_schema(game)
    for line in _summary(imported):
        click.echo(printable(line))


def _summary(imported: importer.Imported) -> list[str]:
    lines = []
    if imported.encoding:
        lines.append(f"encoding: {imported.encoding.replace('_', '-')}")
        if imported.sample and not imported.encoding.startswith("utf"):
            lines[0] += (
                f' (it reads "{" ".join(imported.sample)}"; if that is wrong, give --encoding)'
            )
    for sheet in imported.sheets:
        if sheet.table.sheet:
            lines.append(f"sheet: {sheet.table.sheet}")
        if not sheet.table.has_keys:
            lines.append(f"header: row {sheet.header.number}" if sheet.header else "header: none")
        lines.append("columns:")
        for column in sheet.columns:
            guess = " (guessed)" if column.is_guess else ""
            lines.append(f"  {column.title} -> {imported.keys.get(column, 'nothing')}{guess}")
        if not sheet.has("copies"):
            lines.append("  no quantity column: each row is one card")
    lines += [f"wrote {shown_path(path)}" for path in imported.saved if path.suffix == ".yaml"]
    outcomes = ", ".join(f"{count:,} {what}" for what, count in imported.outcomes.items())
    totals = f"{counted(imported.designs, 'design')}, {counted(imported.cards, 'card')}"
    return [*lines, f"imported {totals} ({outcomes})"]
