"""`cards check` sets few of a rulebook's pages, and must still find what a build finds."""

import pytest

from toolchain.publish.rulebook.paper import proof

LACKED = "\ue000"
FAULTY = {
    "prose": f"A {LACKED}.",
    "italics": f"An *odd {LACKED}*.",
    "heading": f"## A {LACKED}\n\nWords.",
    "list": f"- One\n  - Two {LACKED}",
    "note": f"> Mind the {LACKED}.",
    "cell": f"| A | B |\n|---|---|\n| 1 | {LACKED} |",
    "marks": "a" + "\u0301" * 120,
    "long page": "# Aid {.page}\n\n" + "See [](#goal).\n\n" * 200,
}


@pytest.mark.parametrize("markdown", FAULTY.values(), ids=FAULTY)
def test_check_reports_what_setting_the_pages_does(write_book, cards, markdown):
    game = write_book(markdown)
    checked, built = cards("check", game).stderr, cards("build", game, "--pdf").stderr
    assert "2.md" in checked
    assert checked.strip() in built


def test_a_sound_book_is_not_set_whole(write_book, cards, monkeypatch):
    monkeypatch.delattr(proof, "lay_out")
    result = cards("check", write_book("# Aid {.page}\n\nSee [](#goal).\n\n# More\n\n1. *Café*"))
    assert (result.exit_code, result.stderr) == (0, "")
