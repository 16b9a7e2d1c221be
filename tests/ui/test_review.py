import re
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from hitblow.language import plain
from hitblow.play.match import Who
from hitblow.play.notes import Notes
from hitblow.profile.files import FILE_NAME
from hitblow.rules import Row, Rules, score
from hitblow.rules.assessment import Verdict
from hitblow.solver import candidates
from hitblow.solver.reasoning import steps
from hitblow.solver.reasoning.teaching import all_told
from hitblow.ui.screens.review.parts import PlaceGrid
from hitblow.ui.screens.review.screen import Review
from hitblow.ui.widgets.chart import FallChart
from hitblow.words.breach import breach
from hitblow.words.findings import lines
from tests.games import play_out, shows
from tests.profile.profiles import solo


def finished(game):
    game.wait_for(lambda: "…" not in game.text, seconds=0.001)
    return game


def play(game, guesses):
    for code in guesses.split():
        game.enter(code)
        if "already" in game.text:
            game.press("return")


@pytest.fixture
def review(hotseat):
    """Player 1 repeats a guess and solves. Player 2 misses a last chance that could not win."""
    play(hotseat, "0123 0123 0123 4567 5082 9876")
    hotseat.press("r")
    return finished(hotseat)


def test_it_opens_on_a_grade_and_one_thing_to_do_better(review):
    assert "Player 1’s grade: E" in review.title
    assert "Try something new each time: guess 2 only repeated guess 1." in review.text
    assert re.findall("Best|Wasted", review.text)[:2] == ["Best", "Wasted"]


def test_stepping_replays_the_rows_for_either_player(review):
    review.press("right", "right")
    assert "Player 1, guess 2 · 0123 0H 2B · Wasted" in review.title
    assert [len(rows) for rows in review.board.scene.view.guesses] == [2, 1]
    review.press("p", "right")
    assert "Player 2, guess 3 · 9876" in review.title
    review.press("escape")
    assert "Player 1 wins" in review.text


def test_a_guess_that_could_not_win_names_and_lights_the_row(review):
    review.app.player.change(bulls_and_cows=True)
    review.press("p")
    finished(review).click("row 2")
    said = " ".join(plain(review.text).split())
    assert "so it could not win." in said
    assert " ".join(plain(breach(0, Row("0123", 0, 2), "9876")).split()) in said
    assert "to learn" not in said
    assert review.board.scene.lit == (0,)


def test_a_last_chance_that_could_win_is_not_marked_down(hotseat):
    play(hotseat, "0123 4270 5082 4279")
    hotseat.press("r", "p")
    shows(hotseat, "Nothing to do better")
    assert "Player 2’s grade: A+" in hotseat.title


def test_jargon_stays_behind_details(review):
    for key in "right", "right", "right", "p", "right", "home":
        review.press(key)
        assert not re.search(r"candidate|\bbits?\b|\d\.\d", finished(review).text, re.IGNORECASE)
    review.press("p")
    review.choose("Details")
    left = len(candidates([("0123", score("5082", "0123"))]))
    assert review.figure("Candidates") == f"5,040 → {left:,}"
    review.press("right")
    assert (review.figure("Information"), review.figure("Guesses lost")) == ("0.0 bits", "1.00")
    chart = next(widget for widget in review.widgets if isinstance(widget, FallChart))
    assert chart.series[0].counts == [5040, left, left, 1]
    review.press("escape")
    assert "guess 2" in review.title


def test_a_few_possible_numbers_are_listed(hotseat):
    play(hotseat, "5028 0123 5082 4567")
    hotseat.press("r", "end")
    listed = {line for line in finished(hotseat).text.split("\n") if re.fullmatch(r"\d{4}", line)}
    assert listed == set(candidates([("5028", (2, 2))]))


def test_after_a_loss_the_reasoning_covers_every_row(review):
    history = [(code, score("4271", code)) for code in ("0123", "4567", "9876")]
    review.press("p")
    review.choose("What Player 2 could know")
    assert "After the last guess" in finished(review).text
    marks = []
    for step in all_told(history, rules=Rules()):
        marks += step.marks
        assert plain("\n".join(lines(step))) in plain(review.text)
        assert review.board.scene.lit == tuple(step.rows)
        assert review.board.scene.notes == Notes().with_marks(marks)
        review.press("right")
    assert marks
    assert f"{len(candidates(history))} numbers fit every row," in review.text
    review.choose("Done")
    assert review.title.startswith("Review")


def test_the_grid_allows_just_the_digits_that_some_possible_number_has_there():
    history = [("0123", (0, 0)), ("4567", (2, 2)), ("5467", (0, 4))]
    marks = [mark for step in steps(history, rules=Rules()) for mark in step.marks]
    grid = PlaceGrid(None, rules=Rules(), marks=marks)
    allowed = {(d, place) for d in "0123456789" for place in range(1, 5) if grid.allows(d, place)}
    assert allowed == {(d, p) for code in candidates(history) for p, d in enumerate(code, 1)}


def test_try_from_here_starts_before_the_chosen_guess(review):
    review.press("end")
    review.choose("Try from here")
    assert [row.code for row in review.match.view.guesses[0]] == ["0123", "0123"]
    review.enter("5082")
    assert review.match.view.guesses[0][-1].solves
    review.choose("Try again")
    assert len(review.match.view.guesses[0]) == 2
    review.press("escape")
    assert review.title.startswith("Review · Player 1, guess 3")


def test_a_game_whose_number_was_never_shown_cannot_be_replayed(review):
    review.press("escape")
    view = replace(review.match.view, you=1, secrets=(None, "5082"))
    review.app.show(Review(review.app, view, (Who.FRIEND, Who.YOU), 1))
    shows(review, "Your grade")
    review.press("end", "t")
    assert "never shown" in review.app.toast_text
    assert "The answer was" not in finished(review).text


def test_an_estimate_is_called_about(launch, monkeypatch):
    verdict = Verdict("4567", 5, 0.1, 0.2, False)
    monkeypatch.setattr("hitblow.solver.grading.judge", lambda *_, **__: verdict)
    game = launch("solo")
    game.enter("0123")
    game.click("Give up and show the answer", "Give up", "Review")
    shows(game, "it takes two guesses to earn a grade")
    game.press("right")
    assert "One of the best guesses was 4567" in plain(game.text)
    game.press("d")
    assert game.figure("Luck") == "about +0.20"


@pytest.mark.parametrize(
    ("fails", "key"), [("grading.judge", "home"), ("reasoning.teaching.all_told", "w")]
)
def test_a_fault_in_the_solver_is_told_in_words(hotseat, monkeypatch, fails, key):
    monkeypatch.setattr(f"hitblow.solver.{fails}", lambda *_, **__: 1 / 0)
    play(hotseat, "5082 0123")
    hotseat.press("r", key)
    shows(hotseat, "could not be finished: division by zero")


def test_a_game_without_guesses_can_be_reviewed(hotseat):
    hotseat.click("Resign", "Resign", "Review")
    hotseat.press("right", "w", "t", "d", "p", "end")
    assert "No guess was made" in hotseat.text


def test_games_stored_by_the_first_release_open(launch, tmp_path):
    script = (Path(__file__).parents[1] / "profile" / "format-1.sql").read_text("utf-8")
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript(script)
    game = launch(folder=tmp_path)
    game.choose("records")
    game.choose("Past games")
    stored = [widget.id for widget in game.widgets if widget.id.startswith("game ")]
    assert len(stored) == 2
    for name in stored:
        game.choose(name)
        assert "Your grade" in finished(game).text
        game.press("right", "w")
        assert "could not be finished" not in finished(game).text
        game.press("escape", "escape")


def test_a_sweep_is_named_and_never_scolded_and_its_cost_stays_in_details(hotseat):
    play(hotseat, "0123 0123 4567 4567 5082 4271")
    hotseat.press("r")
    assert "guess 2" not in finished(hotseat).text
    hotseat.press("right", "right")
    assert "4567 0H 1B · Good" in finished(hotseat).title
    assert "was a sweep" in hotseat.text
    assert "exactly one of the untried 8 and 9 was in" in plain(hotseat.text)
    hotseat.press("d")
    assert float(hotseat.figure("Guesses lost").split()[-1]) > 0.12


def test_a_guess_opens_with_what_was_known_and_is_compared_like_for_like(hotseat):
    play(hotseat, "5083 0123 5081 0123 5082 0123")
    hotseat.press("r", "right", "right")
    said = plain(finished(hotseat).text)
    assert said.index("24 numbers were still possible.") < said.index("This guess fitted every")
    assert re.search(r"could have left 15\. The worst case for \d{4} is only", said)
    hotseat.press("right")
    assert "contain 0, 5 and 8. The rows had ruled out 1 and 3." in plain(finished(hotseat).text)


def test_you_is_said_only_of_the_players_own_side(launch):
    game = launch("hard")
    play_out(game, game.enter)
    game.press("r")
    assert "What you could know" in game.text
    game.press("p")
    for _ in range(len(game.match.view.guesses[1]) + 2):
        assert not re.search(r"\byour?\b", finished(game).text.replace("\nYou\n", ""), re.I)
        game.press("right")


def test_verdicts_are_worked_out_once_and_past_games_finds_them(review, monkeypatch):
    def pages():
        said = []
        for key in "home", "right", "right", "right", "p", "home", "right", "right":
            review.press(key)
            said.append(finished(review).text)
        return said

    first = pages()
    monkeypatch.setattr("hitblow.solver.grading.judge", lambda *_, **__: 1 / 0)
    review.press("escape")
    review.click("Change mode", "Records", "Past games")
    assert review.widget("grade 0").text == "E"
    review.click("game 0")
    assert pages() == first


def review_of(game, secret, guesses):
    game.app.player.games.keep(solo(secret, guesses))
    game.click("Records", "Past games", "game 0")
    return finished(game)


def test_the_reasoning_ends_on_just_what_the_candidates_allow(launch):
    game = review_of(launch(), "1837", "1234 1356 2578 0169 1238")
    game.click("row 4")
    game.press("w")
    finished(game).press("end")
    left = candidates([(code, score("1837", code)) for code in ("1234", "1356", "2578", "0169")])
    grid = next(widget for widget in game.widgets if isinstance(widget, PlaceGrid))
    allowed = {(d, place) for d in "0123456789" for place in range(1, 5) if grid.allows(d, place)}
    assert allowed == {(d, p) for code in left for p, d in enumerate(code, 1)}
    assert "Harder to see" in game.text
    assert "0 and 9 cannot be in the number." in plain(game.text)


def test_a_best_guess_that_cannot_win_either_says_so_and_names_one_that_fits(launch):
    game = review_of(launch(), "1837", "1234 1356 2578 0169 1238")
    summary = game.text
    game.click("row 3")
    said = plain(game.text)
    named = re.search(r"(?s)could not win either.* at once, try (\d{4})", said)
    assert named[1] in candidates([(c, score("1837", c)) for c in ("1234", "1356", "2578")])
    assert "Check each guess against every row" not in summary


def test_the_guess_that_solved_is_not_faulted(launch):
    game = review_of(launch(), "9876", "0123 4567 9876")
    assert "sooner" not in game.text
    assert "Sound play, and the last guess found the number." in game.text
    game.press("end")
    assert "Solved" in game.title
    assert "best" not in game.text
