"""Plays the music: makes each tune when it is asked for, fades it, and keeps its layers in step."""

from dataclasses import dataclass
from typing import NamedTuple

import pygame

from hitblow.play.job import Job
from hitblow.ui.desktop.sound.notes import MUSIC, TUNES, Music

FADE_SECONDS = 0.4
_MOST_LAYERS = max(map(len, TUNES.values()))
_DECKS = 2
"""One tune fades out while the next fades in."""
_SILENCE = Music(tune="")

_Loops = list["pygame.mixer.Sound"]


class _Recording(NamedTuple):
    tune: str
    loops: _Loops


def _make(tune: str) -> _Recording:
    # Imported on the worker, so that the launch waits for neither numpy nor the notes.
    from hitblow.ui.desktop.sound.music import LOOPS
    from hitblow.ui.desktop.sound.synth import render_loop

    loops = (render_loop(LOOPS[name]()) for name in TUNES[tune])
    return _Recording(tune, [pygame.mixer.Sound(buffer=samples.data) for samples in loops])


@dataclass
class _Deck:
    """Plays one tune, with a mixer channel for each layer.

    All the layers run whenever one is heard, to stay in step. The others wait at no volume.
    """

    channels: list["pygame.mixer.Channel"]
    tune: str = ""
    levels: tuple[float, ...] = ()
    """How far each layer has faded in, from 0 to 1."""
    volume: float = 0

    def start(self, tune: str, loops: _Loops) -> None:
        self.tune = tune
        self.levels = (0,) * len(loops)
        for loop in loops:
            loop.set_volume(0)
        for channel, loop in zip(self.channels, loops, strict=False):
            channel.play(loop, loops=-1)  # back to back, so that they begin in the same buffer

    def fade(self, layers_heard: int, step: float, volume: float) -> None:
        """Fade the first `layers_heard` layers in, and the rest out. Stop when all are silent."""
        levels = tuple(
            min(1, level + step) if layer < layers_heard else max(0, level - step)
            for layer, level in enumerate(self.levels)
        )
        if (levels, volume) != (self.levels, self.volume):
            self.levels = levels
            self.volume = volume
            for channel, level in zip(self.channels, levels, strict=False):
                if loop := channel.get_sound():
                    loop.set_volume(level * volume)
        if self.tune and not layers_heard and not any(levels):
            self.tune = ""
            self.levels = ()
            for channel in self.channels:
                channel.stop()


class Jukebox:
    """Plays music for the Speaker.

    It keeps only the tune that was asked for last, since each takes some megabytes.
    """

    def __init__(self) -> None:
        # Each loop gets a channel of its own, which no flurry of effects can take.
        pygame.mixer.set_num_channels(pygame.mixer.get_num_channels() + _DECKS * _MOST_LAYERS)
        pygame.mixer.set_reserved(_DECKS * _MOST_LAYERS)
        self._decks = [
            _Deck(
                [pygame.mixer.Channel(deck * _MOST_LAYERS + layer) for layer in range(_MOST_LAYERS)]
            )
            for deck in range(_DECKS)
        ]
        self._made = _Recording("", [])
        self._making: Job[_Recording] | None = None

    def follow(self, name: str, volume: float, seconds: float) -> None:
        """Fade the named music in and any other out. `seconds` is the time since the last call."""
        tune, layers = MUSIC.get(name, _SILENCE)
        for deck in self._decks:
            deck.fade(layers if deck.tune == tune else 0, seconds / FADE_SECONDS, volume)
        if self._making and self._making.done:
            self._made = self._making.take()
            self._making = None
        if not tune or any(deck.tune == tune for deck in self._decks):
            return
        if self._made.tune != tune:
            if not self._making:
                self._making = Job(lambda _cancel: _make(tune))
        elif free := next((deck for deck in self._decks if not deck.tune), None):
            free.start(tune, self._made.loops)
