"""Finds what was edited between two versions of a game, from their rules tables."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from toolchain.engine.schema import RulesTable
from toolchain.playtest.simulate.figures import DesignEdit, Differences, Edit, Setting

_Renumbering = Mapping[int, int]
"""From the number of a card, site or other value in the first version to that in the second."""
_NOT_PLAYED_BY = ("game", "name", "digest", "source")
_SECTIONS = ("players", "zones", "attributes", "pieces", "endings", "invariants", "measures")


@dataclass(frozen=True)
class _Part:
    """One compiled rule, term or procedure."""

    design: str | None
    file: str
    code: object


def differences(tables: Sequence[RulesTable], options: Sequence[Mapping[str, int]]) -> Differences:
    first, second = tables
    finder = _Finder(first, second)
    designs, files, sections = list(finder.designs()), finder.files(), finder.sections()
    settings = [*_settings(*options), *_settings(first["numbers"], second["numbers"])]
    is_explained = bool(designs or files or sections or settings)
    if not is_explained and _as_played(first) != _as_played(second):
        sections = ["other"]
    return {
        "identical": not is_explained and not sections,
        "designs": designs,
        "settings": settings,
        "files": files,
        "sections": sections,
    }


def _settings(first: Mapping[str, int], second: Mapping[str, int]) -> Iterator[Setting]:
    for name in {**first, **second}:
        if first.get(name) != second.get(name):
            yield {"name": name, "first": first.get(name), "second": second.get(name)}


def _as_played(table: Mapping[str, object]) -> dict[str, object]:
    """The table without its title, and without the lines that its rules were written on."""
    kept = {key: value for key, value in table.items() if key not in _NOT_PLAYED_BY}
    return {key: _without_sources(value) for key, value in kept.items()}


def _without_sources(value: object) -> object:
    if not isinstance(value, dict):
        return value
    is_code = "design" in value and "source" in value
    return {k: _without_sources(v) for k, v in value.items() if not (is_code and k == "source")}


class _Finder:
    """Compiled rules name cards by number, so adding one card renumbers many. That is no edit."""

    def __init__(self, first: RulesTable, second: RulesTable) -> None:
        self._tables = first, second
        self._parts = _parts(first), _parts(second)
        self._copies = _copies(first), _copies(second)
        self._renumberings: list[_Renumbering] = [{}]
        for name, values in first["types"].items():
            others = list(enumerate(second["types"].get(name, []), 1))
            numbers = {value["id"]: number for number, value in reversed(others)}
            self._renumberings.append(
                {old: numbers.get(value["id"], old) for old, value in enumerate(values, 1)}
            )
        # Releases compile the same rule differently, so their code cannot be compared.
        self._is_comparable = _is_migrated(first) == _is_migrated(second)
        self._edited = list(self._edited_parts()) if self._is_comparable else []

    def designs(self) -> Iterator[DesignEdit]:
        first, second = (table["designs"] for table in self._tables)
        ruled, valued = {part.design for part in self._edited}, self._with_other_values()
        for design in first | second:
            copies = [len(each[design]) for each in self._copies]
            found: dict[Edit, bool] = {
                "added": design not in first,
                "removed": design not in second,
            }
            if design in first and design in second:
                found = {
                    "copies": copies[0] != copies[1],
                    "values": design in valued,
                    "rules": design in ruled,
                    "text": first[design] != second[design],
                }
            if edits := [edit for edit, holds in found.items() if holds]:
                yield {"design": design, "edits": edits, "copies": copies, "effect": None}

    def files(self) -> list[str]:
        """The files in which a rule of the game's own, and of no design, was edited."""
        return sorted({part.file for part in self._edited if part.design is None})

    def sections(self) -> list[str]:
        if not self._is_comparable:
            return ["release"]
        first: Mapping[str, object] = self._tables[0]
        second: Mapping[str, object] = self._tables[1]
        sections = [name for name in _SECTIONS if not self._is_same(first[name], second[name])]
        sites = [table["types"]["site"] for table in self._tables]
        return sections + ["map"] * (sites[0] != sites[1])

    def _edited_parts(self) -> Iterator[_Part]:
        for own, other, is_first in ((*self._parts, True), (*self._parts[::-1], False)):
            # The game's rules are named by their place in order, which an inserted rule shifts.
            numbered = [part for name, part in other.items() if name.startswith("rules.")]
            for name, part in own.items():
                if name.startswith("rules."):
                    twins = [each for each in numbered if _file_name(each) == _file_name(part)]
                elif name in other or part.design:
                    twins = [other[name]] if name in other else []
                else:
                    continue  # Words of the vocabulary are compiled only where a card uses them.
                pairs = [(part, twin) if is_first else (twin, part) for twin in twins]
                if not any(self._is_same_part(old, new) for old, new in pairs):
                    yield part

    def _is_same_part(self, old: _Part, new: _Part) -> bool:
        """A rule that names a design compiles differently once that has more than one copy."""
        if self._is_same(old.code, new.code):
            return True
        for part, own, other in ((old, *self._copies), (new, *self._copies[::-1])):
            atoms = set(_atoms(part.code))
            if atoms & {"design", "card.design"} and any(
                len(copies) > 1 and len(other.get(design, ())) == 1 and copies[0][1] in atoms
                for design, copies in own.items()
            ):
                return True
        return False

    def _is_same(self, old: object, new: object) -> bool:
        if old == new:
            return True
        if isinstance(old, dict) and isinstance(new, dict):
            return old.keys() == new.keys() and all(self._is_same(old[k], new[k]) for k in old)
        if isinstance(old, list) and isinstance(new, list):
            return len(old) == len(new) and all(map(self._is_same, old, new))
        return type(old) is int and any(each.get(old, old) == new for each in self._renumberings)

    def _with_other_values(self) -> set[str]:
        """The designs with another value in a field that the rules read."""
        first, second = (table["constants"] for table in self._tables)
        found: set[str] = set()
        for name in first.keys() & second.keys():
            owner = name.partition(".")[0]
            values = {
                design: (
                    [first[name][number] for kind, number in copies if kind == owner],
                    [second[name][n] for kind, n in self._copies[1][design] if kind == owner],
                )
                for design, copies in self._copies[0].items()
            }
            # The table does not say what a field's numbers stand for, so take the best reading.
            found |= min((_differing(values, each) for each in self._renumberings), key=len)
        return found


def _file_name(part: _Part) -> str:
    """Without its folders, since an expansion reaches its base's files by another path."""
    return part.file.rpartition("/")[2]


def _is_migrated(table: RulesTable) -> bool:
    """Whether it was built in format 1, whose terms do not say what they take."""
    return {term["takes"] is None for term in table["terms"].values()} == {True}


def _atoms(code: object) -> Iterator[object]:
    if isinstance(code, dict | list):
        for each in code.values() if isinstance(code, dict) else code:
            yield from _atoms(each)
    else:
        yield code


def _differing(
    values: Mapping[str, tuple[Sequence[object], Sequence[object]]], renumbering: _Renumbering
) -> set[str]:
    def read(value: object, numbers: _Renumbering) -> object:
        if isinstance(value, list):
            return tuple(read(each, numbers) for each in value)
        return numbers.get(value, value) if isinstance(value, int) else value

    return {
        design
        for design, (old, new) in values.items()
        if old and new and {read(v, renumbering) for v in old} != {read(v, {}) for v in new}
    }


def _copies(table: RulesTable) -> defaultdict[str, list[tuple[str, int]]]:
    """The type and number of each copy, by design."""
    copies = defaultdict(list)
    for owner in ("card", "status"):
        for number, copy in enumerate(table["types"][owner], 1):
            copies[copy["design"]].append((owner, number))
    return copies


def _parts(table: RulesTable) -> dict[str, _Part]:
    specs = [
        *((name, "term", spec) for name, spec in table["terms"].items()),
        *((name, "procedure", spec) for name, spec in table["procedures"].items()),
        *(
            (name, hook, spec)
            for hook, hooked in table["hooks"].items()
            for name, spec in hooked["rules"].items()
        ),
    ]
    return {
        f"{name} {role}": _Part(
            spec["design"], str(spec["source"][0]), [role, _without_sources(spec)]
        )
        for name, role, spec in specs
    }
