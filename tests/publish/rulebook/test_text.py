"""Chapters, references, tables and their faults."""

import re
from textwrap import dedent

import pytest
from PIL import Image

from tests.test_manual import blocks, page

BILINGUAL = "format: 1\nname: Orchard\nlanguages: [en, zh]\n"


def test_the_manuals_first_rulebook_builds(write_game, cards, read_book):
    chapter = blocks(page("rulebook.md"), "markdown")[0]
    deck = blocks(page("game-folder.md"), "yaml")[1].replace("art: art/fox.svg", "")
    result = cards("build", write_game({"cards.yaml": deck, "rulebook.md": chapter}))
    assert result.exit_code == 0, result.stderr
    assert all(line.endswith("(see --margin)") for line in result.stderr.splitlines())
    assert "Shufflethe3cards,thenreadThecards(p.2)." in read_book().pdf.text()


def test_the_manual_lists_every_directive_and_figure():
    from toolchain.publish.rulebook.markdown.directives import DIRECTIVES
    from toolchain.publish.rulebook.settings import FIGURE_KINDS

    text = page("rulebook.md")
    assert set(re.findall(r"`::: (\w+)", text)) == set(DIRECTIVES)
    assert set(re.findall(r"^\| `(\w+): ", text, re.MULTILINE)) == set(FIGURE_KINDS)


def test_references_take_their_values_from_the_data(book):
    made = book(
        "{hand_size} {hand_size + fox.cost} {fox} {fox.text} {fox.copies} {deck.cards.copies} "
        "{type.beast}/{type.beast.designs} {fox.type.reminder} {game} {{x}}"
    )
    expected = "5 7 Fox Draw two cards. 3 8 Beast/2 Play at night. Orchard {x}"
    assert expected in made.web.text
    assert expected.replace(" ", "") in made.pdf.text()


def test_generated_tables_count_and_list_the_designs(book):
    text = book("::: components\n\n::: types\n\n::: reference type.beast").web.text
    assert "|Cards|Beast ×7, Apple ×1|8" in text
    assert "|Beast|Play at night.|7" in text
    assert "|Fox ◆|2|Draw two cards.|3 |Owl|7|Look at a hand.|4" in text
    assert "Worth a point" not in text


def test_a_design_links_to_its_row_only_if_it_has_one(book):
    web = book("{fox} and {apple}\n\n::: reference fox\n\n::: reference fox").web
    assert [link for link in web.values("href") if "card." in link] == ["#card.fox"]
    assert web.values("id").count("card.fox") == 1


def test_chapters_go_in_the_order_of_their_numbers(book):
    text = book("second", {"rulebook/10.md": "tenth", "rulebook/.1.md": "hidden"}).web.text
    assert "Eat the most. second tenth" in text
    assert "hidden" not in text


def test_files_as_windows_saves_them_give_the_same_book(book):
    chapter = "# Rules\n\nOne\ntwo {fox}.\n\n::: reference\n"
    clean = book(chapter).web.source
    for encoding in ("utf-8-sig", "utf-16"):
        saved = chapter.replace("\n", "\r\n").encode(encoding)
        assert book("", {"rulebook/2.md": saved}).web.source == clean


def test_chinese_needs_no_spaces(book):
    web = book("**注意：**先抽牌，\n再出牌。One\ntwo\n\n：：：reference fox，owl").web
    assert "<strong>注意：</strong>先抽牌，再出牌。One two" in web.source
    assert "Look at a hand." in web.text


def test_rows_repeat_for_each_player_count_and_seat(book):
    settings = {"game.yaml": "format: 1\nname: O\nlanguages: [en]\nplayers: {min: 2, max: 3}"}
    made = book("|a|b|\n|-|-|\n|{players}|{players * hand_size}|\n|{seat}|x|", settings)
    assert "|2|10 |3|15 |1|x |2|x |3|x" in made.web.text
    assert "2–3Players" in made.pdf.text(0)


def test_a_picture_shows_in_both_outputs(book, tmp_path):
    Image.new("RGB", (40, 20), (0, 200, 0)).save(tmp_path / "green.png")
    made = book("![Grass](<art/a b.png>)", {"art/a b.png": (tmp_path / "green.png").read_bytes()})
    left, top, right, bottom = made.pdf.extent((0, 200, 0), page=1)
    assert (right - left) / (bottom - top) == pytest.approx(2, abs=0.05)
    assert "Grass" in made.web.values("alt")


@pytest.mark.parametrize(
    ("line", "code", "column", "help"),
    [
        ("See {fxo}.", "unknown-reference", 5, 'did you mean "fox"?'),
        ("See {deck.crads.copies}.", "unknown-reference", 5, 'did you mean "cards"?'),
        ("See {fox.cots}.", "unknown-name", 5, 'did you mean "cost"?'),
        ("See {apple.cost}.", "unknown-reference", 5, "give it one"),
        ("See {deck}.", "unknown-reference", 5, "after a dot"),
        ("See {a b}.", "bad-expression", 5, "write a brace as {{"),
        ("See {__import__('os')}.", "bad-expression", 5, "use names"),
        ("See [it](#gaol).", "unknown-anchor", 10, 'did you mean "goal"?'),
        ("See [it](notes.txt).", "unknown-anchor", 10, "link to a heading"),
        ("See :stra:.", "unknown-icon", 5, 'did you mean "star"?'),
        ("{#a}One {#a}two", "repeated-anchor", 1, "rename one"),
        ("![x](art/none.png)", "missing-file", 6, "paths start at"),
        ("![x](../outside.png)", "outside-game", 6, "copy the file"),
        ("![x](https://example.com/x.png)", "outside-game", 6, "copy the picture"),
        ("::: refrence", "unknown-directive", 1, 'did you mean "reference"?'),
        (":::", "unknown-directive", 1, "needs no closing"),
        ("::: reference fxo", "unknown-reference", 1, 'did you mean "fox"?'),
        ("::: anatomy fox owl", "bad-directive", 1, "one line for each"),
        ("::: figure turn", "unknown-reference", 1, "none is defined"),
        ("::: types apple", "empty-table", 1, "type"),
        ("::: map", "unknown-reference", 1, "map"),
        ("::: example fight", "no-rules", 1, "flow"),
    ],
)
def test_a_fault_has_its_file_line_and_fix(faults, line, code, column, help):
    said = faults(f"# Rules\n\nA first line.\n{line}\n")
    assert said.count("error[") == 1
    assert f"error[{code}]" in said
    assert f"2.md:4:{column}\n" in said
    assert help in said


def test_every_fault_is_reported_in_one_run(faults):
    said = faults("{one} {two}\n\n|a|\n|-|\n|{three}|\n\n> - ::: four\n\n# \ue000")
    assert re.findall(r"2\.md:(\d+:\d+)", said) == ["1:1", "1:7", "5:2", "7:1", "9:1"]


def test_deep_nesting_is_refused(faults):
    assert "error[limit]" in faults("> " * 500 + "deep")


def test_a_chapter_may_not_be_a_link_out_of_the_game(write_book, cards, tmp_path):
    folder = write_book("")
    (tmp_path / "secret.md").write_text("secret")
    (folder / "rulebook" / "3.md").symlink_to(tmp_path / "secret.md")
    assert "error[outside-game]" in cards("build", folder).stderr


def test_a_missing_language_is_a_fault(write_game, cards):
    folder = write_game({"game.yaml": BILINGUAL, "rulebook/en/1.md": "# Overview\n# Goal"})
    assert "the rulebook has no zh chapters" in cards("check", folder).stderr


@pytest.mark.parametrize(
    ("chapter", "warnings"),
    [
        ("# Rules", ["no-overview", "no-goal"]),
        ("", ["no-overview", "no-goal"]),
        ("# 1. Introduction", ["no-goal"]),
        ("# 游戏简介\n## How to Win", []),
        ("# Once upon a time {#overview}\n# The prize {#goal}", []),
        ("# Overview\n# Components\n# Goal", ["late-introduction"]),
    ],
)
def test_a_rulebook_must_say_what_the_game_is_and_how_to_win(faults, chapter, warnings):
    assert re.findall(r"warning\[(.*?)\]", faults("", {"rulebook/1.md": chapter})) == warnings


def test_the_settings_are_checked(faults):
    settings = dedent("""
        rulebook:
          color: reed
          cover: [fxo]
          words: {exmaple: X}
          figures:
            a: {caption: X}
            b: {card: fox, labels: [{text: X}]}
    """)
    said = faults("::: figure a\n\n::: figure b", {"book.yaml": settings})
    assert sorted(re.findall(r"book\.yaml:(\d+)", said)) == ["2", "3", "4", "6", "7"]
    assert "2.md" not in said


def test_building_some_cards_leaves_the_rulebook_alone(book, cards, tmp_path):
    file = book("Words.").folder / "rulebook.pdf"
    before = file.read_bytes()
    assert "rulebook" not in cards("build", tmp_path / "orchard", "--id", "fox").stdout
    assert file.read_bytes() == before
