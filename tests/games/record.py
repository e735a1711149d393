"""Records a game from set-up to each ending of each shipped game.

    python -m tests.games.record

It keeps the recordings that still play, and searches seeds for the rest. For an ending that rivals
seldom reach, goals.yaml gives a score that every seat pursues together.
"""

import json
import shutil
import tempfile
from pathlib import Path

import yaml

from tests.toy import rules_of
from toolchain.engine import Rules, SavedGame, TableError
from toolchain.playtest.simulate.match import Setup, keys_of, play_match
from toolchain.resources import SHIPPED_GAMES

HERE = Path(__file__).parent
GAMES = sorted(file.parent for file in SHIPPED_GAMES.glob("*/game.yaml"))
SEEDS = 150


def file_of(folder):
    return HERE / "recordings" / f"{folder.name}.json"


def recordings_of(folder):
    return json.loads(file_of(folder).read_bytes()) if file_of(folder).exists() else {}


def outcome_of(rules, recording):
    """None if the recording no longer plays to an end."""
    choices = recording["choices"].split(", ")
    try:
        return (
            SavedGame(rules, recording["players"], recording["seed"], {}, choices).resume().outcome
        )
    except TableError:
        return None


def pursuing(folder, goal):
    """The same game, but that its score is the goal and that nobody minds losing."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch) / folder.name)
        term = {"args": {"who": "player"}, "is": goal}
        (copy / "goal.yaml").write_text(json.dumps({"terms": {"recording_goal": term}}))
        table = rules_of(copy).table
    table["terms"]["score"] = table["terms"]["recording_goal"]
    for ending in table["endings"].values():
        ending["timeout"] = True
    return Rules(table)


def record(folder, rules, ending):
    goal = yaml.safe_load((HERE / "goals.yaml").read_bytes()).get(folder.name, {}).get(ending)
    bot = "random" if rules.table["endings"][ending]["timeout"] else "search"
    setup = Setup((bot,) * rules.table["players"][0], budget=100)
    guide = pursuing(folder, goal) if goal else rules
    for seed in range(SEEDS):
        match = play_match(guide, setup, seed)
        if match.outcome and match.outcome.ending == ending:
            choices = ", ".join(keys_of(rules, setup, match))
            return {"players": setup.players, "seed": seed, "choices": choices}
    raise SystemExit(f"{folder.name}: no game of {SEEDS} ends in {ending}; improve goals.yaml")


def main():
    for folder in GAMES:
        rules, recordings = rules_of(folder), recordings_of(folder)
        recordings = {
            key: each for key, each in recordings.items() if key in rules.table["endings"]
        }
        for ending in rules.table["endings"]:
            outcome = ending in recordings and outcome_of(rules, recordings[ending])
            if not outcome or outcome.ending != ending:
                recordings[ending] = record(folder, rules, ending)
                file_of(folder).write_text(json.dumps(recordings, indent=1) + "\n")
                print(f"{folder.name}: {ending} recorded, seed {recordings[ending]['seed']}")


if __name__ == "__main__":
    main()
