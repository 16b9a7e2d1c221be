import re
from threading import Event

import pytest

from hitblow import score
from hitblow.play.notes import Mark
from hitblow.solver import best_guess, candidates
from hitblow.ui.widgets.chart import FallChart
from hitblow.ui.widgets.table import Table
from tests.games import shows


def marks(game):
    return {key: game.widget(key).mark for key in "0123456789" if game.widget(key).mark != "."}


@pytest.fixture
def solo(launch):
    game = launch("solo")
    game.enter("0123")
    return game


def test_notes_by_keyboard_show_on_the_keypad_place_by_place(hotseat):
    hotseat.press("n", "3", "7", "7", "down", "down", "5", "n")
    assert hotseat.widget("field").text == ""
    assert marks(hotseat) == {"3": Mark.OUT, "7": Mark.IN}
    hotseat.press("1")
    assert marks(hotseat) == {"3": Mark.OUT, "5": Mark.OUT, "7": Mark.IN}


def test_each_player_has_their_own_notes(hotseat):
    hotseat.click("Notes", "0:4", "Close")
    hotseat.enter("0123")
    assert marks(hotseat) == {}
    hotseat.enter("0123")
    assert marks(hotseat) == {"4": Mark.OUT}
    hotseat.click("Notes", "Clear", "Close")
    assert marks(hotseat) == {}


def test_notes_can_be_restored_and_written_for_the_player_who_has_just_guessed(hotseat):
    hotseat.enter("0123")
    hotseat.press("n", "p", "4")
    hotseat.click("Clear", "Restore", "Close")
    assert marks(hotseat) == {}
    hotseat.enter("0123")
    assert marks(hotseat) == {"4": Mark.OUT}


def test_the_table_stays_on_its_latest_row_when_its_room_shrinks(solo):
    for guess in candidates([("0123", (0, 0))])[:12]:
        solo.enter(guess)
    solo.app.player.change(count_candidates=True)
    shows(solo, " left")
    table = next(widget for widget in solo.widgets if isinstance(widget, Table))
    assert table.scroll.offset == table.scroll.limit > 0


def test_a_hint_fills_in_the_best_guess_says_why_and_marks_the_game(solo):
    assert not solo.match.assisted
    solo.press("h")
    shows(solo, "candidates to")
    assert solo.widget("field").text == best_guess(solo.match.view.history(0)).guess
    assert "assisted" in solo.text


def test_a_late_hint_does_not_overwrite_typing(solo, monkeypatch):
    from hitblow.solver import review

    release, real = Event(), review.hint
    monkeypatch.setattr(review, "hint", lambda *a, **k: release.wait(10) and real(*a, **k))
    solo.press("h", "9")
    release.set()
    solo.wait_for(lambda: solo.match.coach.hint)
    assert solo.widget("field").text == "9"


def test_two_players_get_no_hint(hotseat):
    hotseat.press("h")
    assert "Hint" not in hotseat.text
    assert not hotseat.match.assisted


def test_the_count_of_candidates_is_off_until_asked_for(solo):
    assert "candidates left" not in solo.text
    solo.app.player.change(count_candidates=True)
    shows(solo, f"{len(candidates(solo.match.view.history(0))):,} candidates left")
    assert solo.match.assisted


def test_the_warning_names_the_contradicted_row_and_can_be_overruled(solo):
    solo.app.player.change(warn_of_contradictions=True)
    fitting = candidates(solo.match.view.history(0))
    solo.enter("3210" if "3210" not in fitting else "4567")
    assert "Contradicts guess 1: 0123 scored" in solo.widget("advice").text
    solo.press("return")
    solo.enter(candidates(solo.match.view.history(0))[0])
    assert len(solo.match.view.guesses[0]) == 3
    assert solo.match.assisted


@pytest.fixture
def review(hotseat):
    for code in "0123", "0123", "0123", "4567", "5082", "4217":
        hotseat.enter(code)
        if "already" in hotseat.text:
            hotseat.press("return")
    hotseat.press("r")
    return hotseat


def test_the_review_opens_at_once_and_fills_in(review):
    assert review.title.startswith("Review")
    shows(review, "cost the most")
    assert re.search(r"Guess 2 \(0123\) cost the most: \d{4} would have saved 1.00", review.text)
    left = len(candidates([("0123", score("5082", "0123"))]))
    assert review.figure("Candidates") == f"5,040 → {left:,}"
    assert (review.figure("Best guess"), review.figure("Guesses lost")) == (
        "This one",
        "0.00",
    )
    assert "to win" in review.text


def test_stepping_replays_the_rows_for_either_player(review):
    shows(review, "told the most")
    review.press("right")
    assert review.figure("Information") == "0.0 bits"
    assert [len(rows) for rows in review.board.scene.view.guesses] == [2, 1]
    review.press("p", "end")
    assert "Player 2, guess 3 · 4217 2H 2B" in review.title
    chart = next(widget for widget in review.widgets if isinstance(widget, FallChart))
    assert [series.counts[0] for series in chart.series] == [5040, 5040]
    review.press("escape")
    assert "Player 1 wins" in review.text


def test_an_estimate_is_called_about(launch, monkeypatch):
    from hitblow.solver.review import Verdict

    monkeypatch.setattr(
        "hitblow.solver.review.judge", lambda *_, **__: Verdict("4567", 5, 0.1, 0.2, False)
    )
    game = launch("solo")
    game.enter("0123")
    game.click("Give up and show the answer", "Give up", "Review")
    shows(game, "would have saved about 0.10")
    assert game.figure("About the best") == "4567"
    assert game.figure("Luck, in guesses") == "about +0.20"


def test_a_game_without_guesses_can_be_reviewed(hotseat):
    hotseat.click("Resign", "Resign", "Review")
    hotseat.press("right", "p", "return")
    assert "No guess was made" in hotseat.text
