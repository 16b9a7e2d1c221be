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
    return COUNT_STARTS_AT + max(1, row.hits + row.blows) * COUNT_STEP


def showing(tile: Piece, tally: ResultFace, hits: int | None, blows: int | None) -> Piece:
    """None leaves a half blank, so that a count under way never reads as a zero."""
    halves = zip(("gold", "slate"), tally.sprites, (hits, blows), strict=True)
    face = tuple(f"blank-{half}" if n is None else f"{name}-{n}" for half, name, n in halves)
    return tile._replace(face=face, edge="edge-result" if hits else "edge-no-hits")


def counting(tile: Piece, tally: ResultFace, seconds: float) -> list[Piece]:
    """The tile, and the light that it throws, this long after its count began."""
    hits, blows = tally.row.result
    beats = (seconds - COUNT_STARTS_AT) / COUNT_STEP
    if beats < 0:
        return [showing(tile, tally, None, None)]
    if hits + blows == 0:
        slump = arch(min(1, beats / 4))
        return [tile._replace(thickness=THICKNESS * (1 - 0.6 * slump), y=tile.y + 0.04 * slump)]
    told = floor(beats) + 1
    if told <= hits + blows:
        tile = showing(tile, tally, min(told, hits), told - hits if told > hits else None)
        pop = arch(beats % 1) * (0.1 + 0.07 * told if told <= hits else 0.09)
        tile = tile._replace(z=tile.z + pop, y=tile.y - 0.25 * pop)
    return [tile, *_light(tile, hits, seconds - COUNT_STARTS_AT)]


def _light(tile: Piece, hits: int, seconds: float) -> Iterator[Piece]:
    """One glow that swells and fades, since a glow for each hit would flash."""
    if not hits:
        return
    x, last_hit = tile.x - 0.45, (hits - 1) * COUNT_STEP
    swell, t = min(1, seconds / (last_hit + 0.06)), (seconds - last_hit) / AFTERGLOW
    fade = min(1, max(0, 1 - t))
    yield Piece(("glow",), x, tile.y, z=THICKNESS, opacity=min(1, 0.3 * hits) * swell * fade)
    for spark in range(_SPARKS[hits] if 0 < t < 1 else 0):
        reach = 0.65 + ease_out(t) * 0.28 * hits * (1, 0.6, 0.8)[spark % 3]
        at = Vector2(reach, 0).rotate(20 + 360 * spark / _SPARKS[hits]) + Vector2(x, tile.y)
        yield Piece(("spark",), at.x, at.y, z=THICKNESS + 0.5 * arch(t), opacity=min(1, 2 * fade))
