"""The lessons, as data: each is a position, and the tasks that are set in it."""

from collections.abc import Callable
from typing import NamedTuple

from hitblow.language import marked
from hitblow.problems import Why
from hitblow.rules import Row
from hitblow.rules.marks import Mark
from hitblow.rules.sweep import is_sweep


class LessonHint(NamedTuple):
    """One of a lesson's own hints."""

    text: str
    rows: tuple[int, ...] = ()
    marks: tuple[Mark, ...] = ()


class Task(NamedTuple):
    text: str
    is_met_by: Callable[[Row, tuple[Row, ...]], bool] = lambda row, _: row.solves
    """Takes the guess's row, and the rows before it."""
    example: str = ""
    """A guess that meets it, for a player who gives the answer too soon."""
    refusal: Why | None = None
    """If there is one, a guess that does not meet the task is turned down with it."""
    pointers: tuple[LessonHint, ...] = ()


class Lesson(NamedTuple):
    id: str
    """Stored with the player's progress, so it never changes."""
    title: str
    rows: tuple[Row, ...]
    answer: str
    tasks: tuple[Task, ...]
    face_up: bool = False
    rivals: tuple[str, ...] = ()
    """The secret is whichever of these leaves the most to do, so that luck cannot help."""
    moral: str = ""
    only_builds: bool = False
    opponent: tuple[Row, ...] = ()
    """A race: all the rows of the computer, which opens. The last solves the player's number."""


def _rows(written: str) -> tuple[Row, ...]:
    """A row is written as its guess, a colon, its hits and its blows."""
    return tuple(Row(row[:-3], int(row[-2]), int(row[-1])) for row in written.split())


def _puzzle(
    name: str, title: str, teaching: str, rows: str, answer: str, *hints: LessonHint
) -> Lesson:
    return Lesson(name, title, _rows(rows), answer, (Task(teaching, pointers=hints),))


def fits_them_all(guess: Row, rows: tuple[Row, ...]) -> bool:
    return all(row.fits(guess.code) for row in rows)


def _meets_the_counts(guess: Row, rows: tuple[Row, ...]) -> bool:
    return all(sum(row.score_of(guess.code)) == sum(row.result) for row in rows)


_SCORING = (
    Task(
        marked(
            "The number to find is usually hidden. This time it lies face up: [427]. Type [456] "
            "and press Enter, to see how a guess scores."
        ),
        lambda row, _: row.hits > 0,
        "456",
    ),
    Task(
        marked(
            "A right digit in the wrong place is a {blow}. Score one: make a guess that begins "
            "with [7]."
        ),
        lambda row, _: row.blows > 0,
        "789",
    ),
    Task(
        marked(
            "A score counts digits, but never says which. Now score nothing at all: use none of "
            "[4], [2] and [7]."
        ),
        lambda row, _: not any(row.result),
        "019",
    ),
    Task(marked("Three {hit}s crack the number. Type it in to finish.")),
)

FIRST_STEPS = (
    Lesson("scoring", marked("{Hit}s and {blow}s"), (), "427", _SCORING, face_up=True),
    _puzzle(
        "nothing",
        marked("A row with nothing"),
        marked(
            "Row 1 has no {hit}s and no {blow}s, so [1], [2] and [3] are out. Cross them off. The "
            "digits left in rows 2 and 3 are {hit}s. Type the number that they make."
        ),
        "123:00 425:20 173:10",
        "475",
    ),
    _puzzle(
        "one-place-left",
        marked("One place left"),
        marked(
            "A {blow} is in the number, but somewhere else. Use rows 1 and 2 to fill two places. "
            "The {blow} in row 3 then has only one place left."
        ),
        "952:00 213:20 942:01",
        "413",
    ),
    _puzzle(
        "count-used-up",
        marked("The count is used up"),
        marked(
            "If digits that you know explain a row's whole score, its other digits are out. Find "
            "two digits from rows 1 and 2, then try it on row 3."
        ),
        "807:00 893:20 952:01 045:01",
        "493",
    ),
    _puzzle(
        "all-found",
        marked("All the digits found"),
        marked(
            "In row 1 the {hit}s and {blow}s add up to three. So those are the three digits, and "
            "every other digit is out. Row 2 shows where they go."
        ),
        "631:12 436:20",
        "136",
    ),
    _puzzle(
        "no-hits",
        marked("Every digit must move"),
        marked(
            "In a row with no {hit}s, no digit is in its right place. Find one place from row 2. "
            "Then row 1 shows where the other two digits cannot go."
        ),
        "507:03 712:10",
        "750",
    ),
    _puzzle(
        "one-digit-differs",
        marked("Spot the difference"),
        marked(
            "Rows 1 and 2 differ in one digit, and row 1 has one more {blow}. So the digit that "
            "only row 1 has is in, and the one that only row 2 has is out."
        ),
        "648:02 645:01 425:02",
        "284",
    ),
    _puzzle(
        "learning",
        marked("Guessing to learn"),
        marked(
            "[126], [127] and [128] all fit, and trying each in turn will take three guesses. To "
            "crack it in two, first make a guess that cannot win, but tells [6], [7] and [8] apart."
        ),
        "345:00 120:20 129:20",
        "126",
        LessonHint(
            marked("The number is [126], [127] or [128]. Only its last digit is in doubt."), (1, 2)
        ),
        LessonHint(
            marked("Try [067]. A {hit} means [127], a {blow} [126], and nothing [128]."),
        ),
    )._replace(rivals=("126", "127", "128")),
)

_SWEEP = (
    Task(
        marked(
            "The real game has four digits, and starts with no rows. Any first guess is as good "
            "as another. Type [0123]."
        ),
        lambda row, _: row.code == "0123",
        refusal=Why.NOT_THE_OPENING,
        pointers=(LessonHint(marked("Type [0123], and press Enter.")),),
    ),
    Task(
        marked(
            "That found only one digit. When the first guess finds two or fewer, sweep: guess "
            "four digits that you have not used."
        ),
        lambda row, rows: is_sweep(rows, row.code),
        refusal=Why.NOT_A_SWEEP,
        pointers=(
            LessonHint(marked("Row 1 used [0123]. Any four others will do, such as [4567]."), (0,)),
        ),
    ),
)
_COUNTS = Task(
    marked(
        "A row’s {hit}s plus its {blow}s is its count: how many of its digits are in. Take that "
        "many from each row, and fill up your guess with [8] or [9]."
    ),
    _meets_the_counts,
    refusal=Why.COUNTS_UNMET,
    pointers=(
        LessonHint(marked("Row 1 has 1 {hit}, so take one of its digits."), (0,)),
        LessonHint(marked("Row 2 has 2 {blow}s, so take two of its digits."), (1,)),
        LessonHint(
            marked("That makes three. The fourth is [8] or [9], so [0458] is one answer."), (0, 1)
        ),
    ),
)
_FIT = Task(
    marked(
        "Only a guess that fits every row can win. Choose digits that meet the counts, then "
        "place them. A tick shows each row that fits."
    ),
    fits_them_all,
)
_RACE = (
    Task(
        marked(
            "In a race you take turns, and the computer has three {hit}s already. Two numbers "
            "fit your rows. Play one of them."
        ),
        lambda *_: True,
    ),
    Task(
        marked(
            "The computer went first, so when it solves your number you get one last chance. "
            "Solve yours to draw."
        )
    ),
)
COACHED_GAME = "coached-game"

WHOLE_GAME = (
    Lesson(
        "sweep",
        marked("Open with a sweep"),
        (),
        "8175",
        _SWEEP,
        moral=marked("Two rows have now tried eight of the ten digits."),
    ),
    Lesson(
        "counts",
        marked("Add up the counts"),
        _rows("0123:10 4567:02"),
        "8175",
        (_COUNTS,),
        moral=marked("One, two and one make four. Next, the digits need places."),
    ),
    Lesson(
        "build",
        marked("Build a guess that fits"),
        _rows("0123:10 4567:02 0458:02"),
        "8175",
        (_FIT,),
        moral=marked("That could have been the number. Play such a guess every turn."),
        only_builds=True,
    ),
    _puzzle(
        "swap",
        marked("Swap digits to place them"),
        marked(
            "Row 1 has all four digits, and two are in place. So swapping one pair cracks it. "
            "Row 2 tried a swap. What does it show?"
        ),
        "8571:22 7581:04",
        "8175",
        LessonHint(
            marked("Row 2 swaps [8] and [7], and loses both {hit}s. So row 1 had them in place."),
            (0, 1),
        ),
        LessonHint(marked("Keep [8] and [7] where row 1 has them, and swap [5] and [1]."), (0,)),
    ),
    Lesson(
        "race",
        marked("Race to a last chance"),
        _rows("0123:00 4567:30 4589:21"),
        "4568",
        _RACE,
        moral=marked("A draw! On a last chance, always play a number that fits."),
        only_builds=True,
        rivals=("4568", "4597"),
        opponent=_rows("3860:00 1425:03 2719:03 4279:30 4271:40"),
    ),
    Lesson(COACHED_GAME, marked("A coached game"), (), "", ()),
)
COURSES = {marked("First steps"): FIRST_STEPS, marked("The whole game"): WHOLE_GAME}
LESSONS = FIRST_STEPS + WHOLE_GAME
