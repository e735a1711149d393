"""Notes the translations whose original an import changes, so that they count as still to do."""

from collections.abc import Mapping
from dataclasses import replace

from toolchain.diagnostics import Report, Span
from toolchain.messages import Message
from toolchain.source.lists.merge.record import Record, Seen, SeenList
from toolchain.source.lists.merge.slots import Written
from toolchain.source.model import Design, Game
from toolchain.source.text.cells import fingerprint
from toolchain.source.translation.progress import FROM, ORIGINAL, WORDS, record_name

_NAMED = 8


class Outdated:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._rows: dict[str, dict[str, Seen]] = {}
        """By language and text key, each translation with the original that it was made from."""

    def note(self, design: Design, key: str, old: Written, new: Written) -> None:
        """Takes a key of a design with its value before the import and after it."""
        first, *others = self._game.languages
        if not (isinstance(old, Mapping) and isinstance(new, Mapping)):
            return
        if not (old.get(first) and new.get(first)) or old[first] == new[first]:
            return
        text_key = f"{self._game.kinds[design.kind].list_key}/{design.id}/{key}"
        for code in others:
            if (words := old.get(code)) and words == new.get(code) and words != old[first]:
                cells = {WORDS: words, ORIGINAL: fingerprint(str(old[first])), FROM: first}
                self._rows.setdefault(code, {})[text_key] = Seen(cells)

    def record(self, record: Record, report: Report, span: Span) -> None:
        for code, rows in self._rows.items():
            seen = record.lists.get(record_name(code), SeenList())
            merged = dict(seen.rows)
            for key, row in rows.items():
                had = merged[key].cells if key in merged else {}
                if had.get(WORDS) != row.cells[WORDS]:  # Otherwise its true original is on record.
                    merged[key] = Seen({**had, **row.cells})
            record.store(record_name(code), replace(seen, rows=merged))
            keys = ", ".join(list(rows)[:_NAMED]) + ", …" * (len(rows) > _NAMED)
            message = Message(
                "these texts have changed, and their {language} has not: {keys}",
                language=code,
                keys=keys,
            )
            fix = Message(
                "the old words still print; change them too, or see cards list --csv --translate "
                "{language}",
                language=code,
            )
            report.warn("stale-translation", message, span, fix)
