"""The report answers the designer's question first, and gives each design one figure."""

import json
import re
from pathlib import Path

import pytest

from tests import toy
from tests.studios import browser_path, chromium
from toolchain.engine import Rules
from toolchain.phrases import phrases
from toolchain.playtest.simulate.differences import differences

PURSE = "{{id: purse, name: Purse, type: trick, copies: 6, do: [{{draw: {draws}}}]}}"
LUCK = """
measures:
  opener: {name: Opener, is: first(you.hand), at: start}
  rich: {name: Rich, is: crown in you.hand}
cards:
  - {id: crown, name: Crown, type: trick, copies: 8}
"""
CROWN_WINS = """
  - shuffle: deck
  - {each: players, as: who, do: [{draw: 1}]}
  - {each: players, as: who, do: [{choose: players, do: [{note: 1}]}]}
  - {end: riches, winners: "[p for p in players if crown in p.hand] or [first(players)]"}
"""


@pytest.fixture
def simulate(cards, write_game, tmp_path):
    """Gives the terminal's summary and the page."""

    def run(*arguments, extra="", flow=None):
        result = cards("simulate", write_game(toy.files(extra, flow)), "--workers", 1, *arguments)
        assert result.exit_code == 0, result.stderr
        return result.stdout, (tmp_path / "build/orchard/simulations/latest.html").read_text()

    return run


def opening(text):
    return text.split("\n\n")[1]


def test_the_lead_ranks_a_strong_design_and_gives_it_one_figure(simulate):
    options = {"extra": LUCK, "flow": "\n" + CROWN_WINS}
    text, page = simulate("--games", 150, "--players", 4, **options)
    assert re.search(r"Stronger than chance explains \(\d\): .*Crown", opening(text))
    assert "Rich" not in opening(text)
    row = (
        r"Strongest designs\n.*\n +Crown +(×\S+) +100\.0% .* (\d+) / \2 +◆ beyond chance +by Opener"
    )
    multiple = re.search(row, text)[1]
    rows = re.findall(r">Crown</th>(.*?)</tr>", page, re.DOTALL)
    assert re.findall(r"×[\d.]+", "".join(rows)) == [multiple, multiple]
    assert "has no rules" in rows[-1]
    assert "Crown" not in text.partition("never took effect")[2]
    links = re.findall(r'href="#(.*?)"', page)
    assert links == re.findall(r'<h2 id="(.*?)"', page)


@pytest.mark.parametrize(
    ("games", "ending", "bot", "reason", "advice"),
    [
        (40, "{end: riches}", "random", "40 of 40 ended with no winner", "--bot search"),
        (40, "{end: riches}", "search", "40 of 40 ended with no winner", "--budget 1600"),
        (
            40,
            "{end: late, winners: first(players)}",
            "random",
            "ended in a timeout",
            "--bot search",
        ),
        (40, "{end: riches, winners: players}", "random", "every seat won", "--bot search"),
        (3, "{end: riches, winners: first(players)}", "random", "too few", "--games 200"),
    ],
)
def test_games_that_say_nothing_about_balance_say_so_first(
    simulate, games, ending, bot, reason, advice
):
    late = "endings: {late: {name: Late, timeout: true}}" if "late" in ending else ""
    text, page = simulate("--games", games, "--bot", bot, extra=late, flow=f"[{ending}]")
    assert re.match(
        f"These games say nothing about balance: .*{reason}.*\n.*{advice}", opening(text)
    )
    assert page.index(reason) < page.index("<nav")
    assert "Strongest" not in text + page


def test_identical_versions_are_said_to_be_so(simulate, write_game):
    moved = toy.files() | {"filler.yaml": "\n# Only a comment.\n" + toy.FILLER}
    text, page = simulate("--games", 2, "--compare", write_game(moved, "other"))
    assert opening(text).startswith("A and B are identical")
    assert "A and B are identical" in page


def test_a_comparison_opens_with_the_edit_and_its_effect(simulate, write_game):
    other = write_game(toy.files(f"cards: [{PURSE.format(draws=3)}]"), "other")
    options = ("--games", 40, "--compare", other, "--compare-option", "rounds=9")
    extra = f"cards: [{PURSE.format(draws=2)}]"
    text, _ = simulate(*options, extra=extra)
    assert opening(text).startswith("B differs from A in: Purse, rounds.\nChanged beyond chance:")
    assert re.search(r"Purse .*other rules.*“.*2 cards.*” → “.*3 cards.*”\n +rounds +3 → 9", text)
    assert text.index("Purse · wins when drawn") < text.index("What that did to the game")
    found = json.loads(simulate(*options, "--json", extra=extra)[0])
    [edit] = found["differences"]["designs"]
    assert (
        edit["effect"]["second"]["value"]
        == found["compared"]["cards"]["purse"]["strength"]["value"]
    )


PRICED = """
kinds: {relic: {list: relics, fields: {price: {type: number}}, defaults: {deck: deck}}}
relics:
  - {id: urn, name: Urn, copies: 1, price: 2}
  - {id: orb, name: Orb, price: 2, text: Draw., if: urn in you.hand, do: [{draw: self.price}]}
"""


@pytest.mark.parametrize(
    ("edits", "designs", "files", "sections"),
    [
        (
            {"Fox, type: trick, copies: 8": "Fox, type: trick, copies: 9"},
            {"fox": ["copies"]},
            [],
            [],
        ),
        (
            {"Urn, copies: 1, price: 2": "Urn, copies: 2, price: 3"},
            {"urn": ["copies", "values"]},
            [],
            [],
        ),
        ({"    is: 1\n": "    is: 2\n"}, {}, ["rules.yaml"], []),
        ({"capacity: 2": "capacity: 3"}, {}, [], ["zones"]),
        (
            {"cards:\n": "cards:\n  - {id: ant, name: Ant, type: trick}\n"},
            {"ant": ["added"]},
            [],
            [],
        ),
    ],
)
def test_only_what_was_edited_is_named(write_game, edits, designs, files, sections):
    before = after = toy.files(PRICED)
    for old, new in edits.items():
        after = {name: text.replace(old, new) for name, text in after.items()}
    tables = [toy.rules_of(write_game(*each)).table for each in ((before, "a"), (after, "b"))]
    found = differences(tables, [{}, {}])
    assert {edit["design"]: edit["edits"] for edit in found["designs"]} == designs
    assert (found["files"], found["sections"], found["identical"]) == (files, sections, False)


def test_an_earlier_releases_table_does_not_make_rules_look_edited():
    stored = Path(__file__).parents[1] / "stored" / "format-1"
    tables = [Rules.load(stored / "market.rules.json").table, toy.rules_of(stored / "market").table]
    found = differences(tables, [{}, {}])
    assert (found["files"], found["sections"]) == ([], ["release"])
    assert not [edit for edit in found["designs"] if "rules" in edit["edits"]]


@pytest.mark.parametrize("section", ["play", "report"])
def test_every_phrase_has_its_chinese_with_the_same_values(section):
    english, chinese = phrases(section, "en"), phrases(section, "zh")
    for key, text in english.items():
        assert set(re.findall(r"{\w+", text)) == set(re.findall(r"{\w+", chinese[key])), key
        assert text != chinese[key] or not re.search(r"(?<![{\w])\w", text), key


@pytest.mark.skipif(not browser_path(), reason="needs Chromium")
@pytest.mark.parametrize(("width", "media"), [(360, "screen"), (688, "print")])
def test_every_chart_shows_whole(cards, tmp_path, width, media):
    options = ("--games", 2, "--option", "round_limit=2", "--compare-option", "round_limit=3")
    cards("simulate", "xixia", "--lang", "en", *options)
    with chromium() as browser:
        page = browser.new_page(viewport={"width": width, "height": 800})
        page.emulate_media(media=media)
        page.goto((tmp_path / "build/xixia/simulations/latest.html").as_uri())
        boxes = page.eval_on_selector_all("svg", "all => all.map(e => e.getBoundingClientRect())")
        assert page.evaluate("document.documentElement.scrollWidth") == width
        designs = page.locator(".cards td.chart").count()
    assert len(boxes) > designs > 0
    assert all(box["width"] >= 80 and box["right"] <= width for box in boxes)


def test_a_game_with_a_payoff_is_reported_by_its_payoffs(simulate):
    flow = "[{pick: 'between(1, 3)', as: n}, {set: first(players).coins, to: n}, {end: riches}]"
    extra = "payoff: 2 * you.coins - first(players).coins"
    text, page = simulate("--games", 60, "--players", 2, extra=extra, flow=flow)
    assert "Stronger than chance explains (1): P1" in opening(text)
    means = re.search(r"Payoff by seat\n.*\n +P1 +([\d.]+) .*\n +P2 +−([\d.]+) ", text)
    assert means[1] == means[2]
    assert float(means[1]) == pytest.approx(2, abs=0.4)
    assert "Payoff by seat" in page
    assert "Wins by seat" not in text + page
