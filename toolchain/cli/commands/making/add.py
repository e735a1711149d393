"""`cards add`."""

from typing import Unpack

import click

from toolchain.cli.drafting import (
    AnswerOptions,
    answer_options,
    answers_from,
    drafted,
    game_to_change,
    save_draft,
)
from toolchain.cli.games import lasting_objects
from toolchain.cli.terminal.usage import Command


@click.command(cls=Command)
@click.argument("game", required=False)
@click.argument("kind", required=False)
@answer_options
@lasting_objects()
def add(
    game: str | None, kind: str | None, lang: str | None, **given: Unpack[AnswerOptions]
) -> None:
    """Add a design of KIND (card, hero, status, …) to GAME, beside the others like it.

    With none of the options that describe it, it asks. An installed game is first copied under
    ./content.
    """
    answers, loaded = answers_from(given), game_to_change(game)
    draft, _ = drafted(loaded, kind, lang, answers, custom=False)
    save_draft(loaded, draft)
