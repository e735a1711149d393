import json
import subprocess

import pytest

from tests.pdfs import Pdf
from toolchain.diagnostics import Report
from toolchain.publish.kit import make_kit
from toolchain.rules.compiler import compile_game
from toolchain.source.loader import load_game

BASE = {
    "game.yaml": """
        format: 1
        name: Orchard
        languages: [en, zh]
        players: {min: 2, max: 4}
        numbers: {limit: 3}
        palette: {rust: "#B03A2E"}
        fields:
          suit: {type: choice, choices: [apple, pear]}
        kinds:
          card: {defaults: {origin: designer}}
        types:
          - {id: beast, name: Beast, color: rust, copies: 2}
        """,
    "cards.yaml": """
        cards:
          - {name: Fox, type: beast, text: Steal a card., cost: 2}
          - {name: Owl, type: beast, text: Look at a card.}
          - {name: Aid, text: "Keep {limit} cards."}
        """,
}
HEAD = "format: 1\nname: Winter\nextends: orchard\n"


@pytest.fixture
def expand(write_game):
    """Writes the base and an expansion beside it. Gives the compiled game and the report."""

    def write(text="", base=None, **files):
        write_game(BASE | (base or {}))
        folder = write_game({"game.yaml": HEAD, "more.yaml": text, **files}, "winter")
        report = Report()
        game = load_game(folder, report)
        return game and compile_game(game, report).game, report

    return write


def own(game):
    return [design.id for design in game.own_designs]


def test_an_expansion_uses_its_bases_types_settings_and_colours(expand):
    game, report = expand("cards: [{name: Hare, type: beast, suit: pear}]")
    assert not report.diagnostics
    hare = game.designs["hare"]
    assert (hare.copies, hare.fields["color"], hare.origin) == (2, "#b03a2e", None)
    assert (game.languages, game.players, game.name["en"]) == (("en", "zh"), (2, 4), "Winter")
    assert list(game.designs) == ["fox", "owl", "aid", "hare"]
    assert own(game) == ["hare"]


def test_an_entry_with_a_bases_id_changes_only_the_keys_that_it_gives(expand):
    game, report = expand("""
        fields: {suit: {choices: {plum: Plum}}}
        cards:
          - {id: fox, copies: 5, cost: }
        """)
    assert not report.diagnostics
    fox = game.designs["fox"]
    assert (fox.text["en"], fox.copies, "cost" in fox.fields) == ("Steal a card.", 5, False)
    assert list(game.kinds["card"].fields["suit"].choices) == ["apple", "pear", "plum"]
    assert list(game.designs) == ["fox", "owl", "aid"]
    assert own(game) == ["fox"]


def test_a_namesake_is_a_new_card_and_the_bases_keeps_its_id(expand):
    game, report = expand("cards: [{name: Fox, text: Hide.}]")
    assert [fault.code for fault in report.diagnostics] == ["repeated-name"]
    assert '"id: fox"' in report.diagnostics[0].help
    assert game.designs["fox"].text["en"] == "Steal a card."
    assert own(game) == ["fox_2"]


def test_a_base_card_that_is_reworded_is_printed_again(expand):
    game, _ = expand("numbers: {limit: 4}")
    assert own(game) == ["aid"]
    assert game.designs["aid"].text["en"] == "Keep 4 cards."


def test_each_path_starts_in_the_folder_that_writes_it(expand, tmp_path):
    art = {"art/a.png": b"base", "art/b.png": b"base"}
    base = {"cards.yaml": "cards: [{name: Fox, art: art/a.png}]", **art}
    text = "cards: [{name: Hare, art: art/a.png}, {name: Elk, art: art/b.png}]"
    game, _ = expand(text, base, **{"art/a.png": b"own"})
    found = [design.fields["art"].read_bytes() for design in game.designs.values()]
    assert found == [b"base", b"own", b"base"]


def test_a_fault_in_the_base_is_the_only_message(expand):
    game, report = expand("cards: [{name: Hare, type: bird}]", {"cards.yaml": "cards: [{"})
    assert game is None
    assert [fault.span.file.parent.name for fault in report.diagnostics] == ["orchard"]


@pytest.mark.parametrize("name", ["../orchard", "/tmp", "..", "C:orchard", "a\\\\b", ".hidden"])
def test_a_base_is_named_and_never_a_path(expand, name):
    game, report = expand(**{"game.yaml": HEAD.replace("orchard", f'"{name}"')})
    assert game is None
    assert [(fault.code, fault.span.line) for fault in report.errors] == [("outside-game", 3)]


def test_a_link_does_not_bring_in_a_base_from_elsewhere(write_game, tmp_path, monkeypatch):
    secret = write_game(BASE, "private/orchard")
    folder = write_game({"game.yaml": HEAD}, "downloads/winter")
    (folder / "content").symlink_to(secret.parent)
    (folder.parent / "orchard").symlink_to(secret)
    monkeypatch.chdir(folder)
    assert load_game(folder, report := Report()) is None
    assert [fault.code for fault in report.errors] == ["unknown-game"]


def test_expansions_chain_but_never_in_a_circle(expand, write_game):
    expand("cards: [{name: Hare, type: beast}, {id: fox, cost: 7}]")
    text = "format: 1\nname: Thaw\nextends: winter\ncards: [{id: fox, copies: 1}]"
    game = load_game(write_game({"game.yaml": text}, "thaw"), Report())
    assert (game.designs["fox"].fields["cost"], game.designs["fox"].copies) == (7, 1)
    assert own(game) == ["fox"]
    _, report = expand(base={"game.yaml": HEAD.replace("orchard", "thaw")})
    assert [fault.message for fault in report.errors] == [
        '"winter" is itself an expansion of this game'
    ]


def test_a_language_that_the_base_lacks_is_one_fault(expand):
    _, report = expand(**{"game.yaml": HEAD + "languages: [fr]\n"})
    assert [fault.message for fault in report.errors] == ['orchard has no language "fr"']


def test_a_layout_extends_the_bases_of_the_same_name(expand, cards, tmp_path):
    layout = "layouts: {card: {extends: card, elements: [{text: %s, box: [5, %d, 30, 5]}]}}"
    expand(layout % ("Snow", 60) + "\ncards: [{name: Hare}]", {"look.yaml": layout % ("Leaf", 50)})
    assert cards("build", "winter", "--pdf", "--lang", "en").exit_code == 0
    text = Pdf((tmp_path / "build/winter/en/cards.pdf").read_bytes()).text()
    assert all(word in text for word in ("Hare", "Leaf", "Snow"))


def printed(tmp_path, name):
    pdf = Pdf((tmp_path / "build/winter/en" / name).read_bytes())
    return " ".join(" ".join(pdf.raw_text(page) for page in range(len(pdf))).split())


def test_a_build_prints_its_own_cards_and_a_sheet_unless_asked_for_all(expand, cards, tmp_path):
    book = {"rulebook.md": "# Overview\n\nRaid the orchard.\n\n# Goal\n\nWin."}
    expand("cards: [{name: Hare, type: beast}, {id: fox, cost: 9}, {id: owl, copies: 0}]", book)
    assert cards("build", "winter", "--lang", "en").exit_code == 0
    sheets, rules = printed(tmp_path, "cards.pdf"), printed(tmp_path, "rulebook.pdf")
    assert [name for name in ("Hare", "Fox", "Owl", "Aid") if name in sheets] == ["Hare", "Fox"]
    assert "You need Orchard to play" in rules and "Raid" not in rules
    assert "out of the base game: Owl" in rules
    assert cards("build", "winter", "--lang", "en", "--all").exit_code == 0
    assert "Aid" in printed(tmp_path, "cards.pdf")
    assert "Raid the orchard." in printed(tmp_path, "rulebook.pdf")


def test_a_changed_rule_needs_the_designers_own_words(expand, cards):
    expand("numbers: {limit: 4}")
    assert "warning[unexplained-rule]" in cards("check", "winter").stderr
    expand("numbers: {limit: 4}", **{"rulebook.md": "# Winter\n\nKeep {limit}."})
    assert cards("check", "winter").stderr == ""


@pytest.fixture
def starter(cards, tmp_path):
    assert cards("new", "stars").exit_code == 0
    assert cards("new", "winter", "--extends", "stars").exit_code == 0
    return tmp_path / "winter"


def snapshot(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_added_and_filled_cards_go_to_the_expansion_and_play(starter, cards, tmp_path):
    before = snapshot(tmp_path / "stars")
    assert (
        cards(
            "add", "winter", "card", "--type", "trick", "--name", "Frost", "--do", "draw: 1"
        ).exit_code
        == 0
    )
    assert (
        cards(
            "fill", "winter", "card", "--type", "trick", "--name", "Sleet", "--do", "draw: 2"
        ).exit_code
        == 0
    )
    assert cards("test", "winter").exit_code == 0
    assert cards("build", "winter", "--rules").exit_code == 0
    table = (tmp_path / "build/winter/rules.json").read_text(encoding="utf-8")
    assert all(word in table for word in ('"frost"', '"sleet"', '"../stars/rules.yaml"'))
    assert str(tmp_path) not in table
    assert snapshot(tmp_path / "stars") == before


def test_new_rules_take_the_place_of_words_written_for_the_old(starter, cards, tmp_path):
    (tmp_path / "stars/own.yaml").write_text("cards: [{name: Sip, text: Sip one., do: {draw: 1}}]")
    (starter / "more.yaml").write_text("cards: [{id: sip, do: {draw: 3}}]")
    listed = json.loads(cards("list", "winter", "--json").stdout)
    assert [design["text"] for design in listed if design["id"] == "sip"] == ["Draw 3 cards."]


def test_a_base_that_its_name_would_not_find_is_refused(cards, tmp_path):
    assert cards("new", "far/stars").exit_code == 0
    result = cards("new", "winter", "--extends", "far/stars")
    assert result.exit_code == 1 and "far/winter" in result.stderr
    assert not (tmp_path / "winter").exists()


def test_an_expansion_is_compared_with_its_own_git_history(starter, cards):
    git = ["git", "-C", starter, "-c", "user.name=t", "-c", "user.email=t@example.org"]
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "Start"]):
        subprocess.run([*git, *arguments], check=True)
    cards("add", "winter", "card", "--type", "trick", "--name", "Frost", "--do", "draw: 1")
    result = cards("diff", "winter", "--since", "HEAD")
    assert "Frost" in result.stdout and "Downpour" not in result.stdout


def test_an_expansions_cards_have_the_very_backs_of_the_base(expand, write_game):
    back = "layouts: {named: {elements: [{text: '{game}', box: [5, 5, 50, 9]}]}}"
    base = {"cards.yaml": f"cards: [{{name: Fox, back: named}}]\n{back}"}
    game, _ = expand("cards: [{name: Hare, back: named}]", base)
    backs = [make_kit(each, Report()).cards[0].back for each in (game, game.base)]
    assert backs[0].ops == backs[1].ops


def test_the_bases_scenarios_say_what_an_expansion_changed(starter, cards):
    (starter / "more.yaml").write_text(
        "cards: [{id: downpour, do: {draw: 1}}, {id: eclipse, copies: 0}]"
    )
    result = cards("test", "winter")
    assert result.exit_code == 0
    assert result.stderr.count("warning[") == result.stderr.count("changes a scenario") > 0


@pytest.mark.parametrize("base", [[], ["stars"]])
def test_a_comparison_runs_from_the_base_to_the_expansion(starter, cards, tmp_path, base):
    cards("add", "winter", "card", "--type", "trick", "--name", "Frost", "--do", "draw: 1")
    run = cards("simulate", "winter", "--games", 3, "--workers", 1, "--json", "--compare", *base)
    summary = json.loads(run.stdout)
    assert (summary["game"], summary["compared"]["game"]) == ("stars", "winter")
    assert (tmp_path / "build/winter/simulations/latest.html").is_file()
