"""A frame paints only what has changed, and yet looks just as if all of it had been painted."""

from collections import Counter
from random import Random

import pygame
import pytest
from pygame import FRect, Surface, Vector2

from hitblow.ui.board import draft, stage, tiles
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.strokes import Repainter
from hitblow.ui.drawing.theme import BODY, Ink
from scripts.bench.frames import fill_board

pytestmark = pytest.mark.painted


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def painted_whole(like, strokes):
    surface = Surface(like.size, 0, like)
    surface.fill("magenta")  # shows wherever a frame leans on the one before
    for stroke in strokes:
        surface.set_clip(stroke.area)
        stroke.paint(surface, *stroke.arguments)
    return surface


@pytest.fixture
def frames(monkeypatch):
    """For each frame from now on, its strokes and the rectangles that were painted."""
    seen, paint = [], Repainter.paint

    def watched(self, surface, strokes, stale):
        seen.append((strokes, paint(self, surface, strokes, stale)))
        return seen[-1][1]

    monkeypatch.setattr(Repainter, "paint", watched)
    return seen


def act(game, rng):
    """Post one player's action, without drawing a frame for some of them."""
    size, roll = Vector2(game.app.window.size), rng.random()
    anywhere = Vector2(rng.random() * size.x, rng.random() * size.y)
    if roll < 0.2:
        game.hurry(rng.choice([*"0123456789", "backspace"]))
    elif roll < 0.28:
        game.press(*rng.sample("0123456789", 4), "return")
    elif roll < 0.36:
        game.hurry(rng.choice(["tab", "down", "v", "n", "h"]))
    elif roll < 0.42:
        game.hurry("escape" if len(game.app.screens) > 1 else rng.choice(["f1", "s"]))
    elif roll < 0.6:
        game.post(pygame.MOUSEMOTION, pos=anywhere)
    elif roll < 0.62:
        game.drag(anywhere, anywhere + Vector2(40, 10))
    elif roll < 0.65:
        game.app.toast(rng.choice(["Copied.", "The clipboard is not available."]))
    elif roll < 0.67:
        game.resize(rng.choice([(480, 720), (900, 640), (701, 503)]))


@pytest.mark.parametrize("draft_pixels", [800_000, 60_000], ids=["whole", "enlarged"])
def test_a_partly_painted_frame_equals_a_whole_one(launch, frames, monkeypatch, draft_pixels):
    monkeypatch.setattr(draft, "_PIXELS", draft_pixels)
    game, rng = launch(size=(900, 640)), Random(draft_pixels)

    def step(seconds):
        game.step(seconds)
        window = game.app.window.get_surface()
        same = pixels(window) == pixels(painted_whole(window, frames[-1][0]))
        assert same, f"frame {len(frames)}, at {game.title}"

    def wander(steps):
        for _ in range(steps):
            act(game, rng)
            step(rng.choice([1 / 60, 1 / 60, 0.1, 0.6]))
        while len(game.app.screens) > 1:
            game.press("escape")

    fill_board(game, rounds=6)
    wander(80)
    game.app.start_named("solo")
    game.enter(game.match._game.secrets[1 - game.match.side])
    for _ in range(12):  # confetti
        step(0.15)
    game.press("r")
    wander(15)
    window = game.app.window.get_surface().get_rect()
    assert sum(bool(damage) and damage != [window] for _, damage in frames) > 30


def test_strokes_that_swap_places_or_are_cut_across_are_painted_right(launch):
    app, rng = launch().app, Random(1)
    surface, repainter = Surface((880, 620)), Repainter()

    def any_stroke():
        ink, rect = rng.choice(list(Ink)), FRect([rng.uniform(5, 90) for _ in range(4)])
        points = [Vector2(rng.uniform(-20, 150), rng.uniform(-20, 150)) for _ in range(3)]
        return rng.choice(
            [
                lambda canvas: canvas.line(*points[:2], ink, 2.5),
                lambda canvas: canvas.polygon(points, ink),
                lambda canvas: canvas.veil(rect, ink, 0.4),
                lambda canvas: canvas.box(rect, ink, opacity=0.7),
                lambda canvas: canvas.text("Blow", rect, BODY, ink, opacity=0.5),
            ]
        )

    drawn = [any_stroke() for _ in range(12)]
    for _ in range(60):
        moved = drawn.pop(rng.randrange(12))
        drawn.insert(rng.randrange(12), rng.choice([moved, any_stroke()]))
        canvas = Canvas(surface, 1, app.motion, app.look)
        canvas.fill(canvas.rect, Ink.NIGHT)
        for draw in drawn:
            draw(canvas)
        repainter.paint(surface, canvas.strokes, canvas.stale)
        same = pixels(surface) == pixels(painted_whole(surface, canvas.strokes))
        assert same


def test_changing_text_draws_no_tiles_and_no_ground(launch, frames, monkeypatch):
    game, calls = launch(size=(1280, 800)), Counter()
    fill_board(game, rounds=3)

    def count(owner, name):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args: calls.update([name]) or real(*args))

    count(stage, "draw_ground")
    count(tiles.TilePainter, "_place")
    board = game.app.canvas().pixels(game.board.rect)

    monkeypatch.setattr(game.app.screens[0].presenter, "caption", lambda: "0:59")
    game.app.toast("")  # asks for a frame
    game.step()
    (damage,) = frames[-1][1]
    assert not damage.colliderect(board)

    game.app.toast("Over the board")
    game.step()
    assert any(part.colliderect(board) for part in frames[-1][1])
    assert sum(part.w * part.h for part in frames[-1][1]) < board.w * board.h / 10
    assert not calls

    game.press("v")
    game.settle()
    assert calls.keys() == {"draw_ground", "_place"}


def test_a_large_board_moves_at_a_bounded_size_and_rests_sharp(launch, monkeypatch):
    game, sizes, draw_ground = launch(size=(2560, 1600)), [], stage.draw_ground
    game.app.start_named("solo")
    game.settle()
    before = game.picture()
    for module in draft, stage:
        monkeypatch.setattr(
            module, "draw_ground", lambda on, *rest: sizes.append(on.size) or draw_ground(on, *rest)
        )
    for _ in range(2):
        game.press("v")
        game.step(0.2)
        assert sizes[-1] == (299, 267)
        game.settle()
        assert sizes[-1] == (1792, 1600)
    same = pixels(game.picture()) == pixels(before)
    assert same


def test_an_uncovered_window_is_painted_again(launch):
    game = launch("solo")
    game.settle()
    before = game.picture()
    game.app.window.get_surface().fill("black")
    game.post(pygame.WINDOWEXPOSED)
    game.step()
    same = pixels(game.picture()) == pixels(before)
    assert same


@pytest.mark.parametrize("mode", ["solo", "second"])
def test_a_drag_builds_no_panel_and_yet_shows_what_a_full_frame_would(launch, monkeypatch, mode):
    game, builds = launch(mode, size=(900, 640)), []
    game.settle()
    screen, build = game.app.screens[0], game.app.screens[0].build
    monkeypatch.setattr(screen, "build", lambda canvas: builds.append(1) or build(canvas))
    game.post(pygame.MOUSEBUTTONDOWN, pos=(30, 300), button=1)
    for index in range(12):
        if index == 6:
            builds.clear()
        game.post(pygame.MOUSEMOTION, pos=(40 + 4 * index, 300 + 3 * index))
        game.step()
    assert not builds
    repeated = pixels(game.picture())
    game.app.toast("")  # asks for a full frame
    game.step(0)
    assert builds
    same = pixels(game.picture()) == repeated
    assert same
