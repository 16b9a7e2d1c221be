"""The game as its own process, in a real window under Xvfb."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import cached_property

from hitblow.solver import candidates
from tests.needs import program


def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)
    return value


def real_drivers():
    return {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "DISPLAY", "WAYLAND"))}


@contextmanager
def display(size="1400x900", dpi=96):
    program("xdotool")
    screen = ["-screen", "0", f"{size}x24", "-dpi", str(dpi)]
    command = [program("Xvfb"), "-displayfd", "1", *screen, "-nolisten", "tcp"]
    with subprocess.Popen(
        [*command, "-noreset"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as xvfb:
        try:
            yield real_drivers() | {"DISPLAY": f":{int(xvfb.stdout.readline())}"}
        finally:
            xvfb.terminate()


@contextmanager
def window_manager(env):
    ask = [program("wmctrl"), "-m"]
    with subprocess.Popen([program("openbox")], env=env, stderr=subprocess.DEVNULL) as manager:
        try:
            until(lambda: subprocess.run(ask, env=env, capture_output=True).returncode == 0)
            yield
        finally:
            manager.terminate()


def xdotool(env, *arguments):
    command = [program("xdotool"), *arguments]
    return subprocess.run(command, env=env, capture_output=True, text=True).stdout.strip()


def play_by_the_title(game):
    """A whole game against the computer, once it asks for a secret."""
    game.await_title("Set your number")
    game.keys("KP_Insert", "2", "7", "1", "KP_Enter")
    history, title = [], game.await_title("Your turn")
    while title.startswith("Your turn"):
        guess = candidates(history)[0]
        game.keys(*guess, "Return")
        title = until(lambda g=guess: re.match(f"(Your turn|.*win|A draw).* · {g}.*", game.title))[
            0
        ]
        history.append((guess, tuple(map(int, re.search(r"(\d)H (\d)B", title).groups()))))


class RealWindow:
    def __init__(self, env, *arguments, run=("-m", "hitblow"), command=None):
        self.env = env
        command = [*(command or [sys.executable, *run]), *arguments]
        self.process = subprocess.Popen(
            command, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def xdotool(self, *arguments):
        return xdotool(self.env, *arguments)

    @property
    def title(self):
        return self.xdotool("getwindowname", self.id)

    @cached_property
    def id(self):
        return until(
            lambda: self.xdotool("search", "--onlyvisible", "--pid", str(self.process.pid))
        )

    @property
    def size(self):
        return tuple(map(int, self.xdotool("getwindowgeometry", self.id).split()[-1].split("x")))

    def manage(self, change):
        """Ask the window manager to change the window's state, as its own buttons do."""
        subprocess.run(["wmctrl", "-i", "-r", self.id, "-b", change], env=self.env, check=True)

    def await_title(self, text):
        return until(lambda: text in (title := self.title) and title)

    def keys(self, *keys):
        self.xdotool("windowfocus", "--sync", self.id)
        self.xdotool("key", *keys)
