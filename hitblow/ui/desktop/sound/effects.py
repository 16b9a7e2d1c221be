"""The notes of each effect, by the name that screens play it by."""

from hitblow.ui.desktop.sound.notes import Note, Voice
from hitblow.ui.drawing.motion import COUNT_STARTS_AT, COUNT_STEP, PODIUM_STEP

BAR = Voice.BAR
BELL = Voice.BELL
REED = Voice.REED
BASS = Voice.BASS
DRUM = Voice.DRUM
SHAKER = Voice.SHAKER

_HIT_PITCHES = 12, 16, 19, 24, 28
_BLOW_PITCHES = 0, 2, 4, 7, 9


def _run(voice: Voice, step: float, ring: float, *pitches: float, at: float = 0) -> list[Note]:
    """Notes one after another, `step` seconds apart."""
    return [Note(at + step * k, pitch, ring, 0.85, voice) for k, pitch in enumerate(pitches)]


def _chord(at: float, ring: float, root: float, *pitches: float) -> list[Note]:
    """Bells, strummed, over a bass note."""
    bells = [Note(at + 0.012 * k, pitch, ring, 0.45, BELL) for k, pitch in enumerate(pitches)]
    return [Note(at, root, ring, 0.6, BASS), Note(at, 0, 0.2, 0.25, SHAKER), *bells]


def _result(hits: int, blows: int) -> list[Note]:
    """The row lands. Then hits climb on bells, and blows climb on wood an octave lower."""
    beats = [COUNT_STARTS_AT + k * COUNT_STEP for k in range(hits + blows)]
    landing = Note(start=0, pitch=2, ring=0.04, loudness=0.4)
    if not beats:
        return [landing, Note(COUNT_STARTS_AT, pitch=-17, ring=0.25, loudness=0.9, voice=DRUM)]
    notes = [landing]
    notes += [Note(beats[k], _HIT_PITCHES[k], 0.3, 0.8 + 0.08 * k, BELL) for k in range(hits)]
    notes += [Note(beats[hits + k], _BLOW_PITCHES[k], 0.2, 0.9) for k in range(blows)]
    if hits >= 3:
        last = beats[hits - 1]
        notes += [Note(last, -12, 0.45, 0.5, BASS), Note(last, 31, 0.5, 0.3, BELL)]
    return notes


def _crack(combo: int) -> list[Note]:
    """A lock is cracked. Each step of the combo starts higher, and climbs one note further."""
    root = (5, 7, 9, 10, 12)[combo - 1]
    climb = [root + step for step in (0, 4, 7, 12, 16, 19)[: combo + 1]]
    return [
        Note(0, root - 24, 0.18, 0.7, DRUM),
        Note(0, 0, 0.08, 0.4, SHAKER),
        *_run(REED, 0.05, 0.08, *climb[:-1]),
        Note(0.05 * combo, climb[-1], 0.45, 1.1, BELL),
    ]


def _podium() -> list[Note]:
    """A drum rolls while third and second place land. The winner gets a fanfare."""
    won = 3 * PODIUM_STEP
    strokes = 48
    roll = [Note(won * k / strokes, -14, 0.09, 0.2 + k / 120, DRUM) for k in range(strokes)]
    return [
        *roll,
        *_chord(PODIUM_STEP, 0.5, -19, 9, 12, 17),
        *_chord(2 * PODIUM_STEP, 0.5, -17, 11, 14, 19),
        *_chord(won, 0.6, -12, 12, 16, 19, 24),
        *_run(REED, 0.12, 0.14, 7, 12, 16, 19, 19, 16, 19, at=won),
        Note(won + 0.9, 24, 0.9, 0.8, REED),
        *_chord(won + 0.9, 1.3, -24, 16, 19, 24, 28),
    ]


# The figures below are in these orders. Times are in seconds, and pitches in semitones.
#   Note(start, pitch, ring, loudness, voice)
#   _run(voice, step, ring, pitches...)
#   _chord(start, ring, bass pitch, bell pitches...)
EFFECTS = {
    # One sound serves every digit, so that listening gives no secret away.
    "tile": [Note(0, 14, 0.05, 1.2), Note(0, 29, 0.02, 0.6)],
    "delete": [Note(0, 5, 0.06, 1.1)],
    "press": [Note(0, 19, 0.035, 0.65)],
    "refuse": [Note(0, -6, 0.12, 1.2), Note(0.1, -8, 0.18, 1.2)],
    "set": _run(BAR, 0.07, 0.18, 7, 12),
    "opponent": [*_run(BAR, 0.06, 0.06, 0, 2, 4), Note(0.3, 12, 0.3, 0.7)],
    **{
        f"result-{hits}-{blows}": _result(hits, blows)
        for hits in range(6)
        for blows in range(6 - hits)
    },
    "win-1": [*_run(BAR, 0.11, 0.3, 7, 12), Note(0.22, 16, 0.6), Note(0.22, -12, 0.5, 0.4, BASS)],
    "win-2": [*_run(BAR, 0.09, 0.3, 12, 16, 19, 24, 19), *_chord(0.5, 0.8, -12, 16, 19, 24)],
    "win-3": [
        *_run(REED, 0.07, 0.12, 0, 4, 7, 12, 16, 19),
        *_chord(0.45, 0.3, -16, 12, 15, 20),
        *_chord(0.72, 0.3, -14, 14, 17, 22),
        *_chord(1, 1.1, -12, 16, 19, 24, 28),
        *_run(BAR, 0.07, 0.25, 24, 28, 31, 36, at=1.25),
    ],
    "lose": _run(BAR, 0.17, 0.45, 7, 3, 0, -5),
    "draw": _run(BAR, 0.14, 0.4, 12, 7, 12),
    "last-chance": [
        *_run(DRUM, 0.18, 0.2, -19, -21),
        *_run(BAR, 0.07, 0.12, 9, 10, 9, 10, 9, 10, at=0.3),
        *_chord(0.75, 0.7, -15, 9, 15),
    ],
    "countdown": [Note(0, 9, 0.16, 0.9, REED), Note(0, -3, 0.1, 0.6)],
    "go": [Note(0, 21, 0.45, 0.9, REED), *_chord(0, 0.5, -15, 9, 16)],
    "tick": [Note(0, 28, 0.05, 1.1), Note(0, 21, 0.09, 0.6, REED)],
    **{f"crack-{combo}": _crack(combo) for combo in range(1, 6)},
    "wrong": [
        Note(0, -20, 0.2, 0.7, DRUM),
        *_run(REED, 0.13, 0.22, -8, -11),
        *_run(REED, 0.13, 0.22, -7, -10),
    ],
    "skip": [Note(0, 0, 0.25, 0.35, SHAKER), *_run(BAR, 0.04, 0.09, 16, 12, 9, 4)],
    "stage": [*_run(REED, 0.1, 0.12, 7, 7, 12, 14), *_chord(0.42, 0.7, -12, 16, 19, 24)],
    # A pin clicks, the shackle snaps up, and its spring rings.
    "lock": [
        Note(0, 26, 0.025, 0.7),
        Note(0, 0, 0.03, 0.5, SHAKER),
        Note(0.07, -8, 0.08, 0.7, DRUM),
        Note(0.07, 0, 0.06, 0.5, SHAKER),
        Note(0.07, 31, 0.22, 0.4, BELL),
        Note(0.085, 31.4, 0.22, 0.3, BELL),
    ],
    # The wheel ratchets, two bolts fall back, the door rumbles, and the light comes through.
    "door": [
        *(Note(0.045 * k, 3 + k, 0.03, 0.6) for k in range(5)),
        *(Note(at, 0, 0.12, 0.45, SHAKER) for at in (0.25, 0.4)),
        *_run(DRUM, 0.15, 0.3, -17, -22, at=0.25),
        *(Note(0.45 + 0.07 * k, -27 + k / 2, 0.3, 0.4, BASS) for k in range(5)),
        Note(0.45, 0, 0.7, 0.2, SHAKER),
        *_chord(0.8, 0.9, -24, 7, 12, 16, 19),
    ],
    "passed": [
        *_run(REED, 0.06, 0.07, 19, 19, 19),
        Note(0.2, 24, 0.5, 0.7, REED),
        *_chord(0.2, 0.6, -12, 19, 28, 31),
        *_run(BELL, 0.05, 0.2, 31, 33, 36, at=0.45),
    ],
    "hint-earned": _run(BELL, 0.07, 0.3, 26, 31, 33),
    "game-over": [
        *_run(REED, 0.22, 0.28, 16, 12, 11, 8),
        *_run(BASS, 0.44, 0.45, -19, -20),
        *_chord(0.95, 1.2, -27, -3, 0, 4, 9),
    ],
    "finish": [
        *_run(REED, 0.11, 0.13, 7, 12, 16),
        *_chord(0.33, 0.35, -12, 12, 16, 19),
        *_run(REED, 0.11, 0.13, 9, 12, 17, at=0.55),
        *_chord(0.88, 0.35, -19, 12, 17, 21),
        *_run(REED, 0.11, 0.13, 14, 19, 23, at=1.1),
        *_chord(1.43, 1.2, -24, 12, 16, 19, 24),
    ],
    "high-score": [
        *_run(BELL, 0.06, 0.16, 12, 16, 19, 14, 17, 21, 16, 19, 24, 19, 23, 26),
        *_chord(0.78, 1, -12, 19, 24, 28, 31),
    ],
    # The race's are in the keys of its music: F in the lobby, and D on the track.
    **{
        f"race-arrive-{turn}": _run(BELL, 0.08, 0.25, pitch - 5, pitch)
        for turn, pitch in enumerate((17, 19, 24, 26))
    },
    "race-go": [
        *_run(REED, 0.07, 0.1, 9, 14, 18),
        Note(0.21, 21, 0.5, 0.9, REED),
        *_chord(0.21, 0.6, -10, 14, 18, 21),
    ],
    "race-move": _run(BAR, 0.06, 0.05, 9, 14),
    "race-crack": [Note(0, -10, 0.15, 0.6, DRUM), *_run(BELL, 0.06, 0.3, 14, 18, 21, 26)],
    "race-first": [
        Note(0, -22, 0.25, 0.8, DRUM),
        *_run(REED, 0.08, 0.1, 14, 14, 14, 18, 21),
        *_chord(0.42, 0.9, -10, 18, 21, 26, 30),
    ],
    "race-results": [*_run(REED, 0.13, 0.16, 21, 18, 21), *_chord(0.42, 0.8, -22, 14, 18, 26)],
    "race-podium": _podium(),
}
