"""Finds the rules of designs that could be deleted without a scenario failing."""

from collections import defaultdict
from collections.abc import Iterable

from toolchain.diagnostics import Diagnostic, Span
from toolchain.engine import Rules
from toolchain.messages import Message
from toolchain.playtest.design_rules import rules_of_designs
from toolchain.playtest.scenarios import Result, run_scenario
from toolchain.source.files.folders import Folders


def untested_rules(rules: Rules, passed: Iterable[Result], folders: Folders) -> list[Diagnostic]:
    users = defaultdict(list)
    for result in passed:
        for name in {used.name for used in result.used}:
            users[name].append(result.scenario)
    return [
        Diagnostic(
            "untested-rule",
            Message('no scenario fails without "{name}"', name=name),
            Span(folders.file_named(str(file)), int(line)),
            Message("add a scenario that checks what it does"),
        )
        for name, _, (file, line) in rules_of_designs(rules.table)
        if not any(run_scenario(rules, scenario, name).failure for scenario in users[name])
    ]
