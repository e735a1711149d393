"""A small game for testing the rules language, to which each test adds its own files."""

from textwrap import dedent

from toolchain.diagnostics import Report
from toolchain.engine import RuleFault, Rules
from toolchain.rules.compiler import compile_game
from toolchain.source.loader import load_game

SETTINGS = "format: 1\nname: Toy\nlanguages: [en, zh]\nplayers: {min: 2, max: 4}\n"

RULES = """
options:
  rounds: {default: 3}
zones:
  deck: {seen_by: none, size_seen_by: none}
  pile: {seen_by: all}
  hand: {per_player: true, seen_by: owner, size_seen_by: owner}
  table: {per_player: true, seen_by: all, activates: true, capacity: 2}
state:
  game: {notes: number list}
  player:
    coins: {type: number, name: {en: coins, zh: 金币}}
    bid: {type: number, seen_by: owner}
    stacks: {type: number, per: status, activates: true}
statuses:
  - {id: poisoned, name: {en: Poisoned, zh: 中毒}}
  - {id: wounded, name: {en: Wounded, zh: 负伤}}
types:
  - {id: trick, deck: deck}
terms:
  has:
    args: {who: player, status: status}
    is: who.stacks[status] > 0
    says: {zh: "{who}有{status}", en: "{who} {who|is|are} {status}"}
    says_not: {zh: "{who}没有{status}", en: "{who} {who|is|are} not {status}"}
  income:
    args: {who: {type: player, default: you}}
    is: 1
    says: {zh: "{who.possessive}收入", en: "{who.possessive} income"}
selectors:
  another_player:
    from: players
    where: it != you
    says: {zh: 另一名玩家, en: another player}
    says_each: {zh: 每名其他玩家, en: each other player}
    says_all: {zh: 其他玩家, en: other players}
verbs:
  note:
    args: {value: number}
    do: [{add: value, to: game.notes}]
    says: ""
  draw:
    args: {count: number, who: {type: player, default: you}}
    log: true
    do: [{put: "take(deck, count)", in: who.hand}]
    says: {zh: "{who}抽{count}张牌", en: "{who} {who|draws|draw} {count|a card|# cards}"}
    says_after: {zh: "{who}抽牌后", en: "after {who} {who|draws|draw}"}
    says_forbid: {zh: "{who}不能抽牌", en: "{who} cannot draw"}
  discard:
    args: {count: number, who: {type: player, default: you}}
    do: [{repeat: count, do: [{choose: who.hand, do: [{put: chosen, in: pile}]}]}]
    says: {zh: "{who}弃{count}张牌", en: "{who} {who|discards|discard} {count|a card|# cards}"}
  pay:
    args: {count: number, who: {type: player, default: you}}
    requires: who.coins >= count
    do: [{remove: count, from: who.coins}]
    says: {zh: "{who}支付{count}金币", en: "{who} {who|pays|pay} {count|a coin|# coins}"}
  give:
    args:
      status: status
      to: {type: player, default: you}
      count: {type: number, default: 1}
    do: [{add: count, to: "to.stacks[status]"}]
    says: {zh: "{to}获得{count}张{status}", en: "{to} {to|gains|gain} {count} {status}"}
    says_before: {zh: "{to}将获得{status}时", en: "when {to} would gain {status}"}
    says_after: {zh: "{to}获得{status}后", en: "after {to} {to|gains|gain} {status}"}
  target_player:
    args: {who: player, card: card, target: player}
    says_before: {zh: "{target}成为目标时", en: "when {target} {target|is|are} targeted"}
    says_forbid: {zh: "{target}不能成为目标", en: "{target} cannot be targeted"}
  play:
    args: {card: card, who: player}
    requires: playable(card, who)
    do: [{aim: card}, {put: card, in: pile}, {resolve: card}]
  turn:
    args: {who: player}
    do: [{set: game.active, to: who}, {add: income, to: who.coins}, {offer: main}]
    says_until: {zh: 本回合, en: this turn}
    says_once: {zh: 每回合限一次, en: once a turn}
menus:
  main: {says: {zh: 你的回合内, en: on your turn}}
rules:
  - action: main
    id: play
    label: "Play {card}"
    with: {card: you.hand}
    do: [{play: card, who: you}]
  - {action: main, id: buy, cost: [{pay: 2}], do: [{draw: 1}]}
  - {action: main, id: pass, label: Pass}
endings:
  riches: {name: Riches}
"""

FLOW = """
flow:
  - shuffle: deck
  - {each: players, as: who, do: [{draw: 2}]}
  - {repeat: rounds, do: [{each: players, do: [{turn: it}]}]}
  - {end: riches, winners: "[p for p in players if p.coins == max(q.coins for q in players)]"}
"""

FILLER = """
cards:
  - {id: fox, name: Fox, type: trick, copies: 8, do: [{draw: 1}]}
  - {id: owl, name: Owl, type: trick, copies: 8, target: another_player,
     do: [{give: poisoned, to: target}]}
  - {id: elk, name: Elk, type: trick, copies: 8, do: [{give: wounded}]}
"""


def files(extra="", flow=None):
    return {
        "game.yaml": SETTINGS,
        "rules.yaml": RULES,
        "filler.yaml": FILLER,
        "flow.yaml": FLOW if flow is None else f"flow: {flow}",
        "test.yaml": dedent(extra),
    }


def compiled(folder, with_scenarios=False):
    report = Report()
    game = load_game(folder, report)
    return game and compile_game(game, report, with_scenarios), report


def rules_of(folder):
    result, report = compiled(folder)
    assert not report.errors
    return Rules(result.table)


def notes(state):
    return state.view(0)["game"]["notes"]


def play_out(rules, chance, choices=200):
    """Uses all of the engine's interface on a random game. Only a limit may stop it."""
    try:
        state = rules.start(rules.table["players"][0], 1, trace=True)
        for number in range(choices):
            if state.chooser and number % (choices // 8) == 0:
                state.view(state.chooser), state.take_events(), state.broken_invariants()
                state.resample(chance.randint(0, state.players), number).choices()
            if state.chooser:
                state.apply(chance.randrange(state.choice_count))
        state.log(None), state.outcome, state.score(1)
    except RuleFault as fault:
        assert fault.message
