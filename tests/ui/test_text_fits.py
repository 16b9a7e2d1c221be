"""On any screen, at any size, in any language, no text is cut off, overlaid or left in English.

Each tour is made in a made-up language. At each stop the real ones are tried too, which also finds
text that a screen has kept from before the language changed.
"""

import re
from contextlib import closing
from itertools import combinations, islice

import pygame
import pytest

from hitblow import language
from hitblow.protocol import ROOM_ALPHABET, ROOM_LENGTH
from hitblow.tunnel.program import install_command
from hitblow.ui.board.engraving import Engraving
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.screens.menus import settings
from hitblow.ui.screens.menus.about import Licence
from hitblow.ui.screens.race.screen import RaceScreen
from hitblow.ui.shell.tracing import draw_widgets
from hitblow.ui.widgets.base import Attention
from hitblow.ui.widgets.board import Board
from hitblow.ui.widgets.static import Box
from scripts.build import catalogues
from tests.games import join
from tests.languages import LETTERS, MADE_UP, Foreigner, MadeUp, understood
from tests.sweeps import sweep
from tests.ui.racers import Crowd
from tests.ui.tours.arcade import arcade, arcade_front
from tests.ui.tours.learning import learning
from tests.ui.tours.offline import offline, records_and_days
from tests.ui.tours.online import online, party_race

NARROW, SHORT, WIDE = (480, 720), (1024, 600), (1280, 800)
LOOKS = {
    "en": [(NARROW, 1.3), (SHORT, 1.3), (WIDE, 1.15)],
    "ja": [(NARROW, 1), (NARROW, 1.3), (SHORT, 1.3), (WIDE, 1.3)],
    MADE_UP: [(NARROW, 1), (WIDE, 1)],
}
"""Windows and text sizes."""
TIGHT_LOOKS = {"en": [(NARROW, 1.3)], "ja": [(SHORT, 1.3)], MADE_UP: [(NARROW, 1)]}
KEY_NAMES = "Enter|Esc|Tab|Shift|Ctrl|Cmd|Space|Backspace|Page Up|Down"
NEVER_TRANSLATED = (
    rf"Hit and Blow|[cC]loudflared?|GitHub|English|Inter|M PLUS|{KEY_NAMES}|\S*[./:]\S+"
)
WORD_GAP = 8
"""Pixels. Two labels that are closer than this read as one."""


class WatchedCanvas(Canvas):
    """Notes where each line of text leaves its ink, and what is wrong with it."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.lines, self.faults = [], []

    def stamp(self, key, rect, draw):
        draw()

    def narrowed(self, text, image, width):
        if language.spoken() != MADE_UP:
            self.faults.append(f"{text!r} does not fit in the smallest type")
        return super().narrowed(text, image, width)

    def letter(self, text, image, at, width):
        ink, clip = image.get_bounding_rect(96), self.surface.get_clip()
        scrolls = clip != self.surface.get_rect()
        if ink.right > width or not (scrolls or clip.contains(ink.move(at))):
            self.faults.append(f"{text!r} is cut off")
        self.lines.append((text, ink.move(at).clip(clip)))


@pytest.fixture(autouse=True, scope="module")
def _with_a_made_up_language():
    real, made_up = language.catalogue, MadeUp(catalogues.read("ja"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            language, "catalogue", lambda code: made_up if code == MADE_UP else real(code)
        )
        for module in language, settings:
            patch.setattr(module, "languages", lambda: (MADE_UP, "en", "ja"))
        yield


def without_codes(text, game):
    """The random codes of a race and of a request to be let in are no English words."""
    for screen in game.app.screens:
        room = getattr(screen, "race", None) or getattr(screen, "match", None)
        if knock := getattr(room, "knock", None):
            text = text.replace(knock.id, "")
    return re.sub(f"[{ROOM_ALPHABET}]{{{ROOM_LENGTH}}}", "", text)


def faults_on(game, size, scale):
    screen, look = game.app.screens[-1], game.app.look._replace(text_scale=scale)
    canvas, engraved = WatchedCanvas(pygame.Surface(size), 1, game.app.motion, look), []
    for widget in screen.build(canvas):
        if isinstance(widget, Board):
            faces = [face for piece in widget.scene.pieces().values() for face in piece.face]
            engraved = [face.text for face in faces if isinstance(face, Engraving)]
            continue
        if isinstance(screen, RaceScreen) and isinstance(widget, Box) and not widget.stroke:
            card = canvas.pixels(widget.rect)  # the countdown and the pause lie over the track
            canvas.lines = [(text, ink) for text, ink in canvas.lines if not ink.colliderect(card)]
        draw_widgets(canvas, [widget], Attention())
    assert canvas.lines
    yield from canvas.faults
    for (one, here), (other, there) in combinations(canvas.lines, 2):
        apart = WORD_GAP if max(len(one), len(other)) > 2 else 0  # digits stand in cells
        if here and here.inflate(2 * apart, 0).colliderect(there):
            yield f"{one!r} runs into {other!r}"
    for text in screen.title, *engraved, *(text for text, _ in canvas.lines):
        if language.spoken() != MADE_UP and set(text) & set(LETTERS):
            yield f"{text!r} has not changed its language"
        elif language.spoken() != "en" and is_english(without_codes(text, game), screen):
            yield f"{text!r} is in English"


def is_english(text, screen):
    """Licences and commands are quoted as they are."""
    quoted = isinstance(screen, Licence) or text in install_command()
    return not quoted and re.search("[A-Za-z][a-z]|[A-Z]{4}", re.sub(NEVER_TRANSLATED, "", text))


@pytest.fixture(params=sweep(["tight", "all"]))
def looks(request):
    return TIGHT_LOOKS if request.param == "tight" else LOOKS


def check(game, stops, looks):
    faults = {}
    for stop in stops:
        game.step(1)
        for code, windows in looks.items():
            if game.app.screens[-1].fleeting and code != MADE_UP:
                continue
            language.speak(code, game.app.player.settings.bulls_and_cows)
            game.app.screens[-1].poll()
            for size, scale in windows:
                for fault in faults_on(game, size, scale):
                    faults.setdefault(
                        fault, f"{stop}, {code}, {size} at {scale}: {understood(fault)}"
                    )
    assert not faults, "\n".join(faults.values())


@pytest.mark.parametrize("digits", sweep([5, 3]))
def test_text_fits_on_every_offline_screen(launch, looks, digits):
    game = launch(size=NARROW, driver=Foreigner)
    game.app.player.change(bulls_and_cows=digits == 3)
    check(game, offline(game, digits), looks)


def test_text_fits_in_the_first_lessons(launch):
    game = launch(size=NARROW, driver=Foreigner)
    check(game, islice(learning(game), 12), TIGHT_LOOKS)


@pytest.mark.slow
def test_text_fits_in_every_lesson_and_in_puzzles(launch):
    game = launch(size=NARROW, driver=Foreigner)
    check(game, learning(game, digits=5), LOOKS)


def test_text_fits_all_through_arcade(launch, looks):
    game = launch(size=NARROW, driver=Foreigner)
    check(game, arcade(game), looks)


def test_text_fits_before_and_after_a_run(launch, looks):
    game = launch(size=NARROW, driver=Foreigner)
    check(game, arcade_front(game), looks)


def test_text_fits_when_records_are_carried_or_a_day_is_lost(launch, looks):
    game = launch(size=NARROW, driver=Foreigner)
    check(game, records_and_days(game, launch()), looks)


def test_text_fits_on_every_online_screen(launch, looks):
    game = launch(size=NARROW, driver=Foreigner)
    check(game, online(game, lambda link: join(launch, link)), looks)


def test_text_fits_all_through_a_party_race(launch, looks):
    game = launch(size=NARROW, driver=Foreigner)
    with closing(Crowd()) as crowd:
        check(game, party_race(game, crowd), looks)
