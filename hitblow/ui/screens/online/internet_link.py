"""The part of a link's panel that asks for an internet link, and tells how that is going."""

import re
import textwrap
from collections.abc import Callable
from functools import partial

from hitblow.language import marked, tr
from hitblow.play.online.sharing import Sharing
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

_PROGRESS_LABEL_HEIGHT = 24
_AMOUNT_WIDTH = 110
_BAR_HEIGHT = 10
_BYTES_IN_A_MEGABYTE = 1e6

_COPY_WIDTH = 76
_COPY_HEIGHT = 40
_COMMAND_PADDING_X = 10
_COMMAND_PADDING_Y = 6
_BESIDE_THE_COMMAND = 104
"""The width of the Copy button, the gap before it, and the padding on both sides of the command."""
_WRAP_MARGIN = 0.95
"""Lines are wrapped by counting letters, and some letters are wider than the average."""


class InternetLink:
    """The tunnel's progress, its troubles and its buttons. A LinkPanel holds one."""

    def __init__(self, app: Context, sharing: Sharing, link_has_ended: Callable[[], bool]) -> None:
        self._app = app
        self._sharing = sharing
        self._link_has_ended = link_has_ended

    @property
    def home(self) -> str:
        """Where the keyboard goes when the button that it pressed has given way to another."""
        return self.choice().id if isinstance(self._sharing.tunnel, Down) else ""

    def fill(self, flow: Flow) -> None:
        cancel = Choice("cancel", tr("Cancel"), partial(self._sharing.use, ""))
        match self._sharing.tunnel:
            case Fetching(received, size):
                self._add_progress(flow, received, size)
                flow.buttons(cancel)
            case Opening():
                wait = tr("Getting an internet link… This takes a few seconds.")
                flow.text(wait, STRONG, Ink.SKY, gap=12)
                flow.buttons(cancel)
            case Open(interrupted=True):
                flow.text(tr(_INTERRUPTED), BODY, Ink.CORAL, gap=10)
                flow.buttons(Choice("renew", tr("Make a new link instead"), self._renew))
            case Open():
                flow.footnote(tr(_WHILE_OPEN), gap=8)
            case Down(Trouble.NOT_INSTALLED) as down:
                flow.text(explain(down), STRONG, Ink.SKY, gap=12)
                flow.aside(tr(_OFFER, megabytes=release_megabytes()), gap=2)
            case Down(trouble) as down:
                flow.text(explain(down), BODY, Ink.CORAL, gap=10)
                if down.new_copy_may_help:
                    self._offer_new_copy(flow)
                elif trouble in (Trouble.CANNOT_RUN, *FETCH_TROUBLES):
                    flow.footnote(tr("To install it yourself, paste this into a terminal:"))
                    self._add_command(flow, install_command())

    def choice(self) -> Choice:
        """The button to press while there is no link, and none on its way."""
        tunnel = self._sharing.tunnel
        trouble = tunnel.trouble if isinstance(tunnel, Down) else None
        if trouble is Trouble.NOT_INSTALLED:
            return Choice("fetch", tr("Download cloudflared"), self._fetch, Tone.GO)
        if trouble is Trouble.DROPPED or (not trouble and self._link_has_ended()):
            return Choice("tunnel", tr("Make a new link"), self.ask, Tone.GO)
        if trouble:
            again = self._fetch if trouble in FETCH_TROUBLES else self.ask
            return Choice("retry", tr("Try again"), again, Tone.GO)
        return Choice("tunnel", tr("Get an internet link"), self.ask, Tone.CHOSEN)

    def ask(self) -> None:
        """Open a tunnel. The first time, the player must agree to go through Cloudflare."""
        if self._app.player.settings.knows_of_cloudflare:
            self._sharing.open_tunnel()
            return
        question = Confirm(
            self._app,
            question=tr("Get an internet link?"),
            detail=tr(_THROUGH_CLOUDFLARE),
            verb=tr("Get the link"),
            action=self._agree,
            keep=tr("Not now"),
            harmless=True,
        )
        self._app.show(question)

    def _agree(self) -> None:
        self._app.player.change(knows_of_cloudflare=True)
        self._sharing.open_tunnel()

    def _fetch(self) -> None:
        self._sharing.open_tunnel(fetch=True)

    def _renew(self) -> None:
        self._sharing.close_tunnel()
        self._sharing.open_tunnel()

    def _offer_new_copy(self, flow: Flow) -> None:
        flow.footnote(tr("The copy of cloudflared that the game downloaded may be old or damaged."))
        flow.buttons(Choice("fetch", tr("Download a new copy"), self._fetch, Tone.CHOSEN))

    def _add_progress(self, flow: Flow, received: int, size: int) -> None:
        row = flow.row(_PROGRESS_LABEL_HEIGHT, gap=12)
        if size:
            amount = tr(
                "{done} of {size} MB",
                done=round(received / _BYTES_IN_A_MEGABYTE),
                size=round(size / _BYTES_IN_A_MEGABYTE),
            )
            flow.label(cut_right(row, _AMOUNT_WIDTH), amount, ink=Ink.MUTED, align="right")
        flow.label(row, tr("Downloading cloudflared…"), STRONG, Ink.SKY)

        bar = flow.row(_BAR_HEIGHT, gap=4)
        done_width = bar.w * received / max(1, size)
        done = bar.move_to(w=max(bar.h, done_width))
        radius = _BAR_HEIGHT // 2
        flow.add(
            Box(bar, ink=Ink.BUTTON, radius=radius),
            Box(done, "progress", ink=Ink.MINT, radius=radius),
        )

    def _add_command(self, flow: Flow, command: str) -> None:
        """Show a terminal's command in a box, beside a button that copies it."""
        lines = _wrapped(command, flow)
        line_height = flow.canvas.line_height(SMALL)
        text_height = line_height * len(lines)
        row = flow.row(max(_COPY_HEIGHT, text_height + 2 * _COMMAND_PADDING_Y))

        copied = tr("The command is copied. Paste it into a terminal.")
        copy = Choice("command", tr("Copy"), partial(self._app.copy, command, copied))
        flow.button(cut_right(row, _COPY_WIDTH).move_to(h=_COPY_HEIGHT), copy)

        flow.add(Box(row, ink=Ink.NIGHT, radius=10))
        inside = row.inflate(-2 * _COMMAND_PADDING_X, text_height - row.h)
        for line in lines:
            flow.label(cut_top(inside, line_height, 0), line, SMALL, Ink.SKY)


def _wrapped(command: str, flow: Flow) -> list[str]:
    """The command in lines that fit its box. An address or a second command starts a new one."""
    width = flow.width - _BESIDE_THE_COMMAND
    unwrapped_width = flow.canvas.measure(command, SMALL)
    letters_in_a_line = int(_WRAP_MARGIN * len(command) * width / unwrapped_width)
    lines = []
    for part in re.split(r" (?=https://|&& )", command):
        lines += textwrap.wrap(part, letters_in_a_line, break_on_hyphens=False)
    return lines
