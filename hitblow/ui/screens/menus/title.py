"""The title screen: the logo, the menu and the board, placed to suit the window."""

from functools import cached_property
from typing import TYPE_CHECKING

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

_MENU_WIDTH = 440


class TitleScreen(Screen):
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
        stale = not covered and (self._covered or self.app.player.today() != self._menu.day)
        if stale:
            self._menu.read_profile()
        self._covered = covered
        return (bool(self.app.frames) and self._board.poll()) or stale

    def read_profile(self) -> None:
        self._menu.read_profile()

    def key(self, key: Key) -> bool:
        return steer(self._board.camera, key)

    def build(self, canvas: Canvas) -> list[Widget]:
        area = canvas.rect.inflate(-28, -24) if canvas.narrow else canvas.rect.inflate(-56, -32)
        flow = Flow(canvas, min(area.w, 520) if canvas.narrow else _MENU_WIDTH)
        roomy = area.h >= (860 if canvas.narrow else 760)
        corner = corner_buttons(self.app, area.move_to(h=38))
        if canvas.narrow:
            corner.append(logo_in(canvas, cut_top(area, 44, 0).move_to(w=44 * LOGO_SHAPE)))
        else:
            row = flow.row(flow.width / LOGO_SHAPE if roomy else 52)
            flow.add(logo_in(canvas, row.inflate(row.h * LOGO_SHAPE - row.w, 0)))
        about, style = self._menu.about(self.app.pointed_at, self.focus), BODY if roomy else SMALL
        line = flow.row(28 if roomy else 18, 2)
        flow.add(Label(line, "about", text=about, style=style, ink=Ink.MUTED, align="centre"))
        self._menu.fill(flow, roomy)
        if canvas.narrow:
            menu = cut_bottom(area, flow.height, 2).inflate(flow.width - area.w, 0)
        else:
            cut_left(area, max(0, area.w - 1100) / 8, 0)
            menu = cut_left(area, flow.width, 28).inflate(0, flow.height - area.h)
        for widget in flow.widgets:
            widget.rect = widget.rect.move(menu.topleft)
        if not self.app.frames:
            canvas.motion.busy = True
            return [Box(canvas.rect, ink=Ink.NIGHT), *flow.widgets, *corner]
        return [*self._board.build(canvas, area), *flow.widgets, *corner]
