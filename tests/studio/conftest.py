import shutil

import pytest

from tests.studios import browser_path, chromium, serving

ORCHARD = {
    "game.yaml": "format: 1\nname: Orchard\nlanguages: [en]\n",
    "cards.yaml": """\
cards:
  - name: Fox
    text: Draw two cards.
    back: plain
  - name: Owl
    text: Look at a hand.
    copies: 3
""",
    "look.yaml": "layouts:\n  plain: {background: '#224466'}\n",
    "rulebook.md": "# Overview\n\nA quiet game.\n\n# Goal\n\nPick the most pears.\n",
}


@pytest.fixture(scope="module")
def orchard_studio(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studio") / "果园 orchard"
    restore(folder)
    with serving(folder, folder.parent) as studio:
        yield studio, folder


@pytest.fixture
def folder(orchard_studio):
    return orchard_studio[1]


@pytest.fixture
def studio(orchard_studio):
    """One studio serves a whole module. Each test finds its game as it first was."""
    studio, folder = orchard_studio
    name = f"Orchard {studio.news()['tag']}"
    restore(folder)
    (folder / "game.yaml").write_text(ORCHARD["game.yaml"].replace("Orchard", name))
    studio.news(lambda news: news.get("game", {}).get("name") == name and not news["errors"])
    return studio


def restore(folder):
    folder.mkdir(exist_ok=True)
    for path in folder.iterdir():
        if path.name not in ORCHARD:
            shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
    for name, text in ORCHARD.items():
        (folder / name).write_text(text)


@pytest.fixture(scope="module")
def browser():
    if browser_path() is None:
        pytest.skip("the studio's page is tested in Chromium or Chrome, and neither is on PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    """The test fails if the page's script does, or if the page asks another host for anything."""
    page, problems = browser.new_page(viewport={"width": 1280, "height": 800}), []
    own = ("http://127.0.0.1:", "blob:http://127.0.0.1:", "data:")
    page.on("pageerror", lambda error: problems.append(error))
    page.on("request", lambda request: request.url.startswith(own) or problems.append(request.url))
    yield page
    page.close()
    assert problems == []
