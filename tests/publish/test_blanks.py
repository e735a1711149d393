import pytest
from pypdf import PdfReader, PdfWriter

from tests.pdfs import Pdf
from toolchain.diagnostics import ContentError
from toolchain.publish.blanks import FilledBlank, read_blanks

GAME = {
    "game.yaml": """
        format: 1
        name: Orchard
        languages: [en]
        kinds:
          hero:
            defaults: {layout: triangle}
            fields: {edges: {type: numbers, choices: {wit: Wit, war: War, rule: Rule}}}
          token: {list: tokens, component: true}
    """,
    "cards.yaml": """
        types: [{id: trick, name: Trick}, {id: beast, name: Beast}]
        cards: [{name: Fox, type: beast, cost: 77}, {name: Trap, type: trick}]
        heroes: [{name: Hawk, edges: {war: 88}}]
        tokens: [{name: Gold}]
    """,
}


@pytest.fixture
def blanks(write_game, cards, tmp_path):
    assert cards("build", write_game(GAME), "--pdf").exit_code == 0
    return tmp_path / "build/orchard/en/blanks.pdf"


def test_there_is_a_blank_of_each_kind_and_type_with_nothing_of_any_card(blanks):
    owners = {tuple(name.split(":")[1:3]) for name in PdfReader(blanks).get_fields()}
    assert owners == {("card", "beast"), ("card", "trick"), ("hero", "")}
    text = Pdf(blanks).text()
    assert all(word in text for word in ("Trick", "Beast", "War"))
    assert not any(word in text for word in ("Fox", "Hawk", "77", "88"))
    assert read_blanks(blanks) == []


def test_what_is_typed_into_a_blank_is_read_back(blanks, tmp_path):
    writer = PdfWriter(clone_from=blanks)
    owner = next(name for name in writer.get_fields() if ":hero:" in name).rpartition(":")[0]
    typed = {"name": "元昊", "text": "One\r\nTwo", "edges/war": " 9"}
    values = {f"{owner}:{key}": value for key, value in typed.items()}
    writer.update_page_form_field_values(None, values)
    writer.write(tmp_path / "typed.pdf")
    expected = {"name": "元昊", "text": "One\nTwo", "edges": {"war": "9"}}
    assert read_blanks(tmp_path / "typed.pdf") == [
        FilledBlank("hero", None, "triangle", None, "en", expected)
    ]


@pytest.mark.parametrize("name", ["cards.pdf", "../../../orchard/game.yaml"])
def test_another_file_is_refused(blanks, name):
    with pytest.raises(ContentError) as raised:
        read_blanks(blanks.parent / name)
    assert raised.value.diagnostics[0].code == "not-a-blanks-pdf"
