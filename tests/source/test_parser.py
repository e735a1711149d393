from pathlib import Path

import pytest

from toolchain.diagnostics import Report, Span
from toolchain.source import limits
from toolchain.source.yaml.parser import parse_file

FILE = Path("cards.yaml")


def parse(text):
    report = Report()
    return parse_file(FILE, report, text), report.diagnostics


@pytest.mark.parametrize(
    "typed",
    [
        "no",
        "on",
        "010",
        "1:30",
        "1.10",
        "null",
        "~",
        "True",
        "1e3",
        ".nan",
        "+1",
        "2024-01-02",
        "9" * 5000,
    ],
)
def test_a_value_that_would_not_print_as_typed_stays_text(typed):
    assert parse(f"a: {typed}") == ({"a": typed}, [])


def test_numbers_booleans_and_empty_values():
    assert parse('a: [3, -1, 1.5, true, "3"]\n1:') == (
        {"a": [3, -1, 1.5, True, "3"], "1": None},
        [],
    )


def test_spans_count_characters():
    root, _ = parse("牌:\r\n  - {名: 毒酒, b: [x, yy]}\r\n")
    entry = root["牌"][0]
    assert entry.span_of("名") == Span(FILE, 2, 9, 2)
    assert entry.key_span("b") == Span(FILE, 2, 13, 1)
    assert entry["b"].span_of(1) == Span(FILE, 2, 20, 2)


def test_a_merge_key_fills_in_and_keeps_positions():
    root, faults = parse("a: &base {x: 1, y: 2}\nb:\n  <<: *base\n  y: 3\n")
    assert (root["b"], faults) == ({"x": 1, "y": 3}, [])
    assert root["b"].span_of("x").line == 1


@pytest.mark.parametrize(
    ("text", "words", "line"),
    [
        ("cards:\n  - name：元昊\n", "full-width colon", 2),
        ("cards:\n  - name：元昊\n    text: x\n", "full-width colon", 2),
        ("cards:\n  - name: 元昊\n    text：x\n    cost: 1\n", "full-width colon", 3),
        ("cards:\n  - name: 元昊\n    text：x\n", "full-width colon", 3),
        ("cards：\n  - name: 元昊\n", "full-width colon", 1),
        ("name：元昊\n", "full-width colon", 1),
        ("name: {zh：元昊, en: A}\n", "full-width colon", 1),
        ("name: {zh: 元昊，en: A}\n", "full-width comma", 1),
        ("tags: [甲，乙]\n", "full-width comma", 1),
        ("cards:\n\u3000- name: x\n", "U+3000", 2),
        ("cards:\n  - name: x\n\u3000\u3000text: y\n", "U+3000", 3),
        ("cards:\n  - name: x\n    \u3000text: y\n", "U+3000", 3),
        ("cards:\n  - name:\u3000x\n", "U+3000", 2),
        ("cards:\n\t- name: x\n", "tab", 2),
        ("cards:\n  - name:Fox\n    text: y\n", "no space", 2),
        ("color: #ff0000\n", '"#ff0000" as a comment', 1),
        ("text: Take card #3\n", '"#3" as a comment', 1),
        ("text: **Draw** two\n", "punctuation", 1),
        ("text: Rule: draw two\n", "punctuation", 1),
        ("text: *Draw two\n", "alias", 1),
        ("text: &c. and more\n", "punctuation", 1),
        ("text: &co and more\n", "anchor", 1),
        ("text: !!python/object/apply:os.getcwd []\n", "tag", 1),
        ("text: {en: Draw, then stop}\n", '"then stop" as a key', 1),
        ("a: 1\nb: 2\na: 3\n", "first on line 1", 3),
        ("a: 1\n---\nb: 2\n", "second document", 2),
        ("a: 1\nb: x\x07\n", "U+0007", 2),
        ('a: C:\\0\nb: "x\\0"\n', "U+0000", 2),
        ("a: " + "[" * 100_000, "nested deeper", 1),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_trap_is_named_at_its_line(text, words, line):
    _, faults = parse(text)
    assert [(words in fault.message, fault.span.line) for fault in faults] == [(True, line)], faults


def test_chinese_punctuation_is_fine_in_text():
    text = (
        "a: 效果：抽牌，弃牌 # note\nb: {zh: 甲，乙：丙}\nc: |\n  \u3000\u3000段落\nd: ['甲，乙']\n"
    )
    assert parse(text)[1] == []


def test_aliases_cannot_multiply_without_limit():
    lines = ["a0: &a0 [x, x, x, x]"]
    lines += [f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]" for n in range(1, 30)]
    root, faults = parse("\n".join(lines))
    assert root is None
    assert f"{limits.ALIAS_VALUES:,} values" in faults[0].message


def test_aliases_cannot_nest_without_limit():
    lines = ["a0: &a0 [x]", *(f"a{n}: &a{n} [*a{n - 1}]" for n in range(1, 99))]
    assert "nested deeper" in parse("\n".join(lines))[1][0].message
