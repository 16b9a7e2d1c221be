"""The top ten, as a cabinet shows it: a line for every rank, taken or not."""

from collections.abc import Sequence

from pygame import FRect

from hitblow.language import labels, tr
from hitblow.play.arcade import tuning
from hitblow.play.arcade.standings import OpponentScore
from hitblow.profile.arcade import Score
from hitblow.ui.drawing.theme import CAPTION, FIGURE, SMALL, Ink
from hitblow.ui.screens.arcade.words import vault_name
from hitblow.ui.screens.words import LEVELS
from hitblow.ui.widgets.base import Widget, cut_bottom, cut_left, cut_right, cut_top, split, square
from hitblow.ui.widgets.faces import face_sprite
from hitblow.ui.widgets.number import Tiles
from hitblow.ui.widgets.static import Box, Label, Picture

_GAP = 3
_RANK_WIDTH = 24
_SCORE_WIDTH = 92
_MEDALS = {1: Ink.GOLD, 2: Ink.SKY, 3: Ink.CORAL}


def top_ten(area: FRect, scores: Sequence[Score | OpponentScore], latest: str) -> list[Widget]:
    """The score whose id is `latest` is ringed."""
    widgets: list[Widget] = []
    if any(isinstance(score, Score) and score.seen for score in scores):
        note = tr("A replay has rounds that you had seen, and is never your best.")
        line = cut_bottom(area, 18, 4)
        widgets.append(Label(line, text=note, style=SMALL, ink=Ink.MUTED, align="centre"))
    height = (area.h + _GAP) / tuning.HIGH_SCORES - _GAP
    for rank in range(1, tuning.HIGH_SCORES + 1):
        row = cut_top(area, height, _GAP)
        if rank > len(scores):
            dare = tr("This could be you") if rank == len(scores) + 1 else ""
            widgets += _empty_line(row, rank, dare)
            continue
        score = scores[rank - 1]
        if isinstance(score, OpponentScore):
            widgets += _opponent_line(row, rank, score)
            continue
        widgets += _score_line(row, rank, score)
        if score.id == latest:
            widgets.append(Box(row, "latest", ink=Ink.MINT, radius=8, stroke=2))
    return widgets


def _cells(row: FRect) -> tuple[FRect, FRect, FRect, FRect]:
    """For the rank, the initials, how far the run went, and its score."""
    rest = row.inflate(-16, -6)
    rank = cut_left(rest, _RANK_WIDTH)
    three_tiles = 3 * rest.h + 8
    initials = cut_left(rest, three_tiles, gap=12)
    score = cut_right(rest, _SCORE_WIDTH, gap=10)
    return rank, initials, rest, score


def _score_line(row: FRect, rank: int, score: Score) -> list[Widget]:
    number, initials, middle, right = _cells(row)
    ink = _MEDALS.get(rank, Ink.IVORY)
    reached = labels(_depth(score), _origin(score))
    return [
        Box(row, ink=Ink.CARD, radius=8),
        Label(number, text=str(rank), style=CAPTION, ink=ink, align="centre"),
        Tiles(initials, text=score.initials, inks=(ink,) * len(score.initials)),
        Label(middle, text=reached, style=SMALL, ink=Ink.MUTED),
        Label(right, text=f"{score.points:,}", style=FIGURE, ink=ink, align="right"),
    ]


def _origin(score: Score) -> str:
    if score.seen:
        return tr("replay")
    return tr("challenge") if score.replayed else ""


def _opponent_line(row: FRect, rank: int, opponent: OpponentScore) -> list[Widget]:
    number, initials, middle, right = _cells(row)
    ink = _MEDALS.get(rank, Ink.IVORY)
    return [
        Box(row, ink=Ink.CARD, radius=8),
        Label(number, text=str(rank), style=CAPTION, ink=ink, align="centre"),
        Picture(square(initials.center, row.h), sprite=face_sprite(opponent.level)),
        Label(middle, text=tr(LEVELS[opponent.level]), style=CAPTION),
        Label(right, text=f"{opponent.points:,}", style=FIGURE, ink=ink, align="right"),
    ]


def _empty_line(row: FRect, rank: int, dare: str) -> list[Widget]:
    number, initials, middle, right = _cells(row)
    return [
        Box(row, ink=Ink.PANEL, radius=8),
        Label(middle, text=dare, style=SMALL, ink=Ink.GOLD),
        Label(number, text=str(rank), style=CAPTION, ink=Ink.FADED, align="centre"),
        *(
            Box(cell, ink=Ink.BUTTON, radius=8, stroke=1)
            for cell in split(initials, 1, 1, 1, gap=4)
        ),
        Label(right, text="–", style=FIGURE, ink=Ink.DIM, align="right"),
    ]


def _depth(score: Score) -> str:
    """How far a run went. Version 1 stored only how many puzzles it cracked."""
    if not score.rounds:
        return tr("{count} cracked", count=score.cracked)
    last_round = min(score.rounds, tuning.ROUNDS) - 1
    return vault_name(last_round // tuning.ROUNDS_PER_VAULT)
