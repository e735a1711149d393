"""Finds the `after` rules that fire even if their verb has taken them out of force."""

from toolchain.engine.schema import Code
from toolchain.rules.expressions.values import slots_in, truth
from toolchain.rules.tree import Rule


def about_self(rule: Rule, own_type: str) -> Code:
    """The test that an event is about the rule's own card or status. False if it never asks.

    A rule asks by naming `self` in an argument's key, or beside the argument in its `if`.
    """
    own = len(rule.arguments)
    in_condition = slots_in(truth(rule.condition)) if rule.condition else set()
    tests: list[Code] = [
        ["contains" if argument.type.many else "==", ["var", argument.slot], ["var", own]]
        for argument in rule.arguments.values()
        if argument.type.base == own_type
        if {own, argument.slot} <= in_condition
        or (argument.source and own in slots_in(argument.source.code))
    ]
    return ["or", *tests] if len(tests) > 1 else tests[0] if tests else False
