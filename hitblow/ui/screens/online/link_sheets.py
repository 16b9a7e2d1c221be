"""The sheets that show a duel's links during a game: the room's, and the seat's private one."""

from functools import partial

from hitblow.language import labels, marked, sentences, tr
from hitblow.play.online.match import OnlineMatch
from hitblow.ui.drawing.theme import STRONG, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.online.admitting import request_news
from hitblow.ui.screens.online.link_panel import COPY_BUTTON_HEIGHT, QR_GAP, LinkPanel
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import cut_bottom, cut_left
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.qr import QrCode
from hitblow.ui.widgets.static import Paragraph

_SEAT_QR_SIZE = 190


class LinkSheet(Sheet):
    """The host's link during a game, for a friend who has lost the way back."""

    heading = marked("The room’s link")
    width = 600

    def __init__(self, app: Context, match: OnlineMatch) -> None:
        super().__init__(app)
        self._match = match
        self.link_panel = LinkPanel(app, match.sharing, lambda: match.absence.internet_link_ended)

    @property
    def title(self) -> str:
        return labels(self.caption, self._match.sharing.invite.link)

    @property
    def home(self) -> str:
        return self.link_panel.internet.home or "copy"

    def fill(self, flow: Flow) -> None:
        if request := request_news(self.app, self._match):
            flow.text(request.text, STRONG, Ink.SKY)
            flow.buttons(*request.choices)
        else:
            flow.aside(tr("Your friend can always come back by opening this link."))
        self.link_panel.fill(flow)
        move = Choice("move", tr("Move to another device"), self._move, Tone.QUIET)
        flow.buttons(move, self.link_panel.more_ways())

    def _move(self) -> None:
        self.app.show(SeatSheet(self.app, self._match))


class SeatSheet(Sheet):
    """The player's private link, which moves their seat to whichever device opens it."""

    heading = marked("Move to another device")
    width = 540

    def __init__(self, app: Context, match: OnlineMatch) -> None:
        super().__init__(app)
        self._match = match

    def fill(self, flow: Flow) -> None:
        match = self._match
        link = match.sharing.invite._replace(token=match.ticket.token).link
        risk = tr("Do not share this link. Whoever opens it takes your seat, and sees your number.")
        flow.text(risk, STRONG, Ink.CORAL)
        area = flow.row(_SEAT_QR_SIZE, gap=12)
        flow.add(QrCode(cut_left(area, area.h, QR_GAP), link=link))
        copy = partial(self.app.copy, link, tr("Your private link is copied. Keep it to yourself."))
        button = Choice("copy", tr("Copy my private link"), copy, Tone.GO)
        flow.button(cut_bottom(area, COPY_BUTTON_HEIGHT), button, STRONG)
        how = tr("Open it on your own phone or computer.")
        if match.sharing.host:
            how = sentences(how, tr("This computer hosts the room, so leave the game open here."))
        flow.add(Paragraph(area, text=how, ink=Ink.MUTED))
