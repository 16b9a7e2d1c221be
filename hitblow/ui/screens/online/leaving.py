"""Waits for the server to say that a seat has been given up."""

from collections.abc import Callable

from pygame import FRect

from hitblow.language import marked, sentences, tr
from hitblow.play.online.match import Exit, OnlineMatch
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import Widget
from hitblow.ui.widgets.flow import Choice, Flow

_UNSEEN_SECONDS = 0.3
"""A server that answers at once would only make the sheet flash."""


def leave_room(
    app: Context, match: OnlineMatch, then: Callable[[], object], how: Exit = Exit.LEAVE
) -> None:
    """Give up the seat, and call `then` once that is settled."""
    room_is_deserted = match.friend_has_left and not match.connected  # they may have hosted it
    nobody_to_tell = match.ended or not match.state or room_is_deserted
    if nobody_to_tell:
        match.leaving = room_is_deserted
        then()
    else:
        match.leave(how)
        app.show(Leaving(app, match, then))


class Leaving(Sheet):
    """Stays open until the server has answered, or the player stops waiting."""

    heading = marked("Telling the server…")

    def __init__(self, app: Context, match: OnlineMatch, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._match = match
        self._then = then

    def poll(self) -> bool:
        if self._match.ended:
            self.dismiss()
        elif not self._match.leaving:  # the server has refused
            self.app.dismiss(self)  # without going on to `then`
            self.app.toast(tr("Your friend is back, so the game goes on."))
        return self not in self.app.screens

    def dismiss(self) -> None:
        super().dismiss()
        self._then()

    def build(self, canvas: Canvas) -> list[Widget]:
        widgets = super().build(canvas)
        if canvas.motion.within(self._opened_at, _UNSEEN_SECONDS):
            for widget in widgets:
                widget.clip = FRect()  # unseen, but it still takes the input
        return widgets

    def fill(self, flow: Flow) -> None:
        waiting = tr("You have not left yet, since the server has not answered.")
        cost = tr("If you stop waiting, your friend will only see that you are away.")
        kept = tr("Your seat will be kept under “Continue”.") if self._match.in_play else ""
        flow.aside(sentences(waiting, cost, kept))
        flow.buttons(Choice("stop", tr("Stop waiting"), self.dismiss), gap=18)
