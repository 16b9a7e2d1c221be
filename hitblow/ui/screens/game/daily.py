"""The game screen's extras for the daily number: its date and par, and its result."""

from datetime import datetime

from hitblow.play.modes.daily import Daily, minutes_to_next_number
from hitblow.ui.screens import words
from hitblow.ui.screens.game.local import LocalGame
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice


class DailyGame(LocalGame):
    match: Daily
    _next_number = ""
    """When it comes, to the minute, once this game is over."""

    def poll(self) -> bool:
        changed, before = super().poll(), self._next_number
        if self.match.view.outcome:
            self._next_number = "A new number is ready." if self._outdated else _wait_in_words()
        return changed or self._next_number != before

    def caption(self) -> str:
        match, view = self.match, self.match.view
        day = f"{match.day.day} {match.day:%b}"
        parts = [
            "Daily number"
            if view.outcome
            else f"Guess {len(view.guesses[0]) + 1} of {view.guess_limit}",
            day if view.outcome else f"Daily, {day}",
            f"Par {match.par}" if match.par else "",
            "assisted" * match.assisted,
        ]
        return " · ".join(filter(None, parts))

    def status(self) -> words.Status:
        status, match = super().status(), self.match
        rows = match.view.guesses[0]
        if match.view.outcome:
            solved = rows and rows[-1].solves
            parts = [
                _against_par(len(rows), match.par) if solved and match.par else status.advice,
                f"Streak: {words.count(match.streak, 'day')}." if match.streak else "",
                self._next_number,
            ]
            return status._replace(advice=" ".join(filter(None, parts)))
        if rows:
            return status
        if match.practice:
            return status._replace(advice="Practice: only the day’s first try counts.")
        advice = (
            "Everyone has the same number today. Your first try counts. Par is what Hard needs."
        )
        return status._replace(advice=advice)

    def offers(self) -> list[Choice]:
        if not self.match.view.outcome:
            return super().offers()
        text = "Today’s number" if self._outdated else "Play again"
        again = Choice("again", text, lambda: self.app.play(self.match.again()))
        return [Choice("copy", "Copy result", self._copy_result, Tone.GO), again]

    @property
    def _outdated(self) -> bool:
        return self.app.player.today() != self.match.day

    def _copy_result(self) -> None:
        self.app.copy(
            _result_to_share(self.match), "Your result is copied. It gives no digit away."
        )


def _against_par(guesses: int, par: int) -> str:
    margin = f"{abs(guesses - par)} {'under' if guesses < par else 'over'}"
    return f"{words.count(guesses, 'guess')}, {'level with' if guesses == par else margin} par."


def _wait_in_words() -> str:
    hours, minutes = divmod(minutes_to_next_number(datetime.now()), 60)
    wait = [
        f"{count}\N{NO-BREAK SPACE}{unit}"
        for count, unit in ((hours, "h"), (minutes, "min"))
        if count
    ]
    return f"Next\N{NO-BREAK SPACE}number in {' '.join(wait)}."


def _result_to_share(match: Daily) -> str:
    """Hits, then blows, then misses: the order says nothing of where they were."""
    view = match.view
    rows = view.guesses[0]
    score = len(rows) if rows and rows[-1].solves else "X"
    par = f", par {match.par}" if match.par else ""
    remark = " (practice)" if match.practice else " (assisted)" if match.assisted else ""
    heading = f"Hit and Blow {match.day.isoformat()}: {score}/{view.guess_limit}{par}{remark}"
    lines = [("🟨" * row.hits + "🔵" * row.blows).ljust(view.rules.digits, "⬛") for row in rows]
    return "\n".join([heading, *(lines if len(lines) <= 10 else [*lines[:4], "⋮", *lines[-5:]])])
