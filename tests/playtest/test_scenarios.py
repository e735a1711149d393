from tests import toy

SCENARIOS = """
scenarios:
  - name: An owl poisons
    given: [{put: owl, in: p1.hand}]
    when: [{turn: p1}]
    choices:
      - refused: {p1: buy}
      - p1: play owl
    then:
      - p2.stacks[poisoned] == %d
"""


def test_a_failure_shows_what_was_expected_what_happened_and_what_fired(write_game, cards):
    result = cards("test", write_game(toy.files(SCENARIOS % 2)))
    assert result.exit_code == 1
    assert "0 of 1 scenario passed" in result.stdout
    assert "test.yaml:9:9" in result.stderr
    assert "expected: p2.stacks[poisoned] == 2" in result.stderr
    assert "happened: p2.stacks[poisoned] is 1" in result.stderr
    assert "owl.do (filler.yaml:4)" in result.stderr


def test_coverage_names_the_rules_that_no_scenario_needs(write_game, cards):
    folder = write_game(toy.files(SCENARIOS % 1))
    assert cards("test", folder).exit_code == 0
    result = cards("test", folder, "--coverage")
    assert result.exit_code == 1
    assert '"fox.do"' in result.stderr
    assert '"owl.do"' not in result.stderr


def test_a_legal_choice_fails_a_refusal(write_game, cards):
    result = cards("test", write_game(toy.files((SCENARIOS % 1).replace("p1: buy", "p1: pass"))))
    assert "it is on offer" in result.stderr


def test_a_scenario_that_checks_nothing_is_a_fault(write_game, cards):
    result = cards("check", write_game(toy.files("scenarios: [{name: Idle, when: [{turn: p1}]}]")))
    assert "this scenario checks nothing" in result.stderr
