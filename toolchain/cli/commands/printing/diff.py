"""`cards diff`."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from toolchain.cli.games import compile_games, count_of_cards, pick_language, settle
from toolchain.cli.outputs import check_output, out_option
from toolchain.cli.terminal.display import padded, say
from toolchain.cli.terminal.locales import printable
from toolchain.cli.terminal.progress import progress
from toolchain.cli.terminal.usage import Command, UsageError
from toolchain.diagnostics import Report
from toolchain.messages import Message
from toolchain.publish.folder import output_folder
from toolchain.publish.kit import Kit, make_kit
from toolchain.publish.reprints.changes import Change, changes_between, printing_at, with_base_cards
from toolchain.publish.reprints.last_print import Mark, printing_of, read_mark
from toolchain.source.text.markup import plain_text


@click.command(cls=Command)
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("--since", metavar="REVISION", help="A git revision, such as HEAD or v1.")
@click.option("--lang", help="Only this language.")
@out_option("Where the last print was built. Default: build.")
@click.option("--json", "as_json", is_flag=True, help="An array, with an object for each change.")
def diff(
    games: tuple[str, ...], since: str | None, lang: str | None, out: Path, as_json: bool
) -> None:
    """Say which cards differ from those last printed, or from those of a git revision.

    `cards build --pdf --changed` prints them, and `cards printed` records that you have.
    """
    report = Report()
    found = [compiled.game for compiled in compile_games(games, report)]
    report.raise_errors()
    for game in found:
        check_output(game.folder, out)
    kits = [
        make_kit(game, report, language, progress=progress)
        for game in found
        for language in ([pick_language(game, lang)] if lang else game.languages)
    ]
    settle(report)
    compared: list[tuple[Kit, Mark | str, list[Change]]] = []
    for kit in kits:
        if base := since or read_mark(output_folder(out, kit.game.id), kit.lang):
            before = base.printing if isinstance(base, Mark) else printing_at(kit, base)
            whole, before = with_base_cards(kit, before)
            changes = changes_between(before, printing_of(whole))
            compared.append((kit, base, changes))
    if not compared:
        raise UsageError(
            Message(
                "nothing has been printed into {folder} yet: run cards build --pdf, or give "
                "--since HEAD",
                folder=out,
            )
        )
    if as_json:
        rows = [_row(kit, base, change) for kit, base, changes in compared for change in changes]
        click.echo(json.dumps(rows, ensure_ascii=False, indent=1))
        return
    for kit, base, changes in compared:
        cards = count_of_cards(sum(change.to_print for change in changes))
        summary = (
            Message("{changes}, {cards} to print", changes=count_of_changes(changes), cards=cards)
            if changes
            else Message("no change")
        )
        say(
            Message(
                "{game} ({language}) since {since}: {summary}",
                game=kit.game.id,
                language=kit.lang,
                since=base,
                summary=summary,
            )
        )
        show_changes(changes)


def count_of_changes(changes: Sequence[Change]) -> Message:
    return Message.counted(len(changes), "{count:,} change", "{count:,} changes")


def show_changes(changes: Sequence[Change], with_counts: bool = True) -> None:
    """Prints a line for each change, with its copies to print, and the values that differ."""
    for change in changes:
        for line in _lines(change, with_counts):
            say(line)


def _row(kit: Kit, base: Mark | str, change: Change) -> dict[str, object]:
    return {
        "game": kit.game.id,
        "lang": kit.lang,
        "id": change.id,
        "name": _title(change),
        "change": change.what,
        "fields": list(change.fields),
        "since": base.time.isoformat(timespec="seconds") if isinstance(base, Mark) else base,
        "copies_before": change.before.copies if change.before else 0,
        "copies": change.after.copies if change.after else 0,
        "to_print": change.to_print,
        "to_take_out": change.to_take_out,
    }


def _title(change: Change) -> str:
    printed = change.after or change.before
    return plain_text(printed.name) if printed and printed.name else change.id


def _lines(change: Change, with_count: bool) -> Iterator[str]:
    old, new, fields = change.before, change.after, change.fields
    notes, none = list(fields), printable(Message("none"))
    if old and new:
        if change.what == "changed" and not fields:
            notes.append(
                Message("its look or a field") if old.fields is None else Message("its look")
            )
        notes += [Message("{before} → {after} copies", before=old.copies, after=new.copies)] * (
            old.copies != new.copies
        )
    notes += [Message("print {count}", count=change.to_print)] * bool(
        with_count and change.to_print
    )
    if change.what in ("more", "fewer") and change.to_print and change.to_take_out:
        notes.append(Message("take out {count} of another variant", count=change.to_take_out))
    elif change.what == "changed" and change.to_take_out != change.to_print:
        notes.append(Message("take out {count}", count=change.to_take_out))
    what = {
        "added": Message("added"),
        "removed": Message("removed"),
        "changed": Message("changed"),
        "more": Message("more"),
        "fewer": Message("fewer"),
    }[change.what]
    title = _title(change)
    if notes:
        title = Message(
            "{subject} ({notes})", subject=title, notes=Message.joined(notes, Message(", "))
        )
    yield f"  {padded(printable(what), 8)} {printable(title)}"
    for key, values in fields.items():
        if key in ("name", "text"):
            was, now = map(plain_text, values)
            was, now = values if was == now else (was, now)  # Only its bold or italics differ.
            yield from (f"{'':13}- {was}", f"{'':13}+ {now}")
        else:
            yield f"{'':13}{key}: {' → '.join(value or none for value in values)}"
