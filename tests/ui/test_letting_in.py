"""The newest link is always enough, and no stray press gives a seat or a room away."""

import shutil
import socket

import pytest

from hitblow.play.notes import Pencil
from hitblow.ui.board.scene import HIDDEN
from tests.friends import ask_to_be_let_in, finish, invite, let_in, set_secrets
from tests.games import both, join, shows
from tests.serving import Server


def link_to(server, game):
    return f"{server.url}/r/{game.match.ticket.room}"


def own_tiles(game):
    pieces = game.board.scene.pieces()
    return [pieces["secret", 1, place].face[0] for place in range(4)]


def test_a_friend_who_lost_everything_is_let_in_and_finishes(pair, launch, server, tmp_path):
    maker, friend = pair
    set_secrets(maker, friend)
    maker.enter("5082")
    shows(friend, "last chance")
    friend.press("n", "3", "n")
    friend.wait_for(lambda: friend.match.state.notes, seconds=0.001)
    newcomer = join(launch, link_to(server, maker), folder=tmp_path / "new")
    shows(newcomer, "Both seats are taken")
    assert not newcomer.widget("ask").enabled
    friend.close()
    newcomer.wait_for(lambda: newcomer.widget("ask").enabled, seconds=0.001)
    request = ask_to_be_let_in(newcomer)
    assert newcomer.match.state is None
    let_in(maker, request)
    shows(newcomer, "face down")
    assert own_tiles(newcomer) == ["secret"] * 4
    assert newcomer.widget("3").pencil.anywhere is Pencil.OUT

    newcomer.close()
    newcomer = launch(folder=tmp_path / "new")
    newcomer.click("Continue")
    shows(newcomer, "last chance")
    newcomer.enter("0271")
    both(maker, newcomer, "A draw")
    assert newcomer.match.view.secrets == ("0271", "5082")


def test_a_request_leaves_typing_alone_and_no_habit_accepts_it(pair, launch, server):
    maker, friend = pair
    maker.press("0", "2")
    stranger = join(launch, link_to(server, maker))
    request = ask_to_be_let_in(stranger)
    stranger.press("return")
    assert "Waiting to be let in" in stranger.text
    shows(maker, request)
    maker.enter("71")
    maker.wait_for(lambda: maker.match.view.secrets[0] == "0271", seconds=0.001)
    maker.click("Let in…")
    assert "starts afresh" in maker.text
    maker.press("return")
    maker.click("Refuse")
    shows(stranger, "You have not been let in")
    assert friend.match.connected

    shows(maker, ask_to_be_let_in(stranger))
    maker.click("Let in…")
    stranger.click("Cancel")
    maker.wait_for(lambda: "withdrawn" in maker.app.toast_text, seconds=0.001)
    assert "Let them in" not in maker.text


def test_the_maker_gives_a_wrongly_taken_seat_to_the_real_friend(launch):
    host, link = invite(launch)
    own_browser = join(launch, link)
    both(host, own_browser, "Set your number")
    own_browser.enter("9876")
    host.click("Link")
    friend = join(launch, link)
    let_in(host, ask_to_be_let_in(friend))
    shows(friend, "Set your number")
    shows(own_browser, "has gone to someone else")
    own_browser.click("Open the link again")
    shows(own_browser, "Ask to be let in")


def test_a_note_made_offline_is_not_dropped_without_a_word(pair, launch, server, cable):
    maker, friend = pair
    set_secrets(maker, friend)
    cable.cut()
    maker.press("n", "3", "n")
    phone = join(launch, f"{link_to(server, maker)}#seat={maker.match.ticket.token}")
    shows(phone, "Your turn")
    phone.press("n", "4", "n")
    phone.wait_for(lambda: phone.match.state.notes, seconds=0.001)
    cable.mend()
    shows(maker, "Playing elsewhere")
    maker.click("Play here")
    shows(maker, "The notes here have given way")


def test_one_escape_on_an_ending_keeps_the_series(pair):
    maker, friend = pair
    set_secrets(maker, friend)
    finish(maker, friend)
    maker.look()
    maker.press("escape")
    assert "The series ends" in maker.text
    maker.press("return")
    assert maker.match.connected
    assert "You lead the series" in maker.text


def test_a_solver_keeps_the_result_by_leaving(pair):
    maker, friend = pair
    set_secrets(maker, friend)
    maker.enter("5082")
    shows(maker, "Solved!")
    assert "Resign" not in maker.text
    maker.click("Change mode", "Save and leave")
    shows(friend, "last chance")
    friend.enter("0123")
    shows(friend, "Your friend wins")
    maker.click("Continue")
    shows(maker, "You win!")
    assert maker.app.player.games.tallies()[0][1].wins == 1


def test_closing_a_room_offline_as_the_friend_joins_decides_nothing(launch, server, cable):
    maker, link = invite(launch, cable.url)
    cable.cut()
    maker.wait_for(lambda: "Reconnecting…" in maker.text)
    maker.click("Close", "Close the room")
    friend = join(launch, f"{server.url}/r/{link[-8:]}")
    shows(friend, "Set your number")
    cable.mend()
    shows(friend, "No result")
    shows(maker, "Play a friend (send a link)")
    for game in maker, friend:
        assert game.app.player.games.past(0, 1) == []


def test_a_second_enter_does_not_cancel_connecting(launch, cable):
    cable.stall()
    game = join(launch, f"{cable.url}/r/22222222")
    game.press("return")
    assert "Connecting…" in game.text


def test_the_eye_hides_ones_own_number_until_the_end(pair):
    maker, friend = pair
    maker.press("e", *"0271")
    assert maker.widget("field").text == HIDDEN * 4
    maker.hurry("return")
    assert "0271" not in maker.text
    friend.enter("5082")
    shows(maker, "Your turn")
    assert own_tiles(maker) == ["secret"] * 4
    maker.click("eye")
    assert own_tiles(maker) == [f"ivory-{digit}" for digit in "0271"]


def test_both_go_on_from_what_the_store_has_after_it_loses_moves(launch, tmp_path):
    store = tmp_path / "store"
    store.mkdir()
    with Server(store / "rooms.sqlite3") as server:
        maker, link = invite(launch, server.url)
        friend = join(launch, link)
        both(maker, friend, "Set your number")
        set_secrets(maker, friend)
        shutil.copytree(store, tmp_path / "earlier")
        maker.enter("0123")
        shows(friend, "Your turn")
        shows(maker, "Your friend’s turn")
        server.kill()
        shutil.rmtree(store)
        shutil.copytree(tmp_path / "earlier", store)
        server.restart()
        both(maker, friend, "The server lost the latest moves")
        assert maker.match.view.guesses == ((), ())
        finish(maker, friend)


@pytest.fixture
def proxy(monkeypatch):
    """A socket on this computer that the system names as its proxy."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(20)
        for name in "http_proxy", "https_proxy":
            monkeypatch.setenv(name, f"http://127.0.0.1:{listener.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "")
        yield listener


def test_only_a_server_that_is_not_local_is_reached_by_the_proxy(launch, server, proxy):
    invite(launch, server.url)
    game = join(launch, "https://rooms.invalid/r/22222222")
    connection, _ = proxy.accept()
    with connection:
        assert connection.recv(4096).startswith(b"CONNECT rooms.invalid:443 ")
        connection.sendall(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
        shows(game, "proxy did not let the game through")
