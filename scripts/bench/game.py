"""Measure the window: launch, frames, idling and memory.

Needs Linux, git, xdotool and a display of 3840x2160: `xvfb-run -s "-screen 0 3840x2160x24"`.
The download is timed too, if one has been built.
"""

import os
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Event

import msgspec
import psutil
import pygame

from hitblow import Rules, __version__
from hitblow.play.job import Job
from hitblow.play.modes import playable
from hitblow.profile.database import Database
from hitblow.profile.games import Games
from scripts.bench import frames
from scripts.driver import Driver

SIZE, DENSE_SIZE = (1280, 800), (2560, 1600)
RELEASE = "fecebac"
_ROOT = Path(__file__).parents[2]
_EXIT_AT_FRAME = """
import os, pygame
class Window(pygame.Window):
    frames = 0
    def flip(self):
        super().flip()
        self.frames += 1
        if self.frames == {}:
            os._exit(0)
pygame.Window = Window
"""
_BARE_WINDOW = """
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # as the game does, or OpenGL would be loaded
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


def _seconds_to_exit(command: list[str], env: dict[str, str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, env=env, capture_output=True, check=True)
    return time.perf_counter() - start


def _seconds_to_first_title(command: list[str], env: dict[str, str]) -> float:
    """A download takes no hooks, so this watches from outside for a title that a frame sets."""
    start = time.perf_counter()
    with subprocess.Popen(
        [*command, "--mode=solo", f"--data-dir={_PROFILE.name}"], env=env
    ) as game:
        title = [
            "xdotool",
            "search",
            "--onlyvisible",
            "--all",
            "--pid",
            str(game.pid),
            "--class",
            "",
            "getwindowname",
        ]
        try:
            while not subprocess.run(title, capture_output=True).stdout.startswith(b"Your turn"):
                assert time.perf_counter() < start + 20
            return time.perf_counter() - start
        finally:
            game.kill()


def _compare(measure: Callable[[list[str], dict[str, str]], float], **commands: list[str]) -> None:
    """They take turns. The first is the baseline."""
    with TemporaryDirectory() as bytecode:  # compiled once, as it is in an installed copy
        env = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        turns = [[measure(command, env) for command in commands.values()] for _ in range(25)]
    medians = [1000 * statistics.median(times) for times in zip(*turns, strict=True)]
    for name, median in zip(commands, medians, strict=True):
        print(f"Launch, {name}: {median:.0f} ms, {median / medians[0]:.2f}x")


def launch() -> None:
    def until_frame(number: int, code: str) -> list[str]:
        return [sys.executable, "-c", _EXIT_AT_FRAME.format(number) + code]

    bare, logo, menu = until_frame(1, _BARE_WINDOW), until_frame(1, _GAME), until_frame(2, _GAME)
    _compare(_seconds_to_exit, bare_window=bare, logo=logo, title_menu=menu)
    japanese = until_frame(2, _GAME.replace("main([", "main(['--lang=ja', "))
    _compare(_seconds_to_exit, english_menu=menu, japanese_menu=japanese)
    for archive in _ROOT.glob(f"dist/hitblow-{__version__}-linux-*.tar.gz"):
        with TemporaryDirectory() as folder:
            subprocess.run(["tar", "-xf", archive, "-C", folder], check=True)
            from_pip, download = [sys.executable, "-m", "hitblow"], [f"{folder}/hitblow/hitblow"]
            _compare(_seconds_to_first_title, from_pip=from_pip, download=download)


def idle() -> None:
    for name, code in ("the game", _GAME), ("a bare 60 Hz loop", "import os, pygame" + _BARE_LOOP):
        process = _python(code)
        try:
            time.sleep(10)  # for the title to finish its game
            print(f"Idle, {name}: {process.cpu_percent(10):.1f}% of a core")
        finally:
            process.kill()
            process.wait()


def full_board(size: tuple[int, int] = SIZE) -> Driver:
    driver = Driver(size, seed=1)
    frames.fill_board(driver)
    return driver


def frame_timer(code: Path, size: tuple[int, int]) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, "-P", frames.__file__, *map(str, size)],
        env=os.environ | {"PYTHONPATH": str(code), "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def time_frames(timer: subprocess.Popen[str], activity: str) -> float:
    assert timer.stdin
    assert timer.stdout
    print(activity, 20, file=timer.stdin, flush=True)
    return float(timer.stdout.readline())


@contextmanager
def released(commit: str) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        archive = Path(folder, "release.tar")
        subprocess.run(["git", "archive", "-o", archive, commit], cwd=_ROOT, check=True)
        subprocess.run(["tar", "-xf", archive, "-C", folder], check=True)
        yield Path(folder)


def frame_times(*sizes: tuple[int, int], turns: int = 20) -> None:
    """The release and today's code take turns, so that a busy machine slows both alike."""
    with released(RELEASE) as release:
        for size in sizes:
            with ExitStack() as stack:
                timers = [stack.enter_context(frame_timer(c, size)) for c in (release, _ROOT)]
                for activity in frames.ACTIVITIES:
                    pairs = [[time_frames(t, activity) for t in timers] for _ in range(turns + 1)]
                    del pairs[0]  # which filled the caches
                    old, new = map(statistics.mean, zip(*pairs, strict=True))
                    print(
                        f"{size[0]}x{size[1]}, {activity}: {new:.1f} ms of CPU a frame; "
                        f"the release {old:.1f} ms; {new / old:.2f}x"
                    )


def redraws(driver: Driver) -> None:
    driver.settle()
    before = driver.app.frames
    for _ in range(600):
        driver.step()
    print(f"Redraws in 600 idle turns of the loop: {driver.app.frames - before}")


def play_computer(driver: Driver, level: str) -> None:
    driver.app.start_named(level)
    rng = Random(3)
    while not driver.match.view.outcome:
        driver.enter(driver.match.view.rules.random_number(rng))
        driver.wait_for(lambda: driver.match.view.turn != 1)


def searching(driver: Driver) -> None:
    """Frames in real time, since the search and the window share one interpreter."""
    from hitblow.solver.advice import advise

    def search_on(cancel: Event) -> None:
        while True:
            advise([("0123", (0, 1)), ("4567", (0, 2))], seconds=60, cancel=cancel)
            advise([("0123", (0, 1)), ("0145", (0, 1))], seconds=60, cancel=cancel)

    works = {"no search": lambda _: None, "a search": search_on}
    gaps: dict[str, list[int]] = {name: [] for name in works}
    for _ in range(6):  # in turns, so that a busy machine slows both alike
        for name, work in works.items():
            job = Job(work)
            gaps[name] += _gaps_while_rotating(driver, count=150)
            job.cancel()
    for name, milliseconds in gaps.items():
        rate = 1000 / statistics.mean(milliseconds)
        slow = statistics.quantiles(milliseconds, n=20)[-1]
        print(f"Rotating during {name}: {rate:.0f} frames a second, 95% within {slow:.0f} ms")


def _gaps_while_rotating(driver: Driver, count: int) -> Iterator[int]:
    pace = pygame.Clock()
    for index in range(count):
        driver.post(pygame.MOUSEBUTTONDOWN, pos=(30, 400), button=1)
        driver.post(pygame.MOUSEMOTION, pos=(40 + index % 2, 400))
        driver.post(pygame.MOUSEBUTTONUP, pos=(40, 400), button=1)
        driver.step()
        yield pace.tick(60)


def reviewing(driver: Driver) -> None:
    for digits in 4, 5:
        driver.app.player.change(rules=Rules(digits=digits))
        play_computer(driver, "expert")
        driver.press("r")
        for _ in range(2):
            driver.wait_for(lambda: "…" not in driver.text)
            driver.press("p")
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
        print(
            f"Peak memory after Expert and a review of both sides, {digits} digits: {peak:.0f} MB"
        )


def records(driver: Driver) -> None:
    finished = driver.match._record()
    assert finished
    for count in 1_000, 10_000:
        with TemporaryDirectory() as folder:
            with closing(Database(Path(folder))) as database:
                for index in range(count):
                    games = Games(database, playable)
                    games.keep(msgspec.structs.replace(finished, id=str(index)))
                    games.close()
            start, opening = [], []
            for _ in range(9):
                began = time.perf_counter()
                fresh = Driver(SIZE, seed=1, folder=Path(folder))
                start.append(time.perf_counter() - began)
                fresh.settle()
                began = time.perf_counter()
                fresh.click("Records", "Skill", "Past games")
                opening.append(time.perf_counter() - began)
                fresh.close()
        medians = [1000 * statistics.median(times) for times in (start, opening)]
        print(
            f"{count} past games: start {medians[0]:.0f} ms, all Records pages {medians[1]:.0f} ms"
        )


def resident() -> float:
    return float(psutil.Process().memory_info().rss) / 1e6


def main() -> None:
    print(f"Resident before a window opens: {resident():.0f} MB")
    driver = full_board(DENSE_SIZE)
    frames.typing(driver, 60)
    frames.rotating(driver, 60)
    redraws(driver)
    play_computer(driver, "hard")
    print(f"Resident at 2560x1600, after that and a game against Hard: {resident():.0f} MB")
    reviewing(driver)
    driver.close()
    driver = full_board()
    searching(driver)
    play_computer(driver, "hard")
    records(driver)
    driver.close()
    frame_times(SIZE, DENSE_SIZE, (3840, 2160))
    launch()
    idle()


if __name__ == "__main__":
    main()
