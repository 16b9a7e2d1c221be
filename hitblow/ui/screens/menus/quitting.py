"""The question that comes before quitting while nothing can be saved."""

from collections.abc import Callable

from hitblow.language import marked, tr
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.menus.transfer import save_choice
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice, Flow


class QuitQuestion(Sheet):
    """Warns that quitting would lose play. Its words change if saving starts to work again."""

    lasting = True

    def __init__(self, app: Context, stop: Callable[[], None]) -> None:
        super().__init__(app)
        self._stop = stop
        self._saved = False
        self.heading = marked("Quit without saving?")

    @property
    def home(self) -> str:
        return "keep"

    def poll(self) -> bool:
        if self._saved == self.app.player.database.saving:
            return False
        self._saved = not self._saved
        self.heading = marked("Quit the game?") if self._saved else marked("Quit without saving?")
        return True

    def fill(self, flow: Flow) -> None:
        if self._saved:
            flow.aside(tr("The game can save again, so nothing will be lost."))
            leave = Choice("quit", tr("Quit"), self.app.quit, Tone.GO)
        else:
            flow.aside(tr("Whatever you have played since the game last saved will be lost."))
            flow.buttons(save_choice(self.app), gap=20)
            leave = Choice("quit-anyway", tr("Quit anyway"), self._stop, Tone.DANGER)
        keep = Choice("keep", tr("Keep playing"), self.dismiss)
        flow.buttons(keep, leave, gap=20 if self._saved else 10)
