import ast

import pytest

from toolchain.expressions import ExpressionSyntaxError, parse


def test_pythons_other_keywords_are_names_and_quoted_words_stay_as_typed():
    written = "class == 'pass from' and f(card.from, with=1)"
    assert ast.unparse(parse(written)) == written


@pytest.mark.parametrize(
    ("written", "help"), [("f（a）", "full-width"), ("f(a", "close the"), ("a = 1", "==")]
)
def test_a_common_slip_has_its_fix(written, help):
    with pytest.raises(ExpressionSyntaxError) as raised:
        parse(written)
    assert help in raised.value.help
