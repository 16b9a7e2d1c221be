from random import Random

import msgspec
import pytest

from hitblow.play.arcade import tuning
from hitblow.play.arcade.challenge import new_code
from hitblow.play.arcade.run import Beat, Run
from hitblow.rules import BadNumber, NotAllowed, Row, score

CODE = new_code(Random(1))
START = tuning.STARTING_SECONDS


def ready(run=None):
    """Wait for the next puzzle, and lose no time on it."""
    run = run or Run(CODE)
    while run.beat not in (Beat.PUZZLE, Beat.OVER):
        run = run.at(run.now + run.beat_seconds + 1e-9)
    return run


def crack(run, times=1):
    for _ in range(times):
        run = ready(run.answer(run.puzzle.answer, run.now))
    return run


def miss(run):
    return run.answer(run.puzzle.answer[::-1], run.now)


def restarted(run):
    return msgspec.json.decode(msgspec.json.encode(run.to_store()), type=Run)


def test_the_clock_starts_after_the_countdown():
    counting = Run(CODE).at(tuning.COUNTDOWN_SECONDS - 0.5)
    assert (counting.beat, counting.seconds, counting.rows) == (Beat.COUNTDOWN, 180, ())
    run = counting.at(tuning.COUNTDOWN_SECONDS + 7)
    assert (run.seconds, run.rows) == (173, run.puzzle.rows)


def test_a_pause_stops_the_clock_covers_the_rows_and_refuses_moves():
    run = ready().pause(13).at(1000)
    assert (run.seconds, run.rows) == (pytest.approx(START - 10), ())
    for move in (run.skip, run.spend_hint, lambda now: run.answer(run.puzzle.answer, now)):
        with pytest.raises(NotAllowed, match="not running"):
            move(1001)
    assert run.resume(2000).at(2005).seconds == pytest.approx(START - 15)


def test_a_perfect_run_stage_by_stage():
    run, points, seconds = ready(), 0, START
    for index in range(20):
        stage = tuning.STAGES[index // 4]
        assert (run.round, run.stage, run.rules.digits) == (index, stage, stage.digits)
        run = run.answer(run.puzzle.answer, run.now)
        points, seconds = points + stage.points * min(index + 1, 5), seconds + stage.seconds_won
        assert (run.score, run.seconds) == (points, pytest.approx(seconds))
        assert run.rows[-1] == Row(run.puzzle.answer, stage.digits, 0)
        run = run.at(run.now + tuning.CRACKED_SECONDS + 1e-9)
        assert (run.beat is Beat.STAGE_CARD) == (index in (3, 7, 11, 15))
        run = ready(run)
    assert (run.finished, run.best_combo, run.hints) == (True, 5, 6)
    assert run.score == points + int(run.seconds) * tuning.POINTS_PER_SECOND_LEFT
    assert run.at(run.now + 999).give_up(run.now + 999).score == run.score


def test_a_wrong_answer_costs_time_the_combo_and_half_the_points():
    before = crack(ready(), 2)
    run, wrong = miss(before), before.puzzle.answer[::-1]
    assert (run.seconds, run.combo) == (before.seconds - tuning.WRONG_ANSWER_SECONDS, 0)
    assert run.rows[-1] == Row(wrong, *score(run.puzzle.answer, wrong, rules=run.rules))
    assert crack(run).score - before.score == run.stage.points // 2
    assert crack(miss(run)).score - before.score == run.stage.points // 4
    assert (crack(run).combo, crack(run).best_combo, crack(run).hints) == (0, 2, 0)


def test_a_skip_costs_time_and_the_combo():
    before = crack(ready(), 2)
    run = ready(before.skip(before.now))
    assert run.seconds == pytest.approx(before.seconds - tuning.SKIP_SECONDS)
    assert (run.round, run.combo, run.score) == (3, 0, before.score)


def test_every_third_crack_in_a_row_earns_one_hint():
    assert [crack(ready(), times).hints for times in range(7)] == [0, 0, 0, 1, 1, 1, 2]
    run = crack(ready(), 3)
    spent = run.spend_hint(run.now)
    assert (spent.hints, spent.combo, spent.seconds) == (0, 3, run.seconds)
    with pytest.raises(NotAllowed, match="earn a hint"):
        spent.spend_hint(run.now)


@pytest.mark.parametrize("typed", ["", "12", "112", "1234", "abc"])
def test_what_is_no_number_is_refused(typed):
    with pytest.raises(BadNumber):
        ready().answer(typed, 4)


def test_house_rules_do_not_apply():
    assert ready().rules.leading_zero


def test_the_run_ends_with_the_clock():
    run = ready()
    with pytest.raises(NotAllowed):
        run.answer(run.puzzle.answer, run.now + START + 0.01)
    late = run.at(run.now + START - 1)
    for over in (late.at(late.now + 2), miss(late), late.skip(late.now), run.give_up(run.now)):
        assert (over.beat, over.seconds, over.finished, over.score) == (Beat.OVER, 0, False, 0)


def test_giving_up_after_the_last_puzzle_keeps_the_finish():
    run = crack(ready(), 19)
    run = run.answer(run.puzzle.answer, run.now)
    given_up = run.pause(run.now).give_up(run.now)
    assert (given_up.finished, given_up.score) == (True, ready(run).score)


@pytest.mark.parametrize(
    "damage",
    [
        {"attempts": []},
        {"attempts": [{}] * 21},
        {"seconds": -1},
        {"beat_seconds": -9},
        {"code": "1"},
    ],
)
def test_an_impossible_stored_run_is_refused(damage):
    with pytest.raises(msgspec.ValidationError):
        msgspec.json.decode(msgspec.json.encode({"code": CODE, **damage}), type=Run)


def earned(attempts):
    """The points and seconds that these attempts are worth, worked out apart from Run."""
    points, seconds, streak = 0, START, 0
    for index, attempt in enumerate(attempts):
        stage = tuning.STAGES[index // 4]
        streak = streak + 1 if attempt.cracked and not attempt.wrong else 0
        seconds -= len(attempt.wrong) * tuning.WRONG_ANSWER_SECONDS
        seconds -= attempt.skipped * tuning.SKIP_SECONDS
        if attempt.cracked:
            points += stage.points * max(1, min(streak, 5)) >> len(attempt.wrong)
            seconds += stage.seconds_won
    return points, seconds


MOVES = {
    "wait": (Run.at, 8),
    "crack": (lambda run, now: run.answer(run.puzzle.answer, now), 6),
    "miss": (lambda run, now: run.answer(run.puzzle.answer[::-1], now), 2),
    "skip": (Run.skip, 1),
    "hint": (Run.spend_hint, 1),
    "pause": (Run.pause, 1),
    "resume": (Run.resume, 4),
    "restart": (lambda run, now: restarted(run), 1),
    "give up": (Run.give_up, 0.02),
}


def test_no_order_of_moves_wins_time_or_points_or_a_free_look():
    endings = set()
    for seed in range(150):
        rng = Random(seed)
        run, now, looked = Run(new_code(Random(seed % 8))), 0, 0
        for name in rng.choices(list(MOVES), [weight for _, weight in MOVES.values()], k=400):
            # Time passes in frames, and the player counts each that has open rows at both ends.
            for _ in range(rng.randrange(4)):
                before, frame = run, rng.uniform(0, 1 + seed % 5)
                now += frame
                run = run.at(now)
                if before.rows and before.beat is run.beat is Beat.PUZZLE:
                    looked += frame
            try:
                run = MOVES[name][0](run, now)
            except NotAllowed:
                assert not run.running or (name == "hint" and not run.hints)
            if name == "restart":
                assert not run.running
                now = rng.uniform(0, 1e4)  # The new process has a clock of its own.
            points, seconds = earned(run.attempts)
            assert 0 <= run.seconds <= max(0, seconds - looked) + 1e-6, seed
            bonus = int(run.seconds) * tuning.POINTS_PER_SECOND_LEFT * run.finished
            assert run.score == points + bonus, seed
            closed = run.attempts[-1].cracked or run.attempts[-1].skipped or run.beat is Beat.OVER
            if run.rows and not closed:
                assert run.at(now + 0.1).seconds < run.seconds or run.seconds == 0, seed
            if run.beat is Beat.OVER:
                assert restarted(run).resume(now).score == run.score
                endings.add(run.finished)
                break
    assert endings == {True, False}


def test_it_does_not_matter_how_often_the_time_is_told():
    run = crack(ready(), 3)
    often = once = run.answer(run.puzzle.answer, run.now)
    for frame in range(1, 601):
        often = often.at(run.now + frame / 60)
    once = once.at(run.now + 10)
    assert (often.round, often.seconds) == (once.round, pytest.approx(once.seconds))


def test_a_clock_that_steps_back_wins_nothing():
    run = ready().at(50)
    assert run.at(10).pause(5).resume(0).at(50) == run


def test_a_crash_between_two_stores_wins_no_time():
    run = ready()
    for frame in range(200):
        stored, run = restarted(run), run.at(run.now + 0.013 * (frame % 9))
        if restarted(run) == stored:
            assert run.seconds - 1 < stored.resume(7).seconds <= run.seconds
