"""A result tile's face, and how it is counted out: its hits one by one, then its blows."""

from collections.abc import Iterator
from math import floor

from pygame import Vector2

from hitblow.rules import Row
from hitblow.ui.board.piece import THICKNESS, Piece, ResultFace
from hitblow.ui.drawing.motion import COUNT_STARTS_AT, COUNT_STEP, arch, ease_out

AFTERGLOW = 0.6
"""Seconds from the end of a count until its tile lies still."""
_SPARKS = 0, 0, 5, 10, 16, 18
"""For each number of hits."""


def count_seconds(row: Row) -> float:
    """How long this row's result takes to count out."""
    return COUNT_STARTS_AT + max(1, row.hits + row.blows) * COUNT_STEP


def showing(tile: Piece, tally: ResultFace, hits: int | None, blows: int | None) -> Piece:
    """The tile with these counts on it.

    None leaves a half blank, so that a count under way never reads as a zero.
    """
    hits_name, blows_name = tally.sprites
    face = (
        "blank-gold" if hits is None else f"{hits_name}-{hits}",
        "blank-slate" if blows is None else f"{blows_name}-{blows}",
    )
    return tile._replace(face=face, edge="edge-result" if hits else "edge-no-hits")


def counting(tile: Piece, tally: ResultFace, seconds: float) -> list[Piece]:
    """The tile, and the light that it throws, this long after its count began."""
    hits, blows = tally.row.result
    beats = (seconds - COUNT_STARTS_AT) / COUNT_STEP
    if beats < 0:
        return [showing(tile, tally, hits=None, blows=None)]
    if hits + blows == 0:
        slump = arch(min(1, beats / 4))
        return [tile._replace(thickness=THICKNESS * (1 - 0.6 * slump), y=tile.y + 0.04 * slump)]
    told = floor(beats) + 1
    if told <= hits + blows:
        if told <= hits:
            tile = showing(tile, tally, hits=told, blows=None)
            height = 0.1 + 0.07 * told  # each hit jumps higher than the last
        else:
            tile = showing(tile, tally, hits=hits, blows=told - hits)
            height = 0.09
        pop = arch(beats % 1) * height
        tile = tile._replace(z=tile.z + pop, y=tile.y - 0.25 * pop)
    return [tile, *_light(tile, hits, seconds - COUNT_STARTS_AT)]


def _light(tile: Piece, hits: int, seconds: float) -> Iterator[Piece]:
    """The glow and sparks of the hits. There is one glow, since one for each hit would flash."""
    if not hits:
        return
    x = tile.x - 0.45  # the middle of the half that shows the hits
    last_hit_at = (hits - 1) * COUNT_STEP
    swell = min(1, seconds / (last_hit_at + 0.06))
    t = (seconds - last_hit_at) / AFTERGLOW
    fade = min(1, max(0, 1 - t))
    yield Piece(("glow",), x, tile.y, z=THICKNESS, opacity=min(1, 0.3 * hits) * swell * fade)
    if not 0 < t < 1:
        return
    for spark in range(_SPARKS[hits]):
        reach = 0.65 + ease_out(t) * 0.28 * hits * (1, 0.6, 0.8)[spark % 3]
        at = Vector2(reach, 0).rotate(20 + 360 * spark / _SPARKS[hits]) + Vector2(x, tile.y)
        yield Piece(("spark",), at.x, at.y, z=THICKNESS + 0.5 * arch(t), opacity=min(1, 2 * fade))
