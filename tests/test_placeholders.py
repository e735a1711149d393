from toolchain.placeholders import (
    Mention,
    Placeholder,
    mentions,
    opening_mention,
    read_at,
    sources,
    split,
    substitute,
    substitute_mentions,
)


def test_a_doubled_brace_is_one_brace_and_a_lone_one_is_text():
    assert split("a {{{b}}} {") == ["a ", "{", Placeholder("b"), "}", " {"]
    assert sources("{{a}} {b|c|d} {}") == ["b|c|d", ""]


def test_without_doubling_a_placeholder_may_stand_between_braces():
    assert substitute("{{cost}} {W}", {"cost": "3"}.get, doubling=False) == "{3} {W}"
    assert substitute("{{cost}} {cost}", {"cost": "3"}.get) == "{cost} 3"


def test_one_placeholder_is_read_where_it_starts():
    assert [read_at("{a} {{", at, 6) for at in (0, 3, 4)] == [(Placeholder("a"), 3), None, ("{", 6)]


def test_wording_has_mentions_among_the_designers_own_braces():
    wording = "{who.possessive} {a b} {n|a card|# cards}"
    who, n = Mention("who", "possessive", None, None), Mention("n", None, "a card", "# cards")
    assert mentions(wording) == [who, n]
    assert (opening_mention(wording), opening_mention(f"Take {wording}")) == (who, None)
    assert (
        substitute_mentions(wording, lambda each: each.plural) == "{who.possessive} {a b} # cards"
    )
