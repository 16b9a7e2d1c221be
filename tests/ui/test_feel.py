"""Results that are counted out, the meter, a last chance, and endings."""

from dataclasses import replace
from itertools import groupby, permutations
from math import log

import pygame
import pytest

from hitblow.play.match import Who
from hitblow.rules import Game
from hitblow.solver import candidates
from hitblow.ui.board.animator import Animator
from hitblow.ui.board.scene import Scene
from hitblow.ui.drawing.motion import COUNT_STARTS_AT, COUNT_STEP, Motion
from hitblow.ui.widgets.alarm import Alarm
from hitblow.ui.widgets.confetti import Confetti
from hitblow.ui.widgets.table import GuessTable

BLANK = "blank-gold", "blank-slate"


class Bench:
    """A Solo board whose secret is 1234."""

    def __init__(self, *guesses, **options):
        self.motion, self.options = Motion(), {"live": True} | options
        self.animator = Animator(self.motion)
        self.game = Game(solo=True).set_secret(1, "1234")
        self.play(*guesses)

    def play(self, *guesses):
        for guess in guesses:
            self.game = self.game.guess(0, guess)
        scene = Scene(self.game.view(0), (Who.YOU, Who.COMPUTER))
        self.animator.show(replace(scene, **self.options).pieces())

    def film(self):
        """Two seconds, at a hundred frames to the second."""
        frames = []
        for _ in range(200):
            frames.append(self.animator.frame())
            self.motion.now += 0.01
        return frames


def results(frames):
    return [piece.face for frame in frames for piece in frame if piece.tally]


def most(frames, sprite):
    return max(sum(piece.face == (sprite,) for piece in frame) for frame in frames)


def listen(game):
    heard = []
    game.app._speaker.play = lambda name, volume: heard.append(name)
    return heard


def find(game, kind):
    return next((widget for widget in game.widgets if isinstance(widget, kind)), None)


def spelt(game):
    pieces = game.board.scene.pieces()
    return "".join(p.face[0].text for name, p in pieces.items() if name[0] == "verdict")


def misses(game, count):
    codes = ("".join(code) for code in permutations("0123456789", 4))
    return [code for code in codes if code != game.match._game.secrets[1]][:count]


def test_hits_and_then_blows_are_counted_to_the_beat():
    bench = Bench()
    bench.play("1243")
    faces = results(bench.film())
    beats = [faces[round(100 * (COUNT_STARTS_AT + k * COUNT_STEP)) + 1] for k in range(-1, 4)]
    assert beats == [
        BLANK,
        ("hits-1", "blank-slate"),
        ("hits-2", "blank-slate"),
        ("hits-2", "blows-1"),
        ("hits-2", "blows-2"),
    ]
    assert [face for face, _ in groupby(faces)] == beats


def test_the_count_does_not_tell_which_digit_scored():
    films = []
    for guess in "1356", "5164":
        bench = Bench()
        bench.play(guess)
        films.append([[(p.face, p.x, p.y, p.z) for p in f if p.tally] for f in bench.film()])
    assert films[0] == films[1]


def test_more_hits_throw_more_sparks_and_the_glow_swells_only_once():
    sparks = []
    for guess in "5678", "1256", "1235":
        bench = Bench()
        bench.play(guess)
        frames = bench.film()
        sparks.append(most(frames, "spark"))
    assert 0 == sparks[0] < sparks[1] < sparks[2]
    glow = [piece.opacity for frame in frames for piece in frame if piece.face == ("glow",)]
    peak = glow.index(max(glow))
    assert glow == sorted(glow[:peak]) + sorted(glow[peak:], reverse=True)


@pytest.mark.parametrize("arrival", ["already there", "together", "in review", "reduced motion"])
def test_a_result_that_is_no_news_is_never_hidden(arrival):
    bench = Bench(*["1243"] * (arrival == "already there"), live=arrival != "in review")
    bench.motion.reduced = arrival == "reduced motion"
    if arrival != "already there":
        bench.play(*["1243"] * (2 if arrival == "together" else 1))
    assert set(results(bench.film())) == {("hits-2", "blows-2")}


def test_the_gold_frame_waits_for_the_count():
    bench = Bench()
    bench.play("1234")
    framed = [frame for frame in bench.film() if most([frame], "solved")]
    assert set(results(framed)) == {("hits-4", "blows-0")}


def test_typing_goes_on_while_a_result_sounds(hotseat):
    heard = listen(hotseat)
    hotseat.enter("5820")
    hotseat.hurry("7")
    assert "result-1-3" in heard
    assert hotseat.widget("field").text == "7"


def test_each_stand_says_whose_number_it_holds(launch):
    for mode, owners in ("second", ["Computer’s", "Your"]), ("solo", ["Secret"]):
        pieces = launch(mode).board.scene.pieces()
        labels = [piece.face[0].text for name, piece in pieces.items() if name[0] == "owner"]
        assert labels == [f"{owner}\nnumber" for owner in owners]


def test_advice_on_the_camera_goes_once_it_has_been_followed(launch):
    game = launch("solo", size=(1280, 800))
    assert "Drag to rotate · Wheel to zoom · F1" in game.text
    game.press("left", mod=pygame.KMOD_SHIFT)
    assert "Drag to rotate" not in game.text
    assert "Wheel to zoom" in game.text
    game.press("-")
    assert "Wheel to zoom" not in game.text
    assert "F1 for rules and keys" in game.text
    assert game.app.player.settings.knows_of_zooming


def test_the_meter_follows_the_computers_rows_and_is_no_help(launch):
    game = launch("hard")
    game.enter("4271")
    assert game.widget("meter").text == "Computer is far off"
    for guess in misses(game, 3):
        game.enter(guess)
        game.wait_for(lambda: game.match.wants_guess)
    level = 1 - log(len(candidates(game.match.view.history(1)))) / log(5040)
    game.wait_for(lambda: game.widget("meter").reading.level == pytest.approx(level))
    assert game.widget("meter").text != "Computer is far off"
    assert not game.match.assisted


def test_a_last_chance_is_tense_until_it_is_taken(hotseat):
    heard, screen = listen(hotseat), hotseat.app.screens[0]
    assert not find(hotseat, Alarm)
    hotseat.enter("5082")
    assert heard[-1] == "result-4-0"
    hotseat.settle()
    assert heard.count("last-chance") == 1
    assert screen.music == "last-chance"
    assert find(hotseat, Alarm)
    frames = hotseat.app.frames
    hotseat.settle()
    assert hotseat.app.frames == frames
    hotseat.enter("4271")
    assert (screen.music, find(hotseat, Alarm), spelt(hotseat)) == ("", None, "ADRAW")


def test_the_celebration_fits_the_feat(launch):
    amounts = []
    for guesses, sound in (9, "win-1"), (6, "win-2"), (5, "win-3"):
        game = launch("solo")
        heard = listen(game)
        for guess in *misses(game, guesses - 1), game.match._game.secrets[1]:
            game.enter(guess)
        assert heard[-1] == "result-4-0"
        game.settle()
        assert heard[-1] == sound
        assert spelt(game) == "SOLVED!"
        amounts.append(find(game, Confetti).amount)
        frames = game.app.frames
        game.settle()
        assert game.app.frames == frames
    assert 0 < amounts[0] < amounts[1] < amounts[2]


def test_a_resignation_is_announced_but_not_celebrated(hotseat):
    heard = listen(hotseat)
    hotseat.click("Resign", "Resign")
    hotseat.settle()
    assert spelt(hotseat) == "PLAYER2WINS"
    assert not hotseat.board.scene.verdict.golden
    assert not any(name.startswith("win") for name in heard)


def test_solo_shows_sixteen_rows_and_a_small_table_keeps_to_the_latest(launch):
    game = launch("solo", size=(1280, 800))

    def in_sight():
        return [index for index, _ in find(game, GuessTable)._strips()]

    for guess in misses(game, 16):
        game.enter(guess)
    game.step(1)
    assert in_sight() == list(range(16))
    game.resize((480, 720))
    assert in_sight() == [12, 13, 14, 15]
    find(game, GuessTable).scroll.wanted_row = 9
    assert 9 in in_sight()


def test_an_assisted_win_is_never_the_greatest_feat(launch):
    game = launch("solo")
    heard = listen(game)
    game.press("h", "return")
    game.enter(game.match._game.secrets[1])
    game.settle()
    assert heard[-1] == "win-2"
