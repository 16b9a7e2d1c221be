"""Presents a game against the computer: its face, its meter, and a move that it cannot find."""

from hitblow.language import sentences, tr
from hitblow.play.modes.computer import VersusComputer
from hitblow.rules import Phase
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens.base import Screen
from hitblow.ui.screens.game.entry import NumberEntry
from hitblow.ui.screens.game.local import LocalPresenter
from hitblow.ui.screens.game.opponent import ComputerCharacter
from hitblow.ui.screens.game.presenter import Presenter
from hitblow.ui.screens.words import Status
from hitblow.ui.widgets.base import Widget
from hitblow.ui.widgets.board import Board
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice
from hitblow.ui.widgets.meter import Reading

_LONGEST_CAUSE = 90


class ComputerPresenter(Presenter):
    """Adds the computer's character to what any saved game offers."""

    match: VersusComputer

    def __init__(self, screen: Screen, match: VersusComputer, entry: NumberEntry) -> None:
        super().__init__(screen, match, entry)
        self._local = LocalPresenter(screen, match, entry)
        self._character = ComputerCharacter(self.app, match)

    def status(self) -> Status:
        if failure := self.match.failure:
            advice = tr("It could not find a move: {cause}", cause=failure[:_LONGEST_CAUSE])
            return Status(tr("The computer is stuck"), advice, Ink.CORAL)
        status = super().status()
        return status._replace(advice=sentences(status.advice, self._character.after_a_win()))

    def offers(self) -> list[Choice]:
        if self.match.view.outcome:
            return [*self._local.offers(), *self._character.offers()]
        if self.match.failure:
            return [Choice("retry", tr("Try again"), self.match.retry, Tone.GO)]
        return []

    def footer(self) -> list[Choice]:
        return self._local.footer()

    def leave(self) -> None:
        self._local.leave()

    def key(self, key: Key) -> bool:
        return self._local.key(key)

    def around(self, board: Board) -> list[Widget]:
        return self._character.seated_at(board)

    def react(self) -> bool:
        return self._character.react()

    def poll(self) -> bool:
        view = self.match.view
        nearness = self.match.nearness
        if view.phase is not Phase.PLAYING or view.last_chance:
            self.meter = None
        elif not self.meter or nearness != self.meter.level:
            before = self.meter.level if self.meter else 0
            self.meter = Reading(nearness, before, since=self.app.motion.now)
        return False  # the match has reported whatever moved the meter

    def read_profile(self) -> None:
        if self.match.in_play:
            self._character.count_wins()
