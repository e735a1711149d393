import random
import re

import pytest
from pytest import approx

from toolchain.diagnostics import Report
from toolchain.render.layout.kinds import KINDS, PLACING
from toolchain.render.raster import face_png
from toolchain.render.renderer import Renderer
from toolchain.resources import TEMPLATES
from toolchain.source.yaml.parser import parse_file
from toolchain.source.yaml.schema import load_schema, validate

RED, WHITE = (255, 0, 0), (255, 255, 255)
MANUAL = (TEMPLATES.parent / "docs/layouts.md").read_text("utf-8")
EDGES = """
format: 1
name: Orchard
languages: [en]
fields:
  edges: {type: numbers, choices: {wit: Wit, war: War, rule: Rule}}
  home: {type: reference, kind: card}
  side: {type: choice, choices: {dark: Darkness, light: Daylight}}
"""


@pytest.mark.parametrize(
    ("keys", "extent"),
    [
        ("box: [1cm, 0.5in, 50%, 100% - 40]", (10, 12.7, 40, 52.7)),
        ("at: [20, 30], size: 10", (15, 25, 25, 35)),
        ("inset: [10, 5]", (5, 10, 55, 70)),
        ("size: [40, 10], rotate: 90", (25, 20, 35, 60)),
        ("edge: 1, depth: 5", (0, 0, 5, 80)),
        ("box: [0, 0, 5, 5], repeat: {count: 5, columns: 3, step: [10, 20]}", (0, 0, 25, 25)),
        ("size: 4, repeat: {count: '{cost}', step: [10, 0], align: center}", (18, 38, 42, 42)),
        ("at: [30, 20], size: 4, repeat: {count: 4, ring: true}", (8, 18, 52, 62)),
        ("box: [0, 0, {by: cost, 3: 30, else: 9}, {en: 20, zh: 5}]", (0, 0, 30, 20)),
    ],
)
def test_an_element_lands_where_its_keys_say(draw_elements, keys, extent):
    pdf, faults = draw_elements(f"{{shape: rect, fill: '#f00', {keys}}}", card="name: A, cost: 3")
    assert not faults
    assert pdf.extent(RED) == approx(extent, abs=0.3)


@pytest.mark.parametrize(
    ("when", "shown"),
    [
        ("side == dark", True),
        ("side != 'dark'", False),
        ("rare in tags and not low_ink", True),
        ("id == home", True),
        ("cost", False),
        ("has(cost)", True),
        ("edges.war + 1 > 8 and lang == en", True),
        ("blank or flavor", False),
    ],
)
def test_when(draw_elements, when, shown):
    card = "name: Home, side: dark, tags: [rare], cost: 0, edges: {war: 8}"
    pdf, faults = draw_elements(
        f'{{text: Seen, when: "{when}"}}', card=card, files={"game.yaml": EDGES}
    )
    assert not faults
    assert (pdf.text() == "Seen") is shown


def test_placeholders_reach_fields_and_other_designs(draw_elements):
    pdf, faults = draw_elements(
        "{text: '{game}|{side}|{edges[1].label} {edges.war}|{home}: {home.text}|{origin_mark}{{'}",
        "{text: 'Flavour: {flavor}'}",
        card="name: A, side: dark, edges: {war: 8}, home: den, origin: edition",
        files={"game.yaml": EDGES, "more.yaml": "cards: [{name: Den, text: Warm}]"},
    )
    assert not faults
    assert pdf.text() == "Orchard|Darkness|War8|Den:Warm|◇{"


def test_a_layout_quotes_a_type_and_a_number_of_the_rules(draw_elements):
    more = "types: [{id: item, name: Item, reminder: Keep it.}]\nnumbers: {hand_size: 7}"
    element = "{text: '{types.item.reminder} {constants.hand_size + 1}'}"
    pdf, faults = draw_elements(element, files={"more.yaml": more})
    assert not faults
    assert pdf.text() == "Keepit.8"


def test_a_layout_repeats_over_the_designs_of_a_type(draw_elements):
    more = "types: [{id: item}]\ncards: [{name: Rope, type: item}, {name: Axe, type: item}]"
    element = """{text: "{n}/{len(types.item.designs)} {upper(item)}", box: [0, 0, 60, 9],
        repeat: {over: "{types.item.designs}", step: [0, 10]}}"""
    pdf, faults = draw_elements(element, files={"more.yaml": more})
    assert not faults
    assert "1/2ROPE2/2AXE" in pdf.text()


def test_colours_tint_fade_and_clip(draw_elements):
    pdf, _ = draw_elements(
        "{shape: rect, box: [0, 0, 20, 20], fill: '{color} tint 50%'}",
        "{shape: rect, box: [20, 0, 20, 20], fill: black, opacity: 0.5}",
        "{shape: rect, box: [0, 20, 60, 20], fill: {gradient: ['#f00', '#00f'], angle: 0}}",
        "{shape: rect, box: [0, 40, 40, 40], fill: '#f00', clip: ellipse}",
        card="name: A, color: '#ff0000'",
    )
    assert pdf.color(10, 10) == approx((255, 128, 128), abs=2)
    assert pdf.color(30, 10) == approx((128, 128, 128), abs=2)
    assert pdf.color(30, 30) == approx((128, 0, 128), abs=4)
    assert (pdf.color(20, 60), pdf.color(2, 42)) == (RED, WHITE)


def test_extends_changes_removes_and_inserts_and_use_takes_names(draw):
    pdf, faults = draw("""
        cards: [{name: Fox, cost: 7, layout: card}]
        layouts:
          badge: {vars: {word: none}, elements: [{text: "{word}!"}]}
          card:
            extends: card
            elements:
              - {id: cost, when: false}
              - {id: name, text: "The {name}"}
              - {before: frame, use: badge, with: {word: Rare}, box: [5, 60, 30, 10]}
    """)
    assert not faults
    assert pdf.text() == "Rare!TheFox"


def test_what_one_card_drew_is_not_reused_for_a_different_one(load):
    cards = [f"{{name: C{n}, cost: {n % 3}, color: '#0000{n % 2}0'}}" for n in range(8)]
    game, report = load({"cards.yaml": f"cards: [{', '.join(cards)}]"})
    shared = Renderer(game, report)
    for design in game.designs.values():
        fresh = Renderer(game, report)
        assert face_png(shared, shared.front(design), 40) == face_png(
            fresh, fresh.front(design), 40
        )


def test_extras_has_every_declared_field(draw_elements):
    card = "name: A, side: dark, edges: {war: 8}"
    pdf, _ = draw_elements("{text: '{extras}'}", card=card, files={"game.yaml": EDGES})
    assert pdf.text() == "EdgesWit0War8Rule0·SideDarkness"


def test_an_optional_paragraph_is_left_out_with_a_warning(load):
    layouts = "layouts: {own: {elements: [{paragraphs: [B, {text: '{text}', optional: true}]}]}}"
    cards = f"cards: [{{name: A, layout: own, text: {'word ' * 900}}}]"
    game, report = load({"cards.yaml": f"{layouts}\n{cards}"})
    Renderer(game, report).front(game.designs["a"])
    assert [(fault.code, fault.severity) for fault in report.diagnostics] == [
        ("left-out", "warning")
    ]


def test_low_ink_keeps_white_text_readable(draw_elements):
    elements = (
        "{shape: rect, fill: black}",
        "{text: HHH, color: white, font_size: 40, weight: 900}",
    )
    pdf, _ = draw_elements(*elements, low_ink=True)
    assert min(pdf.color(30, 60)) > 225
    assert pdf.extent((28, 28, 31)) is not None


@pytest.mark.parametrize(
    ("element", "code"),
    [
        ("{text: '{nmae}'}", "unknown-name"),
        ("{text: \"{__import__('os')}\"}", "bad-expression"),
        ("{text: '{name.__class__}'}", "unknown-name"),
        ("{text: '{9 ** 9 ** 9}'}", "bad-expression"),
        ("{text: a, colour: red}", "unknown-field"),
        ("{text: a, fill: black}", "unknown-field"),
        ("{text: {zh: 甲}}", "missing-translation"),
        ("{text: a, font: gothic}", "unknown-font"),
        ("{shape: rect, fill: crimsn}", "unknown-color"),
        ("{shape: rect, inset: 3px}", "bad-length"),
        ("{shape: blob}", "bad-value"),
        ("{path: 'L 1'}", "bad-path"),
        ("{icon: swrod}", "unknown-icon"),
        ("{art: ../outside.png}", "outside-game"),
        ("{use: own}", "layout-cycle"),
        ("{use: missing}", "unknown-layout"),
        (
            "{repeat: {count: 999}, group: [{repeat: {count: 999}, shape: rect}]}",
            "too-many-elements",
        ),
    ],
)
def test_a_fault_in_a_layout_names_its_line(draw_elements, element, code):
    _, faults = draw_elements(element)
    assert [(fault.code, fault.span.line) for fault in faults] == [(code, 7)]


def test_a_layout_that_extends_itself_is_a_fault(draw):
    _, faults = draw("cards: [{name: A, layout: a}]\nlayouts: {a: {extends: b}, b: {extends: a}}")
    assert {fault.code for fault in faults} == {"layout-cycle"}


def test_the_templates_fit_the_schema():
    report = Report()
    for file in [*TEMPLATES.glob("layouts/*.yaml"), *TEMPLATES.glob("icons/*.yaml")]:
        assert validate(parse_file(file, report), "layout", report), report.errors


def test_the_schema_the_code_and_the_manual_have_the_same_keys():
    keys = {*KINDS, *PLACING, *(key for kind in KINDS.values() for key in kind.keys)}
    assert keys == set(load_schema("layout")["$defs"]["element"]["properties"])
    assert not [key for key in keys if f"`{key}" not in MANUAL]


def test_the_manuals_examples_draw(draw):
    layout, *_, icons = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
    card = "cards: [{name: Fox, text: 'Run :banner: :peak:', cost: 2, layout: creature}]\n"
    pdf, faults = draw(card + layout + icons)
    assert not faults
    assert pdf.text() == "FoxEffectRun"


ODD_VALUES = [
    *("0", "-5", "99999999", "1e999", "nan", "''", "[]", "[[]]", "[1]", "[1, 2, 3]", "{}", "true"),
    *("'{name}'", "'{edges}'", "'{tags}'", "'{1 / 0}'", "'{'", "{by: name}", "{a: 1}", "none"),
    *("{gradient: 3}", "[[0, 0], [0, 0]]", "{count: x}", "{over: 3}", "{count: 2, columns: 0}"),
    *("'{designs.fox.tags[0]}'", "'{len(cost)}'", "0.0001", "rect", "card", "'#f00'", ""),
]


@pytest.mark.parametrize("seed", range(6))
def test_a_mutated_layout_draws_or_names_a_line(draw_elements, seed):
    chance = random.Random(seed)
    sound = {
        "shape": "star",
        "polygon": "[[0, 0], [9, 9]]",
        "line": "[[0, 0], [9, 9]]",
        "path": "M0 0H9",
    }
    sound |= {
        "icon": "sun",
        "art": "''",
        "text": "a b",
        "paragraphs": "[a]",
        "group": "[]",
        "use": "back",
    }
    for _ in range(40):
        kind = chance.choice(list(KINDS))
        keys = chance.sample([kind, *PLACING, *KINDS[kind].keys], chance.randint(1, 2))
        element = {kind: sound[kind]} | {key: chance.choice(ODD_VALUES) for key in keys}
        written = "{" + ", ".join(f"{key}: {value}" for key, value in element.items()) + "}"
        card = "name: Fox, cost: 2, edges: {war: 1}"
        _, faults = draw_elements(written, card=card, files={"game.yaml": EDGES})
        assert all(fault.span and fault.span.line for fault in faults), written


def test_a_field_may_have_the_name_of_a_python_keyword(draw_elements):
    fields = "format: 1\nname: Orchard\nlanguages: [en]\nkinds: {card: {fields: {class: text}}}\n"
    element = """{text: "{class}", when: "class != 'from'"}"""
    pdf, faults = draw_elements(
        element, card="name: Fox, class: Rogue", files={"game.yaml": fields}
    )
    assert (faults, pdf.text()) == ([], "Rogue")
