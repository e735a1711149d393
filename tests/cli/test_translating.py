import csv
import io
import shutil

import openpyxl
import pytest

from toolchain.diagnostics import Report
from toolchain.resources import SHIPPED_GAMES, TEMPLATES
from toolchain.rules.compiler import compile_game
from toolchain.source.lists.read.formats import read_list
from toolchain.source.loader import load_game
from toolchain.source.translation.progress import count_left
from toolchain.source.translation.sheet import sheet_rows
from toolchain.source.translation.texts import game_texts
from toolchain.source.translation.translator import Translator
from toolchain.source.translation.words import flaw

FILES = {
    "game.yaml": """
    format: 1
    name: Orchard
    languages: [en]  # so far
    fields: {power: number, suit: {type: choice, choices: [sun, moon]}}
    verbs:
      wait: {args: {count: number}, do: [], says: "wait {count|a turn|# turns}"}
    """,
    "cards.yaml": """
    cards:
      - {name: Fox, do: [{wait: 2}], flavor: &sly Sly.}
      - {name: Owl, text: +1 card, power: 3, suit: sun, flavor: *sly}  # mine
    """,
    "rulebook.md": "# Overview\n\nA.\n\n# Goal\n\nB.\n\n# Components\n\n::: components\n",
}


@pytest.fixture
def game(write_game):
    return write_game(FILES)


def yaml_of(folder):
    return {file: file.read_bytes() for file in folder.rglob("*.yaml")}


def compiled(folder):
    game = compile_game(load_game(folder, report := Report()), report).game
    assert report.errors == []
    return game


@pytest.fixture
def sheet(cards, game):
    """Writes the sheet, and gives its rows."""

    def write(*options):
        result = cards("list", game, "--csv", "--translate", *(options or ["fr"]))
        return list(csv.reader(io.StringIO(result.stdout_bytes.decode("utf-8-sig"), newline="")))

    return write


@pytest.fixture
def send(cards, game, tmp_path):
    """Fills in some cells of a sheet by key, saves it as a workbook, and imports it."""

    def run(rows, cells, *options):
        book = openpyxl.Workbook()
        for key, source, target, *rest in rows:
            book.active.append([key, source, cells.get(key, target), *rest])
        book.save(tmp_path / "sheet.xlsx")
        return cards("import", "sheet.xlsx", "--into", game, *options)

    return run


def test_a_sheet_that_is_not_filled_in_changes_nothing(game, sheet, send):
    before, rows = yaml_of(game), sheet()
    assert ["cards/owl/text", "'+1 card", ""] in [row[:3] for row in rows]
    assert (send(rows, {}).exit_code, yaml_of(game)) == (0, before)


def test_a_partly_translated_game_builds_and_is_counted(cards, game, sheet, send):
    assert send(sheet(), {"cards/fox/name": "Renard", "cards/owl/name": "Owl"}).exit_code == 0
    fox = compiled(game).designs["fox"]
    assert (fox.name, fox.text["fr"]) == ({"en": "Fox", "fr": "Renard"}, "Wait 2 turns.")
    assert "[en, fr]  # so far" in (game / "game.yaml").read_text()
    assert cards("build", game, "--lang", "fr").exit_code == 0
    result = cards("check", game)
    assert ("orchard: 9 texts, " in result.stdout, result.stderr) == (True, "")
    assert "1 chapter not yet translated into fr" in result.stdout


def test_templates_phrases_and_unnamed_things_are_translated(game, sheet, send):
    cells = {
        "verbs/wait/says": "attendez {count|un tour|# tours}",
        "wording/sentence": "{it} !",
        "wording/comma": ";",
        "fields/power/name": "Force",
        "fields/suit/choices/moon": "Lune",
        "cards/fox/flavor": "Rusé.",
        "kinds/card/name": "Carte",
    }
    assert send(sheet(), cells).exit_code == 0
    after = compiled(game)
    fields = after.kinds["card"].fields
    assert after.designs["fox"].text == {"en": "Wait 2 turns.", "fr": "Attendez 2 tours !"}
    assert after.decks["cards"] == {"en": "Cards", "fr": "Carte"}
    assert (fields["power"].type, fields["power"].name["fr"]) == ("number", "Force")
    assert [names["fr"] for names in fields["suit"].choices.values()] == ["Sun", "Lune"]
    assert [d.fields["flavor"]["fr"] for d in after.designs.values()] == ["Rusé.", "Rusé."]
    assert {row[0]: row[2] for row in sheet() if row[2]} == {
        "text key": "fr",
        **cells,
        "wording/comma": '"; "',
    }


def test_broken_cells_are_refused_by_row_and_nothing_is_saved(game, sheet, send):
    before, rows = yaml_of(game), sheet()
    cells = {"verbs/wait/says": "attendez {nombre}", "cards/owl/text": "2 cartes", "name": "Verger"}
    result = send(rows, cells)
    assert (result.exit_code, yaml_of(game)) == (1, before)
    for number, row in enumerate(rows, 1):
        assert (f"sheet.xlsx:{number}:" in result.stderr) == (row[0] in list(cells)[:2])


@pytest.mark.parametrize(
    ("original", "translation", "fault"),
    [
        ("{who} {who|draws|draw} {n|a card|# cards}", "{who}摸{n}张牌", ""),
        ("Give it to {to.object}", "Donnez-la à {to}", ""),
        ("Draw two", "Piochez 2", ""),
        ("Draw 3", "摸三张", ""),
        ("Pay 1,000", "Payez 1\u202f000", ""),
        ("Draw {n}", "Piochez", "lacks {n}"),
        ("Draw {n}", "Piochez ｛n｝", "lacks {n}"),
        ("Draw {n}", "Piochez {n", "without its pair"),
        ("{n|a card|# cards}", "{n|une carte|des cartes}", "lacks {n}"),
        ("{n|a card|# cards}", "{n|# cartes}", "two forms"),
        ("Draw 2", "Piochez 3", "has 3"),
        ("Pay :sun:", "Payez :soleil:", "has :soleil:"),
    ],
)
def test_what_a_translation_must_keep(original, translation, fault):
    found = flaw(translation, [original])
    assert fault in found and bool(fault) == bool(found)


def test_an_old_sheet_undoes_no_edit_of_the_yaml(game, sheet, send):
    rows, file = sheet(), game / "cards.yaml"
    send(rows, {"cards/fox/name": "Renard"})
    file.write_text(file.read_text().replace("Renard", "Goupil").replace("+1 card", "Look."))
    cells = {"cards/fox/name": "Renard", "cards/owl/name": "Hibou", "cards/owl/text": "1 carte"}
    assert "outdated-row" in send(rows, cells).stderr
    fox, owl = compiled(game).designs.values()
    assert (fox.name["fr"], owl.name["fr"], owl.text["fr"]) == ("Goupil", "Hibou", "Look.")
    assert "the YAML had: Goupil" in send(rows, {"cards/fox/name": "Renarde"}).stderr


@pytest.mark.parametrize("cell", ["#NAME?", "??"])
def test_a_cell_that_the_spreadsheet_spoiled_is_refused(sheet, send, cell):
    result = send(sheet("ja"), {"cards/fox/name": cell})
    assert (result.exit_code, "broken-translation" in result.stderr) == (1, True)


def test_a_card_added_later_is_counted_and_in_the_next_sheet(cards, game, sheet, send):
    send(sheet(), {"cards/fox/name": "Renard"})
    for language, name in (("en", "Hen"), ("fr", "Poule")):
        assert cards("add", game, "card", "--lang", language, "--name", name).exit_code == 0
    rows = {row[0]: row[1:3] for row in sheet()}
    assert (rows["cards/hen/name"], rows["cards/poule/name"]) == (["Hen", ""], ["Poule", "Poule"])
    assert "1 text not yet translated into en" in cards("check", game).stdout


def test_words_imported_in_a_second_language_are_its_own(cards, write_game, tmp_path):
    game = write_game({"game.yaml": "format: 1\nname: X\nlanguages: [en, fr]\n"})
    (tmp_path / "fr.csv").write_text("Name,Text\nPoule,Picore.\n")
    cards("import", "fr.csv", "--into", game, "--lang", "fr")
    cards("add", game, "card", "--lang", "fr", "--name", "Coq")
    assert cards("check", game).stdout.splitlines()[1:] == [
        "orchard: 3 texts not yet translated into en (cards list --csv --translate en)"
    ]


def test_a_dry_run_saves_nothing(game, sheet, send):
    before = yaml_of(game)
    assert '"Fox" -> "Renard"' in send(sheet(), {"cards/fox/name": "Renard"}, "--dry-run").stdout
    assert yaml_of(game) == before


def test_copies_from_another_language_are_counted(cards, write_game):
    settings = "format: 1\nname: {zh: 园, en: Orchard}\nlanguages: [zh, en]\n"
    entries = (
        "cards: [{name: Fox, text: {zh: 跑。, en: 跑。}, cost: X}, {name: {zh: Owl, en: Owl}}]"
    )
    lines = cards("check", write_game({"game.yaml": settings, "cards.yaml": entries})).stdout
    assert "2 texts not yet translated into zh" in lines
    assert "1 text not yet translated into en" in lines


@pytest.mark.parametrize("fallback", ["{fr: de}", "{de: en}", "{fr: en, en: fr}"])
def test_a_fallback_must_be_a_whole_language(load, fallback):
    settings = f"format: 1\nname: X\nlanguages: [en, fr]\nfallback: {fallback}\n"
    assert {fault.code for fault in load({"game.yaml": settings})[1].errors} == {"unknown-language"}


def test_a_game_in_one_language_has_the_same_texts_as_in_two(cards, tmp_path):
    cards("new", "one", "--lang", "en")
    folders = (tmp_path / "one", TEMPLATES / "starter")
    one, two = ({t.key: t.words("en") for t in game_texts(compiled(f))} for f in folders)
    assert one == two and one["types/plain/name"] == one["fields/rank/name"]


@pytest.mark.parametrize("shipped", sorted(SHIPPED_GAMES.glob("*/")), ids=lambda path: path.name)
def test_a_shipped_game_takes_a_translation_of_every_text(tmp_path, shipped):
    """The French is the English again, so every card must read as it does in English."""
    folder = shutil.copytree(shipped, tmp_path / "copy")
    game = load_game(folder, Report())
    header, *rows = sheet_rows(game, "en", "fr", True)
    with (tmp_path / "fr.csv").open("w", encoding="utf-8-sig", newline="") as stream:
        csv.writer(stream).writerows([header, *([*r[:2], r[1], *r[3:]] for r in rows)])
    (table,) = read_list(tmp_path / "fr.csv", Report(), None, None).tables
    job = Translator(game, table, True, Report())
    job.translate()
    drafts = {path: file.draft() for path, file in job.files.items()}
    # With Chinese as the fallback, a text that the sheet missed would show.
    drafts[folder / "game.yaml"] = drafts[folder / "game.yaml"].replace("{fr: en}", "{fr: zh}")
    after = compile_game(load_game(folder, report := Report(), drafts), report, text_only=True).game
    assert report.errors == []
    for design in after.designs.values():
        texts = [text for text in (design.name, design.text) if text]
        assert [text["fr"].strip() for text in texts] == [text["en"].strip() for text in texts]


def test_only_the_phrases_that_the_cards_print_are_counted(game, sheet, send):
    (game / "rulebook.md").unlink()
    (game / "more.yaml").write_text("cards: [{name: Elk, do: [{wait: 1}, {wait: 3}]}]")
    send(sheet(), {"verbs/wait/says": "attendez {count|un tour|# tours}"})
    assert "then" in compiled(game).designs["elk"].text["fr"]
    assert count_left(compiled(game), False)["fr"][1] == 1
    send(sheet(), {"wording/then": "{a}, puis {b}"})
    assert count_left(compiled(game), False)["fr"][1] == 0


@pytest.mark.parametrize("words", ["+1 carte", "+1 bonne carte"])
def test_a_translation_is_asked_for_again_when_its_original_changes(game, sheet, send, words):
    def left():
        return count_left(compiled(game), False)["fr"][0]

    send(sheet(), {"cards/owl/text": "+1 carte"})
    before, file = left(), game / "cards.yaml"
    file.write_text(file.read_text().replace("+1 card", "+1 good card"))
    (row,) = (row for row in sheet() if row[0] == "cards/owl/text")
    assert (left(), row[2], '"+1 carte"' in row[3]) == (before + 1, "", True)
    assert send(sheet(), {"cards/owl/text": words}).exit_code == 0
    assert (left(), compiled(game).designs["owl"].text["fr"]) == (before, words)


@pytest.mark.parametrize("is_known", [False, True])
def test_a_sheet_may_have_its_columns_reordered_and_capitalised(
    cards, game, sheet, send, tmp_path, is_known
):
    if is_known:
        send(sheet(), {"cards/owl/name": "Hibou"})
    header, *rows = sheet()
    rows = [[*r[:2], "Renard" if r[0] == "cards/fox/name" else r[2], *r[3:]] for r in rows]
    with (tmp_path / "back.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(row[::-1] for row in [[*map(str.upper, header)], *rows])
    assert cards("import", "back.csv", "--into", game).exit_code == 0
    assert compiled(game).designs["fox"].name == {"en": "Fox", "fr": "Renard"}
