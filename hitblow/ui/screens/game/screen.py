"""The screen of a Match: its View on the board, and a panel. Each mode says what it offers."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from math import inf

from pygame import FRect

from hitblow.language import tr
from hitblow.play.match import Match, Who
from hitblow.play.notes import Notebook
from hitblow.rules import Phase, View
from hitblow.ui.board.scene import Scene
from hitblow.ui.board.verdict import EndingPlate, verdict_of
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import NEVER
from hitblow.ui.drawing.theme import CAPTION, Ink, text_ink, tile_ink
from hitblow.ui.drawing.wording import NAMES
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context, Screen
from hitblow.ui.screens.frame import divide, panel_backing, steer, toolbar
from hitblow.ui.screens.game.aids import Aids
from hitblow.ui.screens.game.cues import Cues
from hitblow.ui.screens.game.panel import Panel
from hitblow.ui.screens.game.play_area import FIELD, PlayArea, is_roomy
from hitblow.ui.screens.review.screen import Review
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.alarm import Alarm
from hitblow.ui.widgets.banner import News, banner
from hitblow.ui.widgets.base import Widget, cut_bottom, cut_top
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.confetti import Confetti
from hitblow.ui.widgets.flow import Choice, button_row
from hitblow.ui.widgets.meter import Reading
from hitblow.ui.widgets.static import Box
from hitblow.ui.widgets.table import Column, TableScroll

_CONFETTI = 0, 0.2, 0.6, 1.4
"""The amount for each size of feat."""


class GameScreen(Screen):
    meter: Reading | None = None
    """How near the other side is to the player's number."""

    def __init__(self, app: Context, match: Match) -> None:
        super().__init__(app)
        self.match, self.rules = match, match.view.rules
        self.desk = PlayArea(self, match, self._notebook)
        self.entry = self.desk.entry
        self.aids = Aids(app, match, self.desk)
        self._cues = Cues(app.motion, app.sound)
        self._scroll = TableScroll(offset=inf)
        self._seen = match.view
        self._lit: tuple[int, ...] = ()
        self._lent_at: View | None = None
        """The View during which the pad was turned to the other player at this keyboard."""
        self._won_at = self._last_chance_at = NEVER

    @abstractmethod
    def offers(self) -> list[Choice]:
        """What stands in the keypad's place when no number is wanted."""

    @abstractmethod
    def change_mode(self) -> None: ...

    def caption(self) -> str:
        return words.progress(self.match)

    def badge(self) -> str:
        return words.house_rules(self.match.view.rules)

    def status(self) -> words.Status:
        return words.status(self.match)

    def news(self) -> News | None:
        """What floats over the foot of the board."""
        return self.aids.news()

    def lit(self) -> tuple[int, ...]:
        """The rows that are being pointed at."""
        return self.aids.tip.rows if self.aids.tip else ()

    def verdict(self) -> EndingPlate | None:
        return verdict_of(self.match)

    def review(self) -> tuple[Choice, str] | None:
        """Once the game is over: its button, and a line about it."""
        match, app = self.match, self.app
        button = Choice(
            "review",
            tr("Review"),
            lambda: app.show(Review(app, match.view, match.who, match.active_side)),
        )
        return button, tr("How well did you play? Press R.")

    def footer(self) -> list[Choice]:
        verb = tr("Give up and show the answer") if self.match.view.solo else tr("Resign")
        resign = [Choice("resign", verb, self._resign, Tone.QUIET)] if self.match.in_play else []
        return [*resign, Choice("leave", tr("Change mode"), self.change_mode, Tone.QUIET)]

    @property
    def home(self) -> str:
        return next((offer.id for offer in self.offers()), FIELD)

    @property
    def title(self) -> str:
        return words.window_title(self.match, self.status().headline, self.app.wording)

    @property
    def music(self) -> str:
        return "last-chance" if self._last_chance else ""

    def title_with(self, focused: Widget | None) -> str:
        return self.desk.title(focused)

    def poll(self) -> bool:
        match = self.match
        changed = match.poll(self.app.motion.now)
        if match.view != self._seen:
            before, self._seen, changed = self._seen, match.view, True
            self._react(before, self._seen)
        if (returned := match.take_returned()) and match.will_guess_again:
            self.entry.hand_back(returned.codes, returned.refusal, match.view.last_chance)
            changed = True
        self.aids.poll()
        if (lit := self.lit()) != self._lit:
            self._lit, self._scroll.offset, self._scroll.wanted_row = (
                lit,
                inf,
                min(lit, default=None),
            )
        return self._cues.poll() or changed

    def close(self) -> None:
        self.match.close()

    def key(self, key: Key) -> bool:
        match = self.match
        if self.desk.notes_key(key) or (not self.offers() and self.desk.field_key(key)):
            return True
        review = match.view.outcome and self.review()
        actions: dict[str, Callable[[], object]] = {
            "escape": match.coach.dismiss if match.coach and match.coach.tip else self.change_mode,
            "r": review[0].action if review else self._randomise,
            "e": self.entry.toggle_eye,
            "h": self._hint,
            "g": partial(self._ask, self.aids.build_a_guess),
            "b": partial(self._ask, self.aids.best_guess),
            "p": self._lend_pad,
        }
        if key.name not in actions:
            return steer(self.app.camera, key) or self._scroll.page(key.name)
        actions[key.name]()
        return True

    def build(self, canvas: Canvas) -> list[Widget]:
        if canvas.narrow and self.desk.pad.showing:  # the table shows the rows
            area = canvas.rect.inflate(-max(28, canvas.rect.w - 600), -24)
            if news := banner(canvas, canvas.rect, self.news()):
                area.h = news[0].rect.top - area.top - 6
            return [Box(canvas.rect, ink=Ink.PANEL), *self._panel(canvas, area), *news]
        frame = divide(canvas, bool(self.badge()))
        board, news = self.desk.board(canvas, frame, self.scene(), self.news(), not self.offers())
        return [
            board,
            *([Alarm(frame.board, since=self._last_chance_at)] if self._last_chance else []),
            Confetti(frame.board, since=self._won_at, amount=_CONFETTI[self.match.feat]),
            *panel_backing(canvas, frame),
            *self._panel(canvas, frame.inside),
            *toolbar(self.app, canvas, frame, self.badge(), hint=not news),
            *news,
        ]

    def scene(self) -> Scene:
        match, side = self.match, self._noting_side
        typed = (match.sending or self.entry.shown) if side == match.active_side else ""
        shown = self.app.wording, self.desk.pad.notes, self._lit, self.aids.named
        return Scene(
            match.view,
            match.who,
            side,
            typed,
            *shown,
            self.aids.checks or (),
            live=True,
            verdict=self.verdict(),
        )

    def _panel(self, canvas: Canvas, area: FRect) -> list[Widget]:
        match, entry, status, pad = self.match, self.entry, self.status(), self.desk.pad
        tools = [self.desk.notes_button(Tone.PLAIN)] * pad.usable
        tools += [Choice("hint", tr("Hint"), self._hint)] * bool(match.coach)
        panel, narrow = Panel(area, match, canvas, tools), canvas.narrow
        crowded = pad.showing and not is_roomy(canvas)
        footer = None if crowded else cut_bottom(area, 36 if narrow else 40)
        ink = Ink.MUTED if not entry.message else Ink.CORAL if entry.refused else Ink.MINT
        panel.status(self.caption(), status._replace(advice=entry.message or status.advice), ink)
        told = len(panel.widgets)
        if match.view.outcome and (any(match.view.secrets) or not match.view.solo):
            panel.secrets()
        if offers := self.offers():
            panel.widgets += button_row(cut_top(area, 44 if narrow else 54), *offers)
        else:
            name = f"{tr(NAMES[match.who[self._noting_side]])} ↔"
            owner = Choice("player", name, self._lend_pad, Tone.CHOSEN) if match.shared else None
            ink = tile_ink(match.who[match.active_side])
            panel.widgets += self.desk.controls(canvas, area, ink, owner)
        if match.view.outcome and (review := self.review()):
            panel.review_button(review[0].text, review[1], review[0].action)
        if self._cues.counting:  # the board tells a result first
            decisive = match.view.outcome or match.view.last_chance
            spoilers = panel.widgets[1 : None if match.view.outcome else told]
            for widget in spoilers if decisive else spoilers[1:] * (not entry.message):
                widget.clip = FRect()
        if self.meter and (narrow or not crowded):
            panel.meter(self.meter)
        if match.wants_secret:
            panel.secret_tools(entry, self._randomise)
        else:
            cramped = narrow and pad.showing  # the player's own rows then get both halves
            sides = (self._noting_side,) if cramped else match.view.sides_left_to_right
            columns = [self._column(side) for side in sides]
            panel.counts(pad.notes.open_counts())
            panel.table(self._scroll, columns, self.aids.candidates_left)
        return panel.widgets + (button_row(footer, *self.footer(), style=CAPTION) if footer else [])

    def _column(self, side: int) -> Column:
        who, rows = self.match.who[side], self.match.view.guesses[side]
        rows = rows[:-1] if rows and rows[-1] == self._cues.counting else rows
        column = tr(NAMES[who]), text_ink(who), rows
        if side != self._noting_side:
            return Column(*column)
        return Column(
            *column,
            self.desk.pad.notes,
            self._lit,
            self.desk.mark,
            self.aids.named,
            self.aids.checks,
        )

    @property
    def _last_chance(self) -> bool:
        return self.match.view.last_chance and self.match.in_play

    @property
    def _noting_side(self) -> int:
        lent = self._lent_at is self.match.view and self.desk.pad.open
        return self.match.active_side ^ lent

    def _notebook(self) -> Notebook | None:
        playing = self.match.view.phase is Phase.PLAYING and self.match.in_play
        return self.match.notebooks[self._noting_side] if playing else None

    def _lend_pad(self) -> None:
        """Submit passes the turn, so whoever has just had a result is no longer the one to play."""
        if self.match.shared and self.desk.pad.open:
            self._lent_at = None if self._lent_at is self.match.view else self.match.view

    def _react(self, before: View, view: View) -> None:
        self._scroll.offset = inf
        if view.guesses != before.guesses and any(view.guesses):
            self._cues.count(view)
        if view.outcome:
            self._end(view.outcome.winner)
        elif before.outcome:  # a rematch
            if any(isinstance(screen, Review) for screen in self.app.screens):
                self.app.back_to(self)
            self.focus = ""
            self.app.sound("set")
        elif view.last_chance and not before.last_chance:
            self._last_chance_at = self._cues.after_count("last-chance")
        elif sum(view.ready) > sum(before.ready):
            self.app.sound("set")
        if view.outcome or not self.match.will_guess_again:
            self.entry.reset()

    def _end(self, winner: int | None) -> None:
        feat, lost = self.match.feat, winner is not None and self.match.view.you == 1 - winner
        announced = self._cues.after_count(f"win-{feat}" if feat else "lose" if lost else "draw")
        self._won_at, self.focus = announced if feat else NEVER, ""
        self.desk.pad.close()
        self.app.dismiss_all(Confirm)

    def _hint(self) -> None:
        self._ask(self.aids.hint)

    def _ask(self, aid: Callable[[], None]) -> None:
        self.focus = ""
        aid()

    def _randomise(self) -> None:
        self.entry.randomise()
        self.focus = FIELD

    def _resign(self) -> None:
        def resign() -> None:
            self.entry.reset()
            self.match.resign()

        who = self.match.who[self.match.active_side]
        named = tr("{player}, resign?", player=tr(NAMES[who]))
        detail = tr("You lose this game, and any number that is set is shown.")
        question = tr("Resign?") if who is Who.YOU else named, detail, tr("Resign")
        if self.match.view.solo:
            question = tr("Give up?"), tr("The game ends and the answer is shown."), tr("Give up")
        self.app.show(Confirm(self.app, *question, resign))
