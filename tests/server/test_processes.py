"""Two server processes on one Redis."""

import asyncio
import json

import aiohttp
import pytest
import socketio

from hitblow.rules import Outcome, Reason
from hitblow_server.storage.redis_changes import Relay
from hitblow_server.storage.redis_url import RedisUrl
from tests.server.clients import OK, Client, in_loop, pair
from tests.serving import DEADLINE, Server

NUMBERS = ("0123", "4567")


@pytest.fixture
def servers(redis_server):
    with Server(redis_server.url) as one, Server(redis_server.url) as two:
        yield one, two


async def health_becomes(server, status):
    async with aiohttp.ClientSession() as http:
        while (response := await http.get(f"{server.url}/healthz")).status != status:
            await asyncio.sleep(0.05)
        return await response.json()


@pytest.mark.quick
@in_loop
async def test_a_game_across_processes_outlives_one_of_them(servers, redis):
    one, two = servers
    host, guest = await pair(one.url, two.url, NUMBERS)
    assert await host.send("guess", game=1, n=1, code="0456") == OK
    await guest.until(lambda: guest.state.turn == 1)

    two.kill()
    (name,) = (name for name in redis.hkeys("hitblow:leases") if f"/{two.port}#" in name)
    seen_at, _ = json.loads(redis.hget("hitblow:leases", name))
    redis.hset("hitblow:leases", name, json.dumps([seen_at - 10, seen_at]))  # as if 10 s had gone
    await host.until(lambda: not host.state.opponent.connected)
    assert host.state.opponent.away_seconds >= 10

    await guest.rejoin(one.url)
    await host.until(lambda: host.state.opponent.connected)
    assert await guest.send("guess", game=1, n=1, code="0123") == OK
    await host.until(lambda: host.state.outcome)
    assert host.state.outcome == guest.state.outcome == Outcome(1, Reason.SOLVED)


@in_loop
async def test_changes_are_announced_and_without_that_a_player_still_catches_up(servers, redis):
    one, two = servers
    host, guest = await pair(one.url, two.url, NUMBERS)
    with redis.pubsub(ignore_subscribe_messages=True) as listener:
        listener.subscribe("hitblow:changes:0")
        listener.get_message(timeout=DEADLINE)
        assert await host.send("guess", game=1, n=1, code="0456") == OK
        announcement = listener.get_message(timeout=DEADLINE)["data"]
    assert json.loads(announcement)["data"] == [host.room]
    await guest.until(lambda: guest.state.turn == 1)

    redis.execute_command("ACL SETUSER default -publish")
    assert await guest.send("guess", game=1, n=1, code="0456") == OK
    await host.until(lambda: host.state.guesses[1])
    again = await Client(guest.token).connect(one.url)
    assert await again.join(host.room) == OK
    await guest.until(lambda: guest.events("replaced"))


@pytest.mark.quick
@in_loop
async def test_an_outage_refuses_commands_shows_in_health_and_passes(servers, redis_server, redis):
    one, two = servers
    host, guest = await pair(one.url, two.url, NUMBERS)
    redis.config_set("maxmemory", 1)  # readable, but not writable
    assert await health_becomes(one, 503) == {"ok": False, "store": "redis"}
    redis_server.kill()
    assert (await host.send("guess", game=1, n=1, code="0456"))["error"] == "unavailable"
    redis_server.restart()
    assert await health_becomes(one, 200) == {"ok": True, "store": "redis", "rooms": 1}
    assert await host.send("guess", game=1, n=1, code="0456") == OK
    await guest.until(lambda: guest.state.turn == 1)
    assert guest.state.opponent.connected
    assert host.state.opponent.connected


@in_loop
async def test_the_relay_carries_codes_to_the_others_only(redis_server, redis):
    sender, receiver = relays = [Relay(RedisUrl(redis_server.url)) for _ in range(2)]
    for relay in relays:
        socketio.AsyncServer(async_mode="aiohttp", client_manager=relay)
        relay.initialize()
    while redis.pubsub_numsub("hitblow:changes:0")[0][1] < 2:
        await asyncio.sleep(0.01)
    for code in ["22222222", "33333333", "22222222"]:
        sender.outgoing.add(code)
    await sender.publish()
    assert await receiver.incoming.take() == {"22222222", "33333333"}
    receiver.outgoing.add("44444444")
    await receiver.publish()
    assert await sender.incoming.take() == {"44444444"}
