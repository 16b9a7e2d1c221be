"""Writes every effect and piece of music to a WAV file, and reports on each.

Levels are in decibels below full scale. A seam is the jump from a loop's last sample to its first,
beside the largest step in the 10 ms before it. A click would stand far above that step.
"""

import argparse
import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from hitblow.ui.desktop.sound.effects import EFFECTS
from hitblow.ui.desktop.sound.music import LOOPS
from hitblow.ui.desktop.sound.notes import MUSIC, RATE, TUNES
from hitblow.ui.desktop.sound.synth import render_effect, render_loop

FULL_SCALE = 32767
Wide = NDArray[np.int64]
"""Samples with room to show a sum that would clip."""


def effect(name: str) -> Wide:
    return render_effect(EFFECTS[name]).astype(np.int64)


def music(name: str) -> Wide:
    """Once through, with its layers added as the mixer adds them."""
    tune, layers = MUSIC[name]
    first, *others = (render_loop(LOOPS[loop]()).astype(np.int64) for loop in TUNES[tune][:layers])
    for layer in others:
        first += np.resize(layer, len(first))
    return first


def peak(samples: Wide) -> int:
    return int(np.abs(samples).max())


def seam(samples: Wide) -> tuple[int, int]:
    """The jump at the seam, and the largest step just before it."""
    return abs(int(samples[0] - samples[-1])), peak(np.diff(samples[-RATE // 100 :]))


def decibels(level: float) -> float:
    return float(20 * np.log10(level / FULL_SCALE))


def loudness_by_bar(name: str, samples: Wide) -> list[float]:
    bars = np.split(samples, LOOPS[TUNES[MUSIC[name].tune][0]]().bars)
    return [decibels(np.sqrt(np.mean(bar**2))) for bar in bars]


def write(path: Path, samples: Wide) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples.astype(np.int16).tobytes())
    print(f"{path.stem:20} {len(samples) / RATE:5.1f} s, peak {decibels(peak(samples)):5.1f} dB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        parser.error(f"cannot make {folder}: {error.strerror}")
    for name in EFFECTS:
        write(folder / f"{name}.wav", effect(name))
    for name in MUSIC:
        samples = music(name)
        write(folder / f"music-{name}.wav", samples)
        print("  seam: {}, beside steps of up to {}".format(*seam(samples)))
        print("  loudness by bar:", *(f"{level:.1f}" for level in loudness_by_bar(name, samples)))


if __name__ == "__main__":
    main()
