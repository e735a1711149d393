"""A game of format 1 may use for its own things the names that later became sections and fields."""

import pytest
from pypdf import PdfReader

from tests import toy

SECTIONS = ["keywords", "table", "payoff", "library", "sources", "fallback", "version", "extends"]
SETTINGS = "format: 1\nname: Quiz\nlanguages: [en]\n"


@pytest.mark.parametrize("file", ["game.yaml", "more.yaml"])
@pytest.mark.parametrize("name", SECTIONS)
def test_a_list_takes_the_place_of_the_section_of_its_name(cards, write_game, name, file):
    files = toy.files(f"kinds: {{well: {{list: {name}}}}}")
    files[file] = files.get(file, "") + f"\n{name}: [{{name: Spring, text: Flow.}}]\n"
    folder = write_game(files)
    assert cards("check", folder).exit_code == 0
    assert "Spring" in cards("list", folder, "--json").stdout


def test_an_expansion_has_such_a_list_of_its_base(cards, write_game):
    base = write_game({"game.yaml": SETTINGS + "kinds: {source: {}}\nsources: [{name: Spring}]"})
    (more := base.with_name("more")).mkdir()
    (more / "game.yaml").write_text(f"format: 1\nname: More\nextends: {base.name}\n")
    compiled, report = toy.compiled(more)
    assert not report.errors
    assert "spring" in compiled.game.designs


@pytest.mark.parametrize("key", ["back_art", "back_text"])
def test_a_field_that_the_game_declares_makes_no_back(cards, write_game, tmp_path, key):
    own = f"fields: {{{key}: text}}\ncards: [{{name: Ask, {key}: A sketch}}]\n"
    folder = write_game({"game.yaml": SETTINGS + own})
    assert cards("build", folder, "--pdf", "--out", tmp_path / "out").exit_code == 0
    (page,) = PdfReader(next((tmp_path / "out").rglob("cards.pdf"))).pages
    assert "A sketch" in page.extract_text()
