"""A puzzle begins with rows on the board. Lessons and practice are puzzles. None is saved."""

from collections import Counter
from dataclasses import replace
from random import Random
from threading import Event
from typing import TYPE_CHECKING

from hitblow.lessons import LESSONS, Lesson, Task
from hitblow.objections import Why
from hitblow.play.coach import Coach, Position, only_solving_counts
from hitblow.play.job import Job
from hitblow.play.match import Match, Mode
from hitblow.play.player import Player
from hitblow.profile.settings import Settings
from hitblow.rules import Game, NotAllowed, Row, Rules, View, score

if TYPE_CHECKING:
    from hitblow.solver import puzzles

GRADES = 1, 2, 3
LESSON, ENDLESS, PRACTICE = "learn", "puzzles", "practice"
_TRIES_AMONG_RIVALS = 2


class Dealer:
    """Always has the next puzzle on its way, so that it is ready before it is wanted."""

    def __init__(self, digits: int, grade: int, rng: Random) -> None:
        self.rules, self.grade, self._rng = Rules(digits=digits), grade, rng
        self.dealt = 0
        self._dealing = self._deal()

    @property
    def ready(self) -> bool:
        return self._dealing.done

    def take(self, player: Player) -> "Puzzle":
        dealt, self._dealing = self._dealing, self._deal()
        self.dealt += 1
        return Puzzle(ENDLESS, player, _untaught(*dealt.take()), self.rules, self)

    def close(self) -> None:
        self._dealing.cancel()

    def _deal(self) -> "Job[puzzles.Puzzle]":
        seed = self._rng.getrandbits(48)

        def work(cancel: Event) -> "puzzles.Puzzle":
            from hitblow.solver.puzzles import deal

            return deal(self.rules, self.grade, seed, cancel)

        return Job(work)


class Puzzle(Match):
    solo = True

    def __init__(
        self, kind: str, player: Player, lesson: Lesson, rules: Rules, dealer: Dealer | None = None
    ) -> None:
        super().__init__(Mode(Puzzle, rules=rules))
        self.kind, self.dealer = kind, dealer
        self.lesson = lesson._replace(answer="")
        self._player, self._set, self._tasks_done = player, lesson, 0
        self._coach = Coach(self.notebooks[0])
        self._become(Game(rules, True, (None, lesson.answer), (lesson.rows, ())))

    @property
    def view(self) -> View:
        return self._view

    @property
    def task(self) -> Task:
        return self.lesson.tasks[min(self._tasks_done, len(self.lesson.tasks) - 1)]

    @property
    def tries(self) -> int:
        return len(self.view.guesses[0]) - len(self.lesson.rows)

    @property
    def cracked(self) -> bool:
        return self._tasks_done == len(self.lesson.tasks)

    @property
    def passed(self) -> bool:
        return self.cracked and not (self.lesson.rivals and self.tries > _TRIES_AMONG_RIVALS)

    @property
    def feat(self) -> int:
        return 0 if not self.passed else 2 if self.tries == 1 else 1

    @property
    def rivals_left(self) -> list[str]:
        rows = self.view.guesses[0]
        return [rival for rival in self.lesson.rivals if all(row.fits(rival) for row in rows)]

    def afresh(self) -> "Puzzle":
        return Puzzle(self.kind, self._player, self._set, self.mode.rules, self.dealer)

    def resign(self) -> None:
        self._become(self._game.forfeit(0))

    def poll(self, now: float) -> bool:
        return bool(self.coach and self.coach.poll(Settings()))

    def close(self) -> None:
        self._coach.dismiss()

    def _play(self, code: str) -> None:
        game, given_away = self._game, bool(self._coach.given)
        if code == game.secrets[1] and self.task.example:
            raise NotAllowed(Why.ANSWER_TOO_SOON, example=self.task.example)
        if self.lesson.rivals:
            results = {rival: score(rival, code, rules=game.rules) for rival in self.rivals_left}
            sizes = Counter(results.values())
            worst = max(results, key=lambda rival: (sizes[results[rival]], rival != code))
            game = replace(game, secrets=(None, worst))
        game = game.guess(0, code)
        self._tasks_done += self.task.is_met_by(game.guesses[0][-1])
        self._become(game)
        if self.passed and self.kind == LESSON:
            self._player.progress.finish_lesson(self.lesson.id)
        elif self.passed and self.kind == ENDLESS and not given_away:
            self._player.progress.count_puzzle()

    def _become(self, game: Game) -> None:
        self._game, view, face_up = game, game.view(0), self.lesson.face_up
        self._view = replace(view, secrets=game.secrets) if face_up else view
        self._coach.follow(Position(game.rules, game.guesses[0], only_solving_counts(view, 0)))
        self.coach = None if face_up or game.outcome else self._coach


def open_lesson(lesson: Lesson, player: Player) -> Puzzle:
    return Puzzle(LESSON, player, lesson, Rules(digits=len(lesson.answer)))


def next_lesson(player: Player) -> Lesson | None:
    """The first that has not been finished."""
    finished = player.progress.lessons()
    return next((lesson for lesson in LESSONS if lesson.id not in finished), None)


def practice(player: Player, rules: Rules, rows: tuple[Row, ...], answer: str) -> Puzzle:
    """A reviewed game, played again from one of its guesses."""
    return Puzzle(PRACTICE, player, _untaught(rows, answer), rules)


def _untaught(rows: tuple[Row, ...], answer: str) -> Lesson:
    return Lesson("", "", rows, answer, (Task(""),))
