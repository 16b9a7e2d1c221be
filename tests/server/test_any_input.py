"""Any JSON, to every command, in every phase, while the next room plays on."""

import asyncio
import json
import secrets
import sys
from contextlib import AsyncExitStack

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hitblow.protocol import Error, read_state
from hitblow.race_protocol import read_track
from hitblow_server.rooms.validation import ALL_COMMANDS
from scripts.bench.trials.link import Link, open_session
from scripts.bench.trials.processes import CROWD_FLAGS
from tests.server.clients import OK
from tests.server.sockets import ask, send, websocket
from tests.serving import DEADLINE, Server
from tests.sweeps import sweep

TEXT = st.text(st.characters(), max_size=12)  # lone surrogates too
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=6,
)
RULES = ["digits", "leading_zero", "equal_turns", "coin_toss"]
LIKELY = {
    "game": st.just(1),
    "n": st.integers(0, 2),
    "code": st.just("4567") | st.text("0123456789", min_size=3, max_size=5),
    "race": st.just(1),
    "round": st.integers(1, 2),
    "phase": st.sampled_from(["lobby", "countdown", "playing", "results", "podium"]),
    "name": st.just("Mika") | TEXT,
    "racer": st.none() | st.integers(1, 2),
    "paused": st.booleans(),
    "gentle": st.booleans(),
    "knock": st.just("7KQ2"),
    "accept": st.booleans(),
    "room": st.sampled_from(["OWN ROOM", "NEXT ROOM"]),
    "token": st.sampled_from(["OWN TOKEN", "NEW TOKEN"]),
    "rules": st.dictionaries(st.sampled_from(RULES), st.integers(2, 6) | ANY_JSON, max_size=2),
}
NEARLY_RIGHT = st.builds(
    dict.__or__,
    st.fixed_dictionaries(LIKELY),
    st.dictionaries(st.sampled_from(list(LIKELY)), ANY_JSON | st.just("x" * 4096), max_size=2),
)
ARGUMENTS = st.lists(ANY_JSON, max_size=2) | st.tuples(NEARLY_RIGHT)
PHASES = ["playing", "unseated", "waiting", "setup", "over"]
# Closing with data unread resets the connection, and Windows may then drop the close frame.
TOO_BIG = {1009, 1006} if sys.platform == "win32" else {1009}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "rooms.db", *CROWD_FLAGS) as server:
        yield server
    assert "ERROR" not in server.log


class Room:
    def __init__(self, stack, http, url):
        self._stack, self._http, self._url = stack, http, url
        self.token, self.states = secrets.token_urlsafe(), []

    async def link(self):
        link = await Link.open(self._http, self._url, lambda *event: self.states.append(event[1]))
        self._stack.callback(link.cut)
        return link

    async def reach(self, phase):
        host = self.host = await self.link()
        self.code = (await host.call("create", {"token": self.token}))["room"]
        if phase in ("setup", "playing", "over"):
            guest = await self.link()
            await guest.call("join", {"room": self.code, "token": secrets.token_urlsafe()})
        if phase in ("playing", "over"):
            await host.call("secret", {"game": 1, "code": "0123"})
            await guest.call("secret", {"game": 1, "code": "4567"})
        if phase == "over":
            await guest.call("resign", {"game": 1})
        return self

    async def state(self):
        """As it is stored, read by a new connection. None if its maker has left."""
        states = []
        link = await Link.open(self._http, self._url, lambda *event: states.append(event[1]))
        self._stack.callback(link.cut)
        answer = await link.call("join", {"room": self.code, "token": self.token})
        return None if answer.get("error") == "room_closed" else read_state(states[-1])


def assert_explained(refusal):
    assert Error(refusal["error"]) is not Error.UNAVAILABLE
    assert refusal["message"]


async def try_out(url, phase, events):
    async with asyncio.timeout(DEADLINE), open_session() as http, AsyncExitStack() as stack:
        next_room = await Room(stack, http, url).reach("playing")
        for name, arguments in events.items():
            room = await Room(stack, http, url).reach(phase)
            before = await room.state()
            frame = "421" + json.dumps([name, *arguments])
            for mark, text in [
                ("OWN ROOM", room.code),
                ("NEXT ROOM", next_room.code),
                ("OWN TOKEN", room.token),
                ("NEW TOKEN", secrets.token_urlsafe()),
            ]:
                frame = frame.replace(mark, text)
            async with websocket(url) as socket:
                if phase != "unseated":
                    assert await send(socket, "join", room=room.code, token=room.token) == OK
                answer = await ask(socket, frame)
            after = await room.state()
            if answer is None:
                assert len(frame) >= 4096
                assert socket.close_code in TOO_BIG
            elif not answer["ok"]:
                assert_explained(answer)
            if not (answer and answer["ok"]):
                assert (after.view(), after.rematch) == (before.view(), before.rematch)
            assert after or name == "leave"
        assert await next_room.host.call("guess", {"game": 1, "n": 1, "code": "4576"}) == OK
        assert read_state(next_room.states[-1]).guesses[0][0].result == (2, 2)


@pytest.mark.parametrize("phase", sweep(PHASES, always=2))
@settings(max_examples=4)
@given(events=st.fixed_dictionaries(dict.fromkeys(ALL_COMMANDS, ARGUMENTS)))
def test_it_is_answered_and_harms_no_room(server, phase, events):
    asyncio.run(try_out(server.url, phase, events))


async def try_out_in_a_race(url, is_host, hurries, events):
    host_token, racer_token = secrets.token_urlsafe(), secrets.token_urlsafe()
    tracks = []
    async with asyncio.timeout(DEADLINE), open_session() as http:
        host = await Link.open(http, url, lambda *event: tracks.append(event[1]))
        room = (await host.call("race_create", {"token": host_token}))["room"]
        racer = await Link.open(http, url, lambda *event: None)
        await racer.call("race_join", {"room": room, "token": racer_token, "name": "Ann"})
        await host.call("race_start", {"race": 1})
        for _ in range(hurries):
            await host.call("race_hurry", tracks[-1])
        token = host_token if is_host else racer_token
        for name, arguments in events.items():
            frame = "421" + json.dumps([name, *arguments])
            frame = frame.replace("OWN ROOM", room).replace("OWN TOKEN", token)
            frame = frame.replace("NEW TOKEN", secrets.token_urlsafe())
            async with websocket(url) as socket:
                await send(socket, "race_host" if is_host else "race_join", room=room, token=token)
                answer = await ask(socket, frame)
            if answer is None:
                assert len(frame) >= 4096
            elif not answer["ok"]:
                assert_explained(answer)
        host = await Link.open(http, url, lambda *event: tracks.append(event[1]))
        assert await host.call("race_host", {"room": room, "token": host_token}) == OK
        assert read_track(tracks[-1]).room == room


@settings(max_examples=8)
@given(
    is_host=st.booleans(),
    hurries=st.sampled_from([0, 1, 2, 15]),  # to a countdown, a round, its results, the podium
    events=st.fixed_dictionaries({name: ARGUMENTS for name in ALL_COMMANDS if name != "leave"}),
)
def test_it_is_answered_and_harms_no_race(server, is_host, hurries, events):
    asyncio.run(try_out_in_a_race(server.url, is_host, hurries, events))
