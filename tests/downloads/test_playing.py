"""The downloads, played in a real window on Linux. Choose one with `-k linux` or `-k wine`."""

import os
import re
import subprocess
from contextlib import closing
from functools import partial

import pytest

from hitblow import __version__
from hitblow.language import catalogue
from hitblow.profile.database import Database
from hitblow.solver import candidates
from hitblow.tunnel.program import RELEASE_VARIABLE
from tests.desktop import RealWindow, display, play_by_the_title, until, window_manager
from tests.downloads.installed import OnLinux, UnderWine, output
from tests.github import Releases
from tests.needs import program
from tests.page.browsing import PHONE
from tests.page.test_party import race_through_a_kill
from tests.page.test_through_a_tunnel import SITE
from tests.serving import is_listening, make_certificate, nginx


@pytest.fixture(scope="module", params=[OnLinux, UnderWine], ids=["linux", "wine"])
def download(request, tmp_path_factory):
    with (
        display() as env,
        window_manager(env),
        closing(request.param(tmp_path_factory.mktemp("download"), env)) as installed,
    ):
        yield installed


def start(download, *flags, **env):
    return RealWindow(download.env | env, *flags, command=download.game)


def close(game):
    subprocess.run([program("wmctrl"), "-i", "-c", game.id], env=game.env, check=True)
    assert game.process.wait(20) == 0


def past_games(download):
    with closing(Database(download.profile)) as profile:
        return profile.read("SELECT * FROM past")


def test_a_whole_game_is_played_and_kept_in_the_usual_profile(download):
    before = len(past_games(download))
    with start(download, "--mode=hard") as game:
        play_by_the_title(game)
        close(game)
    assert len(past_games(download)) == before + 1


def test_it_speaks_japanese_and_carries_only_what_that_needs(download, tmp_path):
    said = catalogue("ja").gettext
    with start(download, "--mode=solo", "--lang=ja", f"--data-dir={tmp_path}") as game:
        assert not game.await_title(said("Your turn")).startswith("Your turn")
        history = []
        while not history or history[-1][1] != (4, 0):
            guess = candidates(history)[0]
            game.keys(*guess, "Return")
            result = re.search(r"(\d)H (\d)B", game.await_title(guess))
            history.append((guess, (int(result[1]), int(result[2]))))
        game.await_title(said("Solved!"))
        game.keys("F1")
        game.await_title(said("How to play"))  # whose paragraphs need BudouX and the fonts
        close(game)
    files = download.folder / "hitblow-files"
    assert [file.name for file in files.glob("budoux/models/*")] == ["ja.json"]
    assert {file.suffix for file in files.glob("hitblow/locales/*")} == {".mo"}
    for licence in "fonts/OFL-Mplus.txt", "licences/budoux.txt":
        assert "License" in (files / "hitblow" / licence).read_text("utf-8")


def test_a_room_gets_an_internet_link_and_a_friend_and_leaves_no_process(
    download, cloudflared, visitor
):
    with (
        Releases(download.stand_in(cloudflared)) as github,
        start(
            download, "--mode=friend", "--listen=127.0.0.1:0", **{RELEASE_VARIABLE: github.url}
        ) as game,
    ):
        link = re.search(r"http://\S+", game.await_title("Waiting for your friend"))[0]
        game.keys("Tab")
        until(lambda: github.requests or game.keys("Return", "sleep", "0.6"))
        game.await_title(".trycloudflare.com/r/")
        for process in cloudflared.processes():
            assert "LD_LIBRARY_PATH" not in process.environ()
        phone = visitor(PHONE).join(link)
        game.await_title("Set your number")
        game.keys(*"0271", "Return")
        phone.set_secret("0582")
        game.await_title("Your turn")
        game.keys(*"0582", "Return")
        phone.sees("Your turn: last chance")
        phone.enter("0123")
        game.await_title("You win")
        assert len(download.processes()) >= 4  # the game, its server, the keeper and cloudflared
        close(game)
    until(lambda: not download.processes())


@pytest.mark.timeout(400)
def test_a_party_race_is_played_to_its_podium(download, visitor, spare_port, tmp_path):
    race_through_a_kill(partial(start, download, f"--data-dir={tmp_path}"), visitor, spare_port)
    until(lambda: not download.processes())


def test_the_console_programs_work_and_the_game_reaches_an_https_server(
    download, spare_port, tmp_path
):
    assert output([*download.console, "--version"], download.env) == f"hitblow {__version__}\n"
    assert "720" in output([*download.console, "solve", "0123=1,1"], download.env)
    certificate, _ = make_certificate(tmp_path)
    pipes = {
        "stdin": subprocess.PIPE,
        "stdout": subprocess.PIPE,
        "stderr": subprocess.DEVNULL,
        "text": True,
    }
    command = [*download.server, "--port=0", "--exit-with-stdin"]
    with subprocess.Popen(command, env=download.env, **pipes) as server:
        site = SITE.format(
            port=spare_port, server=server.stdout.readline().split()[-1], name_header="Host"
        )
        flags = (
            "--mode=friend",
            f"--server=https://localhost:{spare_port}",
            f"--data-dir={tmp_path}",
        )
        with nginx(tmp_path, site):
            until(lambda: is_listening(spare_port))
            with start(download, *flags, **download.trust(certificate)) as game:
                game.await_title("Waiting for your friend · https://")
                close(game)
        server.stdin.close()


def test_it_takes_its_place_on_the_desktop_and_leaves_the_profile_when_it_goes(download):
    if isinstance(download, OnLinux):
        env, menu = download.env | {"PATH": os.defpath}, download.folder / "add-to-menu"
        entry = download.profile.parent / "applications" / "hitblow.desktop"
        output([menu], env)
        assert output([program("desktop-file-validate"), entry], env) == ""
        command = str(download.game[0]).replace("%", "%%")
        assert f'Exec="{command}"' in entry.read_text()
        assert re.search(r"^Comment\[ja\]=[^ -~]", entry.read_text(), re.MULTILINE)
        output([menu, "--remove"], env)
        assert not entry.exists()
        return
    with start(download, "--mode=hard") as game:
        play_by_the_title(game)
        assert download.install() == 2  # it is running
        close(game)
    games, stale = past_games(download), download.folder / "hitblow-files" / "older.dll"
    for file in stale, download.folder / "mine.txt":
        file.touch()
    assert (download.install(), stale.exists()) == (0, False)
    (shortcut,) = download.home.rglob("Hit and Blow.lnk")
    apps = [
        download.wine,
        "reg",
        "query",
        r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall",
    ]
    assert __version__ in output([*apps, "/s", "/v", "DisplayVersion"], download.env)
    output([download.wine, download.folder / "uninstall.exe", "/S"], download.env)
    until(lambda: not shortcut.exists() and "hitblow" not in output(apps, download.env))
    assert ([file.name for file in download.folder.iterdir()], past_games(download)) == (
        ["mine.txt"],
        games,
    )
