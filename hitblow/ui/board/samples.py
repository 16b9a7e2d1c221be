"""Most of the pieces that a vault's board will hold, so that their pictures can be made early."""

from dataclasses import replace

from hitblow.rules import DIGITS, Row, Rules
from hitblow.ui.board.engraving import Engraving
from hitblow.ui.board.piece import Piece
from hitblow.ui.board.scene import HIDDEN, Scene
from hitblow.ui.board.vault import Vault


def samples(like: Scene, vault: Vault) -> list[Piece]:
    """Pieces for a vault's board.

    None has words on it, since only the window's thread may use a font.
    """
    digits = vault.layout.digits
    results = [(hits, blows) for hits in range(3) for blows in range(4 - hits)] + [(digits, 0)]
    rows = []
    for start, (hits, blows) in enumerate(results):
        code = (DIGITS * 2)[start : start + digits]  # so that every digit comes up
        rows.append(Row(code, hits, blows))
    long = vault._replace(layout=replace(vault.layout, rows=len(rows) + 1), is_open=True)
    view = replace(
        like.view,
        rules=Rules(digits=digits),
        guesses=(tuple(rows), ()),
        secrets=(None, HIDDEN + DIGITS),  # every tile that can lie on the stand
    )
    scene = Scene(view, like.who, wording=like.wording, live=True, vault=long)
    return [piece for piece in scene.pieces().values() if not _has_words(piece)]


def _has_words(piece: Piece) -> bool:
    return any(isinstance(part, Engraving) for part in piece.face)
