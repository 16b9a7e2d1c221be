"""Small sounds, made from sine waves."""

from contextlib import suppress
from math import tau
from typing import NamedTuple

import pygame

from hitblow.play.job import Job
from hitblow.ui.desktop.window import quiet_stderr

_RATE = 22050


class Note(NamedTuple):
    start: float
    pitch: float
    """Semitones above middle C."""
    ring: float
    """Seconds until it has died away."""
    loudness: float = 1


def _phrase(step: float, ring: float, *pitches: float) -> tuple[Note, ...]:
    return tuple(Note(step * index, pitch, ring, 0.8) for index, pitch in enumerate(pitches))


# One sound serves every digit, so that listening gives no secret away.
SOUNDS = {
    "tile": (Note(0, 14, 0.05), Note(0, 29, 0.02, 0.5)),
    "delete": (Note(0, 5, 0.06, 0.9),),
    "press": (Note(0, 19, 0.035, 0.5),),
    "refuse": (Note(0, -6, 0.12), Note(0.1, -8, 0.18)),
    "set": _phrase(0.07, 0.18, 7, 12),
    "opponent": (
        Note(0, 0, 0.06),
        Note(0.06, 2, 0.06),
        Note(0.12, 4, 0.06),
        Note(0.3, 12, 0.3, 0.6),
    ),
    **{
        f"hits-{hits}": _phrase(0.07, 0.25, *(7, 12, 16, 19, 24, 28)[: hits + 1])
        for hits in range(6)
    },
    "win": (*_phrase(0.09, 0.3, 12, 16, 19, 24, 19), Note(0.5, 24, 0.8), Note(0.5, 28, 0.8, 0.6)),
    "lose": _phrase(0.17, 0.45, 7, 3, 0, -5),
    "draw": _phrase(0.14, 0.4, 12, 7, 12),
}


def synthesise(notes: tuple[Note, ...]) -> bytes:
    """A wooden bar, struck: a fundamental and a quick overtone two octaves up. 16-bit mono."""
    import numpy as np  # on the worker, so that the launch does not wait for it

    mixed = np.zeros(round(max(note.start + note.ring for note in notes) * _RATE) + 1)
    for start, pitch, ring, loudness in notes:
        first, time = int(start * _RATE), np.arange(int(ring * _RATE)) / _RATE
        phase, fade = tau * 261.63 * 2 ** (pitch / 12) * time, np.exp(-5.5 * time / ring)
        tone = np.sin(phase) + 0.35 * fade * np.sin(3.93 * phase)
        mixed[first : first + len(time)] += loudness * np.minimum(1, 700 * time) * fade * tone
    return (9000 * mixed).astype(np.int16).tobytes()


class Speaker:
    """Silent until opened, and for good if there is no audio device."""

    def __init__(self) -> None:
        self._making: Job[dict[str, bytes]] | None = None
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def open(self) -> None:
        with suppress(pygame.error, NotImplementedError), quiet_stderr():
            pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
            self._making = Job(lambda _: {name: synthesise(SOUNDS[name]) for name in SOUNDS})

    def play(self, name: str, volume: float) -> None:
        if self._making and self._making.done:
            self._sounds = {n: pygame.mixer.Sound(buffer=b) for n, b in self._making.take().items()}
        if sound := self._sounds.get(name):
            sound.set_volume(volume)
            sound.play()
