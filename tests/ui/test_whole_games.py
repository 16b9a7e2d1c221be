import pygame
import pytest
from pygame import Vector2

from hitblow.rules import Outcome, Reason
from hitblow.ui.widgets.confetti import Confetti
from tests.games import play_out

MENU = {
    "easy": "Easy",
    "casual": "Casual",
    "medium": "Medium",
    "hard": "Hard",
    "expert": "Expert",
    "daily": "Daily number",
    "second": "Play second · Medium",
    "solo": "Solo (guess the computer's number)",
    "hotseat": "2 players on this device",
}


@pytest.mark.parametrize("mode", MENU)
@pytest.mark.quick
def test_a_whole_game_by_keys_alone(launch, mode):
    game = launch()
    game.choose(MENU[mode])
    view = play_out(game, game.enter)
    assert view.outcome.reason in (Reason.SOLVED, Reason.BOTH_SOLVED)
    assert view.you == {"second": 1, "hotseat": None}.get(mode, 0)
    assert all(secret in game.text for secret in view.secrets if secret)

    finished = game.match
    if mode == "daily":  # its ending leads with "Copy result"
        game.press("right")
    game.press("return")
    assert game.match is not finished
    assert game.match.mode == finished.mode


@pytest.mark.parametrize(
    ("mode", "size", "drag"),
    [
        ("easy", (1280, 800), (0, 0)),
        ("medium", (480, 720), (230, 0)),
        ("hard", (900, 640), (450, -70)),
        ("second", (700, 1000), (-130, 200)),
        ("solo", (1920, 1080), (100, 30)),
        ("hotseat", (1024, 700), (-300, -20)),
    ],
)
def test_a_whole_game_by_clicks_on_the_board(launch, mode, size, drag):
    game = launch(size=size)
    game.click(MENU[mode])
    game.drag(Vector2(200, 200), Vector2(200, 200) + drag)
    game.settle()
    view = play_out(game, lambda code: game.click(*(f"tile {key}" for key in (*code, "submit"))))
    assert view.outcome.reason in (Reason.SOLVED, Reason.BOTH_SOLVED)
    game.click("Change mode")
    assert game.title == "Hit and Blow"


def test_the_focus_starts_on_learning_then_on_continue_or_the_last_mode(launch, tmp_path):
    def focus():
        game.close()
        return (again := launch(folder=tmp_path)), again.app.focused(again.widgets).text

    game = launch(folder=tmp_path)
    assert game.app.focused(game.widgets).text == "Learn to play"
    game.click("Casual")
    game, text = focus()
    assert text == "Casual"
    game.press("return")
    game.enter("4271")
    assert focus()[1] == "Continue"


def test_the_title_carries_the_status_and_the_latest_row(launch):
    game = launch("solo")
    assert game.title == "Your turn · Hit and Blow"
    game.enter("0123")
    row = game.match.view.guesses[0][0]
    assert game.title == f"Your turn · 0123 {row.hits}H {row.blows}B · Hit and Blow"


def test_two_on_one_device_read_the_guess_just_made_and_whose_it_was(launch):
    game = launch("hotseat")
    for code in "0147", "9876", "0123":
        game.enter(code)
    assert game.widget("advice").text == "Player 1’s 0123: none of those digits is in the number."
    game.enter("0123")
    assert game.widget("advice").text.startswith("Player 2’s 0123: two in the right place")


def test_the_last_chance_is_announced_and_can_draw(hotseat):
    hotseat.enter("5082")
    assert "last chance" in hotseat.widget("headline").text
    assert hotseat.title.startswith("Your turn, last chance, Player 2")
    hotseat.enter("4271")
    assert hotseat.match.view.outcome == Outcome(None, Reason.BOTH_SOLVED)
    assert "Both numbers were solved in 1 guess." in hotseat.text
    assert hotseat.match.series == (0, 0, 1)


def test_play_again_keeps_the_score_for_two_on_one_device(hotseat):
    for guesses, series in (
        (("5082", "0123"), "Player 1 leads the series 1–0"),
        (("0123", "4271"), "Series level at 1–1"),
    ):
        for code in guesses:
            hotseat.enter(code)
        assert series in hotseat.text
        hotseat.press("return")
        hotseat.enter("4271")
        hotseat.enter("5082")
        assert series in hotseat.text


def celebrating(game):
    return any(isinstance(w, Confetti) and w.since > 0 for w in game.widgets)


def test_a_win_is_celebrated(hotseat):
    hotseat.enter("5082")
    hotseat.enter("0123")
    assert "Player 1 wins" in hotseat.text
    assert celebrating(hotseat)


def test_the_player_whose_turn_it_is_resigns_after_being_asked(hotseat):
    hotseat.enter("0123")
    hotseat.choose("Resign")
    assert "Player 2, resign?" in hotseat.text
    hotseat.press("return")
    assert hotseat.match.view.outcome is None
    hotseat.click("Resign")
    hotseat.choose("Resign")
    assert "Player 2 resigned" in hotseat.text
    assert not celebrating(hotseat)


def test_giving_up_shows_the_answer_and_is_no_win(launch):
    game = launch("solo")
    game.click("Give up and show the answer", "Give up")
    assert "You gave up" in game.text
    assert game.match.view.secrets[1] in game.text
    assert not celebrating(game)


def test_leaving_a_game_in_progress_asks_first(hotseat):
    hotseat.press("escape")
    assert "Leave this game?" in hotseat.text
    hotseat.press("escape")
    assert hotseat.title.startswith("Your turn")
    hotseat.click("Change mode", "Leave")
    assert hotseat.title == "Hit and Blow"


def test_a_held_enter_does_not_skip_the_ending(hotseat):
    hotseat.enter("5082")
    hotseat.press(*"0123")
    for _ in range(5):
        hotseat.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="\r")
        hotseat.step(0.5)
    assert hotseat.match.view.outcome


def test_a_double_tap_does_not_skip_the_ending(hotseat):
    hotseat.enter("5082")
    hotseat.enter("0123")
    hotseat.step(0.12)
    hotseat.hurry("return")
    assert hotseat.match.view.outcome


def test_undo_steps_back_through_the_secrets_until_a_result_is_shown(hotseat):
    hotseat.press("u")
    assert hotseat.match.view.ready == (True, False)
    hotseat.click("Undo move")
    assert hotseat.match.view.ready == (False, False)
    for code in "1234", "5678", "0123":
        hotseat.enter(code)
    hotseat.press("u")
    assert not hotseat.widget("Undo move").enabled
    assert hotseat.match.view.ready == (True, True)


def test_solo_has_no_undo(launch):
    assert "Undo" not in launch("solo").text


def test_a_guess_typed_during_the_computers_pause_goes_in_on_your_turn(launch):
    game = launch("easy")
    for code in "4271", "0123", "4567":
        game.enter(code)
    assert len(game.match.view.guesses[0]) == 1
    game.wait_for(lambda: len(game.match.view.guesses[0]) == 2)
    assert game.match.view.guesses[0][1].code == "4567"


def test_a_failing_computer_is_reported_and_can_try_again(launch, monkeypatch):
    def fail(*_, **__):
        raise MemoryError("no room")

    game = launch("second")
    with monkeypatch.context() as patch:
        patch.setattr("hitblow.solver.next_guess", fail)
        game.enter("4271")
        game.wait_for(lambda: "The computer is stuck" in game.text)
    assert "no room" in game.text
    assert game.title.startswith("The computer is stuck")
    game.press("return")
    game.wait_for(lambda: game.match.wants_guess)


def test_a_guess_typed_ahead_is_handed_back_if_it_would_be_the_last_chance(launch, monkeypatch):
    guesses = iter(["9876", "4271"])
    monkeypatch.setattr("hitblow.solver.next_guess", lambda *_, **__: next(guesses))
    game = launch("second")
    game.enter("4271")
    game.wait_for(lambda: game.match.wants_guess)
    game.enter("0123")
    game.enter("4567")
    game.wait_for(lambda: game.match.view.last_chance)
    game.settle()
    assert "4567 has not gone in by itself" in game.text
    assert game.widget("field").text == "4567"
    assert not game.match.view.outcome
