"""From asking for a room to the start of the game: connecting, inviting, and what can go wrong."""

from urllib.parse import urlsplit

from hitblow.play.online.match import OnlineMatch
from hitblow.play.online.messages import Dropped, Ended, Previewed, Seated
from hitblow.protocol import Error
from hitblow.rules import STANDARD, Phase
from hitblow.ui.drawing.theme import BODY, CAPTION, HEADLINE, SMALL, STRONG, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.online.game import FriendGame, ending_headline
from hitblow.ui.screens.online.prompts import ServerPrompt
from hitblow.ui.screens.sheet import Confirm, Sheet
from hitblow.ui.screens.words import house_rules
from hitblow.ui.widgets.base import cut_bottom, cut_left, cut_top
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.qr import QrCode
from hitblow.ui.widgets.static import Box, Label

_INSTEAD = "Play vs computer instead of waiting"


class Lobby(Sheet):
    width = 600

    def __init__(self, app: Context, match: OnlineMatch, inviting: bool) -> None:
        super().__init__(app)
        self.match = match
        self.heading = "Play a friend" if inviting else "Join a friend"
        self._inviting = inviting
        self._address = 0
        self._handed_over = False

    @property
    def title(self) -> str:
        return f"{self._headline} · {self._link}" if self._waiting else self._headline

    def poll(self) -> bool:
        changed = self.match.poll(self.app.motion.now)
        if self.match.view.phase is not Phase.WAITING and (
            self.match.connected or self.match.ended
        ):
            self._handed_over = True
            self.app.sound("set")
            self.app.go_to(FriendGame(self.app, self.match))
        return changed

    def dismiss(self) -> None:
        if self.match.state and not self.match.ended:
            detail = "Its link will stop working."
            self.app.show(
                Confirm(
                    self.app,
                    "Close this room?",
                    detail,
                    "Close the room",
                    self._back_out,
                    "Keep waiting",
                )
            )
        else:
            self._back_out()

    def _back_out(self) -> None:
        self._leave()
        super().dismiss()

    def close(self) -> None:
        if not self._handed_over:
            self.match.close()

    def fill(self, flow: Flow) -> None:
        match = self.match
        flow.text(self._headline, STRONG, Ink.CORAL if self._in_trouble else Ink.SKY)
        if self._waiting:
            self._invitation(flow)
        elif isinstance(match.link, Previewed):
            flow.text(f"{house_rules(match.mode.rules)}.")
            flow.buttons(
                Choice("join", "Join", match.accept_rules, Tone.GO),
                Choice("back", "Back", self.dismiss),
                gap=18,
            )
        else:
            self._progress(flow)

    @property
    def _waiting(self) -> bool:
        return self.match.connected and bool(self.match.state)

    @property
    def _in_trouble(self) -> bool:
        return isinstance(self.match.link, Dropped | Ended)

    @property
    def _links(self) -> list[str]:
        assert isinstance(self.match.link, Seated)
        return self.match.link.links

    @property
    def _link(self) -> str:
        return self._links[self._address % len(self._links)]

    @property
    def _headline(self) -> str:
        match self.match.link:
            case Ended() as ended:
                return ending_headline(ended)
            case Previewed():
                return "This room has house rules"
            case Dropped(busy=True):
                return "The server is busy"
            case Dropped():
                return "Reconnecting…" if self.match.state else "Cannot reach the server"
        return "Waiting for your friend" if self._waiting else "Connecting…"

    def _progress(self, flow: Flow) -> None:
        match, choices = self.match, [Choice("back", "Back", self.dismiss)]
        where = urlsplit(match.ticket.server).netloc or "this computer"
        if match.ended:
            flow.text(match.ended.message)
            if match.ended.error == Error.BAD_PROTOCOL:
                flow.text("Update the game, or open the link in a browser.", ink=Ink.MUTED)
        elif isinstance(match.link, Dropped):
            flow.text(f"{where}: {match.link.reason} Still trying.")
            if not self._inviting and not match.link.busy:
                flow.text(
                    "Check the link. If your friend hosts, their game must be open and you must be "
                    "on the same network.",
                    ink=Ink.MUTED,
                )
        else:
            flow.text(f"The room is on {where}.", ink=Ink.MUTED)
        if self._in_trouble:
            if self._inviting:
                choices.append(Choice("server", "Server…", self._change_server))
            choices.append(Choice("computer", "Play vs computer", self._play_computer))
        flow.buttons(*choices, gap=18)

    def _invitation(self, flow: Flow) -> None:
        match = self.match
        flow.text(
            "Send them the link, or let them scan it. They need only a browser.",
            ink=Ink.MUTED,
            gap=0,
        )
        side = flow.row(180, 14)
        flow.add(QrCode(cut_left(side, side.h, 18), link=self._link))
        flow.add(Label(cut_top(side, 20, 0), text="Room code", style=CAPTION, ink=Ink.MUTED))
        flow.add(Label(cut_top(side, 44), text=match.ticket.room, style=HEADLINE._replace(size=36)))
        other = cut_bottom(side, 40) if len(self._links) > 1 else None
        flow.add(
            Button(cut_bottom(side, 50), "copy", text="Copy link", action=self._copy, tone=Tone.GO)
        )
        if other:
            text = f"Another address ({self._address % len(self._links) + 1} of {len(self._links)})"
            flow.add(
                Button(
                    other,
                    "address",
                    text=text,
                    action=self._next_address,
                    style=CAPTION,
                    stepper=True,
                )
            )
        link = flow.row(42, 12)
        flow.add(Box(link, ink=Ink.NIGHT, radius=10))
        flow.add(
            Label(
                link.inflate(-20, 0),
                "link",
                text=self._link,
                style=BODY,
                ink=Ink.SKY,
                align="centre",
            )
        )
        if match.mode.rules != STANDARD:
            flow.text(f"House rules: {house_rules(match.mode.rules)}.", SMALL, Ink.SKY, gap=12)
        flow.text(self._reach(), SMALL, Ink.MUTED, gap=12)
        flow.buttons(
            Choice("computer", _INSTEAD, self._play_computer),
            Choice("server", "Server…", self._change_server),
            gap=14,
        )

    def _reach(self) -> str:
        host = urlsplit(self._link).hostname or ""
        if self.match.ticket.server:
            return f"This link works for anyone who can reach {host}."
        alone = host.startswith("127.") or host in ("localhost", "::1")
        here = (
            "on this computer only, not on the same network"
            if alone
            else "on the same network only"
        )
        return (
            f"This link works {here}. To play across the internet, use a server that you can both "
            "reach: press “Server…”."
        )

    def _copy(self) -> None:
        self.app.copy(self._link, "The link is copied.")

    def _next_address(self) -> None:
        self._address += 1

    def _leave(self) -> None:
        if self.match.state or not self.match.resumed:  # backing out of Continue must not resign
            self.match.leave()

    def _change_server(self) -> None:
        def reopen() -> None:
            self._back_out()
            self.app.start_named("friend")

        self.app.show(ServerPrompt(self.app, then=reopen))

    def _play_computer(self) -> None:
        self._leave()
        self.app.start_named("medium")
