"""Long runs are cut in two: a taste for every run of the tests, and the rest for `-m slow`."""

import pytest


def sweep(values, always=1):
    """Parameters of which only the first few run by default."""
    values = list(values)
    return values[:always] + [pytest.param(v, marks=pytest.mark.slow) for v in values[always:]]
