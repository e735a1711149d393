"""Finds rules that would never finish, so that `cards check` refuses them before a game does."""

from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from toolchain.diagnostics import Span
from toolchain.engine.memory import Code
from toolchain.rules.parse.scope import Gathered
from toolchain.rules.tree import Call, Rule

MAX_TERM_CALLS = 20_000
_READERS = {"term": "{}", "allowed": "forbid {}", "meets": "any {}"}


def _reads(code: Code) -> Iterator[str]:
    if isinstance(code, list) and code:
        if code[0] in _READERS:
            yield _READERS[code[0]].format(code[1])
        for part in code[1:]:
            yield from _reads(part)


def check_terms(gathered: Gathered) -> None:
    """A modifier may not read the term that it modifies, and terms may not multiply unbounded."""
    needs: dict[str, list[str]] = defaultdict(list)
    spans: dict[str, Span] = {}
    for name, term in gathered.terms.items():
        needs[name] += _reads(term["is"])
        spans[name] = Span(gathered.catalogue.game.folder / term["source"][0], term["source"][1])
        if "." in name:
            needs[f"any {name.rpartition('.')[2]}"].append(name)
    rules = {rule.name: rule for rule in gathered.rules if rule.form in ("modify", "forbid")}
    for name, rule in rules.items():
        needs[rule.word.name if rule.form == "modify" else f"forbid {rule.word.name}"].append(name)
        needs[name] += _reads(["and", *rule.tests, rule.adjustment and rule.adjustment.amount.code])
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
        places = [rules[name].span for name in cycle if name in rules]
        places += [spans[name] for name in cycle if name in spans]
        message = f"these depend on one another without end: {' → '.join(cycle)}"
        help = "read the value before it is modified, through a second term"
        gathered.report.error("endless-term", message, places[0], help)
        return
    calls: dict[str, int] = defaultdict(int)
    for name in (name for name in order if name in spans):
        calls[name] = 1 + sum(calls[needed] for needed in needs[name])
        if calls[name] > MAX_TERM_CALLS:
            message = (
                f'"{name}" reads other terms over {MAX_TERM_CALLS:,} times, which is the limit'
            )
            gathered.report.error(
                "over-limit", message, spans[name], "keep a value in an attribute"
            )
            return


def check_triggers(gathered: Gathered) -> None:
    for rule in gathered.rules:
        if _sets_itself_off(rule):
            message = f'this rule does "{rule.word.name}", which sets it off again without end'
            help = "limit it with once_per or if, or make it optional"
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
    """Paying again and again stops when there is nothing left to pay with."""
    return "requires" in rule.word.entry
