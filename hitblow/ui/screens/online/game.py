"""The game screen's extras for a room: the connection, an absent friend, and the rematch."""

from collections.abc import Callable
from functools import partial

from hitblow.play.online.match import SEAT_GONE, OnlineMatch
from hitblow.play.online.messages import LEFT, Ended
from hitblow.protocol import Error, State
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.game.screen import GameScreen
from hitblow.ui.screens.online.invitation import LinkSheet, SeatSheet
from hitblow.ui.screens.online.leaving import leave_room
from hitblow.ui.screens.online.prompts import NewLinkPrompt
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.banner import News
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice

_ENDINGS: dict[str, str] = {
    Error.BAD_PROTOCOL: "The versions do not match",
    Error.NO_ROOM: "There is no such room",
    Error.ROOM_EXPIRED: "The room has expired",
    Error.ROOM_CLOSED: "The room is closed",
    Error.ROOM_FULL: "The room is full",
    LEFT: "You have left",
    Error.NO_SEAT: "You have no seat here",
    Error.REPLACED: "Playing elsewhere",
    "cannot_host": "Cannot host a room",
}
_OFFER = "Your friend offers a rematch"
_NO_REMATCH = {
    (True, True): "You withdrew your offer of a rematch",
    (True, False): "You declined the rematch",
    (False, True): "Your friend withdrew their offer of a rematch",
    (False, False): "Your friend declined the rematch",
}


def ending_headline(ended: Ended) -> str:
    return _ENDINGS.get(ended.error, "Trouble with the server")


class FriendGame(GameScreen):
    match: OnlineMatch

    def __init__(self, app: Context, match: OnlineMatch) -> None:
        super().__init__(app, match)
        self._offered = False

    @property
    def title(self) -> str:
        if self.match.ended:
            return ending_headline(self.match.ended)
        return " · ".join(filter(None, (super().title, self._news()[0])))

    def poll(self) -> bool:
        changed = super().poll()
        was_offered, self._offered = self._offered, self._state.rematch[1 - self._state.you]
        if self._offered and not was_offered:
            self.app.sound("set")
            if self.app.screens[-1] is not self:
                self.app.toast(f"{_OFFER}.")
        return changed

    def status(self) -> words.Status:
        ended = self.match.ended
        if ended and not self.match.view.outcome:
            dropped = " Your resignation was not sent." * self.match.seat.unsent.resigning
            return words.Status(ending_headline(ended), ended.message + dropped, Ink.CORAL)
        if self.match.seat.unsent.resigning:
            return words.Status("Resigning…", "The game ends once the server has heard.", Ink.SKY)
        return super().status()

    def news(self) -> News:
        match, (gist, rest) = self.match, self._news()
        stuck = match.can_abandon if match.connected else match.long_cut_off and match.in_play
        way_out = Choice("way-out", "New game vs computer (ends this game)", self._play_computer)
        choices = [way_out] if stuck else []
        if match.sharing.host and match.away_seconds is not None and not self._state.opponent.left:
            text, action = "Show the link", self._show_link
            if match.internet_link_ended:
                text, action = "Make a new link", self._make_new_link
            choices.insert(0, Choice("show-link", text, action, Tone.CHOSEN))
        elif not (match.connected or match.ended or match.sharing.host):
            choices.insert(0, self._new_link())
        return News(gist + rest, tuple(choices))

    def _news(self) -> tuple[str, str]:
        """The gist, which the window's title has too, and the rest of the sentence."""
        match, state = self.match, self._state
        if state.opponent.left:
            return "Your friend has left", "."
        if match.ended:
            return "", match.ended.message if state.outcome else ""
        if not match.connected:
            waiting = (
                "Your resignation" if match.seat.unsent.resigning else "Any move that you make"
            )
            return "Reconnecting", f". {waiting} is sent once the connection is back."
        if match.internet_link_ended:
            return "The internet link has ended", ", so your friend cannot reach the game."
        if match.friend_is_shut_out:
            return "The internet link is reconnecting", ". Your friend cannot reach the game yet."
        if match.link_changed:
            return "Your link has changed", ". Send your friend the new one."
        if match.away_seconds is not None:
            minutes, seconds = divmod(match.away_seconds, 60)
            return "Your friend has been away", f" for {minutes}:{seconds:02}."
        if state.rematch[1 - state.you]:
            return _OFFER, "."
        if state.rematch[state.you]:
            return "Rematch offered", ". Waiting for your friend."
        if not (no := state.no_rematch):
            return "", ""
        return _NO_REMATCH[no.by == state.you, no.withdrawn], "."

    def offers(self) -> list[Choice]:
        match, state = self.match, self._state
        if match.ended or state.opponent.left:
            choices = [Choice("computer", "Play vs computer", self._play_computer, Tone.GO)]
            if match.ended and match.ended.error == Error.NO_ROOM and not match.sharing.host:
                choices.append(self._new_link())
            elif match.ended and match.ended.error not in SEAT_GONE:
                verb = "Play here" if match.ended.error == Error.REPLACED else "Try again"
                choices = [
                    Choice("rejoin", verb, match.go_on, Tone.GO),
                    choices[0]._replace(tone=Tone.PLAIN),
                ]
            return choices
        if not state.outcome:
            return []
        if state.rematch[state.you]:
            return [Choice("withdraw", "Withdraw the offer", lambda: match.rematch(False))]
        decline = (
            [Choice("decline", "Decline", lambda: match.rematch(False))]
            if any(state.rematch)
            else []
        )
        return [
            Choice("rematch", "Rematch (swap sides)", lambda: match.rematch(True), Tone.GO),
            *decline,
        ]

    def footer(self) -> list[Choice]:
        *resign, leave = super().footer()
        if self.match.ended or self._state.opponent.left:
            return [*resign, leave]
        text = "Link" if self.match.sharing.host else "Other device"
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

    def _new_link(self) -> Choice:
        def ask() -> None:
            self.app.show(NewLinkPrompt(self.app, self.match.ticket.room, self.match.move_to))

        return Choice("new-link", "Paste a new link", ask)

    def _leave(self, then: Callable[[], object]) -> None:
        """Asks first, if something would be lost."""
        match = self.match
        go: Callable[[], object] = partial(leave_room, self.app, match, then, match.can_abandon)
        if match.ended and match.ended.error == Error.REPLACED and match.sharing.host:
            detail = "This computer hosts the room, so the game stops until you press “Continue”."
        elif not match.in_play:
            go()
            return
        elif not match.connected:
            detail, go = (
                "Your seat is kept. “Continue” on the title screen tries the server again.",
                then,
            )
        elif match.friend_is_shut_out:
            detail, go = (
                "Your seat is kept. “Continue” on the title screen opens the room again.",
                then,
            )
        else:
            detail = (
                "The game ends, and you win, as your friend is away."
                if match.can_abandon
                else "Leaving resigns the game."
            )
        self.app.show(Confirm(self.app, "Leave this game?", detail, "Leave", go))

    def _play_computer(self) -> None:
        start = partial(self.app.start_named, "medium")
        if (
            self.match.in_play and self.match.can_abandon
        ):  # the button has said that it ends the game
            leave_room(self.app, self.match, start, abandon=True)
        else:
            self._leave(start)
