from contextlib import closing
from datetime import date
from random import Random

import msgspec
import pytest

from hitblow.play.arcade.challenge import daily_code, new_code, puzzles, read_code
from hitblow.play.arcade.machine import Arcade
from hitblow.play.arcade.run import Beat
from hitblow.play.arcade.standings import Target, Whose
from hitblow.play.modes import playable
from hitblow.play.notes import Pencil
from hitblow.play.player import Player
from hitblow.profile.database import Database
from hitblow.profile.games import Games
from hitblow.profile.transfer import merge_copy, read_copy, save_copy
from hitblow.rules import NotAllowed, history_of
from hitblow.rules.marks import Mark
from hitblow.solver import candidates
from scripts.driver import TODAY
from tests.sweeps import sweep

OLD, CODE = "13VR7-GF0", "23VR7-GF1"


def player_of(database):
    return Player(database, Games(database, playable), Random(1), lambda: TODAY)


@pytest.fixture
def player(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield player_of(database)


class Cabinet:
    """An Arcade, and the clock that polls it."""

    def __init__(self, player, code=CODE, rival=0):
        self.player, self.code, self.now = player, code, 0
        self.arcade = Arcade.fresh(player, code, rival)
        self.arcade.poll(0)
        self.next_round()

    @property
    def answer(self):
        return puzzles(self.code)[self.arcade.view.round].answer

    def wait(self, seconds):
        for _ in range(int(seconds * 4)):
            self.now += 0.25
            self.arcade.poll(self.now)

    def next_round(self):
        self.arcade.resume()
        while self.arcade.view.beat not in (Beat.PUZZLE, Beat.OVER):
            self.wait(0.25)

    def crack(self, times=1):
        for _ in range(times):
            self.arcade.submit(self.answer)
            self.next_round()
        return self.arcade

    def end(self):
        self.arcade.resign()
        self.wait(0.25)
        self.arcade.close()
        return self.arcade.result


def test_the_target_is_the_challengers_and_then_the_next_score_up(player):
    first = Cabinet(player)
    easy = Target(600, Whose.OPPONENT, "easy")
    assert first.arcade.target == easy
    assert first.crack(3).target == Target(2300, Whose.OPPONENT, "casual")
    assert first.arcade.passed_since(0) == easy
    own = Target(first.end().points, Whose.BEST)

    second = Cabinet(player, new_code(Random(2)), rival=700)
    assert second.crack(2).target == Target(700, Whose.CHALLENGER)
    assert second.crack().target == own
    assert second.crack().passed_since(own.points) == own
    assert second.crack(15).target is None


def test_a_replay_sets_no_best_and_no_target(player):
    first = Cabinet(player)
    first.crack()
    best = first.end().points
    replay = Cabinet(player)
    assert replay.crack(2).passed_since(0).whose is not Whose.BEST
    replay.crack()
    assert (replay.end().seen, replay.arcade.is_best) == (True, False)
    assert player.arcade.best_score(2) == best
    assert Cabinet(player, new_code(Random(2))).crack(3).target.level == "casual"


def test_the_code_of_a_days_run_never_changes():
    code = daily_code(date(2027, 1, 1))
    assert code == read_code(code) == "2J82D-1JD"


def test_the_first_try_of_a_day_is_the_same_after_a_merge_from_either_side(tmp_path):
    code, copies = daily_code(TODAY), {}
    for name, cracks in ("early", 0), ("late", 2):
        with closing(Database(tmp_path / name)) as database:
            cabinet = Cabinet(player_of(database), code)
            cabinet.crack(cracks)
            cabinet.end()
            copies[name] = save_copy(database, tmp_path)
    for ours, theirs in ("early", "late"), ("late", "early"):
        copy = read_copy(copies[theirs], playable)
        merge_copy(tmp_path / ours, copy)
        copy.profile.close()
        with closing(Database(tmp_path / ours)) as database:
            records = player_of(database).arcade
            assert (len(records.scores(2)), records.first_tries(2)[code].points) == (2, 0)


@pytest.mark.parametrize("cracks", [3, 4], ids=["door", "lock"])
def test_a_hint_is_kept_with_the_run(player, cracks):
    left = Cabinet(player).crack(cracks)
    number = left.hint()
    left.close()
    again = Arcade.start(player)
    assert not again.offered
    again.resume()
    assert (again.offered, again.proofs, again.view.hints) == (number, left.proofs, 0)
    assert again.offered or again.proofs
    if number:
        assert again.hint() == number


def test_each_version_has_its_own_scores(player):
    old, new = Cabinet(player, OLD), Cabinet(player)
    old.crack(9)
    new.crack(1)
    assert [[old.end()], [new.end()]] == [player.arcade.scores(version) for version in (1, 2)]
    assert (old.arcade.rank, new.arcade.rank, new.arcade.result.rounds) == (1, 6, 2)
    assert Arcade.fresh(player).target.points == new.arcade.result.points


def test_a_run_that_was_left_keeps_its_challenger_its_clock_and_its_bonus(player):
    left = Cabinet(player, rival=5000)
    left.wait(10.25)
    left.arcade.close()
    again = Arcade.start(player)
    assert again.target == Target(5000, Whose.CHALLENGER)
    assert again.view._replace(beat_seconds=0) == left.arcade.view._replace(beat_seconds=0)
    assert (again.view.rows, again.view.seconds) == ((), 169.75)


def test_a_freeze_pauses_the_run_costs_nothing_and_asks_for_a_frame(player):
    cabinet = Cabinet(player)
    cabinet.wait(3.5)
    before = cabinet.arcade.view
    assert cabinet.arcade.poll(cabinet.now + 60)
    view = cabinet.arcade.view
    assert (view.paused, view.rows) == (True, ())
    assert (view.seconds, view.bonus) == (before.seconds, before.bonus)


@pytest.mark.parametrize("seed", sweep(range(8), always=2))
def test_no_order_of_freezes_crashes_and_quits_wins_time_or_bonus(player, seed):
    rng, arcade, now, looked = Random(seed), Cabinet(player).arcade, 3, 0
    terms = arcade.view.terms
    for event in rng.choices(["frame", "freeze", "crash", "quit", "resume"], [8, 1, 1, 1, 4], k=80):
        if event in ("crash", "quit"):
            arcade.close() if event == "quit" else player.arcade.release(arcade.id)
            arcade, now = Arcade.start(player), rng.uniform(0, 1e4)
            assert not arcade.view.rows
        elif event == "resume":
            arcade.resume()
        else:
            frame = rng.uniform(0, 1.5)
            looked += frame * (event == "frame" and bool(arcade.view.rows))
            now += frame + 5 * (event == "freeze")
        arcade.poll(now)
        assert bool(arcade.view.rows) == arcade.view.running
        assert arcade.view.seconds <= 180 - looked + 1e-6
        assert arcade.view.bonus < terms.bonus * max(0, 1 - looked / terms.bonus_seconds) + 1
    assert looked


def test_a_run_with_an_impossible_round_is_dropped(player):
    run = {"code": CODE, "seconds": 9, "attempts": [{"seconds": 1e308}]}
    player.arcade.keep_run("1", msgspec.Raw(msgspec.json.encode({"run": run})))
    player.arcade.release("1")
    assert Arcade.start(player).view.seconds == 180
    assert "could not be read" in player.database.take_notice().said


def test_a_hint_proves_one_digit_and_its_place_over_any_wrong_notes(player):
    cabinet = Cabinet(player)
    with pytest.raises(NotAllowed, match="earn a hint"):
        cabinet.arcade.hint()
    arcade, answer = cabinet.crack(8), cabinet.answer
    arcade.notebook.write(arcade.notebook.notes.with_marks(Mark(d, None, False) for d in answer))
    assert (arcade.hint(), arcade.hint(), arcade.view.hints) == ("", "", 1)
    (((digit, place, _), rows),) = arcade.proofs
    assert arcade.notebook.notes.at(place, digit) is Pencil.IN
    cited = history_of(arcade.view.rows[row] for row in rows)
    assert {code[place - 1] for code in candidates(cited)} == {digit}

    cabinet.wait(2)
    arcade.notebook.undo()
    arcade.hint()
    assert (arcade.notebook.notes.at(place, digit), arcade.view.hints) == (Pencil.IN, 1)
    arcade.hint()
    assert (len({proof.mark for proof in arcade.proofs}), arcade.view.hints) == (2, 0)
    assert (cabinet.crack().proofs, arcade.notebook.notes.stored) == ([], "")


def test_a_hint_with_nothing_to_tell_is_kept(player):
    cabinet = Cabinet(player)
    arcade = cabinet.crack(4)
    marks = [Mark(digit, place, True) for place, digit in enumerate(cabinet.answer, 1)]
    arcade.notebook.write(arcade.notebook.notes.with_marks(marks))
    with pytest.raises(NotAllowed, match="whole number"):
        arcade.hint()
    assert arcade.view.hints == 1


def test_at_a_door_a_hint_is_a_number_that_fits_and_is_paid_for_once(player):
    cabinet = Cabinet(player)
    arcade = cabinet.crack(7)
    arcade.submit(cabinet.answer[::-1])
    number = arcade.hint()
    assert number in candidates(history_of(arcade.view.rows))
    cabinet.wait(2)
    assert (arcade.hint(), arcade.view.hints) == (number, 1)
    arcade.pause()
    with pytest.raises(NotAllowed, match="not running"):
        arcade.hint()
