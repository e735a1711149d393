from itertools import combinations

import pytest

from toolchain.publish.board.drawing import draw_map
from toolchain.publish.board.plan import plan_map
from toolchain.render.geometry import Box

KINDS = "map:\n  size: [100, 100]\n  kinds: [{id: town, symbol: ring}]\n  sites:\n"


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def covers_disc(box, disc):
    x, y = disc.centre
    across, down = max(box.x - x, 0, x - box.right), max(box.y - y, 0, y - box.bottom)
    return across**2 + down**2 < (disc.width / 2) ** 2


def test_500_names_keep_clear_of_each_other_and_of_every_site(kit_of, grid_map):
    kit = kit_of(grid_map(25, 20))
    drawing = draw_map(kit.renderer)
    assert kit.report.diagnostics == []
    assert len(drawing.names) == len(drawing.sites) == 500
    assert not any(overlap(a, b) for a, b in combinations(drawing.names, 2))
    assert not any(covers_disc(name, s) for name in drawing.names for s in drawing.sites.values())
    assert {round(site.width, 3) for site in drawing.sites.values()} == {18}


def test_a_name_leaves_its_usual_place_to_a_link(kit_of):
    sites = "    - {id: a, kind: town, at: [50, 30], links: [b]}\n"
    drawing = draw_map(kit_of(KINDS + sites + "    - {id: b, kind: town, at: [50, 70]}").renderer)
    upper, lower = sorted(drawing.names, key=lambda box: box.y)
    assert upper.bottom < drawing.sites["a"].y
    assert lower.y > drawing.sites["b"].bottom


def test_label_chooses_the_side(kit_of):
    kit = kit_of(KINDS + "    - {id: a, kind: town, at: [50, 50], label: left}")
    drawing = draw_map(kit.renderer)
    assert drawing.names[0].right < drawing.sites["a"].x


def test_a_link_bends_round_a_site_in_its_way(kit_of):
    kit = kit_of(
        KINDS + "    - {id: a, kind: town, at: [20, 50], links: [b, c]}\n"
        "    - {id: b, kind: town, at: [50, 50]}\n    - {id: c, kind: town, at: [80, 50]}"
    )
    plan = plan_map(kit.game.map, kit.report)
    (x, y), long = plan.spots["b"].at, plan.links[1]
    assert min((px - x) ** 2 + (py - y) ** 2 for px, py in long) > 9**2
    assert kit.report.diagnostics == []


def test_the_map_fits_any_box(kit_of, grid_map):
    drawing, box = draw_map(kit_of(grid_map(4, 2)).renderer), Box(10, 20, 60, 200)
    corners = map(drawing.matrix(box).apply, [(0, 0), (drawing.width, drawing.height)])
    placed = Box.around(corners)
    assert (placed.x, placed.width, *placed.centre) == pytest.approx((10, 60, *box.centre))


@pytest.mark.parametrize("shape", ["river", "lake", "desert", "mountains", "label"])
@pytest.mark.parametrize("points", ["[[5, 5]]", "[[5, 5], [5, 5]]", "[[5, 5], [9000, 9], [5, 30]]"])
def test_scenery_of_any_points_is_drawn(kit_of, grid_map, shape, points):
    kit = kit_of(grid_map(2, 2, f"  terrain: [{{shape: {shape}, name: Wild, points: {points}}}]"))
    assert len(draw_map(kit.renderer).names) == 5
    assert kit.report.errors == []


@pytest.mark.parametrize(
    ("old", "new", "fault", "line"),
    [
        ("symbol: ring", "symbol: rign", "error[unknown-icon]", 3),
        ("Pays one coin.", "Pays \ue000", "error[missing-glyph]", 3),
        ("Ford 1", "Ford \ue000", "error[missing-glyph]", 6),
        ("[20, 10]", "[10, 10]", "error[crowded-sites]", 5),
        ("[20, 10]", "[12, 10]", "warning[crowded-sites]", 5),
        ("Ford 1", "F" * 150, "warning[crowded-name]", 6),
        ("size: [50, 50]", "size: [5000, 50]", "error[board-too-large]", 2),
    ],
)
def test_check_locates_a_fault(cards, write_game, grid_map, old, new, fault, line):
    result = cards("check", write_game({"map.yaml": grid_map(4, 4).replace(old, new, 1)}))
    assert f"map.yaml:{line}:" in result.stderr.split(fault)[1].splitlines()[1]
    assert result.exit_code == fault.startswith("error")
