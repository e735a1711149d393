"""Warns of cards whose text would promise something that their rules do not hold to."""

import re
from collections.abc import Sequence

from toolchain.messages import Message
from toolchain.rules import tree
from toolchain.rules.faults import inside_design
from toolchain.rules.meaning.idle import CANNOT_ACT
from toolchain.rules.parse.designs import Behaviour
from toolchain.rules.scope import Gathered
from toolchain.rules.types import NUMBER
from toolchain.source.model import Design


def warn_of_misleading_text(gathered: Gathered, behaviours: Sequence[Behaviour]) -> None:
    for design, cost in gathered.costs:
        _check_cost(gathered, design, cost)
    for behaviour in behaviours:
        _check_standing_rules(gathered, behaviour)
        design = behaviour.design
        if "active_if" in design.entry and behaviour.rules and not design.text:
            message = Message('the card’s text does not show its "active_if"')
            help = Message('make it the "if" of each rule, which is printed')
            span = design.entry.key_span("active_if")
            gathered.report.warn("unworded", message, span, help, inside_design(design))


def _check_cost(gathered: Gathered, design: Design, cost: tree.Block) -> None:
    for step in cost.steps:
        if isinstance(step, tree.Call) and (amount := _unenforced_amount(step.use)):
            name = step.use.word.name
            message = Message(
                'this cost can be left unpaid: "{name}" does what it can of its "{amount}"',
                name=name,
                amount=amount,
            )
            help = Message('use a verb whose "requires" tests "{amount}"', amount=amount)
            gathered.report.warn(CANNOT_ACT, message, step.span, help, inside_design(design))


def _unenforced_amount(use: tree.Use) -> str:
    """The argument of which the verb settles for less, with no `requires` to prevent that."""
    requires, steps = str(use.word.entry.get("requires", "")), str(use.word.entry.get("do", ""))
    for name, value in use.arguments.items():
        if value.type != NUMBER or re.search(rf"\b{name}\b", requires):
            continue
        if requires and value.number == 1:
            continue  # That there is any at all is enough.
        capped = rf"\b(min|take)\([^']*\b{name}\b|'(count|up_to)': '{name}', [^]]*'put'"
        one_at_a_time = rf"'repeat': '{name}', 'do': \[\{{'(choose|pick)'"
        if re.search(f"{capped}|{one_at_a_time}", steps):
            return name
    return ""


def _check_standing_rules(gathered: Gathered, behaviour: Behaviour) -> None:
    """Warns of a trap, or the like, that only has rules which never fire and use it up."""
    design = behaviour.design
    layer = design.layer_with("optional")
    is_by_choice = layer is not None and layer is not design.entry and layer["optional"] is True
    is_used_up = design.layer_with("on_fire") or design.layer_with("after_fire")
    if not is_by_choice or not is_used_up or any(rule.option for rule in behaviour.rules):
        return
    for rule in behaviour.rules:
        message = Message(
            'a "{form}" rule never fires, so this card would hold for ever and never be used up',
            form=rule.form,
        )
        help = Message(
            'put it in an "until" step, under the "do" of an "after", "before" or "action" rule'
        )
        gathered.report.warn(CANNOT_ACT, message, rule.span, help, inside_design(design))
