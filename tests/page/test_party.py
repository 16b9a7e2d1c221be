"""A party race through the real window, with real pages. nginx takes the place of Cloudflare."""

import re
from urllib.parse import urlsplit

import pytest

from tests.desktop import RealWindow, display, until
from tests.page.browsing import PHONE, Visitors
from tests.page.racing import (
    ask_for_seat,
    fitting_numbers,
    guess,
    join_race,
    name_of,
    read_rows,
    solve_round,
    waits_in,
)
from tests.page.test_through_a_tunnel import SITE, browser, https_port
from tests.serving import is_listening, make_certificate, nginx

__all__ = ["browser", "https_port"]
pytestmark = [pytest.mark.slow, pytest.mark.timeout(400)]


def press(game, *keys):
    """After the moment that a person takes to see what is there."""
    game.keys("sleep", "0.6", "key", *keys)


def get_internet_link(game):
    press(game, "l")
    game.await_title("The room’s link")
    press(game, "Tab", "Return")
    game.await_title("Get an internet link?")
    press(game, "Return")
    link = re.search(r"https://\S+", game.await_title(".trycloudflare.com/r/"))[0]
    press(game, "Escape")
    return link


def miss(racer):
    """Plays a number that cannot be right, and returns the rows."""
    rows = read_rows(racer)
    unfit = {"012", "345", "678", "901", "234", "567"} - set(fitting_numbers(rows))
    guess(racer, min(unfit - {code for code, _, _ in rows}))
    return read_rows(racer)


def come_back_with_no_storage(game, racer, cleared, link):
    """`cleared` is the racer's browser once it has forgotten everything."""
    name = name_of(racer)
    rows = read_rows(racer)
    racer.page.close()
    code = ask_for_seat(cleared.open(link), name)
    game.await_title(f"Someone asks to be let in ({code})")
    press(game, "Tab", "Return")
    game.await_title(f"Let {code} in?")
    press(game, "Tab", "Return")
    assert read_rows(cleared) == rows
    assert name_of(cleared) == name
    return cleared


def test_six_phones_race_to_the_podium_through_a_tunnel(
    cloudflared, browser, https_port, spare_port, tmp_path
):
    visitors = Visitors(browser)
    make_certificate(tmp_path)
    site = SITE.format(port=https_port, server=f"http://127.0.0.1:{spare_port}", name_header="Host")
    flags = "--mode=race", f"--listen=127.0.0.1:{spare_port}", f"--data-dir={tmp_path / 'profile'}"
    with (
        display() as env,
        RealWindow(env | {"SDL_AUDIODRIVER": "dummy"}, *flags, "--size=800x520") as game,
        nginx(tmp_path, site),
    ):
        game.await_title("0 racers")
        link = get_internet_link(game)
        until(lambda: is_listening(https_port))
        names = "Ann", "<b>Bo</b>", "=1+1", "Di"
        racers = [join_race(visitors(PHONE), link, name) for name in names]
        japanese = join_race(visitors(PHONE | {"locale": "ja-JP"}), link, "さくら")
        racers.append(japanese)
        assert japanese.page.locator("html").get_attribute("lang") == "ja"
        assert game.await_title("5 racers") == f"Race · {link[-8:]} · 5 racers · Hit and Blow"

        press(game, "Return")
        game.await_title("Round 1 of 5 · Racing")
        racers.append(join_race(visitors(PHONE), link, "Late"))
        game.await_title("6 racers")
        rows = miss(racers[0])
        racers[0].page.reload()
        assert read_rows(racers[0]) == rows
        miss(racers[1])
        racers[1] = come_back_with_no_storage(game, racers[1], visitors(PHONE), link)

        for number in range(1, 6):
            game.await_title(f"Round {number} of 5 · Racing")
            answers = {solve_round(racer) for racer in racers}
            assert len(answers) > 1
            game.await_title(f"Round {number} of 5 · Results")
            press(game, "n")
        game.await_title("Podium")
        for racer in racers:
            waits_in(racer, "podium")

        press(game, "a")
        for racer in racers:
            waits_in(racer, "lobby")
        game.await_title(f"Race · {link[-8:]} · 6 racers · Hit and Blow")
        visitors.close()

    name = urlsplit(link).hostname
    own = f"outside request: https://{name}/", f"outside request: wss://{name}/"
    assert [fault for fault in visitors.faults if not fault.startswith(own)] == []


def race_through_a_kill(start, visitor, port):
    """A short race, whose host is killed in round 1. `start` takes flags, and opens the window."""
    flags = f"--listen=127.0.0.1:{port}", "--size=800x520"
    with start("--mode=race", *flags) as game:
        room = game.await_title("0 racers").split(" · ")[1]
        link = f"http://127.0.0.1:{port}/r/{room}"
        racers = [join_race(visitor(PHONE), link, name) for name in ("Ann", "Bo")]
        game.await_title("2 racers")
        press(game, "Return")
        rows = miss(racers[0])
    until(lambda: not is_listening(port))

    with start(*flags) as game:
        until(lambda: game.title != "Hit and Blow" or press(game, "F1"))  # until it has loaded
        press(game, "Escape")
        press(game, "Return")  # on “Continue”
        game.await_title(f"{room} · 2 racers · Round 1 of 5 · Paused")
        for racer in racers:
            waits_in(racer, "playing")
        press(game, "Return")
        assert read_rows(racers[0]) == rows
        for number in range(1, 6):
            game.await_title(f"Round {number} of 5 · Racing")
            for racer in racers:
                solve_round(racer)
            game.await_title(f"Round {number} of 5 · Results")
            press(game, "n")
        game.await_title("Podium")
        waits_in(racers[0], "podium")

        press(game, "Escape")
        game.await_title("Leave this race?")
        press(game, "Tab", "Tab", "Return")
        racers[0].reads("closed")
        until(lambda: game.title == "Hit and Blow")
    until(lambda: not is_listening(port))


def test_a_race_goes_on_after_its_host_is_killed(visitor, spare_port, tmp_path):
    with display() as env:

        def start(*flags):
            return RealWindow(env | {"SDL_AUDIODRIVER": "dummy"}, f"--data-dir={tmp_path}", *flags)

        race_through_a_kill(start, visitor, spare_port)
