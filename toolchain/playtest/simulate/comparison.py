"""Sets two versions that played the same seeds side by side."""

from toolchain.playtest.simulate import statistics
from toolchain.playtest.simulate.differences import differences
from toolchain.playtest.simulate.figures import (
    Change,
    Comparison,
    DesignEdit,
    VersionSummary,
    interval_of,
)
from toolchain.playtest.simulate.simulation import Simulation
from toolchain.playtest.simulate.statistics import Estimate
from toolchain.playtest.simulate.tally import MEANS, NONE, Key

DETAIL_TOPICS = ("draws", "drawn", "played", "win_drawn", "win_played", "traffic")
"""The topics that have a figure for every design or site."""


def compare(simulation: Simulation, second: VersionSummary) -> Comparison:
    versions, changes = simulation.versions, _changes(simulation)
    found = differences(
        [each.rules.table for each in versions], [each.setup.options for each in versions]
    )
    _add_effects(found["designs"], second, changes)
    return {"compared": second, "changes": changes, "differences": found}


def _add_effects(edits: list[DesignEdit], second: VersionSummary, changes: list[Change]) -> None:
    """The edited designs were singled out before any game, so they are tested among themselves."""
    by_key = {(change["topic"], change["subject"]): change for change in changes}
    effects = {
        design: change
        for design in (edit["design"] for edit in edits)
        if design in second["cards"]
        and (change := by_key.get((second["cards"][design]["basis"] or "", design)))
    }
    chances = {
        id: statistics.chance_of_change(Estimate(**c["change"])) for id, c in effects.items()
    }
    real = statistics.beyond_chance(chances)
    for edit in edits:
        if effect := effects.get(edit["design"]):
            is_real = effect["beyond_chance"] or edit["design"] in real
            edit["effect"] = {**effect, "beyond_chance": is_real}


def _changes(simulation: Simulation) -> list[Change]:
    """Each figure that both versions have: the second's less the first's, least likely first."""
    first, second = (version.tally for version in simulation.versions)
    rows: dict[Key, tuple[Estimate, Estimate, Estimate]] = {}
    for key in sorted(first.ratios):
        before, after = first.estimate(key), second.estimate(key)
        if before and after and (key[1] != NONE or before.value or after.value):
            ratios = first.ratios[key], second.ratios[key]
            change = statistics.difference(before, after, ratios, simulation.paired[key])
            rows[key] = (before, after, change)
    chances = {key: statistics.chance_of_change(row[2]) for key, row in rows.items()}
    # Hundreds of cards and sites would otherwise drown the few figures of the game as a whole.
    details = {key: p for key, p in chances.items() if key[0] in DETAIL_TOPICS}
    broad = {key: p for key, p in chances.items() if key not in details}
    real = set[Key]().union(
        *(statistics.beyond_chance(each, statistics.ALPHA / 2) for each in (broad, details))
    )
    return [
        {
            "topic": key[0],
            "subject": key[1],
            "is_rate": key[0] not in MEANS,
            "first": interval_of(rows[key][0]),
            "second": interval_of(rows[key][1]),
            "change": interval_of(rows[key][2]),
            "beyond_chance": key in real,
        }
        for key in sorted(rows, key=chances.__getitem__)
    ]
