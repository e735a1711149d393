"""The shape of a simulation's results. `--json` prints a `Summary` as it stands."""

from typing import Literal, TypedDict, final


class Interval(TypedDict):
    """A value with its 95% confidence interval."""

    value: float
    low: float
    high: float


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


CardTopic = Literal["draws", "drawn", "played", "win_drawn", "win_played"]


class CardFigures(TypedDict):
    draws: Figure | None
    drawn: Figure | None
    played: Figure | None
    win_drawn: Figure | None
    win_played: Figure | None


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
    groups: dict[str, Figures]
    winners: Figures
    cards: dict[str, CardFigures]
    traffic: Figures


class Change(TypedDict):
    """How one figure moved from the first version to the second."""

    topic: str
    subject: str
    is_rate: bool
    first: Interval
    second: Interval
    change: Interval
    beyond_chance: bool


class Comparison(TypedDict, total=False):
    compared: VersionSummary
    changes: list[Change]


class Summary(VersionSummary, Comparison):
    """The first version's results, with the second's if two were compared."""

    seed: int
    interrupted: bool
