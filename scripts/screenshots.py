"""Retake the pictures in `docs/images/`, by playing the game in a real window."""

from pathlib import Path

import pygame

from hitblow.solver import next_guess
from scripts.driver import Driver

FOLDER = Path(__file__).parents[1] / "docs" / "images"


def snap(game: Driver, name: str) -> None:
    game.settle()
    pygame.image.save(game.picture(), FOLDER / f"{name}.png")


def good_guess(game: Driver) -> str:
    return next_guess("medium", game.match.view.history(0), seed=3)


def main() -> None:
    game = Driver((1280, 800), seed=4)
    snap(game, "title")
    game.choose("Hard")
    game.enter("4271")
    for _ in range(4):
        game.enter(good_guess(game))
        game.wait_for(lambda: game.match.view.turn != 1)
    game.press(*good_guess(game)[:2])
    snap(game, "game")


if __name__ == "__main__":
    main()
