"""The pure room, with the clock as an argument."""

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hitblow.protocol import Error, Guess, Rematch, Resign, SaveNotes, Secret, Series, read_state
from hitblow.rules import NO_RESULT, STANDARD, Outcome, Reason, Rules
from hitblow_server.duel.joining import join
from hitblow_server.duel.leaving import leave
from hitblow_server.duel.messages import state_for
from hitblow_server.duel.moves import play
from hitblow_server.duel.room import Room
from hitblow_server.rooms.record import Gone, SocketId
from hitblow_server.rooms.refusal import Refusal
from hitblow_server.storage.records import decode_record, encode_record

ANN, BOB, NEW = (SocketId("server", name, 0) for name in ("ann", "bob", "new"))
MINUTE, HOUR = 60, 3600


def waiting(rules=STANDARD):
    return Room.make("7KQ2M9XD", rules, "ann", ANN, now=0)


def joined(rules=STANDARD, heads=False):
    return join(waiting(rules), "bob", BOB, 0, heads=heads)


def playing(rules=STANDARD):
    return play(play(joined(rules), ANN, Secret(1, "0123"), 0), BOB, Secret(1, "4567"), 0)


def under_way():
    return play(playing(), ANN, Guess(1, 1, "8901"), 0)


def solved_by_ann():
    return play(playing(), ANN, Guess(1, 1, "4567"), 0)


def over():
    return play(playing(), BOB, Resign(1), 0)


def seen(room, side, now=0):
    return read_state(
        msgspec.to_builtins(state_for(room, room.players[side].token_hash, now).to_wire())
    )


@pytest.mark.parametrize(
    ("away", "outcome"),
    [(119.999, Outcome(1, Reason.RESIGNED)), (120, NO_RESULT)],
)
def test_leaving_resigns_until_the_opponent_has_been_away_two_minutes(away, outcome):
    room = under_way().disconnect(BOB, 1000)
    assert seen(room, 0, 1000 + away).opponent.away_seconds == int(away)
    assert leave(room, ANN, 1000 + away).game.outcome == outcome


def test_coming_back_restarts_the_two_minutes():
    room = join(under_way().disconnect(BOB, 0), "bob", NEW, 100, heads=False).disconnect(NEW, 110)
    assert leave(room, ANN, 229).game.outcome == Outcome(1, Reason.RESIGNED)


def test_a_clock_set_back_gives_no_negative_absence():
    assert seen(playing().disconnect(BOB, 1000), 0, now=5).opponent.away_seconds == 0


def test_the_half_hour_runs_from_the_last_to_go_and_never_past_a_day():
    one_away = playing().disconnect(BOB, 10)
    assert one_away.expires_at == 24 * HOUR
    assert one_away.disconnect(ANN, 500).expires_at == 500 + 30 * MINUTE
    assert one_away.disconnect(ANN, 24 * HOUR - 1).expires_at == 24 * HOUR


def test_leaving_closes_a_waiting_room_or_one_that_both_have_left():
    for gone in (leave(waiting(), ANN, 0), leave(leave(playing(), ANN, 0), BOB, 0)):
        assert isinstance(gone, Gone)
        assert gone.error is Error.ROOM_CLOSED


def test_leaving_after_the_game_keeps_its_outcome_and_ends_all_offers():
    room = leave(play(over(), ANN, Rematch(1, True), 0), BOB, 0)
    state = seen(room, 0)
    assert (state.outcome, state.rematch) == (over().game.outcome, (False, False))
    assert state.opponent.left
    with pytest.raises(Refusal, match="opponent has left"):
        play(room, ANN, Rematch(1, True), 0)
    with pytest.raises(Refusal, match="You have left"):
        join(room, "bob", NEW, 0, heads=False)


def test_a_rematch_swaps_sides_and_keeps_the_rules():
    rules = Rules(equal_turns=False)
    room = play(playing(rules), ANN, Guess(1, 1, "4567"), 0)
    room = play(play(room, ANN, Rematch(1, True), 0), BOB, Rematch(1, True), 0)
    state = seen(room, room.side_of(ANN))
    assert (state.game, state.you, state.phase, state.rules) == (2, 1, "setup", rules)
    assert state.rematch == (False, False)


@pytest.mark.parametrize("decliner", [ANN, BOB])
def test_declining_clears_the_offer(decliner):
    room = play(play(over(), ANN, Rematch(1, True), 0), decliner, Rematch(1, False), 0)
    assert seen(room, 0).rematch == (False, False)


@pytest.mark.parametrize(
    ("toss", "heads", "side"), [(False, True, 0), (True, False, 0), (True, True, 1)]
)
def test_the_coin_counts_only_if_the_rules_ask(toss, heads, side):
    assert joined(Rules(coin_toss=toss), heads).side_of(ANN) == side


def test_every_command_can_be_sent_again():
    room = joined()
    for connection, move in [
        (ANN, Secret(1, "0123")),
        (BOB, Secret(1, "4567")),
        (ANN, Guess(1, 1, "4567")),
        (BOB, Guess(1, 1, "0123")),
        (ANN, Rematch(1, True)),
        (BOB, Rematch(1, False)),
        (BOB, Rematch(1, True, version=8)),
        (ANN, Rematch(1, True)),
        (ANN, Resign(2)),
    ]:
        changed = play(room, connection, move, 0)
        assert changed.version == room.version + 1
        assert play(changed, connection, move, 0) is changed
        room = changed


def test_a_connection_holds_one_seat_at_most():
    room = join(waiting(), "bob", ANN, 7, heads=False)
    assert [player.connection for player in room.players] == [None, ANN]


games = st.integers(1, 2)
numbers = st.sampled_from(["0123", "4567", "1230", "1123"])
moves = st.one_of(
    st.builds(Secret, games, numbers),
    st.builds(Guess, games, st.integers(1, 3), numbers),
    st.builds(Rematch, games, st.booleans()),
    st.builds(Resign, games),
)


@given(
    st.sampled_from([waiting(), joined(), playing(), over()]),
    st.lists(st.tuples(st.sampled_from([ANN, BOB]), moves), max_size=30),
)
def test_any_moves_leave_a_room_that_clients_accept_and_the_store_keeps(room, script):
    for connection, move in script:
        try:
            room = play(room, connection, move, 0)
        except Refusal:
            continue
        assert decode_record(encode_record(room)) == room
        for side in (0, 1):
            assert seen(room, side).view() == room.game.view(side)


def test_who_has_solved_cannot_lose_by_being_away():
    room = solved_by_ann().disconnect(ANN, 0)
    with pytest.raises(Refusal):
        leave(room, BOB, HOUR, abandon=True)
    assert leave(room, BOB, HOUR).game.outcome == Outcome(0, Reason.RESIGNED)


@pytest.mark.parametrize("room", [joined(), playing()])
@pytest.mark.parametrize("leaver", [ANN, BOB])
def test_leaving_before_the_first_guess_gives_no_result_and_is_not_in_the_series(room, leaver):
    state = seen(leave(room, leaver, 0), 0)
    assert (state.outcome, state.series) == (NO_RESULT, Series(0, 0, 0))


def test_who_has_solved_may_leave_and_the_other_still_has_the_last_chance():
    room = leave(solved_by_ann(), ANN, 0)
    assert (seen(room, 1).turn, seen(room, 1).opponent.left) == (1, True)
    assert play(room, BOB, Guess(1, 1, "0123"), 0).game.outcome == Outcome(None, Reason.BOTH_SOLVED)
    assert play(room, BOB, Guess(1, 1, "0132"), 0).game.outcome == Outcome(0, Reason.SOLVED)
    assert leave(room, BOB, HOUR).game.outcome == Outcome(0, Reason.RESIGNED)


def test_who_has_solved_and_stays_wins_when_the_other_is_away():
    room = leave(solved_by_ann().disconnect(BOB, 0), ANN, 120, abandon=True)
    assert seen(room, 0).outcome == Outcome(0, Reason.ABANDONED)


def test_notes_go_to_their_owner_alone_and_end_with_the_game():
    room = play(play(playing(), ANN, SaveNotes(1, "xo"), 0), BOB, Resign(1), 0)
    assert [seen(room, side).notes for side in (0, 1)] == ["xo", None]
    room = play(play(room, ANN, Rematch(1, True), 0), BOB, Rematch(1, True), 0)
    assert [seen(room, side).notes for side in (0, 1)] == [None, None]
