import json
import subprocess

import pytest
from PIL import Image
from pypdf import PdfReader

GAME = """
palette: {red: "#cc0000"}
verbs:
  draw: {args: {count: number}, says: "draw {count} cards"}
cards:
  - {name: Fox, text: Sly., copies: 3}
  - {name: Owl, do: [{draw: 2}], copies: 2}
  - {name: Elk, text: "*Tall.*", color: red}
  - {name: Hen, art: hen.png}
"""


@pytest.fixture
def game(write_game):
    folder = write_game({"cards.yaml": GAME})
    Image.new("RGB", (4, 4), "red").save(folder / "hen.png")
    return folder


def edit(game, old, new):
    file = game / "cards.yaml"
    assert old in file.read_text("utf-8")
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def changes(cards, *options):
    rows = json.loads(cards("diff", "orchard", "--json", *options).stdout)
    return {row["id"]: (row["change"], row["to_print"]) for row in rows}


def printed(file):
    words = " ".join(page.extract_text() for page in PdfReader(file).pages)
    return {name: words.count(name) for name in ("Fox", "Owl", "Elk", "Hen") if name in words}


def git(folder, *arguments):
    identity = ["-c", "user.name=A", "-c", "user.email=a@example.com"]
    subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("copies: 3", "copies: 5", {"fox": ("more", 2)}),
        ("copies: 3", "copies: 1", {"fox": ("fewer", 0)}),
        ("draw {count}", "take {count}", {"owl": ("changed", 2)}),
        ("#cc0000", "#00cc00", {"elk": ("changed", 1)}),
        ("  - {name: Hen, art: hen.png}", "", {"hen": ("removed", 0)}),
        ("{name: Fox,", "{id: vixen, name: Fox,", {}),
        ("cards:", "cards:\n  - {name: '*狐*', text: 甲}", {"狐": ("added", 1)}),
    ],
)
def test_a_change_counts_if_it_prints_differently(cards, game, old, new, expected):
    cards("build", game, "--pdf")
    edit(game, old, new)
    assert changes(cards) == expected


def test_new_art_counts_and_low_ink_does_not(cards, game):
    cards("build", game, "--pdf", "--low-ink")
    Image.new("RGB", (4, 4), "blue").save(game / "hen.png")
    assert changes(cards) == {"hen": ("changed", 1)}


def test_only_what_is_missing_is_printed_and_the_full_pdf_stays(cards, game, tmp_path):
    out = tmp_path / "build/orchard/en"
    cards("build", game, "--pdf")
    full = (out / "cards.pdf").read_bytes()
    edit(game, "copies: 3", "copies: 4")
    edit(game, "draw: 2", "draw: 3")
    assert "+ Draw 3 cards." in cards("diff", game).stdout
    assert cards("build", game, "--pdf", "--changed").exit_code == 0
    assert printed(out / "changed.pdf") == {"Fox": 1, "Owl": 2}
    assert (out / "cards.pdf").read_bytes() == full
    cards("build", game, "--pdf")
    assert not (out / "changed.pdf").exists()
    cards("build", game, "--changed")
    assert printed(out / "changed.pdf") == {"Fox": 1, "Owl": 2}
    cards("printed", game)
    assert changes(cards) == {}
    assert "no card has changed" in cards("build", game, "--changed").stderr
    assert not (out / "changed.pdf").exists()


def test_a_print_of_some_cards_leaves_the_others_to_print(cards, game):
    cards("build", game, "--pdf")
    edit(game, "Sly.", "Slow.")
    edit(game, "draw: 2", "draw: 3")
    cards("build", game, "--pdf", "--id", "owl")
    assert changes(cards) == {"fox": ("changed", 3), "owl": ("changed", 2)}
    cards("printed", game, "--id", "owl")
    assert changes(cards) == {"fox": ("changed", 3)}


def test_since_a_git_revision(cards, game, tmp_path):
    git(tmp_path, "init")
    git(tmp_path, "commit", "--allow-empty", "-m", "before the game")
    git(tmp_path, "add", ".")
    git(tmp_path, "commit", "-m", "the game")
    edit(game, "copies: 3", "copies: 5")
    assert changes(cards, "--since", "HEAD") == {"fox": ("more", 2)}
    assert changes(cards, "--since", "HEAD~1")["fox"] == ("added", 5)
    cards("build", game, "--pdf", "--changed", "--since", "HEAD")
    assert printed(tmp_path / "build/orchard/en/changed.pdf") == {"Fox": 2}
    assert "knows no revision" in cards("diff", game, "--since=--help").stderr


def test_with_nothing_to_compare_it_says_what_to_do(cards, game):
    result = cards("diff", game)
    assert result.exit_code == 2 and "--since HEAD" in result.stderr


def test_copies_that_move_between_variants_are_printed_and_taken_out(cards, game):
    edit(game, "copies: 3", "variants: [{cost: 1, copies: 2}, {cost: 2, copies: 2}]")
    cards("printed", "orchard")
    edit(game, "copies: 2}, {cost: 2, copies: 2", "copies: 1}, {cost: 2, copies: 3")
    assert "Fox (print 1, take out 1 of another variant)" in cards("diff", "orchard").stdout
