"""What each shipped game's box must hold."""

import re
from collections import Counter
from functools import cache

import pytest

from tests import toy
from toolchain.resources import SHIPPED_GAMES

each_game = pytest.mark.parametrize("name", ["mira", "xixia"])


@cache
def game(name):
    return toy.compiled(SHIPPED_GAMES / name)[0].game


def designs(name, **wanted):
    found = game(name).designs.values()
    return [each for each in found if all(getattr(each, k) == v for k, v in wanted.items())]


def copies(found):
    return sum(each.copies for each in found)


@each_game
def test_every_design_says_whose_it_is(name):
    assert [each.id for each in designs(name) if each.origin is None] == []


@each_game
def test_no_two_designs_differ_only_in_their_numbers(name):
    def wording(design):
        parts = [design.text, design.fields.get("task"), design.fields.get("at_three")]
        return design.kind, re.sub(r"\d+", "#", "".join(part["zh"] for part in parts if part))

    with_rules = [each for each in designs(name, executable=True) if each.type != "fragment"]
    assert [text for text, count in Counter(map(wording, with_rules)).items() if count > 1] == []


def test_the_box_of_xixia():
    heroes, actions = designs("xixia", kind="hero"), designs("xixia", kind="card", executable=True)
    assert copies(heroes) == 36
    assert sum(hero.copies == 1 for hero in heroes) >= 18
    fragments = designs("xixia", type="fragment")
    assert [fragment.copies for fragment in fragments] == [1, 1, 1]
    assert len(actions) - 3 >= 28
    assert copies(actions) - 3 >= 60
    assert max(action.copies for action in actions) <= 3
    sites = Counter(site.kind for site in game("xixia").map.sites.values())
    assert (len(sites), sites["start"]) == (5, 6)
    assert sites["capital"] >= 5


def test_the_box_of_mira():
    assert [status.copies for status in designs("mira", kind="status")] == [10] * 17
    assert [v.copies for each in designs("mira", type="plain") for v in each.variants] == [25, 25]
    limited = {"general": [[3, 3]], "revelation": [[2, 2], [3]], "taint": [[2, 2], [3]]}
    for (card_type, allowed), fewest in zip(limited.items(), (10, 8, 8), strict=True):
        found = designs("mira", type=card_type)
        assert len(found) >= fewest
        assert all([variant.copies for variant in each.variants] in allowed for each in found)
    kinds = Counter(each.kind for each in designs("mira"))
    assert (kinds["sect"], kinds["event"], copies(designs("mira", kind="seat"))) == (5, 20, 12)
    assert kinds["profession"] >= 12
