"""The daily numbers, a month at a time. Any day up to today can be opened."""

from dataclasses import KW_ONLY, dataclass
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from pygame import FRect

from hitblow.language import dated, labels, marked, month_of, spoken, tr, trn
from hitblow.play.arcade import tuning
from hitblow.play.arcade.challenge import daily_code
from hitblow.play.modes.daily import Daily
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import BODY, CAPTION, FIGURE, SMALL, STRONG, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import Widget, cut_left, cut_right, split_evenly, square
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.static import Label

_WEEKS = 6
"""Room is kept for the longest month, so that the arrows stay under the pointer."""
_EARLIEST = date(2000, 1, 1)
_DAYS_IN_A_WEEK = 7
_FIRST_WEEKDAY = {"ja": 6}
"""For each language whose weeks do not start on Monday, which is 0."""
_GAP = 5
_TROPHY = 12
_DAY_HEIGHT = 56
_ARROW_WIDTH = 54


class _Standing(NamedTuple):
    """How the player has done on one day."""

    tone: Tone
    brief: str
    in_full: str
    late: bool = False


@dataclass
class _Day(Button):
    """A day's button: its number, its standing, and a trophy if its Arcade run was played."""

    _: KW_ONLY
    late: bool
    has_run: bool

    def _draw_face(self, canvas: Canvas, face: FRect, ink: Ink) -> None:
        if self.has_run:
            corner = face.right - 2, face.top + 10
            canvas.picture("icon-trophy", square(corner, _TROPHY), ink)
        lines = [(self.text, canvas.at_most(STRONG, 17))]
        small = canvas.at_most(CAPTION, 12)
        if self.note:
            lines.append((self.note, small))
        if self.late:
            lines.append((tr("late"), small))
        spacing = 15 if self.late else 19
        middle = (len(lines) - 1) / 2
        for index, (text, style) in enumerate(lines):
            drop = (index - middle) * spacing
            canvas.text(text, face.inflate(8, 0).move(0, drop), style, ink, "centre")


class Calendar(Sheet):
    """The sheet that shows the month of one day. A day's button has its date for an id."""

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
        self._first_tries = player.arcade.first_tries(tuning.VERSION)
        self._show(min(self._day, self._today))

    @property
    def home(self) -> str:
        return str(self._day)

    def title_with(self, focused: Widget | None) -> str:
        day = focused.id if focused else ""
        return labels(self.title, self._about(day), self._runs.get(day, ""))

    def poll(self) -> bool:
        stale = self.app.player.today() != self._today or spoken() != self._language
        if stale:
            self.read_profile()
        return stale

    def key(self, key: Key) -> bool:
        if key.name == "pageup":
            self._turn(by=-1)
        elif key.name == "pagedown":
            self._turn(by=1)
        else:
            return super().key(key)
        return True

    def fill(self, flow: Flow) -> None:
        self._add_month_bar(flow)
        self._add_weekdays(flow)
        self._add_days(flow)
        wanted = self.app.pointed_at, self.focus, self.home
        day = next((name for name in wanted if name in self._standings), "")
        flow.add(Label(flow.row(22), "about", text=self._about(day), style=BODY, align="centre"))
        if self._runs:
            run = self._runs.get(day, "")
            flow.add(Label(flow.row(20, 0), "run", text=run, ink=Ink.GOLD, align="centre"))
        self._add_streaks(flow)

    def _add_month_bar(self, flow: Flow) -> None:
        bar = flow.row(38)
        flow.button(cut_left(bar, _ARROW_WIDTH), self._arrow("earlier", "←", by=-1))
        flow.button(cut_right(bar, _ARROW_WIDTH), self._arrow("later", "→", by=1))
        month = tr("{month} {year}", month=month_of(self._day, brief=False), year=self._day.year)
        flow.label(bar, month, FIGURE, align="centre")

    def _arrow(self, name: str, sign: str, by: int) -> Choice:
        leads_somewhere = self._month_away(by) != self._day
        return Choice(name, sign, partial(self._turn, by), enabled=leads_somewhere, stepper=True)

    def _add_weekdays(self, flow: Flow) -> None:
        names = tr("Mon Tue Wed Thu Fri Sat Sun").split()
        names = names[_first_weekday() :] + names[: _first_weekday()]
        cells = split_evenly(flow.row(18), _DAYS_IN_A_WEEK, gap=_GAP)
        for name, cell in zip(names, cells, strict=True):
            flow.label(cell, name, SMALL, Ink.MUTED, "centre")

    def _add_days(self, flow: Flow) -> None:
        days = _days_of(self._day)
        cells = flow.grid(_DAYS_IN_A_WEEK * _WEEKS, _DAYS_IN_A_WEEK, _DAY_HEIGHT, _GAP)
        blanks = (days[0].weekday() - _first_weekday()) % _DAYS_IN_A_WEEK
        for day, cell in zip(days, cells[blanks:], strict=False):
            if day > self._today:
                flow.label(cell.move(0, -2), str(day.day), BODY, Ink.FADED, "centre")
                continue
            standing = self._standings[str(day)]
            button = _Day(
                cell,
                str(day),
                text=str(day.day),
                note=standing.brief,
                tone=standing.tone,
                late=standing.late,
                has_run=str(day) in self._runs,
                action=partial(self._open, day),
            )
            flow.add(button)

    def _add_streaks(self, flow: Flow) -> None:
        current, best = self._streaks
        lines = []
        if best:
            so_far = trn("Streak: {count} day", "Streak: {count} days", current)
            lines.append(labels(so_far, trn("Best: {count} day", "Best: {count} days", best)))
        lines.append(tr("A day played late does not mend a streak."))
        for line in lines:
            flow.label(flow.row(18, gap=2), line, SMALL, Ink.MUTED, "centre")

    def _about(self, widget_id: str) -> str:
        """A day's standing in full. For any other widget, nothing."""
        standing = self._standings.get(widget_id)
        if not standing:
            return ""
        day = dated(date.fromisoformat(widget_id), brief=False)
        return labels(day, standing.in_full, tr("late") if standing.late else "")

    def _show(self, day: date) -> None:
        """Turn to this day's month. Its standings are read once here, and not for each frame."""
        self._day = day
        self._language = spoken()
        days_so_far = [other for other in _days_of(day) if other <= self._today]
        self._standings = {str(other): self._standing(other) for other in days_so_far}
        self._runs = {
            str(other): trn("Arcade run: {count} point", "Arcade run: {count} points", score.points)
            for other in days_so_far
            if (score := self._first_tries.get(daily_code(other)))
        }

    def _standing(self, day: date) -> _Standing:
        games = self.app.player.games
        if game := games.daily_result(day):
            rows = game.guesses[0]
            if not (rows and rows[-1].solves):
                return _Standing(Tone.PLAIN, "✗", tr("Not solved"), game.late)
            solved = trn("Solved in {count} guess", "Solved in {count} guesses", len(rows))
            if game.category.assisted:
                solved = labels(solved, tr("assisted"))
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
        """The nearest day to this one, `by` months away. Past either end it is this one."""
        months_since_year_0 = self._day.year * 12 + self._day.month - 1
        year, month_from_0 = divmod(months_since_year_0 + by, 12)
        first = date(year, month_from_0 + 1, 1)
        if not _EARLIEST <= first <= self._today:
            return self._day
        days_in_month = len(_days_of(first))
        same_day = first.replace(day=min(self._day.day, days_in_month))
        return min(same_day, self._today)

    def _turn(self, by: int) -> None:
        if self.focus in self._standings:
            self._day = date.fromisoformat(self.focus)
            self.focus = ""
        self._show(self._month_away(by))

    def _open(self, day: date) -> None:
        self.app.play(Daily.of_day(day, self.app.player))


def _first_weekday() -> int:
    return _FIRST_WEEKDAY.get(spoken(), 0)


def _days_of(month: date) -> list[date]:
    days = (month.replace(day=1) + timedelta(n) for n in range(31))
    return [day for day in days if day.month == month.month]
