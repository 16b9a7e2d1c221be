"""Asking to be let in to a seat, and what that must never give away."""

from hitblow.protocol import (
    Admit,
    Guess,
    Join,
    Knock,
    Leave,
    Peek,
    Rematch,
    Resign,
    SaveNotes,
    Secret,
)
from hitblow_server.duel.commands import KNOCK_SECONDS, KNOCKS_PER_ADDRESS, KNOCKS_PER_ROOM
from tests.server.world import ANN, BOB, CAT, DAN, on_both_stores

BOBS_SECRET = "4567"


async def bob_goes_in_mid_game(world):
    one = await world.process()
    await world.game(one, one)
    await one.run("ann", Guess(1, 1, "8901"))
    await one.run("bob", Guess(1, 1, "0189"))
    await one.run("bob", SaveNotes(1, "x.o"))
    await one.disconnect("bob")
    return one


async def let_in(world, process, socket, token, by="ann"):
    knock_id = (await process.run(socket, Knock(world.code, token), address=socket))["id"]
    assert await process.run(by, Admit(knock_id, True)) == {}
    assert world.last(socket) == {"accept": True}
    assert await process.run(socket, Join(world.code, token, socket)) == {}


def everything_sent_to(world, socket):
    return repr([message.payload for message in world.sent if message.socket == socket])


@on_both_stores
async def test_whoever_is_let_in_gets_the_rows_and_notes_but_not_the_secret(world):
    one = await bob_goes_in_mid_game(world)
    assert (await one.run("cat", Peek(world.code)))["can_knock"]
    answer = await one.run("cat", Knock(world.code, CAT))
    assert await one.run("cat", Knock(world.code, CAT)) == answer
    assert world.last("ann")["knock"] == {"id": answer["id"], "afresh": False}
    await one.run("ann", Guess(1, 2, "2345"))
    assert world.events("cat") == []
    assert await one.run("cat", Join(world.code, CAT)) == "room_full"
    assert await one.run("cat", Admit(answer["id"], True)) == "no_seat"

    await let_in(world, one, "cat", CAT)
    state = world.last("cat")
    assert [len(rows) for rows in state["guesses"]] == [2, 1]
    assert (state["notes"], state["ready"]) == ("x.o", (True, True))
    assert "knock" not in world.last("ann")
    for code in BOBS_SECRET, "9876":  # or the answer would confirm a guess at it
        assert await one.run("cat", Secret(1, code)) == "secret_already_set"
    assert BOBS_SECRET not in everything_sent_to(world, "cat")
    await one.run("cat", Resign(1))
    assert world.last("cat")["secrets"] == ("0123", BOBS_SECRET)


@on_both_stores
async def test_the_first_holder_is_told_and_can_take_the_seat_back_for_good(world):
    one = await bob_goes_in_mid_game(world)
    await let_in(world, one, "cat", CAT)
    assert await one.run("bob2", Join(world.code, BOB, "", resume=True)) == "replaced"
    assert await one.run("bob2", Join(world.code, BOB, "tab", held=True)) == {}
    assert world.last("bob2")["taken_back"]
    assert world.last("bob2")["secrets"] == (None, BOBS_SECRET)
    assert (world.events("cat")[-1], world.last("cat")["error"]) == ("replaced", "room_full")
    assert await one.run("cat", Join(world.code, CAT)) == "room_full"


@on_both_stores
async def test_taking_a_seat_back_does_not_show_a_secret_that_the_newcomer_set(world):
    one = await bob_goes_in_mid_game(world)
    await let_in(world, one, "cat", CAT)
    await one.run("cat", Resign(1))
    for player in "ann", "cat":
        await one.run(player, Rematch(1, True))
    await one.run("cat", Secret(2, "9753"))
    assert world.last("cat")["secrets"] == ("9753", None)
    await one.run("bob2", Join(world.code, BOB))
    assert world.last("bob2")["ready"] == (True, False)
    assert "9753" not in everything_sent_to(world, "bob2")


@on_both_stores
async def test_before_the_first_guess_the_maker_can_give_a_held_seat_away(world):
    one = await world.process()
    await world.game(one, one)
    knock_id = (await one.run("cat", Knock(world.code, CAT)))["id"]
    assert world.last("ann")["knock"]["afresh"]
    assert "knock" not in world.last("bob")
    assert await one.run("bob", Admit(knock_id, True)) == {}
    assert world.events("cat") == []

    await let_in(world, one, "cat", CAT)
    assert world.last("cat")["ready"] == (True, False)
    assert world.events("bob")[-1] == "replaced"
    assert await one.run("bob", Join(world.code, BOB)) == "room_full"
    await one.run("cat", Secret(1, "9753"))
    await one.run("ann", Guess(1, 1, "8901"))
    assert await one.run("dan", Knock(world.code, DAN)) == "cannot_knock"


@on_both_stores
async def test_a_knock_lapses_and_a_late_answer_lets_nobody_else_in(world):
    one = await bob_goes_in_mid_game(world)
    first = (await one.run("cat", Knock(world.code, CAT)))["id"]
    assert await one.run("dan", Knock(world.code, DAN)) == "knock_waiting"
    await one.disconnect("cat")
    assert "knock" not in world.last("ann")

    await one.run("dan", Knock(world.code, DAN))
    assert await one.run("ann", Admit(first, True)) == {}
    assert world.events("dan") == []
    await one.run("bob2", Join(world.code, BOB))
    assert world.last("dan")["accept"] is False
    assert "knock" not in world.last("ann")


@on_both_stores
async def test_a_knock_waits_for_a_player_and_crosses_processes(world):
    one = await bob_goes_in_mid_game(world)
    two = await world.process("two#1")
    await one.disconnect("ann")
    knock_id = (await two.run("cat", Knock(world.code, CAT)))["id"]
    await one.run("ann2", Join(world.code, ANN))
    await one.run("ann2", Admit(world.last("ann2")["knock"]["id"], True))
    assert world.code in one.announced
    await two.catch_up()
    assert (world.events("cat"), len(knock_id)) == (["admitted"], 4)
    await one.run("ann2", Leave())
    assert await two.run("dan", Knock(world.code, DAN)) == "cannot_knock"


@on_both_stores
async def test_nobody_can_pester_a_player(world):
    one = await bob_goes_in_mid_game(world)

    async def knocks_shown(addresses):
        shown = 0
        for address in addresses:
            answer = await one.run(address, Knock(world.code, CAT), address)
            if answer != "too_many_knocks":
                shown += 1
                await one.run("ann", Admit(answer["id"], False))
                assert world.last(address)["accept"] is False
        return shown

    assert await knocks_shown(["pest"] * 20) == KNOCKS_PER_ADDRESS
    assert await knocks_shown(map(str, range(20))) == KNOCKS_PER_ROOM - KNOCKS_PER_ADDRESS
    await world.run_until(KNOCK_SECONDS / KNOCKS_PER_ADDRESS, one)
    assert await knocks_shown(["pest"] * 2) == 1


@on_both_stores
async def test_players_join_again_when_the_store_has_lost_their_latest_moves(world):
    one = await world.process()
    await world.game(one, one)
    before = await world.store.load(world.code)
    await one.run("ann", Guess(1, 1, "8901"))
    await world.store.swap(await world.store.load(world.code), before)
    await one.catch_up()
    assert world.events("ann")[-1] == world.events("bob")[-1] == "drop"
    await one.run("ann2", Join(world.code, ANN))
    assert world.last("ann2")["guesses"] == ((), ())
    assert await one.run("ann2", Guess(1, 1, "2345")) == {}
