"""The board of a run: cut to the rows of one round, in its vault's materials."""

from hitblow.play.arcade import tuning
from hitblow.play.arcade.machine import RunView
from hitblow.play.arcade.run import Beat
from hitblow.play.match import Who
from hitblow.rules import Outcome, Phase, Row, Rules, View
from hitblow.ui.board.layout import Layout
from hitblow.ui.board.scene import HIDDEN, Scene
from hitblow.ui.board.skins import VAULTS
from hitblow.ui.board.vault import Vault

SOLO_PLAYERS = Who.YOU, Who.COMPUTER

_LANDING_SECONDS = 0.5
"""A round's tiles take this long to land. Making a board meanwhile would cost frames."""
_FEWEST_ROWS = 3
"""Any shorter, and the input tiles would not fit beside the rows."""
_MOST_ROWS = 10
"""The board's picture has room for no more."""


def solo_view(
    rules: Rules,
    rows: tuple[Row, ...],
    secret: str,
    playing: bool = False,
    outcome: Outcome | None = None,
) -> View:
    """A round as a game of Solo, which is how the board and Review understand it."""
    return View(
        rules=rules,
        solo=True,
        you=0,
        phase=Phase.PLAYING if playing else Phase.OVER,
        turn=0 if playing else None,
        ready=(True, True),
        guesses=(rows, ()),
        secrets=(None, secret),
        outcome=outcome,
    )


def scene_of(run: RunView, known: dict[int, str], wide: bool) -> Scene:
    """`known` has the digits that hints have shown, by their places from 1."""
    attempt = run.attempts[-1]
    places = range(1, run.rules.digits + 1)
    secret = run.shown_answer or "".join(known.get(place, HIDDEN) for place in places)
    vault = _vault(run, run.round, len(attempt.wrong), wide)._replace(is_open=attempt.cracked)
    view = solo_view(run.rules, run.rows, secret, playing=run.running)
    return Scene(view, SOLO_PLAYERS, live=True, vault=vault)


def coming(run: RunView, typed: str, wide: bool) -> Vault | None:
    """The board that is likely to be next. It is made while the player thinks."""
    attempt = run.attempts[-1]
    wrong = len(attempt.wrong)
    if _likely_wrong(run, typed):
        longer = _vault(run, run.round, wrong + 1, wide)
        if longer != _vault(run, run.round, wrong, wide):
            return longer
    settled = attempt.seconds > _LANDING_SECONDS or run.beat is Beat.ANSWER
    if settled and run.round + 1 < tuning.ROUNDS:
        return _vault(run, run.round + 1, wrong=0, wide=wide)
    return None


def _likely_wrong(run: RunView, typed: str) -> bool:
    if len(typed) != run.rules.digits:
        return False
    return run.terms.is_door or not all(row.fits(typed) for row in run.rows)


def _vault(run: RunView, index: int, wrong: int, wide: bool) -> Vault:
    """The board for round `index`, once it has had `wrong` wrong answers."""
    terms = run.table.rounds[index]
    wanted = run.given[index] + max(terms.allowed, wrong + 1)
    rows = min(max(wanted, _FEWEST_ROWS), _MOST_ROWS)
    skin = VAULTS[index // tuning.ROUNDS_PER_VAULT]
    layout = Layout(terms.digits, columns=1, rows=rows, skin=skin, keys_beside=wide)
    return Vault(layout, is_door=terms.is_door, is_open=False)
