"""Turns a View into the pieces that should be lying on the board."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from pygame import Vector2

from hitblow.language import spoken, tr
from hitblow.play.match import Who
from hitblow.play.notes import DigitNote, Notes, Pencil
from hitblow.rules import Pair, Phase, Row, View
from hitblow.ui.board.count import showing
from hitblow.ui.board.engraving import Engraving
from hitblow.ui.board.layout import Layout
from hitblow.ui.board.piece import (
    STAND_HEIGHT,
    THICKNESS,
    Entrance,
    Name,
    Piece,
    Pieces,
    ResultFace,
)
from hitblow.ui.board.vault import Vault
from hitblow.ui.board.verdict import EndingPlate
from hitblow.ui.drawing.theme import plays_ivory
from hitblow.ui.drawing.wording import HITS_AND_BLOWS, NAMES, Wording

HIDDEN = "●"
LAYING_SECONDS = 0.25
"""The other side's tiles take this long to land, before their result."""
_MARKING_MARGIN = 0.5
_FRAME_MARGIN = 0.2


@dataclass(frozen=True)
class Scene:
    view: View
    who: Pair[Who]
    active_side: int = 0
    typed: str = ""
    """What is in the field, with HIDDEN for each digit that must not show."""
    wording: Wording = HITS_AND_BLOWS
    notes: Notes = field(default_factory=Notes)
    """The active side's, which show on its rows and on the input tiles."""
    lit: tuple[int, ...] = ()
    """The rows of the active side that a hint points at."""
    named: str = ""
    """The digits that the hint names."""
    checks: tuple[bool, ...] = ()
    """For each of the active side's rows, whether what is typed can fit it."""
    spotlight: tuple[int, int] | None = None
    """A side and one of its rows."""
    down_key: str = ""
    hover_key: str = ""
    live: bool = False
    """The game is being played, so it has input tiles, and a new result is counted out."""
    verdict: EndingPlate | None = None
    vault: Vault | None = None
    language: str = field(default_factory=spoken)
    """So that a scene in one language is not taken for the same in another."""

    @property
    def layout(self) -> Layout:
        if self.vault:
            return self.vault.layout
        return Layout(self.view.rules.digits, 1 if self.view.solo else 2)

    def pieces(self) -> dict[Name, Piece]:
        layout = self.layout
        pieces: dict[Name, Piece] = (
            {("verdict", index): tile for index, tile in enumerate(self.verdict.tiles(layout))}
            if self.verdict
            else dict(self._keys(layout) if self.live else ())
        )
        for column, side in enumerate(self.view.sides_left_to_right):
            pieces.update(self.vault.pieces() if self.vault else self._stand(layout, column, side))
            pieces.update(self._secret(layout, column, 1 - side))
            pieces.update(self._column(layout, column, side))
        return pieces

    def digit_at(self, point: Vector2) -> str:
        """The digit in one of the active side's rows that lies at this point of the board."""
        side = self.active_side
        column = self.view.sides_left_to_right.index(side)
        for line, row in enumerate(self.view.guesses[side][self._first_row(side) :]):
            for place, digit in enumerate(row.code):
                x, y, _ = self.layout.tile(column, line, place)
                if abs(point.x - x) <= 0.5 and abs(point.y - y) <= 0.5:
                    return digit
        return ""

    def _draft(self, side: int) -> str:
        return self.typed if self.view.phase is Phase.PLAYING and side == self.active_side else ""

    def _first_row(self, side: int) -> int:
        """Old rows slide off the board, and come back while a hint points at them."""
        latest = max(0, len(self.view.guesses[side]) + bool(self._draft(side)) - self.layout.rows)
        return min([latest, *self.lit]) if side == self.active_side else latest

    def _material(self, side: int) -> str:
        return "ivory" if plays_ivory(self.who[side]) else "blue"

    def _keys(self, layout: Layout) -> Pieces:
        for key, (x, y, width) in layout.keys.items():
            face: str | Engraving
            if key == "submit":
                face = (
                    Engraving("submit", tr("Submit"), "#06291f", 0.44, 1.6)
                    if width > 1
                    else "enter-1"
                )
                material = "mint"
            elif key == "delete":
                face, material = f"delete-{width:.0f}", "coral"
            else:
                material = "used" if key in self.typed else "key"
                face = f"{material}-{key}"
            down = key == self.down_key or material == "used"
            thickness = THICKNESS * (0.45 if down else 1.3 if key == self.hover_key else 1)
            yield ("key", key), Piece((face,), x, y, 0, f"edge-{material}", thickness)
            if key.isdigit() and not down:
                note = self.notes.about(key, len(self.typed) + 1)
                named = key in self.named and not self.lit
                for sprite in _mark_sprites(note, named):
                    yield ("mark", key, sprite), Piece((sprite,), x, y, z=thickness)

    def _stand(self, layout: Layout, column: int, side: int) -> Pieces:
        yield (
            ("stand", column),
            Piece(("stand",), *layout.stand(column), "edge-stand", STAND_HEIGHT),
        )
        material = self._material(side)
        ink, edge = "#22202e" if material == "ivory" else "#ffffff", f"edge-{material}"
        plate = Engraving(f"name-{material}", tr(NAMES[self.who[side]]), ink, 0.265, 1.3, -0.11)
        yield ("name", column), Piece((plate,), *layout.column_label(column), edge, 0.06)

        owner = self.who[1 - side]
        # Translators: two short lines on the stand that holds a number.
        whose = tr("{player}’s\nnumber", player=tr(NAMES[owner]))
        if self.view.solo or owner is Who.YOU:
            whose = tr("Secret\nnumber") if self.view.solo else tr("Your\nnumber")
        label = Engraving("owner", whose, "#fff6e2", 0.29, 1.64, 0.04)
        arm = Piece((label,), *layout.stand_label(column), "edge-owner", STAND_HEIGHT)
        yield ("owner", column), arm

    def _secret(self, layout: Layout, column: int, owner: int) -> Pieces:
        material = self._material(owner)
        for place, digit in enumerate(self._secret_of(owner)):
            x, y, _ = layout.secret(column, place)
            face, edge = (
                ("secret", "secret") if digit == HIDDEN else (f"{material}-{digit}", material)
            )
            delay = 0.15 + 0.1 * place if self.view.outcome else 0
            tile = Piece(
                (face,),
                x,
                y,
                0,
                f"edge-{edge}",
                z=STAND_HEIGHT,
                floor=STAND_HEIGHT,
                entrance=Entrance.DROP,
            )
            turns_over = bool(self.view.outcome)
            yield (
                ("secret", column, place),
                tile._replace(delay=delay, turns_over=turns_over, after_count=turns_over),
            )

    def _secret_of(self, owner: int) -> str:
        view = self.view
        if view.ready[owner]:
            return view.secrets[owner] or HIDDEN * view.rules.digits
        if owner != self.active_side or view.phase is not Phase.SETUP:
            return ""
        return self.typed if view.you == owner else HIDDEN * len(self.typed)

    def _column(self, layout: Layout, column: int, side: int) -> Pieces:
        rows = self.view.guesses[side]
        draft, first = self._draft(side), self._first_row(side)
        untouched = replace(self, typed="", checks=(), down_key="", hover_key="")
        yield from _played_rows(untouched, column, side, first)
        for line in range(layout.rows):
            index = first + line
            x, y, _ = layout.row_number(column, line)
            numerals = tuple(f"numeral-{digit}" for digit in str(index + 1))
            yield ("number", column, index), Piece(numerals, x, y, slides_off=True)
            if side == self.active_side and index < len(self.checks):
                x, y, width = layout.result(column, line)
                sprite = "check-fits" if self.checks[index] else "check-breaks"
                yield (sprite, index), Piece((sprite,), x + width / 2 + 0.2, y, z=THICKNESS)
            if index == len(rows):
                for place, digit in enumerate(draft):
                    tile = self._tile(layout, column, line, place, side, digit)
                    yield ("guess", column, index, place), tile
            if self.view.turn == side and index == len(rows):
                x, y, width = layout.row(column, line)
                sprite = "cursor-last-chance" if self.view.last_chance else "cursor"
                yield ("cursor", column), Piece((sprite,), x, y, width + _MARKING_MARGIN)

    def _row(
        self, layout: Layout, column: int, line: int, side: int, index: int, row: Row
    ) -> Pieces:
        typed_here = self.view.you in (side, None)
        won = row.solves and self.view.outcome is not None and self.view.outcome.winner == side
        frame = self._frame(side, index, row)
        for place, digit in enumerate(row.code):
            tile = self._tile(layout, column, line, place, side, digit)
            tile = tile._replace(delay=0.05 * place, slides_off=True, hops=won)
            yield ("guess", column, index, place), tile._replace(framed=bool(frame))
            if side == self.active_side:
                named = digit in self.named and (index in self.lit or not self.lit)
                for sprite in _mark_sprites(self.notes.about(digit, place + 1), named):
                    mark = Piece((sprite,), tile.x, tile.y, z=THICKNESS, slides_off=True)
                    yield ("mark", column, index, place, sprite), mark
        if frame:
            x, y, width = layout.row(column, line)
            tray = Piece((frame,), x, y, width + _FRAME_MARGIN, f"edge-{frame}")
            yield (frame, column, index), tray._replace(after_count=True)
        start = 0 if typed_here else LAYING_SECONDS
        x, y, _ = layout.result(column, line)
        is_news = self.live and index == len(self.view.guesses[side]) - 1
        tally = ResultFace(row, self.wording.sprites, is_news)
        # A vault lays many at once, and each step of each flip is a picture to be made.
        entrance = Entrance.DROP if self.vault else Entrance.FLIP
        result = Piece((), x, y, entrance=entrance, delay=start, slides_off=True, tally=tally)
        result = showing(result, tally, row.hits, row.blows)
        yield ("result", column, index), result._replace(framed=bool(frame))

    def _frame(self, side: int, index: int, row: Row) -> str:
        """The sprite of the tray that a row lies in, if any."""
        if row.solves:
            return "solved"
        if side == self.active_side and index in self.lit:
            return "lit"
        return "spotlit" if self.spotlight == (side, index) else ""

    def _tile(
        self, layout: Layout, column: int, line: int, place: int, side: int, digit: str
    ) -> Piece:
        x, y, _ = layout.tile(column, line, place)
        material = self._material(side)
        return Piece((f"{material}-{digit}",), x, y, 0, f"edge-{material}", entrance=Entrance.DROP)


@lru_cache(maxsize=8)
def _played_rows(scene: Scene, column: int, side: int, first: int) -> list[tuple[Name, Piece]]:
    """Remembered, since they are most of the board and typing does not change them."""
    layout = scene.layout
    rows = scene.view.guesses[side][first : first + layout.rows]
    return [
        named
        for line, row in enumerate(rows)
        for named in scene._row(layout, column, line, side, first + line, row)
    ]


def _mark_sprites(note: DigitNote, named: bool) -> list[str]:
    out = note.anywhere is Pencil.OUT
    shown = {
        "mark-out": out,
        "mark-named": named,
        "mark-here": note.here is Pencil.IN,
        "mark-in": note.anywhere is Pencil.IN and note.here is not Pencil.IN,
        "mark-not-here": note.here is Pencil.OUT and not out,
    }
    return [sprite for sprite, wanted in shown.items() if wanted]
