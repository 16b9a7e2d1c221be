import subprocess
import sys
from contextlib import suppress
from random import Random

import pygame
import pytest

from hitblow import __version__
from hitblow.cli import main
from hitblow.language import catalogue, spoken
from hitblow.play.arcade.challenge import new_code
from hitblow.problems import Why
from tests.desktop import RealWindow, display, play_by_the_title, real_drivers, until
from tests.profile.profiles import fill_profile, stored_games

JAPANESE_SYSTEM = {"LANG": "ja_JP.UTF-8", "LANGUAGE": ""}
in_japanese = catalogue("ja").gettext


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
        ["--lang", "xx"],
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


def test_the_window_speaks_the_systems_language(tmp_path):
    flags = "--mode=solo", f"--data-dir={tmp_path}"
    with display() as env, RealWindow(env | JAPANESE_SYSTEM, *flags) as game:
        game.await_title("Hit and Blow")
        until(lambda: game.title != "Hit and Blow")
        game.keys("F1")
        assert not game.await_title(in_japanese("How to play")).startswith("How")


def test_the_flag_lasts_for_one_launch_and_gives_way_to_settings(tmp_path, monkeypatch):
    heard, choices = [], [None, None, None, None, "en", None, "ja", None, None]

    def listen(app):
        if choice := choices.pop(0):
            app.player.change(language=choice)
        app.step()
        heard.append(spoken())
        app.window.destroy()

    monkeypatch.setattr("hitblow.ui.app.App.run", listen)
    monkeypatch.setattr("hitblow.ui.app.App.join", lambda app, invite: None)
    join = "join http://127.0.0.1:9/r/7KQ2M9XD"
    launches = f"--lang=ja,,--lang=ja {join},{join} --lang=ja,--lang=ja,,,--lang=en,".split(",")
    for flags in launches:
        assert main([f"--data-dir={tmp_path}", *flags.split()]) == 0
    assert heard == ["ja", "en", "ja", "ja", "en", "en", "ja", "en", "ja"]


@pytest.mark.parametrize(
    ("flags", "broken", "in_the_box", "in_the_terminal"),
    [
        ("--size=big", "", "The game could not start, because its command has a mistake.", "give"),
        ("join 7KQ2M9XD", "", Why.NO_SERVER.value, "needs a server"),
        ("", "pygame.Window", "The game could not open a window on this display.", "cannot open"),
        (
            "",
            "hitblow.profile.settings.peek_at_settings",
            "If you tell us about it, please send this file:",
            "fault-",
        ),
    ],
)
def test_a_launch_from_an_icon_that_fails_says_why_in_the_players_language(
    flags, broken, in_the_box, in_the_terminal, monkeypatch, capsys
):
    def fail(*_, **__):
        raise pygame.error("broken")

    boxes = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, **__: boxes.append(text))
    monkeypatch.setattr("hitblow.cli._nobody_reads_stderr", lambda: True)
    monkeypatch.setattr("gc.disable", lambda: None)
    if broken:
        monkeypatch.setattr(broken, fail)
    with suppress(SystemExit):
        main([*flags.split(), "--lang=ja"])
    (box,) = boxes
    assert in_japanese(in_the_box) in box
    assert in_the_box not in box
    assert in_the_terminal in capsys.readouterr().err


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


def test_import_adds_another_profile_once_with_no_display(tmp_path):
    games = [game for game in fill_profile(tmp_path / "old") if not game.ticket]
    command = "import", tmp_path / "old" / "profile.sqlite3", f"--data-dir={tmp_path / 'new'}"
    first = run(*command, env=real_drivers() | JAPANESE_SYSTEM)
    assert first.returncode == 0
    assert first.stdout == f"Records added. Games: {len(games)}. Arcade scores: 0.\n"
    again = run(*command)
    assert again.returncode == 0
    assert again.stdout.startswith("Nothing was added")
    assert {game.id for game in stored_games(tmp_path / "new")} == {game.id for game in games}


@pytest.mark.parametrize(
    ("name", "reason"), [("letter.txt", "does not hold"), ("no\nfile", "could not be read")]
)
def test_import_refuses_in_one_line_and_makes_nothing(tmp_path, monkeypatch, capsys, name, reason):
    monkeypatch.setattr("hitblow.cli._nobody_reads_stderr", lambda: True)
    monkeypatch.setattr("hitblow.cli._alert", pytest.fail)
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear friend")
    with pytest.raises(SystemExit, match="2"):
        main([f"--data-dir={tmp_path / 'new'}", "import", str(tmp_path / name)])
    (line,) = capsys.readouterr().err.splitlines()
    assert reason in line
    assert list(tmp_path.iterdir()) == [letter]
