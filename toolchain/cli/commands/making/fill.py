"""`cards fill`."""

from pathlib import Path
from typing import Unpack

import click

from toolchain.authoring.draft import Draft
from toolchain.authoring.forms.filled_blanks import answers_of
from toolchain.authoring.forms.form import Form
from toolchain.authoring.proof import design_pdf
from toolchain.cli.drafting import (
    AnswerOptions,
    answer_faults,
    answer_options,
    answers_from,
    checked_draft,
    drafted,
    game_to_change,
    save_draft,
    sound,
)
from toolchain.cli.games import lasting_objects, pick_language
from toolchain.cli.outputs import check_output, out_option
from toolchain.cli.terminal.display import say
from toolchain.cli.terminal.usage import Command, UsageError
from toolchain.diagnostics import Report, Span
from toolchain.messages import Message
from toolchain.publish.blanks import read_blanks
from toolchain.publish.folder import OutputFolder
from toolchain.publish.options import PAPERS
from toolchain.source.files.names import safe_stem
from toolchain.source.game.ids import slug
from toolchain.source.model import Game


@click.command(cls=Command)
@click.argument("game", required=False)
@click.argument("kind", required=False)
@click.option(
    "--from",
    "blanks",
    metavar="PDF",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Read the cards that were typed into a blanks.pdf.",
)
@answer_options
@out_option("Where the PDF goes. Default: build.")
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4")
@lasting_objects()
def fill(
    game: str | None,
    kind: str | None,
    blanks: Path | None,
    lang: str | None,
    out: Path,
    paper: str,
    **given: Unpack[AnswerOptions],
) -> None:
    """Make a custom card of KIND (card, hero, status, …), save it under GAME's custom/ folder, and
    write a PDF to print.

    With no --from and none of the options that describe it, it asks. An installed game is first
    copied under ./content.
    """
    answers = answers_from(given)
    if blanks and (answers or kind):
        message = Message("--from takes the kind and the values from the PDF; give no others")
        raise UsageError(message)
    loaded = game_to_change(game)
    check_output(loaded.folder, out)
    if blanks:
        draft, language = _from_blanks(loaded, blanks, lang)
    else:
        draft, language = drafted(loaded, kind, lang, answers, custom=True)
    pdfs = {design.id: design_pdf(draft, design.id, language, paper) for design in draft.designs}
    save_draft(loaded, draft)
    folder = OutputFolder(out / loaded.id)
    with folder.building():
        for id, pdf in pdfs.items():
            folder.add(
                f"{language}/custom/{safe_stem(slug(id, 64))}.pdf", pdf, f"{language}/custom"
            )
        files = folder.commit(lambda group: False)
    for file in files:
        say(str(file))


def _from_blanks(game: Game, file: Path, lang: str | None) -> tuple[Draft, str]:
    blanks, report, designs = read_blanks(file), Report(), []
    if not blanks:
        fix = Message("type into it, and save it with your PDF reader's Save")
        message = Message("nothing is typed in {file}", file=file.name)
        report.error("empty-blanks", message, Span(file), fix)
    written = next((blank.lang for blank in blanks if blank.lang in game.languages), None)
    language = pick_language(game, lang or written)
    forms = {kind: Form(game, kind, language) for kind in game.kinds}
    for number, blank in enumerate(blanks, 1):
        if blank.kind not in forms:
            fix = Message("use the blanks.pdf that was built from {game}", game=game.id)
            message = Message('no kind is called "{name}"', name=blank.kind)
            report.error("unknown-kind", message, Span(file), fix)
            continue
        filled = forms[blank.kind].fill(answers_of(blank, forms[blank.kind]))
        title = blank.values.get("name") or Message("filled-in card {number}", number=number)
        report.add(
            *answer_faults(filled, Message("in {card}, in {file}", card=title, file=file.name))
        )
        designs.append(filled.design)
    report.raise_errors()
    return sound(checked_draft(game, designs)), language
