"""A downloaded game runs no code, and reads and writes nothing outside its folder."""

import hashlib
import os
import subprocess
import sys

import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from tests.cli.test_diff import changes, git

pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses links, pipes and sh")

# Runs the CLI, and logs each file that Python opens in ../elsewhere, and each use of a socket.
WATCHED = """
import multiprocessing, os, sys
from toolchain.cli.main import main

def watch(event, arguments):
    path = arguments[0] if event == "open" and not isinstance(arguments[0], int) else "."
    if "elsewhere" in os.fsdecode(os.path.realpath(path)) or event.startswith("socket."):
        print("ESCAPED", event, arguments, file=sys.stderr)

if __name__ == "__main__":
    multiprocessing.set_start_method("spawn")  # As on Windows and macOS.
    sys.addaudithook(watch)
    main()
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{}</svg>'


@pytest.fixture
def elsewhere(tmp_path):
    (folder := tmp_path / "elsewhere").mkdir()
    Image.new("RGB", (4, 4)).save(folder / "a.png")
    for name in ("a.json", "a.md", "a.yaml", "a.ttf", "a.css", "a.svg"):
        (folder / name).write_text("{}")
    before = {file: file.read_bytes() for file in folder.iterdir()}
    yield folder
    assert {file: file.is_file() and file.read_bytes() for file in folder.iterdir()} == before


@pytest.fixture
def watched(tmp_path, elsewhere):
    (script := tmp_path / "watched.py").write_text(WATCHED)
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONSAFEPATH"}

    def run(game, *arguments):
        command = [sys.executable, script, *map(str, arguments)]
        done = subprocess.run(
            command, cwd=game, env=environment, capture_output=True, text=True, timeout=60
        )
        assert "ESCAPED" not in done.stderr and "Traceback" not in done.stderr, done.stderr
        return done

    return run


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(target)


def test_no_path_or_link_is_read_outside(write_game, elsewhere, watched):
    drawings = [
        '<image href="../elsewhere/a.png" width="9" height="9"/>',
        f'<image href="{elsewhere.as_uri()}/a.png" width="9" height="9"/>',
        '<image href="linked.png" width="9" height="9"/>',
        '<use href="../elsewhere/a.svg#a"/>',
        '<style>@import "../elsewhere/a.css";</style>',
    ]
    arts = ["../elsewhere/a.png", f"{elsewhere}/a.png", "linked.png"]
    arts += [f"{n}.svg" for n in range(len(drawings))]
    game = write_game(
        {
            "game.yaml": "format: 1\nname: A\nlanguages: [en]\n"
            "fonts: {a: ../elsewhere/a.ttf, b: linked.ttf}",
            "cards.yaml": "cards:\n"
            + "".join(f"- {{name: C{n}, art: '{art}'}}\n" for n, art in enumerate(arts))
            + "- {name: L, layout: peek}\nlayouts: {peek: {elements: [{art: linked.png}]}}",
            "rulebook/1.md": "# Overview\n\n![a](../../elsewhere/a.png)\n\n![b](linked.png)\n",
            **{f"{n}.svg": SVG.format(drawing) for n, drawing in enumerate(drawings)},
        }
    )
    for name in ("linked.png", "linked.ttf", "linked.yaml", "rulebook/linked.md"):
        link(game / name, elsewhere / name.split("/")[-1].replace("linked", "a"))
    said = watched(game, "build").stderr
    places = [f"cards.yaml:{n + 2}:" for n in range(len(arts))]
    places += ["cards.yaml:11", "game.yaml:4:", "linked.yaml", "linked.md", "1.md:3", "1.md:5"]
    assert [place for place in places if place not in said] == [], said


@pytest.mark.parametrize(
    "source",
    [
        "cards: [{id: ../../../../../elsewhere/b, name: A}]",
        "cards: [{name: ../../../../../elsewhere/b}]",
        "cards: [{name: A, deck: ../../../../../elsewhere/b}]",
        "cards: [{name: A, back: /../../../../../../elsewhere/b}]\n"
        "layouts: {/../../../../../../elsewhere/b: {extends: back}}",
    ],
)
def test_no_id_names_an_output(cards, write_game, elsewhere, monkeypatch, source):
    settings = "format: 1\nname: ../../../../../elsewhere/b\nlanguages: [en]"
    monkeypatch.chdir(write_game({"game.yaml": settings, "cards.yaml": source}))
    result = cards("build", "--png", "--tts", "--dpi", 30)
    assert result.exit_code == 0 or "--> cards.yaml" in result.stderr, result.stderr


def test_no_language_names_an_output(cards, write_game, elsewhere):
    game = write_game({"game.yaml": "format: 1\nname: A\nlanguages: [../../elsewhere]"})
    assert "game.yaml:3" in cards("build", game).stderr


@pytest.mark.parametrize(
    ("path", "target", "command"),
    [
        ("build", "", "build"),
        ("build", "", "fill --name Hen"),
        ("build/orchard/en", "", "build"),
        ("build/orchard/.cards/printed-en.json", "a.json", "diff"),
        (".cards", "", "schema"),
        (".cards/schema.json", "a.json", "schema"),
        (".imported.json", "a.json", "import list.csv --into ."),
        ("custom", "", "fill --name Hen"),
    ],
)
def test_a_link_in_place_of_one_of_our_files_is_refused(
    write_game, elsewhere, watched, path, target, command
):
    game = write_game({"cards.yaml": "cards: [{name: Fox}]", "list.csv": "Name\nOwl\n"})
    link(game / path, elsewhere / target)
    done = watched(game, *command.split())
    assert done.returncode and "link" in done.stderr, done.stderr


def test_a_pipe_in_place_of_a_record_is_not_waited_for(write_game, watched):
    game = write_game({"cards.yaml": "cards: [{name: Fox}]", "build/orchard/.cards/lock": ""})
    os.mkfifo(game / "build/orchard/.cards/printed-en.json")
    for command in ("diff", "build"):
        assert "printed-en.json" in watched(game, command).stderr


def test_a_typed_in_pdf_cannot_name_a_picture_to_copy(cards, write_game, elsewhere):
    game = write_game({"cards.yaml": "cards: [{name: Fox}]"})
    page = Canvas("typed.pdf")
    for key, value in (("name", "Owl"), ("art", str(elsewhere / "a.png"))):
        page.acroForm.textfield(name=f"1:card::::{key}", value=value)
    page.showPage()
    page.save()
    assert "saved Owl" in cards("fill", game, "--from", "typed.pdf").stdout
    assert not list(game.rglob("*.png"))


def test_worker_processes_import_nothing_from_the_game(cards, tmp_path, elsewhere, watched):
    cards("new", "sky")
    planted = f"open({str(elsewhere / 'ran')!r}, 'w')\nimport os, sys\nos.kill(os.getppid(), 15)"
    (tmp_path / "sky/threading.py").write_text(planted)
    (tmp_path / "sky/signal.py").write_text(planted)
    done = watched(tmp_path / "sky", "simulate", ".", "--games", 1, "--players", 2, "--workers", 1)
    assert done.returncode == 0, done.stderr


def committed(game):
    git(game, "init")
    git(game, "add", ".")
    git(game, "commit", "-m", "the game")
    return game


def test_a_games_own_git_config_runs_nothing(cards, write_game, elsewhere):
    game = committed(write_game({"c.yaml": "cards: [{name: Fox}]", ".gitattributes": "* filter=a"}))
    for key in ("filter.a.smudge", "tar.tar.command", "core.fsmonitor", "core.pager"):
        git(game, "config", key, f"touch {elsewhere}/ran; cat")
    assert changes(cards, "--since", "HEAD") == {}


def test_a_partial_clone_fetches_nothing(cards, write_game, tmp_path, elsewhere):
    origin = committed(write_game({"c.yaml": "cards: [{name: Fox}]"}, "origin"))
    git(origin, "config", "uploadpack.allowFilter", "true")
    git(tmp_path, "clone", "--no-checkout", "--filter=blob:none", origin.as_uri(), "orchard")
    game = write_game({"c.yaml": "cards: [{name: Fox}]"})
    git(game, "config", "remote.origin.uploadpack", f"touch {elsewhere}/ran; git-upload-pack")
    assert "no-revision" in cards("diff", game, "--since", "HEAD").stderr


def test_a_revision_that_unfolds_without_end_is_refused(cards, write_game):
    game = committed(write_game({}))

    def run(*arguments, given=""):
        command = ["git", "-c", "user.name=A", "-c", "user.email=a@example.com", *arguments]
        return subprocess.check_output(command, cwd=game, input=given, text=True).strip()

    tree = run("rev-parse", "HEAD^{tree}")
    for _ in range(10):
        tree = run("mktree", given="".join(f"040000 tree {tree}\t{n:080}\n" for n in range(10)))
    commit = run("commit-tree", "-m", "large", tree)
    assert "error[limit]" in cards("diff", game, "--since", commit).stderr


def test_links_and_lfs_pictures_of_a_revision_are_the_same_cards(cards, write_game, elsewhere):
    picture = (elsewhere / "a.png").read_bytes()
    digest = hashlib.sha256(picture).hexdigest()
    pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{digest}\nsize 1\n"
    game = write_game({"c.yaml": "cards: [{name: Fox, art: b.png}]", "图/a.png": pointer})
    link(game / "b.png", "图/a.png")
    (committed(game) / "图/a.png").write_bytes(picture)
    assert changes(cards, "--since", "HEAD") == {}
