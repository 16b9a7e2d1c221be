from tests.page.conftest import browser, visitor

__all__ = ["browser", "visitor"]
