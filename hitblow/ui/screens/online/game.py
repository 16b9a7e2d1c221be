"""The game screen's extras for a room: the state of the link, an absent friend, and the rematch."""

from hitblow.play.online.match import ROOM_GONE, OnlineMatch, Wish
from hitblow.play.online.messages import Ended
from hitblow.protocol import Error, State
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.game.screen import GameScreen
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
    "replaced": "Playing elsewhere",
    "cannot_host": "Cannot host a room",
}
_OFFER = "Your friend offers a rematch"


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
        if refusal := self.match.take_refusal():
            self.entry.hand_back(*refusal)
        was_offered, self._offered = self._offered, self._state.rematch[1 - self._state.you]
        if self._offered and not was_offered:
            self.app.sound("set")
            if self.app.screens[-1] is not self:
                self.app.toast(f"{_OFFER}.")
        return changed

    def status(self) -> words.Status:
        ended = self.match.ended
        if ended and not self.match.view.outcome:
            return words.Status(ending_headline(ended), ended.message, Ink.CORAL)
        return super().status()

    def news(self) -> News:
        match, (gist, rest) = self.match, self._news()
        stuck = match.can_abandon if match.connected else match.long_cut_off and match.in_play
        way_out = Choice("way-out", "New game vs computer (ends this game)", self._play_computer)
        return News(gist + rest, (way_out,) if stuck else ())

    def _news(self) -> tuple[str, str]:
        """The gist, which the window's title has too, and the rest of the sentence."""
        match, state = self.match, self._state
        if state.opponent.left:
            return "Your friend has left", "."
        if match.ended:
            return "", match.ended.message if state.outcome else ""
        if not match.connected:
            waiting = "Your resignation" if match.wish is Wish.RESIGN else "Any move that you make"
            return "Reconnecting", f". {waiting} is sent when the link is back."
        if match.away_seconds is not None:
            minutes, seconds = divmod(match.away_seconds, 60)
            return "Your friend has been away", f" for {minutes}:{seconds:02}."
        if state.rematch[1 - state.you]:
            return _OFFER, "."
        if state.rematch[state.you]:
            return "Rematch offered", ". Waiting for your friend."
        return (
            ("Your friend declined the rematch", ".") if match.wish is Wish.DECLINED else ("", "")
        )

    def offers(self) -> list[Choice]:
        match, state = self.match, self._state
        if match.ended or state.opponent.left:
            choices = [Choice("computer", "Play vs computer", self._play_computer, Tone.GO)]
            if match.ended and match.ended.error not in ROOM_GONE:
                verb = "Play here" if match.ended.error == "replaced" else "Try again"
                choices = [
                    Choice("rejoin", verb, match.rejoin, Tone.GO),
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

    def change_mode(self) -> None:
        if self.match.view.outcome or self.match.ended:
            self._leave()
        elif not self.match.connected:
            detail = "Your seat is kept. “Continue” on the title screen tries the server again."
            self.app.show(
                Confirm(self.app, "Leave this game?", detail, "Leave", self.app.show_title)
            )
        else:
            detail = "The game ends." if self.match.can_abandon else "Leaving resigns the game."
            self.app.show(Confirm(self.app, "Leave this game?", detail, "Leave", self._leave))

    @property
    def _state(self) -> State:
        assert self.match.state
        return self.match.state

    def _leave(self) -> None:
        self.match.leave()
        self.app.show_title()

    def _play_computer(self) -> None:
        self.match.leave()
        self.app.start_named("medium")
