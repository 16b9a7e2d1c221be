"""The host's buttons, in a strip under the show, and the keys that press them."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from hitblow.language import tr
from hitblow.play.modes.race import RACE
from hitblow.play.race.hosted import HostedRace
from hitblow.race_protocol import RacePhase, Track
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import CAPTION, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.frame import corner_buttons
from hitblow.ui.screens.online.prompts import server_choice
from hitblow.ui.screens.race.results import results_text
from hitblow.ui.screens.race.sheets import (
    LeaveSheet,
    RaceLinkSheet,
    RacersSheet,
    ask_to_close,
    ask_to_end_round,
)
from hitblow.ui.widgets.base import GAP, Widget, cut_bottom, cut_top
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice, button_row
from hitblow.ui.widgets.static import Box

_ROW_HEIGHT = 38
_SIDE_MARGIN = 12
_ONE_ROW_FROM = 1000
"""A narrower window has two rows of buttons."""

_KEYS = {
    "gentle": "g",
    "pause": "p",
    "resume": "p",
    "end-round": "n",
    "next": "n",
    "again": "a",
    "copy-results": "c",
    "racers": "r",
    "show-link": "l",
    "play-too": "t",
}
"""The letter that presses a button, by the button's id."""


class Controls:
    """What the host can do just now. The race's screen holds one."""

    def __init__(self, app: Context, race: HostedRace) -> None:
        self._app = app
        self._race = race
        self.after_closing: Callable[[], object] = app.show_title
        """Where to go once the host has closed the room."""

    def key(self, key: Key) -> bool:
        if key.name == "escape":
            self._leave()
            return True
        for choice in self._for_the_phase() + self._for_the_room():
            if choice.enabled and _KEYS.get(choice.id) == key.name:
                choice.action()
                return True
        return False

    def build(self, canvas: Canvas, area: FRect) -> list[Widget]:
        """The strip is cut from the foot of `area`."""
        for_the_phase = [_naming_its_key(choice) for choice in self._for_the_phase()]
        for_the_room = [_naming_its_key(choice) for choice in self._for_the_room()]
        rows = 1 if area.w >= _ONE_ROW_FROM else 2
        strip = cut_bottom(area, rows * (_ROW_HEIGHT + GAP) + GAP, gap=0)
        inside = strip.inflate(-2 * _SIDE_MARGIN, -2 * GAP)
        top = cut_top(inside, _ROW_HEIGHT)
        corner = corner_buttons(self._app, top)
        if rows == 1:
            buttons = button_row(top, *for_the_phase, *for_the_room, style=CAPTION)
        else:
            buttons = button_row(top, *for_the_phase, style=CAPTION)
            buttons += button_row(inside, *for_the_room, style=CAPTION)
        return [Box(strip, ink=Ink.PANEL), *buttons, *corner]

    @property
    def _track(self) -> Track:
        assert self._race.track
        return self._race.track

    def _for_the_phase(self) -> list[Choice]:
        race = self._race
        if race.is_gone:
            choices = [Choice("new-race", tr("New race"), self._start_another, Tone.GO)]
        elif race.ended:
            choices = [Choice("retry", tr("Try again"), race.try_again, Tone.GO)]
        elif race.connected:
            choices = self._commands()
        else:
            choices = [choice._replace(enabled=False) for choice in self._commands()]
        if self._track.phase is RacePhase.PODIUM:
            choices.append(Choice("copy-results", tr("Copy results"), self._copy_results))
        return choices

    def _commands(self) -> list[Choice]:
        race = self._race
        track = self._track
        if track.phase is RacePhase.LOBBY:
            gentle = tr("Gentle: on") if track.gentle else tr("Gentle: off")
            tone = Tone.CHOSEN if track.gentle else Tone.PLAIN
            start = tr("Start the race (Enter)")
            return [
                Choice("start", start, race.start, Tone.GO, bool(track.racers)),
                Choice("gentle", gentle, self._toggle_gentle, tone),
            ]
        if track.phase is RacePhase.PODIUM:
            return [Choice("again", tr("Race again"), race.race_again, Tone.GO)]

        if track.paused:
            pause = Choice("resume", tr("Resume"), partial(race.pause, False), Tone.GO)
        else:
            pause = Choice("pause", tr("Pause"), partial(race.pause, True))
        if track.phase is RacePhase.PLAYING:
            ask = partial(ask_to_end_round, self._app, race, track)
            return [pause, Choice("end-round", tr("End round…"), ask)]
        return [pause, Choice("next", tr("Skip the wait"), partial(race.hurry, track))]

    def _for_the_room(self) -> list[Choice]:
        connected = self._race.connected
        link = tr("Link")
        if self._track.phase is RacePhase.LOBBY and self._race.sharing.can_open_tunnel:
            link = tr("Internet link")
        return [
            Choice("racers", tr("Racers"), self._show_racers, Tone.QUIET, connected),
            Choice("show-link", link, self._show_link, Tone.QUIET, connected),
            Choice("play-too", tr("Play too"), self._play_too, Tone.QUIET, connected),
            Choice("leave", tr("Leave"), self._leave, Tone.QUIET),
        ]

    def _toggle_gentle(self) -> None:
        gentle = not self._track.gentle
        self._race.make_gentle(gentle)
        if gentle:
            self._app.toast(tr("In a gentle race, every number has 3 digits."))
        else:
            self._app.toast(tr("After the first round, every number has 4 digits."))

    def _copy_results(self) -> None:
        copied = tr("The results are copied. They can be pasted into a spreadsheet.")
        self._app.copy(results_text(self._track), copied)

    def _show_racers(self) -> None:
        self._app.show(RacersSheet(self._app, self._race))

    def _show_link(self) -> None:
        more_ways = []
        if self._track.phase is RacePhase.LOBBY:
            more_ways.append(server_choice(self._app, self._move_to_new_server))
        self._app.show(RaceLinkSheet(self._app, self._race, more_ways))

    def _move_to_new_server(self) -> None:
        if self._app.player.settings.server != self._race.server:
            ask_to_close(self._app, partial(self._close_room, self._start_another))

    def _play_too(self) -> None:
        self._app.browse(self._race.sharing.invite.link)

    def _leave(self) -> None:
        if self._race.is_gone:
            self._app.show_title()
        else:
            close = partial(self._close_room, self._app.show_title)
            self._app.show(LeaveSheet(self._app, self._race, close))

    def _close_room(self, then: Callable[[], object]) -> None:
        self.after_closing = then
        self._race.close_room()

    def _start_another(self) -> None:
        self._app.show_title()
        self._app.start_named(RACE)


def _naming_its_key(choice: Choice) -> Choice:
    if choice.id not in _KEYS:
        return choice
    # Translators: a button's label, and the letter that presses it.
    text = tr("{label} ({key})", label=choice.text, key=_KEYS[choice.id].upper())
    return choice._replace(text=text)
