"""Words a saved game as a log."""

from collections.abc import Iterator

from toolchain.engine import SavedGame
from toolchain.playtest.hotseat.table_text import TableText


def replay_lines(saved: SavedGame, seat: int | None, language: str) -> Iterator[str]:
    """What one seat was told and chose. Seat 0 is an onlooker, and None knows everything."""
    table_text = TableText(saved.rules.table, language)
    words, told = table_text.words, 0
    yield words("opening", game=words.text(words.table["name"]), players=saved.players)
    for state, key in zip(saved.replay(), [*saved.choices, None], strict=True):
        for audience, line in state.transcript(language, told):
            told += 1
            if audience is None:
                yield line
            elif seat is None and any(audience):
                who = words.listed([words.seat(each) for each in audience if each])
                yield words("told", who=who, line=line)
            elif seat and seat in audience:
                yield words("told", who=words.seat(seat), line=line)
        is_told = state.chooser and seat in (None, state.chooser)
        if key and state.chooser and is_told and (choice := state.label(key, language)) is not None:
            who = words.seat(state.chooser)
            yield words("chose", who=who, prompt=state.prompt(language), choice=choice)
    yield from table_text.ending(state.outcome)
