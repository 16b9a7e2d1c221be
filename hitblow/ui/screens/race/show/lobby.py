"""The way in: the lobby, and the QR code that stays in a corner afterwards."""

from math import ceil

from pygame import FRect

from hitblow.language import tr
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens.race.show.parts import (
    Burst,
    Hollow,
    RacerTile,
    Words,
    band,
    dropping,
    name_of,
    part,
)
from hitblow.ui.screens.race.show.story import Story
from hitblow.ui.screens.race.show.table import Places
from hitblow.ui.widgets.base import Widget, cut_bottom, cut_left, cut_top, square
from hitblow.ui.widgets.qr import QrCode
from hitblow.ui.widgets.static import Picture

_FEWEST_SEATS = 4
_SEAT_ASPECT = 5
"""A seat is at least this many times as wide as it is tall, to leave room for a name."""
_TOO_SMALL_FOR_NAMES = 17
_LONG_LINK = 38


def lobby(canvas: Canvas, places: Places, story: Story, link: str) -> list[Widget]:
    seats = places.inside.copy()
    gap = 0.04 * min(seats.size)
    if places.narrow:
        way_in = cut_top(seats, 0.54 * seats.h, gap)
    else:
        way_in = cut_left(seats, min(0.4 * seats.w, 0.9 * seats.h), gap)
    hint = cut_bottom(seats, 0.04 * seats.w, gap / 2)
    if story.track.racers:
        words = tr("Crack the number on your phone, and your tile races ahead.")
    else:
        words = tr("Waiting for the first racer…")
    return [
        *_way_in(way_in, link, story.track.locked),
        *_seats(canvas, seats, story),
        Words(hint, text=words, align="centre"),
    ]


def corner_code(rect: FRect, link: str) -> list[Widget]:
    room = rect.copy()
    caption = cut_bottom(room, 0.13 * rect.h, 0.02 * rect.h)
    return [
        QrCode(square(room.center, min(room.size)), link=link),
        Words(caption, text=tr("Scan to join"), align="centre"),
    ]


def _way_in(rect: FRect, link: str, locked: bool) -> list[Widget]:
    room = rect.copy()
    heading = cut_top(room, 0.11 * rect.h, 0.02 * rect.h)
    lines = _link_lines(link)
    line_height = (0.075 if len(lines) == 1 else 0.06) * rect.h
    letters = cut_bottom(room, len(lines) * line_height, 0.025 * rect.h)
    code = square(room.center, min(room.size))
    if locked or not link:
        words = tr("Joining is closed") if locked else tr("Making the link…")
        sprite = "icon-lock" if locked else "icon-link"
        return [
            Words(heading, text=words, align="centre"),
            Hollow(code),
            Picture(code.scale_by(0.35), sprite=sprite, tint=Ink.BRASS),
        ]
    widgets = [Words(heading, text=tr("Scan to join"), align="centre"), QrCode(code, link=link)]
    for line in lines:
        strip = cut_top(letters, line_height, 0)
        widgets.append(Words(strip, text=line, ink=Ink.GOLD, align="centre"))
    return widgets


def _link_lines(link: str) -> list[str]:
    """A long link is broken near its middle, before a dot or slash if there is one."""
    if len(link) <= _LONG_LINK:
        return [link]
    middle = len(link) // 2
    breaks = [at for at, sign in enumerate(link) if sign in "./" and abs(at - middle) < middle / 2]
    cut = min(breaks, key=lambda at: abs(at - middle), default=middle)
    return [link[:cut], link[cut:]]


def _grid(rect: FRect, count: int, aspect: float) -> list[FRect]:
    """At least `count` cells in rows, as tall as they can be while `aspect` times as wide."""

    def height(columns: int) -> float:
        return min(rect.h / ceil(count / columns), rect.w / columns / aspect)

    columns = max(range(1, count + 1), key=height)
    rows = ceil(count / columns)
    width = rect.w / columns
    pitch = height(columns)
    top = rect.centery - rows * pitch / 2
    return [
        FRect(rect.x + column * width, top + row * pitch, width, pitch).inflate(
            -0.1 * pitch, -0.1 * pitch
        )
        for row in range(rows)
        for column in range(columns)
    ]


def _seats(canvas: Canvas, rect: FRect, story: Story) -> list[Widget]:
    """A seat for each racer. Empty ones fill the last row."""
    racers = story.track.racers
    cells = _grid(rect, max(_FEWEST_SEATS, len(racers)), _SEAT_ASPECT)
    named = cells[0].h >= _TOO_SMALL_FOR_NAMES
    if not named:
        cells = _grid(rect, max(_FEWEST_SEATS, len(racers)), aspect=1)
    widgets: list[Widget] = [Hollow(cell, radius=0.2 * cell.h) for cell in cells]
    sparks: list[Widget] = []
    for racer, cell in zip(racers, cells, strict=False):
        room = cell.copy()
        tile = cut_left(room, cell.h, 0.2 * cell.h)
        if racer.id in story.arrived:
            sparks.append(Burst(tile, since=story.arrived[racer.id]))
            tile = dropping(canvas, tile, story.arrived[racer.id])
        widgets.append(RacerTile(tile, racer=racer))
        if named:
            height = max(0.62 * cell.h, min(cell.h, 22))
            widgets.append(name_of(racer, part(band(room, height), w=0.97)))
    return widgets + sparks
