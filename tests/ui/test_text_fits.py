"""No text is cut off or lies over other text, on any screen, at any size."""

from itertools import combinations, product

import pygame
import pytest

from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.widgets.base import Attention
from hitblow.ui.widgets.board import Board
from tests.games import join
from tests.ui.tour import arcade, arcade_front, learning, offline, online

WINDOWS = (480, 720), (1024, 600), (1280, 800)
TEXT_SIZES = 1, 1.15, 1.3
WORD_GAP = 8
"""Pixels. Two labels that are closer than this read as one."""


class WatchedCanvas(Canvas):
    """Notes where each line of text leaves its ink, and what is wrong with it."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.lines, self.faults = [], []

    def stamp(self, key, rect, draw):
        draw()

    def letter(self, text, image, at, width):
        ink, clip = image.get_bounding_rect(96), self.surface.get_clip()
        scrolls = clip != self.surface.get_rect()
        if ink.right > width or not (scrolls or clip.contains(ink.move(at))):
            self.faults.append(f"{text!r} is cut off")
        self.lines.append((text, ink.move(at).clip(clip)))


def faults_on(game):
    for size, scale in product(WINDOWS, TEXT_SIZES):
        look = game.app.look._replace(text_scale=scale)
        canvas = WatchedCanvas(pygame.Surface(size), 1, game.app.motion, look)
        for widget in game.app.screens[-1].build(canvas):
            if not isinstance(widget, Board):
                with canvas.clipped(widget.clip):
                    widget.draw(canvas, Attention())
        assert canvas.lines
        for (one, here), (other, there) in combinations(canvas.lines, 2):
            apart = WORD_GAP if max(len(one), len(other)) > 2 else 0  # digits stand in cells
            if here and here.inflate(2 * apart, 0).colliderect(there):
                canvas.faults.append(f"{one!r} runs into {other!r}")
        yield from (f"{size} at {scale}: {fault}" for fault in canvas.faults)


def check(game, stops):
    faults = []
    for stop in stops:
        game.step(1)
        faults += [f"{stop}, {fault}" for fault in faults_on(game)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("digits", [3, 4, 5])
def test_text_fits_on_every_offline_screen(launch, digits):
    game = launch(size=(480, 720))
    game.app.player.change(bulls_and_cows=digits == 3)
    check(game, offline(game, digits))


def test_text_fits_in_every_lesson_and_in_puzzles(launch):
    game = launch(size=(480, 720))
    check(game, learning(game, digits=5))


def test_text_fits_all_through_arcade(launch):
    game = launch(size=(480, 720))
    check(game, arcade(game))


def test_text_fits_before_and_after_a_run(launch):
    game = launch(size=(480, 720))
    check(game, arcade_front(game))


def test_text_fits_on_every_online_screen(launch):
    game = launch(size=(480, 720))
    check(game, online(game, lambda link: join(launch, link)))
