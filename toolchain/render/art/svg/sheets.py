"""Moves what an SVG's style sheets declare into each element's own `style`.

resvg silently drops a rule whose selector it does not know, so cssselect2 matches them instead.
"""

import re
from collections.abc import Iterator
from time import monotonic
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2
from cssselect2 import ElementWrapper, Matcher, SelectorError, compile_selector_list

from toolchain.messages import Message
from toolchain.render.art.svg.faults import AS_PNG, too_slow, unsupported
from toolchain.render.files import too_large

MAX_SECONDS = 10
_MOST_STYLE = 40_000_000
_KEPT = ("font-face", "import")
_GROUPS = ("media", "supports", "layer", "container", "scope")
_WITH_UNITS = "(translate|rotate|skew)[xyz]?"
_MET = re.compile(r"|all|screen|\(prefers-color-scheme:light\)")
_NOT_MET = re.compile(r"print|\((?:prefers|forced|hover|pointer)[^()]*\)")


def inline_styles(root: Element, name: str) -> None:
    """Leaves only `@font-face` and `@import` in the sheets."""
    matcher, total = Matcher(), 0
    for sheet in root.iter():
        if sheet.tag.rpartition("}")[2] == "style":
            rules = tinycss2.parse_stylesheet("".join(sheet.itertext()), True, True)
            kept = (rule for rule in rules if getattr(rule, "lower_at_keyword", "") in _KEPT)
            sheet.text, sheet[:] = tinycss2.serialize(kept), []
            _add_group(matcher, rules, "media", sheet.get("media", ""), "")
    styles = {}
    for each in _timed(root, name):
        declared: list[tuple[bool, str]] = []
        for _, _, pseudo_element, (declarations, doubt) in matcher.match(each):
            if doubt and not pseudo_element:
                fix = Message("make that an ordinary rule of the style sheet, or delete it")
                raise unsupported(name, f'"{doubt[:60]}"', fix)
            declared += [] if pseudo_element else declarations
        own = tinycss2.parse_blocks_contents(each.etree_element.get("style", ""), True, True)
        declared = sorted(declared + _declarations(own), key=lambda pair: pair[0])
        styles[each.etree_element] = style = ";".join(text for _, text in declared)
        if (total := total + len(style)) > _MOST_STYLE:
            raise too_large(name, _MOST_STYLE, AS_PNG)
    for element, style in styles.items():  # Only now, since a selector may test `style`.
        if style or "style" in element.attrib:
            element.set("style", style)


def _declarations(nodes: list[Any]) -> list[tuple[bool, str]]:
    """Each with whether it is `!important`."""
    found = []
    for node in nodes:
        if node.type == "declaration" and not _lacks_units(node):
            value = tinycss2.serialize(part for part in node.value if part.type != "comment")
            found.append((node.important, f"{node.lower_name}:{value.strip()}"))
    return found


def _lacks_units(declaration: Any) -> bool:
    """Whether it is a transform such as `rotate(45)`, which resvg obeys and CSS forbids."""
    return declaration.lower_name == "transform" and any(
        given.type == "number" and given.value
        for part in declaration.value
        if part.type == "function" and re.fullmatch(_WITH_UNITS, part.lower_name)
        for given in part.arguments
    )


def _add_group(matcher: Matcher, rules: list[Any], kind: str, condition: str, doubt: str) -> None:
    """`doubt` names a condition around the rules that has no answer on paper, such as a width."""
    answers = set(map(_is_met, condition.lower().split(","))) if kind == "media" else {None}
    if answers == {False}:
        return
    if True not in answers:
        doubt = f"@{kind} {condition.strip()}".strip()
    for rule in rules:
        if rule.type == "qualified-rule":
            _add_rule(matcher, rule, doubt)
        elif rule.type == "at-rule" and rule.lower_at_keyword in _GROUPS and rule.content:
            inner = tinycss2.parse_rule_list(rule.content, True, True)
            _add_group(
                matcher, inner, rule.lower_at_keyword, tinycss2.serialize(rule.prelude), doubt
            )


def _is_met(query: str) -> bool | None:
    """On a light screen. None if that is not enough to tell."""
    parts = ["".join(part.split()) for part in query.strip().removeprefix("only ").split(" and ")]
    if all(map(_MET.fullmatch, parts)):
        return True
    return False if any(_NOT_MET.fullmatch(p) and not _MET.fullmatch(p) for p in parts) else None


def _add_rule(matcher: Matcher, rule: Any, doubt: str) -> None:
    try:
        selectors = compile_selector_list(rule.prelude)
    except SelectorError:  # A browser drops such a rule too.
        return
    contents = tinycss2.parse_blocks_contents(rule.content, True, True)
    for node in contents:
        if node.type in ("qualified-rule", "at-rule"):
            doubt = f"{tinycss2.serialize(rule.prelude).strip()} {{ {node.serialize()} }}"
    payload = _declarations(contents), doubt
    for selector in selectors:
        matcher.add_selector(selector, payload)


def _timed(root: Element, name: str) -> Iterator[Any]:
    """Each element, ready for matching. One long selector could take hours, so time is limited."""
    deadline = monotonic() + MAX_SECONDS

    class Timed(ElementWrapper):  # type: ignore[misc]
        def __getattribute__(self, key: str) -> Any:
            if monotonic() > deadline:
                raise too_slow(name, MAX_SECONDS)
            return object.__getattribute__(self, key)

    yield from Timed.from_xml_root(root).iter_subtree()
