"""Runs `cards table` as a host does, and sits at it in a real browser."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
_CARDS = [sys.executable, "-P", "-c", "from toolchain.cli.main import main; main()"]
_PLAYER = Path(__file__).parent / "table" / "player.js"


class Hosted(NamedTuple):
    host_url: str
    process: subprocess.Popen

    @property
    def url(self):
        return self.host_url.partition("#")[0].partition("?")[0]

    @property
    def host_key(self):
        return self.host_url.partition("#host=")[2].partition("&")[0]


@contextmanager
def hosting(cwd, *arguments, port=("--port", "0")):
    command = [*_CARDS, "table", *map(str, arguments), "--no-open", *port]
    with subprocess.Popen(command, cwd=cwd, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Hosted(process.stdout.readline().strip(), process)
        finally:
            process.kill()


def visit(browser, url, device=PHONE, **settings):
    """A page in a context of its own. Its `errors` gain whatever its scripts throw."""
    page = browser.new_context(
        **{"locale": "en", "reduced_motion": "reduce", **device, **settings}
    ).new_page()
    page.errors = []
    page.on("pageerror", lambda error: page.errors.append(error.stack))
    page.goto(url)
    return page


def sit(page, name):
    page.locator(".own-name").fill(name)
    page.locator(".join button").click()
    page.locator(".own-name").wait_for(state="detached")
    return page


def play_on(page, seed):
    """Lets the page play by itself, by touching what is marked."""
    page.evaluate(_PLAYER.read_text(encoding="utf-8"), seed)
