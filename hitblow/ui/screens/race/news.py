"""The banner over a race: trouble with the server or the link, or a request to be let in."""

from functools import partial

from hitblow.language import sentences, tr
from hitblow.play.race.hosted import HostedRace
from hitblow.race_protocol import RaceKnock, TrackRacer
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.race.sheets import LinkSheet
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.banner import News
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice


def race_news(app: Context, race: HostedRace) -> News | None:
    """The most pressing thing that the host must know, if there is any."""
    if race.ended:
        return News(race.ended.said)
    if race.closing:
        return News(tr("Telling the server…"))
    if not race.connected:
        return News(sentences(tr("Reconnecting."), tr("The race waits until the server is back.")))
    knock = race.knock
    if knock and (racer := race.racer(knock.racer)):
        return _request(app, race, knock, racer)
    if race.internet_link_ended:
        renew = Choice("renew", tr("Make a new link"), partial(_renew, app, race), Tone.CHOSEN)
        return News(tr("The internet link that you had has ended."), (renew,))
    if race.internet_link_interrupted:
        return News(tr("The internet link is reconnecting."))
    if race.link_changed:
        return News(tr("The link has changed. Whoever is away must scan the new one."))
    return None


def _renew(app: Context, race: HostedRace) -> None:
    sheet = LinkSheet(app, race)
    app.show(sheet)
    sheet.link_panel.internet.ask()


def _request(app: Context, race: HostedRace, knock: RaceKnock, racer: TrackRacer) -> News:
    """It takes no focus, and its button only asks, so no stray press lets anyone in.

    Each request's buttons have ids of their own, so a press meant for one misses the next.
    """
    refuse = partial(race.admit, knock, accept=False)
    ask = partial(_ask_to_let_in, app, race, knock, racer)
    choices = (
        Choice(f"let-in {knock.id}", tr("Let in…"), ask, Tone.CHOSEN),
        Choice(f"refuse {knock.id}", tr("Refuse"), refuse),
    )
    text = tr("Someone asks to race as {name}, with code {id}.", name=racer.name, id=knock.id)
    return News(text, choices)


def _ask_to_let_in(app: Context, race: HostedRace, knock: RaceKnock, racer: TrackRacer) -> None:
    def withdrawn() -> str:
        return "" if race.knock == knock else tr("That request has been withdrawn.")

    check = tr("Let them in only if {name}’s phone shows {id}.", name=racer.name, id=knock.id)
    question = Confirm(
        app,
        question=tr("Let {id} in?", id=knock.id),
        detail=sentences(check, tr("They get that racer’s rows and points.")),
        verb=tr("Let them in"),
        action=partial(race.admit, knock, accept=True),
        keep=tr("Not now"),
        outdated=withdrawn,
    )
    app.show(question)
