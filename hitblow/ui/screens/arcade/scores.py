"""The top ten, and the way in for a friend's challenge code."""

from hitblow.play.arcade import tuning
from hitblow.play.arcade.challenge import read_codes
from hitblow.play.arcade.machine import Arcade
from hitblow.profile.arcade import Score
from hitblow.ui.drawing.theme import CAPTION, FIGURE, SMALL, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.prompt import Prompt
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import cut_left, cut_right
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.number import Tiles
from hitblow.ui.widgets.static import Box, Label


class HighScores(Sheet):
    heading = "High scores"
    width = 520

    def __init__(self, app: Context, latest: str = "") -> None:
        super().__init__(app)
        self._scores, self._latest = app.player.arcade.scores()[: tuning.HIGH_SCORES], latest

    def fill(self, flow: Flow) -> None:
        if self._scores:
            for rank, score in enumerate(self._scores, 1):
                self._line(flow, rank, score)
            for rank in range(len(self._scores) + 1, tuning.HIGH_SCORES + 1):
                self._empty_line(flow, rank)
        else:
            flow.text("Play Arcade, and your ten best runs will stand here.", ink=Ink.MUTED)
        if any(score.replayed for score in self._scores):
            flow.text(
                "A replay is a run of puzzles that someone had seen before.", SMALL, Ink.MUTED
            )
        flow.buttons(
            Choice("code", "Play a friend’s code", lambda: self.app.show(CodePrompt(self.app))),
            gap=14,
        )

    def _empty_line(self, flow: Flow, rank: int) -> None:
        row = flow.row(26, 3)
        number = row.move(10, 0).move_to(w=22)
        flow.add(
            Box(row, ink=Ink.NIGHT, radius=9),
            Label(number, text=str(rank), style=CAPTION, ink=Ink.FADED, align="centre"),
        )

    def _line(self, flow: Flow, rank: int, score: Score) -> None:
        row = flow.row(38, 3)
        flow.add(Box(row, ink=Ink.CARD, radius=9))
        if score.id == self._latest:
            flow.add(Box(row, ink=Ink.MINT, radius=9, stroke=2))
        row, ink = row.inflate(-20, -8), Ink.GOLD if rank == 1 else Ink.IVORY
        when = "replay" if score.replayed else f"{score.day.day} {score.day:%b}"
        about = f"{score.cracked} cracked · {when}"
        flow.add(
            Label(cut_left(row, 22), text=str(rank), style=CAPTION, ink=Ink.MUTED, align="centre"),
            Tiles(cut_left(row, 98, 14), text=score.initials, inks=(ink,) * 3),
            Label(
                cut_right(row, 84, 10),
                text=f"{score.points:,}",
                style=FIGURE,
                ink=ink,
                align="right",
            ),
            Label(row, text=about, style=SMALL, ink=Ink.MUTED),
        )


class CodePrompt(Prompt):
    heading = "Play a friend’s code"
    explanation = (
        "Paste or type the code that your friend sent. You will get the same twenty puzzles."
    )
    hint = "Challenge code"
    verb = "Play"

    def accept(self, text: str) -> None:
        first, *others = read_codes(text)
        self.app.clear()  # so that a run of this code which is open here is free to go on
        self.app.play(Arcade.fresh(self.app.player, first))
        if others:
            self.app.toast(f"There was more than one code. This is the first, {first}.")
