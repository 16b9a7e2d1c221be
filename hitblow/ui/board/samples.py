"""Most of the pieces that a vault's board will hold, so that their pictures can be made early."""

from dataclasses import replace

from hitblow.rules import DIGITS, Row, Rules
from hitblow.ui.board.piece import Piece
from hitblow.ui.board.scene import HIDDEN, Scene
from hitblow.ui.board.vault import Vault


def samples(like: Scene, vault: Vault) -> list[Piece]:
    digits = vault.layout.digits
    results = [(hits, blows) for hits in range(3) for blows in range(4 - hits)] + [(digits, 0)]
    rows = [Row((DIGITS * 2)[start:][:digits], *result) for start, result in enumerate(results)]
    long = vault._replace(layout=replace(vault.layout, rows=len(rows) + 1), is_open=True)
    pieces: list[Piece] = []
    for secret in HIDDEN * digits, *(row.code for row in rows[::digits]):
        view = replace(
            like.view, rules=Rules(digits=digits), guesses=(tuple(rows), ()), secrets=(None, secret)
        )
        scene = Scene(view, like.who, wording=like.wording, live=True, vault=long)
        pieces += scene.pieces().values()
    return pieces
