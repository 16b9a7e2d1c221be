"""Hint, and the two aids. Using any of them marks the game as assisted."""

from typing import TYPE_CHECKING

from hitblow.play.coach import Coach, contradicted_row, only_solving_counts
from hitblow.play.local import LocalMatch
from hitblow.play.modes import Kind
from hitblow.rules import Phase, score
from hitblow.ui.screens.game.entry import Entry
from hitblow.ui.screens.words import count

if TYPE_CHECKING:
    from hitblow.solver.review import Hint
    from hitblow.ui.app import App


class Aids:
    def __init__(self, app: "App", match: LocalMatch, entry: Entry) -> None:
        self._app, self._match, self._entry = app, match, entry
        self._coach = Coach(match.view, match.seat)
        self._hint_wanted = False

    @property
    def available(self) -> bool:
        return self._match.mode.kind is not Kind.HOTSEAT and self._match.view.phase is Phase.PLAYING

    @property
    def candidates_left(self) -> str:
        left = self._coach.candidates
        if not (self.available and self._app.settings.count_candidates):
            return ""
        return f"{count(left, 'candidate')} left" if left else "Counting…"

    def hint(self) -> None:
        if self.available:
            self._match.assisted = self._hint_wanted = True
            self._entry.say("Looking for the best guess…")
            self._coach.ask_for_hint()

    def warning(self, guess: str) -> str:
        coach, rules = self._coach, self._match.view.rules
        hinted = coach.hint and coach.hint.guess == guess
        if hinted or not (self.available and self._app.settings.warn_of_contradictions):
            return ""
        if (index := contradicted_row(coach.rows, guess, rules)) is None:
            return ""
        row, result = coach.rows[index], self._app.wording.result
        would = result(score(guess, row.code, rules=rules))
        return (
            f"Contradicts guess {index + 1}: {row.code} scored {result(row.result)}, not {would}."
        )

    def poll(self) -> bool:
        if not self.available:
            self.close()
            return False
        match, settings = self._match, self._app.settings
        last_chance = only_solving_counts(match.view, match.seat)
        if (self._coach.rows, self._coach.last_chance) != (
            match.view.guesses[match.seat],
            last_chance,
        ):
            self._hint_wanted &= self._coach.rows == match.view.guesses[match.seat]
            self.close()
            self._coach = Coach(match.view, match.seat)
            if self._hint_wanted:
                self._coach.ask_for_hint()
        coach = self._coach
        if coach.rows and (settings.count_candidates or settings.warn_of_contradictions):
            match.assisted = True
        if settings.count_candidates:
            coach.ask_for_count()
        changed = coach.poll()
        if self._hint_wanted and not self._entry.message:
            self._hint_wanted = False  # the player has typed since, and that must not be lost
        if self._hint_wanted and (coach.hint or coach.failed):
            self._hint_wanted, changed = False, True
            if coach.hint:
                self._entry.fill(coach.hint.guess)
            self._entry.say(
                self._reason(coach.hint) if coach.hint else "The search for a hint failed."
            )
        return changed

    def close(self) -> None:
        self._coach.close()

    def _reason(self, hint: "Hint") -> str:
        if hint.candidates == 1:
            return "It is the only number that fits every result."
        if self._coach.last_chance:
            return f"Only solving counts now, and it is one of {hint.candidates:,} that fit."
        purpose = "It could win" if hint.candidate else "It cannot win"
        joint = "and" if hint.candidate else "but"
        about = "" if hint.exact else "about "
        return (
            f"{purpose}, {joint} cuts {hint.candidates:,} candidates to {hint.worst:,} at most. "
            f"Expect {about}{hint.expected:.1f} more guesses."
        )
