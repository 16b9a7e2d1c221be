"""Lessons, puzzles and practice, by keyboard alone."""

import pytest

from hitblow.language import plain
from hitblow.play.lessons import LESSONS
from hitblow.play.modes.puzzle import open_lesson
from hitblow.solver import candidates
from tests.games import shows
from tests.profile.profiles import solo
from tests.ui.tours.learning import hint, learning


def lesson(launch, index):
    game = launch()
    game.app.play(open_lesson(LESSONS[index], game.app.player))
    game.step()
    return game


def test_every_lesson_can_be_finished_from_its_hints_and_only_the_game_is_recorded(launch):
    game = launch(size=(480, 720))
    for stop in learning(game):
        if stop == "coached-done":
            game.settle()
            assert game.match.assisted
            assert "Try Casual" in game.text
            assert "the end of “The whole game”" in game.text
    player = game.app.player
    assert player.progress.lessons() == {lesson.id for lesson in LESSONS}
    assert (player.progress.puzzles(), len(player.games.tallies())) == (1, 1)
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
    said = game.read(game.widget("banner").text)
    assert "4 is in the right place: 1 bull. 2 and 7 are in the wrong place: 2 cows." in said
    for guess in "701", "135", "427":
        game.enter(guess)
    game.close()
    assert launch("learn", folder=tmp_path).title.startswith("Lesson 2 of 14")


@pytest.mark.parametrize("order", ["678", "876", "768"])
def test_the_last_lesson_cannot_be_passed_by_luck(launch, order):
    game = lesson(launch, 7)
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
    assert game.app.player.progress.lessons() == {LESSONS[7].id}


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
    (broken,) = game.board.scene.lit
    assert not rows[broken].fits(rows[-1].code)
    assert f"row {broken + 1} would have" in game.text
    game.press("n", "5", "escape", "escape")
    game.app.show_learning()
    game.press("return")
    assert (game.match.rows, game.match.notebooks[0].notes.stored) == (rows, ".....x")
    game.enter(answer)
    game.press("return")
    shows(game, "Puzzle 2")
    game.press("b")
    game.wait_for(lambda: game.widget("field").text)
    game.press("return")
    assert game.app.player.progress.puzzles() == 1
    assert "first try" not in game.text
    assert not game.app.player.progress.unfinished_puzzle()


def test_a_lesson_offers_no_best_guess_and_its_hints_are_its_own(launch):
    game = lesson(launch, 7)
    game.press("b")
    assert not game.match.coach.busy
    assert "126, 127 or 128" in hint(game)
    assert "Try 067" in hint(game)
    assert "Best guess" not in game.text


def test_the_first_lesson_points_to_no_reasoning_when_the_guesses_run_out(launch):
    game = lesson(launch, 0)
    for _ in range(30):
        game.match.submit("135")
    game.settle()
    assert "The board shows the answer." in game.text


def test_a_sweep_is_insisted_on_and_a_race_is_lost_by_a_guess_that_tells_nothing(launch):
    game = lesson(launch, 8)
    game.enter("0123")
    game.enter("4563")
    assert "A sweep shares no digit" in game.text
    assert len(game.match.rows) == 1
    game = lesson(launch, 12)
    game.enter("3210")
    game.wait_for(lambda: game.match.view.last_chance)
    game.enter("4568")
    game.settle()
    assert "Try again" in game.text


def test_a_mistake_is_shown_relabelled_ticked_and_then_retired(launch):
    game = launch("solo")
    game.app.show_learning()
    game.click("Practise my mistakes")
    assert "Nothing to practise" in game.app.toast_text
    game.app.player.games.keep(solo("5082", "2805 2805 5082"))
    game.click("Practise my mistakes")
    game.wait_for(lambda: "Mistakes to put right: 1" in game.text, seconds=0.001)
    (row,) = game.match.rows
    assert (row.result, row.code != "2805") == ((0, 4), True)
    assert f"Here you played {row.code}" in plain(game.text)
    game.enter(row.code[0] + row.code[:0:-1])
    assert "Not that one" in game.text
    assert (game.match.rows, game.board.scene.checks) == ((row,), (False,))
    game.enter(next(n for n in candidates([(row.code, row.result)]) if n != game.match._answer))
    game.settle()
    assert "It fits!" in game.text
    assert (game.board.scene.view.guesses[0], game.board.scene.checks) == ((row,), (True,))
    assert "Mistakes to put right: 0" in game.text
    game.click("Done", "Practise my mistakes")
    assert "Nothing to practise" in game.app.toast_text


def test_a_lessons_hints_follow_the_board_and_its_course_has_an_ending(launch):
    game = lesson(launch, 7)
    game.enter("067")
    assert "Try 067" not in hint(game) + hint(game)
    game.enter(game.match.rivals_left[0])
    assert "the end of “First steps”" in game.widget("banner").text


def test_the_first_hint_of_spot_the_difference_compares_the_rows_and_the_next_goes_on(launch):
    game = lesson(launch, 6)
    assert "So 8 is in, and 5 is out." in hint(game)
    assert "Look at row" in hint(game)
