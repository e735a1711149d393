"""What the compiler leaves undone for a caller that has no use for it."""

from tests import toy
from toolchain.diagnostics import Report
from toolchain.engine.table import digest_of
from toolchain.rules.compiler import compile_game
from toolchain.source.loader import load_game

IDLE = """
verbs: {uncalled: {says_after: later}}
cards: [{name: Newt, type: trick, rules: [{after: uncalled, do: [{draw: 1}]}]}]
"""


def codes(folder, **options):
    compile_game(load_game(folder, report := Report()), report, **options)
    return [fault.code for fault in report.diagnostics]


def test_only_following_the_flow_finds_idle_rules(write_game):
    folder = write_game(toy.files(IDLE))
    assert codes(folder) == ["cannot-act"]
    assert codes(folder, follow_flow=False) == []


def test_other_faults_are_found_without_following_the_flow(write_game):
    folder = write_game(toy.files("verbs: {lunge: {during: tunr}}"))
    assert codes(folder, follow_flow=False) == ["unknown-verb"]
    folder = write_game(toy.files("statuses: [{id: calm, name: Calm}]"), "ungiven")
    assert codes(folder, follow_flow=False) == ["never-given"]


def test_compiling_the_examples_leaves_the_published_table_as_it_was(write_game):
    example = """
    fields: {worth: number}
    scenarios: [{id: cheap, name: Cheap, when: [{note: fox.worth}], then: [fox.worth == 0]}]
    """
    folder = write_game(toy.files(example))
    compiled, report = toy.compiled(folder)
    whole = compiled.with_examples(report).table
    assert not report.diagnostics
    assert "card.worth" in whole["constants"]
    assert compiled.table == toy.compiled(folder)[0].table
    assert compiled.table["digest"] == digest_of(compiled.table)
