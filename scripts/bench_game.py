"""Measure the window: launch, frames, idling and memory. Needs a display, such as Xvfb."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from random import Random
from tempfile import TemporaryDirectory

import psutil
import pygame

from hitblow.play.modes import MODES
from scripts.driver import Driver

SIZE = 1280, 800
_EXIT_AT_FIRST_FRAME = """
import os, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        os._exit(0)
pygame.Window = Window
"""
_BARE_WINDOW = """
pygame.display.init()
window = pygame.Window("bare", (1280, 800))
window.get_surface().fill("black")
window.flip()
"""
_BARE_LOOP = _BARE_WINDOW + "clock = pygame.Clock()\nwhile True: pygame.event.get(); clock.tick(60)"
_PROFILE = TemporaryDirectory()
_GAME = f"from hitblow.cli import main; main(['--size=1280x800', '--data-dir', {_PROFILE.name!r}])"


def _python(code: str) -> psutil.Popen:
    return psutil.Popen([sys.executable, "-c", code], stdout=subprocess.DEVNULL)


def launch() -> None:
    times: dict[str, list[float]] = {_BARE_WINDOW: [], _GAME: []}
    with TemporaryDirectory() as bytecode:  # compiled once, as it is in an installed copy
        env = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        for _ in range(15):
            for code, taken in times.items():
                command = [sys.executable, "-c", _EXIT_AT_FIRST_FRAME + code]
                start = time.perf_counter()
                subprocess.run(command, env=env, capture_output=True, check=True)
                taken.append(1000 * (time.perf_counter() - start))
    bare, game = map(statistics.median, times.values())
    print(f"Launch to first frame: {game:.0f} ms; a bare window {bare:.0f} ms; {game / bare:.2f}x")


def idle() -> None:
    for name, code in ("the game", _GAME), ("a bare 60 Hz loop", "import pygame" + _BARE_LOOP):
        process = _python(code)
        try:
            time.sleep(4)
            print(f"Idle, {name}: {process.cpu_percent(10):.1f}% of a core")
        finally:
            process.kill()
            process.wait()


def time_frames(name: str, frame: Callable[[int], object], count: int = 600) -> None:
    costs = []
    for index in range(count):
        start = time.thread_time()
        frame(index)
        costs.append(1000 * (time.thread_time() - start))
    median, slow = statistics.median(costs), statistics.quantiles(costs, n=20)[-1]
    print(f"{name}: median {median:.1f} ms of CPU a frame, 95% within {slow:.1f} ms")


def full_board() -> Driver:
    driver = Driver(SIZE, seed=1)
    driver.app.start(MODES["hotseat"])
    driver.enter("4271")
    driver.enter("5082")
    rng = Random(2)
    for _ in range(16):
        driver.enter(driver.match.view.rules.random_number(rng))
    driver.settle()
    return driver


def frames(driver: Driver) -> None:
    window = driver.app.window

    def bare(_: int) -> None:
        window.get_surface().fill("black")
        window.flip()

    def rotate(index: int) -> None:
        driver.post(pygame.MOUSEMOTION, pos=(40 + 1.5 * index, 400))
        driver.step()

    time_frames("A bare fill and flip", bare)
    time_frames("Typing", lambda index: driver.press("backspace" if index % 2 else "7"))
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(30, 400), button=1)
    time_frames("A full board, through a whole turn", rotate)
    driver.post(pygame.MOUSEBUTTONUP, pos=(30, 400), button=1)
    driver.settle()
    before = driver.app.frames
    for _ in range(600):
        driver.step()
    print(f"Redraws in 600 idle turns of the loop: {driver.app.frames - before}")


def memory(driver: Driver) -> None:
    driver.app.start(MODES["hard"])
    driver.enter("4271")
    rng = Random(3)
    while not driver.match.view.outcome:
        driver.enter(driver.match.view.rules.random_number(rng))
        driver.wait_for(lambda: driver.match.view.turn != 1)
    print(f"Resident after all that and a game against Hard: {resident():.0f} MB")


def resident() -> float:
    return float(psutil.Process().memory_info().rss) / 1e6


def main() -> None:
    print(f"Resident before a window opens: {resident():.0f} MB")
    driver = full_board()
    frames(driver)
    memory(driver)
    launch()
    idle()


if __name__ == "__main__":
    main()
