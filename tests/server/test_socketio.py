"""Clients that do not keep to the protocol, on a bare WebSocket."""

import aiohttp
import pytest
import socketio

from tests.server.clients import Client, in_loop
from tests.server.sockets import HELLO, ask, closing, send_together, websocket
from tests.serving import Server

PUBLIC = "https://play.example.org"


@pytest.mark.parametrize("auth", [{}, {"protocol": 2}, {"protocol": True}, "1"])
@in_loop
async def test_another_protocol_is_refused_with_a_message(server, auth):
    client = Client()
    with pytest.raises(socketio.exceptions.ConnectionError):
        await client.connect(server.url, auth)
    (refusal,) = client.events("connect_error")
    assert refusal["data"]["error"] == "bad_protocol"
    assert refusal["data"]["blanks"] == {"version": 1}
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
    with Server(tmp_path / "rooms.db", "--public-url", PUBLIC) as server:
        url = server.url
        for origin in (url, PUBLIC):
            async with websocket(url, origin=origin) as socket:
                assert (await ask(socket, '421["leave"]'))["error"] == "no_seat"
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            async with websocket(url, origin="https://other.example.org"):
                pass


@in_loop
async def test_a_websocket_ping_is_answered(server):
    async with websocket(server.url, autoping=False) as socket:
        await socket.ping(b"hello")
        assert (await socket.receive())[:2] == (aiohttp.WSMsgType.PONG, b"hello")


@in_loop
async def test_a_socket_cannot_linger_after_disconnecting(server):
    async with websocket(server.url) as socket:
        send_together(socket, ["41", HELLO, "41"])
        await closing(socket)
        assert socket.closed
