import pytest


def saved(text, encoding):
    return f"Name;Text\r\nA;{text}\r\n".encode(encoding)


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("gbk", "弃一张牌，然后摸两张。"),
        ("gbk", "嵬名令公率铁鹞子出击"),
        ("gbk", "棄一張牌，然後摸兩張。"),
        ("cp1252", "Où est l’œuf ? « Noël » coûte 3 € à Gödel…"),
        ("cp1252", "Größe: „Würfle“ – 2×"),
        ("cp1252", "¿El niño roba más? ¡Sí, nº 1!"),
        ("cp1252", "Ações não são maçã."),
    ],
)
def test_what_excel_saves_in_a_known_language_is_read(run_import, encoding, text):
    assert run_import(saved(text, encoding)).rows == [("A", text, 1)]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("big5", "棄一張牌，然後摸兩張。"),
        ("cp932", "カードを二枚引く。"),
        ("euc_jp", "カードを二枚引く。"),
        ("cp949", "카드를 두 장 뽑는다."),
        ("cp1251", "Возьмите две карты."),
        ("cp1250", "Weź dwie karty i odrzuć jedną."),
        ("cp1250", "Vezmi si dvě karty a přidej."),
        ("cp1250", "Húzz két lapot az erőből."),
        ("cp1250", "Trage o carte şi aruncă una."),
        ("cp1254", "İki kart çek ve birini bırak."),
        ("mac_roman", "Piochez une carte dorée."),
        ("mac_roman", "Wirf zwei Würfel."),
        ("mac_roman", "Juega una acción."),
        ("cp850", "Der König wählt."),
    ],
)
def test_any_other_encoding_is_asked_for(run_import, encoding, text):
    refused = run_import(saved(text, encoding))
    assert (refused.game, "--encoding" in refused.err) == (None, True)
    assert run_import(saved(text, encoding), "--encoding", encoding).rows == [("A", text, 1)]


def test_utf_8_with_a_line_in_another_encoding_is_refused(run_import):
    assert run_import(saved("Épée dorée", "utf-8") + b"B;dor\xe9e\r\n").game is None


@pytest.mark.parametrize("start", ['<?xml version="1.0"?>', "<html>", "%PDF-1.4", "{\\rtf1"])
def test_a_document_is_not_taken_for_a_list_of_sentences(run_import, start):
    assert "save it as XLSX" in run_import(f"{start}\nFox\n", name="list.xls").err
