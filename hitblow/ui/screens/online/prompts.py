"""Sheets that ask for a line of text: a friend's link, or a server's address."""

from collections.abc import Callable

from hitblow.play.online.links import read_invite, read_server
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.prompt import Prompt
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
