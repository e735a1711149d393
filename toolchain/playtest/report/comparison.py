"""Words what was edited between two versions, and what that did."""

from collections.abc import Iterator

from toolchain.playtest.report.findings import VERSION_NAMES, Findings, Listing, with_interval
from toolchain.playtest.simulate.comparison import DETAIL_TOPICS
from toolchain.playtest.simulate.figures import CardFigures, Change, DesignEdit

_MAIN_TOPICS = ("length", "game", "ending", "payoff", "seat")
_DETAILS_SHOWN = 10
"""A change in a game's length moves the figures of every card and site."""


def headlines(findings: Findings, tables: list[Listing]) -> list[str]:
    """Sums up what `listings` gave."""
    words, (edits, *results) = findings.words, tables
    moved = [row[0] for table in results for row in table.rows if row[-1] == words("real")]
    return [
        words("differs", names=words.first_few([row[0] for row in edits.rows])),
        words("moved", names=words.first_few(moved)) if moved else words("nothing_moved"),
    ]


def listings(findings: Findings) -> list[Listing]:
    words = findings.words
    edits = [[name, what] for name, what in _edits(findings)]
    designs = findings.summary["differences"]["designs"]
    effects = [row for edit in designs for row in _effects(findings, edit)]
    headings = ["", *VERSION_NAMES, words("change"), words("sureness")]
    return [
        Listing("edits", words("edits"), [], edits),
        Listing("effects", words("effects"), headings, effects),
        Listing("changes", words("changes"), headings, _changes(findings)),
    ]


def _edits(findings: Findings) -> Iterator[tuple[str, str]]:
    """The name of each thing that differs, and how it does."""
    words, found = findings.words, findings.summary["differences"]
    for edit in found["designs"]:
        first, second = edit["copies"]
        what = {each: words(f"edit_{each}", first=first, second=second) for each in edit["edits"]}
        texts = findings.texts(edit["design"])
        old, new = (
            " ".join(line for line in own if line not in other)
            for own, other in ((texts[0], texts[-1]), (texts[-1], texts[0]))
        )
        if old or new:
            what["text"] = words("edit_wording", first=old, second=new)
        yield findings.subject("played", edit["design"]), " · ".join(what.values())
    for setting in found["settings"]:
        values = (setting["first"], setting["second"])
        yield setting["name"], " → ".join("–" if v is None else str(v).lower() for v in values)
    yield from ((file, words("edit_file")) for file in found["files"])
    for name in found["sections"]:
        yield words(f"part_{name}"), words("edit_release" if name == "release" else "edit_part")


def _effects(findings: Findings, edit: DesignEdit) -> Iterator[list[str]]:
    """The design's trusted win rate in each version, and how often it was used."""
    design, name = edit["design"], findings.subject("played", edit["design"])
    cards = [version["cards"].get(design) for version in findings.versions]
    if not (known := [card for card in cards if card]):
        return
    if effect := edit["effect"]:
        yield _row(findings, f"{name} · {findings.basis(effect['topic'])}", effect)
    elif basis := known[-1]["basis"]:
        cells = [_strength(findings, card, basis) for card in cards]
        yield [f"{name} · {findings.basis(basis)}", *cells, "", ""]
    label = f"{name} · {findings.words('played' if known[-1]['has_rules'] else 'let_go')}"
    for change in findings.summary["changes"]:
        if (change["topic"], change["subject"]) == ("played", design):
            yield _row(findings, label, change)
            return
    yield [label, *(with_interval(card["played"] if card else None) for card in cards), "", ""]


def _strength(findings: Findings, card: CardFigures | None, basis: str) -> str:
    figure = card["strength"] if card and card["basis"] == basis else None
    return f"{with_interval(figure)} {findings.against_average(figure)}".rstrip()


def _changes(findings: Findings) -> list[list[str]]:
    """The game's main figures, and those that changed beyond chance."""
    edited = {edit["design"] for edit in findings.summary["differences"]["designs"]}
    cards = findings.versions[1]["cards"]

    def is_listed(change: Change) -> bool:
        topic, subject = change["topic"], change["subject"]
        if topic in ("seat", "bot") and findings.summary["payoffs"]:
            return False
        if not findings.is_of_designs(topic) or subject not in cards:
            return change["beyond_chance"] or topic in _MAIN_TOPICS
        is_trusted = topic == cards[subject]["basis"]
        return (
            change["beyond_chance"] and subject not in edited and (is_trusted or topic == "played")
        )

    listed = list(filter(is_listed, findings.summary["changes"]))
    broad = sorted((c for c in listed if c["topic"] not in DETAIL_TOPICS), key=_place)
    details = [change for change in listed if change["topic"] in DETAIL_TOPICS]
    rows = []
    for change in broad + details[:_DETAILS_SHOWN]:
        subject = findings.subject(change["topic"], change["subject"])
        rows.append(_row(findings, f"{findings.topic(change['topic'])} · {subject}", change))
    if rest := details[_DETAILS_SHOWN:]:
        rows.append([findings.words("more_changes", count=len(rest)), "", "", "", ""])
    return rows


def _row(findings: Findings, label: str, change: Change) -> list[str]:
    return [
        label,
        with_interval(change["first"], change["is_rate"]),
        with_interval(change["second"], change["is_rate"]),
        with_interval(change["change"], change["is_rate"], signed=True),
        findings.words("real" if change["beyond_chance"] else "chance"),
    ]


def _place(change: Change) -> tuple[bool, int, str, str]:
    topic = change["topic"]
    rank = (*_MAIN_TOPICS, topic).index(topic)
    return not change["beyond_chance"], rank, topic, change["subject"].zfill(3)
