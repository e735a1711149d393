"""Runs the whole of `cards check` on a game as some unsaved edits would leave it."""

import re
from bisect import bisect
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from toolchain.authoring.overflow import is_a_cards_overflow, with_overflow_hint
from toolchain.diagnostics import Diagnostic, Report, Span, split_lines
from toolchain.publish.check import check_print
from toolchain.publish.kit import Progress, quietly
from toolchain.publish.rulebook.chapters import has_rulebook
from toolchain.rules.compiler import compile_game
from toolchain.source.files.saving import File
from toolchain.source.loader import load_game
from toolchain.source.model import Design, Game
from toolchain.source.text.markup import parse_markup
from toolchain.source.yaml.edit import YamlFile
from toolchain.source.yaml.parser import parse_file, parse_text
from toolchain.source.yaml.tree import YamlMap

_ALL_DRAWN = 1_000
"""In a game of up to this many designs, each is drawn."""
_MARKUP = re.compile(r"[*:<&\\]")


def checked_edit(
    folder: Path,
    files: Sequence[YamlFile],
    report: Report,
    pictures: Sequence[File] = (),
    rows: Mapping[str, Span] = {},
    progress: Progress = quietly,
) -> Game:
    """The game as these edits would leave it. Raises `ContentError` if it would fail `check`.

    A fault in a design is reported at its place in `rows`. Text that overflows its card is only a
    warning, since the other cards can be printed without it.
    """
    drafts, faults = {file.path: file.draft() for file in files}, Report()
    roots = {file.path: file.take_root() for file in files}

    def parse(file: Path, report: Report, draft: str | None) -> object:
        """A draft has been parsed once already, to see that it says what was asked."""
        return roots.pop(file, None) or parse_file(file, report, draft)

    with TemporaryDirectory() as scratch:
        stand_ins = {}
        for number, picture in enumerate(pictures):
            stand_ins[picture.path] = Path(scratch, str(number), picture.path.name)
            stand_ins[picture.path].parent.mkdir()
            stand_ins[picture.path].write_bytes(picture.content() or b"")
        game = load_game(folder, faults, drafts, stand_ins, parse)
        if game and not faults.errors:
            compiled = compile_game(game, faults, with_scenarios=True)
            game = compiled.game
            if not faults.errors:
                check_print(replace(compiled, game=_worth_drawing(game)), faults, progress)
    report.add(*_placed(with_overflow_hint(faults).diagnostics, files, rows))
    report.raise_errors()
    assert game
    return game


def _worth_drawing(game: Game) -> Game:
    """A long list on the built-in cards, without the designs that can show no new error.

    Apart from overflow, such a face can fail only by a letter, an icon, a picture or a layout that
    it uses, so the first design to use each stands for the rest.
    """
    if len(game.designs) <= _ALL_DRAWN or game.sections("layouts") or has_rulebook(game):
        return game
    seen: dict[Hashable, set[Hashable]] = {}
    designs = {}
    for design in game.designs.values():
        for place, used in _ingredients(design):
            if not (known := seen.setdefault(place, set())).issuperset(used):
                known.update(used)
                designs[design.id] = design
    return replace(game, designs=designs)


def _ingredients(design: Design) -> Iterator[tuple[Hashable, Sequence[Hashable]]]:
    """What a design's faces are made of, each with the place where it is used."""
    for variant in design.variants:
        look = (design.kind, design.type, design.deck, variant.layout, variant.back)
        yield "look", [(*look, *variant.fields)]
        for key, value in {"name": design.name, "text": design.text, **variant.fields}.items():
            if not isinstance(value, dict) or key == "icon":
                yield key, str(value) if isinstance(value, int | float) else [str(value)]
                continue
            for language, words in value.items():
                if not _MARKUP.search(words := str(words)):
                    yield (key, language), words
                    continue
                for run in parse_markup(words):
                    yield (key, language, *run[1:]), [run.text] if run.icon else run.text


def _placed(
    faults: Sequence[Diagnostic], files: Sequence[YamlFile], rows: Mapping[str, Span]
) -> Iterator[Diagnostic]:
    """The errors, and the warnings about the designs in `rows`, each at a place that exists."""
    faulty = {fault.span.file for fault in faults if fault.span}
    drafts = {file.path: _Draft(file) for file in files if file.path in faulty}
    for fault in faults:
        if is_a_cards_overflow(fault):
            fault = replace(fault, severity="warning")
        draft = drafts.get(fault.span.file) if fault.span else None
        row = rows.get(draft.design_at(fault.span.line)) if draft and fault.span else None
        if row:
            yield replace(fault, span=row)
        elif fault.severity == "error":
            yield replace(fault, span=draft.saved(fault.span)) if draft and fault.span else fault


class _Draft:
    """Tells what the lines of an edited file are, which is in no folder yet."""

    def __init__(self, file: YamlFile) -> None:
        self._lines, self._saved = split_lines(file.draft()), split_lines(file.text)
        root = parse_text(file.draft(), file.path, Report()) or YamlMap(Span(file.path))
        starts = {root.key_span(key).line: "" for key in root}
        for section in (section for section in root.values() if isinstance(section, list)):
            entries = (entry for entry in section if isinstance(entry, YamlMap))
            starts |= {entry.span.line: str(entry.get("id")) for entry in entries}
        self._starts, self._ids = sorted(starts), starts

    def design_at(self, line: int) -> str:
        index = bisect(self._starts, line)
        return self._ids[self._starts[index - 1]] if index else ""

    def saved(self, span: Span) -> Span:
        """The same line in the file as it is now, else the whole file."""
        text = self._lines[span.line - 1]
        same = [number for number, line in enumerate(self._saved, 1) if line == text]
        nearest = min(same, key=lambda number: abs(number - span.line), default=0)
        return span._replace(line=nearest) if span.line else span
