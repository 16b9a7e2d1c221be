"""The game screen's extras for a room: the state of the link, an absent friend, and the rematch."""

from typing import TYPE_CHECKING

from hitblow.play.online.match import ROOM_GONE, OnlineMatch
from hitblow.play.online.messages import Ended
from hitblow.protocol import Error, State
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens import words
from hitblow.ui.screens.game.screen import GameScreen
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice

if TYPE_CHECKING:
    from hitblow.ui.app import App

_ENDINGS: dict[str, str] = {
    Error.BAD_PROTOCOL: "The versions do not match",
    Error.NO_ROOM: "There is no such room",
    Error.ROOM_EXPIRED: "The room has expired",
    Error.ROOM_CLOSED: "The room is closed",
    Error.ROOM_FULL: "The room is full",
    "replaced": "Playing elsewhere",
    "cannot_host": "Cannot host a room",
}
_OFFER = "Your friend offers a rematch."
_REMATCH = "Rematch (swap sides)"


def ending_headline(ended: Ended) -> str:
    return _ENDINGS.get(ended.error, "Trouble with the server")


class FriendGame(GameScreen):
    match: OnlineMatch

    def __init__(self, app: "App", match: OnlineMatch) -> None:
        super().__init__(app, match)
        self._offered = False

    @property
    def title(self) -> str:
        if self.match.ended:
            return ending_headline(self.match.ended)
        news, _ = self.banner()
        return " · ".join(filter(None, (super().title, news.split(".")[0].split(" for ")[0])))

    def poll(self) -> bool:
        changed = super().poll()
        if refusal := self.match.take_refusal():
            self.entry.hand_back(*refusal)
        was_offered, self._offered = self._offered, self._state.rematch[1 - self._state.you]
        if self._offered and not was_offered:
            self.app.sound("set")
            if self.app.screens[-1] is not self:
                self.app.toast(_OFFER)
        return changed

    def status(self) -> words.Status:
        ended = self.match.ended
        if ended and not self.match.view.outcome:
            return words.Status(ending_headline(ended), ended.message, Ink.CORAL)
        return super().status()

    def banner(self) -> tuple[str, Choice | None]:
        match, state = self.match, self._state
        if state.opponent.left:
            return "Your friend has left.", None
        if match.ended:
            return match.ended.message if state.outcome else "", None
        way_out = Choice("New game vs computer (ends this game)", self._play_computer)
        if not match.connected:
            waiting = "Your resignation" if match.resigning else "Any move that you make"
            news = f"Reconnecting. {waiting} is sent when the link is back."
            return news, way_out if match.long_cut_off and match.in_play else None
        if match.away_seconds is not None:
            minutes, seconds = divmod(match.away_seconds, 60)
            news = f"Your friend has been away for {minutes}:{seconds:02}."
            return news, way_out if match.can_abandon else None
        if state.rematch[1 - state.you]:
            return _OFFER, None
        if state.rematch[state.you]:
            return "Rematch offered. Waiting for your friend.", None
        return "Your friend declined the rematch." if match.declined else "", None

    def offers(self) -> list[Choice]:
        match, state = self.match, self._state
        if match.ended or state.opponent.left:
            choices = [Choice("Play vs computer", self._play_computer, Tone.GO)]
            if match.ended and match.ended.error not in ROOM_GONE:
                verb = "Play here" if match.ended.error == "replaced" else "Try again"
                choices = [
                    Choice(verb, match.rejoin, Tone.GO),
                    choices[0]._replace(tone=Tone.PLAIN),
                ]
            return choices
        if not state.outcome:
            return []
        if state.rematch[state.you]:
            return [Choice("Withdraw the offer", lambda: match.rematch(False))]
        decline = [Choice("Decline", lambda: match.rematch(False))] if any(state.rematch) else []
        return [Choice(_REMATCH, lambda: match.rematch(True), Tone.GO), *decline]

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
