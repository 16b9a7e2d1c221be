"""A puzzle begins with rows on the board. Lessons and practice are puzzles too."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from hitblow.language import marked
from hitblow.play.coach import Coach, CoachedPosition, only_solving_counts
from hitblow.play.dealer import Dealer
from hitblow.play.lessons import COACHED_GAME, LESSONS
from hitblow.play.lessons.lesson import Lesson, Task
from hitblow.play.match import AllowedHelp, Match, Mode
from hitblow.play.modes.computer import LAST_CHANCE_PAUSE, VersusComputer
from hitblow.play.notes import Notes
from hitblow.play.player import Player
from hitblow.problems import Why
from hitblow.profile.progress import SavedPuzzle
from hitblow.profile.settings import Settings
from hitblow.rules import Game, NotAllowed, Outcome, Reason, Row, Rules, View, replace_at, score

# The kinds of PuzzleMatch.
LESSON = "learn"
ENDLESS = "puzzles"
PRACTICE = "practice"
MISTAKE = "mistakes"

_TRIES_AMONG_RIVALS = 2


class Mistake(NamedTuple):
    """A guess that broke a row, and the position in which it was made."""

    id: str
    """Stored once it has been put right."""
    rules: Rules
    rows: tuple[Row, ...]
    """Those before the guess."""
    guess: str
    answer: str
    """One of the numbers that fit them."""


class PuzzleMatch(Match):
    """Plays a Lesson: it sets the tasks in turn, and says whether each guess has met one."""

    solo = True

    def __init__(self, kind: str, player: Player, lesson: Lesson, rules: Rules) -> None:
        super().__init__(Mode(PuzzleMatch, rules=rules))
        self.kind = kind
        self.coached = kind in (LESSON, MISTAKE)
        self.lesson = lesson._replace(answer="")
        """Without its answer, which the screen may learn only from the View."""
        self.given_away = False
        """The coach has told the player the best guess."""
        self.dealer: Dealer | None = None
        """Only an endless puzzle has one."""
        self.mistake: Mistake | None = None
        """Only a second chance has one."""
        self.checked = ""
        """The last try at a mistake. It is checked against the rows, and never becomes one."""
        self._player = player
        self._answer = lesson.answer
        self._tasks_done = 0
        self._last_try_met_task = False
        self._opponent_moves_at: float | None = None
        self.side = 1 if lesson.opponent else 0
        self._coach = Coach(self.notebooks[self.side])
        self._become(_opening_position(lesson, rules))

    @property
    def view(self) -> View:
        return self._view

    @property
    def allowed_help(self) -> AllowedHelp:
        # In a lesson, the best guess would do the lesson for the player.
        return AllowedHelp(best_guess=not self.coached, always_checks=self.coached)

    @property
    def rows(self) -> tuple[Row, ...]:
        """The rows that were given, and then the player's tries."""
        return self.view.guesses[self.side]

    @property
    def task(self) -> Task:
        """The one to do now, or the last once all are met."""
        last = len(self.lesson.tasks) - 1
        return self.lesson.tasks[min(self._tasks_done, last)]

    @property
    def tries(self) -> int:
        return len(self.rows) - len(self.lesson.rows)

    @property
    def cracked(self) -> bool:
        """Every task has been met."""
        return self._tasks_done == len(self.lesson.tasks)

    @property
    def passed(self) -> bool:
        """It has been cracked, and in few enough tries."""
        too_slow = bool(self.lesson.rivals) and self.tries > _TRIES_AMONG_RIVALS
        return self.cracked and not too_slow

    @property
    def feat(self) -> int:
        if not self.passed:
            return 0
        flawless = self.tries == 1 and not self.given_away
        return 2 if flawless else 1

    @property
    def broken_row(self) -> int | None:
        """The first row which shows that the last try, if it missed its task, could not win."""
        missed = self.tries > 0 and not self._last_try_met_task
        may_break_rows = self.lesson.face_up or self.lesson.rivals
        if not missed or may_break_rows:
            return None
        *earlier, last = self.rows
        return next((index for index, row in enumerate(earlier) if not row.fits(last.code)), None)

    @property
    def rivals_left(self) -> list[str]:
        return [rival for rival in self.lesson.rivals if all(row.fits(rival) for row in self.rows)]

    def afresh(self) -> "PuzzleMatch":
        """The same puzzle from its beginning."""
        lesson = self.lesson._replace(answer=self._answer)
        return PuzzleMatch(self.kind, self._player, lesson, self.mode.rules)

    def resign(self) -> None:
        self._become(self._game.forfeit(self.side))

    def poll(self, now: float) -> bool:
        if self._move_opponent(now):
            return True
        # The player's settings for help are about real games, so the defaults apply here.
        changed = bool(self.coach and self.coach.poll(Settings()))
        if self._coach.given:
            self.given_away = True
        if self.dealer:
            self.dealer.keep(self._record(self.dealer) if self.in_play else None)
        return changed

    def close(self) -> None:
        self._coach.dismiss()

    def _move_opponent(self, now: float) -> bool:
        """Play the opponent's last row, after a pause. True if it has been played just now."""
        opponent = 1 - self.side
        if self.view.turn != opponent:
            return False
        if self._opponent_moves_at is None:
            self._opponent_moves_at = now + LAST_CHANCE_PAUSE
        if now < self._opponent_moves_at:
            return False
        self._become(self._game.guess(opponent, self.lesson.opponent[-1].code))
        return True

    def _check(self, code: str, mistake: Mistake) -> None:
        """Any number that fits every row puts the mistake right, for good."""
        if not self.in_play:
            return
        self.checked = code
        if all(row.fits(code) for row in self.rows):
            self._tasks_done += 1
            self._become(self._game)
            self._player.progress.mend(mistake.id)

    def _play(self, code: str) -> None:
        if self.mistake:
            self._check(code, self.mistake)
            return
        game = self._game
        task = self.task
        if task.example and code == self._answer:
            raise NotAllowed(Why.ANSWER_TOO_SOON, example=task.example)
        if self.lesson.rivals:
            secrets = replace_at(game.secrets, 1 - self.side, self._hardest_rival(code))
            game = replace(game, secrets=secrets)
        game = game.guess(self.side, code)
        met = task.is_met_by(game.guesses[self.side][-1], self.rows)
        if task.refusal and not met:
            raise NotAllowed(task.refusal)
        self._last_try_met_task = met
        if met:
            self._tasks_done += 1
        self._become(game)
        if self.passed:
            self._record_progress()

    def _hardest_rival(self, guess: str) -> str:
        """The one whose result leaves the most rivals. In a tie, the guess is not let win."""
        rules = self.mode.rules
        results = {rival: score(rival, guess, rules=rules) for rival in self.rivals_left}
        rivals_with = Counter(results.values())
        return max(results, key=lambda rival: (rivals_with[results[rival]], rival != guess))

    def _record_progress(self) -> None:
        if self.kind == LESSON:
            self._player.progress.finish_lesson(self.lesson.id)
        elif self.kind == ENDLESS and not self.given_away:
            self._player.progress.count_puzzle()

    def _record(self, dealer: Dealer) -> SavedPuzzle:
        notes = self.notebooks[self.side].notes
        clues = self.lesson.rows
        return SavedPuzzle(
            answer=self._answer,
            clues=clues,
            tried=self.rows[len(clues) :],
            notes=notes.stored,
            counts=notes.counts,
            grade=dealer.grade,
            number=dealer.dealt,
            given_away=self.given_away,
        )

    def _become(self, game: Game) -> None:
        self._game = game
        self._view = self._view_of(game)
        self._coach.follow(
            CoachedPosition(
                rules=game.rules,
                rows=self.rows,
                last_chance=only_solving_counts(self._view, self.side),
                lesson_hints=self.task.hints,
                only_builds=self.lesson.only_builds,
            )
        )
        needs_no_coach = self.lesson.face_up or self._view.outcome
        self.coach = None if needs_no_coach else self._coach

    def _view_of(self, game: Game) -> View:
        view = game.view(self.side)
        if self.lesson.face_up:
            view = replace(view, secrets=game.secrets)
        if not self.cracked:
            return view
        ended_by_solving = game.outcome and game.guesses[self.side][-1].solves
        if not ended_by_solving:
            # The task was not to find the number, so the game ends with no more of it shown.
            won = replace(game, outcome=Outcome(self.side, Reason.SOLVED))
            view = replace(won.view(self.side), secrets=view.secrets)
        return view


def _opening_position(lesson: Lesson, rules: Rules) -> Game:
    if not lesson.opponent:
        return Game(rules, solo=True, secrets=(None, lesson.answer), guesses=(lesson.rows, ()))
    *played, solving = lesson.opponent
    return Game(rules, secrets=(lesson.answer, solving.code), guesses=(tuple(played), lesson.rows))


def open_lesson(lesson: Lesson, player: Player) -> Match:
    if lesson.id != COACHED_GAME:
        return PuzzleMatch(LESSON, player, lesson, Rules(digits=len(lesson.answer)))
    match = VersusComputer.start(Mode(VersusComputer, "easy"), player)
    match.coached = True
    return match


def next_lesson(player: Player) -> Lesson | None:
    """The first that has not been finished."""
    finished = player.progress.lessons()
    return next((lesson for lesson in LESSONS if lesson.id not in finished), None)


def endless(player: Player, saved: SavedPuzzle, dealer: Dealer | None = None) -> PuzzleMatch:
    """Open an endless puzzle: one that `dealer` has just dealt, or else one that was left."""
    digits = len(saved.answer)
    lesson = Lesson(
        title=marked("Crack the number"),
        advice=marked("Exactly one number fits all these rows."),
        rows=saved.clues,
        answer=saved.answer,
        tasks=(Task(),),
        has_reasoning=True,
    )
    puzzle = PuzzleMatch(ENDLESS, player, lesson, Rules(digits=digits))
    puzzle.dealer = dealer or Dealer(player, digits, saved.grade, dealt=saved.number)
    puzzle.notebooks[puzzle.side].notes = Notes(saved.notes, saved.counts)
    puzzle.given_away = saved.given_away
    for row in saved.tried:
        puzzle.submit(row.code)
    return puzzle


def practice(player: Player, rules: Rules, rows: tuple[Row, ...], answer: str) -> PuzzleMatch:
    """A reviewed game, played again from one of its guesses."""
    lesson = Lesson(title="", rows=rows, answer=answer, tasks=(Task(),))
    return PuzzleMatch(PRACTICE, player, lesson, rules)


def second_chance(player: Player, mistake: Mistake) -> PuzzleMatch:
    """A position in which the player once broke a row. Any number that fits is right."""
    lesson = Lesson(title="", rows=mistake.rows, answer=mistake.answer, tasks=(Task(),))
    puzzle = PuzzleMatch(MISTAKE, player, lesson, mistake.rules)
    puzzle.mistake = mistake
    return puzzle
