import json
import os

import pytest
from jsonschema import Draft202012Validator

from toolchain.diagnostics import Report
from toolchain.resources import SCHEMAS, SHIPPED_GAMES
from toolchain.source import limits
from toolchain.source.game.kinds import BUILT_IN_FIELDS
from toolchain.source.loader import load_game
from toolchain.source.yaml.schema import load_schema, validate

FOX = "cards:\n  - name: 狐狸\n    text: |\n      One\n      Two\n"


def codes(report):
    return [diagnostic.code for diagnostic in report.diagnostics]


def test_the_smallest_game(load):
    cards = "cards: [{name: Red Fox, cost: 2, copies: 3, color: '#B03', art: art/fox.svg}]"
    game, report = load({"cards.yaml": cards, "art/fox.svg": "<svg/>"})
    fox = game.designs["red_fox"]
    assert codes(report) == []
    assert (fox.name, fox.copies, fox.deck) == ({"en": "Red Fox"}, 3, "cards")
    assert fox.fields == {"cost": 2, "color": "#bb0033", "art": game.folder / "art/fox.svg"}


def test_keys_come_from_the_entry_then_the_type_then_the_kind(load):
    game, report = load(
        {
            "all.yaml": """
            palette: {ink: "#000"}
            fields: {side: {type: choice, choices: [white, black], required: true}}
            kinds:
              card: {defaults: {copies: 9, back: plain, cost: 1, color: ink, tags: [a]}}
              token: {component: true}
            types:
              - {id: both, cost: 2, tags: [b], variants: [{side: white}, {copies: 2, side: black}]}
            cards:
              - {name: A, type: both, tags: [c]}
              - {name: B, type: both, copies: 4, side: black, cost: X}
            tokens: [{name: Coin}]
            """
        }
    )
    a, b, coin = game.designs.values()
    assert codes(report) == []
    assert [(v.copies, v.fields["side"], v.back) for v in a.variants] == [
        (1, "white", "plain"),
        (2, "black", "plain"),
    ]
    assert (a.tags, a.fields) == (("c", "b", "a"), {"cost": 2, "color": "#000000"})
    assert (b.copies, b.fields["cost"]) == (4, {"en": "X"})
    assert coin.variants[0].component


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_files_as_editors_save_them(load, encoding, newline):
    game, report = load({"cards.yml": FOX.replace("\n", newline).encode(encoding)})
    assert (game.designs["狐狸"].text, codes(report)) == ({"en": "One\nTwo\n"}, [])


def test_another_encoding_is_named_with_its_line(load):
    _, report = load({"cards.yaml": FOX.encode("gbk")})
    assert [(fault.code, fault.span.line) for fault in report.errors] == [("encoding", 2)]


def test_only_the_games_own_files_are_read(load):
    junk = "not: [a game"
    foreign = [".git/x.yaml", "._c.yaml", "build/orchard/x.yaml", "copy/game.yaml", "env/x.yaml"]
    own = {"a.yaml": "", "b.yaml": "# none\n", "c.yaml": "cards:\n", "custom/d.yaml": FOX}
    game, report = load({**dict.fromkeys(foreign, junk), "env/pyvenv.cfg": "", **own})
    assert codes(report) == []
    assert [design.custom for design in game.designs.values()] == [True]


def test_made_ids_never_take_a_given_one(load):
    cards = "cards: [{name: Fox}, {name: Fox}, {id: fox_2, name: B}, {text: Épée?}, {name: '?'}]"
    game, report = load({"cards.yaml": cards})
    assert list(game.designs) == ["fox", "fox_3", "fox_2", "epee", "card"]
    assert (codes(report), report.errors) == (["repeated-name"], [])


def test_an_empty_key_counts_as_left_out(load):
    game, report = load({"cards.yaml": "cards:\n- name: A\n  text:\n  copies:\n  art:\n"})
    assert (game.designs["a"].copies, codes(report)) == (1, [])


def test_a_faulty_key_costs_only_itself(load):
    game, report = load({"cards.yaml": "cards: [{name: A, copies: many, cost: 1}, {name: B}]"})
    assert (list(game.designs), codes(report)) == (["a", "b"], ["wrong-type"])


def test_a_broken_file_is_not_buried_under_what_it_defines(load):
    _, report = load({"a.yaml": "types: [{id: t}", "b.yaml": "cards: [{name: A, type: t, x: 1}]"})
    assert codes(report) == ["yaml-syntax", "unknown-field"]


@pytest.mark.parametrize("path", ["../secret.svg", "..\\secret.svg", "C:\\x.svg", "link.svg", None])
def test_art_cannot_leave_the_folder(write_game, tmp_path, path):
    secret = tmp_path / "secret.svg"
    secret.write_text("<svg/>")
    folder = write_game({"cards.yaml": f"cards: [{{name: A, art: '{path or secret}'}}]"})
    (folder / "link.svg").symlink_to(secret)
    game = load_game(folder, report := Report())
    assert (codes(report), game.designs["a"].fields) == (["outside-game"], {})


def test_links_and_pipes_are_not_followed_out_or_round(write_game, tmp_path):
    folder = write_game({})
    (tmp_path / "secret.yaml").write_text(FOX, encoding="utf-8")
    (folder / "a.yaml").symlink_to(tmp_path / "secret.yaml")
    (folder / "loop").symlink_to(folder)
    (folder / "out").symlink_to(tmp_path)
    os.mkfifo(folder / "pipe.yaml")
    game = load_game(folder, report := Report())
    assert (game.designs, codes(report)) == ({}, ["outside-game"] * 2 + ["unreadable-file"])


@pytest.mark.parametrize("name", ["../x", "a/b", "a.b", "Fox", "a b", "x" * 65, "a\\n", ""])
def test_an_id_is_safe_as_a_file_name(load, name):
    _, report = load({"cards.yaml": f'cards: [{{id: "{name}", name: A}}]'})
    assert codes(report) == ["wrong-value"]


def test_limits(load, monkeypatch):
    many = "cards:\n" + "".join(f"- {{name: c{n}, copies: 1000}}\n" for n in range(201))
    game, report = load({"cards.yaml": many})
    assert (game, report.errors[0].span.line) == (None, 202)
    _, report = load({"cards.yaml": "cards:\n" + "- 1\n" * 6000})
    assert codes(report).count("wrong-type") == limits.REPEATED_FAULTS
    different = "".join(f"- {{name: c{n}, art: {n}.png}}\n" for n in range(600))
    _, report = load({"cards.yaml": f"cards:\n{different}"})
    assert codes(report).count("missing-file") == limits.FAULTS
    monkeypatch.setattr(limits, "FILE_BYTES", 100)
    assert codes(load({"cards.yaml": many})[1]) == ["limit"]


def test_links_run_both_ways(load):
    sites = "[{id: a, kind: k, at: [0, 0], links: [b]}, {id: b, kind: k, at: [1, 1], tags: [x]}]"
    kinds = "[{id: k, symbol: ring, tags: [y]}]"
    game, _ = load({"map.yaml": f"map: {{size: [9, 9], kinds: {kinds}, sites: {sites}}}"})
    assert (game.map.sites["b"].links, game.map.sites["b"].tags) == (("a",), ("x", "y"))


def test_drafts_stand_in_for_files(write_game):
    folder = write_game({"cards.yaml": FOX})
    drafts = {folder / "cards.yaml": "cards: [{name: A}]", folder / "z.yaml": "cards: [{name: B}]"}
    assert list(load_game(folder, Report(), drafts).designs) == ["a", "b"]


@pytest.mark.parametrize("file", sorted(SCHEMAS.glob("*.json")), ids=lambda file: file.name)
def test_each_schema_is_valid(file):
    Draft202012Validator.check_schema(json.loads(file.read_bytes()))


@pytest.mark.parametrize("folder", sorted(SHIPPED_GAMES.glob("*/")), ids=lambda path: path.name)
def test_an_editor_finds_no_fault_in_a_shipped_game(folder):
    game = load_game(folder, report := Report())
    for root in game.files:
        validate(root, "game" if root is game.settings else "file", report)
    assert report.diagnostics == []


def test_the_design_schema_agrees_with_the_code():
    keys = load_schema("design")["properties"]
    assert keys["copies"]["maximum"] == limits.COPIES
    assert set(BUILT_IN_FIELDS) < set(keys)


def test_a_quoted_number_reads_as_the_number_where_one_is_wanted(load):
    written = """
    fields: {power: number, edges: {type: numbers, choices: [a]}}
    cards:
      - {name: "7", copies: "3", cost: "2", power: "1.5", edges: {a: "４"}}
      - {name: B, variants: [{copies: '2'}]}
    """
    game, report = load({"cards.yaml": written})
    first, second = game.designs.values()
    assert not report.diagnostics
    assert (first.name["en"], first.copies, second.copies) == ("7", 3, 2)
    assert first.fields == {"cost": 2, "power": 1.5, "edges": {"a": 4}}
    assert load({"cards.yaml": 'cards: [{name: A, copies: "-3"}]'})[1].errors
