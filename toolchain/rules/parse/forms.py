"""Reads the five forms of rule: after, before, modify, forbid and action."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, assert_never

from toolchain.diagnostics import suggest
from toolchain.engine.schema import Code
from toolchain.messages import Message
from toolchain.rules.expressions.compiler import condition, expression, find_verb, term_type, typed
from toolchain.rules.expressions.values import are_equal, as_list, coerce, is_among, truth
from toolchain.rules.faults import (
    Written,
    at,
    attempt,
    check_keys,
    fault,
    flag,
    items_of,
    mapping,
    variable_name,
    whole_number,
    word,
)
from toolchain.rules.parse.blocks import block, block_at, own_wording
from toolchain.rules.parse.changes import ADJUSTMENTS, adjustment
from toolchain.rules.parse.control import asking, option
from toolchain.rules.scope import Scope, read
from toolchain.rules.tree import (
    FORM_NAMES,
    Block,
    Form,
    Plain,
    Rule,
    Step,
    Until,
    Use,
    Variable,
    Word,
)
from toolchain.rules.types import PLAYER, UNKNOWN
from toolchain.source.yaml.tree import YamlMap

COMMON_KEYS = ("id", "if", "while", "priority", "says")


def _keys_of(form: Form) -> tuple[str, ...]:
    match form:
        case "after" | "before":
            return ("do", "optional", "cost", "once_per", "label", "prompt")
        case "modify":
            return ADJUSTMENTS
        case "forbid":
            return ()
        case "action":
            return ("do", "cost", "once_per", "label", "with", "target", "by")
    assert_never(form)


FORMS: dict[str, tuple[str, ...]] = {form: _keys_of(form) for form in FORM_NAMES}
"""Each form's keys, besides `COMMON_KEYS` and the arguments of its verb or term."""


def subject_of(hooked: Word) -> int | None:
    """The place of the first argument that is a player. Rules are filed by its value."""
    types = [parameter.type for parameter in hooked.parameters.values()]
    return 0 if hooked.sort == "menu" else types.index(PLAYER) if PLAYER in types else None


def _refuse_list(node: YamlMap, key: str, help: str) -> None:
    if isinstance(node[key], list):
        message = Message('"{key}" takes one name, not a list', key=key)
        raise fault("wrong-type", message, node.span_of(key), help)


def _period_at(scope: Scope, node: YamlMap, key: str) -> Word | Literal["game"]:
    _refuse_list(node, key, Message('name one verb, or "game"'))
    name = word(at(node, key), Message("a period"))
    verb = None if name == "game" else find_verb(scope, name, node.span_of(key), ("game",))
    scope.gathered.periods.add(name)
    return verb or "game"


def rules_of(
    scope: Scope, written: Written, stem: str, kept: Sequence[Variable] | None = None
) -> list[Rule]:
    """`kept` is given for the rules of an `until` step."""
    rules = []
    for item in items_of(written):
        with attempt(scope.gathered.report, scope.label):
            counts = scope.gathered.rule_counts
            counts[stem] += 1
            node = mapping(item, Message("a rule"), "{after: verb, do: […]}")
            rules.append(_rule(scope.fresh(f"{stem}.{counts[stem]}"), node, kept))
            scope.gathered.rules.append(rules[-1])
    return rules


def read_until(scope: Scope, node: YamlMap) -> Step:
    is_next, whose, you = str(node["until"]).startswith("next "), None, scope.you(node.span)
    period: Word | Literal["game"]
    if is_next and "of" not in node and (shared := _next_of_all(scope, node)):
        period = shared
    elif is_next or "of" in node:
        period = _players_period(scope, node)
        whose = typed(scope, at(node, "of"), PLAYER) if "of" in node else None
        whose = whose or scope.require_you(node.span, "of")
    else:
        period = _period_at(scope, node, "until")
    # Steps are run in their caller's frame, which the rules would outlive.
    lasting = [v for v in scope.variables.values() if v.type != UNKNOWN and not v.type.is_steps]
    kept = [v for v in lasting if v.name not in ("self", "you")]
    rules = rules_of(scope, at(node, "rules"), f"{scope.owner}.until", kept)
    card: Code = ["var", scope.variables["self"].slot] if "self" in scope.variables else 0
    values: list[Code] = [["var", variable.slot] for variable in kept]
    codes = (card, you.code if you else 0, *values)
    return Until(
        node.span, None if period == "game" else period, tuple(rules), codes, whose, is_next
    )


def _next_of_all(scope: Scope, node: YamlMap) -> Word | None:
    """The verb of `until: next round`, if it is no player's."""
    verb = scope.verb(str(node["until"]).removeprefix("next ").strip())
    if verb is None or subject_of(verb) is not None:
        return None
    scope.gathered.periods.add(f"next {verb.name}")
    return verb


def _players_period(scope: Scope, node: YamlMap) -> Word:
    _refuse_list(node, "until", Message("name one verb"))
    span, written = node.span_of("until"), " ".join(str(node["until"]).split())
    name = written.removeprefix("next ")
    verb = None if name == "game" else find_verb(scope, name, span)
    if verb is None or subject_of(verb) is None:
        message = Message('"{name}" is not something that a player does', name=name)
        raise fault(
            "wrong-arguments", message, span, Message("name a verb with a player in its args")
        )
    scope.gathered.players_periods.add(written)
    return verb


def _hooked(scope: Scope, node: YamlMap, form: Form) -> Word:
    _refuse_list(node, form, Message("write a rule for each"))
    name = word(at(node, form), Message('what "{form}" names', form=form))
    span, catalogue = node.span_of(form), scope.catalogue
    if form not in ("modify", "action"):
        return find_verb(scope, name, span)
    sort, known = ("menu", catalogue.menus) if form == "action" else ("term", catalogue.terms)
    if name in known and known[name].sort == sort:
        return known[name]
    raise catalogue.unknown(sort, name, span, known.keys() - {name})


def _rule(scope: Scope, node: YamlMap, kept: Sequence[Variable] | None) -> Rule:
    form = next((each for key in node for each in FORM_NAMES if each == key), None)
    if form is None:
        message = Message("this is none of the forms of rule")
        help = Message("start it with one of: {forms}", forms=", ".join(FORMS))
        if step := next(
            (key for key in node if key in scope.gathered.steps or scope.verb(key)), None
        ):
            help = Message('{help}; a step such as "{step}" goes under "do"', help=help, step=step)
        raise fault("missing-field", message, node.span, help)
    hooked = _hooked(scope, node, form)
    check_keys(
        node,
        (form, *hooked.parameters, *FORMS[form], *COMMON_KEYS),
        lambda: Message('a rule on "{name}"', name=hooked.name),
    )
    chooser = scope.declare("you", PLAYER, "you") if form == "action" else None
    arguments = scope.declare_arguments(hooked)
    scope.declare_self_and_you()
    held = [scope.variables["self"], scope.variables["you"]]
    for outer in kept or ():
        copy = scope.declare(outer.name, outer.type, outer.role, outer.source)
        copy.kept_from, copy.secret = outer, outer.secret
        held.append(copy)
    # A filter sees the kept variables, which the event's arguments then hide.
    outside = scope.inner()
    scope.variables.update(arguments)
    scope.variables.update({"you": chooser} if chooser else {})
    design = scope.design
    rule = Rule(
        scope.owner,
        form,
        hooked,
        node.span,
        design.id if design else None,
        scope.frame,
        scope.frame.size,
        arguments,
        kept=None if kept is None else tuple(held),
    )
    if not scope.in_scenario:
        scope.gathered.calls.append((scope, Use(hooked, {}, frozenset())))
    defaults = design.layer_with("priority") if design else None
    rule.priority = whole_number(
        node, "priority", whole_number(defaults, "priority") if defaults else 0
    )
    if "while" in node:
        named = items_of(at(node, "while")) or [at(node, "while")]
        rule.holders = tuple(dict.fromkeys(_holder(scope, e, kept is not None) for e in named))
    _narrow(outside, node, rule)
    if form == "action":
        _declare_choices(scope, node, rule, owned=design is not None or kept is not None)
    if design and kept is None and (layer := design.layer_with("active_if")):
        rule.tests.append(truth(condition(scope, at(layer, "active_if"))))
    if "if" in node:
        rule.condition = condition(scope, at(node, "if"))
        rule.tests.append(truth(rule.condition))
    if form == "modify":
        rule.adjustment = adjustment(scope, node, term_type(scope, hooked, node.span))
    elif form != "forbid":
        inside = replace(scope, interrupts=rule if form == "before" else None)
        _read_effect(inside, node, rule, uses_defaults=kept is None)
    rule.wording = own_wording(scope, node)
    return rule


def _holder(scope: Scope, written: Written, lasting: bool) -> str:
    name, catalogue = str(written.value), scope.catalogue
    if lasting or scope.design is None:
        message = Message('"while" belongs on the rules of a design')
        raise fault("misplaced-step", message, written.span, Message("for a condition, write if"))
    holders = catalogue.holders(scope.design.kind == "status")
    if name not in holders and (not name.isidentifier() or name in catalogue.terms):
        message = Message('on a rule, "while" names the zone or attribute that the card is in')
        hint = suggest(name.rpartition(".")[2], holders)
        help = Message("for a condition, write if; else {hint}", hint=hint)
        raise fault("wrong-type", message, written.span, help)
    if name not in holders:
        message = Message('no zone or attribute that can hold this is called "{name}"', name=name)
        raise fault("unknown-zone", message, written.span, suggest(name, holders))
    return name


def _narrow(scope: Scope, node: YamlMap, rule: Rule) -> None:
    """Reads the arguments that are given as keys."""
    for place, (name, variable) in enumerate(rule.arguments.items()):
        if name not in node or name == rule.form:
            continue
        wanted = expression(scope, at(node, name), variable.type)
        actual = read(variable, wanted.span)
        if wanted.type.many and not variable.type.many:
            variable.source = coerce(wanted, variable.type.list)
            test = is_among(scope, actual, variable.source)
            rule.selections += [] if wanted.shape == "list" else [test]
        else:
            variable.source = coerce(wanted, variable.type)
            test = are_equal(scope, actual, variable.source)
        is_you = wanted.variable and wanted.variable.role == "you"
        if is_you and place == subject_of(rule.word):
            rule.personal = True
        else:
            rule.tests.append(test)


def _declare_choices(scope: Scope, node: YamlMap, rule: Rule, owned: bool) -> None:
    if node.get("by", "anyone") != "anyone":
        message = Message('an action\'s "by" can only be anyone')
        raise fault("wrong-type", message, node.span_of("by"), Message("narrow it with if"))
    rule.personal = owned and "by" not in node
    sources = {"target": at(node, "target")} if "target" in node else {}
    if "with" in node:
        entries = mapping(at(node, "with"), Message('"with"'), "with: {card: you.hand}")
        sources |= {variable_name(Written(k, entries.key_span(k))): at(entries, k) for k in entries}
    for name, written in sources.items():
        source = as_list(expression(scope, written))
        rule.choices.append(scope.declare(name, source.type.item, "chosen", source))


def _read_effect(scope: Scope, node: YamlMap, rule: Rule, uses_defaults: bool) -> None:
    design = scope.design if uses_defaults else None
    key = scope.design.id if scope.design else ""
    key = word(at(node, "id"), Message("an id")) if "id" in node else key
    if rule.form == "action" and not key:
        message = Message("this action has no id")
        raise fault(
            "missing-field", message, node.span, Message("add id: …, by which programs choose it")
        )
    if "do" not in node and rule.form != "action":
        message = Message('"{key}" is missing', key="do")
        raise fault("missing-field", message, node.span, Message('add "do: […]"'))
    rule.option = option(scope, node, key if rule.form == "action" else "yes", "do")
    layer = design.layer_with("optional") if design else None
    optional = flag(node, "optional", "cost" in node or bool(layer and flag(layer, "optional")))
    if "cost" in node and not optional:
        message = Message('a rule with a "cost" is always optional')
        help = Message('leave out "optional", or move the cost into "do"')
        raise fault("conflicting-fields", message, node.span_of("optional"), help)
    inherited = design is not None and layer is not None and layer is not design.entry
    rule.optional_by_type = (
        inherited and rule.form != "action" and not {"optional", "cost"} & set(node)
    )
    if optional or rule.form == "action":
        rule.asking = asking(scope, node, read(scope.variables["you"], node.span))
    opening = []
    if "once_per" in node:
        rule.once_per = _period_at(scope, node, "once_per")
        whose: list[Code] = [["var", scope.variables[name].slot] for name in ("self", "you")]
        if rule.kept is not None:  # Each time that `until` makes the rule, it has its own limit.
            rule.serial = scope.temporary()
            whose.append(["var", rule.serial])
        use = [node["once_per"], rule.name, *whose]
        rule.tests.append(["unused", *use])
        opening.append(Block((Plain(node.span, "use", ["use", *use]),)))
    shared = replace(scope, variables={name: scope.variables[name] for name in ("self", "you")})
    if design and (layer := design.layer_with("on_fire")):
        opening.append(block(shared, at(layer, "on_fire")))
    if design and (layer := design.layer_with("after_fire")):
        rule.closing = block_at(shared, layer, "after_fire")
    rule.opening = tuple(opening)
