"""Words a summary, for the terminal and the report alike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from toolchain.engine.schema import RulesTable
from toolchain.playtest.simulate.comparison import DETAIL_TOPICS
from toolchain.playtest.simulate.figures import (
    Figure,
    Figures,
    Interval,
    Length,
    Summary,
    VersionSummary,
)
from toolchain.playtest.simulate.tally import NONE
from toolchain.playtest.simulate.usage import names_designs
from toolchain.playtest.words import Words

VERSION_NAMES = "AB"


@dataclass(frozen=True)
class Section:
    """A table of rates."""

    title: str
    note: str
    topic: str
    rows: dict[str, list[Figure | None]]
    """By subject, a figure for each version."""


@dataclass(frozen=True)
class Listing:
    """A table of findings that are already worded. A row's first cell names it."""

    key: str
    title: str
    headings: list[str]
    rows: list[list[str]]


def number(value: float, is_rate: bool, signed: bool = False) -> str:
    sign = "+" if signed else ""
    amount = f"{value:{sign},.{2 if abs(value) < 10 else 1}f}".rstrip("0").rstrip(".")
    text = f"{value * 100:{sign}.1f}" if is_rate else amount
    return text.replace("-", "−")


def with_interval(figure: Interval | None, is_rate: bool = True, signed: bool = False) -> str:
    if figure is None:
        return "–"
    value, low, high = (
        number(each, is_rate, signed) for each in (figure["value"], figure["low"], figure["high"])
    )
    unit = "%" if is_rate and not signed else ""
    return f"{value}{unit} ({low}{' … ' if signed or figure['low'] < 0 else '–'}{high})"


class Findings:
    """A summary, with the names and phrases that word it in one language."""

    def __init__(self, summary: Summary, tables: list[RulesTable], language: str) -> None:
        self.summary = summary
        self.versions: list[VersionSummary] = [
            summary,
            *([summary["compared"]] if "compared" in summary else []),
        ]
        self._words = [Words("report", table, language) for table in tables]
        self.words = self._words[0]
        self.marks = [f"{name}: " for name in VERSION_NAMES] if len(tables) > 1 else [""]
        """What opens a line about each version."""

    def setting(self, version: VersionSummary) -> str:
        bots = version["bots"] if len(set(version["bots"])) > 1 else version["bots"][:1]
        options = [f"{name}={str(value).lower()}" for name, value in version["options"].items()]
        line = self.words(
            "setting",
            games=f"{version['games']:,}",
            players=version["players"],
            bots=", ".join(bots),
            seed=self.summary["seed"],
        )
        budget = [self.words("budget", steps=version["budget"])] if "search" in bots else []
        return " · ".join([line, *budget, *options])

    def notices(self) -> Iterator[str]:
        words = self.words
        if self.summary["interrupted"]:
            yield words("interrupted")
        if faulted := sum(fault["games"] for each in self.versions for fault in each["faults"]):
            yield words("faulted", games=faulted)
        yield from words.left_out()
        yield words("no_talk", game=words.text(words.table["name"]))

    def sections(self) -> Iterator[Section]:
        words = self.words

        def section(
            title: str, note: str, topic: str, of: Callable[[VersionSummary], Figures]
        ) -> Section:
            tables = [of(version) for version in self.versions]
            subjects = dict.fromkeys(subject for table in tables for subject in table)
            rows = {subject: [table.get(subject) for table in tables] for subject in subjects}
            if topic.startswith("by "):
                rows = dict(sorted(rows.items(), key=_best_first))
            if self.is_of_designs(topic) and not self.is_basis(topic):
                note = words("not_the_basis")
                rows = {name: list(map(rate_alone, row)) for name, row in rows.items()}
            return Section(title, note, topic, rows)

        if not self.summary["payoffs"]:
            yield section(words("seat"), words("wins_note"), "seat", lambda v: v["seats"])
        if len(self.summary["wins_by_bot"]) > 1 and not self.summary["payoffs"]:
            yield section(words("bot"), "", "bot", lambda v: v["wins_by_bot"])
        for name in self.summary["groups"]:
            note = words("read_at_end") if self.is_read_at_end(f"by {name}") else ""
            yield section(self.topic(f"by {name}"), note, f"by {name}", partial(_group, name))
        yield section(words("winners"), "", "winners", lambda v: v["winners"])
        yield section(words("ending"), "", "ending", lambda v: v["ending_rates"])
        yield section(
            words("victory"), words("victory_note"), "victory", lambda v: v["victory_rates"]
        )
        yield section(words("game"), "", "game", lambda v: v["rates"])

    def idle_designs(self, version: VersionSummary) -> list[str]:
        """The names of the designs that have rules, none of which ever took effect."""
        idle = [id for id in version["never_played"] if version["cards"][id]["has_rules"]]
        return [self.subject("played", design) for design in idle]

    def is_of_designs(self, topic: str) -> bool:
        measure = topic.removeprefix("by ")
        if measure == topic:
            return topic in DETAIL_TOPICS and topic != "traffic"
        return names_designs(self._table_with(measure), measure)

    def is_read_at_end(self, topic: str) -> bool:
        measure = topic.removeprefix("by ")
        return measure != topic and self._table_with(measure)["measures"][measure]["at"] == "end"

    def _measure_name(self, topic: str) -> str:
        return self.subject("length", topic.removeprefix("by "))

    def _table_with(self, measure: str) -> RulesTable:
        return next(words.table for words in self._words if measure in words.table["measures"])

    def is_basis(self, topic: str) -> bool:
        """Whether some design is judged by its win rate of this topic."""
        return any(c["basis"] == topic for each in self.versions for c in each["cards"].values())

    def basis(self, topic: str) -> str:
        """Says which seats a win rate counts."""
        if topic.startswith("by "):
            return self.words("basis_measure", measure=self._measure_name(topic))
        return self.words(f"basis_{topic}")

    def texts(self, design: str) -> list[list[str]]:
        """The lines of the design's text, in each version that has it."""
        return [w.design_text(design) for w in self._words if design in w.table["designs"]]

    def full_subject(self, topic: str, subject: str) -> str:
        """Like `subject`, but a bare yes or no also says what it answers."""
        name = self.subject(topic, subject)
        if subject not in ("true", "false"):
            return name
        return f"{self._measure_name(topic)} · {name}"

    def against_average(self, figure: Figure | None) -> str:
        """A win rate as a multiple of its peers' average, with its flag if it has one."""
        if not figure or "times_average" not in figure:
            return ""
        flag = self.words(figure["outlier"]) if figure["outlier"] else ""
        return f"×{figure['times_average']['value']:.2f} {flag}".rstrip()

    def length(self, length: Length) -> str:
        median = length["median"]
        worded = with_interval(median, False) if "low" in median else number(median["value"], False)
        return self.words("median_mean", median=worded, mean=with_interval(length["mean"], False))

    def traffic(self, site: str) -> list[Figure | None]:
        return [version["traffic"].get(site) for version in self.versions]

    def topic(self, topic: str) -> str:
        if topic.startswith("by "):
            return self.words("wins_by", measure=self._measure_name(topic))
        return self.words(topic)

    def family(self, design: str) -> str:
        return next(w for w in self._words if design in w.table["designs"]).family(design)

    def subject(self, topic: str, subject: str) -> str:
        """The name of a seat, design or other subject, in the first version that has it."""
        for words in self._words:
            try:
                return _subject(words, topic, subject)
            except KeyError:
                continue
        return subject


def _subject(words: Words, topic: str, subject: str) -> str:
    table = words.table
    if topic.startswith("by "):
        type_name = table["terms"][table["measures"][topic.removeprefix("by ")]["term"]]["type"]
        if type_name == "bool":
            return words.name("bool", subject == "true")
        if subject == NONE:
            return words("none")
        return words.text({each["id"]: each for each in words.values(type_name)}[subject]["name"])
    if topic == "game" or (topic, subject) == ("length", "decisions"):
        return words(subject)
    if topic in ("length", "winners"):
        return words.text(table["measures"][subject]["name"], subject)
    if topic in ("ending", "victory"):
        if subject in table["endings"] and table["endings"][subject]["timeout"]:
            return words("timeout_ending", ending=words.ending(subject))
        return words.ending(subject)
    if topic in ("seat", "payoff"):
        return words.seat(int(subject))
    if topic == "traffic":
        return words.name("site", subject)
    return subject if topic in ("bot", "bot_payoff") else words.design(subject)


def rate_alone(figure: Figure | None) -> Figure | None:
    """The figure without its multiple of the average, for one that is given only as context."""
    if figure is None:
        return None
    count, of = figure["count"], figure["of"]
    return Figure(value=figure["value"], low=figure["low"], high=figure["high"], count=count, of=of)


def _group(measure: str, version: VersionSummary) -> Figures:
    return version["groups"].get(measure, {})


def _best_first(row: tuple[str, list[Figure | None]]) -> tuple[bool, float]:
    return row[0] == NONE, -next(figure["value"] for figure in row[1] if figure)
