"""The shipped games, and changes to them that must need no Python."""

import json
import shutil
from functools import cache
from pathlib import Path

import jsonschema_rs
import pytest

from tests import toy
from toolchain.engine import Rules
from toolchain.playtest.coverage import untested_rules
from toolchain.playtest.scenarios import run_scenario
from toolchain.resources import SHIPPED_GAMES
from toolchain.source.yaml.schema import load_schema

DOCS = Path(__file__).parents[2] / "docs"
each_game = pytest.mark.parametrize("name", ["mira", "xixia"])


@cache
def shipped(name, with_scenarios=False):
    compiled, report = toy.compiled(SHIPPED_GAMES / name, with_scenarios)
    assert report.diagnostics == []
    return compiled


@each_game
def test_every_scenario_passes_and_every_rule_of_a_design_is_needed_by_one(name):
    compiled = shipped(name, True)
    rules = Rules(compiled.table)
    results = [run_scenario(rules, scenario) for scenario in compiled.scenarios]
    assert [result.failure for result in results if result.failure] == []
    assert untested_rules(rules, results, compiled.game.folder) == []


@each_game
def test_the_table_fits_its_schema(name):
    table = json.loads(json.dumps(shipped(name).table))
    validator = jsonschema_rs.validator_for(load_schema("rules-table"))
    validator.validate(table)
    table["procedures"]["flow"]["code"][0][0] = "exec"
    assert not validator.is_valid(table)


@each_game
def test_every_design_is_executable_and_nine_in_ten_have_generated_text(name):
    compiled = shipped(name)
    assert compiled.table["print_only"] == {}
    hooks = compiled.table["hooks"].values()
    parts = [
        *compiled.table["procedures"].values(),
        *(r for h in hooks for r in h["rules"].values()),
    ]
    with_rules = {part["design"] for part in parts if part["design"]}
    assert len(compiled.own_wording) <= len(with_rules) / 10


@each_game
def test_the_vocabulary_pages_are_current(name, cards):
    page = (DOCS / f"vocabulary-{name}.md").read_text(encoding="utf-8")
    assert cards("vocabulary", name, "--lang", "en").stdout == page


@pytest.fixture
def changed(tmp_path, cards):
    """Runs one new scenario in a copy of a shipped game, after replacing some text in it."""

    def run(name, addition, *edits):
        folder = shutil.copytree(SHIPPED_GAMES / name, tmp_path / name)
        (folder / "scenarios" / "added.yaml").write_text(addition, encoding="utf-8")
        for file, old, new in edits:
            text = (folder / file).read_text(encoding="utf-8")
            assert old in text
            (folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")
        result = cards("test", folder, "-k", "added.yaml")
        assert (result.exit_code, result.stdout) == (0, f"{name}: 1 of 1 scenario passed\n"), (
            result.stderr
        )

    return run


def test_battles_become_five_bouts_long_in_yaml_alone(changed):
    scenario = """
scenarios:
  - name: Five bouts
    given:
      - face_off
      - {fix_edges: p1, wit: 5, war: 5, rule: 5}
      - {fix_edges: p2, wit: 5, war: 5, rule: 5}
      - {until: game, rules: [{after: reveal, who: p1, do: [{add: 1, to: game.reveals}]}]}
    when: [charge]
    otherwise: [fight, wen, wu, yu, stake 1, li_renxiao, wo_daochong, done, "no", skip]
    then: [game.reveals == 5]
state: {game: {reveals: number}}
"""
    changed("xixia", scenario, ("rules/battle.yaml", "bouts: 3", "bouts: 5"))


def test_a_new_kind_of_site_needs_yaml_alone(changed):
    addition = """
rules:
  - after: collect_from_sites
    if: any(a.at.kind == oasis for a in who.armies)
    do: [{draw: 3, who: who}]
scenarios:
  - name: An oasis gives cards
    given: [seat_players, {deploy: p1, at: spring}]
    when: [{collect_from_sites: p1}, {collect_from_sites: p2}]
    then: [len(p1.hand) == 3 and len(p2.hand) == 0]
"""
    kind = "  kinds:\n    - {id: oasis, name: Oasis, symbol: disc}\n"
    site = "  sites:\n    - {id: spring, name: Spring, kind: oasis, at: [9, 9], links: [suzhou]}\n"
    changed("xixia", addition, ("map.yaml", "  kinds:\n", kind), ("map.yaml", "  sites:\n", site))


def test_an_eighteenth_status_needs_yaml_alone(changed):
    addition = """
statuses:
  - id: frozen
    name: {zh: 冰封, en: Frozen}
    type: negative
    rules: [{forbid: draw, who: you}]
    at_three: [{replace_with: cursed}]
scenarios:
  - name: Frozen stops draws, takes the extra card of Wounded, and turns into a curse
    given: [sit_down, {give: wounded, to: p2}]
    when:
      - {give: frozen, to: p1}
      - {draw: 1, who: p1}
      - {give: frozen, to: p2, count: 2}
    then: [not p1.hand, "has(p2, cursed)", "not has(p2, frozen)"]
"""
    changed("mira", addition)
