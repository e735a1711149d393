import io
import sys
import time

import pytest

from toolchain.cli.terminal.progress import progress, working


class Terminal(io.StringIO):
    def isatty(self):
        return True

    def wait_for(self, text):
        deadline = time.monotonic() + 30
        while text not in self.getvalue():
            assert time.monotonic() < deadline, self.getvalue()
            time.sleep(0.02)


def test_long_work_shows_how_far_it_is_and_ends_its_line(monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    for step in progress(range(4), 4, "drawing"):
        if step == 3:
            terminal.wait_for("75%")
    assert "drawing" in terminal.getvalue()
    assert "100%" in terminal.getvalue()
    assert terminal.getvalue().endswith("\n")


def test_a_fault_in_uncounted_work_ends_the_bar_and_gives_back_the_cursor(monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    with pytest.raises(KeyboardInterrupt), working("reading"):
        terminal.wait_for("reading")
        raise KeyboardInterrupt
    assert terminal.getvalue().endswith("\x1b[?25h\n")


def test_a_pipe_gets_no_bar(capsys, monkeypatch):
    monkeypatch.setattr("toolchain.cli.terminal.progress._PATIENCE", 0)
    assert [time.sleep(0.05) for _ in progress(range(2), 2, "drawing")] == [None, None]
    assert capsys.readouterr().err == ""
