"""The first course: how a guess scores, and one way of reasoning at a time, with three digits."""

from hitblow.language import marked
from hitblow.play.lessons.lesson import (
    Lesson,
    LessonHint,
    RivalAdvice,
    Task,
    read_rows,
    reasoning_lesson,
)
from hitblow.rules.marks import Mark

_SCORING = Lesson(
    id="scoring",
    title=marked("{Hit}s and {blow}s"),
    answer="427",
    face_up=True,
    advice=marked("Use the keyboard, the keys below or the tiles."),
    tasks=(
        Task(
            marked(
                "The number to find is usually hidden. This time it lies face up: [427]. Type "
                "[456] and press Enter, to see how a guess scores."
            ),
            is_met_by=lambda row, _: row.hits > 0,
            example="456",
        ),
        Task(
            marked(
                "A right digit in the wrong place is a {blow}. Score one: make a guess that begins "
                "with [7]."
            ),
            is_met_by=lambda row, _: row.blows > 0,
            example="789",
        ),
        Task(
            marked(
                "A score counts digits, but never says which. Now score nothing at all: use none "
                "of [4], [2] and [7]."
            ),
            is_met_by=lambda row, _: not any(row.result),
            example="019",
        ),
        Task(marked("Three {hit}s crack the number. Type it in to finish.")),
    ),
)

_NOTHING = reasoning_lesson(
    lesson_id="nothing",
    title=marked("A row with nothing"),
    teaching=marked(
        "Row 1 has no {hit}s and no {blow}s, so [1], [2] and [3] are out. Cross them off. The "
        "digits left in rows 2 and 3 are {hit}s. Type the number that they make."
    ),
    rows="123:00 425:20 173:10",
    answer="475",
)

_ONE_PLACE_LEFT = reasoning_lesson(
    lesson_id="one-place-left",
    title=marked("One place left"),
    teaching=marked(
        "A {blow} is in the number, but somewhere else. Use rows 1 and 2 to fill two places. "
        "The {blow} in row 3 then has only one place left."
    ),
    rows="952:00 213:20 942:01",
    answer="413",
)

_COUNT_USED_UP = reasoning_lesson(
    lesson_id="count-used-up",
    title=marked("The count is used up"),
    teaching=marked(
        "If digits that you know explain a row's whole score, its other digits are out. Find "
        "two digits from rows 1 and 2, then try it on row 3."
    ),
    rows="807:00 893:20 952:01 045:01",
    answer="493",
)

_ALL_FOUND = reasoning_lesson(
    lesson_id="all-found",
    title=marked("All the digits found"),
    teaching=marked(
        "In row 1 the {hit}s and {blow}s add up to three. So those are the three digits, and "
        "every other digit is out. Row 2 shows where they go."
    ),
    rows="631:12 436:20",
    answer="136",
)

_NO_HITS = reasoning_lesson(
    lesson_id="no-hits",
    title=marked("Every digit must move"),
    teaching=marked(
        "In a row with no {hit}s, no digit is in its right place. Find one place from row 2. "
        "Then row 1 shows where the other two digits cannot go."
    ),
    rows="507:03 712:10",
    answer="750",
)

_ONE_DIGIT_DIFFERS = reasoning_lesson(
    lesson_id="one-digit-differs",
    title=marked("Spot the difference"),
    teaching=marked(
        "Rows 1 and 2 differ in one digit, and row 1 has one more {blow}. So the digit that "
        "only row 1 has is in, and the one that only row 2 has is out."
    ),
    rows="648:02 645:01 425:02",
    answer="284",
    hints=(
        LessonHint(
            marked(
                "Row 2 has [5] in place of [8], and loses a {blow}. So [8] is in, and [5] is out."
            ),
            rows=(0, 1),
            marks=(Mark("8", None, True), Mark("5", None, False)),
        ),
    ),
)

_RIVALS = "126", "127", "128"
_TELLING_GUESS = marked("Try [067]. A {hit} means [127], a {blow} [126], and nothing [128].")
_GUESSING_TO_LEARN = Lesson(
    id="learning",
    title=marked("Guessing to learn"),
    rows=read_rows("345:00 120:20 129:20"),
    answer="126",
    rivals=_RIVALS,
    only_builds=True,
    ending=marked(
        "That is the end of “First steps”. You can read a score, rule digits out, and guess to "
        "learn. Next comes the real game, with four digits."
    ),
    advice=marked("Crack it in two guesses."),
    tasks=(
        Task(
            marked(
                "[126], [127] and [128] all fit, and trying each in turn will take three guesses. "
                "To crack it in two, first make a guess that cannot win, but tells [6], [7] and "
                "[8] apart."
            ),
            hints=(
                LessonHint(
                    marked("The number is [126], [127] or [128]. Only its last digit is in doubt."),
                    rows=(1, 2),
                    assumes=_RIVALS,
                ),
                LessonHint(_TELLING_GUESS, assumes=_RIVALS),
            ),
        ),
    ),
    rival_advice=RivalAdvice(
        one_left=marked(
            "Only one of [126], [127] and [128] gives that score, so now you know. Type it in."
        ),
        several_left=marked(
            "More than one number still fits, so your second guess can only be a gamble."
        ),
        out_of_tries=marked("Your two guesses are used. Finish this one, and then try again."),
        solved_too_late=_TELLING_GUESS,
    ),
)

FIRST_STEPS = (
    _SCORING,
    _NOTHING,
    _ONE_PLACE_LEFT,
    _COUNT_USED_UP,
    _ALL_FOUND,
    _NO_HITS,
    _ONE_DIGIT_DIFFERS,
    _GUESSING_TO_LEARN,
)
