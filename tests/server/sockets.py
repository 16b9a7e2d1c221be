"""A bare WebSocket, for clients that do not keep to the protocol."""

import json
from contextlib import asynccontextmanager

import aiohttp

HELLO = '40{"protocol":1}'
PATH = "/socket.io/?EIO=4&transport=websocket"


@asynccontextmanager
async def websocket(url, hello=HELLO, **options):
    async with aiohttp.ClientSession() as http, http.ws_connect(url + PATH, **options) as socket:
        assert (await socket.receive_str()).startswith("0")
        if hello:
            await socket.send_str(hello)
            assert (await socket.receive_str()).startswith("40")
        yield socket


def send_together(socket, frames):
    """Short frames in one write, since the server may hang up before a second could be made."""
    wire = b""
    for frame in frames:
        # A whole text frame, of this length, under a mask of zeros.
        wire += bytes([0x81, 0x80 | len(frame), 0, 0, 0, 0]) + frame.encode("ascii")
    socket._conn.transport.write(wire)


async def ask(socket, frame):
    """The answer to a frame whose id is 1, or None if the server closes instead."""
    await socket.send_str(frame)
    async for message in socket:
        if message.data.startswith("431"):
            return json.loads(message.data[3:])[0]
    return None


async def send(socket, name, **fields):
    return await ask(socket, f"421{json.dumps([name, fields])}")


async def closing(socket):
    """The close code and reason, once all that comes before them has been read."""
    while (message := await socket.receive()).type is aiohttp.WSMsgType.TEXT:
        pass
    return message.data, message.extra
