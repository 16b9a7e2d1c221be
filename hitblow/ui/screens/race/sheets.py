"""What the host can open over a race: its link, its racers, and questions about ending things."""

from collections.abc import Callable, Sequence
from functools import partial

from hitblow.language import labels, marked, sentences, tr
from hitblow.play.race.hosted import HostedRace
from hitblow.race_protocol import RacePhase, Track, TrackRacer
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.online.link_panel import LinkPanel
from hitblow.ui.screens.sheet import Confirm, Sheet
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.option import Option

_CLOSING = marked("Closing the room ends the race for everyone, and its link will stop working.")
_OPTION_HEIGHT = 44
_RACER_HEIGHT = 42
_NARROWEST_RACER = 250


class RaceLinkSheet(Sheet):
    """The race's link, and the ways to make it reach further."""

    heading = marked("The room’s link")
    width = 600

    def __init__(self, app: Context, race: HostedRace, more_ways: Sequence[Choice] = ()) -> None:
        super().__init__(app)
        self._race = race
        self._more_ways = more_ways
        self.link_panel = LinkPanel(app, race.sharing, lambda: race.internet_link_ended)

    @property
    def title(self) -> str:
        return labels(self.caption, self._race.sharing.invite.link)

    @property
    def home(self) -> str:
        return self.link_panel.internet.home or "copy"

    def fill(self, flow: Flow) -> None:
        flow.aside(tr("Racers join by opening this link. They need only a browser."))
        self.link_panel.fill(flow)
        done = Choice("done", tr("Back to the race"), self.dismiss)
        flow.buttons(done, self.link_panel.more_ways(*self._more_ways))


class RacersSheet(Sheet):
    """Lists the racers, so that the host can remove one, and stops or lets others join."""

    heading = marked("Racers")
    width = 600

    def __init__(self, app: Context, race: HostedRace) -> None:
        super().__init__(app)
        self._race = race

    def fill(self, flow: Flow) -> None:
        track = self._race.track
        assert track
        joining = Option(
            flow.row(_OPTION_HEIGHT),
            "joining",
            name=tr("New racers"),
            values=[tr("May join"), tr("Are kept out")],
            chosen=int(track.locked),
            on_choose=lambda index: self._race.lock(bool(index)),
        )
        flow.add(joining)
        if not track.racers:
            flow.aside(tr("Nobody has joined yet."), gap=14)
            return

        flow.aside(tr("Choose a racer to remove them."), gap=14)
        across = max(1, int(flow.width // _NARROWEST_RACER))
        cells = flow.grid(len(track.racers), across, _RACER_HEIGHT, gap=8)
        for racer, cell in zip(track.racers, cells, strict=True):
            text = labels(racer.name, "" if racer.connected else tr("away"))
            flow.button(cell, Choice(f"racer {racer.id}", text, partial(self._ask, racer)))

    def _ask(self, racer: TrackRacer) -> None:
        question = Confirm(
            self.app,
            question=tr("Remove this racer?"),
            detail=tr("{name} leaves the race, and loses their points.", name=racer.name),
            verb=tr("Remove"),
            action=partial(self._race.remove, racer),
            keep=tr("Cancel"),
        )
        self.app.show(question)


class LeaveSheet(Sheet):
    """Asks whether to keep the race for “Continue”, or to close its room."""

    heading = marked("Leave this race?")
    width = 560

    def __init__(self, app: Context, race: HostedRace, close_room: Callable[[], object]) -> None:
        super().__init__(app)
        self._race = race
        self._close_room = close_room

    def fill(self, flow: Flow) -> None:
        can_close = self._race.connected
        saving = tr("If you save and leave, the race waits until you press “Continue”.")
        flow.aside(sentences(saving, tr(_CLOSING) if can_close else ""))
        flow.buttons(
            Choice("keep", tr("Stay"), self.dismiss),
            Choice("save", tr("Save and leave"), self.app.show_title),
            Choice("confirm", tr("Close the room"), self._confirm, Tone.DANGER, can_close),
            gap=20,
        )

    def _confirm(self) -> None:
        self.dismiss()
        self._close_room()


def ask_to_close(app: Context, close_room: Callable[[], object]) -> None:
    """A race cannot move, so choosing another server means closing this room."""
    question = Confirm(
        app,
        question=tr("Close this room?"),
        detail=sentences(tr(_CLOSING), tr("A new race then opens where you have chosen.")),
        verb=tr("Close the room"),
        action=close_room,
        keep=tr("Stay"),
    )
    app.show(question)


def ask_to_end_round(app: Context, race: HostedRace, seen: Track) -> None:
    """The question goes if the round ends by itself."""

    def over() -> str:
        track = race.track
        is_still_on = track and track.phase is RacePhase.PLAYING and track.round == seen.round
        return "" if is_still_on else tr("That round is over.")

    question = Confirm(
        app,
        question=tr("End this round now?"),
        detail=tr("Whoever has not cracked their number scores for how far they have got."),
        verb=tr("End the round"),
        action=partial(race.hurry, seen),
        outdated=over,
    )
    app.show(question)
