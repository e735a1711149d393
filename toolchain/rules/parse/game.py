"""Reads the game's own rules: its verbs, terms, standing rules and flow."""

from toolchain.engine.schema import PAYOFF, Code
from toolchain.messages import Message
from toolchain.rules.expressions.compiler import condition, expression, possible, term_type, typed
from toolchain.rules.expressions.values import truth
from toolchain.rules.faults import Written, at, attempt, fault, items_of
from toolchain.rules.parse.blocks import block, block_at
from toolchain.rules.parse.cards import starting_cards
from toolchain.rules.parse.designs import target_guard
from toolchain.rules.parse.forms import rules_of
from toolchain.rules.parse.messages import message
from toolchain.rules.parse.steps import STEPS
from toolchain.rules.scope import YIELDING_STEPS, Gathered, Scope
from toolchain.rules.tree import Plain, Procedure, Rule, Step, Word
from toolchain.rules.types import BOOL, NONE, NUMBER, PLAYER, Type
from toolchain.source.game.nouns import inside

_RESERVED = {*STEPS, "flow", "guess", "if", "do", "else", "says", "game"} - YIELDING_STEPS


def read_verb(gathered: Gathered, verb: Word, in_scenario: bool = False) -> None:
    scope = Scope(gathered, verb.name, inside("verb", verb.name), in_scenario=in_scenario)
    entry = verb.entry
    if "requires" in entry:
        with attempt(gathered.report, scope.label):
            tester = scope.fresh(f"requires {verb.name}")
            tester.declare_arguments(verb)
            test = condition(tester, at(entry, "requires"))
            gathered.add_term(tester.owner, tester, truth(test), BOOL, test.span)
    arguments: list[Code] = [
        ["var", variable.slot] for variable in scope.declare_arguments(verb).values()
    ]
    opening: list[Step] = []
    with attempt(gathered.report, scope.label):
        if verb.name in _RESERVED:
            message = Message('"{name}" is a word of the language', name=verb.name)
            raise fault("reserved-name", message, entry.span, Message("give the verb another name"))
        target = verb.name.removeprefix("target_")
        if (
            target != verb.name
            and target in gathered.catalogue.entities.values
            and target_guard(gathered, target)
        ):
            keep: list[Code] = [
                "set",
                gathered.target_attribute(Type(target)),
                arguments[1],
                0,
                arguments[2],
            ]
            opening.append(Plain(entry.span, "set", keep))
        if entry.get("log", False) is not False:
            opening.append(_log_line(scope, verb))
    body = block_at(scope, entry, "do")
    gathered.procedures[verb.name] = Procedure(
        verb.name,
        entry.span,
        None,
        scope.frame,
        len(arguments),
        body,
        verb,
        possible(verb, arguments),
        tuple(opening),
    )


def _log_line(scope: Scope, verb: Word) -> Step:
    written = at(verb.entry, "log")
    if "says" not in verb.words:
        problem = Message('"log" tells what the verb "says", and it says nothing')
        raise fault(
            "missing-field", problem, written.span, Message('add "says", or use a tell step')
        )
    line = message(
        scope, scope.catalogue.book.text("sentence", it=verb.words["says"]), written.span
    )
    line["defaults"] = {
        name: typed(scope, at(parameter.entry, "default"), parameter.type).code
        for name, parameter in verb.parameters.items()
        if parameter.entry is not None
        and parameter.entry["default"] != "you"
        and not parameter.type.many
    }
    audience = None if written.value is True else typed(scope, written, PLAYER.list).code
    return Plain(written.span, "tell", ["tell", line, audience])


def only_section(gathered: Gathered, key: str) -> Written | None:
    roots = gathered.catalogue.game.sections(key)
    for root in roots[1:]:
        message = Message('the game has a second "{key}"', key=key)
        help = Message("merge it with the one in {name}", name=roots[0].span.file.name)
        gathered.report.error("repeated-id", message, root.key_span(key), help)
    return at(roots[0], key) if roots else None


def read_game_rules(gathered: Gathered) -> tuple[list[Rule], dict[str, str]]:
    """Returns the standing rules, and the text of each invariant by the name of its term."""
    catalogue, report = gathered.catalogue, gathered.report
    for term in catalogue.terms.values():
        with attempt(report):
            term_type(Scope(gathered, term.name, ""), term, term.entry.span)
    for verb in catalogue.verbs.values():
        read_verb(gathered, verb)
    for name in ("flow", "guess", "score", "payoff"):
        if written := only_section(gathered, name):
            with attempt(report, Message("in {section}", section=name)):
                _read_entry_point(
                    Scope(gathered, name, Message("in {section}", section=name)), written
                )
    for name, entry in catalogue.measures.items():
        with attempt(report, inside("measure", name)):
            _read_measure(Scope(gathered, f"measure {name}", ""), at(entry, "is"))
    rules: list[Rule] = []
    invariants: dict[str, str] = {}
    for root in catalogue.game.sections("rules"):
        rules += rules_of(Scope(gathered, "", ""), at(root, "rules"), "rules")
    for root in catalogue.game.sections("invariants"):
        for item in items_of(at(root, "invariants")):
            with attempt(report, Message("in {section}", section="invariants")):
                scope = Scope(gathered, f"invariant {len(invariants) + 1}", "")
                gathered.add_term(
                    scope.owner, scope, truth(condition(scope, item)), BOOL, item.span
                )
                invariants[scope.owner] = str(item.value).strip()
    return rules, invariants


def _read_entry_point(scope: Scope, written: Written) -> None:
    if scope.owner != "flow":
        scope.declare("you", PLAYER, "you")
    arguments = scope.frame.size
    if scope.owner == "payoff":
        scope.gathered.add_term(
            PAYOFF, scope, typed(scope, written, NUMBER).code, NUMBER, written.span
        )
    elif scope.owner != "score":
        opening = starting_cards(scope) if scope.owner == "flow" else ()
        body = block(scope, written)
        scope.gathered.procedures[scope.owner] = Procedure(
            scope.owner, written.span, None, scope.frame, arguments, body, opening=opening
        )
    elif "score" in scope.catalogue.terms:
        raise fault(
            "repeated-id",
            Message('"score" is also a term'),
            written.span,
            Message("rename the term"),
        )
    else:
        scope.gathered.add_term(
            "score", scope, typed(scope, written, NUMBER).code, NUMBER, written.span
        )


def _read_measure(scope: Scope, written: Written) -> None:
    scope.declare("you", PLAYER, "you")
    value = expression(scope, written)
    if value.type.many or value.type == NONE:
        raise fault(
            "wrong-type",
            Message("a measure is one value"),
            value.span,
            Message("take one with first(…)"),
        )
    scope.gathered.add_term(scope.owner, scope, value.code, value.type, written.span)
