"""What the game screen shows of the coach: Hint, the count of candidates, and the warning."""

from typing import TYPE_CHECKING

from hitblow.play.local import LocalMatch
from hitblow.rules import score
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.game.entry import Entry
from hitblow.ui.screens.words import count

if TYPE_CHECKING:
    from hitblow.solver.review import Hint


class Aids:
    def __init__(self, app: Context, match: LocalMatch, entry: Entry) -> None:
        self._app, self._match, self._entry = app, match, entry

    @property
    def candidates_left(self) -> str:
        coach = self._match.coach
        if not (coach and self._app.player.settings.count_candidates):
            return ""
        return f"{count(coach.candidates, 'candidate')} left" if coach.candidates else "Counting…"

    def hint(self) -> None:
        if coach := self._match.coach:
            self._entry.say("Looking for the best guess…")
            coach.ask_for_hint()

    def warning(self, guess: str) -> str:
        coach = self._match.coach
        if not coach or (index := coach.contradicted_row(guess)) is None:
            return ""
        row, result = coach.rows[index], self._app.wording.result
        would = result(score(guess, row.code, rules=self._match.view.rules))
        return (
            f"Contradicts guess {index + 1}: {row.code} scored {result(row.result)}, not {would}."
        )

    def poll(self) -> bool:
        coach = self._match.coach
        if not coach or not coach.hint_wanted:
            return False
        if not self._entry.message:  # the player has typed since, and that must not be lost
            coach.hint_wanted = False
        elif coach.hint:
            coach.hint_wanted = False
            self._entry.fill(coach.hint.guess)
            self._entry.say(self._reason(coach.hint, coach.last_chance))
        elif coach.failed:
            coach.hint_wanted = False
            self._entry.say("The search for a hint failed.")
        return not coach.hint_wanted

    def _reason(self, hint: "Hint", last_chance: bool) -> str:
        if hint.candidates == 1:
            return "It is the only number that fits every result."
        if last_chance:
            return f"Only solving counts now, and it is one of {hint.candidates:,} that fit."
        purpose = "It could win" if hint.candidate else "It cannot win"
        joint = "and" if hint.candidate else "but"
        about = "" if hint.exact else "about "
        return (
            f"{purpose}, {joint} cuts {hint.candidates:,} candidates to {hint.worst:,} at most. "
            f"Expect {about}{hint.expected:.1f} more guesses."
        )
