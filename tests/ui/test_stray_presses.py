"""A press never lands on something that the player has not had time to see."""

import pygame
import pytest
from pygame import Vector2

from tests.games import both, join, shows


def double_click(game, name):
    game.look()
    point = game.point_of(name)
    game.drag(point)
    game.step(0.15)
    game.drag(point + Vector2(2, 1))


@pytest.fixture
def about_to_lose(launch, monkeypatch):
    """The computer will solve with its next guess, which ends the game."""
    monkeypatch.setattr("hitblow.solver.next_guess", lambda *_, **__: "4271")
    game = launch("easy")
    game.enter("4271")
    game.enter("0123")
    return game


def lose(game):
    game.wait_for(lambda: game.match.view.outcome, seconds=0.05)
    game.wait_for(lambda: not game.widget("again").hidden, seconds=0.05)
    return game.match


@pytest.mark.parametrize(("before", "after"), [("", "4567"), ("45", "67"), ("4567", "")])
def test_a_guess_that_runs_into_the_ending_leaves_it_there(about_to_lose, before, after):
    game = about_to_lose
    game.hurry(*before)
    ended = lose(game)
    for keys in after, "4568", "4569":
        game.step(3)
        game.hurry(*keys)
        game.step(30)
        game.hurry("return")
        assert game.match is ended
    game.press("return")
    assert game.match is not ended


def test_clicks_meant_for_the_keypad_leave_the_ending_there(about_to_lose):
    game = about_to_lose
    game.drag(game.point_of("key 4"))
    ended = lose(game)
    for _ in range(4):
        game.step(0.6)
        game.drag(game.point_of("again"))
        assert game.match is ended
    game.step(1)
    game.click("again")
    assert game.match is not ended


def test_enter_or_a_click_as_the_ending_appears_does_nothing(about_to_lose):
    game = about_to_lose
    ended = lose(game)
    game.hurry("return")
    game.drag(game.point_of("Play again"))
    assert game.match is ended


def test_a_double_click_on_play_again_types_nothing(about_to_lose):
    game = about_to_lose
    ended = lose(game)
    double_click(game, "Play again")
    assert game.match is not ended
    assert game.widget("field").text == ""


def test_a_double_click_on_rematch_types_nothing(launch):
    maker = launch("friend")
    shows(maker, "Waiting for your friend")
    friend = join(launch, maker.widget("link").text)
    both(maker, friend, "Set your number")
    maker.click("Resign", "Resign")
    shows(maker, "You resigned")
    maker.click("Rematch (swap sides)")
    shows(friend, "offers a rematch")
    point = friend.point_of("Rematch (swap sides)")
    friend.click("Rematch (swap sides)")
    friend.wait_for(lambda: friend.match.wants_secret, seconds=0)
    friend.drag(point)
    assert friend.widget("field").text == ""


@pytest.mark.parametrize("submit", ["Submit", "tile submit"])
def test_a_double_click_on_submit_leaves_the_result_and_confirms_no_warning(launch, submit):
    game = launch("solo")
    for advice in "0123: ", "tried 0123 already":
        game.press(*"0123")
        double_click(game, submit)
        assert advice in game.widget("advice").text
        assert len(game.match.view.guesses[0]) == 1


@pytest.mark.parametrize("delete", ["Delete", "tile delete"])
def test_delete_can_be_clicked_quickly(hotseat, delete):
    hotseat.press(*"012")
    double_click(hotseat, delete)
    assert hotseat.widget("field").text == "0"


def test_fast_typing_is_never_dropped(launch):
    game = launch()
    game.app.start_named("hotseat")
    guesses = "0123", "4567", "8901", "2345"
    game.hurry(*(key for code in ("4271", "5082", *guesses) for key in (*code, "return")))
    first, second = game.match.view.guesses
    assert tuple(row.code for pair in zip(first, second, strict=True) for row in pair) == guesses


def test_a_number_typed_over_a_question_does_not_answer_it(hotseat):
    hotseat.press("escape", "right")
    hotseat.enter("0123")
    assert "Leave this game?" in hotseat.text


def test_a_press_that_slides_off_its_button_does_nothing(hotseat):
    hotseat.look()
    hotseat.drag(hotseat.point_of("key 4"), hotseat.point_of("key 5"))
    assert hotseat.widget("field").text == ""


def test_enter_counts_after_a_lost_number_once_the_focus_has_been_moved(about_to_lose):
    game = about_to_lose
    game.hurry(*"45")
    ended = lose(game)
    game.look()
    game.hurry("tab")
    game.hurry("tab", mod=pygame.KMOD_SHIFT)
    game.hurry("return")
    assert game.match is not ended
