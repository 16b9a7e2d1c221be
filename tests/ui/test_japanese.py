"""Playing in Japanese, and changing to it."""

import sys

import pygame
import pytest

from hitblow.language import speak, tr
from hitblow.ui.board.engraving import Engraving
from hitblow.ui.desktop.window import language_for
from hitblow.ui.drawing.lettering import render
from hitblow.ui.drawing.phrases import phrases
from hitblow.ui.drawing.theme import BODY
from tests.games import join, shows


def japanese(message):
    speak("ja")
    return tr(message)


def engraved(game):
    faces = [face for piece in game.board.scene.pieces().values() for face in piece.face]
    return [face.text for face in faces if isinstance(face, Engraving)]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not use these variables")
@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "ja:en"}, "ja"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "fr_FR:ja_JP"}, "ja"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "ja_JP.UTF-8"}, "ja"),
        ({"LC_MESSAGES": "ja_JP.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({}, "en"),
    ],
)
def test_linux_gives_its_language_in_gettexts_order(monkeypatch, variables, language):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(name, variables.get(name, ""))
    assert language_for("") == language


def test_settings_change_the_language_in_the_middle_of_a_game_and_it_is_kept(launch, tmp_path):
    game = launch("solo", folder=tmp_path)
    game.enter("0123")
    game.press("4", "4")
    assert "already there" in game.text
    game.press("s", *["down"] * 3, "right", "escape")
    assert japanese("Your turn") in game.title
    assert "already" not in game.text
    assert game.widget("field").text == "4"
    assert japanese("Submit") in engraved(game)
    game.close()
    assert japanese("Continue") in launch(folder=tmp_path).text


def test_an_ending_is_spelt_on_the_board_in_japanese(launch):
    game = launch("solo")
    game.app.player.change(language="ja")
    game.enter(game.match._game.secrets[1])
    assert japanese("SOLVED!") in "".join(engraved(game))
    assert not any(text.isascii() and text.isalpha() for text in engraved(game))


def test_a_question_gives_way_to_settings(launch):
    game = launch("solo")
    game.enter("0123")
    game.click("Give up and show the answer")
    game.press("s", *["down"] * 3, "right", "escape")
    assert len(game.app.screens) == 1
    assert not game.match.view.outcome


def test_each_player_in_a_room_reads_their_own_language(launch):
    host = launch()
    host.app.player.change(language="ja")
    host.app.start_named("friend")
    shows(host, japanese("Waiting for your friend"))
    friend = join(launch, host.widget("link").text)
    shows(friend, "Set your number")
    shows(host, japanese("Set your number"))


def test_lines_break_between_phrases_and_never_before_a_stop(launch):
    canvas, text = launch().app.canvas(), "2行目は1ヒットなので、残りの数字は入っていません。"
    assert canvas.wrap(text, BODY, 150) == [
        "2行目は",
        "1ヒットなので、",
        "残りの数字は",
        "入っていません。",
    ]
    for width in range(40, 400, 7):
        lines = canvas.wrap(text, BODY, width)
        assert "".join(lines) == text
        assert all(canvas.measure(line, BODY) <= width and line[0] not in "、。" for line in lines)


@pytest.mark.parametrize(
    ("text", "whole"),
    [
        ("ルームをさがしています…", "さがしています"),
        ("だから、8と9は入っていません。", "8と9"),
        ("あと1個は𝟴か𝟵です。", "𝟴か𝟵"),
        ("「アーケード」「遊んで学ぶ」「今日の番号」には使われません。", "「今日の番号」"),
        ("バージョンがちがいます", "ちがいます"),
        ("視点の切りかえ（ななめ、真上）", "真上"),
    ],
)
def test_no_line_breaks_inside_a_word_a_name_or_a_list_of_digits(text, whole):
    parts = phrases(text)
    assert len(parts) > 1
    assert any(whole in part for part in parts), parts


def test_forms_that_the_font_lacks_are_drawn_as_their_usual_ones():
    pygame.font.init()
    odd, usual = (render(text, BODY.file, 20, (9, 9, 9)) for text in ("ﾃﾞｰﾀ／Ａ", "データ/A"))
    assert pygame.image.tobytes(odd, "RGBA") == pygame.image.tobytes(usual, "RGBA")
