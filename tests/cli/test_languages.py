"""The terminal speaks the designer's language, and a game answers to its name in any."""

import ctypes
import json
import os
import plistlib
import re
import sys
from types import SimpleNamespace

import pytest

from toolchain.cli.commands.printing import check
from toolchain.cli.main import COMMANDS
from toolchain.cli.terminal import locales

VARIABLES = ("CARDS_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
NAMED = {"game.yaml": "format: 1\nname: {en: Fruit Wars, zh: 果园}\nlanguages: [en, zh]\n"}


@pytest.fixture
def chinese(monkeypatch):
    monkeypatch.setenv("CARDS_LANG", "zh")


@pytest.fixture
def no_locale(monkeypatch):
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    locales._desktop_languages.cache_clear()
    yield
    locales._desktop_languages.cache_clear()


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "zh"),
        ({"LANG": "zh_CN.UTF-8", "CARDS_LANG": "en"}, "en"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "fr_FR.UTF-8", "LANGUAGE": "fr:zh_TW:en"}, "zh"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
    ],
)
def test_the_language_follows_the_locale(no_locale, monkeypatch, variables, language):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert locales.user_language() == language


def test_windows_gives_its_display_language(no_locale, monkeypatch):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x804)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert locales.user_language() == "zh"


def test_macos_gives_its_preferred_languages(no_locale, monkeypatch, tmp_path):
    file = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(plistlib.dumps({"AppleLanguages": ["zh-Hans-CN", "en"]}))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert locales.user_language() == "zh"


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_is_chinese_and_fits_the_terminal(cards, chinese, command):
    lines = cards(*command.split(), "--help").stdout.splitlines()
    assert lines[0].startswith("用法")
    assert not re.search(r"\b(the|Options|default)\b", "\n".join(lines))
    assert max(map(locales.width, lines)) <= 80
    assert not [line for line in lines if line.strip().startswith(tuple("，。、；）"))]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("new", "缺少参数"),
        ("chekc", "没有叫“chekc”的命令；是不是想写“check”？"),
        ("build --papr", "没有“--papr”这个选项"),
        ("build --paper", "需要一个值"),
        ("build --pdf=1", "不接受值"),
        ("build --paper a9", "“a9”不在"),
        ("build --dpi x", "“x”不是整数"),
        ("build --dpi 1", "范围内"),
        ("build --offset 99", "请给出两个"),
        ("replay nothing", "“nothing”不存在"),
        ("replay .", "是文件夹"),
        ("new a b", "多余的参数"),
        ("check nowhere", "没有叫“nowhere”的游戏"),
    ],
)
def test_wrong_usage_is_explained_in_chinese(cards, chinese, arguments, words):
    result = cards(*arguments.split())
    assert (result.exit_code, "错误：" in result.stderr, words in result.stderr) == (2, True, True)


def test_a_chinese_run_leaves_nothing_behind(cards, monkeypatch):
    before = os.environ.get("LANGUAGE")
    monkeypatch.setenv("CARDS_LANG", "zh")
    cards("new")
    monkeypatch.setenv("CARDS_LANG", "en")
    assert "Missing argument" in cards("new").stderr
    assert os.environ.get("LANGUAGE") == before


def test_a_fault_is_chinese_and_keeps_its_code(cards, chinese, write_game):
    game = write_game({"game.yaml": "format: 1\nname: A\nextends: xixai\n"})
    said = cards("check", game).stderr
    assert said.startswith("错误[unknown-game]")
    assert "是不是想写“xixia”？" in said
    assert said.endswith("1 个错误\n")


def test_the_systems_reason_is_chinese(cards, chinese, monkeypatch):
    def fail(*arguments, **options):
        raise OSError(28, os.strerror(28), "a.pdf")

    monkeypatch.setattr(check, "compile_games", fail)
    assert cards("check").stderr == "错误：a.pdf：磁盘已满\n"


def test_json_is_the_same_in_any_language(cards, monkeypatch, write_game):
    game = write_game({"cards.yaml": "cards: [{name: Fox}]"})
    english = json.loads(cards("list", game, "--json").stdout)
    monkeypatch.setenv("CARDS_LANG", "zh")
    assert json.loads(cards("list", game, "--json").stdout) == english != []


@pytest.mark.parametrize("name", ["果园", "fruit wars"])
@pytest.mark.parametrize("folder", ["orchard", "content/orchard"])
def test_a_game_is_found_by_its_name(cards, write_game, name, folder):
    write_game(NAMED, folder)
    assert cards("check", name).stdout.startswith("orchard: no faults")


def test_an_own_copy_wins_over_the_shipped_game_of_that_name(cards, write_game):
    assert cards("list", "西夏志", "--json").stdout == cards("list", "xixia", "--json").stdout != ""
    write_game({"game.yaml": "format: 1\nname: 西夏志\nlanguages: [zh]\n"}, "content/xixia")
    assert json.loads(cards("list", "西夏志", "--json").stdout) == []


@pytest.mark.parametrize("command", [["check"], ["import", "a.csv", "--into"]])
def test_a_name_that_two_games_have_says_both(cards, write_game, tmp_path, command):
    folders = [write_game(NAMED, name) for name in ("first", "second")]
    (tmp_path / "a.csv").write_text("name\nFox\n")
    result = cards(*command, "果园")
    assert result.exit_code == 2
    assert all(str(folder) in result.stderr for folder in folders)
    assert not (tmp_path / "果园").exists()
