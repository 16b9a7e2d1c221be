"""The part of an invitation that asks for an internet link, and tells how that is going."""

import re
import textwrap
from functools import partial

from hitblow.language import marked, tr
from hitblow.play.online.match import OnlineMatch
from hitblow.tunnel import (
    FETCH_TROUBLES,
    Down,
    Fetching,
    Open,
    Opening,
    Trouble,
    explain,
    install_command,
    release_megabytes,
)
from hitblow.ui.drawing.theme import BODY, SMALL, STRONG, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.base import cut_right, cut_top
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.static import Box

_THROUGH_CLOUDFLARE = marked(
    "The link goes through a Cloudflare quick tunnel, run by the cloudflared program on this "
    "computer. The game, secrets included, will pass through Cloudflare, which offers this for "
    "free and with no guarantee. The link ends with the room."
)
_WHILE_OPEN = marked("Keep this game open: the link ends with the room.")
_INTERRUPTED = marked(
    "The link has lost its connection, and is trying to get it back. If it does, the same link "
    "will work again."
)
_OFFER = marked(
    "The game can download it for you, from Cloudflare’s own page on GitHub. It is about "
    "{megabytes} MB, and you need it only once."
)


class InternetLink:
    def __init__(self, app: Context, match: OnlineMatch) -> None:
        self._app, self._match, self._sharing = app, match, match.sharing

    @property
    def home(self) -> str:
        """Where the keyboard goes when the button that it pressed has given way to another."""
        return self.choice().id if isinstance(self._sharing.tunnel, Down) else ""

    def fill(self, flow: Flow) -> None:
        cancel = Choice("cancel", tr("Cancel"), partial(self._sharing.use, ""))
        match self._sharing.tunnel:
            case Fetching(received, size):
                self._progress(flow, received, size)
                flow.buttons(cancel)
            case Opening():
                wait = tr("Getting an internet link… This takes a few seconds.")
                flow.text(wait, STRONG, Ink.SKY, 12)
                flow.buttons(cancel)
            case Open(interrupted=True):
                flow.text(tr(_INTERRUPTED), BODY, Ink.CORAL, 10)
                flow.buttons(Choice("renew", tr("Make a new link instead"), self._renew))
            case Open():
                flow.footnote(tr(_WHILE_OPEN), gap=8)
            case Down(Trouble.NOT_INSTALLED) as down:
                flow.text(explain(down), STRONG, Ink.SKY, 12)
                flow.aside(tr(_OFFER, megabytes=release_megabytes()), gap=2)
            case Down(trouble) as down:
                flow.text(explain(down), BODY, Ink.CORAL, 10)
                if down.new_copy_may_help:
                    self._offer_new_copy(flow)
                elif trouble in (Trouble.CANNOT_RUN, *FETCH_TROUBLES):
                    flow.footnote(tr("To install it yourself, paste this into a terminal:"))
                    self._install(flow, install_command())

    def choice(self) -> Choice:
        """The button to press while there is no link, and none on its way."""
        down, fetch = self._sharing.tunnel, partial(self._sharing.open_tunnel, fetch=True)
        trouble = down.trouble if isinstance(down, Down) else None
        if trouble is Trouble.NOT_INSTALLED:
            return Choice("fetch", tr("Download cloudflared"), fetch, Tone.GO)
        if trouble is Trouble.DROPPED or (not trouble and self._match.internet_link_ended):
            return Choice("tunnel", tr("Make a new link"), self.ask, Tone.GO)
        if trouble:
            again = fetch if trouble in FETCH_TROUBLES else self.ask
            return Choice("retry", tr("Try again"), again, Tone.GO)
        return Choice("tunnel", tr("Get an internet link"), self.ask, Tone.CHOSEN)

    def ask(self) -> None:
        def agree() -> None:
            self._app.player.change(knows_of_cloudflare=True)
            self._sharing.open_tunnel()

        if self._app.player.settings.knows_of_cloudflare:
            self._sharing.open_tunnel()
        else:
            question = tr("Get an internet link?"), tr(_THROUGH_CLOUDFLARE), tr("Get the link")
            self._app.show(Confirm(self._app, *question, agree, tr("Not now"), harmless=True))

    def _offer_new_copy(self, flow: Flow) -> None:
        flow.footnote(tr("The copy of cloudflared that the game downloaded may be old or damaged."))
        fetch = partial(self._sharing.open_tunnel, fetch=True)
        flow.buttons(Choice("fetch", tr("Download a new copy"), fetch, Tone.CHOSEN))

    def _renew(self) -> None:
        self._sharing.use("")
        self._sharing.open_tunnel()

    def _progress(self, flow: Flow, received: int, size: int) -> None:
        row = flow.row(24, 12)
        if size:
            amount = tr("{done} of {size} MB", done=round(received / 1e6), size=round(size / 1e6))
            flow.label(cut_right(row, 110), amount, ink=Ink.MUTED, align="right")
        flow.label(row, tr("Downloading cloudflared…"), STRONG, Ink.SKY)
        bar = flow.row(10, 4)
        done = bar.move_to(w=max(bar.h, bar.w * received / max(1, size)))
        flow.add(Box(bar, ink=Ink.BUTTON, radius=5), Box(done, "progress", ink=Ink.MINT, radius=5))

    def _install(self, flow: Flow, command: str) -> None:
        canvas, width = flow.canvas, flow.width - 104
        fits = int(0.95 * len(command) * width / canvas.measure(command, SMALL))
        lines = [
            line
            for part in re.split(r" (?=https://|&& )", command)
            for line in textwrap.wrap(part, fits, break_on_hyphens=False)
        ]
        height = canvas.line_height(SMALL)
        row = flow.row(max(40, height * len(lines) + 12))
        copy = partial(
            self._app.copy, command, tr("The command is copied. Paste it into a terminal.")
        )
        flow.button(cut_right(row, 76).move_to(h=40), Choice("command", tr("Copy"), copy))
        flow.add(Box(row, ink=Ink.NIGHT, radius=10))
        inside = row.inflate(-20, height * len(lines) - row.h)
        for line in lines:
            flow.label(cut_top(inside, height, 0), line, SMALL, Ink.SKY)
