"""How amounts, comparisons and choices inside conditions read on a card."""

import pytest

from tests import toy
from toolchain.rules.agreement import is_plural, with_agreement

WORDS = """
zones:
  camp: {per_player: true, seen_by: all, name: {en: Camp, zh: 营地}}
state:
  game: {lots: {type: number, name: {en: Lots, zh: 拍品数}}}
verbs:
  win:
    args: {price: {type: number, says: {en: the price, zh: 价格}}, who: player}
    says_after: {en: "after {who} wins a lot", zh: "{who}拍得拍品后"}
  tip:
    args: {size: {type: number, says: {en: a tip, zh: 一笔小费}}, who: player}
    says_after: {en: "after {who} tips", zh: "{who}给小费后"}
  appraise:
    args: {card: card}
    says: {en: "if {card} is a fake, lose a coin", zh: "若{card}是赝品，失去1金币"}
  value:
    args: {card: card}
    says: {en: "lose a coin unless {card} is real", zh: "除非{card}是真品，否则失去1金币"}
"""


def when(test):
    return f"target: another_player, do: [{{if: '{test}', do: [{{draw: 1}}]}}]"


def text_of(write_game, rules):
    card = f"cards: [{{id: it, name: It, type: trick, {rules}}}]"
    compiled, report = toy.compiled(write_game(toy.files(WORDS + card)))
    assert not report.errors
    return compiled.game.designs["it"].text


@pytest.mark.parametrize(
    ("rules", "english", "chinese"),
    [
        (
            "rules: [{after: win, who: you, if: price >= 5, do: [{draw: 1}]}]",
            "if the price is 5 or more",
            "若价格为5或以上",
        ),
        (
            "rules: [{after: tip, who: you, if: size >= 5, do: [{draw: 1}]}]",
            "if that amount is 5 or more",
            "若该",
        ),
        (when("target.coins > you.coins"), "If they have more coins than you,", "金币大于你的金币"),
        (when("not you.coins < target.coins"), "you have at least as many coins as them", "金币"),
        (when("3 <= you.coins"), "If you have 3 or more coins,", "若你的金币为3或以上"),
        (when("you.coins == 0"), "If you have no coins,", "若你的金币为0"),
        (when("you.coins > income"), "If your coins are more than your income,", "大于你的收入"),
        (when("game.lots > 2"), "If the Lots are more than 2,", "拍品数大于2"),
        ("do: [{draw: income // 4}]", "your income divided by 4, rounded down.", "除以4，向下取整"),
        (
            "do: [{draw: (income + 1) % 3}]",
            "the remainder when (your income plus 1) is divided by 3.",
            "除以3的余数",
        ),
        (
            "do: [{choose: you.camp, do: [{appraise: chosen}]}]",
            "Choose a card in your camp. If that card is a fake, lose a coin.",
            "。若该牌是赝品",
        ),
        (
            "do: [{choose: you.camp, do: [{value: chosen}]}]",
            "Choose a card in your camp. Lose a coin unless that card is real.",
            "除非该牌是真品",
        ),
        (
            "do: [{each: you.camp, do: [{appraise: it}]}]",
            "For each card in your camp, if that card is a fake, lose a coin.",
            "若该牌是赝品",
        ),
        ("do: [{may: [{appraise: self}]}]", "You may do this: if this card is a fake", "若"),
    ],
)
def test_a_card_reads_as_its_rule_means(write_game, rules, english, chinese):
    text = text_of(write_game, rules)
    assert english in text["en"]
    assert chinese in text["zh"]


@pytest.mark.parametrize("adverbs", ["next", "last", "no longer", "then also", "again secretly"])
def test_a_verb_agrees_after_adverbs(adverbs):
    agreed = with_agreement(f"until {{who}} {adverbs} wins a lot", {"who"})
    assert agreed == f"until {{who}} {adverbs} {{who|wins|win}} a lot"


def test_only_plural_names_are_plural():
    assert all(map(is_plural, ["Coins", "Victory points", "Lives"]))
    assert not any(map(is_plural, ["Gold", "Status", "Stress", "Chaos", "Number of wins", "金币"]))
