"""Finds the parts that a game names, and lays the game's files over them."""

from collections.abc import Sequence
from pathlib import Path

from toolchain.diagnostics import ContentError, Diagnostic, Report, suggest
from toolchain.messages import Message
from toolchain.resources import LIBRARY
from toolchain.source.files.reading import Parse
from toolchain.source.game.expansions import lay_over_library
from toolchain.source.library.taking import set_aside_unused
from toolchain.source.library.texts import LibraryTexts
from toolchain.source.model import Game, Library
from toolchain.source.text.languages import as_typed
from toolchain.source.yaml.tree import YamlList, YamlMap


def part_files() -> dict[str, Path]:
    """Every part by its name, which ends in its version: `tricks-1`."""
    return {file.stem: file for file in sorted(LIBRARY.glob("*.yaml"))}


def over_library(
    files: Sequence[YamlMap], settings: YamlMap, base: Game | None, parse: Parse, report: Report
) -> tuple[tuple[YamlMap, ...], Library | None]:
    """What the game uses of its parts, and then its `files`. An expansion has its base's parts."""
    parts: dict[str, YamlMap] = {}
    inherited = base.library.parts if base and base.library else ()
    for name in (*inherited, *_named_parts(settings)):
        _read_part(name, parts, parse, report)
    if not parts:
        return tuple(files), None
    roots, texts = list(parts.values()), LibraryTexts()
    for index, root in enumerate(roots):
        texts.find_in(root)
        lay_over_library([root], roots[:index])
    texts.read_translations(files, report)
    lay_over_library(files, roots)
    unused = set_aside_unused(roots, files)
    taken = (*roots, *files)
    return taken, Library(tuple(parts), unused, texts.put_into_languages(taken, settings, report))


def _read_part(name: str, parts: dict[str, YamlMap], parse: Parse, report: Report) -> None:
    """Adds a part to `parts`, after those that it builds on."""
    if name not in parts:
        root = parse(part_files()[name], report, None)
        assert isinstance(root, YamlMap)
        for needed in _named_parts(root):
            _read_part(needed, parts, parse, report)
        root.pop("library", None)
        parts[name] = root


def _named_parts(root: YamlMap) -> list[str]:
    written, known = root.get("library") or [], part_files()
    names = [as_typed(name) for name in (written if isinstance(written, list) else [written])]
    for index, name in enumerate(names):
        if name not in known:
            span = root.span_of("library")
            span = written.span_of(index) if isinstance(written, YamlList) else span
            message = Message('the library has no part "{name}"', name=name)
            raise ContentError(Diagnostic("unknown-part", message, span, suggest(name, known)))
    return names
