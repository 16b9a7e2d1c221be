"""The tunes and their arrangements.

A bar is written as its chord, then eight half-beats of melody. A dot lets the last note ring.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from hitblow.ui.desktop.sound.notes import TUNES, Loop, Note, Voice

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "G#": 8, "A": 9, "B": 11}

# The bass note, then three notes that lie close to those of the other chords.
_CHORDS = {
    "C": (-12, -5, 0, 4),
    "Dm": (-22, -3, 2, 5),
    "E": (-20, -4, -1, 4),
    "Em": (-20, -5, -1, 4),
    "F": (-19, -3, 0, 5),
    "G": (-17, -5, -1, 2),
    "Am": (-15, -3, 0, 4),
}

# C major: a tune, a higher middle, and the tune again with a new close.
_TITLE = """
    C  E5 .  G5 .  .  E5 D5 C5 | Em B4 .  .  .  G4 .  B4 .
    F  A4 .  C5 .  .  F5 E5 C5 | G  D5 .  .  .  .  .  G4 .
    C  E5 .  G5 .  .  E5 D5 C5 | Am A5 .  .  .  E5 .  C5 .
    Dm D5 .  F5 .  .  E5 D5 A4 | G  B4 .  .  .  D5 .  .  .

    F  A5 .  .  G5 F5 .  C5 .  | G  G5 .  .  F5 D5 .  B4 .
    Em E5 .  G5 .  B5 .  G5 .  | Am A5 .  .  .  .  .  E5 .
    Dm F5 .  .  E5 D5 .  A5 .  | Em G5 .  .  E5 B4 .  .  .
    F  A4 .  C5 .  F5 .  E5 .  | G  D5 .  .  .  .  G4 C5 D5

    C  E5 .  G5 .  .  E5 D5 C5 | Em B4 .  .  .  E5 .  G5 .
    F  A5 .  C6 .  .  A5 G5 F5 | C  G5 .  .  .  E5 .  .  .
    Dm F5 .  A4 .  .  D5 E5 F5 | G  D5 .  .  .  B4 .  D5 .
    C  C5 .  .  .  .  .  G4 .  | G  D5 .  .  .  G4 .  .  .
"""

# A minor: a tune, its answer, a middle in the major, and a climb back to the start.
_ARCADE = """
    Am A4 .  .  C5 .  .  E5 .  | Am D5 C5 .  A4 .  G4 A4 .
    F  A4 .  .  C5 .  .  F5 .  | G  E5 D5 .  B4 .  G4 .  .
    Am A4 .  .  C5 .  .  E5 .  | C  G5 E5 .  C5 .  D5 E5 .
    Dm F5 .  .  E5 .  .  D5 .  | E  B4 .  .  G#4 . B4 E5 .

    Am A5 .  .  E5 .  .  C5 .  | Am D5 E5 .  C5 .  A4 .  .
    F  A5 .  .  F5 .  .  C5 .  | G  D5 E5 .  D5 .  B4 .  .
    F  C5 .  .  F5 .  .  A5 .  | Dm A5 F5 .  D5 .  E5 F5 .
    E  E5 .  .  D5 .  .  B4 .  | Am A4 .  .  .  .  A4 B4 C5

    C  E5 .  G5 .  G5 .  .  E5 | G  D5 .  .  .  B4 .  D5 .
    Am C5 .  E5 .  E5 .  .  C5 | Em B4 .  .  .  G4 .  B4 .
    F  A4 .  C5 .  F5 .  .  A5 | C  G5 .  .  .  E5 .  C5 .
    Dm D5 .  F5 .  A5 .  .  F5 | E  E5 .  .  B4 G#5 . E5 .

    Dm D5 D5 .  A4 .  D5 F5 .  | Am E5 .  .  C5 .  .  A4 .
    Dm F5 F5 .  D5 .  F5 A5 .  | Am A5 .  .  E5 .  .  C5 .
    F  C5 .  .  F5 .  .  A5 .  | G  D5 .  .  G5 .  .  B5 .
    E  B5 .  .  G#5 . .  E5 .  | E  D5 .  .  B4 .  G#4 .  .
"""

# C major, swung: a tune for people to talk over while a race fills.
_LOBBY = """
    C  G4 C5 .  E5 G5 .  E5 .  | Am A5 .  .  E5 .  C5 .  .
    Dm A4 D5 .  F5 A5 .  F5 .  | G  G5 .  .  D5 .  B4 .  .
    C  G4 C5 .  E5 G5 .  C6 .  | E  B5 .  .  G#5 . E5 .  .
    F  A5 .  F5 .  C5 D5 .  E5 | G  D5 .  .  .  G4 .  B4 .

    F  C5 .  C5 F5 .  A5 .  .  | Em B4 .  B4 E5 .  G5 .  .
    Dm A4 .  A4 D5 .  F5 E5 D5 | Am E5 .  .  C5 .  A4 .  .
    F  C5 .  C5 F5 .  A5 .  C6 | C  G5 .  E5 .  C5 .  E5 .
    Dm F5 .  D5 .  A4 .  D5 .  | G  B4 .  D5 .  G4 .  .  .
"""

# C major: a bugle call, its answer, a middle in the minor, and the home straight.
_RACE = """
    C  G4 .  C5 .  E5 .  G5 G5 | C  G5 .  E5 E5 E5 .  C5 .
    F  A4 .  C5 .  F5 .  A5 .  | G  G5 .  D5 .  B4 .  G4 .
    C  G4 .  C5 .  E5 .  G5 G5 | Am A5 .  E5 E5 E5 .  C5 .
    Dm D5 .  F5 .  A5 .  F5 .  | G  G5 .  .  .  D5 .  B4 .

    C  E5 .  .  G5 C6 .  G5 .  | Em B5 .  .  G5 E5 .  B4 .
    F  C5 .  .  F5 A5 .  F5 .  | C  G5 .  .  E5 C5 .  G4 .
    Dm A4 .  D5 .  F5 E5 D5 .  | G  B4 .  D5 .  G5 F5 D5 .
    C  E5 .  G5 .  E5 .  D5 .  | C  C5 .  .  .  C5 .  B4 .

    Am A4 .  .  .  E5 .  .  D5 | Am C5 .  B4 .  A4 .  C5 .
    Em B4 .  .  .  G5 .  .  F5 | Em E5 .  D5 .  B4 .  G4 .
    F  A4 .  .  .  F5 .  .  E5 | Dm D5 .  F5 .  A5 .  F5 .
    E  E5 .  .  .  G#5 . .  B5 | Am A5 .  .  .  E5 .  C5 .

    F  C5 .  F5 F5 F5 .  A5 .  | G  D5 .  G5 G5 G5 .  B5 .
    Em B5 .  G5 .  E5 .  G5 .  | Am A5 .  E5 .  C5 .  E5 .
    Dm D5 .  F5 F5 F5 .  A5 .  | F  C6 .  A5 .  F5 .  A5 .
    G  G5 .  G5 G5 G5 .  D5 .  | G  B4 .  D5 .  G4 .  .  .
"""

# At these tempos a bar is a whole number of samples, so loops of any length stay in step.
_TITLE_BEAT = 60 / 84
_PULSE_BEAT = 60 / 90
_WORDS_IN_A_BAR = 9


class _Variation(NamedTuple):
    """How a score is played: Arcade's by each vault, or one of the race's."""

    tempo: int
    """It divides 240 * RATE, as the tempos above do."""
    key: int
    """Semitones above the key that the score is written in."""
    mode: dict[str, int]
    """The notes of A minor that are sharpened or flattened."""
    lead: Voice
    middle: Voice
    """It has the tune in the third section."""
    bass: tuple[tuple[float, int], ...]
    """The beat of each note in a bar, and its leap from the root."""
    drums: tuple[float, ...]
    chords: tuple[float, ...]
    """The beats of a bar on which the drum and the chord are struck."""
    swing: float = 0
    """How late each half-beat comes, in beats."""
    echo: float = 0
    """The beats after which the tune is heard again, faintly."""


_VARIATIONS = (
    # Copper: minor, on wood.
    _Variation(
        tempo=126, key=0, mode={}, lead=Voice.BAR, middle=Voice.BELL,
        bass=((0, 0), (0.75, 0), (1.5, 12), (2.5, 0), (3, 7), (3.5, 12)),
        drums=(0, 2), chords=(1, 3),
    ),
    # Jade: Dorian, swung, over a walking bass.
    _Variation(
        tempo=112, key=5, mode={"F": 1}, lead=Voice.BAR, middle=Voice.REED,
        bass=((0, 0), (1, 7), (2, 12), (3, 7), (3.5, 0)),
        drums=(0, 2.5), chords=(0.5, 1.5, 3), swing=1 / 6,
    ),
    # Frost: harmonic minor, on echoing bells, in half time.
    _Variation(
        tempo=105, key=9, mode={"G": 1}, lead=Voice.BELL, middle=Voice.BAR,
        bass=((0, -12), (1.5, 0), (3, -5)),
        drums=(0,), chords=(2,), echo=0.75,
    ),
    # Ember: Phrygian, on a low reed, at a gallop.
    _Variation(
        tempo=135, key=-2, mode={"B": -1}, lead=Voice.REED, middle=Voice.BAR,
        bass=tuple((beat + part, 0) for beat in range(4) for part in (0, 0.5, 0.75)),
        drums=(0, 1.5, 3), chords=(1, 2.5),
    ),
    # Star: major at last, with a drum on every beat.
    _Variation(
        tempo=144, key=3, mode={"C": 1, "F": 1, "G": 1}, lead=Voice.BELL, middle=Voice.REED,
        bass=tuple((half / 2, 12 if half % 2 else 0) for half in range(8)),
        drums=(0, 1, 2, 3), chords=(0.5, 1.5, 2.5, 3.5), echo=0.25,
    ),
)  # fmt: skip

# A stroll, in F.
_LOBBY_BAND = _Variation(
    tempo=108, key=-7, mode={}, lead=Voice.BELL, middle=Voice.BELL,
    bass=((0, 12), (1, 19), (2, 12), (3, 7)),
    drums=(0,), chords=(1, 2.5, 3), swing=1 / 6,
)  # fmt: skip
# A gallop, in D.
_RACE_BAND = _Variation(
    tempo=140, key=2, mode={}, lead=Voice.BELL, middle=Voice.REED,
    bass=((0, 0), (0.5, 0), (0.75, 0), (1, 7), (2, 0), (2.5, 0), (2.75, 0), (3, 7)),
    drums=(0, 2), chords=(0.5, 1.5, 2.5, 3.5),
)  # fmt: skip

# The ring and the loudness at which each voice carries the tune equally well.
_LEADS = {Voice.BAR: (1.6, 0.31), Voice.BELL: (1.6, 0.28), Voice.REED: (0.9, 0.26)}


class _Bar(NamedTuple):
    """One bar of a score, as an arrangement is given it."""

    number: int
    bass: int
    chord: list[int]
    melody: list[tuple[float, int]]
    """Each note's beat and pitch."""


_Arrangement = Callable[[_Bar], Iterator[Note]]
"""The notes of a bar, timed in beats."""


def _arrange(score: str, beat: float, arrangement: _Arrangement) -> Loop:
    """Turn a written score into timed notes. `beat` is the length of one, in seconds."""
    written = score.replace("|", " ").split()
    notes = []
    bars = len(written) // _WORDS_IN_A_BAR
    for number in range(bars):
        first = number * _WORDS_IN_A_BAR
        name, *steps = written[first : first + _WORDS_IN_A_BAR]
        melody = [(half / 2, _pitch(step)) for half, step in enumerate(steps) if step != "."]
        bass, *chord = _CHORDS[name]
        notes += [
            note._replace(start=(4 * number + note.start) * beat, ring=note.ring * beat)
            for note in arrangement(_Bar(number, bass, chord, melody))
        ]
    return Loop(notes, bars, 4 * beat)


def _pitch(written: str) -> int:
    """Semitones above middle C, of a note such as "G#4"."""
    octave = int(written[-1])
    return _SEMITONES[written[:-1]] + 12 * (octave - 4)


def _title(bar: _Bar) -> Iterator[Note]:
    """The title's arrangement: a melody over a bass and broken chords."""
    middle = 8 <= bar.number < 16
    for beat, pitch in bar.melody:
        yield Note(beat, pitch, 2, 0.25, Voice.BELL if middle else Voice.BAR)
    yield Note(0, bar.bass, 2.5, 0.16, Voice.BASS)
    yield Note(2.5, bar.bass + 7, 1.5, 0.11, Voice.BASS)
    for beat, k in (0.5, 0), (1, 1), (1.5, 2), (3, 1), (3.5, 0):
        yield Note(beat, bar.chord[k], 1.5, 0.11)
    if bar.number >= 8:
        for beat in 1, 3:
            yield Note(beat, 0, 0.2, 0.04, Voice.SHAKER)


def _tune(variation: _Variation, bar: _Bar) -> Iterator[Note]:
    """The layer that is always heard: melody, bass, chords and drums."""
    section = bar.number // 8
    voice = variation.middle if section == 2 else variation.lead
    ring, loudness = _LEADS[voice]
    for beat, pitch in bar.melody:
        yield Note(beat, pitch, ring, loudness, voice)
        if variation.echo:
            yield Note(beat + variation.echo, pitch + 12, 0.8, 0.06, Voice.BELL)
        if section % 2:
            yield Note(beat, pitch - 12, 0.5, 0.06, Voice.REED)
    for beat, leap in variation.bass:
        yield Note(beat, bar.bass + leap, max(0.55, 3.6 / len(variation.bass)), 0.21, Voice.BASS)
    yield from (Note(beat, -25, 0.35, 0.2, Voice.DRUM) for beat in variation.drums)
    yield from (Note(beat, pitch, 0.6, 0.06) for beat in variation.chords for pitch in bar.chord)
    for beat in range(4):
        yield Note(beat + 0.5, 0, 0.15, 0.07, Voice.SHAKER)
    if bar.number % 8 == 7:
        yield from (Note(3.25 + k / 4, -8 - 3 * k, 0.25, 0.15, Voice.DRUM) for k in range(3))


def _drive(bar: _Bar) -> Iterator[Note]:
    """Twice the pace over the same beat: a running arpeggio and a backbeat."""
    for step in range(16):
        pitch = bar.chord[(0, 1, 2, 1)[step % 4]]
        if step % 8 >= 4:  # every second beat is an octave higher
            pitch += 12
        yield Note(step / 4, pitch, 0.24, 0.24 if step % 4 else 0.1, Voice.REED)
        if step % 2:
            yield Note(step / 4, 0, 0.12, 0.1, Voice.SHAKER)
    for beat in 1, 3:
        yield Note(beat, -25, 0.35, 0.26, Voice.DRUM)
        yield Note(beat, 0, 0.4, 0.2, Voice.SHAKER)


def _alarm(bar: _Bar) -> Iterator[Note]:
    """A trill of a semitone, which rubs against every chord, over rolling drums."""
    for step in range(16):
        yield Note(step / 4, 28 + step % 2, 0.35, 0.24, Voice.BELL)
        if step % 4:
            yield Note(step / 4, -15 + 2 * (step // 4), 0.25, 0.24, Voice.DRUM)


def _varied(score: str, variation: _Variation, arrangement: _Arrangement) -> Loop:
    """Arrange a score in a variation's key, mode and swing. Drums keep their pitch."""
    bends = {_SEMITONES[name]: bend for name, bend in variation.mode.items()}

    def notes(bar: _Bar) -> Iterator[Note]:
        for note in arrangement(bar):
            late = variation.swing * (1 - abs(2 * (note.start % 1) - 1))
            tuned = note.voice not in (Voice.DRUM, Voice.SHAKER)
            shift = variation.key + bends.get(int(note.pitch) % 12, 0) if tuned else 0
            yield note._replace(start=note.start + late, pitch=note.pitch + shift)

    return _arrange(score, 60 / variation.tempo, notes)


def _layers(score: str, variation: _Variation) -> tuple[Callable[[], Loop], ...]:
    """What makes each of a tightening tune's three layers: the tune, the drive and the alarm."""
    return (
        partial(_varied, score, variation, partial(_tune, variation)),
        partial(_varied, score, variation, _drive),
        # No mode may widen the trill.
        partial(_varied, "Am . . . . . . . .", variation._replace(mode={}), _alarm),
    )


def _pulse(bar: _Bar) -> Iterator[Note]:
    """A heartbeat, under notes that never come to rest."""
    for beat in range(4):
        yield Note(beat, -19, 0.3, 0.42, Voice.DRUM)
        yield Note(beat + 0.3, -21, 0.3, 0.3, Voice.DRUM)
    yield Note(0, bar.bass, 4, 0.1, Voice.BASS)
    yield from (Note(beat, pitch, 2, 0.17, Voice.BELL) for beat, pitch in bar.melody)


_UNEASE = """
    E . E5 . . . F5 . . | E . E5 . . . B4 . . | F . E5 . . . F5 . . | E . G#5 . . . F5 . .
"""

LOOPS: dict[str, Callable[[], Loop]] = {
    "title": partial(_arrange, _TITLE, _TITLE_BEAT, _title),
    "pulse": partial(_arrange, _UNEASE, _PULSE_BEAT, _pulse),
    "lobby": partial(_varied, _LOBBY, _LOBBY_BAND, partial(_tune, _LOBBY_BAND)),
    **dict(zip(TUNES["race"], _layers(_RACE, _RACE_BAND), strict=True)),
    **{
        name: loop
        for vault, variation in enumerate(_VARIATIONS)
        for name, loop in zip(TUNES[f"arcade-{vault}"], _layers(_ARCADE, variation), strict=True)
    },
}
"""Each is written out only when it is wanted."""
