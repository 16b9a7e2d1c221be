"""The game screen's extras for a room: the connection, an absent friend, and the rematch."""

from collections.abc import Callable
from functools import partial

from hitblow.language import labels, marked, sentences, tr
from hitblow.play.online.match import SEAT_GONE, OnlineMatch
from hitblow.play.online.messages import LEFT, Ended
from hitblow.protocol import Error, State
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.game.screen import GameScreen
from hitblow.ui.screens.online.invitation import LinkSheet, SeatSheet
from hitblow.ui.screens.online.leaving import leave_room
from hitblow.ui.screens.online.prompts import new_link_choice
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.banner import News
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice

_ENDINGS: dict[str, str] = {
    Error.BAD_PROTOCOL: marked("The versions do not match"),
    Error.NO_ROOM: marked("There is no such room"),
    Error.ROOM_EXPIRED: marked("The room has expired"),
    Error.ROOM_CLOSED: marked("The room is closed"),
    Error.ROOM_FULL: marked("The room is full"),
    LEFT: marked("You have left"),
    Error.NO_SEAT: marked("You have no seat here"),
    Error.REPLACED: marked("Playing elsewhere"),
    "cannot_host": marked("Cannot host a room"),
}
_OFFER = marked("Your friend offers a rematch.")
_NO_REMATCH = {
    (True, True): marked("You withdrew your offer of a rematch."),
    (True, False): marked("You declined the rematch."),
    (False, True): marked("Your friend withdrew their offer of a rematch."),
    (False, False): marked("Your friend declined the rematch."),
}


def ending_headline(ended: Ended) -> str:
    return tr(_ENDINGS[ended.error]) if ended.error in _ENDINGS else tr("Trouble with the server")


def _told(first: str, rest: str = "") -> tuple[str, str]:
    return first.rstrip(".。"), sentences(first, rest)


class FriendGame(GameScreen):
    match: OnlineMatch

    def __init__(self, app: Context, match: OnlineMatch) -> None:
        super().__init__(app, match)
        self._offered = False

    @property
    def title(self) -> str:
        if self.match.ended:
            return ending_headline(self.match.ended)
        return labels(super().title, self._news()[0])

    def poll(self) -> bool:
        changed = super().poll()
        was_offered, self._offered = self._offered, self._state.rematch[1 - self._state.you]
        if self._offered and not was_offered:
            self.app.sound("set")
            if self.app.screens[-1] is not self:
                self.app.toast(tr(_OFFER))
        return changed

    def status(self) -> words.Status:
        ended, resigning = self.match.ended, self.match.seat.unsent.resigning
        if ended and not self.match.view.outcome:
            dropped = tr("Your resignation was not sent.") if resigning else ""
            return words.Status(ending_headline(ended), sentences(ended.said, dropped), Ink.CORAL)
        if resigning:
            advice = tr("The game ends once the server has heard.")
            return words.Status(tr("Resigning…"), advice, Ink.SKY)
        return super().status()

    def news(self) -> News:
        match = self.match
        stuck = match.can_abandon if match.connected else match.long_cut_off and match.in_play
        way_out = Choice(
            "way-out", tr("New game vs computer (ends this game)"), self._play_computer
        )
        choices = [way_out] if stuck else []
        if match.sharing.host and match.away_seconds is not None and not self._state.opponent.left:
            text, action = tr("Show the link"), self._show_link
            if match.internet_link_ended:
                text, action = tr("Make a new link"), self._make_new_link
            choices.insert(0, Choice("show-link", text, action, Tone.CHOSEN))
        elif not (match.connected or match.ended or match.sharing.host):
            choices.insert(0, new_link_choice(self.app, match))
        return News(self._news()[1], tuple(choices))

    def _news(self) -> tuple[str, str]:
        """The gist, for the window's title, and the news in full."""
        match, state = self.match, self._state
        if state.opponent.left:
            return _told(tr("Your friend has left."))
        if match.ended:
            return "", match.ended.said if state.outcome else ""
        if not match.connected:
            waiting = tr("Any move that you make is sent once the connection is back.")
            if match.seat.unsent.resigning:
                waiting = tr("Your resignation is sent once the connection is back.")
            return _told(tr("Reconnecting."), waiting)
        if match.internet_link_ended:
            ended = tr("The internet link has ended, so your friend cannot reach the game.")
            return tr("The internet link has ended"), ended
        if match.friend_is_shut_out:
            shut_out = tr("Your friend cannot reach the game yet.")
            return _told(tr("The internet link is reconnecting."), shut_out)
        if match.link_changed:
            return _told(tr("Your link has changed."), tr("Send your friend the new one."))
        if match.away_seconds is not None:
            time = "{}:{:02}".format(*divmod(match.away_seconds, 60))
            away = tr("Your friend has been away for {time}.", time=time)
            return tr("Your friend has been away"), away
        if state.rematch[1 - state.you]:
            return _told(tr(_OFFER))
        if state.rematch[state.you]:
            return _told(tr("Rematch offered."), tr("Waiting for your friend."))
        no = state.no_rematch
        return _told(tr(_NO_REMATCH[no.by == state.you, no.withdrawn]) if no else "")

    def offers(self) -> list[Choice]:
        match, state = self.match, self._state
        if match.ended or state.opponent.left:
            choices = [Choice("computer", tr("Play vs computer"), self._play_computer, Tone.GO)]
            if match.ended and match.ended.error == Error.NO_ROOM and not match.sharing.host:
                choices.append(new_link_choice(self.app, match))
            elif match.ended and match.ended.error not in SEAT_GONE:
                verb = tr("Play here") if match.ended.error == Error.REPLACED else tr("Try again")
                rejoin = Choice("rejoin", verb, match.go_on, Tone.GO)
                choices = [rejoin, choices[0]._replace(tone=Tone.PLAIN)]
            return choices
        if not state.outcome:
            return []
        yes, no = partial(match.rematch, True), partial(match.rematch, False)
        if state.rematch[state.you]:
            return [Choice("withdraw", tr("Withdraw the offer"), no)]
        rematch = Choice("rematch", tr("Rematch (swap sides)"), yes, Tone.GO)
        return [rematch, Choice("decline", tr("Decline"), no)] if any(state.rematch) else [rematch]

    def footer(self) -> list[Choice]:
        *resign, leave = super().footer()
        if self.match.ended or self._state.opponent.left:
            return [*resign, leave]
        text = tr("Link") if self.match.sharing.host else tr("Other device")
        return [*resign, Choice("link", text, self._show_link, Tone.QUIET), leave]

    def change_mode(self) -> None:
        self._leave(self.app.show_title)

    @property
    def _state(self) -> State:
        assert self.match.state
        return self.match.state

    def _show_link(self) -> None:
        self.app.show((LinkSheet if self.match.sharing.host else SeatSheet)(self.app, self.match))

    def _make_new_link(self) -> None:
        self.app.show(sheet := LinkSheet(self.app, self.match))
        sheet.invitation.internet.ask()

    def _leave(self, then: Callable[[], object]) -> None:
        """Asks first, if something would be lost."""
        match = self.match
        go: Callable[[], object] = partial(leave_room, self.app, match, then, match.can_abandon)
        if match.ended and match.ended.error == Error.REPLACED and match.sharing.host:
            detail = tr(
                "This computer hosts the room, so the game stops until you press “Continue”."
            )
        elif not match.in_play:
            go()
            return
        elif not match.connected:
            detail = tr("Your seat is kept. “Continue” on the title screen tries the server again.")
            go = then
        elif match.friend_is_shut_out:
            detail = tr("Your seat is kept. “Continue” on the title screen opens the room again.")
            go = then
        elif match.can_abandon:
            detail = tr("The game ends, and you win, as your friend is away.")
        else:
            detail = tr("Leaving resigns the game.")
        self.app.show(Confirm(self.app, tr("Leave this game?"), detail, tr("Leave"), go))

    def _play_computer(self) -> None:
        start = partial(self.app.start_named, "medium")
        if self.match.in_play and self.match.can_abandon:  # the button has said that it ends
            leave_room(self.app, self.match, start, abandon=True)
        else:
            self._leave(start)
