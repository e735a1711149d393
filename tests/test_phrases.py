"""Every message has its Chinese, and the catalogue holds nothing that is not used."""

import ast
import errno
import json
import os
import pickle
import re
from collections import Counter
from pathlib import Path
from string import Formatter

import click
import pytest
import yaml

from toolchain.cli.main import main
from toolchain.cli.terminal.usage import Command
from toolchain.messages import Message
from toolchain.phrases import nearest_language, phrases, translated, translations
from toolchain.resources import SCHEMAS, TEMPLATES

SOURCE = Path(__file__).parents[1] / "toolchain"
PACKAGES = sorted(path.stem for path in SOURCE.iterdir() if path.name[0] != "_")
CATALOGUE = TEMPLATES / "phrases"
# For each way to make a fault: the positions of its message, help and label.
WORDED = {"Diagnostic": (1, 3, 4), "DrawError": (1, 2, 3), "error": (1, 3, 4), "warn": (1, 3, 4)}


def trees_in(package):
    for file in [*SOURCE.glob(f"{package}.py"), *(SOURCE / package).rglob("*.py")]:
        yield file, ast.parse(file.read_text(encoding="utf-8"))


def templates_in(package):
    """The template of each message that a package or a module makes, and its place."""
    for file, tree in trees_in(package):
        for node in ast.walk(tree):
            called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
            arguments = {"Message": slice(1), "Message.counted": slice(1, 3)}.get(called)
            for template in node.args[arguments] if arguments else ():
                place = f"{file.name}:{node.lineno}"
                assert isinstance(template, ast.Constant), f"{place}: the template is no literal"
                yield template.value, place, {each.arg for each in node.keywords} | {"count"}


def names_in(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


@pytest.mark.parametrize("package", PACKAGES)
def test_every_message_has_its_values_and_its_chinese(package):
    chinese, missing = translations("zh"), []
    for template, place, given in templates_in(package):
        assert names_in(template) <= given or None in given, place
        if template not in chinese:
            missing.append(f"{place}: {template}")
        else:
            assert names_in(chinese[template]) - {"count"} == names_in(template) - {"count"}, place
    assert not missing, "\n".join(missing)


def help_texts():
    context = click.Context(main)
    for command in [main, *(main.get_command(context, n) for n in main.list_commands(context))]:
        assert isinstance(command, Command), command.name
        options = [each for each in command.get_params(context) if isinstance(each, click.Option)]
        texts = [*command.paragraphs(), *filter(None, (option.help for option in options))]
        yield from (Message.of(text).template for text in texts)


def schema_hints():
    hints = []

    def note(pairs):
        hints.extend(text for key, text in pairs if key in ("x-help", "x-expected"))

    for file in SCHEMAS.glob("*.json"):
        json.loads(file.read_bytes(), object_pairs_hook=note)
    return [Message.of(hint).template for hint in hints]


def keys_in(file):
    root = yaml.compose(file.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return [key.value for key, _ in root.value] if root else []


@pytest.mark.parametrize("texts", [help_texts, schema_hints])
def test_every_help_text_and_hint_has_its_chinese(texts):
    assert list(texts())
    assert [text for text in texts() if text not in translations("zh")] == []


def test_no_key_is_given_twice():
    sections = [[file] for file in CATALOGUE.glob("*/*.yaml")]
    for files in [*sections, *(each.glob("*.yaml") for each in CATALOGUE.glob("*/messages"))]:
        counts = Counter(key for file in files for key in keys_in(file))
        assert [key for key, count in counts.items() if count > 1] == []


def test_every_translation_is_used():
    used = {template for package in PACKAGES for template, _, _ in templates_in(package)}
    used |= {*help_texts(), *schema_hints(), *map(os.strerror, errno.errorcode)}
    assert sorted(translations("zh").keys() - used) == []


@pytest.mark.parametrize("section", ["forms", "studio"])
def test_a_section_has_the_same_phrases_in_both_languages(section):
    english, chinese = (keys_in(CATALOGUE / code / f"{section}.yaml") for code in ("en", "zh"))
    assert {key for key in english if not key.endswith("_one")} == set(chinese)
    for key in chinese:
        assert names_in(phrases(section, "zh")[key]) == names_in(phrases(section, "en")[key])


def is_plain_english(node, assigned):
    """Whether an expression is, or may be, words that are no `Message`."""
    match node:
        case ast.Constant(str(text)):
            return bool(re.search(r"[a-z]{2} | [a-z]{2}", text))
        case ast.JoinedStr(parts):
            return any(is_plain_english(part, {}) for part in parts)
        case ast.IfExp(_, left, right) | ast.BinOp(left, _, right):
            return is_plain_english(left, assigned) or is_plain_english(right, assigned)
        case ast.BoolOp(_, parts):
            return any(is_plain_english(part, assigned) for part in parts)
        case ast.Name(name):
            return any(is_plain_english(value, {}) for value in assigned.get(name, ()))
    return False


def assignments(nodes):
    assigned = {}
    for node in (node for node in nodes if isinstance(node, ast.Assign)):
        target, value = node.targets[0], node.value
        is_pairwise = isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple)
        pairs = zip(target.elts, value.elts, strict=False) if is_pairwise else [(target, value)]
        for name, each in pairs:
            assigned.setdefault(ast.unparse(name), []).append(each)
    return assigned


def plain_faults(tree):
    """The lines on which a fault is made with plain English."""
    constants = assignments(tree.body)
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        nodes = list(ast.walk(function))
        assigned = constants | assignments(nodes)
        for call in (node for node in nodes if isinstance(node, ast.Call)):
            name = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
            if positions := WORDED.get(name):
                texts = [each for index, each in enumerate(call.args) if index in positions]
                texts += [k.value for k in call.keywords if k.arg in ("message", "help", "label")]
                if any(is_plain_english(text, assigned) for text in texts):
                    yield call.lineno


@pytest.mark.parametrize("package", PACKAGES)
def test_no_fault_is_worded_with_a_plain_string(package):
    found = [
        f"{file.name}:{line}" for file, tree in trees_in(package) for line in plain_faults(tree)
    ]
    assert not found, " ".join(found)


def test_a_plain_string_is_noticed_through_a_variable():
    code = "def f():\n fix = f'use {a}'\n report.error('a-b', Message('no way'), None, fix)"
    assert list(plain_faults(ast.parse(code))) == [3]
    assert list(plain_faults(ast.parse(code.replace(", fix", "")))) == []


def test_an_exception_keeps_its_message():
    assert translated(str(ValueError(Message("none is defined yet"))), "zh") == "还没有任何定义"


def test_a_message_is_translated_with_the_messages_in_it_and_not_the_designers_words():
    hint = Message('did you mean "{name}"?', name="none is defined yet")
    both = pickle.loads(pickle.dumps(Message.joined([hint, Message("none is defined yet")], "|")))
    assert both == 'did you mean "none is defined yet"?|none is defined yet'
    assert translated(both, "zh-CN") == "是不是想写“none is defined yet”？|还没有任何定义"
    assert translated(both, "fr") == both


def test_braces_in_a_value_or_a_hint_stay_text():
    assert translated(Message("{name}", name="{x} {"), "zh") == "{x} {"
    assert translated(Message.of("write {a: 1}"), "zh") == "write {a: 1}"


def test_a_locale_names_its_language():
    codes = ["zh_CN.UTF-8", "zh-Hant", "en_GB", "zha", "C"]
    assert list(map(nearest_language, codes)) == ["zh", "zh", "en", None, None]
