"""The window on a real X server, beside a real window manager."""

import re
import subprocess
import sys

import pytest

from tests.desktop import RealWindow, display, until, window_manager, xdotool
from tests.needs import program


@pytest.mark.parametrize(
    ("screen", "dpi", "stated_dpi", "size"),
    [
        ("1366x768", 96, None, (1280, 668)),
        ("2880x1800", 192, None, (2560, 1600)),
        ("1920x1080", 96, 144, (1872, 930)),
    ],
)
def test_it_opens_at_the_displays_scale_and_fits(tmp_path, screen, dpi, stated_dpi, size):
    with display(screen, dpi) as env:
        if stated_dpi:
            xrdb = [program("xrdb"), "-nocpp", "-merge"]
            subprocess.run(xrdb, input=f"Xft.dpi: {stated_dpi}\n", text=True, env=env, check=True)
        with RealWindow(env, f"--data-dir={tmp_path}") as game:
            assert game.size == size


def test_a_maximised_window_comes_back_maximised_with_its_old_size_kept(tmp_path):
    flags = "--mode=solo", f"--data-dir={tmp_path}"
    with display() as env, window_manager(env):
        with RealWindow(env, *flags) as game:
            game.await_title("Your turn")
            usual = game.size
            game.manage("add,maximized_vert,maximized_horz")
            until(lambda: game.size[0] == 1400)
            game.keys(*"0123", "Return")
            game.await_title("0123")
        with RealWindow(env, *flags) as game:
            until(lambda: game.size[0] == 1400)
            game.manage("remove,maximized_vert,maximized_horz")
            until(lambda: game.size == usual)


def test_one_press_leaves_a_full_screen_whoever_began_it(tmp_path):
    flags = "--mode=solo", f"--data-dir={tmp_path}"
    with display() as env, window_manager(env), RealWindow(env, *flags) as game:
        game.await_title("Your turn")
        usual = game.size
        game.keys(*"4567", "alt+Return")
        until(lambda: game.size == (1400, 900))
        game.keys("F11")
        until(lambda: game.size == usual)
        assert "4567" not in game.title
        game.manage("add,fullscreen")
        until(lambda: game.size == (1400, 900))
        game.keys("Return")
        game.await_title("4567")
        game.keys("F11")
        until(lambda: game.size == usual)


def test_shortcuts_work_on_a_russian_layout(tmp_path):
    with display() as env:
        subprocess.run([program("setxkbmap"), "ru"], env=env, check=True)
        with RealWindow(env, "--mode=solo", f"--data-dir={tmp_path}") as game:
            game.await_title("Your turn")
            game.keys("Cyrillic_yeru")
            game.await_title("Settings")


FAULTY_GAME = """
import sys
from hitblow.cli import main
from hitblow.play.local import LocalMatch
def submit(match, code):
    raise KeyError(match._game.secrets)
LocalMatch.submit = submit
sys.exit(main())
"""


def test_a_fault_is_told_in_a_window_and_written_down_without_the_secret(tmp_path):
    flags = "--mode=solo", "--seed=1", f"--data-dir={tmp_path}"
    with (
        display() as env,
        window_manager(env),
        RealWindow(env, *flags, run=("-c", FAULTY_GAME)) as game,
    ):
        game.await_title("Your turn")
        game.keys(*"0123", "Return")
        until(lambda: game.xdotool("getactivewindow", "getwindowname") == "Hit and Blow")
        until(lambda: game.xdotool("key", "Return") or game.process.poll())
        said = game.process.communicate(timeout=10)[0]
    (report,) = tmp_path.glob("fault-*.txt")
    assert (game.process.returncode, len(said.splitlines())) == (1, 1)
    assert str(report) in said
    assert re.search(r"in submit\n(.*\n)*KeyError\n$", report.read_text())
    assert not re.search(r"'\d{4}'", said + report.read_text())


def test_a_fault_that_cannot_be_written_down_says_so(tmp_path):
    (tmp_path / "file").touch()
    broken = "from hitblow.paper import command; command.run = None; import hitblow.__main__"
    command = [sys.executable, "-c", broken, f"--data-dir={tmp_path / 'file' / 'x'}", "solve"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=30)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert "could not be written" in done.stderr


def test_a_launch_with_no_console_says_why_it_failed_in_a_box(tmp_path):
    command = [sys.executable, "-m", "hitblow", f"--data-dir={tmp_path}", "join", "http://x/r/2"]
    with (
        display() as env,
        window_manager(env),
        subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as game,
    ):
        try:
            until(lambda: xdotool(env, "getactivewindow", "getwindowname") == "Hit and Blow")
            until(lambda: xdotool(env, "key", "Return") or game.poll())
            assert game.returncode == 2
        finally:
            game.kill()


TELLS_ITS_SETTINGS = """
import os
from hitblow.ui.desktop.window import open_window, pygame
window = open_window((400, 400))
through_opengl = os.environ.get("SDL_FRAMEBUFFER_ACCELERATION")
print(pygame.display.get_allow_screensaver(), through_opengl, flush=True)
while True:
    pygame.event.wait()
"""


def test_it_suits_the_desktop_even_one_that_also_has_wayland():
    with (
        display() as env,
        RealWindow(env | {"WAYLAND_DISPLAY": "none"}, run=("-c", TELLS_ITS_SETTINGS)) as game,
    ):
        assert game.process.stdout.readline() == "True 0\n"
        assert game.xdotool("search", "--onlyvisible", "--class", "^hitblow$") == game.id
