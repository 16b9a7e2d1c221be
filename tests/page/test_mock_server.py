"""What a real server would take too long to send, or should never send."""

import json
import re

from playwright.sync_api import expect

from tests.page.browsing import PHONE

ROW = {"code": "0123", "hits": 0, "blows": 2}
STATE = {
    "room": "7KQ2M9XD",
    "version": 9,
    "game": 1,
    "phase": "playing",
    "you": 0,
    "turn": 0,
    "ready": [True, True],
    "guesses": [[ROW], [ROW]],
    "secrets": ["4271", None],
    "outcome": None,
    "rematch": [False, False],
    "opponent": {"connected": True, "away_seconds": 0},
    "rules": {"digits": 4},
    "series": {"you": 0, "opponent": 0, "draws": 0},
}
MARKUP = "<img src=x><b>bold</b>"


def state(**changes):
    return "42" + json.dumps(["state", STATE | changes])


class Mock:
    """Stands in for the socket. It seats the player, and then answers every move with `answer`."""

    def __init__(self, player, server, joins=True):
        self.greeting = '40{"sid":"a"}'
        self.answer = {"ok": True}
        self.commands = []
        player.page.route_web_socket(re.compile("socket.io"), self._connect)
        if joins:
            player.open(f"{server.url}/r/{STATE['room']}").press("Join")
            player.sees("Your turn")

    def _connect(self, socket):
        self.send = socket.send
        self.cut = socket.close
        socket.on_message(self._receive)
        self.send('0{"sid":"a","upgrades":[],"pingInterval":25000,"pingTimeout":20000}')

    def _receive(self, frame):
        if frame.startswith("40"):
            self.send(self.greeting)
            return
        number, body = re.fullmatch(r"42(\d+)(.*)", frame).groups()
        name, fields = json.loads(body)
        answer = {"ok": True, "rules": {}, "full": False}
        if name == "join":
            self.send(state())
        elif name != "peek":
            self.commands.append((name, fields))
            answer = self.answer
        self.send(f"43{number}{json.dumps([answer])}")


def test_nonsense_gets_a_message_and_the_servers_text_stays_text(visitor, server):
    me = visitor(PHONE)
    mock = Mock(me, server)
    mock.answer = {"ok": False, "error": "new_kind", "message": MARKUP}
    me.enter("4567")
    me.reads(MARKUP)
    me.has_typed("4567")

    for frame in [
        "42{not json",
        b"\x00\x01",
        '42["state",null]',
        state(you=2),
        state(rules={"digits": 10**9}),
        state(guesses=[[ROW | {"code": MARKUP}], []]),
        state(phase="over"),
    ]:
        mock.send(frame)
        me.sees("Something went wrong")
        me.press("Try again")
        me.sees("Your turn")

    mock.send("42" + json.dumps(["closed", {"error": "constructor", "message": MARKUP}]))
    me.reads(MARKUP)
    mock.greeting = '44{"message":"No","data":{"error":"bad_protocol"}}'
    me.press("Try again")
    me.sees("This page is out of date")


def test_old_states_a_busy_server_a_long_game_and_a_long_absence(visitor, server):
    me = visitor(PHONE)
    me.page.clock.install()
    mock = Mock(me, server)
    mock.send(state(version=10, guesses=[[ROW] * 9] * 2, unknown_field=1))
    mock.send('42["unknown_event",1]')
    mock.send(state(version=9))
    me.has_rows("You", ["0 1 2 3: 0 hits, 2 blows"] * 9)
    expect(me.page.get_by_role("rowheader", name="10")).to_be_in_viewport()

    mock.answer = {"ok": False, "error": "unavailable"}
    me.enter("4567")
    me.reads("Reconnecting…")
    mock.answer = {"ok": True}
    me.page.clock.fast_forward(1_000)
    expect(me.page.locator("#banner")).to_be_hidden()
    assert mock.commands[-2:] == [("guess", {"game": 1, "n": 10, "code": "4567"})] * 2

    away = {"connected": False, "away_seconds": 90}
    mock.send(state(version=11, turn=1, opponent=away))
    me.reads("Your friend is away (1:3")
    expect(me.button("End this game")).to_be_hidden()
    me.page.clock.fast_forward(30_000)
    me.press("End this game", "End the game")
    outcome = {"winner": None, "reason": "abandoned"}
    mock.send(state(version=12, phase="over", turn=None, outcome=outcome, opponent=away, left=True))
    me.sees("Game ended")
    expect(me.button("Make a new room")).to_be_visible()
    assert mock.commands[-1] == ("leave", {"abandon": True})


def test_a_game_goes_on_from_what_the_server_has_after_it_lost_moves(visitor, server):
    me = visitor()
    mock = Mock(me, server)
    mock.send(state(version=12, turn=1, guesses=[[ROW, ROW], [ROW]]))
    me.sees("Your friend is thinking…")
    me.enter("4567")
    mock.cut()
    me.reads("The server lost the latest moves.")
    me.has_rows("You", ["0 1 2 3: 0 hits, 2 blows"])
    me.has_typed("4567")
    assert mock.commands == []


def test_a_wait_gives_its_true_reason_and_can_be_cancelled(visitor, server):
    me = visitor()
    mock = Mock(me, server, joins=False)
    mock.answer = {"ok": False, "error": "too_many_failed_joins", "message": "Too many links."}
    me.open(server.url).press("Make a room")
    me.reads("Too many links.")
    me.press("Cancel")
    me.sees("Play a friend")
