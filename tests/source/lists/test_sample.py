"""A long list is checked by a sample, which must let nothing through."""

from dataclasses import replace

import pytest

from toolchain.diagnostics import Report
from toolchain.publish.check import check_print
from toolchain.rules.compiler import compile_game
from toolchain.source.lists import sample

HEADER = "Name,Text,Qty,Mood\n"
PLAIN = "".join(f"Wren {n},Sing loud.,1,calm\n" for n in range(40))
LONG = "Sing loud. " * 300


@pytest.fixture(autouse=True)
def every_list_is_long(monkeypatch):
    monkeypatch.setattr(sample, "ALL_DRAWN", 5)


def test_a_few_faces_stand_for_a_plain_list(run_import):
    compiled = compile_game(run_import(HEADER + PLAIN).game, report := Report())
    few = sample.sample_of(compiled.game)
    check_print(replace(compiled, game=few), report)
    assert len(few.designs) < 20 and not report.diagnostics


@pytest.mark.parametrize(
    "cells", [f"{LONG},1,calm", f"Sing.,1,{'calm ' * 400}"], ids=["text", "field"]
)
def test_every_card_that_overflows_is_named(run_import, cells):
    outcome = run_import(
        f"{HEADER}{PLAIN}Wren 111,{cells}\nWren 222,{cells}\n", "--field", "mood=D"
    )
    assert (outcome.status, "Wren 111" in outcome.err, "Wren 222" in outcome.err) == (0, True, True)


@pytest.mark.parametrize(
    "first", [f"{LONG}\U00013000,1", "Sing \U00013000,0"], ids=["overflows", "no copies"]
)
def test_a_card_that_overflows_or_has_no_copies_hides_no_fault_of_another(run_import, first):
    outcome = run_import(f"{HEADER}{PLAIN}Wren 111,{first},calm\nWren 222,Sing \U00013000,1,calm\n")
    assert (outcome.status, outcome.game) == (1, None)
