"""`cards import`."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

import click

from toolchain.authoring.importing import Import
from toolchain.cli.commands.making.import_report import account, ask_at_terminal
from toolchain.cli.games import lasting_objects, settle
from toolchain.cli.outputs import refuse_installed
from toolchain.cli.terminal.display import say, shown_path
from toolchain.cli.terminal.progress import progress, working
from toolchain.cli.terminal.usage import BadParameter, Command, UsageError
from toolchain.diagnostics import ContentError, Report
from toolchain.messages import Message
from toolchain.records import record
from toolchain.source.files.locate import (
    AmbiguousGameError,
    GameNotFoundError,
    absolute,
    locate_game,
)
from toolchain.source.files.paths import is_inside, settings_file
from toolchain.source.game.ids import slug
from toolchain.source.lists.importer import ListFile
from toolchain.source.lists.merge.merger import Answers
from toolchain.source.lists.options import Options
from toolchain.source.lists.questions import refuse
from toolchain.source.lists.sources.access import path_of
from toolchain.source.lists.sources.settings import Source, sources_of
from toolchain.source.loader import load_game
from toolchain.source.translation.sheet import is_translation_sheet
from toolchain.source.yaml.parser import parse_file


def _encoding(ctx: click.Context, param: click.Parameter, name: str | None) -> str | None:
    try:
        return Source("", "", encoding=name or "").checked_encoding()
    except ContentError as error:
        raise BadParameter(
            Message.joined([str(error), error.diagnostics[0].help], Message("; "))
        ) from None


def _separator(ctx: click.Context, param: click.Parameter, given: str | None) -> str | None:
    separator = "\t" if given in ("tab", "\\t") else given
    if separator is not None and (len(separator) != 1 or separator in ' "\r\n'):
        raise BadParameter(Message('give one character, or "tab"'))
    return separator


def _fields(ctx: click.Context, param: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    split = [pair.partition("=") for pair in pairs]
    if not all(key and key == slug(key) and column for key, _, column in split):
        raise BadParameter(Message("write KEY=COLUMN with a lower-case key, such as cost=A"))
    return {key: column for key, _, column in split}


def _pairs(ctx: click.Context, param: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    split = [pair.rpartition("=") for pair in pairs]
    if not all(left and right for left, _, right in split):
        raise BadParameter(Message("write {form}", form=param.metavar))
    return {left: right for left, _, right in split}


@click.command("import", cls=Command)
@click.argument(
    "file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option(
    "--into",
    metavar="GAME",
    type=click.Path(file_okay=False),
    help="The game's folder or name. A missing folder is made.",
)
@click.option("--dry-run", is_flag=True, help="Say what would change, and write nothing.")
@click.option(
    "--name", metavar="COLUMN", help="The names: a header, a letter or a number; or none."
)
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
    "--note", "notes", multiple=True, metavar="COLUMN", help="Keep it, and do not print it."
)
@click.option("--ignore", "ignored", multiple=True, metavar="COLUMN", help="Leave it out.")
@click.option(
    "--header", type=click.IntRange(0), metavar="ROW", help="The header's row; 0 for none."
)
@click.option(
    "--sheet", "sheets", multiple=True, metavar="NAME", help="A sheet to read. Repeatable."
)
@click.option("--encoding", metavar="NAME", callback=_encoding, help="Such as gbk, big5 or cp850.")
@click.option("--separator", metavar="CHAR", callback=_separator, help="Such as ; or tab.")
@click.option("--kind", metavar="KIND", help="The kind of the designs. Default: card.")
@click.option("--lang", metavar="CODE", help="The list's language. Default: the game's first.")
@click.option(
    "--type",
    "types",
    metavar="CELL=TYPE",
    multiple=True,
    callback=_pairs,
    help="The type that a cell stands for, or new.",
)
@click.option(
    "--match",
    "matches",
    metavar="ID=ROW",
    multiple=True,
    callback=_pairs,
    help="The row that a card is now, or none, when import cannot tell.",
)
@click.option(
    "--words",
    type=click.Choice(["list", "rules"]),
    help="For a card that has rules: print the list's changed text, or keep the words it has.",
)
def import_list(
    file: Path | None,
    into: str | None,
    dry_run: bool,
    name: str | None,
    text: str | None,
    copies: str | None,
    fields: dict[str, str],
    notes: tuple[str, ...],
    ignored: tuple[str, ...],
    header: int | None,
    sheets: tuple[str, ...],
    encoding: str | None,
    separator: str | None,
    kind: str | None,
    lang: str | None,
    types: dict[str, str],
    matches: dict[str, str],
    words: Literal["list", "rules"] | None,
) -> None:
    """Read FILE (CSV, TSV, Unicode text, XLSX, XLS, ODS, YAML or JSON) into a game.

    The game remembers the file and the use of each column, under "sources" in its game.yaml. With
    no FILE, every source is read again. Rules and layouts that were added since are kept.
    """
    given = {"name": name, "text": text, "copies": copies}
    keys = fields | {key: column for key, column in given.items() if column is not None}
    options = Options(
        keys,
        notes,
        ignored,
        header,
        sheets,
        types,
        encoding or "",
        separator or "",
        kind or "",
        lang or "",
    )
    command = _Command(options, Answers(matches, words), dry_run)
    if file:
        command.import_file(absolute(file), _named_game(into) if into else _game_for(file))
        return
    folders = [_named_game(into)] if into else _games_here()
    sources = [(folder, id) for folder in folders for id in _source_ids(folder)]
    if not sources:
        if into:
            raise UsageError(
                Message(
                    "{game} has no list to read again; start with: cards import FILE --into GAME",
                    game=into,
                )
            )
        message = Message(
            "no game here has a list to read again; start with: cards import FILE --into GAME"
        )
        raise UsageError(message)
    command.refresh(sources)


@record
class _Command:
    options: Options
    answers: Answers
    dry_run: bool

    def import_file(self, file: Path, folder: Path) -> None:
        with self._importing(folder) as (job, report):
            sources = job.importer.sources_at(file, self.options)
            each_alone = sources[1:] and not self.options.describes_a_list
            with working(Message("reading")):
                listed = job.importer.read(
                    file, sources[:1] if each_alone else sources, self.options
                )
            if table := next(filter(is_translation_sheet, listed.read.tables), None):
                from toolchain.cli.commands.making.translating import (
                    import_translation,  # It is slow to load.
                )

                import_translation(listed.read, table, folder, report, self.dry_run)
                return
            self._run(job, listed, report)
        if each_alone:
            self.refresh([(folder, source.id) for source in sources[1:]])

    def refresh(self, sources: Sequence[tuple[Path, str]]) -> None:
        """Takes each source as a folder and an id. One that is refused does not stop the others."""
        if sources[1:] and self.options.describes_a_list:
            message = Message("there are several lists; give the FILE that the options are for")
            raise UsageError(message)
        faults = Report()
        for folder, id in sources:
            try:
                with self._importing(folder) as (job, report):
                    if any(source.id == id for source in sources_of(job.importer.game)):
                        with working(Message("reading")):
                            listed = job.read_source(id, self.options)
                        say(
                            Message(
                                "{file} into {folder}",
                                file=shown_path(listed.file),
                                folder=shown_path(folder),
                            )
                        )
                        self._run(job, listed, report)
            except ContentError as error:
                faults.add(*error.diagnostics)
        faults.raise_errors()

    @contextmanager
    def _importing(self, folder: Path) -> Iterator[tuple[Import, Report]]:
        """Starts an import. If it fails, its warnings are shown too, as they may say why."""
        report = Report()
        ask = ask_at_terminal if _is_at_terminal() else refuse
        try:
            with lasting_objects():
                yield Import(folder, report, ask), report
        except ContentError as error:
            raise ContentError(*report.diagnostics, *error.diagnostics) from None

    def _run(self, job: Import, listed: ListFile, report: Report) -> None:
        imported = job.run(listed, self.options, self.answers, self.dry_run, progress)
        settle(report)
        for line in account(imported, self.dry_run):
            say(line)


def _is_at_terminal() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


def _named_game(name: str) -> Path:
    """A name that a game has already means that game, since a new folder would hide it."""
    refuse_installed(Path(name))
    try:
        return locate_game(name)
    except GameNotFoundError:
        return absolute(Path(name))
    except AmbiguousGameError as error:
        raise UsageError(str(error)) from None


def _games_here() -> list[Path]:
    """The game that the current folder is or is in, else those in it and in ./content."""
    here = Path.cwd()
    if around := next(filter(settings_file, (here, *here.parents)), None):
        return [around]
    folders = sorted([*here.glob("[!.]*"), *here.glob("content/[!.]*")])
    return [folder for folder in folders if settings_file(folder) and is_inside(here, folder)]


def _game_for(file: Path) -> Path:
    """Without `--into`: the game in the current folder, or the one here that has this list."""
    if settings_file(Path.cwd()):
        return _named_game(".")
    loaded = (load_game(folder, Report()) for folder in _games_here() if _source_ids(folder))
    real = file.resolve()
    found = {g.folder for g in loaded if g for s in sources_of(g) if path_of(s, g.folder) == real}
    if len(found) != 1:
        raise UsageError(Message("which game? Give --into GAME, which may be a new folder"))
    return found.pop()


def _source_ids(folder: Path) -> list[str]:
    """Read from game.yaml alone, so that faults in a game without lists are in nobody's way."""
    report, file = Report(), settings_file(folder)
    settings = parse_file(file, report) if file else None
    report.raise_errors()
    sources = settings.get("sources") if isinstance(settings, dict) else None
    return list(sources) if isinstance(sources, dict) else [""] * bool(sources)
