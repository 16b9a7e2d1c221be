"""Arcade's front: a cabinet with the top ten on its screen, and the ways into a run."""

from functools import partial

from pygame import FRect

from hitblow.language import dated, labels, tr
from hitblow.play.arcade import standings, tuning
from hitblow.play.arcade.challenge import daily_code, read_codes, read_score
from hitblow.play.arcade.machine import Arcade
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import BODY, CAPTION, HEADING, STRONG, Ink
from hitblow.ui.screens.arcade.backdrop import Backdrop
from hitblow.ui.screens.arcade.marquee import Marquee
from hitblow.ui.screens.arcade.scores import top_ten
from hitblow.ui.screens.arcade.words import copy_challenge, points
from hitblow.ui.screens.base import Context, Screen
from hitblow.ui.screens.frame import corner_buttons
from hitblow.ui.screens.prompt import Prompt, Question
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.base import Widget, cut_bottom, cut_left, cut_right, cut_top, split, square
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.flow import Choice, button_row
from hitblow.ui.widgets.static import Box, Label, Picture

_OLD_VERSION = 1

_CABINET_WIDTH = 580
_CABINET_HEIGHT = 760
_SIGN_SHARE = 0.17
_BAR_HEIGHT = 38
_BACK_WIDTH = 84
_CONTROLS_HEIGHT = 56
_TODAY_HEIGHT = 54
_VERSION_BUTTON_WIDTH = 156


class Front(Screen):
    """The screen that Arcade opens on, with the top ten and the Start button.

    Opened over the results of the run `latest`, it rings that run's score, and Back returns there.
    """

    opaque = True

    def __init__(self, app: Context, latest: Arcade | None = None) -> None:
        super().__init__(app)
        self._latest = latest
        self._opened_at = app.motion.now
        self._version = latest.version if latest else tuning.VERSION
        self.read_profile()

    def read_profile(self) -> None:
        records = self.app.player.arcade
        self._tables = {
            version: standings.top_ten(records.scores(version), version)
            for version in (_OLD_VERSION, tuning.VERSION)
        }
        self._today = self.app.player.today()
        self._todays_score = records.first_tries(tuning.VERSION).get(daily_code(self._today))
        if not self._tables[self._version]:
            self._version = tuning.VERSION
        self._has_unfinished_run = self.app.player.arcade.unfinished()

    @property
    def home(self) -> str:
        return "start"

    @property
    def title(self) -> str:
        return labels(tr("Arcade"), tr("A run is waiting") if self._has_unfinished_run else "")

    @property
    def music(self) -> str:
        return "arcade-0-1"

    def poll(self) -> bool:
        stale = self.app.player.today() != self._today
        if stale:
            self.read_profile()
        return stale

    def key(self, key: Key) -> bool:
        if key.name == "escape":
            self._back()
        return key.name == "escape"

    def build(self, canvas: Canvas) -> list[Widget]:
        if canvas.narrow:
            area = canvas.rect.inflate(-20, -20)
            bar = cut_top(area, _BAR_HEIGHT)
        else:
            area = canvas.rect.inflate(-32, -24)
            bar = area.move_to(h=_BAR_HEIGHT)  # Its buttons fit either side of the cabinet.
        cabinet = FRect(0, 0, min(area.w, _CABINET_WIDTH), min(area.h, _CABINET_HEIGHT))
        cabinet.center = area.center
        inside = cabinet.inflate(-24, -24)
        sign = cut_top(inside, _SIGN_SHARE * inside.h, gap=6)
        line = cut_top(inside, 24, gap=6)
        today = cut_bottom(inside, _TODAY_HEIGHT, gap=8)
        controls = cut_bottom(inside, _CONTROLS_HEIGHT, gap=10)
        about = tr("Five vaults, one clock. Crack three locks, then the door.")
        back = cut_left(bar, _BACK_WIDTH)
        return [
            Backdrop(canvas.rect, vault=0),
            Box(cabinet, ink=Ink.PANEL, radius=28),
            Box(cabinet, ink=Ink.LINE, radius=28, stroke=1.5),
            Marquee(sign, text=tr("ARCADE"), lit_at=self._opened_at),
            Label(line, "about", text=about, style=BODY, align="centre"),
            *self._controls(controls),
            *self._todays_run(today),
            *self._scores(inside),
            Button(back, "back", text=tr("Back"), action=self._back, style=CAPTION),
            *corner_buttons(self.app, bar),
        ]

    def _controls(self, row: FRect) -> list[Widget]:
        challenge = Choice("code", tr("Play a challenge"), self._ask_for_code)
        if self._has_unfinished_run:
            text = tr("Continue")
            others = [Choice("new", tr("New run"), self._ask_to_start_anew), challenge]
            left, right = split(row, 1, 1.7)
        else:
            text = tr("Start")
            others = [challenge]
            left, right = split(row, 1, 0.7)
        start = partial(self.app.start_named, Arcade.kind)
        return [
            Button(left, "start", text=text, action=start, tone=Tone.GO, style=HEADING),
            *button_row(right, *others),
        ]

    def _todays_run(self, row: FRect) -> list[Widget]:
        """Its button, and once the first try is over, a second one that shares the score."""
        score = self._todays_score
        day = dated(self._today, brief=False)
        button = Button(
            row, "today", text=tr("Today’s run"), action=self._play_today, icon="calendar"
        )
        if score is None:
            button.note = labels(day, tr("The first try counts"))
            button.tone = Tone.GOLD
            return [button]
        button.rect, right = split(row, 1, 0.7)
        button.note = labels(dated(self._today), points(score.points))
        copy = partial(copy_challenge, self.app, score, self._today)
        return [button, *button_row(right, Choice("share", tr("Copy result"), copy))]

    def _play_today(self) -> None:
        self.app.play(Arcade.todays(self.app.player))

    def _scores(self, screen: FRect) -> list[Widget]:
        area = screen.inflate(-20, -18)
        old = self._version == _OLD_VERSION
        header = cut_top(area, 30, gap=6)
        trophy = square(cut_left(header, 40, gap=0).center, 20)
        widgets: list[Widget] = [
            Box(screen, ink=Ink.NIGHT, radius=14),
            Box(screen, ink=Ink.BUTTON, radius=14, stroke=2),
            Picture(trophy, sprite="icon-trophy", tint=Ink.GOLD),
        ]
        if self._tables[_OLD_VERSION]:
            text = tr("Current scores") if old else tr("Version 1 scores")
            other = Choice("version", text, self._turn_table, Tone.QUIET)
            widgets += button_row(cut_right(header, _VERSION_BUTTON_WIDTH), other, style=CAPTION)
        heading = tr("Top ten of version 1") if old else tr("Top ten")
        return [
            *widgets,
            Label(header, text=heading, style=STRONG, ink=Ink.GOLD),
            *top_ten(area, self._tables[self._version], self._latest.id if self._latest else ""),
        ]

    def _turn_table(self) -> None:
        self._version = tuning.VERSION if self._version == _OLD_VERSION else _OLD_VERSION

    def _back(self) -> None:
        if self._latest:
            self.app.dismiss(self)
        else:
            self.app.show_title()

    def _ask_to_start_anew(self) -> None:
        confirm = Confirm(
            self.app,
            question=tr("Start a new run?"),
            detail=tr("The run that you left will end, and its score so far will count."),
            verb=tr("Start a new run"),
            action=self._start_anew,
            keep=tr("Keep it"),
        )
        self.app.show(confirm)

    def _start_anew(self) -> None:
        left = Arcade.start(self.app.player)
        left.resign()
        left.close()
        self.app.play(Arcade.fresh(self.app.player))

    def _ask_for_code(self) -> None:
        how = tr(
            "Paste your friend’s whole message, or type its code. You will get the same rounds."
        )
        question = Question(tr("Play a challenge"), how, tr("Challenge code"), tr("Play"))
        self.app.show(Prompt(self.app, question, self._play_code))

    def _play_code(self, text: str) -> None:
        first, *others = read_codes(text)
        self.app.play(Arcade.fresh(self.app.player, first, read_score(text)))
        if others:
            self.app.toast(
                tr("There was more than one code. This is the first, {code}.", code=first)
            )
