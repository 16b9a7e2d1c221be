"""Opens the audio device, has the sounds made on a worker, and plays them."""

from contextlib import suppress

import pygame

from hitblow.play.job import Job
from hitblow.ui.desktop.sound.jukebox import Jukebox
from hitblow.ui.desktop.sound.notes import RATE
from hitblow.ui.desktop.window import quiet_stderr


def _make_effects() -> dict[str, "pygame.mixer.Sound"]:
    # Imported on the worker, so that the launch waits for neither numpy nor the notes.
    from hitblow.ui.desktop.sound.effects import EFFECTS
    from hitblow.ui.desktop.sound.synth import render_effect

    return {
        name: pygame.mixer.Sound(buffer=render_effect(notes).data)
        for name, notes in EFFECTS.items()
    }


class Speaker:
    """Plays effects and music for the App.

    It is silent until opened, and for good if there is no audio device.
    """

    def __init__(self) -> None:
        self._making_effects: Job[dict[str, pygame.mixer.Sound]] | None = None
        self._effects: dict[str, pygame.mixer.Sound] = {}
        self._jukebox: Jukebox | None = None
        self._followed_at = 0.0

    def open(self) -> None:
        with suppress(pygame.error, NotImplementedError), quiet_stderr():
            pygame.mixer.init(RATE, size=-16, channels=1, buffer=512, allowedchanges=0)
            self._jukebox = Jukebox()
            self._making_effects = Job(lambda _: _make_effects())

    def play(self, name: str, volume: float) -> None:
        self._collect()
        if sound := self._effects.get(name):
            sound.set_volume(volume)
            sound.play()

    def play_music(self, name: str, volume: float, now: float) -> None:
        """Call this on every turn of the loop, which is what moves the fades. "" is silence."""
        self._collect()
        if self._jukebox and self._effects:  # the effects are made first
            self._jukebox.follow(name, volume, now - self._followed_at)
        self._followed_at = now

    def _collect(self) -> None:
        if self._making_effects and self._making_effects.done:
            self._effects = self._making_effects.take()
