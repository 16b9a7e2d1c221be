from itertools import product

import pytest
from pygame import Vector2

from hitblow import Rules
from hitblow.play.ladder import Mood, stars_for
from hitblow.ui.board.camera import Pose
from hitblow.ui.board.layout import ROWS
from hitblow.ui.board.piece import THICKNESS


def mood(game):
    return game.widget("opponent").mood


def win(game):
    game.enter("4271"[: game.match.view.rules.digits])
    game.enter(game.match._game.secrets[1 - game.match.side])
    game.wait_for(lambda: game.match.view.outcome, seconds=0.1)


def test_stars_come_at_one_three_and_ten_wins():
    assert [stars_for(wins) for wins in (0, 1, 2, 3, 9, 10, 500)] == [0, 1, 1, 2, 2, 3, 3]


def test_wins_earn_stars_and_enter_still_plays_again(launch):
    game = launch("easy")
    for news, shown in ("first star", 1), ("1 more win for a star", 0), ("second star", 2):
        win(game)
        game.settle()
        assert news in game.widget("advice").text
        assert game.widget("opponent").stars == shown
        game.press("return")
        assert (game.match.mode.level, game.match.wants_secret) == ("easy", True)
    game.press("escape")
    assert (game.widget("easy").stars, game.widget("casual").stars) == (2, 0)


@pytest.mark.parametrize(("digits", "assisted"), [(4, True), (3, False)])
def test_a_win_that_earns_no_star_still_offers_the_next_level(launch, digits, assisted):
    game = launch()
    game.app.player.change(rules=Rules(digits=digits))
    game.click("easy")
    game.match.assisted = assisted
    win(game)
    assert "star" not in game.text
    game.choose("Try Casual")
    assert game.match.mode.level == "casual"
    game.press("escape")
    assert game.widget("easy").stars == 0


def test_a_win_counts_when_the_computer_starts_and_the_title_claims_no_house_rule(launch):
    game = launch()
    game.click("House rules")
    game.press("down", "down", "down", "right", "escape")
    assert game.widget("house-rules").text == "Computer starts"
    game.click("easy")
    assert game.match.side == 1
    win(game)
    assert "first star" in game.text
    game.app.show_title()
    assert game.widget("easy").stars == 1


def test_nothing_is_offered_above_expert_or_after_a_loss(launch):
    game = launch("expert")
    win(game)
    assert "Try" not in game.text
    game.app.start_named("easy")
    game.click("Resign", "confirm")
    assert "Try" not in game.text
    assert mood(game) is Mood.WON
    game.app.show_title()
    assert game.widget("easy").stars == 0


def test_the_face_waits_for_the_count_and_then_rests(launch):
    game = launch("medium")
    assert mood(game) is Mood.CALM
    win(game)
    assert mood(game) is Mood.THINKING
    game.settle()
    assert mood(game) is Mood.LOST
    frames = game.app.frames
    game.settle()
    assert game.app.frames == frames


def test_the_face_closes_in_with_the_meter(launch):
    game = launch("hard")
    game.enter("4271")
    for guess in "0123", "4567", "8901":
        game.enter(guess)
        game.wait_for(lambda: game.match.wants_guess)
    game.wait_for(lambda: mood(game) is Mood.CLOSE)
    assert game.match.nearness >= 0.5


@pytest.mark.parametrize("size", [(480, 720), (1280, 800)])
def test_the_face_is_in_sight_and_hides_no_row_from_any_side(launch, size):
    game = launch("easy", size=size)
    for yaw, pitch in product([16, *range(0, 360, 45)], (28, 52, 70, 90)):
        game.app.camera.target = Pose(yaw, pitch)
        board, face = game.board, game.widget("opponent").rect
        assert board.rect.contains(face)
        layout = board.lens.layout
        for column, row in product((0, 1), range(ROWS)):
            for x, y, _ in layout.tile(column, row, 0), layout.result(column, row):
                pixel = Vector2(board.lens.project(x, y, THICKNESS))
                assert pixel.distance_to(face.center) > face.w / 2, (yaw, pitch)
