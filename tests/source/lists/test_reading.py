import datetime
import io
import random

import openpyxl
import pytest
from PIL import Image

PLAIN = 'Name,Text,Qty\nFox,"Draw, then stop.",3\nOwl,Look.,1\n'
ROWS = [("Fox", "Draw, then stop.", 3), ("Owl", "Look.", 1)]
SHEET = [["Name", "Text", "Qty"], *map(list, ROWS)]
FORMS = {
    "plain.csv": PLAIN,
    "semicolons.csv": "Nom;Texte;Quantité\r\nFox;Draw, then stop.;3,0\r\nOwl;Look.;\r\n".encode(
        "cp1252"
    ),
    "declared.csv": "sep=|\nKartenname|Effekt|Anzahl\nFox|Draw, then stop.|3x\nOwl|Look.|1\n",
    "unicode.txt": "Nombre\tTexto\tCantidad\nFox\tDraw, then stop.\t3\nOwl\tLook.\t1".encode(
        "utf-16"
    ),
    "gbk.csv": '名称,效果,数量\nFox,"Draw, then stop.",３张\nOwl,Look.,1\n'.encode("gbk"),
    "typed.txt": "名称，效果，数量\nFox，Draw, then stop.，3\nOwl，Look.，1\n",
    "titled.csv": "\ufeffMy cards,,\n,,\n" + PLAIN + ",,\nName,Text,Qty\nTotal,,4\n",
    "french.csv": 'Nom,Effet,Nombre\nFox,"Draw,\xa0then stop." ,3.0\nOwl,Look.,1\n',
    "repeated.csv": "Name,Text\n" + 'Fox,"Draw, then stop."\n' * 3 + "Owl,Look.\n",
    "list.yml": "- {titre: Fox, texte: 'Draw, then stop.', qte: 3}\n"
    "- {titre: Owl, texte: Look., qte: ~}",
    "keyed.yaml": "Fox:\n  text: Draw, then stop.\n  count: 3\nOwl: {text: Look.}\n",
    "nested.json": '{"v": 1, "cards": [{"title": "Fox", "text": "Draw, then stop.", "count": 3.0},'
    '\n\t{"title": "Owl", "text": "Look."}]}',
    "lines.jsonl": '{"name": "Fox", "text": "Draw, then stop.", "qty": 3}\n'
    '{"name": "Owl", "text": "Look."}',
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_cards(run_import, name):
    assert run_import(FORMS[name], name=name).rows == ROWS


def test_xlsx(run_import):
    outcome = run_import({"Notes": [["Ideas"], ["more owls"]], "Deck": SHEET, "_old": SHEET})
    assert (outcome.rows, "sheet: Deck" in outcome.out) == (ROWS, True)
    assert outcome.err.count("skipped-sheet") == 2


def test_numbers_come_as_the_sheet_shows_them(run_import):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.append(["Name", "Type"])
    for value, code in [(0.51, "0%"), (7, "000"), (1, "\\+0;\\-0"), (3, '0"费"'), (4.0, "General")]:
        sheet.append([value, "Odd" if value == 0.51 else None])
        sheet.cell(sheet.max_row, 1).number_format = code
    sheet.merge_cells("B2:B6")
    book.save(data := io.BytesIO())
    outcome = run_import(data.getvalue(), name="list.xlsx")
    assert [name for name, *_ in outcome.rows] == ["51%", "007", "+1", "3费", "4"]
    assert {design.type for design in outcome.game.designs.values()} == {"odd"}


def test_factions_add_up_and_versions_do_not(run_import):
    versions = {"Spring": SHEET, "Summer": SHEET[:2]}
    refused = run_import(versions)
    assert (refused.status, refused.game, "--sheet" in refused.err) == (1, None, True)
    assert run_import(versions, "--sheet", "summer").rows == ROWS[:1]
    factions = run_import({"Red": SHEET[:2], "Blue": SHEET[::2]})
    assert factions.rows == ROWS
    assert factions.game.designs["owl"].fields["sheet"] == {"en": "Blue"}


def test_ids_and_costs_are_never_quantities(run_import):
    outcome = run_import("ID,Number,Name,Cost\n7,5,51%,3费\n7,6,P&D,1.0\n")
    assert outcome.rows == [("51%", None, 1), ("P&D", None, 1)]
    assert outcome.game.designs["p_d"].fields == {"serial": 7, "number": 6, "cost": 1}
    assert '--copies "Number"' in outcome.err


def test_a_list_without_a_header(run_import):
    text = "5,0,每当你抽牌时，多抽一张\n3,1,分卡\n3,1,分卡\n"
    outcome = run_import(text, "--field", "cost=A")
    assert outcome.rows == [(None, "每当你抽牌时，多抽一张", 1), (None, "分卡", 2)]
    assert (outcome.game.languages, outcome.game.designs["分卡"].fields["cost"]) == (("zh",), 3)


def test_a_column_of_pictures_without_a_header_is_the_art(run_import, tmp_path):
    Image.new("RGB", (300, 300)).save(tmp_path / "fox.png")
    outcome = run_import("Fox,Run.,fox.png\nOwl,Look.,\n")
    assert outcome.game.designs["fox"].fields["art"].name == "fox.png"


def test_a_list_of_sentences_is_not_cut_at_commas(run_import):
    lines = ["Well, _____ again?", "No, thanks.", '"Hello" is all.']
    assert [text for _, text, _ in run_import("\n".join(lines)).rows] == lines


def test_options_name_the_columns(run_import):
    text = "Beast,Does,Many,Count\nFox,Run,3,9\n"
    options = ["--name", "beast", "--text", "2", "--copies", "C"]
    assert run_import(text, *options).rows == [("Fox", "Run", 3)]


def test_a_heading_is_reported_and_is_no_card(run_import):
    outcome = run_import("Name,Text,Qty\nBeasts,,\nFox,Run.,\nRock,,2\nOwl,Look.,0\n")
    assert outcome.rows == [("Fox", "Run.", 1), ("Rock", None, 2), ("Owl", "Look.", 0)]
    assert '"Beasts" is not imported' in outcome.err


def test_in_a_list_without_text_a_name_is_a_card(run_import):
    assert run_import("Name,Qty\nFox,\nOwl,2\n").rows == [("Fox", None, 1), ("Owl", None, 2)]


def test_text_comes_through_as_typed(run_import):
    texts = ["3/3", "-1/-1", "_____", "{Y}: tap", "no", "010", "a # b", "x\n y", "1.10"]
    outcome = run_import({"S": [["Name", "Text"], *([f"c{i}", t] for i, t in enumerate(texts))]})
    assert [text for _, text, _ in outcome.rows] == texts


def test_a_column_for_each_language(run_import):
    game = run_import("Name (zh),name_en\n狐狸,Fox\n").game
    assert game.designs["fox"].name == {"zh": "狐狸", "en": "Fox"}


def test_a_repeated_key_is_reported_with_its_line(run_import):
    outcome = run_import("- name: Fox\n  text: a\n  text: b\n", name="list.yml")
    assert (outcome.rows, "list.yml:3" in outcome.err) == ([("Fox", "b", 1)], True)


def test_a_date_is_pointed_out(run_import):
    assert "cell B2" in run_import({"S": [["Name", "Stats"], ["A", datetime.date(2026, 3, 3)]]}).err


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("Name,Qty\nA,1\nB,1.000\n", "list.csv:3"),
        ("Name,Qty\nA,2.5\n", "not a whole number"),
        ("Name,Qty,Count\nA,1,2\n", "could be the quantity"),
        ("Name,Text\nA,Draw, then stop\n", "more cells than"),
        ('Name,Text\nA,"Draw\nB,x\n', "list.csv:2"),
        ("Name,Text\nA,#REF!\n", "#REF!"),
        ("", "no cards"),
        (b"PK\x03\x04 cut short", "damaged"),
        ({"S": [["Name", "Qty"], ["A", "=1+1"]]}, "cell B2 was never calculated"),
        ({"S": [["Name"], {"XFD": "x"}, *[["x"]] * 400]}, "limit of"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_doubtful_list_is_refused_and_nothing_is_written(run_import, content, words):
    outcome = run_import(content)
    assert (outcome.status, outcome.game, words in outcome.err) == (1, None, True), outcome.err


@pytest.mark.parametrize("name", [*FORMS, "list.xlsx"])
def test_a_mutated_list_gives_a_valid_game_or_a_located_fault(run_import, tmp_path, name):
    rng = random.Random(name)
    if name not in FORMS:
        run_import({"S": SHEET})
    original = FORMS.get(name) or (tmp_path / name).read_bytes()
    for _ in range(15):
        data = bytearray(original.encode() if isinstance(original, str) else original)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(data))
            data[at : at + rng.randint(0, 3)] = bytes([rng.choice(b'\0\n\t ",;:[{}-09a\xff')])
        outcome = run_import(bytes(data), name=name)
        assert outcome.status == 0 or f"--> {name}" in outcome.err, outcome.err
