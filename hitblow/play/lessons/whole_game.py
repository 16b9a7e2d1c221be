"""The second course: a method for the real game, from the first guess to a last chance."""

from hitblow.language import marked
from hitblow.play.lessons.lesson import (
    Lesson,
    LessonHint,
    Task,
    fits_them_all,
    read_rows,
    reasoning_lesson,
)
from hitblow.problems import Why
from hitblow.rules import Row
from hitblow.rules.sweep import is_sweep

COACHED_GAME = "coached-game"
"""The id of the last lesson, which is a real game against the computer."""
_TYPE_A_GUESS = marked("Type four digits, and press Enter. Stuck? Press H.")


def _meets_the_counts(guess: Row, rows: tuple[Row, ...]) -> bool:
    """The guess shares as many digits with each row as the secret does, in whatever places."""
    return all(sum(row.score_of(guess.code)) == sum(row.result) for row in rows)


_SWEEP = Lesson(
    id="sweep",
    title=marked("Open with a sweep"),
    invitation=marked("On to the whole game"),
    answer="8175",
    advice=_TYPE_A_GUESS,
    tasks=(
        Task(
            marked(
                "The real game has four digits, and starts with no rows. Any first guess is as "
                "good as another. Type [0123]."
            ),
            is_met_by=lambda row, _: row.code == "0123",
            refusal=Why.NOT_THE_OPENING,
            hints=(LessonHint(marked("Type [0123], and press Enter.")),),
        ),
        Task(
            marked(
                "That found only one digit. When the first guess finds two or fewer, sweep: guess "
                "four digits that you have not used."
            ),
            is_met_by=lambda row, rows: is_sweep(rows, row.code),
            refusal=Why.NOT_A_SWEEP,
            hints=(
                LessonHint(
                    marked("Row 1 used [0123]. Any four others will do, such as [4567]."), rows=(0,)
                ),
            ),
        ),
    ),
    moral=marked("Two rows have now tried eight of the ten digits."),
)

_COUNTS = Lesson(
    id="counts",
    title=marked("Add up the counts"),
    rows=read_rows("0123:10 4567:02"),
    answer="8175",
    advice=_TYPE_A_GUESS,
    tasks=(
        Task(
            marked(
                "A row’s {hit}s plus its {blow}s is its count: how many of its digits are in. Take "
                "that many from each row, and fill up your guess with [8] or [9]."
            ),
            is_met_by=_meets_the_counts,
            refusal=Why.COUNTS_UNMET,
            hints=(
                LessonHint(marked("Row 1 has 1 {hit}, so take one of its digits."), rows=(0,)),
                LessonHint(marked("Row 2 has 2 {blow}s, so take two of its digits."), rows=(1,)),
                LessonHint(
                    marked("That makes three. The fourth is [8] or [9], so [0458] is one answer."),
                    rows=(0, 1),
                ),
            ),
        ),
    ),
    moral=marked("One, two and one make four. Next, the digits need places."),
)

_BUILD = Lesson(
    id="build",
    title=marked("Build a guess that fits"),
    rows=read_rows("0123:10 4567:02 0458:02"),
    answer="8175",
    advice=_TYPE_A_GUESS,
    only_builds=True,
    tasks=(
        Task(
            marked(
                "Only a guess that fits every row can win. Choose digits that meet the counts, "
                "then place them. A tick shows each row that fits."
            ),
            is_met_by=fits_them_all,
        ),
    ),
    moral=marked("That could have been the number. Play such a guess every turn."),
)

_SWAP = reasoning_lesson(
    lesson_id="swap",
    title=marked("Swap digits to place them"),
    teaching=marked(
        "Row 1 has all four digits, and two are in place. So swapping one pair cracks it. "
        "Row 2 tried a swap. What does it show?"
    ),
    rows="8571:22 7581:04",
    answer="8175",
    hints=(
        LessonHint(
            marked("Row 2 swaps [8] and [7], and loses both {hit}s. So row 1 had them in place."),
            rows=(0, 1),
        ),
        LessonHint(
            marked("Keep [8] and [7] where row 1 has them, and swap [5] and [1]."), rows=(0,)
        ),
    ),
)

_LAST_CHANCE = Lesson(
    id="race",
    title=marked("Race to a last chance"),
    rows=read_rows("0123:00 4567:30 4589:21"),
    answer="4568",
    rivals=("4568", "4597"),
    opponent=read_rows("3860:00 1425:03 2719:03 4279:30 4271:40"),
    only_builds=True,
    tasks=(
        Task(
            marked(
                "In a race you take turns, and the computer has three {hit}s already. Two numbers "
                "fit your rows. Play one of them."
            ),
            is_met_by=lambda *_: True,
        ),
        Task(
            marked(
                "The computer went first, so when it solves your number you get one last chance. "
                "Solve yours to draw."
            )
        ),
    ),
    moral=marked("A draw! On a last chance, always play a number that fits."),
)

_COACHED_GAME = Lesson(
    id=COACHED_GAME,
    title=marked("A coached game"),
    invitation=marked("Play Easy, with the coach"),
    ending=marked(
        "That is the end of “The whole game”. You can sweep, add up the counts, and build a guess "
        "that fits. Next, play without the coach, or try Arcade."
    ),
    answer="",
    tasks=(),
)

WHOLE_GAME = (_SWEEP, _COUNTS, _BUILD, _SWAP, _LAST_CHANCE, _COACHED_GAME)
