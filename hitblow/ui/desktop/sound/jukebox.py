"""Plays the music: fades it in and out, and keeps the layers of a tune in step."""

import pygame

from hitblow.ui.desktop.sound.notes import MUSIC

FADE_SECONDS = 0.4
_TUNES = MUSIC["title"], MUSIC["arcade-3"], MUSIC["last-chance"]
"""All the layers of a tune run whenever one is heard. The others wait at no volume."""


def reserve_channels() -> None:
    """Each loop gets a channel of its own, which no flurry of effects can take."""
    count = sum(map(len, _TUNES))
    pygame.mixer.set_num_channels(pygame.mixer.get_num_channels() + count)
    pygame.mixer.set_reserved(count)


class Jukebox:
    def __init__(self, loops: dict[str, "pygame.mixer.Sound"]) -> None:
        self._loops = loops
        self._levels: dict[str, float] = {}
        """How far each running loop has faded in, from 0 to 1."""
        self._volume = 0.0
        self._channels = {loop: pygame.mixer.Channel(k) for k, loop in enumerate(loops)}

    def follow(self, name: str, volume: float, seconds: float) -> None:
        """Move `seconds` further towards playing the named music and nothing else."""
        heard, step = MUSIC.get(name, ()), seconds / FADE_SECONDS
        for loop, level in self._levels.items():
            faded = min(1, level + step) if loop in heard else max(0, level - step)
            if faded != level or volume != self._volume:
                self._levels[loop] = faded
                self._loops[loop].set_volume(faded * volume)
        self._volume = volume
        for tune in _TUNES:
            wanted, running = tune[0] in heard, tune[0] in self._levels
            if wanted and not running:
                self._start(tune)
            elif running and not wanted and not any(self._levels[loop] for loop in tune):
                self._stop(tune)

    def _start(self, tune: tuple[str, ...]) -> None:
        for loop in tune:
            self._levels[loop] = 0
            self._loops[loop].set_volume(0)
        for loop in tune:  # back to back, so that they begin in the same buffer
            self._channels[loop].play(self._loops[loop], loops=-1)

    def _stop(self, tune: tuple[str, ...]) -> None:
        for loop in tune:
            self._channels[loop].stop()
            del self._levels[loop]
