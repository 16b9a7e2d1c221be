"""A server that sends nonsense gets a message, not a crash, and its text stays text."""

import asyncio
from contextlib import contextmanager
from threading import Thread

import pytest
import socketio
from aiohttp import web

from tests.games import join, shows

STATE = {
    "room": "7KQ2M9XD",
    "version": 1,
    "game": 1,
    "phase": "setup",
    "you": 0,
    "turn": None,
    "ready": [False, False],
    "guesses": [[], []],
    "secrets": [None, None],
    "outcome": None,
    "rematch": [False, False],
    "opponent": {"connected": True, "away_seconds": 0},
    "rules": {"digits": 4},
    "from_the_future": 1,
}


@contextmanager
def scripted_server(answer, states=(), rules=None):
    sio, app, loop = (
        socketio.AsyncServer(async_mode="aiohttp"),
        web.Application(),
        asyncio.new_event_loop(),
    )
    sio.attach(app)
    sio.on("peek", lambda *_: {"ok": True, "rules": rules or {}})
    sio.on("secret", lambda *_: {"ok": False, "error": "odd", "message": "No <b>thanks</b>"})

    @sio.on("join")
    async def _(sid, _):
        for state in states:
            await sio.emit("state", state, to=sid)
        return answer

    runner = web.AppRunner(app, shutdown_timeout=0.1)
    loop.run_until_complete(runner.setup())
    loop.run_until_complete(web.TCPSite(runner, "127.0.0.1", 0).start())
    thread = Thread(target=loop.run_forever)
    thread.start()

    async def stop():
        await runner.cleanup()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}/r/7KQ2M9XD"
    finally:
        asyncio.run_coroutine_threadsafe(stop(), loop).result(10)
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


@pytest.mark.parametrize(
    "state",
    [
        None,
        [1, 2],
        STATE | {"you": 2},
        STATE | {"rules": {"digits": 400}},
        STATE | {"guesses": [[{"code": "../x", "hits": 9, "blows": 9}], []]},
        STATE | {"phase": "over"},
        STATE | {"rules": {"digits": 3}},
    ],
)
def test_a_state_that_makes_no_sense(launch, state):
    with scripted_server({"ok": True}, [STATE, state]) as link:
        game = join(launch, link)
        shows(game, "makes no sense")
        game.choose("Play vs computer")
        assert game.title.startswith("Set your number")


@pytest.mark.parametrize("answer", [None, "ok", {"ok": 1}])
def test_an_answer_that_makes_no_sense(launch, answer):
    with scripted_server(answer) as link:
        shows(join(launch, link), "makes no sense")


def test_rules_that_make_no_sense(launch):
    with scripted_server({"ok": True}, rules={"digits": "many"}) as link:
        shows(join(launch, link), "makes no sense")


def test_its_words_are_drawn_as_one_short_line_of_text(launch):
    with scripted_server(
        {"ok": False, "error": [], "message": "a\0b\ud800\nc" + "w" * 9999}
    ) as link:
        game = join(launch, link)
        shows(game, "a b  cwww")
        assert len(game.text) < 400


def test_an_older_state_is_ignored_and_a_refused_number_comes_back(launch):
    with scripted_server({"ok": True}, [STATE, STATE | {"version": 0, "you": 1}]) as link:
        game = join(launch, link)
        shows(game, "Set your number")
        game.enter("0123")
        shows(game, "No <b>thanks</b>")
        assert (game.match.active_side, game.widget("field").text) == (0, "0123")
