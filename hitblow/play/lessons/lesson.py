"""What a lesson is made of. Its texts are marked, and the screen translates them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from hitblow.language import marked
from hitblow.problems import Why
from hitblow.rules import Row
from hitblow.rules.marks import Mark


class LessonHint(NamedTuple):
    """One of a lesson's own hints, which the coach gives in place of its reasoning."""

    text: str
    rows: tuple[int, ...] = ()
    """The indexes of the rows that it points at."""
    marks: tuple[Mark, ...] = ()
    assumes: tuple[str, ...] = ()
    """Numbers that it speaks of as still fitting."""

    def is_of_use(self, rows: tuple[Row, ...], noted: Iterable[Mark]) -> bool:
        """The board has not overtaken it, and the notes do not say it already."""
        is_noted = bool(self.marks) and set(self.marks) <= set(noted)
        return not is_noted and all(row.fits(number) for row in rows for number in self.assumes)


class Task(NamedTuple):
    """One thing that a lesson asks for. By default it asks for the secret."""

    text: str = ""
    is_met_by: Callable[[Row, tuple[Row, ...]], bool] = lambda row, _: row.solves
    """Takes the guess's row, and the rows before it."""
    example: str = ""
    """A guess that meets it, for a player who gives the answer too soon."""
    refusal: Why | None = None
    """If there is one, a guess that does not meet the task is turned down with it."""
    hints: tuple[LessonHint, ...] = ()


class RivalAdvice(NamedTuple):
    """What a lesson says as the player tries to tell its rivals apart."""

    one_left: str
    several_left: str
    out_of_tries: str
    solved_too_late: str


class Lesson(NamedTuple):
    """A position, and the tasks that are set in it. A `PuzzleMatch` plays it.

    A puzzle that belongs to no course is a Lesson too, with no id.
    """

    title: str
    answer: str
    tasks: tuple[Task, ...]
    rows: tuple[Row, ...] = ()
    """Those that are on the board at the start."""
    id: str = ""
    """Stored with the player's progress, so it never changes."""

    advice: str = ""
    """Stands under the title while the lesson is played."""
    moral: str = ""
    """The closing words of a lesson whose aim is something other than finding the secret."""
    praise: str = marked("Well done")
    """The headline over the moral."""
    ending: str = ""
    """In the last lesson of a course: what has been learnt, and what to try next."""
    invitation: str = marked("Next lesson")
    """On the button that leads here from the lesson before."""

    face_up: bool = False
    """The secret is shown from the start."""
    has_reasoning: bool = False
    """The rows leave one answer, so the steps that lead to it can be shown afterwards."""
    only_builds: bool = False
    """Hint builds a guess, and gives no steps of reasoning."""
    rivals: tuple[str, ...] = ()
    """The secret is whichever of these leaves the most to do, so that luck cannot help."""
    rival_advice: RivalAdvice | None = None
    opponent: tuple[Row, ...] = ()
    """In a duel, all the rows of the computer, which opens. The last solves the player's number."""


def read_rows(written: str) -> tuple[Row, ...]:
    """Read rows such as "123:00 425:21". Each is a guess, a colon, its hits and its blows."""
    rows = []
    for row in written.split():
        code, result = row.split(":")
        hits, blows = map(int, result)
        rows.append(Row(code, hits, blows))
    return tuple(rows)


def fits_them_all(guess: Row, rows: tuple[Row, ...]) -> bool:
    return all(row.fits(guess.code) for row in rows)


def reasoning_lesson(
    lesson_id: str,
    title: str,
    teaching: str,
    rows: str,
    answer: str,
    hints: tuple[LessonHint, ...] = (),
) -> Lesson:
    """A lesson whose one task is to work out the only number that fits its rows."""
    return Lesson(
        id=lesson_id,
        title=title,
        rows=read_rows(rows),
        answer=answer,
        tasks=(Task(teaching, hints=hints),),
        advice=marked("Right-click a digit to cross it off, or press N for notes. Stuck? Press H."),
        has_reasoning=True,
    )
