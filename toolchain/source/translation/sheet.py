"""The translators' sheet: every text of a game, with two languages side by side."""

import re

from toolchain.records import record
from toolchain.source.lists.read.table import Table
from toolchain.source.model import Game
from toolchain.source.text.cells import fingerprint, guarded
from toolchain.source.translation.phrases import GRAMMAR, WORDING, built_in_texts
from toolchain.source.translation.progress import is_untranslated, outdated_keys
from toolchain.source.translation.texts import GameText, game_texts
from toolchain.source.translation.unnamed import unnamed_texts
from toolchain.source.translation.words import placeholders

KEY_HEADER, NOTE_HEADER, STAMP_HEADER = "text key", "note", "exported"
LANGUAGE = re.compile(r"[a-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3}")
_HEADER_WITHIN = 10


@record
class Pair:
    """A text as its row shows it."""

    text: GameText
    source: str
    target: str | None
    """None if it is not yet translated."""
    outdated: str = ""
    """The translation of an earlier original, in which case `target` is None."""

    @property
    def is_quoted(self) -> bool:
        """A cell loses the spaces at its ends, so a text that needs them is shown in quotes."""
        return any(
            each is not None and (not each or each != each.strip(" "))
            for each in (self.source, self.target)
        )

    def cell(self, words: str | None) -> str:
        return "" if words is None else f'"{words}"' if self.is_quoted else words.strip()


def pairs(game: Game, source: str, target: str, has_rulebook: bool) -> list[Pair]:
    found = []
    texts = [*game_texts(game), *unnamed_texts(game)]
    outdated = outdated_keys(texts, target, game)
    for text in (*texts, *built_in_texts(game, target, has_rulebook)):
        versions = (text.words(code) for code in (source, *game.languages, "en"))
        original = next((words for words in versions if words is not None), "")
        translated = None if is_untranslated(text, target, game) else text.words(target)
        if text.key in outdated:
            found.append(Pair(text, original, None, translated or ""))
        elif original or translated or text.key.startswith(WORDING):
            found.append(Pair(text, original, translated))
    return found


def sheet_rows(game: Game, source: str, target: str, has_rulebook: bool) -> list[list[str]]:
    """The header, then a row for each text. Its last cell lets an import see what was edited."""
    rows = [[KEY_HEADER, source, target, NOTE_HEADER, STAMP_HEADER]]
    for pair in pairs(game, source, target, has_rulebook):
        original, translated = pair.cell(pair.source), pair.cell(pair.target)
        stamp = f"{fingerprint(original)} to {fingerprint(translated)}"
        rows.append([*map(guarded, (pair.text.key, original, translated, _note(pair))), stamp])
    return rows


def header_index(table: Table) -> int | None:
    rows = enumerate(table.rows[:_HEADER_WITHIN])
    return next((index for index, row in rows if KEY_HEADER in map(str.lower, row.cells)), None)


def is_translation_sheet(table: Table) -> bool:
    return header_index(table) is not None


def _note(pair: Pair) -> str:
    """What a translator who has never seen the YAML needs to know."""
    section, _, name = pair.text.key.partition("/")
    if section == WORDING and name in GRAMMAR:
        return f"A setting: {GRAMMAR[name]}."
    notes = []
    if pair.outdated:
        notes.append(f'The original has changed since it was translated as "{pair.outdated}".')
    if section == WORDING:
        notes.append("Joins the parts of a card's text.")
    if names := sorted(placeholders(pair.source)):
        notes.append(f"Keep {', '.join(names)}.")
    if "|" in pair.source:
        notes.append("In {x|one|other}, translate both forms; # is the number.")
    if "[[" in pair.source:
        notes.append("Keep [[ ]] around the part that may be left out.")
    if pair.is_quoted:
        notes.append("The quotes show the spaces, and are not printed.")
    return " ".join(notes)
