import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toolchain.diagnostics import ContentError, Report
from toolchain.source.files.saving import save
from toolchain.source.yaml.edit import YamlFile
from toolchain.source.yaml.parser import parse_file

BEFORE = """\
# My cards
cards:
- name: 'Fox'   # sly
  text: |
    Two
    lines

  art: fox.svg  # redraw
  cost: 1
- {name: {zh: 枭, en: Owl}, cost: 2}

# The end
decks: []  # none yet
"""
AFTER = """\
# My cards
cards:
- name: Vixen   # sly
  text: "no"

  # redraw
  cost: 1
  copies: 3
- {name: {zh: 枭, en: Barn Owl}, tags: [bird]}
- name: Hen
  text: |-
    a: b
    c

# The end
decks:  # none yet
  - x
fields: {power: number}
"""


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_only_what_changes_is_touched(tmp_path, encoding, newline):
    path = tmp_path / "cards.yaml"
    path.write_bytes(BEFORE.replace("\n", newline).encode(encoding))
    path.chmod(0o640)
    file = YamlFile(path)
    file.update(["cards", 0], {"name": "Vixen", "text": "no", "art": None, "copies": 3})
    file.update(
        ["cards", 1], {"name": {"zh": "枭", "en": "Barn Owl"}, "cost": None, "tags": ["bird"]}
    )
    file.append(["cards"], {"name": "Hen", "text": "a: b\nc"})
    file.append(["decks"], "x")
    file.update(["fields"], {"power": "number"})
    assert save(tmp_path, [file]) == [path]
    assert path.read_bytes() == AFTER.replace("\n", newline).encode(encoding)
    assert ([*tmp_path.iterdir()], path.stat().st_mode & 0o777) == ([path], 0o640)


def edited(path, text="cards: []\n"):
    path.write_text(text)
    file = YamlFile(path)
    file.append(["cards"], {"name": "Fox"})
    return file


def test_an_edit_made_meanwhile_stops_every_file(tmp_path):
    files = [edited(tmp_path / "a.yaml"), edited(tmp_path / "b.yaml")]
    files[1].path.write_text("# mine\n")
    with pytest.raises(ContentError, match="changed meanwhile"):
        save(tmp_path, files)
    assert sorted(path.read_text() for path in tmp_path.iterdir()) == ["# mine\n", "cards: []\n"]


def test_a_full_disk_changes_nothing(tmp_path, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    file = edited(tmp_path / "a.yaml")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="No space"):
        save(tmp_path, [file])
    assert [path.read_text() for path in tmp_path.iterdir()] == ["cards: []\n"]


def test_an_edit_that_an_alias_would_spread_is_refused(tmp_path):
    file = edited(tmp_path / "a.yaml", "cards: &all [{name: A}]\nheroes: *all\n")
    with pytest.raises(ContentError, match="other values"):
        file.draft()


def test_nothing_is_written_through_a_link_that_leaves_the_game(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/custom").symlink_to(tmp_path)
    file = YamlFile(tmp_path / "game/custom/a.yaml")
    file.append(["cards"], {"name": "Fox"})
    with pytest.raises(ContentError, match="out of the game"):
        save(tmp_path / "game", [file])


TEXT = st.text() | st.text("ab1 :#-,[]{}'\"\n\t|>*&!：，\u3000", max_size=8)
VALUES = st.recursive(
    TEXT | st.integers(-99, 99) | st.booleans(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("xyz"), inner),
    max_leaves=5,
)
CHANGES = st.dictionaries(
    st.sampled_from(["name", "text", "art", "cost", "new"]), st.none() | VALUES
)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(CHANGES, CHANGES, VALUES, st.sampled_from([BEFORE, BEFORE[: BEFORE.index("\n\n# The")]]))
def test_any_edit_reads_back_and_keeps_the_comments(tmp_path_factory, first, second, added, text):
    path = tmp_path_factory.getbasetemp() / "edited.yaml"
    path.write_text(text, encoding="utf-8")
    old = parse_file(path, Report())["cards"]
    file = YamlFile(path)
    expected = []
    for index, changes in enumerate([first, second]):
        changes = {"id": "kept", **changes}
        file.update(["cards", index], changes)
        expected.append({k: v for k, v in {**old[index], **changes}.items() if v is not None})
    file.append(["cards"], {"text": added})
    assert parse_file(path, Report(), file.draft())["cards"] == [*expected, {"text": added}]
    assert all(comment in file.draft() for comment in ("# My cards", "# sly", "# redraw"))
