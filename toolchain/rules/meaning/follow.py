"""Follows a game from its `flow` to everything that can run."""

from collections.abc import Mapping, Sequence

from toolchain.messages import Message
from toolchain.rules.meaning.during import During
from toolchain.rules.meaning.estimate import OverBudgetError
from toolchain.rules.meaning.reach import Node, Reach
from toolchain.rules.meaning.walk import Walk
from toolchain.rules.parse.designs import Behaviour
from toolchain.rules.scope import Gathered


def follow(
    gathered: Gathered, behaviours: Sequence[Behaviour], during: Mapping[str, During]
) -> Reach | None:
    """For a game that has a flow. None, with a fault, if it cannot be followed."""
    if gathered.report.errors:
        return None
    try:
        reach = Reach(gathered, behaviours, during)
        for node in reach.pending():
            _visit(reach, node)
    except OverBudgetError:
        message = Message("the rules are too tangled to be checked for ones that can never act")
        help = Message('name fewer verbs in "during", "until" and "once_per"')
        gathered.report.warn("over-limit", message, gathered.procedures["flow"].span, help)
        return None
    return reach


def _visit(reach: Reach, node: Node) -> None:
    if node.name not in reach.rules:
        procedure = reach.gathered.procedures[node.name]
        Walk(reach, node, node.name).procedure(procedure, reach.arguments[node])
        return
    reach.estimator.consulted.add(node.name)
    for rule in reach.rules[node.name]:
        first = 1 if rule.form == "action" else len(rule.arguments)
        for kept in reach.bindings(rule, node.running):
            reach.in_force.add(rule)
            own = {first + slot: value for slot, value in kept.items()}
            Walk(reach, node, rule.name).rule(rule, reach.arguments[node] | own, own[first + 1])
