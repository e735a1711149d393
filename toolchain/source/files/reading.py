"""Parses every YAML file of a game folder."""

from collections.abc import Callable, Mapping
from pathlib import Path

from toolchain.diagnostics import Report, Span
from toolchain.messages import Message
from toolchain.source import limits
from toolchain.source.files.paths import is_inside, yaml_files
from toolchain.source.yaml.tree import YamlList, YamlMap

Parse = Callable[[Path, Report, str | None], object]
"""Takes a file, a report and any draft to read in its place, as `parse_file` does."""


def read_files(
    folder: Path,
    main: Path,
    report: Report,
    drafts: Mapping[Path, str],
    parse: Parse,
    unread: set[Path],
) -> dict[Path, YamlMap]:
    """The root of each file. Those that have none that can be used are added to `unread`."""
    roots = {}
    size = 0
    saved = yaml_files(folder, report) if folder.is_dir() else []
    if is_inside(folder, main):
        saved.append(main)
    for file in sorted({*saved, *drafts}, key=lambda path: path.parts):
        size += min(file.stat().st_size, limits.FILE_BYTES) if file.is_file() else 0
        if size > limits.GAME_BYTES:
            message = Message(
                "the game's YAML is larger than the limit of {limit} MB",
                limit=limits.GAME_BYTES >> 20,
            )
            report.error("limit", message, Span(file), Message("split the game"))
            return {}
        faults = Report()
        root = parse(file, faults, drafts.get(file))
        report.add(*faults.diagnostics)
        if isinstance(root, YamlMap):
            roots[file] = root
        elif root is not None:
            message = Message('a file must start with a section, such as "cards:"')
            fix = Message('put "cards:" above the list, or read it with "cards import"')
            span = root.span if isinstance(root, YamlList) else Span(file, 1)
            if not isinstance(root, list):
                fix = Message('write "key: value", with a space after the colon')
            report.error("wrong-type", message, span, fix)
            unread.add(file)
        elif faults.errors:
            unread.add(file)
        elif file == main:
            roots[file] = YamlMap(Span(file, 1))
    return roots
