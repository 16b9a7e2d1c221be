import pytest
from playwright.sync_api import sync_playwright

from tests.page.browsing import OFFLINE, Visitors, find_chromium


@pytest.fixture(scope="module")
def browser():
    """Per module, since Playwright holds the thread's event loop and other tests need it."""
    chromium = find_chromium()
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        yield launched
        launched.close()


@pytest.fixture
def visitor(browser):
    """Call it for a new Visitor. The test fails if any of their pages misbehaves."""
    visitors = Visitors(browser)
    yield visitors
    visitors.close()
    assert visitors.faults == []
