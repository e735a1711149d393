"""A game reads the same on every system, and with either of PyYAML's parsers."""

from pathlib import Path

import pytest
import yaml

from toolchain.diagnostics import Report
from toolchain.resources import TEMPLATES
from toolchain.source.files.names import safe_stem, unportable_names
from toolchain.source.yaml import events
from toolchain.source.yaml.parser import parse_file

READ = {
    "a: {name: Why?}": {"name": "Why?"},
    "a: [Who? Me?, b ? c]": ["Who? Me?", "b ? c"],
    "a: {en: Why?,\n  zh: 为何?}": {"en": "Why?", "zh": "为何?"},
    "a:\tone\ttwo\t": "one\ttwo",
    "a: [1,\t2]\t# two": [1, 2],
    "a: |\t\n  b\tc?": "b\tc?",
    'a: "b\t?"': "b\t?",
}
REFUSED = ["a:\n\tb: 1", "a: {b:}", "a: {b:[1]}", "a: [b", 'a: "b', "a: b: c", "a:\n  b: 1\n c: 2"]


def parse(text):
    report = Report()
    value = parse_file(Path("a.yaml"), report, text)
    return value, [(fault.code, fault.span.line, fault.help) for fault in report.diagnostics]


@pytest.mark.parametrize("text", READ)
def test_yaml_is_read_without_libyaml(text, monkeypatch):
    monkeypatch.setattr(events, "Loader", events.PythonLoader)
    assert parse(text) == ({"a": READ[text]}, [])


@pytest.mark.skipif(not yaml.__with_libyaml__, reason="PyYAML was built without libyaml")
def test_both_parsers_give_the_same_values_and_faults(monkeypatch):
    starter = [file.read_text("utf-8") for file in (TEMPLATES / "starter").glob("*.yaml")]
    texts = [*READ, *REFUSED, *starter]
    with_libyaml = list(map(parse, texts))
    monkeypatch.setattr(events, "Loader", events.PythonLoader)
    assert list(map(parse, texts)) == with_libyaml
    assert all(parse(text)[1] for text in REFUSED)


def test_names_that_another_system_cannot_hold_are_warned_of():
    names = ["Aux.png", "Fox.svg", "com1", "console.yaml", "fox.svg", "é.md", "e\u0301.md"]
    warned = [fault.span.file.name for fault in unportable_names(Path(), names)]
    assert warned == ["Aux.png", "com1", "fox.svg", "e\u0301.md"]


def test_a_game_with_a_reserved_file_name_loads_with_a_warning(load):
    game, report = load({"cards/con.yaml": "cards: [{name: Con}]"})
    assert list(game.designs) == ["con"]
    assert [(fault.code, fault.severity) for fault in report.diagnostics] == [
        ("file-name", "warning")
    ]


def test_a_reserved_stem_is_made_safe():
    assert list(map(safe_stem, ["con", "NUL.old", "cone"])) == ["con_", "NUL_.old", "cone"]
