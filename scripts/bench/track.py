"""Time a frame of the race's track with 100 racers, beside a frame of Arcade at the same size.

The two take turns, so that a busy machine slows both alike. Needs Linux and a display of
3840x2160: `xvfb-run -s "-screen 0 3840x2160x24" python -m scripts.bench.track`.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

import pygame
from msgspec.structs import replace

from hitblow.play.arcade.machine import Arcade
from hitblow.race_protocol import RacePhase, Track, TrackRacer
from scripts.driver import Driver
from scripts.made_up_race import ShowScreen, made_up_track

SIZES = (1280, 720), (1920, 1080), (3840, 2160)
TURNS = 2
RACERS = 100
SECONDS = 5
EVENTS_A_SECOND = 8
SECONDS_A_GUESS = 12
"""For each racer."""
CRACKING = 0.25
"""The share of guesses that crack the number."""


@dataclass
class Cost:
    """The CPU time of the frames drawn so far, workers included."""

    seconds: float = 0
    frames: int = 0

    def add(self, game: Driver, play: Callable[[], None]) -> None:
        frames = game.app.frames
        start = time.process_time()
        play()
        self.seconds += time.process_time() - start
        self.frames += game.app.frames - frames

    @property
    def milliseconds(self) -> float:
        return 1000 * self.seconds / self.frames


def roll(game: Driver, seconds: float) -> None:
    for _ in range(round(60 * seconds)):
        game.step()


def play_arcade(game: Driver) -> None:
    """Three locks, each with a wrong answer before the right one."""
    rng = Random(1)
    for _ in range(3):
        while not game.match._run.running:
            roll(game, 0.1)
        run = game.match._run
        for code in run.rules.random_number(rng), run.puzzle.answer:
            roll(game, 0.5)
            for key in *code, "return":
                game.hurry(key)
                roll(game, 0.15)


def after_a_guess(racer: TrackRacer, rng: Random, seconds: float) -> TrackRacer:
    racer = replace(racer, guesses=racer.guesses + 1)
    if rng.random() > CRACKING:
        return replace(racer, progress=(racer.progress + 1) / 2)
    return replace(racer, progress=1, cracked=True, seconds=seconds, round_points=700)


def play_race(game: Driver, screen: ShowScreen, track: Track) -> None:
    """The thick of a round, with tracks coming as fast as a server sends them."""
    rng = Random(1)
    chance = 1 / SECONDS_A_GUESS / EVENTS_A_SECOND
    for event in range(SECONDS * EVENTS_A_SECOND):
        racers = list(track.racers)
        for index, racer in enumerate(racers):
            if not racer.cracked and rng.random() < chance:
                racers[index] = after_a_guess(racer, rng, seconds=50 + event)
        seconds_left = track.seconds_left - 1 / EVENTS_A_SECOND
        track = replace(track, racers=tuple(racers), seconds_left=seconds_left)
        screen.follow(track)
        roll(game, 1 / EVENTS_A_SECOND)


def measure(size: tuple[int, int]) -> None:
    game = Driver(size, seed=1)
    pygame.event.set_blocked(pygame.WINDOWFOCUSLOST)
    arcade = Cost()
    race = Cost()
    for _ in range(TURNS):
        game.app.play(Arcade.fresh(game.app.player, rival=5000))
        game.wait_for(lambda: game.match._run.running)
        arcade.add(game, partial(play_arcade, game))
        screen = ShowScreen(game.app)
        track = made_up_track(RACERS, RacePhase.PLAYING)
        game.app.go_to(screen)
        screen.follow(track)
        game.step()
        race.add(game, partial(play_race, game, screen, track))
    game.close()
    print(
        f"{size[0]}x{size[1]}: the track {race.milliseconds:.1f} ms of CPU a frame "
        f"({race.frames} frames), Arcade {arcade.milliseconds:.1f} ms ({arcade.frames}); "
        f"{race.milliseconds / arcade.milliseconds:.2f}x"
    )


if __name__ == "__main__":
    for size in SIZES:
        measure(size)
