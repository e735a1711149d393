"""Finds the rules of designs that could be deleted without a scenario failing."""

from collections import defaultdict
from collections.abc import Iterable

from toolchain.diagnostics import Diagnostic, Span
from toolchain.engine import Rules
from toolchain.messages import Message
from toolchain.playtest.scenarios import GENERATED_PARTS, Result, run_scenario
from toolchain.source.files.folders import Folders


def untested_rules(rules: Rules, passed: Iterable[Result], folders: Folders) -> list[Diagnostic]:
    table = rules.table
    parts = {name: spec for hook in table["hooks"].values() for name, spec in hook["rules"].items()}
    parts = table["terms"] | table["procedures"] | parts
    users = defaultdict(list)
    for result in passed:
        for name in {used.name for used in result.used}:
            users[name].append(result.scenario)
    return [
        Diagnostic(
            "untested-rule",
            Message('no scenario fails without "{name}"', name=name),
            Span(folders.file_named(spec["source"][0]), spec["source"][1]),
            Message("add a scenario that checks what it does"),
        )
        for name, spec in parts.items()
        if spec["design"]
        and not name.endswith(GENERATED_PARTS)
        and not any(run_scenario(rules, scenario, name).failure for scenario in users[name])
    ]
