"""Pictures for a cold reading of the coach: python -m scripts.bench.reading FOLDER

Each is the real window, at a page drawn at random from a game of its own. Of every five, three
show a hint, one a card of Review, and one a page of "What you could know".
"""

import argparse
import os
from pathlib import Path
from random import Random

import pygame

from hitblow.play.coach import HintKind
from hitblow.rules import STANDARD
from hitblow.solver import candidates
from scripts.driver import Driver

PAGES = 40
_SIZE = 1280, 800
_CHANCE_OF_A_FIT = 0.7
_MOST_GUESSES = 5
_HINTS_THAT_END = HintKind.WHOLE, HintKind.SWEEP


class Sample:
    """Keeps one of the pages that it is shown, each with the same chance."""

    def __init__(self, game: Driver, rng: Random) -> None:
        self._game = game
        self._rng = rng
        self._seen = 0
        self.picture = game.picture()

    def offer(self) -> None:
        self._seen += 1
        if self._rng.randrange(self._seen) == 0:
            self._game.step(2)
            self._game.step(2)
            self.picture = self._game.picture()


def guess(game: Driver, rng: Random) -> None:
    """Play as a middling player does, whose guess mostly fits the rows."""
    fitting = candidates(game.match.view.history(0))
    careful = rng.random() < _CHANCE_OF_A_FIT
    game.enter(rng.choice(fitting) if careful else STANDARD.random_number(rng))
    game.look()


def read_hints(game: Driver, sample: Sample) -> None:
    """Press Hint until it has no more to say about this position."""
    coach = game.match.coach
    while True:
        game.press("h")
        game.wait_for(lambda: coach.showing and not coach.busy)
        if coach.showing.kind is not HintKind.LOOK:
            sample.offer()
        if coach.showing.built or coach.showing.kind in _HINTS_THAT_END:
            game.press("escape")
            return


def open_review(game: Driver) -> None:
    if not game.match.view.outcome:
        game.match.resign()
    game.settle()
    game.press("r")
    game.wait_for(lambda: "…" not in game.text)


def read_pages(game: Driver, sample: Sample) -> None:
    """Turn the pages of Review, or of its reasoning, up to the last."""
    game.wait_for(lambda: "…" not in game.text)
    before = ""
    while game.text != before:
        before = game.text
        sample.offer()
        game.press("right")


def one_page(seed: int, language: str) -> Sample:
    rng = Random(seed)
    game = Driver(_SIZE, seed, language=language)
    game.app.start_named("solo")
    game.match.assisted = True  # or the first hint would ask
    sample = Sample(game, rng)
    wants_hint = seed % 5 < 3
    for _ in range(rng.randint(2, _MOST_GUESSES)):
        if game.match.view.outcome:
            break
        guess(game, rng)
        if wants_hint and not game.match.view.outcome:
            read_hints(game, sample)
    if not wants_hint:
        open_review(game)
        if seed % 5 == 4:
            game.press("w")
        read_pages(game, sample)
    game.close()
    return sample


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    options = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    options.folder.mkdir(parents=True, exist_ok=True)
    for number in range(1, PAGES + 1):
        sample = one_page(options.first + number, options.lang)
        pygame.image.save(sample.picture, options.folder / f"{number:02}.png")


if __name__ == "__main__":
    main()
