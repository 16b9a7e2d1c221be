"""The game screen's extras for a room: the connection, an absent friend, and the rematch."""

from dataclasses import replace
from functools import partial

from hitblow.language import labels, marked, sentences, tr
from hitblow.play.online.links import Invite
from hitblow.play.online.match import OnlineMatch
from hitblow.play.online.messages import LEFT, Ended
from hitblow.play.online.notices import is_face_down
from hitblow.play.online.seat_saver import SEAT_GONE
from hitblow.protocol import Error, Knocking, State
from hitblow.ui.board.scene import HIDDEN, Scene
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context, Screen
from hitblow.ui.screens.game.entry import NumberEntry
from hitblow.ui.screens.game.presenter import Presenter
from hitblow.ui.screens.online.admitting import request_news
from hitblow.ui.screens.online.link_sheets import LinkSheet, SeatSheet
from hitblow.ui.screens.online.parting import ask_to_leave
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
WHERE_THE_ROOM_WENT = marked(
    "Your friend may have quit, or closed the room. If they send a new link, open it with "
    "“Join a friend”."
)
_REQUEST = marked("Someone asks to be let in.")
_OFFER = marked("Your friend offers a rematch.")
_NO_REMATCH = {  # by whether it was this player who said no, and whether they had offered
    (True, True): marked("You withdrew your offer of a rematch."),
    (True, False): marked("You declined the rematch."),
    (False, True): marked("Your friend withdrew their offer of a rematch."),
    (False, False): marked("Your friend declined the rematch."),
}


def ending_headline(ended: Ended) -> str:
    return tr(_ENDINGS[ended.error]) if ended.error in _ENDINGS else tr("Trouble with the server")


def reopen_choice(app: Context, match: OnlineMatch) -> Choice:
    """For a player whose seat has gone to someone else, and who may ask for it again."""

    def reopen() -> None:
        app.show_title()
        app.join(Invite(match.ticket.server, match.ticket.room))

    return Choice("reopen", tr("Open the link again"), reopen, Tone.GO)


def _told(first: str, rest: str = "") -> tuple[str, str]:
    """The gist and the news in full, when the first sentence is the gist."""
    return first.rstrip(".。"), sentences(first, rest)


class FriendPresenter(Presenter):
    """For a game in a room. The lobby opens a `GameScreen` with it."""

    match: OnlineMatch

    def __init__(self, screen: Screen, match: OnlineMatch, entry: NumberEntry) -> None:
        super().__init__(screen, match, entry)
        self._offered = False
        self._knock: Knocking | None = None

    def title(self) -> str:
        if self.match.ended:
            return ending_headline(self.match.ended)
        return labels(super().title(), self._news()[0])

    def poll(self) -> bool:
        was_offered = self._offered
        self._offered = self._state.rematch[1 - self._state.you]
        if self._offered and not was_offered:
            self._announce(tr(_OFFER))
        earlier_knock = self._knock
        self._knock = self.match.knock
        if self._knock and self._knock != earlier_knock:
            self._announce(tr(_REQUEST))
        return False  # the match has reported the change

    def key(self, key: Key) -> bool:
        if key.name == "e":
            self._toggle_cover()
            return True
        return False

    def masked(self, scene: Scene) -> Scene:
        if not self.entry.covered or scene.view.outcome:
            return scene
        typed = HIDDEN * len(scene.typed) if self._is_setting_number else scene.typed
        return replace(scene, view=replace(scene.view, secrets=(None, None)), typed=typed)

    def status(self) -> words.Status:
        ended = self.match.ended
        resigning = self.match.seat.unsent.resigning
        if ended and not self.match.view.outcome:
            dropped = tr("Your resignation was not sent.") if resigning else ""
            return words.Status(ending_headline(ended), sentences(ended.said, dropped), Ink.CORAL)
        if resigning:
            advice = tr("The game ends once the server has heard.")
            return words.Status(tr("Resigning…"), advice, Ink.SKY)
        if self.entry.covered and self.match.sending and self._is_setting_number:
            return words.Status(tr("Sending…"), "", Ink.SKY)
        return super().status()

    def news(self) -> News:
        match = self.match
        if request := request_news(self.app, match):
            return request
        choices = []
        if match.can_abandon:
            text = tr("New game vs computer (ends this game)")
            choices.append(Choice("way-out", text, self._play_computer))
        elif match.absence.long_cut_off and match.in_play:
            choices.append(Choice("way-out", tr("Play vs computer"), self._play_computer))
        if (
            match.sharing.host
            and match.absence.away_seconds is not None
            and not self._state.opponent.left
        ):
            choices.insert(0, self._link_button())
        notices = [tr(notice.value) for notice in match.notices if not match.ended]
        if notices:
            choices.append(Choice("understood", tr("Got it"), match.notices.clear))
        return News(sentences(self._news()[1], *notices), tuple(choices))

    def _news(self) -> tuple[str, str]:
        """The gist, for the window's title, and the news in full."""
        match = self.match
        state = self._state
        if match.knock:
            return _told(tr(_REQUEST))
        if state.opponent.left:
            return _told(tr("Your friend has left."))
        if match.ended:
            return "", match.ended.said if state.outcome else ""
        if not match.connected:
            waiting = tr("Any move that you make is sent once the connection is back.")
            if match.seat.unsent.resigning:
                waiting = tr("Your resignation is sent once the connection is back.")
            if match.absence.long_cut_off and not match.sharing.host:
                waiting = tr(WHERE_THE_ROOM_WENT)
            return _told(tr("Reconnecting."), waiting)
        if match.absence.internet_link_ended:
            ended = tr("The internet link has ended, so your friend cannot reach the game.")
            return tr("The internet link has ended"), ended
        if match.absence.friend_is_shut_out:
            shut_out = tr("Your friend cannot reach the game yet.")
            return _told(tr("The internet link is reconnecting."), shut_out)
        if match.absence.link_changed:
            return _told(tr("Your link has changed."), tr("Send your friend the new one."))
        if match.absence.away_seconds is not None:
            time = "{}:{:02}".format(*divmod(match.absence.away_seconds, 60))
            away = tr("Your friend has been away for {time}.", time=time)
            return tr("Your friend has been away"), away
        if state.rematch[1 - state.you]:
            return _told(tr(_OFFER))
        if state.rematch[state.you]:
            return _told(tr("Rematch offered."), tr("Waiting for your friend."))
        no = state.no_rematch
        return _told(tr(_NO_REMATCH[no.by == state.you, no.withdrawn]) if no else "")

    def offers(self) -> list[Choice]:
        match = self.match
        state = self._state
        if match.ended or (state.opponent.left and state.outcome):
            choices = [Choice("computer", tr("Play vs computer"), self._play_computer, Tone.GO)]
            if match.ended and match.ended.error == Error.ROOM_FULL and not match.sharing.host:
                choices = [reopen_choice(self.app, match), choices[0]._replace(tone=Tone.PLAIN)]
            elif match.ended and match.ended.error not in SEAT_GONE:
                verb = tr("Play here") if match.ended.error == Error.REPLACED else tr("Try again")
                rejoin = Choice("rejoin", verb, match.go_on, Tone.GO)
                choices = [rejoin, choices[0]._replace(tone=Tone.PLAIN)]
            return choices
        if not state.outcome:
            return []
        yes = partial(match.rematch, True)
        no = partial(match.rematch, False)
        if state.rematch[state.you]:
            return [Choice("withdraw", tr("Withdraw the offer"), no)]
        rematch = Choice("rematch", tr("Rematch (swap sides)"), yes, Tone.GO)
        return [rematch, Choice("decline", tr("Decline"), no)] if any(state.rematch) else [rematch]

    def footer(self) -> list[Choice]:
        match = self.match
        # A player who has solved has nothing to gain by resigning.
        choices = [] if match.has_solved else self.resign_buttons()
        if not (match.ended or match.friend_has_left):
            text = tr("Link") if match.sharing.host else tr("Other device")
            choices.append(Choice("link", text, self._show_link, Tone.QUIET))
        if match.in_play and not is_face_down(self._state):
            icon = "eye-shut" if self.entry.covered else "eye"
            choices.append(Choice("eye", tr("Eye"), self._toggle_cover, Tone.QUIET, icon=icon))
        return [*choices, self.leave_button()]

    def leave(self) -> None:
        ask_to_leave(self.app, self.match, self.app.show_title)

    @property
    def _is_setting_number(self) -> bool:
        return not self._state.ready[self._state.you]

    @property
    def _state(self) -> State:
        assert self.match.state
        return self.match.state

    def _link_button(self) -> Choice:
        """The host's way to bring an absent friend back."""
        if self.match.absence.internet_link_ended:
            return Choice("show-link", tr("Make a new link"), self._make_new_link, Tone.CHOSEN)
        return Choice("show-link", tr("Show the link"), self._show_link, Tone.CHOSEN)

    def _show_link(self) -> None:
        self.app.show((LinkSheet if self.match.sharing.host else SeatSheet)(self.app, self.match))

    def _make_new_link(self) -> None:
        sheet = LinkSheet(self.app, self.match)
        self.app.show(sheet)
        sheet.link_panel.internet.ask()

    def _announce(self, news: str) -> None:
        self.app.sound("set")
        if self.app.screens[-1] is not self.screen:
            self.app.toast(news)

    def _toggle_cover(self) -> None:
        self.entry.covered = not self.entry.covered

    def _play_computer(self) -> None:
        ask_to_leave(self.app, self.match, partial(self.app.start_named, "medium"))
