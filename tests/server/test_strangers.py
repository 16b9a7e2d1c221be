"""A game's own server, as it meets those who come through a tunnel."""

import asyncio
from contextlib import AsyncExitStack

import aiohttp
import pytest

from hitblow.play.online.host import Host
from hitblow_server.limits import HOSTED_LIMITS
from hitblow_server.net.strangers import MOST_CONNECTIONS, REQUESTS_PER_MINUTE
from tests.server.clients import in_loop
from tests.server.sockets import HELLO, PATH, send, websocket

NAME = "friend.example.org"
HOSTS_TOKEN, FRIENDS_TOKEN = "h" * 22, "f" * 22


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    host = Host(("127.0.0.1", 0), tmp_path_factory.mktemp("hosted"))
    with host.reserved():
        host.ensure_running()
        yield host.url


def tunnelled(address):
    return {"Host": NAME, "X-Forwarded-For": address, "X-Forwarded-Proto": "https"}


@pytest.mark.parametrize(
    "headers", [tunnelled("192.0.2.1"), {"Host": f"{NAME}:7000"}, {"X-Forwarded-Host": NAME}]
)
@in_loop
async def test_nobody_from_outside_makes_a_room(hosted, headers):
    async with websocket(hosted, headers=headers) as stranger:
        answer = await send(stranger, "create", token="s" * 22)
    assert answer["error"] == "server_full"
    assert "Ask them for their link" in answer["message"]


@pytest.mark.parametrize("one_address", [True, False])
@in_loop
async def test_idle_strangers_keep_no_player_out_and_hold_few_connections(hosted, one_address):
    def headers(number):
        return {"Host": NAME} if one_address else tunnelled(f"192.0.2.{number}")

    async with AsyncExitStack() as stack:

        async def connect(**options):
            return await stack.enter_async_context(websocket(hosted, **options))

        host = await connect()
        room = (await send(host, "create", token=HOSTS_TOKEN))["room"]
        strangers = [await connect(headers=headers(number)) for number in range(MOST_CONNECTIONS)]
        friend = await connect(headers=headers(199))
        assert (await send(friend, "join", room=room, token=FRIENDS_TOKEN))["ok"]
        assert (await send(host, "peek", room=room))["full"]
        assert (await strangers[0].receive()).type is not aiohttp.WSMsgType.TEXT


@in_loop
async def test_a_roomful_behind_one_address_arrives_at_once(hosted):
    headers = tunnelled("198.51.100.1")
    async with AsyncExitStack() as stack:
        host = await stack.enter_async_context(websocket(hosted))
        room = (await send(host, "create", token="r" * 22))["room"]

        async def arrive():
            async with aiohttp.ClientSession(hosted, headers=headers) as http:
                for path in [f"/r/{room}"] + ["/healthz"] * 9:  # as many as a first visit may take
                    async with http.get(path) as page:
                        assert page.status == 200
            return await stack.enter_async_context(websocket(hosted, headers=headers))

        for socket in await asyncio.gather(*(arrive() for _ in range(100))):
            assert (await send(socket, "peek", room=room))["ok"]


async def try_wrong_codes(socket):
    errors = set()
    for _ in range(HOSTED_LIMITS.failed_joins_per_minute + 10):
        errors.add((await send(socket, "peek", room="7KQ2M9XD"))["error"])
    assert "too_many_failed_joins" in errors


@pytest.mark.parametrize("stranger", [tunnelled("192.0.2.9, 192.0.2.200"), {"Host": NAME}])
@in_loop
async def test_one_who_tries_wrong_codes_spoils_nothing_for_the_players(hosted, stranger):
    async with websocket(hosted, headers=stranger) as socket:
        await try_wrong_codes(socket)
    for player in {}, tunnelled("192.0.2.9"):
        async with websocket(hosted, headers=player) as socket:
            assert (await send(socket, "peek", room="7KQ2M9XD"))["error"] == "no_room"


@in_loop
async def test_a_forwarded_address_from_another_machine_is_not_believed(hosted):
    async with AsyncExitStack() as stack:
        connector = aiohttp.TCPConnector(local_addr=("127.0.0.2", 0))
        http = await stack.enter_async_context(aiohttp.ClientSession(connector=connector))

        async def connect(address):
            opening = http.ws_connect(hosted + PATH, headers=tunnelled(address))
            socket = await stack.enter_async_context(opening)
            await socket.send_str(HELLO)
            return socket

        await try_wrong_codes(await connect("192.0.2.50"))
        answer = await send(await connect("192.0.2.51"), "peek", room="7KQ2M9XD")
        assert answer["error"] == "too_many_failed_joins"


@pytest.mark.parametrize("header", ["Host", "X-Forwarded-Host"])
@pytest.mark.parametrize("name", [NAME, f"{NAME}:443"])
@in_loop
async def test_the_page_may_connect_under_any_tunnels_name(hosted, header, name):
    headers = {header: name, "X-Forwarded-Proto": "https"}
    async with aiohttp.ClientSession() as http, http.get(hosted, headers=headers) as page:
        assert f"connect-src 'self' wss://{NAME};" in page.headers["Content-Security-Policy"]
    async with websocket(hosted, headers=headers, origin=f"https://{NAME}"):
        pass
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        async with websocket(hosted, headers=headers, origin="https://other.example.org"):
            pass


@in_loop
async def test_only_the_hosts_own_computer_is_told_that_a_room_is_its_own(hosted):
    async with websocket(hosted) as host, websocket(hosted, headers=tunnelled("192.0.2.7")) as far:
        room = (await send(host, "create", token="o" * 22))["room"]
        assert (await send(host, "peek", room=room))["own"] is True
        assert "own" not in await send(far, "peek", room=room)


@in_loop
async def test_a_flood_of_requests_is_refused_and_the_players_still_get_the_page(hosted):
    async with aiohttp.ClientSession(hosted) as http:

        async def status(headers):
            async with http.get("/healthz", headers=headers) as response:
                return response.status

        flood = [await status(tunnelled("192.0.2.66")) for _ in range(REQUESTS_PER_MINUTE)]
        assert set(flood) == {200}
        while await status(tunnelled("192.0.2.66")) != 429:
            pass  # the allowance has refilled a little, and more on a slow machine
        assert [await status(player) for player in ({}, tunnelled("192.0.2.67"))] == [200, 200]
