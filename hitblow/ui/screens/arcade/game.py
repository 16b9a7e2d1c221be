"""The screen of a run: the game screen's board and keys, under a clock and a score."""

from dataclasses import replace

from pygame import FRect, Vector2

from hitblow.play.arcade import tuning
from hitblow.play.arcade.run import Beat
from hitblow.play.hints import Rung
from hitblow.play.modes.arcade import Arcade
from hitblow.rules import NotAllowed, View
from hitblow.ui.board.scene import Scene
from hitblow.ui.board.stage import Stage
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import BODY, CAPTION, Ink
from hitblow.ui.screens import words
from hitblow.ui.screens.arcade.changes import Changes
from hitblow.ui.screens.arcade.dashboard import POINTS_FLY_SECONDS, Dashboard
from hitblow.ui.screens.arcade.effects import Flying, card_for
from hitblow.ui.screens.arcade.ending import Initials, RunEnding, run_headline
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.frame import divide, panel_backing, toolbar
from hitblow.ui.screens.game.local import LocalGame
from hitblow.ui.screens.game.panel import Panel, is_roomy
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.alarm import Alarm
from hitblow.ui.widgets.banner import News
from hitblow.ui.widgets.base import Widget, cut_bottom, cut_top
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.confetti import Confetti
from hitblow.ui.widgets.flow import Choice, button_row
from hitblow.ui.widgets.static import Paragraph

_GAME_OVER_SECONDS = 2.2


class ArcadeGame(LocalGame):
    match: Arcade

    def __init__(self, app: Context, match: Arcade) -> None:
        super().__init__(app, match)
        self._run, self._changes = match.run, Changes(app.sound, app.motion.now)
        self._had_focus, self._ending_shown = app.has_focus, False
        if not match.run.paused:
            app.sound("countdown")

    @property
    def title(self) -> str:
        run, wording = self.match.run, self.app.wording
        beats = {Beat.COUNTDOWN: "Get ready", Beat.OVER: run_headline(run)}
        state = "Paused" if run.paused else beats.get(run.beat)
        rows = ", ".join(f"{row.code} {wording.result(row.result)}" for row in run.rows)
        name = "" if run.beat is Beat.COUNTDOWN else f"Puzzle {run.index + 1}"
        points = words.count(run.score, "point") if run.score else ""
        return " · ".join(filter(None, (state, name, points, rows)))

    @property
    def music(self) -> str:
        run = self.match.run
        if run.paused or run.beat in (Beat.COUNTDOWN, Beat.OVER):
            return ""
        return f"arcade-{1 + (run.seconds <= 60) + (run.seconds <= tuning.TENSE_SECONDS)}"

    def poll(self) -> bool:
        changed = super().poll()
        app, match = self.app, self.match
        if app.screens[-1] is not self or (self._had_focus and not app.has_focus):
            match.pause()
        self._had_focus = app.has_focus
        before, self._run = self._run, match.run
        if self._changes.follow(before, match.run, app.motion.now):
            changed, self.focus = True, ""
            if match.run.paused:  # at once, with no tiles fading away in sight
                self._stage = Stage(app.motion, app.camera)
            if match.run.beat is not before.beat:
                self.entry.reset()
        due = match.result and app.motion.now > self._changes.beat_at + _GAME_OVER_SECONDS
        if due and not self._ending_shown and app.screens[-1] is self:
            self._first_ending()
            changed = True
        return changed

    def key(self, key: Key) -> bool:
        run = self.match.run
        if key.name == "escape" and not (run.paused or run.beat is Beat.OVER or self._pad_showing):
            self.match.pause()
        elif key.name == "k":
            self._skip()
        elif key.name in ("b", "r") or (key.is_digit and not run.running):
            return False
        elif key.name != "enter" or run.running or self.offers():
            return super().key(key)
        return True

    def build(self, canvas: Canvas) -> list[Widget]:
        self._pad_can_stay = is_roomy(canvas)
        if canvas.narrow and self._pad_showing:
            return self._without_board(canvas)
        frame, changes = divide(canvas, False, panel_height=416), self._changes
        board, news = self._board_and_news(canvas, frame)
        board.on_key = self.entry.press if self.match.run.running else None
        panel = self._panel(canvas, frame.inside)
        dashboard = next(widget for widget in panel if isinstance(widget, Dashboard))
        tense = self.match.run.running and self.match.run.seconds <= tuning.TENSE_SECONDS
        size = 44 if canvas.narrow else 76
        points = (
            FRect(0, 0, 3.1 * size, size)
            .move_to(center=frame.fit.center)
            .move(0, 0.1 * frame.fit.h)
        )
        seconds = points.scale_by(0.7).move(0, size)
        return [
            board,
            Confetti(frame.board, since=changes.scored_at, amount=self._confetti()),
            *([Alarm(frame.board, since=changes.ticked_at)] if tense else []),
            *([] if self._ending_shown else card_for(self.match.run, frame.fit, changes.beat_at)),
            *panel_backing(canvas, frame),
            *panel,
            *toolbar(self.app, canvas, frame, "", hint=False),
            *news,
            Flying(
                points,
                words=f"+{changes.points:,}",
                ink=Ink.GOLD,
                since=changes.scored_at,
                seconds=POINTS_FLY_SECONDS,
                goal=Vector2(dashboard.score.center),
            ),
            Flying(
                seconds,
                words=f"{changes.seconds:+} s".replace("-", "−"),
                ink=Ink.MINT if changes.seconds > 0 else Ink.CORAL,
                since=changes.clock_at,
                seconds=POINTS_FLY_SECONDS,
                goal=Vector2(dashboard.clock.center),
            ),
        ]

    def scene(self) -> Scene:
        return replace(super().scene(), verdict=None)  # the run has cards of its own

    def news(self) -> News | None:
        coach, wording = self.match.coach, self.app.wording
        if not (coach and coach.tip and self.match.run.running):
            return None
        if not coach.tip.finding:
            return News("Your notes already show the whole number.")
        more = " Press H to rub it out and go on." * (coach.tip.rung is Rung.DOUBT)
        return News(coach.tip.sentence(wording.hit, wording.blow) + more)

    def offers(self) -> list[Choice]:
        if self.match.run.paused:
            return [Choice("resume", "Resume", self.match.resume, Tone.GO)]
        if self._ending_shown:
            again = Choice(
                "again", "Play again", lambda: self.app.play(Arcade.fresh(self.app.player)), Tone.GO
            )
            return [again, Choice("results", "Results", self._show_ending)]
        return []

    def footer(self) -> list[Choice]:
        run = self.match.run
        leave = Choice("leave", "Change mode", self.change_mode, Tone.QUIET)
        if run.paused:
            return [Choice("resign", "End this run", self._resign, Tone.QUIET), leave]
        if run.beat is Beat.OVER:
            return [leave]
        return [
            Choice(
                "notes", "Notes", self._toggle_notes, Tone.CHOSEN if self.pad.open else Tone.QUIET
            ),
            Choice(
                "hint",
                f"Hint ×{run.hints}" if run.hints else "Hint",
                self._hint,
                Tone.GO if run.hints else Tone.SPENT,
            ),
            Choice("skip", f"Skip −{tuning.SKIP_SECONDS} s", self._skip, Tone.QUIET),
            Choice("pause", "Pause", self.match.pause, Tone.QUIET),
        ]

    def change_mode(self) -> None:
        if self.match.result and not self._ending_shown:  # a late try at pausing
            self._first_ending()
        else:
            self.app.show_title()  # the run is saved, and its card on the title goes on with it

    @property
    def _can_take_notes(self) -> bool:
        return self.match.run.running

    def _panel(self, canvas: Canvas, area: FRect) -> list[Widget]:
        entry, narrow = self.entry, canvas.narrow
        panel = Panel(area, self.match, canvas, [])
        footer = cut_bottom(area, 36 if narrow else 40)
        dashboard = cut_top(
            area, 84 if narrow else 136 if is_roomy(canvas) else 112, 6 if narrow else 12
        )
        message = "" if self.match.run.paused else entry.message
        ink = Ink.CORAL if message and entry.refused else Ink.MUTED
        panel.widgets += [
            Dashboard(dashboard, "clock", run=self.match.run, changes=self._changes),
            Paragraph(
                cut_top(area, 22 if narrow else 26, 6),
                "advice",
                text=message or self._advice(),
                style=BODY,
                ink=ink,
            ),
        ]
        if offers := self.offers():
            panel.widgets += button_row(cut_top(area, 54), *offers)
        else:
            panel.entry(entry, self._notes, self.pad if self._pad_showing else None)
        if self.match.run.rows:
            panel.table(self._scroll, self._columns(), "")
        return [*panel.widgets, *button_row(footer, *self.footer(), style=CAPTION)]

    def _advice(self) -> str:
        run = self.match.run
        attempt = run.attempts[-1]
        if run.paused:
            return "The clock is stopped." + " Your run is saved." * self.match.is_saved
        if run.beat in (Beat.ANSWER, Beat.OVER):
            return "Cracked!" if attempt.cracked else f"The number was {run.puzzle.answer}."
        if attempt.wrong:
            return "Not that one. Its score is one more clue."
        return f"Puzzle {run.index + 1} of {tuning.PUZZLES}: one number fits every row."

    def _confetti(self) -> float:
        run = self.match.run
        return 1.5 if run.all_clear else 0.08 * run.combo * (run.combo > 1)

    def _react(self, before: View, view: View) -> None:
        """`poll` reacts to the run, of which the View is only a part."""
        self.rules = view.rules

    def _hint(self) -> None:
        self.focus = ""
        if self.match.run.running:
            try:
                self.match.hint()
            except NotAllowed as refusal:
                self.entry.say(str(refusal))

    def _skip(self) -> None:
        if self.match.run.running:
            self.match.skip()

    def _resign(self) -> None:
        detail = "Your score so far will count."
        self.app.show(Confirm(self.app, "End this run?", detail, "End the run", self.match.resign))

    def _first_ending(self) -> None:
        self._ending_shown = True
        self.app.show((Initials if self.match.rank else RunEnding)(self.app, self.match))

    def _show_ending(self) -> None:
        self.app.show(RunEnding(self.app, self.match))
