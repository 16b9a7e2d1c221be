"""Retake the pictures and the animation in `docs/images/`, by playing the game in a real window."""

# The racers are those of the tests, which have no annotations.
# mypy: allow-untyped-calls

from contextlib import closing
from pathlib import Path
from random import Random

import pygame
from PIL import Image

from hitblow.play.arcade.machine import Arcade
from hitblow.play.arcade.run import Run
from hitblow.play.lessons import LESSONS
from hitblow.play.modes.puzzle import open_lesson
from hitblow.rules import Rules, history_of
from hitblow.solver import next_guess
from scripts.driver import Driver
from scripts.made_up_race import NAMES
from tests.ui.racers import Crowd, link_of, skip_to_play, titled

FOLDER = Path(__file__).parents[2] / "docs" / "images"
SIZE = 1280, 800
FILM_SIZE = 640, 400
FILM_RATE = 15


def snap(game: Driver, name: str) -> None:
    game.settle()
    pygame.image.save(game.picture(), FOLDER / f"{name}.png")


def good_guess(game: Driver) -> str:
    return next_guess("hard", game.match.view.history(0), seed=8)


def take_turn(game: Driver) -> None:
    game.enter(good_guess(game))
    game.wait_for(lambda: game.match.view.turn != 1)


def arcade_run(game: Driver) -> Run:
    assert isinstance(game.match, Arcade)
    return game.match._run


def arcade(name: str, language: str) -> None:
    game = Driver(SIZE, seed=4, language=language)
    game.app.play(Arcade.fresh(game.app.player, rival=9000))
    for _ in range(6):
        game.wait_for(lambda: arcade_run(game).running)
        game.pass_time(24)
        game.enter(arcade_run(game).puzzle.answer)
    game.wait_for(lambda: arcade_run(game).running)
    game.press("h", *arcade_run(game).puzzle.answer[:2])
    snap(game, name)
    game.close()


def race() -> None:
    """The third round of a real race, just after a crack. Each racer has made a few guesses."""
    game = Driver(SIZE, seed=4)
    rng = Random(4)
    game.choose("Party race")
    titled(game, "0 racers")
    with closing(Crowd()) as crowd:
        racers = crowd.join(link_of(game), *NAMES)
        titled(game, f"{len(racers)} racers")
        game.press("return")
        for number in 1, 2:
            skip_to_play(game, number)
            for racer in rng.sample(racers, len(racers)):
                racer.crack()
            titled(game, "Results")
            game.press("n")
        skip_to_play(game, 3)
        for index, racer in enumerate(racers):
            for n in range(1, 2 + index % 2):
                code = Rules().random_number(rng)
                racer.send("race_guess", race=1, round=3, n=n, code=code)
        for racer in racers[1], racers[4]:
            racer.crack()
        game.wait_for(lambda: game.text.count("· +") >= 2, seconds=0.05)
        game.pass_time(2.7)  # until the confetti has fallen
        picture = Image.frombytes("RGB", SIZE, pygame.image.tobytes(game.picture(), "RGB"))
    game.close()
    # The grain of felt and wood would make a full-colour file three times as large.
    palette = picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2)
    picture.quantize(palette=palette).save(FOLDER / "race.png", optimize=True)


def stills() -> None:
    game = Driver(SIZE, seed=4)
    game.pass_time(10)  # until its board has finished its game
    snap(game, "title")
    game.choose("Medium")
    game.enter("4271")
    for _ in range(4):
        take_turn(game)
    game.press(*good_guess(game)[:2])
    snap(game, "game")
    game.press("backspace", "backspace")
    while not game.match.view.outcome:
        take_turn(game)
    game.press("r")
    game.wait_for(lambda: "…" not in game.text)
    snap(game, "review")
    game.app.play(open_lesson(LESSONS[3], game.app.player))
    for _ in range(4):
        game.press("h")
        game.wait_for(lambda: "(H)" in game.text)
        game.settle()
    snap(game, "lesson")
    game.close()


def film() -> None:
    game = Driver(SIZE, seed=4)
    frames = []

    def roll(seconds: float) -> None:
        for _ in range(round(seconds * FILM_RATE)):
            game.step(1 / FILM_RATE)
            frame = Image.frombytes("RGB", SIZE, pygame.image.tobytes(game.picture(), "RGB"))
            frames.append(frame.resize(FILM_SIZE, Image.Resampling.LANCZOS))

    def enter(code: str) -> None:
        for key in *code, "return":
            game.hurry(key)
            roll(0.15)

    game.app.play(Arcade.fresh(game.app.player, rival=1200))
    game.step(1.2)
    for _ in range(5):
        while not arcade_run(game).running:
            roll(0.1)
        roll(0.7)
        while (run := arcade_run(game)).running:
            enter(next_guess("hard", history_of(run.rows), seed=8, rules=run.rules))
            roll(0.6)
    roll(0.4)
    frames[0].save(
        FOLDER / "play.webp",
        save_all=True,
        append_images=frames[1:],
        duration=1000 // FILM_RATE,
        quality=55,
        method=6,
    )
    game.close()


if __name__ == "__main__":
    stills()
    arcade("arcade", "en")
    arcade("japanese", "ja")
    race()
    film()
