"""Sheets that ask for a line of text: a friend's link, or a server's address."""

from collections.abc import Callable

from hitblow.language import sentences, tr
from hitblow.play.online.links import Invite, read_invite, read_server
from hitblow.play.online.sharing import Sharing
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.prompt import Prompt, Question
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.flow import Choice

_EXAMPLE = "https://example.com"


def ask_to_join(app: Context) -> None:
    how = tr(
        "Paste or type the link that your friend sent. With a server set, the room code is enough."
    )
    question = Question(tr("Join a friend"), how, tr("Link or room code"), tr("Join"))

    def join(text: str) -> None:
        app.join(read_invite(text, app.player.settings.server))

    prompt = Prompt(app, question, join)
    prompt.other_choices.append(server_choice(app))
    app.show(prompt)


def server_choice(app: Context, then: Callable[[], object] = lambda: None) -> Choice:
    """The button that asks which server to play through. `then` is called once one is saved."""

    def use(server: str) -> None:
        app.player.change(server=server)
        then()

    def ask() -> None:
        how = tr(
            "To play across the internet, give the address of a Hit and Blow server that you and "
            "your friend can both reach. Leave it empty to host on this computer."
        )
        question = Question(tr("Server"), how, _EXAMPLE, tr("Save"))
        _ask_for_address(app, question, app.player.settings.server, use)

    return Choice("server", tr("Server…"), ask)


def ask_for_own_address(app: Context, sharing: Sharing) -> None:
    assert sharing.host
    how = tr(
        "If a tunnel or a forwarded port of your own leads to port {port} of this computer, type "
        "its address. The link and the QR code will use it. Leave it empty to go back to this "
        "computer’s address.",
        port=sharing.host.port,
    )
    question = Question(tr("Your own address"), how, _EXAMPLE, tr("Use it"))
    _ask_for_address(app, question, sharing.typed, sharing.use)


def _ask_for_address(
    app: Context, question: Question, present: str, use: Callable[[str], None]
) -> None:
    def accept(text: str) -> None:
        address = read_server(text) if text.strip() else ""
        prompt.dismiss()
        use(address)

    prompt = Prompt(app, question, accept, present)
    app.show(prompt)


def confirm_new_address(app: Context, invite: Invite, move: Callable[[], object]) -> None:
    """Whoever answers at the new address is handed the seat's token, so the player must agree."""
    where = tr("Your seat in this room will be looked for at {address}.", address=invite.server)
    question = Confirm(
        app,
        question=tr("Use this new address?"),
        detail=sentences(where, tr("Go on only if your friend sent you this link.")),
        verb=tr("Use it"),
        action=move,
        keep=tr("Cancel"),
        harmless=True,
    )
    app.show(question)
