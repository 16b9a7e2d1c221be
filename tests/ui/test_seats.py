"""A seat follows its player, and nothing looks done until the server has said so."""

import socket
import time
from urllib.parse import urlsplit

import pygame
import pytest

from hitblow.play.online.session import Session
from hitblow.protocol import Join
from hitblow.tunnel import install_command
from hitblow.tunnel.program import fetched_program
from tests.desktop import until
from tests.friends import REMATCH, invite, set_secrets
from tests.games import both, join, shows


def paste(game, text):
    game.post(pygame.TEXTINPUT, text=text)
    game.press("return")


def quit_and_wait(game):
    connection = game.app.screens[-1].match.connection
    game.close()
    connection.thread.join(10)


@pytest.fixture
def hosted(launch, tmp_path):
    """A hosted game that is under way. The host's profile outlives its window."""
    host, link = invite(launch, folder=tmp_path / "host")
    friend = join(launch, link, folder=tmp_path / "friend")
    both(host, friend, "Set your number")
    set_secrets(host, friend)
    return host, friend, link


def test_ending_a_game_as_the_friend_comes_back_is_no_resignation(long_absence):
    maker, friend, cable = long_absence
    friend.click("Change mode")
    assert "the game ends with no winner" in friend.text
    cable.mend()
    friend.wait_for(lambda: "you have not left" in friend.app.toast_text, seconds=0.001)
    set_secrets(maker, friend)
    assert friend.app.player.games.tallies() == []


def test_leaving_on_a_stalled_link_waits_and_is_sent_again(pair, cable):
    maker, friend = pair
    set_secrets(maker, friend)
    maker.enter("0123")
    shows(maker, "Your friend’s turn")
    cable.stall()
    maker.click("Change mode", "Resign and leave")
    maker.step(1)
    assert "You have not left yet" in maker.text
    assert maker.app.player.games.tallies() == []
    cable.cut()
    cable.mend()
    shows(maker, "Play vs computer")
    shows(friend, "Your friend has left")
    assert maker.app.player.games.tallies()[0][1].losses == 1


def test_closing_a_room_on_a_stalled_link_waits_or_keeps_the_seat(launch, cable):
    maker, _ = invite(launch, cable.url)
    cable.stall()
    maker.click("Close", "Close the room")
    assert "You have not left yet" in maker.text
    maker.click("Stop waiting")
    assert "Continue" in maker.text


def test_resigning_shows_as_pending(pair, cable):
    maker, _ = pair
    cable.stall()
    maker.click("Resign", "Resign")
    assert maker.widget("headline").text == "Resigning…"
    cable.mend()
    shows(maker, "You resigned")


def test_a_lost_answer_to_join_does_not_lose_the_seat(launch, server, monkeypatch):
    maker, link = invite(launch, server.url)
    ask = Session.ask

    async def deaf(session, command):
        if isinstance(command, Join):
            session.on("state", lambda payload: None)
            await ask(session, command)
            raise ConnectionError("The connection was lost.")
        return await ask(session, command)

    with monkeypatch.context() as patch:
        patch.setattr(Session, "ask", deaf)
        friend = join(launch, link)
        shows(maker, "Set your number")
        shows(friend, "Cannot reach the server")
        connection = friend.app.screens[-1].match.connection
        friend.click("Back")
        connection.thread.join(10)
    friend.press("return")
    shows(friend, "Set your number")


def test_looking_at_a_room_and_going_back_leaves_nothing_to_continue(launch, cable):
    cable.cut()
    game = join(launch, f"{cable.url}/r/22222222")
    shows(game, "Cannot reach the server")
    game.press("escape", "escape")
    assert "Continue" not in game.text


def test_a_waiting_guess_survives_a_restart(hosted, launch, tmp_path):
    host, friend, _ = hosted
    friend.enter("0123")
    quit_and_wait(friend)
    friend = launch(folder=tmp_path / "friend")
    friend.click("Continue")
    shows(friend, "goes in as soon as")
    host.enter("4567")
    friend.wait_for(lambda: friend.match.view.guesses[1], seconds=0.001)
    assert friend.match.view.guesses[1][0].code == "0123"


def test_a_guess_waits_for_the_friends_number_and_entry_closes_after_solving(pair):
    maker, friend = pair
    maker.enter("0271")
    maker.enter("5082")
    shows(maker, "goes in as soon as")
    friend.enter("5082")
    shows(maker, "Solved!")
    maker.enter("0123")
    assert (maker.widget("field").text, maker.match.asking.queued) == ("", "")
    assert "nothing more to type" in maker.text


def test_there_is_no_row_21(launch):
    game = launch("easy")
    game.enter("4271")
    wrong = game.match._game.secrets[1][::-1]
    for _ in range(19):
        game.match._become(game.match._game.guess(0, wrong).guess(1, "0123"))
    game.match.submit(wrong)
    game.hurry("7")
    assert (game.widget("field").text, game.widget("headline").text) == ("", "No guesses left")


def test_when_the_port_is_taken_the_friend_follows_a_new_link(hosted, launch, tmp_path):
    host, friend, link = hosted
    quit_and_wait(host)
    with socket.create_server(("127.0.0.1", urlsplit(link).port)):
        host = launch(folder=tmp_path / "host")
        host.click("Continue")
        shows(host, "Your link has changed")
        host.click("Show the link")
        new_link = host.widget("link").text
        assert (new_link[-8:], new_link == link, "#" in new_link) == (link[-8:], False, False)
        host.press("escape")
        assert host.match.ticket.hosted_port == urlsplit(link).port
        quit_and_wait(friend)
        friend = join(launch, new_link, folder=tmp_path / "friend")
        assert new_link.split("/r/")[0] in friend.text
        friend.click("Use it")
        host.enter("5082")
        shows(friend, "last chance")
        shows(host, "Solved!")
        host.wait_for(lambda: host.match.ticket.hosted_port == urlsplit(new_link).port, 0.001)


def test_a_game_continued_beside_a_newer_room_on_the_same_file_resumes(hosted, launch, tmp_path):
    host, friend, link = hosted
    quit_and_wait(host)
    other = launch(folder=tmp_path / "host")
    other.app._listen = "127.0.0.1", urlsplit(link).port
    other.app.start_named("friend")
    shows(other, "Waiting for your friend")
    host = launch(folder=tmp_path / "host")
    host.click("Continue")
    shows(host, "Your turn")
    host.enter("5082")
    shows(friend, "last chance")
    quit_and_wait(other)
    shows(host, "Your link has changed")


def test_a_series_outlives_a_quit_between_games_but_not_its_room(
    hosted, launch, tmp_path, monkeypatch
):
    host, friend, _ = hosted
    host.click("Resign", "Resign")
    shows(friend, "Rematch")
    friend.choose(REMATCH)
    shows(host, "offers a rematch")
    quit_and_wait(host)
    host = launch(folder=tmp_path / "host")
    assert "between games" in host.widget("continue").note
    host.click("Continue")
    shows(host, "offers a rematch")
    host.choose(REMATCH)
    both(host, friend, "Set your number")
    assert host.match.series == (0, 1, 0)
    games = host.app.player.games
    assert [tally.games for _, tally in games.tallies()] == [1]

    friend.click("Resign", "Resign")
    shows(host, "Rematch")
    quit_and_wait(host)
    games = launch(folder=tmp_path / "host").app.player.games
    assert len(list(games.resumable())) == 1
    monkeypatch.setattr(time, "time", lambda real=time.time: real() + 31 * 60)
    assert not list(games.resumable())


def test_a_friend_is_not_counted_away_while_the_hosts_internet_link_is_down(launch, cloudflared):
    host, link = invite(launch)
    host.click("Get an internet link", "Get the link")
    shows(host, "Anyone who has it")
    friend = join(launch, link)
    both(host, friend, "Set your number")
    cloudflared.cut()
    quit_and_wait(friend)
    shows(host, "The internet link is reconnecting")
    host.step(200)
    assert "ends this game" not in host.text
    host.click("Show the link", "Make a new link instead")
    shows(host, "Keep this game open")
    assert len(cloudflared.starts) == 2
    host.press("escape")
    assert "ends this game" not in host.text
    host.step(121)
    assert "ends this game" in host.text


def test_the_host_moves_to_another_device_and_the_room_stays_up(hosted, launch):
    host, friend, link = hosted
    host.click("Link", "Move to another device")
    assert "Do not share" in host.text
    assert host.match.ticket.token not in host.text + host.title
    host.click("Copy my private link")
    assert pygame.scrap.get_text() == f"{link}#seat={host.match.ticket.token}"
    phone = join(launch, pygame.scrap.get_text())
    shows(phone, "Your turn")
    host.press("escape", "escape")
    shows(host, "Playing elsewhere")
    phone.enter("0123")
    shows(friend, "Your turn")
    host.click("Play here")
    shows(host, "Your friend’s turn")


def test_a_host_who_pastes_their_own_link_is_told_so(launch, tmp_path):
    host, link = invite(launch, folder=tmp_path)
    quit_and_wait(host)
    host = join(launch, link, folder=tmp_path)
    assert "your own room" in host.app.toast_text
    shows(host, "Waiting for your friend")


def test_a_typed_address_is_used_in_the_link(launch):
    host, link = invite(launch)
    assert (host.widget("reach").text, "room code" in host.text) == ("This computer only", False)
    host.click("More ways to connect", "Type an address…")
    paste(host, "Play.example.org/")
    assert host.widget("link").text == f"https://play.example.org/r/{link[-8:]}"
    assert host.widget("reach").text == "Anyone who has it"


def test_the_rare_ways_to_host_are_behind_one_button(launch):
    host, link = invite(launch)
    host.app.screens[-1].match.sharing.own.append("http://127.0.0.2:1")
    assert "Server…" not in host.text
    host.click("More ways to connect", "Another address (1 of 2)")
    assert f"http://127.0.0.2:1/r/{link[-8:]}" in host.text
    host.click("Server…")
    assert "Leave it empty to host on this computer" in host.text


def test_an_internet_link_is_asked_for_explained_and_ends_with_the_room(launch, cloudflared):
    host, link = invite(launch)
    host.click("Get an internet link")
    assert "secrets included" in host.text
    host.click("Not now")
    assert not cloudflared.running()
    host.click("Get an internet link", "Get the link")
    shows(host, "Anyone who has it")
    first = host.widget("link").text
    assert first.startswith("https://")
    assert first.endswith(f".trycloudflare.com/r/{link[-8:]}")
    cloudflared.drop()
    shows(host, "Make a new link")
    assert host.widget("link").text == link
    host.click("Make a new link")
    shows(host, "Anyone who has it")
    assert host.widget("link").text != first
    host.click("Close", "Close the room")
    shows(host, "Play vs computer")
    host.wait_for(lambda: len(host.app.screens) == 1)
    until(lambda: not cloudflared.running())


def test_a_damaged_download_of_cloudflared_can_be_replaced(launch, github):
    host, _ = invite(launch)
    fetched = fetched_program(host.app.player.database.folder)
    fetched.parent.mkdir()
    fetched.write_bytes(b"damaged")
    host.click("Get an internet link", "Get the link")
    shows(host, "may be old or damaged")
    host.click("Download a new copy")
    shows(host, "Anyone who has it")


def test_without_cloudflared_the_lobby_offers_to_fetch_it_and_goes_on_to_the_link(launch, github):
    host, _ = invite(launch)
    host.click("Get an internet link", "Get the link")
    shows(host, "from Cloudflare’s own page on GitHub. It is about")
    assert github.requests == []
    github.flowing.clear()
    host.look()
    place = host.point_of("Download cloudflared")
    for _ in range(2):  # the second half of a double click would land on Cancel
        host.drag(place)
    host.wait_for(lambda: len(github.requests) == 3, seconds=0)
    assert "Downloading cloudflared…" in host.text
    host.click("Cancel")
    github.fault = "altered"
    github.flowing.set()
    host.click("Get an internet link")
    shows(host, "Download cloudflared")
    host.click("Download cloudflared")
    shows(host, "did not match its checksum")
    host.click("Copy")
    assert pygame.scrap.get_text() == install_command()
    assert "".join(install_command().split()) in "".join(host.text.split())
    github.fault = ""
    host.click("Try again")
    shows(host, "Anyone who has it")
