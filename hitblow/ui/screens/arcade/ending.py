"""After a run: signing a high score, and the results."""

from functools import partial
from string import ascii_uppercase

from pygame import FRect

from hitblow.language import labels, sentences, tr
from hitblow.play.arcade import tuning
from hitblow.play.arcade.machine import Arcade, RunView
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.theme import CAPTION, HEADING, HEADLINE, SMALL, Ink
from hitblow.ui.screens.arcade.scores import HighScores
from hitblow.ui.screens.arcade.words import points
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.game.solution import Solution
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import cut_left, cut_top, split
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.number import Field
from hitblow.ui.widgets.static import Box, Label

_INITIALS = 3


def run_headline(run: RunView) -> str:
    return (
        tr("All clear!")
        if run.all_clear
        else tr("End of the run")
        if run.finished
        else tr("Game over")
    )


def _big_score(flow: Flow, score: int) -> None:
    style = HEADLINE._replace(size=54)
    flow.add(
        Label(
            flow.row(62, 0), "score", text=f"{score:,}", style=style, ink=Ink.GOLD, align="centre"
        )
    )


class Initials(Sheet):
    def __init__(self, app: Context, match: Arcade) -> None:
        super().__init__(app)
        self._match, self._rank = match, match.rank
        self.heading = (
            tr("A new best score!")
            if self._rank == 1
            else tr("Number {rank} in your top ten!", rank=self._rank)
        )
        self._letters = app.player.settings.initials.rstrip("-")
        self._untouched = True
        """The last initials are offered, and the first letter typed replaces them."""
        app.sound("high-score")

    @property
    def home(self) -> str:
        return "initials"

    @property
    def title(self) -> str:
        return labels(self.caption, tr("Type your initials"), self._letters)

    def key(self, key: Key) -> bool:
        if len(key.name) == 1 and key.name.upper() in ascii_uppercase:
            self._type(key.name.upper())
        elif key.name in ("backspace", "delete"):
            self._delete()
        else:
            return super().key(key)
        self.focus = ""
        return True

    def dismiss(self) -> None:
        super().dismiss()
        self.app.show(RunEnding(self.app, self._match))

    def close(self) -> None:
        self._match.sign(self._letters.ljust(_INITIALS, "-"))

    def fill(self, flow: Flow) -> None:
        _big_score(flow, self._match.view.score)
        flow.add(
            Label(
                flow.row(22, 2),
                text=tr("Type or pick your initials."),
                ink=Ink.MUTED,
                align="centre",
            )
        )
        field = flow.row(68, 12).inflate(230 - flow.width, 0)
        flow.add(
            Field(field, "initials", text=self._letters, length=_INITIALS, action=self.dismiss)
        )
        cells = [cell for gap in (16, 5, 5) for cell in split(flow.row(40, gap), *[1] * 9, gap=5)]
        for letter, cell in zip(ascii_uppercase, cells, strict=False):
            flow.add(
                Button(
                    cell,
                    f"letter {letter}",
                    text=letter,
                    action=partial(self._type, letter),
                    stepper=True,
                )
            )
        flow.add(
            Button(
                cells[-1],
                "delete",
                text=tr("Delete"),
                icon="delete",
                action=self._delete,
                stepper=True,
            )
        )
        flow.buttons(Choice("done", tr("Done"), self.dismiss, Tone.GO), gap=14)

    def _type(self, letter: str) -> None:
        self._letters = ("" if self._untouched else self._letters) + letter
        self._letters, self._untouched = self._letters[:_INITIALS], False
        self.app.sound("tile")

    def _delete(self) -> None:
        self._letters, self._untouched = self._letters[:-1], False
        self.app.sound("delete")


class RunEnding(Sheet):
    width = 520

    def __init__(self, app: Context, match: Arcade) -> None:
        super().__init__(app)
        self._match, self._run, self._rank = match, match.view, match.rank
        self._best = app.player.arcade.best_score(match.version)
        self.heading = run_headline(match.view)

    @property
    def home(self) -> str:
        return "again"

    @property
    def title(self) -> str:
        return f"{self.heading} · {points(self._run.score)}"

    def fill(self, flow: Flow) -> None:
        run = self._run
        _big_score(flow, run.score)
        flow.add(Label(flow.row(22, 0), text=self._standing(), ink=Ink.MUTED, align="centre"))
        figures = {
            tr("Cracked"): f"{sum(attempt.cracked for attempt in run.attempts)} / {tuning.ROUNDS}",
            tr("Best combo"): f"×{run.best_combo}" if run.best_combo else "–",
        }
        if run.finished:
            figures[tr("Time bonus")] = f"{run.time_bonus:,}"
        else:
            figures[tr("Stage")] = str(run.vault + 1)
        for cell, (name, value) in zip(
            split(flow.row(58, 10), 1, 1, 1), figures.items(), strict=True
        ):
            inside = cell.inflate(-8, -10)
            flow.add(
                Box(cell, ink=Ink.CARD, radius=12),
                Label(cut_top(inside, 28, 0), text=value, style=HEADING, align="centre"),
                Label(inside, text=name, style=SMALL, ink=Ink.MUTED, align="centre"),
            )
        flow.text(tr("Open any puzzle to see how it is cracked."), SMALL, Ink.MUTED, gap=10)
        for stage in range(run.vault + 1):
            self._stage(flow, flow.row(32, 5), stage)
        flow.buttons(Choice("again", tr("Play again"), self._again, Tone.GO), gap=14)
        flow.buttons(
            Choice("challenge", tr("Challenge a friend"), self._challenge),
            Choice("scores", tr("High scores"), self._scores),
        )

    def _stage(self, flow: Flow, row: FRect, stage: int) -> None:
        flow.add(
            Label(
                cut_left(row, 66),
                text=tr("Stage {number}", number=stage + 1),
                style=CAPTION,
                ink=Ink.MUTED,
            )
        )
        first = stage * tuning.ROUNDS_PER_VAULT
        cells = split(row, *[1] * tuning.ROUNDS_PER_VAULT, gap=5)
        for index, (attempt, cell) in enumerate(
            zip(self._run.attempts[first:], cells, strict=False), first
        ):
            if attempt.cracked:
                text, tone = f"{attempt.points:,}", Tone.CHOSEN if attempt.wrong else Tone.GOLD
            else:
                text, tone = tr("Skipped") if attempt.skipped else tr("Unsolved"), Tone.PLAIN
            flow.add(
                Button(
                    cell,
                    f"puzzle {index}",
                    text=text,
                    action=partial(self._explain, index),
                    tone=tone,
                    style=CAPTION,
                )
            )

    def _standing(self) -> str:
        if self._rank == 1:
            return tr("Your best score yet.")
        if not self._best:
            return tr("New to this? “Learn to play” shows how.")
        place = tr("Number {rank} in your top ten.", rank=self._rank) if self._rank else ""
        return sentences(place, tr("Your best is {score}.", score=f"{self._best:,}"))

    def _explain(self, index: int) -> None:
        rows, answer = self._match.puzzles_played[index]
        self.app.show(Solution(self.app, tr("Puzzle {number}", number=index + 1), rows, answer))

    def _again(self) -> None:
        self.app.play(Arcade.fresh(self.app.player))

    def _challenge(self) -> None:
        assert self._match.result
        facts = {"score": f"{self._run.score:,}", "code": self._match.result.code}
        self.app.copy(
            tr("I scored {score} in Hit and Blow Arcade. Beat me with code {code}", **facts),
            tr("Your score and the code {code} are copied. Send them to a friend.", **facts),
        )

    def _scores(self) -> None:
        self.app.show(HighScores(self.app, self._match.id))
