from tests.page.conftest import browser, browsers, resting_browsers, visitor

__all__ = ["browser", "browsers", "resting_browsers", "visitor"]
