"""Review: step through a finished game, and see what each guess was worth."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from hitblow.play.analysis import Analysis
from hitblow.play.match import Who
from hitblow.rules import Pair, View
from hitblow.ui.board.scene import Scene
from hitblow.ui.board.stage import Stage
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import CAPTION, HEADING, SMALL, STRONG, Ink, text_ink
from hitblow.ui.screens.base import Context, Screen
from hitblow.ui.screens.frame import divide, panel_backing, steer, toolbar
from hitblow.ui.screens.review import words as review_words
from hitblow.ui.screens.words import NAMES
from hitblow.ui.widgets.base import Widget, cut_bottom, cut_left, cut_right, cut_top, split
from hitblow.ui.widgets.board import Board
from hitblow.ui.widgets.button import ClickCatcher, Tone
from hitblow.ui.widgets.chart import FallChart, Series
from hitblow.ui.widgets.flow import Choice, button_row
from hitblow.ui.widgets.static import Box, Label, Paragraph
from hitblow.ui.widgets.table import ROW_HEIGHT, ScoredGuess

if TYPE_CHECKING:
    from hitblow.solver.review import Facts

_STEPS = {"left": -1, "right": 1, "pageup": -1, "pagedown": 1, "home": -99, "end": 99}
_NEXT = "next"


class Review(Screen):
    opaque = True

    def __init__(self, app: Context, view: View, who: Pair[Who], side: int) -> None:
        super().__init__(app)
        self.analysis = Analysis(view)
        self._view, self._who, self._side = view, who, side
        self.rules = view.rules
        self._index = 0
        self._stage = Stage(app.motion, app.camera)

    @property
    def home(self) -> str:
        return _NEXT

    @property
    def title(self) -> str:
        rows = self._view.guesses[self._side]
        if not rows:
            return "Review"
        row, facts = rows[self._index], self._facts(self._index)
        parts = ["Review", f"{NAMES[self._who[self._side]]}, guess {self._index + 1}"]
        parts.append(f"{row.code} {self.app.wording.result(row.result)}")
        return " · ".join([*parts, f"{facts.after} left"] if facts else parts)

    def poll(self) -> bool:
        return self.analysis.poll((self._side, self._index))

    def close(self) -> None:
        self.analysis.close()

    def key(self, key: Key) -> bool:
        if steer(self.app.camera, key):
            return True
        if key.name in ("escape", "r"):
            self._back()
        elif key.name in _STEPS:
            self._select(self._index + _STEPS[key.name])
        elif key.name == "p" and not self._view.solo:
            self._follow(1 - self._side)
        else:
            return False
        return True

    def build(self, canvas: Canvas) -> list[Widget]:
        frame = divide(canvas, self._view.rules, panel_height=464)
        area, snug = frame.inside, canvas.narrow
        widgets: list[Widget] = [
            Board(
                frame.board, canvas=canvas, stage=self._stage, scene=self._scene(), frame=frame.fit
            ),
            *panel_backing(canvas, frame),
            *self._header(cut_top(area, 36)),
        ]
        summary = review_words.summary(self.analysis, self._side)
        widgets.append(Paragraph(cut_top(area, 56 if snug else 84), "summary", text=summary))
        footer = cut_bottom(area, 38)
        if self._view.guesses[self._side]:
            widgets += self._details(cut_top(area, 134))
            chart = cut_top(area, area.h if area.h < 290 else 176, 12)
            widgets.append(
                FallChart(
                    chart, series=self._series(), selected=self._index, on_select=self._select
                )
            )
            widgets += self._list(area)
        steps = (
            Choice("back", "Back", self._back, Tone.QUIET),
            Choice("previous", "← Previous", lambda: self._select(self._index - 1), stepper=True),
            Choice(_NEXT, "Next →", lambda: self._select(self._index + 1), stepper=True),
        )
        return [
            *widgets,
            *button_row(footer, *steps, style=CAPTION),
            *toolbar(self.app, canvas, frame, self._view.rules),
        ]

    def _scene(self) -> Scene:
        first, second = self._view.guesses
        played = first[: self._index + 1], second[: self._index + self._side]
        view = replace(self._view, guesses=played)
        return Scene(view, self._who, wording=self.app.wording, spotlight=(self._side, self._index))

    def _header(self, row: FRect) -> list[Widget]:
        widgets: list[Widget] = [Label(cut_left(row, 110), text="Review", style=HEADING)]
        if self._view.solo:
            return widgets
        tabs = [
            Choice(
                f"side {s}",
                NAMES[self._who[s]],
                partial(self._follow, s),
                Tone.CHOSEN if s == self._side else Tone.PLAIN,
            )
            for s in self._view.sides_left_to_right
        ]
        return widgets + button_row(row, *tabs, style=CAPTION)

    def _details(self, card: FRect) -> list[Widget]:
        row, facts = self._view.guesses[self._side][self._index], self._facts(self._index)
        verdict = self.analysis.verdicts.get((self._side, self._index))
        area = card.inflate(-24, -14)
        top = cut_top(area, ROW_HEIGHT, 4)
        widgets: list[Widget] = [
            Box(card, ink=Ink.CARD, radius=12),
            Label(
                cut_left(top, 66, 12), text=f"Guess {self._index + 1}", style=CAPTION, ink=Ink.MUTED
            ),
            Label(
                cut_right(top, 70, 4),
                text=review_words.purpose(facts) if facts else "",
                style=STRONG,
                ink=Ink.MINT,
                align="right",
            ),
            ScoredGuess(top, row=row, ink=text_ink(self._who[self._side])),
        ]
        cells = [
            cell for _ in range(2) for cell in split(cut_top(area, 42, 2), 1.05, 1, 1.1, gap=12)
        ]
        for cell, (name, value) in zip(
            cells, review_words.figures(row.code, facts, verdict).items(), strict=True
        ):
            widgets.append(Label(cut_top(cell, 20, 0), text=name, style=SMALL, ink=Ink.MUTED))
            widgets.append(Label(cell, text=value, style=STRONG))
        return widgets

    def _list(self, area: FRect) -> list[Widget]:
        """As many rows as there is room for, around the selected one."""
        rows, room = self._view.guesses[self._side], int(area.h // ROW_HEIGHT)
        first = max(0, min(self._index - room // 2, len(rows) - room))
        widgets: list[Widget] = []
        for index in range(first, min(len(rows), first + room)):
            line = cut_top(area, ROW_HEIGHT, 0)
            widgets.append(
                ClickCatcher(line.copy(), f"row {index}", action=partial(self._select, index))
            )
            if index == self._index:
                widgets.append(Box(line.copy(), ink=Ink.CARD, radius=7))
                widgets.append(Box(line.copy(), ink=Ink.MINT, radius=7, stroke=1.5))
            facts, verdict = self._facts(index), self.analysis.verdicts.get((self._side, index))
            lost = (
                "best"
                if verdict and verdict.exact and not verdict.lost
                else f"lost {review_words.lost(verdict)}"
            )
            widgets += [
                Label(
                    cut_left(line, 26, 2),
                    text=str(index + 1),
                    style=SMALL,
                    ink=Ink.MUTED,
                    align="centre",
                ),
                Label(cut_right(line, 100, 8).move(-8, 0), text=lost, style=SMALL, align="right"),
                Label(
                    cut_right(line, 54, 2),
                    text=review_words.purpose(facts) if facts else "",
                    style=SMALL,
                    ink=Ink.MUTED,
                ),
                ScoredGuess(line, row=rows[index], ink=text_ink(self._who[self._side])),
            ]
        return widgets

    def _series(self) -> list[Series]:
        known = self.analysis.facts
        return [
            Series(
                NAMES[self._who[s]],
                text_ink(self._who[s]),
                [known[s][0].before, *(f.after for f in known[s])],
            )
            for s in (self._side, 1 - self._side)
            if known and known[s]
        ]

    def _facts(self, index: int) -> "Facts | None":
        return self.analysis.facts[self._side][index] if self.analysis.facts else None

    def _select(self, index: int) -> None:
        index = max(0, min(index, len(self._view.guesses[self._side]) - 1))
        if index != self._index:
            self.app.sound("tile")
        self._index = index

    def _follow(self, side: int) -> None:
        self._side = side
        self._select(self._index)

    def _back(self) -> None:
        self.app.dismiss(self)
