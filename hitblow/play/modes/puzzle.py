"""A puzzle begins with rows on the board. Lessons and practice are puzzles too."""

from collections import Counter
from dataclasses import replace

from hitblow.play.coach import Coach, CoachedPosition, only_solving_counts
from hitblow.play.dealer import Dealer
from hitblow.play.lessons import COACHED_GAME, LESSONS, Lesson, Task, fits_them_all
from hitblow.play.match import Match, Mode
from hitblow.play.modes.computer import LAST_CHANCE_PAUSE, VersusComputer
from hitblow.play.notes import Notes
from hitblow.play.player import Player
from hitblow.problems import Why
from hitblow.profile.progress import SavedPuzzle
from hitblow.profile.settings import Settings
from hitblow.rules import Game, NotAllowed, Outcome, Reason, Row, Rules, View, replace_at, score

LESSON, ENDLESS, PRACTICE, MISTAKE = "learn", "puzzles", "practice", "mistakes"
_TRIES_AMONG_RIVALS = 2


class PuzzleMatch(Match):
    solo = True

    def __init__(self, kind: str, player: Player, lesson: Lesson, rules: Rules) -> None:
        super().__init__(Mode(PuzzleMatch, rules=rules))
        self.kind, self.coached, self.given_away = kind, kind in (LESSON, MISTAKE), False
        self.lesson = lesson._replace(answer="")
        self._player, self._set, self._tasks_done = player, lesson, 0
        self.dealer: Dealer | None = None
        self._met = False
        self._reply_at: float | None = None
        game = Game(rules, True, (None, lesson.answer), (lesson.rows, ()))
        if script := lesson.opponent:
            self.side = 1
            game = Game(rules, False, (lesson.answer, script[-1].code), (script[:-1], lesson.rows))
        self._coach = Coach(self.notebooks[self.side])
        self._become(game)

    @property
    def view(self) -> View:
        return self._view

    @property
    def rows(self) -> tuple[Row, ...]:
        return self.view.guesses[self.side]

    @property
    def task(self) -> Task:
        return self.lesson.tasks[min(self._tasks_done, len(self.lesson.tasks) - 1)]

    @property
    def tries(self) -> int:
        return len(self.rows) - len(self.lesson.rows)

    @property
    def cracked(self) -> bool:
        """Every task has been met."""
        return self._tasks_done == len(self.lesson.tasks)

    @property
    def passed(self) -> bool:
        return self.cracked and not (self.lesson.rivals and self.tries > _TRIES_AMONG_RIVALS)

    @property
    def feat(self) -> int:
        return 0 if not self.passed else 2 if self.tries == 1 and not self.given_away else 1

    @property
    def broken_row(self) -> int | None:
        """The first row which shows that the last try, if it missed its task, could not win."""
        if not self.tries or self._met or self.lesson.face_up or self.lesson.rivals:
            return None
        *earlier, last = self.rows
        return next((i for i, row in enumerate(earlier) if not row.fits(last.code)), None)

    @property
    def rivals_left(self) -> list[str]:
        return [rival for rival in self.lesson.rivals if all(row.fits(rival) for row in self.rows)]

    def afresh(self) -> "PuzzleMatch":
        return PuzzleMatch(self.kind, self._player, self._set, self.mode.rules)

    def resign(self) -> None:
        self._become(self._game.forfeit(self.side))

    def poll(self, now: float) -> bool:
        if self.view.turn == 1 - self.side:
            self._reply_at = self._reply_at or now + LAST_CHANCE_PAUSE
            if now >= self._reply_at:
                self._become(self._game.guess(0, self.lesson.opponent[-1].code))
                return True
        changed = bool(self.coach and self.coach.poll(Settings()))
        self.given_away |= bool(self._coach.given)
        if self.dealer:
            self.dealer.keep(self._record(self.dealer) if self.in_play else None)
        return changed

    def close(self) -> None:
        self._coach.dismiss()

    def _play(self, code: str) -> None:
        game, task, side = self._game, self.task, self.side
        if code == game.secrets[1] and task.example:
            raise NotAllowed(Why.ANSWER_TOO_SOON, example=task.example)
        if self.lesson.rivals:
            results = {rival: score(rival, code, rules=game.rules) for rival in self.rivals_left}
            sizes = Counter(results.values())
            worst = max(results, key=lambda rival: (sizes[results[rival]], rival != code))
            game = replace(game, secrets=replace_at(game.secrets, 1 - side, worst))
        game = game.guess(side, code)
        met = task.is_met_by(game.guesses[side][-1], self.rows)
        if task.refusal and not met:
            raise NotAllowed(task.refusal)
        self._met, self._tasks_done = met, self._tasks_done + met
        self._become(game)
        if self.passed and self.kind == LESSON:
            self._player.progress.finish_lesson(self.lesson.id)
        elif self.passed and self.kind == ENDLESS and not self.given_away:
            self._player.progress.count_puzzle()

    def _record(self, dealer: Dealer) -> SavedPuzzle:
        notes, clues = self.notebooks[0].notes, self.lesson.rows
        progress = self.rows[len(clues) :], notes.stored, notes.counts
        place = dealer.grade, dealer.dealt
        return SavedPuzzle(self._set.answer, clues, *progress, *place, self.given_away)

    def _become(self, game: Game) -> None:
        self._game, view = game, game.view(self.side)
        if self.lesson.face_up:
            view = replace(view, secrets=game.secrets)
        if self.cracked and not (game.outcome and game.guesses[self.side][-1].solves):
            done = replace(game, outcome=Outcome(self.side, Reason.SOLVED)).view(self.side)
            view = replace(done, secrets=view.secrets)  # the task was not to find the number
        self._view, last = view, only_solving_counts(view, self.side)
        self._coach.follow(
            CoachedPosition(
                game.rules, self.rows, last, self.task.pointers, self.lesson.only_builds
            )
        )
        self.coach = None if self.lesson.face_up or view.outcome else self._coach


def open_lesson(lesson: Lesson, player: Player) -> Match:
    if lesson.id != COACHED_GAME:
        return PuzzleMatch(LESSON, player, lesson, Rules(digits=len(lesson.answer)))
    game = VersusComputer.start(Mode(VersusComputer, "easy"), player)
    game.coached = True
    return game


def next_lesson(player: Player) -> Lesson | None:
    """The first that has not been finished."""
    finished = player.progress.lessons()
    return next((lesson for lesson in LESSONS if lesson.id not in finished), None)


def endless(player: Player, saved: SavedPuzzle, dealer: Dealer | None = None) -> PuzzleMatch:
    """One that has just been dealt, or else one that was left."""
    digits = len(saved.answer)
    puzzle = PuzzleMatch(
        ENDLESS, player, _untaught(saved.clues, saved.answer), Rules(digits=digits)
    )
    puzzle.dealer = dealer or Dealer(player, digits, saved.grade, saved.number)
    puzzle.notebooks[0].notes, puzzle.given_away = (
        Notes(saved.notes, saved.counts),
        saved.given_away,
    )
    for row in saved.tried:
        puzzle.submit(row.code)
    return puzzle


def practice(player: Player, rules: Rules, rows: tuple[Row, ...], answer: str) -> PuzzleMatch:
    """A reviewed game, played again from one of its guesses."""
    return PuzzleMatch(PRACTICE, player, _untaught(rows, answer), rules)


def second_chance(player: Player, rules: Rules, rows: tuple[Row, ...], answer: str) -> PuzzleMatch:
    """A position in which the player once broke a row. Any number that fits is right."""
    return PuzzleMatch(
        MISTAKE, player, Lesson("", "", rows, answer, (Task("", fits_them_all),)), rules
    )


def _untaught(rows: tuple[Row, ...], answer: str) -> Lesson:
    return Lesson("", "", rows, answer, (Task(""),))
