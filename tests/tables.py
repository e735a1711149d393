"""Runs `cards table` as a host does, and sits at it in a real browser."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PATIENCE_MS = 240_000
"""Long enough that only a page that is stuck runs out of it."""
_TRANSPARENT = """addEventListener("DOMContentLoaded", () => {
  document.documentElement.style.opacity = 0;
})"""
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


def visit(browser, url, device=PHONE, is_painted=True, **settings):
    """A page in a context of its own."""
    context = browser.new_context(
        **{"locale": "en", "reduced_motion": "reduce", **device, **settings}
    )
    context.set_default_timeout(PATIENCE_MS)
    return open_page(context, url, is_painted)


def open_page(context, url, is_painted=True):
    """Its `errors` gain whatever its scripts throw.

    A page that is not painted is still laid out, but fetches no pictures and costs far less.
    """
    page = context.new_page()
    if not is_painted:
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.setBlockedURLs", {"urls": ["*/pictures/*"]})
        page.add_init_script(_TRANSPARENT)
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
