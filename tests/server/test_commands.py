"""Commands against each real store, with a clock that the test sets."""

import asyncio

import pytest

from hitblow.protocol import Create, Guess, Join, Leave, Peek, Rematch, Resign
from hitblow_server.rooms.away import LEASE_SECONDS
from hitblow_server.rooms.store import StoreError
from hitblow_server.rooms.subscribers import DROP
from tests.server.world import ANN, BOB, CAT, DAN, DAY, HALF_HOUR, on_both_stores


@on_both_stores
async def test_an_empty_room_lasts_half_an_hour_and_is_remembered_for_a_week(world):
    one = await world.process()
    await world.game(one, one)
    await one.disconnect("ann")
    world.now = 100
    await one.disconnect("bob")
    assert one.updater.subscribers.room_codes() == []
    for world.now, fate in [
        (100 + HALF_HOUR - 0.001, "open"),
        (100 + HALF_HOUR, "room_expired"),
        (100 + HALF_HOUR + 7 * DAY - 1, "room_expired"),
        (100 + HALF_HOUR + 7 * DAY, "no_room"),
    ]:
        assert await world.fate(one) == fate


@on_both_stores
async def test_the_sweep_ends_a_busy_room_after_a_day_and_tells_the_players(world):
    one, two = await world.process(), await world.process("two#1")
    await world.game(one, two)
    world.now = DAY - 0.001
    world.sent.clear()
    await one.sweep()
    assert world.sent == []
    world.now = DAY
    await one.sweep()
    await two.catch_up()
    assert [message[:2] for message in world.sent] == [("ann", "closed"), ("bob", "closed")]
    assert world.last("bob")["error"] == "room_expired"
    assert await world.store.count() == 0
    assert (await one.run("ann", Create(ANN)))["room"] != world.code
    world.now += 7 * DAY
    await one.sweep()
    assert await world.store.load(world.code) is None


@on_both_stores
async def test_after_a_crash_players_have_been_away_since_their_process_was_last_seen(world):
    one, two = await world.process(), await world.process("two#1")
    await world.game(one, one)
    await world.run_until(50, one, two)
    await world.run_until(57, two)
    await (await world.process("one#2")).run("ann-again", Join(world.code, ANN))
    opponent = world.last("ann-again")["opponent"]
    assert opponent == {"connected": False, "away_seconds": 7, "left": False}


@on_both_stores
async def test_a_process_marks_anothers_players_away_only_once_its_lease_lapses(world):
    one, two = await world.process(), await world.process("two#1")
    await world.game(one, two)
    for world.now, connected in [(LEASE_SECONDS - 1, True), (LEASE_SECONDS, False)]:
        assert await one.away.renew_lease()
        await one.sweep()
        await one.catch_up()
        assert world.last("ann")["opponent"]["connected"] is connected
    assert not await two.away.renew_lease()
    await two.catch_up()
    assert world.events("bob")[-1] == DROP


@on_both_stores
async def test_an_outage_of_the_store_makes_nobody_away(world):
    one, two = await world.process(), await world.process("two#1")
    await world.game(one, two)
    world.now = 60
    await one.sweep()
    await one.away.renew_lease()
    await one.sweep()
    assert await two.away.renew_lease()
    await one.catch_up()
    assert world.last("ann")["opponent"]["connected"]


@on_both_stores
async def test_a_clean_stop_frees_its_seats_for_a_process_on_another_port(world):
    one = await world.process()
    await world.game(one, one)
    await one.away.stop()
    await (await world.process("two#1")).run("ann-again", Join(world.code, ANN))
    assert not world.last("ann-again")["opponent"]["connected"]


@on_both_stores
async def test_commands_that_race_across_processes_both_count(world):
    one, two = await world.process(), await world.process("two#1")
    await world.game(one, two)
    await one.run("ann", Resign(1))
    await asyncio.gather(one.run("ann", Rematch(1, True)), two.run("bob", Rematch(1, True)))
    await asyncio.gather(one.catch_up(), two.catch_up())
    assert world.last("ann")["game"] == world.last("bob")["game"] == 2


@on_both_stores
async def test_of_two_who_race_for_the_free_seat_one_gets_it(world):
    one, two = await world.process(), await world.process("two#1")
    code = (await one.run("ann", Create(ANN)))["room"]
    answers = await asyncio.gather(one.run("bob", Join(code, BOB)), two.run("cat", Join(code, CAT)))
    assert answers in ([{}, "room_full"], ["room_full", {}])


@on_both_stores
async def test_only_what_concerns_another_process_is_announced_and_it_is_shown_once(world):
    one, two = await world.process(), await world.process("two#1")
    await world.game(one, one)
    assert one.announced == []
    await two.run("bob-again", Join(world.code, BOB))
    assert set(two.announced) == {world.code}
    world.sent.clear()
    for _ in range(2):
        await one.catch_up()
    assert [message[:2] for message in world.sent] == [("ann", "state"), ("bob", "replaced")]


@on_both_stores
async def test_a_late_join_on_an_old_connection_does_not_stop_the_new_one(world):
    one, two = await world.process(), await world.process("two#1")
    await world.game(one, one)
    world.now = 1
    await two.run("bob-new", Join(world.code, BOB))
    await one.run("bob", Join(world.code, BOB))
    await two.run("bob-new", Resign(1))
    assert world.events("bob-new") == ["state", DROP]
    world.now = 2
    await two.run("bob-newest", Join(world.code, BOB))
    await one.catch_up()
    assert world.events("bob")[-1] == "replaced"


@on_both_stores
async def test_a_move_that_overtakes_its_connections_drop_is_to_be_sent_again(world):
    one, two = await world.process(), await world.process("two#1")
    await world.game(one, one)
    world.now = 1
    await two.run("bob-new", Join(world.code, BOB))
    await one.run("bob", Join(world.code, BOB))
    await two.catch_up()
    assert await two.run("bob-new", Resign(1)) == "unavailable"
    world.now = 2
    await two.run("bob-newest", Join(world.code, BOB))
    assert await one.run("bob", Resign(1)) == "no_seat"


@on_both_stores
async def test_nothing_is_half_applied_and_a_drop_that_could_not_be_stored_is_stored_later(world):
    one = await world.process()
    await world.game(one, one)
    before = await world.store.load(world.code)
    world.allow_writes(False)
    await one.disconnect("bob")
    for socket, command in [("ann", Guess(1, 1, "0123")), ("ann", Leave()), ("cat", Create(CAT))]:
        with pytest.raises(StoreError):
            await one.run(socket, command)
    assert (await world.store.load(world.code), await world.store.count()) == (before, 1)
    world.allow_writes(True)
    world.now = 3
    await one.sweep()
    assert world.last("ann")["opponent"] == {"connected": False, "away_seconds": 3, "left": False}


@on_both_stores
async def test_a_write_whose_answer_was_lost_counts_once_and_leaves_no_ghost(world):
    one = await world.process()
    await world.game(one, one)
    world.lose_answers = True
    for socket, command in [("ann", Guess(1, 1, "0123")), ("ghost", Join(world.code, BOB))]:
        with pytest.raises(StoreError):
            await one.run(socket, command)
    world.lose_answers = False
    await one.disconnect("ghost")
    assert await one.run("ann", Guess(1, 1, "0123")) == {}
    await one.sweep()
    assert len(world.last("ann")["guesses"][0]) == 1
    assert not world.last("ann")["opponent"]["connected"]


@on_both_stores
async def test_a_player_who_drops_while_joining_is_away(world):
    one = await world.process()
    code = (await one.run("ann", Create(ANN)))["room"]
    await asyncio.gather(one.run("bob", Join(code, BOB)), one.disconnect("bob"))
    assert world.last("ann")["phase"] == "setup"
    assert not world.last("ann")["opponent"]["connected"]


@on_both_stores
async def test_a_damaged_room_counts_as_gone(world):
    one = await world.process()
    await world.game(one, one)
    world.damage()
    assert await world.fate(await world.process("one#2")) == "no_room"
    assert await world.store.count() == 0
    await one.catch_up()
    assert world.last("ann")["error"] == "no_room"


@on_both_stores
async def test_rooms_in_all_are_limited_even_in_a_race(world):
    one, two = await world.process(rooms=2), await world.process("two#1", rooms=2)
    made = await one.run("ann", Create(ANN))
    answers = await asyncio.gather(one.run("bob", Create(BOB)), two.run("cat", Create(CAT)))
    assert answers.count("server_full") == 1
    assert await one.run("ann", Create(ANN)) == made
    assert await one.run("ann", Leave()) == {}
    assert "room" in await one.run("dan", Create(DAN))


@on_both_stores
async def test_an_address_earns_new_rooms_back_over_the_hour(world):
    one = await world.process(rooms_per_hour=2)
    world.allow_writes(False)
    with pytest.raises(StoreError):  # and that costs it nothing
        await one.run("ann", Create(ANN))
    world.allow_writes(True)
    for token in (ANN, BOB, ANN):
        assert "room" in await one.run("ann", Create(token))
    world.now = HALF_HOUR - 1
    assert await one.run("cat", Create(CAT)) == "too_many_rooms"
    assert "room" in await one.run("dan", Create(DAN), address="elsewhere")
    world.now = HALF_HOUR + 1
    assert "room" in await one.run("cat", Create(CAT))


@on_both_stores
async def test_an_address_that_keeps_missing_learns_nothing_but_keeps_its_seats(world):
    one = await world.process(failed_joins_per_minute=2)
    await world.game(one, one)
    for command in (Join("22222222", CAT), Peek("22222222")):
        assert await one.run("cat", command) == "no_room"
    for command in (Peek("22222222"), Peek(world.code), Join(world.code, CAT)):
        assert await one.run("cat", command) == "too_many_failed_joins"
    assert await one.run("bob-again", Join(world.code, BOB)) == {}
    assert await one.run("dan", Peek("22222222"), address="elsewhere") == "no_room"
    world.now = 31
    assert await world.fate(one) == "open"


@on_both_stores
async def test_a_coin_toss_is_fair_and_without_one_the_maker_starts(world):
    one = await world.process(rooms_per_hour=1000, commands_per_second=1000)

    async def makers_side(name, rules):
        maker, friend = f"maker {name}", f"friend {name}"
        room = (await one.run(maker, Create(f"{name:m>22}", rules)))["room"]
        await one.run(friend, Join(room, f"{name:f>22}"))
        assert {world.last(maker)["you"], world.last(friend)["you"]} == {0, 1}
        return world.last(maker)["you"]

    tossed = [await makers_side(game, {"coin_toss": True}) for game in range(60)]
    assert 20 <= tossed.count(0) <= 40
    assert {await makers_side(game, {}) for game in range(60, 70)} == {0}
