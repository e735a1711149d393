"""Follows a guide of the manual as a reader would.

A YAML block that opens with `# name.yaml` is a new file, and a diff block that does changes it. A
text block quotes the last command, with `…` for anything left out.

Run this file to draw the layout guide's pictures again.
"""

import re
import shlex
import shutil
import tempfile
from contextlib import chdir
from pathlib import Path

from click.testing import CliRunner

from toolchain.cli.main import main

DOCS = Path(__file__).parents[1] / "docs"
PART = re.compile(r'```(\w+)\n(.*?)```|<img src="(.*?)"', re.DOTALL)
ANSWERS = "1\n" * 100
PICTURE_DPI = 100


def follow(page):
    """Works through the page in this folder, and yields each picture's path as it is reached."""
    parts = PART.findall((DOCS / page).read_text("utf-8"))
    printed = ""
    for (language, block, picture), after in zip(parts, [*parts[1:], ("", "", "")], strict=True):
        if picture:
            yield DOCS / picture
        elif language == "yaml":
            with file_named_in(block).open("x", encoding="utf-8") as file:
                file.write(block)
        elif language == "diff":
            change(block)
        elif language == "sh":
            printed = run(block, fails=after[1].startswith("error"))
        else:
            assert quotes(block, printed), f"{block}\nis not in\n{printed}"


def file_named_in(block):
    return Path(block.splitlines()[0].removeprefix(" ").removeprefix("# "))


def change(diff):
    file, lines = file_named_in(diff), diff.splitlines(keepends=True)[1:]
    old, new = ("\n" + "".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
    text = file.read_text("utf-8")
    assert text.count(old) == 1, f"{old}\nmust be in {file} exactly once"
    file.write_text(text.replace(old, new), "utf-8")


def run(command, fails=False):
    program, *arguments = shlex.split(command)
    assert program == "cards"
    result = CliRunner().invoke(main, arguments, ANSWERS, catch_exceptions=False)
    assert bool(result.exit_code) == fails, f"{command}\n{result.output}"
    assert "warning[" not in result.output, f"{command}\n{result.output}"
    return result.output


def quotes(quotation, printed):
    """Whether the quoted pieces were printed in that order, however they were spaced."""
    rest = " ".join(printed.split())
    for piece in re.split("[…\n]", quotation):
        if words := " ".join(piece.split()):
            _, found, rest = rest.partition(words)
            if not found:
                return False
    return True


def draw(picture):
    """Builds the face that a picture shows: `layout-5-raft.png` is the front of `raft`."""
    _, _, card, *back = picture.stem.split("-")
    run(f"cards build --png --id {card} --dpi {PICTURE_DPI} --out build/{picture.stem}")
    [file] = Path("build", picture.stem).rglob("back-*.png" if back else f"{card}.png")
    return file


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for shown in follow("layout-guide.md"):
            shutil.copy(draw(shown), shown)
