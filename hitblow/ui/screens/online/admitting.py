"""Shows that someone is asking for the friend's seat, and takes the player's answer."""

from functools import partial

from hitblow.language import sentences, tr
from hitblow.play.online.match import OnlineMatch
from hitblow.protocol import Knocking
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.banner import News
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice


def request_news(app: Context, match: OnlineMatch) -> News | None:
    """The banner for a knock, if one waits.

    It takes no focus, and its button only asks, so no stray press lets anyone in.
    """
    knock = match.knock
    if not knock:
        return None
    choices = (
        Choice("refuse", tr("Refuse"), partial(match.admit, knock, accept=False)),
        Choice("let-in", tr("Let in…"), partial(_ask_to_let_in, app, match, knock), Tone.CHOSEN),
    )
    return News(tr("Someone asks for your friend’s seat, with code {id}.", id=knock.id), choices)


def _ask_to_let_in(app: Context, match: OnlineMatch, knock: Knocking) -> None:
    """The question about one request. It goes when that request does."""

    def withdrawn() -> str:
        return "" if match.knock == knock else tr("That request has been withdrawn.")

    check = tr("Let them in only if your friend’s screen shows {id}.", id=knock.id)
    if knock.afresh:
        effect = tr("The seat starts afresh, and whoever is in it now loses it.")
    else:
        effect = tr("They get the seat’s rows and notes. Its number stays face down.")
    question = Confirm(
        app,
        question=tr("Let {id} in?", id=knock.id),
        detail=sentences(check, effect),
        verb=tr("Let them in"),
        action=partial(match.admit, knock, accept=True),
        keep=tr("Not now"),
        outdated=withdrawn,
    )
    app.show(question)
