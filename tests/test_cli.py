import subprocess
import sys
from random import Random

import pytest

from hitblow import __version__
from hitblow.cli import main
from hitblow.play.arcade.challenge import new_code
from tests.desktop import RealWindow, display, play_by_the_title, real_drivers, until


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
        play_by_the_title(game)
        until(lambda: "Set your number" in game.title or game.keys("Return"))
        game.process.terminate()
        assert game.process.communicate(timeout=10)[0] == ""
        assert game.process.returncode == 0


def test_a_seed_deals_its_own_run_of_arcade_and_another_run_stays_waiting(tmp_path, monkeypatch):
    runs = []

    def play_a_moment(app):
        match = app.screens[0].match
        runs.append((match._run.code, match._run.paused))
        for second in range(10):
            match.poll(second)
        app.window.destroy()

    monkeypatch.setattr("hitblow.ui.app.App.run", play_a_moment)
    for seed in "121":
        assert main(["--mode", "arcade", "--seed", seed, f"--data-dir={tmp_path}"]) == 0
    one, two = (new_code(Random(seed)) for seed in (1, 2))
    assert runs == [(one, False), (two, False), (one, True)]
