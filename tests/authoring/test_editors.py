import json

import jsonschema
import jsonschema_rs
import pytest
import yaml

from toolchain.authoring.editor_support.schema import editor_schema
from toolchain.authoring.starter import STARTER
from toolchain.cli.drafting import game_to_change
from toolchain.resources import SHIPPED_GAMES


@pytest.mark.parametrize(
    "folder", [*sorted(SHIPPED_GAMES.glob("[!.]*")), STARTER], ids=lambda folder: folder.name
)
def test_every_file_of_a_shipped_game_fits_its_schema(folder):
    game = game_to_change(str(folder))
    validator = jsonschema_rs.Draft7Validator(editor_schema(game))
    faults = [
        (root.span.file.name, error.instance_path, error.message[:200])
        for root in game.files
        for error in validator.iter_errors(root)
    ]
    assert not faults


TYPOS = [
    ("[cards]: []", "cards", "crads"),
    ("cards: [{name: A, [copies]: 2}]", "copies", "copys"),
    ("cards: [{name: A, type: [trick]}]", "trick", "trik"),
    ("cards: [{name: A, layout: [mini]}]", "mini", "minni"),
    ("cards: [{name: A, target: [another_player]}]", "another_player", "other_player"),
    ("cards: [{name: A, do: [{[draw]: 1}]}]", "draw", "drow"),
    ("cards: [{name: A, do: [{draw: 1, [who]: you}]}]", "who", "whom"),
    ("cards: [{name: A, do: [{may: [{give: [poisoned]}]}]}]", "poisoned", "posioned"),
    ("cards: [{name: A, rules: [{forbid: [draw]}]}]", "draw", "drow"),
    ("cards: [{name: A, rules: [{after: give, [to]: you, do: []}]}]", "to", "who"),
    ("heroes: [{name: A, edges: {[wit]: 1}}]", "wit", "wot"),
    ("types: [{id: a, kind: hero, [edges]: {wit: 1}}]", "edges", "edge"),
    ("verbs: {a: {do: [{[shuffle]: deck}]}}", "shuffle", "shufle"),
    ("layouts: {a: {[elements]: []}}", "elements", "elemnts"),
]


def test_the_schema_rejects_a_typo_and_takes_the_right_word(toy_game):
    schema = editor_schema(toy_game)
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    for text, right, wrong in TYPOS:
        assert validator.is_valid(yaml.safe_load(text.replace(f"[{right}]", right))), text
        assert not validator.is_valid(yaml.safe_load(text.replace(f"[{right}]", wrong))), text


def test_a_build_keeps_the_schema_up_with_new_words(cards, tmp_path):
    cards("new", "sky")
    (tmp_path / "sky/more.yaml").write_text("verbs: {sneeze: {says: achoo}}")

    def takes_it():
        schema = json.loads((tmp_path / "sky/.cards/schema.json").read_bytes())
        return jsonschema_rs.Draft7Validator(schema).is_valid({"cards": [{"do": ["sneeze"]}]})

    assert not takes_it()
    assert cards("build", "sky", "--rules").exit_code == 0
    assert takes_it()


def test_setting_up_adds_one_line_once_and_keeps_the_designers_settings(cards, write_game):
    written = b"# mine\r\ncards: [{name: A}]\r\n"
    folder = write_game({"deep/er.yaml": written, ".vscode/settings.json": "// mine"})
    for _ in range(2):
        assert cards("schema", folder).exit_code == 0
    line, rest = (folder / "deep/er.yaml").read_bytes().split(b"\r\n", 1)
    assert rest == written
    assert (folder / "deep" / line.decode().partition("$schema=")[2]).is_file()
    assert (folder / ".vscode/settings.json").read_text() == "// mine"
