"""The one game screen. It draws a Match's View, and turns input into the Match's commands."""

from abc import abstractmethod
from math import inf

from hitblow.play.match import Match, Who
from hitblow.play.notes import Mark, Notes
from hitblow.rules import DIGITS, Phase, Reason, View
from hitblow.ui.board.scene import Scene
from hitblow.ui.board.stage import Stage
from hitblow.ui.desktop.keys import Key
from hitblow.ui.desktop.window import read_clipboard
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import NEVER
from hitblow.ui.drawing.theme import CAPTION, Ink
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context, Screen
from hitblow.ui.screens.frame import divide, panel_backing, steer, toolbar
from hitblow.ui.screens.game.entry import Entry
from hitblow.ui.screens.game.notes_pad import NotesPad
from hitblow.ui.screens.game.panel import FIELD, Panel
from hitblow.ui.screens.review.screen import Review
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.banner import banner
from hitblow.ui.widgets.base import Widget, cut_bottom, cut_top
from hitblow.ui.widgets.board import Board
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.confetti import Confetti
from hitblow.ui.widgets.flow import Choice, button_row
from hitblow.ui.widgets.scroll import Scroll


class GameScreen(Screen):
    def __init__(self, app: Context, match: Match) -> None:
        super().__init__(app)
        self.match, self.rules = match, match.view.rules
        self.entry = Entry(match, app.motion, app.sound)
        self._stage = Stage(app.motion, app.camera)
        self._scroll = Scroll(offset=inf)
        self._seen = match.view
        self._won_at = NEVER

    @property
    def home(self) -> str:
        offers = self.offers()
        return offers[0].id if offers else FIELD

    @property
    def title(self) -> str:
        return words.window_title(self.match, self.status().headline, self.app.wording)

    def poll(self) -> bool:
        changed = self.match.poll(self.app.motion.now)
        while self.match.view != self._seen:
            before, self._seen, changed = self._seen, self.match.view, True
            self._react(before, self._seen)
            self.match.poll(self.app.motion.now)  # a waiting guess may have just gone in
        return changed

    def close(self) -> None:
        self.match.close()

    def key(self, key: Key) -> bool:
        if key.name == "escape":
            self.change_mode()
        elif key.name == "r" and self.match.view.outcome:
            self.review()
        elif key.name == "n" and self._can_take_notes:
            self._open_notes()
        elif self.offers():
            return steer(self.app.camera, key) or self._scroll.page(key.name)
        elif key.is_digit or key.name in ("backspace", "delete"):
            self.entry.press(key.name if key.is_digit else "delete")
            self.focus = FIELD
        elif key.name == "paste":
            self.entry.paste(read_clipboard())
            self.focus = FIELD
        elif key.name == "r":
            self._randomise()
        elif key.name == "e":
            self.entry.toggle_eye()
        else:
            return steer(self.app.camera, key) or self._scroll.page(key.name)
        return True

    def build(self, canvas: Canvas) -> list[Widget]:
        frame, match, entry = divide(canvas, self.match.view.rules), self.match, self.entry
        news = banner(canvas, frame.board, *self.banner())
        if news:  # the board makes way, so that its input tiles stay within reach
            frame.fit.h = min(frame.fit.h, news[0].rect.top - frame.fit.top)
        typed = match.sending or entry.shown
        scene = Scene(
            match.view, match.who, match.active_side, typed, self.app.wording, self._marks()
        )
        board = Board(frame.board, canvas=canvas, stage=self._stage, scene=scene, frame=frame.fit)
        board.discreet = entry.hidden
        board.on_key = None if self.offers() else entry.press
        panel = Panel(frame.inside, match, canvas, self.tools())
        self._fill(panel, canvas.narrow)
        return [
            board,
            Confetti(frame.board, since=self._won_at),
            *panel_backing(canvas, frame),
            *panel.widgets,
            *toolbar(self.app, canvas, frame, match.view.rules, hint=not news),
            *news,
        ]

    def _fill(self, panel: Panel, narrow: bool) -> None:
        match, entry, status = self.match, self.entry, self.status()
        footer = cut_bottom(panel.area, 36 if narrow else 40)
        if entry.message:
            panel.status(
                status._replace(advice=entry.message), Ink.CORAL if entry.refused else Ink.MINT
            )
        else:
            panel.status(status, Ink.MUTED)
        if match.view.outcome:
            panel.secrets()
        if offers := self.offers():
            panel.widgets += button_row(cut_top(panel.area, 44 if narrow else 54), *offers)
        else:
            panel.entry(entry, self._marks())
        if match.view.outcome:
            panel.review_button(self.review)
        if match.wants_secret:
            panel.secret_tools(entry, self._randomise)
        else:
            panel.table(self._scroll, self.table_note())
        panel.widgets += button_row(footer, *self.footer(), style=CAPTION)

    def status(self) -> words.Status:
        return words.status(self.match)

    def tools(self) -> list[Choice]:
        return [Choice("notes", "Notes", self._open_notes)] if self._can_take_notes else []

    def table_note(self) -> str:
        return ""

    def review(self) -> None:
        self.app.show(Review(self.app, self.match.view, self.match.who, self.match.active_side))

    def banner(self) -> tuple[str, Choice | None]:
        """News to float over the board."""
        return "", None

    @abstractmethod
    def offers(self) -> list[Choice]:
        """What stands in the keypad's place when no number is wanted."""

    @abstractmethod
    def change_mode(self) -> None: ...

    def footer(self) -> list[Choice]:
        verb = "Give up and show the answer" if self.match.view.solo else "Resign"
        resign = [Choice("resign", verb, self._resign, Tone.QUIET)] if self.match.in_play else []
        return [*resign, Choice("leave", "Change mode", self.change_mode, Tone.QUIET)]

    @property
    def _can_take_notes(self) -> bool:
        return self.match.view.phase is Phase.PLAYING and self.match.in_play

    def _open_notes(self) -> None:
        self.focus = FIELD
        self.app.show(NotesPad(self.app, self.match))

    def _marks(self) -> tuple[Mark, ...]:
        notes = self.match.notes[self.match.active_side] if self._can_take_notes else Notes()
        return tuple(notes.for_key(digit, len(self.entry.digits) + 1) for digit in DIGITS)

    def _react(self, before: View, view: View) -> None:
        self._scroll.offset = inf
        if view.outcome:
            self._end(view)
        elif before.outcome:  # a rematch
            self.app.dismiss_all(Review)
            self.focus = ""
            self.app.sound("set")
        elif view.guesses != before.guesses and any(view.guesses):
            side = int(len(view.guesses[0]) == len(view.guesses[1]))
            mine = view.you in (side, None)
            self.app.sound(f"hits-{view.guesses[side][-1].hits}" if mine else "opponent")
        elif sum(view.ready) > sum(before.ready):
            self.app.sound("set")
        if self.match.wants_guess:
            self.entry.turn_came()

    def _end(self, view: View) -> None:
        assert view.outcome
        winner, solved = view.outcome.winner, view.outcome.reason is Reason.SOLVED
        won = solved and view.you in (winner, None)
        if won:
            self._won_at = self.app.motion.now + 0.3
        lost = winner is not None and view.you not in (winner, None)
        self.app.sound("win" if won else "lose" if lost else "draw")
        self.entry.reset()
        self.focus = ""
        self.app.dismiss_all(Confirm, NotesPad)

    def _randomise(self) -> None:
        self.entry.randomise()
        self.focus = FIELD

    def _resign(self) -> None:
        match = self.match
        name = match.who[match.active_side]
        if match.view.solo:
            question, detail, verb = "Give up?", "The game ends and the answer is shown.", "Give up"
        else:
            question = "Resign?" if name is Who.YOU else f"{words.NAMES[name]}, resign?"
            detail, verb = "You lose this game, and both numbers are shown.", "Resign"
        self.app.show(Confirm(self.app, question, detail, verb, self._confirm_resign))

    def _confirm_resign(self) -> None:
        self.entry.reset()
        self.match.resign()
