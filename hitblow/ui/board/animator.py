"""Compares each scene with the last, and moves the pieces from one to the other."""

from collections import Counter
from dataclasses import dataclass
from math import cos, pi

from hitblow.rules import Row
from hitblow.ui.board.count import AFTERGLOW, count_seconds, counting
from hitblow.ui.board.piece import THICKNESS, Entrance, Name, Piece
from hitblow.ui.drawing.motion import COUNT_STARTS_AT, NEVER, Motion, arch, ease_out, fall, lerp

_LONGEST = 1.4
_FRAMING = 0.1
"""Seconds in which a frame fades in far enough to hide its tiles' sides."""


@dataclass
class _Track:
    piece: Piece
    before: Piece
    entered: float
    moved: float = NEVER
    turned: float = NEVER
    hopped: float = NEVER
    framed: float = NEVER
    counts: bool = False
    at_rest: Piece | None = None


class Animator:
    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._tracks: dict[Name, _Track] = {}
        self._leaving: list[tuple[Piece, float]] = []
        self._told: set[tuple[Name, Row]] = set()
        self._count_ends = NEVER

    def show(self, pieces: dict[Name, Piece]) -> None:
        now = self._motion.now
        opening = not self._tracks
        news = self._news(pieces, opening)
        for name in self._tracks.keys() - pieces.keys():
            gone = self._tracks.pop(name).piece
            self._leaving.append((_in_frame(gone) if gone.framed else gone, now))
        for name, piece in pieces.items():
            track = self._tracks.get(name)
            if track is None or self._is_another_tile(track.piece, piece):
                furniture = opening and piece.entrance is Entrance.FADE and not piece.delay
                entered = NEVER if furniture else self._start(piece) + piece.delay
                framed = max(now, self._count_ends) if piece.framed else NEVER
                self._tracks[name] = _Track(
                    piece, piece, entered, framed=framed, counts=name in news
                )
            elif piece != track.piece:
                self._change(track, piece)

    def frame(self) -> list[Piece]:
        """Every piece as it stands at this instant."""
        self._leaving = [gone for gone in self._leaving if self._motion.progress(gone[1], 0.25) < 1]
        pieces = [self._leave(*gone) for gone in self._leaving]
        for track in self._tracks.values():
            pieces += [track.at_rest] if track.at_rest else self._advance(track)
        return [piece for piece in pieces if piece.opacity > 0]

    def _news(self, pieces: dict[Name, Piece], opening: bool) -> set[Name]:
        """The results to count out: each is new, and the only new one in its column."""
        tallies = {name: piece.tally for name, piece in pieces.items() if piece.tally}
        if not tallies:
            self._told.clear()
        new = [name for name, tally in tallies.items() if (name, tally.row) not in self._told]
        self._told.update((name, tallies[name].row) for name in new)
        arrivals = Counter(pieces[name].x for name in new)
        news = {n for n in new if not opening and tallies[n].is_news and arrivals[pieces[n].x] == 1}
        for name in news:
            ends = self._motion.now + pieces[name].delay + count_seconds(tallies[name].row)
            self._count_ends = max(self._count_ends, ends)
        return news

    def _start(self, piece: Piece) -> float:
        return max(self._motion.now, self._count_ends if piece.after_count else NEVER)

    @staticmethod
    def _is_another_tile(old: Piece, new: Piece) -> bool:
        return old.face != new.face and new.entrance is not Entrance.FADE and not new.turns_over

    def _change(self, track: _Track, piece: Piece) -> None:
        now, old = self._motion.now, track.piece
        if (piece.x, piece.y) != (old.x, old.y):
            track.before, track.moved = self._slide(track), now
        if piece.face != old.face and piece.turns_over:
            track.before, track.turned = old, self._start(piece) + piece.delay
        if piece.hops and not old.hops:
            track.hopped = max(now, self._count_ends) + 0.1 + piece.delay * 1.6
        if piece.framed and not old.framed:
            track.framed = max(now, self._count_ends)
        track.piece, track.at_rest = piece, None

    def _slide(self, track: _Track) -> Piece:
        t = ease_out(self._motion.progress(track.moved, 0.3))
        piece, before = track.piece, track.before
        return piece._replace(x=lerp(before.x, piece.x, t), y=lerp(before.y, piece.y, t))

    def _advance(self, track: _Track) -> list[Piece]:
        motion = self._motion
        piece = self._slide(track)
        if (t := motion.progress(track.turned, 0.4)) < 1:
            side = track.before if t < 0.5 else piece
            piece = _flipping(piece._replace(face=side.face, edge=side.edge), t)
        if (t := motion.progress(track.hopped, 0.8)) < 1:
            piece = piece._replace(z=piece.z + (0.8 if t < 0.5 else 0.35) * arch(t * 2 % 1))
        if (t := motion.progress(track.entered, COUNT_STARTS_AT if track.counts else 0.3)) < 1:
            if motion.now < track.entered:
                return []
            piece = _entering(piece, t)
        pieces = [piece]
        if track.counts and (tally := piece.tally):
            seconds = count_seconds(tally.row) + AFTERGLOW
            if motion.progress(track.entered, seconds) < 1:
                pieces = counting(piece, tally, motion.now - track.entered)
        if piece.framed and motion.progress(track.framed, _FRAMING) == 1:
            pieces[0] = _in_frame(pieces[0])
        if motion.now > max(track.entered, track.moved, track.turned, track.hopped) + _LONGEST:
            track.at_rest = pieces[0] if motion.now > track.framed + _FRAMING else None
        return pieces

    def _leave(self, piece: Piece, since: float) -> Piece:
        t = ease_out(self._motion.progress(since, 0.25))
        if piece.slides_off:
            return piece._replace(y=piece.y - t, opacity=1 - t)
        return piece._replace(z=piece.z + 0.5 * t * bool(piece.edge), opacity=1 - t)


def _in_frame(piece: Piece) -> Piece:
    """Only its top shows, unless it has left the frame."""
    edge = piece.edge if piece.z else ""
    return piece._replace(edge=edge, z=THICKNESS + piece.z, floor=THICKNESS, thickness=0.1)


def _flipping(piece: Piece, t: float) -> Piece:
    return piece._replace(z=piece.z + 0.7 * arch(t), flatness=max(0.1, abs(cos(pi * t))))


def _entering(piece: Piece, t: float) -> Piece:
    if piece.entrance is Entrance.DROP:
        return piece._replace(z=piece.z + 0.9 * fall(t), opacity=min(1, 0.5 + 3 * t))
    if piece.entrance is Entrance.FLIP:
        return _flipping(piece, 0.5 + t / 2)
    return piece._replace(opacity=ease_out(t))
