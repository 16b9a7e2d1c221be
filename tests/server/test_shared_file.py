"""Two server processes on one SQLite file, as when two windows of the game both host."""

from hitblow.rules import Outcome, Reason
from hitblow_server.storage.sqlite import SqliteStore
from tests.server.clients import OK, in_loop, pair
from tests.serving import Server


@in_loop
async def test_a_game_crosses_between_the_servers_and_outlives_one(own_server):
    with Server(own_server.store_path) as second:
        host, guest = await pair(own_server.url, second.url, ("0123", "4567"))
        assert await host.send("guess", game=1, n=1, code="0456") == OK
        await guest.until(lambda: guest.state.turn == 1)
        assert await guest.send("guess", game=1, n=1, code="0456") == OK
        await host.until(lambda: host.state.guesses[1])

        second.process.stdin.close()
        await host.until(lambda: not host.state.opponent.connected)
    await guest.rejoin(own_server.url)
    assert await guest.send("resign", game=1) == OK
    await host.until(lambda: host.state.outcome == Outcome(0, Reason.RESIGNED))


@in_loop
async def test_only_another_processs_writes_call_for_catching_up(tmp_path):
    one, two = SqliteStore(tmp_path / "rooms.db"), SqliteStore(tmp_path / "rooms.db")
    before = one.outside_version()
    await one.renew_lease("one", 0, 10)
    assert one.outside_version() == before
    await two.renew_lease("two", 0, 10)
    assert one.outside_version() != before
    await one.close()
    await two.close()
