import pytest

from hitblow.play.modes import MODES
from scripts.driver import Driver


@pytest.fixture
def launch():
    """Start the game, at the title screen or in a mode."""
    drivers = []

    def start(mode=None, size=(900, 640), seed=1):
        driver = Driver(size, seed)
        drivers.append(driver)
        if mode:
            driver.app.start(MODES[mode])
            driver.step()
        return driver

    yield start
    for driver in drivers:
        driver.app.close()
        driver.app.window.destroy()


@pytest.fixture
def hotseat(launch):
    """Player 1 is to find 5082, and Player 2 is to find 4271."""
    game = launch("hotseat")
    game.enter("4271")
    game.enter("5082")
    return game
