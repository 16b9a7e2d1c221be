"""From asking for a room to the start of the game: connecting, inviting, and what can go wrong."""

from urllib.parse import urlsplit

from hitblow.play.online.match import OnlineMatch
from hitblow.play.online.messages import Dropped, Ended, Previewed
from hitblow.protocol import Error
from hitblow.rules import STANDARD, Phase
from hitblow.ui.drawing.theme import SMALL, STRONG, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.online.game import FriendGame, ending_headline
from hitblow.ui.screens.online.invitation import Invitation
from hitblow.ui.screens.online.leaving import leave_room
from hitblow.ui.screens.online.prompts import NewLinkPrompt, ServerPrompt
from hitblow.ui.screens.sheet import Confirm, Sheet
from hitblow.ui.screens.words import house_rules
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice, Flow

_INSTEAD = "Play vs computer instead of waiting"
_WAYS_ON: dict[str, str] = {
    Error.BAD_PROTOCOL: "Update the game, or open the link in a browser.",
    Error.ROOM_FULL: "Ask your friend to make a new room. If a seat in this one is yours, choose "
    "“Move to another device” where you were playing.",
}


class Lobby(Sheet):
    width = 600

    def __init__(self, app: Context, match: OnlineMatch, inviting: bool) -> None:
        super().__init__(app)
        self.match = match
        self.heading = "Play a friend" if inviting else "Join a friend"
        self._inviting = inviting
        self._invitation = Invitation(app, match)
        self._handed_over = False

    @property
    def title(self) -> str:
        return f"{self._headline} · {self.match.invite.link}" if self._waiting else self._headline

    @property
    def home(self) -> str:
        return self._invitation.internet.home

    def poll(self) -> bool:
        changed = self.match.poll(self.app.motion.now)
        if self.match.leaving:  # even if the friend has just joined
            return changed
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
        leave_room(self.app, self.match, super().dismiss)

    def close(self) -> None:
        if not self._handed_over:
            self.match.close()

    def fill(self, flow: Flow) -> None:
        match = self.match
        flow.text(self._headline, STRONG, Ink.CORAL if self._in_trouble else Ink.SKY)
        if self._waiting:
            self._invite(flow)
        elif isinstance(match.contact, Previewed):
            flow.text(f"{house_rules(match.mode.rules)}.")
            flow.buttons(
                Choice("join", "Join", match.go_on, Tone.GO),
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
        return isinstance(self.match.contact, Dropped | Ended)

    @property
    def _headline(self) -> str:
        match self.match.contact:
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
            if advice := _WAYS_ON.get(match.ended.error):
                flow.text(advice, ink=Ink.MUTED)
        elif isinstance(match.contact, Dropped):
            flow.text(f"{where}: {match.contact.reason} Still trying.")
            if not self._inviting and not match.contact.busy:
                flow.text(
                    "Check the link. If your friend hosts, their game must be open. Unless it is "
                    "an internet link, you must be on their network.",
                    ink=Ink.MUTED,
                )
        else:
            flow.text(f"The room is on {where}.", ink=Ink.MUTED)
        if match.ended and match.ended.error == Error.REPLACED:
            choices.insert(0, Choice("rejoin", "Play here", match.go_on, Tone.GO))
        elif self._in_trouble:
            if self._inviting:
                choices.append(Choice("server", "Server…", self._change_server))
            elif match.resumed:
                choices.append(Choice("new-link", "Paste a new link", self._paste_new_link))
            choices.append(Choice("computer", "Play vs computer", self._play_computer))
        flow.buttons(*choices, gap=18)

    def _invite(self, flow: Flow) -> None:
        match = self.match
        changed = match.link_changed and bool(match.resumed)
        advice = "Send them the link, or let them scan it. They need only a browser."
        if changed and match.internet_link_ended:
            advice = "The internet link that you had has ended."
        elif changed:
            advice = "The link has changed, so send them this one."
        flow.text(advice, ink=Ink.CORAL if changed else Ink.MUTED, gap=0)
        if match.mode.rules != STANDARD:
            flow.text(f"House rules: {house_rules(match.mode.rules)}.", SMALL, Ink.SKY)
        self._invitation.fill(flow)
        flow.buttons(
            Choice("computer", _INSTEAD, self._play_computer, Tone.QUIET),
            Choice("server", "Server…", self._change_server, Tone.QUIET),
        )

    def _paste_new_link(self) -> None:
        self.app.show(NewLinkPrompt(self.app, self.match.ticket.room, self.match.move_to))

    def _change_server(self) -> None:
        def reopen() -> None:
            self.app.dismiss(self)
            self.app.start_named("friend")

        self.app.show(ServerPrompt(self.app, then=lambda: leave_room(self.app, self.match, reopen)))

    def _play_computer(self) -> None:
        leave_room(self.app, self.match, lambda: self.app.start_named("medium"))
