"""The screen of a run: the board in its vault, between the dashboard and a strip of controls."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from hitblow.language import labels, tr, trn
from hitblow.play.arcade import tuning
from hitblow.play.arcade.machine import Arcade, RunView
from hitblow.play.arcade.run import Beat
from hitblow.play.notes import Notebook
from hitblow.rules import NotAllowed
from hitblow.ui.board.camera import ANGLED, TOP_DOWN
from hitblow.ui.board.scene import Scene
from hitblow.ui.board.stage import Stage
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import BODY, CAPTION, Ink
from hitblow.ui.screens.arcade.advice import advice, hint_said, lit_rows
from hitblow.ui.screens.arcade.backdrop import Door
from hitblow.ui.screens.arcade.changes import Changes
from hitblow.ui.screens.arcade.dashboard import Dashboard, Plate, VaultProgress
from hitblow.ui.screens.arcade.effects import card_for, cheer, prizes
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
"""The last card is on show for this long before the results open."""
_URGENT_MUSIC_SECONDS = 60
_WARNINGS = tuning.TENSE_SECONDS, 30
"""The seconds left at which the window's title changes, lowest first."""
_WIDE_BOARD_SHAPE = 1.2
"""With this much more width than height, the input tiles lie beside the rows."""

_BAR_HEIGHT = 46
_BUTTON_SIZE = 38
_CORNER_BUTTONS_WIDTH = 180
_WIDEST_PROGRESS = 220
_WIDEST_DASHBOARD = 640
_WIDEST_CONSOLE = 1000
_CONSOLE_BUTTONS_WIDTH = 400
_NOTES_WIDTH = 380
_NOTES_LINE = 31
_AROUND_NOTES = 66


class _Sizes(NamedTuple):
    """The sizes that depend on the shape of the window."""

    dashboard_height: int
    beside_dashboard: int
    """The width kept for both corners together."""
    console_height: int


_WIDE = _Sizes(dashboard_height=96, beside_dashboard=370, console_height=62)
_NARROW = _Sizes(dashboard_height=84, beside_dashboard=0, console_height=104)


class ArcadeGame(Screen):
    """Draws a run, and turns keys and buttons into commands to its `Arcade`."""

    def __init__(self, app: Context, match: Arcade) -> None:
        super().__init__(app)
        self.match = match
        self._play_area = PlayArea(self, match, self._open_notebook)
        self._play_area.roomy = True  # the pad may stay open while a number is typed
        self._run = match.view
        self._changes = Changes(app.sound, app.motion.now)
        self._had_focus = app.has_focus
        self._ending_shown = False
        if not match.view.paused:
            app.sound("countdown")

    @property
    def home(self) -> str:
        if self.match.view.paused:
            return "resume"
        return "again" if self._ending_shown else FIELD

    @property
    def title(self) -> str:
        run = self.match.view
        name = "" if run.beat is Beat.COUNTDOWN else tr("Puzzle {number}", number=run.round + 1)
        door = tr("door") if run.terms.is_door else ""
        score = points(run.score) if run.score else ""
        rows = self.app.wording.rows(run.rows)
        return labels(_state(run), name, door, score, rows, hint_said(self.match))

    def title_with(self, focused: Widget | None) -> str:
        return self._play_area.title(focused)

    def close(self) -> None:
        self.match.close()

    @property
    def music(self) -> str:
        run = self.match.view
        if self._stopped or run.beat is Beat.COUNTDOWN:
            return ""
        if run.seconds <= tuning.TENSE_SECONDS:
            tension = 3
        elif run.seconds <= _URGENT_MUSIC_SECONDS:
            tension = 2
        else:
            tension = 1
        return f"arcade-{run.vault}-{tension}"

    def poll(self) -> bool:
        changed = self.match.poll(self.app.motion.now)
        self.rules = self.match.view.rules
        covered = self.app.screens[-1] is not self
        lost_focus = self._had_focus and not self.app.has_focus
        self._had_focus = self.app.has_focus
        if covered or lost_focus:
            self.match.pause()
        if self._follow_run():
            changed = True
        if self._ending_due and not covered:
            self._first_ending()
            changed = True
        return changed

    def _follow_run(self) -> bool:
        """True if the run has moved on to another beat, or has been paused or resumed."""
        before = self._run
        run = self.match.view
        self._run = run
        passed = self.match.passed_since(before.score)
        if not self._changes.follow(before, run, passed, self.app.motion.now):
            return False
        self.focus = ""
        if run.paused or run.round != before.round:
            # A new stage has no old tiles, which would stay readable as they faded.
            self._play_area.stage = Stage(self.app.motion, self.app.camera)
        if run.beat is not before.beat:
            self._play_area.entry.reset()
        return True

    @property
    def _ending_due(self) -> bool:
        if not self.match.result or self._ending_shown:
            return False
        return self.app.motion.now > self._changes.beat_at + _GAME_OVER_SECONDS

    def key(self, key: Key) -> bool:
        run = self.match.view
        if self._play_area.notes_key(key) or (run.running and self._play_area.field_key(key)):
            return True
        if key.name == "escape" and self._stopped:
            self._leave()
        elif key.name == "escape":
            self.match.pause()
        elif key.name == "k":
            self._skip()
        elif key.name == "h":
            self._hint()
        elif key.name in ("enter", "space"):
            # Between rounds these are swallowed, so that a late press lands on no button.
            return not (run.running or run.paused or self._ending_shown)
        else:
            return steer(self.app.camera, key)
        return True

    def build(self, canvas: Canvas) -> list[Widget]:
        run = self.match.view
        changes = self._changes
        sizes = _NARROW if canvas.narrow else _WIDE
        # Each part cuts its room from `area`, and the board gets what is left.
        area = canvas.rect.inflate(-20, -20)
        top, corners = self._top(canvas, area, sizes)
        dashboard = Dashboard(top, "clock", run=run, target=self.match.target, changes=changes)
        console = self._console(canvas, area, sizes)
        pad = self._pad(canvas, area) if self._play_area.pad.showing else []
        wide = area.w > _WIDE_BOARD_SHAPE * area.h
        scene = self.scene(wide)
        frame = Frame(board=canvas.rect, fit=area, panel=area, inside=area)
        board, _ = self._play_area.board(canvas, frame, scene, None, run.running)
        board.coming = coming(run, scene.typed, wide)

        widgets: list[Widget] = [board]
        if not self._stopped:
            widgets.append(self._play_area.keyboard())
        widgets.append(Door(canvas.rect, run=run))
        if run.running and run.seconds <= tuning.TENSE_SECONDS:
            widgets.append(Alarm(canvas.rect, since=changes.ticked_at))
        if not self._ending_shown:
            widgets += card_for(run, canvas.rect, area, changes.beat_at)
        widgets += [dashboard, *pad, *console, *corners]
        return widgets + prizes(canvas, run, changes, dashboard, area)

    def scene(self, wide: bool = True) -> Scene:
        run = self.match.view
        entry = self._play_area.entry
        proofs = self.match.proofs if run.running else []
        known = {proof.mark.place or 0: proof.mark.digit for proof in proofs}
        return replace(
            scene_of(run, known, wide),
            typed=entry.shown if run.running else "",
            wording=self.app.wording,
            notes=self._play_area.pad.notes,
            key_place=self._play_area.key_place,
            lit=() if entry.digits else lit_rows(self.match),
        )

    def _open_notebook(self) -> Notebook | None:
        """The notes are hidden with the rows, so that a pause gives no time to think."""
        return None if self._stopped else self.match.notebook

    @property
    def _stopped(self) -> bool:
        return self.match.view.paused or self.match.view.beat is Beat.OVER

    def _top(self, canvas: Canvas, area: FRect, sizes: _Sizes) -> tuple[FRect, list[Widget]]:
        """The dashboard's room, and what stands beside it or, in a narrow window, above it."""
        bar = cut_top(area, _BAR_HEIGHT, gap=6) if canvas.narrow else area.move_to(h=_BAR_HEIGHT)
        dashboard = cut_top(area, sizes.dashboard_height, gap=4)
        width = min(dashboard.w - sizes.beside_dashboard, _WIDEST_DASHBOARD)
        dashboard.inflate_ip(width - dashboard.w, 0)
        if canvas.narrow:
            progress = cut_left(bar, bar.w - _CORNER_BUTTONS_WIDTH)
        else:
            progress = cut_left(bar, min(_WIDEST_PROGRESS, dashboard.x - 20))
        bar.inflate_ip(0, _BUTTON_SIZE - _BAR_HEIGHT)
        buttons = corner_buttons(self.app, bar)
        view = self._camera_button(cut_right(bar, _BUTTON_SIZE))
        return dashboard, [VaultProgress(progress, "vault", run=self.match.view), view, *buttons]

    def _camera_button(self, rect: FRect) -> Button:
        camera = self.app.camera
        text = tr("Angled") if camera.top_down else tr("Top-down")
        pose = ANGLED if camera.top_down else TOP_DOWN
        return Button(rect, "view", text=text, icon="eye", action=partial(camera.glide, pose))

    def _console(self, canvas: Canvas, area: FRect, sizes: _Sizes) -> list[Widget]:
        """The strip under the board, with a line of advice and the buttons."""
        strip = cut_bottom(area, sizes.console_height, gap=4)
        strip.inflate_ip(min(0, _WIDEST_CONSOLE - strip.w), 0)
        inside = strip.inflate(-24, -16)
        if canvas.narrow:
            buttons = cut_bottom(inside, _BUTTON_SIZE, gap=4)
        else:
            buttons = cut_right(inside, _CONSOLE_BUTTONS_WIDTH, gap=12)
        buttons.inflate_ip(0, _BUTTON_SIZE - buttons.h)
        entry = self._play_area.entry
        message = "" if self._stopped else entry.message
        ink = Ink.CORAL if message and entry.refused else Ink.TEXT
        text = message or advice(self.match)
        cheering = [] if message else cheer(canvas, self._changes, inside)
        if cheering:
            text = ""
        lines = len(canvas.wrap(text, BODY, inside.w))
        inside.inflate_ip(0, min(0, lines * canvas.line_height(BODY) - inside.h))
        return [
            Plate(strip, ink=Ink.BUTTON),
            Paragraph(inside, "advice", text=text, ink=ink, align="centre"),
            *button_row(buttons, *self._choices(), style=CAPTION),
            *cheering,
        ]

    def _pad(self, canvas: Canvas, area: FRect) -> list[Widget]:
        """The notes, under the board or beside it."""
        height = _AROUND_NOTES + _NOTES_LINE * (self.match.view.rules.digits + 1)
        if canvas.narrow:
            room = cut_bottom(area, height, gap=4)
        else:
            room = cut_right(area, _NOTES_WIDTH, gap=4)
        card = room.inflate(0, height - room.h)
        return [Plate(card, ink=Ink.BUTTON), *self._play_area.notes(card.inflate(-28, -20), 28)]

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
            self._play_area.notes_button(Tone.PLAIN),
            Choice("hint", hint, self._hint, Tone.GO if run.hints else Tone.QUIET),
            Choice("skip", skip, self._skip, Tone.SPENT if run.terms.is_door else Tone.PLAIN),
            Choice("pause", tr("Pause"), self.match.pause),
        ]

    def _hint(self) -> None:
        self.focus = ""
        entry = self._play_area.entry
        if not self.match.view.running:
            return
        try:
            number = self.match.hint()
        except NotAllowed as problem:
            entry.say(problem.said)
            return
        if number:
            entry.fill(number)
            entry.say(hint_said(self.match))
        else:
            entry.reset()

    def _skip(self) -> None:
        if self.match.view.running:
            try:
                self.match.skip()
            except NotAllowed as problem:
                self._play_area.entry.say(problem.said)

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
        if self.match.rank:
            self.app.show(Initials(self.app, self.match))
        else:
            self._show_ending()

    def _show_ending(self) -> None:
        self.app.show(RunEnding(self.app, self.match))


def _state(run: RunView) -> str:
    """What the window's title says first, unless the run is simply going on."""
    if run.paused:
        return tr("Paused")
    if run.beat is Beat.COUNTDOWN:
        return tr("Get ready")
    if run.beat is Beat.OVER:
        return run_headline(run)
    for seconds in _WARNINGS:
        if run.seconds <= seconds:
            return trn("{count} second left", "{count} seconds left", seconds)
    return ""
