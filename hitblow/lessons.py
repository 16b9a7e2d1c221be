"""The lessons, as data: each is a position, and the tasks that are set in it."""

from collections.abc import Callable
from typing import NamedTuple

from hitblow.language import marked
from hitblow.rules import Row


class Task(NamedTuple):
    text: str
    is_met_by: Callable[[Row], bool] = lambda row: row.solves
    example: str = ""
    """A guess that meets it, for a player who gives the answer too soon."""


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


def _puzzle(name: str, title: str, teaching: str, rows: str, answer: str) -> Lesson:
    """A row is written as its guess, a colon, its hits and its blows."""
    scored = tuple(Row(row[:-3], int(row[-2]), int(row[-1])) for row in rows.split())
    return Lesson(name, title, scored, answer, (Task(teaching),))


_SCORING = (
    Task(
        marked(
            "The number to find is usually hidden. This time it lies face up: 427. Type 456 and "
            "press Enter, to see how a guess scores."
        ),
        lambda row: row.hits > 0,
        "456",
    ),
    Task(
        marked(
            "A right digit in the wrong place is a {blow}. Score one: make a guess that begins "
            "with 7."
        ),
        lambda row: row.blows > 0,
        "789",
    ),
    Task(
        marked(
            "A score counts digits, but never says which. Now score nothing at all: use none of "
            "4, 2 and 7."
        ),
        lambda row: not any(row.result),
        "019",
    ),
    Task(marked("Three {hit}s crack the number. Type it in to finish.")),
)

LESSONS = (
    Lesson("scoring", marked("{Hit}s and {blow}s"), (), "427", _SCORING, face_up=True),
    _puzzle(
        "nothing",
        marked("A row with nothing"),
        marked(
            "Row 1 has no {hit}s and no {blow}s, so 1, 2 and 3 are out. Right-click each one "
            "once, and it fades in every row. The digits left are the ones that scored."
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
            "126, 127 and 128 all fit, and trying each in turn will take three guesses. To crack "
            "it in two, first make a guess that cannot win, but tells 6, 7 and 8 apart."
        ),
        "345:00 120:20 129:20",
        "126",
    )._replace(rivals=("126", "127", "128")),
)
