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
_FACE_SHARE = 0.2
"""The face's size, as a share of the shorter side of the board's room."""
_SMALLEST_FACE = 64
_LARGEST_FACE = 132
_FITTING_ROUNDS = 4
_WAY_ALONG = 1.6
_WAY_DOWN = 2.4
"""The face's way round the corner, in tiles: along the far edge, and then down the right one."""


class ComputerCharacter:
    """The computer's face beside the board, and the stars and invitation after a win."""

    def __init__(self, app: Context, match: VersusComputer) -> None:
        self._app = app
        self._match = match
        self._level = match.mode.level
        self._mood = Mood.CALM
        self._mood_since = NEVER
        self.count_wins()

    def count_wins(self) -> None:
        """Read the earlier wins. Once the game is over, this would count its win too."""
        self._wins_before = ladder.wins_by_level(self._app.player.games)[self._level]

    def react(self) -> bool:
        """Take on the mood that the rows call for. True if the face has changed."""
        match = self._match
        mood = ladder.mood_of(match.view, 1 - match.side, match.nearness)
        if mood is self._mood:
            return False
        self._mood = mood
        self._mood_since = self._app.motion.now
        return True

    def seated_at(self, board: Board) -> list[Widget]:
        """The board, moved aside as far as it must be, and the face."""
        size = clamp(_FACE_SHARE * min(board.frame.size), _SMALLEST_FACE, _LARGEST_FACE)

        def move_aside() -> Board:
            return replace(board, frame=_frame_with_room_for_face(board, size))

        moved = move_aside()
        moved.rebuild = move_aside
        face = self._face(moved, size)
        face.rebuild = lambda: self._face(move_aside(), size)
        return [moved, face]

    def _face(self, board: Board, size: float) -> Portrait:
        return Portrait(
            _face_rect(board.lens, size, board.canvas.scale),
            "opponent",
            clip=board.rect,
            level=self._level,
            mood=self._mood,
            since=self._mood_since,
            stars=self._new_star if self._mood is Mood.LOST else 0,
        )

    def offers(self) -> list[Choice]:
        """After a win, a game against the next level."""
        level = self._next_level
        if not level:
            return []
        text = tr("Try {level}", level=tr(words.LEVELS[level]))
        start = partial(self._app.start_named, level)
        return [Choice("next-level", text, start, picture=face_sprite(level))]

    def after_a_win(self) -> str:
        """What a win has brought. After any other ending, nothing."""
        invitation = ""
        if level := self._next_level:
            invitation = tr("{level} would like a game.", level=tr(words.LEVELS[level]))
        return sentences(self._star_news(), invitation)

    def _star_news(self) -> str:
        if self._new_star:
            return tr(_STAR_NEWS[self._new_star - 1])
        stars = ladder.stars_for(self._wins_before)
        if not self._win_counts or stars == len(ladder.STARS_AT):
            return ""
        to_go = ladder.STARS_AT[stars] - (self._wins_before + 1)
        return trn("{count} more win for a star.", "{count} more wins for a star.", to_go)

    @property
    def _beaten(self) -> bool:
        outcome = self._match.view.outcome
        return outcome is not None and outcome.winner == self._match.side

    @property
    def _next_level(self) -> str | None:
        return ladder.level_above(self._level) if self._beaten else None

    @property
    def _win_counts(self) -> bool:
        return self._beaten and ladder.earns_stars(self._match.view.rules, self._match.assisted)

    @property
    def _new_star(self) -> int:
        """Which star this game earned, or 0."""
        wins = self._wins_before + 1
        return ladder.stars_for(wins) if self._win_counts and wins in ladder.STARS_AT else 0


def _frame_with_room_for_face(board: Board, size: float) -> FRect:
    """Shrink the board's frame until the face fits too, when the camera is not zoomed."""
    canvas = board.canvas
    room = board.frame
    unzoomed = Pose(board.lens.pose.yaw, board.lens.pose.pitch)
    frame = room.copy()
    for _ in range(_FITTING_ROUNDS):  # the face moves with the board, so each round comes nearer
        fit = canvas.pixels(frame)
        lens = replace(board.lens, pose=unzoomed, frame=(*fit.topleft, *fit.size))
        needed = room.union(_face_rect(lens, size, canvas.scale))
        frame.topleft += Vector2(room.topleft) - needed.topleft
        frame.size += Vector2(room.size) - needed.size
    return frame


def _face_rect(lens: Lens, size: float, scale: float) -> FRect:
    """Where the face sits: behind its column, or round the corner as the view rises."""
    right = lens.layout.width / 2 - _ON_THE_RIM
    far = -lens.layout.depth / 2 + _ON_THE_RIM
    risen = clamp((lens.pose.pitch - ANGLED.pitch) / (TOP_DOWN.pitch - ANGLED.pitch), 0, 1)
    # The way has three legs, and each goes from 0 to 1 during a third of the rise.
    along, turned, down = (clamp(3 * risen - leg, 0, 1) for leg in range(3))
    edge = Vector2(lens.project(right - _WAY_ALONG * (1 - along), far + _WAY_DOWN * down))
    outwards = Vector2(0, -1).rotate(90 * turned + lens.pose.yaw)
    outwards.x *= lens.squash  # which keeps it square to the edge on the screen
    radius = size * scale / 2
    centre = (edge + outwards.normalize() * radius) / scale
    return square((centre.x, centre.y), size)
