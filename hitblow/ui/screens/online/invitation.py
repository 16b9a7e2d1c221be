"""A room's link with its QR code, who can open it, and the ways to make it reach further."""

from urllib.parse import urlsplit

from hitblow.play.online.match import OnlineMatch
from hitblow.play.online.reach import Reach, reach_of
from hitblow.tunnel import Fetching, Open, Opening
from hitblow.ui.drawing.theme import CAPTION, HEADING, SMALL, STRONG, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.online.internet_link import InternetLink
from hitblow.ui.screens.online.prompts import AddressPrompt
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import cut_bottom, cut_left, cut_top
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.qr import QrCode
from hitblow.ui.widgets.static import Box, Label, Paragraph

_WHO = {
    Reach.THIS_COMPUTER: ("This computer only", "Nobody on another device can open it."),
    Reach.THIS_NETWORK: ("This network only", "Your friend must be on your Wi-Fi or network."),
    Reach.ANYONE: ("Anyone who has it", "It works from any network."),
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
        flow.add(
            Button(cut_bottom(side, 48), "copy", text="Copy link", action=self._copy, tone=tone)
        )
        who, detail = _WHO[reach_of(link)]
        flow.add(
            Label(
                cut_top(side, 20, 0), text="Who can open this link", style=CAPTION, ink=Ink.MUTED
            ),
            Label(cut_top(side, 32, 0), "reach", text=who, style=HEADING),
            Paragraph(side, text=detail, style=SMALL, ink=Ink.MUTED),
        )
        row = flow.row(40, 10)
        flow.add(
            Box(row, ink=Ink.NIGHT, radius=10),
            Label(row.inflate(-20, 0), "link", text=link, ink=Ink.SKY, align="centre"),
        )
        if not sharing.host:
            where = urlsplit(link).netloc
            flow.text(
                f"Or they open {where} and type the room code {self._match.ticket.room}.",
                SMALL,
                Ink.MUTED,
                8,
            )
        else:
            self.internet.fill(flow)
            if not isinstance(sharing.tunnel, Fetching | Opening | Open):
                self._other_ways(flow)

    def _other_ways(self, flow: Flow) -> None:
        sharing = self._sharing
        flow.buttons(
            self.internet.choice(),
            Choice(
                "own-address",
                "Type an address…",
                lambda: self._app.show(AddressPrompt(self._app, sharing)),
                Tone.QUIET,
            ),
            gap=10,
        )
        if len(sharing.own) > 1 and not sharing.typed:
            text = (
                f"Another address ({sharing.chosen % len(sharing.own) + 1} of {len(sharing.own)})"
            )
            flow.add(
                Button(
                    flow.row(34),
                    "address",
                    text=text,
                    action=sharing.next_address,
                    tone=Tone.QUIET,
                    style=CAPTION,
                    stepper=True,
                )
            )

    def _copy(self) -> None:
        self._app.copy(self._match.invite.link, "The link is copied.")


class LinkSheet(Sheet):
    """The host's link during a game, for a friend who has lost the way back."""

    heading = "The room’s link"
    width = 600

    def __init__(self, app: Context, match: OnlineMatch) -> None:
        super().__init__(app)
        self._match, self.invitation = match, Invitation(app, match)

    @property
    def title(self) -> str:
        return f"{self.heading} · {self._match.invite.link}"

    @property
    def home(self) -> str:
        return self.invitation.internet.home

    def fill(self, flow: Flow) -> None:
        flow.text(
            "To keep their seat at a new link, your friend copies it, goes back to the game that "
            "they have open, and chooses “Paste a new link”.",
            ink=Ink.MUTED,
        )
        self.invitation.fill(flow)
        flow.buttons(
            Choice(
                "move",
                "Move to another device",
                lambda: self.app.show(SeatSheet(self.app, self._match)),
                Tone.QUIET,
            )
        )


class SeatSheet(Sheet):
    heading = "Move to another device"
    width = 540

    def __init__(self, app: Context, match: OnlineMatch) -> None:
        super().__init__(app)
        self._match = match

    def fill(self, flow: Flow) -> None:
        match = self._match
        link = match.invite._replace(token=match.ticket.token).link
        flow.text(
            "Do not share this link. Whoever opens it takes your seat, and sees your number.",
            STRONG,
            Ink.CORAL,
        )
        side = flow.row(190, 12)
        flow.add(QrCode(cut_left(side, side.h, 18), link=link))
        copy = cut_bottom(side, 48)
        hosting = " This computer hosts the room, so leave the game open here." * bool(
            match.sharing.host
        )
        flow.add(
            Paragraph(side, text=f"Open it on your own phone or computer.{hosting}", ink=Ink.MUTED),
            Button(
                copy,
                "copy",
                text="Copy my private link",
                tone=Tone.GO,
                action=lambda: self.app.copy(
                    link, "Your private link is copied. Keep it to yourself."
                ),
            ),
        )
