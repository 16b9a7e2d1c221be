"""Real clients against a real server process."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from hitblow.problems import Why
from hitblow.rules import Outcome, Reason, Row, Rules
from tests.server.clients import OK, Client, in_loop, pair
from tests.serving import Cable, Server

NUMBERS = ("0123", "4567")
WHOLE_GAME = [
    (0, "secret", {"game": 1, "code": "0123"}),
    (1, "secret", {"game": 1, "code": "4567"}),
    (0, "guess", {"game": 1, "n": 1, "code": "0456"}),
    (1, "guess", {"game": 1, "n": 1, "code": "0123"}),
    (0, "rematch", {"game": 1, "accept": True}),
    (1, "rematch", {"game": 1, "accept": True}),
]


@pytest.mark.quick
@in_loop
async def test_a_game_and_a_rematch_with_a_cut_and_a_repeat_at_each_phase(server):
    with Cable(server) as cable:

        async def cut_and_return(*clients):
            cable.cut()
            for client in clients:
                await client.until(lambda client=client: not client.connected)
            cable.mend()
            for client in clients:
                await client.rejoin(cable.url)

        host = await Client().connect(cable.url)
        room = await host.create()
        await cut_and_return(host)
        assert host.state.phase == "waiting"
        guest = await Client().connect(cable.url)
        assert await guest.join(room.lower()) == OK
        clients = host, guest
        for side, name, fields in WHOLE_GAME:
            await cut_and_return(*clients)
            assert await clients[side].call(name, fields) == OK
            await cut_and_return(*clients)
            assert await clients[side].call(name, fields) == OK
            if name == "guess" and side == 1:
                for state in (host.state, guest.state):
                    assert state.guesses == ((Row("0456", 0, 3),), (Row("0123", 4, 0),))
                    assert (state.secrets, state.outcome) == (NUMBERS, Outcome(1, Reason.SOLVED))
        assert [(c.state.game, c.state.you) for c in clients] == [(2, 1), (2, 0)]


@in_loop
async def test_create_answers_with_a_link_and_again_with_the_same_room(server):
    host = await Client().connect(server.url)
    room = await host.create()
    again = await Client(host.token).connect(server.url)
    answer = await again.send("create", token=host.token)
    assert answer == {"ok": True, "room": room, "link": f"{server.url}/r/{room}"}
    await again.until(lambda: again.state)
    await host.until(lambda: host.events("replaced") == [{}])


@in_loop
async def test_peek_shows_the_rules_and_takes_no_seat(server):
    rules = {"digits": 3, "leading_zero": False, "equal_turns": False, "coin_toss": True}
    host, guest = await Client().connect(server.url), await Client().connect(server.url)
    room = await host.create(rules=rules)
    assert await guest.send("peek", room=room) == OK | {"rules": rules, "full": False}
    assert guest.state is None
    assert await guest.join(room) == OK
    assert (await guest.send("peek", room=room))["full"]
    assert guest.state.rules == Rules(**rules)
    assert (await guest.send("secret", game=1, code="012"))["error"] == "bad_number"
    assert await guest.send("secret", game=1, code="120") == OK


@in_loop
async def test_an_old_full_or_mistyped_link_says_which(server):
    host, _ = await pair(server.url)
    leaver, stranger = await Client().connect(server.url), await Client().connect(server.url)
    closed = await leaver.create()
    assert await leaver.send("leave") == await leaver.call("leave", None) == OK
    assert (await stranger.join(host.room))["error"] == "room_full"
    for room, error in [(closed, "room_closed"), ("22222222", "no_room"), ("'; --", "no_room")]:
        assert (await stranger.join(room))["error"] == error
        assert (await stranger.send("peek", room=room))["error"] == error


@in_loop
async def test_each_bad_command_gets_a_named_error_and_changes_nothing(server):
    host, guest = await pair(server.url, numbers=NUMBERS)
    stranger = await Client().connect(server.url)
    guess = {"game": 1, "n": 1, "code": "0123"}
    before = host.state
    for client, name, payload, error, cause in [
        (guest, "guess", guess, "out_of_turn", "not your turn"),
        (host, "guess", guess | {"code": "1123"}, "bad_number", "twice"),
        (host, "guess", guess | {"code": "０１２３"}, "bad_number", "0-9"),
        (host, "guess", guess | {"code": 1234}, "bad_request", "code"),
        (host, "guess", guess | {"n": True}, "bad_request", "$.n"),
        (host, "guess", {"game": 1, "n": 1}, "bad_request", "code"),
        (host, "guess", guess | {"game": 2}, "stale_game", "another game"),
        (host, "guess", guess | {"n": 2}, "stale_guess", "follow"),
        (host, "guess", "0123", "bad_request", "object"),
        (host, "guess", (guess, guess), "bad_request", "one object"),
        (host, "secret", {"game": 1, "code": "9876"}, "secret_already_set", "already"),
        (host, "rematch", {"game": 1, "accept": True}, "wrong_phase", "not over"),
        (host, "create", {"token": "short"}, "bad_request", "token"),
        (host, "create", {"token": "t" * 22, "rules": {"digits": 9}}, "bad_rules", "3, 4 or 5"),
        (host, "undo", {}, "unknown_command", "resign"),
        (host, "disconnect", {}, "unknown_command", "resign"),
        (host, "connect", {}, "unknown_command", "resign"),
        (stranger, "guess", guess, "no_seat", "no seat"),
        (stranger, "leave", {}, "no_seat", "no seat"),
        (stranger, "join", {"room": host.room, "token": stranger.token}, "room_full", "two"),
    ]:
        answer = await client.call(name, payload)
        assert (answer["ok"], answer["error"]) == (False, error)
        assert cause in answer["message"]
        assert answer["template"].format(**answer["blanks"]) == answer["message"]
        if error == "bad_number":
            assert answer["template"] in {why.value for why in Why}
    assert await host.join(host.room) == OK
    assert host.state == before


@in_loop
async def test_the_owner_gets_the_seat_back_from_a_stalled_connection(server):
    with Cable(server) as cable:
        host, stalled = await pair(server.url, cable.url, NUMBERS)
        cable.stall()
        owner = await Client(stalled.token).connect(server.url)
        assert await owner.join(host.room) == OK
        assert owner.state.secrets == (None, "4567")
        cable.mend()
        await stalled.until(lambda: stalled.events("replaced"))
        assert (await stalled.send("resign", game=1))["error"] == "no_seat"
        await stalled.disconnect()
    assert await host.send("guess", game=1, n=1, code="0123") == OK
    assert host.state.opponent.connected
    await owner.until(lambda: owner.state.turn == 1)


@in_loop
async def test_the_other_sees_a_player_drop_return_and_move_to_another_room(server):
    host, guest = await pair(server.url)
    await guest.disconnect()
    await host.until(lambda: not host.state.opponent.connected)
    await guest.rejoin(server.url)
    await host.until(lambda: host.state.opponent.connected)
    await guest.create()
    await host.until(lambda: not host.state.opponent.connected)
    assert not host.state.opponent.left


@in_loop
async def test_leaving_resigns_and_shows_both_the_secrets(server):
    host, guest = await pair(server.url, numbers=NUMBERS)
    assert await host.send("guess", game=1, n=1, code="8901") == OK
    assert await guest.send("leave") == OK
    await host.until(lambda: host.state.opponent.left)
    for state in (host.state, guest.state):
        assert (state.secrets, state.outcome) == (NUMBERS, Outcome(0, Reason.RESIGNED))


@in_loop
async def test_both_pressing_rematch_together_makes_one_game(server):
    clients = await pair(server.url)
    await clients[0].send("resign", game=1)
    presses = [client.send("rematch", game=1, accept=True) for client in clients * 2]
    assert await asyncio.gather(*presses) == [OK] * 4
    for client in clients:
        await client.catch_up()
        assert (client.state.game, client.state.rematch) == (2, (False, False))


@pytest.mark.parametrize("watched", [0, 1])
@in_loop
async def test_what_a_player_receives_does_not_depend_on_the_other_secret(server, watched):
    async def record(hidden):
        clients = await pair(server.url)
        me, other = clients[watched], clients[1 - watched]

        async def send(client, name, **fields):
            await client.send(name, **fields)
            await me.catch_up()

        for game in (1, 2):
            await send(other, "secret", game=game, code=hidden)
            await send(me, "guess", game=game, n=1, code="9876")
            await send(me, "secret", game=game, code="0123")
            await send(me, "secret", game=game, code="9876")
            for client in clients if game == 1 else clients[::-1]:
                await send(client, "guess", game=game, n=1, code="4567")
            await me.disconnect()
            await other.until(lambda: not other.state.opponent.connected)
            await me.rejoin(server.url)
            await send(me, "guess", game=game, n=1, code="9876")
            await send(me, "guess", game=game, n=9, code="9876")
            await send(me, "peek", room=me.room)
            await send(other, "resign", game=game)
            assert hidden in me.state.secrets
            for client in clients:
                await send(client, "rematch", game=game, accept=True)
        assert me.state.game == 3
        for state in me.events("state"):
            if state["phase"] == "over":
                state["secrets"][1 - state["you"]] = "revealed"
            for row in state["guesses"][state["you"]]:
                del row["hits"], row["blows"]
        # The client's own tasks race to record an answer and the state that comes with it.
        received = sorted(me.received, key=lambda entry: entry[0] == "answer")
        text = json.dumps(received).replace(me.room, "ROOM")
        assert other.token not in text
        return text

    assert await record("9876") == await record("4576")


@in_loop
async def test_no_acknowledged_move_is_lost_to_a_kill_and_no_secret_is_logged(own_server):
    clients = await pair(own_server.url, numbers=["01234", "56789"], rules={"digits": 5})
    for side, client in enumerate(clients):
        await client.send("secret", game=1, code=["01234", client.token])
        assert await client.send("guess", game=1, n=1, code="13579") == OK
        acknowledged = client.state.view()
        own_server.restart()
        await client.rejoin(own_server.url)
        assert client.state.view() == acknowledged
        assert not client.state.opponent.connected
        await clients[1 - side].rejoin(own_server.url)
    own_server.kill()
    log = own_server.log.replace(own_server.url, "").replace(clients[0].room, "ROOM")
    assert "room ROOM made" in log
    stored = b"".join(path.read_bytes() for path in own_server.store_path.parent.iterdir())
    for client, secret in zip(clients, ["01234", "56789"], strict=True):
        assert secret not in log
        assert client.token not in log
        assert client.token.encode() not in stored


@in_loop
async def test_a_command_that_cannot_be_stored_is_refused_and_can_be_sent_again(own_server):
    host, guest = await pair(own_server.url, numbers=NUMBERS)
    with closing(sqlite3.connect(own_server.store_path)) as db:
        db.execute("BEGIN IMMEDIATE")
        assert (await host.send("guess", game=1, n=1, code="0123"))["error"] == "unavailable"
    await guest.catch_up()
    assert host.state.turn == guest.state.turn == 0
    assert await host.send("guess", game=1, n=1, code="0123") == OK
    assert host.state.turn == 1


@in_loop
async def test_a_connected_player_is_told_when_the_room_expires(server):
    host, _ = await pair(server.url)
    with closing(sqlite3.connect(server.store_path)) as db, db:
        age = "UPDATE rooms SET expires_at = 0, record = json_set(record, '$.made_at', 0)"
        db.execute(f"{age} WHERE code = ?", [host.room])
    await host.until(lambda: host.events("closed"))
    assert host.events("closed")[0]["error"] == "room_expired"
    assert (await host.join(host.room))["error"] == "room_expired"


@in_loop
async def test_links_use_the_public_url(tmp_path):
    with Server(tmp_path / "rooms.db", "--public-url", "https://Play.example.org:443/") as server:
        host = await Client().connect(server.url)
        room = await host.create()
        assert host.events("answer")[0]["link"] == f"https://play.example.org/r/{room}"
        await host.disconnect()
