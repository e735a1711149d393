"""Times the studio in Chromium: from a file's being written to its card's being on screen.

python -m tests.benchmarks.studio_speed [--saves N] [GAME…]

GAME is a shipped game, or a number of plain cards. The CPU time is the server's, on Linux.
"""

import argparse
import os
import re
import shutil
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.timing import print_head, print_machine, print_row
from tests.studios import chromium, serving
from toolchain.resources import SHIPPED_GAMES

_TIME_REDRAW = """image => {
  window.redrawn = new Promise((done) => image.addEventListener("load", async () => {
    await image.decode();
    requestAnimationFrame(() => done(Date.now()));
  }, {once: true}));
}"""


def make_game(name, parent):
    folder = parent / name
    if not name.isdecimal():
        return shutil.copytree(SHIPPED_GAMES / name, folder)
    folder.mkdir()
    (folder / "game.yaml").write_text("format: 1\nname: Plain\nlanguages: [en]\n")
    card = "  - id: c{0}\n    name: Card {0}\n    cost: 2\n    text: Draw **{0}** cards.\n"
    (folder / "cards.yaml").write_text("cards:\n" + "".join(map(card.format, range(int(name)))))
    return folder


def cpu_seconds(process):
    stat = Path(f"/proc/{process.pid}/stat")
    if not stat.exists():
        return float("nan")
    return sum(map(int, stat.read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")


def measure(browser, folder, saves):
    started = time.time()
    with serving(folder, folder.parent) as studio:
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.goto(studio.url)
        image = page.locator(".tile img").first
        page.wait_for_selector(".tile img:not(.waiting)")
        opened = time.time() - started
        design = studio.news()["game"]["designs"][0]
        file, walls, cpus = folder / design["file"], [], []
        lines = file.read_text("utf-8").splitlines(keepends=True)
        before, rest = "".join(lines[: design["line"] - 1]), "".join(lines[design["line"] - 1 :])
        for number in range(saves):
            page.wait_for_selector("#status:not(.checking)", timeout=120_000)
            page.wait_for_timeout(500)
            old = image.screenshot(animations="disabled")
            image.evaluate(_TIME_REDRAW)
            renamed = re.sub(r"name: (\{.*?\}|[^,\n]*)", f"name: No {number}", rest, count=1)
            cpu, written = cpu_seconds(studio.process), time.time()
            file.write_text(before + renamed, "utf-8")
            walls.append(page.evaluate("redrawn") / 1000 - written)
            cpus.append(cpu_seconds(studio.process) - cpu)
            assert image.screenshot(animations="disabled") != old
        page.close()
    seconds = (median(cpus), median(walls), max(walls), opened)
    print_row(folder.name, *(f"{each:.2f} s" for each in seconds))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["mira", "xixia", "5000"])
    parser.add_argument("--saves", type=int, default=9)
    given = parser.parse_args()
    print_machine(given.saves)
    print_head("Game", "The server's CPU time", "On screen", "At worst", "From start to first card")
    with TemporaryDirectory() as temporary, chromium() as browser:
        for name in given.games:
            measure(browser, make_game(name, Path(temporary)), given.saves)
