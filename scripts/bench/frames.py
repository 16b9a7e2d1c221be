"""Times frames for `game.py`, which runs this file against today's code and against a release.

It takes a width and a height. Each line of input names an activity and a number of frames, and is
answered with their mean CPU time in milliseconds. It may use only what both versions have.
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random

import pygame

from scripts.driver import Driver

_DEGREES_PER_UNIT = 0.4


def fill_board(driver: Driver, rounds: int = 8) -> None:
    driver.app.start_named("hotseat")
    rng = Random(2)
    for code in "4271", "5082":
        driver.settle()
        driver.enter(code)
    driver.settle()
    for _ in range(2 * rounds):
        driver.enter(driver.match.view.rules.random_number(rng))
    driver.settle()
    assert [len(rows) for rows in driver.match.view.guesses] == [rounds, rounds]


def _mean_cost(frame: Callable[[int], object], frames: int) -> float:
    start = time.thread_time()
    for index in range(frames):
        frame(index)
    return 1000 * (time.thread_time() - start) / frames


def typing(driver: Driver, frames: int) -> float:
    return _mean_cost(lambda index: driver.press("backspace" if index % 2 else "7"), frames)


def rotating(driver: Driver, frames: int, degrees: float = 0.6) -> float:
    """Drag by `degrees` a frame. Each call goes on from where the last one left the board."""
    height = driver.app.window.size[1]
    points = driver.app.canvas().scale * height / driver.app.window.get_surface().height
    pace = degrees / _DEGREES_PER_UNIT * points

    def frame(index: int) -> None:
        driver.post(pygame.MOUSEMOTION, pos=(60 + pace * index, height / 2))
        driver.step()

    driver.post(pygame.MOUSEBUTTONDOWN, pos=(30, height / 2), button=1)
    frame(0)
    cost = _mean_cost(lambda index: frame(index + 1), frames)
    driver.post(pygame.MOUSEBUTTONUP, pos=(60 + pace * frames, height / 2), button=1)
    return cost


ACTIVITIES: dict[str, tuple[Callable[[Driver, int], float], int]] = {
    "typing": (typing, 7),
    "scrolling": (typing, 8),
    "rotating": (rotating, 8),
    "spinning": (partial(rotating, degrees=4), 8),
}
"""What to do, and after how many rounds. After eight, each key also scrolls a column of tiles."""


def main() -> None:
    driver, filled = Driver((int(sys.argv[1]), int(sys.argv[2])), seed=1), 0
    for line in sys.stdin:
        name, frames = line.split()
        activity, rounds = ACTIVITIES[name]
        if rounds != filled:
            fill_board(driver, filled := rounds)
        cost = activity(driver, int(frames))
        driver.settle()
        print(cost, flush=True)
    driver.close()


if __name__ == "__main__":
    main()
