"""Spares a reload from parsing the files that have not changed."""

from pathlib import Path

from toolchain.diagnostics import ContentError, Report
from toolchain.source.yaml.parser import parse_file, read_bytes
from toolchain.source.yaml.tree import YamlList, YamlMap


class ParseCache:
    """Stands in for `parse_file`. It gives out copies, since the loader prunes what it is given."""

    def __init__(self) -> None:
        self._known: dict[Path, tuple[bytes, object]] = {}

    def __call__(self, file: Path, report: Report, draft: str | None = None) -> object:
        content = _content(file) if draft is None else None
        known = self._known.get(file)
        if known and known[0] == content:
            return _copy(known[1])
        faults = Report()
        tree = parse_file(file, faults, draft)
        report.add(*faults.diagnostics)
        # An editor may have saved again while it was being parsed.
        if content is not None and not faults.diagnostics and _content(file) == content:
            self._known[file] = (content, _copy(tree))
        return tree


def _content(file: Path) -> bytes | None:
    try:
        return read_bytes(file)
    except (OSError, ContentError):
        return None  # `parse_file` will say why.


def _copy(tree: object) -> object:
    if type(tree) is YamlMap:
        mapping = YamlMap(tree.span)
        mapping.update({k: v if type(v) is str else _copy(v) for k, v in tree.items()})
        mapping.marks, mapping.cuts = tree.marks, tree.cuts
        return mapping
    if type(tree) is YamlList:
        items = YamlList(tree.span)
        items.extend(map(_copy, tree))
        items.item_spans = tree.item_spans
        return items
    return tree
