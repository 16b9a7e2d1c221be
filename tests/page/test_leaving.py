"""Closing, leaving and ending a game are pending until the server has answered."""

import json
import re

from playwright.sync_api import expect

from tests.friends import server_that_can_jump
from tests.page.browsing import start_game
from tests.serving import Cable


def test_closing_a_room_on_a_dead_link_is_pending_and_is_finished_later(visitor, server):
    with Cable(server) as cable:
        me = visitor()
        me.page.clock.install()
        friend = visitor()

        def close_unheard():
            code = me.open(cable.url).make_room().rpartition("/")[2]
            cable.cut()
            me.press("Close room", "Close the room")
            me.page.clock.fast_forward(3_000)
            me.reads("The server has not answered, so your friend can still join.")
            return f"{server.url}/r/{code}"

        link = close_unheard()
        me.page.goto("about:blank")
        cable.mend()
        me.page.go_back()
        me.sees("Play a friend")
        friend.open(link).sees("This room was closed")

        link = close_unheard()
        me.press("Stop waiting")
        me.reads("Still trying to tell your friend")
        cable.mend()
        me.page.clock.fast_forward(5_000)
        expect(me.page.locator("#still-leaving")).to_be_hidden()
        friend.open(link).sees("This room was closed")
        me.make_room()


def test_the_link_of_a_room_that_was_left_says_so(visitor, server):
    stayer = visitor().open(server.url)
    link = stayer.make_room()
    leaver = visitor().join(link)
    start_game(stayer, leaver)
    stayer.guess("0582")
    leaver.guess("0123")
    leaver.press("Leave")
    leaver.press("Leave the room")
    leaver.sees("Play a friend")
    leaver.open(link).sees("This game is over")
    stayer.new_tab().open(link).sees("One of you has left")


def test_ending_a_game_whose_friend_is_back_lets_it_go_on(visitor, server):
    def show_the_friend_as_long_away(near):
        def rewrite(frame):
            if frame.startswith('42["state"') and '"playing"' in frame and not told:
                name, state = json.loads(frame[2:])
                state["opponent"] |= {"connected": False, "away_seconds": 500}
                frame = "42" + json.dumps([name, state])
            near.send(frame)

        near.connect_to_server().on_message(rewrite)

    told = []
    me = visitor()
    me.page.route_web_socket(re.compile("socket.io"), show_the_friend_as_long_away)
    friend = visitor().join(me.open(server.url).make_room())
    me.set_secret("4271")
    friend.set_secret("0582")
    me.press("End this game", "End the game")
    told.append(True)
    expect(me.page.locator("#game")).to_be_visible()
    me.page.reload()
    me.guess("0123")
    friend.has_rows("Friend", ["0 1 2 3: 1 hit, 1 blow"])


def test_a_long_absence_takes_no_win_from_a_solver_and_its_ending_survives_a_reload(
    visitor, tmp_path, monkeypatch
):
    with server_that_can_jump(tmp_path, monkeypatch) as (server, jump):
        games = []
        for guess in "0582", "0123":
            absent = visitor().open(server.url)
            me = visitor().join(absent.make_room())
            start_game(absent, me)
            absent.guess(guess)
            absent.page.close()
            me.reads("Your friend is away")
            games.append(me)
        jump()
        for me in games:
            me.page.reload()
            me.reads("Your friend is away (2:")
        on_last_chance, me = games
        expect(on_last_chance.button("End this game")).to_be_hidden()
        on_last_chance.press("Leave room")
        on_last_chance.reads("You resign this game")
        me.press("Leave room")
        me.reads("Nobody wins, and your friend will not be able to finish it.")
        me.press("End the game")
        me.sees("Game ended")
        me.page.reload()
        me.reads("You ended it while your friend was away. Nobody wins.")
        me.press("Make a new room")
        me.sees("Play a friend")


def test_a_solver_who_leaves_keeps_their_result(visitor, server):
    solver = visitor().open(server.url)
    friend = visitor().join(solver.make_room())
    start_game(solver, friend)
    solver.guess("0582")
    solver.sees("Solved!")
    solver.press("Menu")
    expect(solver.button("Resign")).to_be_hidden()
    solver.press("Leave room", "Leave the room")
    friend.reads("Your friend has solved it, and left.")
    friend.guess("0123")
    friend.sees("Your friend wins")
    friend.press("Make a new room", "Close the room")
    friend.sees("Play a friend")


def test_leaving_before_the_first_guess_has_no_winner(visitor, server):
    maker = visitor().open(server.url)
    visitor().join(maker.make_room()).press("Leave room", "Leave the room")
    maker.reads("It ended before the first guess, so nobody wins.")
