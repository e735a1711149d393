"""`cards check` names the components that the set-up leaves in the box."""

import re

import pytest

PIECES = """
decks: {boards: Boards, bits: Small parts}
kinds:
  mat: {name: Mat, component: true, defaults: {deck: boards}}
  token: {name: Token, component: true, defaults: {deck: bits}}
layouts: {track: {extends: card}}
mats: [{name: Red camp}, {name: Blue hall}, {name: Rounds, layout: track}]
tokens:
  - {name: Red army, layout: track}
  - {name: Blue army, layout: track}
  - {name: Supply}
"""
ALL = ["Blue army", "Blue hall", "Red army", "Red camp", "Rounds", "Supply"]


@pytest.mark.parametrize(
    ("chapter", "missing"),
    [
        ("# Set-up\n\nShuffle.\n\n# Play\n\nUse the boards and small parts.", ALL),
        ("# Set-up\n\nTake a mat, armies and supplies. Mark the round.", ["Rounds"]),
        ("# Begin {#setup}\n\nLay out the boards.\n\n## Then\n\n- Share the small parts.", []),
        ("# Setup\n\nFormat the {rounds} and small parts.", ["Blue hall", "Red camp"]),
        ("# Play\n\nUse the boards and armies.", ["Supply"]),
    ],
)
def test_a_component_that_the_set_up_never_mentions_is_named(faults, chapter, missing):
    said = faults(chapter, {"pieces.yaml": PIECES})
    assert "error" not in said
    assert sorted(re.findall(r'the set-up never mentions "(.*)"', said)) == missing
