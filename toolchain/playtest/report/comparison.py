"""Words what differs between two versions, as rows for the terminal and the report alike."""

from toolchain.playtest.report.findings import VERSION_NAMES, Findings, with_interval
from toolchain.playtest.simulate.figures import Change
from toolchain.playtest.simulate.summary import DETAIL_TOPICS

Rows = list[list[str]]
"""The first row holds the headings."""
_MAIN_TOPICS = ("length", "game", "ending", "seat")
_DETAILS_SHOWN = 10
"""A change in a game's length moves the figures of every card and site."""


def changes(findings: Findings) -> Rows:
    """The game's main figures, and those that changed beyond chance."""
    words = findings.words
    listed = [
        change
        for change in findings.summary["changes"]
        if change["beyond_chance"] or change["topic"] in _MAIN_TOPICS
    ]
    broad = sorted((c for c in listed if c["topic"] not in DETAIL_TOPICS), key=_place)
    details = [change for change in listed if change["topic"] in DETAIL_TOPICS]
    rows = [
        [
            f"{findings.topic(c['topic'])} · {findings.subject(c['topic'], c['subject'])}",
            with_interval(c["first"], c["is_rate"]),
            with_interval(c["second"], c["is_rate"]),
            with_interval(c["change"], c["is_rate"], signed=True),
            words("real" if c["beyond_chance"] else "chance"),
        ]
        for c in broad + details[:_DETAILS_SHOWN]
    ]
    if rest := details[_DETAILS_SHOWN:]:
        rows.append([words("more_changes", count=len(rest)), "", "", "", ""])
    return [["", *VERSION_NAMES, words("change"), ""], *rows]


def _place(change: Change) -> tuple[int, str, str]:
    topic = change["topic"]
    return (*_MAIN_TOPICS, topic).index(topic), topic, change["subject"].zfill(3)


def unshared_cards(findings: Findings) -> Rows:
    """The designs that one version alone has, and how they did there. Empty if there are none."""
    words, versions = findings.words, findings.versions
    rows = [
        [
            f"{name} · {findings.subject('played', design)}",
            with_interval(card["played"]),
            with_interval(card["win_played"]),
            findings.against_average(card["win_played"]),
        ]
        for name, version, other in zip(VERSION_NAMES, versions, versions[::-1], strict=True)
        for design, card in version["cards"].items()
        if design not in other["cards"]
    ]
    headings = ["", words("played"), words("win_played"), words("times_its_type")]
    return [headings, *rows] if rows else []
