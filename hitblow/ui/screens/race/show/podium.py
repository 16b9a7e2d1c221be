"""The end of a race: third place lands, then second, then the winner."""

from typing import NamedTuple

from pygame import FRect

from hitblow.language import tr
from hitblow.race_protocol import TrackRacer
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import PODIUM_STEP
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens.race.show.parts import (
    DROP_SECONDS,
    Burst,
    RacerTile,
    Slab,
    Words,
    band,
    dropping,
    name_of,
    part,
)
from hitblow.ui.screens.race.show.standings import leaders
from hitblow.ui.screens.race.show.story import Story, by_rank
from hitblow.ui.screens.race.show.table import Places
from hitblow.ui.widgets.base import Widget, split_evenly
from hitblow.ui.widgets.confetti import Confetti
from hitblow.ui.widgets.static import Picture


class _Step(NamedTuple):
    height: float
    """As a share of the room that there is."""
    ink: Ink


_STEPS = {1: _Step(0.46, Ink.GOLD), 2: _Step(0.35, Ink.IVORY), 3: _Step(0.27, Ink.COPPER)}
"""By rank, so racers who tie stand equally high."""
_COLUMNS = 1, 0, 2
"""Where the best three stand, from the left."""
_FALLING = 0.62 * DROP_SECONDS


def podium(canvas: Canvas, places: Places, story: Story) -> list[Widget]:
    ranked = by_rank(story.track)
    won_at = story.began + len(_STEPS) * PODIUM_STEP
    revealed = canvas.motion.progress(won_at, 0.01) > 0
    title = band(places.header, min(places.header.h, 0.11 * places.header.w))
    words = _verdict(ranked) if revealed else tr("And the winner is…")
    widgets: list[Widget] = [Words(title, text=words, ink=Ink.GOLD, align="centre")]
    stage = places.main
    if len(ranked) <= len(_STEPS) and not places.narrow:
        # With no list beside it, it stands in the middle, and clear of the QR code.
        stage = places.inside.inflate(-0.42 * places.inside.w, 0)
    columns = split_evenly(stage, len(_COLUMNS), 0.012 * stage.w)
    for index, (racer, column) in enumerate(zip(ranked, _COLUMNS, strict=False)):
        widgets += _place(canvas, columns[column], racer, won_at - index * PODIUM_STEP)
    return [
        *widgets,
        *leaders(places.side, story, skipped=len(_STEPS)),
        Confetti(places.felt, since=won_at),
        Confetti(places.felt, since=won_at + 0.9),
    ]


def _verdict(ranked: list[TrackRacer]) -> str:
    winners = [racer for racer in ranked if racer.rank == 1]
    if len(winners) == 1:
        return tr("{name} wins!", name=winners[0].name)
    return tr("A dead heat!") if winners else tr("The race is over")


def _place(canvas: Canvas, column: FRect, racer: TrackRacer, lands_at: float) -> list[Widget]:
    """A step, and the racer on it once their moment has come."""
    step = _STEPS[min(racer.rank, len(_STEPS))]
    block = part(column, y=1 - step.height, h=step.height)
    unit = min(column.h, 2.2 * column.w)
    numeral = block.move_to(y=block.y + 0.03 * block.h, h=0.58 * block.h)
    widgets: list[Widget] = [
        Slab(block, ink=step.ink),
        Words(numeral, text=str(racer.rank), ink=Ink.DARK, align="centre"),
    ]
    if not canvas.motion.progress(lands_at - _FALLING, DROP_SECONDS):
        return widgets
    size = (0.36 if racer.rank == 1 else 0.28) * unit
    tile = FRect(0, 0, size, size).move_to(midbottom=block.midtop).move(0, -0.01 * unit)
    name = name_of(racer, column.move_to(h=0.105 * unit, bottom=tile.y - 0.02 * unit))
    name.align = "centre"
    points = block.move_to(y=numeral.bottom, h=min(0.24 * block.h, 0.11 * unit))
    if racer.rank == 1 and not canvas.look.high_contrast:
        widgets.insert(0, Picture(tile.scale_by(1.8), sprite="glow", tint=Ink.GOLD))
    return [
        *widgets,
        Words(points, text=f"{racer.points:,}", ink=Ink.DARK, align="centre"),
        name,
        RacerTile(dropping(canvas, tile, lands_at - _FALLING), racer=racer),
        Burst(tile.scale_by(0.55), since=lands_at),
    ]
