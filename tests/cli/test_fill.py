import json
import shutil

import pytest
from pypdf import PdfReader, PdfWriter

from toolchain import resources
from toolchain.source.files import locate


@pytest.fixture
def sky(cards, tmp_path):
    assert cards("new", "sky").exit_code == 0
    return tmp_path / "sky"


def listed(cards, game):
    return {row["id"]: row for row in json.loads(cards("list", game, "--json").stdout)}


def snapshot(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_a_triangle_hero_from_options_is_saved_printed_and_played(cards, tmp_path):
    before = snapshot(resources.SHIPPED_GAMES / "xixia")
    edges = [f"--set=edges.{edge}=9" for edge in ("wen", "wu", "yu")]
    rule = "after: win_bout, who: you, do: [{draw: 1}]"
    result = cards("fill", "xixia", "hero", "--name", "李白", *edges, "--rule", rule)
    assert result.exit_code == 0 and "above-the-rest" in result.stderr
    assert "李白" in (tmp_path / "content/xixia/custom/hero-李白.yaml").read_text("utf-8")
    [page] = PdfReader(tmp_path / "build/xixia/zh/custom/李白.pdf").pages
    assert "李白" in page.extract_text()
    assert listed(cards, "xixia")["李白"]["executable"]
    assert snapshot(resources.SHIPPED_GAMES / "xixia").keys() == before.keys()


def test_custom_cards_can_be_left_out_of_a_build_and_of_a_game(cards, sky, tmp_path):
    cards("fill", sky, "--name", "Gale", "--type", "trick", "--do", "draw: 3, who: next_player")
    for flags, is_in in (((), True), (("--no-custom",), False)):
        cards("build", sky, "--rules", *flags)
        assert ("gale" in (tmp_path / "build/sky/rules.json").read_text("utf-8")) == is_in
        report = cards("simulate", sky, "--games", 3, "--json", *flags).stdout
        assert ("gale" in report) == is_in


def test_text_alone_is_print_only(cards, sky):
    result = cards("fill", sky, "--name", "no", "--type", "wild", "--text", "1:30 # sing")
    assert "print-only" in result.stdout
    row = listed(cards, sky)["no"]
    assert (row["name"], row["text"], row["executable"]) == ("no", "1:30 # sing", False)


def test_prompts_ask_again_after_a_wrong_answer(cards, sky):
    typed = [
        "Gale",
        "trik",
        "Trick",
        "",
        "",
        "",
        "",
        "draw",
        "many",
        "3",
        "the next player",
        "",
        "",
        "y",
    ]
    result = cards("fill", sky, input="\n".join(typed) + "\n")
    assert result.exit_code == 0 and "is not a whole number" in result.stderr
    assert listed(cards, sky)["gale"]["text"] == "The next player draws 3 cards."


def test_a_second_go_keeps_the_answers(cards, sky):
    first = ["Gael", "Trick", "", "", "", "", "reverse", "", "", "n", "y"]
    result = cards("fill", sky, input="\n".join([*first, "Gale", *[""] * 9]) + "\n")
    assert result.exit_code == 0
    assert listed(cards, sky)["gale"]["text"] == "Reverse the direction of play."


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--name", "A", "--type", "trick", "--do", "drow: 1"], 'did you mean "draw"'),
        (["--name", "A", "--type", "trick", "--do", "{draw: "], "--do"),
        (["--name", "A", "--type", "trick", "--set", "sut=sun"], 'did you mean "suit"'),
        (["--name", "A", "--type", "trick", "--set", "id=one"], "is taken"),
        (["--name", "A", "--type", "trick", "--art", "none.png"], "there is no file"),
        (["--name", "A", "--type", "trick", "--text", "word " * 300], "does not fit"),
        (["--name", "A"], "--type"),
        ([], "Aborted"),
    ],
)
def test_nothing_is_written_for_a_faulty_card(cards, sky, tmp_path, options, message):
    before = snapshot(tmp_path)
    result = cards("fill", sky, *options, input="")
    assert result.exit_code == 1 and message in result.stderr
    assert snapshot(tmp_path) == before


def test_a_typed_in_blanks_pdf_is_read_once(cards, sky, tmp_path):
    cards("build", sky, "--pdf")
    writer = PdfWriter(clone_from=tmp_path / "build/sky/en/blanks.pdf")
    name = next(key for key in writer.get_fields() if ":trick:" in key and key.endswith(":name"))
    stem = name.removesuffix("name")
    typed = {name: "彩\u200b虹 ", f"{stem}text": "Everyone\rsings.\0", f"{stem}suit": "moon"}
    writer.update_page_form_field_values(None, typed, auto_regenerate=False)
    writer.write(tmp_path / "typed.pdf")
    for done in ("saved", "already had"):
        assert f"{done} 彩虹" in cards("fill", sky, "--from", "typed.pdf").stdout
    row = listed(cards, sky)["彩虹"]
    assert (row["text"], row["copies"], row["executable"]) == ("Everyone\nsings.", 1, False)
    assert "nothing is typed" in cards("fill", sky, "--from", "build/sky/en/blanks.pdf").stderr


def test_add_appends_beside_its_fellows_and_keeps_every_line(cards, sky):
    before = (sky / "cards.yaml").read_text()
    result = cards("add", sky, "card", "--name", "Gale", "--type", "trick", "--do", "reverse")
    assert result.exit_code == 0
    after = (sky / "cards.yaml").read_text()
    assert after.startswith(before) and "id: gale" in after.removeprefix(before)
    assert cards("check", sky).exit_code == 0


@pytest.mark.parametrize("is_checkout", [True, False])
def test_standing_in_the_package_only_a_checkout_is_changed(
    cards, sky, tmp_path, monkeypatch, is_checkout
):
    shipped = tmp_path / "package/content"
    shutil.copytree(sky, shipped / "sky")
    for module in (resources, locate):
        monkeypatch.setattr(module, "SHIPPED_GAMES", shipped)
    monkeypatch.setattr(resources, "IS_CHECKOUT", is_checkout)
    monkeypatch.chdir(shipped.parent)
    result = cards("add", "sky", "--name", "Gale", "--type", "trick")
    assert (result.exit_code == 0) == is_checkout
    (tmp_path / "list.csv").write_text("Name\nGust\n")
    for command in (
        ("import", tmp_path / "list.csv", "--into"),
        ("build", "sky", "--rules", "--out"),
    ):
        assert (cards(*command, shipped / "sky").exit_code == 0) == is_checkout
    assert ("Gale" in (shipped / "sky/cards.yaml").read_text()) == is_checkout


def test_a_page_is_not_given_a_name_that_windows_reserves(cards, write_game):
    result = cards("fill", write_game({}), "--name", "Con", "--set", "id=con")
    assert result.stdout.strip().endswith("con_.pdf")
