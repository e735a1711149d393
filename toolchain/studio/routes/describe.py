"""A game and its faults as the page reads them."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from toolchain.authoring.forms.form import kinds_in_use
from toolchain.diagnostics import ContentError, Diagnostic, Span, notes_on, split_lines, summarised
from toolchain.phrases import translated
from toolchain.publish.rulebook.chapters import has_rulebook
from toolchain.source.files.folders import Folders
from toolchain.source.files.paths import is_inside
from toolchain.source.model import Design, Game, Text
from toolchain.source.text.markup import parse_markup, plain_text
from toolchain.source.yaml.parser import decode, read_bytes

Json = dict[str, object]
MOST_FAULTS = 100
_CONTEXT = 80


def describe_game(game: Game, language: str) -> Json:
    order = {deck: index for index, deck in enumerate(game.decks)}
    designs = sorted(game.own_designs, key=lambda design: order.get(design.deck, len(order)))
    files = {root.span.file: game.folders.name_of(root.span.file) for root in game.files}
    return {
        "id": game.id,
        "name": plain_text(game.name[language]),
        "language": language,
        "languages": game.languages,
        "decks": [[id, plain_text(name[language])] for id, name in game.decks.items()],
        "kinds": [[kind.id, plain_text(kind.name[language])] for kind in kinds_in_use(game)],
        "palette": game.palette,
        "hasMap": game.map is not None,
        "hasRulebook": has_rulebook(game),
        "hasRules": bool(game.sections("flow")),
        "designs": [
            {**describe_design(game, design, language), "file": files[design.entry.span.file]}
            for design in designs
        ],
    }


def describe_design(game: Game, design: Design, language: str) -> Json:
    def said(text: Text | None) -> str:
        runs = parse_markup(text[language]) if text else []
        return "".join(run.text for run in runs if not run.icon) or "".join(r.text for r in runs)

    kind = game.kinds[design.kind]
    texts = [design.name, *(design.fields.get(id) for id in kind.fields)]
    words = (value for text in texts if isinstance(text, dict) for value in text.values())
    return {
        "id": design.id,
        "name": said(design.name),
        "text": plain_text(design.text[language]) if design.text else "",
        "kind": design.kind,
        "deck": design.deck,
        "type": said(game.types[design.type].name if design.type else kind.name),
        "variants": [[variant.copies, variant.back is not None] for variant in design.variants],
        "line": design.entry.span.line,
        "custom": design.custom,
        "executable": design.executable,
        "printOnly": not (design.executable or kind.component),
        "keywords": " ".join([*design.tags, *(word for word in words if isinstance(word, str))]),
    }


def title_of(design: Design, language: str) -> str:
    return plain_text(design.name[language]) if design.name else design.id


def describe_faults(folders: Folders, faults: Iterable[Diagnostic], language: str) -> list[Json]:
    """Errors first and repeats as one message, each with its source line."""
    lines_of = cache(lambda file: _lines(folders.holding(file), file))
    ordered = sorted(summarised(faults), key=lambda each: each.severity)
    described: list[Json] = []
    for fault in ordered[:MOST_FAULTS]:
        where: Json = {}
        if span := fault.span:
            where = {"file": folders.name_of(span.file), "line": span.line}
            if span.line and span.line <= len(lines := lines_of(span.file)):
                where["source"] = _around(lines[span.line - 1], span)
        advice = filter(None, [fault.help, *notes_on(fault, folders.name_of)])
        described.append(
            {
                "code": fault.code,
                "message": translated(fault.message, language),
                "help": " · ".join(translated(each, language) for each in advice),
                "label": translated(fault.label, language),
                "severity": fault.severity,
            }
            | where
        )
    return described


def _lines(folder: Path, file: Path) -> list[str]:
    try:
        return split_lines(decode(read_bytes(file), file)) if is_inside(folder, file) else []
    except (OSError, ContentError):
        return []


def _around(line: str, span: Span) -> list[str]:
    start = span.column - 1
    end = start + min(span.length, 2 * _CONTEXT)
    return [line[:start][-_CONTEXT:], line[start:end], line[end : end + _CONTEXT]]
