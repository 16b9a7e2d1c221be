"""What flies over the board during a run, and the cards that come between puzzles."""

from dataclasses import KW_ONLY, dataclass
from functools import partial
from math import ceil

from pygame import FRect, Vector2

from hitblow.language import tr
from hitblow.play.arcade import tuning
from hitblow.play.arcade.machine import RunView, Whose
from hitblow.play.arcade.run import Beat
from hitblow.ui.board.skins import VAULTS
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import ease_out, fall, lerp
from hitblow.ui.drawing.theme import HEADLINE, STRONG, Ink
from hitblow.ui.screens.arcade.backdrop import DOOR_OPEN_AFTER
from hitblow.ui.screens.arcade.changes import Changes
from hitblow.ui.screens.arcade.dashboard import POINTS_FLY_SECONDS, Dashboard, plate
from hitblow.ui.screens.arcade.words import points, vault_name
from hitblow.ui.widgets.base import Attention, Widget, cut_bottom, split
from hitblow.ui.widgets.confetti import Confetti

_SIZES = 6
"""So few that the pictures of a flying tile are used again."""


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
        if not canvas.motion.within(self.since, self.seconds) or canvas.motion.now < self.since:
            return
        t = 0.4 if canvas.motion.reduced else canvas.motion.progress(self.since, self.seconds)
        flown = max(0, (t - 0.62) / 0.38) ** 2
        size = lerp(0.5, 1, ease_out(min(1, t / 0.15))) * lerp(1, 0.45, flown)
        size = round(size * _SIZES) / _SIZES
        centre = Vector2(self.rect.center).lerp(self.goal, flown)
        tile = self.rect.scale_by(size).move_to(center=centre)
        tile.topleft = Vector2(canvas.pixels(tile).topleft) / canvas.scale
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
        if canvas.motion.within(self.since, 0) and not canvas.motion.reduced:
            return
        side = min(
            120 if len(self.text) == 1 else 74,
            (self.rect.w - 70) / len(self.text) - 5,
            self.rect.h * 0.4,
        )
        spelt = (side + 5) * len(self.text) - 5
        widest = max((canvas.measure(line, STRONG) for line in self.lines), default=0)
        inside = FRect(
            0, 0, min(self.rect.w - 60, max(spelt, widest + 4)), side + 38 * len(self.lines)
        )
        inside.center = self.rect.center
        plate(canvas, inside.inflate(36, 36), self.ink)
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


def card_for(run: RunView, window: FRect, board: FRect, since: float) -> list[Widget]:
    """The card that lies over the board in this beat, if any."""
    ink, lines, area = VAULTS[run.vault].line, [], window
    if run.paused:
        text, lines, ink = tr("PAUSED"), [tr("The rows come back when you resume.")], Ink.IVORY
    elif run.beat is Beat.COUNTDOWN:
        text = str(ceil(run.beat_seconds))
    elif run.beat is Beat.VAULT_CARD:
        text, since = vault_name(run.vault).upper(), since + DOOR_OPEN_AFTER - 0.3
        facts = {"number": run.vault + 1, "total": tuning.VAULTS, "digits": run.rules.digits}
        lines = [tr("Vault {number} of {total}, with {digits} digits", **facts)]
    elif run.beat is Beat.OVER:
        text, ink = (tr("THE END"), Ink.IVORY) if run.finished else (tr("GAME OVER"), Ink.CORAL)
        if run.all_clear:
            text, ink = tr("ALL CLEAR"), Ink.GOLD
        lines, area = [points(run.score)], cut_bottom(board.copy(), 130)  # clear of the rows
    else:
        return []
    return [Placard(area, "card", text=text, lines=tuple(lines), ink=ink, since=since)]


def prizes(
    canvas: Canvas, run: RunView, changes: Changes, dashboard: Dashboard, area: FRect
) -> list[Widget]:
    """Points and seconds fly up to the marquee. They start at the stand, so as to hide no row."""
    size = 40 if canvas.narrow else 58
    prize = FRect(0, area.y + 12, 2.9 * size, size).move_to(centerx=area.centerx)
    won = changes.seconds > 0
    fly = partial(Flying, seconds=POINTS_FLY_SECONDS)
    widgets: list[Widget] = [
        Confetti(canvas.rect, since=changes.beat_at if run.all_clear else changes.passed_at),
        fly(
            prize.move(-0.52 * prize.w, 0),
            words=f"+{changes.points:,}",
            ink=Ink.GOLD,
            since=changes.scored_at,
            goal=Vector2(dashboard.score.center),
        ),
        fly(
            prize.move(0.52 * prize.w * won, 0),
            words=tr("{seconds} s", seconds=f"{changes.seconds:+}".replace("-", "−")),
            ink=Ink.MINT if won else Ink.CORAL,
            since=changes.clock_at,
            goal=Vector2(dashboard.clock.center),
        ),
    ]
    if changes.passed:
        words = {
            Whose.CHALLENGER: tr("FRIEND BEATEN!"),
            Whose.OWN: tr("NEW BEST!"),
            Whose.HOUSE: tr("TARGET PASSED!"),
        }[changes.passed.whose]
        since, goal = changes.passed_at + POINTS_FLY_SECONDS - 0.2, Vector2(dashboard.score.center)
        ribbon = prize.inflate(5 * size, 0).move(0, -10)
        widgets.append(
            Flying(ribbon, "passed", words=words, ink=Ink.GOLD, since=since, seconds=2, goal=goal)
        )
    return widgets
