"""From asking for a room to the start of the game: connecting, inviting, and what can go wrong."""

from collections.abc import Callable
from functools import partial
from urllib.parse import urlsplit

from pygame import FRect

from hitblow.language import labels, marked, sentences, tr
from hitblow.play.online.links import Invite
from hitblow.play.online.match import OnlineMatch
from hitblow.play.online.messages import Dropped, Ended
from hitblow.play.online.visitor import Full, IsRace, Previewed, Requested
from hitblow.protocol import Error
from hitblow.rules import Phase
from hitblow.ui.drawing.theme import HEADLINE, SMALL, STRONG, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.game.screen import GameScreen
from hitblow.ui.screens.online.game import (
    WHERE_THE_ROOM_WENT,
    FriendPresenter,
    ending_headline,
    reopen_choice,
)
from hitblow.ui.screens.online.leaving import leave_room
from hitblow.ui.screens.online.link_panel import LinkPanel
from hitblow.ui.screens.online.prompts import server_choice
from hitblow.ui.screens.sheet import Confirm, Sheet
from hitblow.ui.screens.words import house_rules
from hitblow.ui.widgets.base import FocusRest
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.static import Label

_REQUEST_CODE_HEIGHT = 48
_GAP_ABOVE_BUTTONS = 18


class Lobby(Sheet):
    """The sheet that stays open until both seats are taken."""

    width = 600

    def __init__(self, app: Context, match: OnlineMatch, inviting: bool) -> None:
        super().__init__(app)
        self.match = match
        self.heading = marked("Play a friend") if inviting else marked("Join a friend")
        self._inviting = inviting
        self._link_panel = LinkPanel(app, match.sharing, lambda: match.absence.internet_link_ended)
        self._handed_over = False
        """The game screen has the match now, so the lobby must not close it."""

    @property
    def title(self) -> str:
        return labels(self._headline, self.match.sharing.invite.link if self._awaits_friend else "")

    @property
    def home(self) -> str:
        return self._link_panel.internet.home

    def poll(self) -> bool:
        changed = self.match.poll(self.app.motion.now)
        if isinstance(self.match.contact, IsRace):
            self.app.show_title()
            self.app.browse(Invite(self.match.ticket.server, self.match.ticket.room).link)
            return True
        if self.match.leaving:  # even if the friend has just joined
            return changed
        has_begun = self.match.view.phase is not Phase.WAITING
        if has_begun and (self.match.connected or self.match.ended):
            self._handed_over = True
            self.app.sound("set")
            self.app.go_to(GameScreen(self.app, self.match, FriendPresenter))
        return changed

    def dismiss(self) -> None:
        self._leave(super().dismiss)

    def _leave(self, then: Callable[[], object]) -> None:
        """Asks first, if there is a room to close."""
        leave = partial(leave_room, self.app, self.match, then)
        if self.match.state and not self.match.ended:
            question = Confirm(
                self.app,
                question=tr("Close this room?"),
                detail=tr("Its link will stop working."),
                verb=tr("Close the room"),
                action=leave,
                keep=tr("Keep waiting"),
            )
            self.app.show(question)
        else:
            leave()

    def close(self) -> None:
        if not self._handed_over:
            self.match.close()

    def fill(self, flow: Flow) -> None:
        match = self.match
        flow.text(self._headline, STRONG, Ink.CORAL if self._in_trouble else Ink.SKY)
        if self._awaits_friend:
            self._invite(flow)
        elif isinstance(match.contact, Previewed):
            self._show_house_rules(flow)
        elif isinstance(match.contact, Full):
            self._offer_to_ask(flow, match.contact)
        elif isinstance(match.contact, Requested):
            self._show_request(flow, match.contact)
        else:
            self._show_progress(flow)

    @property
    def _awaits_friend(self) -> bool:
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
                return tr("This room has house rules")
            case Full():
                return tr("Both seats are taken")
            case Requested():
                return tr("Waiting to be let in")
            case Dropped(busy=True):
                return tr("The server is busy")
            case Dropped():
                return tr("Reconnecting…") if self.match.state else tr("Cannot reach the server")
        return tr("Waiting for your friend") if self._awaits_friend else tr("Connecting…")

    def _back(self) -> Choice:
        return Choice("back", tr("Back"), self.dismiss)

    def _show_house_rules(self, flow: Flow) -> None:
        flow.text(tr("{rules}.", rules=house_rules(self.match.mode.rules)))
        join = Choice("join", tr("Join"), self.match.go_on, Tone.GO)
        flow.buttons(join, self._back(), gap=_GAP_ABOVE_BUTTONS)

    def _offer_to_ask(self, flow: Flow, full: Full) -> None:
        if full.refusal:
            flow.text(full.refusal.said, ink=Ink.CORAL)
        if full.can_ask:
            flow.text(tr("If one of them is meant for you, the other player can let you in."))
        else:
            flow.text(tr("If one of them is yours, wait here. You can ask for it once it is idle."))
        ask = Choice("ask", tr("Ask to be let in"), self.match.go_on, Tone.GO, full.can_ask)
        flow.buttons(ask, self._back(), gap=_GAP_ABOVE_BUTTONS)

    def _show_request(self, flow: Flow, asking: Requested) -> None:
        flow.add(FocusRest(FRect(), "rest"))
        flow.text(tr("Tell your friend this code, so that they know the request is yours."))
        row = flow.row(_REQUEST_CODE_HEIGHT, gap=12)
        flow.add(Label(row, "request", text=asking.request_id, style=HEADLINE, align="centre"))
        flow.buttons(Choice("withdraw", tr("Cancel"), self.dismiss), gap=_GAP_ABOVE_BUTTONS)

    def _show_progress(self, flow: Flow) -> None:
        """While there is no seat: where the room is, or why it cannot be reached."""
        if not self._in_trouble:  # a second Enter must not undo the first
            flow.add(FocusRest(FRect(), "rest"))
        contact = self.match.contact
        address = urlsplit(self.match.ticket.server).netloc
        if isinstance(contact, Ended):
            flow.text(contact.said)
            if contact.error == Error.BAD_PROTOCOL:
                flow.aside(tr("Update the game, or open the link in a browser."))
        elif isinstance(contact, Dropped):
            self._explain_drop(flow, contact, address)
        elif address:
            flow.aside(tr("The room is on {address}.", address=address))
        else:
            flow.aside(tr("The room is on this computer."))
        flow.buttons(*self._ways_on(), gap=_GAP_ABOVE_BUTTONS)

    def _explain_drop(self, flow: Flow, dropped: Dropped, address: str) -> None:
        reason = sentences(dropped.reason.said, tr("Still trying."))
        flow.text(tr("{name}: {value}", name=address, value=reason) if address else reason)
        if self._inviting or dropped.busy:
            return
        if self.match.resumed:
            flow.aside(tr(WHERE_THE_ROOM_WENT))
        else:
            check = tr("Check the link. If your friend hosts, their game must be open.")
            near = tr("Unless it is an internet link, you must be on their network.")
            flow.aside(sentences(check, near))

    def _ways_on(self) -> list[Choice]:
        back = self._back()
        if not self._in_trouble:
            return [back]
        error = self.match.ended.error if self.match.ended else None
        if error == Error.REPLACED:
            return [Choice("rejoin", tr("Play here"), self.match.go_on, Tone.GO), back]
        computer = Choice("computer", tr("Play vs computer"), self._play_computer)
        if self._inviting:
            return [back, server_choice(self.app, self._reopen), computer]
        if error == Error.ROOM_FULL:
            return [reopen_choice(self.app, self.match), back, computer]
        return [back, computer]

    def _invite(self, flow: Flow) -> None:
        match = self.match
        changed = match.absence.link_changed and bool(match.resumed)
        advice = tr("Send them the link, or let them scan it. They need only a browser.")
        if changed and match.absence.internet_link_ended:
            advice = tr("The internet link that you had has ended.")
        elif changed:
            advice = tr("The link has changed, so send them this one.")
        flow.text(advice, ink=Ink.CORAL if changed else Ink.MUTED, gap=0)
        if rules := house_rules(match.mode.rules):
            flow.text(tr("House rules: {rules}.", rules=rules), SMALL, Ink.SKY)
        self._link_panel.fill(flow)
        instead = tr("Play vs computer instead of waiting")
        more = self._link_panel.more_ways(server_choice(self.app, self._reopen))
        flow.buttons(Choice("computer", instead, self._play_computer, Tone.QUIET), more)

    def _reopen(self) -> None:
        """Close this room, and make another on the server that has just been chosen."""

        def start() -> None:
            self.app.dismiss(self)
            self.app.start_named("friend")

        self._leave(start)

    def _play_computer(self) -> None:
        self._leave(partial(self.app.start_named, "medium"))
