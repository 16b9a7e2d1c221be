"""Typing and pasting with a Japanese input method on, and codes inside Japanese prose."""

import pygame
import pytest

from hitblow.play.arcade.challenge import read_code, read_score
from hitblow.play.online.links import BadLink, read_invite, read_server
from tests.ui.tours.arcade import end_run, played_run

HOST, SERVER = "http://192.168.1.5:8426", "https://example.com"
CODE = "23VR7-GF1"


def compose(game, text, start=0, length=0):
    game.post(pygame.TEXTEDITING, text=text, start=start, length=length)


def enter_down(game):
    game.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="")


@pytest.mark.parametrize(
    ("text", "link"),
    [
        (
            "ｈっｔｐ：・・１９２。１６８。１。５：８４２６・ｒ・７ｋｑ２ｍ９ｘｄ",
            f"{HOST}/r/7KQ2M9XD",
        ),
        ("ｈっｔｐｓ：・・ｐｃー２・ｒ・あｂさ２ん４５", "https://pc-2/r/ABSA2N45"),
        ("１９２。１６８。１。５：８４２６／ｒ／７っｋ２ｍ９ｘｄ", f"{HOST}/r/7KK2M9XD"),
        (f"ここ「{HOST}/r/7KQ2M9XD」で待ってるね。", f"{HOST}/r/7KQ2M9XD"),
        (f"{HOST}/r/7KQ2M9XDで", f"{HOST}/r/7KQ2M9XD"),
        ("サーバー192.168.1.5:8426/r/7KQ2M9XD。10時から", f"{HOST}/r/7KQ2M9XD"),
        (f"{HOST}/r/7KQ2M9XD#seat={'a' * 22}を開く", f"{HOST}/r/7KQ2M9XD#seat={'a' * 22}"),
        ("７ｋｑ２　ｍ９ｘｄ", f"{SERVER}/r/7KQ2M9XD"),
        ("７んｑ２ーｍ９ｘｄ", f"{SERVER}/r/7NQ2M9XD"),
        ("７ん２ｍ９ｘｄ", f"{SERVER}/r/7NN2M9XD"),
        ("あｂｃｄ２３４５", f"{SERVER}/r/ABCD2345"),
        ("7KQ2M9XDで", f"{SERVER}/r/7KQ2M9XD"),
        ("Hit and Blowのルームコードは「7KQ2M9XD」です。10時に！", f"{SERVER}/r/7KQ2M9XD"),
        ("たろうさん7KQ2M9XD。10時に", f"{SERVER}/r/7KQ2M9XD"),
    ],
)
def test_an_invitation_is_read(text, link):
    assert read_invite(text, SERVER).link == link


def test_a_mistyped_room_code_in_prose_is_named():
    with pytest.raises(BadLink, match="no code has O"):
        read_invite("コードは7KQ2M9XOです", SERVER)


@pytest.mark.parametrize(
    "text", ["ｈっｔｐ：・・１９２。１６８。１。５：８４２６・", f"「{HOST}」。"]
)
def test_a_server_is_read(text):
    assert read_server(text) == HOST


def test_a_host_that_could_be_spelt_two_ways_is_never_guessed():
    with pytest.raises(BadLink):
        read_server("がめ。こｍ")
    with pytest.raises(BadLink):
        read_invite("がめ。こｍ・ｒ・７ｋｑ２ｍ９ｘｄ", SERVER)


@pytest.mark.parametrize(
    ("text", "code", "points"),
    [
        (f"Hit and Blowで★12,400点！コード{CODE}で挑戦してね。", CODE, 12400),
        (f"たろうさん「{CODE}」を★１２、４００点でクリア", CODE, 12400),
        (f"★900、{CODE}。", CODE, 900),
        ("２っｋんｂーんｗ", "2KKNB-NNW", 0),
    ],
)
def test_a_challenge_is_read(text, code, points):
    assert (read_code(text), read_score(text)) == (code, points)


@pytest.mark.parametrize("key_comes_first", [True, False])
def test_the_enter_that_commits_does_not_submit_and_the_next_does(launch, key_comes_first):
    game, typed = launch(), "２３ｖｒ７ーｇｆ１"
    game.click("Arcade", "Play a challenge")
    compose(game, typed)
    game.look()
    assert (game.widget("text").text, game.widget("text").line.text) == ("23vr7ーgf1", "")
    if key_comes_first:
        enter_down(game)
    game.post(pygame.TEXTINPUT, text=typed)
    compose(game, "")
    if not key_comes_first:
        enter_down(game)
    game.post(pygame.KEYUP, key=pygame.K_RETURN, mod=0)
    game.step()
    assert game.widget("text").text == "23vr7ーgf1"
    game.press("return")
    assert game.match._run.code == CODE


@pytest.mark.painted
def test_a_composition_shows_whole_at_the_caret_with_its_candidates_beside_it(launch, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    game = launch(size=(1280, 800))
    game.click("Join a friend")
    game.press(*"az", "left")
    game.settle()
    before = pygame.image.tobytes(game.picture(), "RGB")
    compose(game, "１２３", 0, 3)
    compose(game, "こ", 3, 1)
    game.step()
    assert (game.widget("text").text, "F10" in game.text) == ("a123こz", True)
    assert pygame.image.tobytes(game.picture(), "RGB") != before
    assert game.point_of("text").distance_to(places[-1].center) < 2
    compose(game, "")
    game.hurry("escape")  # which cancelled it
    assert (game.widget("text").text, "F10" in game.text) == ("az", False)


@pytest.mark.parametrize(
    ("keys", "texts", "initials"),
    [
        ("", ["Ａ", "ｂ"], "AB"),
        ("ab", ["ａｂ"], "AB"),
        ("ab", ["あｂ"], "AB"),
        ("", ["っｋ"], "KK"),
    ],
)
def test_initials_are_typed_once_each(launch, keys, texts, initials):
    game = launch()
    end_run(game, played_run(CODE, 1))
    game.look()
    for key in keys:
        game.post(pygame.KEYDOWN, key=ord(key), mod=0, unicode="")
        game.post(pygame.KEYUP, key=ord(key), mod=0)
    for text in texts:
        game.post(pygame.TEXTINPUT, text=text)
    game.step()
    assert game.widget("initials").text == initials
