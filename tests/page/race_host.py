"""A race's host, or a racer with no page: a plain Socket.IO client that a test calls in turn."""

import asyncio
import secrets
import threading
from typing import Self

import socketio

from tests.page.browsing import PATIENCE_MS

_PATIENCE = PATIENCE_MS / 1000


class Line:
    """One connection. It has a thread of its own, since Playwright holds the test's event loop."""

    def __init__(self, url: str) -> None:
        self.token = secrets.token_hex(16)
        self._url = url
        self._latest: dict | None = None
        self._changed = threading.Condition()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._socket = socketio.AsyncClient(reconnection=False, handle_sigint=False)
        self._socket.on("track", self._keep)
        self._socket.on("race", self._keep)

    def __enter__(self) -> Self:
        self._thread.start()
        self._run(self._socket.connect(self._url, auth={"protocol": 1}, transports=["websocket"]))
        return self

    def __exit__(self, *_: object) -> None:
        self._run(self._socket.disconnect())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join(_PATIENCE)
        self._loop.close()

    def send(self, command: str, **fields: object) -> dict:
        answer = self._run(self._socket.call(command, fields))
        assert answer["ok"], answer
        return answer

    def until(self, holds=lambda state: True) -> dict:
        """Returns the latest track, or a racer's latest state, once this holds of it."""
        with self._changed:
            assert self._changed.wait_for(lambda: self._latest and holds(self._latest), _PATIENCE)
            return self._latest

    def _keep(self, state: dict) -> None:
        with self._changed:
            self._latest = state
            self._changed.notify_all()

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(_PATIENCE)


class Host(Line):
    """Makes a race as it connects."""

    def __enter__(self) -> Self:
        super().__enter__()
        made = self.send("race_create", token=self.token)
        self.room = made["room"]
        self.link = made["link"]
        return self

    def start(self) -> None:
        self.send("race_start", race=self.until()["race"])

    def hurry(self, *phases: str) -> None:
        """Ends each of these phases in turn, as it comes."""
        for phase in phases:
            # On a busy machine, a countdown may have ended by itself.
            awaited = (phase, "playing") if phase == "countdown" else (phase,)
            track = self.until(lambda track, awaited=awaited: track["phase"] in awaited)
            self.send("race_hurry", race=track["race"], round=track["round"], phase=phase)

    def pause(self, *, paused: bool) -> None:
        self.send("race_pause", race=self.until()["race"], paused=paused)

    def racer(self, name: str) -> dict:
        track = self.until(lambda track: name in [racer["name"] for racer in track["racers"]])
        return next(racer for racer in track["racers"] if racer["name"] == name)
