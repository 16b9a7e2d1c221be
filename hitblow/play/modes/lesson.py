"""The lessons: hits and blows by doing, then one reason each, then guessing to learn."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from hitblow.objections import Why
from hitblow.play.lessons import REASON_LESSONS, Lesson
from hitblow.play.match import Mode
from hitblow.play.modes.puzzle import PuzzleMatch
from hitblow.play.player import Player
from hitblow.rules import Game, NotAllowed, Result, Row, Rules, score

_RULES = Rules(digits=3)


class Task(NamedTuple):
    text: str
    is_met_by: Callable[[Result], bool]
    example: str


_FIRST = Lesson("scoring", "{Hit}s and {blow}s", "", (), "427")
_TASKS = (
    Task(
        "The number to find is usually hidden. This time it lies face up: 427. Type 456 and press "
        "Enter, to see how a guess scores.",
        lambda result: result.hits > 0,
        "456",
    ),
    Task(
        "A right digit in the wrong place is a {blow}. Score one: make a guess that begins with 7.",
        lambda result: result.blows > 0,
        "789",
    ),
    Task(
        "A score counts digits, but never says which. Now score nothing at all: use none of 4, 2 "
        "and 7.",
        lambda result: not any(result),
        "019",
    ),
    Task(
        "Three {hit}s crack the number. Type it in to finish.",
        lambda result: result.hits == 3,
        "427",
    ),
)
_STILL_POSSIBLE = "126", "127", "128"
_LAST = Lesson(
    "learning",
    "Guessing to learn",
    "126, 127 and 128 all fit, and trying each in turn will take three guesses. To crack it in "
    "two, first make a guess that cannot win, but tells 6, 7 and 8 apart.",
    (Row("345", 0, 0), Row("120", 2, 0), Row("129", 2, 0)),
    _STILL_POSSIBLE[0],
)
LESSONS = _FIRST, *REASON_LESSONS, _LAST


class LessonMatch(PuzzleMatch):
    kind = "learn"
    has_reasoning = True
    """Its first rows leave one number, so the steps to it can be shown."""

    def __init__(self, player: Player, lesson: Lesson) -> None:
        self.lesson = lesson
        super().__init__(player, _RULES, lesson.rows, lesson.answer)

    @classmethod
    def start(cls, mode: Mode, player: Player) -> "LessonMatch":
        return open_lesson(next_lesson(player) or _FIRST, player)

    @property
    def teaching(self) -> str:
        """With `{hit}` and `{blow}` where the player's wording goes."""
        return self.lesson.teaching

    def afresh(self) -> "LessonMatch":
        return open_lesson(self.lesson, self._player)

    def submit(self, code: str) -> None:
        super().submit(code)
        if self.passed:
            self._player.progress.finish_lesson(self.lesson.id)


class ScoringLesson(LessonMatch):
    """The secret lies face up, and the player is asked for one kind of result after another."""

    coached = has_reasoning = False
    _task = 0

    @property
    def teaching(self) -> str:
        return _TASKS[min(self._task, len(_TASKS) - 1)].text

    def submit(self, code: str) -> None:
        result = score(self.lesson.answer, code, rules=_RULES)
        if code == self.lesson.answer and self._task < len(_TASKS) - 1:
            raise NotAllowed(Why.ANSWER_TOO_SOON, example=_TASKS[self._task].example)
        self._task += _TASKS[self._task].is_met_by(result)
        super().submit(code)

    def _become(self, game: Game) -> None:
        super()._become(game)
        self._view = replace(self._view, secrets=game.secrets)


class LearningLesson(LessonMatch):
    """The secret is always whichever number leaves the most to do, so luck cannot help."""

    has_reasoning = False

    @property
    def teaching(self) -> str:
        if not self.tries:
            return self.lesson.teaching
        if self.tries > 1:
            return "Your two guesses are used. Finish this one, and then try again."
        if len(self._possible()) == 1:
            return "Only one of 126, 127 and 128 gives that score, so now you know. Type it in."
        return "More than one number still fits, so your second guess can only be a gamble."

    @property
    def passed(self) -> bool:
        return self.cracked and self.tries <= 2

    def submit(self, code: str) -> None:
        results = {number: score(number, code, rules=_RULES) for number in self._possible()}
        sizes = Counter(results.values())
        worst = max(results, key=lambda number: (sizes[results[number]], number != code))
        self.game = replace(self.game, secrets=(None, worst))
        super().submit(code)

    def _possible(self) -> list[str]:
        rows = self.view.guesses[0]
        return [
            number
            for number in _STILL_POSSIBLE
            if all(score(number, row.code, rules=_RULES) == row.result for row in rows)
        ]


def open_lesson(lesson: Lesson, player: Player) -> LessonMatch:
    return {_FIRST: ScoringLesson, _LAST: LearningLesson}.get(lesson, LessonMatch)(player, lesson)


def next_lesson(player: Player) -> Lesson | None:
    """The first that has not been finished."""
    finished = player.progress.lessons()
    return next((lesson for lesson in LESSONS if lesson.id not in finished), None)
