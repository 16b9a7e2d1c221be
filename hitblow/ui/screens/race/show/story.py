"""What has happened in a race and when, found by comparing each track with the one before."""

from collections import deque
from collections.abc import Callable, Hashable
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Vector2

from hitblow.language import marked
from hitblow.race_protocol import RacePhase, Track, TrackRacer
from hitblow.ui.drawing.motion import NEVER, Motion, arch, ease_out

GLIDE_SECONDS = 0.7
_HOP_SECONDS = 0.4
_NEWS_SECONDS = 3
_BRIEFEST_NEWS = 1.2
"""Even in a rush, a name stays long enough to be read, and nothing flashes."""
_NEWS_WAITING = 3
_SOUNDS_APART = 0.5
_ARRIVAL_SOUNDS = 4
_OPENING_SOUNDS = {
    RacePhase.LOBBY: "set",
    RacePhase.COUNTDOWN: "countdown",
    RacePhase.PLAYING: "race-go",
    RacePhase.RESULTS: "race-results",
    RacePhase.PODIUM: "race-podium",
}


class Headline(NamedTuple):
    """A racer's moment on the plaque at the top."""

    racer: TrackRacer
    message: str


class _Glide(NamedTuple):
    start: Vector2
    end: Vector2
    since: float


class Story:
    """Keeps the times that the Show's animations start from, and plays a sound for each event."""

    def __init__(self, track: Track, motion: Motion, sound: Callable[[str], None]) -> None:
        self.track = track
        self.began = NEVER
        """When this phase did. One that was already on when the window came is not played again."""
        self.first_crack = NEVER
        self.arrived: dict[int, float] = {}
        self.guessed: dict[int, float] = {}
        self.cracked: dict[int, float] = {}
        """Times, by racer."""
        self.headline: Headline | None = None
        self.headline_since = NEVER
        self._motion = motion
        self._sound = sound
        self._sounded: dict[str, float] = {}
        self._waiting: deque[Headline] = deque(maxlen=_NEWS_WAITING)
        self._glides: dict[Hashable, _Glide] = {}

    def follow(self, track: Track) -> None:
        before = self.track
        self.track = track
        if (track.race, track.round, track.phase) != (before.race, before.round, before.phase):
            self._begin_phase()
            return
        known = {racer.id: racer for racer in before.racers}
        if not known.keys() <= {racer.id for racer in track.racers}:
            self._drop_news()  # a name that the host has removed must go at once
        for racer in track.racers:
            was = known.get(racer.id)
            if was is None:
                self._arrive(racer)
            elif racer.cracked and not was.cracked:
                is_first = self.first_crack == NEVER and not finishers(before)
                self._crack(racer, is_first, takes_lead=racer.rank == 1 and was.rank > 1)
            elif racer.guesses > was.guesses:
                self.guessed[racer.id] = self._motion.now
                self._sound_sparingly("race-move")

    def turn_news(self) -> bool:
        """Move on to the next headline if it is due. True if the plaque has changed."""
        stays = _BRIEFEST_NEWS if self._waiting else _NEWS_SECONDS
        if self.headline and self._motion.now < self.headline_since + stays:
            return False
        if not self.headline and not self._waiting:
            return False
        self.headline = self._waiting.popleft() if self._waiting else None
        self.headline_since = self._motion.now
        return True

    def hop(self, racer: TrackRacer) -> float:
        """A tile's height, from 0 to 1. Even a guess that is no help makes it hop."""
        since = self.cracked.get(racer.id) or self.guessed.get(racer.id, NEVER)
        return arch(self._motion.progress(since, _HOP_SECONDS))

    def glide(self, thing: Hashable, goal: Vector2) -> Vector2:
        """Where a thing is on its way to `goal`."""
        glide = self._glides.get(thing)
        if glide is None:
            glide = self._glides[thing] = _Glide(goal, goal, NEVER)
        progress = self._motion.progress(glide.since, GLIDE_SECONDS)
        at = glide.start.lerp(glide.end, ease_out(progress))
        if goal == glide.end:
            return at
        self._glides[thing] = _Glide(at, goal, self._motion.now)
        return self.glide(thing, goal)

    def _begin_phase(self) -> None:
        self.began = self._motion.now
        self.first_crack = NEVER
        self.arrived.clear()
        self.guessed.clear()
        self.cracked.clear()
        self._glides.clear()
        self._drop_news()
        self._sound(_OPENING_SOUNDS[self.track.phase])

    def _drop_news(self) -> None:
        self.headline = None
        self._waiting.clear()

    def _arrive(self, racer: TrackRacer) -> None:
        self.arrived[racer.id] = self._motion.now
        if self.track.phase is RacePhase.LOBBY:
            self._waiting.append(Headline(racer, marked("Welcome!")))
            self._sound_sparingly(f"race-arrive-{racer.id % _ARRIVAL_SOUNDS}")

    def _crack(self, racer: TrackRacer, is_first: bool, takes_lead: bool) -> None:
        self.cracked[racer.id] = self._motion.now
        if is_first:
            self.first_crack = self._motion.now
            self.headline_since = self._motion.now
            self.headline = Headline(racer, marked("First to crack it!"))
            self._sound("race-first")
        else:
            message = marked("Takes the lead!") if takes_lead else marked("Cracked!")
            self._waiting.append(Headline(racer, message))
            self._sound_sparingly("race-crack")

    def _sound_sparingly(self, name: str) -> None:
        """A hundred racers at once must not become a din."""
        if self._motion.now - self._sounded.get(name, NEVER) >= _SOUNDS_APART:
            self._sounded[name] = self._motion.now
            self._sound(name)


def finishers(track: Track) -> list[TrackRacer]:
    """Those who have cracked this round's number, earliest first."""
    cracked = (racer for racer in track.racers if racer.cracked)
    return sorted(cracked, key=lambda racer: racer.seconds or 0)


def undimmed(track: Track) -> Track:
    """The track as if nobody were away. A phone that has locked takes nothing from a result."""
    return replace(track, racers=tuple(replace(racer, connected=True) for racer in track.racers))


def by_rank(track: Track) -> list[TrackRacer]:
    return sorted(track.racers, key=lambda racer: racer.rank)
