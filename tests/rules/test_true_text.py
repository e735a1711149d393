"""Generated text says what the rule does, whatever the game's templates leave out."""

import pytest

from tests import toy

WORDS = """
terms:
  richest: {is: first(players), says: {en: the richest player, zh: 最富者}}
  wins_ties: {args: {who: player}, is: false, says_set: {en: "{who} win ties", zh: "{who}平局胜"}}
  bonus: {args: {who: player}, is: 0, says_add: {en: "{who} draw one more", zh: "{who}多抽一张"}}
  lasts:
    args: {status: status}
    is: 0
    says_set: {en: "{status} {status|lasts|last} {by} turns", zh: "{status}持续{by}回合"}
selectors:
  rich:
    from: players
    where: it.coins
    says: {en: a rich player, zh: 富人}
    says_each: {en: each rich player, zh: 每名富人}
  poor: {from: players, where: not it.coins, says_each: {en: each poor player, zh: 每名穷人}}
menus:
  noon: {says: {en: at noon, zh: 正午时}}
verbs:
  cast:
    args: {card: card, who: player}
    says_after: {en: "after {who} {who|plays|play} {card}", zh: "{who}打出{card}后"}
    says_forbid: {en: "{who} cannot play {card}", zh: "{who}不能打出{card}"}
  tick:
    args: {status: status}
    says_forbid: {en: "{status} cannot run out", zh: "{status}不会到期"}
  rob:
    args: {victim: player, who: player}
    says_forbid: {en: "nobody can rob {victim.object}", zh: "无人能抢{victim}"}
"""
BOTH = "[poisoned, wounded]"
TEXTS = [
    (
        "rules: [{forbid: rob, who: you}]",
        "Nobody can rob players (only for you).",
        "无人能抢所有玩家（仅对你适用）。",
    ),
    (
        "rules: [{forbid: rob, victim: poor}]",
        "Nobody can rob each poor player.",
        "无人能抢每名穷人。",
    ),
    (
        "rules: [{modify: wins_ties, who: you, set: false}]",
        "The usual rule decides whether you win ties.",
        "是否你平局胜，按通常规则决定。",
    ),
    (
        "rules: [{modify: wins_ties, who: you, set: income > 1}]",
        "You win ties (only if your income is more than 1).",
        "你平局胜（仅当你的收入大于1时）。",
    ),
    (
        "rules: [{modify: bonus, who: you, add: 2}]",
        "You draw one more (the amount is 2).",
        "你多抽一张（数量为2）。",
    ),
    (
        "do: [{let: p, be: first(players)}, {pay: 1}, {note: p.coins}]",
        "Pay a coin.",
        "你支付1金币。",
    ),
    (
        "rules: [{action: noon, by: anyone, do: [{draw: 1}]}]",
        "At noon, any player may draw a card.",
        "正午时，任何玩家可以抽1张牌。",
    ),
    (
        "rules: [{forbid: cast, who: you, card: [fox, owl]}]",
        "You cannot play *Fox* or *Owl*.",
        "你不能打出「Fox」或「Owl」。",
    ),
    (
        f"rules: [{{forbid: tick, status: {BOTH}}}]",
        "Poisoned and Wounded cannot run out.",
        "【中毒】和【负伤】不会到期。",
    ),
    ("rules: [{forbid: rob, victim: rich}]", "Nobody can rob a rich player.", "无人能抢富人。"),
    (
        f"rules: [{{modify: lasts, status: {BOTH}, set: 2}}]",
        "Poisoned and Wounded last 2 turns.",
        "【中毒】和【负伤】持续2回合。",
    ),
    (
        "rules: [{after: cast, who: you, card: [fox, owl, elk], do: [{draw: 1}]}]",
        "After you play *Fox*, *Owl* or *Elk*, draw a card.",
        "你打出「Fox」、「Owl」或「Elk」后，你抽1张牌。",
    ),
    (
        "rules: [{after: cast, who: you, if: 'card not in [fox, owl] and income > 1',"
        " do: [{draw: 1}]}]",
        "After you play a card, if that card is not *Fox* or *Owl*, and your income is more than 1,"
        " draw a card.",
        "你打出一张牌后，若该牌不为「Fox」或「Owl」，且你的收入大于1，你抽1张牌。",
    ),
    (
        "do: [{let: weak, be: 'has(you, wounded) or has(you, poisoned)'},"
        " {draw: 1, if: weak and income > 1}]",
        "If you are Wounded or are Poisoned, and your income is more than 1, draw a card.",
        "若你有【负伤】或你有【中毒】，且你的收入大于1，你抽1张牌。",
    ),
    (
        f"target: another_player, do: [{{choose: {BOTH}, do: [{{give: chosen, to: target}}]}}]",
        "Choose another player. Choose Poisoned or Wounded. They gain 1 of that status.",
        "选择另一名玩家。你选择【中毒】或【负伤】。其获得1张该状态。",
    ),
    (
        "do: [{until: turn, rules: [{after: cast, who: you, do: [{pay: 1}]},"
        " {forbid: draw, who: you}]}]",
        "This turn, after you play a card, pay a coin; you cannot draw.",
        "本回合，你打出一张牌后，你支付1金币；你不能抽牌。",
    ),
    (
        "do: [{let: n, be: you.coins}, {repeat: 2, do: [{pay: 1}, {draw: n}]}]",
        "Let X be your coins. Do this 2 times: pay a coin, then draw X cards.",
        "记你的金币为X。执行2次：你支付1金币，然后抽X张牌。",
    ),
    (
        "do: [{let: hurt, be: 'has(you, wounded)'}, {give: wounded}, {draw: 1, if: hurt}]",
        "If you are Wounded, let X be 1; otherwise, let X be 0. Gain 1 Wounded. "
        "If X is 1, draw a card.",
        "若你有【负伤】，记1为X；否则记0为X。你获得1张【负伤】。若X为1，你抽1张牌。",
    ),
    (
        "do: [{let: p, be: richest}, {pay: 9}, {draw: 1, who: p}]",
        "Let X be the richest player. Pay 9 coins. X draws a card.",
        "记最富者为X。你支付9金币。X抽1张牌。",
    ),
    (
        "do: [{either: [{do: [{draw: 1}]}, {label: Rest, do: []}]}]",
        "Choose one: draw a card; or nothing.",
        "你选择一项：抽1张牌；或无。",
    ),
]


def compiled(write_game, rules):
    card = f"cards: [{{id: it, name: It, type: trick, {rules}}}]"
    return toy.compiled(write_game(toy.files(card) | {"words.yaml": WORDS}))


@pytest.mark.parametrize(("rules", "english", "chinese"), TEXTS)
def test_the_text_says_what_the_rule_does(write_game, rules, english, chinese):
    result, report = compiled(write_game, rules)
    assert not report.errors
    assert result.game.designs["it"].text == {"en": english, "zh": chinese}


def test_an_amount_with_no_words_is_said_to_vary_and_is_warned_of(write_game):
    result, report = compiled(write_game, "rules: [{modify: bonus, who: you, add: you.bid}]")
    assert result.game.designs["it"].text["en"] == "You draw one more (this varies during play)."
    assert [each.severity for each in report.diagnostics if each.code == "unworded"] == ["warning"]
