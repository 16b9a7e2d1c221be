"""The title screen: the logo, the menu and the board, placed to suit the window."""

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import BODY, SMALL, Ink
from hitblow.ui.screens.base import Context, Screen
from hitblow.ui.screens.frame import LOGO_SHAPE, corner_buttons, logo_in, steer
from hitblow.ui.screens.menus.title_menu import TitleMenu
from hitblow.ui.widgets.base import Widget, cut_bottom, cut_left, cut_top
from hitblow.ui.widgets.flow import Flow
from hitblow.ui.widgets.static import Box, Label

if TYPE_CHECKING:
    from hitblow.ui.screens.menus.title_board import TitleBoard


class _Sizes(NamedTuple):
    """The title's sizes, for one shape of window."""

    side_margin: int
    top_margin: int
    menu_width: int
    roomy_from: int
    """With this much height, the menu is spaced out."""


_WIDE = _Sizes(side_margin=28, top_margin=16, menu_width=440, roomy_from=760)
_NARROW = _Sizes(side_margin=14, top_margin=12, menu_width=520, roomy_from=860)
_BAR_HEIGHT = 38
_CORNER_LOGO_HEIGHT = 44
_COMPACT_LOGO_HEIGHT = 52
_INDENT_FROM = 1100
"""In a window wider than this, the menu moves in from the left edge."""


class TitleScreen(Screen):
    """The first screen. It holds a TitleMenu and a TitleBoard."""

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._menu = TitleMenu(app)
        self._covered = True
        self.poll()

    @cached_property
    def _board(self) -> "TitleBoard":
        """At launch the menu shows at once, and the board's code and art follow."""
        from hitblow.ui.screens.menus.title_board import TitleBoard

        return TitleBoard(self.app)

    @property
    def home(self) -> str:
        return self._menu.home

    @property
    def music(self) -> str:
        return "title"

    def poll(self) -> bool:
        covered = bool(self.app.screens) and self.app.screens[-1] is not self
        # What a sheet did, or the passing of midnight, may have changed what the menu offers.
        stale = not covered and (self._covered or self.app.player.today() != self._menu.day)
        if stale:
            self._menu.read_profile()
        self._covered = covered
        board_moved = self.app.frames > 0 and self._board.poll()
        return board_moved or stale

    def read_profile(self) -> None:
        self._menu.read_profile()

    def key(self, key: Key) -> bool:
        return steer(self._board.camera, key)

    def build(self, canvas: Canvas) -> list[Widget]:
        sizes = _NARROW if canvas.narrow else _WIDE
        area = canvas.rect.inflate(-2 * sizes.side_margin, -2 * sizes.top_margin)
        flow = Flow(canvas, min(area.w, sizes.menu_width))
        roomy = area.h >= sizes.roomy_from
        corner = corner_buttons(self.app, area.move_to(h=_BAR_HEIGHT))
        if canvas.narrow:
            bar = cut_top(area, _CORNER_LOGO_HEIGHT, gap=0)
            corner.append(logo_in(canvas, bar.move_to(w=_CORNER_LOGO_HEIGHT * LOGO_SHAPE)))
        else:
            row = flow.row(flow.width / LOGO_SHAPE if roomy else _COMPACT_LOGO_HEIGHT)
            flow.add(logo_in(canvas, row.inflate(row.h * LOGO_SHAPE - row.w, 0)))
        self._add_about(flow, roomy)
        self._menu.fill(flow, roomy)
        _place_menu(flow, area, canvas.narrow)
        if not self.app.frames:  # The first frame does not wait for the board.
            canvas.motion.busy = True
            return [Box(canvas.rect, ink=Ink.NIGHT), *flow.widgets, *corner]
        return [*self._board.build(canvas, area), *flow.widgets, *corner]

    def _add_about(self, flow: Flow, roomy: bool) -> None:
        about = self._menu.about(self.app.pointed_at, self.focus)
        if roomy:
            line = flow.row(28, gap=2)
            style = BODY
        else:
            line = flow.row(18, gap=2)
            style = SMALL
        flow.add(Label(line, "about", text=about, style=style, ink=Ink.MUTED, align="centre"))


def _place_menu(flow: Flow, area: FRect, narrow: bool) -> None:
    """Moves the menu to the foot or the left of `area`, which keeps the rest for the board."""
    if narrow:
        menu = cut_bottom(area, flow.height, gap=2).inflate(flow.width - area.w, 0)
    else:
        indent = max(0, area.w - _INDENT_FROM) / 8
        cut_left(area, indent, gap=0)
        menu = cut_left(area, flow.width, gap=28).inflate(0, flow.height - area.h)
    for widget in flow.widgets:
        widget.rect = widget.rect.move(menu.topleft)
