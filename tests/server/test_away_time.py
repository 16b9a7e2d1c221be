"""Away time counts only while the game is on and the server is up."""

from hitblow.protocol import Create, Join, Leave, Peek, Rematch, Resign
from tests.server.world import ANN, BOB, HALF_HOUR, on_both_stores

ABANDON = Leave(abandon=True)


async def away_seconds(world, process, socket, token):
    """What a player is told of the other on joining."""
    assert await process.run(socket, Join(world.code, token)) == {}
    return world.last(socket)["opponent"]["away_seconds"]


@on_both_stores
async def test_it_starts_no_earlier_than_the_friends_join(world):
    one = await world.process()
    world.code = (await one.run("ann", Create(ANN)))["room"]
    await one.disconnect("ann")
    await world.run_until(180, one)
    assert await away_seconds(world, one, "bob", BOB) == 0
    await world.run_until(299, one)
    assert await one.run("bob", ABANDON) == "opponent_present"
    await world.run_until(300, one)
    assert await one.run("bob", ABANDON) == {}
    assert world.last("bob")["outcome"] == {"winner": None, "reason": "abandoned"}


@on_both_stores
async def test_it_starts_no_earlier_than_the_rematch(world):
    one = await world.process()
    await world.game(one, one)
    await one.run("ann", Resign(1))
    await one.run("ann", Rematch(1, True))
    await one.disconnect("ann")
    await world.run_until(180, one)
    await one.run("bob", Rematch(1, True))
    assert (world.last("bob")["game"], world.last("bob")["opponent"]["away_seconds"]) == (2, 0)


@on_both_stores
async def test_ending_the_game_is_refused_once_the_friend_is_back(world):
    one = await world.process()
    await world.game(one, one)
    await one.disconnect("bob")
    await world.run_until(180, one)
    await one.run("bob-again", Join(world.code, BOB))
    before = await world.store.load(world.code)
    assert await one.run("ann", ABANDON) == "opponent_present"
    assert await world.store.load(world.code) == before
    assert "left" not in await one.run("stranger", Peek(world.code))
    assert await one.run("ann", Leave()) == {}
    assert (await one.run("stranger", Peek(world.code)))["left"] is True


@on_both_stores
async def test_it_starts_anew_after_a_crash_and_every_process_agrees(world):
    one = await world.process()
    await world.game(one, one)
    world.now = 180
    one = await world.process("one#2")
    assert await away_seconds(world, one, "ann-again", ANN) == 0
    assert await one.run("ann-again", ABANDON) == "opponent_present"
    await world.run_until(230, one)
    assert await away_seconds(world, await world.process("two#1"), "ann-3", ANN) == 50


@on_both_stores
async def test_it_starts_anew_for_a_player_who_was_away_before_the_stop(world):
    one = await world.process()
    await world.game(one, one)
    await one.disconnect("bob")
    await world.run_until(180, one)
    await one.disconnect("ann")
    await one.away.stop()
    assert await away_seconds(world, await world.process("two#1"), "ann-again", ANN) == 0


@on_both_stores
async def test_it_starts_anew_after_the_computer_slept_or_the_store_was_down(world):
    one = await world.process()
    await world.game(one, one)
    await one.disconnect("bob")
    world.now = 180
    await one.away.renew_lease()
    world.sent.clear()
    assert await one.run("ann", ABANDON) == "opponent_present"
    assert world.last("ann")["opponent"]["away_seconds"] == 0  # her client had counted on


@on_both_stores
async def test_one_process_restarting_resets_nobody(world):
    one, two = await world.process(), await world.process("two#1")
    await world.game(one, two)
    await two.disconnect("bob")
    await world.run_until(180, one, two)
    assert await away_seconds(world, await world.process("one#2"), "ann-again", ANN) == 180


@on_both_stores
async def test_a_restart_does_not_put_off_the_end_of_an_empty_room(world):
    one = await world.process()
    await world.game(one, one)
    world.now = HALF_HOUR - 1
    one = await world.process("one#2")
    assert await world.fate(one) == "open"
    world.now = HALF_HOUR
    assert await world.fate(one) == "room_expired"
