"""From asking for a race to its first track: connecting, and what can go wrong."""

from urllib.parse import urlsplit

from pygame import FRect

from hitblow.language import marked, sentences, tr
from hitblow.play.modes.race import RACE
from hitblow.play.online.messages import Dropped, Ended
from hitblow.play.race.hosted import HostedRace
from hitblow.ui.drawing.theme import STRONG, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.online.game import ending_headline
from hitblow.ui.screens.online.prompts import server_choice
from hitblow.ui.screens.race.screen import RaceScreen
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import FocusRest
from hitblow.ui.widgets.flow import Choice, Flow


class RaceOpening(Sheet):
    """Stays open over the title until the server has sent the race."""

    heading = marked("Party race")
    width = 540

    def __init__(self, app: Context, race: HostedRace) -> None:
        super().__init__(app)
        self._race = race
        self._handed_over = False
        """The race's screen has the race now, so this must not close it."""

    @property
    def title(self) -> str:
        match self._race.contact:
            case Ended() as ended:
                return ending_headline(ended)
            case Dropped(busy=True):
                return tr("The server is busy")
            case Dropped():
                return tr("Cannot reach the server")
        return tr("Connecting…")

    def poll(self) -> bool:
        changed = self._race.poll(self.app.motion.now)
        if self._race.track and self._race.connected:
            self._handed_over = True
            self.app.go_to(RaceScreen(self.app, self._race))
        return changed

    def close(self) -> None:
        if not self._handed_over:
            self._race.close()

    def fill(self, flow: Flow) -> None:
        contact = self._race.contact
        in_trouble = isinstance(contact, Dropped | Ended)
        flow.text(self.title, STRONG, Ink.CORAL if in_trouble else Ink.SKY)
        if isinstance(contact, Ended):
            flow.text(contact.said)
        elif isinstance(contact, Dropped):
            flow.text(sentences(contact.reason.said, tr("Still trying.")))
        else:
            flow.add(FocusRest(FRect(), "rest"))  # a second Enter must not undo the first

        if address := urlsplit(self._race.server).netloc:
            flow.aside(tr("The room is on {address}.", address=address))
        else:
            flow.aside(tr("The room is on this computer."))

        choices = [Choice("back", tr("Back"), self.dismiss)]
        if in_trouble:
            choices.append(server_choice(self.app, self._start_afresh))
        if isinstance(contact, Ended):
            choices.append(Choice("new-race", tr("New race"), self._start_afresh))
        flow.buttons(*choices, gap=18)

    def _start_afresh(self) -> None:
        self.dismiss()
        self.app.start_named(RACE)
