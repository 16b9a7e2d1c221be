"""What flies over the board during a run, and the cards that come between puzzles."""

from dataclasses import KW_ONLY, dataclass
from math import ceil

from pygame import FRect, Vector2

from hitblow.language import tr
from hitblow.play.arcade import tuning
from hitblow.play.arcade.machine import RunView
from hitblow.play.arcade.run import Beat
from hitblow.play.arcade.standings import Target, Whose
from hitblow.ui.board.skins import VAULTS
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import ease_out, fall, lerp
from hitblow.ui.drawing.theme import HEADLINE, STRONG, Ink
from hitblow.ui.screens.arcade.backdrop import DOOR_OPEN_AFTER
from hitblow.ui.screens.arcade.changes import Changes
from hitblow.ui.screens.arcade.dashboard import CHEER_SECONDS, POINTS_FLY_SECONDS, Dashboard, plate
from hitblow.ui.screens.arcade.words import points, vault_name
from hitblow.ui.screens.words import LEVELS
from hitblow.ui.widgets.base import Attention, Widget, cut_bottom, split_evenly
from hitblow.ui.widgets.confetti import Confetti

# A flying tile pops up, waits and flies. These are shares of its time.
_POPPED_BY = 0.15
_WAITING_AT = 0.4
_FLIES_FROM = 0.62
_SCALE_STEPS = 6
"""It has only this many sizes, so that its pictures are used again."""

# A placard's sizes.
_LETTER_TILE = 74
_LONE_TILE = 120
_TILE_GAP = 5
_TILE_DROP = 16
_SECONDS_BETWEEN_TILES = 0.04
_LINE_HEIGHT = 28
_LINE_ROOM = 38
_PLATE_PADDING = 18
_GAME_OVER_HEIGHT = 130

_PRIZE_HEIGHT_WIDE = 58
_PRIZE_HEIGHT_NARROW = 40
_PRIZE_SHAPE = 2.9
_RIBBON_HEIGHT = 46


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
        progress = _WAITING_AT
        if not canvas.motion.reduced:
            progress = canvas.motion.progress(self.since, self.seconds)
        popped = ease_out(min(1, progress / _POPPED_BY))
        flown = max(0, (progress - _FLIES_FROM) / (1 - _FLIES_FROM)) ** 2
        scale = lerp(0.5, 1, popped) * lerp(1, 0.45, flown)
        scale = round(scale * _SCALE_STEPS) / _SCALE_STEPS
        centre = Vector2(self.rect.center).lerp(self.goal, flown)
        tile = self.rect.scale_by(scale).move_to(center=centre)
        tile.topleft = Vector2(canvas.pixels(tile).topleft) / canvas.scale  # on a whole pixel
        canvas.keycap(tile, self.ink, lip=tile.h * 0.09)
        style = HEADLINE._replace(size=round(tile.h * 0.52))
        face = tile.inflate(-10, 0).move(0, -tile.h * 0.04)
        canvas.text(self.words, face, style, Ink.DARK, "centre")


@dataclass
class Placard(Widget):
    """A word spelt in tiles that drop into place, over a line or two of small print."""

    _: KW_ONLY
    text: str
    lines: tuple[str, ...]
    ink: Ink
    since: float

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        yet_to_start = canvas.motion.within(self.since, 0)
        if yet_to_start and not canvas.motion.reduced:
            return
        count = len(self.text)
        largest = _LONE_TILE if count == 1 else _LETTER_TILE
        side = min(largest, (self.rect.w - 70) / count - _TILE_GAP, self.rect.h * 0.4)
        word_width = (side + _TILE_GAP) * count - _TILE_GAP
        widest_line = max((canvas.measure(line, STRONG) for line in self.lines), default=0)
        width = min(self.rect.w - 60, max(word_width, widest_line + 4))
        inside = FRect(0, 0, width, side + _LINE_ROOM * len(self.lines))
        inside.center = self.rect.center
        plate(canvas, inside.inflate(2 * _PLATE_PADDING, 2 * _PLATE_PADDING), self.ink)
        for line in reversed(self.lines):
            canvas.text(line, cut_bottom(inside, _LINE_HEIGHT, gap=0), STRONG, Ink.TEXT, "centre")
        row = FRect(0, inside.y, word_width, side).move_to(centerx=inside.centerx)
        self._draw_tiles(canvas, row, side)

    def _draw_tiles(self, canvas: Canvas, row: FRect, side: float) -> None:
        cells = split_evenly(row, len(self.text), gap=_TILE_GAP)
        style = HEADLINE._replace(size=side * 0.6)
        for index, (letter, cell) in enumerate(zip(self.text, cells, strict=True)):
            landed = canvas.motion.progress(self.since + _SECONDS_BETWEEN_TILES * index, 0.3)
            if letter != " " and landed > 0:
                cell.y -= _TILE_DROP * fall(landed)
                canvas.keycap(cell, self.ink, lip=side * 0.08)
                canvas.text(letter, cell.move(0, -side * 0.04), style, Ink.DARK, "centre")


def card_for(run: RunView, window: FRect, board: FRect, since: float) -> list[Widget]:
    """The card that lies over the board in this beat, if any."""
    vault_ink = VAULTS[run.vault].line
    if run.paused:
        line = tr("The rows come back when you resume.")
        return [
            Placard(window, "card", text=tr("PAUSED"), lines=(line,), ink=Ink.IVORY, since=since)
        ]
    if run.beat is Beat.COUNTDOWN:
        count = str(ceil(run.beat_seconds))
        return [Placard(window, "card", text=count, lines=(), ink=vault_ink, since=since)]
    if run.beat is Beat.VAULT_CARD:
        name = vault_name(run.vault).upper()
        facts = {"number": run.vault + 1, "total": tuning.VAULTS, "digits": run.rules.digits}
        line = tr("Vault {number} of {total}, with {digits} digits", **facts)
        nearly_open = since + DOOR_OPEN_AFTER - 0.3
        return [Placard(window, "card", text=name, lines=(line,), ink=vault_ink, since=nearly_open)]
    if run.beat is Beat.OVER:
        text, ink = _last_word(run)
        below_rows = cut_bottom(board.copy(), _GAME_OVER_HEIGHT)
        line = points(run.score)
        return [Placard(below_rows, "card", text=text, lines=(line,), ink=ink, since=since)]
    return []


def _last_word(run: RunView) -> tuple[str, Ink]:
    if run.all_clear:
        return tr("ALL CLEAR"), Ink.GOLD
    if run.finished:
        return tr("THE END"), Ink.IVORY
    return tr("GAME OVER"), Ink.CORAL


def prizes(
    canvas: Canvas, run: RunView, changes: Changes, dashboard: Dashboard, area: FRect
) -> list[Widget]:
    """Points and seconds fly up to the dashboard. They start at the stand, so as to hide no row."""
    height = _PRIZE_HEIGHT_NARROW if canvas.narrow else _PRIZE_HEIGHT_WIDE
    middle = FRect(0, area.y + 12, _PRIZE_SHAPE * height, height).move_to(centerx=area.centerx)
    aside = 0.52 * middle.w
    won_time = changes.seconds > 0
    if run.all_clear:
        confetti = Confetti(canvas.rect, since=changes.beat_at)
    else:
        above_the_rows = canvas.rect.move_to(h=middle.bottom)
        confetti = Confetti(above_the_rows, since=changes.passed_at)
    return [
        confetti,
        Flying(
            middle.move(-aside, 0),
            words=f"+{changes.points:,}",
            ink=Ink.GOLD,
            since=changes.scored_at,
            seconds=POINTS_FLY_SECONDS,
            goal=Vector2(dashboard.score.center),
        ),
        Flying(
            middle.move(aside, 0) if won_time else middle,  # Time won stands beside its points.
            words=tr("{seconds} s", seconds=f"{changes.seconds:+}".replace("-", "−")),
            ink=Ink.MINT if won_time else Ink.CORAL,
            since=changes.clock_at,
            seconds=POINTS_FLY_SECONDS,
            goal=Vector2(dashboard.clock.center),
        ),
    ]


def cheer(canvas: Canvas, changes: Changes, line: FRect) -> list[Widget]:
    """The ribbon for a passed score. It stands in for the advice, and hides no row."""
    if not (changes.passed and canvas.motion.within(changes.passed_at, CHEER_SECONDS)):
        return []
    ribbon = line.move_to(h=_RIBBON_HEIGHT).move_to(center=line.center)
    return [
        Flying(
            ribbon,
            "passed",
            words=_cheer(changes.passed),
            ink=Ink.GOLD,
            since=changes.passed_at,
            seconds=CHEER_SECONDS,
            goal=Vector2(ribbon.center),
        )
    ]


def _cheer(beaten: Target) -> str:
    if beaten.whose is Whose.CHALLENGER:
        return tr("FRIEND BEATEN!")
    if beaten.whose is Whose.BEST:
        return tr("NEW BEST!")
    if beaten.whose is Whose.OPPONENT:
        return tr("{opponent} BEATEN!", opponent=tr(LEVELS[beaten.level]).upper())
    return tr("TARGET PASSED!")
