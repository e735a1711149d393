"""The short rules sheet of an expansion that has no chapters of its own."""

import re
from collections.abc import Iterator, Mapping

from toolchain.diagnostics import Report
from toolchain.messages import Message
from toolchain.source.model import Design, Game
from toolchain.source.text.markup import plain_text

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
"""What Markdown could read as its own syntax."""
_RULE_SECTIONS = ("numbers", "options", "zones", "terms", "selectors", "verbs", "endings")


def sheet_text(game: Game, base: Game, lang: str, words: Mapping[str, str]) -> str:
    """Markdown that says which cards to add to the base game, to replace and to take out."""
    designs = [each for each in game.designs.values() if each.copies or each.id in base.designs]
    own = [design for design in designs if not design.inherited]
    added = [design for design in own if design.id not in base.designs]
    changed = [design for design in own if design.id in base.designs and design.copies]
    removed = [design for design in own if not design.copies]
    title = _PUNCTUATION.sub(r"\\\g<0>", plain_text(base.name[lang]))
    parts = [f"# {words['expansion']}", words["expansion_text"].replace("{}", title)]
    if added:
        parts += [*_section("added", words), f"::: components {_ids(added)}"]
        parts += [f"::: reference {_ids(added)}"]
    if changed:
        parts += [*_section("changed", words), f"::: reference {_ids(changed)}"]
    if removed:
        names = words["comma"].join(f"{{designs.{design.id}.name}}" for design in removed)
        parts += [f"## {words['removed']}", words["removed_text"].replace("{}", names)]
    return "\n\n".join(parts)


def _section(key: str, words: Mapping[str, str]) -> Iterator[str]:
    yield f"## {words[key]}"
    yield words[f"{key}_text"]


def _ids(designs: list[Design]) -> str:
    return " ".join(design.id for design in designs)


def warn_of_unexplained_rules(game: Game, base: Game, report: Report) -> None:
    """Warns if the expansion changes the base's rules, since the sheet only lists cards."""
    for root in game.own_files:
        spans = [root.key_span(key) for key in ("rules", "flow") if root.get(key)]
        for key in (key for key in _RULE_SECTIONS if isinstance(root.get(key), dict)):
            known = {name for each in base.sections(key) for name in each[key]}
            spans += [root[key].key_span(name) for name in root[key] if name in known]
        if spans:
            message = Message(
                "this changes the rules of {game}, and the rules sheet does not say so",
                game=base.id,
            )
            fix = Message(
                'explain it in a rulebook.md, where "::: reference" lists the expansion\'s cards'
            )
            report.warn("unexplained-rule", message, spans[0], fix)
            return
