"""The board of a run: cut to the rows of one round, in its vault's materials."""

from hitblow.play.arcade import tuning
from hitblow.play.arcade.machine import RunView
from hitblow.play.arcade.run import Beat
from hitblow.play.match import Who
from hitblow.rules import Phase, View
from hitblow.ui.board.layout import Layout
from hitblow.ui.board.scene import HIDDEN, Scene
from hitblow.ui.board.skins import VAULTS
from hitblow.ui.board.vault import Vault

_LANDING_SECONDS = 0.5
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


def coming(run: RunView, typed: str, wide: bool) -> Vault | None:
    """The board that is likely to be next. It is made while the player thinks."""
    attempt, whole = run.attempts[-1], len(typed) == run.rules.digits
    if whole and (run.terms.is_door or not all(row.fits(typed) for row in run.rows)):
        now, longer = (_vault(run, run.round, len(attempt.wrong) + more, wide) for more in (0, 1))
        if longer != now:
            return longer
    settled = attempt.seconds > _LANDING_SECONDS or run.beat is Beat.ANSWER
    return (
        _vault(run, run.round + 1, 0, wide) if settled and run.round + 1 < tuning.ROUNDS else None
    )


def _vault(run: RunView, index: int, wrong: int, wide: bool) -> Vault:
    terms = run.table.rounds[index]
    rows = min(max(run.given[index] + max(terms.allowed, wrong + 1), _FEWEST_ROWS), _MOST_ROWS)
    skin = VAULTS[index // tuning.ROUNDS_PER_VAULT]
    return Vault(Layout(terms.digits, 1, rows, skin, keys_beside=wide), terms.is_door, False)
