import pytest

from hitblow.play.coach import only_solving_counts
from hitblow.rules import Game
from tests.games import shows


def after_repeating_0123(rounds):
    """Both secrets score 3H 0B, where the best guess is one that cannot win."""
    game = Game().set_secret(0, "0124").set_secret(1, "0125")
    for _ in range(rounds):
        game = game.guess(0, "0123").guess(1, "0123")
    return game


@pytest.mark.parametrize("side", [0, 1])
def test_only_solving_counts_on_guess_20_of_a_duel(side):
    assert not only_solving_counts(after_repeating_0123(18).view(side), side)
    assert only_solving_counts(after_repeating_0123(19).view(side), side)


def test_the_hint_for_guess_30_of_30_could_win(launch):
    solo = launch("solo")
    secret = solo.match._game.secrets[1]
    near_miss = secret[:3] + min(set("0123456789") - set(secret))
    solo.match.assisted = True
    for _ in range(28):
        solo.match.submit(near_miss)
    solo.step(2)
    solo.press("b")
    shows(solo, "cannot win, but")
    solo.press(*["backspace"] * 4)
    solo.match.submit(near_miss)
    solo.step(2)
    solo.press("b")
    shows(solo, "Only solving counts now, and it is one of 24 that fit.")
    assert sum(map(str.__eq__, solo.widget("field").text, near_miss)) == 3
