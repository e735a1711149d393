from html.parser import HTMLParser
from textwrap import dedent
from types import SimpleNamespace

import pytest

from tests.pdfs import Pdf

OPENING = "# Overview\n\nRaid the orchard.\n\n# Goal\n\nEat the most.\n\n"
CARDS = """
numbers: {hand_size: 5}
types: [{id: beast, name: Beast, reminder: Play at night.}]
cards:
  - {name: Fox, type: beast, text: Draw **two** cards., cost: 2, copies: 3, origin: designer}
  - {name: Owl, type: beast, text: Look at a hand., cost: 7, copies: 4}
  - {name: Apple, text: Worth a point.}
"""


class WebPage(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.source, self.tags, self._words, self._hidden = source, [], [], False
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        self._hidden = tag in ("style", "title")
        self._words.append("|" * (tag == "td"))

    def handle_data(self, data):
        self._words.append("" if self._hidden else data)

    @property
    def text(self):
        """With a bar before each cell."""
        return " ".join("".join(self._words).split())

    def values(self, attribute):
        return [found[attribute] for _, found in self.tags if attribute in found]


@pytest.fixture
def read_book(tmp_path):
    def read(game="orchard", lang="en"):
        folder = tmp_path / "build" / game / lang
        web = WebPage((folder / "rulebook.html").read_text(encoding="utf-8"))
        return SimpleNamespace(pdf=Pdf(folder / "rulebook.pdf"), web=web, folder=folder)

    return read


@pytest.fixture
def write_book(write_game):
    def write(markdown, files=None):
        chapter = {"rulebook/1.md": OPENING, "rulebook/2.md": dedent(markdown).lstrip("\n")}
        return write_game({"cards.yaml": CARDS, **chapter, **(files or {})})

    return write


@pytest.fixture
def book(write_book, cards, read_book):
    """Builds a rulebook whose second chapter is the Markdown given."""

    def build(markdown, files=None, *options, lang="en"):
        result = cards("build", write_book(markdown, files), *options)
        assert result.exit_code == 0, result.stderr
        assert all(line.endswith("(see --margin)") for line in result.stderr.splitlines())
        return read_book(lang=lang)

    return build


@pytest.fixture
def faults(write_book, cards):
    def check(markdown, files=None):
        result = cards("check", write_book(markdown, files))
        assert result.exit_code == ("error[" in result.stderr)
        return result.stderr

    return check
