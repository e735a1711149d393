"""Runs `cards serve` as a designer does, and opens it in a real browser."""

import json
import shutil
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import quote

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
_CARDS = [sys.executable, "-P", "-c", "from toolchain.cli.main import main; main()"]


class Answer(NamedTuple):
    status: int
    headers: object
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Served(NamedTuple):
    url: str
    process: subprocess.Popen

    def get(self, path, body=None, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items() if value}
        request = urllib.request.Request(self.url + quote(path, "/?=&%"), body, headers)
        try:
            response = _DIRECT.open(request, timeout=60)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            return Answer(response.status, response.headers, response.read())

    def post(self, path, content, **headers):
        body = content if isinstance(content, bytes) else json.dumps(content).encode()
        return self.get(path, body, **{"Origin": self.url.rstrip("/"), **headers})

    def news(self, is_awaited=lambda news: True):
        """The first news that is as awaited. It fails once the studio has no more."""
        tag = ""
        while not is_awaited(news := self.get(f"news?after={tag}").json):
            assert news["tag"] != tag, news
            tag = news["tag"]
        return news


@contextmanager
def serving(game, cwd):
    command = [*_CARDS, "serve", str(game), "--no-open", "--port", "0"]
    with subprocess.Popen(command, cwd=cwd, stdout=subprocess.PIPE, text=True) as process:
        try:
            served = Served(process.stdout.readline().strip(), process)
            served.news()
            yield served
        finally:
            process.terminate()


def browser_path():
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=browser_path())
        yield browser
        browser.close()
