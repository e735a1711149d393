"""Finds rules that would never finish, so that `cards check` refuses them before a game does."""

from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from toolchain.diagnostics import Span
from toolchain.engine.schema import Code
from toolchain.messages import Message
from toolchain.rules.parse.places import Places
from toolchain.rules.scope import Gathered
from toolchain.rules.tree import Call, Rule

MAX_TERM_CALLS = 20_000
MAX_NESTING = 150
_READERS = {"term": "{0}", "allowed": "forbid {0}", "meets": "any {0}", "sees": "sight of {1}"}


def _reads(code: Code) -> Iterator[str]:
    if isinstance(code, list) and code:
        if code[0] in _READERS:
            yield _READERS[code[0]].format(*code[1:])
        for part in code[1:]:
            if isinstance(part, list):
                yield from _reads(part)


def _depth(code: Code) -> int:
    depth, level = 0, [code]
    while lists := [each for each in level if isinstance(each, list)]:
        depth, level = depth + 1, [part for each in lists for part in each]
    return depth


def _expressions(gathered: Gathered, places: Places) -> dict[str, tuple[Code, Span]]:
    """All that another expression can read: terms, modifiers, bans, and who sees what."""
    catalogue = gathered.catalogue
    found: dict[str, tuple[Code, Span]] = {}
    for name, term in gathered.terms.items():
        file, line = term["source"]
        found[name] = term["is"], Span(catalogue.game.folders.file_named(str(file)), int(line))
    for rule in gathered.rules:
        if rule.option is None:
            amount = rule.adjustment.amount.code if rule.adjustment else 0
            found[rule.name] = ["and", *rule.tests, amount], rule.span
    for name, zone in places.zones.items():
        tests = [zone["seen_by"]["is"], zone["size_seen_by"]["is"]]
        found[f"sight of {name}"] = ["and", *tests], catalogue.zones[name].entry.span
    for name, attribute in places.attributes.items():
        if entry := catalogue.attributes[name].entry:
            found[f"sight of {name}"] = ["and", attribute["seen_by"]["is"]], entry.span
    return found


def check_terms(gathered: Gathered, places: Places) -> None:
    """A modifier may not read the term that it modifies, and terms may not multiply unbounded."""
    expressions = _expressions(gathered, places)
    needs = defaultdict(list, {name: [*_reads(code)] for name, (code, _) in expressions.items()})
    for name in gathered.terms:
        if "." in name:
            needs[f"any {name.rpartition('.')[2]}"].append(name)
    rules = {rule.name: rule for rule in gathered.rules if rule.option is None}
    for name, rule in rules.items():
        needs[rule.word.name if rule.form == "modify" else f"forbid {rule.word.name}"].append(name)
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
        culprit = min(filter(expressions.get, cycle), key=lambda name: name not in rules)
        message = Message(
            "these depend on one another without end: {chain}", chain=" → ".join(cycle)
        )
        help = Message("read the value before it is modified, through a second term")
        gathered.report.error("endless-term", message, expressions[culprit][1], help)
        return
    calls: dict[str, int] = defaultdict(int)
    depths: dict[str, int] = {}
    for name in order:
        code, span = expressions.get(name, (0, None))
        depths[name] = _depth(code) + 1 + max((depths[each] for each in needs[name]), default=0)
        if name in gathered.terms:
            calls[name] = 1 + sum(calls[each] for each in needs[name])
        if span and (calls[name] > MAX_TERM_CALLS or depths[name] > MAX_NESTING):
            limits = Message(
                "{calls:,} readings, or {depth} levels of nesting",
                calls=MAX_TERM_CALLS,
                depth=MAX_NESTING,
            )
            message = Message(
                '"{name}", with the terms that it reads, is over the limit of {limits}',
                name=name,
                limits=limits,
            )
            gathered.report.error(
                "over-limit", message, span, Message("keep a value in an attribute")
            )
            return


def check_triggers(gathered: Gathered) -> None:
    for rule in gathered.rules:
        if _sets_itself_off(rule):
            message = Message(
                'this rule does "{name}", which sets it off again without end', name=rule.word.name
            )
            help = Message("limit it with once_per or if, or make it optional")
            gathered.report.error("endless-rule", message, rule.span, help)


def _sets_itself_off(rule: Rule) -> bool:
    if rule.option is None or rule.asking or rule.condition or rule.opening:
        return False
    first = next(iter(rule.option.body.steps), None)
    if not isinstance(first, Call) or first.use.word is not rule.word:
        return False
    return all(
        variable.source is None
        or first.use.arguments[name].code in (variable.source.code, ["var", variable.slot])
        for name, variable in rule.arguments.items()
    ) and not _runs_out(rule)


def _runs_out(rule: Rule) -> bool:
    """Whether the verb has a `requires`, which can end the loop, as a payment's does."""
    return "requires" in rule.word.entry
