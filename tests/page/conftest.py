import asyncio
from functools import cached_property

import pytest
from playwright.sync_api import sync_playwright

from tests.page.browsing import OFFLINE, Visitors, find_chromium


class Browsers:
    """One Playwright and one usual Chromium for all, since they cost more than most tests do."""

    def __init__(self, playwright):
        self.loop = asyncio.get_running_loop()
        self._playwright = playwright

    @cached_property
    def usual(self):
        return self.launch()

    def launch(self, *flags):
        chromium = self._playwright.chromium
        return chromium.launch(executable_path=find_chromium(), args=[*OFFLINE, *flags])


@pytest.fixture(scope="session")
def resting_browsers():
    find_chromium()  # which skips where there is none, before Playwright is started
    with sync_playwright() as playwright:
        browsers = Browsers(playwright)
        yield browsers
        asyncio._set_running_loop(browsers.loop)


@pytest.fixture(scope="module")
def browsers(resting_browsers):
    """Playwright holds the thread's event loop, so it is handed back for other files' tests."""
    asyncio._set_running_loop(resting_browsers.loop)
    yield resting_browsers
    asyncio._set_running_loop(None)


@pytest.fixture(scope="module")
def browser(browsers):
    return browsers.usual


@pytest.fixture
def visitor(browser):
    """Call it for a new Visitor. The test fails if any of their pages misbehaves."""
    visitors = Visitors(browser)
    yield visitors
    visitors.close()
    assert visitors.faults == []
