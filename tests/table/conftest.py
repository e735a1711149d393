from functools import cache

import pytest

from tests.studios import browser_path, chromium
from tests.table.rooms import setting_of
from toolchain.resources import SHIPPED_GAMES


@pytest.fixture(scope="session")
def shipped():
    return cache(lambda name: setting_of(SHIPPED_GAMES / name))


@pytest.fixture(scope="module")
def own_browser():
    pytest.importorskip("playwright.sync_api")
    if not browser_path():
        pytest.skip("there is no Chromium or Chrome on PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture
def browser(own_browser):
    """It fails the test if a page's script has thrown."""
    yield own_browser
    pages = [page for context in own_browser.contexts for page in context.pages]
    errors = [error for page in pages for error in getattr(page, "errors", ())]
    for context in own_browser.contexts:
        context.close()
    assert not errors
