"""Turns a View into the pieces that should be lying on the board."""

from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

from pygame import Vector2

from hitblow.language import spoken, tr
from hitblow.play.coach import Checks, Ghost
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
_PRESSED_THICKNESS = THICKNESS * 0.45
_HOVERED_THICKNESS = THICKNESS * 1.3
_GHOST_HEIGHT = 0.06
_GHOST_OPACITY = 0.8

_usual_layout = cache(Layout)  # a layout keeps its measurements once it has worked them out


@dataclass(frozen=True)
class Scene:
    """All that decides what lies on the board. A screen makes one, and a Stage draws it."""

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
    key_place: int | None = None
    """The place whose marks the keys show."""
    checks: Checks = ()
    """For the active side's rows."""
    ghosts: tuple[Ghost, ...] = ()
    """The guess that the coach is building, which stands in the active side's next row."""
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
        return _usual_layout(self.view.rules.digits, 1 if self.view.solo else 2)

    def pieces(self) -> dict[Name, Piece]:
        layout = self.layout
        pieces: dict[Name, Piece] = {}
        if self.verdict:
            for index, tile in enumerate(self.verdict.tiles(layout)):
                pieces["verdict", index] = tile
        elif self.live:
            pieces.update(self._keys(layout))
        # Without what typing changes, so that most pieces come from the cache.
        untouched = replace(
            self, typed="", key_place=None, checks=(), ghosts=(), down_key="", hover_key=""
        )
        for column, side in enumerate(self.view.sides_left_to_right):
            first = self._first_row(side)
            pieces.update(_laid(untouched, column, side, first))
            pieces.update(self._secret(layout, column, 1 - side))
            pieces.update(self._in_play(layout, column, side, first))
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
        """The guess that this side is typing, if any."""
        return self.typed if self.view.phase is Phase.PLAYING and side == self.active_side else ""

    def _first_row(self, side: int) -> int:
        """The first row that is on the board. Old rows come back while a hint points at them."""
        lines = len(self.view.guesses[side])
        if self.ghosts and side == self.active_side:
            lines += 2  # the second is where they wait
        elif self._draft(side):
            lines += 1
        latest = max(0, lines - self.layout.rows)
        return min([latest, *self.lit]) if side == self.active_side else latest

    def _material(self, side: int) -> str:
        return "ivory" if plays_ivory(self.who[side]) else "blue"

    def _keys(self, layout: Layout) -> Pieces:
        for key, (x, y, width) in layout.keys.items():
            material = self._key_material(key)
            down = key == self.down_key or material == "used"
            if down:
                thickness = _PRESSED_THICKNESS
            elif key == self.hover_key:
                thickness = _HOVERED_THICKNESS
            else:
                thickness = THICKNESS
            face = _key_face(key, material, width)
            yield ("key", key), Piece((face,), x, y, edge=f"edge-{material}", thickness=thickness)
            if key.isdigit() and not down:
                note = self.notes.about(key, self.key_place)
                named = key in self.named and not self.lit
                for sprite in _mark_sprites(note, named):
                    yield ("mark", key, sprite), Piece((sprite,), x, y, z=thickness)

    def _key_material(self, key: str) -> str:
        if key == "submit":
            return "mint"
        if key == "delete":
            return "coral"
        return "used" if key in self.typed else "key"

    def _stand(self, layout: Layout, column: int, side: int) -> Pieces:
        """The stand for the secret that `side` is guessing, and a plate to say whose it is."""
        stand = Piece(("stand",), *layout.stand(column), edge="edge-stand", thickness=STAND_HEIGHT)
        yield ("stand", column), stand

        label = _plate(self._whose_number(1 - side))
        arm = Piece(
            (label,), *layout.stand_label(column), edge="edge-owner", thickness=STAND_HEIGHT
        )
        yield ("owner", column), arm

    def _whose_number(self, owner: int) -> str:
        if self.view.solo:
            return tr("Secret\nnumber")
        if self.who[owner] is Who.YOU:
            return tr("Your\nnumber")
        # Translators: two short lines on the stand that holds a number.
        return tr("{player}’s\nnumber", player=tr(NAMES[self.who[owner]]))

    def _secret(self, layout: Layout, column: int, owner: int) -> Pieces:
        material = self._material(owner)
        is_over = bool(self.view.outcome)
        for place, digit in enumerate(self._secret_of(owner)):
            x, y, _ = layout.secret(column, place)
            face_down = digit == HIDDEN
            tile = Piece(
                ("secret" if face_down else f"{material}-{digit}",),
                x,
                y,
                edge="edge-secret" if face_down else f"edge-{material}",
                z=STAND_HEIGHT,
                floor=STAND_HEIGHT,
                entrance=Entrance.DROP,
                delay=0.15 + 0.1 * place if is_over else 0,
                turns_over=is_over,
                after_count=is_over,
            )
            yield ("secret", column, place), tile

    def _secret_of(self, owner: int) -> str:
        """What shows of a side's secret, with HIDDEN for each digit that lies face down."""
        view = self.view
        if view.ready[owner]:
            return view.secrets[owner] or HIDDEN * view.rules.digits
        if owner != self.active_side or view.phase is not Phase.SETUP:
            return ""
        return self.typed if view.you == owner else HIDDEN * len(self.typed)

    def _in_play(self, layout: Layout, column: int, side: int, first: int) -> Pieces:
        """The guess that one side is typing, how it fits each row, and the cursor.

        A line is counted from the top of the board, and an index from the side's first guess.
        """
        checks = self.checks[first : first + layout.rows] if side == self.active_side else ()
        for line, fits in enumerate(checks):
            if fits is None:
                continue
            x, y, width = layout.result(column, line)
            sprite = "check-fits" if fits else "check-breaks"
            yield (sprite, first + line), Piece((sprite,), x + width / 2 + 0.2, y, z=THICKNESS)
        line = len(self.view.guesses[side]) - first
        if line >= layout.rows:
            return
        yield from self._next_row(layout, column, line, side)
        if self.view.turn == side:
            x, y, width = layout.row(column, line)
            sprite = "cursor-last-chance" if self.view.last_chance else "cursor"
            yield ("cursor", column), Piece((sprite,), x, y, width + _MARKING_MARGIN)

    def _next_row(self, layout: Layout, column: int, line: int, side: int) -> Pieces:
        """The digits that are typed, and the ghosts. A ghost hides a typed digit that is wrong."""
        index = len(self.view.guesses[side])
        typed = dict(enumerate(self._draft(side)))
        ghosts = self.ghosts if side == self.active_side else ()
        if ghosts:
            typed = {
                place: digit for place, digit in typed.items() if (digit, place, True) in ghosts
            }
        for place, digit in typed.items():
            tile = self._tile(layout, column, line, place, side, digit)
            yield ("guess", column, index, place), tile
        waiting_line = line + 1  # under the row, so that a ghost there does not look placed
        if waiting_line == layout.rows:  # a hint has brought old rows back, and left no room
            ghosts = tuple(ghost for ghost in ghosts if ghost.is_placed)
        for ghost in ghosts:
            if ghost.place not in typed:
                its_line = line if ghost.is_placed else waiting_line
                tile = self._tile(layout, column, its_line, ghost.place, side, ghost.digit)
                yield ("ghost", ghost.digit), _as_ghost(tile)  # so named, it slides
        if not all(ghost.is_placed for ghost in ghosts):
            x, y, _ = layout.result(column, waiting_line)
            # Translators: two short lines on a plate, beside digits that have no place yet.
            yield ("waiting", column), Piece((_plate(tr("No order\nyet")),), x, y, z=_GHOST_HEIGHT)

    def _row(
        self, layout: Layout, column: int, line: int, side: int, index: int, row: Row
    ) -> Pieces:
        """The pieces of one row: its tiles, their marks, its frame and its result."""
        outcome = self.view.outcome
        won = row.solves and outcome is not None and outcome.winner == side
        frame = self._frame(side, index, row)
        framed = bool(frame)
        for place, digit in enumerate(row.code):
            tile = self._tile(layout, column, line, place, side, digit)
            tile = tile._replace(delay=0.05 * place, slides_off=True, hops=won, framed=framed)
            yield ("guess", column, index, place), tile
            if side == self.active_side:
                named = digit in self.named and (index in self.lit or not self.lit)
                for sprite in _mark_sprites(self.notes.about(digit, place + 1), named):
                    mark = Piece((sprite,), tile.x, tile.y, z=THICKNESS, slides_off=True)
                    yield ("mark", column, index, place, sprite), mark
        if frame:
            x, y, width = layout.row(column, line)
            tray = Piece((frame,), x, y, width + _FRAME_MARGIN, f"edge-{frame}", after_count=True)
            yield (frame, column, index), tray
        typed_here = self.view.you in (side, None)
        delay = 0 if typed_here else LAYING_SECONDS
        x, y, _ = layout.result(column, line)
        is_news = self.live and index == len(self.view.guesses[side]) - 1
        tally = ResultFace(row, self.wording.sprites, is_news)
        # A vault lays many at once, and each step of each flip is a picture to be made.
        entrance = Entrance.DROP if self.vault else Entrance.FLIP
        blank = Piece(
            (), x, y, entrance=entrance, delay=delay, slides_off=True, tally=tally, framed=framed
        )
        yield ("result", column, index), showing(blank, tally, row.hits, row.blows)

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
        face = (f"{material}-{digit}",)
        return Piece(face, x, y, edge=f"edge-{material}", entrance=Entrance.DROP)


@lru_cache(maxsize=8)
def _laid(scene: Scene, column: int, side: int, first: int) -> dict[Name, Piece]:
    """A column's stand, its rows and their numbers.

    They are most of the board, and typing does not change them.
    """
    layout = scene.layout
    pieces = dict(scene.vault.pieces() if scene.vault else scene._stand(layout, column, side))
    rows = scene.view.guesses[side][first : first + layout.rows]
    for line, row in enumerate(rows):
        pieces.update(scene._row(layout, column, line, side, first + line, row))
    for line in range(layout.rows):
        index = first + line
        x, y, _ = layout.row_number(column, line)
        numerals = tuple(f"numeral-{digit}" for digit in str(index + 1))
        pieces["number", column, index] = Piece(numerals, x, y, slides_off=True)
    return pieces


def _as_ghost(tile: Piece) -> Piece:
    """The tile with no sides, and with the felt showing through it."""
    return Piece(tile.face, tile.x, tile.y, z=_GHOST_HEIGHT, opacity=_GHOST_OPACITY)


def _plate(text: str) -> Engraving:
    """A wooden plate, with an arrow to whatever lies on its left."""
    return Engraving("owner", text, "#fff6e2", size=0.29, room=1.64, shift=0.04)


def _key_face(key: str, material: str, width: float) -> str | Engraving:
    if key == "submit" and width > 1:
        return Engraving("submit", tr("Submit"), "#06291f", size=0.44, room=1.6)
    if key == "submit":
        return "enter-1"
    if key == "delete":
        return f"delete-{width:.0f}"
    return f"{material}-{key}"


def _mark_sprites(note: DigitNote, named: bool) -> list[str]:
    """The sprites that show a player's marks on a digit, and whether a hint names it."""
    out = note.anywhere is Pencil.OUT
    sprites = []
    if out:
        sprites.append("mark-out")
    if named:
        sprites.append("mark-named")
    if note.here is Pencil.IN:
        sprites.append("mark-here")
    elif note.anywhere is Pencil.IN:
        sprites.append("mark-in")
    if note.here is Pencil.OUT and not out:
        sprites.append("mark-not-here")
    return sprites
