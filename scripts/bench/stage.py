"""Measure Arcade's stage in real time: its frames, its idling and its memory.

Needs Linux, git and a display of 3840x2160: `xvfb-run -s "-screen 0 3840x2160x24"`.
"""

import resource
import statistics
import time
from multiprocessing import get_context
from random import Random

import pygame

from hitblow.play.arcade import tuning
from hitblow.play.arcade.machine import Arcade
from hitblow.play.arcade.run import Beat, Run
from scripts.bench.game import DENSE_SIZE, SIZE, frame_timer, released, time_frames
from scripts.driver import Driver

RELEASE = "3055a51"
FRAME = 1 / 60


class Session:
    def __init__(self, size: tuple[int, int]) -> None:
        self.game, self._pace = Driver(size, seed=1), pygame.Clock()
        pygame.event.set_blocked(pygame.WINDOWFOCUSLOST)  # to the release's window
        self.game.app.start_workers()
        self.game.app.play(Arcade.fresh(self.game.app.player, rival=5000))
        self.game.step()
        self.busy: list[float] = []
        """How long each frame that was drawn held up the window, in milliseconds."""
        self.entering: list[float] = []
        """The same, for those from a door's opening to the next vault's first rows."""

    @property
    def run(self) -> Run:
        run: Run = self.game.match._run
        return run

    def roll(self, seconds: float, key: str = "") -> None:
        for index in range(round(seconds / FRAME)):
            frames, start = self.game.app.frames, time.perf_counter()
            self.game.hurry(*[key] * (bool(key) and not index))
            if self.game.app.frames > frames:
                self.busy.append(1000 * (time.perf_counter() - start))
                run = self.run
                if run.beat is Beat.VAULT_CARD or (run.terms.is_door and run.beat is Beat.ANSWER):
                    self.entering.append(self.busy[-1])
            self._pace.tick(60)

    def enter(self, code: str) -> None:
        for key in *code, "return":
            self.roll(0.15, key)

    def play_vault(self, rng: Random) -> None:
        """With a wrong answer at its second lock and at its door."""
        for index in range(tuning.ROUNDS_PER_VAULT):
            while not self.run.running:
                assert not self.run.paused
                self.roll(0.1)
            self.roll(0.6)
            if index % 2:
                self.enter(self.run.rules.random_number(rng))
                self.roll(0.5)
            self.enter(self.run.puzzle.answer)


def measure(size: tuple[int, int]) -> None:
    """Each vault takes its turn with the release, so that a busy machine slows both alike."""
    session, rng, spent, baselines = Session(size), Random(1), 0.0, []
    with released(RELEASE) as release, frame_timer(release, size) as timer:
        time_frames(timer, "rotating")
        for vault in range(tuning.VAULTS):
            start = time.process_time()
            if vault < tuning.VAULTS - 1:
                session.play_vault(rng)
            else:
                session.roll(4)
                thinking = time.process_time()
                session.roll(10)
                thinking = time.process_time() - thinking
                session.game.pass_time(session.run.seconds - tuning.TENSE_SECONDS)
                start = time.process_time()
                session.roll(tuning.TENSE_SECONDS + 1)
            spent += time.process_time() - start
            baselines.append(time_frames(timer, "rotating"))
    session.game.close()
    mean, baseline = 1000 * spent / len(session.busy), statistics.mean(baselines)
    slow = statistics.quantiles(session.busy, n=100)
    late = sum(busy > 1000 * FRAME for busy in session.entering)
    print(
        f"{size[0]}x{size[1]}: {mean:.1f} ms of CPU a frame, workers included; rotating in the "
        f"release {baseline:.1f} ms; {mean / baseline:.2f}x. "
        f"95% of frames within {slow[94]:.1f} ms. "
        f"Entering a vault: longest frame {max(session.entering):.0f} ms, {late} of "
        f"{len(session.entering)} late. Thinking: {10 * thinking:.1f}% of a core. Peak memory: "
        f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB."
    )


if __name__ == "__main__":
    for size in SIZE, DENSE_SIZE, (3840, 2160):
        process = get_context("spawn").Process(
            target=measure, args=[size]
        )  # with memory of its own
        process.start()
        process.join()
