"""The shipped rulebooks, and that cards, rulebook and rules table have one source."""

import json
import re
import shutil

import pytest

from tests.pdfs import Pdf
from toolchain.resources import SHIPPED_GAMES


def rewrite(file, pattern, new):
    text, count = re.subn(pattern, new, file.read_text("utf-8"), count=1, flags=re.DOTALL)
    assert count == 1
    file.write_text(text, "utf-8")


def test_a_change_in_the_yaml_reaches_the_cards_the_rulebook_and_the_rules(
    tmp_path, cards, read_book
):
    game = shutil.copytree(SHIPPED_GAMES / "xixia", tmp_path / "xixia")
    strategies = game / "cards" / "strategies.yaml"
    rewrite(strategies, r"(id: white_salt.*?copies:) \d+", r"\1 11")
    rewrite(strategies, r"(id: white_salt.*?do:) [^\n]*", r"\1 [{draw: 17}]")
    rewrite(game / "rules" / "supplies.yaml", r"base_cap: \d+", "base_cap: 23")
    result = cards("build", game, "--lang", "en")
    assert result.exit_code == 0, result.stderr

    book = read_book("xixia")
    printed = Pdf(book.folder / "cards.pdf").text()
    assert printed.count("Draw17actioncards.") == 11
    assert "Yourcapis23," in printed

    assert re.search(r"Draw 17 action cards\.\|11\b", book.web.text)
    assert "Draw17actioncards.11" in book.pdf.text()
    assert "Your cap is 23," in book.web.text
    assert "Yourcapis23," in book.pdf.text()

    table = json.loads((book.folder.parent / "rules.json").read_bytes())
    effects = [
        each["code"] for each in table["procedures"].values() if each["design"] == "white_salt"
    ]
    assert ["call", "draw", 17] in [step[:3] for code in effects for step in code]
    assert sum(card["design"] == "white_salt" for card in table["types"]["card"]) == 11
    assert table["numbers"]["base_cap"] == 23
    assert "23" in json.dumps(table["terms"]["supply_cap"]["is"])


@pytest.mark.parametrize("game", ["mira", "xixia"])
def test_a_shipped_rulebook_lists_every_design_and_has_no_warning(game, cards, read_book):
    result = cards("build", game)
    assert result.exit_code == 0, result.stderr
    assert all(line.endswith("(see --margin)") for line in result.stderr.splitlines())
    for lang in ("zh", "en"):
        book = read_book(game, lang)
        designs = json.loads(cards("list", game, "--json", "--lang", lang).stdout)
        played = [design for design in designs if design["executable"]]
        anchors, printed = set(book.web.values("id")), book.pdf.text()
        assert len(played) > 60
        assert "{" not in printed + Pdf(book.folder / "cards.pdf").text()
        assert [d["id"] for d in played if f"card.{d['id']}" not in anchors] == []
        assert [d["id"] for d in played if "".join(d["text"].split()) not in printed] == []
        assert {link[1:] for link in book.web.values("href") if link[0] == "#"} <= anchors
        assert book.pdf.text(len(book.pdf) - 1).startswith(("Quickreference", "规则速查"))


@pytest.mark.parametrize("game", ["mira", "xixia"])
def test_both_languages_have_the_same_headings_and_generated_parts(game):
    def outline(lang):
        chapters = sorted((SHIPPED_GAMES / game / "rulebook" / lang).glob("*.md"))
        pattern = re.compile(r"^#+(?= )|^:::.*|^\d+\.(?= )|^- ", re.MULTILINE)
        return {file.name: pattern.findall(file.read_text("utf-8")) for file in chapters}

    assert outline("zh") == outline("en") != {}
