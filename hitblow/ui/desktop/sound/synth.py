"""Turns notes into samples, a note at a time, so that the frame loop is never kept waiting."""

from collections.abc import Sequence
from math import tau

import numpy as np
from numpy.typing import NDArray

from hitblow.ui.desktop.sound.notes import RATE, Loop, Note, Voice

Samples = NDArray[np.int16]

EFFECT_CEILING = 12000
"""Two effects at this peak still leave room for the music."""
_NOTE_PEAK = 7000
_MIDDLE_C_HERTZ = 261.63
_RELEASE_SECONDS = 0.012

# Each partial's frequency as a multiple of the note's, its strength, and how fast it dies.
_PARTIALS = {
    Voice.BAR: ((1, 1, 5), (3.93, 0.35, 11)),
    Voice.BELL: ((1, 0.8, 4), (2, 0.4, 5), (3, 0.25, 7), (5.4, 0.12, 12)),
    Voice.REED: ((1, 0.8, 2), (3, 0.27, 3), (5, 0.14, 4), (7, 0.07, 6)),
    Voice.BASS: ((1, 0.9, 2.5), (2, 0.45, 4), (3, 0.2, 6)),
    Voice.DRUM: ((1, 1, 5), (2.3, 0.3, 12)),
}
_NOISE = np.diff(np.random.default_rng(0).uniform(-0.6, 0.6, RATE))


def _tone(note: Note) -> NDArray[np.floating]:
    """The samples of one note."""
    time = np.arange(int(note.ring * RATE), dtype=np.float32) / RATE
    age = time / note.ring
    hertz = _MIDDLE_C_HERTZ * 2 ** (note.pitch / 12)
    if note.voice is Voice.SHAKER:
        wave = _NOISE[: len(time)] * np.exp(-6 * age)
    else:
        # A drum's skin is tight when struck, so its pitch starts high and drops.
        bend = 0.03 * (1 - np.exp(-50 * time)) if note.voice is Voice.DRUM else 0
        phase = tau * hertz * (time + bend)
        wave = np.zeros_like(time)
        for multiple, strength, decay in _PARTIALS[note.voice]:
            if multiple * hertz < RATE / 2:
                wave += strength * np.sin(multiple * phase) * np.exp(-decay * age)
    attack = 0.006 if note.voice in (Voice.BASS, Voice.REED) else 0.0015
    edges = np.minimum(time / attack, (time[-1] - time) / _RELEASE_SECONDS).clip(0, 1)
    tone: NDArray[np.floating] = _NOTE_PEAK * note.loudness * edges * wave
    return tone


def render_effect(notes: Sequence[Note]) -> Samples:
    """Mix the notes, and turn them down if together they would be too loud."""
    mixed = np.zeros(round(max(note.start + note.ring for note in notes) * RATE) + 1)
    for note in notes:
        first = int(note.start * RATE)
        tone = _tone(note)
        mixed[first : first + len(tone)] += tone
    samples: Samples = (mixed * min(1, EFFECT_CEILING / np.abs(mixed).max())).astype(np.int16)
    return samples


def render_loop(loop: Loop) -> Samples:
    """Mix a loop. What rings past the end is heard at the start, so there is no seam."""
    mixed = np.zeros(loop.bars * round(loop.bar_seconds * RATE), np.int16)
    tones: dict[Note, Samples] = {}  # most notes come many times
    for note in loop.notes:
        untimed = note._replace(start=0)
        if untimed not in tones:
            tones[untimed] = _tone(note).astype(np.int16)
        first = round(note.start * RATE) % len(mixed)
        within, beyond = np.split(tones[untimed], [len(mixed) - first])
        mixed[first : first + len(within)] += within
        mixed[: len(beyond)] += beyond
    return mixed
