"""Every message has its Chinese, and the catalogue holds nothing that is not used."""

import ast
import pickle
from pathlib import Path
from string import Formatter

import pytest

from toolchain.messages import Message
from toolchain.phrases import nearest_language, translated, translations

SOURCE = Path(__file__).parents[1] / "toolchain"
PACKAGES = sorted(path.stem for path in SOURCE.iterdir() if path.name[0] != "_")


def templates_in(package):
    """The template of each message that a package or a module makes, and its place."""
    for file in [*SOURCE.glob(f"{package}.py"), *(SOURCE / package).rglob("*.py")]:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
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
