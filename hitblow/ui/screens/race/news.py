"""The bar under a race: trouble with the server or the link, or a request to be let in."""

from functools import partial

from pygame import FRect

from hitblow.language import sentences, tr
from hitblow.play.race.hosted import HostedRace
from hitblow.race_protocol import RaceKnock, TrackRacer
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import CAPTION, STRONG, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.race.sheets import RaceLinkSheet
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.banner import News
from hitblow.ui.widgets.base import GAP, Widget, cut_bottom, cut_right
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice, button_row
from hitblow.ui.widgets.static import Box, Paragraph

_SIDE_MARGIN = 12
_BUTTON_HEIGHT = 38
_BUTTON_WIDTH = 170
_NARROW_BUTTON_WIDTH = 100


def news_bar(app: Context, race: HostedRace, canvas: Canvas, area: FRect) -> list[Widget]:
    """It is cut from the foot of `area`, so that it never hides a racer or the QR code."""
    news = _news(app, race)
    if not news:
        return []
    button_width = _NARROW_BUTTON_WIDTH if canvas.narrow else _BUTTON_WIDTH
    buttons_width = button_width * len(news.choices)
    text_width = area.w - 2 * _SIDE_MARGIN - buttons_width - GAP
    text_height = len(canvas.wrap(news.text, STRONG, text_width)) * canvas.line_height(STRONG)

    bar = cut_bottom(area, max(text_height, _BUTTON_HEIGHT) + 2 * GAP, gap=0)
    inside = bar.inflate(-2 * _SIDE_MARGIN, 0)
    buttons = cut_right(inside, buttons_width).inflate(0, _BUTTON_HEIGHT - bar.h)
    text = inside.inflate(0, text_height - bar.h)
    return [
        Box(bar, ink=Ink.CARD),
        Paragraph(text, "banner", text=news.text, style=STRONG, ink=Ink.SKY),
        *button_row(buttons, *news.choices, style=CAPTION),
    ]


def _news(app: Context, race: HostedRace) -> News | None:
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
    if race.sharing.is_interrupted:
        return News(tr("The internet link is reconnecting."))
    if race.link_changed:
        return News(tr("The link has changed. Whoever is away must scan the new one."))
    if race.track and race.track.locked and not race.is_under_way:
        unlock = Choice("unlock", tr("Let them join"), partial(race.lock, False))
        return News(tr("New racers are kept out."), (unlock,))
    return None


def _renew(app: Context, race: HostedRace) -> None:
    sheet = RaceLinkSheet(app, race)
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
