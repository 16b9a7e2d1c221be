"""The marquee over the board: the score and the one to beat, the clock, the combo and the bonus."""

from dataclasses import KW_ONLY, dataclass
from math import ceil

from pygame import FRect

from hitblow.language import tr
from hitblow.play.arcade import tuning
from hitblow.play.arcade.machine import RunView, Target, Whose
from hitblow.ui.board.skins import VAULTS
from hitblow.ui.drawing.canvas import Align, Canvas
from hitblow.ui.drawing.motion import arch, ease_out, lerp
from hitblow.ui.drawing.theme import CAPTION, HEADING, HEADLINE, Ink
from hitblow.ui.screens.arcade.changes import Changes
from hitblow.ui.screens.arcade.words import vault_name
from hitblow.ui.widgets.base import Attention, Widget, cut_bottom, cut_left, cut_top, split, square

POINTS_FLY_SECONDS = 0.85


def plate(canvas: Canvas, rect: FRect, ink: Ink) -> None:
    canvas.box(rect, Ink.NIGHT, 16)
    canvas.box(rect, ink, 16, stroke=2)


@dataclass
class Plate(Widget):
    """Something dark to read from, edged with the vault's light."""

    _: KW_ONLY
    ink: Ink

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        plate(canvas, self.rect, self.ink)


@dataclass
class VaultProgress(Widget):
    """The vault's name, over a dot for each lock and a taller bar for each door."""

    _: KW_ONLY
    run: RunView

    @property
    def text(self) -> str:
        return vault_name(self.run.vault)

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        run, area = self.run, self.rect.inflate(-24, -12)
        canvas.box(self.rect, Ink.NIGHT, 12)
        vaults = split(cut_bottom(area, 10, 0), *[1] * tuning.VAULTS, gap=6)
        canvas.text(self.text, area, canvas.at_most(HEADING, 18), VAULTS[run.vault].line)
        cells = [c for v in vaults for c in split(v, *[1] * tuning.ROUNDS_PER_VAULT, gap=2)]
        for index, (cell, terms) in enumerate(zip(cells, run.table.rounds, strict=True)):
            ink = Ink.WHITE if index == run.round else Ink.BUTTON
            if index < len(run.attempts) and run.attempts[index].cracked:
                ink = Ink.GOLD
            canvas.box(cell if terms.is_door else cell.inflate(0, -5), ink, 2)


@dataclass
class Dashboard(Widget):
    _: KW_ONLY
    run: RunView
    target: Target
    changes: Changes

    def __post_init__(self) -> None:
        inside = self.rect.inflate(-28, -20)
        self.score, self.clock, self._combo = split(inside, 1, 1.05, 1, gap=self.rect.w / 30)

    @property
    def text(self) -> str:
        minutes, seconds = divmod(ceil(self.run.seconds), 60)
        return f"{minutes}:{seconds:02}"

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        plate(canvas, self.rect, VAULTS[self.run.vault].line)
        self._draw_clock(canvas)
        self._draw_score(canvas)
        self._draw_combo(canvas)

    def _draw_clock(self, canvas: Canvas) -> None:
        tense, changes = self.run.seconds <= tuning.TENSE_SECONDS, self.changes
        clock = self.clock.move(
            7 * canvas.motion.shake(changes.clock_at) * (changes.seconds < 0), 0
        )
        if tense:
            clock.y -= 5 * arch(canvas.motion.progress(changes.ticked_at, 0.25))
        signs = self.text
        cells = split(clock, *(0.3 if sign == ":" else 1 for sign in signs), gap=3)
        style = HEADLINE._replace(size=min(clock.h * 0.72, cells[0].w * 1.15))
        for sign, cell in zip(signs, cells, strict=True):
            face = cell.move(0, -cell.h * 0.04)
            if sign == ":":
                for rise in -0.14, 0.14:
                    canvas.box(square(face.move(0, rise * face.h).center, 7), Ink.TEXT, 4)
            else:
                canvas.keycap(cell, Ink.CORAL if tense else Ink.IVORY, lip=cell.h * 0.08)
                canvas.text(sign, face, style, Ink.DARK, "centre")

    def _draw_score(self, canvas: Canvas) -> None:
        area, score, changes = self.score.copy(), self.run.score, self.changes
        counted = canvas.motion.progress(changes.scored_at + POINTS_FLY_SECONDS - 0.15, 0.45)
        shown = round(lerp(score - changes.points, score, ease_out(counted)))
        points, whose = self.target
        labels = {
            Whose.CHALLENGER: tr("Friend {score}", score=f"{points:,}"),
            Whose.OWN: tr("Best {score}", score=f"{points:,}"),
            Whose.HOUSE: tr("To beat {score}", score=f"{points:,}"),
        }
        ink = Ink.GOLD if shown > points else Ink.SKY
        label = tr("Passed {score}", score=f"{points:,}") if shown > points else labels[whose]
        _gauge(canvas, area, label, shown / max(1, points), ink, "left")
        style = HEADLINE._replace(size=area.h * 0.85)
        canvas.text(f"{shown:,}", area.move(0, -5 * arch(counted)), style, Ink.GOLD)

    def _draw_combo(self, canvas: Canvas) -> None:
        """It shows what this round would be multiplied by."""
        area, run = self._combo.copy(), self.run
        terms, cracked = run.terms, run.attempts[-1].cracked
        if terms.is_door:
            label = tr("Guesses left {count}", count=run.guesses_left)
            ink = Ink.MINT if run.guesses_left > 1 else Ink.CORAL
            _gauge(canvas, area, label, run.guesses_left / terms.allowed, ink, "right")
        elif terms.bonus:
            label = tr("Bonus +{points}", points=run.bonus)
            _gauge(canvas, area, label, run.bonus / terms.bonus, Ink.MINT, "right")
        combo = min(
            max(1, run.combo + (not terms.is_door and not cracked)), run.table.highest_combo
        )
        ink, style = (
            Ink.GOLD if combo > 1 else Ink.MUTED,
            HEADLINE._replace(size=min(area.h * 0.85, 34)),
        )
        name = cut_left(area, area.w - canvas.measure("×4", style) - 10, 0)
        canvas.text(tr("COMBO"), name, canvas.at_most(CAPTION, 14), ink, "right")
        area.y -= 6 * arch(canvas.motion.progress(self.changes.scored_at, 0.3))
        canvas.text(f"×{combo}", area, style, ink, "right")


def _gauge(canvas: Canvas, area: FRect, label: str, share: float, ink: Ink, align: Align) -> None:
    """A bar with its label, cut from the foot of `area`."""
    foot = cut_bottom(area, 27, 1)
    canvas.text(label, cut_top(foot, 19, 2), canvas.at_most(CAPTION, 15), ink, align)
    canvas.box(foot, Ink.BUTTON, 3)
    if share:
        filled = foot.move_to(w=max(foot.h, foot.w * min(1, share)))
        canvas.box(filled.move_to(right=foot.right) if align == "right" else filled, ink, 3)
