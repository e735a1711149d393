"""saved/calc.* are one workbook, as LibreOffice Calc 7.4 saves it in each format.

It has a title, merged cells, comments, formulas, formatted numbers and a hidden sheet.
"""

import io
import random
import re
import zipfile
from pathlib import Path

import pytest

SAVED = sorted(Path(__file__).with_name("saved").iterdir())
each_format = pytest.mark.parametrize("file", SAVED, ids=lambda file: file.suffix)


@each_format
def test_every_format_gives_what_the_sheet_shows(run_import, file):
    outcome = run_import(file.read_bytes(), name=file.name)
    assert outcome.rows == [
        ("Fox", "Draw  two.\nThen stop.", 3),
        ("狐狸", "抽一张牌 & <b>", 2),
        ("51%", "ab", 1),
        ("Oak", "Same.", 1),
        ("Elm", "Same.", 1),
    ]
    designs = list(outcome.game.designs.values())
    assert [design.type for design in designs] == ["beast"] * 3 + ["tree"] * 2
    assert [design.fields["power"]["en"] for design in designs[:3]] == ["007", "+1", "0.50"]


def with_a_number_changed(part, rng):
    numbers = list(re.finditer(rb'(?<=")[A-Z]?\d+(?=")|(?<=<v>)\d+', part))
    found = rng.choice(numbers)
    odd = rng.choice([b"0", b"-1", b"4294967295", b"A0", b"XFD1048576", b"1.2.3", b""])
    return part[: found.start()] + odd + part[found.end() :]


def mutated(data, rng):
    """An archive is changed inside, or its checksums would refuse every change."""
    if not data.startswith(b"PK"):
        at = rng.randrange(len(data))
        return data[:at] + rng.randbytes(2) + data[at + 2 :]
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(result, "w") as copy:
        for name in archive.namelist():
            part, is_sheet = archive.read(name), name.endswith(("content.xml", "/sheet1.xml"))
            copy.writestr(name, with_a_number_changed(part, rng) if is_sheet else part)
    return result.getvalue()


@each_format
def test_a_mutated_workbook_gives_a_valid_game_or_a_located_fault(run_import, file):
    rng = random.Random(file.name)
    for _ in range(25):
        outcome = run_import(mutated(file.read_bytes(), rng), name=file.name)
        assert outcome.status == 0 or f"--> {file.name}" in outcome.err, outcome.err
