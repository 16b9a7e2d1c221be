from dataclasses import FrozenInstanceError, replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hitblow.problems import Why
from hitblow.rules import BadNumber, Game, NotAllowed, Outcome, Phase, Reason, Rules

FIRST, SECOND, MISS = "0123", "4567", "8901"


def duel(*codes, **rules):
    game = Game(Rules(**rules)).set_secret(0, FIRST).set_secret(1, SECOND)
    for code in codes:
        game = game.guess(game.turn, code)
    return game


def solo(*codes):
    game = Game(solo=True).set_secret(1, SECOND)
    for code in codes:
        game = game.guess(0, code)
    return game


@pytest.mark.parametrize(
    ("game", "outcome"),
    [
        (duel(SECOND, MISS), Outcome(0, Reason.SOLVED)),
        (duel(MISS, FIRST), Outcome(1, Reason.SOLVED)),
        (duel(SECOND, FIRST), Outcome(None, Reason.BOTH_SOLVED)),
        (duel(SECOND, equal_turns=False), Outcome(0, Reason.SOLVED)),
        (duel(*[MISS] * 39), None),
        (duel(*[MISS] * 40), Outcome(None, Reason.OUT_OF_GUESSES)),
        (duel(*[MISS] * 38, SECOND, FIRST), Outcome(None, Reason.BOTH_SOLVED)),
        (duel(*[MISS] * 39, FIRST), Outcome(1, Reason.SOLVED)),
        (duel(SECOND).forfeit(0), Outcome(1, Reason.RESIGNED)),
        (Game().forfeit(1, Reason.ABANDONED), Outcome(0, Reason.ABANDONED)),
        (solo(*[MISS] * 29), None),
        (solo(*[MISS] * 29, SECOND), Outcome(0, Reason.SOLVED)),
        (solo(*[MISS] * 30), Outcome(1, Reason.OUT_OF_GUESSES)),
        (solo().forfeit(0), Outcome(1, Reason.RESIGNED)),
    ],
)
def test_every_ending(game, outcome):
    assert game.outcome == outcome


def test_the_second_player_has_a_last_chance_when_the_first_solves():
    assert duel(SECOND).view(1).last_chance
    assert not duel(MISS).view(1).last_chance
    assert not duel().view(1).last_chance


@pytest.mark.parametrize(
    ("move", "name"),
    [
        (lambda: duel().guess(1, MISS), Why.OUT_OF_TURN),
        (lambda: Game().set_secret(1, SECOND).guess(0, MISS), Why.NOT_BEGUN),
        (lambda: duel().set_secret(0, MISS), Why.SECRET_ALREADY_SET),
        (lambda: duel(MISS).clear_secret(1), Why.SECRET_FIXED),
        (lambda: duel(MISS, FIRST).guess(0, MISS), Why.GAME_OVER),
        (lambda: duel(MISS, FIRST).forfeit(1), Why.GAME_OVER),
    ],
)
def test_a_move_at_the_wrong_moment_is_refused_by_name(move, name):
    with pytest.raises(NotAllowed) as refusal:
        move()
    assert refusal.value.why is name


def test_a_malformed_guess_is_a_different_error():
    with pytest.raises(BadNumber):
        duel().guess(0, "1123")


def test_a_game_cannot_change_and_prints_no_secret():
    with pytest.raises(FrozenInstanceError):
        duel().outcome = None
    assert FIRST not in repr(duel())


@st.composite
def played_games(draw):
    """Every state of one random game, from its first secret to its end."""
    rules = Rules(
        digits=draw(st.integers(3, 5)),
        leading_zero=draw(st.booleans()),
        equal_turns=draw(st.booleans()),
    )
    rng, skill = Random(draw(st.integers())), draw(st.sampled_from([0, 0.1, 0.6]))
    states = [Game(rules, solo=draw(st.booleans())).set_secret(1, rules.random_number(rng))]
    if not states[0].solo:
        states.append(states[0].set_secret(0, rules.random_number(rng)))
    while (game := states[-1]).turn is not None:
        code = game.secrets[1 - game.turn] if rng.random() < skill else rules.random_number(rng)
        resigns = rng.random() < 0.01
        states.append(game.forfeit(game.turn) if resigns else game.guess(game.turn, code))
    return states


@given(played_games())
def test_turns_alternate_from_the_first_player(states):
    turns = [game.turn for game in states if game.phase is Phase.PLAYING]
    assert turns == [0 if states[0].solo else move % 2 for move in range(len(turns))]


@given(played_games())
def test_the_winner_solved_in_fewer_guesses(states):
    game = states[-1]
    solved = [any(row.solves for row in rows) for rows in game.guesses]
    lengths = [len(rows) for rows in game.guesses]
    assert max(lengths) <= game.view(0).guess_limit
    match game.outcome:
        case Outcome(winner, Reason.SOLVED):
            assert solved == [side == winner for side in (0, 1)]
            assert game.solo or not game.rules.equal_turns or lengths[0] == lengths[1]
        case Outcome(winner, Reason.BOTH_SOLVED):
            assert (winner, solved, lengths[0]) == (None, [True, True], lengths[1])
        case Outcome(_, Reason.OUT_OF_GUESSES):
            assert (solved, lengths) == ([False, False], [30, 0] if game.solo else [20, 20])
        case outcome:
            assert outcome == Outcome(1 - states[-2].turn, Reason.RESIGNED)


@given(played_games())
def test_a_view_does_not_depend_on_a_hidden_secret_until_the_end(states):
    *unfinished, last = states
    for game in unfinished:
        first, second = (secret and secret[::-1] for secret in game.secrets)
        assert game.view(0) == replace(game, secrets=(game.secrets[0], second)).view(0)
        assert game.view(1) == replace(game, secrets=(first, game.secrets[1])).view(1)
        assert game.view(None).secrets == (None, None)
    assert all(last.view(side).secrets == last.secrets for side in (0, 1, None))
