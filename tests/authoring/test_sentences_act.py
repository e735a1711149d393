"""Every sentence of the form, with its default answers, does something in a real game.

All are checked by the compiler, and every seventh is played. With CARDS_EVERY_SENTENCE=1 all are
played, which takes about a minute.
"""

import os
import random
from typing import NamedTuple

import pytest

from toolchain.authoring.forms.form import Form, kinds_in_use
from toolchain.authoring.forms.survey import Survey
from toolchain.cli.drafting import game_to_change
from toolchain.diagnostics import Report
from toolchain.engine import Rules
from toolchain.engine.events import Used
from toolchain.resources import SHIPPED_GAMES
from toolchain.rules.compiler import compile_game
from toolchain.source.loader import load_game
from toolchain.source.yaml.emit import inline

FIRST_QUESTIONS = {"do.1": "do", "at_three.1": "at_three", "rules.1": "rules"}
PASS = {"id": "none", "label": "try_none", "do": []}
STOP = {"either": [{**PASS, "id": "stop"}, PASS], "by": "first(players)"}
STRIDE = 1 if os.environ.get("CARDS_EVERY_SENTENCE") else 7
ROUNDS = {"round_limit": 20}

# Random players would seldom bring these about, so a rule of the test's does it now and then.
STIRRING = {
    "mira": {
        "daybreak": [
            {"activate_venue": "it"},
            {"open_personal_era": "it"},
            {"open_sect_era": "it"},
            {"pick": "statuses", "as": "s", "do": [{"give": "s", "to": "it", "count": 3}]},
            {"pick": "statuses", "as": "s", "do": [{"give": "s", "to": "it"}]},
        ],
    },
    "xixia": {
        "start_turn": [{"find_fragment": "it"}, {"gather_lone_fragments": "it"}],
        "take_the_field": [{"if": "it.foe", "do": [{"set": "it.bouts_won", "to": "bouts"}]}],
    },
}
# A venue is in force only once its owner has activated it. With another player in it, this acts.
TOO_LATE = {("venue", "place", "rules", "forbid activate_venue")}


class Sample(NamedTuple):
    kind: str
    type: str | None
    part: str
    sentence: str
    written: object


def samples(game):
    """A trigger has no default effect, so it gets a card drawn."""
    survey = Survey(game, "en")
    for kind in (kind for kind in kinds_in_use(game) if not kind.component):
        form = Form(game, kind.id, "en", survey)
        for type in dict.fromkeys(d.type for d in game.designs.values() if d.kind == kind.id):
            given = {"name": "A", "type": type or ""}
            for key, part in FIRST_QUESTIONS.items():
                asked = form.fill(given | {key: "yaml"}).questions
                is_offered = key in {q.key for q in form.fill(given | _task(kind)).questions}
                for sentence in (
                    next(q.options for q in asked if q.key == key) if is_offered else ()
                ):
                    if sentence in ("may", "either", "yaml"):
                        continue
                    answers = given | {key: sentence}
                    if sentence.split()[0] in ("after", "before", "action"):
                        answers[f"{key}.do.1"] = "draw"
                    filled = form.fill(answers)
                    assert not [k for k in filled.faults if k.startswith(key)], answers
                    [written] = filled.design.entry[part]
                    yield Sample(kind.id, type, part, sentence, written)


def _task(kind):
    return {"task.1": "has_built"} if "task" in kind.fields else {}


def with_samples(game, chosen, extra_rules, refused=()):
    """The game's table, with the samples in place of its cards' own steps and rules.

    Steps become the options of one `either`, each followed by a stop. Rules are dealt out among
    the cards of their type. Also gives the sample that each option or rule stands for.
    """
    roots = {root.span.file: _plain(root) for root in game.files}
    named = {}
    for (kind, type, part), group in _grouped(chosen).items():
        designs = [d for d in game.designs.values() if (d.kind, d.type) == (kind, type)]
        for number, design in enumerate(designs):
            entries = roots[design.entry.span.file][game.kinds[kind].list_key]
            entry = next(each for each in entries if each["id"] == design.id)
            if part == "rules":
                own = group[number % len(group) :: len(designs)]
                named |= {f"{design.id}.rules.{n}": sample for n, sample in enumerate(own, 1)}
                entry["rules"] = [*(s.written for s in own), *entry.get("rules", ())]
                continue
            options = {f"try_{len(named) + n}": sample for n, sample in enumerate(group)}
            named |= options
            tried = [{"id": id, "label": id, "do": [s.written, STOP]} for id, s in options.items()]
            entry[part] = [{"either": [*tried, PASS], "by": "first(players)", "says": "Try."}]
            if "target" in entry:
                entry["target"] = "another_player"
    drafts = {file: inline(root) for file, root in roots.items()}
    drafts[game.folder / "test.yaml"] = inline({"rules": extra_rules})
    report = Report()
    table = compile_game(load_game(game.folder, report, drafts), report).table
    assert [f for f in report.diagnostics if f.severity == "error" or f.code in refused] == []
    return Rules(table), named


def _plain(node):
    if isinstance(node, dict):
        return {key: _plain(value) for key, value in node.items()}
    return [_plain(item) for item in node] if isinstance(node, list) else node


def _grouped(chosen):
    groups = {}
    for sample in chosen:
        groups.setdefault(sample[:3], []).append(sample)
    return groups


def _sometimes(step):
    return {"pick": "between(1, 8)", "as": "n", "do": [{"if": "n == 1", "do": [step]}]}


def standing_of(state):
    """All that any player can see of the game, and all that they have been told."""
    views = [state.view(seat, "en") | {"choice": None} for seat in range(1, state.players + 1)]
    return views, [line for line in state.log(None, "en") if "try_" not in line]


def has_effect(state, key, chance):
    before, after = standing_of(state), state.copy()
    after.apply(key)
    while after.chooser and after.find("stop") is None:
        after.apply(chance.randrange(after.choice_count))
    return not after.chooser or standing_of(after) != before


def acting(rules, named, players, seeds):
    """The samples that are seen to act in some games of random choices."""
    seen = set()
    for seed in seeds:
        chance, state = random.Random(seed), rules.start(players, seed, ROUNDS, trace=True)
        while state.chooser:
            keys = state.keys()
            for key in (key for key in keys if key in named and named[key][:4] not in seen):
                if has_effect(state, key, chance):
                    seen.add(named[key][:4])
            state.apply("none" if "none" in keys else chance.choice(keys))
        used = (event.name for event in state.take_events() if isinstance(event, Used))
        seen |= {named[name][:4] for name in used if name in named}
        if len(seen) == len({sample[:4] for sample in named.values()}):
            break
    return seen


@pytest.mark.parametrize(("name", "players"), [("mira", 6), ("xixia", 3)])
def test_every_sentence_acts_with_its_default_answers(name, players):
    """A step must change what players see. A rule must fire, or hold while it is consulted."""
    game = game_to_change(str(SHIPPED_GAMES / name))
    stirring = [
        {"after": hook, "do": [{"each": "players", "do": [*map(_sometimes, steps)]}]}
        for hook, steps in STIRRING[name].items()
    ]
    offered = [sample for sample in samples(game) if sample[:4] not in TOO_LATE]
    assert len(offered) > 100
    for are_rules, games in ((False, 8), (True, 40)):
        idle = [sample for sample in offered if (sample.part == "rules") == are_rules]
        with_samples(game, idle, stirring, refused=["cannot-act"])
        idle = idle[::STRIDE]
        # Samples get in each other's way, so those that have acted make room for the rest.
        for first in range(0, 12 * games, games):
            if idle:
                seen = acting(
                    *with_samples(game, idle, stirring), players, range(first, first + games)
                )
                idle = [sample for sample in idle if sample[:4] not in seen]
        assert idle == []


@pytest.mark.parametrize("name", ["mira", "xixia"])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_list_has_two_labels_alike(name, language):
    game = game_to_change(str(SHIPPED_GAMES / name))
    filled = Form(game, "card", language).fill({"target.1": "another_player", "do.1": "draw"})
    for question in (each for each in filled.questions if each.type == "choice"):
        assert len({*question.options.values()}) == len(question.options), question.key
