"""What flies over the board during a run, and the cards that come between puzzles."""

from dataclasses import KW_ONLY, dataclass
from math import ceil

from pygame import FRect, Vector2

from hitblow.language import tr, trn
from hitblow.play.arcade.machine import RunView
from hitblow.play.arcade.run import Beat
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import ease_out, fall, lerp
from hitblow.ui.drawing.theme import HEADLINE, STRONG, Ink
from hitblow.ui.widgets.base import Attention, Widget, cut_bottom, split


@dataclass
class Flying(Widget):
    """A tile with a few words, which pops up in `rect`, waits, and then flies to `goal`."""

    _: KW_ONLY
    words: str
    ink: Ink
    since: float
    seconds: float
    goal: Vector2

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        if not canvas.motion.within(self.since, self.seconds):
            return
        t = 0.4 if canvas.motion.reduced else canvas.motion.progress(self.since, self.seconds)
        flown = max(0, (t - 0.62) / 0.38) ** 2
        size = lerp(0.5, 1, ease_out(min(1, t / 0.15))) * lerp(1, 0.45, flown)
        centre = Vector2(self.rect.center).lerp(self.goal, flown)
        tile = self.rect.scale_by(size).move_to(center=centre)
        canvas.keycap(tile, self.ink, lip=tile.h * 0.09)
        style = HEADLINE._replace(size=round(tile.h * 0.52))
        canvas.text(
            self.words, tile.inflate(-10, 0).move(0, -tile.h * 0.04), style, Ink.DARK, "centre"
        )


@dataclass
class Placard(Widget):
    """A word spelt in tiles that drop into place, over a line or two of small print."""

    _: KW_ONLY
    text: str
    lines: tuple[str, ...]
    ink: Ink
    since: float

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        side = min(
            120 if len(self.text) == 1 else 74,
            (self.rect.w - 70) / len(self.text) - 5,
            self.rect.h * 0.4,
        )
        spelt = (side + 5) * len(self.text) - 5
        widest = max((canvas.measure(line, STRONG) for line in self.lines), default=0)
        inside = FRect(
            0, 0, min(self.rect.w - 60, max(spelt, widest + 4)), side + 10 + 28 * len(self.lines)
        )
        inside.center = self.rect.center
        canvas.box(inside.inflate(44, 40), Ink.NIGHT, 20)
        canvas.box(inside.inflate(44, 40), self.ink, 20, stroke=2)
        for line in reversed(self.lines):
            canvas.text(line, cut_bottom(inside, 28, 0), STRONG, Ink.TEXT, "centre")
        row = FRect(0, inside.y, spelt, side).move_to(centerx=inside.centerx)
        for index, (sign, cell) in enumerate(
            zip(self.text, split(row, *[1] * len(self.text), gap=5), strict=True)
        ):
            landed = canvas.motion.progress(self.since + 0.04 * index, 0.3)
            if sign != " " and landed > 0:
                cell.y -= 16 * fall(landed)
                canvas.keycap(cell, self.ink, lip=side * 0.08)
                canvas.text(
                    sign,
                    cell.move(0, -side * 0.04),
                    HEADLINE._replace(size=side * 0.6),
                    Ink.DARK,
                    "centre",
                )


def points(score: int) -> str:
    return trn("{count} point", "{count} points", score)


def card_for(run: RunView, area: FRect, since: float) -> list[Widget]:
    """The card that lies over the board in this beat, if any."""
    if run.paused:
        text, lines, ink = tr("PAUSED"), [tr("The rows come back when you resume.")], Ink.IVORY
    elif run.beat is Beat.COUNTDOWN:
        text, ink = str(ceil(run.beat_seconds)), Ink.MINT
        lines = [tr("Type the one number that fits every row.")]
    elif run.beat is Beat.VAULT_CARD:
        stage, ink = run.terms, Ink.MINT
        text = tr("STAGE {number}", number=run.vault + 1)
        facts = stage._asdict()
        lines = [
            tr("{digits} digits, with some rows to compare", **facts)
            if False
            else tr("{digits} digits, with no rows to compare", **facts),
            tr("Each wins {points} points and {seconds_won} more seconds", **facts),
        ]
    elif run.beat is Beat.OVER:
        text, ink = (tr("THE END"), Ink.IVORY) if run.finished else (tr("GAME OVER"), Ink.CORAL)
        if run.all_clear:
            text, ink = tr("ALL CLEAR"), Ink.GOLD
        lines = [points(run.score)]
    else:
        return []
    return [Placard(area, "card", text=text, lines=tuple(lines), ink=ink, since=since)]
