"""A saved card is opened, changed, deleted and brought back."""

import pytest

from tests import toy
from toolchain.authoring.deleting import deletion_of
from toolchain.authoring.draft import make_draft
from toolchain.authoring.forms.editing import edited
from toolchain.authoring.forms.form import Form, NewDesign
from toolchain.authoring.forms.reopening import answers_for
from toolchain.authoring.forms.survey import Survey
from toolchain.cli.drafting import game_to_change
from toolchain.diagnostics import ContentError
from toolchain.messages import Message
from toolchain.resources import SHIPPED_GAMES
from toolchain.studio.history import History

CARDS = """\
# The insects.
cards:
  - name: Wasp  # It stings.
    type: trick
    origin: designer
    do:
      # First this.
      - {draw: 1, who: you}
      - {discard: 1}
      - {repeat: 2, do: [{draw: 1}]}

  # The quiet one.
  - {id: moth, name: Moth, text: Flutter.}

  - {id: gnat, name: Gnat, type: trick, do: [{draw: 1}]}  # Small.
"""


@pytest.fixture
def folder(write_game):
    return write_game(toy.files("") | {"insects.yaml": CARDS}, "toy")


def opened(folder, id):
    game = game_to_change(str(folder))
    return answers_for(game.designs[id], Form(game, "card", "en"))


def edit(folder, id, began, changes):
    """Saves the edit, unless it has faults. Gives them."""
    game = game_to_change(str(folder))
    filled = edited(Form(game, "card", "en"), game.designs[id], began, began | changes)
    if not filled.faults:
        make_draft(game, [filled.design]).save()
    return filled.faults


def written(folder):
    return (folder / "insects.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("changes", "old", "new"),
    [
        ({}, "", ""),
        ({"do.2.count": "2"}, "{discard: 1}", "{discard: 2}"),
        ({"do.2": ""}, "      - {discard: 1}\n", ""),
        ({"do.3.yaml": "repeat: 3\ndo: [{draw: 1}]"}, "repeat: 2", "repeat: 3"),
    ],
)
def test_an_edit_changes_only_what_was_changed(folder, changes, old, new):
    assert not edit(folder, "wasp", opened(folder, "wasp"), changes)
    assert written(folder) == CARDS.replace(old, new)


def test_a_renamed_card_is_still_one_card_with_its_id(folder):
    before = list(game_to_change(str(folder)).designs)
    assert not edit(folder, "wasp", opened(folder, "wasp"), {"name.en": "Hornet"})
    assert "name: Hornet  # It stings." in written(folder)
    assert list(game_to_change(str(folder)).designs) == before


def test_an_edit_made_meanwhile_is_kept_or_stops_the_save(folder):
    began, meanwhile = opened(folder, "moth"), CARDS.replace("Flutter.", "Circle.")
    (folder / "insects.yaml").write_text(meanwhile)
    assert list(edit(folder, "moth", began, {"text.en": "Rest."})) == ["text"]
    assert written(folder) == meanwhile
    assert not edit(folder, "moth", began, {"copies": "2"})
    assert written(folder) == meanwhile.replace("Circle.}", "Circle., copies: 2}")


@pytest.mark.parametrize("name", ["mira", "xixia"])
def test_every_shipped_card_opens_and_its_answers_make_the_same_card(name):
    game = game_to_change(str(SHIPPED_GAMES / name))
    survey, rewritten = Survey(game, "zh"), []
    for design in game.designs.values():
        form = Form(game, design.kind, "zh", survey)
        filled = form.fill(answers_for(design, form))
        assert not filled.faults and not filled.unasked, design.id
        gone = dict.fromkeys(design.entry.keys() - {"id", "origin"})
        rewritten.append(NewDesign(design.kind, gone | filled.design.entry, design.id))
    draft = make_draft(game, rewritten)
    assert len(draft.designs) == len(game.designs), draft.diagnostics
    for design in draft.designs:
        old = game.designs[design.id]
        assert (design.name, design.text, design.variants) == (old.name, old.text, old.variants)


def delete(folder, id, history):
    game = game_to_change(str(folder))
    deletion = deletion_of(game, game.designs[id])
    history.save(deletion.changed, Message("deleted {card}", card=id), deletion.emptied)


def test_a_deleted_card_takes_its_scenarios_and_undo_brings_all_back(folder):
    other = "scenarios:\n  - {name: B, when: [{turn: p1}]}\n"
    tests = other + "  - {name: A, when: [{resolve: gnat, by: p1}]}\n"
    (folder / "tests.yaml").write_text(tests)
    delete(folder, "moth", history := History(folder))
    assert written(folder) == CARDS.replace("  - {id: moth, name: Moth, text: Flutter.}\n", "")
    delete(folder, "gnat", history)
    assert (folder / "tests.yaml").read_text() == other
    assert [history.undo() for _ in range(3)] == ["deleted gnat", "deleted moth", None]
    assert (written(folder), (folder / "tests.yaml").read_text()) == (CARDS, tests)


def test_a_deleted_card_leaves_the_layouts_but_their_keys_stay(folder):
    look = "layouts:\n  own:\n    elements:\n      - {{text: Hi, font_size: {}, color: {}{}}}\n"
    (file := folder / "own.yaml").write_text(
        look.format(
            "{by: id, moth: 12, else: 9}",
            "{by: id, moth: white, gnat: black}",
            ", inset: {by: id, moth: 2}",
        )
    )
    delete(folder, "moth", History(folder))
    assert file.read_text() == look.format(9, "{by: id, gnat: black}", ", inset: {by: id}")


def test_a_card_that_a_rule_names_is_not_deleted(folder):
    (folder / "more.yaml").write_text("terms: {has_gnat: {is: gnat in pile}}")
    with pytest.raises(ContentError, match=r"Gnat cannot be deleted while more\.yaml"):
        delete(folder, "gnat", History(folder))


def test_undo_never_overwrites_a_later_edit(folder):
    delete(folder, "moth", history := History(folder))
    (folder / "insects.yaml").write_text(later := written(folder) + "# Mine.\n")
    with pytest.raises(ContentError, match="edited since"):
        history.undo()
    assert written(folder) == later
