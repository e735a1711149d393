"""Moving, resizing and recolouring the parts of a face changes the game's own layouts."""

import random

import pytest
import yaml

from toolchain.authoring.layouts.adjustable import Change, freedoms, mark_of, style_of
from toolchain.authoring.layouts.editor import FaceName, LayoutEditor
from toolchain.authoring.layouts.homes import Homes
from toolchain.authoring.layouts.values import ExpressionError, reboxed
from toolchain.diagnostics import ContentError, Report
from toolchain.render.colors import INK, parse_color
from toolchain.render.geometry import Box
from toolchain.render.renderer import Renderer
from toolchain.resources import SHIPPED_GAMES
from toolchain.source.files.saving import save
from toolchain.source.loader import load_game

CARDS = """\
cards:
  - {name: Fox, text: Draw two cards., layout: plain}
  - {name: Owl, text: Look at a hand., layout: plain}
"""
LOOK = """\
# Our look.
layouts:
  plain:
    background: white   # For now.
    elements:
      - {id: title, text: "{name}", box: [5, 3, 100% - 10, 10], font_size: 14}  # The name.
      - text: "{text}"
        inset: [20, 5, 5, 5]
        color: "{color or 'black'}"
"""
EXPANSION = (
    "format: 1\nname: More\nextends: orchard\ncards: [{name: Elk, text: Run., layout: plain}]\n"
)


def editor_of(folder, id="fox", lang="en"):
    return LayoutEditor(load_game(folder, Report()), FaceName(lang, id, 0, False))


def part_at(editor, *path):
    return next(part for part in editor.parts() if part.path == path)


def change_to(part, by=None, alone=False, **styles):
    box = by and (part.box, Box(*(a + b for a, b in zip(part.box, by, strict=True))))
    pairs = {key: (style_of(part, key), value) for key, value in styles.items()}
    return Change(part.path, part.turn, mark_of(part), box, pairs, alone)


def edit(folder, path, by=None, id="fox", alone=False, **styles):
    editor = editor_of(folder, id)
    editor.apply(change_to(part_at(editor, *path), by, alone, **styles))
    save(folder, editor.checked_files())


def layouts_in(file):
    return yaml.safe_load(file.read_text())["layouts"]


@pytest.fixture
def folder(write_game):
    return write_game({"cards.yaml": CARDS, "look.yaml": LOOK})


@pytest.mark.parametrize(
    ("written", "by", "wanted"),
    [
        ({"box": [5, 3, "100% - 10", 10]}, (1, 0, -1.5, 0), {"box": [6, 3, "100% - 11.5", 10]}),
        ({"box": ["1cm", "2mm", 5, 5]}, (1, 1, 0, 0), {"box": ["1cm + 1", 3, 5, 5]}),
        ({"at": ["50% - 2", 8], "size": 8}, (2, 0, 0, 0), {"at": ["50%", 8]}),
        ({"at": [9, 9], "size": 8}, (-1, -1, 2, 2), {"size": 10}),
        ({"at": [9, 9], "size": 8}, (0, 0, 2, 0), {"at": [10, 9], "size": [10, 8]}),
        ({"size": "50%"}, (0, -1, 0, 2), {"size": [30, 32]}),
        ({"size": 8}, (0, -3, 0, 0), {"at": ["50%", "50% - 3"]}),
        ({"inset": 3}, (1, 1, -2, -2), {"inset": 4}),
        ({"inset": [3, 4]}, (1, 0, 0, 0), {"inset": [3, 3, 3, 5]}),
        ({"inset": ["{top}", 4, 4, 4]}, (0, 0, 0, 1), {"inset": ["{top}", 4, 3, 4]}),
        ({}, (0, 2, 0, -2), {"box": [0, 2, "100%", "100% - 2"]}),
        (
            {"at": {"zh": [1, 1], "any": [2, 2]}},
            (1, 0, 0, 0),
            {"at": {"zh": [1, 1], "any": [3, 2]}},
        ),
        ({"at": [{"zh": 1, "en": 2}, 2]}, (1, 0, 0, 0), {"at": [{"zh": 1, "en": 3}, 2]}),
    ],
)
def test_a_value_keeps_the_form_that_it_was_written_in(written, by, wanted):
    assert reboxed(written, "en", Box(0, 0, 60, 90), Box(0, 0, 0, 0), Box(*by)) == wanted


@pytest.mark.parametrize("at", [["{x}", 1], "{place}", {"by": "type", "else": [1, 1]}])
def test_an_expression_is_left_alone(at):
    with pytest.raises(ExpressionError):
        reboxed({"at": at}, "en", Box(0, 0, 60, 90), Box(0, 0, 9, 9), Box(1, 0, 9, 9))


def test_only_the_value_changes_in_the_file(folder):
    edit(folder, [0], (2, 1, 0, 0), font_size="12.5", color="#aa0000")
    edit(folder, [], background="black tint 90%")
    assert (folder / "look.yaml").read_text() == LOOK.replace(
        "[5, 3, 100% - 10, 10], font_size: 14}",
        '[7, 4, 100% - 10, 10], font_size: 12.5, color: "#aa0000"}',
    ).replace("white", "black tint 90%")


@pytest.mark.parametrize(
    ("path", "by", "styles", "code"),
    [
        ([1], None, {"color": "white"}, "cannot-edit"),
        ([0], None, {"color": "{color}"}, "unknown-color"),
        ([0], None, {"font_size": "big"}, "bad-number"),
        ([0], (0, 0, -50, 0), {}, "text-overflow"),
    ],
)
def test_a_bad_change_is_not_saved(folder, path, by, styles, code):
    with pytest.raises(ContentError) as refusal:
        edit(folder, path, by, **styles)
    assert refusal.value.diagnostics[0].code == code
    assert (folder / "look.yaml").read_text() == LOOK


def test_a_change_must_suit_every_card_but_may_mend_one_of_two_faults(folder):
    (folder / "more.yaml").write_text(
        f"cards: [{{name: Elk, text: {'word ' * 60}, layout: plain}}]"
    )
    with pytest.raises(ContentError, match="Elk"):
        edit(folder, [1], (0, 0, 0, -55))
    tight = LOOK.replace("100% - 10, 10", "2, 2").replace("[20, 5, 5, 5]", "[20, 5, 60, 5]")
    (folder / "look.yaml").write_text(tight)
    edit(folder, [0], (0, 0, 40, 8))
    assert layouts_in(folder / "look.yaml")["plain"]["elements"][0]["box"] == [5, 3, 42, 10]


@pytest.mark.parametrize(
    "meanwhile",
    [
        LOOK.replace("[5, 3,", "[9, 3,"),
        LOOK.replace("elements:\n", "elements:\n      - {shape: rect, box: [5, 3, 53, 10]}\n"),
    ],
)
def test_an_edit_made_meanwhile_is_not_overwritten(folder, meanwhile):
    early = editor_of(folder)
    change = change_to(part_at(early, 0), (1, 0, 0, 0))
    (folder / "look.yaml").write_text(meanwhile)
    for editor in (early, editor_of(folder)):
        with pytest.raises(ContentError, match="meanwhile"):
            editor.apply(change)


def test_an_edit_to_another_value_made_meanwhile_is_kept(folder):
    game = load_game(folder, Report())
    change = change_to(part_at(editor_of(folder), 0), (1, 0, 0, 0))
    (folder / "look.yaml").write_text(f"# More.\n{LOOK.replace('14', '15')}")
    editor = LayoutEditor(game, FaceName("en", "fox", 0, False))
    editor.apply(change)
    save(folder, editor.checked_files())
    title = layouts_in(folder / "look.yaml")["plain"]["elements"][0]
    assert (title["box"][0], title["font_size"]) == (6, 15)


def test_a_paragraph_with_a_colour_of_its_own_can_be_given_another(folder):
    look = (
        'layouts: {plain: {elements: [{paragraphs: ["{name}", {text: "{text}", color: black}]}]}}'
    )
    (folder / "look.yaml").write_text(look)
    edit(folder, [0], (0, 1, 0, 0), **{"paragraphs.1": "white"})
    [body] = layouts_in(folder / "look.yaml")["plain"]["elements"]
    assert body["paragraphs"] == ["{name}", {"text": "{text}", "color": "white"}]


def test_a_built_in_layout_is_extended(write_game):
    folder = write_game({"cards.yaml": "cards: [{name: Fox, cost: 2}]"})
    edit(folder, [3], (-1, 0, 0, 0))
    edit(folder, [3], (-1, 0, 0, 0), fill="#ffeeaa")
    assert layouts_in(folder / "look.yaml") == {
        "card": {
            "extends": "card",
            "elements": [{"id": "coin", "at": ["100% - 10.2", 8], "fill": "#ffeeaa"}],
        }
    }


def test_an_expansion_changes_its_own_files_and_not_its_bases(folder, write_game):
    more = write_game({"game.yaml": EXPANSION}, "more")
    edit(more, [0], (1, 0, 0, 0), "elk")
    assert layouts_in(more / "look.yaml")["plain"]["extends"] == "plain"
    edit(more, [1], (0, 2, 0, -2), "elk")  # It has no id to extend it by.
    editor = editor_of(more, "elk")
    assert (part_at(editor, 0).box.x, part_at(editor, 1).box.y) == (6, 22)
    (more / "look.yaml").unlink()
    edit(more, [1], (0, 2, 0, -2), "elk")
    assert layouts_in(more / "look.yaml")["plain"]["elements"][1]["inset"] == [22, 5, 5, 5]
    assert (folder / "look.yaml").read_text() == LOOK


def test_an_element_that_shares_an_anchor_moves_alone(folder):
    (folder / "look.yaml").write_text(
        "layouts:\n  plain:\n    elements:\n"
        "      - &dot {shape: ellipse, at: [9, 9], size: 4}\n      - {<<: *dot, size: 6}\n"
    )
    edit(folder, [1], (1, 0, 0, 0))
    edit(folder, [0], (0, 1, 0, 0))
    editor = editor_of(folder)
    assert [part_at(editor, index).box.centre for index in (0, 1)] == [(9, 10), (10, 9)]


def test_the_designs_that_a_change_reaches_are_known(folder):
    (folder / "more.yaml").write_text(
        "layouts:\n  low: {extends: plain, elements: [{id: title, box: [5, 9, 50, 9]}]}\n"
        "  framed: {elements: [{use: plain}]}\n"
        "cards: [{name: Elk, layout: low}, {name: Hen, layout: framed}, {name: Cat}]\n"
    )
    editor = editor_of(folder)
    homes, title = Homes(editor.renderer.game, editor.renderer.library), part_at(editor, 0)
    reached = {
        key: homes.designs_with(homes.layouts_changed(title, key)) for key in ("box", "color")
    }
    assert reached == {"box": {"fox", "owl", "hen"}, "color": {"fox", "owl", "hen", "elk"}}


def test_each_way_of_placing_an_element_lands_where_it_is_put(folder):
    """Also inside a turned group, along a triangle's edges, and repeated."""
    places = ["", "box: [1, 2, 50%, 6],", "at: [9, 9],", "size: 30%,", "inset: [1, 2],"]
    elements = [f"{{{a}{b} shape: rect}}" for a in places for b in places if a < b]
    group = f"group: [{', '.join(elements)}]"
    (folder / "look.yaml").write_text(
        "layouts: {plain: {shape: triangle, size: 90, elements: ["
        f'{{repeat: {{count: 3}}, edge: "{{i}}", depth: 30, rotate: 20, {group}}}]}}}}'
    )
    editor, chance = editor_of(folder), random.Random(1)
    for index in range(len(elements)):
        part = next(p for p in editor.parts() if (p.path, p.turn) == ((0, index), (1, 0)))
        change = change_to(part, [chance.randint(1, 20) / 10 for _ in range(4)])
        editor.apply(change)
        landed = next(p for p in editor.parts() if (p.path, p.turn) == (part.path, part.turn))
        assert landed.box == pytest.approx(change.box[1], abs=0.011), elements[index]


def test_the_parts_are_where_the_renderer_draws_them(write_game):
    hero = "{name: Ada, text: Go., layout: triangle, edges: {a: 1, b: 2, c: 3}}"
    kinds = "kinds: {card: {fields: {edges: {type: numbers, choices: [a, b, c]}}}}"
    game = load_game(write_game({"cards.yaml": f"{kinds}\ncards: [{hero}]"}), Report())
    renderer, ada = Renderer(game, Report()), game.designs["ada"]
    parts = [p for p in renderer.parts(ada, ada.variants[0]) if p.kind not in ("layout", "group")]
    assert [(p.kind, p.box, p.matrix) for p in parts] == [
        (each.kind, each.area.box, pytest.approx(each.matrix)) for each in renderer.trace(ada)
    ]
    assert freedoms(parts[0]) == []  # A band follows its edge.


def test_a_part_is_free_only_where_it_has_no_expression(write_game):
    editor = editor_of(write_game({"cards.yaml": "cards: [{name: Fox}]"}))
    assert freedoms(part_at(editor, 2)) == ["x", "y", "top", "bottom", "height"]


def faces_of(folder):
    game = load_game(folder, report := Report())
    renderer = Renderer(game, report)
    faces = {id: renderer.front(design).ops for id, design in game.designs.items()}
    assert not report.errors
    return faces


def test_a_change_for_one_card_leaves_the_others_as_they_were(folder):
    before = faces_of(folder)
    edit(folder, [0], (2, 1, 0, 0), alone=True, color="#aa0000")
    edit(folder, [1], alone=True, color="#00aa00")  # In place of an expression.
    after = faces_of(folder)
    assert after["owl"] == before["owl"]
    assert after["fox"] != before["fox"]
    edit(folder, [0], (0, 5, 0, 0), "owl")
    title, text = layouts_in(folder / "look.yaml")["plain"]["elements"]
    assert title["box"] == {
        "by": "id",
        "fox": [7, 4, "100% - 10", 10],
        "else": [5, 8, "100% - 10", 10],
    }
    assert text["color"] == {"by": "id", "fox": "#00aa00", "else": "{color or 'black'}"}


@pytest.mark.parametrize("key", ["fill", "stroke"])
def test_painting_one_cards_plain_shape_leaves_the_others_their_outline(write_game, key):
    look = f"{LOOK}      - {{shape: rect, box: [30, 4, 25, 6]}}\n"
    folder = write_game({"cards.yaml": CARDS, "look.yaml": look})
    edit(folder, [2], alone=True, **{key: "#aa0000"})
    faces = faces_of(folder)
    assert parse_color(INK.hex, {}).ops + " RG" in faces["owl"]
    assert parse_color("#aa0000", {}).ops in faces["fox"]


def test_a_card_that_is_moved_back_has_no_value_of_its_own(folder):
    edit(folder, [0], (2, 0, 0, 0), alone=True)
    edit(folder, [0], (-2, 0, 0, 0), alone=True)
    assert layouts_in(folder / "look.yaml") == yaml.safe_load(LOOK)["layouts"]


def recolor(folder, path, color, alone=False, id="fox"):
    editor = editor_of(folder, id)
    part = part_at(editor, *path)
    [(key, named)] = editor.named_colors().of(part).items()
    editor.apply(
        Change(part.path, part.turn, mark_of(part), None, {key: (named.plain, color)}, alone)
    )
    save(folder, editor.checked_files())


def test_the_default_cards_accent_is_changed_for_all_cards_or_for_one(write_game):
    folder = write_game({"cards.yaml": "cards: [{name: Fox}, {name: Owl}]"})
    recolor(folder, [1], "#aa0000")
    assert layouts_in(folder / "look.yaml") == {
        "card": {"extends": "card", "vars": {"accent": "{color or '#aa0000'}"}}
    }
    recolor(folder, [1], "#00aa00", alone=True)
    recolor(folder, [1], "#0000aa")  # The card now has a colour of its own.
    cards = yaml.safe_load((folder / "cards.yaml").read_text())["cards"]
    assert cards == [{"name": "Fox", "color": "#0000aa"}, {"name": "Owl"}]
    with pytest.raises(ContentError, match="no colour is called"):
        recolor(folder, [1], "reddish")


def test_a_colour_is_followed_into_a_used_layout(folder):
    (folder / "look.yaml").write_text(
        "layouts:\n  plain: {elements: [{use: dot, with: {tone: black}}]}\n"
        '  dot: {elements: [{shape: ellipse, fill: "{tone} tint 20%"}]}\n'
    )
    recolor(folder, [0, 0], "#aa0000")
    recolor(folder, [0, 0], "white", alone=True)
    [use] = layouts_in(folder / "look.yaml")["plain"]["elements"]
    assert use["with"] == {"tone": {"by": "id", "fox": "white", "else": "#aa0000"}}
    assert len({*faces_of(folder).values()}) == 2


@pytest.mark.parametrize("name", ["mira", "xixia"])
def test_an_aids_front_title_changes_without_its_backs(name):
    game = load_game(SHIPPED_GAMES / name, Report())
    editor = LayoutEditor(game, FaceName("en", "player_aid", 0, False))
    aid = game.designs["player_aid"]

    def title(back):
        parts = editor.renderer.parts(aid, aid.variants[0], back)
        return next(part for part in parts if part.written.values.get("id") == "title")

    front, back = title(False), title(True)
    editor.apply(change_to(front, (0, 1, 0, 0), color="#123456"))
    assert title(False).box != front.box
    assert (title(True).box, style_of(title(True), "color")) == (back.box, style_of(back, "color"))
