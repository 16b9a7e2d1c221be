import re
import subprocess
import sys

import pytest

from hitblow import __version__
from hitblow.solver import candidates
from tests.desktop import RealWindow, display, real_drivers, until


def run(*arguments, env=None):
    command = [sys.executable, "-m", "hitblow", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=env, timeout=30)


@pytest.mark.quick
def test_version():
    assert run("--version").stdout == f"hitblow {__version__}\n"


@pytest.mark.parametrize(
    "arguments",
    [
        ["--size", "big"],
        ["--size", "1x1"],
        ["--mode", "x"],
        ["--seed", "a"],
        ["--what"],
        ["--listen", "8426"],
        ["--server", "ftp://x"],
    ],
)
def test_a_usage_error_is_one_line(arguments):
    done = run(*arguments)
    assert done.returncode == 2
    assert len(done.stderr.splitlines()) == 1
    assert arguments[0] in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_in_one_line():
    done = run(env=real_drivers() | {"XDG_RUNTIME_DIR": "/nonexistent"})
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1
    assert "display" in done.stderr


@pytest.mark.quick
def test_a_game_in_a_real_window_read_from_its_title_alone(tmp_path):
    with display() as env, RealWindow(env, "--seed", "3", f"--data-dir={tmp_path}") as game:
        game.await_title("Hit and Blow")
        game.keys("Up", "Up", "Up", "Up", "Return")  # from "Learn to play" to "Medium"
        game.await_title("Set your number")
        game.keys("KP_Insert", "2", "7", "1", "KP_Enter")
        history, title = [], game.await_title("Your turn")
        while title.startswith("Your turn"):
            guess = candidates(history)[0]
            game.keys(*guess, "Return")
            title = until(
                lambda g=guess: re.match(f"(Your turn|.*win|A draw).* · {g}.*", game.title)
            )[0]
            history.append((guess, tuple(map(int, re.search(r"(\d)H (\d)B", title).groups()))))
        until(lambda: "Set your number" in game.title or game.keys("Return"))
        game.process.terminate()
        assert game.process.communicate(timeout=10)[0] == ""
        assert game.process.returncode == 0
