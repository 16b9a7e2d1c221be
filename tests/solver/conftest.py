import pytest

from hitblow.solver import budget, review


class SlowClock:
    """Every look at it takes a step, so that a search runs out of time alike on any machine."""

    now = 0.0
    step = 0.01

    def monotonic(self):
        self.now += self.step
        return self.now


@pytest.fixture
def slow_clock(monkeypatch):
    clock = SlowClock()
    monkeypatch.setattr(budget, "time", clock)
    review._remembered.cache_clear()
    yield clock
    review._remembered.cache_clear()
