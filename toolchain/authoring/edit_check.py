"""Runs the whole of `cards check` on a game as some unsaved edits would leave it."""

from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from toolchain.authoring.overflow import is_a_cards_overflow, with_overflow_hint
from toolchain.diagnostics import Diagnostic, Report, Span, split_lines
from toolchain.publish.check import check_print
from toolchain.publish.kit import Progress, quietly
from toolchain.publish.rulebook.chapters import has_rulebook
from toolchain.rules.compiler import Compiled, compile_game
from toolchain.source.files.saving import File
from toolchain.source.lists.sample import sample_of
from toolchain.source.loader import load_game
from toolchain.source.model import Game
from toolchain.source.yaml.edit import YamlFile
from toolchain.source.yaml.parser import parse_file, parse_text
from toolchain.source.yaml.tree import YamlMap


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
            if not faults.errors and not _sample_is_faultless(compiled):
                check_print(compiled, faults, progress)
    report.add(*_placed(with_overflow_hint(faults).diagnostics, files, rows))
    report.raise_errors()
    assert game
    return game


def _sample_is_faultless(compiled: Compiled) -> bool:
    """Whether a long list's sample shows that there is no need to draw every card."""
    sample, faults = None if has_rulebook(compiled.game) else sample_of(compiled.game), Report()
    if sample:
        check_print(replace(compiled, game=sample), faults)
    return bool(sample) and not faults.diagnostics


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
    """Maps the lines of an unsaved edit to its designs, and to the lines of the saved file."""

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
