"""Two server processes on one Redis."""

import asyncio
import json
from contextlib import asynccontextmanager

import aiohttp
import pytest

from hitblow.rules import Outcome, Reason
from hitblow_server.storage.redis_changes import ChangeChannel
from hitblow_server.storage.redis_url import RedisUrl
from tests.server.clients import OK, Client, in_loop, pair
from tests.serving import DEADLINE, Server

NUMBERS = ("0123", "4567")
CHANNEL = "hitblow:changes:0"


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
        listener.subscribe(CHANNEL)
        listener.get_message(timeout=DEADLINE)
        assert await host.send("guess", game=1, n=1, code="0456") == OK
        announcement = listener.get_message(timeout=DEADLINE)["data"]
    assert json.loads(announcement)["rooms"] == [host.room]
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
    # redis 5.0 finds that a pooled connection has died only by using it. Clients send again.
    answers = [await host.send("guess", game=1, n=1, code="0456") for _ in range(8)]
    assert answers[-1] == OK
    assert {answer.get("error") for answer in answers} <= {None, "unavailable"}
    await guest.until(lambda: guest.state.turn == 1)
    assert guest.state.opponent.connected
    assert host.state.opponent.connected


async def subscribers_become(redis, count):
    while redis.pubsub_numsub(CHANNEL)[0][1] != count:
        await asyncio.sleep(0.01)


@asynccontextmanager
async def listening(redis_server, redis):
    channel = ChangeChannel(RedisUrl(redis_server.url))
    others = redis.pubsub_numsub(CHANNEL)[0][1]
    listener = asyncio.create_task(channel.listen())
    await subscribers_become(redis, others + 1)
    yield channel
    listener.cancel()
    await asyncio.wait([listener])
    await channel.close()


@pytest.mark.quick
@in_loop
async def test_room_codes_reach_the_others_only_and_again_after_an_outage(redis_server, redis):
    async with listening(redis_server, redis) as one, listening(redis_server, redis) as two:
        for room_code in ["22222222", "33333333", "22222222"]:
            one.outgoing.add(room_code)
        await one.publish()
        assert await two.incoming.take() == {"22222222", "33333333"}

        redis.client_kill_filter(_type="pubsub")
        await subscribers_become(redis, 2)
        heard = asyncio.create_task(one.incoming.take())
        while not heard.done():  # what is announced while it is still reconnecting is lost
            two.outgoing.add("44444444")
            await two.publish()
            await asyncio.wait([heard], timeout=0.2)
        assert heard.result() == {"44444444"}
