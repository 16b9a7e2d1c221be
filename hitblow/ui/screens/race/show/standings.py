"""Who is ahead: a short list beside the track, and the results after each round."""

from dataclasses import KW_ONLY, dataclass
from math import ceil

from pygame import FRect, Vector2

from hitblow.language import labels, tr, trn
from hitblow.race_protocol import Track, TrackRacer
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import ease_out, lerp
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens.race.show.parts import Hollow, Name, RacerTile, Words, band, name_of, part
from hitblow.ui.screens.race.show.story import Story, by_rank, finishers
from hitblow.ui.screens.race.show.table import Places
from hitblow.ui.widgets.base import Attention, Widget, cut_bottom, cut_left, cut_right, cut_top
from hitblow.ui.widgets.static import Box

_LEADER_ASPECT = 5.8
_FEWEST_LEADERS = 3
_RESULT_ROWS = 12
_RESULT_ROWS_OF_A_CROWD = 10
_COUNTING_AFTER = 0.6
_SORTING_AFTER = 1.6
_STEP_SECONDS = 0.9


def leaders(rect: FRect, story: Story, skipped: int = 0) -> list[Widget]:
    """As many of the best as fit, after the `skipped` best. They change places as points come."""
    rows = max(_FEWEST_LEADERS, round(rect.h / (rect.w / _LEADER_ASPECT)) - 1)
    pitch = rect.h / (rows + 1)
    scorers = [racer for racer in by_rank(story.track) if racer.points]
    racers = scorers[skipped : skipped + rows]
    if not racers:
        return []
    room = rect.inflate(-0.4 * pitch, 0)
    heading = band(cut_top(room, 0.9 * pitch, 0), 0.62 * pitch)
    widgets: list[Widget] = [
        Hollow(rect.move_to(h=(len(racers) + 1) * pitch)),
        Words(heading, text=tr("Standings"), ink=Ink.GOLD),
    ]
    for index, racer in enumerate(racers):
        at = story.glide(("leader", racer.id), Vector2(0, index))
        row = FRect(room.x, room.y + at.y * pitch, room.w, pitch)
        text_height = 0.58 * pitch
        rank = band(cut_left(row, 0.42 * pitch, 0.08 * pitch), text_height)
        tile = band(cut_left(row, 0.8 * pitch, 0.12 * pitch), 0.8 * pitch)
        points = band(cut_right(row, 1.3 * pitch, 0.1 * pitch), text_height)
        widgets += [
            Words(rank, text=str(racer.rank), align="centre"),
            RacerTile(tile, racer=racer),
            name_of(racer, band(row, text_height)),
            Words(points, text=f"{racer.points:,}", ink=Ink.GOLD, align="right"),
        ]
    return widgets


def results(canvas: Canvas, places: Places, story: Story) -> list[Widget]:
    """The round's points are counted in, and then the rows sort themselves."""
    track = story.track
    rect = places.main.copy()
    ranked = by_rank(track)
    widgets = _awards(places, track)
    if len(ranked) > _RESULT_ROWS:
        others = len(ranked) - _RESULT_ROWS_OF_A_CROWD
        ranked = ranked[:_RESULT_ROWS_OF_A_CROWD]
        text = trn(
            "{count} more racer has their place on their phone.",
            "{count} more racers have their places on their phones.",
            others,
        )
        widgets.append(Words(cut_bottom(rect, 0.055 * rect.h), text=text, align="centre"))
    pitch = min(rect.h / max(1, len(ranked)), rect.w / 6.6)
    top = rect.centery - pitch * len(ranked) / 2
    counted = canvas.motion.progress(story.began + _COUNTING_AFTER, _STEP_SECONDS)
    sorted_out = canvas.motion.progress(story.began + _SORTING_AFTER, _STEP_SECONDS)
    before = sorted(ranked, key=lambda racer: (racer.rank_before, racer.id))
    for index, racer in reversed(list(enumerate(ranked))):  # so that whoever rises passes in front
        y = top + pitch * lerp(before.index(racer), index, ease_out(sorted_out))
        row = FRect(rect.x, y, rect.w, pitch).inflate(0, -0.1 * pitch)
        widgets += _result(row, racer, counted, settled=sorted_out == 1, first=track.round == 1)
    return widgets


def _result(
    row: FRect, racer: TrackRacer, counted: float, settled: bool, first: bool
) -> list[Widget]:
    """One racer's row. Nobody has risen or fallen in the `first` round."""
    leads = settled and racer.rank == 1 and racer.points > 0
    plate = Box(row.copy(), ink=Ink.GOLD if leads else Ink.PANEL, radius=0.2 * row.h)
    ink = Ink.DARK if leads else Ink.TEXT
    height = min(0.82 * row.h, 0.062 * row.w)
    gap = 0.3 * height
    room = row.inflate(-2 * gap, 0)
    rank = band(cut_left(room, 1.1 * height, gap), height)
    size = min(0.88 * row.h, 1.7 * height)
    tile = band(cut_left(room, size, gap), size)
    total = band(cut_right(room, 2.3 * height, gap), height)
    earned = band(cut_right(room, 2 * height, gap), 0.8 * height)
    change = band(cut_right(room, 1.5 * height, gap), 0.75 * height)
    points = racer.points - round(racer.round_points * (1 - counted))
    gain = f"+{racer.round_points:,}"
    widgets = [
        plate,
        RacerTile(tile, racer=racer),
        Name(band(room, height), text=racer.name, ink=ink),
        Words(earned, text=gain, ink=ink if leads else Ink.GOLD, align="right"),
        Words(total, text=f"{points:,}", ink=ink, align="right"),
    ]
    if settled:
        widgets.append(Words(rank, text=str(racer.rank), ink=ink, align="centre"))
        risen = racer.rank_before - racer.rank
        if risen and not first:
            change_ink = Ink.MINT if risen > 0 else Ink.FADED
            widgets += _change(change, risen, ink if leads else change_ink)
    return widgets


def _change(rect: FRect, risen: int, ink: Ink) -> list[Widget]:
    room = rect.copy()
    arrow = band(cut_left(room, 0.6 * rect.h, 0.12 * rect.h), 0.52 * rect.h)
    return [_Arrow(arrow, up=risen > 0, ink=ink), Words(room, text=str(abs(risen)), ink=ink)]


@dataclass
class _Arrow(Widget):
    """A triangle that points up or down."""

    _: KW_ONLY
    up: bool
    ink: Ink

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        rect = self.rect
        if self.up:
            corners = rect.midtop, rect.bottomleft, rect.bottomright
        else:
            corners = rect.midbottom, rect.topleft, rect.topright
        canvas.polygon([Vector2(corner) for corner in corners], self.ink)


def _awards(places: Places, track: Track) -> list[Widget]:
    """Cards for who cracked it best, and who rose furthest."""
    height = min(0.48 * places.side.h, 0.55 * places.side.w)
    upper = places.side.move_to(h=height)
    lower = upper.move(0, height / 0.48 * 0.52)
    cracked = finishers(track)
    if cracked:
        best = max(cracked, key=lambda racer: racer.round_points)
        guesses = trn("{count} guess", "{count} guesses", best.guesses)
        time = tr("{seconds} s", seconds=ceil(best.seconds or 0))
        widgets = _award(upper, tr("Best crack"), best, labels(guesses, time))
    else:
        words = band(part(upper, x=0.05, w=0.9), 0.25 * height)
        widgets = [Hollow(upper), Words(words, text=tr("Nobody cracked it"), align="centre")]
    risers = [racer for racer in by_rank(track) if racer.rank < racer.rank_before]
    if risers and track.round > 1:
        riser = max(risers, key=lambda racer: racer.rank_before - racer.rank)
        risen = trn("Up {count} place", "Up {count} places", riser.rank_before - riser.rank)
        widgets += _award(lower, tr("Biggest climb"), riser, risen)
    return widgets


def _award(rect: FRect, title: str, racer: TrackRacer, detail: str) -> list[Widget]:
    room = rect.inflate(-0.18 * rect.h, -0.16 * rect.h)
    heading = cut_top(room, 0.26 * rect.h, 0.07 * rect.h)
    tile = cut_left(room, room.h, 0.08 * rect.h)
    return [
        Hollow(rect),
        Box(rect, ink=Ink.BRASS, radius=12, stroke=2),
        Words(heading, text=title, ink=Ink.GOLD),
        RacerTile(tile, racer=racer),
        Name(part(room, h=0.58), text=racer.name),
        Words(part(room, y=0.6, h=0.4), text=detail),
    ]
