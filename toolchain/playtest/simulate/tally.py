"""Turns games into counts and adds them up, in memory that does not grow with their number."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from toolchain.engine.schema import RulesTable
from toolchain.playtest.simulate.match import Fault, Match, Setup
from toolchain.playtest.simulate.statistics import Count, Estimate, Ratio, mean, proportion

Key = tuple[str, str]
"""A topic and a subject, such as ("seat", "1") or ("played", a design)."""
MEANS = ("length", "draws", "traffic", "payoff", "bot_payoff")
"""The topics that are amounts a game. The others are rates."""
NONE = "none"


@dataclass(frozen=True)
class GameCounts:
    """What is kept of one game. A game that faulted has no counts."""

    seed: int
    counts: dict[Key, Count]
    fault: Fault | None = None
    keys: tuple[str, ...] = ()
    """The choices that lead to the fault."""


def counts_of(table: RulesTable, setup: Setup, match: Match) -> dict[Key, Count]:
    if match.outcome is None:
        return {}
    winners, ending = match.outcome.winners, match.outcome.ending or NONE
    counts: dict[Key, Count] = {
        ("length", "decisions"): (match.decisions, 1),
        ("game", "timeout"): (match.outcome.timeout, 1),
        ("game", "no_winner"): (not winners, 1),
    }

    def count(topic: str, subject: str, amount: int) -> None:
        hits, trials = counts.get((topic, subject), (0, 0))
        counts[topic, subject] = (hits + amount, trials + 1)

    for name in (*table["endings"], NONE):
        counts["ending", name] = (name == ending, 1)
        if winners:
            counts["victory", name] = (name == ending, 1)
    for seat, bot in enumerate(setup.bots, 1):
        if payoffs := match.outcome.payoffs:
            count("bot_payoff", bot, payoffs[seat - 1])
            count("payoff", str(seat), payoffs[seat - 1])
        count("seat", str(seat), seat in winners)
        count("bot", bot, seat in winners)
    for name, values in match.measures.items():
        kind = table["terms"][table["measures"][name]["term"]]["type"]
        if kind == "number":
            counts["length", name] = (max(each for each in values if isinstance(each, int)), 1)
            continue
        for seat, value in enumerate(values, 1):
            subject = str(value).lower() if kind == "bool" else str(value or NONE)
            count(f"by {name}", subject, seat in winners)
            if kind == "bool" and seat in winners:
                count("winners", name, bool(value))

    usage, draws = match.usage, Counter[str]()
    for (design, seat), times in usage.drawn.items():
        draws[design] += times
        count("win_drawn", design, seat in winners)
    for design, seat in usage.played:
        if seat:
            count("win_played", design, seat in winners)
    played = {design for design, _ in usage.played}
    for design in table["designs"]:
        counts["draws", design] = (draws[design], 1)
        counts["drawn", design] = (design in draws, 1)
        counts["played", design] = (design in played, 1)
    for site in table["types"]["site"]:
        counts["traffic", site["id"]] = (usage.arrivals[site["id"]], 1)
    return counts


@dataclass
class Tally:
    ratios: defaultdict[Key, Ratio] = field(default_factory=lambda: defaultdict(Ratio))
    lengths: defaultdict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    faults: dict[Fault, GameCounts] = field(default_factory=dict)
    """Of the games with each fault, the one with the lowest seed."""
    faulted: Counter[Fault] = field(default_factory=Counter)
    games: int = 0

    def add(self, game: GameCounts) -> None:
        if game.fault:
            self.faulted[game.fault] += 1
            if game.seed <= self.faults.get(game.fault, game).seed:
                self.faults[game.fault] = game
            return
        self.games += 1
        for key, count in game.counts.items():
            self.ratios[key].add(count)
            if key[0] == "length":
                self.lengths[key[1]][count[0]] += 1

    def hits(self, topic: str, subject: str) -> int:
        return self.ratios[topic, subject].hits if (topic, subject) in self.ratios else 0

    def subjects(self, topic: str) -> list[str]:
        return sorted(subject for each, subject in self.ratios if each == topic)

    def estimate(self, key: Key) -> Estimate | None:
        """The mean or rate with its interval, or None if there are too few games for one."""
        ratio = self.ratios.get(key)
        if ratio is None:
            return None
        if key[0] in MEANS:
            return mean(ratio) if ratio.games > 1 else None
        return proportion(ratio)
