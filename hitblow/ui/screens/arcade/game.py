"""The screen of a run: a board and keys, under a clock and a score."""

from math import inf

from pygame import FRect, Vector2

from hitblow.language import labels, sentences, tr
from hitblow.play.arcade import tuning
from hitblow.play.arcade.machine import Arcade
from hitblow.play.arcade.run import Beat
from hitblow.play.coach import Rung
from hitblow.play.match import Who
from hitblow.rules import NotAllowed, Outcome, Phase, Reason, View
from hitblow.ui.board.scene import Scene
from hitblow.ui.board.stage import Stage
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import CAPTION, Ink
from hitblow.ui.screens.arcade.changes import Changes
from hitblow.ui.screens.arcade.dashboard import POINTS_FLY_SECONDS, Dashboard
from hitblow.ui.screens.arcade.effects import Flying, card_for, points
from hitblow.ui.screens.arcade.ending import Initials, RunEnding, run_headline
from hitblow.ui.screens.base import Context, Screen
from hitblow.ui.screens.frame import divide, panel_backing, steer, toolbar
from hitblow.ui.screens.game.desk import FIELD, Desk, is_roomy
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.alarm import Alarm
from hitblow.ui.widgets.banner import News
from hitblow.ui.widgets.base import Widget, cut_bottom, cut_top
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.confetti import Confetti
from hitblow.ui.widgets.flow import Choice, button_row
from hitblow.ui.widgets.static import Box, Paragraph
from hitblow.ui.widgets.table import Column, Table, TableScroll

_GAME_OVER_SECONDS = 2.2


class ArcadeGame(Screen):
    def __init__(self, app: Context, match: Arcade) -> None:
        super().__init__(app)
        self.match = match
        self._desk = Desk(self, match, lambda: match.notebook if match.view.running else None)
        self._run, self._changes = match.view, Changes(app.sound, app.motion.now)
        self._had_focus, self._ending_shown = app.has_focus, False
        self._scroll = TableScroll(offset=inf)
        if not match.view.paused:
            app.sound("countdown")

    @property
    def home(self) -> str:
        return next((offer.id for offer in self.offers()), FIELD)

    @property
    def title(self) -> str:
        run = self.match.view
        beats = {Beat.COUNTDOWN: tr("Get ready"), Beat.OVER: run_headline(run)}
        state = tr("Paused") if run.paused else beats.get(run.beat, "")
        name = "" if run.beat is Beat.COUNTDOWN else tr("Puzzle {number}", number=run.round + 1)
        score = points(run.score) if run.score else ""
        return labels(state, name, score, self.app.wording.rows(run.rows))

    def title_with(self, focused: Widget | None) -> str:
        return self._desk.title(focused)

    def close(self) -> None:
        self.match.close()

    @property
    def music(self) -> str:
        run = self.match.view
        if run.paused or run.beat in (Beat.COUNTDOWN, Beat.OVER):
            return ""
        return f"arcade-{1 + (run.seconds <= 60) + (run.seconds <= tuning.TENSE_SECONDS)}"

    def poll(self) -> bool:
        app, match = self.app, self.match
        changed, self.rules = match.poll(app.motion.now), match.view.rules
        if app.screens[-1] is not self or (self._had_focus and not app.has_focus):
            match.pause()
        self._had_focus = app.has_focus
        before, self._run = self._run, match.view
        if self._changes.follow(before, match.view, app.motion.now):
            changed, self.focus = True, ""
            if match.view.paused:  # at once, with no tiles fading away in sight
                self._desk.stage = Stage(app.motion, app.camera)
            if match.view.beat is not before.beat:
                self._desk.entry.reset()
        due = match.result and app.motion.now > self._changes.beat_at + _GAME_OVER_SECONDS
        if due and not self._ending_shown and app.screens[-1] is self:
            self._first_ending()
            changed = True
        return changed

    def key(self, key: Key) -> bool:
        run, desk = self.match.view, self._desk
        if desk.notes_key(key) or (run.running and desk.field_key(key)):
            return True
        stopped = run.paused or run.beat is Beat.OVER
        escape = self.change_mode if stopped else self.match.pause
        if action := {"escape": escape, "k": self._skip, "h": self._hint}.get(key.name):
            action()
        between = key.name == "enter" and not (run.running or self.offers())
        return bool(action) or between or steer(self.app.camera, key)

    def build(self, canvas: Canvas) -> list[Widget]:
        if canvas.narrow and self._desk.pad.showing:  # the table shows the rows
            area = canvas.rect.inflate(-max(28, canvas.rect.w - 600), -24)
            return [Box(canvas.rect, ink=Ink.PANEL), *self._panel(canvas, area)]
        frame, changes = divide(canvas, False, panel_height=416), self._changes
        running = self.match.view.running
        board, news = self._desk.board(canvas, frame, self.scene(), self.news(), running)
        panel = self._panel(canvas, frame.inside)
        dashboard = next(widget for widget in panel if isinstance(widget, Dashboard))
        tense = self.match.view.running and self.match.view.seconds <= tuning.TENSE_SECONDS
        size = 44 if canvas.narrow else 76
        prize = (
            FRect(0, 0, 3.1 * size, size)
            .move_to(center=frame.fit.center)
            .move(0, 0.1 * frame.fit.h)
        )
        seconds = prize.scale_by(0.7).move(0, size)
        return [
            board,
            Confetti(frame.board, since=changes.scored_at, amount=self._confetti()),
            *([Alarm(frame.board, since=changes.ticked_at)] if tense else []),
            *([] if self._ending_shown else card_for(self.match.view, frame.fit, changes.beat_at)),
            *panel_backing(canvas, frame),
            *panel,
            *toolbar(self.app, canvas, frame, "", hint=False),
            *news,
            Flying(
                prize,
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
        run, tip = self.match.view, None
        ended = (
            Outcome(int(not run.attempts[-1].cracked), Reason.SOLVED) if run.shown_answer else None
        )
        phase, turn = (Phase.OVER, None) if ended else (Phase.PLAYING, 0)
        rows, secrets = (run.rows, ()), (None, run.shown_answer)
        view = View(run.rules, True, 0, phase, turn, (True, True), rows, secrets, ended)
        shown = self._desk.entry.shown, self.app.wording, self._desk.pad.notes
        return Scene(view, (Who.YOU, Who.COMPUTER), 0, *shown, tip.rows if tip else (), live=True)

    def news(self) -> News | None:
        if not ((tip := None) and self.match.view.running):
            return None
        if not tip.pages:
            return News(tr("Your notes already show the whole number."))
        from hitblow.words.findings import page  # which loads numpy

        more = tr("Press H to rub it out and go on.") if tip.rung is Rung.DOUBT else ""
        return News(sentences(page(tip.pages[0]), more))  # type: ignore[arg-type]

    def offers(self) -> list[Choice]:
        if self.match.view.paused:
            return [Choice("resume", tr("Resume"), self.match.resume, Tone.GO)]
        if self._ending_shown:
            again = Choice(
                "again",
                tr("Play again"),
                lambda: self.app.play(Arcade.fresh(self.app.player)),
                Tone.GO,
            )
            return [again, Choice("results", tr("Results"), self._show_ending)]
        return []

    def footer(self) -> list[Choice]:
        run = self.match.view
        leave = Choice("leave", tr("Change mode"), self.change_mode, Tone.QUIET)
        if run.paused:
            return [Choice("resign", tr("End this run"), self._resign, Tone.QUIET), leave]
        if run.beat is Beat.OVER:
            return [leave]
        hint = tr("Hint ×{count}", count=run.hints) if run.hints else tr("Hint")
        skip = tr("Skip −{seconds} s", seconds=20)
        return [
            self._desk.notes_button(Tone.QUIET),
            Choice("hint", hint, self._hint, Tone.GO if run.hints else Tone.SPENT),
            Choice("skip", skip, self._skip, Tone.QUIET),
            Choice("pause", tr("Pause"), self.match.pause, Tone.QUIET),
        ]

    def change_mode(self) -> None:
        if self.match.result and not self._ending_shown:  # a late try at pausing
            self._first_ending()
        else:
            self.app.show_title()  # the run is saved, and its card on the title goes on with it

    def _panel(self, canvas: Canvas, area: FRect) -> list[Widget]:
        desk, run, narrow = self._desk, self.match.view, canvas.narrow
        footer = button_row(cut_bottom(area, 36 if narrow else 40), *self.footer(), style=CAPTION)
        height = 84 if narrow else 136 if is_roomy(canvas) else 112
        dashboard = cut_top(area, height, 6 if narrow else 12)
        message, line = "" if run.paused else desk.entry.message, cut_top(area, 24, 6)
        ink = Ink.CORAL if message and desk.entry.refused else Ink.MUTED
        widgets: list[Widget] = [
            Dashboard(dashboard, "clock", run=run, changes=self._changes),
            Paragraph(line, "advice", text=message or self._advice(), ink=ink),
        ]
        if offers := self.offers():
            widgets += button_row(cut_top(area, 54), *offers)
        else:
            widgets += desk.controls(canvas, area, Ink.IVORY)
        if run.rows:
            column = Column("", Ink.IVORY, run.rows, desk.pad.notes, self.scene().lit, desk.mark)
            widgets.append(Table(area, scroll=self._scroll, columns=[column]))
        return widgets + footer

    def _advice(self) -> str:
        run, attempt = self.match.view, self.match.view.attempts[-1]
        if run.paused:
            saved = tr("Your run is saved.") if self.match.is_saved else ""
            return sentences(tr("The clock is stopped."), saved)
        if attempt.cracked:
            return tr("Cracked!")
        if run.shown_answer:
            return tr("The number was {answer}.", answer=run.shown_answer)
        if attempt.wrong:
            return tr("Not that one. Its score is one more clue.")
        facts = {"number": run.round + 1, "total": tuning.ROUNDS}
        return tr("Puzzle {number} of {total}: one number fits every row.", **facts)

    def _confetti(self) -> float:
        run = self.match.view
        return 1.5 if run.all_clear else 0.08 * run.combo * (run.combo > 1)

    def _hint(self) -> None:
        self.focus = ""
        if self.match.view.running:
            try:
                self.match.hint()
            except NotAllowed as refusal:
                self._desk.entry.say(refusal.said)

    def _skip(self) -> None:
        if self.match.view.running:
            self.match.skip()

    def _resign(self) -> None:
        detail = tr("Your score so far will count.")
        self.app.show(
            Confirm(self.app, tr("End this run?"), detail, tr("End the run"), self.match.resign)
        )

    def _first_ending(self) -> None:
        self._ending_shown = True
        self.app.show((Initials if self.match.rank else RunEnding)(self.app, self.match))

    def _show_ending(self) -> None:
        self.app.show(RunEnding(self.app, self.match))
