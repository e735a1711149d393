"""What a report opens with: whether the games tell anything, and then what they tell."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from toolchain.playtest.report import comparison
from toolchain.playtest.report.findings import VERSION_NAMES, Findings, Listing, with_interval
from toolchain.playtest.simulate.figures import Figure, VersionSummary
from toolchain.playtest.simulate.tally import NONE
from toolchain.playtest.words import Words

_DESIGNS_SHOWN = 5
_MOST_DESIGNS_SHOWN = 10
"""The list grows to this for designs that are beyond chance."""
_GAMES_ADVISED = 200


@dataclass(frozen=True)
class Lead:
    warnings: list[str]
    """Why the games say nothing about balance, and what to run instead."""
    headlines: list[str]
    listings: list[Listing]


@dataclass(frozen=True)
class _Entry:
    name: str
    basis: str
    figure: Figure


def lead(findings: Findings) -> Lead:
    """Of two versions, the second is ranked, as the one that the designer is working on."""
    versions = findings.versions
    if not all(version["games"] for version in versions):
        return Lead([], [], [])
    warnings = list(_warnings(findings))
    if len(versions) > 1 and findings.summary["differences"]["identical"]:
        return Lead([findings.words("identical"), *warnings], [], [])
    headlines: list[str] = []
    listings: list[Listing] = []
    if len(versions) > 1:
        listings = comparison.listings(findings)
        headlines = comparison.headlines(findings, listings)
    if not versions[-1]["doubt"]:
        ranking = _Ranking(findings, versions[-1])
        headlines += ranking.headlines()
        listings += ranking.listings()
    return Lead(warnings, headlines, [listing for listing in listings if listing.rows])


def _warnings(findings: Findings) -> Iterator[str]:
    words, versions = findings.words, findings.versions
    reasons, advice = [], []
    for mark, version in zip(findings.marks, versions, strict=True):
        if not (doubt := version["doubt"]):
            continue
        won = version["games"] - version["no_winner"]
        reason = words(
            f"doubt_{doubt}",
            no_winner=version["no_winner"],
            timeouts=version["timeouts"],
            games=version["games"],
            won=won,
        )
        reasons.append((mark, words("says_nothing", reason=reason)))
        advice.append(_advice(words, version))
    if len(reasons) == 2 and reasons[0][1] == reasons[1][1]:
        reasons = [("", reasons[0][1])]
    yield from (mark + reason for mark, reason in reasons)
    yield from dict.fromkeys(advice)


def _advice(words: Words, version: VersionSummary) -> str:
    if version["doubt"] == "few_games":
        return words("run_more", games=max(_GAMES_ADVISED, 4 * version["games"]))
    if set(version["bots"]) == {"random"}:
        return words("run_search", games=_GAMES_ADVISED)
    phrase = "run_stronger" if version["doubt"] == "all_win" else "run_longer"
    return words(phrase, budget=4 * version["budget"])


class _Ranking:
    def __init__(self, findings: Findings, version: VersionSummary) -> None:
        self._findings, self._words, self._version = findings, findings.words, version
        self._mark = f"{VERSION_NAMES[1]} · " if len(findings.versions) > 1 else ""
        self._is_mixed = len(set(version["bots"])) > 1
        self._payoffs = [
            _Entry(findings.subject("payoff", seat), "payoff", figure)
            for seat, figure in version["payoffs"].items()
        ]
        self._seats = list(self._seats_and_groups())
        self._designs = [
            _Entry(findings.subject("played", design), findings.basis(card["basis"]), figure)
            for design, card in version["cards"].items()
            if card["basis"] and (figure := card["strength"]) and "times_average" in figure
        ]

    def headlines(self) -> Iterator[str]:
        words, mark = self._words, self._findings.marks[-1]
        entries = [*self._payoffs, *_by_multiple([*self._seats, *self._designs])]
        for side, ordered in (("high", entries), ("low", entries[::-1])):
            if names := [each.name for each in ordered if each.figure["outlier"] == side]:
                yield mark + words(
                    f"clearly_{side}", count=len(names), names=words.first_few(names)
                )
        if not any(entry.figure["outlier"] for entry in entries):
            yield mark + words("no_outliers", games=self._version["games"])
        if self._is_mixed:
            yield words("mixed_bots")
        elif self._version["bots"][0] == "random":
            yield words("random_bots")

    def listings(self) -> Iterator[Listing]:
        yield from self._payoff_listings()
        yield self._listing("top_seats", self._seats)
        # Picked by the cautious end of the interval, or one lucky game would top the list.
        above = [each for each in self._designs if _multiple(each) > 1]
        above.sort(key=lambda each: -each.figure["times_average"]["low"])
        yield self._listing("strongest", _by_multiple(_first_few(above)))
        below = [each for each in self._designs if _multiple(each) < 1]
        below.sort(key=lambda each: each.figure["times_average"]["high"])
        yield self._listing("weakest", _by_multiple(_first_few(below))[::-1])

    def _payoff_listings(self) -> Iterator[Listing]:
        words, mark, headings = self._words, self._mark, ["", self._words("mean_payoff")]
        rows = [
            [each.name, with_interval(each.figure, False), words(_sureness(each.figure))]
            for each in self._payoffs
        ]
        yield Listing("payoff", mark + words("payoff"), [*headings, words("sureness")], rows)
        if self._is_mixed:
            bots = self._version["payoffs_by_bot"].items()
            rows = [[bot, with_interval(figure, False)] for bot, figure in bots]
            yield Listing("bot_payoff", mark + words("bot_payoff"), headings, rows)

    def _seats_and_groups(self) -> Iterator[_Entry]:
        """The best and worst of each, and any between that are beyond chance."""
        findings, version = self._findings, self._version
        tables = {} if self._is_mixed or version["payoffs"] else {"seat": version["seats"]}
        tables |= {f"by {name}": figures for name, figures in version["groups"].items()}
        for topic, figures in tables.items():
            # A flag that is read at the end, such as being alive, follows from winning.
            is_flag = figures.keys() <= {"true", "false"}
            if findings.is_of_designs(topic) or (is_flag and findings.is_read_at_end(topic)):
                continue
            basis = findings.basis(topic)
            entries = _by_multiple(
                [
                    _Entry(findings.full_subject(topic, subject), basis, figure)
                    for subject, figure in figures.items()
                    if subject != NONE and "times_average" in figure
                ]
            )
            for place, entry in enumerate(entries):
                if entry.figure["outlier"] or place in (0, len(entries) - 1):
                    yield entry

    def _listing(self, key: str, entries: Sequence[_Entry]) -> Listing:
        words = self._words
        headings = ["", *map(words, ("times", "win_rate", "wins", "sureness", "basis"))]
        rows = [
            [
                entry.name,
                f"×{_multiple(entry):.2f}",
                with_interval(entry.figure),
                f"{entry.figure['count']:,} / {entry.figure['of']:,}",
                words(_sureness(entry.figure)),
                entry.basis,
            ]
            for entry in entries
        ]
        return Listing(key, self._mark + words(key), headings, rows)


def _multiple(entry: _Entry) -> float:
    return entry.figure["times_average"]["value"]


def _by_multiple(entries: Sequence[_Entry]) -> list[_Entry]:
    return sorted(entries, key=_multiple, reverse=True)


def _first_few(entries: Sequence[_Entry]) -> list[_Entry]:
    clear_first = sorted(entries, key=lambda entry: not entry.figure["outlier"])
    clear = sum(bool(entry.figure["outlier"]) for entry in entries)
    return clear_first[: min(max(clear, _DESIGNS_SHOWN), _MOST_DESIGNS_SHOWN)]


def _sureness(figure: Figure) -> str:
    if figure["outlier"]:
        return "real"
    return "chance" if figure["low"] <= figure["average"] <= figure["high"] else "hint"
