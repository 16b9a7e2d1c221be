"""A card that opens over a screen, and scrolls if the window is too short for it."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from hitblow.language import labels, tr, translated_if_known
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import ease_out
from hitblow.ui.drawing.theme import HEADING, Ink
from hitblow.ui.screens.base import Context, Screen
from hitblow.ui.widgets.base import Widget, cut_right, cut_top
from hitblow.ui.widgets.button import Tone, close_button
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.option import Option
from hitblow.ui.widgets.scroll import Scroll, ScrollArea
from hitblow.ui.widgets.static import Box, Label, Veil

_PADDING = 22
_HEADER = 40
_HEADER_GAP = 10
_SIDE_MARGIN = 10
_TOP_MARGIN = 12
_RING_ROOM = 5
"""A focus ring may reach this far outside the body."""
_REVEAL_MARGIN = 40
_RISE = 14
_RISE_SECONDS = 0.16


class Sheet(Screen):
    """The base of every dialog. A subclass gives a heading, and puts its contents in `fill`."""

    heading: str
    """In English and `marked`, like the labels of `tabs`. It is translated as it is shown."""
    width: float = 460
    tabs: Mapping[str, str] = {}
    """Their labels, by id."""

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.scroll = Scroll()
        self.tab = next(iter(self.tabs), "")
        self._opened_at = app.motion.now

    @property
    def caption(self) -> str:
        """The heading as it is shown."""
        return translated_if_known(self.heading)

    @property
    def title(self) -> str:
        return self.caption

    def title_with(self, focused: Widget | None) -> str:
        return labels(self.title, focused.text if isinstance(focused, Option) else "")

    @property
    def home(self) -> str:
        return self.tab

    @abstractmethod
    def fill(self, flow: Flow) -> None:
        """Add the sheet's contents, from the top down."""

    def add_tabs(self, flow: Flow) -> None:
        choices = []
        for tab, text in self.tabs.items():
            tone = Tone.CHOSEN if tab == self.tab else Tone.PLAIN
            choices.append(Choice(tab, tr(text), partial(self._turn_to, tab), tone))
        flow.buttons(*choices)

    def poll(self) -> bool:
        """A tab opens as soon as the keyboard reaches it."""
        turned = self.focus in self.tabs and self.focus != self.tab
        if turned:
            self._turn_to(self.focus)
        return turned

    def _turn_to(self, tab: str) -> None:
        self.tab = self.focus = tab
        self.scroll.offset = 0

    def dismiss(self) -> None:
        if not self.writing:
            self.app.dismiss(self)

    def key(self, key: Key) -> bool:
        if key.name == "escape":
            self.dismiss()
            return True
        return self.scroll.page(key.name)

    def reveal(self, widget: Widget) -> None:
        if widget.clip:
            wanted = widget.rect.inflate(0, 2 * _REVEAL_MARGIN)
            self.scroll.move(min(0, wanted.top - widget.clip.top))
            self.scroll.move(max(0, wanted.bottom - widget.clip.bottom))

    def build(self, canvas: Canvas) -> list[Widget]:
        width = min(self.width, canvas.rect.w - 2 * _SIDE_MARGIN)
        flow = Flow(canvas, width - 2 * _PADDING)
        self.fill(flow)
        around_body = 2 * _PADDING + _HEADER + _HEADER_GAP
        height = min(flow.height + around_body, canvas.rect.h - 2 * _TOP_MARGIN)
        card = FRect(0, 0, width, height)
        card.center = canvas.rect.center
        risen = ease_out(canvas.motion.progress(self._opened_at, _RISE_SECONDS))
        card.y += _RISE * (1 - risen)
        body = card.inflate(-2 * _PADDING, -2 * _PADDING)
        header = cut_top(body, _HEADER, _HEADER_GAP)
        flow.place(body, self.scroll, 2 * _RING_ROOM)
        close = cut_right(header, _HEADER)
        return [
            Veil(canvas.rect, strength=0.72),
            Box(card, ink=Ink.PANEL, radius=18),
            Box(card, ink=Ink.LINE, radius=18, stroke=1),
            Label(header, text=self.caption, style=HEADING),
            ScrollArea(body.move_to(w=body.w + 4), scroll=self.scroll),
            *flow.widgets,
            close_button(close, "close", self.dismiss),
        ]


class Confirm(Sheet):
    """Asks before doing `action`. The focus starts on saying no, unless it is `harmless`."""

    fleeting = True

    def __init__(
        self,
        app: Context,
        question: str,
        detail: str,
        verb: str,
        action: Callable[[], object],
        keep: str = "",
        harmless: bool = False,
        outdated: Callable[[], str] = lambda: "",
    ) -> None:
        """If `outdated` ever gives a sentence, the question closes and the player is told that."""
        super().__init__(app)
        self._outdated = outdated
        self._tone = Tone.GO if harmless else Tone.DANGER
        self.focus = "confirm" if harmless else "keep"
        self.heading = question
        self._detail = detail
        self._verb = verb
        self._action = action
        self._keep = keep

    def poll(self) -> bool:
        why = self._outdated()
        if why:
            self.dismiss()
            self.app.toast(why)
        return bool(why)

    def fill(self, flow: Flow) -> None:
        flow.aside(self._detail)
        keep = Choice("keep", self._keep or tr("Keep playing"), self.dismiss)
        flow.buttons(keep, Choice("confirm", self._verb, self._go, self._tone), gap=20)

    def _go(self) -> None:
        self.dismiss()
        self._action()
