"""A label points at the element that shows its field, and not at text that only looks like it."""

import pytest

from toolchain.publish.rulebook.figures.parts import Parts
from toolchain.render.renderer import Renderer

STARS = "{icon: star, at: [8, 20], size: 4, repeat: {count: '{price}', step: [5, 0]}}"


@pytest.fixture
def find(load):
    def find_in(element, part, value):
        source = f"""
        fields: {{attack: number, health: number, edges: {{type: numbers, choices: [wit, war]}}}}
        types: [{{id: beast, name: Beast}}]
        cards:
          - {{name: Ox, type: beast, cost: 6, attack: 3, health: 3, edges: {{wit: 5, war: 5}},
             text: An ox deals 6 to a beast., layout: own}}
        layouts:
          own:
            vars: {{price: "{{cost}}"}}
            elements:
              - {{text: "Ox 18/60, 3, 5", font_size: 20, box: [5, 76, 55, 10]}}
              - {{text: "{{text}}", box: [5, 50, 55, "{{20 if cost else 15}}"]}}
              - {element}
        """
        game, report = load({"cards.yaml": source})
        assert not report.errors
        return Parts(Renderer(game, report), game.designs["ox"]).find(part, value)

    return find_in


@pytest.mark.parametrize(
    ("element", "part", "value", "centre"),
    [
        (STARS, "cost", 6, (20.5, 20)),
        ("{text: {by: cost, 6: VI}, box: [5, 5, 20, 4]}", "cost", 6, (6, 7)),
        ("{text: '{name}', box: [5, 5, 20, 4]}", "name", "Ox", (7, 7)),
        ("{text: BEAST, box: [5, 5, 20, 4]}", "type", "Beast", (9.5, 7)),
        ("{text: '{attack} against {health}', box: [5, 5, 40, 4]}", "attack", 3, (6, 7)),
        ("{text: '{attack} against {health}', box: [5, 5, 40, 4]}", "health", 3, (20, 7)),
        (
            "{text: '{item}', box: [5, 5, 9, 4], repeat: {over: '{edges}', step: [30, 0]}}",
            "edges.war",
            5,
            (36, 7),
        ),
    ],
)
def test_a_part_is_where_its_own_element_draws_it(find, element, part, value, centre):
    assert find(element, part, value).centre == pytest.approx(centre, abs=1)


@pytest.mark.parametrize(("part", "value"), [("attack", 3), ("name", "Ox"), ("type", "Beast")])
def test_a_part_that_the_layout_leaves_out_is_not_found_in_other_text(find, part, value):
    assert find(STARS, part, value) is None


@pytest.mark.parametrize(("kind", "value"), [("number", 3), ("text", "High")])
def test_equal_values_on_the_default_card_are_told_apart(load, kind, value):
    source = f"""
    fields: {{attack: {kind}, health: {kind}}}
    cards: [{{name: Ox, attack: {value}, health: {value}}}]
    """
    game, report = load({"cards.yaml": source})
    parts = Parts(Renderer(game, report), game.designs["ox"])
    assert parts.find("attack", value).right < 31.5 < parts.find("health", value).x


def test_a_pointer_does_not_cross_another_part(book):
    elk = "cards: [{name: Elk, cost: 9, layout: full_art}]"
    pdf = book("::: anatomy elk", {"more.yaml": elk}).pdf
    page = next(page for page in range(len(pdf)) if "Cost" in pdf.text(page))
    letters = pdf.letters(page)
    _, name, level, _, _ = next(each for each in letters if each[0] == "9")
    badges = [x for letter, x, top, _, _ in letters if letter in "12" and abs(top - level) < 3]
    assert sorted(x > name for x in badges) == [False, True]
