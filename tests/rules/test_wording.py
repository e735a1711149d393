import pytest

from tests import toy

CARDS = [
    (
        "target: another_player, do: [{give: poisoned, to: target},"
        ' {if: "has(target, wounded)", do: [{discard: 1, who: target}]}]',
        "Choose another player. They gain 1 Poisoned. If they are Wounded, they discard a card.",
        "你令另一名玩家获得1张【中毒】。若其有【负伤】，则令其弃1张牌。",
    ),
    (
        "do: [{draw: 2}, {discard: 1}]",
        "Draw 2 cards, then discard a card.",
        "你抽2张牌，然后弃1张牌。",
    ),
    (
        "do: [{give: poisoned}, {give: wounded, count: 2}]",
        "Gain 1 Poisoned and 2 Wounded.",
        "你获得1张【中毒】和2张【负伤】。",
    ),
    (
        "do: [{each: another_player, do: [{discard: 1, who: it}, {draw: 1, who: it}]}, {draw: 1}]",
        "Each other player discards a card, then draws a card. You draw a card.",
        "每名其他玩家弃1张牌，然后抽1张牌。你抽1张牌。",
    ),
    (
        "target: another_player, do: [{draw: 1}, {discard: 1, who: target}]",
        "Choose another player. Draw a card. They discard a card.",
        "选择另一名玩家。你抽1张牌，然后该玩家弃1张牌。",
    ),
    (
        "do: [{may: [{draw: 3}], cost: [{pay: 2}]}]",
        "You may pay 2 coins to draw 3 cards.",
        "你可以支付2金币来抽3张牌。",
    ),
    (
        "do: [{may: [{choose: another_player, do: [{draw: 1, who: chosen}]}]}]",
        "You may have another player draw a card.",
        "你可以令另一名玩家抽1张牌。",
    ),
    (
        "target: another_player, do: [{either: [{do: [{pay: 1, who: target}]},"
        " {do: [{discard: 2, who: target}]}], by: target}]",
        "Choose another player. They choose one: pay a coin; or discard 2 cards.",
        "选择另一名玩家。该玩家选择一项：支付1金币；或弃2张牌。",
    ),
    (
        "do: [{draw: income}]",
        "Draw X cards, where X is your income.",
        "你抽X张牌（X为你的收入）。",
    ),
    (
        'if: "not has(you, poisoned) and income >= 2",'
        " do: [{pick: another_player, do: [{pay: 1, who: chosen}]}]",
        "Play only if you are not Poisoned and your income is 2 or more. Another player chosen "
        "at random pays a coin.",
        "仅当你没有【中毒】，且你的收入为2或以上时可使用。随机选出的另一名玩家支付1金币。",
    ),
    (
        "do: [{until: turn, rules: [{forbid: draw, who: another_player}]}]",
        "This turn, other players cannot draw.",
        "本回合，其他玩家不能抽牌。",
    ),
    (
        "rules: [{after: give, to: another_player, status: wounded, once_per: turn, optional: true,"
        " do: [{discard: 1, who: to}]}]",
        "Once a turn, after another player gains Wounded, you may have them discard a card.",
        "每回合限一次，另一名玩家获得【负伤】后，你可以令其弃1张牌。",
    ),
    (
        "rules: [{before: give, to: you, do: [cancel]}, {modify: income, who: you, add: 2}]",
        "When you would gain a status, cancel that.\nYour income is increased by 2.",
        "你将获得一种状态时，取消该效果。\n你的收入+2。",
    ),
    (
        "rules: [{action: main, cost: [{pay: 1}], do: [{draw: 1}]}]",
        "On your turn, you may pay a coin to draw a card.",
        "你的回合内，你可以支付1金币来抽1张牌。",
    ),
    (
        'text: {en: "Take {draw|a card|# cards}.", zh: "拿{draw}张。"}, do: [{draw: 3}]',
        "Take 3 cards.",
        "拿3张。",
    ),
    (
        'do: [{if: "has(you, wounded)", do: [], else: [{draw: 1}]}]',
        "If you are not Wounded, draw a card.",
        "若你没有【负伤】，则你抽1张牌。",
    ),
    (
        'do: [{if: "has(you, wounded) and (has(you, poisoned) or income > 1)", do: [{draw: 1}]}]',
        "If you are Wounded, and you are Poisoned or your income is more than 1, draw a card.",
        "若你有【负伤】，且你有【中毒】或你的收入大于1，则你抽1张牌。",
    ),
    (
        'do: [{if: "(has(you, wounded) and has(you, poisoned)) or income > 1", do: [{draw: 1}]}]',
        "If you are Wounded and Poisoned, or your income is more than 1, draw a card.",
        "若你有【负伤】和【中毒】，或你的收入大于1，则你抽1张牌。",
    ),
    (
        'do: [{if: "has(you, wounded)", do: [{draw: 1, if: income > 1}], else: [{pay: 1}]}]',
        "If you are Wounded: if your income is more than 1, draw a card; if you are not "
        "Wounded, pay a coin.",
        "若你有【负伤】：若你的收入大于1，则你抽1张牌；若你没有【负伤】，则你支付1金币。",
    ),
    (
        'do: [{draw: "(income + 1) * 2"}]',
        "Draw X cards, where X is (your income plus 1) times 2.",
        "你抽X张牌（X为（你的收入加1）乘2）。",
    ),
    (
        'do: [{draw: "min(3, income)"}]',
        "Draw X cards, where X is your income (at most 3).",
        "你抽X张牌（X为你的收入，至多为3）。",
    ),
    (
        "do: [{pay: you.coins}, {draw: you.coins}]",
        "Pay X coins, where X is your coins. Draw Y cards, where Y is your coins.",
        "你支付X金币（X为你的金币），然后你抽Y张牌（Y为你的金币）。",
    ),
    (
        "do: [{let: n, be: you.coins}, {pay: 2}, {draw: n}]",
        "Let X be your coins. Pay 2 coins, then draw X cards.",
        "记你的金币为X。你支付2金币，然后抽X张牌。",
    ),
    (
        "do: [{repeat: 3, do: [{draw: 1}, {discard: 1}]}]",
        "Do this 3 times: draw a card, then discard a card.",
        "将以下效果执行3次：你抽1张牌，然后弃1张牌。",
    ),
    (
        "do: [{choose: statuses}, {draw: 1}, {give: chosen, count: 2}]",
        "Choose a status. Draw a card, then gain 2 of that status.",
        "你选择一种状态。你抽1张牌，然后获得2张该状态。",
    ),
    (
        "target: another_player, do: [{pay: 1, who: target},"
        " {pick: players, do: [{draw: 1, who: chosen}]}, {discard: 1, who: target}]",
        "Choose another player. They pay a coin, and a random player draws a card. The "
        "former discards a card.",
        "你令另一名玩家支付1金币，然后随机一名玩家抽1张牌。前者弃1张牌。",
    ),
    (
        "rules: [{modify: income, who: you, add: -1}]",
        "Your income is reduced by 1.",
        "你的收入−1。",
    ),
    (
        "rules: [{before: give, to: you, do: [{choose: another_player},"
        " {change: to, set: chosen}]}]",
        "When you would gain a status, choose another player. They take your place.",
        "你将获得一种状态时，你选择另一名玩家。该玩家代替你。",
    ),
    (
        "rules: [{action: main, target: another_player, "
        "do: [{give: poisoned, to: target}, {give: poisoned, to: you}]}]",
        "On your turn, you may choose another player. "
        "If you do, you and that player each gain 1 Poisoned.",
        "你的回合内，你可以与另一名玩家各获得1张【中毒】。",
    ),
    (
        "rules: [{action: main, by: anyone, cost: [{pay: 1}], do: [{draw: 2}, {discard: 1}]}]",
        "Any player may use this rule as their own: on your turn, you may pay a coin. If you "
        "do, draw 2 cards, then discard a card.",
        "任何玩家都可以将此规则视为自己的来使用：你的回合内，你可以支付1金币。若如此做，"
        "你抽2张牌，然后弃1张牌。",
    ),
]


def card(rules):
    return toy.files(f"cards: [{{id: it, name: It, type: trick, {rules}}}]")


@pytest.mark.parametrize(("rules", "english", "chinese"), CARDS)
def test_text_is_generated_from_the_rules(write_game, rules, english, chinese):
    compiled, report = toy.compiled(write_game(card(rules)))
    assert not report.errors
    assert compiled.game.designs["it"].text == {"en": english, "zh": chinese}


def test_one_number_changes_the_text_the_table_and_the_play(write_game):
    for count in (2, 3):
        flow = "[{resolve: it, by: first(players)}]"
        folder = write_game(card(f"do: [{{draw: {count}}}]") | {"flow.yaml": f"flow: {flow}"})
        rules = toy.rules_of(folder)
        assert rules.table["designs"]["it"]["text"]["en"] == f"Draw {count} cards."
        assert rules.start(2, 1).view(1)["zones"]["p1"]["hand"]["size"] == count


def test_own_wording_and_single_use_verbs_are_counted(write_game):
    extra = """
    verbs:
      juggle: {says: juggle}
    cards:
      - {id: own, type: trick, text: "Take {draw}.", do: [{draw: 1}]}
      - {id: step, name: Step, type: trick, do: [{draw: 1, says: take one}]}
      - {id: sole, name: Sole, type: trick, do: [juggle]}
      - {id: more, name: More, type: trick, do: [{give: wounded}]}
    """
    compiled, _ = toy.compiled(write_game(toy.files(extra)))
    assert compiled.own_wording == {"own", "step", "sole"}


def test_a_card_with_text_alone_prints_and_stays_out_of_the_engine(write_game):
    compiled, _ = toy.compiled(write_game(card("text: Sing a song.")))
    assert not compiled.game.designs["it"].executable
    assert compiled.game.designs["fox"].executable
    assert compiled.table["print_only"] == {"it": {"en": "It", "zh": "It"}}
    assert "it" not in {each["design"] for each in compiled.table["types"]["card"]}


def test_text_that_is_no_rule_quotes_the_numbers(write_game):
    extra = "numbers: {limit: 7}\ncards: [{id: aid, text: 'Hold {limit} for {rounds}. {Y}'}]"
    compiled, _ = toy.compiled(write_game(toy.files(extra)))
    assert compiled.game.designs["aid"].text["en"] == "Hold 7 for 3. {Y}"
    _, report = toy.compiled(write_game(toy.files(extra.replace("{limit}", "{limti}"))))
    assert [error.help for error in report.errors] == ['did you mean "limit"?']
    _, report = toy.compiled(write_game(toy.files(extra.replace("{limit}", "{income}"))))
    assert [error.help for error in report.errors] == ["use one of: limit, rounds"]


def test_a_card_is_named_with_what_tells_the_copies_of_others_apart(write_game):
    extra = """
    fields: {shade: {type: choice, choices: [white, black]}}
    cards:
      - {id: pawn, name: Pawn, variants: [{copies: 1, shade: white}, {copies: 1, shade: black}]}
      - {id: crow, name: Crow, shade: black}
    """
    cards = toy.compiled(write_game(toy.files(extra)))[0].table["types"]["card"]
    names = {card["id"]: card["name"]["en"] for card in cards}
    assert (names["pawn.white"], names["crow"]) == ("Pawn (White)", "Crow (Black)")


def test_the_table_keeps_the_marks_that_a_card_prints(write_game):
    text = r"'**Take** :coin: {draw} * {draw} \*now\*.'"
    compiled, _ = toy.compiled(write_game(card(f"text: {text}, do: [{{draw: 2}}]")))
    assert compiled.table["designs"]["it"]["text"]["en"] == "Take 2 * 2 *now*."
