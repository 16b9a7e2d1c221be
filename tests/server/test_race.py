"""A party race through a real server: who may join, who may command, and who is told what."""

import asyncio
import json

import msgspec
import pytest

from hitblow.race_protocol import RaceState, read_track
from hitblow.rules import Rules, history_of
from hitblow.solver import candidates
from scripts.bench.trials.link import Link, open_session
from tests.server.clients import OK, Client, in_loop


async def hosting(url):
    host = await Client().connect(url)
    made = await host.send("race_create", token=host.token)
    host.room = made["room"]
    assert made["link"] == f"{url}/r/{host.room}"
    return host


async def join(racer, room, name=None):
    return await racer.send("race_join", room=room, token=racer.token, name=name)


async def race_of(url, *names):
    host = await hosting(url)
    racers = [await Client().connect(url) for _ in names]
    for racer, name in zip(racers, names, strict=True):
        assert await join(racer, host.room, name) == OK
    return host, *racers


def state_of(racer):
    return msgspec.convert(racer.events("race")[-1], RaceState)


async def track_when(host, condition):
    await host.until(
        lambda: host.events("track") and condition(read_track(host.events("track")[-1]))
    )
    return read_track(host.events("track")[-1])


@in_loop
async def test_nobody_is_sent_a_number_early_or_another_racers_rows(server):
    host, ann, bob = await race_of(server.url, "Ann", "Bob")
    assert await host.send("race_start", race=1) == OK
    await ann.catch_up()
    assert (state_of(ann).phase, state_of(ann).you.given) == ("countdown", ())
    assert await host.send("race_hurry", race=1, round=1, phase="countdown") == OK
    await ann.catch_up()
    while not (you := state_of(ann).you).answer:
        code = candidates(history_of(you.given + you.guesses), rules=Rules(digits=3))[0]
        assert (
            await ann.send("race_guess", race=1, round=1, n=len(you.guesses) + 1, code=code) == OK
        )
    assert you.guesses[-1].code == you.answer
    assert await host.send("race_hurry", race=1, round=1, phase="playing") == OK
    await bob.catch_up()

    bobs = state_of(bob).you
    earlier = [state for state in bob.events("race") if state["phase"] != "results"]
    others = [entry for entry in bob.received if entry[0] != "race"]
    assert f'"{bobs.answer}"' not in json.dumps(earlier + others)
    anns_codes = {row.code for row in you.given + you.guesses}
    bobs_codes = {bobs.answer, *(row.code for row in bobs.given)}
    assert not [code for code in anns_codes - bobs_codes if f'"{code}"' in json.dumps(bob.received)]
    assert not [
        code for code in anns_codes | bobs_codes if f'"{code}"' in json.dumps(host.received)
    ]


@in_loop
async def test_only_the_host_commands(server):
    host, ann = await race_of(server.url, "Ann")
    stranger = await Client().connect(server.url)
    other_host = await hosting(server.url)
    fields = {"race": 1, "round": 1, "phase": "lobby", "paused": True, "locked": True, "racer": 1}
    for client in ann, stranger:
        for name in "start", "settings", "pause", "hurry", "again", "remove":
            assert (await client.call(f"race_{name}", fields))["error"] == "not_host"
    assert (await ann.send("admit", knock="7KQ2", accept=True))["error"] == "not_host"
    for client in ann, other_host:
        answer = await client.send("race_host", room=host.room, token=client.token)
        assert answer["error"] == "not_host"
    assert (await other_host.send("race_start", race=1))["error"] == "wrong_phase"  # it is empty
    assert (await host.send("race_guess", race=1, round=1, n=1, code="012"))["error"] == "no_seat"
    seen = await stranger.send("peek", room=host.room)
    assert seen == OK | {
        "race": True,
        "phase": "lobby",
        "racers": 1,
        "locked": False,
        "full": False,
        "away": [],
    }


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("<b>Mika</b>", "<b>Mika</b>"),
        ("=1+1", "=1+1"),
        ("{name} %s", "{name} %s"),
        ("\u3000山田\u3000 ﾊﾅｺ ", "山田 ハナコ"),
        ("Zoe\u0308 Жук", "Zoë Жук"),
        ("x" * 16, "x" * 16),
    ],
)
@in_loop
async def test_a_name_is_only_text(server, typed, shown):
    host, racer = await race_of(server.url, typed)
    track = await track_when(host, lambda track: track.racers)
    assert track.racers[0].name == state_of(racer).you.name == shown
    assert shown not in server.log


@in_loop
async def test_a_name_is_refused_with_the_reason(server):
    host, _ = await race_of(server.url, "Mika")
    racer = await Client().connect(server.url)
    for typed, error, reason in [
        ("", "bad_name", "at least one"),
        (" \u3000", "bad_name", "at least one"),
        ("x" * 17, "bad_name", "at most 16"),
        ("\u202eakiM", "bad_name", "control"),
        ("a\nb", "bad_name", "control"),
        ("Mi\u200bka", "bad_name", "invisible"),
        ("Mika 🎉", "bad_name", "cannot show 🎉"),
        ("민수", "bad_name", "cannot show 민"),
        (" ＭＩＫＡ", "name_taken", "Another racer"),
        (None, "no_seat", "no seat"),
    ]:
        answer = await join(racer, host.room, typed)
        assert answer["error"] == error
        assert reason in answer["message"]


@in_loop
async def test_a_hundred_join_at_once_and_the_next_is_told_why_not(server):
    host = await hosting(server.url)

    async def arrive(http, number):
        link = await Link.open(http, server.url, lambda *event: None)
        fields = {"room": host.room, "token": f"{number:022}", "name": f"Racer {number}"}
        return await link.call("race_join", fields)

    async with open_session() as http:
        answers = await asyncio.gather(*(arrive(http, number) for number in range(101)))
        track = await track_when(host, lambda track: len(track.racers) == 100)
    assert [answer["message"] for answer in answers if answer != OK] == [
        "This race is full. It holds 100 racers."
    ]
    assert len({racer.badge for racer in track.racers}) == 100
    assert len({racer.badge % 10 for racer in track.racers[:10]}) == 10


@in_loop
async def test_the_host_locks_removes_and_closes(server):
    host, ann, bob = await race_of(server.url, "Ann", "Bob")
    assert await host.send("race_settings", locked=True) == OK
    stranger = await Client().connect(server.url)
    assert (await join(stranger, host.room, "Cat"))["error"] == "race_locked"
    anns_tab = await Client(ann.token).connect(server.url)
    assert await join(anns_tab, host.room) == OK
    await ann.until(lambda: ann.events("replaced"))

    for _ in range(2):
        assert await host.send("race_remove", racer=state_of(bob).you.id) == OK
    await bob.until(lambda: bob.events("closed"))
    assert bob.events("closed")[0]["error"] == "removed"
    assert (await join(bob, host.room, "Robert"))["error"] == "removed"

    for _ in range(2):
        assert await host.send("leave") == OK
    await anns_tab.until(lambda: anns_tab.events("closed"))
    assert anns_tab.events("closed")[0]["error"] == "room_closed"


@in_loop
async def test_a_lost_seat_is_asked_for_and_keeps_its_rows(server):
    host, ann, bob = await race_of(server.url, "Ann", "Bob")
    await host.send("race_start", race=1)
    await host.send("race_hurry", race=1, round=1, phase="countdown")
    assert await ann.send("race_guess", race=1, round=1, n=1, code="012") == OK
    await ann.disconnect()
    await track_when(host, lambda track: not track.racers[0].connected)
    phone, rival = [await Client().connect(server.url) for _ in range(2)]

    async def knock(client, racer):
        return await client.send("knock", room=host.room, token=client.token, racer=racer)

    (away,) = (await phone.send("peek", room=host.room))["away"]
    assert (await knock(phone, state_of(bob).you.id))["error"] == "cannot_knock"
    asked = await knock(phone, away["id"])
    assert await knock(phone, away["id"]) == asked
    await knock(rival, away["id"])
    await track_when(host, lambda track: len(track.knocks) == 2)
    assert await host.send("admit", knock=asked["id"], accept=True) == OK
    for client, accepted in (phone, True), (rival, False):
        await client.catch_up()
        assert [event["accept"] for event in client.events("admitted")] == [accepted]
        assert not client.events("race")
    assert await join(phone, host.room) == OK
    assert state_of(phone).you == state_of(ann).you


@in_loop
async def test_a_duel_and_a_race_refuse_each_others_players(server):
    host = await hosting(server.url)
    player = await Client().connect(server.url)
    duel = await player.create()
    assert (await player.join(host.room))["error"] == "is_race"
    assert (await join(host, duel, "Ann"))["error"] == "not_race"
    assert (await host.send("secret", game=1, code="0123"))["error"] == "no_seat"
