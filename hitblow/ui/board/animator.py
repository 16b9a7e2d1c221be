"""Compares each scene with the last, and moves the pieces from one to the other."""

from collections import Counter
from dataclasses import dataclass
from math import cos, pi

from hitblow.rules import Row
from hitblow.ui.board.count import AFTERGLOW, count_seconds, counting
from hitblow.ui.board.piece import THICKNESS, Entrance, Name, Piece
from hitblow.ui.drawing.motion import COUNT_STARTS_AT, NEVER, Motion, arch, ease_out, fall, lerp

_ENTER_SECONDS = 0.3
_SLIDE_SECONDS = 0.3
_TURN_SECONDS = 0.4
_HOP_SECONDS = 0.8
_LEAVE_SECONDS = 0.25
_LONGEST_SECONDS = 1.4
"""No animation lasts longer, so after this a piece is at rest."""
_FRAMING_SECONDS = 0.1
"""Seconds in which a frame fades in far enough to hide its tiles' sides."""


@dataclass
class _Track:
    """One piece's animations. Each time is when that animation starts."""

    piece: Piece
    before: Piece
    """What it slides or turns over from."""
    entered: float
    moved: float = NEVER
    turned: float = NEVER
    hopped: float = NEVER
    framed: float = NEVER
    counts: bool = False
    """It is a result that is counted out as it enters."""
    at_rest: Piece | None = None
    """Set once it has stopped moving, which saves working it out for each frame."""
    only_slides: bool = False
    """It was at rest, and nothing but its place has changed since."""


class Animator:
    """Moves the pieces for a Stage. It is shown each new scene, and asked for each frame."""

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._tracks: dict[Name, _Track] = {}
        self._leaving: dict[Name, tuple[Piece, float]] = {}
        """By name, so that quick typing and deleting cannot pile up copies of a piece."""
        self._told: set[tuple[Name, Row]] = set()
        self._count_ends = NEVER

    def show(self, pieces: dict[Name, Piece]) -> None:
        """Start whatever animations lead from the last scene's pieces to these."""
        now = self._motion.now
        opening = not self._tracks
        news = self._news(pieces, opening)
        for name in self._tracks.keys() - pieces.keys():
            gone = self._tracks.pop(name).piece
            self._leaving[name] = _in_frame(gone) if gone.framed else gone, now
        for name, piece in pieces.items():
            track = self._tracks.get(name)
            if track is None or self._is_another_tile(track.piece, piece):
                self._tracks[name] = self._new_track(piece, opening, counts=name in news)
            elif piece != track.piece:
                self._change(track, piece)

    def frame(self) -> list[Piece]:
        """Every piece as it stands at this instant."""
        self._leaving = {
            name: (piece, since)
            for name, (piece, since) in self._leaving.items()
            if self._motion.progress(since, _LEAVE_SECONDS) < 1
        }
        pieces = [self._leave(piece, since) for piece, since in self._leaving.values()]
        for track in self._tracks.values():
            if track.at_rest:
                pieces.append(track.at_rest)
            else:
                pieces += self._advance(track)
        return [piece for piece in pieces if piece.opacity > 0]

    def _news(self, pieces: dict[Name, Piece], opening: bool) -> set[Name]:
        """The results to count out: each is new, and the only new one in its column."""
        tallies = {name: piece.tally for name, piece in pieces.items() if piece.tally}
        if not tallies:
            self._told.clear()
        new = [name for name, tally in tallies.items() if (name, tally.row) not in self._told]
        self._told.update((name, tallies[name].row) for name in new)
        if opening:
            return set()
        new_in_column = Counter(pieces[name].x for name in new)
        news = {
            name for name in new if tallies[name].is_news and new_in_column[pieces[name].x] == 1
        }
        for name in news:
            ends = self._motion.now + pieces[name].delay + count_seconds(tallies[name].row)
            self._count_ends = max(self._count_ends, ends)
        return news

    def _new_track(self, piece: Piece, opening: bool, counts: bool) -> _Track:
        there_from_the_start = opening and piece.entrance is Entrance.FADE and not piece.delay
        return _Track(
            piece,
            before=piece,
            entered=NEVER if there_from_the_start else self._start(piece) + piece.delay,
            framed=self._after_count() if piece.framed else NEVER,
            counts=counts,
        )

    def _after_count(self) -> float:
        return max(self._motion.now, self._count_ends)

    def _start(self, piece: Piece) -> float:
        """When a piece may begin to move: now, or once the result has been counted out."""
        return self._after_count() if piece.after_count else self._motion.now

    @staticmethod
    def _is_another_tile(old: Piece, new: Piece) -> bool:
        """Whether `new` must make its own entrance, though it has the name that `old` had."""
        return old.face != new.face and new.entrance is not Entrance.FADE and not new.turns_over

    def _change(self, track: _Track, piece: Piece) -> None:
        old = track.piece
        was_settled = track.only_slides or track.at_rest is not None
        track.only_slides = was_settled and not piece.framed and _differ_only_in_place(old, piece)
        if (piece.x, piece.y) != (old.x, old.y):
            track.before = self._slide(track)
            track.moved = self._motion.now
        if piece.face != old.face and piece.turns_over:
            track.before = old
            track.turned = self._start(piece) + piece.delay
        if piece.hops and not old.hops:
            track.hopped = self._after_count() + 0.1 + piece.delay * 1.6
        if piece.framed and not old.framed:
            track.framed = self._after_count()
        track.piece = piece
        track.at_rest = None

    def _slide(self, track: _Track) -> Piece:
        t = ease_out(self._motion.progress(track.moved, _SLIDE_SECONDS))
        if t == 1:
            return track.piece
        x = lerp(track.before.x, track.piece.x, t)
        y = lerp(track.before.y, track.piece.y, t)
        return Piece(track.piece.face, x, y, *track.piece[3:])  # much quicker than _replace

    def _advance(self, track: _Track) -> list[Piece]:
        """A track's piece at this instant, with any light that it throws."""
        motion = self._motion
        piece = self._slide(track)
        if track.only_slides:
            if piece is track.piece:
                track.at_rest = piece
            return [piece]
        if (t := motion.progress(track.turned, _TURN_SECONDS)) < 1:
            upper = track.before if t < 0.5 else piece
            piece = _flipping(piece._replace(face=upper.face, edge=upper.edge), t)
        if (t := motion.progress(track.hopped, _HOP_SECONDS)) < 1:
            piece = _hopping(piece, t)
        entering_seconds = COUNT_STARTS_AT if track.counts else _ENTER_SECONDS
        if (t := motion.progress(track.entered, entering_seconds)) < 1:
            if motion.now < track.entered:
                return []
            piece = _entering(piece, t)
        light: list[Piece] = []
        if track.counts and piece.tally:
            seconds = count_seconds(piece.tally.row) + AFTERGLOW
            if motion.progress(track.entered, seconds) < 1:
                piece, *light = counting(piece, piece.tally, motion.now - track.entered)
        if piece.framed and motion.progress(track.framed, _FRAMING_SECONDS) == 1:
            piece = _in_frame(piece)
        last_start = max(track.entered, track.moved, track.turned, track.hopped)
        has_stopped = motion.now > last_start + _LONGEST_SECONDS
        if has_stopped and motion.now > track.framed + _FRAMING_SECONDS:
            track.at_rest = piece
        return [piece, *light]

    def _leave(self, piece: Piece, since: float) -> Piece:
        """A row slides off the far edge, another solid rises, and a marking only fades."""
        t = ease_out(self._motion.progress(since, _LEAVE_SECONDS))
        if piece.slides_off:
            return piece._replace(y=piece.y - t, opacity=1 - t)
        if piece.edge:
            return piece._replace(z=piece.z + 0.5 * t, opacity=1 - t)
        return piece._replace(opacity=piece.opacity * (1 - t))


def _differ_only_in_place(old: Piece, new: Piece) -> bool:
    return old.face == new.face and old[3:] == new[3:]


def _in_frame(piece: Piece) -> Piece:
    """The piece as it lies in a frame, where only its top shows unless it has hopped out."""
    edge = piece.edge if piece.z else ""
    return piece._replace(edge=edge, z=THICKNESS + piece.z, floor=THICKNESS, thickness=0.1)


def _hopping(piece: Piece, t: float) -> Piece:
    """A high hop, and then a low one."""
    height = 0.8 if t < 0.5 else 0.35
    return piece._replace(z=piece.z + height * arch(t * 2 % 1))


def _flipping(piece: Piece, t: float) -> Piece:
    return piece._replace(z=piece.z + 0.7 * arch(t), flatness=max(0.1, abs(cos(pi * t))))


def _entering(piece: Piece, t: float) -> Piece:
    if piece.entrance is Entrance.DROP:
        return piece._replace(z=piece.z + 0.9 * fall(t), opacity=min(1, 0.5 + 3 * t))
    if piece.entrance is Entrance.FLIP:
        return _flipping(piece, 0.5 + t / 2)
    return piece._replace(opacity=piece.opacity * ease_out(t))
