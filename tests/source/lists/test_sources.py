"""A game remembers its lists, and reads only those that it may."""

import shutil

import pytest
import yaml

from toolchain.diagnostics import Report
from toolchain.source.lists.sources.settings import KEYS
from toolchain.source.loader import load_game
from toolchain.source.yaml.schema import load_schema

LIST = "Name,Text,Qty,Speed,Mood\nHare,Hop twice.,3,7,shy\nMole,Dig down.,1,2,calm\n"


class Project:
    """A list, and beside it the game that it was imported into."""

    def __init__(self, folder, cards):
        self.list, self.folder, self._cards = folder / "list.csv", folder / "deck", cards

    @property
    def game(self):
        return load_game(self.folder, Report())

    @property
    def sources(self):
        return yaml.safe_load((self.folder / "game.yaml").read_text())["sources"]

    def edit(self, file, old, new):
        path = self.list if file == "list" else self.folder / file
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))

    def refresh(self, *options, status=0):
        result = self._cards("import", "--into", self.folder, *options)
        assert result.exit_code == status, result.output
        return result


@pytest.fixture
def project(run_import, cards, tmp_path):
    assert run_import(LIST).status == 0
    return Project(tmp_path, cards)


def test_the_first_import_is_written_down(project):
    columns = {"Name": "name", "Text": "text", "Qty": "copies", "Speed": "field", "Mood": "field"}
    assert project.sources == {"list": {"file": "../list.csv", "header": 1, "columns": columns}}


@pytest.mark.parametrize("place", [".", "deck"])
def test_a_bare_import_refreshes(project, cards, monkeypatch, place):
    project.edit("list", "Hop twice.", "Hop thrice.")
    monkeypatch.chdir(place)
    assert "1 updated" in cards("import").stdout
    assert project.game.designs["hare"].text == {"en": "Hop thrice."}


def test_options_are_remembered(run_import, cards, tmp_path):
    text = "x|y|z\nHase|2|Größe\n"
    options = ["--name", "x", "--copies", "y", "--note", "z", "--separator", "|"]
    run_import(text.encode("cp850"), *options, "--encoding", "cp850")
    (tmp_path / "list.csv").write_bytes(text.replace("2", "5").encode("cp850"))
    assert "1 design, 5 cards" in cards("import").stdout
    assert Project(tmp_path, cards).game.designs["hase"].fields == {"z": {"en": "Größe"}}


def test_a_column_is_made_a_note_and_printed_again(project):
    for old, new, printed in (("field", "note", False), ("note", "field", True)):
        project.edit("game.yaml", f"Mood: {old}", f"Mood: {new}")
        project.refresh()
        assert project.game.kinds["card"].fields["mood"].printed is printed
        assert project.game.designs["hare"].fields["mood"] == {"en": "shy"}


@pytest.mark.parametrize(("use", "key"), [("cost", "cost"), ("field pace", "pace"), ("ignore", "")])
def test_values_follow_a_column_to_its_new_use(project, use, key):
    project.edit("game.yaml", "Speed: field", f"Speed: {use}  # mine")
    project.refresh()
    moved = {key: 7} if key else {}
    assert project.game.designs["hare"].fields == {"mood": {"en": "shy"}, **moved}
    assert f"Speed: {use}  # mine" in (project.folder / "game.yaml").read_text()


def test_a_misspelt_use_is_a_fault_with_its_line(project, cards):
    project.edit("game.yaml", "Name: name", "Name: nmae")
    assert "Name: nmae" in cards("check", "deck").stderr
    assert "Name: nmae" in project.refresh(status=1).stderr


def test_the_schema_allows_every_key():
    source = load_schema("game")["properties"]["sources"]["additionalProperties"]
    assert "|".join(KEYS) in source["properties"]["columns"]["additionalProperties"]["pattern"]


def test_two_columns_cannot_fill_one_key(project):
    project.edit("game.yaml", "Mood: field", "Mood: text")
    assert 'both "Text" and "Mood"' in project.refresh(status=1).stderr


def test_a_title_and_a_column_are_added_to_the_list(project):
    rows = [f"{new},{line}" for new, line in zip(["Cost", 1, 2], LIST.splitlines(), strict=True)]
    project.list.write_text("\n".join(["Meadow,,,,,", *rows]))
    project.refresh()
    source = project.sources["list"]
    assert (source["header"], source["columns"]["Cost"]) == (2, "cost")
    assert [design.fields["cost"] for design in project.game.designs.values()] == [1, 2]


def test_an_edited_header_row_is_obeyed(project):
    project.edit("game.yaml", "header: 1", "header: 0")
    assert "header: none" in project.refresh("--dry-run").stdout


def test_a_new_sheet_is_pointed_out_and_can_be_added(run_import, cards, tmp_path):
    land, sea = [["Name"], ["Hare"]], [["The sea"], ["Title", "Qty"], ["Cod", 2]]
    run_import({"Land": land})
    assert '"Sea" is not among' in run_import({"Land": land, "Sea": sea}).err
    project = Project(tmp_path, cards)
    settings = yaml.safe_load((project.folder / "game.yaml").read_text())
    settings["sources"]["list"]["sheets"].append("Sea")
    (project.folder / "game.yaml").write_text(yaml.safe_dump(settings))
    assert "2 designs, 3 cards" in project.refresh().stdout


def test_a_later_download_takes_the_sources_place(project, run_import):
    project.refresh("--note", "Mood")
    run_import(LIST.replace(",3,", ",4,"), name="list (1).csv")
    (source,) = project.sources.values()
    assert (source["file"], source["columns"]["Mood"]) == ("../list (1).csv", "note")


def test_a_list_that_is_gone_does_not_stop_the_others(project, run_import, tmp_path):
    run_import("Name\nWren\n", name="more.csv")
    project.list.unlink()
    (tmp_path / "more.csv").write_text("Name\nWren\nLark\n")
    assert 'no list "../list.csv"' in project.refresh(status=1).stderr
    assert "lark" in project.game.designs


def test_a_project_that_is_moved_and_edited_refreshes(project, cards, tmp_path):
    clone = Project(tmp_path / "clone", cards)
    shutil.copytree(project.folder, clone.folder)
    clone.list.write_text(LIST.replace("Hop twice.", "Leap.") + "Wren,Sing.,1,5,bold\n")
    assert "1 updated" in clone.refresh().stdout
    clone.list.write_text(
        "Name,Text,Qty,Speed,Mood\n" + "".join(f"N{n},T{n},1,1,x\n" for n in range(9))
    )
    assert "9 added" in clone.refresh().stdout


@pytest.mark.parametrize("path", ["../private.csv", "../../private.csv", "link.csv", "ABSOLUTE"])
def test_a_game_from_elsewhere_cannot_have_a_file_read(write_game, cards, tmp_path, path):
    (tmp_path / "downloads").mkdir()
    for folder in (tmp_path, tmp_path / "downloads"):
        (folder / "private.csv").write_text("Name,Text\nbank,swordfish\nmail,marlin\n")
    path = path.replace("ABSOLUTE", str(tmp_path / "private.csv"))
    source = f"sources:\n  x: {{file: '{path}', columns: {{Name: name, Text: text}}}}\n"
    settings = "format: 1\nname: X\nlanguages: [en]\n" + source
    folder = write_game({"game.yaml": settings}, "downloads/game")
    (folder / "link.csv").symlink_to(tmp_path / "private.csv")
    result = cards("import", "--into", folder)
    assert (result.exit_code, "error[outside-game]" in result.stderr) == (1, True)
    assert "swordfish" not in result.output and not (folder / "cards.yaml").exists()


def test_a_list_far_from_the_game_refreshes_once_it_has_been_named(cards, tmp_path):
    (tmp_path / "list.csv").write_text(LIST)
    cards("import", "list.csv", "--into", "games/mine/deck")
    assert cards("import", "--into", "games/mine/deck").exit_code == 0
    shutil.copytree(tmp_path / "games/mine", tmp_path / "games/theirs")
    assert "outside-game" in cards("import", "--into", "games/theirs/deck").stderr
    cards("import", "list.csv", "--into", "games/theirs/deck")
    assert cards("import", "--into", "games/theirs/deck").exit_code == 0


def test_a_list_inside_the_game_needs_no_leave(write_game, cards):
    settings = "format: 1\nname: X\nlanguages: [en]\nsources: {main: {file: data/a.csv}}\n"
    folder = write_game({"game.yaml": settings, "data/a.csv": LIST})
    assert "2 designs, 4 cards" in cards("import", "--into", folder).stdout


def test_build_says_when_a_list_is_newer(project, cards):
    def is_warned():
        return "newer-source" in cards("build", "deck", "--pdf").stderr

    assert not is_warned()
    for file, old, new in (("list", "shy", "sly"), ("game.yaml", "Mood: field", "Mood: note")):
        project.edit(file, old, new)
        assert is_warned()
        project.refresh()
        assert not is_warned()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("keys.json", '{"name": "Hare", "text": "Hop twice.", "key": "swordfish"}'),
        ("keys.csv", "Name,Text,Qty,Speed,Mood\nswordfish,marlin,3,7,shy\n"),
    ],
)
def test_what_anyone_could_guess_does_not_make_a_file_the_games(project, tmp_path, name, text):
    (tmp_path / name).write_text(text)
    project.edit("game.yaml", "../list.csv", f"../{name}")
    assert "error[outside-game]" in project.refresh(status=1).stderr


def test_a_remembered_list_needs_no_into(project, cards):
    assert "(2 unchanged)" in cards("import", "list.csv").stdout


def test_a_field_that_the_game_prints_stays_printed(run_import, write_game):
    settings = "format: 1\nname: X\nlanguages: [en]\nfields: {column_c: text}\n"
    write_game({"game.yaml": settings}, "deck")
    assert run_import("Hare,7,wild\nMole,2,wild\n").game.kinds["card"].fields["column_c"].printed


def test_ignoring_a_column_makes_no_card_a_heading(run_import):
    assert len(run_import("Name,Text,Speed\nHare,Hop.,7\nMole,,2\n", "--ignore", "C").rows) == 2


def test_a_field_cannot_take_a_built_in_key(project):
    project.edit("game.yaml", "Mood: field", "Mood: field id")
    assert "built-in key" in project.refresh(status=1).stderr


def test_a_file_that_the_game_half_knows_is_still_not_read(project, tmp_path):
    (tmp_path / "logins.csv").write_text(LIST.replace("shy", "swordfish"))
    project.edit("game.yaml", "../list.csv", "../logins.csv")
    assert "error[outside-game]" in project.refresh(status=1).stderr


def test_another_user_must_name_the_list_once(project, cards, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "theirs"))
    assert "error[outside-game]" in project.refresh(status=1).stderr
    assert cards("import", "list.csv").exit_code == 0
    assert project.refresh() and (tmp_path / "theirs/cards").is_dir()


def test_a_moved_game_does_not_follow_a_link_in_its_lists_place(project, cards, tmp_path):
    moved = Project(tmp_path / "moved", cards)
    shutil.copytree(project.folder, moved.folder)
    (tmp_path / "moved/private.csv").write_text(LIST)
    moved.list.symlink_to("private.csv")
    assert "error[outside-game]" in moved.refresh(status=1).stderr


def test_a_hidden_file_in_the_game_is_not_read(write_game, cards):
    settings = "format: 1\nname: X\nlanguages: [en]\nsources: {main: {file: .git/config}}\n"
    folder = write_game({"game.yaml": settings, ".git/config": LIST})
    assert "error[outside-game]" in cards("import", "--into", folder).stderr


@pytest.mark.parametrize("use", ["cost", "field pace", "ignore"])
def test_a_field_that_lost_its_column_is_no_longer_declared(project, use):
    project.edit("game.yaml", "Speed: field", f"Speed: {use}")
    project.edit("game.yaml", "Mood: field", "Mood: ignore")
    project.refresh()
    assert not {"speed", "mood"} & {*project.game.kinds["card"].fields}


@pytest.mark.parametrize(
    "other",
    [
        "cards: [{name: Wren, speed: 9}]",
        "layouts: {mine: {size: poker, elements: [{text: '{speed}'}]}}",
    ],
)
def test_a_field_that_is_used_elsewhere_stays_declared(project, other):
    (project.folder / "other.yaml").write_text(other)
    project.edit("game.yaml", "Speed: field", "Speed: ignore")
    project.refresh()
    assert "speed" in project.game.kinds["card"].fields


def test_an_untouched_export_writes_nothing(project, cards, tmp_path):
    def files():
        return {path: path.read_bytes() for path in project.folder.rglob("*") if path.is_file()}

    (tmp_path / "out.csv").write_bytes(cards("list", "deck", "--csv").stdout_bytes)
    before = files()
    assert "2 unchanged" in cards("import", "out.csv", "--into", "deck").stdout
    assert files() == before
