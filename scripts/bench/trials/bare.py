"""The benchmark's yardstick: python-socketio, sending the room server's messages.

It checks nothing, scores nothing and stores nothing.
"""

import asyncio
import socket
import sys
from itertools import count
from typing import Any

import socketio
from aiohttp import web

from hitblow_server.net.socketio_patches import PING_SECONDS


class Bare:
    def __init__(self) -> None:
        self.server = socketio.AsyncServer(
            async_mode="aiohttp",
            async_handlers=False,
            transports=["websocket"],
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
        )
        self._codes = count()
        self._rooms: dict[str, tuple[list[str], list[list[object]]]] = {}
        self._room_of: dict[str, str] = {}
        for command in ("create", "join", "secret", "guess"):
            self.server.on(command, getattr(self, command))

    async def create(self, sid: str, fields: dict[str, Any]) -> dict[str, object]:
        code = f"{next(self._codes):08}"
        self._rooms[code] = [], [[], []]
        return await self.join(sid, {"room": code}) | {"room": code}

    async def join(self, sid: str, fields: dict[str, Any]) -> dict[str, object]:
        self._room_of[sid] = fields["room"]
        self._rooms[fields["room"]][0].append(sid)
        return await self._tell(fields["room"])

    async def secret(self, sid: str, fields: dict[str, Any]) -> dict[str, object]:
        return await self._tell(self._room_of[sid])

    async def guess(self, sid: str, fields: dict[str, Any]) -> dict[str, object]:
        players, guesses = self._rooms[self._room_of[sid]]
        guesses[players.index(sid)].append({"code": fields["code"], "hits": 0, "blows": 2})
        return await self._tell(self._room_of[sid])

    async def _tell(self, code: str) -> dict[str, object]:
        players, guesses = self._rooms[code]
        for side, sid in enumerate(players):
            state = {
                "room": code,
                "version": 9,
                "game": 1,
                "phase": "playing",
                "you": side,
                "turn": 0,
                "ready": [True, True],
                "guesses": guesses,
                "secrets": ["0123", None],
                "outcome": None,
                "rematch": [False, False],
                "opponent": {"connected": True, "away_seconds": 0, "left": False},
                "rules": {"digits": 4},
            }
            await self.server.emit("state", state, to=sid)
        return {"ok": True}


async def serve(port: int) -> None:
    app = web.Application()
    Bare().server.attach(app)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    listener = socket.create_server(("127.0.0.1", port))
    await web.SockSite(runner, listener).start()
    print(f"Listening on http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    await asyncio.to_thread(sys.stdin.read)  # so that it ends with the benchmark


if __name__ == "__main__":
    asyncio.run(serve(int(sys.argv[-1])))
