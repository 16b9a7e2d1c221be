"""The clock, the score, the combo and the twenty puzzles, made of the board's own tiles."""

from dataclasses import KW_ONLY, dataclass
from math import ceil

from pygame import FRect

from hitblow.play.arcade import tuning
from hitblow.play.arcade.machine import RunView
from hitblow.play.arcade.run import Attempt
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import arch, ease_out, lerp
from hitblow.ui.drawing.theme import CAPTION, HEADLINE, Ink
from hitblow.ui.screens.arcade.changes import Changes
from hitblow.ui.widgets.base import Attention, Widget, cut_bottom, cut_left, cut_top, split

POINTS_FLY_SECONDS = 0.85


def attempt_ink(attempt: Attempt) -> Ink:
    if attempt.cracked:
        return Ink.IVORY if attempt.wrong else Ink.GOLD
    return Ink.CORAL if attempt.skipped else Ink.LINE


@dataclass
class Dashboard(Widget):
    _: KW_ONLY
    run: RunView
    changes: Changes

    def __post_init__(self) -> None:
        area, self._large = self.rect.copy(), self.rect.h > 100
        self._progress = cut_top(area, 8, 10 if self._large else 6)
        self._combo = cut_bottom(area, 30 if self._large else 22, 10 if self._large else 5)
        self.clock = cut_left(area, min(area.h * 2.5, 176), 10)
        self.score = area

    @property
    def text(self) -> str:
        minutes, seconds = divmod(ceil(self.run.seconds), 60)
        return f"{minutes}:{seconds:02}"

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        self._draw_progress(canvas)
        self._draw_clock(canvas)
        self._draw_score(canvas)
        self._draw_combo(canvas)

    def _draw_progress(self, canvas: Canvas) -> None:
        stages = split(self._progress, *[1] * tuning.VAULTS, gap=9)
        pips = [pip for s in stages for pip in split(s, *[1] * tuning.ROUNDS_PER_VAULT, gap=3)]
        for index, pip in enumerate(pips):
            begun = self.run.attempts[index : index + 1]
            ink = attempt_ink(begun[0]) if begun else Ink.BUTTON
            canvas.box(pip, Ink.MINT if ink is Ink.LINE else ink, 3)

    def _draw_clock(self, canvas: Canvas) -> None:
        tense, changes = self.run.seconds <= tuning.TENSE_SECONDS, self.changes
        clock = self.clock.move(
            7 * canvas.motion.shake(changes.clock_at) * (changes.seconds < 0), 0
        )
        if tense:
            clock.y -= 5 * arch(canvas.motion.progress(changes.ticked_at, 0.25))
        signs = self.text
        cells = split(clock, *(0.3 if sign == ":" else 1 for sign in signs), gap=3)
        style = HEADLINE._replace(size=min(clock.h * 0.66, cells[0].w * 1.05))
        for sign, cell in zip(signs, cells, strict=True):
            face = cell.move(0, -cell.h * 0.04)
            if sign == ":":
                for rise in -0.14, 0.14:
                    dot = FRect(0, 0, 6, 6).move_to(
                        center=(face.centerx, face.centery + rise * face.h)
                    )
                    canvas.box(dot, Ink.MUTED, 3)
            else:
                canvas.keycap(cell, Ink.CORAL if tense else Ink.IVORY, lip=cell.h * 0.08)
                canvas.text(sign, face, style, Ink.DARK, "centre")

    def _draw_score(self, canvas: Canvas) -> None:
        area, score, changes = self.score.copy(), self.run.score, self.changes
        counted = canvas.motion.progress(changes.scored_at + POINTS_FLY_SECONDS - 0.15, 0.45)
        shown = round(lerp(score - changes.points, score, ease_out(counted)))
        if self._large:
            canvas.text("SCORE", cut_top(area, 16, 0), CAPTION, Ink.MUTED, "right")
        style = HEADLINE._replace(size=(44 if self._large else 32) + 5 * arch(counted))
        canvas.text(f"{shown:,}", area, style, Ink.GOLD, "right")

    def _draw_combo(self, canvas: Canvas) -> None:
        """It is lit up to the multiplier that the next crack would pay."""
        area, combo = self._combo.copy(), self.run.combo + 1
        canvas.text("COMBO", cut_left(area, 62), CAPTION, Ink.GOLD if combo > 1 else Ink.MUTED)
        for level, cell in enumerate(split(area, *[1] * 5, gap=5), 1):
            if level > combo:
                canvas.well(cell)
                canvas.text(f"×{level}", cell, CAPTION, Ink.FADED, "centre")
                continue
            cell.y -= 8 * arch(canvas.motion.progress(self.changes.scored_at + 0.05 * level, 0.3))
            canvas.keycap(cell, Ink.GOLD, lip=3)
            canvas.text(f"×{level}", cell.move(0, -1), CAPTION, Ink.DARK, "centre")
