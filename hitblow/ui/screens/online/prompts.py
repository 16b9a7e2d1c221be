"""Sheets that ask for a line of text: a friend's link, or a server's address."""

from collections.abc import Callable

from hitblow.objections import Why
from hitblow.play.online.links import BadLink, Invite, read_invite, read_new_address, read_server
from hitblow.play.online.sharing import Sharing
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.prompt import Prompt
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.flow import Choice


class JoinPrompt(Prompt):
    heading = "Join a friend"
    explanation = (
        "Paste or type the link that your friend sent. With a server set, the room code is enough."
    )
    hint = "Link or room code"
    verb = "Join"

    def other_choices(self) -> list[Choice]:
        return [Choice("server", "Server…", lambda: self.app.show(ServerPrompt(self.app)))]

    def accept(self, text: str) -> None:
        self.app.join(read_invite(text, self.app.player.settings.server))


class ServerPrompt(Prompt):
    heading = "Server"
    explanation = (
        "To play across the internet, give the address of a Hit and Blow server that you and your "
        "friend can both reach. Leave it empty to host on this computer."
    )
    hint = "https://example.com"
    verb = "Save"

    def __init__(self, app: Context, then: Callable[[], object] = lambda: None) -> None:
        super().__init__(app, app.player.settings.server)
        self._then = then

    def accept(self, text: str) -> None:
        self.app.player.change(server=read_server(text) if text.strip() else "")
        self.dismiss()
        self._then()


class AddressPrompt(Prompt):
    heading = "Your own address"
    hint = "https://example.com"
    verb = "Use it"

    def __init__(self, app: Context, sharing: Sharing) -> None:
        super().__init__(app, sharing.typed)
        assert sharing.host
        self._sharing = sharing
        self.explanation = (
            f"If a tunnel or a forwarded port of your own leads to port {sharing.host.port} of "
            "this computer, type its address. The link and the QR code will use it. Leave it empty "
            "to go back to this computer’s address."
        )

    def accept(self, text: str) -> None:
        self._sharing.use(read_server(text) if text.strip() else "")
        self.dismiss()


class NewLinkPrompt(Prompt):
    heading = "Paste a new link"
    explanation = (
        "If your friend has sent a new link to this room, paste it here to keep your seat."
    )
    hint = "Link"
    verb = "Go on"

    def __init__(self, app: Context, room: str, move_to: Callable[[str], object]) -> None:
        super().__init__(app)
        self._room, self._move_to = room, move_to

    def accept(self, text: str) -> None:
        invite = read_new_address(text, self._room)
        if invite.room != self._room:
            raise BadLink(Why.OTHER_ROOM, theirs=invite.room, ours=self._room)
        self.dismiss()
        confirm_new_address(self.app, invite, lambda: self._move_to(invite.server))


def confirm_new_address(app: Context, invite: Invite, move: Callable[[], object]) -> None:
    """Whoever answers at the new address is handed the seat's token, so the player must agree."""
    detail = (
        f"Your seat in this room will be looked for at {invite.server}. "
        "Go on only if your friend sent you this link."
    )
    app.show(Confirm(app, "Use this new address?", detail, "Use it", move, "Cancel", harmless=True))
