"""What the game screen shows of the coach: hints, the best guess, the count, and the warning."""

from collections.abc import Callable

from hitblow.play.coach import Coach
from hitblow.play.hints import Rung, Tip
from hitblow.play.local import LocalMatch
from hitblow.rules import score
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.game.entry import Entry
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.banner import News
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice

_ONWARD = {Rung.DOUBT: "Rub it out (H)", Rung.LOOK: "Tell me (H)", Rung.STEP: "Next hint (H)"}


class Aids:
    def __init__(self, app: Context, match: LocalMatch, entry: Entry) -> None:
        self._app, self._match, self._entry = app, match, entry
        self._edits_when_asked = 0

    @property
    def candidates_left(self) -> str:
        coach = self._match.coach
        if not (coach and self._match.recorded and self._app.player.settings.count_candidates):
            return ""
        return (
            f"{words.count(coach.candidates, 'number')} left" if coach.candidates else "Counting…"
        )

    def hint(self) -> None:
        self._with_consent(self._match.hint)

    def best_guess(self) -> None:
        self._with_consent(self._ask_before_overwriting)

    def news(self) -> News | None:
        coach = self._match.coach
        if not coach or not coach.tip:
            return None
        tip = coach.tip
        onward = (
            [Choice("onward", _ONWARD[tip.rung], self.hint, Tone.GO)] if tip.rung in _ONWARD else []
        )
        best = Choice("best", "Best guess (B)", self.best_guess)
        return News(self._in_words(tip, coach), (*onward, best), close=coach.dismiss_tip)

    def warning(self, guess: str) -> str:
        coach = self._match.coach
        if not coach or (index := coach.contradicted_row(guess)) is None:
            return ""
        row, result = coach.rows[index], self._app.wording.result
        would = result(score(guess, row.code, rules=self._match.view.rules))
        return f"This cannot win: row {index + 1} would have scored {would}."

    def poll(self) -> bool:
        coach = self._match.coach
        if not coach:
            return False
        if coach.failed:
            coach.failed = coach.best_wanted = False
            self._entry.say("The coach could not work that out. Try again.")
            return True
        if not coach.best_wanted:
            return False
        if self._entry.edits != self._edits_when_asked:  # what was typed since must not be lost
            coach.best_wanted = False
        elif best := coach.best:
            coach.best_wanted = False
            self._entry.fill(best.guess)
            reason = words.why_best(best.candidate, best.candidates, best.worst)
            if coach.last_chance and best.candidates > 1:
                reason = f"Only solving counts now, and it is one of {best.candidates:,} that fit."
            self._entry.say(
                reason if best.exact or coach.last_chance else f"About the best. {reason}"
            )
        return not coach.best_wanted

    def _in_words(self, tip: Tip, coach: Coach) -> str:
        if tip.rung is Rung.LOOK:
            rows = words.listing([str(index + 1) for index in tip.rows])
            return f"Look at {'row' if len(tip.rows) == 1 else 'rows'} {rows}. What can you tell?"
        if tip.rung is not Rung.NOTHING_MORE:
            return tip.sentence(self._app.wording.hit, self._app.wording.blow)
        if not coach.rows:
            return "There is nothing to go on yet. Any first guess is as good as another."
        if tip.candidates == 1:
            return "Your notes now show the whole number. Type it in."
        return f"The rows tell no more for certain. {tip.candidates:,} numbers still fit, so guess."

    def _with_consent(self, action: Callable[[], None]) -> None:
        if not self._match.coach:
            return
        if self._match.assisted or not self._match.recorded:
            action()
            return
        detail = "This game will then count as assisted, apart from your other records."
        self._app.show(
            Confirm(
                self._app,
                "Take a hint?",
                detail,
                "Take a hint",
                action,
                "No, thanks",
                harmless=True,
            )
        )

    def _ask_before_overwriting(self) -> None:
        if typed := self._entry.digits:
            detail = f"It will replace the {typed} that you have typed."
            self._app.show(
                Confirm(
                    self._app,
                    "Fill in the best guess?",
                    detail,
                    "Replace",
                    self._fetch_best,
                    f"Keep {typed}",
                    harmless=True,
                )
            )
        else:
            self._fetch_best()

    def _fetch_best(self) -> None:
        if coach := self._match.coach:
            self._entry.say("Looking for the best guess…")
            self._edits_when_asked = self._entry.edits
            coach.ask_for_best()
