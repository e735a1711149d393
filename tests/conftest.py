from textwrap import dedent

import pytest
from click.testing import CliRunner

from toolchain.cli.main import main
from toolchain.diagnostics import Report
from toolchain.source.loader import load_game

SETTINGS = "format: 1\nname: Orchard\nlanguages: [en]\n"


@pytest.fixture(autouse=True, scope="session")
def own_settings_folder(tmp_path_factory):
    """Importing records which lists a game may read, which must not pile up in the real home."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("XDG_CONFIG_HOME", "APPDATA"):
            patch.setenv(name, str(tmp_path_factory.mktemp("settings")))
        yield


@pytest.fixture(autouse=True, scope="session")
def english_messages():
    """Whatever the machine's language is. Subprocesses inherit it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDS_LANG", "en")
        yield


@pytest.fixture
def write_game(tmp_path):
    """Writes {path: text or bytes} as a game folder. Text is dedented; game.yaml has a default."""

    def write(files, name="orchard"):
        folder = tmp_path / name
        for path, content in {"game.yaml": SETTINGS, **files}.items():
            file = folder / path
            file.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, str):
                content = dedent(content).lstrip("\n").encode()
            file.write_bytes(content)
        return folder

    return write


@pytest.fixture
def load(write_game):
    """Writes and loads a game. Gives the game and the report."""

    def write_and_load(files):
        report = Report()
        return load_game(write_game(files), report), report

    return write_and_load


@pytest.fixture
def cards(tmp_path, monkeypatch):
    """Runs the CLI in tmp_path. The result has exit_code, stdout and stderr; a crash raises."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, input=None):
        return CliRunner().invoke(main, list(map(str, arguments)), input, catch_exceptions=False)

    return run
