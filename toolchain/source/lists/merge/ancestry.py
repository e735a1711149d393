"""Finds what a list said before, and the designs that its rows may be."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from toolchain.source.lists.columns.entry import Entry, Slot
from toolchain.source.lists.export import Stamp, read_stamp
from toolchain.source.lists.merge.marks import Candidate
from toolchain.source.lists.merge.record import Cells, Seen, SeenList
from toolchain.source.lists.merge.slots import as_cell, has_rules, printed
from toolchain.source.model import Design, Game
from toolchain.source.text.cells import fingerprint


def read_stamps(
    entries: Sequence[Entry], lists: Mapping[str, SeenList], game: Game
) -> tuple[dict[int, Stamp], str]:
    """The stamps of the rows that were exported from this game, by index.

    A table that was exported from another game is a list like any other. It has no stamps here,
    and the second result is that game's fingerprint.
    """
    stamps: dict[int, Stamp] = {}
    ids: set[str] = set()
    for index, entry in enumerate(entries):
        if (stamp := read_stamp(entry.written)) and stamp.id not in ids:
            stamps[index] = stamp
            ids.add(stamp.id)
    origin = next((stamp.game for stamp in stamps.values()), "")
    is_this_game = not ids.isdisjoint(game.designs) or origin == fingerprint(game.id)
    if game.designs and is_this_game and all(each.origin != origin for each in lists.values()):
        return stamps, ""
    return {}, origin


def _languages_in(rows: Iterable[Cells]) -> set[str]:
    return {slot.part for cells in rows for slot in cells if slot.key in ("name", "text")}


def earlier_name(lists: Mapping[str, SeenList], entries: Sequence[Entry]) -> str:
    """The list, if any, that has these languages and most of whose cards are among `entries`."""
    titles = {title_of(entry.cells) for entry in entries} - {""}
    languages = _languages_in(entry.cells for entry in entries)
    for name, seen in lists.items():
        rows = [row.cells for row in seen.rows.values() if not row.gone]
        is_alike = not seen.export and _languages_in(rows) <= languages
        if is_alike and sum(title_of(cells) in titles for cells in rows) > len(rows) / 2:
            return name
    return ""


def title_of(cells: Cells, keys: Sequence[str] = ("name", "text")) -> str:
    found = (v for key in keys for slot, v in cells.items() if slot.key == key and v)
    return as_cell(next(found, ""))


def under_current_ids(
    before: Mapping[str, Seen], game: Game, others: Collection[str]
) -> tuple[dict[str, Seen], dict[str, Seen]]:
    """The rows whose designs are in the game, and those whose designs have been deleted.

    A design whose id was changed in the YAML is followed by its name, or else by its text.
    `others` are the designs of other lists.
    """
    rows = {key: seen for key, seen in before.items() if key in game.designs}
    lost = {key: seen for key, seen in before.items() if key not in rows}
    for key in ("name", "text") if lost else ():
        worded: dict[str, list[str]] = {}
        for design in (d for d in game.own_designs if d.id not in rows and d.id not in others):
            for words in {*((design.name if key == "name" else design.text) or {}).values()}:
                worded.setdefault(words, []).append(design.id)
        said = {id: title_of(seen.cells, [key]) for id, seen in lost.items()}
        counts = Counter(said.values())
        for id, words in said.items():
            found = worded.get(words, []) if words and counts[words] == 1 else []
            if len(found) == 1 and found[0] not in rows:
                rows[found[0]] = lost.pop(id)
    # Whoever deletes all of a list's designs wants to import it afresh.
    is_afresh = not rows and (len(lost) > 1 or not game.own_designs)
    return rows, {key: seen for key, seen in lost.items() if not (seen.gone or is_afresh)}


def taken_by_others(lists: Mapping[str, SeenList], entries: Sequence[Entry]) -> set[str]:
    """The designs of other lists in these languages. A list in a new language translates them."""
    languages = _languages_in(entry.cells for entry in entries)
    return {
        key
        for seen in lists.values()
        if not seen.export and languages <= _languages_in(row.cells for row in seen.rows.values())
        for key, row in seen.rows.items()
        if not row.gone
    }


def candidates(
    designs: Iterable[Design],
    before: Mapping[str, Seen],
    columns: Collection[Slot],
    game: Game,
    language: str,
) -> Iterator[Candidate]:
    names = [Slot("name", code) for code in game.languages]
    for design in designs:
        seen = before.get(design.id)
        if seen:
            cells = seen.cells
        else:
            slots = dict.fromkeys([*columns, *names])
            cells = {slot: printed(design, slot, language) or None for slot in slots}
        is_gone = bool(seen and seen.gone)
        is_listed = seen is not None and not is_gone
        rules = has_rules(design, game)
        yield Candidate(design.id, design.kind, design.title, cells, is_listed, is_gone, rules)
