"""The screen of every Match. It joins the parts, and a presenter speaks for the mode."""

from collections.abc import Callable

from pygame import FRect

from hitblow.language import tr
from hitblow.play.match import Match
from hitblow.rules import View
from hitblow.ui.board.scene import Scene
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens.base import Context, Screen
from hitblow.ui.screens.frame import divide, panel_backing, steer, toolbar
from hitblow.ui.screens.game.aids import Aids
from hitblow.ui.screens.game.announcer import Announcer
from hitblow.ui.screens.game.panel import Panel, PanelContent, whole_window_area
from hitblow.ui.screens.game.play_area import FIELD, PlayArea
from hitblow.ui.screens.game.presenter import Presenter
from hitblow.ui.screens.game.rows import PadOwner, RowTable
from hitblow.ui.screens.review.screen import Review
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.banner import News, banner
from hitblow.ui.widgets.base import Widget
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice
from hitblow.ui.widgets.static import Box


class GameScreen(Screen):
    """Shows a match on the board, with a panel beside it. No screen subclasses it."""

    def __init__(self, app: Context, match: Match, presenter: type[Presenter]) -> None:
        super().__init__(app)
        self.match = match
        self.rules = match.view.rules
        self._pad_owner = PadOwner(match, pad_is_open=lambda: self._play_area.pad.open)
        self._play_area: PlayArea = PlayArea(
            self, match, self._pad_owner.notebook, self._is_hinting
        )
        self.entry = self._play_area.entry
        self._aids = Aids(app, match, self._play_area)
        self._table = RowTable(match, self._play_area.pad, self._pad_owner, self._aids)
        self._announcer = Announcer(match, app.motion, app.sound)
        self.presenter = presenter(self, match, self.entry)
        self.opaque = presenter.opens_on_top
        self._seen = match.view

    @property
    def home(self) -> str:
        offers = self.presenter.offers()
        return offers[0].id if offers else FIELD

    @property
    def title(self) -> str:
        return self.presenter.title()

    @property
    def music(self) -> str:
        return self._announcer.music

    def title_with(self, focused: Widget | None) -> str:
        return self._play_area.title(focused)

    def read_profile(self) -> None:
        self.presenter.read_profile()

    def close(self) -> None:
        self.match.close()

    def poll(self) -> bool:
        match = self.match
        changed = match.poll(self.app.motion.now)
        if match.view != self._seen:
            self._follow(match.view)
            changed = True
        returned = match.take_returned()
        if returned and match.will_guess_again:
            self.entry.hand_back(returned.codes, returned.refusal, match.view.last_chance)
            changed = True
        self._aids.poll()
        self._table.light(self._aids.rows or self.presenter.lit_rows())
        changed |= self._announcer.poll()
        if not self._announcer.counting:
            changed |= self.presenter.react()
        changed |= self.presenter.poll()  # last, since it may replace this screen
        return changed

    def key(self, key: Key) -> bool:
        if self.presenter.key(key) or self._play_area.notes_key(key):
            return True
        wants_number = not self.presenter.offers()
        if wants_number and self._play_area.field_key(key):
            return True
        shortcuts: dict[str, Callable[[], None]] = {
            "escape": self._escape,
            "r": self._review_or_randomise,
            "e": self.entry.toggle_eye,
            "h": self._hint,
            "g": lambda: self._ask_coach(self._aids.build_a_guess),
            "b": lambda: self._ask_coach(self._aids.best_guess),
            "p": self._pad_owner.swap,
        }
        if key.name in shortcuts:
            shortcuts[key.name]()
            return True
        return steer(self.app.camera, key) or self._table.scroll.page(key.name)

    def build(self, canvas: Canvas) -> list[Widget]:
        news = self._aids.news() or self.presenter.news()
        if canvas.narrow and self._play_area.pad.showing:
            return self._build_without_board(canvas, news)
        house_rules = self.presenter.house_rules()
        frame = divide(canvas, bool(house_rules))
        wants_number = not self.presenter.offers()
        board, card = self._play_area.board(canvas, frame, self.scene(), news, live=wants_number)
        return [
            *self.presenter.around(board),
            *self._announcer.effects(frame.board),
            *panel_backing(canvas, frame),
            *self._panel(canvas, frame.inside),
            *toolbar(self.app, canvas, frame, house_rules, hint=not card),
            *card,
        ]

    def scene(self) -> Scene:
        """What the board shows."""
        match = self.match
        side = self._pad_owner.side
        typed = match.sending or self.entry.shown
        scene = Scene(
            view=match.view,
            who=match.who,
            active_side=side,
            typed=typed if side == match.active_side else "",
            wording=self.app.wording,
            notes=self._play_area.pad.notes,
            lit=self._table.lit,
            named=self._aids.named,
            key_place=self._play_area.key_place,
            checks=self._aids.checks or (),
            ghosts=self._aids.ghosts,
            live=True,
            verdict=self.presenter.verdict(),
        )
        return self.presenter.masked(scene)

    def _is_hinting(self) -> bool:
        coach = self.match.coach
        return bool(coach and coach.showing)

    def _build_without_board(self, canvas: Canvas, news: News | None) -> list[Widget]:
        """A narrow window has no room for both the board and the pad. The table shows the rows."""
        card = banner(canvas, canvas.rect, news)
        area = whole_window_area(canvas, card)
        return [Box(canvas.rect, ink=Ink.PANEL), *self._panel(canvas, area), *card]

    def _panel(self, canvas: Canvas, area: FRect) -> list[Widget]:
        presenter = self.presenter
        tools = []
        if self._play_area.pad.usable:
            tools.append(self._play_area.notes_button(Tone.PLAIN))
        if self.match.coach:
            tools.append(Choice("hint", tr("Hint"), self._hint))
        content = PanelContent(
            told=self._announcer.told_so_far(field_has_message=bool(self.entry.message)),
            caption=presenter.caption(),
            status=presenter.status(),
            offers=presenter.offers(),
            pad_owner=self._pad_owner.button(),
            review=presenter.review() if self.match.view.outcome else None,
            meter=presenter.meter,
            randomise=self._randomise,
            tools=tools,
            columns=self._table.columns(canvas.narrow, self._announcer.counting),
            scroll=self._table.scroll,
            candidates_left=self._aids.candidates_left,
            footer=presenter.footer(),
        )
        return Panel(canvas, area, self.match, self._play_area, content).build()

    def _follow(self, view: View) -> None:
        """Announce a new View, and put away whatever belonged to the last."""
        before = self._seen
        self._seen = view
        self._table.scroll_to_latest()
        self._announcer.announce(before, view)
        if view.outcome:
            self.focus = ""
            self._play_area.pad.close()
            self.app.dismiss_all(Confirm)
        elif before.outcome:  # a rematch has begun
            if any(isinstance(screen, Review) for screen in self.app.screens):
                self.app.back_to(self)
            self.focus = ""
        if view.outcome or not self.match.will_guess_again:
            self.entry.reset()

    def _escape(self) -> None:
        coach = self.match.coach
        if coach and coach.showing:
            coach.dismiss()
        else:
            self.presenter.leave()

    def _review_or_randomise(self) -> None:
        review = self.presenter.review()
        if review and self.match.view.outcome:
            review.action()
        else:
            self._randomise()

    def _randomise(self) -> None:
        self.entry.randomise()
        self.focus = FIELD

    def _hint(self) -> None:
        self._ask_coach(self._aids.hint)

    def _ask_coach(self, request: Callable[[], None]) -> None:
        self.focus = ""  # so that Enter submits the guess, and does not ask again
        request()
