"""The lessons that each teach one reason, as puzzles with three digits."""

from typing import NamedTuple

from hitblow.rules import Row


class Lesson(NamedTuple):
    id: str
    """Stored with the player's progress, so it never changes."""
    title: str
    teaching: str
    """With {hit} and {blow} standing for the player's wording."""
    rows: tuple[Row, ...]
    answer: str


REASON_LESSONS = (
    Lesson(
        "nothing",
        "A row with nothing",
        "Row 1 has no {hit}s and no {blow}s, so 1, 2 and 3 are out. Right-click each one "
        "once, and it fades in every row. The digits left are the ones that scored.",
        (Row("123", 0, 0), Row("425", 2, 0), Row("173", 1, 0)),
        "475",
    ),
    Lesson(
        "one-place-left",
        "One place left",
        "A {blow} is in the number, but somewhere else. Use rows 1 and 2 to fill two places. "
        "The {blow} in row 3 then has only one place left.",
        (Row("952", 0, 0), Row("213", 2, 0), Row("942", 0, 1)),
        "413",
    ),
    Lesson(
        "count-used-up",
        "The count is used up",
        "If digits that you know explain a row's whole score, its other digits are out. Find two "
        "digits from rows 1 and 2, then try it on row 3.",
        (Row("807", 0, 0), Row("893", 2, 0), Row("952", 0, 1), Row("045", 0, 1)),
        "493",
    ),
    Lesson(
        "all-found",
        "All the digits found",
        "In row 1 the {hit}s and {blow}s add up to three. So those are the three digits, and "
        "every other digit is out. Row 2 shows where they go.",
        (Row("631", 1, 2), Row("436", 2, 0)),
        "136",
    ),
    Lesson(
        "no-hits",
        "Every digit must move",
        "In a row with no {hit}s, no digit is in its right place. Find one place from row 2. "
        "Then row 1 shows where the other two digits cannot go.",
        (Row("507", 0, 3), Row("712", 1, 0)),
        "750",
    ),
    Lesson(
        "one-digit-differs",
        "Spot the difference",
        "Rows 1 and 2 differ in one digit, and row 1 has one more {blow}. So the digit that only "
        "row 1 has is in, and the one that only row 2 has is out.",
        (Row("648", 0, 2), Row("645", 0, 1), Row("425", 0, 2)),
        "284",
    ),
)
