"""Follows the manual's pages as a reader would."""

import json
import re
import shlex

import pytest
from pypdf import PdfReader

from toolchain.resources import TEMPLATES

DOCS = TEMPLATES.parent / "docs"
BLOCK = re.compile(r"```(\w+)\n(.*?)```", re.DOTALL)


@pytest.mark.parametrize(
    ("name", "language", "new", "old", "playable", "all_acted"),
    [
        (
            "tutorial.md",
            "en",
            "Rainbow",
            "Downpour",
            "playable",
            "Every design’s rules took effect",
        ),
        ("tutorial.zh.md", "zh", "彩虹", "骤雨", "可用于对局", "每种牌的规则都生效过。"),
    ],
)
def test_the_tutorial_leads_to_a_printed_and_played_card(
    cards, tmp_path, monkeypatch, name, language, new, old, playable, all_acted
):
    monkeypatch.setenv("CARDS_LANG", language)
    page = (DOCS / name).read_text("utf-8")
    table = page.partition("|---|---|\n")[2].partition("\n\n")[0]
    rows = [[cell.strip(" `") for cell in row.split("|")[1:3]] for row in table.splitlines()]
    typed = {"fill": "".join(f"{answer}\n" for _, answer in rows), "play": "1\n" * 300}
    game, said = tmp_path / "sky", {}
    for syntax, block in BLOCK.findall(page):
        if syntax == "yaml":
            assert any(block in file.read_text("utf-8") for file in game.rglob("*.yaml"))
        elif syntax == "diff":
            before, after = (line[1:] for line in block.splitlines())
            file = game / "cards.yaml"
            file.write_text(file.read_text("utf-8").replace(before, after), "utf-8")
        for program, command, *more in map(shlex.split, block.splitlines() * (syntax == "sh")):
            if program == "cd":
                monkeypatch.chdir(command)
            else:
                said[command] = cards(command, *more, input=typed.get(command))
                assert said[command].exit_code == 0, said[command].stderr
    assert re.search(".*".join(re.escape(asked) for asked, _ in rows), said["fill"].stderr, re.S)
    assert playable in said["fill"].stdout and all_acted in said["simulate"].stdout
    assert new in said["diff"].stdout and old in said["diff"].stdout
    for path in re.findall(r"`((?:build|custom)/.*?)`", page):
        assert (game / path).is_file()
    printed = game / f"build/sky/{language}/custom/{new.lower()}.pdf"
    assert new in PdfReader(printed).pages[0].extract_text()
    quoted = re.search(r'(?:Nobody typed "|牌面上的“)(.*?)["”]', page)[1]
    deck = PdfReader(game / f"build/sky/{language}/cards.pdf").pages
    assert "".join(quoted.split()) in "".join("".join(p.extract_text() for p in deck).split())
    assert all((DOCS / path).is_file() for path in re.findall(r'src="(.*?)"', page))


def test_the_hero_of_the_designing_page_is_playable(cards):
    [(_, command)] = BLOCK.findall((DOCS / "designing.md").read_text("utf-8"))
    assert cards(*shlex.split(command)[1:]).stderr == ""
    rows = json.loads(cards("list", "xixia", "--json").stdout)
    assert next(row for row in rows if row["id"] == "li_bai")["executable"]
