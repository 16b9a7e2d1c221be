"""The one game screen. It draws a Match's View, and turns input into the Match's commands."""

from abc import abstractmethod
from functools import partial
from math import inf

from pygame import FRect

from hitblow.play.match import Match, Who
from hitblow.play.notes import ANYWHERE, Notes
from hitblow.rules import Phase, Row, View
from hitblow.ui.board.scene import Scene
from hitblow.ui.board.stage import Stage
from hitblow.ui.desktop.keys import Key
from hitblow.ui.desktop.window import read_clipboard
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import NEVER
from hitblow.ui.drawing.theme import CAPTION, Ink, text_ink
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context, Screen
from hitblow.ui.screens.frame import Frame, divide, panel_backing, steer, toolbar
from hitblow.ui.screens.game import ending
from hitblow.ui.screens.game.cues import Cues
from hitblow.ui.screens.game.entry import Entry
from hitblow.ui.screens.game.notes_pad import CELLS, NotesPad, cell_id
from hitblow.ui.screens.game.panel import FIELD, Panel, is_roomy
from hitblow.ui.screens.review.screen import Review
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.alarm import Alarm
from hitblow.ui.widgets.banner import News, banner
from hitblow.ui.widgets.base import Widget, cut_bottom, cut_top
from hitblow.ui.widgets.board import Board
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.confetti import Confetti
from hitblow.ui.widgets.flow import Choice, button_row
from hitblow.ui.widgets.meter import Reading
from hitblow.ui.widgets.static import Box
from hitblow.ui.widgets.table import Column, TableScroll


class GameScreen(Screen):
    review_words = "Review", "How well did you play? Press R."

    def __init__(self, app: Context, match: Match) -> None:
        super().__init__(app)
        self.match, self.rules = match, match.view.rules
        self.entry = Entry(match, app.motion, app.sound)
        self.pad = NotesPad(match, app.sound)
        self._pad_can_stay = False
        self._stage = Stage(app.motion, app.camera)
        app.camera.frame()
        self._scroll = TableScroll(offset=inf)
        self._seen = match.view
        self._lit: tuple[int, ...] = ()
        self._cues = Cues(app.motion, app.sound)
        self._won_at = self._last_chance_at = NEVER

    @property
    def home(self) -> str:
        offers = self.offers()
        return offers[0].id if offers else FIELD

    @property
    def title(self) -> str:
        return words.window_title(self.match, self.status().headline, self.app.wording)

    @property
    def music(self) -> str:
        return "last-chance" if self._last_chance else ""

    def title_with(self, focused: Widget | None) -> str:
        return self.pad.title(*CELLS[focused.id]) if focused and focused.id in CELLS else self.title

    def poll(self) -> bool:
        changed = self.match.poll(self.app.motion.now)
        if self.match.view != self._seen:
            before, self._seen, changed = self._seen, self.match.view, True
            self._react(before, self._seen)
        if (returned := self.match.take_returned()) and self.match.will_guess_again:
            self.entry.hand_back(returned)
            changed = True
        changed |= self._cues.poll()
        if self.lit() != self._lit:
            self._lit = self.lit()
            self._scroll.offset, self._scroll.wanted_row = inf, min(self._lit, default=None)
        return changed

    def close(self) -> None:
        self.match.close()

    def key(self, key: Key) -> bool:
        if self._can_take_notes and self._notes_key(key):
            return True
        if key.name == "escape":
            self.change_mode()
        elif key.name == "r" and self.can_review:
            self.review()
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
        self._pad_can_stay = is_roomy(canvas)
        if canvas.narrow and self._pad_showing:
            return self._without_board(canvas)
        frame = divide(canvas, bool(self.badge()))
        board, news = self._board_and_news(canvas, frame)
        board.discreet = self.entry.hidden
        board.on_key = None if self.offers() else self.entry.press
        return [
            board,
            *([Alarm(frame.board, since=self._last_chance_at)] if self._last_chance else []),
            Confetti(
                frame.board, since=self._won_at, amount=ending.CONFETTI[ending.feat(self.match)]
            ),
            *panel_backing(canvas, frame),
            *self._panel(canvas, frame.inside),
            *toolbar(self.app, canvas, frame, self.badge(), hint=not news),
            *news,
        ]

    def _board_and_news(self, canvas: Canvas, frame: Frame) -> tuple[Board, list[Widget]]:
        news = banner(canvas, frame.board, self.news())
        if news:  # the board makes way, so that its input tiles stay within reach
            frame.fit.h = min(frame.fit.h, news[0].rect.top - frame.fit.top)
        board = Board(
            frame.board, canvas=canvas, stage=self._stage, scene=self.scene(), frame=frame.fit
        )
        board.on_mark = self._mark
        return board, news

    def _without_board(self, canvas: Canvas) -> list[Widget]:
        """In a narrow window the notes take the board's room, and the table shows the rows."""
        area = canvas.rect.inflate(-max(28, canvas.rect.w - 600), -24)
        if news := banner(canvas, canvas.rect, self.news()):
            area.h = news[0].rect.top - area.top - 6
        return [Box(canvas.rect, ink=Ink.PANEL), *self._panel(canvas, area), *news]

    def scene(self) -> Scene:
        match, side = self.match, self.pad.side
        typed = (match.sending or self.entry.shown) if side == match.active_side else ""
        return Scene(
            match.view,
            match.who,
            side,
            typed,
            self.app.wording,
            self._notes,
            self.lit(),
            counts_out=True,
            verdict=ending.verdict(match),
        )

    def _panel(self, canvas: Canvas, area: FRect) -> list[Widget]:
        match, entry, status = self.match, self.entry, self.status()
        panel, narrow = Panel(area, match, canvas, self.tools()), canvas.narrow
        pad = self.pad if self._pad_showing else None
        footer = (
            None if pad and not self._pad_can_stay else cut_bottom(panel.area, 36 if narrow else 40)
        )
        ink = Ink.MUTED if not entry.message else Ink.CORAL if entry.refused else Ink.MINT
        panel.status(self.caption(), status._replace(advice=entry.message or status.advice), ink)
        told = len(panel.widgets)
        if match.view.outcome:
            panel.secrets()
        if offers := self.offers():
            panel.widgets += button_row(cut_top(panel.area, 44 if narrow else 54), *offers)
        else:
            panel.entry(entry, self._notes, pad)
        if self.can_review:
            panel.review_button(*self.review_words, self.review)
        if counting := self._cues.counting:  # the board tells a result first
            decisive = match.view.outcome or match.view.last_chance
            spoilers = panel.widgets[1 : None if match.view.outcome else told]
            for widget in spoilers if decisive else spoilers[1:] * (not entry.message):
                widget.clip = FRect()
        if (reading := self.meter()) and (narrow or not pad or self._pad_can_stay):
            panel.meter(reading)
        if match.wants_secret:
            panel.secret_tools(entry, self._randomise)
        else:
            panel.table(self._scroll, self._columns(counting), self.table_note())
        if footer:
            panel.widgets += button_row(footer, *self.footer(), style=CAPTION)
        return panel.widgets

    def _columns(self, counting: Row | None = None) -> list[Column]:
        match, columns = self.match, []
        for side in match.view.sides_left_to_right:
            who, rows = match.who[side], match.view.guesses[side]
            rows = rows[:-1] if rows and rows[-1] == counting else rows
            notes, lit = (self._notes, self.lit()) if side == self.pad.side else (Notes(), ())
            columns.append(
                Column(words.NAMES[who], text_ink(who), rows, notes, lit, partial(self._mark, side))
            )
        return columns

    def caption(self) -> str:
        return words.progress(self.match)

    def badge(self) -> str:
        return words.house_rules(self.match.view.rules)

    def status(self) -> words.Status:
        return words.status(self.match)

    def meter(self) -> Reading | None:
        """How near the other side is to the player's number."""
        return None

    def tools(self) -> list[Choice]:
        notes = Choice(
            "notes", "Notes", self._toggle_notes, Tone.CHOSEN if self.pad.open else Tone.PLAIN
        )
        return [notes] if self._can_take_notes else []

    def table_note(self) -> str:
        return ""

    def lit(self) -> tuple[int, ...]:
        """The rows that a hint points at."""
        return ()

    @property
    def can_review(self) -> bool:
        return bool(self.match.view.outcome)

    def review(self) -> None:
        self.app.show(Review(self.app, self.match.view, self.match.who, self.match.active_side))

    def news(self) -> News | None:
        """What floats over the foot of the board."""
        return None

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
    def _last_chance(self) -> bool:
        return self.match.view.last_chance and self.match.in_play

    @property
    def _can_take_notes(self) -> bool:
        return self.match.view.phase is Phase.PLAYING and self.match.in_play

    @property
    def _pad_showing(self) -> bool:
        return self.pad.open and self._can_take_notes

    @property
    def _notes(self) -> Notes:
        return self.pad.notes if self._can_take_notes else Notes()

    def _notes_key(self, key: Key) -> bool:
        """N moves the keyboard into the pad and out again. Esc closes it."""
        cell = CELLS.get(self.focus) if self.pad.open else None
        if key.name == "n" and not cell:
            self.pad.open, self.focus = True, cell_id(ANYWHERE, "0")
        elif key.name in ("n", "escape") and self.pad.open:
            if key.name == "escape" or not self._pad_can_stay or self.match.shared:
                self.pad.close()
            self.focus = FIELD
        elif key.name == "p" and self.pad.open:
            self.pad.switch_player()
        elif key.is_digit and cell:
            self.pad.cycle(cell[0], key.name)
            self.focus = cell_id(cell[0], key.name)
        else:
            return False
        return True

    def _toggle_notes(self) -> None:
        if self.pad.open:
            self.pad.close()
        else:
            self.pad.open = True
            if self.focus:  # pressed by keyboard
                self.focus = cell_id(ANYWHERE, "0")

    def _mark(self, side: int, digit: str) -> bool:
        if allowed := self._can_take_notes and side == self.pad.side:
            self.pad.cycle(ANYWHERE, digit)
        return allowed

    def _react(self, before: View, view: View) -> None:
        self._scroll.offset = inf
        if view.guesses != before.guesses and any(view.guesses):
            self._cues.count(view)
        if view.outcome:
            self._end()
        elif before.outcome:  # a rematch
            if any(isinstance(screen, Review) for screen in self.app.screens):
                self.app.back_to(self)
            self.focus = ""
            self.app.sound("set")
        elif view.last_chance and not before.last_chance:
            self._last_chance_at = self._cues.after_count("last-chance")
        elif sum(view.ready) > sum(before.ready):
            self.app.sound("set")
        if not self.match.will_guess_again:
            self.entry.reset()

    def _end(self) -> None:
        announced = self._cues.after_count(ending.sound(self.match))
        self._won_at = announced if ending.feat(self.match) else NEVER
        self.entry.reset()
        self.focus = ""
        self.pad.close()
        self.app.dismiss_all(Confirm)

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
            detail, verb = "You lose this game, and any number that is set is shown.", "Resign"
        self.app.show(Confirm(self.app, question, detail, verb, self._confirm_resign))

    def _confirm_resign(self) -> None:
        self.entry.reset()
        self.match.resign()
