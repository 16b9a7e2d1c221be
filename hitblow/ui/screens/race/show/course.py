"""The track of a round: a lane for each racer, or for a crowd, lanes that they share."""

from dataclasses import KW_ONLY, dataclass
from itertools import count
from math import ceil

from pygame import Color, FRect, Surface, Vector2

from hitblow.language import labels, trn
from hitblow.race_protocol import TrackRacer
from hitblow.ui.drawing.badges import badge_colour
from hitblow.ui.drawing.caches import sized_cache
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import lerp
from hitblow.ui.drawing.shapes import Rgb
from hitblow.ui.drawing.strokes import paint_box
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens.race.show.parts import Burst, Hollow, RacerTile, Words, band, name_of, part
from hitblow.ui.screens.race.show.story import GLIDE_SECONDS, Story, finishers
from hitblow.ui.widgets.base import (
    Attention,
    Widget,
    cut_left,
    cut_right,
    split_evenly,
    square,
)
from hitblow.ui.widgets.static import Picture

_MOST_LANES = 16
"""In one bank. A wide table has two banks before its racers become a crowd."""
_FEW_LANES = 4
"""So few have their names above their lanes, and the whole width to run in."""
_LEAST_READABLE = 15
_TRAY_SHARE = 0.26
_STUDS = 10
_NAME_ROOM = 3
"""In tiles. In a crowd, a racer is named when there is this much room behind them."""
_HOP = 0.3
"""In heights of a tile."""


def course(rect: FRect, story: Story, narrow: bool) -> list[Widget]:
    racers = story.track.racers
    banks = ceil(len(racers) / _MOST_LANES)
    if not racers:
        return []
    if banks > (1 if narrow else 2):
        return _crowd(rect, story)
    rows = ceil(len(racers) / banks)
    widgets = []
    for index, bank in enumerate(split_evenly(rect, banks, 0.02 * rect.w)):
        widgets += _bank(bank, story, racers[index * rows : (index + 1) * rows], rows)
    return widgets


def _bank(rect: FRect, story: Story, racers: tuple[TrackRacer, ...], rows: int) -> list[Widget]:
    """Lanes one above another, each with a name, a groove, and a hidden number to reach."""
    pitch = rect.h / max(rows, 3)
    names_above = rows <= _FEW_LANES
    size = min((0.64 if names_above else 0.92) * pitch, 0.13 * rect.w)
    run = band(rect, rows * pitch)
    names = run.copy() if names_above else cut_left(run, max(0.24 * rect.w, 130), 0.15 * size)
    goals = cut_right(run, size, 0.15 * size)
    line = cut_right(run, min(0.5 * size, 0.03 * rect.w), 0)
    ground: list[Widget] = [_FinishLine(line)]
    pieces: list[Widget] = []
    for row, racer in enumerate(racers):
        top = run.y + row * pitch
        if names_above:
            y = top + 0.64 * pitch
            name = FRect(run.x, y - 0.5 * size - 0.3 * pitch, 0.9 * run.w, 0.3 * pitch)
        else:
            y = top + pitch / 2
            name = names.move_to(h=min(0.8 * pitch, 0.2 * names.w), centery=y)
        x = lerp(run.x + size / 2, run.right - size / 2, racer.progress)
        if racer.cracked:
            x = goals.centerx
        piece = _piece(story, racer, Vector2(x, y), size)
        groove = FRect(run.x, 0, run.w - 0.16 * size, 0.7 * size).move_to(centery=y)
        ground += _lane(groove, racer, reached=piece[0].rect.centerx)
        ground.append(name_of(racer, name, Ink.GOLD if racer.cracked else Ink.TEXT))
        if not racer.cracked or piece[0].rect.centerx < goals.x:
            ground.append(Picture(square((goals.centerx, y), size), sprite="secret"))
        pieces += piece
    return ground + pieces


def _lane(groove: FRect, racer: TrackRacer, reached: float) -> list[Widget]:
    """A groove, filled as far as the tile has come. After a crack it says what that earned."""
    filled = groove.move_to(w=min(groove.w, reached - groove.x))
    widgets: list[Widget] = [Hollow(groove, radius=groove.h / 2), _Studs(groove)]
    if not racer.cracked:
        if racer.progress:
            widgets.append(_Trail(filled.inflate(-0.4 * groove.h, -0.5 * groove.h), racer=racer))
        return widgets
    widgets.append(_Trail(filled, racer=racer))
    if filled.w == groove.w and groove.h >= _LEAST_READABLE:
        guesses = trn("{count} guess", "{count} guesses", racer.guesses)
        earned = labels(guesses, f"+{racer.round_points:,}")
        words = part(filled, y=0.06, h=0.8).inflate(-filled.h, 0)
        widgets.append(Words(words, text=earned, ink=Ink.DARK, align="right"))
    return widgets


def _crowd(rect: FRect, story: Story) -> list[Widget]:
    """Several racers to a lane. Whoever cracks it crosses the line, into a tray."""
    racers = story.track.racers
    rows = next(
        rows
        for rows in count(1)
        if ceil(len(racers) / rows) * rect.h / rows <= _TRAY_SHARE * rect.w
    )
    pitch = rect.h / rows
    size = 0.94 * pitch
    run = rect.copy()
    tray = cut_right(run, ceil(len(racers) / rows) * pitch, 0.25 * pitch)
    line = cut_right(run, 0.6 * pitch, 0.1 * pitch)
    start = run.x + ceil(len(racers) / rows) * pitch
    widgets: list[Widget] = [_FinishLine(line)]
    names: list[Widget] = []
    goals: dict[int, Vector2] = {}
    for row in range(rows):
        lane = part(run, y=row / rows, h=1 / rows)
        widgets.append(Hollow(band(lane, 0.72 * pitch), radius=pitch / 2, depth=0.3))
        in_lane = _spread(lane, racers[row::rows], start - pitch / 2)
        goals |= in_lane
        names += _names_behind(lane, racers[row::rows], in_lane, story)
    home = finishers(story.track)
    widgets.append(_Tray(tray, rows=rows, taken=len(home), places=len(racers)))
    widgets += names
    for order, racer in enumerate(home):
        goals[racer.id] = _in_tray(tray, rows, order)
    for racer in racers:
        widgets += _piece(story, racer, goals[racer.id], size)
    return widgets


def _in_tray(tray: FRect, rows: int, order: int) -> Vector2:
    """The tray fills downwards, from its far end."""
    pitch = tray.h / rows
    column, row = divmod(order, rows)
    return Vector2(tray.right - (column + 0.5) * pitch, tray.y + (row + 0.5) * pitch)


def _spread(lane: FRect, racers: tuple[TrackRacer, ...], start: float) -> dict[int, Vector2]:
    """Where those who are still running stand in a shared lane, with none hiding another."""
    size = lane.h
    front = lane.right - size / 2
    running = [racer for racer in racers if not racer.cracked]
    goals = {}
    limit = front
    for racer in sorted(running, key=lambda racer: -racer.progress):
        # Those who have yet to move wait in a queue behind the start.
        x = min(limit, lerp(start, front, racer.progress))
        goals[racer.id] = Vector2(x, lane.centery)
        limit = x - size
    return goals


def _names_behind(
    lane: FRect, racers: tuple[TrackRacer, ...], goals: dict[int, Vector2], story: Story
) -> list[Widget]:
    """Names for those who have broken clear of the rest of their lane."""
    size = lane.h
    running = [racer for racer in racers if racer.id in goals]
    names: list[Widget] = []
    free_from = lane.x
    for racer in sorted(running, key=lambda racer: goals[racer.id].x):
        goal = goals[racer.id]
        room = goal.x - 0.65 * size - free_from
        has_room = room >= _NAME_ROOM * size and 0.7 * size >= _LEAST_READABLE
        if has_room and racer.progress and story.glide(racer.id, goal) == goal:
            name = name_of(racer, band(lane, 0.7 * size).move_to(x=free_from, w=room))
            name.align = "right"
            names.append(name)
        free_from = goal.x + 0.65 * size
    return names


def _piece(story: Story, racer: TrackRacer, goal: Vector2, size: float) -> list[Widget]:
    """A racer's tile as it hops towards `goal`, and then any sparks from it."""
    at = story.glide(racer.id, goal)
    rect = square((at.x, at.y - _HOP * size * story.hop(racer)), size)
    widgets: list[Widget] = [
        RacerTile(rect, racer=racer, face=Ink.GOLD if racer.cracked else Ink.IVORY)
    ]
    if racer.id in story.cracked:
        landed = story.cracked[racer.id] + GLIDE_SECONDS / 2
        widgets.append(Burst(square((goal.x, goal.y), size), since=landed))
    return widgets


@dataclass
class _Tray(Widget):
    """A hidden number for each racer in a crowd who has yet to crack theirs."""

    _: KW_ONLY
    rows: int
    taken: int
    places: int

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        key = _Tray, self.rows, self.taken, self.places
        canvas.stamp(key, self.rect, lambda: self._draw_numbers(canvas))

    def _draw_numbers(self, canvas: Canvas) -> None:
        size = 0.8 * self.rect.h / self.rows
        for order in range(self.taken, self.places):
            at = _in_tray(self.rect, self.rows, order)
            canvas.picture("secret", square((at.x, at.y), size), opacity=0.7)


@dataclass
class _Trail(Widget):
    """The way that a racer has come, in their colour, or in gold once they have cracked it."""

    _: KW_ONLY
    racer: TrackRacer

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        if self.racer.cracked:
            colour = canvas.rgb(Ink.GOLD)
        elif self.racer.connected:
            colour = badge_colour(self.racer.badge)
        else:
            colour = canvas.rgb(Ink.DIM)
        # A bar with a lip and a shine, lit from above as the tiles are.
        shine = part(self.rect, y=0.12, h=0.12).inflate(-0.8 * self.rect.h, 0)
        _bar(canvas, self.rect, Color(colour).lerp("black", 0.4))
        _bar(canvas, part(self.rect, h=0.88), Color(colour))
        _bar(canvas, shine, Color(colour).lerp("white", 0.45))


def _bar(canvas: Canvas, rect: FRect, colour: Color) -> None:
    """Painted afresh, since a picture of each length that it passes through would be a waste."""
    area = canvas.pixels(rect)
    canvas.stroke(area, paint_box, tuple(area), min(area.size) // 2, tuple(colour)[:3], 0)


class _Studs(Widget):
    """Brass pins along a groove, as on a cribbage board."""

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        canvas.stamp("studs", self.rect, lambda: self._draw_studs(canvas))

    def _draw_studs(self, canvas: Canvas) -> None:
        size = 0.16 * self.rect.h
        for space in split_evenly(self.rect, _STUDS, gap=0):
            canvas.box(square(space.center, size), Ink.BRASS, radius=size, opacity=0.6)


@sized_cache(2)
def _chequers(size: tuple[int, int], light: Rgb, dark: Rgb) -> Surface:
    picture = Surface(size, 0, 32)
    picture.fill(dark)
    side = max(1, ceil(size[0] / 2))
    for row in range(ceil(size[1] / side)):
        picture.fill(light, (side * (row % 2), side * row, side, side))
    return picture


class _FinishLine(Widget):
    """A chequered strip."""

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        area = canvas.pixels(self.rect)
        canvas.image(
            _chequers(area.size, canvas.rgb(Ink.IVORY), canvas.rgb(Ink.DARK)), area.topleft
        )
