"""A room's link with its QR code, who can open it, and the ways to make it reach further."""

from collections.abc import Callable
from functools import partial
from urllib.parse import urlsplit

from hitblow.language import marked, tr
from hitblow.play.online.reach import Reach, reach_of
from hitblow.play.online.sharing import Sharing
from hitblow.tunnel import Open
from hitblow.ui.drawing.theme import CAPTION, HEADING, SMALL, STRONG, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.online.internet_link import InternetLink
from hitblow.ui.screens.online.prompts import ask_for_own_address
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import cut_bottom, cut_left, cut_top
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.qr import QrCode
from hitblow.ui.widgets.static import Box, Label, Paragraph

QR_GAP = 18
COPY_BUTTON_HEIGHT = 48
_QR_SIZE = 164
_CAPTION_HEIGHT = 20
_REACH_HEIGHT = 32
_LINK_HEIGHT = 40
_LINK_PADDING = 10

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


class LinkPanel:
    """The part of a sheet that invites people to a room, whatever is played there."""

    def __init__(self, app: Context, sharing: Sharing, link_has_ended: Callable[[], bool]) -> None:
        """`link_has_ended` says whether someone is shut out, as their internet link has ended."""
        self._app = app
        self._sharing = sharing
        self._link_has_ended = link_has_ended
        self.internet = InternetLink(app, sharing, link_has_ended)

    def fill(self, flow: Flow) -> None:
        invite = self._sharing.invite
        self._add_qr_code(flow, invite.link)
        row = flow.row(_LINK_HEIGHT, gap=10)
        inside = row.inflate(-2 * _LINK_PADDING, 0)
        flow.add(
            Box(row, ink=Ink.NIGHT, radius=10),
            Label(inside, "link", text=invite.link, ink=Ink.SKY, align="centre"),
        )
        if self._sharing.host:
            self.internet.fill(flow)
            if self._sharing.can_open_tunnel:
                flow.buttons(self.internet.choice(), gap=10)
        else:
            by_code = tr(
                "Or they open {address} and type the room code {code}.",
                address=urlsplit(invite.link).netloc,
                code=invite.room,
            )
            flow.footnote(by_code, gap=8)

    def more_ways(self, *others: Choice) -> Choice:
        """The button that opens the rarer ways to connect, with `others` among them."""

        def show() -> None:
            self._app.show(MoreWays(self._app, self._sharing, others))

        enabled = bool(others) or self._sharing.can_open_tunnel
        return Choice("more-ways", tr("More ways to connect"), show, Tone.QUIET, enabled)

    def _add_qr_code(self, flow: Flow, link: str) -> None:
        """Beside it stand who can open the link, and the button that copies it."""
        area = flow.row(_QR_SIZE, gap=12)
        flow.add(QrCode(cut_left(area, area.h, QR_GAP), link=link))

        copy = partial(self._app.copy, link, tr("The link is copied."))
        tone = Tone.QUIET if self._awaits_internet_link() else Tone.GO
        button = Choice("copy", tr("Copy link"), copy, tone)
        flow.button(cut_bottom(area, COPY_BUTTON_HEIGHT), button, STRONG)

        reach = reach_of(link)
        caption = tr("Who can open this link")
        flow.label(cut_top(area, _CAPTION_HEIGHT, 0), caption, CAPTION, Ink.MUTED)
        who = tr(_WHO[reach])
        flow.add(Label(cut_top(area, _REACH_HEIGHT, 0), "reach", text=who, style=HEADING))
        flow.add(Paragraph(area, text=tr(_MEANING[reach]), style=SMALL, ink=Ink.MUTED))

    def _awaits_internet_link(self) -> bool:
        """If so, the link on show is not the one to send."""
        tunnel = self._sharing.tunnel
        is_not_open_yet = tunnel is not None and not isinstance(tunnel, Open)
        return is_not_open_yet or self._link_has_ended()


class MoreWays(Sheet):
    """Offers this computer's other addresses, a typed one, and whatever else its opener adds."""

    heading = marked("More ways to connect")
    fleeting = True

    def __init__(self, app: Context, sharing: Sharing, others: tuple[Choice, ...]) -> None:
        super().__init__(app)
        self._sharing = sharing
        self._others = others

    def fill(self, flow: Flow) -> None:
        sharing = self._sharing
        flow.text(sharing.invite.link, ink=Ink.SKY)
        ways = list(self._others)
        if sharing.can_open_tunnel:
            total = len(sharing.own)
            if total > 1 and not sharing.typed:
                number = sharing.chosen + 1
                text = tr("Another address ({number} of {total})", number=number, total=total)
                flow.buttons(Choice("address", text, sharing.next_address, stepper=True))
            ask = partial(ask_for_own_address, self.app, sharing)
            ways.insert(0, Choice("own-address", tr("Type an address…"), ask))
        for way in ways:
            flow.buttons(way._replace(action=partial(self._close_and_take, way)))

    def _close_and_take(self, way: Choice) -> None:
        self.dismiss()
        way.action()
