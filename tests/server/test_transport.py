"""Clients that do not keep to the protocol, on a bare WebSocket."""

import json
from contextlib import asynccontextmanager
from random import Random

import aiohttp
import pytest
import socketio
from aiohttp.test_utils import TestServer as LocalServer

from hitblow_server import gateway
from hitblow_server.hub import Hub
from hitblow_server.routes import make_app
from hitblow_server.sqlite_store import SqliteStore
from tests.server.clients import Client, in_loop

HELLO = '40{"protocol":1}'
PUBLIC = "https://play.example.org"


@asynccontextmanager
async def websocket(url, hello=HELLO, **options):
    address = f"{url}/socket.io/?EIO=4&transport=websocket"
    async with aiohttp.ClientSession() as http, http.ws_connect(address, **options) as socket:
        assert (await socket.receive_str()).startswith("0")
        if hello:
            await socket.send_str(hello)
            assert (await socket.receive_str()).startswith("40")
        yield socket


@asynccontextmanager
async def in_process(tmp_path):
    store = SqliteStore(tmp_path / "rooms.db")
    adapter = gateway.Gateway(Hub(store, "one", lambda: 0, Random(1)), PUBLIC)
    async with LocalServer(make_app(adapter.handle, store, PUBLIC), host="127.0.0.1") as server:
        yield f"http://127.0.0.1:{server.port}"
    await store.close()


async def ask(socket, frame):
    await socket.send_str(frame)
    return json.loads((await socket.receive_str()).removeprefix("431"))[0]


@pytest.mark.parametrize("auth", [{}, {"protocol": 2}, {"protocol": True}, "1"])
@in_loop
async def test_another_protocol_is_refused_with_a_message(server, auth):
    client = Client()
    with pytest.raises(socketio.exceptions.ConnectionError):
        await client.connect(server.url, auth)
    (refusal,) = client.events("connect_error")
    assert refusal["data"] == {"error": "bad_protocol"}
    assert "protocol 1" in refusal["message"]


@in_loop
async def test_a_garbled_event_is_answered_and_never_echoed(server):
    deep = "[" * 1500 + "]" * 1500
    bodies = ["", "[]", "{}", "[7]", '[["echo"]]', '["echo', '["peek",NaN]', f'["peek",{deep}]']
    bodies += ['["peek",{"room":"\\ud800"}]', '["resign",{"game":1e999}]', '["peek",["echo"]]']
    async with websocket(server.url) as socket:
        for body in bodies:
            answer = await ask(socket, f"421{body}")
            assert answer["error"] == "bad_request"
            assert "echo" not in answer["message"]
        for frame in ["42", "43[]", "44{}", '451-["peek",{}]', "46", "42²", "42/other,[]", "3"]:
            await socket.send_str(frame)
        assert (await ask(socket, '421["leave"]'))["error"] == "no_seat"


@pytest.mark.parametrize("frame", ["", "x", "4", "4{}", "9", "bAAA", b"\x04", "42" + " " * 4096])
@in_loop
async def test_a_frame_that_is_no_packet_or_too_long_closes_the_socket(server, frame):
    async with websocket(server.url) as socket:
        await (socket.send_bytes if isinstance(frame, bytes) else socket.send_str)(frame)
        assert (await socket.receive()).type is aiohttp.WSMsgType.CLOSE


@in_loop
async def test_commands_run_in_the_order_sent(server):
    async with websocket(server.url) as socket:
        await socket.send_str(f'42["create",{{"token":"{"t" * 22}"}}]')
        await socket.send_str('421["leave"]')
        async for message in socket:
            if message.data.startswith("431"):
                break
        assert message.data == '431[{"ok":true}]'


@in_loop
async def test_a_browsers_offer_of_compression_is_declined(server):
    async with websocket(server.url, compress=15, origin=server.url) as socket:
        assert not socket.compress


@in_loop
async def test_only_the_servers_own_page_may_connect_from_a_browser(tmp_path):
    async with in_process(tmp_path) as url:
        for origin in (url, PUBLIC):
            async with websocket(url, origin=origin) as socket:
                assert (await ask(socket, '421["leave"]'))["error"] == "no_seat"
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            async with websocket(url, origin="https://other.example.org"):
                pass


@in_loop
async def test_a_socket_that_never_connects_is_dropped(tmp_path, monkeypatch):
    monkeypatch.setattr(gateway, "CONNECT_SECONDS", 0.5)
    async with in_process(tmp_path) as url, websocket(url) as good, websocket(url, None) as silent:
        assert (await silent.receive()).type is not aiohttp.WSMsgType.TEXT
        assert (await ask(good, '421["leave"]'))["error"] == "no_seat"
