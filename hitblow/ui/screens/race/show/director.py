"""Chooses what the big screen shows and plays in each phase of a race."""

from math import ceil

from pygame import FRect

from hitblow.language import tr, trn
from hitblow.race_protocol import RacePhase, Track
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import NEVER
from hitblow.ui.drawing.theme import HEADLINE, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.race.show.course import course
from hitblow.ui.screens.race.show.header import LAST_SECONDS, header
from hitblow.ui.screens.race.show.lobby import corner_code, lobby
from hitblow.ui.screens.race.show.parts import Hollow, Words, band, dropping, lettered, part
from hitblow.ui.screens.race.show.podium import podium
from hitblow.ui.screens.race.show.standings import leaders, results
from hitblow.ui.screens.race.show.story import Story, undimmed
from hitblow.ui.screens.race.show.table import Places, Table, TablePicture, places
from hitblow.ui.widgets.base import Widget, square
from hitblow.ui.widgets.confetti import Confetti
from hitblow.ui.widgets.static import Box, Paragraph

_TENSE_SECONDS = 30
_TICKING_SECONDS = 5
_TICKS_APART = 0.5
_FANFARE_SECONDS = 5


class Show:
    """The picture and sound of a race, for the host's screen to hold."""

    def __init__(self, app: Context) -> None:
        self._app = app
        self._story: Story | None = None
        self._table = TablePicture()
        self._seconds = 0
        """What the clock shows."""
        self._ticked_at = NEVER

    def follow(self, track: Track) -> None:
        """Take a new track, and start the animations and sounds for what has changed."""
        if track.phase in (RacePhase.RESULTS, RacePhase.PODIUM):
            track = undimmed(track)
        if not self._story or self._story.track.phase is not track.phase:
            self._seconds = ceil(track.seconds_left)  # another clock, so this is no tick
        if self._story:
            self._story.follow(track)
        else:
            self._story = Story(track, self._app.motion, self._app.sound)

    @property
    def music(self) -> str:
        """The race's tune gains a layer as the round tightens, and another for its last seconds."""
        if not self._story:
            return ""
        track = self._story.track
        if track.phase is RacePhase.LOBBY:
            return "lobby"
        if track.phase is RacePhase.PODIUM:
            fanfare_over = self._app.motion.now > self._story.began + _FANFARE_SECONDS
            return "lobby" if fanfare_over else ""
        if track.paused:
            return ""
        if track.phase is not RacePhase.PLAYING:
            return "race-1"
        if self._seconds <= LAST_SECONDS:
            return "race-3"
        half_home = 2 * sum(racer.cracked for racer in track.racers) >= len(track.racers)
        tense = track.double or half_home or self._seconds <= _TENSE_SECONDS
        return "race-2" if tense else "race-1"

    def poll(self) -> bool:
        """True if the news has moved on. The holder has the clock, and redraws for each second."""
        return bool(self._story and self._story.turn_news())

    def build(self, canvas: Canvas, area: FRect, link: str, seconds_left: float) -> list[Widget]:
        """Widgets that cover `area`. Without a `link` there is no QR code."""
        story = self._story
        with_corner = bool(story and link and not story.track.locked)
        laid = places(area, with_corner)
        widgets: list[Widget] = [Table(area, felt=laid.felt, picture=self._table)]
        if not story:
            return widgets
        self._tick(story.track, max(0, ceil(seconds_left)))
        phase = story.track.phase
        if phase is not RacePhase.PODIUM:
            widgets += header(canvas, laid, story, self._seconds)
        if phase is RacePhase.LOBBY:
            return widgets + lobby(canvas, laid, story, link)
        if phase is RacePhase.PODIUM:
            widgets += podium(canvas, laid, story)
        elif phase is RacePhase.RESULTS:
            widgets += results(canvas, laid, story)
        else:
            widgets += self._round(canvas, laid, story)
        if with_corner:
            widgets += corner_code(laid.corner, link)
        return widgets

    def _tick(self, track: Track, seconds: int) -> None:
        """Follow the host's clock, and sound its last seconds."""
        now = self._app.motion.now
        # A late event can put the clock back a little, which must not sound a second time.
        is_new_second = 0 < seconds < self._seconds and now - self._ticked_at > _TICKS_APART
        self._seconds = seconds
        if not is_new_second:
            return
        self._ticked_at = now
        if track.phase is RacePhase.COUNTDOWN:
            self._app.sound("countdown")
        elif track.phase is RacePhase.PLAYING and seconds <= _TICKING_SECONDS:
            self._app.sound("tick")

    def _round(self, canvas: Canvas, laid: Places, story: Story) -> list[Widget]:
        """The track, and any card that lies on it."""
        widgets = leaders(laid.side, story) or _how_to_race(laid.side)
        widgets += course(laid.main, story, laid.narrow)
        widgets.append(Confetti(laid.main, since=story.first_crack, amount=0.4))
        if story.track.paused:
            widgets += _paused(laid)
        elif story.track.phase is RacePhase.COUNTDOWN:
            widgets += self._countdown(canvas, laid, story.track)
        return widgets

    def _countdown(self, canvas: Canvas, laid: Places, track: Track) -> list[Widget]:
        card = _card(laid, height=0.7)
        tile = square(part(card, y=0.27, h=0.5).center, 0.48 * card.h)
        heading = tr("Look at your phone")
        if track.double:
            heading = tr("The last round counts double!")
        task = trn("Crack {count} digit", "Crack {count} digits", track.digits)
        return [
            *_backing(card),
            Words(part(card, 0.06, 0.06, 0.88, 0.14), text=heading, ink=Ink.GOLD, align="centre"),
            Words(part(card, 0.06, 0.82, 0.88, 0.12), text=task, align="centre"),
            *lettered(
                dropping(canvas, tile, self._ticked_at, height=0.15),
                str(max(1, self._seconds)),
                Ink.GOLD if track.double else Ink.IVORY,
            ),
        ]


def _how_to_race(rect: FRect) -> list[Widget]:
    """Stands in for the standings until somebody has scored."""
    words = tr("Crack the number on your phone, and your tile races ahead.")
    margin = 0.14 * min(rect.size)
    style = HEADLINE._replace(size=round(0.11 * min(rect.w, 1.5 * rect.h)))
    return [Hollow(rect), Paragraph(rect.inflate(-margin, -margin), text=words, style=style)]


def _card(laid: Places, height: float) -> FRect:
    """A place over the middle of the track. `height` is a share of the track's."""
    card = band(laid.main, height * laid.main.h)
    return card.inflate(min(0, 1.05 * laid.main.h - card.w), 0)


def _backing(card: FRect) -> list[Widget]:
    return [Box(card, ink=Ink.NIGHT, radius=20), Box(card, ink=Ink.BRASS, radius=20, stroke=3)]


def _paused(laid: Places) -> list[Widget]:
    card = _card(laid, height=0.42)
    note = tr("The clock is stopped for everyone.")
    return [
        *_backing(card),
        Words(part(card, 0.06, 0.12, 0.88, 0.5), text=tr("Paused"), ink=Ink.GOLD, align="centre"),
        Words(part(card, 0.06, 0.68, 0.88, 0.17), text=note, align="centre"),
    ]
