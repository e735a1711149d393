"""Read-only files and folders, and what a killed command leaves behind."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from toolchain.publish.folder import OutputFolder
from toolchain.source.files.saving import File, save
from toolchain.source.files.writing import temporary_beside, writing_in

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and folder locks")


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def killed_while_saving(folder, signal_name):
    script = (
        "import os, signal, sys; from pathlib import Path\n"
        "from toolchain.source.files.saving import File, save\n"
        f"os.fsync = lambda _: os.kill(os.getpid(), signal.{signal_name})\n"
        "folder = Path(sys.argv[1])\n"
        "save(folder, [File(folder / 'a.yaml', b'a'), File(folder / 'b.yaml', b'b')])"
    )
    return subprocess.run([sys.executable, "-c", script, folder], check=False).returncode


def test_a_read_only_file_is_named_and_nothing_is_saved(tmp_path):
    locked = tmp_path / "cards.yaml"
    locked.write_text("old")
    locked.chmod(0o444)
    with pytest.raises(OSError, match="the file is read-only") as raised:
        save(tmp_path, [File(tmp_path / "other.yaml", b"new"), File(locked, b"new")])
    assert raised.value.filename == str(locked)
    assert (locked.read_text(), names(tmp_path)) == ("old", ["cards.yaml"])


def test_a_read_only_folder_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, _: Path(path) != tmp_path)
    with pytest.raises(OSError, match="the folder is read-only") as saving:
        save(tmp_path, [File(tmp_path / "custom" / "cards.yaml", b"new")])
    with (
        pytest.raises(OSError, match="the folder is read-only") as building,
        OutputFolder(tmp_path / "game").building(),
    ):
        pass
    assert saving.value.filename == building.value.filename == str(tmp_path)
    assert names(tmp_path) == []


def test_a_failed_clean_up_does_not_name_the_temporary_file(tmp_path, monkeypatch):
    def refuse(path, *_, **__):
        raise OSError(errno.EROFS, "Read-only file system", str(path))

    file = File(tmp_path / "cards.yaml", b"new")
    monkeypatch.setattr(Path, "open", refuse)
    monkeypatch.setattr(Path, "unlink", refuse)
    with pytest.raises(OSError, match="Read-only") as raised:
        save(tmp_path, [file])
    assert raised.value.filename == str(file.path)


def test_a_build_keeps_a_read_only_output(tmp_path):
    (tmp_path / "cards.pdf").write_text("old")
    (tmp_path / "cards.pdf").chmod(0o444)
    folder = OutputFolder(tmp_path)
    with folder.building():
        folder.add("cards.pdf", b"new", "pdf")
        with pytest.raises(OSError, match=r"read-only.*cards\.pdf"):
            folder.commit(lambda _: True)
    assert (tmp_path / "cards.pdf").read_text() == "old"


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_command_that_is_told_to_end_finishes_its_save_first(tmp_path, name):
    assert killed_while_saving(tmp_path, name) == -signal.Signals[name]
    assert names(tmp_path) == ["a.yaml", "b.yaml"]


@posix
def test_the_next_save_removes_what_a_killed_one_left_and_nothing_else(tmp_path):
    assert killed_while_saving(tmp_path, "SIGKILL") == -signal.SIGKILL
    assert [name[-4:] for name in names(tmp_path)] == [".tmp"]
    own = [".0123456789abcdef.tmp", ".cards-notes.tmp", "notes.tmp"]
    for name in own:
        (tmp_path / name).touch()
    save(tmp_path, [File(tmp_path / "z.yaml", b"z")])
    assert names(tmp_path) == [*own, "z.yaml"]


def test_a_running_commands_temporary_file_stays(tmp_path):
    with writing_in(tmp_path):
        (in_use := temporary_beside(tmp_path / "a.yaml")).touch()
        save(tmp_path, [File(tmp_path / "b.yaml", b"b")])
        assert in_use.exists()
