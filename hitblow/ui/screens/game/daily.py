"""The game screen's extras for the daily number: whether the try counts, and its result."""

from datetime import date

from hitblow.play.modes.daily import Daily
from hitblow.rules import View
from hitblow.ui.screens import words
from hitblow.ui.screens.game.local import LocalGame
from hitblow.ui.widgets.flow import Choice


class DailyGame(LocalGame):
    match: Daily

    def status(self) -> words.Status:
        status, match = super().status(), self.match
        if match.streak is not None:
            streak = words.count(match.streak, "day")
            return status._replace(advice=f"{status.advice} Streak: {streak}.")
        if match.view.outcome or match.view.guesses[0]:
            return status
        if match.practice:
            return status._replace(advice="Practice: only the day’s first try counts.")
        return status._replace(advice="Everyone has the same number today. Your first try counts.")

    def offers(self) -> list[Choice]:
        copy = Choice("copy", "Copy result", self._copy_result)
        return [*super().offers(), copy] if self.match.view.outcome else super().offers()

    def _copy_result(self) -> None:
        match = self.match
        remark = "(practice)" if match.practice else "(assisted)" if match.assisted else ""
        text = _result_to_share(match.view, match.day, remark)
        self.app.copy(text, "Your result is copied. It gives no digit away.")


def _result_to_share(view: View, day: date, remark: str) -> str:
    """Hits, then blows, then misses: the order says nothing of where they were."""
    rows = view.guesses[0]
    score = len(rows) if rows and rows[-1].solves else "X"
    heading = f"Hit and Blow {day.isoformat()}: {score}/{view.guess_limit} {remark}".strip()
    lines = [("🟨" * row.hits + "🔵" * row.blows).ljust(view.rules.digits, "⬛") for row in rows]
    return "\n".join([heading, *(lines if len(lines) <= 10 else [*lines[:4], "⋮", *lines[-5:]])])
