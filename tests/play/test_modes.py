"""What a mode allows and stores, with no window."""

import pytest

from hitblow.play import modes
from hitblow.play.local import LocalMatch
from hitblow.play.match import Mode
from hitblow.play.modes.daily import Daily


def start(name, player):
    return modes.start(name, player)


def test_a_new_mode_is_saved_continued_and_counted_from_its_definition(player, monkeypatch):
    class Unaided(LocalMatch):
        kind, solo = "unaided", True

    monkeypatch.setitem(modes._BY_KIND, Unaided.kind, Unaided)
    match = Unaided.start(Mode(Unaided), player)
    match.submit("0123")
    match.close()
    (saved,) = player.games.resumable()
    continued = modes.restore(saved, player)
    assert (type(continued), continued.view) == (Unaided, match.view)
    continued.resign()
    continued.close()
    ((category, tally),) = player.games.tallies()
    assert (modes.mode_of(category), tally.losses) == (Mode(Unaided), 1)


@pytest.mark.parametrize("aid", ["count_candidates", "warn_of_contradictions"])
def test_an_aid_marks_a_game_as_assisted_once_it_has_a_row_to_go_on(player, aid):
    player.change(**{aid: True})
    match = start("solo", player)
    match.poll(0)
    assert not match.assisted
    match.submit("0123")
    match.poll(0)
    match.close()
    assert next(player.games.resumable()).category.assisted


def test_the_daily_number_resumes_its_first_try_and_later_ones_are_practice(player):
    first = start("daily", player)
    first.submit("0123")
    first.close()
    again = start("daily", player)
    assert (type(again), again.id, again.practice) == (Daily, first.id, False)
    again.resign()
    again.close()
    assert start("daily", player).practice
