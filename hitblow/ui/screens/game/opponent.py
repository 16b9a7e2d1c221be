"""The computer as a character: its seat at the board, and what a win against it brings."""

from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2
from pygame.math import clamp

from hitblow.language import marked, sentences, tr, trn
from hitblow.play import ladder
from hitblow.play.ladder import Mood
from hitblow.play.modes.computer import VersusComputer
from hitblow.ui.board.camera import ANGLED, TOP_DOWN, Lens, Pose
from hitblow.ui.drawing.motion import NEVER
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context
from hitblow.ui.widgets.base import Widget, square
from hitblow.ui.widgets.board import Board
from hitblow.ui.widgets.faces import Portrait, face_sprite
from hitblow.ui.widgets.flow import Choice

_STAR_NEWS = marked("Your first star!"), marked("Your second star!"), marked("All three stars!")
_ON_THE_RIM = 0.2
"""How far the face may lean over the board's edge, in tiles."""


class ComputerCharacter:
    def __init__(self, app: Context, match: VersusComputer) -> None:
        self._app, self._match, self._level = app, match, match.mode.level
        self._mood, self._since = Mood.CALM, NEVER
        self.count_wins()

    def count_wins(self) -> None:
        """Call this only before the game is over, since it would count that win too."""
        self._wins_before = ladder.wins_by_level(self._app.player.games)[self._level]

    def react(self) -> bool:
        """To the rows as they stand. True if the face has changed."""
        match, before = self._match, self._mood
        self._mood = ladder.mood_of(match.view, 1 - match.side, match.nearness)
        if self._mood is not before:
            self._since = self._app.motion.now
        return self._mood is not before

    def seated_at(self, board: Board) -> list[Widget]:
        """The board, moved aside as far as it must be, and the face."""
        canvas, room = board.canvas, board.frame
        side = clamp(0.2 * min(room.size), 64, 132)
        pose = board.lens.pose
        whole, frame = Pose(pose.yaw, pose.pitch), room.copy()
        for _ in range(4):  # the seat moves with the board, so each round comes nearer
            fit = canvas.pixels(frame)
            lens = replace(board.lens, pose=whole, frame=(*fit.topleft, *fit.size))
            over = room.union(_seat(lens, side, canvas.scale))
            frame.topleft += Vector2(room.topleft) - over.topleft
            frame.size += Vector2(room.size) - over.size
        board = replace(board, frame=frame)
        seat = _seat(board.lens, side, canvas.scale)
        stars = self._new_star if self._mood is Mood.LOST else 0
        face = Portrait(seat, "opponent", board.rect, level=self._level, mood=self._mood)
        return [board, replace(face, since=self._since, stars=stars)]

    def offers(self) -> list[Choice]:
        if not (level := self._next_level):
            return []
        text = tr("Try {level}", level=tr(words.LEVELS[level]))
        start = partial(self._app.start_named, level)
        return [Choice("next-level", text, start, picture=face_sprite(level))]

    def after_a_win(self) -> str:
        """Nothing after any other ending."""
        star = invitation = ""
        if self._new_star:
            star = tr(_STAR_NEWS[self._new_star - 1])
        elif self._counts and self._wins_before < ladder.STARS_AT[-1]:
            to_go = ladder.STARS_AT[ladder.stars_for(self._wins_before)] - self._wins_before - 1
            star = trn("{count} more win for a star.", "{count} more wins for a star.", to_go)
        if level := self._next_level:
            invitation = tr("{level} would like a game.", level=tr(words.LEVELS[level]))
        return sentences(star, invitation)

    @property
    def _beaten(self) -> bool:
        outcome = self._match.view.outcome
        return outcome is not None and outcome.winner == self._match.side

    @property
    def _next_level(self) -> str | None:
        return ladder.level_above(self._level) if self._beaten else None

    @property
    def _counts(self) -> bool:
        return self._beaten and ladder.earns_stars(self._match.view.rules, self._match.assisted)

    @property
    def _new_star(self) -> int:
        """Which star this game earned, or 0."""
        wins = self._wins_before + 1
        return ladder.stars_for(wins) if self._counts and wins in ladder.STARS_AT else 0


def _seat(lens: Lens, side: float, scale: float) -> FRect:
    """Behind its column. As the view rises it goes round the corner, where there is more room."""
    layout, radius = lens.layout, side * scale / 2
    right, far = layout.width / 2 - _ON_THE_RIM, -layout.depth / 2 + _ON_THE_RIM
    way = 3 * clamp((lens.pose.pitch - ANGLED.pitch) / (TOP_DOWN.pitch - ANGLED.pitch), 0, 1)
    along, turn, down = (clamp(way - leg, 0, 1) for leg in range(3))
    edge = Vector2(lens.project(right - 1.6 * (1 - along), far + 2.4 * down))
    outwards = Vector2(0, -1).rotate(90 * turn + lens.pose.yaw)
    outwards.x *= lens.squash  # which keeps it square to the edge on the screen
    centre = (edge + outwards.normalize() * radius) / scale
    return square((centre.x, centre.y), side)
