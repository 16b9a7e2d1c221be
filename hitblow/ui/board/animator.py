"""Compares each scene with the last, and moves the pieces from one to the other."""

from collections import Counter
from dataclasses import dataclass
from math import cos, pi

from hitblow.rules import Row
from hitblow.ui.board.count import AFTERGLOW, count_seconds, counting
from hitblow.ui.board.piece import THICKNESS, Entrance, Name, Piece
from hitblow.ui.drawing.motion import COUNT_STARTS_AT, NEVER, Motion, arch, ease_out, fall

_ENTER_SECONDS = 0.3
_SLIDE_SECONDS = 0.3
_TURN_SECONDS = 0.4
_HOP_SECONDS = 0.8
_LEAVE_SECONDS = 0.25
_LONGEST_SECONDS = 1.4
"""No animation lasts longer, so after this a piece is at rest."""
_FRAMING_SECONDS = 0.1
"""Seconds in which a frame fades in far enough to hide its tiles' sides."""


@dataclass(slots=True)
class _Track:
    """One piece's animations. Each time is when that animation starts."""

    piece: Piece
    before: Piece
    """What it turns over from."""
    start: tuple[float, float]
    """Where it slides from."""
    entered: float
    moved: float = NEVER
    turned: float = NEVER
    hopped: float = NEVER
    framed: float = NEVER
    counts: bool = False
    """It is a result that is counted out as it enters."""
    busy_until: float = NEVER
    """After this it can only be sliding, which is far less work for each frame."""

    def note_starts(self) -> None:
        """Call it once an animation other than a slide has been given a start."""
        latest = max(self.entered, self.turned, self.hopped, self.framed)
        self.busy_until = latest + _LONGEST_SECONDS


class Animator:
    """Moves the pieces for a Stage. It is shown each new scene, and asked for each frame."""

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._tracks: dict[Name, _Track] = {}
        self._leaving: dict[Name, tuple[Piece, float]] = {}
        """By name, so that quick typing and deleting cannot pile up copies of a piece."""
        self._told: set[tuple[Name, Row]] = set()
        self._count_ends = NEVER
        self._slides: dict[float, float] = {}
        """How far each slide has got, by when it began. A whole column shares one."""

    def show(self, pieces: dict[Name, Piece]) -> None:
        """Start whatever animations lead from the last scene's pieces to these."""
        now = self._motion.now
        opening = not self._tracks
        self._advance_slides()
        news = self._news(pieces, opening)
        for name in self._tracks.keys() - pieces.keys():
            gone = self._tracks.pop(name).piece
            self._leaving[name] = _in_frame(gone) if gone.framed else gone, now
        for name, piece in pieces.items():
            track = self._tracks.get(name)
            if track and track.piece == piece:
                continue
            if track is None or self._is_another_tile(track.piece, piece):
                self._tracks[name] = self._new_track(piece, opening, counts=name in news)
            else:
                self._change(track, piece)

    def frame(self) -> list[Piece]:
        """Every piece as it stands at this instant."""
        now = self._motion.now
        self._advance_slides()
        self._leaving = {
            name: (piece, since)
            for name, (piece, since) in self._leaving.items()
            if self._motion.progress(since, _LEAVE_SECONDS) < 1
        }
        pieces = [self._leave(piece, since) for piece, since in self._leaving.values()]
        for track in self._tracks.values():
            if now <= track.busy_until or track.piece.framed:
                pieces += self._advance(track)
            elif track.moved in self._slides:
                pieces.append(self._slide(track))
            else:
                pieces.append(track.piece)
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
        track = _Track(
            piece,
            before=piece,
            start=(piece.x, piece.y),
            entered=NEVER if there_from_the_start else self._start(piece) + piece.delay,
            framed=self._after_count() if piece.framed else NEVER,
            counts=counts,
        )
        track.note_starts()
        return track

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
        if (piece.x, piece.y) != (old.x, old.y):
            track.start = self._place(track)
            track.moved = self._motion.now
            self._slides[track.moved] = 0
        track.piece = piece
        if piece.face != old.face and piece.turns_over:
            track.before = old
            track.turned = self._start(piece) + piece.delay
            track.note_starts()
        if piece.hops and not old.hops:
            track.hopped = self._after_count() + 0.1 + piece.delay * 1.6
            track.note_starts()
        if piece.framed and not old.framed:
            track.framed = self._after_count()
            track.note_starts()

    def _advance_slides(self) -> None:
        progress = {since: self._motion.progress(since, _SLIDE_SECONDS) for since in self._slides}
        self._slides = {since: ease_out(t) for since, t in progress.items() if t < 1}

    def _place(self, track: _Track) -> tuple[float, float]:
        """Where a piece has slid to by now."""
        piece = track.piece
        if (t := self._slides.get(track.moved)) is None:
            return piece.x, piece.y
        x, y = track.start
        return x + (piece.x - x) * t, y + (piece.y - y) * t

    def _slide(self, track: _Track) -> Piece:
        piece = track.piece
        return Piece._make(piece[:1] + self._place(track) + piece[3:])  # quicker than _replace

    def _advance(self, track: _Track) -> list[Piece]:
        """A track's piece at this instant, with any light that it throws."""
        motion = self._motion
        piece = self._slide(track)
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
        return [piece, *light]

    def _leave(self, piece: Piece, since: float) -> Piece:
        """A row slides off the far edge, another solid rises, and a marking only fades."""
        t = ease_out(self._motion.progress(since, _LEAVE_SECONDS))
        if piece.slides_off:
            return piece._replace(y=piece.y - t, opacity=1 - t)
        if piece.edge:
            return piece._replace(z=piece.z + 0.5 * t, opacity=1 - t)
        return piece._replace(opacity=piece.opacity * (1 - t))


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
