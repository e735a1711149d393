"""Follows the manual's pages as a reader would."""

import json
import re
import shlex

from pypdf import PdfReader

from toolchain.resources import TEMPLATES

DOCS = TEMPLATES.parent / "docs"
BLOCK = re.compile(r"```(\w+)\n(.*?)```", re.DOTALL)


def test_the_tutorial_leads_to_a_printed_and_played_card(cards, tmp_path, monkeypatch):
    page = (DOCS / "tutorial.md").read_text("utf-8")
    table = page.partition("| It asks | You type |\n|---|---|\n")[2].partition("\n\n")[0]
    rows = [[cell.strip(" `") for cell in row.split("|")[1:3]] for row in table.splitlines()]
    typed = {"fill": "".join(f"{answer}\n" for _, answer in rows), "play": "1\n" * 300}
    game, said = tmp_path / "sky", {}
    for language, block in BLOCK.findall(page):
        if language == "yaml":
            assert any(block in file.read_text("utf-8") for file in game.rglob("*.yaml"))
        elif language == "diff":
            old, new = (line[1:] for line in block.splitlines())
            file = game / "cards.yaml"
            file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
        for program, command, *more in map(shlex.split, block.splitlines() * (language == "sh")):
            if program == "cd":
                monkeypatch.chdir(command)
            else:
                said[command] = cards(command, *more, input=typed.get(command))
                assert said[command].exit_code == 0, said[command].stderr
    assert re.search(".*".join(re.escape(asked) for asked, _ in rows), said["fill"].stderr, re.S)
    assert (
        "playable" in said["fill"].stdout
        and "Every design’s rules took effect" in said["simulate"].stdout
    )
    assert "Rainbow" in said["diff"].stdout and "Downpour" in said["diff"].stdout
    for path in re.findall(r"`((?:build|custom)/.*?)`", page):
        assert (game / path).is_file()
    assert "Rainbow" in PdfReader(game / "build/sky/en/custom/rainbow.pdf").pages[0].extract_text()
    assert all((DOCS / path).is_file() for path in re.findall(r'src="(.*?)"', page))


def test_the_hero_of_the_designing_page_is_playable(cards):
    [(_, command)] = BLOCK.findall((DOCS / "designing.md").read_text("utf-8"))
    assert cards(*shlex.split(command)[1:]).stderr == ""
    rows = json.loads(cards("list", "xixia", "--json").stdout)
    assert next(row for row in rows if row["id"] == "li_bai")["executable"]
