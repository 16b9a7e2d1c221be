"""A room's link with its QR code, who can open it, and the ways to make it reach further."""

from functools import partial
from urllib.parse import urlsplit

from hitblow.language import labels, marked, sentences, tr
from hitblow.play.online.match import OnlineMatch
from hitblow.play.online.reach import Reach, reach_of
from hitblow.play.online.sharing import Sharing
from hitblow.tunnel import Fetching, Open, Opening
from hitblow.ui.drawing.theme import CAPTION, HEADING, SMALL, STRONG, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.online.admitting import request_news
from hitblow.ui.screens.online.internet_link import InternetLink
from hitblow.ui.screens.online.prompts import ask_for_own_address
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import cut_bottom, cut_left, cut_top
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.qr import QrCode
from hitblow.ui.widgets.static import Box, Label, Paragraph

_WHO = {
    Reach.THIS_COMPUTER: marked("This computer only"),
    Reach.THIS_NETWORK: marked("This network only"),
    Reach.ANYONE: marked("Anyone who has it"),
}
_MEANING = {
    Reach.THIS_COMPUTER: marked("Nobody on another device can open it."),
    Reach.THIS_NETWORK: marked("Your friend must be on your Wi-Fi or network."),
    Reach.ANYONE: marked("It works from any network."),
}


class Invitation:
    def __init__(self, app: Context, match: OnlineMatch) -> None:
        self._app, self._match, self._sharing = app, match, match.sharing
        self.internet = InternetLink(app, match)

    def fill(self, flow: Flow) -> None:
        sharing, link = self._sharing, self._match.invite.link
        side = flow.row(164, 12)
        flow.add(QrCode(cut_left(side, side.h, 18), link=link))
        # While an internet link is what is wanted, the link on show is not the one to send.
        stand_in = self._match.internet_link_ended or not isinstance(sharing.tunnel, Open | None)
        tone = Tone.QUIET if stand_in else Tone.GO
        copy = partial(self._app.copy, link, tr("The link is copied."))
        flow.button(cut_bottom(side, 48), Choice("copy", tr("Copy link"), copy, tone), STRONG)
        who, detail = tr(_WHO[reach_of(link)]), tr(_MEANING[reach_of(link)])
        flow.label(cut_top(side, 20, 0), tr("Who can open this link"), CAPTION, Ink.MUTED)
        flow.add(Label(cut_top(side, 32, 0), "reach", text=who, style=HEADING))
        flow.add(Paragraph(side, text=detail, style=SMALL, ink=Ink.MUTED))
        row = flow.row(40, 10)
        flow.add(
            Box(row, ink=Ink.NIGHT, radius=10),
            Label(row.inflate(-20, 0), "link", text=link, ink=Ink.SKY, align="centre"),
        )
        if not sharing.host:
            by_code = marked("Or they open {address} and type the room code {code}.")
            address, code = urlsplit(link).netloc, self._match.ticket.room
            flow.footnote(tr(by_code, address=address, code=code), 8)
        else:
            self.internet.fill(flow)
            if _untunnelled(sharing):
                flow.buttons(self.internet.choice(), gap=10)

    def more_ways(self, *others: Choice) -> Choice:
        def show() -> None:
            self._app.show(MoreWays(self._app, self._match, others))

        enabled = bool(others) or _untunnelled(self._sharing)
        return Choice("more-ways", tr("More ways to connect"), show, Tone.QUIET, enabled)


def _untunnelled(sharing: Sharing) -> bool:
    return bool(sharing.host) and not isinstance(sharing.tunnel, Fetching | Opening | Open)


class MoreWays(Sheet):
    heading = marked("More ways to connect")
    fleeting = True

    def __init__(self, app: Context, match: OnlineMatch, others: tuple[Choice, ...]) -> None:
        super().__init__(app)
        self._match, self._others = match, others

    def fill(self, flow: Flow) -> None:
        sharing, ways = self._match.sharing, list(self._others)
        flow.text(self._match.invite.link, ink=Ink.SKY)
        if _untunnelled(sharing):
            if (total := len(sharing.own)) > 1 and not sharing.typed:
                number = sharing.chosen % total + 1
                text = tr("Another address ({number} of {total})", number=number, total=total)
                flow.buttons(Choice("address", text, sharing.next_address, stepper=True))
            ask = partial(ask_for_own_address, self.app, sharing)
            ways.insert(0, Choice("own-address", tr("Type an address…"), ask))
        for way in ways:
            flow.buttons(way._replace(action=partial(self._give_way, way)))

    def _give_way(self, way: Choice) -> None:
        self.dismiss()
        way.action()


class LinkSheet(Sheet):
    """The host's link during a game, for a friend who has lost the way back."""

    heading = marked("The room’s link")
    width = 600

    def __init__(self, app: Context, match: OnlineMatch) -> None:
        super().__init__(app)
        self._match, self.invitation = match, Invitation(app, match)

    @property
    def title(self) -> str:
        return labels(self.caption, self._match.invite.link)

    @property
    def home(self) -> str:
        return self.invitation.internet.home or "copy"

    def fill(self, flow: Flow) -> None:
        if request := request_news(self.app, self._match):
            flow.text(request.text, STRONG, Ink.SKY)
            flow.buttons(*request.choices)
        else:
            flow.aside(tr("Your friend can always come back by opening this link."))
        self.invitation.fill(flow)
        move = Choice("move", tr("Move to another device"), self._move, Tone.QUIET)
        flow.buttons(move, self.invitation.more_ways())

    def _move(self) -> None:
        self.app.show(SeatSheet(self.app, self._match))


class SeatSheet(Sheet):
    heading = marked("Move to another device")
    width = 540

    def __init__(self, app: Context, match: OnlineMatch) -> None:
        super().__init__(app)
        self._match = match

    def fill(self, flow: Flow) -> None:
        match = self._match
        link = match.invite._replace(token=match.ticket.token).link
        risk = tr("Do not share this link. Whoever opens it takes your seat, and sees your number.")
        flow.text(risk, STRONG, Ink.CORAL)
        side = flow.row(190, 12)
        flow.add(QrCode(cut_left(side, side.h, 18), link=link))
        copy = partial(self.app.copy, link, tr("Your private link is copied. Keep it to yourself."))
        button = Choice("copy", tr("Copy my private link"), copy, Tone.GO)
        flow.button(cut_bottom(side, 48), button, STRONG)
        how = tr("Open it on your own phone or computer.")
        if match.sharing.host:
            how = sentences(how, tr("This computer hosts the room, so leave the game open here."))
        flow.add(Paragraph(side, text=how, ink=Ink.MUTED))
