import pygame
import pytest

from hitblow.rules import DIGITS


def field(game):
    return game.widget("field").text


def pixels(game):
    return pygame.image.tobytes(game.picture(), "RGB")


def test_board_panel_and_keyboard_share_one_field(hotseat):
    hotseat.click("tile 0", "9")
    hotseat.press("8", "7")
    assert field(hotseat) == "0987"
    hotseat.click("tile delete", "Delete")
    hotseat.press("backspace")
    assert field(hotseat) == "0"
    assert [digit for digit in DIGITS if hotseat.widget(digit).dimmed] == ["0"]


@pytest.mark.parametrize(
    ("keys", "kept", "reason"),
    [
        (["1", "2", "1"], "12", "1 is already there"),
        (["1", "2", "return"], "12", "needs 4 digits"),
        ([*"12345"], "1234", "all 4 digits"),
    ],
)
def test_a_refusal_gives_its_reason_and_costs_nothing(hotseat, keys, kept, reason):
    hotseat.press(*keys)
    assert field(hotseat) == kept
    assert reason in hotseat.widget("advice").text
    assert hotseat.match.view.guesses == ((), ())


def test_repeating_a_guess_takes_a_second_submit(hotseat):
    for code in "0123", "0123", "0123":
        hotseat.enter(code)
    assert "tried 0123 already" in hotseat.text
    assert len(hotseat.match.view.guesses[0]) == 1
    hotseat.press("return")
    assert len(hotseat.match.view.guesses[0]) == 2
    hotseat.enter("0123")  # the other player's repeat needs a second Submit of its own
    assert len(hotseat.match.view.guesses[1]) == 1


def test_a_new_number_typed_over_a_warning_is_the_one_that_is_played(launch):
    game = launch("solo")
    for code in "0123", "0123", "4567":
        game.enter(code)
    assert [row.code for row in game.match.view.guesses[0]] == ["0123", "4567"]


def test_random_fills_in_a_secret_but_never_a_guess(launch):
    game = launch("easy")
    game.choose("Random")
    secret = field(game)
    game.press("return", "r")
    assert game.match.view.secrets[0] == secret
    assert field(game) == ""


def test_digits_reach_the_field_from_any_focus(hotseat):
    hotseat.press("tab", mod=pygame.KMOD_SHIFT)
    hotseat.enter("0123")
    assert hotseat.match.view.guesses[0][0].code == "0123"


def test_the_keypad_works_by_arrows_and_space(hotseat):
    hotseat.press("down", "left", "left", "space", "down", "right", "space")
    assert field(hotseat) == "06"


LAYOUTS = {
    "numpad": [(getattr(pygame, f"K_KP{digit}"), digit) for digit in "0123"],
    "numpad without NumLock": [(getattr(pygame, f"K_KP{digit}"), "") for digit in "0123"],
    "AZERTY": list(zip(map(ord, "0123"), 'à&é"', strict=True)),
    "AZERTY with Shift": list(zip(map(ord, "0123"), "0123", strict=True)),
    "Arabic": list(zip(map(ord, "0123"), "٠١٢٣", strict=True)),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_types_each_digit_once(hotseat, layout):
    for key, text in LAYOUTS[layout]:
        hotseat.post(pygame.KEYDOWN, key=key, mod=0, unicode=text)
        if text:
            hotseat.post(pygame.TEXTINPUT, text=text)
        hotseat.post(pygame.KEYUP, key=key, mod=0)
    hotseat.step()
    assert "already" not in hotseat.text
    hotseat.press("enter")
    assert hotseat.match.view.guesses[0][0].code == "0123"


def test_an_input_method_types_digits_but_a_superscript_is_none(hotseat):
    for text in "²", "０１２３":
        hotseat.post(pygame.TEXTINPUT, text=text)
    hotseat.step()
    assert field(hotseat) == "0123"


def key_down(game, key, unicode="", scancode=0, mod=0):
    game.post(pygame.KEYDOWN, key=key, mod=mod, unicode=unicode, scancode=scancode)
    game.post(pygame.KEYUP, key=key, mod=mod)


@pytest.mark.parametrize("keys", ["4271\r", "4279\b1\r"])
def test_an_input_methods_late_echo_does_not_reach_the_other_player(launch, keys):
    game = launch("hotseat")
    for key in keys:
        key_down(game, ord(key))
    game.post(pygame.TEXTINPUT, text="４２７１")
    game.step()
    assert (game.match.view.ready, field(game)) == ((True, False), "")


@pytest.mark.parametrize("with_a_key", [False, True])
def test_an_input_method_may_commit_a_whole_number(hotseat, with_a_key):
    if with_a_key:
        key_down(hotseat, 0, unicode="4")
    hotseat.post(pygame.TEXTINPUT, text="4567")
    hotseat.step()
    assert field(hotseat) == "4567"
    assert "already" not in hotseat.text


def test_the_input_method_is_on_only_in_a_text_box_and_keeps_its_own_enter(launch, monkeypatch):
    switched = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    game = launch()
    game.click("Join a friend")
    game.post(pygame.TEXTEDITING, text="ｈ", start=0, length=1)
    game.press("return")
    assert "not a link" not in game.text
    game.post(pygame.TEXTINPUT, text="h")
    game.press("escape")
    assert switched == ["off", "on", "off"]


def test_shortcuts_go_by_place_only_where_the_layout_has_no_latin_letter(hotseat):
    pygame.scrap.put_text("0123")
    key_down(hotseat, ord("k"), scancode=pygame.KSCAN_V, mod=pygame.KMOD_CTRL)
    hotseat.step()
    assert field(hotseat) == ""
    key_down(hotseat, ord("м"), scancode=pygame.KSCAN_V, mod=pygame.KMOD_CTRL)
    hotseat.step()
    assert field(hotseat) == "0123"
    key_down(hotseat, ord("т"), "т", pygame.KSCAN_N)
    hotseat.step()
    assert hotseat.title.startswith("Notes")


@pytest.mark.parametrize(
    ("clipboard", "typed", "advice"),
    [(" 0 1 2 3\n", "0123", ""), ("hello", "9", "no number"), ("1123", "9", "twice")],
)
def test_paste(hotseat, clipboard, typed, advice):
    pygame.scrap.put_text(clipboard)
    hotseat.press("9")
    hotseat.press("v", mod=pygame.KMOD_CTRL)
    assert field(hotseat) == typed
    assert advice in hotseat.widget("advice").text


@pytest.mark.parametrize("where", ["keyboard", "tile ", ""])
@pytest.mark.painted
def test_hidden_digits_leave_no_trace_in_pixels_title_or_sound(launch, where):
    def traces(digits):
        game, seen = launch("hotseat"), []
        game.app.sound = seen.append
        game.app.start_named("hotseat")
        game.settle()
        for digit in digits:
            if where == "keyboard":
                game.press(digit)
            else:
                point = game.point_of(where + digit)
                game.post(pygame.MOUSEBUTTONDOWN, pos=point, button=1)
                game.step()
                seen.append(pixels(game))
                game.post(pygame.MOUSEBUTTONUP, pos=point, button=1)
                game.step()
            seen += [pixels(game), game.title]
        assert field(game) == "●●●●"
        return seen

    same = traces("11234") == traces("99870")
    assert same


def test_the_eye_starts_shut_for_each_player_and_after_undo(launch):
    game = launch("hotseat")
    assert "Player 2, look away" in game.text
    game.press("e", *"4271")
    assert field(game) == "4271"
    game.press("return", "5")
    assert field(game) == "●"
    game.click("Eye")
    assert field(game) == "5"
    game.press("u", "7")
    assert field(game) == "●"


@pytest.mark.parametrize(
    ("typed", "reason"), [("90345", "all 4 digits"), ("11204", "1 is already")]
)
def test_enter_straight_after_a_refused_digit_plays_nothing(launch, typed, reason):
    game = launch("solo")
    game.enter(typed)
    assert reason in game.text
    assert not game.match.view.guesses[0]
    game.press("return")
    assert len(game.match.view.guesses[0]) == 1


def test_the_panel_waits_for_the_board_to_count_a_result(launch):
    game = launch("solo")
    game.hurry(*"0123", "return")
    assert game.widget("advice").hidden
    game.step(1)
    assert not game.widget("advice").hidden


def test_a_new_game_is_framed_and_a_series_survives_a_quit(launch, tmp_path):
    game = launch("solo", folder=tmp_path)
    game.press("+", "+")
    game.app.start_named("hotseat")
    assert game.app.camera.target.zoom == 1
    game.click("Resign", "Resign", "Play again")
    game.close()
    game = launch(folder=tmp_path)
    game.click("Continue")
    assert "Player 2 leads the series 1–0" in game.text


def test_shift_tab_goes_back(hotseat):
    stops = []
    for mod in 0, 0, pygame.KMOD_SHIFT:
        hotseat.press("tab", mod=mod)
        stops.append(hotseat.app.focused(hotseat.widgets).id)
    assert stops[0] == stops[2] != stops[1]
