"""Takes a design out of a game, if the game stays sound without it."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from toolchain.authoring.draft import index_in_file
from toolchain.authoring.edit_check import checked_edit
from toolchain.authoring.editor_support.settings import schema_line
from toolchain.diagnostics import ContentError, Diagnostic, Report
from toolchain.messages import Message
from toolchain.rules.compiler import compile_game
from toolchain.source.files.reading import Parse
from toolchain.source.loader import load_game
from toolchain.source.model import Design, Game
from toolchain.source.yaml.edit import Address, YamlFile
from toolchain.source.yaml.parser import parse_file, parse_text

_FILES_NAMED = 3
_SCENARIOS = "scenarios"


class Deletion(NamedTuple):
    changed: list[YamlFile]
    emptied: list[YamlFile]
    """A custom card's own file, which is to be deleted."""
    scenarios: int
    """How many go with the design, since they could not run without it."""


def deletion_of(game: Game, design: Design, parse: Parse = parse_file) -> Deletion:
    """Writes nothing. Raises `ContentError` if a card, a rule or the rulebook needs the design."""
    path, list_key = design.entry.span.file, game.kinds[design.kind].list_key
    files = {path: (own := YamlFile(path))}
    own.remove([list_key, index_in_file(game, design, own)])
    _forget_in_layouts(game, design.id, files)

    @cache
    def old_faults() -> set[tuple[str, str]]:
        """A scenario that is faulty already has nothing to do with this design."""
        return {(fault.code, fault.message) for fault in _faults(game, {}, parse)}

    def new_faults() -> list[Diagnostic]:
        return [f for f in _faults(game, files, parse) if (f.code, f.message) not in old_faults()]

    faults = new_faults()
    scenarios = _scenarios_at(faults, game, files)
    for file, index in sorted(scenarios, reverse=True):
        files.setdefault(file, YamlFile(file)).remove([_SCENARIOS, index])
    try:
        if faults := new_faults() if scenarios else faults:
            raise ContentError(*faults)
        if not design.custom and not old_faults():  # The rulebook may name it.
            checked_edit(game.folder, list(files.values()), Report())
    except ContentError as error:
        places = [
            *dict.fromkeys(game.folders.name_of(f.span.file) for f in error.diagnostics if f.span)
        ]
        message = Message(
            "{card} cannot be deleted while {files} names it; to leave it out, give it 0 copies",
            card=design.title,
            files=", ".join(places[:_FILES_NAMED]) + "…" * (len(places) > _FILES_NAMED),
        )
        raise ContentError(Diagnostic("cannot-edit", message)) from None
    rest = own.draft().removeprefix(schema_line(path.relative_to(game.folder))).strip()
    is_emptied = design.custom and rest in (f"{list_key}:", f"{list_key}: []")
    emptied = [files.pop(path)] if is_emptied else []
    return Deletion(list(files.values()), emptied, len(scenarios))


def _forget_in_layouts(game: Game, id: str, files: dict[Path, YamlFile]) -> None:
    """Takes the card out of each value such as `{by: id, fox: 12, else: 9}`."""
    for root in game.own_files:
        for address, cases in _cases_naming(id, root.get("layouts"), ("layouts",)):
            if (path := root.span.file) not in files:
                files[path] = YamlFile(path)
            if cases.keys() == {"by", "else", id}:
                files[path].set(address, cases["else"])
            else:
                # Even if no entry is left: an absent key can mean something other than no value.
                files[path].update(address, {id: None})


def _cases_naming(
    id: str, node: object, address: tuple[str | int, ...]
) -> Iterator[tuple[Address, dict[str, object]]]:
    if isinstance(node, dict) and node.get("by") == "id" and id in node.keys() - {"by", "else"}:
        yield address, node
    elif isinstance(node, dict | list):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from _cases_naming(id, child, (*address, key))


def _faults(game: Game, files: dict[Path, YamlFile], parse: Parse) -> Sequence[Diagnostic]:
    report, drafts = Report(), {path: file.draft() for path, file in files.items()}
    if (loaded := load_game(game.folder, report, drafts, {}, parse)) and not report.errors:
        compile_game(loaded, report, with_scenarios=True)
    return report.errors


def _scenarios_at(
    faults: Sequence[Diagnostic], game: Game, files: dict[Path, YamlFile]
) -> set[tuple[Path, int]]:
    """The file and index of each of the game's own scenarios that has one of these faults."""
    found = set()
    for span in (fault.span for fault in faults if fault.span and game.is_own(fault.span)):
        text = (files.get(span.file) or YamlFile(span.file)).draft()
        root = parse_text(text, span.file, Report())
        sections = [key for key in root if root.key_span(key).line <= span.line]
        if sections[-1:] == [_SCENARIOS]:
            begun = sum(each.span.line <= span.line for each in root[_SCENARIOS])
            found.add((span.file, begun - 1))
    return found
