"""Real processes, on a machine that is not as tidy as a test's."""

import os
import shutil
import signal
import subprocess
import sys
import time

import pytest
from PIL import Image

from tests.cli.test_build import contents
from tests.pdfs import Pdf

pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses signals, limits and locales")
CARDS = [sys.executable, "-c", "from toolchain.cli.main import run; run()"]
MANY = "cards:\n" + "".join(f"  - {{name: C{n}}}\n" for n in range(60))


def run(*arguments, **options):
    return subprocess.run([*CARDS, *arguments], capture_output=True, timeout=100, **options)


def with_no_room():
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("build", "cards.pdf: File too large; the earlier files are unchanged"),
        ("add --name Hen", "cards.yaml: File too large; nothing was saved"),
        ("import list.csv --into .", "cards.yaml: File too large; nothing was saved"),
    ],
)
def test_a_write_that_fails_halfway_changes_nothing(cards, write_game, command, said):
    game = write_game({"cards.yaml": MANY, "list.csv": "Name\nOwl\n"})
    cards("build", game, "--out", game / "build")
    (game / "cards.yaml").write_text(f"{MANY}  - name: New\n")
    before = contents(game)
    done = run(*command.split(), cwd=game, preexec_fn=with_no_room)
    assert (done.returncode, contents(game) == before) == (1, True)
    assert said in done.stderr.decode()


def writing(game, *options):
    """A build of pictures that has begun to write them."""
    command = [*CARDS, "build", "--pdf", "--png", *options]
    build = subprocess.Popen(
        command,
        cwd=game,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not (game / "build/orchard/.cards/staging/1").exists():
        assert build.poll() is None, build.stderr.read()
        time.sleep(0.002)
    return build


@pytest.mark.parametrize(("sent", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, -15)])
def test_a_build_that_is_stopped_leaves_the_earlier_files(cards, write_game, sent, status):
    game = write_game({"cards.yaml": "cards: [{name: Old}]"})
    cards("build", game, "--out", game / "build")
    before = contents(game / "build")
    (game / "cards.yaml").write_text(MANY)
    with writing(game, "--dpi", "1200") as build:
        build.send_signal(sent)
        assert build.stderr.read().strip() == b"interrupted" * (sent == signal.SIGINT)
    assert (build.returncode, contents(game / "build")) == (status, before)
    assert cards("build", game, "--out", game / "build").exit_code == 0


def test_of_two_builds_at_once_the_second_waits_and_wins(write_game):
    game = write_game({"cards.yaml": MANY})
    with writing(game) as first:
        first.send_signal(signal.SIGSTOP)
        (game / "cards.yaml").write_text("cards: [{name: Last}]")
        command = [*CARDS, "build", "--pdf", "--png"]
        with subprocess.Popen(command, cwd=game, stderr=subprocess.PIPE) as second:
            said = second.stderr.readline()
            first.send_signal(signal.SIGCONT)
            second.stderr.read()
    assert (first.returncode, second.returncode, b"waiting for another" in said) == (0, 0, True)
    out = game / "build/orchard/en"
    assert "Last" in Pdf(out / "cards.pdf").text() and list(contents(out / "png")) == ["last.png"]


@pytest.fixture(params=["utf-8", "gbk"])
def locale(request, tmp_path):
    """The encoding of file names, and an environment whose locale is ASCII or GBK."""
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    if request.param == "gbk":
        command = ["localedef", "-f", "GBK", "-i", "zh_CN", tmp_path / "zh_CN.GBK"]
        if not shutil.which("localedef") or subprocess.run(command, capture_output=True).returncode:
            pytest.skip("a GBK locale cannot be made here")
        environment |= {"LC_ALL": "zh_CN.GBK", "LOCPATH": str(tmp_path)}
    return request.param, environment


def test_chinese_names_work_in_a_locale_that_is_not_utf_8(write_game, tmp_path, locale):
    encoding, environment = locale

    def named(text):
        return os.fsdecode(text.encode(encoding))

    source = "cards:\r\n  - {name: 狐狸, art: 狐 狸.png}\r\n"
    game = write_game({named("新 牌.yaml"): source.encode()}, named("果 园"))
    Image.new("RGB", (4, 4)).save(game / "狐 狸.png")  # As git would name it.
    Image.new("RGB", (4, 4)).save(tmp_path / named("彩 虹.png"))
    for arguments in (
        ("fill", "果 园", "--name", "彩虹", "--art", "彩 虹.png"),
        ("build", "果 园", "--pdf", "--png", "--dpi", "30"),
    ):
        done = run(*map(named, arguments), cwd=tmp_path, env=environment)
        assert done.returncode == 0, done.stderr
    assert (tmp_path / named("build/果 园/en/png/彩虹.png")).is_file()

    screen, terminal = os.openpty()
    subprocess.run([*CARDS, "list", game], stdout=terminal, env=environment, check=True)
    assert "狐狸" in os.read(screen, 4096).decode(encoding)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems' file names are always Unicode")
def test_a_folder_named_in_another_encoding_builds(cards, tmp_path):
    cards("new", "sky")
    game = (tmp_path / "sky").rename(tmp_path / os.fsdecode("天".encode("gbk")))
    assert cards("build", game, "--rules").exit_code == 0
    assert (tmp_path / "build/__/rules.json").is_file()
