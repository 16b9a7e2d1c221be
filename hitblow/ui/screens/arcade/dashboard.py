"""The dashboard over the board: the score and the one to beat, the clock, combo and bonus."""

from dataclasses import KW_ONLY, dataclass
from math import ceil

from pygame import FRect

from hitblow.language import tr
from hitblow.play.arcade import tuning
from hitblow.play.arcade.machine import RunView
from hitblow.play.arcade.standings import Target, Whose
from hitblow.ui.board.skins import VAULTS
from hitblow.ui.drawing.canvas import Align, Canvas
from hitblow.ui.drawing.motion import arch, ease_out, lerp
from hitblow.ui.drawing.theme import CAPTION, HEADING, HEADLINE, Ink
from hitblow.ui.screens.arcade.changes import Changes
from hitblow.ui.screens.arcade.words import vault_name
from hitblow.ui.screens.words import LEVELS
from hitblow.ui.widgets.base import (
    Attention,
    Widget,
    cut_bottom,
    cut_left,
    cut_top,
    split,
    split_evenly,
    square,
)
from hitblow.ui.widgets.faces import face_sprite

POINTS_FLY_SECONDS = 0.85
CHEER_SECONDS = 2
"""A score that has been passed is on show for this long, and then the next takes its place."""
_COUNT_UP_AFTER = POINTS_FLY_SECONDS - 0.15
"""The score starts to count up just before the flying points reach it."""
_COUNT_UP_SECONDS = 0.45

_CLOCK_SHAKE = 7
_CLOCK_HOP = 5
_SCORE_HOP = 5
_COMBO_HOP = 6
_COLON_WIDTH = 0.3
"""As a share of a digit's."""
_COLON_DOT = 7
_GAUGE_HEIGHT = 27
_GAUGE_LABEL_HEIGHT = 19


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
        run = self.run
        area = self.rect.inflate(-24, -12)
        canvas.box(self.rect, Ink.NIGHT, 12)
        vaults = split_evenly(cut_bottom(area, 10, 0), tuning.VAULTS, gap=6)
        canvas.text(self.text, area, canvas.at_most(HEADING, 18), VAULTS[run.vault].line)
        cells = [
            cell for vault in vaults for cell in split_evenly(vault, tuning.ROUNDS_PER_VAULT, gap=2)
        ]
        for index, (cell, terms) in enumerate(zip(cells, run.table.rounds, strict=True)):
            ink = Ink.WHITE if index == run.round else Ink.BUTTON
            if index < len(run.attempts) and run.attempts[index].cracked:
                ink = Ink.GOLD
            canvas.box(cell if terms.is_door else cell.inflate(0, -5), ink, 2)


@dataclass
class Dashboard(Widget):
    """The score, the clock and the combo, side by side. Prizes fly to `score` and `clock`."""

    _: KW_ONLY
    run: RunView
    target: Target | None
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
        tense = self.run.seconds <= tuning.TENSE_SECONDS
        changes = self.changes
        clock = self.clock.copy()
        shake = canvas.motion.shake(changes.clock_at)
        if changes.seconds < 0:
            clock.move_ip(_CLOCK_SHAKE * shake, 0)
        if tense:
            clock.y -= _CLOCK_HOP * arch(canvas.motion.progress(changes.ticked_at, 0.25))
        signs = self.text
        cells = split(clock, *(_COLON_WIDTH if sign == ":" else 1 for sign in signs), gap=3)
        style = HEADLINE._replace(size=min(clock.h * 0.72, cells[0].w * 1.15))
        for sign, cell in zip(signs, cells, strict=True):
            face = cell.move(0, -cell.h * 0.04)
            if sign == ":":
                for rise in -0.14, 0.14:
                    dot = square(face.move(0, rise * face.h).center, _COLON_DOT)
                    canvas.box(dot, Ink.TEXT, 4)
            else:
                canvas.keycap(cell, Ink.CORAL if tense else Ink.IVORY, lip=cell.h * 0.08)
                canvas.text(sign, face, style, Ink.DARK, "centre")

    def _draw_score(self, canvas: Canvas) -> None:
        area = self.score.copy()
        score = self.run.score
        changes = self.changes
        counted = canvas.motion.progress(changes.scored_at + _COUNT_UP_AFTER, _COUNT_UP_SECONDS)
        shown = round(lerp(score - changes.points, score, ease_out(counted)))
        self._draw_target(canvas, area, shown)
        style = HEADLINE._replace(size=area.h * 0.85)
        canvas.text(f"{shown:,}", area.move(0, -_SCORE_HOP * arch(counted)), style, Ink.GOLD)

    def _draw_target(self, canvas: Canvas, area: FRect, score: int) -> None:
        """The gauge under the score, which it cuts from `area`."""
        passed = self.changes.passed
        if passed and canvas.motion.within(self.changes.passed_at, CHEER_SECONDS):
            label = tr("Passed {score}", score=f"{passed.points:,}")
            _gauge(canvas, area, label, 1, Ink.GOLD, "left")
        elif target := self.target:
            share = score / target.points
            face = face_sprite(target.level) if target.level else ""
            _gauge(canvas, area, _target_label(target), share, Ink.SKY, "left", face)
        else:
            _gauge(canvas, area, tr("In the lead"), 1, Ink.GOLD, "left")

    def _draw_combo(self, canvas: Canvas) -> None:
        area = self._combo.copy()
        run = self.run
        terms = run.terms
        if terms.is_door:
            label = tr("Guesses left {count}", count=run.guesses_left)
            ink = Ink.MINT if run.guesses_left > 1 else Ink.CORAL
            _gauge(canvas, area, label, run.guesses_left / terms.allowed, ink, "right")
        elif terms.bonus:
            label = tr("Bonus +{points}", points=run.bonus)
            _gauge(canvas, area, label, run.bonus / terms.bonus, Ink.MINT, "right")
        combo = _combo_on_offer(run)
        ink = Ink.GOLD if combo > 1 else Ink.MUTED
        style = HEADLINE._replace(size=min(area.h * 0.85, 34))
        figure_width = canvas.measure("×4", style)
        name = cut_left(area, area.w - figure_width - 10, gap=0)
        canvas.text(tr("COMBO"), name, canvas.at_most(CAPTION, 14), ink, "right")
        area.y -= _COMBO_HOP * arch(canvas.motion.progress(self.changes.scored_at, 0.3))
        canvas.text(f"×{combo}", area, style, ink, "right")


def _combo_on_offer(run: RunView) -> int:
    """What this round's points would be multiplied by. Cracking a lock raises it first."""
    combo = run.combo
    if not run.terms.is_door and not run.attempts[-1].cracked:
        combo += 1
    return min(max(1, combo), run.table.highest_combo)


def _target_label(target: Target) -> str:
    score = f"{target.points:,}"
    if target.whose is Whose.CHALLENGER:
        return tr("Friend {score}", score=score)
    if target.whose is Whose.BEST:
        return tr("Best {score}", score=score)
    if target.whose is Whose.OPPONENT:
        return tr("{opponent} {score}", opponent=tr(LEVELS[target.level]), score=score)
    return tr("To beat {score}", score=score)


def _gauge(
    canvas: Canvas, area: FRect, label: str, share: float, ink: Ink, align: Align, face: str = ""
) -> None:
    """A bar with its label, cut from the foot of `area`."""
    foot = cut_bottom(area, _GAUGE_HEIGHT, gap=1)
    if face:
        canvas.picture(face, cut_left(foot, _GAUGE_HEIGHT, gap=4))
    line = cut_top(foot, _GAUGE_LABEL_HEIGHT, gap=2)
    canvas.text(label, line, canvas.at_most(CAPTION, 15), ink, align)
    canvas.box(foot, Ink.BUTTON, 3)
    if share:
        filled = foot.move_to(w=max(foot.h, foot.w * min(1, share)))
        canvas.box(filled.move_to(right=foot.right) if align == "right" else filled, ink, 3)
