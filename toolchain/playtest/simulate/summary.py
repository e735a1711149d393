"""A simulation's results as plain data: what `--json` prints, and what the report is drawn from."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from toolchain.engine.schema import RulesTable
from toolchain.playtest.simulate import statistics
from toolchain.playtest.simulate.comparison import compare
from toolchain.playtest.simulate.figures import (
    AgainstPeers,
    BareValue,
    CardFigures,
    Comparison,
    Doubt,
    Figure,
    Figures,
    Interval,
    Summary,
    VersionSummary,
    interval_of,
)
from toolchain.playtest.simulate.simulation import Simulation, Version
from toolchain.playtest.simulate.tally import NONE, Key
from toolchain.playtest.simulate.usage import designs_with_rules, names_designs, playable_designs

_FEWEST_WON_GAMES = 30


def summarise(simulation: Simulation) -> Summary:
    first, *others = (_Summariser(version).summary() for version in simulation.versions)
    interrupted = simulation.played < simulation.games
    comparison: Comparison = compare(simulation, others[0]) if others else {}
    return {**first, "seed": simulation.seed, "interrupted": interrupted, **comparison}


def _with_winners(table: RulesTable, endings: list[str]) -> list[str]:
    """The endings for which some `end` step names winners."""
    steps = (step for procedure in table["procedures"].values() for step in procedure["code"])
    won = {str(step[1]) for step in steps if step[0] == "end" and step[2] != ["list"]}
    return [name for name in endings if name in won]


def _median(histogram: Counter[int]) -> Interval | BareValue:
    figure = interval_of(statistics.median(histogram))
    is_bounded = histogram.total() >= statistics.FEWEST_FOR_A_MEDIAN
    return figure if is_bounded else {"value": figure["value"]}


class _Summariser:
    def __init__(self, version: Version) -> None:
        self._table, self._setup, self._tally = version.rules.table, version.setup, version.tally
        self._groupings = [
            name for name in self._table["measures"] if self._tally.subjects(f"by {name}")
        ]
        self._ruled = designs_with_rules(self._table)
        self._averages: dict[Key, float] = {}
        tables = [
            self._test_against_peers(topic)
            for topic in ("seat", "win_drawn", "win_played", *(f"by {n}" for n in self._groupings))
        ]
        # The tables share the 5%, so that a report on a fair game seldom flags anything at all.
        self._outliers = {
            key
            for chances in tables
            for key in statistics.beyond_chance(chances, statistics.ALPHA / len(tables))
        }

    def _test_against_peers(self, topic: str) -> dict[Key, float]:
        """Gives the chance of each win rate of the topic, were it no different from its peers'.

        Winners hold more cards of any sort, so a card's peers are those of its own type.
        A status is not tested: it befalls a player, and says more of the player than of itself.
        """
        families: dict[tuple[str, str | None] | None, list[Key]] = defaultdict(list)
        for subject in self._tally.subjects(topic):
            design = self._table["designs"][subject] if topic.startswith("win_") else None
            if subject != NONE and not (design and design["kind"] == "status"):
                family = (design["kind"], design["type"]) if design else None
                families[family].append((topic, subject))
        chances = {}
        for keys in families.values():
            ratios = [self._tally.ratios[key] for key in keys]
            average = sum(ratio.hits for ratio in ratios) / sum(ratio.trials for ratio in ratios)
            for key, ratio in zip(keys, ratios, strict=True):
                self._averages[key] = average
                chances[key] = statistics.chance_of_rate(ratio, average)
        return chances

    def _figure(self, topic: str, subject: str) -> Figure | None:
        key = (topic, subject)
        if (estimate := self._tally.estimate(key)) is None:
            return None
        ratio = self._tally.ratios[key]
        peers: AgainstPeers = {}
        if average := self._averages.get(key):
            times = interval_of(estimate, unit=average)
            peers = {"average": round(average, 6), "times_average": times, "outlier": None}
            if key in self._outliers:
                peers["outlier"] = "high" if estimate.value > average else "low"
        return {**interval_of(estimate), "count": ratio.hits, "of": ratio.trials, **peers}

    def _figures(self, topic: str, subjects: Iterable[str] | None = None) -> Figures:
        subjects = self._tally.subjects(topic) if subjects is None else subjects
        return {name: figure for name in subjects if (figure := self._figure(topic, name))}

    def _payoffs(self, seats: list[str]) -> Figures:
        """Flags the seats whose mean is further from that of all seats than chance explains."""
        figures = self._figures("payoff", seats)
        average = sum(each["value"] for each in figures.values()) / max(len(figures), 1)
        chances = {
            seat: statistics.chance_of_change(
                statistics.Estimate(f["value"] - average, f["low"] - average, f["high"] - average)
            )
            for seat, f in figures.items()
        }
        real = statistics.beyond_chance(chances)
        for seat, figure in figures.items():
            figure["average"], figure["outlier"] = round(average, 6), None
            if seat in real:
                figure["outlier"] = "high" if figure["value"] > average else "low"
        return figures

    def _basis(self, design: str) -> str | None:
        """The topic of the design's win rate that owes least to how well its seat was doing.

        What is dealt before the first choice owes nothing to it, and what is played owes most.
        """
        if self._table["designs"][design]["kind"] == "status":
            return None
        measures = [name for name in self._groupings if names_designs(self._table, name)]
        dealt = [name for name in measures if self._table["measures"][name]["at"] == "start"]
        topics = [*(f"by {n}" for n in dealt), "win_drawn", *(f"by {n}" for n in measures)]
        return next((t for t in [*topics, "win_played"] if (t, design) in self._tally.ratios), None)

    def _doubt(self) -> Doubt | None:
        tally, players = self._tally, self._setup.players
        if tally.subjects("payoff"):  # Such a game is judged by its payoffs, whoever wins.
            return "timeouts" if 2 * tally.hits("game", "timeout") > tally.games else None
        won = tally.games - tally.hits("game", "no_winner")
        wins = sum(tally.hits("seat", seat) for seat in tally.subjects("seat"))
        # Where all win or lose together, a game with no winner is a result like any other.
        is_cooperative = won > 0 and wins == won * players
        if 2 * won < tally.games and not is_cooperative:
            return "no_winner"
        if 2 * tally.hits("game", "timeout") > tally.games:
            return "timeouts"
        if is_cooperative and won == tally.games:
            return "all_win"
        return "few_games" if won < _FEWEST_WON_GAMES and not self._outliers else None

    def _card(self, design: str) -> CardFigures:
        basis = self._basis(design)
        return {
            "draws": self._figure("draws", design),
            "drawn": self._figure("drawn", design),
            "played": self._figure("played", design),
            "win_drawn": self._figure("win_drawn", design),
            "win_played": self._figure("win_played", design),
            "has_rules": design in self._ruled,
            "basis": basis,
            "strength": self._figure(basis, design) if basis else None,
        }

    def summary(self) -> VersionSummary:
        table, setup, tally = self._table, self._setup, self._tally
        seats = [str(seat) for seat in range(1, setup.players + 1)]
        endings = [*table["endings"], *([NONE] if tally.hits("ending", NONE) else [])]
        designs = playable_designs(table)
        return {
            "game": table["game"],
            "players": setup.players,
            "bots": list(setup.bots),
            "budget": setup.budget,
            "options": dict(setup.options),
            "games": tally.games,
            "decisions": tally.hits("length", "decisions"),
            "timeouts": tally.hits("game", "timeout"),
            "no_winner": tally.hits("game", "no_winner"),
            "endings": {name: tally.hits("ending", name) for name in endings},
            "wins_by_seat": [tally.hits("seat", seat) for seat in seats],
            "never_played": [design for design in designs if not tally.hits("played", design)],
            "print_only": list(table["print_only"]),
            "faults": [
                {
                    "code": fault.code,
                    "message": fault.message,
                    "seed": game.seed,
                    "games": tally.faulted[fault],
                }
                for fault, game in sorted(tally.faults.items(), key=lambda item: item[1].seed)
            ],
            "rates": self._figures("game"),
            "ending_rates": self._figures("ending", endings),
            "victory_rates": self._figures("victory", _with_winners(table, endings)),
            "lengths": {
                name: {
                    "median": _median(histogram),
                    "mean": self._figure("length", name),
                    "histogram": {str(value): histogram[value] for value in sorted(histogram)},
                }
                for name in (*table["measures"], "decisions")
                if (histogram := tally.lengths.get(name))
            },
            "seats": self._figures("seat", seats),
            "wins_by_bot": self._figures("bot"),
            "payoffs": self._payoffs(seats),
            "payoffs_by_bot": self._figures("bot_payoff"),
            "groups": {name: self._figures(f"by {name}") for name in self._groupings},
            "winners": self._figures("winners"),
            "cards": {design: self._card(design) for design in designs},
            "traffic": self._figures("traffic"),
            "doubt": self._doubt(),
        }
