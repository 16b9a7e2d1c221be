from threading import Event

import pygame
import pytest
from pygame import Vector2

from hitblow.language import plain
from hitblow.play.notes import Notes, Pencil
from hitblow.rules import Game
from hitblow.rules.marks import Mark
from hitblow.solver import best_guess, candidates
from hitblow.ui.board.piece import THICKNESS
from hitblow.ui.widgets.table import GuessTable
from tests.games import shows
from tests.ui.tours.learning import built_guess

OUT, IN = Pencil.OUT, Pencil.IN


def marks(game):
    """What the keys show, for the place that is about to be typed."""
    notes = {digit: game.widget(f"key {digit}").pencil or () for digit in "0123456789"}
    return {d: OUT if OUT in note else IN for d, note in notes.items() if {OUT, IN} & set(note)}


def on_the_board(game):
    """The sprites that lie over the first row's digits, by place."""
    pieces = game.board.scene.pieces()
    return {(name[3], name[4]) for name in pieces if name[:3] == ("mark", 0, 0)}


def climb(game):
    game.press("h")
    if "Take a hint?" in game.text:
        game.press("return")
    game.wait_for(lambda: game.match.coach.showing and not game.match.coach.busy)
    return plain(game.widget("banner").text)


@pytest.fixture
def nothing(launch):
    """Row 1 scores nothing."""
    game = launch("solo", size=(1280, 800))
    game.enter("".join(sorted(set("0123456789") - set(game.match._game.secrets[1])))[:4])
    return game


@pytest.fixture
def solo(launch):
    game = launch("solo")
    game.enter("0123")
    return game


def test_notes_by_keyboard_show_on_the_keypad_place_by_place(hotseat):
    hotseat.press("n", "3", "7", "7", "down", "down", "5", "n")
    assert hotseat.widget("field").text == ""
    assert marks(hotseat) == {"3": OUT, "7": IN}
    hotseat.press("1")
    assert marks(hotseat) == {"3": OUT, "5": OUT, "7": IN}


def test_each_player_has_their_own_notes(hotseat):
    hotseat.click("Notes", "0:4", "Close")
    hotseat.enter("0123")
    assert marks(hotseat) == {}
    hotseat.enter("0123")
    assert marks(hotseat) == {"4": OUT}
    hotseat.click("Notes", "Clear", "Close")
    assert marks(hotseat) == {}


def test_notes_can_be_restored_and_written_for_the_player_who_has_just_guessed(hotseat):
    hotseat.enter("0123")
    hotseat.press("n", "p", "4")
    hotseat.click("Clear", "Undo", "Close")
    assert marks(hotseat) == {}
    hotseat.enter("0123")
    assert marks(hotseat) == {"4": OUT}


def test_the_table_stays_on_its_latest_row_when_its_room_shrinks(solo):
    for guess in candidates([("0123", (0, 0))])[:24]:
        solo.enter(guess)
    solo.app.player.change(count_candidates=True)
    shows(solo, " left")
    table = next(widget for widget in solo.widgets if isinstance(widget, GuessTable))
    assert table.scroll.offset == table.scroll.limit > 0


def test_the_pad_stays_open_while_typing_in_a_large_window(nothing):
    nothing.press("n", "3", "n", "9")
    assert nothing.widget("0:3").pencil.anywhere is OUT
    assert nothing.widget("field").text == "9"
    nothing.press("escape")
    assert "Clear" not in nothing.text


@pytest.mark.parametrize("size", [(480, 720), (1024, 600)])
def test_the_pad_leaves_the_turn_the_field_and_the_rows_in_sight(launch, size):
    game = launch("solo", size=size)
    game.enter("0123")
    game.press("n")
    table = next(widget for widget in game.widgets if isinstance(widget, GuessTable))
    pad = game.widget("0:0").rect.union(game.widget("4:9").rect)
    for rect in game.widget("headline").rect, game.widget("field").rect, table.rect:
        assert game.app.canvas().rect.contains(rect)
        assert not rect.colliderect(pad)
    assert table.rect.h >= 3 * 28


def test_marks_show_on_the_rows_and_out_means_out_of_every_place(solo):
    solo.press("n", "0", "1", "1", "down", "down", "down", "2", "2")
    assert on_the_board(solo) == {(0, "mark-out"), (1, "mark-in"), (2, "mark-here")}
    assert all(OUT in solo.widget(f"{line}:0").pencil for line in range(5))


def test_the_keys_show_no_marks_of_a_place_while_a_hint_is_read(solo):
    def arrows_on_keys():
        on_the_panel = solo.widget("key 5").pencil.here is OUT
        return on_the_panel, ("mark", "5", "mark-not-here") in solo.board.scene.pieces()

    solo.press("n", "down", "5", "escape")
    assert arrows_on_keys() == (True, True)
    solo.match.assisted = True  # or the first hint would ask
    solo.press("h")
    shows(solo, "Your notes say")
    solo.click("Notes")
    assert arrows_on_keys() == (False, False)


def test_a_right_click_or_a_long_press_marks_a_digit_of_a_row(solo):
    solo.settle()
    lens = solo.board.lens
    tile = Vector2(lens.project(*lens.layout.tile(0, 0, 2)[:2], THICKNESS))
    solo.post(pygame.MOUSEBUTTONDOWN, pos=tile, button=pygame.BUTTON_RIGHT)
    solo.post(pygame.MOUSEBUTTONUP, pos=tile, button=pygame.BUTTON_RIGHT)
    solo.step()
    assert marks(solo) == {"2": OUT}
    table = next(widget for widget in solo.widgets if isinstance(widget, GuessTable))
    digit = Vector2(table.rect.topleft) + Vector2(36, 14)
    solo.post(pygame.MOUSEBUTTONDOWN, pos=digit, button=1)
    for _ in range(4):
        solo.step(0.4)
    assert marks(solo) == {"0": OUT, "2": OUT}


def test_a_hint_asks_first_and_no_leaves_the_game_unassisted(nothing):
    nothing.press("h", "escape")
    assert not nothing.match.assisted
    climb(nothing)
    assert "assisted" in nothing.text


def test_a_hint_lights_the_row_then_gives_the_step_and_keeps_typed_digits(nothing):
    row = nothing.match.view.guesses[0][0].code
    nothing.press("9")
    assert climb(nothing).startswith("Look at row 1.")
    assert (nothing.board.scene.lit, marks(nothing)) == ((0,), {})
    assert "Row 1" in climb(nothing)
    assert marks(nothing) == dict.fromkeys(row, OUT)
    assert "9" in climb(nothing)
    assert nothing.widget("field").text == "9"


def test_a_hint_first_points_out_a_wrong_mark_and_then_rubs_it_out(nothing):
    digit = nothing.match.view.guesses[0][0].code[0]
    nothing.match.notebooks[0].write(Notes().with_marks([Mark(digit, None, True)]))
    assert digit in climb(nothing)
    assert "Rub it out" in nothing.text
    assert climb(nothing).startswith("Look at row 1.")
    assert marks(nothing) == {}


def test_the_best_guess_fills_the_field_and_asks_before_replacing_digits(solo):
    solo.press("9", "b")
    solo.press("return")
    assert "replace the 9" in solo.text
    solo.press("escape")
    assert solo.widget("field").text == "9"
    solo.press("backspace", "b")
    if "Take a hint?" in solo.text:
        solo.press("return")
    shows(solo, "numbers will be left")
    assert solo.widget("field").text == best_guess(solo.match.view.history(0)).guess
    assert "assisted" in solo.text


def test_a_late_best_guess_does_not_overwrite_typing(solo, monkeypatch):
    from hitblow.solver import review

    release, real = Event(), review.suggest
    monkeypatch.setattr(review, "suggest", lambda *a, **k: release.wait(10) and real(*a, **k))
    solo.press("b", "return", "9")
    release.set()
    solo.wait_for(lambda: not solo.match.coach.busy)
    assert solo.widget("field").text == "9"


def test_two_players_get_no_hint(hotseat):
    hotseat.press("h")
    assert "Hint" not in hotseat.text
    assert not hotseat.match.assisted


def test_the_count_of_candidates_is_off_until_asked_for(solo):
    assert "numbers left" not in solo.text
    solo.app.player.change(count_candidates=True)
    shows(solo, f"{len(candidates(solo.match.view.history(0))):,} numbers left")
    assert solo.match.assisted


def test_check_as_i_type_marks_each_row_and_asks_nothing_at_submit(nothing):
    row = nothing.match.view.guesses[0][0].code
    other = min(set("0123456789") - set(row))
    nothing.press(other)
    assert nothing.board.scene.checks == ()
    nothing.app.player.change(warn_of_contradictions=True)
    assert nothing.board.scene.checks == ()  # it may be the start of a sweep
    nothing.press(row[0])
    assert ("check-breaks", 0) in nothing.board.scene.pieces()
    nothing.enter(row[1:3])
    nothing.press(other)
    assert nothing.board.scene.checks[0] is True
    assert len(nothing.match.view.guesses[0]) == 2
    assert nothing.match.assisted


def test_a_count_is_told_and_noted_and_then_a_guess_is_built(launch, tmp_path):
    game = launch("solo", folder=tmp_path)
    game.match._become(Game(solo=True).set_secret(1, "8175"))
    for guess in "0123", "4567":
        game.enter(guess)
    while "exactly one of the digits 8 and 9 is in" not in climb(game):
        assert "Suppose" not in game.text
    assert (game.board.scene.lit, game.board.scene.named) == ((0, 1), "89")
    game.press("z")
    assert "one of 8 9" not in game.text
    guess = built_guess(game)
    assert guess in candidates(game.match.view.history(0))
    game.press("0", "1")
    assert "Take back 1." in climb(game)
    assert built_guess(game).startswith("0")
    game.close()
    game = launch(folder=tmp_path)
    game.press("return")
    assert "one of 8 9" in game.text


def test_it_is_plain_where_the_keys_go(solo):
    solo.click("Notes")
    assert ("Keys type your guess" in solo.text, solo.widget("field").closed) == (True, False)
    solo.press("n")
    assert ("Keys mark notes" in solo.text, solo.widget("field").closed) == (True, True)


def test_no_help_is_offered_once_the_player_has_solved(launch):
    game = launch("easy")
    game.enter("0123")
    game.enter(game.match._game.secrets[1])
    assert game.match.view.last_chance
    game.hurry("b")
    assert "hint" not in game.text.lower()


def test_a_key_that_is_only_not_here_does_not_look_ruled_out(launch):
    game = launch("solo")
    game.match.notebooks[0].write(Notes().with_marks([Mark("4", None, True), Mark("4", 1, False)]))
    sprites = {name[2] for name in game.board.scene.pieces() if name[:2] == ("mark", "4")}
    assert sprites == {"mark-in", "mark-not-here"}


def test_a_hint_goes_with_the_next_guess(nothing):
    look = climb(nothing)
    nothing.enter(nothing.match._game.secrets[1][::-1])
    nothing.settle()
    assert look not in nothing.text
    assert not nothing.board.scene.lit


def test_a_hint_goes_when_the_player_changes_their_notes(nothing):
    look = climb(nothing)
    nothing.press("n", nothing.match.view.guesses[0][0].code[0])
    assert look not in nothing.text


def test_the_coach_does_not_warn_of_its_own_best_guess(launch):
    solo = launch("solo")
    secret = solo.match._game.secrets[1]
    solo.enter(secret[:3] + min(set("0123456789") - set(secret)))
    solo.app.player.change(warn_of_contradictions=True)
    solo.settle()
    solo.press("b")
    shows(solo, "cannot win, but")
    solo.press("return")
    assert len(solo.match.view.guesses[0]) == 2


def test_a_digit_has_one_place_and_a_place_has_one_digit(solo):
    solo.click("Notes", "1:4", "1:4", "2:4")
    assert solo.match.notebooks[0].notes.as_marks() == [Mark("4", 2, True)]
    solo.click("2:7")
    assert solo.match.notebooks[0].notes.as_marks() == [Mark("7", 2, True)]


def ghost_tiles(game):
    """The digits of the ghosts on the board, from left to right."""
    pieces = game.board.scene.pieces()
    ghosts = sorted((piece.x, name[1]) for name, piece in pieces.items() if name[0] == "ghost")
    return "".join(digit for _, digit in ghosts)


@pytest.fixture
def building(launch):
    """The first move of a build is on show."""
    game = launch("solo")
    game.match._become(Game(solo=True).set_secret(1, "0268"))
    game.match.assisted = True
    for guess in "0123", "4567":
        game.enter(guess)
    game.press("g")
    game.wait_for(lambda: game.match.coach.showing)
    return game


def test_a_guess_is_built_in_ghosts_with_ticks_and_one_more_press_fills_it_in(building):
    assert ghost_tiles(building)
    assert building.board.scene.checks == (True, None)  # row 2 has none of its digits yet
    guess = built_guess(building)
    assert building.board.scene.checks == (True, True)
    assert (ghost_tiles(building), building.widget("field").text) == (guess, "")
    building.press("h")
    assert (ghost_tiles(building), building.widget("field").text) == ("", guess)
    building.press("h", "h", "return")
    assert building.match.view.guesses[0][-1].code == guess


def test_ghosts_give_way_to_a_guess_of_the_players_own(building):
    guess = built_guess(building)
    building.press(guess[1])
    assert not ghost_tiles(building)
    climb(building)
    assert building.widget("field").text == guess[1]
