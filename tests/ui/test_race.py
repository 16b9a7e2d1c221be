"""The host's side of a party race, by the keyboard alone, against a real server."""

import sqlite3
from contextlib import closing

import pygame
import pytest

from hitblow.race_protocol import RacePhase
from tests.games import join, shows
from tests.tunnels import wait_until
from tests.ui.racers import Crowd, link_of, skip_to_play, titled
from tests.ui.tours.offline import saved_copy


@pytest.fixture
def crowd():
    with closing(Crowd()) as people:
        yield people


def open_race(launch, url="", **options):
    game = launch(**options)
    game.app.player.change(server=url)
    game.choose("Party race")
    titled(game, "0 racers")
    return game


@pytest.fixture
def game(launch, server):
    return open_race(launch, server.url)


def start(game, crowd, *names):
    racers = crowd.join(link_of(game), *names)
    titled(game, f"{len(names)} racer")
    game.press("return")
    skip_to_play(game, 1)
    return racers


def track(game):
    return game.app.screens[0].race.track


def test_a_whole_race_its_results_and_another_in_the_same_room(game, crowd):
    link = link_of(game)
    ann, formula, quoted = crowd.join(link, "Ann", "=1+1", '"Bo')
    titled(game, "3 racers")
    assert game.title == f"Race · {link[-8:]} · 3 racers · Hit and Blow"
    game.press("g")
    shows(game, "Gentle: on")
    game.press("return")
    for number in range(1, 6):
        skip_to_play(game, number)
        ann.crack()
        if number == 1:
            formula.crack()
        assert ann.state["digits"] == 3
        game.press("n")
        game.choose("End the round")
        titled(game, "Results")
        game.press("n")
    titled(game, "Podium")

    game.press("return")
    game.press("c")
    first, second, third = (racer.points for racer in track(game).racers)
    assert pygame.scrap.get_text().splitlines() == [
        "Rank\tName\tPoints",
        f"1\tAnn\t{first}",
        f"2\t'=1+1\t{second}",
        f"3\t'\"Bo\t{third}",
    ]
    assert game.app.player.games.past(0, 1) == game.app.player.games.tallies() == []

    game.choose("again")
    shows(game, "Start the race")
    assert (link_of(game), track(game).race) == (link, 2)
    wait_until(lambda: quoted.state["phase"] == "lobby")


def test_no_stray_enter_starts_a_race_or_opens_anything(game, crowd):
    game.press("return")
    assert len(game.app.screens) == 1
    (ann,) = crowd.join(link_of(game), "Ann")
    titled(game, "1 racer ·")
    game.hurry("return")
    game.press("g")  # its answer comes after that of any start
    shows(game, "Gentle: on")
    assert track(game).phase is RacePhase.LOBBY

    game.choose("racers")
    game.press("escape")
    game.press("return")
    titled(game, "Round 1 of 5")
    wait_until(lambda: ann.state["phase"] != "lobby")


def test_only_the_host_pauses_and_not_by_leaving_the_window(game, crowd):
    (ann,) = start(game, crowd, "Ann")
    game.post(pygame.WINDOWFOCUSLOST)
    game.press("return")
    before = game.app.screens[0].race.seconds_left
    game.step(2)
    assert game.app.screens[0].race.seconds_left == pytest.approx(before - 2)
    assert not pygame.display.get_allow_screensaver()

    game.press("p")
    titled(game, "Paused")
    wait_until(lambda: ann.state["paused"])
    game.press("return")
    titled(game, "Racing")


def test_the_host_removes_a_racer_and_keeps_others_out(game, crowd):
    _, rude = crowd.join(link_of(game), "Ann", "{rude}")
    titled(game, "2 racers")
    game.press("r", "right")
    game.choose("{rude}")
    game.press("return")
    assert "Choose a racer" in game.text
    game.choose("{rude}")
    game.choose("Remove")
    game.wait_for(lambda: "{rude}" not in game.text, seconds=0.001)
    wait_until(lambda: "closed" in rude.events)
    assert crowd.at(link_of(game)).join("Late")["error"] == "race_locked"
    game.press("escape")
    game.choose("Let them join")
    game.wait_for(lambda: "kept out" not in game.text, seconds=0.001)
    crowd.join(link_of(game), "Late")


def test_a_racer_is_let_in_only_on_purpose(game, crowd):
    ann, _ = start(game, crowd, "Ann", "Bo")
    ann.crack()
    ann.disconnect()
    game.wait_for(lambda: not track(game).racers[0].connected, seconds=0.001)
    stranger = crowd.at(link_of(game))
    shows(game, stranger.knock_for(ann))
    game.press("return")
    game.choose("Let in…")
    game.press("return")
    game.choose("Refuse")
    wait_until(lambda: "admitted" in stranger.events)
    assert not stranger.events["admitted"]["accept"]

    new_phone = crowd.at(link_of(game))
    shows(game, f"race as Ann, with code {new_phone.knock_for(ann)}")
    game.choose("Let in…")
    game.choose("Let them in")
    wait_until(lambda: "admitted" in new_phone.events)
    assert new_phone.join("Someone")["ok"]
    assert new_phone.state["you"]["points"] == ann.state["you"]["points"] > 0


def test_continue_brings_a_hosted_race_back_paused_until_it_is_closed(launch, crowd, tmp_path):
    game = open_race(launch, folder=tmp_path / "host")
    ann, _ = start(game, crowd, "Ann", "Bo")
    ann.crack()
    points = ann.state["you"]["points"]
    game.close()

    game = launch(folder=tmp_path / "host")
    assert game.widget("continue").note == f"Party race · {ann.room}"
    game.press("return")
    titled(game, "2 racers · Round 1 of 5 · Paused")
    ann.connect(link_of(game))
    assert ann.join("Ann")["ok"]
    assert (ann.state["you"]["points"], ann.state["paused"]) == (points, True)

    game.press("escape")
    game.press("return")
    assert "Paused" in game.title
    game.press("escape")
    game.choose("Close the room")
    shows(game, "Party race")
    wait_until(lambda: "closed" in ann.events)
    assert "Continue" not in game.text


def test_a_saved_race_stays_out_of_a_copy_of_the_records(game):
    game.press("escape")
    game.choose("Save and leave")
    (saved,) = game.app.player.games.resumable()
    copy = saved_copy(game)
    assert saved.ticket.token.encode() not in copy.read_bytes()
    with closing(sqlite3.connect(copy)) as db:
        assert db.execute("SELECT * FROM unfinished").fetchall() == []


@pytest.mark.parametrize(("seconds", "afterwards"), [(1, "Racing"), (60, "Paused")])
def test_a_race_resumes_by_itself_only_after_a_blip(
    launch, cable, server, crowd, seconds, afterwards
):
    game = open_race(launch, cable.url)
    (ann,) = crowd.join(f"{server.url}/r/{link_of(game)[-8:]}", "Ann")
    titled(game, "1 racer")
    game.press("return")
    skip_to_play(game, 1)
    cable.cut()
    titled(game, "Reconnecting")
    wait_until(lambda: ann.state["paused"])
    game.step(seconds)
    cable.mend()
    game.wait_for(lambda: track(game).paused or "Racing" in game.title, seconds=0)
    game.press("r", "right", "escape")  # its answer comes after that of any resuming
    game.wait_for(lambda: track(game).locked, seconds=0)
    titled(game, afterwards)


def test_the_race_pauses_when_its_internet_link_ends(launch, crowd, cloudflared):
    game = open_race(launch)
    start(game, crowd, "Ann")
    game.press("l")
    game.choose("Get an internet link")
    game.choose("Get the link")
    titled(game, ".trycloudflare.com/r/")
    game.press("escape")
    cloudflared.drop()
    titled(game, "Paused")
    game.choose("Make a new link")
    titled(game, ".trycloudflare.com/r/")


def test_play_too_and_join_a_friend_open_the_browser(game, launch):
    link = link_of(game)
    game.press("t")
    game.wait_for(lambda: game.browsed == [link])

    friend = join(launch, link)
    friend.wait_for(lambda: friend.browsed == [link], seconds=0.001)
    assert len(friend.app.screens) == 1
    assert "Continue" not in friend.text


def test_with_no_browser_the_link_is_copied(game):
    game.app.browser = lambda link: False
    game.press("t")
    game.wait_for(lambda: "No browser" in game.app.toast_text, seconds=0.001)
    assert pygame.scrap.get_text() == link_of(game)


def test_a_server_that_cannot_be_reached_is_named_and_leaves_nothing_saved(launch, cable):
    cable.cut()
    game = launch()
    game.app.player.change(server=cable.url)
    game.choose("Party race")
    shows(game, "Cannot reach the server")
    assert str(cable.port) in game.text
    game.press("escape")
    assert "Continue" not in game.text
