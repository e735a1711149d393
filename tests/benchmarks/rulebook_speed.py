"""Times a rulebook of growing length. Run it as a script."""

import shutil
import tempfile
import time
from pathlib import Path

from tests.pdfs import Pdf
from toolchain.cli.main import main

SETTINGS = "format: 1\nname: Long\nlanguages: [en]\ncards: [{name: Fox, text: Draw two cards.}]\n"
SECTION = """
## Section {number}

{words} See [](#section-0) and {{fox}}.

- {words}

| Name | Text |
|---|---|
| Row {number} | A short cell |
"""


def run() -> None:
    folder = Path(tempfile.mkdtemp())
    (folder / "game.yaml").write_text(SETTINGS)
    for count in (10, 250, 1000, 4000):
        words = "Each player **draws** a card, and then plays one. " * 6
        sections = (SECTION.format(number=number, words=words) for number in range(count))
        (folder / "rulebook.md").write_text("# Overview\n\n# Goal\n" + "".join(sections))
        start = time.process_time()
        main(["build", str(folder), "--out", str(folder / ".out")], standalone_mode=False)
        seconds = time.process_time() - start
        pages = len(Pdf(folder / ".out" / folder.name / "en" / "rulebook.pdf"))
        print(f"{pages} pages: {seconds:.2f} s of CPU time")
    shutil.rmtree(folder)


if __name__ == "__main__":
    run()
