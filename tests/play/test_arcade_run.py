from math import ceil
from random import Random

import msgspec
import pytest

from hitblow.play.arcade import tuning
from hitblow.play.arcade.challenge import new_code
from hitblow.play.arcade.run import Beat, Run
from hitblow.rules import BadNumber, NotAllowed, Row, score

CODE = new_code(Random(1))
TABLE = tuning.TABLES[2]
START = TABLE.starting_seconds


def ready(run=None):
    """Wait for the next puzzle, and lose no time on it."""
    run = run or Run.begin(CODE)
    while run.beat not in (Beat.PUZZLE, Beat.OVER):
        run = run.at(run.now + run.beat_seconds + 1e-9)
    return run


def crack(run, times=1):
    for _ in range(times):
        run = ready(run.answer(run.puzzle.answer, run.now))
    return run


def miss(run, times=1):
    for _ in range(times):
        run = run.answer(run.puzzle.answer[::-1], run.now)
    return run


def restarted(run):
    return msgspec.json.decode(msgspec.json.encode(run.to_store()), type=Run)


def test_the_clock_starts_after_the_countdown():
    counting = Run.begin(CODE).at(tuning.COUNTDOWN_SECONDS - 0.5)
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


def replay(code, pace, script):
    """Each round is c to crack, x to miss and s to skip, then the state that they must leave."""
    run = Run.begin(code)
    for index, (moves, *expected) in enumerate(script):
        for move in moves:
            run = ready(run)
            now, answer = run.now + pace + index, run.puzzle.answer
            run = (
                run.skip(now)
                if move == "s"
                else run.answer(answer[:: 1 if move == "c" else -1], now)
            )
        assert [
            run.shown_answer,
            run.score,
            round(run.seconds, 2),
            run.combo,
            run.hints,
        ] == expected
    return ready(run)


@pytest.mark.quick
def test_a_version_1_run_keeps_its_puzzles_times_and_points():
    """Never change these values, which release 3055a51 gave for the same moves."""
    script = [
        ("c", "359", 100, 192.75, 1, 0),
        ("c", "917", 300, 204.5, 2, 0),
        ("c", "023", 600, 215.25, 3, 1),
        ("xc", "694", 650, 204.75, 0, 1),
        ("c", "068", 850, 213.5, 1, 1),
        ("s", "836", 850, 181.25, 0, 1),
        ("c", "047", 1050, 188.0, 1, 1),
        ("c", "590", 1450, 193.75, 2, 1),
        ("c", "123", 2350, 208.5, 3, 2),
        ("xxc", "632", 2425, 169.75, 0, 2),
        ("c", "973", 2725, 182.5, 1, 2),
        ("c", "128", 3325, 194.25, 2, 2),
        ("c", "4508", 4525, 215.0, 3, 3),
        ("c", "5924", 6125, 234.75, 4, 3),
        ("c", "4635", 8125, 253.5, 5, 3),
        ("c", "0723", 10125, 271.25, 5, 4),
        ("s", "2976", 10125, 228.0, 0, 4),
        ("c", "5637", 10725, 253.75, 1, 4),
        ("xc", "6049", 11025, 243.25, 0, 4),
        ("c", "2831", 11625, 267.0, 1, 4),
    ]
    run = replay("13VR7-GF0", 7.25, script)
    assert (run.score, run.time_bonus, run.finished) == (16945, 5320, True)


@pytest.mark.quick
def test_a_version_2_run_keeps_its_rounds_times_and_points():
    """Never change these values: other numbers need another version."""
    script = [
        ("c", "859", 198, 218.75, 1, 0),
        ("c", "460", 592, 256.5, 2, 0),
        ("c", "610", 1177, 293.25, 3, 1),
        ("xxc", "129", 1877, 320.5, 3, 1),
        ("c", "8431", 3409, 335.25, 4, 1),
        ("s", "4219", 3409, 309.0, 0, 1),
        ("c", "3654", 3785, 321.75, 1, 1),
        ("xxxxxc", "5970", 3985, 302.25, 0, 1),
        ("c", "1463", 4548, 313.0, 1, 1),
        ("xxc", "2803", 4667, 282.25, 0, 1),
        ("c", "3642", 5222, 291.0, 1, 1),
        ("c", "8594", 6422, 318.75, 1, 1),
        ("c", "1362", 7906, 330.5, 2, 1),
        ("c", "2807", 10117, 341.25, 3, 2),
        ("c", "7694", 13049, 351.0, 4, 2),
        ("xxxxxxc", "3762", 13449, 267.25, 0, 2),
        ("s", "3091", 13449, 230.0, 0, 2),
        ("c", "4369", 14358, 236.75, 1, 2),
        ("xc", "6819", 14762, 213.25, 0, 2),
        ("c", "2043", 17262, 233.0, 0, 2),
    ]
    run = replay("23VR7-GF1", 1.25, script)
    assert (run.score, run.time_bonus, run.finished) == (21902, 4640, True)


def test_a_perfect_run_vault_by_vault():
    run = ready()
    for index in range(20):
        digits = 3 if index < 4 else 4
        assert (run.round, run.vault, run.terms.is_door) == (index, index // 4, index % 4 == 3)
        run = run.answer(run.puzzle.answer, run.now)
        assert run.rows[-1] == Row(run.puzzle.answer, digits, 0)
        run = run.at(run.now + tuning.CRACKED_SECONDS + 1e-9)
        assert (run.beat is Beat.VAULT_CARD) == (index in (3, 7, 11, 15))
        run = ready(run)
    assert (run.all_clear, run.best_combo, run.hints) == (True, 5, 5)
    assert run.time_bonus == int(run.seconds) * TABLE.points_per_second_left
    assert run.at(run.now + 999).give_up(run.now + 999).score == run.score


def test_the_quick_bonus_drains_only_while_the_clock_runs():
    run = ready()
    terms, half = run.terms, run.at(run.now + run.terms.bonus_seconds / 2)
    assert (run.bonus, half.bonus) == (terms.bonus, terms.bonus / 2)
    assert half.pause(half.now).resume(999).bonus == half.bonus
    assert crack(half).score == terms.points + half.bonus
    assert crack(half).bonus == crack(half).terms.bonus
    assert crack(run.at(run.now + terms.bonus_seconds + 9)).score == terms.points


def test_a_wrong_answer_costs_time_the_combo_and_half_the_points():
    before = crack(ready(), 2)
    run, wrong = miss(before), before.puzzle.answer[::-1]
    assert (run.seconds, run.combo) == (before.seconds - TABLE.wrong_answer_seconds, 0)
    assert run.rows[-1] == Row(wrong, *score(run.puzzle.answer, wrong, rules=run.rules))
    worth = run.terms.points + run.terms.bonus
    assert crack(run).score - before.score == worth // 2
    assert crack(miss(run)).score - before.score == worth // 4
    assert (crack(run).combo, crack(run).best_combo, crack(run).hints) == (0, 2, 0)


def test_a_door_pays_for_guesses_spared_and_charges_for_those_over():
    door = crack(ready(), 3)
    terms = door.terms

    def opened_in(guesses):
        run = crack(miss(door, guesses - 1))
        lost = door.seconds + terms.seconds_won - run.seconds
        return run.score - door.score, round(lost), run.combo, run.hints

    assert opened_in(terms.allowed - 2) == (3 * terms.points + 2 * terms.points_per_spared, 0, 3, 1)
    assert opened_in(terms.allowed) == (3 * terms.points, 0, 3, 1)
    assert opened_in(terms.allowed + 1) == (terms.points // 2, 10, 0, 1)
    assert opened_in(terms.allowed + 2) == (terms.points // 4, 20, 0, 1)
    assert [miss(door, times).guesses_left for times in (0, 4, 5, 6)] == [5, 1, 0, 0]
    with pytest.raises(NotAllowed, match="door"):
        door.skip(door.now)


def test_a_long_door_keeps_every_row_and_can_be_opened_in_the_last_second():
    door = miss(crack(ready(), 3), 20)
    assert len(door.rows) == door.given[door.round] + 20
    late = door.at(door.now + door.seconds - 0.5)
    assert crack(late).seconds == pytest.approx(0.5 + door.terms.seconds_won - 10)
    assert miss(late).beat is Beat.OVER


def test_a_skip_costs_time_and_the_combo():
    before = crack(ready(), 2)
    run = ready(before.skip(before.now))
    assert run.seconds == pytest.approx(before.seconds - TABLE.skip_seconds)
    assert (run.round, run.combo, run.score) == (3, 0, before.score)


def test_every_third_lock_in_a_row_earns_one_hint():
    assert [crack(ready(), times).hints for times in range(8)] == [0, 0, 0, 1, 1, 1, 1, 2]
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
    assert run.at(run.now + 999).attempts[-1].seconds == pytest.approx(START)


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
        {"attempts": [{"seconds": -1}]},
    ],
)
def test_an_impossible_stored_run_is_refused(damage):
    sound = {"code": CODE, "seconds": 9}
    assert msgspec.convert(sound, Run).seconds == 9
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(sound | damage, Run)


def earned(run):
    """The points and seconds that its attempts are worth, worked out apart from Run."""
    points, seconds, streak = 0, START, 0
    for attempt, terms in zip(run.attempts, run.table.rounds, strict=False):
        spare = terms.allowed - len(attempt.wrong) - attempt.cracked
        faults = max(0, -spare) if terms.allowed else len(attempt.wrong)
        streak = 0 if faults or attempt.skipped else streak + (not terms.allowed)
        seconds -= 10 * faults + 20 * attempt.skipped + attempt.seconds
        if attempt.cracked:
            bonus = max(0, ceil(terms.bonus * (1 - attempt.seconds / terms.bonus_seconds)))
            points += (terms.points + bonus) * max(1, min(streak, 5)) >> faults
            points += max(0, spare) * terms.points_per_spared
            seconds += terms.seconds_won
    return points, seconds


MOVES = {
    "wait": (Run.at, 8),
    "crack": (lambda run, now: run.answer(run.puzzle.answer, now), 6),
    "miss": (lambda run, now: run.answer(run.puzzle.answer[::-1], now), 2),
    "miss five times": (lambda run, now: miss(run.at(now), 5), 0.3),
    "skip": (Run.skip, 1),
    "hint": (Run.spend_hint, 1),
    "pause": (Run.pause, 1),
    "resume": (Run.resume, 4),
    "restart": (lambda run, now: restarted(run), 1),
    "give up": (Run.give_up, 0.02),
}


@pytest.mark.parametrize("codes", [["13VR7-GF0", "1R20V-DRP"], [CODE, new_code(Random(2))]])
def test_no_order_of_moves_wins_time_or_points_or_a_free_look(codes):
    endings = set()
    for seed in range(80):
        rng = Random(seed)
        run, now, looked = Run.begin(rng.choice(codes)), 0, [0] * 20
        for name in rng.choices(list(MOVES), [weight for _, weight in MOVES.values()], k=400):
            # Time passes in frames, and the player counts each that has open rows at both ends.
            for _ in range(rng.randrange(4)):
                before, frame = run, rng.uniform(0, 1 + seed % 5)
                now += frame
                run = run.at(now)
                if before.rows and before.beat is run.beat is Beat.PUZZLE:
                    looked[run.round] += frame
            try:
                run = MOVES[name][0](run, now)
            except NotAllowed:
                barred = {"hint": not run.hints, "skip": run.terms.is_door}
                assert not run.running or barred.get(name, name == "miss five times")
            if name == "restart":
                assert not run.running
                now = rng.uniform(0, 1e4)  # The new process has a clock of its own.
            points, seconds = earned(run)
            assert 0 <= run.seconds <= max(0, seconds) + 0.1, seed
            assert run.attempts[-1].seconds >= looked[run.round] - 1e-6, seed
            assert (
                run.seconds
                <= max(0, seconds + sum(a.seconds for a in run.attempts) - sum(looked)) + 1e-6
            ), seed
            bonus = int(run.seconds) * 20 * run.finished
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


def test_a_crash_between_two_stores_wins_no_time_and_no_bonus():
    run, stores = crack(ready().at(5.37)), set()
    for frame in range(200):
        stored, run = restarted(run), run.at(run.now + 0.013 * (frame % 9))
        if restarted(run) == stored:
            assert run.seconds - 1 < stored.resume(7).seconds <= run.seconds
            assert run.bonus - 3 <= stored.bonus <= run.bonus
            assert stored.attempts[-1].seconds >= run.attempts[-1].seconds
        stores.add(stored)
    assert len(stores) <= ceil(run.attempts[-1].seconds) + 1


def test_quitting_again_and_again_costs_nothing_and_wins_nothing():
    run = ready().at(10.37)
    again = restarted(restarted(run.pause(run.now)))
    assert (again.seconds, again.attempts) == (run.seconds, run.attempts)
