"""Damaged rules give a located fault or a game that runs. MUTATIONS=1000 makes a longer search."""

import json
import os
import re
from contextlib import contextmanager, suppress
from functools import cache
from random import Random

import pytest

from tests import toy
from toolchain.diagnostics import Report
from toolchain.engine import EngineError, Rules, SavedGame, TableError
from toolchain.engine.table import sealed
from toolchain.resources import SHIPPED_GAMES
from toolchain.rules.compiler import SECTIONS, compile_game
from toolchain.source.loader import load_game
from toolchain.source.yaml.tree import YamlList, YamlMap

ROUNDS = int(os.environ.get("MUTATIONS", "4"))
WORDS = ["you", "none", "[]", "3", "-1", "deck", "players", "target", "game", "true", "", "x y"]
ODD = [*WORDS, "中毒", "self", "{x}", "[[]]", None, True, 0, -7, 10**15, 1.5]
DESIGN_KEYS = ("do", "rules", "target", "if")


def places(parent, keys):
    """Every (container, key) at or below these keys."""
    for key in keys:
        yield parent, key
        if isinstance(child := parent[key], dict | list):
            yield from places(child, list(child) if isinstance(child, dict) else range(len(child)))


@contextmanager
def mutated(spots, chance, empties):
    parent, key = chance.choice(spots)
    before = parent.copy()
    other, other_key = chance.choice(spots)
    getattr(parent, "marks", {}).pop(key, None)  # Else a key would count as already reported.
    with suppress(LookupError):  # An earlier mutation may have taken either away.
        donor, way = other[other_key], chance.randrange(6)
        if way == 0:
            del parent[key]
        elif way == 1 and isinstance(parent, dict):
            parent[chance.choice([str(other_key), "7", "中毒", "Up"])] = parent.pop(key)
        elif (
            way == 2 and isinstance(parent[key], str) and (words := re.findall(r"\w+", parent[key]))
        ):
            new = chance.choice(re.findall(r"\w+", str(donor)) or WORDS)
            parent[key] = parent[key].replace(chance.choice(words), new, 1)
        elif way == 3 and not any(each is parent for each, _ in places([donor], [0])):
            parent[key] = donor
        else:
            parent[key] = chance.choice([*ODD, *empties])
    yield
    parent.clear()
    (parent.update if isinstance(parent, dict) else parent.extend)(before)


@cache
def rules_in(folder):
    game = load_game(folder, Report())
    sections = SECTIONS - {"scenarios", "fixtures"}
    spots = [spot for root in game.files for spot in places(root, sorted(sections & set(root)))]
    for design in game.designs.values():
        spots += places(design.entry, [key for key in DESIGN_KEYS if key in design.entry])
    return game, [(parent, key) for parent, key in spots if key not in ("zh", "en")]


def check(game, spots, chance, count):
    if count:
        span = game.settings.span
        with mutated(spots, chance, [YamlMap(span), YamlList(span)]):
            return check(game, spots, chance, count - 1)
    table = compile_game(game, report := Report()).table
    assert all(error.span and error.span.line and error.help for error in report.errors)
    return table and toy.play_out(Rules(table), chance)


@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.parametrize("name", ["mira", "xixia"])
def test_the_shipped_rules_with_wrong_shapes(name, seed):
    check(*rules_in(SHIPPED_GAMES / name), Random(seed), count=12 if seed % 2 else 1)


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_small_rules_with_wrong_shapes(write_game, seed):
    game, spots = rules_in(write_game(toy.files()))
    for number in range(25):
        check(game, spots, Random(f"{seed} {number}"), count=1)


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_small_rules_with_wrong_words(write_game, seed):
    chance = Random(seed)
    for _ in range(25):
        files = toy.files()
        name = chance.choice(["rules.yaml", "rules.yaml", "filler.yaml", "flow.yaml"])
        words = list(re.finditer(r"\w+", files[name]))
        old = chance.choice(words)
        new = chance.choice([chance.choice([*WORDS, "{}"]), chance.choice(words)[0]])
        files[name] = files[name][: old.start()] + new + files[name][old.end() :]
        compiled, report = toy.compiled(write_game(files))
        assert all(error.span and error.span.line for error in report.errors)
        if not report.errors and compiled.table:
            toy.play_out(Rules(compiled.table), chance)


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_an_edited_table_with_a_new_digest_plays_or_is_refused(write_game, seed):
    table = json.loads(json.dumps(toy.rules_of(write_game(toy.files())).table))
    spots, chance, refused = list(places(table, list(table))), Random(seed), 0
    for _ in range(50):
        with mutated(spots, chance, [{}, []]):
            try:
                toy.play_out(Rules(table), chance)
            except EngineError:
                refused += 1
    assert refused


@pytest.mark.parametrize("key", ["players", "options", "choices", "table"])
@pytest.mark.parametrize("value", [None, 99, float("inf"), {"rounds": "x"}, [[]]], ids=repr)
def test_an_edited_save_with_a_new_digest_is_refused(write_game, key, value):
    data = json.loads(SavedGame(toy.rules_of(write_game(toy.files())), 2, 1).to_bytes())
    with pytest.raises(TableError):
        SavedGame.from_bytes(json.dumps(sealed(data | {key: value})).encode()).resume()
