"""Whether play could have led to a game that comes from a file or a server."""

from collections.abc import Iterable

from hitblow.rules.game import Game
from hitblow.rules.numbers import Rules, can_occur, score
from hitblow.rules.view import NO_RESULT, Outcome, Pair, Reason, Row


def results_fit(rules: Rules, rows: Iterable[Row], secret: str | None) -> bool:
    """Whether the rows have the results that this secret gives. Raises BadNumber.

    With the secret unknown, any result that can occur fits.
    """
    for row in rows:
        rules.check(row.code)
        if secret is None:
            if not can_occur(row.result, rules.digits):
                return False
        elif row.result != score(secret, row.code, rules=rules):
            return False
    return True


def ending_fits(
    rules: Rules, solo: bool, guesses: Pair[tuple[Row, ...]], outcome: Outcome | None
) -> bool:
    """Whether the game stops where its guesses say, and with the outcome that they give."""
    first, second = guesses
    verdict: Outcome | None = None
    for played in range(1, len(first) + len(second) + 1):
        if verdict:
            return False  # a guess was made after the game had ended
        # In a duel the sides take turns, so of five guesses the first side made three.
        by_second = 0 if solo else played // 2
        rows = (first[: played - by_second], second[:by_second])
        verdict = Game(rules, solo, guesses=rows).verdict()
    if outcome == NO_RESULT:
        return not (solo or verdict)
    if outcome and not verdict:
        forfeit = outcome.reason in (Reason.RESIGNED, Reason.ABANDONED)
        possible_winners = (1,) if solo else (0, 1)
        return forfeit and outcome.winner in possible_winners
    return outcome == verdict
