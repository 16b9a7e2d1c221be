from itertools import combinations

import pygame
import pytest

from hitblow.ui.drawing.theme import HIGH_CONTRAST, Ink
from hitblow.ui.widgets.button import Tone
from scripts.build.art.tiles import MATERIALS


def test_nothing_is_redrawn_once_motion_has_stopped(hotseat):
    hotseat.enter("0123")
    hotseat.press("v")
    hotseat.settle()
    frames = hotseat.app.frames
    for _ in range(50):
        hotseat.step()
    assert hotseat.app.frames == frames


@pytest.mark.painted
def test_a_key_shows_in_the_next_frame(hotseat):
    hotseat.settle()
    area = hotseat.app.canvas().pixels(hotseat.widget("field").rect)
    before = pygame.transform.average_color(hotseat.picture(), area)
    hotseat.press("7")
    assert pygame.transform.average_color(hotseat.picture(), area)[0] > before[0] + 20


def test_help_has_the_example_tips_and_keys_and_keeps_digits_out_of_the_field(hotseat):
    hotseat.press("f1", "7")
    assert "1 hit, 2 blows" in hotseat.text
    hotseat.press("right")
    assert "Guess to learn" in hotseat.text
    hotseat.press("right")
    assert "Full screen" in hotseat.text
    hotseat.press("escape")
    assert hotseat.widget("field").text == ""


@pytest.mark.parametrize("size", [(480, 720), (800, 720), (900, 640), (1280, 800), (3840, 2160)])
def test_controls_stay_inside_the_window_and_apart(launch, size):
    game = launch(size=size)
    for keys in [], ["return"], [*"4271", "return"], ["escape"]:
        game.press(*keys)
        game.step(1)
        rects = [widget.rect for widget in game.widgets if widget.focusable]
        assert all(game.app.canvas().rect.contains(rect) for rect in rects)
        assert not any(a.colliderect(b) for a, b in combinations(rects, 2))
        assert min(min(rect.size) for rect in rects) * game.app.canvas().scale >= 28


def contrast(*colours):
    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in pygame.Color(colour).normalized
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def test_text_contrast_is_at_least_4_5_to_1():
    texts = Ink.TEXT, Ink.MUTED, Ink.IVORY, Ink.SKY, Ink.GOLD, Ink.MINT, Ink.CORAL
    pairs = [(text, surface) for text in texts for surface in (Ink.NIGHT, Ink.PANEL, Ink.CARD)]
    pairs += [tone.value for tone in Tone] + [(Ink.TEXT, Ink.BLUE), (Ink.DARK, Ink.GOLD)]
    for palette in {}, HIGH_CONTRAST:
        assert min(contrast(*(palette.get(i, i.value) for i in pair)) for pair in pairs) >= 4.5
    assert min(contrast(tile.face, tile.ink) for tile in MATERIALS.values()) >= 4.5


@pytest.mark.parametrize("pair", [("ivory", "blue"), ("gold", "slate"), ("key", "used")])
def test_tiles_differ_in_greyscale_too(pair):
    assert contrast(*(MATERIALS[name].face for name in pair)) >= 3
