"""The board of a run: cut to the rows of one round, in its vault's materials."""

from dataclasses import replace

from hitblow.play.arcade import tuning
from hitblow.play.arcade.machine import RunView
from hitblow.play.arcade.run import Beat
from hitblow.play.match import Who
from hitblow.rules import DIGITS, Phase, Row, Rules, View
from hitblow.ui.board.layout import Layout
from hitblow.ui.board.scene import HIDDEN, Scene
from hitblow.ui.board.skins import VAULTS
from hitblow.ui.board.vault import Vault

_FEWEST_ROWS, _MOST_ROWS = 3, 10
"""The input tiles need the first, and the board's picture has room for the second."""


def scene_of(run: RunView, known: dict[int, str], wide: bool) -> Scene:
    """`known` has the digits that hints have shown, by their places from 1."""
    attempt, places = run.attempts[-1], range(1, run.rules.digits + 1)
    secret = run.shown_answer or "".join(known.get(place, HIDDEN) for place in places)
    vault = _vault(run, run.round, len(attempt.wrong), wide)._replace(is_open=attempt.cracked)
    phase, turn = (Phase.PLAYING, 0) if run.running else (Phase.OVER, None)
    view = View(run.rules, True, 0, phase, turn, (True, True), (run.rows, ()), (None, secret), None)
    return Scene(view, (Who.YOU, Who.COMPUTER), live=True, vault=vault)


def coming(run: RunView, scene: Scene, wide: bool) -> Scene | None:
    """One like the next board, if that may be wanted soon: with every digit and common result."""
    typed = scene.typed
    if run.beat is Beat.ANSWER and run.round + 1 < tuning.ROUNDS:
        vault = _vault(run, run.round + 1, 0, wide)
    elif len(typed) == run.rules.digits and (
        run.terms.is_door or not all(row.fits(typed) for row in run.rows)
    ):
        vault = _vault(run, run.round, len(run.attempts[-1].wrong) + 1, wide)
    else:
        return None
    digits = vault.layout.digits
    results = [(hits, blows) for hits in range(3) for blows in range(4 - hits)]
    rows = tuple(
        Row((DIGITS * 4)[index * digits :][:digits], *result)
        for index, result in enumerate(results)
    )
    view = replace(
        scene.view, rules=Rules(digits=digits), guesses=(rows, ()), secrets=(None, HIDDEN * digits)
    )
    return Scene(view, scene.who, wording=scene.wording, live=True, vault=vault)


def _vault(run: RunView, index: int, wrong: int, wide: bool) -> Vault:
    terms = run.table.rounds[index]
    rows = min(max(run.given[index] + max(terms.allowed, wrong + 1), _FEWEST_ROWS), _MOST_ROWS)
    skin = VAULTS[index // tuning.ROUNDS_PER_VAULT]
    return Vault(Layout(terms.digits, 1, rows, skin, keys_beside=wide), terms.is_door, False)
