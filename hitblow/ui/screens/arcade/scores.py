"""The top ten, and the way in for a friend's challenge code."""

from hitblow.language import dated, labels, marked, tr
from hitblow.play.arcade import tuning
from hitblow.play.arcade.challenge import read_codes
from hitblow.play.arcade.machine import Arcade
from hitblow.profile.arcade import Score
from hitblow.ui.drawing.theme import CAPTION, FIGURE, SMALL, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.prompt import Prompt, Question
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import cut_left, cut_right
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.number import Tiles
from hitblow.ui.widgets.static import Box


class HighScores(Sheet):
    heading = marked("High scores")
    width = 520

    def __init__(self, app: Context, latest: str = "") -> None:
        super().__init__(app)
        self._scores, self._latest = (
            app.player.arcade.scores(tuning.VERSION)[: tuning.HIGH_SCORES],
            latest,
        )

    def fill(self, flow: Flow) -> None:
        if self._scores:
            for rank, score in enumerate(self._scores, 1):
                self._line(flow, rank, score)
            for rank in range(len(self._scores) + 1, tuning.HIGH_SCORES + 1):
                self._empty_line(flow, rank)
        else:
            flow.aside(tr("Play Arcade, and your ten best runs will stand here."))
        if any(score.replayed for score in self._scores):
            flow.footnote(tr("A replay is a run of puzzles that someone had seen before."))
        flow.buttons(Choice("code", tr("Play a friend’s code"), self._ask_for_code), gap=14)

    def _empty_line(self, flow: Flow, rank: int) -> None:
        row = flow.row(26, 3)
        flow.add(Box(row, ink=Ink.NIGHT, radius=9))
        flow.label(row.move(10, 0).move_to(w=22), str(rank), CAPTION, Ink.FADED, "centre")

    def _line(self, flow: Flow, rank: int, score: Score) -> None:
        row = flow.row(38, 3)
        flow.add(Box(row, ink=Ink.CARD, radius=9))
        if score.id == self._latest:
            flow.add(Box(row, ink=Ink.MINT, radius=9, stroke=2))
        row, ink = row.inflate(-20, -8), Ink.GOLD if rank == 1 else Ink.IVORY
        when = tr("replay") if score.replayed else dated(score.day)
        flow.label(cut_left(row, 22), str(rank), CAPTION, Ink.MUTED, "centre")
        flow.add(Tiles(cut_left(row, 98, 14), text=score.initials, inks=(ink,) * 3))
        flow.label(cut_right(row, 84, 10), f"{score.points:,}", FIGURE, ink, "right")
        flow.label(row, labels(tr("{count} cracked", count=score.cracked), when), SMALL, Ink.MUTED)

    def _ask_for_code(self) -> None:
        how = tr(
            "Paste or type the code that your friend sent. You will get the same twenty puzzles."
        )
        question = Question(tr("Play a friend’s code"), how, tr("Challenge code"), tr("Play"))
        self.app.show(Prompt(self.app, question, self._play_code))

    def _play_code(self, text: str) -> None:
        first, *others = read_codes(text)
        self.app.clear()  # so that a run of this code which is open here is free to go on
        self.app.play(Arcade.fresh(self.app.player, first))
        if others:
            self.app.toast(
                tr("There was more than one code. This is the first, {code}.", code=first)
            )
