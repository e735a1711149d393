import io
from dataclasses import dataclass

import openpyxl
import pytest

from toolchain.diagnostics import Report
from toolchain.source.loader import load_game


@dataclass
class Outcome:
    status: int
    out: str
    err: str
    game: object

    @property
    def rows(self):
        """Each design's name, text and copies."""
        assert self.status == 0, self.err
        language = self.game.languages[0]
        return [
            (d.name and d.name[language], d.text and d.text[language], d.copies)
            for d in self.game.designs.values()
        ]


@pytest.fixture
def run_import(cards, tmp_path):
    """Imports text, bytes or {sheet: rows} into the game `deck`."""

    def run(content, *options, name="list.csv"):
        if isinstance(content, dict):
            content, name = workbook(content), "list.xlsx"
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        result = cards("import", name, "--into", "deck", *options)
        game = None
        if (tmp_path / "deck").exists():
            game = load_game(tmp_path / "deck", report := Report())
            assert report.errors == []
        return Outcome(result.exit_code, result.stdout, result.stderr, game)

    return run


def workbook(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name.startswith("_") else "visible"
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()
