import pytest

from tests.ui.tours.arcade import next_puzzle


@pytest.fixture
def start_run(launch, tmp_path):
    """Launches into Arcade on one profile, and waits for the first puzzle."""

    def begin(**options):
        game = launch("arcade", folder=tmp_path, **options)
        if not game.match._run.paused:
            next_puzzle(game)
        return game

    return begin
