import socket
from urllib.parse import urlsplit

import psutil
import pygame
import pytest

from hitblow.play.online.host import Host
from hitblow.rules import NO_RESULT, Phase
from tests.desktop import RealWindow, display, until
from tests.friends import REMATCH, finish, invite, set_secrets
from tests.games import both, join, shows
from tests.serving import Server, is_listening


@pytest.mark.quick
def test_a_hosted_game_and_a_rematch_by_keys_alone(launch):
    maker, link = invite(launch)
    maker.press("return")
    assert pygame.scrap.get_text() == link
    assert "This computer only" in maker.text
    friend = join(launch, f"Play me: {link.lower()}.")
    both(maker, friend, "Set your number")
    assert "Undo" not in maker.text
    set_secrets(maker, friend)
    finish(maker, friend)
    both(maker, friend, "0271")
    shows(maker, "You lead the series 1–0")
    shows(friend, "Friend leads the series 1–0")

    maker.press("r")
    friend.click(REMATCH)
    maker.wait_for(lambda: "offers a rematch" in maker.app.toast_text)
    maker.press("escape")
    shows(maker, "Your friend offers a rematch")
    maker.press("return")
    both(maker, friend, "Set your number")
    assert (maker.match.active_side, friend.match.active_side) == (1, 0)

    maker.press("escape")
    maker.choose("Close the room")
    shows(maker, "Play vs computer")
    shows(friend, "Your friend has left")
    assert "No result" in friend.text
    until(lambda: not is_listening(urlsplit(link).port))


def has_ended(process):
    """An orphan may stay a zombie, or be reaped at any moment."""
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.quick
def test_a_move_made_during_a_drop_is_sent_once_in_every_phase(pair, cable):
    maker, friend = pair

    def while_cut(move):
        cable.cut()
        shows(maker, "Reconnecting")
        shows(friend, "has been away")
        move()
        cable.mend()
        maker.wait_for(lambda: maker.match.connected, seconds=0.001)
        friend.wait_for(lambda: friend.match.absence.away_seconds is None, seconds=0.001)

    while_cut(lambda: maker.enter("0271"))
    friend.enter("5082")
    shows(maker, "Your turn")
    while_cut(lambda: maker.enter("5082"))
    shows(friend, "last chance")
    while_cut(lambda: friend.enter("0123"))
    shows(maker, "You win!")
    shows(friend, "Your friend wins")
    while_cut(lambda: friend.choose(REMATCH))
    shows(maker, "offers a rematch")
    while_cut(lambda: maker.choose(REMATCH))
    both(maker, friend, "Set your number")
    assert maker.match.state.game == friend.match.state.game == 2


def test_a_cut_while_waiting_keeps_the_room(launch, server, cable):
    maker, link = invite(launch, cable.url)
    cable.cut()
    shows(maker, "Reconnecting")
    friend = join(launch, f"{server.url}/r/{link[-8:]}")
    shows(friend, "Set your number")
    cable.mend()
    shows(maker, "Set your number")


def test_a_stalled_connection_is_given_up_and_the_move_still_arrives(pair, cable, monkeypatch):
    maker, friend = pair
    set_secrets(maker, friend)
    with monkeypatch.context() as patch:
        patch.setattr("hitblow.play.online.session.PATIENCE", 0.2)
        cable.stall()
        maker.enter("0123")
        assert "Sending" in maker.text
        shows(maker, "Reconnecting")
    cable.mend()
    shows(friend, "Your turn")
    maker.wait_for(lambda: not maker.match.sending)
    assert maker.match.view.guesses == friend.match.view.guesses


def test_both_come_back_by_themselves_after_the_server_is_killed(pair, server):
    maker, friend = pair
    set_secrets(maker, friend)
    server.restart()
    finish(maker, friend)


def test_a_rematch_can_be_declined(pair):
    maker, friend = pair
    maker.choose("Resign")
    maker.choose("Resign")
    shows(maker, "You resigned")
    maker.choose(REMATCH)
    shows(friend, "offers a rematch")
    friend.choose("Decline")
    shows(maker, "declined the rematch")


def test_after_two_minutes_away_the_player_who_stayed_can_end_it_with_no_result(long_absence):
    maker, friend, cable = long_absence
    assert "away for 2:0" in friend.text
    friend.choose("New game vs computer (ends this game)")
    friend.choose("End the game")
    shows(friend, "for the computer to find")
    assert friend.match.mode.level == "medium"
    assert friend.app.player.games.tallies() == []
    cable.mend()
    maker.wait_for(lambda: maker.match.view.outcome, seconds=0.001)
    assert maker.match.view.outcome == NO_RESULT


def test_leaving_while_cut_off_is_no_loss_and_keeps_the_seat(pair, cable):
    maker, _ = pair
    cable.cut()
    shows(maker, "Reconnecting")
    maker.step(121)
    assert "If they send a new link" in maker.text
    maker.click("Change mode", "Save and leave")
    cable.mend()
    maker.click("Continue")
    shows(maker, "Set your number")
    assert maker.app.player.games.tallies() == []


def test_playing_the_computer_instead_closes_the_room(launch, server):
    maker, link = invite(launch, server.url)
    connection = maker.app.screens[-1].match.connection
    maker.choose("Play vs computer instead of waiting")
    maker.choose("Close the room")
    shows(maker, "for the computer to find")
    assert maker.match.view.phase is Phase.SETUP
    connection.thread.join(10)
    shows(join(launch, link), "The room is closed")


def test_closing_a_room_asks_first(launch, server):
    maker, link = invite(launch, server.url)
    maker.press("escape", "return")
    shows(join(launch, link), "Set your number")


def test_a_full_or_unknown_room_says_which(launch, server, pair):
    shows(join(launch, f"{server.url}/r/{pair[0].match.ticket.room}"), "Both seats are taken")
    shows(join(launch, f"{server.url}/r/22222222"), "There is no such room")


def test_another_version_is_explained(launch, server, monkeypatch):
    monkeypatch.setattr("hitblow.protocol.VERSION", 99)
    shows(join(launch, f"{server.url}/r/22222222"), "The versions do not match")


def test_leaving_stops_the_retries(launch, cable):
    cable.cut()
    game = join(launch, f"{cable.url}/r/22222222")
    shows(game, "Cannot reach the server")
    connection = game.app.screens[-1].match.connection
    game.press("escape")
    connection.thread.join(10)
    assert not connection.thread.is_alive()


def test_a_bad_link_is_explained_and_kept_for_mending(launch):
    game = join(launch, "http://127.0.0.1:9/r/7KQ2M9X")
    assert "this one has 7" in game.text
    game.press("left", "backspace", "m")
    assert game.widget("text").text == "http://127.0.0.1:9/r/7KQ2MmX"
    assert game.app.player.settings.sound


def test_a_typed_server_is_remembered_and_takes_a_bare_code(launch, server, tmp_path):
    game = launch(folder=tmp_path)
    game.choose("Join a friend")
    game.choose("Server…")
    game.post(pygame.TEXTINPUT, text=f"127.0.0.1:{server.port}")
    game.press("return")
    _, link = invite(launch, server.url)
    shows(join(launch, link[-8:], folder=tmp_path), "Set your number")


def test_the_port_is_stable_unless_it_is_taken(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        usual = squatter.getsockname()[1]
        host = Host(("127.0.0.1", usual), tmp_path)
        with host.reserved():
            host.ensure_running()
            assert host.port != usual
    with host.reserved():
        host.ensure_running()
        assert host.port == usual


@pytest.mark.quick
def test_two_real_windows_play_and_the_server_dies_with_its_game(tmp_path):
    flags = [f"--data-dir={tmp_path}", "--listen=127.0.0.1:0", "--size=480x720"]
    with display() as env, RealWindow(env, "--mode=friend", *flags) as maker:
        link = maker.await_title("Waiting for your friend").split(" · ")[1]
        (child,) = psutil.Process(maker.process.pid).children()
        with RealWindow(env, "join", link, *flags) as friend:
            for window in maker, friend:
                window.await_title("Set your number")
                window.keys(*"0123", "Return")
            maker.await_title("Your turn")
            maker.keys(*"0132", "Return")
            maker.await_title("0132 2H 2B")
            maker.process.kill()
            until(lambda: has_ended(child))
            friend.await_title("Reconnecting")
            friend.process.terminate()
            assert friend.process.communicate(timeout=10)[0] == ""


def test_a_crowded_server_is_waited_out(launch, tmp_path):
    with Server(tmp_path / "rooms.sqlite3", "--max-connections-per-address=2") as crowded:
        maker, link = invite(launch, crowded.url)
        other, _ = invite(launch, crowded.url)
        friend = join(launch, link)
        shows(friend, "The server is busy")
        assert "Too many players" in friend.text
        other.press("escape")
        other.choose("Close the room")
        both(maker, friend, "Set your number")


def test_practice_from_the_review_keeps_the_seat_and_gives_way_to_a_rematch(pair):
    maker, friend = pair
    set_secrets(maker, friend)
    finish(maker, friend)
    friend.choose(REMATCH)
    friend.press("r", "end", "t")
    shows(friend, "Practice")
    shows(maker, "offers a rematch")
    maker.choose(REMATCH)
    both(maker, friend, "Set your number")
