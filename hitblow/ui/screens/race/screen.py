"""The race's screen: the show that the room looks at, and the host's buttons under it."""

import pygame
from msgspec.structs import replace
from pygame import FRect

from hitblow.language import labels, marked, tr, trn
from hitblow.play.race.hosted import HostedRace
from hitblow.race_protocol import RacePhase, Track
from hitblow.rules import STANDARD
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.screens.base import Context, Screen
from hitblow.ui.screens.online.game import ending_headline
from hitblow.ui.screens.race.controls import Controls
from hitblow.ui.screens.race.news import news_bar
from hitblow.ui.screens.race.show import Show
from hitblow.ui.widgets.base import FocusRest, Widget

_PHASES = {
    RacePhase.COUNTDOWN: marked("Get ready"),
    RacePhase.PLAYING: marked("Racing"),
    RacePhase.RESULTS: marked("Results"),
    RacePhase.PODIUM: marked("Podium"),
}


class RaceScreen(Screen):
    """The big screen of a race, from its lobby to its podium and round again."""

    rules = STANDARD
    opaque = True
    watched_from_afar = True

    def __init__(self, app: Context, race: HostedRace) -> None:
        super().__init__(app)
        assert race.track
        self.race = race
        self._track = race.track
        self._controls = Controls(app, race)
        self._show = Show(app)
        self._show.follow(self._track)
        pygame.display.set_allow_screensaver(False)  # nobody touches this computer for minutes

    @property
    def title(self) -> str:
        track = self._track
        racers = trn("{count} racer", "{count} racers", len(track.racers))
        knock = self.race.knock
        request = tr("Someone asks to be let in ({id})", id=knock.id) if knock else ""
        return labels(tr("Race"), track.room, racers, self._round, self._state, request)

    @property
    def _round(self) -> str:
        if not self.race.is_under_way:
            return ""
        return tr("Round {round} of {rounds}", round=self._track.round, rounds=self._track.rounds)

    @property
    def _state(self) -> str:
        if self.race.ended:
            return ending_headline(self.race.ended)
        if not self.race.connected:
            return tr("Reconnecting…")
        if self.race.is_under_way and self._track.paused:
            return tr("Paused")
        if self._track.phase is RacePhase.LOBBY:
            return ""
        return tr(_PHASES[self._track.phase])

    @property
    def music(self) -> str:
        return self._show.music

    @property
    def home(self) -> str:
        """Enter starts or resumes. At any other time it does nothing until a button is chosen."""
        return "resume" if self.race.is_under_way else "start"

    def poll(self) -> bool:
        race = self.race
        changed = race.poll(self.app.motion.now)
        if race.closing and race.is_gone:
            self._controls.after_closing()
            return True
        if changed and race.track:
            self._follow(race.track)
        while race.refusals:
            self.app.toast(race.refusals.pop().said)
        if self.app.screens[-1] is not self:
            self.focus = ""  # so that Enter does not open that sheet again
        return self._show.poll() or changed

    def _follow(self, track: Track) -> None:
        if self.race.is_running and not self.race.connected:
            track = replace(track, paused=True)  # as the server has it, once it misses its host
        if track == self._track:
            return
        if set(track.knocks) - set(self._track.knocks):
            self.app.sound("set")
        if track.phase is RacePhase.LOBBY and self._track.phase is not RacePhase.LOBBY:
            self.focus = ""
        self._track = track
        self._show.follow(track)

    def key(self, key: Key) -> bool:
        return self._controls.key(key)

    def build(self, canvas: Canvas) -> list[Widget]:
        area = canvas.rect.copy()
        controls = self._controls.build(canvas, area)
        news = news_bar(self.app, self.race, canvas, area)
        link = self.race.sharing.invite.link
        return [
            FocusRest(FRect(), "rest"),
            *self._show.build(canvas, area, link, self.race.seconds_left),
            *news,
            *controls,
        ]

    def close(self) -> None:
        self.race.close()
        pygame.display.set_allow_screensaver(True)
