"""How a card's steps and rules are joined, so that nothing is said twice and no reach is lost."""

import pytest

from tests import toy

WORDS = """
zones:
  camp: {per_player: true, seen_by: all}
selectors:
  beast:
    from: you.camp
    says: {en: a beast you control, zh: 你的一只野兽}
    says_all: {en: beasts you control, zh: 你的野兽}
terms:
  rolled:
    args: {face: number}
    is: last(game.notes) >= face
    says: {en: "it shows {face} or more", zh: "点数为{face}或以上"}
    says_result: {en: "on a {face} or more", zh: "若掷出{face}点或以上"}
  speed:
    args: {who: player}
    is: 1
    says_add: {en: "{who} has +{by} speed", zh: "{who}的速度+{by}"}
  reach:
    args: {who: player}
    is: 1
    says_add: {en: "{who} has +{by} reach", zh: "{who}的射程+{by}"}
  late:
    is: not deck
    says: {en: it is dusk, zh: 此时是黄昏}
    says_when: {en: at dusk, zh: 黄昏时}
verbs:
  roll:
    args: {who: player = you}
    do: [{pick: "between(1, 6)", do: [{add: chosen, to: game.notes}]}]
    says: {en: "{who} rolls the die", zh: "{who}掷骰"}
    says_forbid: {en: "{who} cannot roll", zh: "{who}不能掷骰"}
  doze:
    args: {who: player = you}
    do: [{add: 1, to: who.bid}]
    says: {en: "{who} sleeps for 2 rounds", zh: "{who}沉睡，持续2回合"}
  scout:
    args: {who: player = you}
    do: [{add: 1, to: who.bid}]
    says: {en: "next turn, {who} scouts", zh: "下个回合，{who}侦察"}
  peek:
    args: {whom: player, who: player = you}
    do: [{look: whom.hand}]
    says: {en: "{who} looks at {whom.possessive} cards", zh: "{who}查看{whom.possessive}牌"}
  hurry:
    args: {who: player = you}
    do: [{add: 1, to: who.bid}]
    says: {en: "+1 Action", zh: "+1行动"}
  brace:
    args: {who: player = you}
    do: [{add: 1, to: who.bid}]
    says: {en: "{who} ignores the next blow", zh: "{who}不受下一击影响"}
  trash:
    args: {cards: card list}
    do: [{put: cards, in: pile}]
    says: {en: "trash {cards}", zh: "销毁{cards}"}
  day:
    args: {who: player}
    says_until: {en: this turn, zh: 本回合}
"""
CARDS = [
    (
        "do: [{may: [hurry], cost: [{pay: 1}]}]",
        "You may pay a coin. If you do, +1 Action.",
        "你可以支付1金币。若如此做，+1行动。",
    ),
    (
        "do: [{may: [brace], cost: [{pay: 1}]}]",
        "You may pay a coin to ignore the next blow.",
        "你可以支付1金币。若如此做，你不受下一击影响。",
    ),
    (
        "rules: [{after: draw, who: you, if: late, "
        "do: [{until: day, rules: [{forbid: roll, who: you}]}]}]",
        "After you draw, if it is dusk, you cannot roll this turn.",
        "你抽牌后，若此时是黄昏，则本回合你不能掷骰。",
    ),
    (
        "do: [{each: another_player, do: [{peek: it, who: it}]}]",
        "Each other player looks at their cards.",
        "每名其他玩家查看自己的牌。",
    ),
    (
        "rules: [{modify: speed, who: you, add: 1}, {modify: reach, who: you, add: 2}]",
        "You have +1 speed and +2 reach.",
        "你的速度+1，射程+2。",
    ),
    (
        "rules: [{modify: speed, who: you, add: 1}, {modify: reach, who: another_player, add: 2}]",
        "You have +1 speed.\nOther players have +2 reach.",
        "你的速度+1。\n其他玩家的射程+2。",
    ),
    (
        "rules: [{modify: income, who: another_player, subtract: 1}]",
        "Each other player’s income is reduced by 1.",
        "每名其他玩家的收入−1。",
    ),
    (
        "do: [{may: [roll, {draw: 1}]}]",
        "You may roll the die and draw a card.",
        "你可以掷骰并抽1张牌。",
    ),
    (
        "target: another_player, do: [{draw: 2, who: target}, {pay: 1}]",
        "Choose another player. They draw 2 cards, and you pay a coin.",
        "你令另一名玩家抽2张牌，然后你支付1金币。",
    ),
    (
        "target: another_player, do: [{peek: target}, {draw: 1, who: target}]",
        "Look at another player’s cards. That player draws a card.",
        "你查看另一名玩家的牌，然后该玩家抽1张牌。",
    ),
    (
        "do: [{draw: 1}, scout, {pay: 1}]",
        "Draw a card. Next turn, scout. Pay a coin.",
        "你抽1张牌。下个回合，你侦察。你支付1金币。",
    ),
    (
        "rules: [{after: draw, who: you, do: [{until: day, rules: "
        "[{modify: speed, who: you, add: 1}, {forbid: roll, who: another_player}]}]}]",
        "After you draw, you have +1 speed this turn, "
        "and during that time other players cannot roll.",
        "你抽牌后，本回合你的速度+1，且其他玩家不能掷骰。",
    ),
    (
        "do: [{may: [roll, {if: rolled(4), do: [{draw: 1}]}], cost: [{pay: 1}]}]",
        "You may pay a coin to roll the die. On a 4 or more, draw a card.",
        "你可以支付1金币来掷骰。若掷出4点或以上，你抽1张牌。",
    ),
    (
        "do: [{may: [roll, {if: late, do: [{draw: 1}]}]}]",
        "You may roll the die. If you do, if it is dusk, draw a card.",
        "你可以掷骰。若如此做，若此时是黄昏，则你抽1张牌。",
    ),
    (
        "if: late, do: [{draw: 1}]",
        "Play only at dusk. Draw a card.",
        "仅可于黄昏时使用。你抽1张牌。",
    ),
    (
        "rules: [{forbid: draw, who: you}, {forbid: roll, who: you}]",
        "You cannot draw or roll.",
        "你不能抽牌，也不能掷骰。",
    ),
    (
        "rules: [{forbid: draw, who: you, if: late}, {forbid: roll, who: you}]",
        "At dusk, you cannot draw.\nYou cannot roll.",
        "黄昏时，你不能抽牌。\n你不能掷骰。",
    ),
    (
        "rules: [{forbid: draw, who: you}, {forbid: roll, who: another_player}]",
        "You cannot draw.\nOther players cannot roll.",
        "你不能抽牌。\n其他玩家不能掷骰。",
    ),
    (
        "target: another_player, do: [{doze: target}, {draw: 1, who: target}]",
        "Choose another player. They sleep for 2 rounds and draw a card.",
        "你令另一名玩家沉睡，持续2回合，并令其抽1张牌。",
    ),
    (
        "target: another_player, do: [{draw: 1, who: target}, {doze: target}]",
        "Choose another player. They draw a card, then sleep for 2 rounds.",
        "你令另一名玩家抽1张牌，然后令其沉睡，持续2回合。",
    ),
    (
        "target: another_player, do: [{draw: 1, who: target}, {draw: 1}]",
        "Choose another player. You and that player each draw a card.",
        "你与另一名玩家各抽1张牌。",
    ),
    (
        "rules: [{before: give, to: you, do: [cancel, {pay: 1}]}]",
        "When you would gain a status, pay a coin instead.",
        "你将获得一种状态时，改为支付1金币。",
    ),
    (
        "rules: [{after: draw, who: you, do: [{until: day, rules: [{forbid: roll, who: you}]}]}]",
        "After you draw, you cannot roll this turn.",
        "你抽牌后，本回合你不能掷骰。",
    ),
    (
        "do: [{choose: beast, up_to: 1, do: [{trash: chosen}]}]",
        "Trash up to 1 beast you control.",
        "销毁至多1张你的野兽。",
    ),
    (
        "do: [{choose: beast, up_to: 1}, {pay: 1}, {trash: chosen}]",
        "Choose up to 1 beast you control. Pay a coin, then trash that card.",
        "你选择至多1张你的野兽。你支付1金币，然后销毁该牌。",
    ),
]


@pytest.mark.parametrize(("rules", "english", "chinese"), CARDS)
def test_steps_and_rules_are_joined(write_game, rules, english, chinese):
    card = f"cards: [{{id: it, name: It, type: trick, {rules}}}]"
    compiled, report = toy.compiled(write_game(toy.files(WORDS + card)))
    assert not report.errors
    assert compiled.game.designs["it"].text == {"en": english, "zh": chinese}
