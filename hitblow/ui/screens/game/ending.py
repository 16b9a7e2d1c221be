"""How much of a feat an ending is, and what the board and the speaker make of it."""

from hitblow.play.match import Match
from hitblow.play.modes.puzzle import PuzzleMatch
from hitblow.rules import Reason
from hitblow.ui.board.verdict import DRAW, GAME_OVER, SOLVED, TRY_AGAIN, WINS, Verdict

CONFETTI = 0, 0.2, 0.6, 1.4
"""The amount for each size of feat."""
_BRILLIANT = {3: 4, 4: 5, 5: 6}
"""For each number of digits, the most guesses that earn the largest celebration."""
_GOOD_MARGIN = 3


def feat(match: Match) -> int:
    """From 1, a modest win, to 3. It is 0 unless someone at this keyboard won by solving."""
    view, outcome = match.view, match.view.outcome
    if not outcome or outcome.reason is not Reason.SOLVED or outcome.winner is None:
        return 0
    if view.you not in (outcome.winner, None):
        return 0
    if isinstance(match, PuzzleMatch):
        return 0 if not match.passed else 2 if match.tries == 1 else 1
    over = len(view.guesses[outcome.winner]) - _BRILLIANT[view.rules.digits]
    return 1 if over > _GOOD_MARGIN else 2 if over > 0 or match.assisted else 3


def verdict(match: Match) -> Verdict | None:
    outcome, golden = match.view.outcome, bool(feat(match))
    if not outcome:
        return None
    if isinstance(match, PuzzleMatch) and match.cracked and not match.passed:
        return Verdict(TRY_AGAIN)
    if match.view.solo:
        return Verdict(SOLVED if golden else GAME_OVER, golden)
    return Verdict(DRAW if outcome.winner is None else WINS[match.who[outcome.winner]], golden)


def sound(match: Match) -> str:
    view = match.view
    assert view.outcome
    if size := feat(match):
        return f"win-{size}"
    winner = view.outcome.winner
    return "lose" if winner is not None and view.you not in (winner, None) else "draw"
