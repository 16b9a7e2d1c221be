"""Presents the daily number: its date and par, whether it counts, and its result."""

from datetime import datetime

from hitblow.language import dated, labels, sentences, tr, trn
from hitblow.play.modes.daily import Daily, minutes_to_next_number
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Screen
from hitblow.ui.screens.game.calendar import Calendar
from hitblow.ui.screens.game.entry import NumberEntry
from hitblow.ui.screens.game.local import LocalPresenter
from hitblow.ui.screens.game.presenter import Presenter
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice

# A longer result is shared with its middle left out.
_MOST_SHARED_ROWS = 10
_FIRST_SHARED_ROWS = 4
_LAST_SHARED_ROWS = 5


class DailyPresenter(Presenter):
    """For a game of Solo that says which day it belongs to, and whether it counts."""

    match: Daily

    def __init__(self, screen: Screen, match: Daily, entry: NumberEntry) -> None:
        super().__init__(screen, match, entry)
        self._local = LocalPresenter(screen, match, entry)
        self._today = self.app.player.today()
        has_tried_today = self.app.player.games.first_try(self._today) is not None
        self._played_up_to = self._today if has_tried_today else match.day
        self._opened_as_practice = match.practice
        self._chose_to_be_late = match.late
        self._minutes_to_next = 0

    def title(self) -> str:
        return self.status().headline if self._overtaken_by_midnight else super().title()

    def caption(self) -> str:
        match = self.match
        day = dated(match.day)
        if match.view.outcome:
            parts = [tr("Daily number"), day]
        else:
            parts = [words.guess_count(match.view), tr("Daily, {day}", day=day)]
        if match.par:
            parts.append(tr("Par {par}", par=match.par))
        if match.practice:
            return labels(*parts, tr("practice"))
        if match.late:
            parts.append(tr("late"))
        if match.assisted:
            parts.append(tr("assisted"))
        return labels(*parts)

    def status(self) -> words.Status:
        match = self.match
        status = super().status()
        if match.view.outcome:
            result = _against_par(match) or status.advice
            advice = sentences(result, self._standing(), self._what_next())
        elif self._overtaken_by_midnight:
            advice = tr("This is the number of {day}, and that day is over.", day=dated(match.day))
            return words.Status(tr("A new day"), advice)
        elif match.practice and not self._opened_as_practice:
            advice = tr("This day’s try has been used up elsewhere, so this game is now practice.")
        elif not any(match.view.guesses):
            advice = self._opening_words()
        else:
            return status
        return status._replace(advice=advice)

    def offers(self) -> list[Choice]:
        if self._overtaken_by_midnight:
            return [
                Choice("today", tr("Today’s number"), self._open_today, Tone.GO),
                Choice("stay", tr("Play it late"), self._play_late),
            ]
        if not self.match.view.outcome:
            return []
        if self._is_another_day:
            again = Choice("again", tr("Today’s number"), self._open_today)
        else:
            again = Choice("again", tr("Play again"), self._local.play_again)
        return [Choice("copy", tr("Copy result"), self._copy_result, Tone.GO), again]

    def footer(self) -> list[Choice]:
        if not self.match.view.outcome:
            return super().footer()
        calendar = Choice("calendar", tr("Calendar"), self._show_calendar, Tone.QUIET)
        return [calendar, *super().footer()]

    def leave(self) -> None:
        self._local.leave()

    def poll(self) -> bool:
        before = self._minutes_to_next, self._today
        self._today = self.app.player.today()
        if self._is_another_day:
            self._minutes_to_next = 0
        elif self.match.view.outcome:
            self._minutes_to_next = minutes_to_next_number(datetime.now())
        return before != (self._minutes_to_next, self._today)

    def read_profile(self) -> None:
        self.match.streak = None  # the match counts it again

    @property
    def _is_another_day(self) -> bool:
        return self.app.player.today() != self.match.day

    @property
    def _overtaken_by_midnight(self) -> bool:
        """Midnight came before the player had touched the game, and they have yet to choose."""
        untouched = not (self.match.begun or self.entry.digits)
        return self.match.late and not self._chose_to_be_late and untouched

    def _opening_words(self) -> str:
        if self.match.practice:
            return tr("Practice: only the day’s first try counts.")
        if self.match.late:
            return tr("You are playing this day late, so it will not mend a streak.")
        if self._is_another_day:
            return tr(
                "This is the number of {day}. You began it in time, so it still counts.",
                day=dated(self.match.day),
            )
        return tr(
            "Everyone has the same number today. Your first try counts. Par is what Hard needs."
        )

    def _standing(self) -> str:
        """What a finished game has done for the streak."""
        match = self.match
        if match.practice:
            return tr("Practice does not count.")
        streak_may_be_alive = (self.app.player.today() - match.day).days <= 1
        if match.streak and streak_may_be_alive:
            return trn("Streak: {count} day.", "Streak: {count} days.", match.streak)
        return ""

    def _what_next(self) -> str:
        if self.match.late and not self.match.practice:
            return tr("Played late, so it does not mend a streak.")
        if self._is_another_day:
            has_played_today = self.app.player.today() == self._played_up_to
            return "" if has_played_today else tr("A new number is ready.")
        hours, minutes = divmod(self._minutes_to_next, 60)
        if not hours:
            return tr("Next\xa0number in {minutes}\xa0min.", minutes=minutes)
        if not minutes:
            return tr("Next\xa0number in {hours}\xa0h.", hours=hours)
        return tr("Next\xa0number in {hours}\xa0h {minutes}\xa0min.", hours=hours, minutes=minutes)

    def _play_late(self) -> None:
        self._chose_to_be_late = True
        self.screen.focus = ""

    def _open_today(self) -> None:
        self.app.play(Daily.of_day(self.app.player.today(), self.app.player))

    def _show_calendar(self) -> None:
        self.app.show(Calendar(self.app, self.match.day))

    def _copy_result(self) -> None:
        self.app.copy(_to_share(self.match), tr("Your result is copied. It gives no digit away."))


def _guesses_to_solve(match: Daily) -> int | None:
    rows = match.view.guesses[0]
    return len(rows) if rows and rows[-1].solves else None


def _against_par(match: Daily) -> str:
    """Nothing, unless the number was solved and its par is known."""
    guesses = _guesses_to_solve(match)
    if not (guesses and match.par):
        return ""
    by = abs(guesses - match.par)
    if guesses < match.par:
        return trn(
            "{count} guess, {by} under par.", "{count} guesses, {by} under par.", guesses, by=by
        )
    if guesses > match.par:
        return tr("{count} guesses, {by} over par.", count=guesses, by=by)
    return trn("{count} guess, level with par.", "{count} guesses, level with par.", guesses)


def _to_share(match: Daily) -> str:
    """The result as text. A row has hits, then blows, then misses, so it gives no place away."""
    lines = [
        ("🟨" * row.hits + "🔵" * row.blows).ljust(match.view.rules.digits, "⬛")
        for row in match.view.guesses[0]
    ]
    if len(lines) > _MOST_SHARED_ROWS:
        lines = [*lines[:_FIRST_SHARED_ROWS], "⋮", *lines[-_LAST_SHARED_ROWS:]]
    return "\n".join([_shared_heading(match), *lines])


def _shared_heading(match: Daily) -> str:
    score = f"{_guesses_to_solve(match) or 'X'}/{match.view.guess_limit}"
    if match.par:
        score = tr("{score}, par {par}", score=score, par=match.par)
    heading = f"Hit and Blow {match.day.isoformat()}: {score}"
    remarks = []
    if match.late:
        remarks.append(tr("late"))
    if match.practice:
        remarks.append(tr("practice"))
    elif match.assisted:
        remarks.append(tr("assisted"))
    return f"{heading} ({labels(*remarks)})" if remarks else heading
