"""The limits on connections, against real server processes."""

import asyncio
import json
import socket as sockets
from contextlib import AsyncExitStack, suppress
from ipaddress import ip_network

import aiohttp
import pytest

from hitblow.protocol import PASSING
from hitblow_server.net.addresses import client_address
from hitblow_server.net.socket_limits import SOCKETS_PER_CONNECTION
from hitblow_server.rate_limit import RateLimitPerKey
from scripts.bench.trials.crowd import Crowd
from scripts.bench.trials.link import open_session
from tests.server.clients import OK, Client, in_loop, pair
from tests.server.sockets import HELLO, PATH, ask, closing, send, send_together, websocket
from tests.serving import Server


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    """It believes the tests about their address, so that each can have its own."""
    limits = {
        "message-bytes": 512,
        "commands-per-second": 1,
        "connections-per-address": 2,
        "rooms-per-hour": 1,
        "failed-joins-per-minute": 1,
    }
    flags = ["--trusted-proxy=127.0.0.1", *(f"--max-{name}={n}" for name, n in limits.items())]
    with Server(tmp_path_factory.mktemp("strict") / "rooms.db", *flags) as server:
        yield server
    assert "ERROR" not in server.log


@pytest.fixture
def impatient(tmp_path):
    with Server(tmp_path / "rooms.db", "--max-connect-seconds=2") as server:
        yield server
    assert "ERROR" not in server.log


def coming_from(number, server, hello=HELLO):
    return websocket(server.url, hello, headers={"X-Forwarded-For": f"192.0.2.{number}"})


async def until_closed(reader):
    with suppress(ConnectionError):
        await reader.read()


@in_loop
async def test_a_long_message_closes_the_socket(strict):
    async with coming_from(1, strict) as socket:
        assert (await send(socket, "leave", padding="x" * 450))["error"] == "no_seat"
        await socket.send_str("42" + " " * 512)
        assert (await closing(socket))[0] == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


@in_loop
async def test_a_fast_client_is_refused_and_its_neighbour_is_not(strict):
    async with coming_from(2, strict) as socket, coming_from(2, strict) as neighbour:
        errors = [(await send(socket, "leave"))["error"] for _ in range(15)]
        assert errors[:5] == ["no_seat"] * 5
        assert "too_fast" in errors
        assert (await send(neighbour, "leave"))["error"] == "no_seat"


@pytest.mark.parametrize(("address", "frame"), [(31, "3"), (32, HELLO), (33, "42/other,[]")])
@in_loop
async def test_a_flood_of_any_frame_is_cut_off(strict, address, frame):
    async with coming_from(address, strict) as socket:
        send_together(socket, [frame] * 40)
        assert await closing(socket) == (aiohttp.WSCloseCode.POLICY_VIOLATION, "too_fast")


@in_loop
async def test_one_connection_too_many_is_refused_until_another_goes(strict):
    async with (
        coming_from(4, strict) as first,
        coming_from(4, strict),
        coming_from(5, strict),
        coming_from(4, strict, hello=None) as third,
    ):
        await third.send_str(HELLO)
        refusal = json.loads((await third.receive_str()).removeprefix("44"))
        assert refusal["data"]["error"] == "too_many_connections" in PASSING
        assert "your network" in refusal["message"]
        await first.send_str("41")
        await closing(first)
        async with coming_from(4, strict) as fourth:
            assert (await send(fourth, "leave"))["error"] == "no_seat"


@in_loop
async def test_rooms_and_failed_joins_are_counted_by_forwarded_address(strict):
    for number in (6, 7):
        async with coming_from(number, strict) as socket:
            assert (await send(socket, "create", token=f"{number}" * 22))["ok"]
            assert (await send(socket, "create", token="t" * 22))["error"] == "too_many_rooms"
            errors = [(await send(socket, "peek", room="22222222"))["error"] for _ in range(2)]
            assert errors == ["no_room", "too_many_failed_joins"]


@in_loop
async def test_a_socket_that_never_finishes_connecting_is_dropped(impatient):
    async with websocket(impatient.url) as good, websocket(impatient.url, hello=None) as silent:
        starts = [b"", b"GET / HTTP/1.1\r\n", b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\nGET"]
        streams = [await asyncio.open_connection("127.0.0.1", impatient.port) for _ in starts]
        for (_, writer), start in zip(streams, starts, strict=True):
            writer.write(start)
        assert await closing(silent) == (aiohttp.WSCloseCode.POLICY_VIOLATION, "connect_timeout")
        for reader, writer in streams:
            await until_closed(reader)
            writer.close()
        assert (await send(good, "leave"))["error"] == "no_seat"


@pytest.mark.parametrize("trusted", ["127.0.0.1", "192.0.2.200"])
@in_loop
async def test_sockets_are_limited_before_they_connect_and_only_a_proxy_is_believed(
    tmp_path, trusted
):
    flags = "--max-connections-per-address=1", f"--trusted-proxy={trusted}"
    with Server(tmp_path / "rooms.db", *flags) as server:
        async with AsyncExitStack() as stack:
            for _ in range(SOCKETS_PER_CONNECTION):
                await stack.enter_async_context(coming_from(1, server, hello=None))
            with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
                await stack.enter_async_context(coming_from(1, server))
            if trusted == "127.0.0.1":
                await stack.enter_async_context(coming_from(2, server))
            else:
                with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
                    await stack.enter_async_context(coming_from(2, server))


@in_loop
async def test_a_client_that_stops_reading_is_dropped_and_its_opponent_plays_on(tmp_path):
    flags = "--max-unsent-bytes=4096", "--max-commands-per-second=100000"
    with Server(tmp_path / "rooms.db", *flags) as server:
        host = await Client().connect(server.url)
        async with aiohttp.ClientSession() as http, http.ws_connect(server.url + PATH) as deaf:
            deaf.get_extra_info("socket").setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 4096)
            await deaf.send_str(HELLO)
            assert await send(deaf, "join", room=await host.create(), token="t" * 22) == OK
            assert await host.send("resign", game=1) == OK
            deaf._conn.transport.pause_reading()
            for press in range(2000):
                assert await host.send("rematch", game=1, accept=press % 2 == 0) == OK
                if not host.state.opponent.connected:
                    break
            assert not host.state.opponent.connected
            deaf._conn.transport.abort()
    assert "127.0.0.1 refused: not_reading" in server.log


@in_loop
async def test_a_class_of_60_plays_and_returns_together_under_the_defaults(own_server):
    pairs = await asyncio.gather(
        *(pair(own_server.url, numbers=["0123", "4567"]) for _ in range(30))
    )
    own_server.restart()
    async with open_session() as http:
        lingering = Crowd(http, [own_server.url], offer_compression=True)
        await lingering.grow_to(30)  # as after a network fault, which leaves the old connections
        await asyncio.gather(*(client.rejoin(own_server.url) for two in pairs for client in two))
        for two in pairs:
            for client in two:
                assert await client.send("guess", game=1, n=1, code="0123") == OK
        await lingering.leave()
    own_server.kill()
    assert "refused" not in own_server.log


@in_loop
async def test_bad_http_is_answered_and_not_logged(own_server):
    upgrade = (
        "Host: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Protocol: echo"
    )
    for request in [
        "GET / HTTP/9.9 echo",
        "GET / HTTP/1.1\r\necho",
        f"GET /{'echo' * 3000} HTTP/1.1",
        "GET / HTTP/1.1\r\nHost: a\r\nContent-Length: echo",
        f"GET {PATH}&sid=echo HTTP/1.1\r\n{upgrade}",
        f"GET {PATH}&j=echo HTTP/1.1\r\n{upgrade}",
        f"GET {PATH.replace('4', '3')} HTTP/1.1\r\n{upgrade}",
    ]:
        reader, writer = await asyncio.open_connection("127.0.0.1", own_server.port)
        writer.write(f"{request}\r\n\r\n".encode())
        assert b" 400 " in await reader.readline()
        writer.close()
    for _ in range(20):  # gone before the handshake is answered
        with sockets.create_connection(("127.0.0.1", own_server.port)) as hasty:
            hasty.sendall(f"GET {PATH} HTTP/1.1\r\n{upgrade}\r\n\r\n".encode())
    async with websocket(own_server.url) as socket:
        assert (await ask(socket, '421["leave"]'))["error"] == "no_seat"
    own_server.kill()
    assert own_server.log.splitlines()[1:] == []


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("192.0.2.1", ["192.0.2.2"], "192.0.2.1"),
        ("10.0.0.1", ["192.0.2.9, 192.0.2.2"], "192.0.2.2"),
        ("10.0.0.1", ["192.0.2.9", "192.0.2.2, 10.0.0.2"], "192.0.2.2"),
        ("::ffff:10.0.0.1", ["::ffff:192.0.2.2"], "192.0.2.2"),
        ("2001:db8:0:1:2:3:4:5", [], "2001:db8:0:1::/64"),
        ("10.0.0.1", ["192.0.2.9, unknown"], None),
        ("10.0.0.1", [], None),
    ],
)
def test_the_address_is_the_nearest_hop_that_is_not_a_proxy(peer, forwarded, address):
    assert client_address(peer, forwarded, [ip_network("10.0.0.0/8")]) == address


def test_addresses_are_forgotten_once_their_allowance_is_full_again():
    rate_limit = RateLimitPerKey(2, seconds=10)
    for address in range(100):
        assert [rate_limit.take(address, now=0) for _ in range(3)] == [True, True, False]
    assert rate_limit.take("new", now=10)
    assert len(rate_limit) == 1
