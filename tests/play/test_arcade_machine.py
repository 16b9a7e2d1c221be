from contextlib import closing
from random import Random

import msgspec
import pytest

from hitblow.play.arcade import tuning
from hitblow.play.arcade.challenge import puzzles
from hitblow.play.arcade.machine import Arcade, Target, Whose
from hitblow.play.arcade.run import Beat
from hitblow.play.modes import playable
from hitblow.play.notes import Pencil
from hitblow.play.player import Player
from hitblow.profile.database import Database
from hitblow.profile.games import Games
from hitblow.rules import NotAllowed, history_of
from hitblow.rules.marks import Mark
from hitblow.solver import candidates
from tests.sweeps import sweep

OLD, CODE = "13VR7-GF0", "23VR7-GF1"


@pytest.fixture
def player(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield Player(database, Games(database, playable), Random(1))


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


def test_the_target_is_the_challengers_or_the_players_own_or_the_houses(player):
    first = Cabinet(player)
    house = Target(tuning.TABLES[2].first_target, Whose.HOUSE)
    assert first.arcade.target == first.crack(5).target == house
    own = Target(first.end().points, Whose.OWN)
    assert first.arcade.target == house
    assert Arcade.fresh(player).target == own

    weaker = Cabinet(player, rival=300)
    assert weaker.crack().target == Target(300, Whose.CHALLENGER)
    assert weaker.crack().target == own
    weaker.end()
    stronger = Cabinet(player, rival=own.points + 1)
    assert stronger.crack(6).view.score > own.points + 1
    assert stronger.arcade.target == Target(own.points + 1, Whose.CHALLENGER)


def test_each_version_has_its_own_scores(player):
    old, new = Cabinet(player, OLD), Cabinet(player)
    old.crack(9)
    new.crack(1)
    assert [[old.end()], [new.end()]] == [player.arcade.scores(version) for version in (1, 2)]
    assert (old.arcade.rank, new.arcade.rank, new.arcade.result.rounds) == (1, 1, 2)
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
