"""Times frames for `bench_game`, which runs this file against today's code and against a release.

It takes a width and a height. Each line of input names an activity and a number of frames, and is
answered with their mean CPU time in milliseconds. It may use only what both versions have.
"""

import sys
import time
from collections.abc import Callable
from itertools import count
from random import Random

import pygame

from scripts.driver import Driver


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


def rotating(driver: Driver, frames: int) -> float:
    """One whole turn, which ends where it began."""
    width, height = driver.app.window.size
    turn = 900 * driver.app.canvas().scale * width / driver.app.window.get_surface().width
    xs = count(30 + turn / frames, turn / frames)

    def frame(_: int) -> None:
        driver.post(pygame.MOUSEMOTION, pos=(next(xs), height / 2))
        driver.step()

    driver.post(pygame.MOUSEBUTTONDOWN, pos=(30, height / 2), button=1)
    cost = _mean_cost(frame, frames)
    driver.post(pygame.MOUSEBUTTONUP, pos=(30 + turn, height / 2), button=1)
    return cost


ACTIVITIES = {"rotating": (rotating, 8), "typing": (typing, 7), "scrolling": (typing, 8)}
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
