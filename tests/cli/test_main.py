import subprocess
import sys

import pytest

from toolchain.cli.commands.printing import check
from toolchain.cli.main import COMMANDS

RUN = "import sys; from toolchain.cli.main import main; main(sys.argv[1:], standalone_mode=False)"


def test_help_imports_no_heavy_library():
    code = f"{RUN}; print(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", code, "--help"], capture_output=True, text=True)
    assert "check" in done.stdout
    assert not {"yaml", "jsonschema", "jsonschema_rs", "reportlab"} & set(done.stderr.split())


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(cards, command):
    assert f"Usage: cards {command}" in cards(command, "--help").stdout


def test_wrong_usage_is_status_2(cards):
    result = cards("chekc")
    assert (result.exit_code, 'did you mean "check"' in result.stderr) == (2, True)
    assert cards("check", "nowhere").exit_code == 2


@pytest.mark.parametrize(
    ("error", "status", "words"),
    [
        (OSError(28, "No space left", "a.pdf"), 1, "a.pdf: No space left"),
        (KeyboardInterrupt, 130, "interrupted"),
    ],
)
def test_a_failure_outside_the_content_is_one_line(cards, monkeypatch, error, status, words):
    def fail(*arguments, **options):
        raise error

    monkeypatch.setattr(check, "compile_games", fail)
    result = cards("check")
    assert (result.exit_code, words in result.stderr) == (status, True)


def test_a_closed_input_ends_a_prompt_without_a_traceback(write_game):
    program = "import sys; sys.stdin = None; from toolchain.cli.main import main; main()"
    command = [sys.executable, "-c", program, "fill", write_game({})]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
