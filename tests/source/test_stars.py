"""A star that multiplies is text, and one that marks a word is not."""

import pytest

from toolchain.source.text.markup import parse_markup


@pytest.mark.parametrize(
    ("text", "italic", "stars"),
    [
        ("伤害=攻击*等级*2", [], 2),
        ("获得:coin:*2和:heart:*3", [], 2),
        ("Gain :coin:*2 and :heart:*3", [], 2),
        ("Gain ★*2 and ♥*3", [], 2),
        ("获得【金币】*2、【木材】*3", [], 2),
        ("获得金币*X，木材*Y", [], 2),
        ("获得金币*2，再抽*两*张", ["两"], 1),
        ("Gain :coin:*2 and *draw*", ["draw"], 1),
        ("获得*两*张", ["两"], 0),
        ("获得*2*张", ["2"], 0),
        ("*注意*2张牌", ["注意"], 0),
        ("效果：*至多*2张", ["至多"], 0),
        (":coin:*each turn*", ["each turn"], 0),
    ],
)
def test_stars(text, italic, stars):
    runs = parse_markup(text)
    assert [run.text for run in runs if run.italic] == italic
    assert sum(run.text.count("*") for run in runs) == stars
