"""Arcade's front: a cabinet with the top ten on its screen, and the ways into a run."""

from functools import partial

from pygame import FRect

from hitblow.language import labels, tr
from hitblow.play.arcade import tuning
from hitblow.play.arcade.challenge import read_codes, read_score
from hitblow.play.arcade.machine import Arcade
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import BODY, CAPTION, HEADING, STRONG, Ink
from hitblow.ui.screens.arcade.backdrop import Backdrop
from hitblow.ui.screens.arcade.marquee import Marquee
from hitblow.ui.screens.arcade.scores import top_ten
from hitblow.ui.screens.base import Context, Screen
from hitblow.ui.screens.frame import corner_buttons
from hitblow.ui.screens.prompt import Prompt, Question
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.base import Widget, cut_bottom, cut_left, cut_right, cut_top, split, square
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.flow import Choice, button_row
from hitblow.ui.widgets.static import Box, Label, Picture

_CABINET = 580, 760
_OLD_VERSION = 1


class Front(Screen):
    """Opened over the ending of the run `latest`, it rings that run's score and goes back there."""

    opaque = True

    def __init__(self, app: Context, latest: Arcade | None = None) -> None:
        super().__init__(app)
        self._latest, self._opened_at = latest, app.motion.now
        self._version = latest.version if latest else tuning.VERSION
        self.read_profile()

    def read_profile(self) -> None:
        self._tables = {
            version: self.app.player.arcade.scores(version)[: tuning.HIGH_SCORES]
            for version in (_OLD_VERSION, tuning.VERSION)
        }
        if not self._tables[self._version]:
            self._version = tuning.VERSION
        self._run_waits = self.app.player.arcade.unfinished()

    @property
    def home(self) -> str:
        return "start"

    @property
    def title(self) -> str:
        return labels(tr("Arcade"), tr("A run is waiting") if self._run_waits else "")

    @property
    def music(self) -> str:
        return "arcade-0-1"

    def key(self, key: Key) -> bool:
        if key.name == "escape":
            self._back()
        return key.name == "escape"

    def build(self, canvas: Canvas) -> list[Widget]:
        area = canvas.rect.inflate(-20, -20) if canvas.narrow else canvas.rect.inflate(-32, -24)
        bar = cut_top(area, 38) if canvas.narrow else area.move_to(h=38)
        cabinet = FRect(0, 0, min(area.w, _CABINET[0]), min(area.h, _CABINET[1]))
        cabinet.center = area.center
        inside = cabinet.inflate(-24, -24)
        sign, line = cut_top(inside, 0.19 * inside.h, 6), cut_top(inside, 24, 6)
        deck = cut_bottom(inside, 56, 12)
        about = tr("Five vaults, one clock. Crack three locks, then the door.")
        back = cut_left(bar, 84)
        return [
            Backdrop(canvas.rect, vault=0),
            Box(cabinet, ink=Ink.PANEL, radius=28),
            Box(cabinet, ink=Ink.LINE, radius=28, stroke=1.5),
            Marquee(sign, text=tr("ARCADE"), lit_at=self._opened_at),
            Label(line, "about", text=about, style=BODY, align="centre"),
            *self._deck(deck),
            *self._scores(inside),
            Button(back, "back", text=tr("Back"), action=self._back, style=CAPTION),
            *corner_buttons(self.app, bar),
        ]

    def _deck(self, row: FRect) -> list[Widget]:
        others = [Choice("code", tr("Play a challenge"), self._ask_for_code)]
        if self._run_waits:
            others.insert(0, Choice("new", tr("New run"), self._ask_to_start_anew))
        left, right = split(row, 1, 1.7 if self._run_waits else 0.7)
        text = tr("Continue") if self._run_waits else tr("Start")
        start = partial(self.app.start_named, Arcade.kind)
        return [
            Button(left, "start", text=text, action=start, tone=Tone.GO, style=HEADING),
            *button_row(right, *others),
        ]

    def _scores(self, screen: FRect) -> list[Widget]:
        area, old = screen.inflate(-20, -18), self._version == _OLD_VERSION
        header = cut_top(area, 30, 6)
        widgets: list[Widget] = [
            Box(screen, ink=Ink.NIGHT, radius=14),
            Box(screen, ink=Ink.BUTTON, radius=14, stroke=2),
            Picture(
                square(cut_left(header, 40, 0).center, 20), sprite="icon-trophy", tint=Ink.GOLD
            ),
        ]
        if self._tables[_OLD_VERSION]:
            text = tr("Current scores") if old else tr("Version 1 scores")
            other = Choice("version", text, self._turn_table, Tone.QUIET)
            widgets += button_row(cut_right(header, 156), other, style=CAPTION)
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
        detail = tr("The run that you left will end, and its score so far will count.")
        question = tr("Start a new run?"), detail, tr("Start a new run")
        self.app.show(Confirm(self.app, *question, self._start_anew, tr("Keep it")))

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
