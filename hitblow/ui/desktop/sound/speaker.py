"""Plays the effects."""

from contextlib import suppress

import pygame

from hitblow.play.job import Job
from hitblow.ui.desktop.sound.notes import RATE
from hitblow.ui.desktop.window import quiet_stderr


def _make_effects() -> dict[str, "pygame.mixer.Sound"]:
    # Imported on the worker, so that the launch waits for neither numpy nor the notes.
    from hitblow.ui.desktop.sound.effects import EFFECTS
    from hitblow.ui.desktop.sound.synth import render_effect

    return {
        name: pygame.mixer.Sound(buffer=render_effect(notes)) for name, notes in EFFECTS.items()
    }


class Speaker:
    """Silent until opened, and for good if there is no audio device."""

    def __init__(self) -> None:
        self._making: Job[dict[str, pygame.mixer.Sound]] | None = None
        self._effects: dict[str, pygame.mixer.Sound] = {}

    def open(self) -> None:
        with suppress(pygame.error, NotImplementedError), quiet_stderr():
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
            self._making = Job(lambda _: _make_effects())

    def play(self, name: str, volume: float) -> None:
        if self._making and self._making.done:
            self._effects = self._making.take()
        if sound := self._effects.get(name):
            sound.set_volume(volume)
            sound.play()
