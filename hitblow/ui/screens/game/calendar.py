"""The daily numbers, a month at a time. Any day up to today can be opened."""

from dataclasses import KW_ONLY, dataclass
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from pygame import FRect

from hitblow.language import dated, labels, marked, month_of, spoken, tr, trn
from hitblow.play.modes.daily import Daily
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import BODY, CAPTION, FIGURE, SMALL, STRONG, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import Widget, cut_left, cut_right, split
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.static import Label

_WEEKS = 6
"""Room is kept for the longest month, so that the arrows stay under the pointer."""
_EARLIEST = date(2000, 1, 1)
_GAP = 5


class _Standing(NamedTuple):
    tone: Tone
    brief: str
    in_full: str
    late: bool = False


@dataclass
class _Day(Button):
    _: KW_ONLY
    late: bool

    def _draw_face(self, canvas: Canvas, face: FRect, ink: Ink) -> None:
        lines = [(self.text, canvas.at_most(STRONG, 17))]
        notes = self.note, tr("late") * self.late
        lines += [(note, canvas.at_most(CAPTION, 12)) for note in notes if note]
        for index, (text, style) in enumerate(lines):
            rise = (index - (len(lines) - 1) / 2) * (15 if self.late else 19)
            canvas.text(text, face.inflate(8, 0).move(0, rise), style, ink, "centre")


class Calendar(Sheet):
    heading = marked("Daily numbers")
    width = 520

    def __init__(self, app: Context, day: date) -> None:
        super().__init__(app)
        self._day = day
        self.read_profile()

    def read_profile(self) -> None:
        player = self.app.player
        self._today: date = player.today()
        self._first_day = player.games.first_daily() or date.max
        self._streaks = player.games.daily_streaks(self._today)
        self._show(min(self._day, self._today))

    @property
    def home(self) -> str:
        return str(self._day)

    def title_with(self, focused: Widget | None) -> str:
        return labels(self.title, self._about(focused.id) if focused else "")

    def poll(self) -> bool:
        if stale := (self.app.player.today(), spoken()) != (self._today, self._language):
            self.read_profile()
        return stale

    def key(self, key: Key) -> bool:
        if by := {"pageup": -1, "pagedown": 1}.get(key.name):
            self._turn(by)
        return bool(by) or super().key(key)

    def fill(self, flow: Flow) -> None:
        first, bar = self._day.replace(day=1), flow.row(38)
        for name, arrow, by, cut in ("earlier", "←", -1, cut_left), ("later", "→", 1, cut_right):
            enabled, turn = self._month_away(by) != self._day, partial(self._turn, by)
            flow.button(cut(bar, 54), Choice(name, arrow, turn, enabled=enabled, stepper=True))
        month = tr("{month} {year}", month=month_of(first, brief=False), year=first.year)
        flow.label(bar, month, FIGURE, align="centre")
        weekdays = tr("Mon Tue Wed Thu Fri Sat Sun").split()
        for name, cell in zip(weekdays, split(flow.row(18), *[1] * 7, gap=_GAP), strict=True):
            flow.label(cell, name, SMALL, Ink.MUTED, "centre")
        cells = flow.grid(7 * _WEEKS, 7, 56, _GAP)[first.weekday() :]
        for day, cell in zip(_days_of(first), cells, strict=False):
            if day > self._today:
                flow.label(cell.move(0, -2), str(day.day), BODY, Ink.FADED, "centre")
                continue
            tone, brief, _, late = self._standings[str(day)]
            button = _Day(
                cell, str(day), text=str(day.day), action=partial(self._open, day), late=late
            )
            button.tone, button.note = tone, brief
            flow.add(button)
        about = (
            self._about(self.app.pointed_at) or self._about(self.focus) or self._about(self.home)
        )
        flow.add(Label(flow.row(22), "about", text=about, style=BODY, align="centre"))
        now, best = self._streaks
        streaks = labels(
            trn("Streak: {count} day", "Streak: {count} days", now),
            trn("Best: {count} day", "Best: {count} days", best),
        )
        for line in streaks * bool(best), tr("A day played late does not mend a streak."):
            if line:
                flow.label(flow.row(18, 2), line, SMALL, Ink.MUTED, "centre")

    def _about(self, name: str) -> str:
        if not (standing := self._standings.get(name)):
            return ""
        day = dated(date.fromisoformat(name), brief=False)
        return labels(day, standing.in_full, tr("late") * standing.late)

    def _show(self, day: date) -> None:
        self._day, self._language = day, spoken()
        self._standings = {str(d): self._standing(d) for d in _days_of(day) if d <= self._today}

    def _standing(self, day: date) -> _Standing:
        games = self.app.player.games
        if game := games.daily_result(day):
            rows = game.guesses[0]
            if not (rows and rows[-1].solves):
                return _Standing(Tone.PLAIN, "✗", tr("Not solved"), game.late)
            solved = trn("Solved in {count} guess", "Solved in {count} guesses", len(rows))
            solved = labels(solved, tr("assisted") * game.category.assisted)
            tone = Tone.CHOSEN if game.late else Tone.GOLD
            return _Standing(tone, f"✓ {len(rows)}", solved, game.late)
        if games.is_forfeited(day):
            return _Standing(Tone.PLAIN, "✗", tr("Used up, but you can practise it"))
        if games.first_try(day):
            return _Standing(Tone.PLAIN, tr("begun"), tr("Begun, and not finished"))
        if day == self._today:
            return _Standing(Tone.GO, tr("today"), tr("Today’s number is waiting"))
        if day > self._first_day:
            return _Standing(Tone.SPENT, tr("missed"), tr("Missed, but you can play it late"))
        return _Standing(Tone.QUIET, "", tr("You can play it late"))

    def _month_away(self, by: int) -> date:
        """The same day of that month, or the nearest. Past either end it is the day on show."""
        year, month = divmod(self._day.year * 12 + self._day.month - 1 + by, 12)
        first = date(year, month + 1, 1)
        if not _EARLIEST <= first <= self._today:
            return self._day
        return min(_days_of(first)[: self._day.day][-1], self._today)

    def _turn(self, by: int) -> None:
        if self.focus in self._standings:
            self._day, self.focus = date.fromisoformat(self.focus), ""
        self._show(self._month_away(by))

    def _open(self, day: date) -> None:
        self.app.play(Daily.of_day(day, self.app.player))


def _days_of(month: date) -> list[date]:
    days = (month.replace(day=1) + timedelta(n) for n in range(31))
    return [day for day in days if day.month == month.month]
