"""The screen of a run: the board in its vault, between the marquee and a strip of controls."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from hitblow.language import labels, tiles, tr
from hitblow.play.arcade import tuning
from hitblow.play.arcade.machine import Arcade
from hitblow.play.arcade.run import Beat
from hitblow.rules import NotAllowed
from hitblow.ui.board.camera import ANGLED, TOP_DOWN
from hitblow.ui.board.scene import Scene
from hitblow.ui.board.stage import Stage
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import BODY, CAPTION, Ink
from hitblow.ui.screens.arcade.advice import advice, lit_rows
from hitblow.ui.screens.arcade.backdrop import Door
from hitblow.ui.screens.arcade.changes import Changes
from hitblow.ui.screens.arcade.dashboard import Dashboard, Plate, VaultProgress
from hitblow.ui.screens.arcade.effects import card_for, prizes
from hitblow.ui.screens.arcade.ending import Initials, RunEnding
from hitblow.ui.screens.arcade.scenes import coming, scene_of
from hitblow.ui.screens.arcade.words import points, run_headline
from hitblow.ui.screens.base import Context, Screen
from hitblow.ui.screens.frame import Frame, corner_buttons, steer
from hitblow.ui.screens.game.play_area import FIELD, PlayArea
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.alarm import Alarm
from hitblow.ui.widgets.base import Widget, cut_bottom, cut_left, cut_right, cut_top
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.flow import Choice, button_row
from hitblow.ui.widgets.static import Paragraph

_GAME_OVER_SECONDS = 2.2


class ArcadeGame(Screen):
    def __init__(self, app: Context, match: Arcade) -> None:
        super().__init__(app)
        self.match = match
        self._desk = PlayArea(self, match, lambda: None if self._stopped else match.notebook)
        self._desk.roomy = True  # the pad may stay open while a number is typed
        self._run, self._target = match.view, match.target
        self._changes = Changes(app.sound, app.motion.now)
        self._had_focus, self._ending_shown = app.has_focus, False
        if not match.view.paused:
            app.sound("countdown")

    @property
    def home(self) -> str:
        return self._choices()[0].id if self.match.view.paused or self._ending_shown else FIELD

    @property
    def title(self) -> str:
        run = self.match.view
        beats = {Beat.COUNTDOWN: tr("Get ready"), Beat.OVER: run_headline(run)}
        state = tr("Paused") if run.paused else beats.get(run.beat, "")
        name = "" if run.beat is Beat.COUNTDOWN else tr("Puzzle {number}", number=run.round + 1)
        door, score = tr("door") * run.terms.is_door, points(run.score) if run.score else ""
        return labels(state, name, door, score, self.app.wording.rows(run.rows))

    def title_with(self, focused: Widget | None) -> str:
        return self._desk.title(focused)

    def close(self) -> None:
        self.match.close()

    @property
    def music(self) -> str:
        run = self.match.view
        if self._stopped or run.beat is Beat.COUNTDOWN:
            return ""
        tension = 1 + (run.seconds <= 60) + (run.seconds <= tuning.TENSE_SECONDS)
        return f"arcade-{run.vault}-{tension}"

    def poll(self) -> bool:
        app, match = self.app, self.match
        changed, self.rules = match.poll(app.motion.now), match.view.rules
        if app.screens[-1] is not self or (self._had_focus and not app.has_focus):
            match.pause()
        self._had_focus = app.has_focus
        before, self._run = self._run, match.view
        target, self._target = self._target, match.target
        if self._changes.follow(before, match.view, target, app.motion.now):
            changed, self.focus = True, ""
            if match.view.paused or match.view.round != before.round:
                self._desk.stage = Stage(app.motion, app.camera)  # no tile fades away in sight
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
        escape = self._leave if self._stopped else self.match.pause
        if action := {"escape": escape, "k": self._skip, "h": self._hint}.get(key.name):
            action()
        between = key.name in ("enter", "space") and not (
            run.running or run.paused or self._ending_shown
        )
        return bool(action) or between or steer(self.app.camera, key)

    def build(self, canvas: Canvas) -> list[Widget]:
        run, changes, desk = self.match.view, self._changes, self._desk
        area = canvas.rect.inflate(-20, -20)
        marquee, corners = self._top(canvas, area)
        dashboard = Dashboard(marquee, "clock", run=run, target=self.match.target, changes=changes)
        console = self._console(canvas, area)
        pad = self._pad(canvas, area) if desk.pad.showing else []
        wide = area.w > 1.2 * area.h
        scene, frame = self.scene(wide), Frame(canvas.rect, area, area, area)
        board, _ = desk.board(canvas, frame, scene, None, run.running)
        board.coming = coming(run, scene.typed, wide)
        tense = run.running and run.seconds <= tuning.TENSE_SECONDS
        return [
            board,
            *([] if self._stopped else [desk.keyboard()]),
            Door(canvas.rect, run=run),
            *([Alarm(canvas.rect, since=changes.ticked_at)] if tense else []),
            *([] if self._ending_shown else card_for(run, canvas.rect, area, changes.beat_at)),
            dashboard,
            *pad,
            *console,
            *corners,
            *prizes(canvas, run, changes, dashboard, area),
        ]

    def scene(self, wide: bool = True) -> Scene:
        match, desk = self.match, self._desk
        proofs = match.proofs if match.view.running else []
        known = {proof.mark.place or 0: proof.mark.digit for proof in proofs}
        return replace(
            scene_of(match.view, known, wide),
            typed=desk.entry.shown if match.view.running else "",
            wording=self.app.wording,
            notes=desk.pad.notes,
            lit=() if desk.entry.digits else lit_rows(match),
        )

    @property
    def _stopped(self) -> bool:
        return self.match.view.paused or self.match.view.beat is Beat.OVER

    def _top(self, canvas: Canvas, area: FRect) -> tuple[FRect, list[Widget]]:
        """The marquee's place, and what stands beside it or, in a narrow window, above it."""
        bar = cut_top(area, 46, 6) if canvas.narrow else area.move_to(h=46)
        marquee = cut_top(area, 84 if canvas.narrow else 96, 4)
        marquee.inflate_ip(min(0 if canvas.narrow else -370, 640 - marquee.w), 0)
        camera = self.app.camera
        text, pose = (tr("Angled"), ANGLED) if camera.top_down else (tr("Top-down"), TOP_DOWN)
        progress = cut_left(bar, bar.w - 180 if canvas.narrow else min(220, marquee.x - 20))
        bar.inflate_ip(0, -8)
        buttons = corner_buttons(self.app, bar)
        turn = partial(camera.glide, pose)
        view = Button(cut_right(bar, 38), "view", text=text, icon="eye", action=turn)
        return marquee, [VaultProgress(progress, "vault", run=self.match.view), view, *buttons]

    def _console(self, canvas: Canvas, area: FRect) -> list[Widget]:
        strip, entry = cut_bottom(area, 104 if canvas.narrow else 62, 4), self._desk.entry
        strip.inflate_ip(min(0, 1000 - strip.w), 0)
        inside = strip.inflate(-24, -16)
        buttons = cut_bottom(inside, 38, 4) if canvas.narrow else cut_right(inside, 400, 12)
        message = "" if self._stopped else entry.message
        ink = Ink.CORAL if message and entry.refused else Ink.TEXT
        text = message or advice(self.match)
        lines = len(canvas.wrap(text, BODY, inside.w))
        inside.inflate_ip(0, min(0, lines * canvas.line_height(BODY) - inside.h))
        return [
            Plate(strip, ink=Ink.BUTTON),
            Paragraph(inside, "advice", text=text, ink=ink, align="centre"),
            *button_row(buttons.inflate(0, 38 - buttons.h), *self._choices(), style=CAPTION),
        ]

    def _pad(self, canvas: Canvas, area: FRect) -> list[Widget]:
        height = 66 + 31 * (self.match.view.rules.digits + 1)
        place = cut_bottom(area, height, 4) if canvas.narrow else cut_right(area, 380, 4)
        card = place.inflate(0, height - place.h)
        return [Plate(card, ink=Ink.BUTTON), *self._desk.notes(card.inflate(-28, -20), 28)]

    def _choices(self) -> list[Choice]:
        run = self.match.view
        leave = Choice("leave", tr("Change mode"), self._leave, Tone.QUIET)
        if run.paused:
            resume = Choice("resume", tr("Resume"), self.match.resume, Tone.GO)
            return [resume, Choice("resign", tr("End this run"), self._resign, Tone.QUIET), leave]
        if self._ending_shown:
            again = Choice("again", tr("Play again"), self._again, Tone.GO)
            return [again, Choice("results", tr("Results"), self._show_ending), leave]
        if run.beat is Beat.OVER:
            return [leave]
        hint = tr("Hint ×{count}", count=run.hints) if run.hints else tr("Hint")
        skip = tr("Skip −{seconds} s", seconds=run.table.skip_seconds)
        return [
            self._desk.notes_button(Tone.PLAIN),
            Choice("hint", hint, self._hint, Tone.GO if run.hints else Tone.QUIET),
            Choice("skip", skip, self._skip, Tone.SPENT if run.terms.is_door else Tone.PLAIN),
            Choice("pause", tr("Pause"), self.match.pause),
        ]

    def _hint(self) -> None:
        self.focus, entry = "", self._desk.entry
        if self.match.view.running:
            try:
                if number := self.match.hint():
                    entry.fill(number)
                    entry.say(tr("{number} fits every row so far.", number=tiles(number)))
                else:
                    entry.reset()
            except NotAllowed as refusal:
                entry.say(refusal.said)

    def _skip(self) -> None:
        if self.match.view.running:
            try:
                self.match.skip()
            except NotAllowed as refusal:
                self._desk.entry.say(refusal.said)

    def _leave(self) -> None:
        if self.match.result and not self._ending_shown:  # a late try at pausing
            self._first_ending()
        else:
            self.app.show_title()  # the run is saved, and Arcade's front goes on with it

    def _again(self) -> None:
        self.app.play(Arcade.fresh(self.app.player))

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
