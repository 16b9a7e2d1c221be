"""Small text is spaced as evenly as large text is."""

from itertools import pairwise

import pygame
import pytest

from hitblow.ui.drawing import lettering
from hitblow.ui.drawing.theme import BODY


@pytest.mark.parametrize("pixels", [11, 12, 13, 14, 15, 16])
def test_a_repeated_word_keeps_an_even_pitch(launch, pixels):
    launch()
    line = lettering.render("th " * 12, BODY.file, pixels, (255, 255, 255))
    ink = pygame.surfarray.array_alpha(line).sum(axis=1, dtype=float)
    pitch = line.width / 12
    words = [range(round(pitch * index) - 1, round(pitch * (index + 1)) - 1) for index in range(12)]
    middles = [sum(x * ink[x] for x in word) / sum(ink[x] for x in word) for word in words[1:]]
    steps = [after - before for before, after in pairwise(middles)]
    assert max(steps) - min(steps) < 0.3
