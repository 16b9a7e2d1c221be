"""A race's rounds, pauses and pacing, on a real store with a clock that the test sets."""

from pathlib import Path

import msgspec
import pytest

from hitblow.protocol import Leave, Peek
from hitblow.race import tuning
from hitblow.race_protocol import (
    RaceAgain,
    RaceCreate,
    RaceGuess,
    RaceHost,
    RaceHurry,
    RaceJoin,
    RacePause,
    RaceSettings,
    RaceStart,
)
from hitblow_server.race.audience import STANDINGS_PER_TICK
from hitblow_server.race.messages import Standings, state_for
from hitblow_server.race.viewers import STANDINGS_SECONDS
from hitblow_server.rooms.store import StoreError
from hitblow_server.storage.records import decode_record, encode_record
from tests.server.world import ANN, BOB, CAT, DAN, on_both_stores

TOKENS = {"ann": ANN, "bob": BOB, "cat": CAT}
FIRST_ROUND = tuning.ROUNDS[0].seconds


async def start(world, process):
    """Ann and Bob are at the start of round 1."""
    world.code = (await process.run("host", RaceCreate(DAN)))["room"]
    for name in "ann", "bob":
        assert await process.run(name, RaceJoin(world.code, TOKENS[name], name)) == {}
    assert await process.run("host", RaceStart(1)) == {}
    await wait(world, process, tuning.COUNTDOWN_SECONDS)


async def wait(world, process, seconds):
    await world.run_until(world.now + seconds, process)
    await process.commands.race_audience.tick(world.deliver)


async def secret_of(world, name):
    race = await world.store.load(world.code)
    (racer,) = [racer for racer in race.racers if racer.name == name]
    return race.position_of(racer).secret


async def crack(world, process, name, n=1):
    state = world.last(name)
    guess = RaceGuess(state["race"], state["round"], n, await secret_of(world, name))
    assert await process.run(name, guess) == {}
    return guess


@on_both_stores
async def test_the_clock_alone_runs_a_race_and_repeats_of_again_make_one_more(world):
    process = await world.process()
    await start(world, process)
    await crack(world, process, "ann")
    for terms in tuning.ROUNDS:
        assert (world.last("bob")["phase"], world.last("bob")["digits"]) == (
            "playing",
            terms.digits,
        )
        await wait(world, process, terms.seconds)
        assert world.last("bob")["you"]["answer"] == await secret_of(world, "bob")
        await wait(world, process, tuning.RESULTS_SECONDS + tuning.COUNTDOWN_SECONDS)
    assert world.last("bob")["phase"] == "podium"

    assert await process.run("ann", Leave()) == {}
    await wait(world, process, 0)
    podium = [(racer["name"], racer["rank"]) for racer in world.last("host")["racers"]]
    assert podium == [("ann", 1), ("bob", 2)]

    for _ in range(3):
        assert await process.run("host", RaceAgain(1)) == {}
    state = world.last("bob")
    assert (state["race"], state["round"], state["phase"], state["racers"]) == (2, 1, "lobby", 1)
    assert (state["you"]["points"], state["you"]["answer"]) == (0, None)


@on_both_stores
async def test_repeats_double_nothing_and_the_last_crack_ends_the_round(world):
    process = await world.process()
    await start(world, process)
    anns = await crack(world, process, "ann")
    assert await process.run("ann", anns) == {}
    assert await process.run("ann", RaceGuess(1, 1, 2, anns.code)) == "wrong_phase"
    assert await process.run("bob", RaceGuess(1, 1, 2, "012")) == "stale_guess"
    assert await process.run("bob", RaceGuess(1, 1, 1, "0123")) == "bad_number"
    await crack(world, process, "bob")
    assert await process.run("ann", anns) == {}
    assert (world.last("ann")["phase"], world.last("ann")["you"]["points"]) == ("results", 1000)

    for _ in range(2):
        assert await process.run("host", RaceHurry(1, 1, "results")) == {}
        assert await process.run("host", RaceStart(1)) == {}
    assert (world.last("ann")["round"], world.last("ann")["phase"]) == (2, "countdown")
    assert await process.run("ann", anns) == "stale_game"


@on_both_stores
async def test_a_round_waits_a_little_for_a_dropped_phone_and_takes_a_latecomer(world):
    process = await world.process()
    await start(world, process)
    await wait(world, process, 30)
    assert await process.run("cat", RaceJoin(world.code, CAT, "cat")) == {}
    late = world.last("cat")
    assert (late["seconds_left"], len(late["you"]["given"])) == (FIRST_ROUND - 30, 3)
    await process.disconnect("bob")
    await crack(world, process, "ann")
    await crack(world, process, "cat")
    await wait(world, process, tuning.AWAY_GRACE_SECONDS - 1)
    assert world.last("host")["phase"] == "playing"
    await wait(world, process, 1)
    assert world.last("host")["phase"] == "results"


@on_both_stores
async def test_the_time_without_a_host_is_charged_to_nobody(world):
    process = await world.process()
    await start(world, process)
    await wait(world, process, 20)
    await process.disconnect("host")
    await wait(world, process, 600)
    assert world.last("ann")["paused"]
    assert await process.run("ann", RaceGuess(1, 1, 1, "012")) == "wrong_phase"
    assert await process.run("host again", RaceHost(world.code, DAN)) == {}
    assert world.last("host again")["paused"]
    assert await process.run("host again", RacePause(1, paused=False)) == {}
    assert world.last("ann")["seconds_left"] == FIRST_ROUND - 20
    await crack(world, process, "ann")
    await wait(world, process, 0)
    assert world.last("host again")["racers"][0]["seconds"] == 20


@on_both_stores
async def test_a_server_that_slept_wakes_with_the_race_paused(world):
    process = await world.process()
    await start(world, process)
    await wait(world, process, 20)
    world.now += 3600
    await process.commands.race_audience.tick(world.deliver)
    state = world.last("ann")
    assert (state["round"], state["paused"], state["seconds_left"]) == (1, True, FIRST_ROUND - 20)


@on_both_stores
async def test_the_time_without_a_store_is_charged_to_nobody(world):
    process = await world.process()
    await start(world, process)
    await wait(world, process, 20)
    world.allow_writes(False)
    world.now += FIRST_ROUND
    for job in process.away.renew_lease(), process.commands.race_audience.tick(world.deliver):
        with pytest.raises(StoreError):
            await job
    world.allow_writes(True)
    # A command is the first to find the store working again.
    assert await process.run("host", RaceSettings(locked=True)) == {}
    state = world.last("ann")
    assert (state["phase"], state["paused"]) == ("playing", True)
    assert state["seconds_left"] == FIRST_ROUND - 20

    assert await process.run("host", RacePause(1, paused=False)) == {}
    await wait(world, process, 30)
    await crack(world, process, "ann")
    assert world.last("ann")["seconds_left"] == FIRST_ROUND - 50


@on_both_stores
async def test_an_outage_does_not_pause_a_race_that_was_served_elsewhere(world):
    process = await world.process()
    sleeper = await world.process("two#1")
    await start(world, process)
    await wait(world, process, 20)
    await sleeper.away.renew_lease()
    assert await sleeper.run("cat", RaceJoin(world.code, CAT, "cat")) == {}
    await wait(world, sleeper, 0)
    assert not world.last("cat")["paused"]


@on_both_stores
async def test_a_roomful_takes_turns_at_the_standings_but_hears_of_a_pause_at_once(world):
    process = await world.process()
    await start(world, process)
    others = [f"racer {number}" for number in range(3 * STANDINGS_PER_TICK - 1)]
    for name in others:
        assert await process.run(name, RaceJoin(world.code, name[-1] * 22, name)) == {}
    others.append("bob")
    await world.run_until(world.now + STANDINGS_SECONDS, process)
    await crack(world, process, "ann")
    for tick in 1, 2, 3:
        await wait(world, process, 0)
        told = [name for name in others if world.last(name)["cracked"]]
        assert len(told) == tick * STANDINGS_PER_TICK
    assert await process.run("host", RacePause(1, paused=True)) == {}
    assert all(world.last(name)["paused"] for name in others)


@on_both_stores
async def test_a_killed_server_comes_back_paused_as_it_was_last_seen(world):
    process = await world.process("one#1")
    await start(world, process)
    await crack(world, process, "ann")
    await wait(world, process, 20)
    # The last comes up at another address, before the lease of the one before has lapsed.
    for name, downtime in ("one#2", 3600), ("two#1", 5):
        world.now += downtime
        process = await world.process(name)
        assert await process.run("ann", RaceJoin(world.code, ANN)) == {}
        assert await process.run("host", RaceHost(world.code, DAN)) == {}
        track = world.last("host")
        assert (track["paused"], track["seconds_left"]) == (True, FIRST_ROUND - 20)
        assert await process.run("host", RacePause(1, paused=False)) == {}
        await wait(world, process, 0)
        state = world.last("ann")
        assert (state["phase"], state["you"]["points"]) == ("playing", 1000)  # Bob may yet return


@on_both_stores
async def test_guesses_reach_the_others_together_and_through_another_process(world):
    process = await world.process()
    other = await world.process("two#1")
    await start(world, process)
    assert await other.run("cat", RaceJoin(world.code, CAT, "cat")) == {}
    given = world.last("cat")["you"]["given"]
    world.sent.clear()
    for n, row in enumerate(given, 1):
        assert await other.run("cat", RaceGuess(1, 1, n, row["code"])) == {}
    await process.catch_up()
    await wait(world, process, 1)
    assert (world.events("host"), world.events("bob")) == (["track"], [])
    assert world.last("host")["racers"][2]["guesses"] == 3
    for _ in range(3):
        await wait(world, process, STANDINGS_SECONDS)
    assert (world.events("host"), world.events("bob")) == (["track"], ["race"])
    assert (await other.run("stranger", Peek(world.code)))["racers"] == 3


def test_a_stored_race_of_format_1_deals_and_scores_as_it_did():
    text = Path(__file__).with_name("race-format-1.json").read_text()
    race = decode_record(text)
    assert msgspec.json.decode(encode_record(race)) == msgspec.json.decode(text)
    ann, bob = (state_for(racer, Standings(race), now=0) for racer in race.racers)
    assert (ann.round, ann.paused, ann.seconds_left) == (2, True, 70)
    assert (ann.you.answer, ann.you.points, ann.you.guesses[-1].solves) == ("1794", 1838, True)
    assert ([row.code for row in bob.you.given], bob.you.answer) == (["2134", "7684", "3048"], None)
