"""Tracks that no server sent, and a screen that shows them, for tests, pictures and timing."""

from math import ceil
from random import Random
from typing import Any

from msgspec.structs import replace

from hitblow.race_protocol import RacePhase, Track, TrackRacer
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.screens.base import Context, Screen
from hitblow.ui.screens.race.show import Show
from hitblow.ui.widgets.base import Widget

LINK = "http://192.168.1.20:8765/r/7KQ2M9XD"
NAMES = (
    "Aiko", "Grandpa Joe", "Mateo", "さくら", "Priya", "Noor",
    "Quick Otter", "Zoë", "Kwame", "Lena", "Uncle Ferdinand", "Sam",
)  # fmt: skip


def made_up_track(count: int, phase: RacePhase, **changes: Any) -> Track:
    """Round 3 with this many racers, of whom some have cracked it if it has begun."""
    rng = Random(count)
    badges = rng.sample(range(100), count)
    racers = [_racer(rng, index, badges[index], phase) for index in range(count)]
    before = [racer.points - racer.round_points for racer in racers]
    ranked = tuple(
        replace(
            racer,
            rank=1 + sum(other.points > racer.points for other in racers),
            rank_before=1 + sum(points > had for points in before),
        )
        for racer, had in zip(racers, before, strict=True)
    )
    track = Track(
        room="7KQ2M9XD",
        version=1,
        race=1,
        round=3,
        rounds=5,
        phase=phase,
        digits=4,
        paused=False,
        seconds_left={RacePhase.COUNTDOWN: 3, RacePhase.RESULTS: 12}.get(phase, 74),
        double=False,
        locked=False,
        gentle=False,
        racers=ranked,
        knocks=(),
    )
    return replace(track, **changes)


def _racer(rng: Random, index: int, badge: int, phase: RacePhase) -> TrackRacer:
    lap, turn = divmod(index, len(NAMES))
    begun = phase not in (RacePhase.LOBBY, RacePhase.COUNTDOWN)
    cracked = begun and index % 4 == 1
    progress = max(0, rng.uniform(-0.15, 0.95)) if begun else 0
    earned = rng.randrange(600, 1000, 5) if cracked else 0
    return TrackRacer(
        id=index + 1,
        name=f"{NAMES[turn][:13]} {lap}" if lap else NAMES[turn],
        badge=badge,
        connected=index != 9,
        points=rng.randrange(900, 1900, 5) + earned,
        round_points=earned,
        rank=1,
        rank_before=1,
        progress=1 if cracked else progress,
        guesses=rng.randint(2, 5) if begun else 0,
        cracked=cracked,
        seconds=rng.uniform(15, 45) if cracked else None,
    )


class ShowScreen(Screen):
    """A Show that fills the window, with no host and no server."""

    opaque = True

    def __init__(self, app: Context, link: str = LINK) -> None:
        super().__init__(app)
        self.show = Show(app)
        self.link = link
        self._ends_at = 0.0
        self._seconds = 0
        self._changed = False

    def follow(self, track: Track) -> None:
        self.show.follow(track)
        self._ends_at = self.app.motion.now + track.seconds_left
        self._changed = True

    def poll(self) -> bool:
        seconds = ceil(self._ends_at - self.app.motion.now)
        changed = self.show.poll() or self._changed or seconds != self._seconds
        self._seconds = seconds
        self._changed = False
        return changed

    def build(self, canvas: Canvas) -> list[Widget]:
        return self.show.build(canvas, canvas.rect, self.link, self._ends_at - self.app.motion.now)
