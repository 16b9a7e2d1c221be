"""What is written on the wood above the felt: the round, the clock and the news."""

from pygame import FRect

from hitblow.language import tr, trn
from hitblow.race_protocol import RacePhase, Track
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import ease_out
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens.race.show.parts import Name, RacerTile, Slab, Words, band, lettered, part
from hitblow.ui.screens.race.show.story import Headline, Story
from hitblow.ui.screens.race.show.table import Places
from hitblow.ui.widgets.base import Widget, cut_left, split, split_evenly
from hitblow.ui.widgets.static import Box, Picture

LAST_SECONDS = 10
_LOGO_ASPECT = 1640 / 290
_CLOCK_ASPECT = 2.6


def header(canvas: Canvas, places: Places, story: Story, seconds: int) -> list[Widget]:
    track = story.track
    rect = places.header
    if places.narrow:
        left, middle = split(part(rect, h=0.58), 3, 2)
        right = part(rect, y=0.64, h=0.42)
    else:
        left, middle, right = split(rect, 4, 3, 4, gap=0.02 * rect.w)
    if track.phase is RacePhase.LOBBY:
        widgets = [_logo(left), _title(middle, tr("Party race"))]
    elif track.phase is RacePhase.RESULTS:
        widgets = [*_round(left, track), _title(middle, tr("Results"))]
    elif track.phase is RacePhase.PLAYING:
        widgets = [*_round(left, track), *_clock(middle, seconds)]
    else:
        widgets = [*_round(left, track), _title(middle, tr("Get ready"))]
    if story.headline:
        slid = 1 - ease_out(canvas.motion.progress(story.headline_since, 0.25))
        return widgets + _plaque(right, story.headline, slid)
    tally = Words(
        band(right, (0.75 if places.narrow else 0.5) * right.h), text=_tally(track, seconds)
    )
    tally.align = "centre" if places.narrow else "right"
    return [*widgets, tally]


def _title(rect: FRect, text: str) -> Widget:
    return Words(band(rect, 0.8 * rect.h), text=text, ink=Ink.GOLD, align="centre")


def _logo(rect: FRect) -> Widget:
    width = min(0.85 * rect.w, 0.7 * rect.h * _LOGO_ASPECT)
    return Picture(band(rect, width / _LOGO_ASPECT).move_to(w=width), sprite="logo")


def _round(rect: FRect, track: Track) -> list[Widget]:
    """The round in words, over a light for each round, or a sign that this one counts double."""
    text = tr("Round {round} of {rounds}", round=track.round, rounds=track.rounds)
    widgets: list[Widget] = [Words(part(rect, h=0.62), text=text)]
    width = min(rect.w, 3.2 * rect.h)
    if track.double:
        sign = part(rect, y=0.64, h=0.4).move_to(w=width)
        return widgets + lettered(sign, tr("Double points!"), Ink.GOLD)
    lights = split_evenly(part(rect, y=0.74, h=0.16).move_to(w=width), track.rounds, 0.08 * rect.h)
    for number, light in enumerate(lights, 1):
        to_come = number > track.round
        widgets.append(Box(light, ink=Ink.GOLD, radius=light.h / 2, stroke=1.5 if to_come else 0))
    return widgets


def _clock(rect: FRect, seconds: int) -> list[Widget]:
    width = min(rect.w, _CLOCK_ASPECT * rect.h)
    face = FRect(0, 0, width, width / _CLOCK_ASPECT).move_to(center=rect.center)
    minutes, colon, tens, units = split(face, 3, 1, 3, 3, gap=0.015 * width)
    ink = Ink.CORAL if seconds <= LAST_SECONDS else Ink.IVORY
    return [
        *lettered(minutes, str(seconds // 60), ink),
        Words(part(colon, h=0.8), text=":", ink=ink, align="centre"),
        *lettered(tens, str(seconds % 60 // 10), ink),
        *lettered(units, str(seconds % 10), ink),
    ]


def _tally(track: Track, seconds: int) -> str:
    count = len(track.racers)
    if track.phase is RacePhase.PLAYING:
        cracked = sum(racer.cracked for racer in track.racers)
        return tr("{cracked} of {racers} cracked it", cracked=cracked, racers=count)
    if track.phase is not RacePhase.RESULTS:
        return trn("{count} racer", "{count} racers", count)
    if track.paused:  # no card covers the results, since a host pauses to let people read them
        return tr("Paused")
    if track.round == track.rounds:
        return tr("The podium in {seconds} s", seconds=seconds)
    return tr("Next round in {seconds} s", seconds=seconds)


def _plaque(rect: FRect, headline: Headline, slid: float) -> list[Widget]:
    """A racer's name in gold. `slid` is how far their tile has yet to come, from 1 to 0."""
    room = rect.inflate(-0.24 * rect.h, -0.26 * rect.h).move(0, -0.04 * rect.h)
    tile = cut_left(room, room.h, 0.2 * room.h).move(0, -0.3 * slid * room.h)
    if rect.w > 7 * rect.h:
        name, message = split(room, 1, 1)
    else:
        name = part(room, y=-0.04, h=0.68)
        message = part(room, y=0.62, h=0.42)
    return [
        Slab(rect, ink=Ink.GOLD),
        RacerTile(tile, racer=headline.racer),
        Name(name, text=headline.racer.name, ink=Ink.DARK),
        Words(message, text=tr(headline.message), ink=Ink.DARK),
    ]
