"""Lessons, puzzles and practice, by keyboard alone."""

import pytest

from hitblow.lessons import LESSONS
from hitblow.play.modes.puzzle import open_lesson
from hitblow.solver import candidates
from tests.games import shows
from tests.ui.tour import learning


def lesson(launch, index):
    game = launch()
    game.app.play(open_lesson(LESSONS[index], game.app.player))
    game.step()
    return game


def test_every_lesson_can_be_finished_from_its_hints_and_none_is_recorded(launch):
    game = launch(size=(480, 720))
    for stop in learning(game):
        if stop.endswith("-hint") and "whole number" in game.text:
            notes, secret = game.match.notebooks[0].notes, game.match._game.secrets[1]
            assert [notes.at(place, digit) for place, digit in enumerate(secret, 1)] == ["o"] * 3
    player = game.app.player
    assert player.progress.lessons() == {lesson.id for lesson in LESSONS}
    assert (player.progress.puzzles(), player.games.tallies()) == (1, [])
    assert not list(player.games.resumable())


def test_the_first_lesson_explains_each_digit_and_waits_for_each_task(launch, tmp_path):
    game = launch(folder=tmp_path)
    game.app.player.change(bulls_and_cows=True)
    game.press("return")
    game.enter("427")
    assert "save it for last. First try" in game.text
    game.enter("890")
    assert "Type 456" in game.text
    game.enter("472")
    assert "4 is in the right place: 1 bull. 7 and 2 are in the wrong place: 2 cows." in game.text
    for guess in "701", "135", "427":
        game.enter(guess)
    game.close()
    assert launch("learn", folder=tmp_path).title.startswith("Lesson 2 of 8")


@pytest.mark.parametrize("order", ["678", "876", "768"])
def test_the_last_lesson_cannot_be_passed_by_luck(launch, order):
    game = lesson(launch, -1)
    for digit in order:
        game.enter(f"12{digit}")
    assert "Too many guesses" in game.text
    assert not game.board.scene.verdict.golden
    assert not game.app.player.progress.lessons()
    game.press("return")
    game.enter("067")
    assert "now you know" in game.text
    (answer,) = candidates(game.match.view.history(0), rules=game.match.view.rules)
    game.enter(answer)
    assert game.app.player.progress.lessons() == {LESSONS[-1].id}


def test_a_wrong_answer_becomes_a_row_and_the_title_reads_them_all(launch):
    game = launch()
    game.app.show_learning()
    game.choose("Puzzles")
    shows(game, "Crack the number")
    clues, answer = game.match.lesson.rows, game.match._game.secrets[1]
    tried = {row.code for row in clues} | {answer}
    game.enter(next(code for code in ("012", "345", "678", "901") if code not in tried))
    rows = game.match.view.guesses[0]
    assert len(rows) == len(clues) + 1
    told = ", ".join(f"{row.code} {row.hits}H {row.blows}B" for row in rows)
    assert game.title == f"Puzzle 1 · {told} · Hit and Blow"
    game.press("escape")
    assert "Leave this game?" in game.text
    game.press("escape")
    game.enter(answer)
    game.press("return")
    shows(game, "Puzzle 2")
    game.press("b")
    game.wait_for(lambda: game.widget("field").text)
    game.press("return")
    assert game.app.player.progress.puzzles() == 1
