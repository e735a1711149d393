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
  rival: {from: players, where: it.coins > you.coins, says: {en: a richer player, zh: 更富的玩家}}
  pet: {from: you.table, says: {en: one of your pets, zh: 你的一只宠物}}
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
    says_after: {en: "after {victim} is robbed", zh: "{victim}被抢后"}
  tax:
    args: {victim: player, who: player = you}
    says: {en: "{who} taxes {victim.object}", zh: "{who}向{victim}征税"}
  fine:
    args: {count: number, victim: player}
    says: {en: "deal {count} damage to {victim.object}", zh: "令{victim}的伤害+{count}"}
  burn: {args: {card: card}, says: {en: "burn {card}", zh: "烧掉{card}"}}
  hide:
    args: {count: number, who: player = you}
    says: {en: "{who} hides for {count} turns", zh: "{who}隐身，持续{count}回合"}
  wake: {args: {who: player = you}, says: {en: "{who}’s pets wake", zh: "{who}的宠物醒来"}}
  act: {args: {count: number}, says: {en: "+{count} Action", zh: "+{count}行动"}}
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
        "你打出一张牌后，若该牌不为「Fox」或「Owl」，且你的收入大于1，则你抽1张牌。",
    ),
    (
        "do: [{let: weak, be: 'has(you, wounded) or has(you, poisoned)'},"
        " {draw: 1, if: weak and income > 1}]",
        "If you are Wounded or Poisoned, and your income is more than 1, draw a card.",
        "若你有【负伤】或【中毒】，且你的收入大于1，则你抽1张牌。",
    ),
    (
        f"target: another_player, do: [{{choose: {BOTH}, do: [{{give: chosen, to: target}}]}}]",
        "Choose another player. Choose Poisoned or Wounded. They gain 1 of that status.",
        "选择另一名玩家。你选择【中毒】或【负伤】。该玩家获得1张该状态。",
    ),
    (
        "do: [{until: turn, rules: [{after: cast, who: you, do: [{pay: 1}]},"
        " {forbid: draw, who: you}]}]",
        "This turn, (1) after you play a card, pay a coin; (2) you cannot draw.",
        "本回合，（1）你打出一张牌后，你支付1金币；（2）你不能抽牌。",
    ),
    (
        "do: [{let: n, be: you.coins}, {repeat: 2, do: [{pay: 1}, {draw: n}]}]",
        "Let X be your coins. Do this twice: pay a coin, then draw X cards.",
        "记你的金币为X。将以下效果执行2次：你支付1金币，然后抽X张牌。",
    ),
    (
        "do: [{let: hurt, be: 'has(you, wounded)'}, {give: wounded}, {draw: 1, if: hurt}]",
        "If you are Wounded, let X be 1. Otherwise, let X be 0. Gain 1 Wounded. If X is 1, "
        "draw a card.",
        "若你有【负伤】，则记1为X。否则，记0为X。你获得1张【负伤】。若X为1，则你抽1张牌。",
    ),
    (
        "do: [{let: p, be: richest}, {pay: 9}, {draw: 1, who: p}]",
        "Let X be the richest player. Pay 9 coins. X draws a card.",
        "记最富者为X。你支付9金币，然后X抽1张牌。",
    ),
    (
        "do: [{either: [{do: [{draw: 1}]}, {label: Rest, do: []}]}]",
        "Choose one: draw a card; or do nothing.",
        "你选择一项：抽1张牌；或什么也不做。",
    ),
    (
        "do: [{each: another_player, as: p, do: [{choose: another_player, by: p, do: [{tax:"
        " chosen, who: p}]}]}]",
        "Each other player taxes any player other than you.",
        "每名其他玩家向除你以外的一名玩家征税。",
    ),
    (
        "target: another_player, do: [{choose: rival, by: target, do: [{pay: 1, who: chosen}]}]",
        "Choose another player. They choose a richer player (relative to you). That player "
        "pays a coin.",
        "选择另一名玩家。该玩家选择更富的玩家（相对于你而言）。该玩家支付1金币。",
    ),
    (
        "target: pet, do: [{choose: pet, do: [{burn: target}, {burn: chosen}]}]",
        "Choose one of your pets. Choose one of your pets. If you do, burn the first card, "
        "then burn the second card.",
        "选择你的一只宠物。你选择你的一只宠物。若如此做，烧掉前者，然后烧掉后者。",
    ),
    (
        "target: pet, do: [{choose: pet, do: [{burn: chosen}, {burn: target}]}]",
        "Choose one of your pets. Burn one of your pets. If you do, burn the first card.",
        "选择你的一只宠物。烧掉你的一只宠物。若如此做，烧掉前者。",
    ),
    (
        "target: another_player, do: [{each: rich, do: [{pay: 1, who: it}]}, {draw: 2, who:"
        " target}]",
        "Choose another player. Each rich player pays a coin. The chosen player draws 2 cards.",
        "选择另一名玩家。每名富人支付1金币。所选的玩家抽2张牌。",
    ),
    (
        "do: [{each: rich, do: [{tax: it}, {pay: 1, who: it}]}]",
        "For each rich player, tax them, and they pay a coin.",
        "对每名富人：你向其征税，然后其支付1金币。",
    ),
    (
        "do: [{choose: pet}, {burn: chosen}, {draw: 5}]",
        "Burn one of your pets, then draw 5 cards.",
        "烧掉你的一只宠物，然后抽5张牌。",
    ),
    (
        "do: [{choose: pet, do: [{burn: chosen}, {draw: 5}]}]",
        "Burn one of your pets. If you do, draw 5 cards.",
        "烧掉你的一只宠物。若如此做，你抽5张牌。",
    ),
    (
        "do: [{choose: pet, do: [{burn: chosen}], else: [{draw: 5}]}]",
        "Burn one of your pets. If there was none to choose, draw 5 cards.",
        "烧掉你的一只宠物。若没有可选的对象，你抽5张牌。",
    ),
    (
        "rules: [{after: draw, who: you, once_per: turn, if: income > 1, do: [{pay: 1}]}]",
        "Once a turn, after you draw, if your income is more than 1, pay a coin.",
        "每回合限一次，你抽牌后，若你的收入大于1，则你支付1金币。",
    ),
    (
        "rules: [{after: draw, who: you, once_per: turn, do: [{pay: 1, if: income > 1}]}]",
        "Once a turn, after you draw, if your income is more than 1, pay a coin (this counts "
        "as used whether or not the condition is met).",
        "每回合限一次，你抽牌后，若你的收入大于1，则你支付1金币（无论条件是否满足，均计入次数）。",
    ),
    (
        "do: [{may: [{pay: 1}, {may: [{draw: 1}]}], else: [{draw: 3}]}]",
        "You may pay a coin. If you don’t, draw 3 cards. If you do, you may draw a card.",
        "你可以支付1金币。若不如此做，你抽3张牌。若如此做，你可以抽1张牌。",
    ),
    (
        "do: [{may: [{draw: 1, if: income > 1}, {pay: 1}]}]",
        "You may do this: (1) if your income is more than 1, draw a card; (2) pay a coin.",
        "你可以执行以下效果：（1）若你的收入大于1，则你抽1张牌；（2）你支付1金币。",
    ),
    (
        "do: [{if: 'has(you, wounded)', do: [{draw: 1, if: income > 1}, {pay: 2}]}]",
        "If you are Wounded: (1) if your income is more than 1, draw a card; (2) pay 2 coins.",
        "若你有【负伤】：（1）若你的收入大于1，则你抽1张牌；（2）你支付2金币。",
    ),
    (
        "do: [{if: 'has(you, wounded)', do: [{draw: 1, if: income > 1}]}]",
        "If you are Wounded and your income is more than 1, draw a card.",
        "若你有【负伤】，且你的收入大于1，则你抽1张牌。",
    ),
    (
        "do: [{if: income > 1, do: [{repeat: 2, do: [{pay: 1}, {draw: 1}]}, {discard: 1}]}]",
        "If your income is more than 1, (1) do this twice: pay a coin, then draw a card; (2) "
        "discard a card.",
        "若你的收入大于1，则（1）将以下效果执行2次：你支付1金币，然后抽1张牌；（2）你弃1张牌。",
    ),
    (
        "do: [{each: players, do: [{fine: it.coins, victim: it}]}]",
        "Deal X damage to each player, where X is their coins.",
        "令每名玩家的伤害+X（X为其金币）。",
    ),
    (
        "do: [{draw: 1, if: 2 < income}]",
        "If your income is more than 2, draw a card.",
        "若你的收入大于2，则你抽1张牌。",
    ),
    (
        "rules: [{after: rob, victim: you, do: [{pay: 1, who: who}]}]",
        "After you are robbed, the player who did so pays a coin.",
        "你被抢后，执行此行动的玩家支付1金币。",
    ),
    (
        "do: [{hide: 2}, {draw: 3}]",
        "Hide for 2 turns and draw 3 cards.",
        "你隐身，持续2回合，并抽3张牌。",
    ),
    (
        "do: [{draw: 1}, {act: 1}, {act: 2}]",
        "Draw a card. +1 Action. +2 Action.",
        "你抽1张牌。+1行动。+2行动。",
    ),
    ("do: [{repeat: 2, do: [{draw: 1}]}]", "Draw a card twice.", "你抽1张牌，共2次。"),
    (
        "do: [{until: turn, rules: [{after: draw, who: you, once_per: turn, do: [{pay: 1}]}]}]",
        "Once this turn, after you draw, pay a coin.",
        "本回合限一次，你抽牌后，你支付1金币。",
    ),
    (
        "do: [{choose: 'between(0, len(you.hand))', as: n}, {discard: n}, {draw: n}]",
        "Discard any number of cards, then draw that many cards.",
        "你弃任意张牌，然后抽同样多张牌。",
    ),
    (
        "do: [{choose: 'between(0, 3)', as: n, do: [{draw: n}]}]",
        "Draw up to 3 cards.",
        "你抽至多3张牌。",
    ),
    (
        "do: [{choose: 'between(1, 3)', as: n, do: [{fine: n, victim: you}]}]",
        "Choose a number from 1 to 3 (call it X). Deal X damage to yourself.",
        "你选择1至3之间的一个数（记为X）。令你的伤害+X。",
    ),
    (
        "do: [{choose: you.hand}, {draw: chosen.cost, if: chosen.type == trick}]",
        "Choose a card from your hand. If that card is a Trick, draw X cards, where X is that "
        "card’s cost.",
        "你选择你的一张手牌。若该牌是Trick，则你抽X张牌（X为该牌的费用）。",
    ),
    (
        "do: [{draw: 1, if: len(you.hand) <= 2 and fox in you.hand}]",
        "If your hand has 2 or fewer cards and *Fox* is in your hand, draw a card.",
        "若你的手牌不超过2张，且你的手牌中有「Fox」，则你抽1张牌。",
    ),
    ("do: [{burn: fox}]", "Burn a *Fox*.", "烧掉1张「Fox」。"),
    (
        "do: [{each: rich, do: [{may: [{draw: 1, who: it}], cost: [{pay: 1}], by: it}]}]",
        "Each rich player may have you pay a coin, and if they do, they draw a card.",
        "每名富人可以令你支付1金币，若如此做，该玩家抽1张牌。",
    ),
    ("do: [{draw: 1}, wake]", "Draw a card. Your pets wake.", "你抽1张牌。你的宠物醒来。"),
]


def compiled(write_game, rules):
    card = f"cards: [{{id: it, name: It, type: trick, {rules}}}]"
    named = toy.RULES.replace("hand: {per", "hand: {name: {en: Hand, zh: 手牌}, per")
    files = toy.files(card) | {"rules.yaml": named, "words.yaml": WORDS}
    return toy.compiled(write_game(files))


@pytest.mark.parametrize(("rules", "english", "chinese"), TEXTS)
def test_the_text_says_what_the_rule_does(write_game, rules, english, chinese):
    result, report = compiled(write_game, rules)
    assert not report.errors
    assert result.game.designs["it"].text == {"en": english, "zh": chinese}


def test_an_amount_with_no_words_is_said_to_vary_and_is_warned_of(write_game):
    result, report = compiled(write_game, "rules: [{modify: bonus, who: you, add: you.bid}]")
    assert result.game.designs["it"].text["en"] == "You draw one more (this varies during play)."
    assert [each.severity for each in report.diagnostics if each.code == "unworded"] == ["warning"]


def test_no_two_of_these_rules_print_the_same():
    for language in (1, 2):
        assert len({row[language] for row in TEXTS}) == len(TEXTS)
