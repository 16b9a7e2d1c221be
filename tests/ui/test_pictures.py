"""The real screens look as they did. `pytest tests/ui/test_pictures.py --renew-pictures` renews."""

from itertools import islice
from pathlib import Path

import numpy as np
import pygame
import pytest

from tests.ui.tours.offline import offline

pytestmark = pytest.mark.painted

FOLDER = Path(__file__).parent / "pictures"
SHRINK = 4
PATCH = 8
TOLERANCE = 9
"""Of 255, on average over a patch: enough for another font renderer, too little for a lost tile."""


def worst_patch(one, other):
    first, second = (pygame.surfarray.array3d(picture).astype(int) for picture in (one, other))
    width, height = (side // PATCH for side in one.size)
    difference = np.abs(first - second)[: width * PATCH, : height * PATCH]
    return difference.reshape(width, PATCH, height, PATCH, 3).mean(axis=(1, 3, 4)).max()


@pytest.mark.parametrize(
    ("size", "stops"),
    [
        ((1280, 800), {"title", "settings", "game", "ending", "review"}),
        ((480, 720), {"title-continue", "notes", "last-chance"}),
    ],
)
def test_the_screens_match_their_pictures(launch, request, tmp_path, size, stops):
    game, differences = launch(size=size), {}
    for stop in islice(filter(stops.__contains__, offline(game)), len(stops)):
        game.settle()
        name = f"{stop}-{size[0]}.png"
        small = pygame.transform.smoothscale_by(game.picture(), 1 / SHRINK)
        if request.config.getoption("--renew-pictures"):
            pygame.image.save(small, FOLDER / name)
        differences[stop] = worst_patch(small, pygame.image.load(FOLDER / name))
        if differences[stop] > TOLERANCE:
            pygame.image.save(game.picture(), tmp_path / name)
    assert differences.keys() == stops
    assert max(differences.values()) <= TOLERANCE, f"{differences}: see {tmp_path}"
