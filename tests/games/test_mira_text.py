"""What 米拉圣途's cards print, where a reader could not otherwise tell who is counted."""

import pytest

from tests import toy
from toolchain.resources import SHIPPED_GAMES


@pytest.fixture(scope="module")
def tasks():
    compiled, _ = toy.compiled(SHIPPED_GAMES / "mira")
    designs = compiled.game.designs.values()
    return {each.id: each.fields["task"] for each in designs if each.fields.get("task")}


def test_a_task_that_counts_the_exiled_says_so(tasks):
    # These look only at their owner, or at neighbours, who are never the Exiled.
    personal = {"smith", "physician", "merchant", "astrologer", "knight", "gambler"}
    for name, text in tasks.items():
        if name not in personal:
            assert "living" in text["en"] or "even if Exiled" in text["en"], name
            assert "存活" in text["zh"] or "即使被放逐" in text["zh"], name


def test_each_part_of_a_task_keeps_its_subject(tasks):
    assert tasks["gambler"] == {
        "en": "You activated your venue in an earlier round, you are Lucky, "
        "and you have at least 4 venue cards.",
        "zh": "你已在之前的回合发动场地，且你有【强运】，同时你有至少4张场地牌。",
    }
