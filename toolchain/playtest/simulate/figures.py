"""The shape of a simulation's results. `--json` prints a `Summary` as it stands."""

from typing import Literal, TypedDict, final

from toolchain.playtest.simulate.statistics import Estimate


class Interval(TypedDict):
    """A value with its 95% confidence interval."""

    value: float
    low: float
    high: float


def interval_of(estimate: Estimate, unit: float = 1) -> Interval:
    """The estimate in multiples of `unit`, rounded for the JSON."""

    def rounded(value: float) -> float:
        return round(value / unit, 6) + 0.0  # The sum turns -0.0 into 0.0.

    return Interval(
        value=rounded(estimate.value), low=rounded(estimate.low), high=rounded(estimate.high)
    )


class AgainstPeers(TypedDict, total=False):
    """What a win rate gains by being set against its peers', such as the other seats'."""

    average: float
    times_average: Interval
    outlier: Literal["high", "low"] | None


class Figure(Interval, AgainstPeers):
    """A rate or a mean: `count` divided by `of`."""

    count: int
    of: int


Figures = dict[str, Figure]
"""By subject, such as a seat or an ending."""


@final
class BareValue(TypedDict):
    """A value from too few games to have an interval."""

    value: float


class Length(TypedDict):
    median: Interval | BareValue
    mean: Figure | None
    histogram: dict[str, int]


class CardFigures(TypedDict):
    draws: Figure | None
    drawn: Figure | None
    played: Figure | None
    win_drawn: Figure | None
    win_played: Figure | None
    has_rules: bool
    basis: str | None
    """The topic that `strength` is taken from: `by MEASURE`, `win_drawn` or `win_played`."""
    strength: Figure | None
    """The one win rate to judge the design by."""


Doubt = Literal["no_winner", "timeouts", "all_win", "few_games"]
"""Why a simulation says nothing about balance."""


class FaultCount(TypedDict):
    code: str
    message: str
    seed: int
    games: int


class VersionSummary(TypedDict):
    """The results of one version of a game. docs/playtesting.md says what each key holds."""

    game: str
    players: int
    bots: list[str]
    budget: int
    options: dict[str, int]
    games: int
    decisions: int
    timeouts: int
    no_winner: int
    endings: dict[str, int]
    wins_by_seat: list[int]
    never_played: list[str]
    print_only: list[str]
    faults: list[FaultCount]
    rates: Figures
    ending_rates: Figures
    victory_rates: Figures
    lengths: dict[str, Length]
    seats: Figures
    wins_by_bot: Figures
    payoffs: Figures
    """Each seat's mean, in a game that has a `payoff`."""
    payoffs_by_bot: Figures
    groups: dict[str, Figures]
    winners: Figures
    cards: dict[str, CardFigures]
    traffic: Figures
    doubt: Doubt | None


class Change(TypedDict):
    """How one figure moved from the first version to the second."""

    topic: str
    subject: str
    is_rate: bool
    first: Interval
    second: Interval
    change: Interval
    beyond_chance: bool


Edit = Literal["added", "removed", "copies", "values", "rules", "text"]


class DesignEdit(TypedDict):
    design: str
    edits: list[Edit]
    copies: list[int]
    """In each version."""
    effect: Change | None
    """How its `strength` moved, if both versions have one."""


class Setting(TypedDict):
    """An option or a named number. It is None in a version that lacks it."""

    name: str
    first: int | None
    second: int | None


class Differences(TypedDict):
    """What was edited from the first version to the second."""

    identical: bool
    designs: list[DesignEdit]
    settings: list[Setting]
    files: list[str]
    """Those in which the game's own rules differ."""
    sections: list[str]


class Comparison(TypedDict, total=False):
    compared: VersionSummary
    changes: list[Change]
    differences: Differences


class Summary(VersionSummary, Comparison):
    """The first version's results, with the second's if two were compared."""

    seed: int
    interrupted: bool
