"""Compares each scene with the last, and moves the pieces from one to the other."""

from dataclasses import dataclass
from math import cos, pi

from hitblow.ui.board.piece import Entrance, Piece
from hitblow.ui.board.scene import Name
from hitblow.ui.drawing.motion import NEVER, Motion, arch, ease_out, fall, lerp

_LONGEST = 1.4


@dataclass
class _Track:
    piece: Piece
    before: Piece
    entered: float
    moved: float = NEVER
    turned: float = NEVER
    hopped: float = NEVER
    resting: bool = False


class Animator:
    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._tracks: dict[Name, _Track] = {}
        self._leaving: list[tuple[Piece, float]] = []

    def show(self, pieces: dict[Name, Piece]) -> None:
        now = self._motion.now
        opening = not self._tracks
        for name in self._tracks.keys() - pieces.keys():
            self._leaving.append((self._tracks.pop(name).piece, now))
        for name, piece in pieces.items():
            track = self._tracks.get(name)
            if track is None or self._is_another_tile(track.piece, piece):
                furniture = opening and piece.entrance is Entrance.FADE and not piece.delay
                self._tracks[name] = _Track(piece, piece, NEVER if furniture else now + piece.delay)
            elif piece != track.piece:
                self._change(track, piece)

    def frame(self) -> list[Piece]:
        """Every piece as it stands at this instant."""
        self._leaving = [gone for gone in self._leaving if self._motion.progress(gone[1], 0.25) < 1]
        staying = [t.piece if t.resting else self._advance(t) for t in self._tracks.values()]
        leaving = [self._leave(*gone) for gone in self._leaving]
        return [piece for piece in leaving + staying if piece.opacity > 0]

    @staticmethod
    def _is_another_tile(old: Piece, new: Piece) -> bool:
        return old.face != new.face and new.entrance is not Entrance.FADE and not new.turns_over

    def _change(self, track: _Track, piece: Piece) -> None:
        now, old = self._motion.now, track.piece
        if (piece.x, piece.y) != (old.x, old.y):
            track.before, track.moved = self._slide(track), now
        if piece.face != old.face and piece.turns_over:
            track.before, track.turned = old, now + piece.delay
        if piece.hops and not old.hops:
            track.hopped = now + 0.3 + piece.delay * 1.6
        track.piece, track.resting = piece, False

    def _slide(self, track: _Track) -> Piece:
        t = ease_out(self._motion.progress(track.moved, 0.3))
        piece, before = track.piece, track.before
        return piece._replace(x=lerp(before.x, piece.x, t), y=lerp(before.y, piece.y, t))

    def _advance(self, track: _Track) -> Piece:
        motion = self._motion
        if motion.now > max(track.entered, track.moved, track.turned, track.hopped) + _LONGEST:
            track.resting = True
        piece = self._slide(track)
        if (t := motion.progress(track.turned, 0.4)) < 1:
            side = track.before if t < 0.5 else piece
            piece = _flipping(piece._replace(face=side.face, edge=side.edge), t)
        if (t := motion.progress(track.hopped, 0.8)) < 1:
            piece = piece._replace(z=piece.z + (0.8 if t < 0.5 else 0.35) * arch(t * 2 % 1))
        if (t := motion.progress(track.entered, 0.3)) < 1:
            piece = (
                _entering(piece, t) if motion.now >= track.entered else piece._replace(opacity=0)
            )
        return piece

    def _leave(self, piece: Piece, since: float) -> Piece:
        t = ease_out(self._motion.progress(since, 0.25))
        if piece.slides_off:
            return piece._replace(y=piece.y - t, opacity=1 - t)
        return piece._replace(z=piece.z + 0.5 * t * bool(piece.edge), opacity=1 - t)


def _flipping(piece: Piece, t: float) -> Piece:
    return piece._replace(z=piece.z + 0.7 * arch(t), flatness=max(0.1, abs(cos(pi * t))))


def _entering(piece: Piece, t: float) -> Piece:
    if piece.entrance is Entrance.DROP:
        return piece._replace(z=piece.z + 0.9 * fall(t), opacity=min(1, 0.5 + 3 * t))
    if piece.entrance is Entrance.FLIP:
        return _flipping(piece, 0.5 + t / 2)
    return piece._replace(opacity=t)
