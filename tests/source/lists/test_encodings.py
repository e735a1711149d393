import pytest

from toolchain.diagnostics import ContentError, Report
from toolchain.source.lists.read.formats import read_list


@pytest.fixture
def read(tmp_path):
    def run(data, encoding=None, name="list.csv"):
        (tmp_path / name).write_bytes(data)
        return read_list(tmp_path / name, Report(), encoding, None)

    return run


def saved(text, encoding):
    return f"Name;Text\r\nA;{text}\r\n".encode(encoding)


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("utf-8", "Büyücü"),
        ("utf-8", "~{ab~} +AGE-"),
        ("utf-8-sig", "Épée"),
        ("utf-16", "抽一张牌。"),
        ("utf-16-le", "Draw."),
        ("gbk", "弃一张牌，然后摸两张。"),
        ("gbk", "嵬名令公率铁鹞子出击"),
        ("gbk", "棄一張牌，然後摸兩張。"),
        ("big5", "棄一張牌，然後摸兩張。"),
        ("cp932", "カードを二枚引く。"),
        ("euc_jp", "カードを二枚引く。"),
        ("cp949", "카드를 두 장 뽑는다."),
        ("cp1252", "Épée"),
        ("cp1252", "Où est l’œuf ? « Noël » coûte 3 € à Gödel…"),
        ("cp1252", "Größe: „Würfle“ – 2×"),
        ("cp1252", "¿El niño roba más? ¡Sí, nº 1!"),
        ("cp1252", "Ações não são maçã."),
        ("cp1251", "Возьмите две карты."),
        ("cp1250", "Weź dwie karty i odrzuć jedną."),
        ("cp1250", "Vezmi si dvě karty a přidej."),
        ("cp1254", "İki kart çek ve birini bırak."),
        ("mac_roman", "Piochez une carte dorée."),
        ("cp850", "Der König wählt."),
    ],
)
def test_a_list_reads_as_it_was_typed(read, encoding, text):
    assert read(saved(text, encoding)).tables[0].rows[1].cells == ["A", text]


def test_the_only_accent_may_come_late(read):
    data = b"Name;Text\n" + b"Fox;Draw a card, and then discard a card.\n" * 6000 + "B;é".encode()
    assert read(data).tables[0].rows[-1].cells == ["B", "é"]


def test_a_named_encoding_is_obeyed_and_a_few_words_show_its_effect(read):
    found = read(saved("Une épée, épée dorée à côté", "cp1252"), "cp1251")
    assert (found.encoding, found.sample) == ("cp1251", ("йpйe", "dorйe", "а"))


def test_a_named_encoding_that_fails_gives_the_line(read):
    with pytest.raises(ContentError) as caught:
        read(saved("dorée", "cp1252"), "utf-8")
    (fault,) = caught.value.diagnostics
    assert (fault.code, fault.span.line) == ("encoding", 2)


@pytest.mark.parametrize("start", ['<?xml version="1.0"?>', "<html>", "%PDF-1.4", "{\\rtf1"])
def test_a_document_is_not_taken_for_a_list_of_sentences(read, start):
    with pytest.raises(ContentError) as caught:
        read(f"{start}\nFox\n".encode(), name="list.xls")
    assert "save it as XLSX" in caught.value.diagnostics[0].help


def test_nan_in_json_is_an_empty_cell(read):
    found = read(b'[{"name": "Fox", "power": NaN}]', name="list.json")
    assert found.tables[0].rows[1].cells == ["Fox", ""]


def test_plain_text_is_called_ascii(read):
    found = read(saved("Draw.", "ascii"))
    assert (found.encoding, found.sample) == ("ascii", ())
