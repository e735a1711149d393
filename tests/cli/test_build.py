import errno
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from tests.pdfs import Pdf
from toolchain.cli.commands.printing.build import build
from toolchain.publish.folder import OutputFolder
from toolchain.resources import TEMPLATES

CARDS = "cards: [{name: Fox, tags: [wild]}, {name: Hen, deck: farm}, {name: Owl}]"
WITHOUT_CAIRO = """
import sys
class NoCairo:
    def find_spec(self, name, *_):
        if name == "cairocffi":
            raise OSError("no library called cairo was found")
sys.meta_path.insert(0, NoCairo())
from toolchain.cli.main import main
main()
"""


@pytest.fixture
def game(write_game):
    return write_game({"cards.yaml": CARDS, "custom/mine.yaml": "cards: [{name: Yak}]"})


@pytest.fixture
def out(tmp_path):
    return tmp_path / "build/orchard"


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and ".cards" not in file.parts)
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def run_apart(*arguments, **environment):
    command = [sys.executable, "-c", WITHOUT_CAIRO, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, env=os.environ | environment)


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ((), "Fox Hen Owl Yak"),
        (("--no-custom",), "Fox Hen Owl"),
        (("--deck", "farm"), "Hen"),
        (("--id", "owl,yak", "--tag", "wild"), "Fox Owl Yak"),
    ],
)
def test_choosing_cards(cards, game, out, options, names):
    result = cards("build", game, "--pdf", *options)
    files = ["selection.pdf"] if len(options) > 1 else ["cards.pdf", "blanks.pdf"]
    assert result.stdout.split() == [str(Path("build/orchard/en", name)) for name in files]
    text = Pdf(out / "en" / files[0]).text()
    assert [name for name in ("Fox", "Hen", "Owl", "Yak") if name in text] == names.split()


@pytest.mark.parametrize(
    "options",
    ["--id foxx", "--lang fr", "--bleed 9", "--bleed nan", "--offset 1", "--dpi 100", "--paper a3"],
)
def test_wrong_usage(cards, game, out, options):
    assert cards("build", game, *options.split()).exit_code == 2
    assert not out.exists()


def test_the_same_input_gives_the_same_bytes_without_cairo_in_any_locale(write_game, tmp_path):
    source = "cards:\r\n  - {name: 狐, text: '*𠮷* **a** :sun:', back: back, layout: triangle}\r\n"
    game = write_game({"卡 牌.yaml": source.encode()}, "果 园")
    for seed, locale in (("1", "C"), ("2", "C.UTF-8")):
        arguments = ("build", game, "--pdf", "--png", "--out", tmp_path / seed)
        assert run_apart(*arguments, PYTHONHASHSEED=seed, LC_ALL=locale).returncode == 0
    assert len(contents(tmp_path / "1")) == 4
    assert contents(tmp_path / "1") == contents(tmp_path / "2")


def test_svg_art_needs_no_cairo(write_game, tmp_path):
    game = write_game({"cards.yaml": "cards: [{name: A, art: a.svg}]", "a.svg": "<svg/>"})
    result = run_apart("build", game, "--out", tmp_path / "out")
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("command", ["build", "check"])
def test_every_fault_is_reported_and_the_earlier_output_stays(cards, game, out, command):
    cards("build", game)
    before = contents(out)
    (game / "cards.yaml").write_text(
        "cards: [{name: \ue000}, {name: B, layout: nope}, {name: C, cots: 1}]",
        "utf-8",
    )
    result = cards(command, game)
    assert result.exit_code == 1
    for code in ("missing-glyph", "unknown-layout", "unknown-field"):
        assert code in result.stderr
    assert contents(out) == before


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), "No space"),
        (KeyboardInterrupt(), "interrupted"),
    ],
)
def test_a_build_that_stops_halfway_changes_nothing(cards, game, out, monkeypatch, error, said):
    cards("build", game)
    before, write = contents(out), Path.write_bytes
    (game / "cards.yaml").write_text("cards: [{name: New}]")

    def fail_on_the_second_file(path, content):
        write(path, content[:99])
        if path.name == "1":
            raise error

    monkeypatch.setattr(Path, "write_bytes", fail_on_the_second_file)
    result = cards("build", game)
    assert result.exit_code != 0 and said in result.stderr
    assert contents(out) == before
    assert not (out / ".cards/staging").exists()


def test_a_pdf_held_open_stops_the_build_before_any_file_changes(cards, game, out, monkeypatch):
    cards("build", game)
    before, real_open = contents(out), os.open
    (game / "cards.yaml").write_text("cards: [{name: New}]")

    def as_on_windows(path, *arguments, **more):
        if str(path).endswith("blanks.pdf"):
            raise PermissionError(errno.EACCES, "Permission denied")
        return real_open(path, *arguments, **more)

    monkeypatch.setattr(os, "open", as_on_windows)
    result = cards("build", game)
    assert result.exit_code == 1 and "blanks.pdf" in result.stderr and "close it" in result.stderr
    assert contents(out) == before


def test_a_second_build_waits_for_the_first(out):
    waiting = threading.Event()

    def write(folder, content):
        folder.add("a.pdf", content, "group")
        folder.commit(lambda _: True)

    def second():
        with (folder := OutputFolder(out)).building(waiting.set):
            write(folder, b"second")

    thread = threading.Thread(target=second)
    with (first := OutputFolder(out)).building():
        thread.start()
        assert waiting.wait(30)
        write(first, b"first")
    thread.join()
    assert contents(out) == {"a.pdf": b"second"}


def test_a_build_removes_its_own_stale_files_and_no_others(cards, game, out):
    cards("build", game, "--pdf", "--png", "--dpi", 30)
    (out / "en/png/notes.png").write_text("mine")
    (out / "en/png/owl.png").write_text("retouched")
    (game / "cards.yaml").write_text("cards: [{name: Fox}]")
    cards("build", game, "--png", "--dpi", 30, "--id", "fox")
    assert "en/png/hen.png" in contents(out)
    cards("build", game, "--png", "--dpi", 30)
    names = {Path(name).name for name in contents(out)}
    assert names == {"cards.pdf", "blanks.pdf", "fox.png", "yak.png", "notes.png", "owl.png"}


def test_a_link_in_the_output_folder_is_not_followed(cards, game, out, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    out.mkdir(parents=True)
    (out / "en").symlink_to(elsewhere)
    assert cards("build", game).exit_code == 1
    assert not list(elsewhere.iterdir())


def test_the_calibration_sheet_has_two_sides(cards, game, out):
    cards("build", game, "--calibration")
    pdf = Pdf(out / "en/calibration.pdf")
    assert (len(pdf), "--offset" in pdf.text(0), "X(mm)" in pdf.text(1)) == (2, True, True)


def test_the_manual_has_every_option():
    docs = TEMPLATES.parent / "docs"
    manual = "".join(page.read_text("utf-8") for page in docs.glob("*.md"))
    options = [name for option in build.params for name in option.opts if name.startswith("--")]
    assert not [name for name in options if f"`{name}" not in manual]
