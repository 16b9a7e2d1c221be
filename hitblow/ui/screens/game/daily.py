"""The screen of the daily number: its date and par, and its result."""

from datetime import datetime

from hitblow.language import dated, labels, sentences, tr, trn
from hitblow.play.modes.daily import Daily, minutes_to_next_number
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.game.calendar import Calendar
from hitblow.ui.screens.game.local import leave_saved_game
from hitblow.ui.screens.game.screen import GameScreen
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice


class DailyGame(GameScreen):
    """A game of Solo that says which day it belongs to, and whether it counts."""

    match: Daily
    _minutes = 0
    """Until the next number."""

    def __init__(self, app: Context, match: Daily) -> None:
        super().__init__(app, match)
        self._today = today = app.player.today()
        self._played_up_to = match.day if app.player.games.first_try(today) is None else today
        self._opened_as_practice = match.practice
        self._chose_to_be_late = match.late

    @property
    def title(self) -> str:
        return self.status().headline if self._overtaken else super().title

    def read_profile(self) -> None:
        self.match.streak = None  # the match counts it again

    def poll(self) -> bool:
        before = self._minutes, self._today
        self._today = self.app.player.today()
        if self.match.view.outcome:
            self._minutes = minutes_to_next_number(datetime.now()) * (not self._outdated)
        return super().poll() or (self._minutes, self._today) != before

    def caption(self) -> str:
        match, day = self.match, dated(self.match.day)
        parts = [tr("Daily number"), day]
        if not match.view.outcome:
            parts = [words.guess_count(match.view), tr("Daily, {day}", day=day)]
        parts += [tr("Par {par}", par=match.par)] * bool(match.par)
        if match.practice:
            return labels(*parts, tr("practice"))
        return labels(*parts, tr("late") * match.late, tr("assisted") * match.assisted)

    def status(self) -> words.Status:
        status, match = super().status(), self.match
        rows, advice = match.view.guesses[0], status.advice
        if match.view.outcome:
            if rows and rows[-1].solves and match.par:
                advice = _against_par(len(rows), match.par)
            streak = trn("Streak: {count} day.", "Streak: {count} days.", match.streak or 0)
            recent = (self.app.player.today() - match.day).days <= 1
            standing = streak if match.streak and recent else ""
            if match.practice:
                standing = tr("Practice does not count.")
            advice = sentences(advice, standing, self._what_next())
        elif self._overtaken:
            ended = tr("This is the number of {day}, and that day is over.", day=dated(match.day))
            return words.Status(tr("A new day"), ended)
        elif match.practice and not self._opened_as_practice:
            advice = tr("This day’s try has been used up elsewhere, so this game is now practice.")
        elif not rows:
            advice = self._opening_words()
        return status._replace(advice=advice)

    def offers(self) -> list[Choice]:
        if self._overtaken:
            today = Choice("today", tr("Today’s number"), self._open_today, Tone.GO)
            return [today, Choice("stay", tr("Play it late"), self._stay)]
        if not self.match.view.outcome:
            return []
        again = Choice("again", tr("Play again"), lambda: self.app.play(self.match.again()))
        if self._outdated:
            again = Choice("again", tr("Today’s number"), self._open_today)
        return [Choice("copy", tr("Copy result"), self._copy_result, Tone.GO), again]

    def footer(self) -> list[Choice]:
        calendar = Choice("calendar", tr("Calendar"), self._show_calendar, Tone.QUIET)
        return [calendar] * bool(self.match.view.outcome) + super().footer()

    def change_mode(self) -> None:
        leave_saved_game(self, self.match)

    @property
    def _outdated(self) -> bool:
        return self.app.player.today() != self.match.day

    @property
    def _overtaken(self) -> bool:
        """Midnight came before the player had touched the game, and they have yet to choose."""
        untouched = not (self.match.begun or self.entry.digits)
        return self.match.late and not self._chose_to_be_late and untouched

    def _stay(self) -> None:
        self._chose_to_be_late = True
        self.focus = ""

    def _opening_words(self) -> str:
        if self.match.practice:
            return tr("Practice: only the day’s first try counts.")
        if self.match.late:
            return tr("You are playing this day late, so it will not mend a streak.")
        if self._outdated:
            return tr(
                "This is the number of {day}. You began it in time, so it still counts.",
                day=dated(self.match.day),
            )
        return tr(
            "Everyone has the same number today. Your first try counts. Par is what Hard needs."
        )

    def _open_today(self) -> None:
        self.app.play(Daily.of_day(self.app.player.today(), self.app.player))

    def _show_calendar(self) -> None:
        self.app.show(Calendar(self.app, self.match.day))

    def _what_next(self) -> str:
        hours, minutes = divmod(self._minutes, 60)
        if self.match.late and not self.match.practice:
            return tr("Played late, so it does not mend a streak.")
        if self._outdated:
            return tr("A new number is ready.") * (self.app.player.today() != self._played_up_to)
        if not hours:
            return tr("Next\xa0number in {minutes}\xa0min.", minutes=minutes)
        if not minutes:
            return tr("Next\xa0number in {hours}\xa0h.", hours=hours)
        return tr("Next\xa0number in {hours}\xa0h {minutes}\xa0min.", hours=hours, minutes=minutes)

    def _copy_result(self) -> None:
        self.app.copy(_to_share(self.match), tr("Your result is copied. It gives no digit away."))


def _against_par(guesses: int, par: int) -> str:
    by = abs(guesses - par)
    if guesses < par:
        return trn(
            "{count} guess, {by} under par.", "{count} guesses, {by} under par.", guesses, by=by
        )
    if guesses > par:
        return tr("{count} guesses, {by} over par.", count=guesses, by=by)
    return trn("{count} guess, level with par.", "{count} guesses, level with par.", guesses)


def _to_share(match: Daily) -> str:
    """Hits, then blows, then misses: the order says nothing of where they were."""
    view, rows = match.view, match.view.guesses[0]
    score = f"{len(rows) if rows and rows[-1].solves else 'X'}/{view.guess_limit}"
    if match.par:
        score = tr("{score}, par {par}", score=score, par=match.par)
    remark = tr("practice") if match.practice else tr("assisted") if match.assisted else ""
    remark = labels(tr("late") * match.late, remark)
    heading = f"Hit and Blow {match.day.isoformat()}: {score}" + (remark and f" ({remark})")
    lines = [("🟨" * row.hits + "🔵" * row.blows).ljust(view.rules.digits, "⬛") for row in rows]
    return "\n".join([heading, *(lines if len(lines) <= 10 else [*lines[:4], "⋮", *lines[-5:]])])
